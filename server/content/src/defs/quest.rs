//! Quests, and the tokens that mark progress through them.

use std::{fmt, str::FromStr};

use chitter_text::Text;

use super::{BuffId, ItemId, QuestId, RoomId, Skill};

#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub id: QuestId,
    pub name: String,
    pub description: Text,
    /// Progress is neither announced nor listed.
    pub secret: bool,
    pub steps: Vec<QuestStep>,
    /// Paid at the step named `end`.
    pub rewards: Rewards,
}

impl Quest {
    /// How far into the quest the step of this name is.
    pub fn position(&self, step: &str) -> Option<usize> {
        self.steps.iter().position(|candidate| candidate.id == step)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestStep {
    pub id: String,
    pub description: Text,
    /// May be empty.
    pub hint: Text,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rewards {
    pub experience: u64,
    pub gold: u32,
    pub item: Option<ItemId>,
    pub buff: Option<BuffId>,
    pub skill: Option<(Skill, i32)>,
    pub player_message: Option<Text>,
    pub room_message: Option<Text>,
    pub next: Option<QuestToken>,
    pub teleport: Option<RoomId>,
}

/// `<quest>-<step>`. A bare id means the step `start`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestToken {
    pub quest: QuestId,
    pub step: String,
}

impl QuestToken {
    pub const START: &str = "start";
    pub const END: &str = "end";
}

impl FromStr for QuestToken {
    type Err = String;

    fn from_str(token: &str) -> Result<Self, String> {
        let (quest, step) = token.trim().split_once('-').unwrap_or((token.trim(), Self::START));
        match quest.parse() {
            Ok(quest) if !step.is_empty() => Ok(Self { quest, step: step.to_owned() }),
            _ => Err(format!("`{token}` is not a quest token such as `4-start`")),
        }
    }
}

impl fmt::Display for QuestToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.quest, self.step)
    }
}
