//! Taking, dropping and handing over items and gold.

use chitter_content::ItemId;
use chitter_text::{Text, text};

use super::{Command, Outcome, Refusal, Source, because, refuse, required, someone};
use crate::{
    Game,
    matching::Query,
    output::To,
    state::{ActorId, Item},
    systems::{belongings, sight},
    words::{command, first_word, gold, split_at_word, tally},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "inventory",
        inventory,
        "inventory",
        "Lists what you carry and wear, and your gold.",
    )
    .aliases(&["i", "inv", "eq", "equipment"])
    .for_players()
    .while_downed(),
    Command::new(
        "get",
        get,
        "get ITEM\nget gold\nget all",
        "Picks things up. 2.ITEM is the second of that name, and all.ITEM is every one.",
    )
    .aliases(&["g", "take", "pick"]),
    Command::new("drop", drop, "drop ITEM\ndrop N gold\ndrop all", "Puts things on the ground.")
        .while_downed(),
    Command::new("give", give, "give ITEM to WHO\ngive N gold to WHO", "Hands something over."),
    Command::new("show", show, "show ITEM to WHO", "Lets someone look at an item, which you keep.")
        .while_downed(),
];

/// The places in the actor's pack of the items that `typed` means: at least one.
pub(super) fn carried(game: &Game, actor: ActorId, typed: &str) -> Result<Vec<usize>, Refusal> {
    let (query, estate) = (Query::new(required(typed)?), &game.world[actor].estate);
    let places = game.choose_items(&query, estate.pack.iter().map(|item| item.id).enumerate());
    if !places.is_empty() {
        return Ok(places);
    }
    if query.is_everything() {
        return refuse("You are carrying nothing.");
    }
    match game.choose_items(&query, estate.worn.values().map(|item| (item.id, item.id))).first() {
        Some(&worn) => refuse(text![
            "You have ",
            game.the_item(worn),
            " on. You could ",
            command("remove"),
            " it."
        ]),
        None => refuse(text!["You aren't carrying \"", typed, "\"."]),
    }
}

pub(super) fn ids(items: &[Item]) -> Vec<ItemId> {
    items.iter().map(|item| item.id).collect()
}

/// How much gold `typed` means, if it is `gold`, `all gold` or `N gold`.
fn gold_amount(typed: &str) -> Result<Option<u64>, Refusal> {
    let is_gold =
        |word: &str| ["gold", "coin", "coins"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let (number, noun) = first_word(typed);
    if is_gold(typed) || (number.eq_ignore_ascii_case("all") && is_gold(noun)) {
        return Ok(Some(u64::MAX));
    }
    if !is_gold(noun) || !number.contains(|c: char| c.is_ascii_digit()) {
        return Ok(None);
    }
    let amount = number.parse().ok().filter(|&amount| amount > 0);
    amount.map(Some).ok_or_else(|| because("An amount of gold is a whole number, from 1 up."))
}

/// Takes from the actor's purse exactly the amount named, or all of it for `u64::MAX`.
fn pay_out(game: &mut Game, actor: ActorId, amount: u64) -> Result<u64, Refusal> {
    match game.world[actor].estate.gold {
        0 => refuse("You have no gold."),
        purse if purse < amount && amount < u64::MAX => {
            refuse(text!["You have only ", gold(purse), "."])
        }
        _ => Ok(belongings::take_gold(game, actor, amount)),
    }
}

fn inventory(game: &mut Game, actor: ActorId, _: &str) -> Outcome {
    let estate = &game.world[actor].estate;
    let pack = tally(estate.pack.iter().map(|item| game.item_name(item.id)));
    let mut view = text![
        "You are carrying: ",
        if pack.is_empty() { "nothing in your pack".into() } else { pack }
    ];
    if !estate.worn.is_empty() {
        view.line(text!["You are using:\n", sight::worn_list(game, actor)]);
    }
    view.line(text!["You have ", gold(estate.gold), "."]);
    game.tell(actor, view);
    Ok(())
}

fn get(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if let Some(gear) = rest.strip_prefix("off ") {
        return super::gear::remove(game, actor, gear);
    }
    // Loot lies on the ground, but habit says `get all from corpse`.
    let what = split_at_word(required(rest)?, "from").map_or(rest, |(what, _)| what);
    let what = what.strip_prefix("up ").unwrap_or(what);
    let what = match what.strip_suffix("corpse").map(str::trim) {
        Some("") => "all",
        Some(before) => before,
        None => what,
    };
    let (room, query) = (game.world[actor].room(), Query::new(what));
    let state = game.world.room(room);
    let amount = gold_amount(what)?.or(query.is_everything().then_some(u64::MAX));
    let amount = amount.unwrap_or(0).min(state.saved.gold);
    let places = if amount == 0 || query.is_everything() {
        game.choose_items(&query, state.visible().map(|(place, lying)| (place, lying.item.id)))
    } else {
        Vec::new()
    };
    if places.is_empty() && amount == 0 {
        let is_scenery =
            sight::noun(game.here(actor), what).is_some() || game.find_actor(actor, what).is_some();
        return refuse(match () {
            () if query.is_everything() => text!["There is nothing here to take."],
            () if is_scenery => text!["You can't take that."],
            () => text!["You don't see \"", what, "\" on the ground."],
        });
    }
    let items = belongings::pick_up(game, room, &places);
    let mut haul: Vec<Text> = items.iter().map(|item| game.the_item(item.id)).collect();
    for item in items {
        belongings::gain(game, actor, item);
    }
    if amount > 0 {
        let coins = belongings::pick_up_gold(game, room, amount);
        belongings::add_gold(game, actor, coins);
        haul.push(gold(coins));
    }
    game.narrate(actor, ("pick", "picks"), text![" up ", tally(haul), "."]);
    Ok(())
}

fn drop(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let room = game.world[actor].room();
    let dropped = if let Some(amount) = gold_amount(rest)? {
        let coins = pay_out(game, actor, amount)?;
        belongings::lay_down_gold(game, room, coins);
        gold(coins)
    } else {
        let places = carried(game, actor, rest)?;
        let items = belongings::lose(game, actor, &places);
        let names = game.the_items(&ids(&items));
        belongings::lay_down(game, room, items);
        names
    };
    game.narrate(actor, ("drop", "drops"), text![" ", dropped, "."]);
    Ok(())
}

/// `THING to WHO`, `THING WHO` or `WHO THING`, where either may be several words.
fn thing_and_recipient<'a>(
    game: &Game,
    actor: ActorId,
    rest: &'a str,
) -> Result<(&'a str, ActorId), Refusal> {
    let splits = || rest.match_indices(' ').map(|(at, _)| (rest[..at].trim(), rest[at..].trim()));
    let both_fit = |&(thing, who): &(&str, &str)| {
        let has_thing =
            matches!(gold_amount(thing), Ok(Some(_))) || carried(game, actor, thing).is_ok();
        has_thing && game.find_actor(actor, who).is_some()
    };
    let last_word = || splits().next_back();
    let either_way = || splits().take(8).flat_map(|(a, b)| [(a, b), (b, a)]).find(both_fit);
    let split = split_at_word(rest, "to").or_else(either_way).or_else(last_word);
    let (thing, who) = split.ok_or(Refusal::Usage)?;
    Ok((thing, someone(game, actor, who)?))
}

fn announce(
    game: &mut Game,
    actor: ActorId,
    other: ActorId,
    (verb, verbs): (&str, &str),
    what: &Text,
) {
    let (who, whom, room) = (game.the(actor), game.the(other), game.world[actor].room());
    game.tell(actor, text!["You ", verb, " ", what, " to ", &whom, "."]);
    game.tell(other, text![&who, " ", verbs, " you ", what, "."]);
    game.send(
        To::RoomExcept(room, &[actor, other]),
        text![who, " ", verbs, " ", what, " to ", whom, "."],
    );
}

fn give(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (thing, recipient) = thing_and_recipient(game, actor, rest)?;
    if let Some(amount) = gold_amount(thing)? {
        let coins = pay_out(game, actor, amount)?;
        belongings::add_gold(game, recipient, coins);
        announce(game, actor, recipient, ("give", "gives"), &gold(coins));
        if refuses(game, recipient, actor, None, coins) {
            let coins = belongings::take_gold(game, recipient, coins);
            belongings::add_gold(game, actor, coins);
            announce(game, recipient, actor, ("give", "gives"), &gold(coins));
        }
        return Ok(());
    }
    let places = carried(game, actor, thing)?;
    let items = belongings::lose(game, actor, &places);
    announce(game, actor, recipient, ("give", "gives"), &game.the_items(&ids(&items)));
    for item in items {
        belongings::gain(game, recipient, item.clone());
        if refuses(game, recipient, actor, Some(&item), 0)
            && belongings::lose_one(game, recipient, &item)
        {
            announce(game, recipient, actor, ("give", "gives"), &game.the_item(item.id));
            belongings::gain(game, actor, item);
        }
    }
    Ok(())
}

/// Offers a player's gift to a mob's script, then to its `giftrefusal`. Says whether it goes back.
fn refuses(game: &mut Game, mob: ActorId, giver: ActorId, item: Option<&Item>, gold: u64) -> bool {
    let is_taken = game.gift_hook("onGive", mob, giver, item, gold) == Some(true);
    let refusal = game.world[mob].mob().and_then(|mob| mob.template.gift_refusal.clone());
    let refusal = refusal.filter(|_| !is_taken && game.world[giver].player().is_some());
    for line in refusal.iter().flat_map(|lines| lines.split(';')) {
        super::run(game, mob, line, Source::Script);
    }
    refusal.is_some()
}

fn show(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (thing, viewer) = thing_and_recipient(game, actor, rest)?;
    let owned = game.world[actor].estate.items().map(|item| (item.clone(), item.id));
    let item = game.choose_items(&Query::new(thing), owned).into_iter().next();
    let item = item.ok_or_else(|| because(text!["You don't have \"", thing, "\"."]))?;
    announce(game, actor, viewer, ("show", "shows"), &game.the_item(item.id));
    game.tell(viewer, sight::describe_item(game, &item));
    game.gift_hook("onShow", viewer, actor, Some(&item), 0);
    Ok(())
}
