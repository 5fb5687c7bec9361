//! Keeps worn items in slots that fit them, when the definitions of items or races change.

use chitter_content::{self as content, Size, Slot};
use chitter_text::text;

use crate::{
    Game,
    state::{ActorId, Item},
};

pub(crate) fn hands_needed(game: &Game, actor: ActorId, item: &content::Item) -> i32 {
    match game.race_of(actor).size {
        _ if item.slot != Some(Slot::Weapon) => 1,
        _ if item.subtype == "shooting" => item.hands,
        Size::Small => item.hands.saturating_add(1),
        Size::Medium => item.hands,
        Size::Large => 1,
    }
}

/// Moves to the pack any worn item that no longer fits its slot. A mob's own gear stays where its
/// definition put it.
pub(crate) fn refit(game: &mut Game, actor: ActorId) {
    let is_player = game.state[actor].player().is_some();
    // The weapon's slot comes first, so a weapon that goes frees the other hand.
    let mut slots = Vec::from_iter(game.state[actor].durable.worn.keys().copied());
    slots.sort_by_key(|&slot| slot != Slot::Weapon);
    for slot in slots {
        let item = &game.state[actor].durable.worn[&slot];
        if (is_player || item.is_from_player()) && !fits(game, actor, slot, item) {
            let name = game.the_item(item);
            let durable = game.state.durable_mut(actor);
            durable.pack.extend(durable.worn.remove(&slot));
            game.tell(actor, text![name, " no longer fits where it was, and goes into your pack."]);
        }
    }
}

/// Whether the item may stay in this slot. If its definition is missing it may, because the
/// definition could be back in a moment.
fn fits(game: &Game, actor: ActorId, slot: Slot, item: &Item) -> bool {
    let Some(definition) = game.content.items.get(&item.id) else { return true };
    let is_second_weapon = slot == Slot::Offhand && definition.slot == Some(Slot::Weapon);
    if definition.slot != Some(slot) && !is_second_weapon {
        return false;
    }
    let vitals = &game.state[actor].vitals;
    // A borrowed form is short-lived, and taking it has already moved what the form cannot wear.
    let race =
        game.content.races.get(&vitals.race).filter(|_| vitals.form.is_none() && !item.is_bound);
    let Some(race) = race else { return true };
    let hands = |item: &content::Item| hands_needed(game, actor, item);
    let free_hands = match slot {
        Slot::Offhand => 2 - game.gear_in(actor, Slot::Weapon).map_or(1, |weapon| hands(&weapon)),
        _ => 2,
    };
    !race.disabled_slots.contains(&slot) && hands(definition) <= free_hands
}
