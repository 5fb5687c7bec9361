//! Fits live state to the definitions, at a start and after a reload.

use std::collections::BTreeSet;

use chitter_content::{Room, ZoneName};
use chitter_text::Tone;

use super::scope::Scope;
use crate::{
    Game, MobInstance, SavedMob, SavedWorld, minigames,
    state::{ActorId, FloorItem, Kind, Mob, Origin, Roll},
    systems::{
        access::closed,
        bags, buffs, charm, clock_repair, containers, copies, doors, equipment, gifts,
        lights::{self, Burner},
        mail, mutators, reset, rooms, servants, spawning, travel, zone_closing,
    },
};

impl Game {
    pub(crate) fn restore(&mut self, mut saved: SavedWorld) {
        self.caches.closed = closed::closed_zones(&self.content, &self.rules);
        self.state.restore(&mut saved);
        self.state.copies.stored.clone().into_iter().for_each(|ended| copies::forget(self, ended));
        self.count_at_start(&mut saved);
        saved.mobs.into_iter().for_each(|(instance, mob)| self.restore_mob(instance, mob));
        let scope = Scope::everything(self, &self.content);
        let rescued = self.relocate(&scope);
        self.reconcile(&scope, rescued);
        clock_repair::world(self);
        reset::schedule_at_start(self);
        servants::await_masters(self);
        self.settle();
        mail::schedule_auction_end(self);
    }

    /// Brings back a stored mob, if it serves a player or the world still has a place for it.
    fn restore_mob(&mut self, instance: MobInstance, SavedMob { origin, actor }: SavedMob) {
        self.state.clock.mobs_spawned = self.state.clock.mobs_spawned.max(instance.0);
        if zone_closing::is_stranded(self, instance, &actor) {
            return self.state.discard(instance);
        }
        let template = spawning::template(self, origin).or_else(|| {
            actor.durable.charm.as_ref().map(|_| servants::template(self, origin.mob, &actor))
        });
        let Some(template) = template else {
            gifts::leave_stored_gains(self, actor.durable, actor.room);
            self.state.discard(instance);
            return self.forget_roll(origin);
        };
        let is_redefined = !servants::is_hired_alt(self, origin.mob, &actor.durable)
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

    /// Gives mobs their definitions, and every actor a room that exists. No script may run until
    /// that is done. Returns the actors whose room was gone.
    pub(super) fn relocate(&mut self, scope: &Scope) -> Vec<ActorId> {
        scope.groups.iter().for_each(|&group| copies::redefine(self, group));
        scope.rooms.iter().for_each(|&room| rooms::refresh(self, room));
        let mut rescued = Vec::new();
        for &actor in &scope.actors {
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
        rescued
    }

    /// Fits everything else to the definitions. Each part is a step of its own, so a bug in one
    /// spoils no other.
    pub(super) fn reconcile(&mut self, scope: &Scope, rescued: Vec<ActorId>) {
        let content = self.content.clone();
        let zones = || scope.zones.iter().filter_map(|name| content.zones.get(name));
        self.step(|game| {
            zones().for_each(|zone| mutators::reconcile_zone(game, zone));
            scope.rooms.iter().for_each(|&room| mutators::reconcile_room(game, room));
        });
        for &actor in &scope.actors {
            if self.state.is_present(actor) {
                self.step(|game| {
                    equipment::refit(game, actor);
                    buffs::match_innate(game, actor);
                });
            }
        }
        let opened = self.fit_to_closures(scope);
        rescued.into_iter().for_each(|actor| self.explain_rescue(actor));
        for &id in &scope.rooms {
            match self.try_room(id).cloned() {
                Some(room) => self.step(|game| {
                    game.clear_unlisted_items(&room);
                    containers::spill_lost(game, id);
                    doors::reconcile(game, id);
                    spawning::reconcile(game, id);
                    lights::note(game, Burner::Room(id));
                }),
                // A vanished copy's state must be dropped, or it would be stored and inherited by
                // the next copy with its id.
                None if scope.copies.contains(&id) => self.step(|game| copies::forget(game, id)),
                None => {}
            }
        }
        zones().for_each(|zone| _ = self.attempt(|game| reset::reconcile(game, zone)));
        opened.iter().for_each(|zone| self.step(|game| reset::run(game, zone)));
    }

    /// Fits rooms and players to the zones that have closed or opened. Returns those that opened.
    fn fit_to_closures(&mut self, scope: &Scope) -> BTreeSet<ZoneName> {
        let rooms = || scope.rooms.iter().copied();
        let opening = Vec::from_iter(rooms().filter(|&it| zone_closing::is_opening(self, it)));
        let shutting = Vec::from_iter(rooms().filter(|&it| zone_closing::is_closing(self, it)));
        opening.iter().for_each(|&room| self.step(|game| zone_closing::open_room(game, room)));
        for &actor in &scope.actors {
            if self.state.is_present(actor) && self.state[actor].player().is_some() {
                self.step(|game| zone_closing::fit_player(game, actor));
            }
        }
        shutting.iter().for_each(|&room| self.step(|game| zone_closing::sort_mobs(game, room)));
        shutting.iter().for_each(|&room| self.step(|game| zone_closing::close_room(game, room)));
        opening.into_iter().map(|room| self.room(room).zone.clone()).collect()
    }

    fn explain_rescue(&mut self, actor: ActorId) {
        if !self.state.is_present(actor) {
            return;
        }
        self.attempt(|game| {
            minigames::suspend(game, actor);
            if let Some(master) = game.master(actor) {
                charm::gather(game, master, &[actor]);
            }
            game.tell(actor, Tone::Alert.paint("The place where you stood is no more."));
        });
        self.step(|game| travel::show_arrival(game, actor));
    }

    /// Gives a mob its new definition, and returns whether the mob stays. A mob whose definition is
    /// gone is removed, unless it serves a player, or is fighting and both its room and its home
    /// still exist.
    fn refresh_mob(&mut self, actor: ActorId) -> bool {
        let origin = self.state[actor].mob().map(|mob| mob.origin);
        let is_servant = self.is_charmed(actor);
        if let Some(lost) = origin.filter(|&it| is_servant && !spawning::has_place(self, it)) {
            servants::give_up_home(self, actor);
            self.forget_roll(lost);
        }
        let Some(mob) = self.state[actor].mob() else { return true };
        let (origin, old) = (mob.origin, mob.template.clone());
        let template = spawning::template(self, origin);
        self.state.redefine_mob(actor, template.clone());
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
        if servants::is_hired_alt(self, origin.mob, &self.state[actor].durable) {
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

    /// Removes the items that deleted spawn entries left on a floor, since no reset would.
    fn clear_unlisted_items(&mut self, room: &Room) {
        let is_listed = |floor_item: &FloorItem| {
            floor_item
                .entry
                .is_none_or(|entry| spawning::entries(room).any(|(key, _)| key == entry))
        };
        if !self.state.room(room.id).saved.floor.iter().all(is_listed) {
            bags::spawned::remove(self, room.id, |floor_item| !is_listed(floor_item));
        }
    }

    /// Forgets a spawn entry's roll, so that an entry which lost its mobs to a broken file fills
    /// again once the file is mended.
    fn forget_roll(&mut self, origin: Origin) {
        let is_its_own = |roll: &Roll| Some(roll.entry) == origin.entry;
        if self.state.room(origin.home).saved.rolls.iter().any(is_its_own) {
            self.state.room_mut(origin.home).rolls.retain(|roll| !is_its_own(roll));
        }
    }
}
