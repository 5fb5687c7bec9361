//! Which slots an item can go in, and keeping it in one that fits when definitions change.

use chitter_content::{self as content, Size, Skill, Slot};
use chitter_text::text;

use crate::{
    Game,
    state::{ActorId, Item},
};

fn hands_needed(game: &Game, actor: ActorId, item: &content::Item) -> i32 {
    match game.race_of(actor).size {
        _ if !item.is_weapon() => 1,
        _ if item.subtype == "shooting" => item.hands,
        Size::Small => item.hands.saturating_add(1),
        Size::Medium => item.hands,
        Size::Large => 1,
    }
}

/// Where an item would go, and the slots whose gear must come off first.
pub(crate) struct Fitting {
    pub(crate) slot: Slot,
    pub(crate) in_the_way: Vec<Slot>,
}

/// Every way for the actor to put an item on, the likeliest first. A weapon goes in the off hand by
/// `dual-wield` only if that hand is free, or if `may_take_offhand`.
pub(crate) fn fittings(
    game: &Game,
    actor: ActorId,
    item: &content::Item,
    may_take_offhand: bool,
) -> Vec<Fitting> {
    let (worn, race) = (&game.state[actor].durable.worn, game.race_of(actor));
    let hands = hands_needed(game, actor, item);
    let hands_in_use = game.gear_in(actor, Slot::Weapon).map(|it| hands_needed(game, actor, &it));
    let is_second_weapon = item.is_weapon()
        && !race.lacks(Slot::Weapon)
        && hands_in_use == Some(1)
        && game.skill(actor, Skill::DualWield) > 0
        && (may_take_offhand || !worn.contains_key(&Slot::Offhand));
    let second_hand = game.content.slots.get(Slot::Offhand).filter(|_| is_second_weapon);
    let slots = game.content.slots.covered_by(&item.slots).chain(second_hand).map(|it| it.slot);
    let fitting = |slot: Slot| {
        let mut in_the_way = match (slot, hands) {
            (Slot::Weapon, 3..) | (Slot::Offhand, 2..) => return None,
            (Slot::Weapon, 2) => vec![Slot::Weapon, Slot::Offhand],
            (Slot::Offhand, _) if hands_in_use == Some(2) => vec![Slot::Weapon, Slot::Offhand],
            _ => vec![slot],
        };
        in_the_way.retain(|slot| worn.contains_key(slot));
        Some(Fitting { slot, in_the_way })
    };
    slots.filter(|&slot| !race.lacks(slot)).filter_map(fitting).collect()
}

/// Moves to the pack any worn item that no longer fits its slot. A mob's own gear stays where its
/// definition put it, for as long as the world has that slot.
pub(crate) fn refit(game: &mut Game, actor: ActorId) {
    let is_player = game.state[actor].player().is_some();
    // The weapon's slot comes first, so a weapon that goes frees the other hand.
    let mut slots = Vec::from_iter(game.state[actor].durable.worn.keys().copied());
    slots.sort_by_key(|&slot| slot != Slot::Weapon);
    for slot in slots {
        let item = &game.state[actor].durable.worn[&slot];
        let is_misfit = (is_player || item.is_from_player()) && !fits(game, actor, slot, item);
        if is_misfit || game.content.slots.get(slot).is_none() {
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
    let is_second_weapon = slot == Slot::Offhand && definition.is_weapon();
    if !definition.fits(slot) && !is_second_weapon {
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
        Slot::Weapon => 2,
        _ => i32::MAX,
    };
    !race.lacks(slot) && hands(definition) <= free_hands
}
