//! What builders write. A game keeps its own copy of each definition that it uses, so these types
//! are also part of what is stored.

mod boss;
mod campaign;
mod card;
mod condition;
mod drive;
mod effect;
mod resonance;
mod rules;

use std::sync::Arc;

use chitter_minigame::{Catalog, Place, Within};

pub use self::{
    boss::{Boss, Coverage, Form, Mode, Needs, Outcome, Outcomes, Overflow, Token},
    campaign::{Campaign, Recipe, Stage},
    card::{Avatar, Card, Challenge, Role, Source, Target, Tier},
    condition::{Condition, Count},
    drive::{Cost, Drive, Mix, Price},
    effect::{Aim, Effect, End, Modifier},
    resonance::{CardType, Face, Latent, OnEntry, OnResolution, Phases, Resonance, Trigger},
    rules::{Headquarters, Rules},
};

/// A word such as Combat or Threat, declared in `rules.yaml`.
pub type Tag = Arc<str>;

/// The cards in every Hero's deck.
pub const DECK_SIZE: usize = 30;
pub const FEWEST_HEROES: usize = 3;
pub const MOST_HEROES: usize = 4;

/// Every definition of the game, checked and ready to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub rules: Arc<Rules>,
    pub cards: Catalog<Arc<Card>>,
    pub avatars: Catalog<Arc<Avatar>>,
    pub challenges: Catalog<Arc<Challenge>>,
    pub resonance: Catalog<Arc<Resonance>>,
    pub bosses: Catalog<Arc<Boss>>,
    pub campaigns: Catalog<Arc<Campaign>>,
    pub(crate) defaults: Defaults,
    /// Where the rules are written.
    pub(crate) rules_place: Place,
}

/// What a new table starts with, and what stands in for a definition that has gone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Defaults {
    pub avatar: Arc<Avatar>,
    pub campaign: Arc<Campaign>,
    pub boss: Arc<Boss>,
}

/// A number of things.
pub(crate) trait Size {
    fn size(self) -> usize;
}

impl<const MIN: i32, const MAX: i32> Size for Within<MIN, MAX> {
    fn size(self) -> usize {
        self.get().try_into().unwrap_or(0)
    }
}
