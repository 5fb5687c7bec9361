//! The rules, one system a file. Commands, scripts and rounds all act through these.

pub(crate) mod belongings;
pub(crate) mod buffs;
pub(crate) mod combat;
pub(crate) mod death;
pub(crate) mod exits;
pub(crate) mod growth;
pub(crate) mod mobs;
pub(crate) mod party;
pub(crate) mod quests;
pub(crate) mod reset;
pub(crate) mod round;
pub(crate) mod shop;
pub(crate) mod sight;
pub(crate) mod spawning;
mod stats;
pub(crate) mod strikes;
pub(crate) mod swarm;
pub(crate) mod travel;
