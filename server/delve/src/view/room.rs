//! A room and its floor as they are seen.

use std::cmp::Ordering;

use super::{Eyes, ItemView};
use crate::{
    Delver,
    defs::{Advice, Delve, Effect, Rarity, Scenery, Slot, Stat},
    exact::Decimal,
    loot::LootRoller,
    sheet::Sheet,
    state::{Chest, Holds, Hunt, Known, Make, Piece, Room, Run, Site},
};

/// What kind of room something seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Unknown,
    Entry,
    Enemy,
    Treasure,
    Event,
    /// The room holds only items that were left on the floor.
    Loot,
    Clear,
    Stairs,
    Threshold,
    Boss,
}

impl Sign {
    pub(crate) fn of(room: &Room) -> Self {
        match room.holds {
            Holds::Boss(_) => Self::Boss,
            _ if room.foe.is_some() => Self::Enemy,
            Holds::Entry => Self::Entry,
            Holds::Enemy(_) => Self::Enemy,
            Holds::Chest(_) => Self::Treasure,
            Holds::Event { .. } => Self::Event,
            Holds::Nothing if room.loot.is_empty() => Self::Clear,
            Holds::Nothing => Self::Loot,
            Holds::Stairs | Holds::Lair => Self::Stairs,
            Holds::Threshold => Self::Threshold,
        }
    }

    /// Its mark on the map, and its name.
    pub(crate) fn legend(self) -> (&'static str, &'static str) {
        match self {
            Self::Unknown => ("?", "unknown"),
            Self::Entry => ("E", "entry"),
            Self::Enemy => ("!", "enemy"),
            Self::Treasure => ("$", "treasure"),
            Self::Event => ("*", "event"),
            Self::Loot => ("%", "items left"),
            Self::Clear => (".", "cleared"),
            Self::Stairs => (">", "waystone"),
            Self::Threshold => ("T", "threshold"),
            Self::Boss => ("B", "boss"),
        }
    }

    pub(crate) fn word(self) -> &'static str {
        self.legend().1
    }
}

/// The way from one room to its neighbour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bearing {
    North,
    East,
    South,
    West,
}

impl Bearing {
    pub(crate) fn of(from: (usize, usize), to: (usize, usize)) -> Self {
        match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
            (_, Ordering::Less) => Self::North,
            (Ordering::Greater, _) => Self::East,
            (_, Ordering::Greater) => Self::South,
            _ => Self::West,
        }
    }
}

pub(crate) struct Tile {
    pub at: (usize, usize),
    pub links: Vec<usize>,
    pub sign: Sign,
    pub is_visited: bool,
    /// The rarity of the best gear in the room's chest, if the player has the CUNNING to judge it.
    pub rarity: Option<Rarity>,
}

pub(crate) struct Chart {
    pub tiles: Vec<Tile>,
    pub here: usize,
    pub watcher: Option<usize>,
}

pub(crate) struct RoomView<'a> {
    pub name: &'a str,
    pub description: &'a str,
    pub chart: Chart,
    pub chest: Option<ChestView<'a>>,
    pub readiness: Option<Readiness>,
    /// What is said to someone too weak for the boss below.
    pub warning: Option<&'a str>,
    /// The moves for which the Watcher stays stunned.
    pub respite: Option<i32>,
}

pub(crate) struct ChestView<'a> {
    pub make: Make,
    /// The gold and items in the chest, if the player has the CUNNING to see them.
    pub contents: Option<(i32, Vec<ItemView<'a>>)>,
}

/// The advice given before a boss, with the player's figures that `Vitals` does not have.
pub(crate) struct Readiness {
    pub advice: Advice,
    pub damage: Decimal,
    pub potions: usize,
}

impl<'a> RoomView<'a> {
    pub(super) fn of(
        delve: &'a Delve,
        eyes: Eyes,
        delver: &Delver,
        sheet: &Sheet,
        run: &Run,
        site: Site<'a>,
    ) -> Self {
        let room = run.map.room();
        let (name, description) = looks(delve, site, room);
        let chest = room.chest().map(|chest| {
            let can_peek = sheet.stat(Stat::Cunning) >= delve.rules.scouting.peek.get();
            let contents = can_peek.then(|| delver.peek(delve, run, site, chest));
            let seen = |pieces: Vec<Piece>| {
                pieces.iter().map(|it| ItemView::of(delve, eyes, it)).collect()
            };
            ChestView {
                make: chest.make,
                contents: contents.map(|(gold, pieces)| (gold, seen(pieces))),
            }
        });
        let damage = sheet.average_damage();
        let potions = delver.hero.kit.count(&delve.rules.start.potion);
        let ahead = site.floor.boss.as_ref().filter(|_| run.is_at_threshold());
        let below = site
            .below()
            .and_then(|it| it.floor.boss.as_ref())
            .filter(|_| room.holds == Holds::Stairs);
        let warning = below.filter(|it| damage.hundredths < it.advice.damage.get() * 100);
        Self {
            name,
            description,
            chart: delver.chart_of(delve, sheet, run, site),
            chest,
            readiness: ahead.map(|it| Readiness { advice: it.advice, damage, potions }),
            warning: warning.and_then(|it| it.warning.as_deref()),
            respite: if let Hunt::Abroad { respite, .. } = run.hunt { respite } else { None },
        }
    }
}

fn looks<'a>(delve: &'a Delve, site: Site<'a>, room: &Room) -> (&'a str, &'a str) {
    if let Some(event) = room.event(delve) {
        return (&event.name, &event.description);
    }
    let (floor, boss) = (site.floor, site.floor.boss.as_ref());
    let scenery: Option<&Scenery> = match &room.holds {
        Holds::Entry => None,
        Holds::Stairs => Some(&site.dungeon.stairwell),
        Holds::Threshold => boss.map(|it| &it.threshold),
        Holds::Boss(_) | Holds::Lair => boss.map(|it| &it.lair),
        _ => floor.scenery.get(room.scenery),
    };
    let scenery = scenery.unwrap_or(&floor.entry);
    (&scenery.name, &scenery.description)
}

impl Delver {
    /// The floor that the player is on, if they are on one.
    pub(crate) fn chart(&self, delve: &Delve) -> Option<Chart> {
        let run = self.run.as_ref()?;
        Some(self.chart_of(delve, &self.sheet(delve), run, run.site(delve)?))
    }

    fn chart_of(&self, delve: &Delve, sheet: &Sheet, run: &Run, site: Site) -> Chart {
        let eyes = Eyes::at(delve, run, run.clock);
        let is_keen = sheet.stat(Stat::Cunning) >= delve.rules.scouting.rarity.get();
        let tiles = run.map.rooms.iter().enumerate().map(|(index, room)| {
            let sign = match room.known {
                Known::Not => Sign::Unknown,
                Known::Glimpsed => eyes.sign(index, Sign::of(room)),
                Known::Revealed | Known::Visited => Sign::of(room),
            };
            let rarity =
                room.chest().filter(|_| is_keen && sign == Sign::Treasure).and_then(|chest| {
                    let (_, pieces) = self.peek(delve, run, site, chest);
                    let items = pieces.iter().filter_map(|it| delve.items.get(&it.id));
                    items.filter(|it| it.slot != Slot::Belt).map(|it| it.rarity).max()
                });
            Tile {
                at: room.at,
                links: room.links.clone(),
                sign,
                is_visited: room.known == Known::Visited,
                rarity,
            }
        });
        let watcher = if let Hunt::Abroad { room, .. } = run.hunt { Some(room) } else { None };
        Chart { tiles: tiles.collect(), here: run.map.here, watcher }
    }

    /// What picking a chest would give now.
    fn peek(&self, delve: &Delve, run: &Run, site: Site, chest: Chest) -> (i32, Vec<Piece>) {
        let roller =
            LootRoller { delve, floor: site.floor, level: self.hero.level, dread: run.dread };
        let tiers =
            delve.rules.chests.pick.tiers.get() + self.sheet(delve).total(Effect::ChestTiers);
        roller.chest(chest, tiers, 0)
    }
}
