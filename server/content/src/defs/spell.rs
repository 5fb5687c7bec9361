//! Spells.

use chitter_text::Text;

use super::{BuffId, Dice};

#[derive(Clone, Debug, PartialEq)]
pub struct Spell {
    /// The word that is typed for it, in lower case.
    pub id: String,
    pub name: String,
    pub description: Text,
    pub is_harmful: bool,
    pub reach: Reach,
    /// In lower case.
    pub school: String,
    /// In mana.
    pub cost: i32,
    pub wait_rounds: u32,
    /// From 0 to 100.
    pub difficulty: i32,
    /// What it does to each target, before its script runs.
    pub effects: Effects,
    /// The percent of its level that is added to each amount in `effects`.
    pub level_percent: i32,
    pub messages: SpellMessages,
}

/// What a spell or a liquid does to an actor without a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effects {
    pub damage: Option<Dice>,
    pub heal: Option<Dice>,
    pub mana: Option<Dice>,
    pub buffs: Vec<BuffId>,
    pub removed_buffs: Vec<BuffId>,
}

impl Effects {
    pub fn is_empty(&self) -> bool {
        let Self { damage, heal, mana, buffs, removed_buffs } = self;
        damage.or(*heal).or(*mana).is_none() && buffs.is_empty() && removed_buffs.is_empty()
    }
}

/// A spell's own words for what it does to one target, as markup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpellMessages {
    pub to_caster: Option<String>,
    pub to_target: Option<String>,
    pub to_room: Option<String>,
}

impl SpellMessages {
    /// The words that are filled in where they stand in braces.
    pub const BLANKS: [&str; 3] = ["caster", "target", "amount"];
}

/// Whom a spell is cast on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Its script is given what was typed.
    Nobody,
    One,
    /// The caster's party, or its enemies.
    Side,
    Room,
}
