//! Checks that every floor of a dungeon can be built and filled.

use chitter_minigame::{Catalog, Fault, Folder, Place};
use chitter_text::{choose_from, count, quote};

use super::{Checker, every};
use crate::{
    defs::{Dungeon, Enemy, Event, Floor, Mark, Rank, haunts},
    generate::can_be_paced,
};

impl<F: Folder> Checker<'_, F> {
    pub(super) fn dungeon(
        &self,
        at: &Place,
        dungeon: &Dungeon,
        enemies: &Catalog<Enemy>,
        events: &Catalog<Event>,
    ) -> bool {
        let at = at.key("floors");
        let floors = dungeon.floors.iter().enumerate().map(|(index, floor)| {
            let at = at.index(index);
            self.floor_plan(&at, dungeon, floor)
                & self.odds(&at, floor)
                & self.inhabitants(&at, (&dungeon.id, index + 1), floor, enemies, events)
        });
        let (message, help) = ("this dungeon has no floors", "add at least one");
        self.require(!dungeon.floors.is_empty(), Fault::BadValue, &at, message, help)
            & every(floors)
    }

    fn floor_plan(&self, at: &Place, dungeon: &Dungeon, floor: &Floor) -> bool {
        let rooms = floor.rooms;
        let wanted = (rooms.combat.get() + rooms.treasure.get() + rooms.event.get()) as usize;
        let layouts = at.key("layouts");
        let misfit = floor.layouts.keys().find_map(|name| {
            let Some(layout) = dungeon.layouts.get(name) else {
                let names: Vec<_> = dungeon.layouts.keys().map(String::as_str).collect();
                let message = format!("there is no layout {}", quote(name));
                return Some((
                    Fault::UnknownValue,
                    layouts.key(name),
                    message,
                    choose_from(name, &names),
                ));
            };
            let (name, drawn) = (quote(name), layout.count(Mark::Room));
            let (at, message, help) = if drawn != wanted {
                let message =
                    format!("this is {}, but the layout {name} has {drawn}", count(wanted, "room"));
                (at.key("rooms"), message, "have as many rooms as the layout has `#`")
            } else if floor.boss.is_some() != (layout.count(Mark::Lair) == 1) {
                let message = format!("the layout {name} and this floor disagree about a boss");
                (
                    layouts.clone(),
                    message,
                    "a floor has a `boss` exactly when its layouts have a `B`",
                )
            } else if !can_be_paced(layout, rooms, dungeon.combats_in_a_row.get()) {
                let message = format!("in the layout {name} these enemies crowd together");
                (at.key("rooms"), message, "have fewer, or raise `combats_in_a_row`")
            } else {
                return None;
            };
            Some((Fault::ConflictingKeys, at, message, help.to_owned()))
        });
        let has_weight = floor.layouts.values().any(|it| it.get() > 0);
        let (message, help) = ("no layout can be drawn", "give one a weight above 0");
        self.require(has_weight, Fault::BadValue, &layouts, message, help)
            & misfit.is_none_or(|(fault, at, message, help)| {
                self.require(false, fault, &at, &message, &help)
            })
    }

    fn odds(&self, at: &Place, floor: &Floor) -> bool {
        let rarities: i32 = floor.rarity.values().map(|it| it.get()).sum();
        let special = floor.chests.locked.get() + floor.chests.ornate.get();
        self.require(
            rarities == 100,
            Fault::BadValue,
            &at.key("rarity"),
            &format!("these add up to {rarities}"),
            "they are percentages: make them add up to 100",
        ) & self.require(
            special <= 100,
            Fault::ConflictingKeys,
            &at.key("chests"),
            &format!("`locked` and `ornate` add up to {special}"),
            "no chest is both: make them add up to 100 at most",
        ) & self.require(
            !floor.scenery.is_empty(),
            Fault::BadValue,
            &at.key("scenery"),
            "this floor's rooms have no looks",
            "add at least one, with a `name` and a `description`",
        )
    }

    /// A shortage that comes of another mistake is not reported; such rooms are left empty.
    fn inhabitants(
        &self,
        at: &Place,
        (id, depth): (&str, usize),
        floor: &Floor,
        enemies: &Catalog<Enemy>,
        events: &Catalog<Event>,
    ) -> bool {
        let has = |rank| {
            !enemies.is_whole()
                || enemies.iter().any(|it| it.rank == rank && haunts(&it.floors, id, depth))
        };
        let has_event = !events.is_whole() || events.iter().any(|it| haunts(&it.floors, id, depth));
        let needs = [
            (has(Rank::Basic), "basic enemy", at.key("rooms")),
            (has(Rank::Elite) || floor.elites.is_none(), "elite enemy", at.key("elites")),
            (has_event || floor.rooms.event.get() == 0, "event", at.key("rooms").key("event")),
        ];
        let filled = every(needs.map(|(met, kind, at)| {
            let help = format!("add `{id}: {depth}` to the `floors` of one");
            self.require(
                met,
                Fault::BadValue,
                &at,
                &format!("no {kind} is met on floor {depth}"),
                &help,
            )
        }));
        let boss = floor
            .boss
            .as_ref()
            .map(|it| enemies.check(&it.enemy, &at.key("boss").key("enemy"), self.0));
        self.require(
            boss.flatten().is_none_or(|it| it.rank == Rank::Boss),
            Fault::Doubtful,
            &at.key("boss").key("enemy"),
            "this enemy is not a boss, so it can be fled from and drops less",
            "give it `rank: boss`",
        );
        filled & boss.is_none_or(|it| it.is_some())
    }
}
