//! What a site may depend on, and what a visit may set out to meet.

use chitter_content::{ItemId, MobId, QuestId, RoomId};

use crate::{
    fact::{Fact, Topic},
    plan::Spot,
};

/// Something to bring about before a visit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Need {
    Fact(Fact),
    /// Carrying this many.
    Items(ItemId, usize),
    /// Carrying all of these, each as often as it is listed.
    Parts(Vec<ItemId>),
    /// Having finished all of these.
    Finished(Vec<QuestId>),
    /// Having killed every mob in a room, or every one of a kind.
    Cleared(RoomId, Option<MobId>),
    /// An item that has been put somewhere in a room.
    Placed(ItemId, RoomId, Spot),
    /// This many kills among these mobs.
    Kills(Vec<MobId>, u32),
    Gold(u64),
    Level(i32),
    /// The time that the plan with this id waited for, which tells its context from any other.
    Moment(u64),
}

impl Need {
    /// Whether this need is to be given up when another is met.
    pub(crate) fn is_replaced_by(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Fact(Fact::Room(_) | Fact::Met(..)),
                Self::Fact(Fact::Room(_) | Fact::Met(..)),
            )
            | (Self::Level(_), Self::Level(_))
            | (Self::Fact(Fact::Combination(..)), Self::Fact(Fact::Combination(..))) => true,
            (Self::Fact(Fact::Stored(one, _)), Self::Fact(Fact::Stored(other, _))) => one == other,
            (Self::Fact(Fact::Near(one, _)), Self::Fact(Fact::Near(other, _))) => one == other,
            (Self::Fact(one), Self::Fact(other)) => {
                matches!(one.topic(), Some(Topic::Quest(_))) && one.topic() == other.topic()
            }
            _ => self == other,
        }
    }

    /// Whether a play that meets this need can gain nothing by going on to meet another.
    pub(crate) fn rules_out(&self, other: &Self) -> bool {
        match (self, other) {
            (
                Self::Fact(Fact::Step(_, at) | Fact::Count(_, at, _)),
                Self::Fact(Fact::Step(_, wanted)),
            ) => self.is_replaced_by(other) && wanted <= at,
            (Self::Fact(Fact::Step(_, at)), Self::Fact(Fact::Count(_, wanted, _))) => {
                self.is_replaced_by(other) && wanted < at
            }
            _ => self.is_replaced_by(other),
        }
    }
}

/// Something that might make a visit go differently.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Want {
    /// Each fact of this topic, now known or found later.
    Any(Topic),
    Exactly(Need),
}

impl Want {
    pub(crate) fn items(item: ItemId, count: usize) -> Self {
        match count {
            0 | 1 => Self::Any(Topic::Item(item)),
            _ => Self::Exactly(Need::Items(item, count)),
        }
    }

    /// The topics of which a fact must be known before this can be met.
    pub(crate) fn topics(&self) -> Vec<Topic> {
        match self {
            Self::Any(topic) => vec![topic.clone()],
            Self::Exactly(Need::Fact(fact)) => fact.topic().into_iter().collect(),
            Self::Exactly(Need::Items(item, _) | Need::Placed(item, ..)) => {
                vec![Topic::Item(*item)]
            }
            Self::Exactly(Need::Parts(items)) => items.iter().map(|&it| Topic::Item(it)).collect(),
            Self::Exactly(Need::Finished(quests)) => {
                quests.iter().map(|&it| Topic::Quest(it)).collect()
            }
            Self::Exactly(Need::Kills(mobs, _)) => mobs.iter().map(|&it| Topic::Met(it)).collect(),
            Self::Exactly(Need::Gold(_) | Need::Level(_) | Need::Cleared(..) | Need::Moment(_)) => {
                Vec::new()
            }
        }
    }
}
