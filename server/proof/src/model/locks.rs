//! Locks on exits, doors, containers and bags, and what opens them.

use chitter_content::{Container, DoorState, Exit, Goal, Item, ItemId, Room, RoomId};
use chitter_game::split_lock_id;

use super::Model;
use crate::{
    acts::{self, Act},
    fact::Fact,
    logic::Basis,
};

pub(crate) struct Lock<'a> {
    /// The fact that a player stands before it.
    pub approach: Fact<'a>,
    /// The exit that it is on, if it is on one.
    pub exit: Option<&'a Exit>,
    pub keys: Vec<ItemId>,
    pub is_pickable: bool,
    /// It is a container or a bag in which nothing ever appears.
    pub is_idle: bool,
    /// Some script unlocks it.
    pub is_scripted: bool,
}

impl<'a> Lock<'a> {
    fn new(approach: Fact<'a>, key: Option<ItemId>, is_pickable: bool) -> Self {
        let keys = Vec::from_iter(key);
        Self { approach, exit: None, keys, is_pickable, is_idle: false, is_scripted: false }
    }

    /// Whether a script could mean it by this lower-case name, which may have holes.
    fn answers_to(&self, own: &str, name: &str) -> bool {
        let door = self.exit.and_then(|it| it.door.as_deref());
        let mut words = door.into_iter().flat_map(|it| it.keywords.iter().chain([&it.name]));
        acts::fits(name, own) || words.any(|it| acts::fits(name, &it.to_lowercase()))
    }
}

impl<'a> Model<'a> {
    /// Gives the fact that the exit is opened, if it starts locked.
    pub(super) fn add_exit_lock(&mut self, room: &Room, exit: &'a Exit) -> Option<Fact<'a>> {
        let (open, here) = (Fact::Open(room.id, &exit.name), Fact::Room(room.id));
        let door = exit.door.as_deref().filter(|it| it.closure.state == DoorState::Locked);
        let lock = match door {
            Some(door) => Lock::new(here, door.closure.key, door.closure.pins.is_some()),
            None => exit.lock.as_ref().map(|_| Lock::new(here, None, true))?,
        };
        if let Some(key) = door.and_then(|it| it.closure.key) {
            self.loophole(open, &[Fact::Turned(Some(key))]);
            self.loophole(open, &[Fact::Turned(None), Fact::Made(key)]);
        }
        self.locks.insert(open, Lock { exit: Some(exit), ..lock });
        Some(open)
    }

    pub(super) fn add_container_lock(
        &mut self,
        room: &Room,
        container: &'a Container,
    ) -> Option<Fact<'a>> {
        let open = container.lock.as_ref().map(|_| Fact::Open(room.id, &container.name))?;
        let is_stocked =
            room.spawns.iter().any(|it| it.container.as_ref() == Some(&container.name));
        let is_idle = !is_stocked && container.recipes.is_empty();
        let lock = Lock { is_idle, ..Lock::new(Fact::Room(room.id), None, true) };
        // An exit and a container of one name open together, which no door does with a container.
        match self.locks.get_mut(&open) {
            Some(namesake) => namesake.is_pickable = true,
            None => drop(self.locks.insert(open, lock)),
        }
        Some(open)
    }

    /// Gives the fact that a bag which has something in it is opened, if it starts locked.
    pub(super) fn add_lid(&mut self, id: ItemId) -> Option<Fact<'a>> {
        let item = self.content.items.get(&id)?;
        let lid = item.bag.as_ref()?.lid.as_ref().filter(|it| it.state == DoorState::Locked)?;
        let open = Fact::Lid(id);
        if self.locks.insert(open, Lock::new(Fact::Seen(id), lid.key, lid.pins.is_some())).is_none()
        {
            self.loophole(open, &[Fact::Done(Act::OpenBags)]);
            self.loophole(open, &[Fact::Done(Act::BreakBags)]);
            if self.can_be_used_up(item) {
                self.loophole(open, &[Fact::Held(id)]);
            }
        }
        Some(open)
    }

    /// Whether play may destroy a bag, which leaves its contents behind.
    fn can_be_used_up(&self, item: &Item) -> bool {
        let mut steps = self.content.quests.values().flat_map(|it| &it.steps);
        item.consumed.is_some()
            || item.key_to.is_some()
            || item.break_chance > 0
            || item.light.is_some()
            || item.spells.is_some()
            || item.vessel.is_some()
            || item.subtype == "throwable"
            || ["grenade", Item::LOCKPICKS].contains(&item.kind.as_str())
            || steps
                .any(|it| matches!(it.goal, Some(Goal::Bring { item: id, .. }) if id == item.id))
    }

    pub(super) fn add_keys(&mut self) {
        for item in self.content.items.values() {
            let Some((room, name)) = item.key_to.as_deref().and_then(split_lock_id) else {
                continue;
            };
            let has_lock = self.content.rooms.get(&room).is_some_and(|it| it.lock(name).is_some());
            if let Some(lock) = self.locks.get_mut(&Fact::Open(room, name)).filter(|_| has_lock) {
                lock.keys.push(item.id);
            }
        }
        for (&open, lock) in &self.locks {
            lock.keys
                .iter()
                .for_each(|&it| self.logic.add(open, &[Fact::Held(it)], Basis::Lock(open)));
            if lock.is_pickable {
                self.logic.add(open, &[Fact::Picks], Basis::Loophole);
            }
        }
    }

    /// The locks that a script opens by this name, in one room or in any, and their other sides.
    pub(super) fn locks_named(&mut self, room: Option<RoomId>, name: &str) -> Vec<Fact<'a>> {
        let first = Fact::Open(room.unwrap_or(RoomId(i32::MIN)), "");
        let mut found = Vec::new();
        for (&open, lock) in self.locks.range(first..) {
            let Fact::Open(its_room, own) = open else { break };
            if room.is_some_and(|it| it != its_room) {
                break;
            } else if lock.answers_to(own, name) {
                let back = |exit: &'a Exit| {
                    Some(Fact::Open(exit.to, exit.door.as_ref()?.other_side.as_ref()?))
                };
                found.extend(lock.exit.and_then(back).into_iter().chain([open]));
            }
        }
        for open in &found {
            self.locks.entry(*open).and_modify(|it| it.is_scripted = true);
        }
        found
    }
}
