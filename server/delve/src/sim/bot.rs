//! A sensible player. It is given a [`View`] and its own memory, and answers with a line to type.

use super::{
    tactics::{self, health, key, remedy},
    upkeep::{chores, is_needed, is_wanted, recover},
};
use crate::{
    action::{Action, Method, Payment, Step},
    defs::{Deed, distances},
    state::Page,
    view::{About, Chart, RoomView, Scene, Sign, View},
};

/// Below this percentage of HP, a bot with no healing heads for home.
const SPENT: i32 = 45;
/// At this much Dread the bot heads for home.
const BROKEN: i32 = 90;

pub(super) struct Bot<'a> {
    /// The id of the dungeon.
    dungeon: &'a str,
    goal: usize,
    has_shopped: bool,
    has_fled: bool,
    /// The lines that have been refused, which the bot does not try again.
    refused: Vec<String>,
}

impl<'a> Bot<'a> {
    pub(super) fn new(dungeon: &'a str, goal: usize) -> Self {
        Self { dungeon, goal, has_shopped: false, has_fled: false, refused: Vec::new() }
    }

    pub(super) fn was_refused(&mut self, line: String) {
        self.refused.push(line);
    }

    pub(super) fn choose(&mut self, view: &View) -> Option<String> {
        let fresh = |line: Option<String>| line.filter(|it| !self.refused.contains(it));
        let chore = || fresh(chores(view));
        match &view.scene {
            Scene::Camp { .. } if self.has_shopped => key(
                view,
                |it| matches!(&it.action, Action::Show(Page::Departure(id)) if id == self.dungeon),
            ),
            Scene::Camp { .. } => {
                chore().or_else(|| key(view, |it| it.action == Action::Show(Page::Merchant)))
            }
            Scene::Merchant => {
                self.has_shopped = true;
                chore()
                    .or_else(|| key(view, |it| is_wanted(view, it)))
                    .or_else(|| key(view, |it| it.word == "back"))
            }
            Scene::Fight(foe) => {
                let line = tactics::sensible(view, foe, !self.has_fled);
                self.has_fled |= line.is_some() && line == key(view, |it| it.word == "flee");
                line
            }
            Scene::Room(room) => {
                chore().or_else(|| fresh(recover(view))).or_else(|| self.explore(view, room))
            }
            Scene::Leaving { .. } => pay(view),
            Scene::Departure { .. } | Scene::Abandoning | Scene::Adrift => key(view, |_| true),
        }
    }

    fn explore(&mut self, view: &View, room: &RoomView) -> Option<String> {
        let (vitals, chart) = (&view.vitals, &room.chart);
        let is_spent = health(view) < SPENT && remedy(view).is_none();
        let is_retiring = is_spent || vitals.dread >= BROKEN || chart.watcher.is_some();
        let step = |step| key(view, |it| it.action == Action::Explore(step));
        let leave = || key(view, |it| it.action == Action::Show(Page::Leaving));
        if is_retiring {
            // Once the bot has turned for home, a retreat is not followed by another descent.
            self.goal = self.goal.min(vitals.depth?.saturating_sub(1));
        }
        let method =
            if health(view) > 80 && vitals.depth < Some(4) { Method::Force } else { Method::Pick };
        let here = step(Step::Open(method))
            .or_else(|| event(view))
            .or_else(|| key(view, |it| it.word == "take"));
        let is_done = vitals.depth? > self.goal;
        let go = |wanted: &dyn Fn(Sign, bool) -> bool| step(Step::Go(toward(chart, wanted)?));
        let unexplored = || go(&|sign, is_visited| !is_visited && sign != Sign::Boss);
        let is_exit = |sign, _| matches!(sign, Sign::Stairs | Sign::Threshold);
        if is_done {
            let is_at_exit = view.offers.iter().any(|it| it.action == Action::Show(Page::Leaving));
            let stay = || step(Step::Wait).filter(|_| is_at_exit);
            let stairs =
                || go(&|sign, _| sign == Sign::Stairs).filter(|_| room.readiness.is_none());
            return leave()
                .or(here)
                .or_else(stay)
                .or_else(stairs)
                .or_else(|| go(&is_exit))
                .or_else(unexplored);
        }
        let onward = || if vitals.depth? < self.goal { step(Step::Descend) } else { leave() };
        here.or_else(unexplored)
            .or_else(|| go(&|sign, _| sign == Sign::Boss))
            .or_else(onward)
            .or_else(|| go(&|sign, _| sign == Sign::Stairs))
    }
}

/// The next room on the way to the nearest other room that `wanted` accepts.
fn toward(chart: &Chart, wanted: &dyn Fn(Sign, bool) -> bool) -> Option<usize> {
    let from = |start| distances(chart.tiles.len(), start, |it| &chart.tiles[it].links);
    let rooms = chart.tiles.iter().zip(from(chart.here)).enumerate();
    let rooms =
        rooms.filter(|&(room, (tile, _))| room != chart.here && wanted(tile.sign, tile.is_visited));
    let away = from(rooms.min_by_key(|&(_, (_, moves))| moves)?.0);
    chart.tiles[chart.here].links.iter().copied().min_by_key(|&it| away[it])
}

/// The event's best choice, if any is worth more than it costs.
fn event(view: &View) -> Option<String> {
    let open = view.offers.iter().filter(|it| it.barred.is_none());
    let scored = open.filter_map(|offer| match &offer.about {
        About::Choice { gives_up, deeds, .. } => {
            let price = offer.cost / 3 + gives_up.map_or(0, |_| 30);
            Some((
                deeds.iter().fold(-price, |sum: i32, it| sum.saturating_add(worth(view, it))),
                offer,
            ))
        }
        _ => (offer.word == "buy" && is_needed(view, offer)).then_some((1, offer)),
    });
    scored
        .filter(|&(score, _)| score > 0)
        .max_by_key(|&(score, _)| score)
        .map(|(_, it)| it.key.clone())
}

/// What a deed is worth, roughly in HP.
fn worth(view: &View, deed: &Deed) -> i32 {
    let vitals = &view.vitals;
    let missing = vitals.max_hp - vitals.hp;
    match deed {
        Deed::Heal(hp) => hp.get().min(missing),
        Deed::HealPercent(percent) => (vitals.max_hp * percent.get() / 100).min(missing),
        Deed::Dread(amount) => -amount.get().max(-vitals.dread) * (20 + vitals.dread) / 100,
        Deed::Gear(rarity) => 10 + 10 * *rarity as i32,
        Deed::Gold(gold) => gold.low / 3,
        Deed::Boon(_) => 12,
        Deed::IdentifyAll => {
            8 * view.items.iter().filter(|it| it.item.is_unidentified).count() as i32
        }
        Deed::Afflict(it) => -it.chance.get(),
        Deed::Ambush(chance) => -chance.get() / 2,
        Deed::Provoke { chance, .. } => -chance.get(),
        Deed::Challenge(_) => -20,
        _ => 0,
    }
}

/// Pays with gold if the bot can, and otherwise with its least valuable item.
fn pay(view: &View) -> Option<String> {
    let ways = view.offers.iter().filter_map(|offer| match (&offer.action, &offer.about) {
        (Action::Leave(Payment::Item(_)), About::Item(item)) => Some((Some(item.rarity), offer)),
        (Action::Leave(_), _) => Some((None, offer)),
        _ => None,
    });
    ways.min_by_key(|&(rarity, _)| rarity).map(|(_, it)| it.key.clone())
}
