//! Rooms that a mob is sent to, and cannot walk to.

use std::collections::{BTreeSet, VecDeque};

use super::{Code, Site};
use crate::{Content, Exit, Room, RoomId};

/// What a walker is taken to get past.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leave {
    Nothing,
    Locks,
    LocksAndSafeRooms,
}

impl Site<'_> {
    /// Checks a walk through `stops`, each a room's id or `home`, by a mob that spawns in `homes`.
    pub fn check_route(self, stops: &[&str], homes: &BTreeSet<RoomId>) {
        let content = self.audit.content;
        let mut from = homes.clone();
        for &stop in stops {
            let site = self.narrowed(stop);
            let to = match stop.parse() {
                Ok(RoomId::START) => BTreeSet::from([self.audit.rules.start_room]),
                Ok(room) if content.rooms.contains_key(&room) => BTreeSet::from([room]),
                Ok(room) => return site.check_room(room),
                Err(_) => homes.clone(),
            };
            match obstacle(content, &from, &to) {
                Some((why, help)) => {
                    let place =
                        if stop == "home" { stop.to_owned() } else { format!("to room {stop}") };
                    site.warning(Code::NoPath, &format!("a mob cannot walk {place}: {why}"), help);
                }
                None => from = to,
            }
        }
    }
}

/// Why no room of `to` can be reached from any of `from`, and the cure. With no `from`, it is
/// enough that a neighbour leads in.
fn obstacle(
    content: &Content,
    from: &BTreeSet<RoomId>,
    to: &BTreeSet<RoomId>,
) -> Option<(&'static str, &'static str)> {
    let anywhere = || content.rooms.keys().copied().filter(|it| !to.contains(it)).collect();
    let from = if from.is_empty() { anywhere() } else { from.clone() };
    let leads = |leave| leads(content, &from, to, leave);
    if to.is_empty() || leads(Leave::Nothing) {
        None
    } else if to.iter().all(|room| content.rooms[room].no_mobs) {
        Some(("it has `nomobs`", "send the mob to a room beside it, or remove `nomobs`"))
    } else if leads(Leave::Locks) {
        Some(("a lock is in the way", "remove the lock, or have a script open it first"))
    } else if leads(Leave::LocksAndSafeRooms) {
        Some(("a room with `nomobs` is in the way", "give it another way, or remove `nomobs`"))
    } else {
        Some(("no exits lead there", "add an exit, or send the mob with `go ROOMID`"))
    }
}

fn leads(content: &Content, from: &BTreeSet<RoomId>, to: &BTreeSet<RoomId>, leave: Leave) -> bool {
    let (mut seen, mut frontier) = (from.clone(), VecDeque::from_iter(from.iter().copied()));
    while let Some(id) = frontier.pop_front() {
        if to.contains(&id) {
            return true;
        }
        let Some(room) = content.rooms.get(&id) else { continue };
        let lent = room.mutators.iter().filter_map(|it| content.mutators.get(it));
        let exits = room.exits.iter().chain(lent.flat_map(|it| &it.exits));
        let open = exits.filter(|exit| is_open(content, room, exit, leave)).map(|exit| exit.to);
        frontier.extend(open.filter(|&next| seen.insert(next)));
    }
    false
}

/// A lock on either side of a door stops a mob.
fn is_open(content: &Content, room: &Room, exit: &Exit, leave: Leave) -> bool {
    content.rooms.get(&exit.to).is_some_and(|beyond| {
        let ways_back = beyond.exits.iter().filter(|back| back.to == room.id);
        let is_locked = ways_back.chain([exit]).any(|it| it.lock.is_some());
        (!is_locked || leave >= Leave::Locks)
            && (!beyond.no_mobs || leave == Leave::LocksAndSafeRooms)
    })
}
