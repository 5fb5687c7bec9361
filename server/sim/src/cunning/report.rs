//! What each trick did, in words and figures.

use chitter_text::{Text, count};
use serde::Serialize;

use super::Ploy;
use crate::{
    ZoneSim,
    figures::{percent, share},
};

/// A way of winning cheaply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trick {
    /// Careful play, to compare the others with.
    None,
    PackOfFood,
    HitAndRun,
    ShootFromNextDoor,
    PullOneAtATime,
    WalkPast,
}

impl Trick {
    fn title(self) -> &'static str {
        match self {
            Self::None => "no trick",
            Self::PackOfFood => "a pack of food",
            Self::HitAndRun => "hit and run",
            Self::ShootFromNextDoor => "shooting from next door",
            Self::PullOneAtATime => "pulling one at a time",
            Self::WalkPast => "walking past",
        }
    }
}

/// How the best form of one trick did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TrickReport {
    pub name: Trick,
    /// A sentence that says how it is done.
    pub how: String,
    /// What the leader bought for it, besides the usual gear.
    pub bought: Vec<Purchase>,
    pub runs: usize,
    pub stuck: usize,
    /// The share of the runs that were played out, as in the report itself.
    pub win_rate: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Purchase {
    pub item: String,
    pub count: usize,
    /// The price of them all.
    pub gold: u64,
}

impl TrickReport {
    pub(super) fn new(sim: &ZoneSim<'_>, runs: usize, wins: usize, stuck: usize) -> Self {
        let (name, win_rate) = (sim.ploy.trick(), share(wins, runs - stuck));
        Self { name, how: how(sim), bought: bought(sim), runs, stuck, win_rate }
    }

    /// The lines about the trick that did best.
    pub(crate) fn in_full(&self) -> Vec<String> {
        let bought = self.bought.iter().map(|it| format!("Each buys {it}."));
        [self.name.title().to_owned(), self.how.clone()].into_iter().chain(bought).collect()
    }

    /// Its line in the list of tricks.
    pub(crate) fn in_brief(&self) -> String {
        let result = match (self.runs - self.stuck, self.stuck) {
            (0, 0) => "not played".to_owned(),
            (0, _) => "stuck in every run".to_owned(),
            (played, 0) => format!("{} of {}", percent(self.win_rate), count(played, "run")),
            (played, stuck) => {
                format!("{} of {}, and {stuck} stuck", percent(self.win_rate), count(played, "run"))
            }
        };
        let bought = Vec::from_iter(self.bought.iter().map(ToString::to_string)).join(", ");
        let bought = if bought.is_empty() { bought } else { format!(", with {bought}") };
        let drawback = if self.name == Trick::WalkPast { ", but it clears nothing" } else { "" };
        format!("{}: {result}{bought}{drawback}", self.name.title())
    }
}

impl std::fmt::Display for Purchase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let items = chitter_text::tally(std::iter::repeat_n(Text::from(&self.item), self.count));
        write!(f, "{items} for {} gold", self.gold)
    }
}

fn bought(sim: &ZoneSim<'_>) -> Vec<Purchase> {
    let mut basket = sim.ploy.basket(&sim.town, sim.plan.gold_of(0));
    basket.retain(|_| sim.plan.kit.is_none());
    basket.sort_by_key(|ware| ware.item.id);
    let purchases = basket.chunk_by(|one, next| one.item.id == next.item.id).map(|wares| {
        let item = wares[0].item;
        // A merchant may have sold fewer than were wanted, or the change bought a few more.
        let count = sim.kit[0].iter().filter(|&&it| it == item.id).count();
        let gold = wares.iter().cycle().take(count).map(|it| it.price).sum();
        Purchase { item: item.name.clone(), count, gold }
    });
    purchases.filter(|it| it.count > 0).collect()
}

fn how(sim: &ZoneSim<'_>) -> String {
    let name = |item| &sim.town.item(item).name;
    match sim.ploy {
        Ploy::None => "No trick did better than careful play.".to_owned(),
        Ploy::Feast { food, stands, .. } => {
            let otherwise = if stands { "never flee or rest" } else { "rest between fights" };
            let food = name(food);
            format!("Use one {food} after another as fast as the game allows, and {otherwise}.")
        }
        Ploy::HitAndRun { below } => {
            format!("Flee at {below}% health, rest, and come back before the foe has healed.")
        }
        Ploy::Shoot { bow } => {
            format!("Stand next door, and shoot with the {} until the room is empty.", name(bow))
        }
        Ploy::Pull { bow: Some(bow) } => format!(
            "Draw one foe out with a shot from the {}, kill it by itself, and rest.",
            name(bow)
        ),
        Ploy::Pull { bow: None } => {
            "Wait outside a crowded room, and kill the foes as they wander out.".to_owned()
        }
        Ploy::WalkPast => {
            let prize = if sim.plan.goal.is_some() { "the goal" } else { "the loot on the floors" };
            format!("Run to {prize} and out again, fleeing every fight. Nothing has to be killed.")
        }
    }
}
