//! Checks on a world that is already linked, and the way in for those that need to know the game or
//! JavaScript, as this crate does not.

pub(crate) mod directions;
pub(crate) mod doubts;
mod goals;
mod graph;
pub(crate) mod lint;
pub(crate) mod locked_bags;
pub(crate) mod locked_doors;
mod mentions;
pub(crate) mod quests;
pub(crate) mod reach;
pub(crate) mod region;
pub(crate) mod routes;
mod site;
mod stock;
mod words;

use std::sync::Arc;

pub(crate) use self::{lint::CommandLines, region::Region, routes::Route, words::words_in_name};
pub use self::{
    lint::{Audit, Linter, Speaker},
    site::Site,
};
pub use crate::report::{Code, Span};
use crate::{
    Room, RoomId,
    loader::{Fact, World},
};

/// A room as the checks on geography see it. They may read only the fields that are compared here,
/// and in return an edit to anything else does not run them again.
#[derive(Clone)]
pub(crate) struct Ways(pub Arc<Room>);

impl PartialEq for Ways {
    fn eq(&self, Self(other): &Self) -> bool {
        let Room { zone, exits, no_mobs, mutators, .. } = &*self.0;
        (zone, exits, no_mobs, mutators)
            == (&other.zone, &other.exits, &other.no_mobs, &other.mutators)
    }
}

/// A warning about a room that has yet to be given its line. The checks that find these cover many
/// rooms, so they should not run again whenever a line moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoomWarning {
    /// The exit's place among the room's exits. With `None`, the warning is at the room's `roomid`.
    exit: Option<usize>,
    code: Code,
    message: String,
    help: String,
}

impl<'a> World<'a> {
    fn ways_of(self, room: RoomId) -> Option<&'a Room> {
        self.ways().get(&room).map(|ways| &*ways.0)
    }

    fn warn(self, room: RoomId, exit: Option<usize>, code: Code, message: String, help: String) {
        self.state(Fact::RoomWarning(room, Arc::new(RoomWarning { exit, code, message, help })));
    }
}

pub(crate) fn place_warnings(world: World, room: RoomId) -> Option<()> {
    let draft = world.room_drafts().get(&room)?;
    for warning in world.room_warnings().members(room) {
        let at = warning.exit.and_then(|exit| draft.exit_spans.get(exit)).unwrap_or(&draft.id_span);
        world.report_on(&draft.room.file).warning(
            warning.code,
            *at,
            &warning.message,
            &warning.help,
        );
    }
    Some(())
}
