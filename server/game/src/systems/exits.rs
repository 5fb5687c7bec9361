//! Which exits an actor knows of, and the routes that mobs can walk.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{Direction, DoorState, Exit, Room, RoomId, Visibility};

use super::{access::moving, closables, doors};
use crate::{
    Game,
    state::{ActorId, Find},
};

/// The most rooms that one search for a route looks at.
const MAX_ROOMS_SEARCHED: usize = 2000;

/// Whether the actor sees this exit of their room.
pub(crate) fn is_listed(game: &Game, actor: ActorId, exit: &Exit) -> bool {
    is_known(game, actor, game.state[actor].room(), exit)
}

/// Whether the actor would see this exit if they were in its room.
pub(crate) fn is_known(game: &Game, actor: ActorId, room: RoomId, exit: &Exit) -> bool {
    if game.is_barred(actor, exit.to) {
        return false;
    }
    // A hidden door that someone has opened is there for all to see.
    let is_ajar = || {
        exit.door.as_ref().is_some_and(|door| door.closure.state != DoorState::Open)
            && !doors::is_shut(game, room, exit)
    };
    exit.visibility == Visibility::Open
        || is_ajar()
        || game.state[actor].durable.finds.contains(&find(game, room, exit))
}

pub(crate) fn listed(game: &Game, actor: ActorId) -> impl Iterator<Item = &Exit> {
    game.here(actor).exits.iter().filter(move |exit| is_listed(game, actor, exit))
}

/// The state of each door that the actor sees, by its exit's name.
pub(crate) fn door_states(game: &Game, actor: ActorId) -> BTreeMap<String, DoorState> {
    let state = |exit| doors::state(game, game.state[actor].room(), exit);
    listed(game, actor).filter_map(|exit| state(exit).map(|it| (exit.name.clone(), it))).collect()
}

fn is_usable(game: &Game, actor: ActorId, exit: &Exit) -> bool {
    // Trying each direction in turn must not give a hidden door away.
    exit.visibility == Visibility::Secret
        && !game.is_barred(actor, exit.to)
        && !doors::is_shut(game, game.state[actor].room(), exit)
        || is_listed(game, actor, exit)
}

/// Lets the actor see this exit of their room until the zone behind it resets.
pub(crate) fn reveal(game: &mut Game, actor: ActorId, exit: &Exit) {
    let find = find(game, game.state[actor].room(), exit);
    let finds = &mut game.state.durable_mut(actor).finds;
    finds.retain(|old| old.room != find.room || old.exit != find.exit);
    finds.push(find);
}

fn find(game: &Game, room: RoomId, exit: &Exit) -> Find {
    let resets = game.state.zone(&game.room(exit.to).zone).resets;
    Find { room: game.source(room), exit: exit.name.clone(), resets }
}

/// The direction that a lower-case word stands for.
pub(crate) fn direction(word: &str) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|it| it.name() == word || it.abbreviation() == word)
}

/// The usable exit that a lower-case word names in full. A ladder that leads up answers to `up`,
/// and a shimmering portal to `portal`.
pub(crate) fn named<'a>(game: &'a Game, actor: ActorId, word: &str) -> Option<&'a Exit> {
    let usable = || game.here(actor).exits.iter().filter(|exit| is_usable(game, actor, exit));
    let by_last_word =
        || usable().find(|exit| exit.name.rsplit_once(' ').is_some_and(|it| it.1 == word));
    usable().find(|exit| exit.name == word).or_else(by_last_word).or_else(|| {
        let way = direction(word)?;
        let vertical = matches!(way, Direction::Up | Direction::Down);
        let by_name = usable().find(|exit| exit.name == way.name());
        by_name.or_else(|| usable().find(|exit| vertical && exit.direction == Some(way)))
    })
}

/// The listed exit whose name starts with a lower-case word that is not a direction.
pub(crate) fn starting_with<'a>(game: &'a Game, actor: ActorId, word: &str) -> Option<&'a Exit> {
    if word.is_empty() || direction(word).is_some() {
        return None;
    }
    listed(game, actor).find(|exit| exit.name.starts_with(word))
}

/// How far a mob may walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Range {
    /// A mob that moves by its own choice uses only open exits, and stays within the zone.
    Zone,
    /// A mob that is sent somewhere may use hidden exits, and leave the zone.
    Anywhere,
}

/// What closed doors do to a mob's walk.
#[derive(Clone, Copy)]
pub(crate) enum Doors {
    Stop,
    /// This mob has somewhere to be, and passes the doors that it can open.
    OpenedBy(ActorId),
    Ignored,
}

/// The exits by which a mob may leave `room`.
pub(crate) fn for_mobs<'a>(
    game: &'a Game,
    room: &'a Room,
    range: Range,
    closed_doors: Doors,
) -> impl Iterator<Item = &'a Exit> {
    room.exits.iter().filter(move |exit| {
        let beyond = game.room(exit.to);
        let is_near = exit.visibility == Visibility::Open && beyond.zone == room.zone;
        let passes_door = match closed_doors {
            Doors::Stop => !doors::is_shut(game, room.id, exit),
            Doors::OpenedBy(mob) => closables::can_get_through(game, mob, room.id, exit),
            Doors::Ignored => true,
        };
        (is_near || range == Range::Anywhere)
            && passes_door
            && moving::is_open_to_mobs(game, room.id, exit)
    })
}

/// A mob's shortest walk between two rooms.
pub(crate) struct Way<'a> {
    pub(crate) first: &'a Exit,
    pub(crate) steps: u32,
}

/// The shortest walk of at most `limit` steps. There is none from a room to itself.
pub(crate) fn way(
    game: &Game,
    from: RoomId,
    to: RoomId,
    limit: u32,
    range: Range,
    closed_doors: Doors,
) -> Option<Way<'_>> {
    let mut seen = BTreeSet::from([from]);
    let mut frontier = VecDeque::from([(from, None, 0)]);
    while let Some((room, first, steps)) = frontier.pop_front() {
        if steps >= limit || seen.len() > MAX_ROOMS_SEARCHED {
            break;
        }
        for exit in
            for_mobs(game, game.room(room), range, closed_doors).filter(|exit| seen.insert(exit.to))
        {
            let first = first.unwrap_or(exit);
            if exit.to == to {
                return Some(Way { first, steps: steps + 1 });
            }
            frontier.push_back((exit.to, Some(first), steps + 1));
        }
    }
    None
}

/// Whether closed doors, and nothing else, keep a mob in one room from walking to another.
pub(crate) fn is_cut_off(game: &Game, from: RoomId, to: RoomId, range: Range) -> bool {
    let leads = |closed_doors| way(game, from, to, u32::MAX, range, closed_doors).is_some();
    from != to && !leads(Doors::Stop) && leads(Doors::Ignored)
}
