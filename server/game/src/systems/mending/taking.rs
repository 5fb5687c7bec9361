//! Takes items from a character, wherever it has them.

use chitter_content::ItemId;
use chitter_text::{Text, text};

use super::{PlayerReport, facts, goods, subject::Subject};
use crate::{
    Game, UserId,
    state::{Durable, GoldShares, Item},
    systems::{buffs, mail},
    words::gold,
};

/// Destroys items. What a bag held goes into the pack.
pub(super) fn take(
    game: &mut Game,
    subject: &Subject,
    typed: &str,
    count: i128,
) -> Result<PlayerReport, Text> {
    let count = goods::check_count(count)?;
    let (held, name) = (goods::within_reach(game, subject), subject.name(game));
    let id =
        goods::named(typed, held.iter().map(|&(_, item)| (item.id, game.item_names(item)[0])))?;
    let id = id.ok_or_else(|| text!["There is no item ", typed, " among what ", &name, " has."])?;
    let copies = held.iter().filter(|(_, item)| item.id == id).count();
    if copies < count {
        return Err(text![name, " has only ", copies, " of those."]);
    }
    let (user, mut report) = (subject.user, PlayerReport::default());
    for _ in 0..count {
        if let Some(own) = take_own(game.state.durable_mut(subject.actor), id) {
            game.state.durable_mut(subject.actor).pack.extend(contents(own));
            continue;
        }
        let taken = take_mailed(game, user, id)
            .or_else(|| take_from_servants(game, subject, id))
            .or_else(|| {
                report.changes.extend(call_off_auction(game));
                take_mailed(game, user, id)
            });
        let contents = taken.into_iter().flat_map(contents);
        // The pack of a visitor to a closed zone is put back on leaving, but letters and servants
        // are not.
        if subject.is_playing() && game.is_visiting_closed_zone(subject.actor) {
            mail::return_lost(game, contents.map(|item| (user, item)), GoldShares::default());
        } else {
            game.state.durable_mut(subject.actor).pack.extend(contents);
        }
    }
    // The next login does this for a stand-in, and can then run the hooks of the buffs that end.
    if subject.is_playing() {
        buffs::match_innate(game, subject.actor);
    }
    Ok(report)
}

fn contents(bag: Item) -> impl Iterator<Item = Item> {
    bag.contents.into_iter().map(Item::unpacked)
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

fn take_mailed(game: &mut Game, user: UserId, id: ItemId) -> Option<Item> {
    mail::collect_letters_to_all(game, user);
    game.state.profile_mut(user).inbox.iter_mut().find_map(|letter| {
        let within = |bag: &mut Item| take_among(&mut bag.contents, id);
        letter.item.take_if(|it| it.id == id).or_else(|| within(letter.item.as_mut()?))
    })
}

fn take_from_servants(game: &mut Game, subject: &Subject, id: ItemId) -> Option<Item> {
    if let Some(place) = subject.place_among_alts() {
        let alt = game.state.durable_mut(subject.actor).account.as_mut()?.alts.get_mut(place)?;
        return alt.servants.iter_mut().find_map(|it| take_own(&mut it.actor.durable, id));
    }
    game.state.charmed(subject.user).to_vec().into_iter().find_map(|servant| {
        let taken = take_own(game.state.durable_mut(servant), id)?;
        buffs::match_innate(game, servant);
        Some(taken)
    })
}

/// Calls off the auction, even if only something inside its lot is wanted, since the bid was for
/// the whole lot. Returns the changes, for the audit log.
fn call_off_auction(game: &mut Game) -> Vec<String> {
    let bid = game.state.market().lot.as_ref().and_then(|lot| lot.bid);
    let refund = bid.map(|(bidder, price)| {
        let name = game.state.profiles().get(&bidder).map_or("", |it| &it.name);
        facts::difference(&format!("{name}'s bid"), gold(price), "returned by letter")
    });
    mail::call_off_auction(game);
    [facts::difference("auction", "open", "called off")].into_iter().chain(refund).collect()
}
