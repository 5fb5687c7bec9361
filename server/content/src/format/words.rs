//! Keys that are read as any text, with the words that the linker and an editor expect there. These
//! types have no values.

use crate::{Slot, Stat, buff_flag};

pub(crate) enum ItemType {}

impl ItemType {
    #[rustfmt::skip]
    pub(crate) fn words() -> Vec<&'static str> {
        Slot::BUILT_IN.iter().map(Slot::name).chain([
            "food", "drink", "potion", "consumable", "object", "junk", "gemstone", "botanical",
            "key", "lockpicks", "readable", "scroll", "grenade", "service", "light", "fountain",
            "wand", "staff",
        ]).collect()
    }
}

pub(crate) enum ItemSubtype {}

impl ItemSubtype {
    #[rustfmt::skip]
    pub(crate) const WORDS: &[&str] = &[
        "wearable", "edible", "drinkable", "usable", "consumable", "unique", "mundane", "throwable",
        "blobcontent", "generic", "bludgeoning", "cleaving", "stabbing", "slashing", "shooting",
        "claws", "whipping",
    ];
}

pub(crate) enum ModifierName {}

impl ModifierName {
    /// All but `racial-bonus-<race>`, `casting-<school>` and `skill-<id>`.
    #[rustfmt::skip]
    pub(crate) fn words() -> Vec<&'static str> {
        Stat::ALL.iter().map(|it| it.name()).chain([
            "healthmax", "manamax", "healthrecovery", "manarecovery", "xpscale", "damage",
            "attacks", "casting", "picklock", "tame",
        ]).collect()
    }
}

pub(crate) enum BuffFlag {}

impl BuffFlag {
    /// Those that the engine acts on. Scripts may invent others.
    pub(crate) const WORDS: &[&str] = &[
        buff_flag::NO_COMBAT,
        buff_flag::PROTECTED,
        buff_flag::NO_GO,
        buff_flag::NO_FLEE,
        buff_flag::CANCEL_ON_COMBAT,
        buff_flag::CANCEL_ON_ACTION,
        buff_flag::REVIVE_ON_DEATH,
        buff_flag::PERMA_GEAR,
        buff_flag::ACCURACY,
        buff_flag::BLINK,
        buff_flag::HIDDEN,
        buff_flag::SEE_HIDDEN,
        buff_flag::SEE_NOUNS,
        buff_flag::LIGHTSOURCE,
        buff_flag::NIGHTVISION,
        buff_flag::DRUNK,
        buff_flag::SUPERHEARING,
    ];
}

pub(crate) enum ExitName {}
