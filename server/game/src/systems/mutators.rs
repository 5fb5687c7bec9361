//! Mutators coming and going in rooms and zones, and what they do while they last.

use std::collections::BTreeSet;

use chitter_content::{Mutator, Rewording, Room, RoomId, When, Zone, ZoneName};
use chitter_text::{Stride, Text, text};

use super::{dependents, rooms};
use crate::{
    Game,
    state::{ActorId, FollowUp, Mutation, Place, Timer},
};

/// The mutators that act on a room now: the room's own first, and then its zone's.
pub(crate) fn active<'a>(
    game: &'a Game,
    room: &Room,
) -> impl Iterator<Item = &'a Mutator> + use<'a> {
    let lists = (!game.content.mutators.is_empty()).then(|| {
        [&game.state.room(room.id).saved.mutations, &game.state.zone(&room.zone).mutations]
    });
    let mutations = lists.into_iter().flatten().flatten();
    mutations.filter_map(|it| game.content.mutators.get(it.form.as_ref()?))
}

/// Whether a mutator adds exits or tags to a room's definition.
pub(crate) fn lends(mutator: &Mutator) -> bool {
    !mutator.exits.is_empty() || !mutator.tags.is_empty()
}

/// The room's title and description, as its mutators change them.
pub(crate) fn describe(game: &Game, room: &Room) -> (Text, Text) {
    let reword = |text: Text, change: &Option<Rewording>, gap: &str| match change {
        None => text,
        Some(Rewording::Prepend(more)) => text![more, gap, text],
        Some(Rewording::Append(more)) => text![text, gap, more],
        Some(Rewording::Replace(other)) => other.clone(),
        Some(Rewording::Recolor(colors)) => text.patterned(colors, Stride::Letter),
    };
    let (mut title, mut description) = (room.title.clone(), room.description.clone());
    for mutator in active(game, room) {
        title = reword(title, &mutator.title, " ");
        description = reword(description, &mutator.description, "\n");
    }

    (title, description)
}

/// The occupied rooms in which a mutator gives buffs.
pub(crate) fn rooms_with_auras(game: &Game, occupied: &BTreeSet<RoomId>) -> Vec<RoomId> {
    let auras = &game.state.auras;
    let has_aura = |&&room: &&RoomId| {
        auras.rooms.contains(&room)
            || !auras.zones.is_empty() && auras.zones.contains(&game.room(room).zone)
    };
    occupied.iter().filter(has_aura).copied().collect()
}

/// Gives everyone in a room any buffs of the room's mutators that they lack.
pub(crate) fn give_buffs(game: &mut Game, room: RoomId) {
    let mut gifts = Vec::new();
    for mutator in active(game, game.room(room)) {
        for &actor in game.state.room(room).actors() {
            let lists = match game.state[actor].mob() {
                None => [&mutator.player_buffs[..], &[]],
                Some(mob) if mob.origin.home == room => {
                    [&mutator.mob_buffs[..], &mutator.native_buffs]
                }
                Some(_) => [&mutator.mob_buffs[..], &[]],
            };
            let lacks = |actor: ActorId, id| game.buffs_of(actor).all(|buff| buff.id != id);
            gifts.extend(
                lists.concat().into_iter().filter(|&id| lacks(actor, id)).map(|id| (actor, id)),
            );
        }
    }
    gifts
        .into_iter()
        .for_each(|(actor, id)| game.state.agenda.follow_up(FollowUp::GiveBuff(actor, id)));
}

/// Starts a mutator in a room now, whatever its times of day.
pub(crate) fn add(game: &mut Game, room: RoomId, id: &str) {
    change(game, &Place::Room(room), |game, mutations| {
        let is_added = mutations.iter().find(|it| it.id == id).is_none_or(|it| it.is_added);
        mutations.retain(|it| it.id != id);
        let mut mutation = Mutation { id: id.to_owned(), form: None, until: None, is_added };
        become_(game, &mut mutation, Some(id.to_owned()));
        mutations.push(mutation);
    });
}

/// Ends a mutator in a room, and in its zone.
pub(crate) fn remove(game: &mut Game, room: RoomId, id: &str) {
    for place in [Place::Room(room), Place::Zone(game.room(room).zone.clone())] {
        change(game, &place, |game, mutations| {
            let ended = mutations.iter_mut().filter(|it| it.form.as_deref() == Some(id));
            ended.for_each(|mutation| become_(game, mutation, None));
        });
    }
}

/// Advances the mutators of a room or zone that are due to decay or to return.
pub(crate) fn step(game: &mut Game, place: &Place) {
    change(game, place, |game, mutations| {
        for mutation in mutations
            .iter_mut()
            .filter(|it| it.until.is_some_and(|at| at <= game.state.clock.round))
        {
            let next = match &mutation.form {
                Some(form) => game.content.mutators.get(form).and_then(|it| it.decays_into.clone()),
                None => Some(mutation.id.clone()),
            };
            become_(game, mutation, next);
        }
    });
}

/// Fits every place's mutators to the time of day.
pub(crate) fn reconcile_all(game: &mut Game) {
    let content = game.content.clone();
    if content.mutators.is_empty() {
        return;
    }
    content.zones.values().for_each(|zone| reconcile_zone(game, zone));
    let copies: Vec<_> = game.state.copies.rooms.keys().copied().collect();
    content.rooms.keys().chain(&copies).for_each(|&room| reconcile_room(game, room));
}

/// Fits a zone's mutators to its definition and to the time of day.
pub(crate) fn reconcile_zone(game: &mut Game, zone: &Zone) {
    if !(zone.mutators.is_empty() && game.state.zone(&zone.name).mutations.is_empty()) {
        settle(game, &Place::Zone(zone.name.clone()), &zone.mutators);
    }
}

/// Fits a room's mutators, if it exists, to its definition and to the time of day.
pub(crate) fn reconcile_room(game: &mut Game, id: RoomId) {
    let has_some = !game.state.room(id).saved.mutations.is_empty();
    if let Some(room) = game.try_room(id).filter(|it| has_some || !it.mutators.is_empty()).cloned()
    {
        settle(game, &Place::Room(id), &room.mutators);
    }
}

fn settle(game: &mut Game, place: &Place, listed: &[String]) {
    listed.iter().for_each(|id| dependents::note_mutator(game, place, id));
    change(game, place, |game, mutations| {
        mutations.retain(|it| it.is_added || listed.contains(&it.id));
        for id in listed {
            let Some(mutator) = game.content.mutators.get(id) else { continue };
            let is_hour = |when| matches!(when, Some(When::At(_)));
            // A running mutator that starts at a time of day and lasts for a duration is left to
            // finish.
            let is_on = mutations.iter().any(|it| it.id == *id && it.form.is_some());
            let has_hours = is_hour(mutator.respawn) && (is_hour(mutator.decay) || !is_on);
            if has_hours || mutations.iter().all(|it| it.id != *id) {
                mutations.retain(|it| it.id != *id);
                let mut mutation =
                    Mutation { id: id.clone(), form: None, until: None, is_added: false };
                become_(game, &mut mutation, is_in_hours(game, mutator).then(|| id.clone()));
                mutations.push(mutation);
            }
        }
        // A builder may have added a `decayrate` or a `respawnrate` to a mutator that had none.
        for mutation in mutations.iter_mut().filter(|it| it.until.is_none()) {
            let form = mutation.form.clone();
            become_(game, mutation, form);
        }
    });
}

/// Whether a mutator's times of day say that it should be active now.
fn is_in_hours(game: &Game, mutator: &Mutator) -> bool {
    match (mutator.respawn, mutator.decay) {
        (Some(starts @ When::At(_)), Some(ends @ When::At(_))) => {
            game.round_of(ends) < game.round_of(starts)
        }
        (respawn, _) => !matches!(respawn, Some(When::At(_))),
    }
}

/// Makes `form` the acting mutator. With `None`, nothing acts until the mutator respawns.
fn become_(game: &Game, mutation: &mut Mutation, form: Option<String>) {
    let definition = game.content.mutators.get(form.as_ref().unwrap_or(&mutation.id));
    let ends = definition.and_then(|it| if form.is_some() { it.decay } else { it.respawn });
    (mutation.form, mutation.until) = (form, ends.map(|when| game.round_of(when)));
}

fn change(game: &mut Game, place: &Place, edit: impl FnOnce(&Game, &mut Vec<Mutation>)) {
    let before = match place {
        Place::Room(room) => game.state.room(*room).saved.mutations.clone(),
        Place::Zone(zone) => game.state.zone(zone).mutations.clone(),
    };
    let mut after = before.clone();
    edit(game, &mut after);
    after.retain(|it| !it.is_added || it.form.is_some() || it.until.is_some());
    if let Some(round) = after.iter().filter_map(|it| it.until).min() {
        game.state.agenda.schedule_round(round, Timer::Mutators(place.clone()));
    }
    note_aura(game, place, &after);
    for id in after.iter().flat_map(|it| it.form.iter().chain([&it.id])) {
        dependents::note_mutator(game, place, id);
    }
    if after == before {
        return;
    }
    let forms =
        before.iter().chain(&after).filter_map(|it| game.content.mutators.get(it.form.as_ref()?));
    let is_lending = forms.into_iter().any(lends);
    let rooms = match place {
        Place::Room(room) => {
            game.state.room_mut(*room).mutations = after;
            vec![*room]
        }
        Place::Zone(name) => {
            game.state.zone_mut(name).mutations = after;
            if is_lending { rooms_of(game, name) } else { Vec::new() }
        }
    };
    rooms.into_iter().for_each(|room| rooms::refresh(game, room));
}

fn note_aura(game: &mut Game, place: &Place, mutations: &[Mutation]) {
    let mut forms = mutations.iter().filter_map(|it| game.content.mutators.get(it.form.as_ref()?));
    let has_aura = forms.any(|it| {
        [&it.player_buffs, &it.mob_buffs, &it.native_buffs].iter().any(|it| !it.is_empty())
    });
    let auras = &mut game.state.auras;
    match (place, has_aura) {
        (Place::Room(room), true) => auras.rooms.insert(*room),
        (Place::Room(room), false) => auras.rooms.remove(room),
        (Place::Zone(zone), true) => auras.zones.insert(zone.clone()),
        (Place::Zone(zone), false) => auras.zones.remove(zone),
    };
}

/// The rooms of a zone, including private copies.
pub(crate) fn rooms_of(game: &Game, zone: &ZoneName) -> Vec<RoomId> {
    let own = game.content.zones.get(zone).into_iter().flat_map(|zone| &zone.rooms).copied();
    let copies = game.state.copies.rooms.values().filter(|copy| copy.room.zone == *zone);
    own.chain(copies.map(|copy| copy.room.id)).collect()
}
