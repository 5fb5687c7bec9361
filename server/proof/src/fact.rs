//! The things that may or may not ever come about in a world.

use chitter_content::{BuffId, ItemId, MobId, QuestId, RoomId, ScriptOwner, Skill};

use crate::acts::{Act, Habit};

/// A mob as its file has it, or as one spawn entry amends it: its place in `Model::roles`.
pub(crate) type Role = usize;

/// Each says that something can happen at some time, to some player. A step is known by its
/// position in its quest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fact<'a> {
    /// A player is in the room.
    Room(RoomId),
    /// A player is in a room of the zone.
    Zone(&'a str),
    /// A mob can walk from the room to a place where players are.
    WayOut(RoomId),
    /// What lies in the room comes within a player's reach.
    Floor(RoomId),
    /// The lock on the exit or container of this name is opened.
    Open(RoomId, &'a str),
    /// A bag that starts locked is opened.
    Lid(ItemId),
    /// A mob unlocks doors with this key, or with one that is not known.
    Turned(Option<ItemId>),
    /// A player has lockpicks.
    Picks,
    /// A player has the skill, and for `portal` the level that leads to the heart of a zone.
    Skill(&'a Skill),

    /// Some file or script makes the item, whether or not that ever happens.
    Made(ItemId),
    /// A player has the item or stands beside it.
    Seen(ItemId),
    Held(ItemId),
    /// The loot table is rolled within a player's reach.
    Table(&'a str),

    Exists(Role),
    Met(Role),
    /// A script spawns the mob, perhaps where no player is.
    Strays(Role),
    Does(Role, Habit),
    /// A player meets the mob in any of its roles.
    Mob(MobId),
    /// A player attacks it.
    Prey(MobId),
    /// Some mob has this habit.
    Someone(Habit),
    /// A mob of the zone picks things up, and has a way past doors.
    Smuggler(&'a str),

    Buff(BuffId),
    Spell(&'a str),
    Mutator(&'a str),
    /// A script keeps a value under a key: its place in `Model::data`.
    Data(usize),

    /// A player is given the step's token.
    Token(QuestId, usize),
    Started(QuestId),
    At(QuestId, usize),
    /// A player is at the step or beyond it.
    Reached(QuestId, usize),
    /// A quest that has no step `end` is finished, which never happens.
    Finished(QuestId),
    /// A script adds to the step's count.
    Counted(QuestId, usize),

    /// A player has come to the script's owner.
    Near(&'a ScriptOwner),
    /// The script's owner is in the world.
    Runs(&'a ScriptOwner),
    /// The script gives its own mob this habit.
    Orders(&'a ScriptOwner, Habit),
    /// A script does this, to anything that it applies to.
    Done(Act),
    /// A script asks after something that the world lacks: its place in `Model::absent`.
    Absent(usize),
    /// A step in an argument, such as one of a script's conditions.
    Node(usize),
}
