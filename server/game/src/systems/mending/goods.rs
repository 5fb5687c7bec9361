//! Finds and gives a character's items, and gives and takes its gold.

use std::collections::BTreeMap;

use chitter_content::ItemId;
use chitter_text::{Text, text};

use super::subject::Subject;
use crate::{
    Game, UserId,
    state::{ActorId, Durable, Item},
    systems::{belongings, loot, mail},
    words::gold,
};

/// The most items that one command gives or takes.
const MOST_AT_ONCE: usize = 100;

/// An item, and where it is, in words such as "in the pack".
pub(super) type Held<'a> = (&'static str, &'a Item);

/// An item's name and id.
pub(super) fn label(game: &Game, item: &Item) -> Text {
    let enchantments = item.changes.as_ref().map_or(0, |changes| changes.enchantments);
    let enchanted = if enchantments > 0 { text![", +", enchantments] } else { Text::default() };
    text![game.item_name(item), " (item ", item.id.0, enchanted, ")"]
}

fn at<'a>(
    place: &'static str,
    items: impl IntoIterator<Item = &'a Item>,
) -> impl Iterator<Item = Held<'a>> {
    items.into_iter().flat_map(Item::with_contents).map(move |item| (place, item))
}

/// What a character has on it or on its pet, in bags or not.
pub(super) fn carried(durable: &Durable) -> impl Iterator<Item = Held<'_>> {
    at("in the pack", &durable.pack)
        .chain(at("worn", durable.worn.values()))
        .chain(at("on the pet", durable.pet.iter().flat_map(|pet| &pet.items)))
}

pub(super) fn stored(durable: &Durable) -> impl Iterator<Item = Held<'_>> {
    at("in storage", durable.account.iter().flat_map(|account| &account.storage))
}

pub(super) fn mailed(game: &Game, user: UserId) -> impl Iterator<Item = Held<'_>> {
    at("in the mail", mail::letters(game, user).flat_map(|letter| &letter.item))
}

pub(super) fn auctioned(game: &Game, user: UserId) -> impl Iterator<Item = Held<'_>> {
    let lot = game.state.market().lot.iter().filter(move |lot| lot.seller == user);
    at("at auction", lot.map(|lot| &lot.item))
}

/// Every item that an admin can take from a character.
pub(super) fn within_reach<'a>(game: &'a Game, subject: &Subject) -> Vec<Held<'a>> {
    let durable = &game.state[subject.actor].durable;
    let held = carried(durable).chain(stored(durable)).chain(mailed(game, subject.user));
    let with_servants = subject.servants(game).into_iter().flat_map(Durable::items);
    held.chain(at("with a servant", with_servants)).chain(auctioned(game, subject.user)).collect()
}

/// How many of each item an admin could take from a character.
pub(super) fn census(game: &Game, subject: &Subject) -> BTreeMap<ItemId, usize> {
    let mut census = BTreeMap::new();
    within_reach(game, subject)
        .iter()
        .for_each(|(_, item)| *census.entry(item.id).or_default() += 1);
    census
}

/// The one id among `candidates` that `typed` is, or is the whole name of.
pub(super) fn named<'a>(
    typed: &str,
    candidates: impl Iterator<Item = (ItemId, &'a str)>,
) -> Result<Option<ItemId>, Text> {
    let (id, lower) = (typed.parse::<ItemId>().ok(), typed.to_lowercase());
    let fits = |(own, name): &(ItemId, &str)| match id {
        Some(id) => id == *own,
        None => name.to_lowercase() == lower,
    };
    let found = BTreeMap::from_iter(candidates.filter(fits));
    if found.len() > 1 {
        let ids = Text::join(found.keys().map(|id| id.0), ", ");
        return Err(text!["Several items are called \"", typed, "\". Give an id: ", ids, "."]);
    }
    Ok(found.into_keys().next())
}

pub(super) fn check_count(count: i128) -> Result<usize, Text> {
    match usize::try_from(count) {
        Ok(count @ 1..=MOST_AT_ONCE) => Ok(count),
        _ => Err(text!["The number of items is from 1 to ", MOST_AT_ONCE, "."]),
    }
}

pub(super) fn give(game: &mut Game, actor: ActorId, typed: &str, count: i128) -> Result<(), Text> {
    let count = check_count(count)?;
    let id = named(typed, game.content.items.values().map(|it| (it.id, it.name.as_str())))?;
    let advice = "Give an id or a whole name, as \"item list\" shows them.";
    let id = id.ok_or_else(|| text!["There is no item ", typed, ". ", advice])?;
    for _ in 0..count {
        let item = loot::new_item(game, id);
        game.state.durable_mut(actor).pack.push(item);
    }
    Ok(())
}

fn check_amount(amount: i128) -> Result<u64, Text> {
    let amount = u64::try_from(amount).ok().filter(|&it| it > 0);
    amount.ok_or_else(|| text!["An amount of gold is from 1 to ", u64::MAX, "."])
}

pub(super) fn give_gold(game: &mut Game, actor: ActorId, amount: i128) -> Result<(), Text> {
    let amount = check_amount(amount)?;
    if game.state[actor].durable.gold.checked_add(amount).is_none() {
        return Err(text!["No purse holds so much."]);
    }
    belongings::add_gold(game, actor, amount);
    Ok(())
}

pub(super) fn take_gold(game: &mut Game, actor: ActorId, amount: i128) -> Result<(), Text> {
    let amount = check_amount(amount)?;
    let Durable { gold: purse, bank, .. } = game.state[actor].durable;
    if amount > purse {
        let banked = text![gold(bank), " in the bank, which \"set bank\" changes."];
        return Err(text![game.name(actor), " carries only ", gold(purse), ", and has ", banked]);
    }
    belongings::take_gold(game, actor, amount);
    Ok(())
}
