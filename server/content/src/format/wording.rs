//! Keywords, colour patterns, combat messages and conversations.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::Blow;
use crate::yaml::{Entries, Field, List, Pairs};

/// `keywords.yaml`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Keywords {
    /// Commands, which may be several words, each with the words that stand for it.
    pub command_aliases: Entries<String, Vec<Field<String>>>,
    /// Short words, each with the exit that it stands for.
    pub direction_aliases: Entries<String, String>,
    /// Help topics, each with the other words that find it.
    pub help_aliases: Entries<String, Vec<Field<String>>>,
    /// Zones, or `*` for all, each with what a map's legend calls its symbols.
    pub legend_overrides: Entries<String, Pairs<String, String>>,
}

/// `color-patterns.yaml`.
pub(crate) type Patterns = Pairs<String, Vec<Field<Within<u8, 0, 255>>>>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["optionid"]))]
pub(crate) struct CombatMessages {
    /// The `subtype` of the weapons that these are for; `generic` serves the rest, and bare hands.
    pub optionid: Field<String>,
    /// The words for each moment in a fight.
    pub options: Entries<Blow, MessageSet>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct MessageSet {
    /// Lines with `{source}`, `{target}`, `{itemname}` and `{damage}` in them.
    pub together: Field<Audiences>,
    /// The same for a shot into the next room, which may have `{exitname}` and `{entrancename}` too.
    pub separate: Field<SeparateAudiences>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SeparateAudiences {
    /// What the attacker may see.
    pub toattacker: List<String>,
    /// What the defender may see.
    pub todefender: List<String>,
    /// What the others in the attacker's room may see.
    pub toattackerroom: List<String>,
    /// What the others in the defender's room may see.
    pub todefenderroom: List<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Audiences {
    /// What the attacker may see.
    pub toattacker: List<String>,
    /// What the defender may see.
    pub todefender: List<String>,
    /// What the others may see.
    pub toroom: List<String>,
}

/// A file under `conversations/`.
pub(crate) type Conversations = Vec<Field<Conversation>>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "PascalCase")]
pub(crate) struct Conversation {
    /// The names that may start it, each with the names that may answer. `*` is any.
    pub supported: Entries<String, Vec<Field<String>>>,
    /// A list for each round, of commands that start with `#1` or `#2`.
    #[schemars(extend("x-refers-to" = "commands"))]
    pub conversation: List<Vec<Field<String>>>,
}
