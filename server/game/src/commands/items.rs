//! Taking, dropping and handing over items and gold.

use chitter_text::{Text, Tone, text};

use super::{Command, Outcome, Refusal, Source, because, company, refuse, required, someone};
use crate::{
    Game,
    matching::Query,
    output::To,
    state::{ActorId, Item, Lying},
    systems::{belongings, containers, gifts, locks, sight},
    words::{command, count, first_word, gold, split_at_word, tally},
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
        "get ITEM\nget gold\nget all\nget ITEM from CONTAINER",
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
    let places = game.choose_items(&query, estate.pack.iter().enumerate());
    if !places.is_empty() {
        return Ok(places);
    }
    if query.is_everything() {
        return refuse("You are carrying nothing.");
    }
    match game.choose_items(&query, estate.worn.values().map(|item| (item, item))).first() {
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

/// The first way to cut `line` in two, between words, for which `fits` holds.
pub(super) fn split_where(line: &str, fits: impl Fn(&str, &str) -> bool) -> Option<(&str, &str)> {
    const MOST_CUTS: usize = 8;
    let cuts = line
        .match_indices(' ')
        .take(MOST_CUTS)
        .map(|(at, _)| (line[..at].trim(), line[at..].trim()));
    cuts.into_iter().find(|&(start, end)| fits(start, end))
}

/// How much gold `typed` means, if it is `gold`, `all gold` or `N gold`.
pub(super) fn gold_amount(typed: &str) -> Result<Option<u64>, Refusal> {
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
pub(super) fn pay_out(game: &mut Game, actor: ActorId, amount: u64) -> Result<u64, Refusal> {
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
    let pack = tally(estate.pack.iter().map(|item| game.item_name(item)));
    let mut view = text![
        "You are carrying: ",
        if pack.is_empty() { "nothing in your pack".into() } else { pack }
    ];
    if !estate.worn.is_empty() {
        view.line(text!["You are using:\n", sight::worn_list(game, actor)]);
    }
    view.line(text!["You have ", gold(estate.gold), "."]);
    if game.rules.has_action_points {
        let limit = text![
            "Your pack holds ",
            count(estate.pack.len(), "item"),
            ", and you can carry ",
            game.carry_capacity(actor),
            " with ease."
        ];
        view.line(if game.is_overloaded(actor) {
            Tone::Alert.paint(text![limit, " You are overloaded."])
        } else {
            limit
        });
    }
    game.tell(actor, view);
    Ok(())
}

fn get(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    if let Some(gear) = rest.strip_prefix("off ") {
        return super::gear::remove(game, actor, gear);
    }
    // Loot lies on the ground, but habit says `get all from corpse`.
    let is_source =
        |_: &str, it: &str| it == "stash" || containers::find(game, actor, it).is_some();
    let is_in_sight = || {
        game.world
            .room(game.world[actor].room())
            .visible()
            .any(|(_, it)| game.item_fit(&Query::new(rest), &it.item).is_some())
    };
    let named = split_at_word(required(rest)?, "from")
        .or_else(|| split_where(rest, is_source).filter(|_| !is_in_sight()));
    let (what, source) = named.unwrap_or((rest, ""));
    if company::own_pet(game, actor, source).is_some() {
        return company::unload_pet(game, actor, what);
    }
    let container = containers::find(game, actor, source).map(|it| it.name.clone());
    let container = container.as_deref();
    container.map_or(Ok(()), |name| locks::open(game, actor, name))?;
    let what = what.strip_prefix("up ").unwrap_or(what);
    let what = match what.strip_suffix("corpse").map(str::trim) {
        Some("") => "all",
        Some(before) => before,
        None => what,
    };
    let (room, query) = (game.world[actor].room(), Query::new(what));
    let state = game.world.room(room);
    let amount = gold_amount(what)?.or(query.is_everything().then_some(u64::MAX));
    let amount = amount.filter(|_| source != "stash");
    let amount = amount.unwrap_or(0).min(state.saved.gold_in(container));
    let places = if amount == 0 || query.is_everything() {
        let floor = state.saved.floor.iter().enumerate();
        let own = floor.filter(|(_, it)| {
            source == "stash"
                && it.stashed_by.is_some()
                && it.stashed_by == game.world[actor].user()
        });
        // What a search has uncovered lies in the open, but may still be asked for from the stash.
        let is_open_meant = source != "stash" || !query.is_everything();
        let in_reach = own.chain(state.within(container).filter(|_| is_open_meant));
        game.choose_items(&query, in_reach.map(|(place, lying)| (place, &lying.item)))
    } else {
        Vec::new()
    };
    if places.is_empty() && amount == 0 {
        let is_scenery =
            sight::noun(game.here(actor), what).is_some() || game.find_actor(actor, what).is_some();
        return refuse(match () {
            () if container.is_some() => text!["There is nothing like that in it."],
            () if query.is_everything() => text!["There is nothing here to take."],
            () if is_scenery => text!["You can't take that."],
            () => text!["You don't see \"", what, "\" on the ground."],
        });
    }
    let items = belongings::pick_up(game, room, &places);
    let mut haul: Vec<Text> = items.iter().map(|item| game.the_item(item)).collect();
    for item in items {
        belongings::gain(game, actor, item);
    }
    if amount > 0 {
        haul.push(gold(gifts::pocket_gold(game, actor, container, amount)));
    }
    match container {
        Some(name) => {
            game.narrate(actor, ("take", "takes"), text![" ", tally(haul), " from the ", name, "."])
        }
        None => game.narrate(actor, ("pick", "picks"), text![" up ", tally(haul), "."]),
    }
    Ok(())
}

pub(super) fn drop(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let room = game.world[actor].room();
    let dropped = if let Some(amount) = gold_amount(rest)? {
        let coins = pay_out(game, actor, amount)?;
        belongings::leave_gold(game, actor, None, coins);
        gold(coins)
    } else {
        let places = carried(game, actor, rest)?;
        let (size, lying) = (game.rules.floor_size, game.world.room(room).visible().count());
        if size > 0 && lying + places.len() > size && game.world[actor].player().is_some() {
            return refuse(text![
                "There is room for only ",
                count(size, "item"),
                " on the ground here."
            ]);
        }
        let items = belongings::lose(game, actor, &places);
        let names = game.the_items(&items);
        belongings::leave(game, actor, room, items.into_iter().map(Lying::dropped));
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
    let both_fit = |thing: &str, who: &str| {
        let has_thing =
            matches!(gold_amount(thing), Ok(Some(_))) || carried(game, actor, thing).is_ok();
        has_thing && game.find_actor(actor, who).is_some()
    };
    let reversed =
        || split_where(rest, |who, thing| both_fit(thing, who)).map(|(who, thing)| (thing, who));
    let either_way = || split_where(rest, both_fit).or_else(reversed);
    let last_word = || rest.rsplit_once(' ').map(|(thing, who)| (thing.trim(), who));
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
    let to_pet = split_at_word(rest, "to").or_else(|| rest.rsplit_once(' '));
    if let Some((thing, _)) = to_pet.filter(|(_, who)| company::own_pet(game, actor, who).is_some())
    {
        return company::load_pet(game, actor, thing);
    }
    let (thing, recipient) = thing_and_recipient(game, actor, rest)?;
    if let Some(amount) = gold_amount(thing)? {
        let coins = pay_out(game, actor, amount)?;
        gifts::hand_gold(game, actor, recipient, coins);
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
    announce(game, actor, recipient, ("give", "gives"), &game.the_items(&items));
    for item in items {
        belongings::gain(game, recipient, item.clone());
        if refuses(game, recipient, actor, Some(&item), 0)
            && belongings::lose_one(game, recipient, &item)
        {
            announce(game, recipient, actor, ("give", "gives"), &game.the_item(&item));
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
    if let Some(item) =
        item.filter(|_| !is_taken && refusal.is_none() && game.world[mob].mob().is_some())
    {
        game.queue_command(mob, &format!("gearup !{}", item.id), 0, Source::Script);
    }
    for line in refusal.iter().flat_map(|lines| lines.split(';')) {
        super::run(game, mob, line, Source::Script);
    }
    refusal.is_some()
}

fn show(game: &mut Game, actor: ActorId, rest: &str) -> Outcome {
    let (thing, viewer) = thing_and_recipient(game, actor, rest)?;
    let owned = game.world[actor].estate.items().map(|item| (item.clone(), item));
    let item = game.choose_items(&Query::new(thing), owned).into_iter().next();
    let item = item.ok_or_else(|| because(text!["You don't have \"", thing, "\"."]))?;
    announce(game, actor, viewer, ("show", "shows"), &game.the_item(&item));
    game.tell(viewer, sight::describe_item(game, &item));
    game.gift_hook("onShow", viewer, actor, Some(&item), 0);
    Ok(())
}
