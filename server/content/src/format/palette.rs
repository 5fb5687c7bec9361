//! The file of colour aliases.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::yaml::Entries;

/// `ansi-aliases.yaml`. Older worlds say `color256` for `colors`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Palette {
    /// Names for markup, each with a number from 0 to 255 or another colour's name. Giving one of
    /// the engine's names a new colour recolours its text.
    pub colors: Entries<String, String>,
    /// An older name for `colors`.
    pub color256: Entries<String, String>,
}
