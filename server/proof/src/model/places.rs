//! The ways into rooms, and what rooms hold.

use chitter_content::{
    Renewal, ResetWhen, Room, RoomFlag, RoomId, Skill, Spawn, Spawned, references::Kind,
};

use super::{Goods, Model};
use crate::{Renews, Source, Supplier, fact::Fact, logic::Basis};

/// The level of `portal` that leads to a zone's `roomid`.
const PORTAL_TO_ZONE: i32 = 2;

impl<'a> Model<'a> {
    pub(super) fn add_exits(&mut self) {
        let (content, rules) = (self.content, self.rules);
        let entrances = [rules.start_room, rules.death_room, rules.void_room];
        for room in entrances.into_iter().chain(rules.tutorial_rooms.first().copied()) {
            self.rule(Fact::Room(room), &[]);
        }
        for room in content.rooms.values() {
            for exit in &room.exits {
                let (here, there) = (Fact::Room(room.id), Fact::Room(exit.to));
                match self.add_exit_lock(room, exit) {
                    Some(open) => self.rule(there, &[here, open]),
                    None => self.rule(there, &[here]),
                }
            }
        }
    }

    pub(super) fn add_rooms(&mut self) {
        let content = self.content;
        for room in content.rooms.values() {
            let here = Fact::Room(room.id);
            self.loophole(Fact::Zone(&room.zone), &[here]);

            for (skill, &(_, top)) in &room.training {
                self.teach(skill, top, &[here]);
            }
            room.mutators.iter().for_each(|it| self.add_mutator_in(it, room));
            self.add_containers(room);
            room.spawns.iter().for_each(|spawn| self.add_spawn(room, spawn));
        }
        for zone in content.zones.values() {
            let inside = Fact::Zone(&zone.name);
            zone.mutators.iter().for_each(|it| self.rule(Fact::Mutator(it), &[inside]));
            let root = zone.root.and_then(|it| content.rooms.get(&it));
            if let Some(root) = root.filter(|it| !it.flags.has(RoomFlag::NoTeleport)) {
                self.loophole(Fact::Room(root.id), &[inside, Fact::Skill(&Skill::Portal)]);
            }
        }
        for (id, mutator) in content.mutators.iter() {
            let active = [Fact::Mutator(id)];
            mutator.exits.iter().for_each(|exit| self.rule(Fact::Room(exit.to), &active));
            mutator.decays_into.iter().for_each(|next| self.rule(Fact::Mutator(next), &active));
        }
    }

    pub(super) fn teach(&mut self, skill: &'a Skill, level: i32, needs: &[Fact<'a>]) {
        if *skill != Skill::Portal || level >= PORTAL_TO_ZONE {
            self.rule(Fact::Skill(skill), needs);
        }
    }

    fn add_mutator_in(&mut self, id: &'a str, room: &Room) {
        self.logic.add(
            Fact::Mutator(id),
            &[Fact::Room(room.id)],
            Basis::File(Kind::Room, room.id.0),
        );
    }

    /// The fact that what lies in a room can be had.
    pub(super) fn floor(&mut self, room: RoomId) -> Fact<'a> {
        self.rule(Fact::Floor(room), &[Fact::Room(room)]);
        Fact::Floor(room)
    }

    fn add_containers(&mut self, room: &'a Room) {
        for container in &room.containers {
            let open = self.add_container_lock(room, container);
            for (made, parts) in &container.recipes {
                let parts = parts.iter().map(|&it| Fact::Seen(it));
                let needs =
                    Vec::from_iter([Fact::Room(room.id)].into_iter().chain(open).chain(parts));
                let source =
                    Source { supplier: Supplier::Recipe(room.id), renews: Renews::Unknown };
                self.supply(Goods::Item(*made), &needs, source, Basis::File(Kind::Room, room.id.0));
            }
        }
    }

    fn add_spawn(&mut self, room: &'a Room, spawn: &'a Spawn) {
        if spawn.chance == 0 || spawn.count.1 == 0 {
            return;
        }
        let renews = self.renews(room, spawn);
        let goods = match &spawn.what {
            Spawned::Mob(mob) => return self.cast(mob, room, renews),
            Spawned::Item(copy) => vec![Goods::Copy(copy)],
            &Spawned::Stash { item, .. } => vec![Goods::Item(item)],
            Spawned::Loot(tables) => tables.iter().map(|it| Goods::Table(it)).collect(),
            Spawned::Gold(_) => return,
        };
        let open = spawn.container.as_ref().map(|name| Fact::Open(room.id, name));
        let open = open.filter(|it| self.locks.contains_key(it));
        let needs = Vec::from_iter([self.floor(room.id)].into_iter().chain(open));
        for goods in goods {
            let source = Source { supplier: Supplier::Room(room.id), renews };
            self.supply(goods, &needs, source, Basis::File(Kind::Room, room.id.0));
        }
    }

    fn renews(&self, room: &Room, spawn: &Spawn) -> Renews {
        let zone = self.content.zones.get(&room.zone);
        let is_frozen = zone.is_some_and(|it| it.reset_when == ResetWhen::Start);
        match spawn.renewal {
            Renewal::Never => Renews::No,
            Renewal::After(_) if !is_frozen => Renews::Yes,
            _ if !is_frozen && zone.is_some_and(|it| it.reset.is_some()) => Renews::Yes,
            _ if self.can_rewind => Renews::Unknown,
            _ => Renews::No,
        }
    }
}
