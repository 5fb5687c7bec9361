//! What a move can bring about, and what a place can turn out to depend on.

use std::sync::Arc;

use chitter_content::{
    BuffId, ItemId, Mob, MobId, Quest, QuestId, QuestToken, RoomId, ScriptOwner, Skill,
};

use crate::{plan::Spot, world::ScriptId};

/// The mobs that are alike for the search's purposes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct MobKind {
    pub(crate) id: MobId,
    tag: Option<String>,
    items: Vec<ItemId>,
    loot: Vec<String>,
}

impl MobKind {
    pub(crate) fn of(mob: &Mob) -> Self {
        let items = mob.items.iter().chain(mob.equipment.values()).map(|it| it.id).collect();
        Self { id: mob.id, tag: mob.script_tag.clone(), items, loot: mob.loot.clone() }
    }

    pub(crate) fn script(&self) -> ScriptOwner {
        ScriptOwner::Mob(self.id, self.tag.clone())
    }
}

/// One of a script's tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TestId {
    pub(crate) script: ScriptId,
    pub(crate) index: usize,
}

impl TestId {
    /// The way that counts as taken when a hook is entered. No real test goes that way.
    pub(crate) const ENTERED: u8 = u8::MAX;
}

/// A script's variable, or a piece of the data that scripts store.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub(crate) holder: Holder,
    pub(crate) name: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Holder {
    Script(ScriptId),
    Room(RoomId),
    Player,
    /// Any object of this kind, since a mob's or an item's id differs from play to play.
    Other(u8),
}

impl Key {
    pub(crate) fn topic(&self) -> Topic {
        match self.holder {
            Holder::Script(script) => Topic::Variables(script),
            _ => Topic::Data(self.clone()),
        }
    }
}

/// Something that is so after a move. A fact that was never so before is progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fact {
    /// The character is at the step in this position.
    Step(QuestId, usize),
    /// The count of the step that the character is at.
    Count(QuestId, usize, u32),
    Room(RoomId),
    Item(ItemId),
    Worn(ItemId),
    /// A vessel that the character carries has been filled from another.
    Filled(ItemId, ItemId),
    Buff(BuffId),
    Skill(Skill, i32),
    Spell(String),
    /// The character has met a mob that has this home.
    Met(MobKind, RoomId),
    Killed(MobId),
    /// Such a mob serves the character, and follows them.
    Led(MobId),
    /// Something has changed in a room, such as a lock or an exit.
    Changed(RoomId, String),
    /// An item has come to lie in a room.
    Appeared(RoomId, ItemId),
    Stored(Key, Arc<str>),
    /// A hash of all that is stored, just after this script stored something.
    Combination(ScriptId, u64),
    /// A test went this way, this many times.
    Branch(TestId, u8, u8),
    /// The two sides of a test were this far apart.
    Near(TestId, u64),
    /// A script failed, in this file and at this line.
    Fault(String, u32),
}

/// The facts that one look at the game cannot tell apart from each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Topic {
    Quest(QuestId),
    Room(RoomId),
    Item(ItemId),
    Worn(ItemId),
    Filled(ItemId),
    Buff(BuffId),
    Skill(Skill),
    Spell(String),
    Met(MobId),
    Killed(MobId),
    Led(MobId),
    Changed(RoomId),
    Variables(ScriptId),
    Data(Key),
}

impl Fact {
    /// That a quest is finished, if it has an end.
    pub(crate) fn end_of(quest: &Quest) -> Option<Self> {
        Some(Self::Step(quest.id, quest.position(QuestToken::END)?))
    }

    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::Step(quest, _) | Self::Count(quest, ..) => Topic::Quest(*quest),
            Self::Room(room) => Topic::Room(*room),
            Self::Item(item) => Topic::Item(*item),
            Self::Worn(item) => Topic::Worn(*item),
            Self::Filled(vessel, _) => Topic::Filled(*vessel),
            Self::Buff(buff) => Topic::Buff(*buff),
            Self::Skill(skill, _) => Topic::Skill(*skill),
            Self::Spell(spell) => Topic::Spell(spell.clone()),
            Self::Met(kind, _) => Topic::Met(kind.id),
            Self::Killed(mob) => Topic::Killed(*mob),
            Self::Led(mob) => Topic::Led(*mob),
            Self::Changed(room, _) | Self::Appeared(room, _) => Topic::Changed(*room),
            Self::Stored(key, _) => key.topic(),
            Self::Combination(..) | Self::Branch(..) | Self::Near(..) | Self::Fault(..) => {
                return None;
            }
        })
    }

    /// Whether this is another fact, or a later step of the same quest.
    pub(crate) fn implies(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Step(quest, at), Self::Step(same, earlier)) => quest == same && at >= earlier,
            _ => self == other,
        }
    }

    /// Whether it stays so while the character goes about other things.
    pub(crate) fn lasts(&self) -> bool {
        use Fact::*;
        matches!(self, Step(..) | Item(_) | Worn(_) | Skill(..) | Spell(_) | Count(..))
    }
}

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

/// Something at which the search tries moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Site {
    Room(RoomId),
    Mob(MobKind),
    /// This and the rest go with the character, and are tried wherever that is.
    Item(ItemId),
    Buff(BuffId),
    Spell(String),
    Player,
}

impl Site {
    pub(crate) fn script(&self) -> ScriptOwner {
        match self {
            Self::Room(room) => ScriptOwner::Room(*room),
            Self::Mob(kind) => kind.script(),
            Self::Item(item) => ScriptOwner::Item(*item),
            Self::Buff(buff) => ScriptOwner::Buff(*buff),
            Self::Spell(spell) => ScriptOwner::Spell(spell.clone()),
            Self::Player => ScriptOwner::User,
        }
    }
}
