//! Banks, storage, and sharing gold.

use chitter_content::{Content, room_tag};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Amount, Arg, CarriedItems, Reader, form},
    because,
    items::pay_out,
    refuse, unless,
};
use crate::{
    Game,
    state::{ActorId, Item},
    systems::{belongings, party},
    words::gold,
};

const STORAGE_CAPACITY: usize = 100;

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "bank",
        &[
            form!("", bank),
            form!("deposit N (gold|coins|coin)", deposit),
            form!("withdraw N (gold|coins|coin)", withdraw),
        ],
        "In a bank, shows your balance or moves gold; N may be \"all\". Death never takes banked \
         gold.",
    )
    .for_players()
    .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new(
        "deposit",
        &[form!("N (gold|coins|coin)", deposit).shown_as("N\nall")],
        "In a bank, pays gold in.",
    )
    .for_players()
    .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new(
        "withdraw",
        &[form!("N (gold|coins|coin)", withdraw).shown_as("N\nall")],
        "In a bank, takes gold out.",
    )
    .for_players()
    .offered_if(|content| has_room(content, room_tag::BANK)),
    Command::new(
        "storage",
        &[form!("", storage), form!("add ITEM", store), form!("remove ITEM", unstore)],
        "In a storeroom, keeps items safe for any of your characters. ITEM may be \"all\".",
    )
    .for_players()
    .in_open_zones()
    .offered_if(|content| has_room(content, room_tag::STORAGE)),
    Command::new(
        "share",
        &[form!("N (gold|coins|coin)", share).shown_as("N gold\nall gold")],
        "Splits gold evenly among your party here.",
    )
    .for_players(),
];

pub(super) fn has_room(content: &Content, tag: &str) -> bool {
    content.rooms.values().any(|room| room.has_tag(tag))
}

pub(super) fn be_in(game: &Game, actor: ActorId, tag: &str, place: &str) -> Outcome {
    if game.here(actor).has_tag(tag) { Ok(()) } else { refuse(text!["You aren't in ", place, "."]) }
}

fn bank(game: &mut Game, actor: ActorId) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank").map(|()| show_balance(game, actor))
}

fn show_balance(game: &mut Game, actor: ActorId) {
    let durable = &game.state[actor].durable;
    game.tell(
        actor,
        text![
            "You have ",
            gold(durable.bank),
            " in the bank, and ",
            gold(durable.gold),
            " on you."
        ],
    );
}

fn deposit(game: &mut Game, actor: ActorId, amount: Amount) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank")?;
    let coins = pay_out(game, actor, amount)?;
    let durable = game.state.durable_mut(actor);
    durable.bank = durable.bank.saturating_add(coins);
    game.tell(actor, text!["You pay in ", gold(coins), "."]);
    show_balance(game, actor);
    Ok(())
}

fn withdraw(game: &mut Game, actor: ActorId, amount: Amount) -> Outcome {
    be_in(game, actor, room_tag::BANK, "a bank")?;
    let balance = game.state[actor].durable.bank;
    let coins = amount.of(balance);
    if balance == 0 || balance < coins {
        return refuse(text!["You have ", gold(balance), " in the bank."]);
    }
    game.state.durable_mut(actor).bank -= coins;
    belongings::add_gold(game, actor, coins);
    game.tell(actor, text!["You take out ", gold(coins), "."]);
    show_balance(game, actor);
    Ok(())
}

fn be_in_storeroom(game: &Game, actor: ActorId) -> Outcome {
    be_in(game, actor, room_tag::STORAGE, "a storeroom")
}

fn stored(game: &Game, actor: ActorId) -> &[Item] {
    game.state[actor].durable.account.as_ref().map_or(&[], |it| &it.storage)
}

fn storage(game: &mut Game, actor: ActorId) -> Outcome {
    be_in_storeroom(game, actor)?;
    let news = match game.listed_items(stored(game, actor)) {
        list if list.is_empty() => text!["You have nothing in storage."],
        list => text!["In storage: ", list],
    };
    game.tell(actor, news);
    Ok(())
}

fn store(game: &mut Game, actor: ActorId, CarriedItems(places): CarriedItems) -> Outcome {
    be_in_storeroom(game, actor)?;
    let pack = &game.state[actor].durable.pack;
    let held = stored(game, actor).iter().flat_map(Item::with_contents).count();
    let added = places.iter().flat_map(|&at| pack[at].with_contents()).count();
    if held + added > STORAGE_CAPACITY {
        let has_bags = held + added > stored(game, actor).len() + places.len();
        let counting = if has_bags { ", counting those in bags" } else { "" };
        let limit = text!["Storage holds ", STORAGE_CAPACITY, " items", counting];
        return refuse(text![limit, ", and you have ", held, " there."]);
    }
    let items = belongings::lose(game, actor, &places);
    game.tell(actor, text!["You put ", game.the_items(&items), " into storage."]);
    game.account_mut(actor).storage.extend(items);
    Ok(())
}

/// The indexes of one or more items in storage.
struct Stored(Vec<usize>);

impl Arg for Stored {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        be_in_storeroom(reader.game, reader.actor)?;
        let typed = reader.words();
        let ranking = reader.rank_items(typed, stored(reader.game, reader.actor));
        let places = Some(reader.several(&ranking, |_| 0)?).filter(|it| !it.is_empty());
        places.map(Self).ok_or_else(|| because(text!["You have no \"", typed, "\" in storage."]))
    }
}

fn unstore(game: &mut Game, actor: ActorId, Stored(places): Stored) -> Outcome {
    let items = belongings::extract(&mut game.account_mut(actor).storage, &places);
    game.tell(actor, text!["You take ", game.the_items(&items), " out of storage."]);
    items.into_iter().for_each(|item| belongings::gain(game, actor, item));
    Ok(())
}

fn share(game: &mut Game, actor: ActorId, asked: Amount) -> Outcome {
    unless(game.why_cannot_speak(actor))?;
    let mut companions = party::companions_here(game, actor);
    companions.retain(|&it| game.why_cannot_address(actor, it).is_none());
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
