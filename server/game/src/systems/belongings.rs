//! Moves items and gold between packs and floors.

use std::{collections::BTreeSet, mem};

use chitter_content::RoomId;
use chitter_text::text;

use super::{
    copies,
    lights::{self, Burner},
    samples, spawned_gold, spawning,
};
use crate::{
    Game,
    state::{ActorId, FloorItem, FollowUp, GoldShares, Item},
};

/// Puts an item in a pack. A player also gets its quest token and its `onFound`.
pub(crate) fn gain(game: &mut Game, actor: ActorId, mut item: Item) {
    if samples::is_forbidden(game, actor, &item) {
        let left = samples::sift(game, actor, vec![item]);
        return left.into_iter().for_each(|item| gain(game, actor, item));
    }
    if game.state[actor].player().is_some() {
        item.set_last_owner(None);
        let definition = game.content.items.get(&item.id).filter(|_| item.is_real());
        if let Some(token) = definition.and_then(|it| it.quest_token.clone()) {
            game.state.agenda.follow_up(FollowUp::GiveQuest(actor, token));
        }
        if game.item_is_scripted(item.id) {
            game.state.agenda.follow_up(FollowUp::ItemFound(actor, item.clone()));
        }
    } else if item.with_contents().any(Item::is_from_player) {
        game.state.durable_mut(actor).is_entrusted = true;
    }
    game.state.durable_mut(actor).pack.push(item);
}

/// Takes the items at these indexes out of a pack, to go somewhere else.
#[must_use = "an item may be a bag, so only `destroy` may do away with one"]
pub(crate) fn lose(game: &mut Game, actor: ActorId, places: &[usize]) -> Vec<Item> {
    let (user, pack) = (game.state[actor].user(), &mut game.state.durable_mut(actor).pack);
    let mut items = extract(pack, places);
    if user.is_none() {
        // A mob that has two identical items parts with the one that came from a player.
        for item in items.iter_mut().filter(|it| !it.is_from_player() && it.data.serial().is_none())
        {
            if let Some(twin) = pack.iter_mut().find(|it| it.is_from_player() && **it == *item) {
                mem::swap(item, twin);
            }
        }
        return items;
    }
    for item in &mut items {
        item.set_last_owner(user);
        if game.item_is_scripted(item.id) {
            game.prepare_lost_hook(actor, item);
            game.state.agenda.follow_up(FollowUp::ItemLost(actor, item.clone()));
        }
    }
    items
}

/// Takes one item that equals `item` out of a pack.
pub(crate) fn lose_one(game: &mut Game, actor: ActorId, item: &Item) -> Option<Item> {
    let place = item.find_among(game.state[actor].durable.pack.iter().enumerate());
    lose(game, actor, place.as_slice()).pop()
}

/// Destroys the items at these indexes of a pack, and returns them to be named. What was inside
/// them goes to the end of the pack.
pub(crate) fn destroy(game: &mut Game, actor: ActorId, places: &[usize]) -> Vec<Item> {
    let mut items = lose(game, actor, places);
    items.iter_mut().for_each(|item| tip_out(game, actor, item));
    items
}

/// Empties an item that is about to be destroyed into an actor's pack.
pub(crate) fn tip_out(game: &mut Game, actor: ActorId, item: &mut Item) {
    let contents = item.take_contents();
    if !contents.is_empty() {
        let (bag, things) = (game.the_item(&*item), game.the_items(&contents));
        game.tell(actor, text!["You keep what was in ", bag, ": ", things, "."]);
        contents.into_iter().for_each(|item| gain(game, actor, item));
    }
}

/// Spends one use of the item at this index in a pack. The last use destroys the item.
pub(crate) fn use_up(game: &mut Game, actor: ActorId, place: usize) {
    match game.uses_left(&game.state[actor].durable.pack[place]) {
        uses @ 2.. => game.state.durable_mut(actor).pack[place].uses = Some(uses - 1),
        _ => drop(destroy(game, actor, &[place])),
    }
}

/// Lays items on a floor, where no reset touches them.
pub(crate) fn lay_down(game: &mut Game, room: RoomId, items: Vec<Item>) {
    let floor_item = items.into_iter().map(FloorItem::dropped);
    game.state.room_mut(room).floor.extend(floor_item);
    lights::note(game, Burner::Room(room));
}

/// Lays an item on a floor or in a container. In a private copy, it stays its last owner's.
pub(crate) fn lay(game: &mut Game, room: RoomId, inside: Option<String>, item: Item) {
    add_to_floor(game, room, FloorItem { inside, ..FloorItem::dropped(item) });
    lights::note(game, Burner::Room(room));
}

fn add_to_floor(game: &mut Game, room: RoomId, mut floor_item: FloorItem) {
    let is_copy = copies::returns_property(game, room);
    floor_item.owner = floor_item.item.last_owner.0.filter(|_| is_copy);
    floor_item.returns_contents = is_copy && !floor_item.item.contents.is_empty();
    game.state.room_mut(room).floor.push(floor_item);
}

/// The bag at this index of a floor, which is about to be given what may be a player's.
pub(crate) fn bag_on_floor(game: &mut Game, room: RoomId, at: usize) -> Option<&mut Item> {
    let is_copy = copies::returns_property(game, room);
    let floor_item = game.state.room_mut(room).floor.get_mut(at)?;
    floor_item.returns_contents = is_copy;
    Some(&mut floor_item.item)
}

/// Puts an actor's things on a room's floor, and notes which player each belongs to.
pub(crate) fn leave(
    game: &mut Game,
    actor: ActorId,
    room: RoomId,
    things: impl IntoIterator<Item = FloorItem>,
) {
    for mut floor_item in things {
        claim(game, actor, &mut floor_item.item);
        add_to_floor(game, room, floor_item);
    }
    lights::note(game, Burner::Room(room));
}

/// Notes that an item which an actor is leaving is theirs, or their master's.
pub(crate) fn claim(game: &Game, actor: ActorId, item: &mut Item) {
    if let Some(claimant) = game.state[actor].claimant() {
        item.set_last_owner(Some(claimant));
    }
}

/// Leaves gold that an actor had on the floor, or in a container.
pub(crate) fn leave_gold(game: &mut Game, actor: ActorId, container: Option<&str>, amount: u64) {
    if amount == 0 {
        return;
    }
    let room = game.state[actor].room();
    let gold_shares = match game.state[actor].claimant() {
        Some(claimant) => GoldShares::from([(claimant, amount)]),
        None => game.state.durable_mut(actor).account_for_gold(amount),
    };
    let (is_copy, saved) = (copies::returns_property(game, room), game.state.room_mut(room));
    *saved.gold_mut(container) = saved.gold_in(container).saturating_add(amount);
    for (owner, share) in gold_shares.into_iter().filter(|_| is_copy) {
        let purse = saved.gold_shares.entry(owner).or_default();
        *purse = purse.saturating_add(share);
    }
}

/// Takes the items at these indexes off a floor.
pub(crate) fn pick_up(game: &mut Game, room: RoomId, places: &[usize]) -> Vec<Item> {
    let taken = extract(&mut game.state.room_mut(room).floor, places);
    for entry in taken.iter().filter_map(|floor_item| floor_item.entry) {
        spawning::start_respawn(game, room, entry);
    }
    taken.into_iter().map(|floor_item| floor_item.item).collect()
}

pub(crate) fn add_gold(game: &mut Game, actor: ActorId, amount: u64) {
    let durable = game.state.durable_mut(actor);
    durable.gold = durable.gold.saturating_add(amount);
}

/// Takes up to `amount` of an actor's gold, and returns how much was taken.
pub(crate) fn take_gold(game: &mut Game, actor: ActorId, amount: u64) -> u64 {
    let durable = game.state.durable_mut(actor);
    let taken = amount.min(durable.gold);
    durable.gold -= taken;
    taken
}

pub(crate) fn lay_down_gold(game: &mut Game, room: RoomId, amount: u64) {
    let room = game.state.room_mut(room);
    room.gold = room.gold.saturating_add(amount);
}

/// Takes up to `amount` of gold off a floor or out of a container, and returns how much was taken.
pub(crate) fn pick_up_gold(
    game: &mut Game,
    room: RoomId,
    container: Option<&str>,
    amount: u64,
) -> u64 {
    let taken = amount.min(game.state.room(room).saved.gold_in(container));
    spawned_gold::take(game, room, container, taken);
    taken
}

pub(crate) fn extract<T>(list: &mut Vec<T>, places: &[usize]) -> Vec<T> {
    let (places, mut positions) = (BTreeSet::from_iter(places), 0..);
    list.extract_if(.., |_| positions.next().is_some_and(|at| places.contains(&at))).collect()
}
