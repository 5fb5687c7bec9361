//! What keeps bots out of a room, and what keeps them from playing a run out.

use std::fmt::{self, Display};

use chitter_content::{RoomId, Visibility};
use chitter_text::{clip, quote};

use crate::routes::Way;

/// A report quotes no more than this many columns of what the game said.
const MOST_QUOTED: usize = 120;

/// Why bots did not get to a room. Each exit is named with the room that it leads from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Obstacle {
    NoWayThere,
    NoWayBack,
    /// The room has no foes, and so is not worth a fight with those of another zone.
    OtherZone,
    Locked(RoomId, String),
    Unfound(RoomId, String),
    /// An exit did not take them where it leads, and this is what the game said.
    Barred(RoomId, String, Option<String>),
    /// A scripted way between two rooms did not work as it did for the explorer.
    Failed(RoomId, RoomId),
}

impl Obstacle {
    /// What stands on a way that cannot be taken.
    pub(crate) fn on(way: &Way<'_>, said: Option<String>) -> Self {
        let Some(exit) = way.exit else { return Self::Failed(way.from, way.to) };
        let name = exit.name.clone();
        match exit.visibility {
            _ if way.is_locked() => Self::Locked(way.from, name),
            Visibility::Secret | Visibility::Searchable(_) if said.is_none() => {
                Self::Unfound(way.from, name)
            }
            _ => Self::Barred(way.from, name, said),
        }
    }

    pub(crate) fn room(&self) -> Option<RoomId> {
        match *self {
            Self::NoWayThere | Self::NoWayBack | Self::OtherZone => None,
            Self::Locked(room, _)
            | Self::Unfound(room, _)
            | Self::Barred(room, ..)
            | Self::Failed(room, _) => Some(room),
        }
    }
}

/// What the game said, for the end of a sentence.
fn answer(said: Option<&String>) -> String {
    let line = said.and_then(|said| said.lines().map(str::trim).find(|line| !line.is_empty()));
    line.map(|line| format!(" (\"{}\")", clip(line, MOST_QUOTED))).unwrap_or_default()
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let the = |room: &RoomId, exit: &str| format!("the exit {} of room {room}", quote(exit));
        match self {
            Self::NoWayThere => write!(f, "no known way leads there"),
            Self::NoWayBack => write!(f, "no known way leads back"),
            Self::OtherZone => write!(f, "the way there or back is among another zone's foes"),
            Self::Locked(room, exit) => {
                write!(f, "{} is locked, and they have no key", the(room, exit))
            }
            Self::Unfound(room, exit) => write!(f, "no search found {}", the(room, exit)),
            Self::Barred(room, exit, said) => {
                write!(f, "{} did not let them through{}", the(room, exit), answer(said.as_ref()))
            }
            Self::Failed(from, to) => {
                write!(f, "the scripted way from room {from} to room {to} did not work")
            }
        }
    }
}

/// Why a run could not be played out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    Obstacle(Obstacle),
    /// No way leads on from where a script, or a flight, has put them.
    Stranded,
    /// This mob could not be attacked, and this is what the game said.
    Unassailable(String, Option<String>),
    EndlessFight,
    NoHeadway,
    OutOfTime,
    Removed,
}

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Obstacle(obstacle) => obstacle.fmt(f),
            Self::Stranded => write!(f, "no known way leads on from here"),
            Self::Unassailable(mob, said) => {
                write!(f, "they could not attack {mob}{}", answer(said.as_ref()))
            }
            Self::EndlessFight => write!(f, "new mobs kept coming, so that the fight never ended"),
            Self::NoHeadway => write!(f, "they went on for a long time without getting further"),
            Self::OutOfTime => write!(f, "they walked and waited until time ran out"),
            Self::Removed => write!(f, "a script put one of them out of the game"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stuck {
    pub(crate) room: RoomId,
    pub(crate) cause: Cause,
}

impl Stuck {
    /// A party that is kept from going on, by an obstacle or else by the lack of any way.
    pub(crate) fn by(obstacle: Option<Obstacle>, here: RoomId) -> Self {
        let room = obstacle.as_ref().and_then(Obstacle::room).unwrap_or(here);
        Self { room, cause: obstacle.map_or(Cause::Stranded, Cause::Obstacle) }
    }
}
