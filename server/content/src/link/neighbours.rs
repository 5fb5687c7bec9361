//! What a room takes from other rooms: the directions of some exits, doors, and borrowed idle messages.

use std::{collections::BTreeMap, iter, sync::Arc};

use chitter_text::Text;

use super::{
    door_sides,
    room::{MAX_HOPS, RoomDraft},
};
use crate::{
    Direction, Exit, Room, RoomId,
    layout::Cell,
    loader::{Fact, World},
};

/// What a room has for those that borrow its idle messages.
#[derive(PartialEq)]
pub(crate) struct IdleMessages {
    messages: Vec<Text>,
    /// The room that it borrows from in turn.
    lender: Option<RoomId>,
}

pub(crate) fn lend_messages(world: World, room: RoomId) -> Option<()> {
    let draft = world.room_drafts().get(&room)?;
    let lent = IdleMessages { messages: draft.room.idle_messages.clone(), lender: draft.lender };
    world.state(Fact::LentMessages(room, Arc::new(lent)));
    Some(())
}

/// Makes an exit such as `ceiling` lead up if the way back is down, and the other way about.
pub(crate) fn offer_climbs(world: World, room: RoomId) -> Option<()> {
    let exits = placed_exits(world, world.room_drafts().get(&room)?);
    let climbs = exits.iter().filter_map(|exit| match exit.direction? {
        way @ (Direction::Up | Direction::Down) => Some((exit.to, way.opposite())),
        _ => None,
    });
    for (from, way) in BTreeMap::from_iter(climbs) {
        world.state(Fact::Climb(from, room, way));
    }
    Some(())
}

pub(crate) fn finish_room(world: World, id: RoomId) -> Option<()> {
    let draft = world.room_drafts().get(&id)?;
    let mut room = draft.room.clone();
    let has_doors = !draft.doors.is_empty() || world.doors_into().members(id).next().is_some();
    if has_doors || draft.cell.is_some() || room.exits.iter().any(|exit| exit.direction.is_none()) {
        let mut exits = placed_exits(world, draft);
        for exit in exits.iter_mut().filter(|exit| exit.direction.is_none()) {
            exit.direction = world.climbs().get(&(id, exit.to)).copied();
        }
        if has_doors {
            door_sides::join(world, draft, &mut exits);
        }
        // Most rooms are left as they are, and then take no more memory.
        if exits != room.exits {
            room = Arc::new(Room { exits, ..Room::clone(&room) });
        }
    }
    let lent = |lender: Option<RoomId>| world.lent_messages().get(&lender?);
    let last =
        iter::successors(lent(draft.lender), |last| lent(last.lender)).take(MAX_HOPS - 1).last();
    if let Some(last) = last.filter(|last| !last.messages.is_empty()) {
        Arc::make_mut(&mut room).idle_messages.clone_from(&last.messages);
    }
    world.state(Fact::Room(room));
    Some(())
}

/// A room's exits. Between two rooms that give their own places on the map, an exit takes the
/// direction and length that join them, or else has no line.
fn placed_exits(world: World, draft: &RoomDraft) -> Vec<Exit> {
    let mut exits = draft.room.exits.clone();
    let Some(here) = draft.cell else { return exits };
    for exit in &mut exits {
        let there = world.cells().get(&exit.to).filter(|(zone, _)| *zone == draft.room.zone);
        let Some(&(_, there)) = there else { continue };
        let apart = there - here;
        let length = apart.x.abs().max(apart.y.abs()).max(apart.z.abs());
        let leads = |way: &Direction| length > 0 && Cell::from(*way) * length == apart;
        let named = Direction::from_name(&exit.name);
        match Direction::ALL.iter().copied().find(leads) {
            Some(way) if named.is_none_or(|named| named == way) => {
                (exit.direction, exit.length) = (Some(way), length);
            }
            _ => exit.gap = true,
        }
    }
    exits
}
