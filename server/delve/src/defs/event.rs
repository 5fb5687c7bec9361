//! What is found in an event room.

use chitter_minigame::Within;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Deed, Few, Haunts};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Event {
    /// What stored runs call it by.
    pub id: String,
    /// The heading of its room.
    pub name: String,
    /// What is seen there.
    pub description: String,
    /// The floors on which it is met, by dungeon id, such as `{ossuary: 1-3}`.
    pub floors: Haunts,
    /// What can be done, of which only one may be.
    #[serde(default)]
    pub choices: Vec<Choice>,
    /// Consumables on sale.
    pub stall: Option<Stall>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Choice {
    /// What the menu calls it. Its first word can be typed too.
    pub label: String,
    /// What is said when it is chosen.
    pub text: String,
    /// The carried gold that it costs.
    #[serde(default)]
    pub gold: Amount,
    /// The id of a consumable that it costs.
    pub gives_up: Option<String>,
    /// The CUNNING that it needs.
    #[serde(default)]
    pub cunning: Few,
    /// What happens, in order. The menu spells it out.
    pub does: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Stall {
    /// How many different consumables, one of each.
    pub wares: Within<1, 9>,
    /// The percentage of the usual price that is asked, rounded up.
    pub price: Amount,
}
