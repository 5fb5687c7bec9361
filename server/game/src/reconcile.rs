//! Fits live state to the definitions, at a start and after a reload.

use std::{mem, rc::Rc};

use chitter_content::{Room, RoomId};
use chitter_text::Tone;

use crate::{
    Game, MobInstance, SavedMob, Snapshot, pastimes,
    state::{ActorId, Kind, Lying, Mob, Origin, Roll},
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
        self.world.restore(&mut saved);
        self.world.copies.stored.clone().into_iter().for_each(|ended| copies::forget(self, ended));
        saved.mobs.into_iter().for_each(|(instance, mob)| self.restore_mob(instance, mob));
        let relocation = self.relocate();
        self.reconcile(relocation);
        rewind::world(self);
        retinue::await_masters(self);
        self.settle();
        post::schedule_hammer(self);
    }

    /// Brings back a stored mob, if it serves a player or the world still has a place for it.
    fn restore_mob(&mut self, instance: MobInstance, SavedMob { origin, mut actor }: SavedMob) {
        self.clock.mobs_spawned = self.clock.mobs_spawned.max(instance.0);
        let template = spawning::template(self, origin).or_else(|| {
            actor.estate.charm.as_ref().map(|_| retinue::template(self, origin.mob, &actor))
        });
        let Some(template) = template else {
            gifts::leave_stored_gains(self, actor.estate, actor.room);
            self.world.discard(instance);
            return self.forget_roll(origin);
        };
        // A record of an earlier release has no endowment.
        actor.estate.endowment.get_or_insert_with(|| Box::new((&*template).into()));
        let is_redefined = !retinue::is_likeness(self, origin.mob, &actor.estate)
            && (&actor.body.name, actor.body.race) != (&template.name, template.race);
        let identity = is_redefined.then(|| (template.name.clone(), template.race));
        let room = [actor.room, origin.home].into_iter().find(|&it| self.try_room(it).is_some());
        let room = self.room(room.unwrap_or(self.rules.start_room)).clone();
        let has_moved = actor.room != room.id;
        let actor = self.world.add(Kind::Mob(Mob::new(instance, origin, template)), actor, &room);
        if has_moved {
            self.world.place(actor, &room);
        }
        if let Some(identity) = identity {
            let body = self.world.body_mut(actor);
            (body.name, body.race) = identity;
        }
    }

    /// Gives every mob its definition, and everyone a room that exists. No script may run until then.
    pub(crate) fn relocate(&mut self) -> Relocation {
        self.share_templates();
        let copied: Vec<_> = self.world.copies.rooms.keys().copied().collect();
        copies::redefine(self);
        rooms::refresh_all(self);
        let actors: Vec<ActorId> = self.world.mobs().chain(self.world.players()).collect();
        let mut rescued = Vec::new();
        for &actor in &actors {
            if !self.refresh_mob(actor) {
                continue;
            }
            let refuge = self.world[actor].mob().map_or(self.rules.start_room, |it| it.origin.home);
            match self.try_room(self.world[actor].room()).cloned() {
                Some(room) if room.zone == *self.world[actor].zone() => {}
                Some(room) => self.world.place(actor, &room),
                None => {
                    self.world.place(actor, &self.room(refuge).clone());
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
            if self.world.is_present(actor) {
                self.step(|game| {
                    outfit::refit(game, actor);
                    buffs::match_innate(game, actor);
                });
            }
        }
        for actor in rescued {
            if self.world.is_present(actor) {
                self.attempt(|game| {
                    pastimes::suspend(game, actor);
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
        for room in content.rooms.values().chain(&lasting) {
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
        self.templates = mobs.map(|(&id, mob)| (id, Rc::new(mob.clone()))).collect();
    }

    /// Gives a mob its new definition. One that has none left is removed, and the answer is `false`,
    /// unless it serves a player, or has a fight to finish and rooms to stand in and to call home.
    fn refresh_mob(&mut self, actor: ActorId) -> bool {
        let origin_now = |game: &Self| game.world[actor].mob().map(|mob| mob.origin);
        let is_servant = self.is_charmed(actor);
        if let Some(lost) =
            origin_now(self).filter(|&it| is_servant && !spawning::has_place(self, it))
        {
            retinue::uproot(self, actor);
            self.forget_roll(lost);
        }
        let Some(origin) = origin_now(self) else { return true };
        let template = spawning::template(self, origin);
        let Some(mob) = self.world.mind_mut(actor).mob_mut() else { return true };
        mob.outlived = template.is_none();
        let Some(new) = template else {
            if is_servant {
                return true;
            }
            let places = [origin.home, self.world[actor].room()];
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
        if retinue::is_likeness(self, origin.mob, &self.world[actor].estate) {
            return true;
        }
        if old.name != new.name {
            self.world.body_mut(actor).name = new.name.clone();
        }
        if old.race != new.race {
            self.world.body_mut(actor).race = new.race;
        }
        if old.alignment != new.alignment {
            self.world.body_mut(actor).alignment = new.alignment;
        }
        true
    }

    /// Takes back what deleted entries left on a floor, since no reset would.
    fn clear_unlisted_items(&mut self, room: &Room) {
        let is_listed = |lying: &Lying| {
            lying.entry.is_none_or(|entry| spawning::entries(room).any(|(key, _)| key == entry))
        };
        if !self.world.room(room.id).saved.floor.iter().all(is_listed) {
            self.world.room_mut(room.id).floor.retain(is_listed);
        }
    }

    /// Lets an entry that lost its mobs to a broken file fill again once the file is mended.
    fn forget_roll(&mut self, origin: Origin) {
        let is_its_own = |roll: &Roll| Some(roll.entry) == origin.entry;
        if self.world.room(origin.home).saved.rolls.iter().any(is_its_own) {
            self.world.room_mut(origin.home).rolls.retain(|roll| !is_its_own(roll));
        }
    }
}

/// Takes out a mob that a reload spared for the sake of its fight or its master, once that is over.
/// Says whether it did.
pub(crate) fn dismiss_if_outlived(game: &mut Game, actor: ActorId) -> bool {
    let is_due = game.world[actor].mob().is_some_and(|mob| mob.outlived)
        && !game.is_fighting(actor)
        && !game.is_charmed(actor);
    if is_due {
        spawning::withdraw(game, actor);
    }
    is_due
}
