//! A buff's file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{values::*, words::*};
use crate::{
    BuffId, Interval,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["buffid", "name"]))]
pub(crate) struct Buff {
    /// This buff's id, which no other buff has.
    pub buffid: Field<BuffId>,
    /// What it is called among its bearer's conditions.
    pub name: Field<String>,
    /// What it does, in words for players.
    pub description: Field<String>,
    /// How often its script is triggered. Default `1 round`.
    pub triggerrate: Field<Parsed<Interval>>,
    /// It ends after this many triggers. Default 1.
    pub triggercount: Field<Amount>,
    /// One extra trigger when it is given.
    pub triggernow: Field<bool>,
    /// It is not listed among its bearer's conditions.
    pub secret: Field<bool>,
    /// Modifiers while it lasts.
    #[schemars(with = "Entries<ModifierName, Modifier>")]
    pub statmods: Entries<String, Modifier>,
    /// Any words, for scripts to test. The engine acts on some, such as `no-combat`.
    #[schemars(with = "List<BuffFlag>")]
    pub flags: List<String>,
}
