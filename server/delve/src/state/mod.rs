//! What is stored for one player. Definitions are referred to by id, and may be gone.

mod kit;
mod map;
mod run;

use std::collections::{BTreeMap, BTreeSet};

use chitter_text::Pen;

use serde::{Deserialize, Serialize};

pub(crate) use self::{kit::*, map::*, run::*};
use crate::{
    Standing,
    defs::{Class, Delve, Rules, Stat, Tier},
};

/// One player's whole state in the Delve, with the run in progress and its dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delver {
    pub(crate) seed: u64,
    pub(crate) hero: Hero,
    pub(crate) camp: Holdings,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) run: Option<Run>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) page: Page,
    /// The topics of the tips that have been given.
    #[serde(default)]
    pub(crate) taught: BTreeSet<String>,
    #[serde(skip)]
    pub(crate) reader: Reader,
}

/// The pen for the player's text. It is not part of their state, so any two readers are equal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reader {
    pub pen: Pen,
}

impl PartialEq for Reader {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The character, who goes down and comes back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub class: String,
    pub level: i32,
    /// XP toward the next level.
    pub xp: i32,
    pub trained: BTreeMap<Stat, i32>,
    pub kit: Kit,
    /// The ids of the classes that have been earned.
    pub unlocked: BTreeSet<String>,
    /// The character's record against each kind of enemy, by enemy id.
    pub bestiary: BTreeMap<String, EnemyRecord>,
    pub record: Standing,
}

impl Hero {
    pub(crate) fn unspent_points(&self, rules: &Rules) -> i32 {
        let earned = (self.level - 1) * rules.character.points_per_level.get();
        (earned - self.trained.values().sum::<i32>()).max(0)
    }

    /// The XP that leaving this level costs, unless it is the last.
    pub(crate) fn xp_needed(&self, rules: &Rules) -> Option<i32> {
        let character = &rules.character;
        (self.level < character.max_level.get()).then(|| self.level * character.xp_per_level.get())
    }

    pub(crate) fn may_be(&self, class: &Class) -> bool {
        class.unlock.is_none() || self.unlocked.contains(&class.id)
    }

    pub(crate) fn enemy_record(&self, enemy: &str) -> EnemyRecord {
        self.bestiary.get(enemy).copied().unwrap_or_default()
    }
}

/// A character's fights and deaths against one kind of enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EnemyRecord {
    pub fights: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deaths: i32,
    /// Whether its telegraphs have been read about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub studied: bool,
}

impl EnemyRecord {
    pub(crate) fn reaches(self, tier: Tier) -> bool {
        self.fights >= tier.fights.get() || self.deaths >= tier.deaths.get()
    }

    /// How many of the three tiers of Veteran Knowledge are reached.
    pub(crate) fn tiers(self, delve: &Delve) -> usize {
        let knowledge = &delve.rules.knowledge;
        [knowledge.figures, knowledge.nature, knowledge.lore]
            .into_iter()
            .filter(|&it| self.reaches(it))
            .count()
    }
}

/// What stays at camp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Holdings {
    pub bank: i32,
    pub stash: Vec<Piece>,
    /// The Dread with which the next run starts.
    pub dread: i32,
    /// The id of the enemy that Lesson Learned will apply to on the next run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    /// What the Merchant has besides what is always sold.
    pub stock: Vec<Ware>,
    /// The latest sales, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buyback: Vec<Ware>,
}

/// The menu that is open. Every page but the first two asks for a yes or a no.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Page {
    #[default]
    Here,
    Merchant,
    /// The player is about to enter the dungeon with this id.
    Departure(String),
    /// The player is about to extract or retreat.
    Leaving,
    Abandoning,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
