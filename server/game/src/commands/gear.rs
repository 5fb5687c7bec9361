//! Wearing and wielding.

use chitter_content::{self as content, Skill, Slot};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, CarriedItems, Reader, form},
    because, refuse,
};
use crate::{
    Game,
    matching::{Named, Query},
    state::{ActorId, Item},
    systems::{buffs, equipment::hands_needed},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "equip",
        &[form!("ITEM", equip).shown_as("ITEM\nall"), form!("random", equip_at_random).for_mobs()],
        "Wears or wields an item. What was in its place goes back in your pack; \"all\" fills only \
         the places that are empty.",
    )
    .aliases(&["wear", "wield", "hold"]),
    Command::new(
        "remove",
        &[form!("ITEM", remove).shown_as("ITEM\nall")],
        "Puts gear back in your pack.",
    )
    .aliases(&["rem", "unequip", "unwear", "unwield"]),
    Command::new(
        "gearup",
        &[form!("[ITEM]", gear_up)],
        "Puts on whatever you carry that is worth more than what you have on.",
    ),
];

/// The items to put on.
pub(super) enum ToWear {
    /// The index of one item in the pack, which may replace what is worn.
    One(usize),
    /// The indexes of several items, each of which goes on only if its slot is empty.
    Several(Vec<usize>),
}

pub(super) fn is_gear(game: &Game, item: &Item) -> bool {
    game.content.items.get(&item.id).is_some_and(|it| it.slot.is_some())
}

impl Arg for ToWear {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        if Query::new(typed).is_everything() {
            return Ok(Self::Several((0..game.state[reader.actor].durable.pack.len()).collect()));
        }
        match reader.carried_items(typed, |item| is_gear(game, item))?[..] {
            [place] => Ok(Self::One(place)),
            ref places => Ok(Self::Several(places.to_vec())),
        }
    }
}

pub(super) fn equip(game: &mut Game, actor: ActorId, items: ToWear) -> Outcome {
    let places = match items {
        ToWear::One(place) => return put_on(game, actor, place, true),
        ToWear::Several(places) => places,
    };
    let any = try_on(game, actor, places, |_, _| Some(false));
    if any { Ok(()) } else { refuse("You have nothing more to put on.") }
}

fn equip_at_random(game: &mut Game, actor: ActorId) -> Outcome {
    let pack = &game.state[actor].durable.pack;
    let places: Vec<_> = (0..pack.len()).filter(|&at| is_gear(game, &pack[at])).collect();
    let place = *game.state.chance.pick(&places).ok_or(Refusal::Usage)?;
    put_on(game, actor, place, true)
}

/// Puts on the items at these indexes. For each, `may_swap` returns whether it may replace what is
/// worn, or `None` to skip it. Returns whether any item went on.
fn try_on(
    game: &mut Game,
    actor: ActorId,
    places: Vec<usize>,
    may_swap: impl Fn(&Game, &Item) -> Option<bool>,
) -> bool {
    // A removed item goes to the end of the pack, so only an item that goes on shifts the other
    // indexes.
    let mut gone: Vec<usize> = Vec::new();
    for place in places {
        let now = place - gone.iter().filter(|&&it| it < place).count();
        let may_swap = may_swap(game, &game.state[actor].durable.pack[now]);
        if may_swap.is_some_and(|may_swap| put_on(game, actor, now, may_swap).is_ok()) {
            gone.push(place);
        }
    }
    !gone.is_empty()
}

fn gear_up(game: &mut Game, actor: ActorId, items: Option<CarriedItems>) -> Outcome {
    let pack = &game.state[actor].durable.pack;
    let mut places = items.map_or_else(|| (0..pack.len()).collect(), |it| it.0);
    places.sort_by_cached_key(|&at| std::cmp::Reverse(game.spec(&pack[at]).map(|it| it.value)));
    let if_better = |game: &Game, item: &Item| {
        let new = game.spec(item)?;
        game.gear_in(actor, new.slot?).is_none_or(|old| old.value < new.value).then_some(true)
    };
    if try_on(game, actor, places, if_better) {
        Ok(())
    } else {
        refuse("You have nothing better to put on.")
    }
}

/// The slot that an item goes in, and the slots that it needs empty.
fn slots_for(
    game: &Game,
    actor: ActorId,
    item: &content::Item,
) -> Result<(Slot, Vec<Slot>), Refusal> {
    let name = game.the_item(item.id);
    let slot = item.slot.ok_or_else(|| because(text!["You can't wear or wield ", &name, "."]))?;
    let (hands, disabled) = (hands_needed(game, actor, item), &game.race_of(actor).disabled_slots);
    if disabled.contains(&slot) || hands > 2 {
        return refuse(text![name, " was not made for a body like yours."]);
    }
    let hands_in_use = game.gear_in(actor, Slot::Weapon).map(|it| hands_needed(game, actor, &it));
    let has_free_hand = !disabled.contains(&Slot::Offhand)
        && !game.state[actor].durable.worn.contains_key(&Slot::Offhand)
        && hands_in_use == Some(1);
    Ok(match slot {
        Slot::Weapon if hands == 2 => (slot, vec![Slot::Weapon, Slot::Offhand]),
        Slot::Weapon if has_free_hand && game.skill(actor, Skill::DualWield) > 0 => {
            (Slot::Offhand, vec![])
        }
        Slot::Offhand if hands_in_use == Some(2) => (slot, vec![Slot::Weapon, Slot::Offhand]),
        _ => (slot, vec![slot]),
    })
}

fn put_on(game: &mut Game, actor: ActorId, place: usize, may_swap: bool) -> Outcome {
    let content = game.content.clone();
    let carried = &game.state[actor].durable.pack[place];
    let name = game.the_item(carried);
    let item = content
        .items
        .get(&carried.id)
        .ok_or_else(|| because("It has faded too far to be worn."))?;
    let (slot, mut in_the_way) = slots_for(game, actor, item)?;
    in_the_way.retain(|slot| game.state[actor].durable.worn.contains_key(slot));
    if !may_swap && !in_the_way.is_empty() {
        return refuse("Something else is in its place.");
    }
    in_the_way.iter().try_for_each(|&slot| check_not_cursed(game, actor, slot))?;
    for slot in in_the_way {
        take_off(game, actor, slot);
    }
    let durable = game.state.durable_mut(actor);
    durable.worn.insert(slot, durable.pack.remove(place));
    let verb = match slot {
        _ if item.slot == Some(Slot::Weapon) => ("wield", "wields"),
        Slot::Offhand => ("hold", "holds"),
        _ => ("wear", "wears"),
    };
    game.narrate(actor, verb, text![" ", name, "."]);
    buffs::match_innate(game, actor);
    Ok(())
}

fn check_not_cursed(game: &Game, actor: ActorId, slot: Slot) -> Outcome {
    let can_lift = game.skill(actor, Skill::Enchant) >= Skill::MAX_LEVEL;
    match game.state[actor].durable.worn.get(&slot) {
        Some(item) if item.is_bound => refuse(text![game.the_item(item), " will not come off."]),
        Some(item) if game.is_cursed(item) && !can_lift => {
            refuse(text![game.the_item(item), " is cursed, and will not come off."])
        }
        _ => Ok(()),
    }
}

fn take_off(game: &mut Game, actor: ActorId, slot: Slot) {
    let durable = game.state.durable_mut(actor);
    if let Some(item) = durable.worn.remove(&slot) {
        durable.pack.push(item.clone());
        game.narrate(actor, ("put", "puts"), text![" away ", game.the_item(&item), "."]);
    }
}

/// The slots of one or more items that are worn or wielded.
pub(super) struct Worn(Vec<Slot>);

impl Arg for Worn {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        let worn = game.state[reader.actor].durable.worn.iter();
        let ranking = game.rank(typed, worn.map(|(&slot, item)| (slot, Named::Item(item))));
        match reader.several(&ranking, |_| 0)? {
            slots if !slots.is_empty() => Ok(Self(slots)),
            _ if ranking.query.is_everything() => refuse("You have nothing on."),
            _ => refuse(text!["You aren't wearing or wielding \"", typed, "\"."]),
        }
    }
}

pub(super) fn remove(game: &mut Game, actor: ActorId, Worn(slots): Worn) -> Outcome {
    for slot in slots {
        match check_not_cursed(game, actor, slot) {
            Ok(()) => take_off(game, actor, slot),
            Err(refusal) => refusal.explain(game, actor, None),
        }
    }
    buffs::match_innate(game, actor);
    Ok(())
}
