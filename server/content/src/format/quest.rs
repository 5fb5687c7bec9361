//! A quest's file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::{
    BuffId, ItemId, QuestId, QuestToken, RoomId,
    yaml::{Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["questid", "name", "steps"]))]
pub(crate) struct Quest {
    /// This quest's id, which no other quest has.
    pub questid: Field<QuestId>,
    /// What it is called.
    pub name: Field<String>,
    /// What it is about.
    pub description: Field<String>,
    /// Progress is neither announced nor listed.
    pub secret: Field<bool>,
    /// Its steps in order. Call the first `start` and the last `end`.
    pub steps: List<QuestStep>,
    /// Paid at the step `end`.
    pub rewards: Field<QuestReward>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["id"]))]
pub(crate) struct QuestStep {
    /// The step's name in a token: `found` in `9-found`.
    pub id: Field<String>,
    /// What a player at this step is told.
    pub description: Field<String>,
    /// A nudge towards the next step.
    pub hint: Field<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct QuestReward {
    /// The XP that is granted.
    pub experience: Field<Experience>,
    /// The gold that is paid.
    pub gold: Field<Amount>,
    /// An item that is given.
    pub itemid: Field<ItemId>,
    /// A buff that is given.
    pub buffid: Field<BuffId>,
    /// A skill and the level that it is raised to, such as `search:2`.
    pub skillinfo: Field<Parsed<SkillGrant>>,
    /// Shown to the player.
    pub playermessage: Field<String>,
    /// Shown to the others in the room.
    pub roommessage: Field<String>,
    /// A token that is granted, such as `10-start`.
    pub questid: Field<Parsed<QuestToken>>,
    /// A room that the player is taken to.
    pub roomid: Field<RoomId>,
}
