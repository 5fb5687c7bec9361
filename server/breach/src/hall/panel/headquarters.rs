//! The table between breaches as data.

use serde::Serialize;

use super::{Choice, Points};
use crate::{
    Table,
    defs::{FEWEST_HEROES, MOST_HEROES},
    screen::headquarters::{Base, unlock_word},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Headquarters {
    next: String,
    breaches: usize,
    results: Vec<String>,
    open: bool,
    notes: i32,
    silence_tokens: usize,
    breach_tokens: usize,
    unlocks: Vec<&'static str>,
    threats: Vec<String>,
    avatars: Vec<Avatar>,
    shop: Vec<Ware>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Avatar {
    name: String,
    text: String,
    drive: Points,
    moves: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Ware {
    name: String,
    price: String,
    text: String,
    moves: Vec<Choice>,
}

impl Headquarters {
    pub(super) fn of(base: &Base, table: &Table) -> Self {
        let progress = base.progress;
        let (avatars, shop) =
            if table.has_begun() { (Vec::new(), shop(base)) } else { (avatars(base), Vec::new()) };
        Self {
            next: base.next(),
            breaches: progress.campaign(base.breach).breaches.len(),
            results: progress.results.iter().map(ToString::to_string).collect(),
            open: table.is_open,
            notes: progress.notes,
            silence_tokens: progress.silence_tokens,
            breach_tokens: progress.breach_tokens,
            unlocks: progress.unlocks.iter().copied().map(unlock_word).collect(),
            threats: base.threats(),
            avatars,
            shop,
        }
    }
}

fn avatars(&Base { breach, progress, company }: &Base) -> Vec<Avatar> {
    let avatars = breach.avatars.iter().map(|avatar| {
        let mut heroes = progress.heroes.iter().zip(&company.seats);
        let is_taken =
            heroes.any(|(hero, occupant)| occupant.is_player && hero.avatar == avatar.id);
        let choice = Choice::own("Choose", format!("avatar {}", avatar.name));
        Avatar {
            name: avatar.name.clone(),
            text: avatar.style.clone(),
            drive: avatar.drive.drive().into(),
            moves: if is_taken { Vec::new() } else { vec![choice] },
        }
    });
    avatars.collect()
}

fn shop(base: &Base) -> Vec<Ware> {
    let wares = base.progress.offers(base.breach).into_iter().map(|purchase| {
        let name = base.words(&purchase);
        let is_affordable = base.progress.clone().buy(base.breach, &purchase).is_ok();
        let choice = Choice::own("Buy", format!("buy {name}")).for_team(base.company);
        Ware {
            name,
            price: base.price(&purchase),
            text: base.describe(&purchase).to_string(),
            moves: if is_affordable { vec![choice] } else { Vec::new() },
        }
    });
    wares.collect()
}

/// The moves that concern no Avatar or ware.
pub(super) fn moves(&Base { breach, progress, company }: &Base, table: &Table) -> Vec<Choice> {
    let start = if progress.stage(breach).is_some() { "Start" } else { "Start a new campaign" };
    let mut moves = vec![Choice::own(start, "start")];
    let may_shrink = !table.has_begun() && table.seats.contains(&None);
    let sizes = (FEWEST_HEROES..=MOST_HEROES)
        .filter(|&it| it > table.seats.len() || (it < table.seats.len() && may_shrink));
    moves.extend(sizes.map(|it| Choice::own(format!("{it} Heroes"), format!("heroes {it}"))));
    let campaigns =
        breach.campaigns.iter().filter(|it| !table.has_begun() && it.id != progress.campaign);
    moves.extend(
        campaigns
            .map(|it| Choice::own(format!("Play {}", it.name), format!("campaign {}", it.name))),
    );
    let door = match table.is_open {
        true => Some(Choice::own("Close the table", "close")),
        false => table.has_room().then(|| Choice::own("Open the table", "open")),
    };
    let moves = moves.into_iter().map(|it| it.for_team(company));
    moves.chain(door.filter(|_| company.leads())).collect()
}
