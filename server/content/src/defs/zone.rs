//! Zones.

use chitter_text::Text;
use imbl::OrdSet;

use super::{Period, RoomId, ZoneName};
use crate::Rules;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zone {
    pub name: ZoneName,
    /// Its rooms, in order of id.
    pub rooms: OrdSet<RoomId>,
    /// Its `roomid`, where its map begins.
    pub root: Option<RoomId>,
    /// How often it resets. Without this, each spawn entry keeps its own `respawnrate`.
    pub reset: Option<Period>,
    pub reset_when: ResetWhen,
    /// What players in the zone see at a reset.
    pub reset_message: Option<Text>,
    /// Its settings ask for it to be closed to players. The game ignores that for a zone with one
    /// of the [`Rules::entry_rooms`].
    pub is_closed: bool,
    pub call_for_help: CallForHelp,
    /// The lowest and highest level of its mobs, in place of their own.
    pub autoscale: Option<(i32, i32)>,
    /// They act on each of its rooms.
    pub mutators: Vec<String>,
}

impl Rules {
    /// The rooms in which players start or come back to life, which must stay open to them.
    pub fn entry_rooms(&self) -> impl Iterator<Item = RoomId> {
        [self.start_room, self.death_room].into_iter().chain(self.tutorial_rooms.iter().copied())
    }
}

/// When a zone resets by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ResetWhen {
    /// As soon as a reset is due.
    #[default]
    Always,
    /// When a reset is due and no player is in the zone.
    Empty,
    /// Only when the game starts. Its spawns come back at no other time.
    Start,
}

/// What the number in `callforhelp N:name:text` means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CallForHelp {
    /// A distance in rooms: everyone in reach comes.
    #[default]
    Range,
    /// A number of helpers, who walk.
    Count,
}
