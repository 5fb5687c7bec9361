//! Which clients an edit to the world may have left out of date.
//!
//! Their packages are worked out again, and as always only those that have changed are sent.

use std::collections::BTreeSet;

use chitter_content::{Content, Difference, MobId, RoomId, ZoneName};

use crate::{
    Game,
    state::{ActorId, Stale},
    systems::{achievements, navigation::KnownRooms},
};

impl Game {
    /// Marks the clients that an edit may have outdated, after the game has taken new definitions
    /// in place of `old`. `rooms` are the rooms that were fitted to the new definitions.
    pub(crate) fn refresh_clients(
        &mut self,
        old: &Content,
        difference: &Difference,
        rooms: &BTreeSet<RoomId>,
        has_new_rules: bool,
    ) {
        let zones = redrawn_zones(old, &self.content, difference);
        zones.iter().for_each(|zone| _ = self.caches.cells.remove(zone));
        if self.state.clients.by_user.is_empty() {
            return;
        }
        (self.state.clients.roster, self.state.clients.moment) = (None, None);
        rooms.iter().for_each(|&room| self.state.touch_room(room));

        let versions = |id| old.rooms.get(id).into_iter().chain(self.content.rooms.get(id));
        let spawned = difference.rooms.iter().flat_map(versions).flat_map(achievements::spawned_in);
        let mobs: BTreeSet<MobId> = spawned.chain(difference.mobs.iter().copied()).collect();
        // The exits into a zone come and go from players' maps as it opens and closes.
        let is_closed = |it: &Content, zone| it.zones.get(zone).is_some_and(|it| it.is_closed);
        let mut edited = difference.zones.iter();
        let has_toggled = edited.any(|it| is_closed(old, it) != is_closed(&self.content, it));
        let reaches_maps = has_new_rules || difference.others || has_toggled;
        let reaches_characters = reaches_maps || reaches_characters(difference);
        let has_killed = |game: &Self, it: ActorId| {
            game.state[it].durable.kills.keys().any(|it| mobs.contains(it))
        };

        for user in Vec::from_iter(self.state.clients.by_user.keys().copied()) {
            let Some(actor) = self.state.user(user) else { continue };
            let map =
                reaches_maps || !rooms.is_empty() && KnownRooms::of(self, actor).has_any(rooms);
            let character = reaches_characters || !mobs.is_empty() && has_killed(self, actor);
            if !(map || character || zones.contains(self.state[actor].zone())) {
                continue;
            }
            self.state.clients.mark(user, Stale::Everything);
            self.state.clients.by_user.entry(user).and_modify(|client| {
                if map {
                    client.recheck_map();
                }
                if character {
                    client.recheck_character();
                }
            });
        }
    }
}

/// Whether a definition has changed that any character may have, wherever they are.
fn reaches_characters(difference: &Difference) -> bool {
    let Difference { items, buffs, races, quests, mutators, spells, pets, .. } = difference;
    items.len()
        + buffs.len()
        + races.len()
        + quests.len()
        + mutators.len()
        + spells.len()
        + pets.len()
        > 0
}

/// The zones whose rooms may have other coordinates.
fn redrawn_zones(old: &Content, new: &Content, difference: &Difference) -> BTreeSet<ZoneName> {
    let rerouted = difference.rooms.iter().filter_map(|id| {
        let (old, new) = old.rooms.get(id).zip(new.rooms.get(id))?;
        (old.exits != new.exits).then_some(&new.zone)
    });
    rerouted.chain(&difference.zones).cloned().collect()
}
