//! Buffs.

use chitter_text::Text;

use super::{BuffId, Period, StatMods};

#[derive(Clone, Debug, PartialEq)]
pub struct Buff {
    pub id: BuffId,
    pub name: String,
    pub description: Text,
    pub trigger_rate: Period,
    /// At least 1. The buff ends with its last trigger.
    pub trigger_count: u32,
    /// One extra trigger when it is given.
    pub trigger_now: bool,
    /// Not listed among its bearer's conditions.
    pub secret: bool,
    pub mods: StatMods,
    /// In lower case. Scripts may test for any; the engine acts on those in [`buff_flag`].
    pub flags: Vec<String>,
}

/// The buff flags that the engine acts on.
pub mod buff_flag {
    pub const NO_COMBAT: &str = "no-combat";
    pub const PROTECTED: &str = "protected";
    pub const NO_GO: &str = "no-go";
    pub const NO_FLEE: &str = "no-flee";
    pub const CANCEL_ON_COMBAT: &str = "cancel-on-combat";
    pub const CANCEL_ON_ACTION: &str = "cancel-on-action";
    pub const REVIVE_ON_DEATH: &str = "revive-on-death";
    pub const PERMA_GEAR: &str = "perma-gear";
    pub const ACCURACY: &str = "accuracy";
    pub const BLINK: &str = "blink";
    pub const HIDDEN: &str = "hidden";
    pub const SEE_HIDDEN: &str = "see-hidden";
    pub const SEE_NOUNS: &str = "see-nouns";
    pub const LIGHTSOURCE: &str = "lightsource";
    pub const NIGHTVISION: &str = "nightvision";
    pub const DRUNK: &str = "drunk";
    pub const SUPERHEARING: &str = "superhearing";
}
