//! Joins the two sides of each door, so that they cannot disagree in play.

use std::{collections::BTreeSet, ptr};

use chitter_text::{choose_from, quote};

use super::{closure::ClosureDraft, door::DoorDraft, room::RoomDraft};
use crate::{Exit, RoomId, loader::World, report::Code};

/// What `otherside` says of a door that is only on its own exit.
const NO_OTHER_SIDE: &str = "none";

/// An exit, with the door that its own file gives it.
#[derive(Clone, Copy)]
struct Side<'a> {
    room: &'a RoomDraft,
    /// The exit's place among the room's exits.
    place: usize,
    exit: &'a Exit,
    door: Option<&'a DoorDraft>,
}

/// The signs that two exits are the two sides of one way, the surest first.
const SIGNS: [fn(Side, Side) -> bool; 4] = [
    |one, other| one.names(other) || other.names(one),
    |one, other| one.exit.direction.is_some_and(|it| other.exit.direction == Some(it.opposite())),
    |one, other| one.door_name().is_some() && one.door_name() == other.door_name(),
    |one, other| one.exit.direction.is_none() && one.exit.name == other.exit.name,
];

impl<'a> Side<'a> {
    fn is(self, other: Self) -> bool {
        ptr::eq(self.exit, other.exit)
    }

    fn other_side(self) -> Option<&'a str> {
        self.door?.other_side.as_deref()
    }

    fn door_name(self) -> Option<&'a str> {
        self.door?.name.as_deref()
    }

    fn names(self, other: Self) -> bool {
        self.other_side() == Some(&other.exit.name)
    }

    fn admits(self, other: Self) -> bool {
        !self.is(other) && (self.other_side().is_none() || self.names(other))
    }

    fn warn(self, world: World, message: &str, help: &str) {
        let at = self.door.map_or(self.room.exit_spans[self.place], |door| door.span);
        world.report_on(&self.room.room.file).warning(Code::DoorSides, at, message, help);
    }
}

/// The exits of one room that lead to another.
fn sides(room: &RoomDraft, to: RoomId) -> Vec<Side<'_>> {
    let exits = room.room.exits.iter().enumerate().filter(|(_, exit)| exit.to == to);
    let door = |exit: &Exit| room.doors.iter().find(|it| it.0 == exit.name).map(|it| &it.1);
    exits.map(|(place, exit)| Side { room, place, exit, door: door(exit) }).collect()
}

/// Pairs the exits between two rooms. `low` are those of the room with the lower id, so that both
/// rooms come to the same answer.
fn pair<'a>(low: &[Side<'a>], high: &[Side<'a>]) -> Vec<[Side<'a>; 2]> {
    let mut pairs: Vec<[Side<'a>; 2]> = Vec::new();
    let is_free =
        |pairs: &[[Side<'a>; 2]], side: Side<'a>| !pairs.iter().flatten().any(|it| it.is(side));
    for sign in SIGNS {
        for &one in low {
            let fits = |&&other: &&Side<'a>| {
                [one, other].iter().all(|&it| is_free(&pairs, it))
                    && one.admits(other)
                    && other.admits(one)
                    && sign(one, other)
            };
            let other = high.iter().find(fits);
            pairs.extend(other.map(|&other| [one, other]));
        }
    }
    let left = |sides: &[Side<'a>]| -> Vec<Side<'a>> {
        let free = sides.iter().filter(|it| it.other_side().is_none() && is_free(&pairs, **it));
        free.copied().collect()
    };
    if let (&[one], &[other]) = (&left(low)[..], &left(high)[..])
        && !one.is(other)
    {
        pairs.push([one, other]);
    }
    pairs
}

/// Gives `exits`, which are those of `draft`, their finished doors.
pub(super) fn join(world: World, draft: &RoomDraft, exits: &mut [Exit]) {
    let id = draft.room.id;
    let ahead = draft.room.exits.iter().filter(|exit| exit.door.is_some()).map(|exit| exit.to);
    let neighbours: BTreeSet<_> = ahead.chain(world.doors_into().members(id).copied()).collect();
    for beyond in neighbours.iter().filter_map(|room| world.room_drafts().get(room)) {
        let (near, far) = (sides(draft, beyond.room.id), sides(beyond, id));
        let pairs = if id <= beyond.room.id { pair(&near, &far) } else { pair(&far, &near) };
        let pair_of = |side: Side| pairs.iter().find(|pair| pair.iter().any(|it| it.is(side)));
        for &side in &near {
            match pair_of(side) {
                Some(&pair) => hang(world, side, pair, &mut exits[side.place]),
                None => {
                    let free = far.iter().filter(|it| pair_of(**it).is_none() && !it.is(side));
                    explain_lone_side(world, side, &far, &Vec::from_iter(free.copied()));
                }
            }
        }
    }
}

/// Gives one exit of a pair the door that the two of them describe, if either does.
fn hang(world: World, side: Side, [low, high]: [Side; 2], exit: &mut Exit) {
    let other = if side.is(low) { high } else { low };
    let mut door = match (low.door, high.door) {
        (Some(first), Some(second)) => {
            let shared = merge(first, second);
            report_overruled(world, side, other, &shared);
            shared
        }
        (Some(only), None) | (None, Some(only)) => only.clone(),
        (None, None) => return,
    };
    let is_named = |door: &&DoorDraft| door.name.is_some();
    if let Some(namer) = side.door.filter(is_named).or(other.door) {
        door.name.clone_from(&namer.name);
        let own = side.door.filter(|own| !own.keywords.is_empty());
        door.keywords.clone_from(&own.unwrap_or(namer).keywords);
    }
    if exit.lock.take().is_some() {
        let message = format!(
            "this `lock` does nothing, since the exit is the other side of a door in room {}",
            other.room.room.id
        );
        side.warn(world, &message, "remove `lock`, or give that door `otherside: none`");
    }
    exit.door = Some(door.finish(Some(other.exit.name.clone())));
}

/// One door from two sides. Where they differ the stricter wins, and between two keys, `first`.
fn merge(first: &DoorDraft, second: &DoorDraft) -> DoorDraft {
    let (one, other) = (&first.closure, &second.closure);
    let closure = ClosureDraft {
        state: one.state.max(other.state),
        key: one.key.or(other.key),
        pins: one.pins.max(other.pins),
        is_pickproof: one.is_pickproof.max(other.is_pickproof),
        traps: if one.traps.is_empty() { &other.traps } else { &one.traps }.clone(),
    };
    DoorDraft { closure, reset_after: first.reset_after.or(second.reset_after), ..first.clone() }
}

/// Warns of each key of this side that the other side has overruled.
fn report_overruled(world: World, side: Side, other: Side, shared: &DoorDraft) {
    fn differs<T: PartialEq>(own: Option<T>, used: Option<T>) -> bool {
        own.is_some() && own != used
    }
    let Some(door) = side.door else { return };
    let (own, used) = (&door.closure, &shared.closure);
    let keys = [
        ("state", differs(own.state, used.state)),
        ("key", differs(own.key, used.key)),
        ("difficulty", differs(own.pins, used.pins)),
        ("pickproof", differs(own.is_pickproof, used.is_pickproof)),
        ("trapbuffids", !own.traps.is_empty() && own.traps != used.traps),
        ("resetafter", differs(door.reset_after, shared.reset_after)),
    ];
    for (key, _) in keys.into_iter().filter(|it| it.1) {
        let (exit, room) = (quote(&other.exit.name), other.room.room.id);
        let message = format!(
            "the other side of this door, {exit} in room {room}, has another `{key}`, which is used"
        );
        side.warn(
            world,
            &message,
            &format!("make them the same, or write `{key}` on one side only"),
        );
    }
}

/// Warns if a door has no other side, though its builder seems to have meant it to. `free` are
/// those of the ways back that are not paired either.
fn explain_lone_side(world: World, side: Side, ways_back: &[Side], free: &[Side]) {
    let room = side.exit.to;
    let names = |sides: &[Side<'_>]| Vec::from_iter(sides.iter().map(|it| it.exit.name.clone()));
    let (all, free) = (names(ways_back), names(free));
    match side.other_side() {
        Some(NO_OTHER_SIDE) => {}
        Some(name) if all.iter().any(|it| it == name) => {
            let message =
                format!("{} in room {room} is not free to be its other side", quote(name));
            side.warn(world, &message, "make the `otherside` of each of the two name the other");
        }
        Some(name) => {
            let message = format!("room {room} has no exit {} that leads back here", quote(name));
            let choices = Vec::from_iter(all.iter().map(String::as_str).chain([NO_OTHER_SIDE]));
            side.warn(world, &message, &choose_from(name, &choices));
        }
        None if side.door.is_some() && !free.is_empty() => {
            let message =
                format!("it is not clear which exit of room {room} is this door's other side");
            let help = format!("add `otherside: {}`, or `otherside: {NO_OTHER_SIDE}`", free[0]);
            side.warn(world, &message, &help);
        }
        None => {}
    }
}
