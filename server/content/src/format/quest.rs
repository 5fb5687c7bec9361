//! A quest's file.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemEntry, values::*};
use crate::{
    BuffId, Interval, ItemId, MobId, QuestId, QuestToken, RoomId,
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
    /// The mob that starts it for a player who types `talk`.
    pub giver: Field<MobId>,
    /// A step that a player reaches by its giver or by a goal is given to their whole party.
    pub shared: Field<bool>,
    /// What a player needs before it can start.
    pub requires: Field<QuestRequirements>,
    /// How long after finishing it a player may start it again. Default: never.
    pub repeat: Field<Parsed<Interval>>,
    /// What the giver says on starting it. Default: its description.
    pub offer: Field<String>,
    /// What the giver says to a player who lacks what it requires.
    pub notready: Field<String>,
    /// What the giver says to a player who must wait to repeat it.
    pub toosoon: Field<String>,
    /// What other mobs say of it to a player who types `talk`.
    pub remarks: List<QuestRemark>,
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
    /// Killing these takes a player to the next step.
    pub kill: Field<KillGoal>,
    /// Giving these to a mob takes a player to the next step.
    pub bring: Field<BringGoal>,
    /// Being in this room takes a player to the next step.
    pub visit: Field<RoomId>,
    /// Talking to this mob takes a player to the next step.
    pub talk: Field<MobId>,
    /// Looking at this takes a player to the next step.
    pub look: Field<LookGoal>,
    /// The count at which scripts' `AddQuestCount` takes a player to the next step.
    pub tally: Field<GoalCount>,
    /// The words before the count, as in "Rats killed: 1 of 5".
    pub label: Field<String>,
    /// The `SetMiscCharacterData` key in which a script used to keep this step's count.
    pub oldcount: Field<String>,
    /// An item that is given at this step, and again by the giver to a player who has lost it.
    pub provides: Field<ItemId>,
    /// What the giver says to a player who is at this step.
    pub reminder: Field<String>,
    /// What the mob of `talk` or `bring` says when this step is done.
    pub reply: Field<String>,
    /// Paid when this step is done.
    pub rewards: Field<QuestReward>,
}

pub(crate) type GoalCount = Within<u32, 1, 1_000_000>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["mobid"]))]
pub(crate) struct KillGoal {
    /// The mob to kill.
    pub mobid: Field<MobId>,
    /// How many. Default 1.
    pub count: Field<GoalCount>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["itemid"]))]
pub(crate) struct BringGoal {
    /// The item to bring.
    pub itemid: Field<ItemId>,
    /// The mob to give it to. Default: the quest's giver.
    pub to: Field<MobId>,
    /// How many. Default 1.
    pub count: Field<GoalCount>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["roomid", "nouns"]))]
pub(crate) struct LookGoal {
    /// The room to look in.
    pub roomid: Field<RoomId>,
    /// Nouns of that room. Any one will do, and so will its aliases.
    pub nouns: List<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct QuestRequirements {
    /// Quests that the player must have finished.
    pub quests: List<QuestId>,
    /// The player's lowest level.
    pub level: Field<Level>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["mobid", "says"]))]
pub(crate) struct QuestRemark {
    /// The mob that says it.
    pub mobid: Field<MobId>,
    /// The step from which it replaces that mob's earlier remarks. Default: before the quest.
    pub from: Field<String>,
    /// The words.
    pub says: Field<String>,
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
    /// More items that are given.
    pub items: List<ItemEntry>,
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
