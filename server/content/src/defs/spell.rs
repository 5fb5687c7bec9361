//! Spells.

use chitter_text::Text;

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
