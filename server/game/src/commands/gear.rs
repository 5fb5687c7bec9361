//! Wearing, wielding, eating and using.

use chitter_content::{self as content, Consumption, Skill, Slot};
use chitter_text::text;

use super::{Command, Outcome, Refusal, because, items::carried, refuse, required};
use crate::{
    Game,
    agenda::FollowUp,
    matching::Query,
    state::ActorId,
    systems::{belongings, buffs, containers, outfit::hands_needed},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "equip",
        equip,
        "equip ITEM\nequip all",
        "Wears or wields an item. What was in its place goes back in your pack; \"all\" fills only \
         the places that are empty.",
    )
    .aliases(&["wear", "wield", "hold"]),
    Command::new("remove", remove, "remove ITEM\nremove all", "Puts gear back in your pack.")
        .aliases(&["rem", "unequip", "unwear", "unwield"]),
    Command::new(
        "gearup",
        gear_up,
        "gearup\ngearup ITEM",
        "Puts on whatever you carry that is worth more than what you have on.",
    ),
    Command::new("eat", eat, "eat ITEM", "Eats food, even in a fight."),
    Command::new("drink", drink, "drink ITEM", "Drinks a potion or a drink, even in a fight.")
        .aliases(&["quaff"]),
    Command::new(
        "use",
        use_any,
        "use ITEM",
        "Uses an item in whatever way it is meant to be used.",
    ),
];

pub(super) fn equip(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let pack = &game.world[actor].estate.pack;
    if rest == "random" && game.world[actor].mob().is_some() {
        let is_gear = |&at: &usize| game.spec(&pack[at]).is_some_and(|it| it.slot.is_some());
        let places: Vec<_> = (0..pack.len()).filter(is_gear).collect();
        let place = *game.chance.pick(&places).ok_or(Refusal::Usage)?;
        return put_on(game, actor, place, true);
    }
    if !Query::new(rest).is_everything() {
        let wearable = |id| game.content.items.get(&id).is_some_and(|it| it.slot.is_some());
        let place = preferring(game, actor, rest, wearable)?;
        return put_on(game, actor, place, true);
    }
    let mut any = false;
    for item in pack.clone() {
        let place = game.world[actor].estate.pack.iter().position(|held| *held == item);
        any |= place.is_some_and(|place| put_on(game, actor, place, false).is_ok());
    }
    if any { Ok(()) } else { refuse("You have nothing more to put on.") }
}

fn gear_up(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let pack = &game.world[actor].estate.pack;
    let places = carried(game, actor, if rest.is_empty() { "all" } else { rest })?;
    let mut items: Vec<_> = places.into_iter().map(|place| pack[place].clone()).collect();
    items.sort_by_key(|item| std::cmp::Reverse(game.spec(item).map(|it| it.value)));
    let mut any = false;
    for item in items {
        let is_better = game.spec(&item).is_some_and(|new| {
            new.slot.is_some_and(|slot| {
                game.gear_in(actor, slot).is_none_or(|old| old.value < new.value)
            })
        });
        let place = game.world[actor].estate.pack.iter().position(|held| *held == item);
        any |= is_better && place.is_some_and(|place| put_on(game, actor, place, true).is_ok());
    }
    if any { Ok(()) } else { refuse("You have nothing better to put on.") }
}

/// The place of the carried item that `typed` means, looking first among those that are `apt`.
fn preferring(
    game: &Game,
    actor: ActorId,
    typed: &str,
    apt: impl Fn(content::ItemId) -> bool,
) -> Result<usize, Refusal> {
    let pack = game.world[actor].estate.pack.iter().enumerate();
    match game
        .choose_items(&Query::new(required(typed)?), pack.filter(|(_, it)| apt(it.id)))
        .first()
    {
        Some(&place) => Ok(place),
        None => Ok(carried(game, actor, typed)?[0]),
    }
}

/// The slot that an item goes in, and the slots that it needs empty.
fn fitting(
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
        && !game.world[actor].estate.worn.contains_key(&Slot::Offhand)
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
    let carried = &game.world[actor].estate.pack[place];
    let name = game.the_item(carried);
    let item = content
        .items
        .get(&carried.id)
        .ok_or_else(|| because("It has faded too far to be worn."))?;
    let (slot, mut in_the_way) = fitting(game, actor, item)?;
    in_the_way.retain(|slot| game.world[actor].estate.worn.contains_key(slot));
    if !may_swap && !in_the_way.is_empty() {
        return refuse("Something else is in its place.");
    }
    in_the_way.iter().try_for_each(|&slot| check_not_cursed(game, actor, slot))?;
    for slot in in_the_way {
        take_off(game, actor, slot);
    }
    let estate = game.world.estate_mut(actor);
    estate.worn.insert(slot, estate.pack.remove(place));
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
    match game.world[actor].estate.worn.get(&slot) {
        Some(item) if item.is_bound => refuse(text![game.the_item(item), " will not come off."]),
        Some(item) if game.is_cursed(item) && !can_lift => {
            refuse(text![game.the_item(item), " is cursed, and will not come off."])
        }
        _ => Ok(()),
    }
}

fn take_off(game: &mut Game, actor: ActorId, slot: Slot) {
    let estate = game.world.estate_mut(actor);
    if let Some(item) = estate.worn.remove(&slot) {
        estate.pack.push(item.clone());
        game.narrate(actor, ("put", "puts"), text![" away ", game.the_item(&item), "."]);
    }
}

pub(super) fn remove(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let query = Query::new(required(rest)?);
    let worn = game.world[actor].estate.worn.iter().map(|(&slot, item)| (slot, item));
    let slots = game.choose_items(&query, worn);
    if slots.is_empty() {
        return refuse(if query.is_everything() {
            text!["You have nothing on."]
        } else {
            text!["You aren't wearing or wielding \"", rest, "\"."]
        });
    }
    for slot in slots {
        match check_not_cursed(game, actor, slot) {
            Ok(()) => take_off(game, actor, slot),
            Err(refusal) => refusal.explain(game, actor, None),
        }
    }
    buffs::match_innate(game, actor);
    Ok(())
}

fn eat(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    consume(game, actor, rest, Consumption::Eat)
}

fn drink(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    consume(game, actor, rest, Consumption::Drink)
}

fn use_any(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    match containers::find(game, actor, rest).filter(|it| !it.recipes.is_empty()).cloned() {
        Some(container) => super::containers::craft(game, actor, &container),
        None => consume(game, actor, rest, Consumption::Use),
    }
}

fn verb(way: Consumption) -> (&'static str, &'static str) {
    match way {
        Consumption::Eat => ("eat", "eats"),
        Consumption::Drink => ("drink", "drinks"),
        Consumption::Use => ("use", "uses"),
    }
}

/// Spends one use of an item, and gives its buffs.
fn consume(game: &mut Game, actor: ActorId, typed: &str, asked: Consumption) -> Outcome {
    let content = game.content.clone();
    let consumable = |id| {
        let definition = content.items.get(&id)?;
        let way = definition.consumed.filter(|&way| way == asked || asked == Consumption::Use)?;
        Some((definition, way))
    };
    let place = preferring(game, actor, typed, |id| consumable(id).is_some())?;
    let item = &game.world[actor].estate.pack[place];
    let name = game.the_item(item);
    let Some((definition, way)) = consumable(item.id) else {
        return refuse(text!["You can't ", verb(asked).0, " ", name, "."]);
    };
    belongings::use_up(game, actor, place);
    game.narrate(actor, verb(way), text![" ", name, "."]);
    for &buff in &definition.buffs {
        game.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
    }
    Ok(())
}
