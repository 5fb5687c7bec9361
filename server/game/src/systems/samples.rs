//! What builders spawn in open zones: samples, which they can try out but cannot profit by.
//!
//! Nothing could follow all that a script may give, so a sample is inert: it runs no script, scripts
//! do not find it, and no rule takes it in exchange for something real.

use std::mem;

use chitter_content::{self as content, ScriptOwner, ZoneName};
use chitter_text::{Text, text};

use super::buffs;
use crate::{
    Game, Role,
    state::{ActorId, FollowUp, Item, Mob},
};

impl Game {
    /// The mob that an actor is, unless it is a player or a sample.
    pub(crate) fn real_mob(&self, actor: ActorId) -> Option<&Mob> {
        let actor = &self.state[actor];
        actor.mob().filter(|_| !actor.durable.is_sample)
    }
}

/// Whether what this staff member spawns here is a sample. A closed zone keeps in all that is made
/// there, so it needs none.
pub(crate) fn are_spawned_by(game: &Game, actor: ActorId) -> bool {
    game.role_of(actor) < Role::Admin && !game.is_room_closed(game.state[actor].room())
}

/// Makes samples of an item and all that is in it.
pub(crate) fn mark_item(item: &mut Item, zone: &ZoneName) {
    item.changes_mut().sample_in = Some(zone.to_string());
    item.contents.iter_mut().for_each(|inner| mark_item(inner, zone));
}

/// Makes samples of a new mob and its belongings, and takes its gold.
pub(crate) fn mark_mob(game: &mut Game, mob: ActorId) {
    let zone = game.state[mob].zone().clone();
    let durable = game.state.durable_mut(mob);
    (durable.is_sample, durable.gold) = (true, 0);
    durable.pack.iter_mut().chain(durable.worn.values_mut()).for_each(|it| mark_item(it, &zone));
    durable.mark_belongings_as_own();
}

/// Why an item cannot be put to use, if it is a sample.
pub(crate) fn why_inert(game: &Game, item: &Item) -> Option<Text> {
    let why = " is a builder's sample, and does nothing. Spawn one in a closed zone to try it.";
    (!item.is_real()).then(|| text![game.the_item(item), why])
}

/// Takes from a sample's definition whatever would outlast the sample.
pub(crate) fn disarm(game: &Game, spec: &mut content::Item) {
    spec.key_to = None;
    spec.buffs.clear();
    spec.worn_buffs.retain(|&buff| !game.content.scripts.contains_key(&ScriptOwner::Buff(buff)));
    spec.damage.iter_mut().for_each(|damage| damage.crit_buffs.clear());
}

/// Why an item may not be auctioned, if it is a sample or holds one. Merchants refuse any changed
/// item of their own accord.
pub(crate) fn why_not_for_sale(item: &Item) -> Option<Text> {
    let holds_sample = item.with_contents().any(|it| it.sample_in().is_some());
    holds_sample.then(|| text!["A builder's sample is not for sale."])
}

/// Whether an item is or holds a sample that this actor may not have here.
pub(crate) fn is_forbidden(game: &Game, actor: ActorId, item: &Item) -> bool {
    is_itself_forbidden(game, actor, item)
        || item.contents.iter().any(|inner| is_forbidden(game, actor, inner))
}

fn is_itself_forbidden(game: &Game, actor: ActorId, item: &Item) -> bool {
    let holder = &game.state[actor];
    item.sample_in().is_some_and(|zone| {
        zone != &**holder.zone() || holder.player().is_some_and(|it| it.role == Role::Player)
    })
}

/// What is left of some items without the samples that this actor may not have here. The real
/// contents of a sample bag take its place.
pub(crate) fn sift(game: &mut Game, actor: ActorId, items: Vec<Item>) -> Vec<Item> {
    let mut left = Vec::new();
    for mut item in items {
        let contents = sift(game, actor, mem::take(&mut item.contents));
        if is_itself_forbidden(game, actor, &item) {
            let news = text![game.the_item(&item), " is a builder's sample, and fades away."];
            // The news comes after that of the command which moved the item.
            game.state.agenda.follow_up(FollowUp::Tell(actor, news));
            left.extend(contents);
        } else {
            left.push(Item { contents, ..item });
        }
    }
    left
}

/// Takes from an actor the samples that it may no longer have, after a change of zone or role.
pub(crate) fn confiscate(game: &mut Game, actor: ActorId) {
    let mut durable = {
        let own = &game.state[actor].durable;
        let mut held = own.items().chain(own.pet.iter().flat_map(|pet| &pet.items));
        if !held.any(|item| is_forbidden(game, actor, item)) {
            return;
        }
        own.clone()
    };
    let taken_off = durable.worn.extract_if(.., |_, item| is_forbidden(game, actor, item));
    durable.pack.extend(taken_off.map(|(_, item)| item));
    durable.pack = sift(game, actor, durable.pack);
    if let Some(pet) = &mut durable.pet {
        pet.items = sift(game, actor, mem::take(&mut pet.items));
    }
    *game.state.durable_mut(actor) = durable;
    buffs::match_innate(game, actor);
}
