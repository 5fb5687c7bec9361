//! Rooms that a mob is sent to, and cannot walk to.

use std::{
    cell::{Cell, OnceCell},
    collections::{BTreeSet, VecDeque},
    sync::Arc,
};

use super::{Code, Site, Span, Speaker, stock::Stock};
use crate::{
    DoorState, Exit, Room, RoomId,
    loader::{Fact, World},
};

/// A search that looks at more rooms than this depends on them all, which takes less memory to record.
const MOST_RECORDED: usize = 1000;

/// A walk that a mob is sent on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Route {
    walker: Speaker,
    /// Each stop as written, and where.
    stops: Vec<(String, Span)>,
}

/// What a walker is taken to get past.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leave {
    Nothing,
    Locks,
    LocksAndSafeRooms,
}

impl Site<'_> {
    /// Checks a walk through `stops`, each a room's id or `home`. A missing room is reported now, and
    /// the walk up to it is left to be checked with the rest of the geography.
    pub fn check_route(self, stops: &[&str], walker: Speaker) {
        let mut route = Route { walker, stops: Vec::new() };
        for &stop in stops {
            let site = self.narrowed(stop);
            match stop.parse::<RoomId>() {
                Ok(room) if room != RoomId::START && !self.world.index().has(room) => {
                    site.check_room(room);
                    break;
                }
                _ => route.stops.push((stop.to_owned(), site.span)),
            }
        }
        self.world.state(Fact::Route(self.report.file.into(), Arc::new(route)));
    }
}

/// Checks the walks in one file.
pub(crate) fn check(world: World, path: &Arc<str>) -> Option<()> {
    let lookups = Cell::new(0);
    for route in world.routes().members(path.clone()) {
        let homes: BTreeSet<_> = match route.walker {
            Speaker::Mob(mob) => {
                mob.into_iter().flat_map(|mob| world.homes().members(mob)).copied().collect()
            }
            Speaker::SpawnedIn(room) => room.into_iter().collect(),
        };
        let search = Search { world, lookups: &lookups, homes: &homes, keys: OnceCell::new() };
        let mut from = homes.clone();
        for (stop, at) in &route.stops {
            let to = match stop.parse() {
                Ok(RoomId::START) => BTreeSet::from([world.rules().start_room]),
                Ok(room) => BTreeSet::from([room]),
                Err(_) => homes.clone(),
            };
            match search.obstacle(&from, &to) {
                Some((why, help)) => {
                    let place =
                        if stop == "home" { stop.clone() } else { format!("to room {stop}") };
                    let message = format!("a mob cannot walk {place}: {why}");
                    world.report_on(path).warning(Code::NoPath, *at, &message, help);
                }
                None => from = to,
            }
        }
    }
    Some(())
}

struct Search<'a, 'b> {
    world: World<'a>,
    lookups: &'b Cell<usize>,
    /// The rooms where the walker spawns.
    homes: &'b BTreeSet<RoomId>,
    /// What the walker may carry: anything that its homes have.
    keys: OnceCell<Stock<'a>>,
}

impl<'a> Search<'a, '_> {
    fn room(&self, id: RoomId) -> Option<&'a Room> {
        match self.lookups.replace(self.lookups.get() + 1) {
            ..MOST_RECORDED => self.world.ways_of(id),
            _ => self.world.ways().all().get(&id).map(|ways| &*ways.0),
        }
    }

    /// Why no room of `to` can be reached from any of `from`, and the cure. With no `from`, it is
    /// enough that a neighbour leads in.
    fn obstacle(
        &self,
        from: &BTreeSet<RoomId>,
        to: &BTreeSet<RoomId>,
    ) -> Option<(&'static str, &'static str)> {
        let anywhere = || self.world.ways().keys().copied().filter(|it| !to.contains(it)).collect();
        let from = if from.is_empty() { anywhere() } else { from.clone() };
        let leads = |leave| self.leads(&from, to, leave);
        if to.is_empty() || leads(Leave::Nothing) {
            None
        } else if to.iter().all(|&id| self.room(id).is_some_and(|room| room.no_mobs)) {
            Some(("it has `nomobs`", "send the mob to a room beside it, or remove `nomobs`"))
        } else if leads(Leave::Locks) {
            Some(("a lock is in the way", "remove the lock, or have a script open it first"))
        } else if leads(Leave::LocksAndSafeRooms) {
            Some(("a room with `nomobs` is in the way", "give it another way, or remove `nomobs`"))
        } else {
            Some(("no exits lead there", "add an exit, or send the mob with `go ROOMID`"))
        }
    }

    fn leads(&self, from: &BTreeSet<RoomId>, to: &BTreeSet<RoomId>, leave: Leave) -> bool {
        let (mut seen, mut frontier) = (from.clone(), VecDeque::from_iter(from.iter().copied()));
        let mutators = self.world.mutators();
        while let Some(id) = frontier.pop_front() {
            if to.contains(&id) {
                return true;
            }
            let Some(room) = self.room(id) else { continue };
            let lent = room.mutators.iter().filter_map(|it| mutators.get(it));
            let exits = room.exits.iter().chain(lent.flat_map(|it| &it.exits));
            let open = exits.filter(|exit| self.is_open(room, exit, leave)).map(|exit| exit.to);
            frontier.extend(open.filter(|&next| seen.insert(next)));
        }
        false
    }

    /// Whether an exit has a locked door that the walker cannot unlock.
    fn lacks_key(&self, exit: &Exit) -> bool {
        let gather = || {
            let mut stock = Stock::new(self.world);
            self.homes.iter().for_each(|&home| stock.add_room(home));
            stock
        };
        let may_have = |key| self.homes.is_empty() || self.keys.get_or_init(gather).has(key);
        let closure = exit.door.as_ref().map(|door| &door.closure);
        closure.is_some_and(|it| it.state == DoorState::Locked && !it.key.is_some_and(may_have))
    }

    /// A `lock` on either side of an exit stops a mob.
    fn is_open(&self, room: &Room, exit: &Exit, leave: Leave) -> bool {
        self.room(exit.to).is_some_and(|beyond| {
            let ways_back = beyond.exits.iter().filter(|back| back.to == room.id);
            let is_locked =
                ways_back.chain([exit]).any(|it| it.lock.is_some()) || self.lacks_key(exit);
            (!is_locked || leave >= Leave::Locks)
                && (!beyond.no_mobs || leave == Leave::LocksAndSafeRooms)
        })
    }
}
