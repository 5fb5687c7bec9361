//! A run in progress.

use std::collections::BTreeMap;

use chitter_minigame::Chance;
use serde::{Deserialize, Serialize};

use super::{Holds, Map, Room, is_default};
use crate::defs::{Delve, Dungeon, Enemy, Floor, Rarity, Status, Statuses};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub dungeon: String,
    /// The floors and the lies follow from this seed.
    pub seed: u64,
    pub dice: Chance,
    /// Counts moves and turns of combat. A lie lasts until it changes.
    pub clock: u64,
    pub map: Map,
    /// The floor to which a retreat would lead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub above: Option<Map>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub retreats: u64,
    /// The HP lost from the maximum. Storing the loss means that raising the maximum also heals.
    pub wounds: i32,
    pub gold: i32,
    pub dread: i32,
    /// The Dread that gear has absorbed on this floor.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absorbed: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ailments: Ailments,
    /// The HP that each of the coming turns or moves restores.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mending: Vec<i32>,
    /// The charges left, by boon id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub boons: BTreeMap<String, i32>,
    /// The id of the enemy that Lesson Learned applies to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hunt: Hunt,
    pub tally: Tally,
}

impl Run {
    /// Where the run is, unless a reload has taken that away.
    pub(crate) fn site<'a>(&self, delve: &'a Delve) -> Option<Site<'a>> {
        let (dungeon, depth) = (delve.dungeons.get(&self.dungeon)?, self.map.depth);
        Some(Site { dungeon, floor: dungeon.floor(depth)?, depth })
    }

    /// Whether the player stands before a boss that still lives.
    pub(crate) fn is_at_threshold(&self) -> bool {
        let is_guarded = |it: &Room| {
            matches!((&it.holds, &it.foe), (Holds::Boss(_), _) | (Holds::Lair, Some(_)))
        };
        self.map.room().holds == Holds::Threshold && self.map.rooms.iter().any(is_guarded)
    }

    /// Whether leaving from here leads to the floor above, and not to the camp.
    pub(crate) fn can_retreat(&self) -> bool {
        self.above.is_some() && self.is_at_threshold()
    }

    /// The fight under way, unless a reload has taken its enemy away.
    pub(crate) fn fight<'a>(&self, delve: &'a Delve) -> Option<(&Fight, &'a Enemy)> {
        let fight = self.fight.as_ref()?;
        Some((fight, delve.enemies.get(&fight.foe.id)?))
    }
}

/// A floor of a dungeon, as it is defined.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub dungeon: &'a Dungeon,
    pub floor: &'a Floor,
    pub depth: usize,
}

impl Site<'_> {
    pub(crate) fn below(self) -> Option<Self> {
        let depth = self.depth + 1;
        Some(Self { floor: self.dungeon.floor(depth)?, depth, ..self })
    }
}

/// The turns or stacks left of each status.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ailments(pub BTreeMap<Status, i32>);

impl Ailments {
    pub(crate) fn has(&self, status: Status) -> bool {
        self.0.contains_key(&status)
    }

    pub(crate) fn add(&mut self, status: Status, rules: &Statuses) {
        let rule = match status {
            Status::Poisoned => Some(&rules.poisoned),
            Status::Bleeding => Some(&rules.bleeding),
            Status::Weakened => Some(&rules.weakened),
            Status::Stunned | Status::Cursed => None,
        };
        let left = self.0.entry(status).or_default();
        *left = rule.map_or(1, |it| (*left + it.adds.get()).min(it.most.get()));
    }

    /// Whether the status was there to be ended.
    pub(crate) fn end(&mut self, status: Status) -> bool {
        self.0.remove(&status).is_some()
    }

    /// Uses up one turn of a status, and says whether there was one.
    pub(crate) fn spend(&mut self, status: Status) -> bool {
        let Some(left) = self.0.get_mut(&status) else { return false };
        *left -= 1;
        *left > 0 || self.end(status)
    }

    /// One turn of poison and of bleeding, before any resistance.
    pub(crate) fn tick(&mut self, rules: &Statuses) -> impl Iterator<Item = (Status, i32)> + use<> {
        let poison = if self.spend(Status::Poisoned) { rules.poisoned.amount.get() } else { 0 };
        let stacks = self.0.get(&Status::Bleeding).copied().unwrap_or(0);
        let harm =
            [(Status::Poisoned, poison), (Status::Bleeding, stacks * rules.bleeding.amount.get())];
        harm.into_iter().filter(|&(_, hp)| hp > 0)
    }

    /// The percentage that weakness adds to damage dealt.
    pub(crate) fn damage_bonus(&self, rules: &Statuses) -> i32 {
        if self.has(Status::Weakened) { -rules.weakened.amount.get() } else { 0 }
    }
}

/// One enemy, with its wounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foe {
    pub id: String,
    pub hp: i32,
    pub max_hp: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_drained: bool,
    /// The rarity of the gear that it guards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Rarity>,
}

/// A fight, at the point where the player is to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub foe: Foe,
    pub turn: i32,
    pub stamina: i32,
    /// The enemy's statuses. A staggered enemy is stunned.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ailments: Ailments,
    /// The turns of the stagger rolls that have not yet broken its poise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shaken: Vec<i32>,
    /// If the enemy is the Watcher, how often it has been stunned before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub watcher_stuns: Option<i32>,
}

impl Fight {
    /// Whether this is the Watcher, past being stunned.
    pub(crate) fn is_enraged(&self, delve: &Delve) -> bool {
        self.watcher_stuns.is_some_and(|it| it >= delve.rules.watcher.stuns.get())
    }

    /// The percentage chance to flee, unless there is no escape at all.
    pub(crate) fn flee_chance(&self, delve: &Delve, enemy: &Enemy) -> Option<i32> {
        delve
            .rules
            .ranks
            .of(enemy.rank)
            .flee
            .filter(|_| self.watcher_stuns.is_none())
            .map(|it| it.get())
    }
}

/// What the Watcher is doing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hunt {
    #[default]
    Asleep,
    /// The Watcher is attacking, or will as soon as nothing else is going on.
    Woken,
    Abroad {
        foe: Foe,
        room: usize,
        stuns: i32,
        /// The moves that can still be made before it stirs, or `None` once it has.
        respite: Option<i32>,
    },
    /// The Watcher has been killed.
    Over,
}

impl Hunt {
    pub(crate) fn seals_stairs(&self) -> bool {
        !matches!(self, Self::Asleep | Self::Over)
    }

    pub(crate) fn seals_way_out(&self) -> bool {
        matches!(self, Self::Woken | Self::Abroad { respite: None, .. })
    }
}

/// What the summary tells of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// How many times a room was entered.
    pub moves: i32,
    /// How many different rooms that held something were entered.
    pub rooms: i32,
    pub kills: i32,
    pub xp: i32,
    pub levels: i32,
    pub gold_found: i32,
    pub gold_spent: i32,
}
