//! Works out which rooms, zones and actors an edit touches.

use std::collections::BTreeSet;

use chitter_content::{Content, Difference, RoomId, ZoneName};

use crate::{
    DefinitionId, Game,
    state::{ActorId, Group, Place},
    systems::{dependents::definitions_of, mutators, rooms},
};

/// The things that must be fitted to the definitions. They are fitted in the order listed here, so
/// that the dice fall alike however much else is in the scope.
pub(super) struct Scope {
    /// The rooms to fit, including rooms that are gone and those in `copies`.
    pub(super) rooms: BTreeSet<RoomId>,
    pub(super) zones: BTreeSet<ZoneName>,
    /// The indexes of the groups of private copies to rebuild.
    pub(super) groups: Vec<usize>,
    /// The rooms that those groups had.
    pub(super) copies: BTreeSet<RoomId>,
    /// The actors to fit: mobs in order of instance, and then players in order of user.
    pub(super) actors: Vec<ActorId>,
}

impl Scope {
    /// The scope of a start or of new rules, on which anything may depend. `content` is about to be
    /// played.
    pub(super) fn everything(game: &Game, content: &Content) -> Self {
        let rooms = content.rooms.keys().chain(game.state.copies.rooms.keys());
        Self {
            rooms: rooms.chain(game.caches.amended.keys()).copied().collect(),
            zones: content.zones.keys().cloned().collect(),
            groups: (0..game.state.copies.groups.len()).collect(),
            copies: game.state.copies.rooms.keys().copied().collect(),
            actors: game.state.mobs().chain(game.state.players()).collect(),
        }
    }

    /// The scope of an edit, for a game that is about to play `edited` in place of its own
    /// definitions, with these zones `closed`.
    pub(super) fn of(
        game: &Game,
        edited: &Content,
        difference: &Difference,
        closed: &BTreeSet<ZoneName>,
    ) -> Self {
        let mut scope = Self {
            rooms: difference.rooms.clone(),
            zones: difference.zones.clone(),
            groups: Vec::new(),
            copies: BTreeSet::new(),
            actors: Vec::new(),
        };
        let toggled = closed.symmetric_difference(&game.caches.closed);
        scope.rooms.extend(toggled.filter_map(|it| edited.zones.get(it)).flat_map(|it| &it.rooms));
        scope.add_copies(game, difference);
        scope.rooms.extend(rooms::with_temporary_exits_to(game, &scope.rooms));
        scope.add_mutated_places(game, edited, &difference.mutators);
        scope.add_actors(game, difference);
        scope
    }

    fn add_copies(&mut self, game: &Game, difference: &Difference) {
        let has_new_mutators = !difference.mutators.is_empty();
        if self.rooms.is_empty() && !has_new_mutators {
            return;
        }
        // Blank rooms are in the start room's zone, and mutators are not indexed by private copy.
        let is_touched = |group: &Group| {
            has_new_mutators
                || group.rooms.keys().any(|source| self.rooms.contains(source))
                || !group.blanks.is_empty() && self.rooms.contains(&game.rules.start_room)
        };
        let groups = &game.state.copies.groups;
        self.groups = (0..groups.len()).filter(|&at| is_touched(&groups[at])).collect();
        self.copies = self.groups.iter().flat_map(|&at| groups[at].ids()).collect();
        self.rooms.extend(&self.copies);
    }

    fn add_mutated_places(&mut self, game: &Game, edited: &Content, ids: &BTreeSet<String>) {
        let (old, new) = (&game.content.mutators, &edited.mutators);
        for id in ids {
            let lends = old.get(id).into_iter().chain(new.get(id)).any(mutators::lends);
            for place in game.caches.dependents.places_with(id) {
                match place {
                    Place::Room(room) => _ = self.rooms.insert(*room),
                    Place::Zone(zone) => {
                        self.zones.insert(zone.clone());
                        if lends {
                            self.rooms.extend(mutators::rooms_of(game, zone));
                        }
                    }
                }
            }
        }
    }

    fn add_actors(&mut self, game: &Game, difference: &Difference) {
        let state = &game.state;
        let mut actors = Vec::from_iter(state.unsettled_mobs());
        for room in self.rooms.iter().map(|&id| state.room(id)) {
            actors.extend(room.actors().iter().chain(room.natives()));
        }
        actors.extend(difference.mobs.iter().flat_map(|&kind| state.mobs_of_kind(kind)));

        let changed = changed_definitions(difference);
        if !changed.is_empty() {
            let kinds = changed.iter().flat_map(|it| game.caches.dependents.mobs_with(it));
            let mobs = BTreeSet::from_iter(kinds).into_iter().flat_map(|it| state.mobs_of_kind(it));
            let depends =
                |&id: &ActorId| definitions_of(&state[id]).any(|it| changed.contains(&it));
            actors.extend(mobs.chain(state.players()).filter(depends));
        }
        actors.sort_by_key(|&id| (state[id].user(), state[id].mob().map(|mob| mob.instance)));
        actors.dedup();
        self.actors = actors;
    }
}

/// The edited definitions of the kinds that [`definitions_of`] gives.
fn changed_definitions(difference: &Difference) -> BTreeSet<DefinitionId> {
    (difference.items.iter().copied().map(DefinitionId::Item))
        .chain(difference.races.iter().copied().map(DefinitionId::Race))
        .chain(difference.buffs.iter().copied().map(DefinitionId::Buff))
        .chain(difference.pets.iter().cloned().map(DefinitionId::Pet))
        .collect()
}
