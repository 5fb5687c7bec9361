//! Finds what a restored character must be given besides its own record.
//!
//! A restore leaves letters, the auction, servants, other characters and shared storage as they
//! are. So whatever has moved from one of those to the character since the backup would be in
//! neither place afterwards. Items have no identity, so this goes by counting.

use std::{array, ptr};

use super::{
    Backup,
    deposits::{Deposits, Goods},
    restore::Earlier,
    subject::{alts, characters, outside_closed_zones},
};
use crate::{
    Game, SavedActor, UserId,
    state::{Item, is_same_name},
};

/// All that an account owns at one time.
struct Estate {
    /// What the restore replaces.
    own: Goods,
    /// What is in transit, in shared storage, with other characters, and with servants.
    apart: [Goods; 4],
}

/// The place in [`Estate::apart`] of letters and the auction.
const IN_TRANSIT: usize = 0;

impl Estate {
    /// `place` is the character's place among those of `record`.
    fn of(record: &SavedActor, place: usize, deposits: Deposits, has_own_storage: bool) -> Self {
        let Deposits { in_transit, mut with_servants } = deposits;
        let [mut own, mut shared, mut others] = <[Goods; 3]>::default();
        let alts = alts(&record.durable);
        let played = outside_closed_zones(record).1;
        for (at, durable) in
            [played].into_iter().chain(alts.iter().map(|it| &it.durable)).enumerate()
        {
            if at == place { own.add_owned(durable) } else { others.add_owned(durable) }
        }
        for servant in alts.iter().flat_map(|alt| &alt.servants) {
            with_servants.add_owned(&servant.actor.durable);
        }
        let storage = record.durable.account.iter().flat_map(|it| &it.storage).cloned();
        if has_own_storage {
            own.items.extend(storage)
        } else {
            shared.items.extend(storage)
        }
        Self { own, apart: [in_transit, shared, others, with_servants] }
    }
}

/// What has left the rest of the account since the backup, and is the character's to have.
///
/// That is whatever the character has now. It is also whatever was in transit and is now nowhere on
/// the account, or else someone whose lot was sold would have neither the item nor its price.
pub(super) fn since(
    game: &Game,
    (user, record): (UserId, &SavedActor),
    (backup, place): (&Backup, usize),
    earlier: &Earlier,
) -> Goods {
    let name = &earlier.vitals.name;
    let place_now = characters(record).position(|it| is_same_name(&it.0.name, name)).unwrap_or(0);
    let then = Estate::of(&backup.record, place, backup.deposits.clone(), earlier.has_own_storage);
    let now = Estate::of(record, place_now, Deposits::now(game, user), earlier.has_own_storage);
    Goods { items: items(&then, &now), gold: gold(&then, &now) }
}

fn gold(then: &Estate, now: &Estate) -> u64 {
    let beyond = |more: &Estate, less: &Estate| -> [u64; 4] {
        array::from_fn(|at| more.apart[at].gold.saturating_sub(less.apart[at].gold))
    };
    let sum = |amounts: [u64; 4]| amounts.into_iter().fold(0, u64::saturating_add);
    let (left, arrived) = (beyond(then, now), beyond(now, then));
    let collected = sum(left).min(now.own.gold.saturating_sub(then.own.gold));
    collected.max(left[IN_TRANSIT].saturating_sub(sum(arrived)))
}

type Likeness = fn(&Item, &Item) -> bool;

const SAME_KIND: Likeness = |one, other| one.id == other.id;
const SAME_COPY: Likeness =
    |one, other| one.id == other.id && one.changes == other.changes && one.writing == other.writing;

fn items(then: &Estate, now: &Estate) -> Vec<Item> {
    fn unbagged(goods: &Goods) -> Vec<&Item> {
        goods.items.iter().flat_map(Item::with_contents).collect()
    }
    let (mut had, mut gained) = (unbagged(&then.own), unbagged(&now.own));
    let [mut left, mut arrived] = [then, now].map(|it| it.apart.each_ref().map(unbagged));
    let mut moved = Vec::new();
    // An enchanted sword must not be taken for a plain one while it has a better match.
    for is_like in [SAME_COPY, SAME_KIND] {
        pair_off(&mut had, &mut gained, is_like);
        for (left, arrived) in left.iter_mut().zip(&mut arrived) {
            pair_off(left, arrived, is_like);
            moved.extend(pair_off(left, &mut gained, is_like));
        }
    }
    pair_off(&mut left[IN_TRANSIT], &mut arrived.concat(), SAME_KIND);
    moved.extend(&left[IN_TRANSIT]);
    then.apart.iter().flat_map(|it| &it.items).flat_map(|item| only(item, &moved)).collect()
}

/// Removes pairs of like items, one from each list, and returns those that were in `these`.
fn pair_off<'a>(
    these: &mut Vec<&'a Item>,
    those: &mut Vec<&Item>,
    is_like: Likeness,
) -> Vec<&'a Item> {
    let take_match = |this: &mut &Item| {
        let place = those.iter().position(|that| is_like(this, that));
        place.map(|place| those.remove(place)).is_some()
    };
    these.extract_if(.., take_match).collect()
}

/// The `wanted` ones among an item and its contents. They stay in their bag if that is wanted too.
fn only(item: &Item, wanted: &[&Item]) -> Vec<Item> {
    let contents = item.contents.iter().flat_map(|it| only(it, wanted));
    match wanted.iter().any(|&it| ptr::eq(it, item)) {
        true => vec![Item { contents: contents.collect(), ..item.clone() }],
        false => contents.map(Item::unpacked).collect(),
    }
}
