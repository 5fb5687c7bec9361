//! How mobs get out of the places that players cannot get into, or let players in.

use chitter_content::{Room, Spawned};

use super::{Goods, Model};
use crate::{
    acts::Habit,
    fact::{Fact, Role},
};

impl<'a> Model<'a> {
    /// Comes last, since it has nothing to add for a room that is reached in any other way.
    pub(super) fn add_escapes(&mut self) {
        for room in self.content.rooms.values() {
            if !self.holds(Fact::Room(room.id)) {
                self.add_ways_out(room);
            }
        }
        for role in 0..self.roles.len() {
            for home in self.roles[role].homes.clone() {
                if !self.holds(Fact::Room(home.id)) {
                    self.add_outings(role, home);
                }
            }
            if !self.holds(Fact::Met(role)) {
                self.add_errands(role);
            }
        }
    }

    fn add_outings(&mut self, role: Role, home: &'a Room) {
        let does = |habit| Fact::Does(role, habit);
        self.loophole(Fact::Met(role), &[Fact::WayOut(home.id), does(Habit::Walks)]);
        self.loophole(Fact::Room(home.id), &[does(Habit::Summons)]);
        for knack in [Habit::Unlocks, Habit::Jumps] {
            self.loophole(Fact::Smuggler(&home.zone), &[does(Habit::Takes), does(knack)]);
        }
    }

    /// Lets a mob open the doors whose keys it may have, so that it gets out or a player gets in.
    fn add_errands(&mut self, role: Role) {
        let casting = &self.roles[role];
        let has_unknown_keys = self.script(&casting.script()).is_some()
            || casting.goods().any(|it| match it {
                Goods::Copy(copy) => {
                    self.content.items.get(&copy.id).is_some_and(|it| it.bag.is_some())
                }
                _ => true,
            });
        let unlocks = [Fact::Does(role, Habit::Unlocks)];
        for key in casting.gear() {
            self.loophole(Fact::Turned(Some(key.id)), &unlocks);
        }
        if has_unknown_keys {
            self.loophole(Fact::Turned(None), &unlocks);
        }
    }

    /// How mobs, and what they pick up, may leave a room.
    fn add_ways_out(&mut self, room: &'a Room) {
        let (content, out) = (self.content, Fact::WayOut(room.id));
        for exit in &room.exits {
            let Some(beyond) = content.rooms.get(&exit.to).filter(|it| !it.no_mobs) else {
                continue;
            };
            // A `lock` on either side stops a mob.
            let backs = beyond.exits.iter().filter(|it| it.to == room.id && it.lock.is_some());
            let backs = backs.map(|it| Fact::Open(beyond.id, &it.name));
            let locks = backs.chain([Fact::Open(room.id, &exit.name)]);
            let locks = Vec::from_iter(locks.filter(|it| self.locks.contains_key(it)));
            for there in [Fact::Room(exit.to), Fact::WayOut(exit.to)] {
                self.loophole(out, &[&locks[..], &[there]].concat());
            }
        }
        let of_zone = content.zones.get(&room.zone).into_iter().flat_map(|it| &it.mutators);
        let mut mutators =
            room.mutators.iter().chain(of_zone).filter_map(|it| content.mutators.get(it));
        if mutators.any(|it| !it.exits.is_empty() || it.decays_into.is_some()) {
            self.loophole(out, &[]);
        }
        let floor = Fact::Floor(room.id);
        self.loophole(floor, &[out, Fact::Someone(Habit::Takes)]);
        self.loophole(floor, &[Fact::Smuggler(&room.zone)]);
        if self.may_be_littered(room) {
            self.loophole(Fact::Room(room.id), &[Fact::Someone(Habit::Loots)]);
        }
    }

    /// Whether gold or loose items may gather in a room that no player has been in.
    fn may_be_littered(&self, room: &Room) -> bool {
        room.spawns.iter().any(|spawn| match &spawn.what {
            Spawned::Gold(_) | Spawned::Loot(_) => spawn.container.is_none(),
            Spawned::Mob(mob) => {
                self.content.mobs.get(&mob.id).is_some_and(|it| !it.hates.is_empty())
            }
            Spawned::Item(_) | Spawned::Stash { .. } => false,
        })
    }
}
