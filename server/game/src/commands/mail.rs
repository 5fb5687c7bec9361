//! Auctions and letters.

use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Amount, Carried, Keyword, form},
    because, refuse, unless,
};
use crate::{
    Game,
    state::{ActorId, Letter, Lot},
    systems::{appearance, belongings, mail, samples},
    words::{command, duration, gold, indefinite},
};

/// After a bid, an auction has at least this long left, so that others can answer.
const LAST_CALL_MS: u64 = 10_000;

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "auction",
        &[
            form!("", show_lot),
            form!("ITEM", offer),
            form!("bid N (gold|coins|coin)", bid),
            form!("history", list_sales),
        ],
        "Offers an item to everyone for a short while. The item, the price and outbid gold come by \
         letter, so nobody need stay for the end. \"set auction\" turns the cries off and on.",
    )
    .for_players()
    .in_open_zones()
    .while_downed()
    .in_full(),
    Command::new(
        "bid",
        &[form!("N (gold|coins|coin)", bid)],
        "Bids on what is being auctioned. The gold is held until you are outbid.",
    )
    .for_players()
    .in_open_zones()
    .while_downed()
    .in_full(),
    Command::new(
        "inbox",
        &[form!("[{old|clear|check}]", inbox)],
        "Reads your new letters, and takes whatever came with them.",
    )
    .aliases(&["mail"])
    .for_players()
    .in_open_zones()
    .while_downed(),
];

fn list_sales(game: &mut Game, actor: ActorId) -> Outcome {
    let sales = game.state.market().history.iter().map(|sale| text!["  ", sale]).collect();
    game.list(actor, "Lately sold:", sales, "Nothing has been auctioned yet.");
    Ok(())
}

fn show_lot(game: &mut Game, actor: ActorId) -> Outcome {
    let lot = game.state.market().lot.as_ref();
    let lot = lot.ok_or_else(|| because("Nothing is being auctioned."))?;
    let state = lot.bid.map_or(text!["No bid yet"], |(_, price)| text!["The bid is ", gold(price)]);
    let left = duration(lot.ends.saturating_sub(game.state.now));
    let item = appearance::describe_item(game, actor, &lot.item);
    game.tell(actor, text![item, "\n", state, ", with ", left, " to go."]);
    Ok(())
}

fn offer(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    let seller = game.state[actor].user().ok_or(Refusal::Usage)?;
    unless(game.why_cannot_speak(actor))?;
    unless(samples::why_not_for_sale(&game.state[actor].durable.pack[place]))?;
    if game.state.market().lot.is_some() {
        return refuse("One auction at a time: wait for the hammer.");
    } else if (game.state[actor].durable.pack[place].with_contents())
        .any(|item| game.spec(item).is_none_or(|it| it.quest_token.is_some()))
    {
        return refuse("You may yet need that.");
    }
    let item = belongings::lose(game, actor, &[place]).remove(0);
    let name = indefinite(game.item_name(&item));
    game.state.market_mut().lot = Some(Lot {
        seller,
        item,
        bid: None,
        ends: game.state.now + game.rules.auction_seconds * 1000,
    });
    mail::schedule_auction_end(game);
    game.tell(actor, text!["You hand ", &name, " to ", mail::AUCTIONEER, "."]);
    mail::announce_auction(
        game,
        text![game.the(actor), " offers ", name, ". Type ", command("bid N"), "."],
    );
    Ok(())
}

fn bid(game: &mut Game, actor: ActorId, asked: Amount) -> Outcome {
    let bidder = game.state[actor].user().ok_or(Refusal::Usage)?;
    let lot =
        game.state.market().lot.clone().ok_or_else(|| because("Nothing is being auctioned."))?;
    // Someone who raises their own bid pays only the difference.
    let held = lot.bid.filter(|bid| bid.0 == bidder).map_or(0, |(_, price)| price);
    let purse = game.state[actor].durable.gold.saturating_add(held);
    let price = asked.of(purse);
    let highest = lot.bid.map_or(0, |(_, price)| price);
    if lot.seller == bidder {
        return refuse("You can't bid on your own lot.");
    } else if price <= highest {
        return refuse(text!["You must bid more than ", gold(highest), "."]);
    } else if price > purse {
        return refuse(text!["You have only ", gold(purse), "."]);
    }
    belongings::take_gold(game, actor, price - held);
    if let Some((loser, gold)) = lot.bid.filter(|bid| bid.0 != bidder) {
        match game.state.user(loser).filter(|&it| !game.is_visiting_closed_zone(it)) {
            Some(loser) => {
                belongings::add_gold(game, loser, gold);
                game.tell(
                    loser,
                    text!["Your bid of ", crate::words::gold(gold), " comes back to you."],
                );
            }
            None => {
                let (from, words) = (mail::AUCTIONEER.to_owned(), "You were outbid.".to_owned());
                mail::deliver(game, loser, Letter { from, words, gold, ..Letter::default() });
            }
        }
    }
    let name = game.the_item(&lot.item);
    let ends = lot.ends.max(game.state.now + LAST_CALL_MS);
    game.state.market_mut().lot = Some(Lot { bid: Some((bidder, price)), ends, ..lot });
    mail::schedule_auction_end(game);
    game.tell(actor, text!["You bid ", gold(price), "."]);
    mail::announce_auction(game, text![gold(price), " is bid for ", name, "."]);
    Ok(())
}

fn inbox(game: &mut Game, actor: ActorId, word: Option<Keyword>) -> Outcome {
    let user = game.state[actor].user().ok_or(Refusal::Usage)?;
    mail::collect_letters_to_all(game, user);
    let letters = game.state.profiles().get(&user).map(|it| it.inbox.clone()).unwrap_or_default();
    let (old, new): (Vec<_>, Vec<_>) = letters.into_iter().partition(|letter| letter.is_read);
    match word.as_ref().map_or("", |it| it.0.as_str()) {
        "check" if mail::announce_unread(game, actor) => {}
        "" | "check" if new.is_empty() => game.tell(actor, "You have no new letters."),
        "" => {
            for letter in &mut game.state.profile_mut(user).inbox {
                (letter.is_read, letter.gold, letter.item) = (true, 0, None);
            }
            new.into_iter().for_each(|letter| open(game, actor, letter));
        }
        "old" => game.list(
            actor,
            "Old letters:",
            old.iter().map(|it| words(game, it)).collect(),
            "You have none.",
        ),
        _ => {
            super::dispatch::require_typed(game, actor)?;
            game.state.profile_mut(user).inbox.retain(|letter| !letter.is_read);
            game.tell(actor, "You throw away the letters that you have read.");
        }
    }
    Ok(())
}

fn words(game: &Game, letter: &Letter) -> Text {
    let heading = text!["From ", mail::sender(game, letter), ": "];
    text![Tone::Heading.paint(heading), game.markup(&letter.words)]
}

fn open(game: &mut Game, actor: ActorId, letter: Letter) {
    game.tell(actor, words(game, &letter));
    if letter.gold > 0 {
        belongings::add_gold(game, actor, letter.gold);
        game.tell(actor, text!["With it comes ", gold(letter.gold), "."]);
    }
    if let Some(item) = letter.item {
        game.tell(actor, text!["With it comes ", indefinite(game.item_name(&item)), "."]);
        belongings::gain(game, actor, item);
    }
}
