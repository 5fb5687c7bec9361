//! Fits live state to the definitions, at a start and after a reload.

use std::{mem, rc::Rc};

use chitter_content::{Room, RoomId};
use chitter_text::Tone;

use crate::{
    Game, MobInstance, SavedMob, Snapshot, minigames,
    state::{ActorId, FloorItem, Kind, Mob, Origin, Roll},
    systems::{
        buffs, charm, containers, copies, gifts, mutators, outfit, post, reset, retinue, rewind,
        rooms, spawning, travel,
    },
};

/// What [`Game::relocate`] found.
pub(crate) struct Relocation {
    actors: Vec<ActorId>,
    /// Those whose room was gone.
    rescued: Vec<ActorId>,
    /// The private copies that there were.
    copied: Vec<RoomId>,
}

impl Game {
    pub(crate) fn restore(&mut self, mut saved: Snapshot) {
        self.share_templates();
        self.state.restore(&mut saved);
        self.state.copies.stored.clone().into_iter().for_each(|ended| copies::forget(self, ended));
        saved.mobs.into_iter().for_each(|(instance, mob)| self.restore_mob(instance, mob));
        let relocation = self.relocate();
        self.reconcile(relocation);
        rewind::world(self);
        retinue::await_masters(self);
        self.settle();
        post::schedule_auction_end(self);
    }

    /// Brings back a stored mob, if it serves a player or the world still has a place for it.
    fn restore_mob(&mut self, instance: MobInstance, SavedMob { origin, actor }: SavedMob) {
        self.state.clock.mobs_spawned = self.state.clock.mobs_spawned.max(instance.0);
        let template = spawning::template(self, origin).or_else(|| {
            actor.durable.charm.as_ref().map(|_| retinue::template(self, origin.mob, &actor))
        });
        let Some(template) = template else {
            gifts::leave_stored_gains(self, actor.durable, actor.room);
            self.state.discard(instance);
            return self.forget_roll(origin);
        };
        let is_redefined = !retinue::is_likeness(self, origin.mob, &actor.durable)
            && (&actor.vitals.name, actor.vitals.race) != (&template.name, template.race);
        let identity = is_redefined.then(|| (template.name.clone(), template.race));
        let room = [actor.room, origin.home].into_iter().find(|&it| self.try_room(it).is_some());
        let room = self.room(room.unwrap_or(self.rules.start_room)).clone();
        let has_moved = actor.room != room.id;
        let actor = self.state.add(Kind::Mob(Mob::new(instance, origin, template)), actor, &room);
        if has_moved {
            self.state.place(actor, &room);
        }
        if let Some(identity) = identity {
            let vitals = self.state.vitals_mut(actor);
            (vitals.name, vitals.race) = identity;
        }
    }

    /// Gives every mob its definition, and everyone a room that exists. No script may run until then.
    pub(crate) fn relocate(&mut self) -> Relocation {
        self.share_templates();
        let copied: Vec<_> = self.state.copies.rooms.keys().copied().collect();
        copies::redefine(self);
        rooms::refresh_all(self);
        let actors: Vec<ActorId> = self.state.mobs().chain(self.state.players()).collect();
        let mut rescued = Vec::new();
        for &actor in &actors {
            if !self.refresh_mob(actor) {
                continue;
            }
            let refuge = self.state[actor].mob().map_or(self.rules.start_room, |it| it.origin.home);
            match self.try_room(self.state[actor].room()).cloned() {
                Some(room) if room.zone == *self.state[actor].zone() => {}
                Some(room) => self.state.place(actor, &room),
                None => {
                    self.state.place(actor, &self.room(refuge).clone());
                    rescued.push(actor);
                }
            }
        }
        Relocation { actors, rescued, copied }
    }

    /// Fits all else to the definitions, in steps of which a bug in one spoils no other.
    pub(crate) fn reconcile(&mut self, Relocation { actors, rescued, copied }: Relocation) {
        let content = self.content.clone();
        self.attempt(mutators::reconcile);
        for actor in actors {
            if self.state.is_present(actor) {
                self.step(|game| {
                    outfit::refit(game, actor);
                    buffs::match_innate(game, actor);
                });
            }
        }
        for actor in rescued {
            if self.state.is_present(actor) {
                self.attempt(|game| {
                    minigames::suspend(game, actor);
                    if let Some(master) = game.master(actor) {
                        charm::gather(game, master, &[actor]);
                    }
                    game.tell(actor, Tone::Alert.paint("The place where you stood is no more."));
                });
                self.step(|game| travel::show_arrival(game, actor));
            }
        }
        // Left behind, a lost copy's state would be stored, and inherited by the next with its id.
        let mut lasting = Vec::new();
        for id in copied {
            match self.try_room(id) {
                Some(room) => lasting.push(room.clone()),
                None => _ = self.attempt(|game| copies::forget(game, id)),
            }
        }
        for room in content.rooms.values().chain(lasting.iter().map(|room| &**room)) {
            self.step(|game| {
                game.clear_unlisted_items(room);
                containers::spill_lost(game, room.id);
                spawning::reconcile(game, room.id);
            });
        }
        for zone in content.zones.values() {
            self.attempt(|game| reset::reconcile(game, zone));
        }
    }

    fn share_templates(&mut self) {
        let mobs = self.content.mobs.iter();
        self.caches.templates = mobs.map(|(&id, mob)| (id, Rc::new(mob.clone()))).collect();
    }

    /// Gives a mob its new definition. One that has none left is removed, and the answer is `false`,
    /// unless it serves a player, or has a fight to finish and rooms to stand in and to call home.
    fn refresh_mob(&mut self, actor: ActorId) -> bool {
        let origin_now = |game: &Self| game.state[actor].mob().map(|mob| mob.origin);
        let is_servant = self.is_charmed(actor);
        if let Some(lost) =
            origin_now(self).filter(|&it| is_servant && !spawning::has_place(self, it))
        {
            retinue::uproot(self, actor);
            self.forget_roll(lost);
        }
        let Some(origin) = origin_now(self) else { return true };
        let template = spawning::template(self, origin);
        let Some(mob) = self.state.transient_mut(actor).mob_mut() else { return true };
        mob.outlived = template.is_none();
        let Some(new) = template else {
            if is_servant {
                return true;
            }
            let places = [origin.home, self.state[actor].room()];
            let stays =
                self.is_fighting(actor) && places.iter().all(|&room| self.try_room(room).is_some());
            if !stays {
                spawning::withdraw(self, actor);
            }
            self.forget_roll(origin);
            return stays;
        };
        // What a script has changed about the mob stands, unless its builder has changed that too.
        let old = mem::replace(&mut mob.template, new.clone());
        if retinue::is_likeness(self, origin.mob, &self.state[actor].durable) {
            return true;
        }
        if old.name != new.name {
            self.state.vitals_mut(actor).name = new.name.clone();
        }
        if old.race != new.race {
            self.state.vitals_mut(actor).race = new.race;
        }
        if old.alignment != new.alignment {
            self.state.vitals_mut(actor).alignment = new.alignment;
        }
        true
    }

    /// Takes back what deleted entries left on a floor, since no reset would.
    fn clear_unlisted_items(&mut self, room: &Room) {
        let is_listed = |lying: &FloorItem| {
            lying.entry.is_none_or(|entry| spawning::entries(room).any(|(key, _)| key == entry))
        };
        if !self.state.room(room.id).saved.floor.iter().all(is_listed) {
            self.state.room_mut(room.id).floor.retain(is_listed);
        }
    }

    /// Lets an entry that lost its mobs to a broken file fill again once the file is mended.
    fn forget_roll(&mut self, origin: Origin) {
        let is_its_own = |roll: &Roll| Some(roll.entry) == origin.entry;
        if self.state.room(origin.home).saved.rolls.iter().any(is_its_own) {
            self.state.room_mut(origin.home).rolls.retain(|roll| !is_its_own(roll));
        }
    }
}
