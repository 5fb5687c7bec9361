//! Finds, gives and takes a character's items and gold.

use std::collections::BTreeMap;

use chitter_content::ItemId;
use chitter_text::{Text, text};

use super::subject::Subject;
use crate::{
    Game, UserId,
    state::{ActorId, Durable, Item, Letter},
    systems::{belongings, buffs, loot},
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

fn inbox(game: &Game, user: UserId) -> &[Letter] {
    game.state.profiles().get(&user).map_or(&[], |profile| &profile.inbox)
}

pub(super) fn mailed(game: &Game, user: UserId) -> impl Iterator<Item = Held<'_>> {
    at("in the mail", inbox(game, user).iter().flat_map(|letter| &letter.item))
}

pub(super) fn auctioned(game: &Game, user: UserId) -> impl Iterator<Item = Held<'_>> {
    let lot = game.state.market().lot.iter().filter(move |lot| lot.seller == user);
    at("at auction", lot.map(|lot| &lot.item))
}

/// Every item that an admin can take from a character.
pub(super) fn within_reach<'a>(game: &'a Game, subject: &Subject) -> Vec<Held<'a>> {
    let durable = &game.state[subject.actor].durable;
    carried(durable).chain(stored(durable)).chain(mailed(game, subject.user)).collect()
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
fn named<'a>(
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

fn check_count(count: usize) -> Result<(), Text> {
    match count {
        1..=MOST_AT_ONCE => Ok(()),
        _ => Err(text!["The number of items is from 1 to ", MOST_AT_ONCE, "."]),
    }
}

pub(super) fn give(game: &mut Game, actor: ActorId, typed: &str, count: usize) -> Result<(), Text> {
    check_count(count)?;
    let id = named(typed, game.content.items.values().map(|it| (it.id, it.name.as_str())))?;
    let advice = "Give an id or a whole name, as \"item list\" shows them.";
    let id = id.ok_or_else(|| text!["There is no item ", typed, ". ", advice])?;
    for _ in 0..count {
        let item = loot::new_item(game, id);
        game.state.durable_mut(actor).pack.push(item);
    }
    Ok(())
}

/// Destroys items. What a bag held goes into the pack.
pub(super) fn take(
    game: &mut Game,
    subject: &Subject,
    typed: &str,
    count: usize,
) -> Result<(), Text> {
    check_count(count)?;
    let (held, name) = (within_reach(game, subject), subject.name(game));
    let id = named(typed, held.iter().map(|&(_, item)| (item.id, game.item_names(item)[0])))?;
    let id = id.ok_or_else(|| text!["There is no item ", typed, " among what ", &name, " has."])?;
    let copies = held.iter().filter(|(_, item)| item.id == id).count();
    if copies < count {
        return Err(text![name, " has only ", copies, " of those."]);
    }
    for _ in 0..count {
        let taken = take_own(game.state.durable_mut(subject.actor), id).or_else(|| {
            let letters = &mut game.state.profile_mut(subject.user).inbox;
            letters.iter_mut().find_map(|letter| {
                let within = |bag: &mut Item| take_among(&mut bag.contents, id);
                letter.item.take_if(|it| it.id == id).or_else(|| within(letter.item.as_mut()?))
            })
        });
        let contents = taken.into_iter().flat_map(|bag| bag.contents).map(Item::unpacked);
        game.state.durable_mut(subject.actor).pack.extend(contents);
    }
    // The next login does this for a stand-in, and can then run the hooks of the buffs that end.
    if subject.is_playing() {
        buffs::match_innate(game, subject.actor);
    }
    Ok(())
}

fn take_own(durable: &mut Durable, id: ItemId) -> Option<Item> {
    take_among(&mut durable.pack, id)
        .or_else(|| Some(durable.worn.extract_if(.., |_, it| it.id == id).next()?.1))
        .or_else(|| durable.worn.values_mut().find_map(|bag| take_among(&mut bag.contents, id)))
        .or_else(|| take_among(&mut durable.pet.as_mut()?.items, id))
        .or_else(|| take_among(&mut durable.account.as_mut()?.storage, id))
}

fn take_among(items: &mut Vec<Item>, id: ItemId) -> Option<Item> {
    match items.iter().position(|item| item.id == id) {
        Some(place) => Some(items.remove(place)),
        None => items.iter_mut().find_map(|bag| take_among(&mut bag.contents, id)),
    }
}

pub(super) fn give_gold(game: &mut Game, actor: ActorId, amount: u64) -> Result<(), Text> {
    if game.state[actor].durable.gold.checked_add(amount).is_none() {
        return Err(text!["No purse holds so much."]);
    }
    belongings::add_gold(game, actor, amount);
    Ok(())
}

pub(super) fn take_gold(game: &mut Game, actor: ActorId, amount: u64) -> Result<(), Text> {
    let Durable { gold: purse, bank, .. } = game.state[actor].durable;
    if amount > purse {
        let banked = text![gold(bank), " in the bank, which \"set bank\" changes."];
        return Err(text![game.name(actor), " carries only ", gold(purse), ", and has ", banked]);
    }
    belongings::take_gold(game, actor, amount);
    Ok(())
}
