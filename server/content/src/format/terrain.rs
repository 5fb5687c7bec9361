//! Biomes, mutators and the calendar.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Exit, values::*, words::ExitName};
use crate::{
    BuffId, Interval, When,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["biomeid"]))]
pub(crate) struct Biome {
    /// The word that rooms give as their `biome`.
    pub biomeid: Field<String>,
    /// What players see it called. Default: its id.
    pub name: Field<String>,
    /// The character that stands for it on a map.
    pub symbol: Field<String>,
    /// What the `biome` command says of it.
    pub description: Field<String>,
    /// Nothing can be seen there without a light.
    pub darkarea: Field<bool>,
    /// It is as bright by night as by day.
    pub litarea: Field<bool>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["mutatorid"]))]
pub(crate) struct Mutator {
    /// The word by which rooms, zones and scripts know it.
    pub mutatorid: Field<String>,
    /// How it changes a room's title.
    pub namemodifier: Field<TextModifier>,
    /// How it changes a room's description.
    pub descriptionmodifier: Field<TextModifier>,
    /// A line that it adds below the description.
    pub alertmodifier: Field<TextModifier>,
    /// Given each round to the players there who lack them.
    pub playerbuffids: List<BuffId>,
    /// Given each round to the mobs there that lack them.
    pub mobbuffids: List<BuffId>,
    /// The same, for only the mobs whose home it is.
    pub nativebuffids: List<BuffId>,
    /// How long it lasts, or `sunrise`, `noon`, `sunset` or `midnight`. Default: for ever.
    pub decayrate: Field<Parsed<When<Interval>>>,
    /// The mutator that takes its place when it decays.
    #[schemars(extend("x-refers-to" = "mutator"))]
    pub decayintoid: Field<String>,
    /// How soon it comes back after decaying, or at what time of day. Default: never.
    pub respawnrate: Field<Parsed<When<Interval>>>,
    /// Exits that the room has while it lasts.
    #[schemars(with = "Entries<ExitName, Exit>")]
    pub exits: Entries<String, Exit>,
    /// Added to the room's light, which runs from 0 to 2.
    pub lightmod: Field<Within<i32, -2, 2>>,
    /// Overrules the room's `pvp`.
    pub pvp: Field<PvpSwitch>,
    /// Labels that it lends to the room.
    pub tags: List<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct TextModifier {
    /// Where the text goes. Default `replace`, which with no text only recolours.
    pub behavior: Field<Behavior>,
    /// The words.
    pub text: Field<String>,
    /// A pattern from `color-patterns.yaml`.
    pub colorpattern: Field<String>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Behavior {
    Prepend,
    Append,
    Replace,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct PvpSwitch {
    /// Players may fight there.
    pub enabled: Field<bool>,
    /// Players may not fight there.
    pub disabled: Field<bool>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct MutatorEntry {
    /// The mutator.
    #[schemars(extend("x-refers-to" = "mutator"))]
    pub mutatorid: Field<String>,
}

/// `gametime.yaml`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct GameTime {
    /// Calendars by name. The one called `default` is used.
    pub calendars: Entries<String, Calendar>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Calendar {
    /// How many rounds a day has. Default 900.
    pub rounds_per_day: Field<Within<u64, 0, 1_000_000>>,
    /// How many hours around midnight are night. Default 8.
    pub night_hours: Field<Within<u64, 0, 23>>,
    /// Default 7.
    pub days_per_week: Field<Within<u64, 0, 1000>>,
    /// Default 365.
    pub days_per_year: Field<Within<u64, 0, 100_000>>,
    /// Their names, in order.
    pub months: List<String>,
}
