//! Enemies.

use std::collections::BTreeMap;

use chitter_minigame::{Between, Percent, Within};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Affliction, Amount, Count, Few, Haunts};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Enemy {
    /// What other files and stored characters call it by.
    pub id: String,
    /// What players see, without "the".
    pub name: String,
    /// What is said when a fight with it starts.
    pub appears: String,
    /// Its rank, which sets the odds of fleeing and of a drop.
    #[serde(default)]
    pub rank: Rank,
    /// The floors on which it is met, by dungeon id, such as `{ossuary: 1-3}`.
    #[serde(default)]
    pub floors: Haunts,
    /// Its HP, rolled once.
    pub hp: Between,
    /// Its HP from each level of the player up, in place of `hp`.
    #[serde(default)]
    pub hp_from_level: BTreeMap<Few, Between>,
    /// The damage of its attack.
    pub damage: Between,
    /// Its speed.
    #[serde(default)]
    pub speed: Speed,
    /// The percentage of damage that its armour stops.
    #[serde(default)]
    pub armour: Percent,
    /// The XP for killing it, before the floor's multiplier.
    pub xp: Amount,
    /// The gold for killing it, before the floor's multiplier.
    pub gold: Between,
    /// The percentage chance that its hit is critical.
    #[serde(default)]
    pub crit: Percent,
    /// A status that its attack may give.
    pub inflicts: Option<Affliction>,
    /// Whether it opens a fight with an ambush.
    #[serde(default)]
    pub ambush: bool,
    /// Whether it cannot be staggered.
    #[serde(default)]
    pub relentless: bool,
    /// What it takes to stagger it, if more than one successful roll.
    pub poise: Option<Poise>,
    /// What replaces one of its attacks once it is wounded.
    pub life_drain: Option<LifeDrain>,
    /// What it does on certain turns in place of its attack. The first that is due is made.
    #[serde(default)]
    pub moves: Vec<Move>,
    /// The title for killing it in its lair.
    pub title: Option<String>,
    /// Advice on fighting it, which can be bought in the dungeon.
    pub tip: Option<String>,
    /// What a veteran learns of it last.
    pub lore: Option<String>,
}

impl Enemy {
    pub(crate) fn move_on(&self, turn: i32) -> Option<&Move> {
        self.moves
            .iter()
            .find(|it| turn >= it.turn.get() && (turn - it.turn.get()) % it.every.get() == 0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rank {
    /// Fills combat rooms, and answers alarms.
    #[default]
    Basic,
    /// Sometimes takes the place of a basic.
    Elite,
    /// Is met only where it is named.
    Boss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    /// Takes more from a heavy attack.
    Slow,
    /// Acts after the player.
    #[default]
    Normal,
    /// Attacks before the first turn.
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Poise {
    /// How many stagger rolls must succeed.
    pub rolls: Count,
    /// Within how many turns.
    pub turns: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct LifeDrain {
    /// The percentage of its HP at or under which it drains.
    pub at: Percent,
    /// The damage that it deals.
    pub damage: Amount,
    /// The HP that it regains, unless it is dodged.
    pub heals: Amount,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Move {
    /// What is said as it is made.
    pub text: String,
    /// The first turn on which it is made.
    pub turn: Count,
    /// The turns from one time to the next.
    pub every: Count,
    /// How many hits it is; 0 for a pause.
    pub hits: Within<0, 10>,
    /// The damage of each hit, if not the enemy's usual.
    pub damage: Option<Between>,
    /// A status that each hit may give.
    pub inflicts: Option<Affliction>,
    /// The warning that the player has before choosing an answer.
    pub telegraph: Option<String>,
    /// How to answer it, shown to a veteran.
    pub hint: Option<String>,
}
