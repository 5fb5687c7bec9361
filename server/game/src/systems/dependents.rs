//! What in play may depend on each definition, so that a reload can find it without a search.
//!
//! Nothing is ever taken out, so the answers may name too much but never too little. That keeps the
//! index free of undo, and cheap enough to keep up: it grows only with kinds of mobs and with places.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::MobId;

use crate::{
    DefinitionId, Game,
    state::{Actor, ActorId, Place},
};

#[derive(Clone, Default)]
pub(crate) struct Dependents {
    /// For each item, race, buff or pet, the kinds of mob that have had it.
    mobs: BTreeMap<DefinitionId, BTreeSet<MobId>>,
    /// For each mutator, the zones and rooms that have had it. Private copies are left out.
    places: BTreeMap<String, BTreeSet<Place>>,
}

impl Dependents {
    pub(crate) fn mobs_with(&self, definition: &DefinitionId) -> impl Iterator<Item = MobId> {
        self.mobs.get(definition).into_iter().flatten().copied()
    }

    pub(crate) fn places_with(&self, mutator: &str) -> impl Iterator<Item = &Place> {
        self.places.get(mutator).into_iter().flatten()
    }
}

/// The definitions that decide what an actor can wear, its permanent buffs and its maximum vitals.
pub(crate) fn definitions_of(actor: &Actor) -> impl Iterator<Item = DefinitionId> {
    let Actor { vitals, durable, .. } = actor;
    ([vitals.race].into_iter().chain(vitals.form).map(DefinitionId::Race))
        .chain(durable.worn.values().map(|item| DefinitionId::Item(item.id)))
        .chain(vitals.buffs.iter().map(|buff| DefinitionId::Buff(buff.id)))
        .chain(durable.pet.iter().map(|pet| DefinitionId::Pet(pet.kind.clone())))
}

/// Notes what a mob depends on. Call it after any addition to the mob's [`definitions_of`].
pub(crate) fn note_actor(game: &mut Game, actor: ActorId) {
    let Some(kind) = game.state[actor].mob().map(|mob| mob.origin.mob) else { return };
    let dependents = &mut game.caches.dependents;
    for definition in definitions_of(&game.state[actor]) {
        if !dependents.mobs.get(&definition).is_some_and(|kinds| kinds.contains(&kind)) {
            dependents.mobs.entry(definition).or_default().insert(kind);
        }
    }
}

pub(crate) fn note_mutator(game: &mut Game, place: &Place, mutator: &str) {
    let is_copy = matches!(place, Place::Room(room) if game.state.copies.rooms.contains_key(room));
    let dependents = &mut game.caches.dependents;
    if !is_copy && !dependents.places.get(mutator).is_some_and(|places| places.contains(place)) {
        let places = dependents.places.entry(mutator.to_owned()).or_default();
        places.insert(place.clone());
    }
}
