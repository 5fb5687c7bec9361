//! Banks, storage, and sharing gold.

use chitter_content::{Content, room_tag};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal, because,
    items::{carried, gold_amount, pay_out},
    refuse, required,
};
use crate::{
    Game,
    matching::Query,
    state::ActorId,
    systems::{belongings, party},
    words::{first_word, gold, tally},
};

const STORAGE_CAPACITY: usize = 100;

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "bank",
        bank,
        "bank\nbank deposit N\nbank withdraw N",
        "In a bank, shows your balance or moves gold; N may be \"all\". Death never takes banked gold.",
    )
    .for_players()
    .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new("deposit", deposit, "deposit N\ndeposit all", "In a bank, pays gold in.")
        .for_players()
        .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new("withdraw", withdraw, "withdraw N\nwithdraw all", "In a bank, takes gold out.")
        .for_players()
        .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new(
        "storage",
        storage,
        "storage\nstorage add ITEM\nstorage remove ITEM",
        "In a storeroom, keeps items safe for any of your characters. ITEM may be \"all\".",
    )
    .for_players()
    .offered_if(|content| has_room(content, room_tag::STORAGE)),
    Command::new("share", share, "share N gold\nshare all gold", "Splits gold evenly among your party here.")
        .for_players(),
];

pub(super) fn has_room(content: &Content, tag: &str) -> bool {
    content.rooms.values().any(|room| room.has_tag(tag))
}

pub(super) fn be_in(game: &Game, actor: ActorId, tag: &str, place: &str) -> Outcome {
    if game.here(actor).has_tag(tag) { Ok(()) } else { refuse(text!["You aren't in ", place, "."]) }
}

/// `N`, `all`, or either with `gold` after it.
pub(super) fn amount(typed: &str) -> Result<u64, Refusal> {
    let number = first_word(required(typed)?).0;
    gold_amount(&format!("{number} gold"))?.ok_or(Refusal::Usage)
}

fn bank(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank")?;
    let (word, rest) = first_word(rest);
    match word.to_lowercase().as_str() {
        "deposit" => return deposit(game, actor, rest),
        "withdraw" => return withdraw(game, actor, rest),
        "" => show_balance(game, actor),
        _ => return Err(Refusal::Usage),
    }
    Ok(())
}

fn show_balance(game: &mut Game, actor: ActorId) {
    let estate = &game.world[actor].estate;
    game.tell(
        actor,
        text!["You have ", gold(estate.bank), " in the bank, and ", gold(estate.gold), " on you."],
    );
}

fn deposit(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank")?;
    let coins = pay_out(game, actor, amount(rest)?)?;
    let estate = game.world.estate_mut(actor);
    estate.bank = estate.bank.saturating_add(coins);
    game.tell(actor, text!["You pay in ", gold(coins), "."]);
    show_balance(game, actor);
    Ok(())
}

fn withdraw(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank")?;
    let (asked, balance) = (amount(rest)?, game.world[actor].estate.bank);
    if balance == 0 || (balance < asked && asked < u64::MAX) {
        return refuse(text!["You have ", gold(balance), " in the bank."]);
    }
    let coins = asked.min(balance);
    game.world.estate_mut(actor).bank -= coins;
    belongings::add_gold(game, actor, coins);
    game.tell(actor, text!["You take out ", gold(coins), "."]);
    show_balance(game, actor);
    Ok(())
}

fn storage(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    be_in(game, actor, room_tag::STORAGE, "a storeroom")?;
    let (word, what) = first_word(rest);
    let stored = || game.world[actor].estate.holdings.iter().flat_map(|it| &it.storage);
    let news = match word.to_lowercase().as_str() {
        "" => match tally(stored().map(|item| game.item_name(item))) {
            list if list.is_empty() => text!["You have nothing in storage."],
            list => text!["In storage: ", list],
        },
        "add" => {
            let places = carried(game, actor, what)?;
            if stored().count() + places.len() > STORAGE_CAPACITY {
                return refuse(text![
                    "Storage holds ",
                    STORAGE_CAPACITY,
                    " items, and you have ",
                    stored().count(),
                    " there."
                ]);
            }
            let items = belongings::lose(game, actor, &places);
            let news = text!["You put ", game.the_items(&items), " into storage."];
            game.holdings_mut(actor).storage.extend(items);
            news
        }
        "remove" => {
            let places = game.choose_items(&Query::new(required(what)?), stored().enumerate());
            places
                .first()
                .ok_or_else(|| because(text!["You have no \"", what, "\" in storage."]))?;
            let items = belongings::extract(&mut game.holdings_mut(actor).storage, &places);
            let news = text!["You take ", game.the_items(&items), " out of storage."];
            items.into_iter().for_each(|item| belongings::gain(game, actor, item));
            news
        }
        _ => return Err(Refusal::Usage),
    };
    game.tell(actor, news);
    Ok(())
}

fn share(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (asked, companions) = (amount(rest)?, party::companions_here(game, actor));
    if companions.is_empty() {
        return refuse("None of your party is here to share with.");
    }
    let coins = pay_out(game, actor, asked)?;
    let each = coins / (companions.len() as u64 + 1);
    belongings::add_gold(game, actor, coins - each * companions.len() as u64);
    game.tell(actor, text!["You share out ", gold(coins), ": ", gold(each), " each."]);
    for companion in companions {
        belongings::add_gold(game, companion, each);
        game.tell(
            companion,
            text![game.the(actor), " shares out ", gold(coins), ". You get ", gold(each), "."],
        );
    }
    Ok(())
}
