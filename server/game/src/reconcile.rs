//! Fits live state to the definitions, at a start and after a reload.

use std::rc::Rc;

use chitter_text::Tone;

use crate::{
    Game, Snapshot,
    state::{ActorId, Kind, Mob, Origin},
    systems::{buffs, reset, spawning, travel},
};

impl Game {
    pub(crate) fn restore(&mut self, saved: Snapshot) {
        self.share_templates();
        self.world.restore(saved.rooms, saved.zones);
        let content = self.content.clone();
        for (instance, mob) in saved.mobs {
            self.clock.mobs_spawned = self.clock.mobs_spawned.max(instance.0);
            let room =
                [mob.actor.room, mob.origin.home].iter().find_map(|id| content.rooms.get(id));
            if let Some((template, room)) = spawning::template(self, mob.origin).zip(room) {
                self.world.add(
                    Kind::Mob(Mob::new(instance, mob.origin, template)),
                    mob.actor,
                    room,
                );
            } else {
                self.world.discard(instance);
                self.forget_roll(mob.origin);
            }
        }
        self.reconcile();
    }

    pub(crate) fn reconcile(&mut self) {
        self.share_templates();
        let content = self.content.clone();
        let actors: Vec<ActorId> = self.world.mobs().chain(self.world.players()).collect();
        let mut rescued = Vec::new();
        for &actor in &actors {
            let refuge = match self.world[actor].mob().map(|mob| mob.origin) {
                Some(origin) if !self.refresh_mob(actor, origin) => continue,
                Some(origin) => origin.home,
                None => self.rules.start_room,
            };
            match content.rooms.get(&self.world[actor].room()) {
                Some(room) if room.zone == *self.world[actor].zone() => {}
                Some(room) => self.world.place(actor, room),
                None => {
                    self.world.place(actor, &content.rooms[&refuge]);
                    rescued.push(actor);
                }
            }
        }
        // Only now is everyone in a room that exists, so only now may scripts run.
        for actor in actors {
            if self.world.is_present(actor) {
                buffs::match_innate(self, actor);
                self.settle();
            }
        }
        for actor in rescued {
            if self.world.is_present(actor) {
                self.tell(actor, Tone::Alert.paint("The place where you stood is no more."));
                travel::show_arrival(self, actor);
            }
        }
        for &room in content.rooms.keys() {
            spawning::reconcile(self, room);
            self.settle();
        }
        for zone in content.zones.values() {
            reset::reconcile(self, zone);
        }
    }

    fn share_templates(&mut self) {
        let mobs = self.content.mobs.iter();
        self.templates = mobs.map(|(&id, mob)| (id, Rc::new(mob.clone()))).collect();
    }

    /// Gives a mob its new definition. One that has none left is removed, and the answer is `false`.
    fn refresh_mob(&mut self, actor: ActorId, origin: Origin) -> bool {
        let Some(template) = spawning::template(self, origin) else {
            spawning::withdraw(self, actor);
            self.forget_roll(origin);
            return false;
        };
        let body = &self.world[actor].body;
        if body.name != template.name || body.race != template.race {
            let body = self.world.body_mut(actor);
            (body.name, body.race) = (template.name.clone(), template.race);
        }
        if let Some(mob) = self.world.mind_mut(actor).mob_mut() {
            mob.template = template;
        }
        true
    }

    /// Lets an entry that lost its mobs to a broken file fill again once the file is mended.
    fn forget_roll(&mut self, origin: Origin) {
        if let Some(entry) = origin.entry {
            self.world.room_mut(origin.home).rolls.retain(|roll| roll.entry != entry);
        }
    }
}
