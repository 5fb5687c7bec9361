//! What reaches players whether or not they are online: letters, and the outcome of auctions.

use std::collections::BTreeMap;

use chitter_text::{Text, Tone, markup, text};

use crate::{
    Game, Profile, SavedActor, UserId, minigames,
    output::To,
    state::{ActorId, Durable, GoldShares, Item, Letter, LetterToAll, Lot, Timer},
    words::{command, count, gold},
};

/// An inbox of this many letters drops its oldest read letter to make room for each new one.
const FULL_INBOX: usize = 50;

const SALES_REMEMBERED: usize = 10;

pub(crate) const AUCTIONEER: &str = "the auctioneer";

/// A blank letter from an admin, who may be at the console.
pub(crate) fn signed_by(game: &Game, admin: ActorId) -> Letter {
    let from = game.state[admin].vitals.name.clone();
    // The admin page's console has the name of the account that is signed in.
    let signed_in = game.state.login_named(&from).filter(|&it| game.state.login(it) == Some(&from));
    let author = if game.state[admin].is_console() { signed_in } else { game.state[admin].user() };
    Letter { from, author, ..Letter::default() }
}

/// Whom a letter is from. An author who no longer has the name that they signed goes by their
/// present one.
pub(crate) fn sender<'a>(game: &'a Game, letter: &'a Letter) -> &'a str {
    let renamed = letter.author.filter(|&author| game.user_named(&letter.from) != Some(author));
    let profile = renamed.and_then(|author| game.state.profiles().get(&author));
    profile.map_or(&letter.from, |profile| &profile.name)
}

pub(crate) fn deliver(game: &mut Game, user: UserId, letter: Letter) {
    deliver_all(game, user, vec![letter]);
}

pub(crate) fn deliver_all(game: &mut Game, user: UserId, letters: Vec<Letter>) {
    collect_letters_to_all(game, user);
    file(game, user, letters);
    if let Some(actor) = game.state.user(user) {
        announce_unread(game, actor);
    }
}

/// Sends a letter to every account, and returns the number of accounts.
pub(crate) fn send_to_all(game: &mut Game, letter: Letter) -> usize {
    let Some(last_user) = game.state.profiles().last_user() else { return 0 };
    game.state.add_letter_to_all(LetterToAll { letter, last_user });
    let mut by_count: BTreeMap<usize, Vec<ActorId>> = BTreeMap::new();
    for player in game.state.players() {
        by_count.entry(unread(game, player)).or_default().push(player);
    }
    for (unread, players) in by_count {
        game.send(To::Each(&players), unread_notice(unread));
    }
    game.state.profiles().count()
}

/// Copies into an account's inbox the letters to everyone that it has not had yet.
pub(crate) fn collect_letters_to_all(game: &mut Game, user: UserId) {
    let (numbers, letters): (Vec<u64>, Vec<_>) =
        uncollected(game, user).map(|(number, letter)| (number, letter.clone())).unzip();
    if let Some(&last) = numbers.last() {
        game.state.profile_mut(user).last_letter_to_all = last;
        file(game, user, letters);
    }
}

fn uncollected(game: &Game, user: UserId) -> impl Iterator<Item = (u64, &Letter)> {
    let collected = game.state.profiles().get(&user).map_or(0, |it| it.last_letter_to_all);
    let newer = game.state.letters_to_all().range(collected.saturating_add(1)..);
    newer.filter(move |(_, it)| user <= it.last_user).map(|(&number, it)| (number, &it.letter))
}

fn file(game: &mut Game, user: UserId, letters: Vec<Letter>) {
    let inbox = &mut game.state.profile_mut(user).inbox;
    for letter in letters {
        if let Some(oldest) =
            inbox.iter().position(|it| it.is_read).filter(|_| inbox.len() >= FULL_INBOX)
        {
            inbox.remove(oldest);
        }
        inbox.push(letter);
    }
}

/// An account's letters, with the letters to everyone that it has yet to collect.
pub(crate) fn letters(game: &Game, user: UserId) -> impl Iterator<Item = &Letter> {
    let inbox = game.state.profiles().get(&user).into_iter().flat_map(|it| &it.inbox);
    inbox.chain(uncollected(game, user).map(|(_, letter)| letter))
}

fn unread(game: &Game, actor: ActorId) -> usize {
    let Some(user) = game.state[actor].user() else { return 0 };
    letters(game, user).filter(|it| !it.is_read).count()
}

fn unread_notice(unread: usize) -> Text {
    let letters = count(unread, "unread letter");
    Tone::Quest.paint(text!["You have ", letters, ". Type ", command("inbox"), "."])
}

/// Returns by letter the items and gold that players left where they cannot fetch them.
pub(crate) fn return_lost(
    game: &mut Game,
    items: impl Iterator<Item = (UserId, Item)>,
    gold_shares: GoldShares,
) {
    let letter = || Letter {
        from: "the lost property office".to_owned(),
        words: "This is yours, and was left where you could not fetch it.".to_owned(),
        ..Letter::default()
    };
    let mut letters = BTreeMap::<UserId, Vec<Letter>>::new();
    for (owner, item) in items {
        letters.entry(owner).or_default().push(Letter { item: Some(item), ..letter() });
    }
    for (owner, gold) in gold_shares {
        letters.entry(owner).or_default().push(Letter { gold, ..letter() });
    }
    letters.into_iter().for_each(|(owner, letters)| deliver_all(game, owner, letters));
}

/// Tells a player of their unread letters. Returns whether they have any.
pub(crate) fn announce_unread(game: &mut Game, actor: ActorId) -> bool {
    let unread = unread(game, actor);
    if unread > 0 {
        game.tell(actor, unread_notice(unread));
    }
    unread > 0
}

/// Brings a player's profile up to date with their character.
pub(crate) fn update_profile(game: &mut Game, actor: ActorId) {
    let player = &game.state[actor];
    let Some(user) = player.user() else { return };
    if set_profile(game, user, profile_for(game, user, &player.vitals.name, &player.durable)) {
        minigames::update_player(game, actor);
    }
}

/// Does the same for an account that is not in the world.
pub(crate) fn update_offline_profile(game: &mut Game, user: UserId, record: &SavedActor) {
    if set_profile(game, user, profile_for(game, user, &record.vitals.name, &record.durable)) {
        minigames::update_absent_player(game, user, &record.vitals.name);
    }
}

fn profile_for(game: &Game, user: UserId, name: &str, durable: &Durable) -> Profile {
    let mut new = game.state.profiles().get(&user).cloned().unwrap_or_default();
    name.clone_into(&mut new.name);
    new.alts =
        durable.account.iter().flat_map(|it| &it.alts).map(|it| it.vitals.name.clone()).collect();
    (new.xp, new.gold, new.kills) = durable.scores();
    new
}

/// Returns whether the account now plays under another name.
fn set_profile(game: &mut Game, user: UserId, new: Profile) -> bool {
    let old = game.state.profiles().get(&user);
    let is_renamed = old.is_some_and(|old| old.name != new.name);
    if old != Some(&new) {
        *game.state.profile_mut(user) = new;
    }
    is_renamed
}

/// Sends news of an auction to every player who has not turned auctions off.
pub(crate) fn announce_auction(game: &mut Game, news: Text) {
    let listens = |&it: &ActorId| game.option(it, "auction") != Some("off");
    let listeners: Vec<_> = game.state.players().filter(listens).collect();
    game.send(To::Each(&listeners), text![Tone::Gold.paint("[auction] "), news.capitalized()]);
}

pub(crate) fn schedule_auction_end(game: &mut Game) {
    if let Some(ends) = game.state.market().lot.as_ref().map(|lot| lot.ends) {
        game.state.agenda.schedule(ends, Timer::AuctionEnd);
    }
}

/// Ends the auction, if its time is up.
pub(crate) fn end_auction(game: &mut Game) {
    let now = game.state.now;
    let lot = game.state.market_mut().lot.take_if(|lot| lot.ends <= now);
    let Some(Lot { seller, item, bid, .. }) = lot else { return };
    let name = game.the_item(&item);
    let letter = |words: Text| Letter {
        from: AUCTIONEER.to_owned(),
        words: markup::write(&words),
        ..Letter::default()
    };
    let Some((buyer, price)) = bid else {
        announce_auction(game, text!["Nobody bid for ", &name, "."]);
        return deliver(
            game,
            seller,
            Letter { item: Some(item), ..letter(text!["Nobody bid for ", name, "."]) },
        );
    };
    let sale = text![&name, " went for ", gold(price), "."].capitalized();
    let history = &mut game.state.market_mut().history;
    history.push(sale.to_string());
    history.drain(..history.len().saturating_sub(SALES_REMEMBERED));
    announce_auction(game, sale.clone());
    deliver(game, buyer, Letter { item: Some(item), ..letter(text!["You won ", name, "."]) });
    deliver(game, seller, Letter { gold: price, ..letter(sale) });
}

/// Ends the auction with no sale. The lot and the bid go back by letter.
pub(crate) fn call_off_auction(game: &mut Game) {
    let Some(Lot { seller, item, bid, .. }) = game.state.market_mut().lot.take() else { return };
    let news = text!["An admin has called off the auction of ", game.the_item(&item), "."];
    let letter =
        Letter { from: AUCTIONEER.to_owned(), words: markup::write(&news), ..Letter::default() };
    announce_auction(game, news);
    if let Some((bidder, gold)) = bid {
        deliver(game, bidder, Letter { gold, ..letter.clone() });
    }
    deliver(game, seller, Letter { item: Some(item), ..letter });
}
