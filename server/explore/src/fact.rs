//! What a move can bring about, and the sites at which moves are made.

use std::sync::Arc;

use chitter_content::{
    BuffId, ItemId, Mob, MobId, Quest, QuestId, QuestToken, RoomId, ScriptOwner, Skill,
};

use crate::world::ScriptId;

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
    /// The character has met a mob that has this home, or has been there while it was out.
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

/// What a fact is about. A script that asks about a topic may care for any of its facts.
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
