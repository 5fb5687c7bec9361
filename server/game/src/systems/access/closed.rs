//! Which zones are closed, and whom that keeps in or out.

use std::collections::BTreeSet;

use chitter_content::{Content, RoomId, Rules, ZoneName};
use chitter_text::{Text, text};

use crate::{Game, Role, UserId, state::ActorId, systems::rights};

/// The zones that hold a room where players start or come back to life, and so cannot be closed.
pub(crate) fn entry_zones<'a>(
    content: &'a Content,
    rules: &'a Rules,
) -> impl Iterator<Item = &'a ZoneName> {
    rules.entry_rooms().filter_map(|room| Some(&content.rooms.get(&room)?.zone))
}

pub(crate) fn closed_zones(content: &Content, rules: &Rules) -> BTreeSet<ZoneName> {
    let closed = content.zones.values().filter(|zone| zone.is_closed).map(|zone| &zone.name);
    closed.filter(|&zone| entry_zones(content, rules).all(|it| it != zone)).cloned().collect()
}

impl Game {
    pub(crate) fn is_zone_closed(&self, zone: &str) -> bool {
        self.caches.closed.contains(zone)
    }

    /// The zone of a room, if that is closed. Most worlds have none, and pay only for one test.
    fn closed_zone_of(&self, room: RoomId) -> Option<&ZoneName> {
        if self.caches.closed.is_empty() {
            return None;
        }
        self.caches.closed.get(&self.try_room(room)?.zone)
    }

    pub(crate) fn is_room_closed(&self, room: RoomId) -> bool {
        self.closed_zone_of(room).is_some()
    }

    /// Whether the edge of a closed zone lies between two rooms.
    pub(crate) fn is_sealed_between(&self, one: RoomId, other: RoomId) -> bool {
        self.closed_zone_of(one) != self.closed_zone_of(other)
    }

    /// Whether an account may not be in a room, because it is in a closed zone of others'.
    pub(crate) fn is_closed_to(&self, user: UserId, role: Role, room: RoomId) -> bool {
        let limit = || self.state.staff.zones.get(&user);
        self.closed_zone_of(room).is_some_and(|zone| !rights::covers(role, limit(), zone))
    }

    /// Whether a closed zone keeps the actor from a room. No mob goes into one, or out of one.
    pub(crate) fn is_barred(&self, actor: ActorId, room: RoomId) -> bool {
        !self.caches.closed.is_empty()
            && match self.state[actor].player() {
                Some(player) => self.is_closed_to(player.user, player.role, room),
                None => self.is_sealed_between(self.state[actor].room(), room),
            }
    }

    /// The same as [`Self::is_barred`], with the reason.
    pub(crate) fn why_barred(&self, actor: ActorId, room: RoomId) -> Option<Text> {
        self.is_barred(actor, room).then(|| text!["That place is closed for now."])
    }
}
