//! Wearing and wielding.

use chitter_content::{self as content, GearVerb, Skill, Slot};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, CarriedItems, Reader, form},
    because, refuse,
};
use crate::{
    Game,
    matching::{Named, Query},
    script::hooks,
    state::{ActorId, Item, ItemList},
    systems::{
        buffs,
        equipment::{Fitting, fittings},
    },
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "equip",
        &[
            form!("ITEM", equip).shown_as("ITEM\nall"),
            form!("ITEM on|in SLOT", equip_in),
            form!("random", equip_at_random).for_mobs(),
        ],
        "Wears or wields an item. What was in its place goes back in your pack; \"all\" fills only \
         the places that are empty. If it could go in several, it takes a free one unless you \
         name the slot. Those of a pair are numbered, as in ring1 and ring2.",
    )
    .aliases(&["wear", "wield", "hold"]),
    Command::new(
        "remove",
        &[form!("ITEM", remove).shown_as("ITEM\nall")],
        "Puts gear back in your pack. One of a pair can be named by its slot, as in ring2.",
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
    One(usize, Wish),
    /// The indexes of several items, each of which goes on only if its slot is empty.
    Several(Vec<usize>),
}

/// Which of an item's slots is wanted.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    Any,
    /// A slot with this verb, if the item fits one.
    Verb(GearVerb),
    /// This slot, or another of its kind.
    Kind(Slot),
    Exactly(Slot),
}

impl Arg for Wish {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (slots, typed) = (&reader.game.content.slots, reader.words());
        let labelled = slots.iter().find(|it| it.label.eq_ignore_ascii_case(typed));
        let first = numbered_slot(reader.game, typed).map(Self::Exactly);
        slots.named(typed).or(labelled.map(|it| it.slot)).map(Self::Kind).or(first).ok_or_else(
            || {
                let names = Vec::from_iter(slots.iter().map(|it| it.slot.name())).join(", ");
                because(text!["There is no slot \"", typed, "\". The slots are ", names, "."])
            },
        )
    }
}

/// The slot that is named with its number, as in `ring1` or `ring2`.
fn numbered_slot(game: &Game, typed: &str) -> Option<Slot> {
    let slots = &game.content.slots;
    let later = slots.named(typed).filter(|slot| slot.name() != slot.kind());
    later.or_else(|| slots.named(typed.strip_suffix('1')?))
}

pub(super) fn is_gear(game: &Game, item: &Item) -> bool {
    game.content.items.get(&item.id).is_some_and(|it| it.is_gear())
}

impl Arg for ToWear {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        if Query::new(typed).is_everything() {
            return Ok(Self::Several((0..game.state[reader.actor].durable.pack.len()).collect()));
        }
        let wish = match reader.word {
            "wield" => Wish::Verb(GearVerb::Wield),
            "hold" => Wish::Verb(GearVerb::Hold),
            _ => Wish::Any,
        };
        match reader.carried_items(typed, |item| is_gear(game, item))?[..] {
            [place] => Ok(Self::One(place, wish)),
            ref places => Ok(Self::Several(places.to_vec())),
        }
    }
}

pub(super) fn equip(game: &mut Game, actor: ActorId, items: ToWear) -> Outcome {
    let places = match items {
        ToWear::One(place, wish) => return put_on(game, actor, place, wish, true),
        ToWear::Several(places) => places,
    };
    let any = try_on(game, actor, places, |_, _| Some((Wish::Any, false)));
    if any { Ok(()) } else { refuse("You have nothing more to put on.") }
}

fn equip_in(game: &mut Game, actor: ActorId, items: ToWear, slot: Wish) -> Outcome {
    match items {
        ToWear::One(place, _) => put_on(game, actor, place, slot, true),
        ToWear::Several(_) => refuse("You can do that with only one at a time."),
    }
}

fn equip_at_random(game: &mut Game, actor: ActorId) -> Outcome {
    let pack = &game.state[actor].durable.pack;
    let places: Vec<_> = (0..pack.len()).filter(|&at| is_gear(game, &pack[at])).collect();
    let place = *game.state.chance.pick(&places).ok_or(Refusal::Usage)?;
    put_on(game, actor, place, Wish::Any, true)
}

/// Puts on the items at these indexes. For each, `plan` returns where it should go and whether it
/// may replace what is worn, or `None` to skip it. Returns whether any item went on.
fn try_on(
    game: &mut Game,
    actor: ActorId,
    places: Vec<usize>,
    plan: impl Fn(&Game, &Item) -> Option<(Wish, bool)>,
) -> bool {
    // A removed item goes to the end of the pack, so only an item that goes on shifts the other
    // indexes.
    let mut gone: Vec<usize> = Vec::new();
    for place in places {
        let now = place - gone.iter().filter(|&&it| it < place).count();
        let plan = game.state[actor].durable.pack.get(now).and_then(|item| plan(game, item));
        if plan.is_some_and(|(wish, may_swap)| put_on(game, actor, now, wish, may_swap).is_ok()) {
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
        let slots = game.content.slots.covered_by(&new.slots).map(|it| it.slot);
        let open = slots.filter(|&it| !game.race_of(actor).lacks(it));
        // A weapon may go in a free off hand, even if what is wielded will not come off.
        let open =
            open.filter(|&it| it == Slot::Weapon || check_not_cursed(game, actor, it).is_ok());
        let worth = |slot: &Slot| game.gear_in(actor, *slot).map(|old| old.value);
        let poorest = open.min_by_key(worth).filter(|slot| worth(slot) < Some(new.value))?;
        Some((if poorest == Slot::Weapon { Wish::Any } else { Wish::Exactly(poorest) }, true))
    };
    if try_on(game, actor, places, if_better) {
        Ok(())
    } else {
        refuse("You have nothing better to put on.")
    }
}

/// Where an item goes: a free slot, or else the first whose gear will come off.
fn choose(
    game: &Game,
    actor: ActorId,
    item: &content::Item,
    wish: Wish,
) -> Result<Fitting, Refusal> {
    let name = game.the_item(item.id);
    if !item.is_gear() {
        return refuse(text!["You can't wear or wield ", name, "."]);
    }
    let mut ways = fittings(game, actor, item, matches!(wish, Wish::Kind(Slot::Offhand)));
    if ways.is_empty() {
        return refuse(text![name, " was not made for a body like yours."]);
    }
    let has_verb = |way: &Fitting, wanted| verb_for(game, item, way.slot) == wanted;
    match wish {
        Wish::Verb(verb) if ways.iter().any(|it| has_verb(it, verb)) => {
            ways.retain(|it| has_verb(it, verb));
        }
        Wish::Any | Wish::Verb(_) => {}
        Wish::Kind(kind) => ways.retain(|it| it.slot.is_covered_by(&kind)),
        Wish::Exactly(slot) => ways.retain(|it| it.slot == slot),
    }
    let is_stuck = |way: &Fitting| {
        way.in_the_way.iter().any(|&slot| check_not_cursed(game, actor, slot).is_err())
    };
    let best = ways.into_iter().min_by_key(|way| (!way.in_the_way.is_empty(), is_stuck(way)));
    best.ok_or_else(|| because(text![name, " does not go there."]))
}

/// A second weapon is wielded as the first is.
fn verb_for(game: &Game, item: &content::Item, slot: Slot) -> GearVerb {
    let slot = if slot == Slot::Offhand && item.is_weapon() { Slot::Weapon } else { slot };
    game.content.slots.get(slot).map_or(GearVerb::Wield, |it| it.verb)
}

fn put_on(game: &mut Game, actor: ActorId, place: usize, wish: Wish, may_swap: bool) -> Outcome {
    let content = game.content.clone();
    let carried = &game.state[actor].durable.pack[place];
    let name = game.the_item(carried);
    let item = content
        .items
        .get(&carried.id)
        .ok_or_else(|| because("It has faded too far to be worn."))?;
    let Fitting { slot, in_the_way } = choose(game, actor, item, wish)?;
    if !may_swap && !in_the_way.is_empty() {
        return refuse("Something else is in its place.");
    }
    in_the_way.iter().try_for_each(|&slot| check_not_cursed(game, actor, slot))?;
    in_the_way.iter().try_for_each(|&slot| game.removal_allowed(actor, slot))?;
    // Those hooks may have changed the pack.
    if game.state[actor].durable.pack.get(place).is_none_or(|it| it.id != item.id) {
        return Err(Refusal::Vetoed);
    }
    let at = |at| ItemList::Pack(actor).at(at);
    let place = game.items_allowed(hooks::item::onTryWear, actor, vec![place], at)?[0];
    for slot in in_the_way {
        take_off(game, actor, slot);
    }
    let durable = game.state.durable_mut(actor);
    durable.worn.insert(slot, durable.pack.remove(place));
    game.narrate(actor, verb_for(game, item, slot).words(), text![" ", name, "."]);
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
        let worn = &game.state[reader.actor].durable.worn;
        let filled = numbered_slot(game, typed).filter(|slot| worn.contains_key(slot));
        let ranking = game.rank(typed, worn.iter().map(|(&slot, item)| (slot, Named::Item(item))));
        match reader.several(&ranking, |_| 0)? {
            slots if !slots.is_empty() => Ok(Self(slots)),
            _ if ranking.query.is_everything() => refuse("You have nothing on."),
            _ => filled
                .map(|slot| Self(vec![slot]))
                .ok_or_else(|| because(text!["You aren't wearing or wielding \"", typed, "\"."])),
        }
    }
}

pub(super) fn remove(game: &mut Game, actor: ActorId, Worn(slots): Worn) -> Outcome {
    for slot in slots {
        match check_not_cursed(game, actor, slot).and_then(|()| game.removal_allowed(actor, slot)) {
            Ok(()) => take_off(game, actor, slot),
            Err(refusal) => refusal.explain(game, actor, None),
        }
    }
    buffs::match_innate(game, actor);
    Ok(())
}
