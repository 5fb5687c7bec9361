//! Quests, and the tokens that mark progress through them.

use std::{collections::BTreeSet, fmt, str::FromStr};

use chitter_text::Text;

use super::{BuffId, ItemCopy, ItemId, MobId, Period, QuestId, RoomId, Skill};

#[derive(Clone, Debug, PartialEq)]
pub struct Quest {
    pub id: QuestId,
    pub name: String,
    pub description: Text,
    /// Progress is neither announced nor listed.
    pub secret: bool,
    pub giver: Option<MobId>,
    /// A party moves through it together.
    pub is_shared: bool,
    /// The quests that must be finished before this one can start.
    pub required_quests: Vec<QuestId>,
    pub required_level: i32,
    /// The wait between finishing it and starting it again.
    pub repeat: Option<Period>,
    /// This and the next two are the giver's words.
    pub offer: Option<Text>,
    pub not_ready: Option<Text>,
    pub too_soon: Option<Text>,
    pub remarks: Vec<Remark>,
    pub steps: Vec<QuestStep>,
    /// Paid at the step named `end`.
    pub rewards: Rewards,
}

impl Quest {
    /// How far into the quest the step of this name is.
    pub fn position(&self, step: &str) -> Option<usize> {
        self.steps.iter().position(|candidate| candidate.id == step)
    }

    /// The position of the step at which a giver starts it.
    pub fn first_position(&self) -> usize {
        self.position(QuestToken::START).unwrap_or(0)
    }

    /// The mobs that a player talks to, or hands things to, in this quest.
    pub(crate) fn speakers(&self) -> BTreeSet<MobId> {
        let contacts = self.steps.iter().filter_map(QuestStep::contact);
        self.giver.into_iter().chain(contacts).chain(self.remarks.iter().map(|it| it.mob)).collect()
    }

    /// Each room that a reward takes the player to, with the step whose goal earns that reward.
    pub(crate) fn teleports(&self) -> impl Iterator<Item = (RoomId, Option<&QuestStep>)> {
        let last = self.position(QuestToken::END).and_then(|end| self.steps[..end].last());
        let by_step = self.steps.iter().filter_map(|it| Some((it.rewards.teleport?, Some(it))));
        by_step.chain(self.rewards.teleport.map(|room| (room, last)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestStep {
    pub id: String,
    pub description: Text,
    /// May be empty.
    pub hint: Text,
    /// What takes a player to the next step. With `None`, only a token does.
    pub goal: Option<Goal>,
    /// The words before the count.
    pub label: Option<Text>,
    /// The key of a character's data in which a script used to keep the count.
    pub old_count: Option<String>,
    /// An item that the player is given, and given again if they lose it.
    pub provides: Option<ItemId>,
    /// The giver's words to a player at this step.
    pub reminder: Option<Text>,
    /// The words of the [`Self::contact`] when the goal is met.
    pub reply: Option<Text>,
    /// Paid when the player moves on from this step.
    pub rewards: Rewards,
}

impl QuestStep {
    /// The mob that the player must talk to, or bring something to.
    pub fn contact(&self) -> Option<MobId> {
        match self.goal {
            Some(Goal::Talk(mob) | Goal::Bring { to: mob, .. }) => Some(mob),
            _ => None,
        }
    }

    /// The count that meets the goal, if the goal is of a kind that is counted.
    pub fn needed(&self) -> Option<u32> {
        match self.goal {
            Some(Goal::Kill { count, .. } | Goal::Bring { count, .. } | Goal::Tally(count)) => {
                Some(count)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Kill {
        mob: MobId,
        count: u32,
    },
    Bring {
        item: ItemId,
        to: MobId,
        count: u32,
    },
    Visit(RoomId),
    Talk(MobId),
    /// Looking at any one of these lower-case nouns.
    Look {
        room: RoomId,
        nouns: Vec<String>,
    },
    /// A count that only scripts raise.
    Tally(u32),
}

/// What a mob says of a quest.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub mob: MobId,
    /// The position of the step from which it is said, or `None` for before the quest.
    pub from: Option<usize>,
    pub words: Text,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rewards {
    pub experience: u64,
    pub gold: u32,
    pub items: Vec<ItemCopy>,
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
