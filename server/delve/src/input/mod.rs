//! Parses a typed line against the current view. A line that is not understood costs no turn.

mod targets;

use chitter_text::{Text, closest, command, first_word, quote, text, typed};

use self::targets::{choose_offer, find_item, pick_named};
use crate::{
    action::{Action, Handling, Refusal},
    defs::{Deed, Delve, Stat},
    state::{Page, Spot},
    view::{Offer, Scene, View},
};

pub(crate) enum Command {
    Act(Action),
    Ask(Query),
}

/// Something to be shown, which changes nothing.
#[derive(Clone, PartialEq)]
pub(crate) enum Query {
    Look,
    Inventory,
    /// The index of an item in the view.
    Examine(usize),
    Character,
    /// The figures that the prompt shows.
    Vitals,
    Classes,
    Bestiary,
    Map,
    Board,
    Help(String),
}

/// Each verb that works on any screen, followed by its synonyms.
const VERBS: &[&[&str]] = &[
    &["look", "l", ""],
    &["inventory", "i", "inv", "stash", "equipment", "eq", "gear"],
    &["examine", "inspect"],
    &["character", "c", "score", "stats", "status"],
    &["vitals", "v", "hp"],
    &["bestiary", "k", "knowledge"],
    &["map", "m"],
    &["board", "leaderboard", "top"],
    &["help", "?"],
    &["use", "u", "drink", "quaff"],
    &["wear", "wield", "equip"],
    &["remove", "unequip"],
    &["drop"],
    &["sell"],
    &["identify", "id", "chronicler"],
    &["bring"],
    &["store"],
    &["train"],
    &["class", "classes"],
    &["abandon"],
];

const IN_A_FIGHT: &str = "there is nothing to fight here";
const AT_A_CHEST: &str = "there is no chest here";
const NO_MENU: &str = "there is nothing to go back from";
const NO_EXIT: &str = "there is no way in that direction";

/// Each word that a menu may have, with its synonyms and the reply for a menu that lacks it.
const MENU_WORDS: &[(&[&str], &str)] = &[
    (&["attack", "a", "light", "kill", "hit", "fight"], IN_A_FIGHT),
    (&["heavy", "h"], IN_A_FIGHT),
    (&["block", "b"], IN_A_FIGHT),
    (&["dodge"], IN_A_FIGHT),
    (&["flee", "f", "run"], IN_A_FIGHT),
    (&["pass", "p", "wait"], "time stands still here until you move"),
    (&["north", "n"], NO_EXIT),
    (&["east", "e"], NO_EXIT),
    (&["south", "s"], NO_EXIT),
    (&["west", "w"], NO_EXIT),
    (&["pick", "open", "unlock"], AT_A_CHEST),
    (&["force"], AT_A_CHEST),
    (&["smash"], AT_A_CHEST),
    (&["take", "t", "get"], "there is nothing here to take"),
    (&["descend", "d", "down", "delve", "enter"], "there are no stairs down here"),
    (
        &["extract", "x", "leave", "exit", "retreat", "up"],
        "the way out is by a waystone: look for one on the map",
    ),
    (&["merchant", "shop", "list", "buy"], "nobody sells anything here"),
    (&["back", "no", "cancel", "n"], NO_MENU),
    (&["back", "leave", "x", "exit"], NO_MENU),
    (&["yes", "y"], "nothing is being asked"),
];

pub(crate) fn read(delve: &Delve, view: &View, line: &str) -> Result<Command, Refusal> {
    let by_key =
        |line: &str| view.offers.iter().find(|it| it.key == line).map(|it| accept(view, it));
    by_key(line).unwrap_or_else(|| {
        let line = normalize(line);
        by_key(&line).unwrap_or_else(|| read_words(delve, view, &line))
    })
}

fn read_words(delve: &Delve, view: &View, line: &str) -> Result<Command, Refusal> {
    let (word, rest) = first_word(line);
    let verb = VERBS.iter().find(|it| it.contains(&word)).map(|it| it[0]);
    // The menu's words for items on the belt are only reminders of `use`.
    let offers = || view.offers.iter().filter(|it| !matches!(it.action, Action::Use(..)));
    // An event's choice may begin with `go`, which has been dropped.
    if word.starts_with('#') {
        return accept(view, choose_offer(&Vec::from_iter(offers()), word, view.pen)?);
    }
    let mut meant: Vec<_> = offers().filter(|it| it.word.to_lowercase() == word).collect();
    if meant.is_empty() {
        let synonyms = MENU_WORDS.iter().map(|(words, _)| words).filter(|it| it.contains(&word));
        meant.extend(offers().filter(|offer| synonyms.clone().any(|it| it.contains(&offer.word))));
    }
    match verb {
        // An event's `drink` must not get in the way of `drink potion`.
        Some(verb) if choose_offer(&meant, rest, view.pen).is_err() && !rest.is_empty() => {
            read_verb(delve, view, verb, rest)
        }
        _ if !meant.is_empty() => accept(view, choose_offer(&meant, rest, view.pen)?),
        Some(verb) => read_verb(delve, view, verb, rest),
        None if view.vitals.depth.is_none() && ["take", "get"].contains(&word) => {
            read_verb(delve, view, "bring", rest)
        }
        None => Err(not_understood(view, word)),
    }
}

/// Puts a line in lower case with single spaces, drops a leading `go`, and reads `u1` as `u 1`.
fn normalize(line: &str) -> String {
    let line = Vec::from_iter(line.to_lowercase().split_whitespace()).join(" ");
    let line = line.strip_prefix("go ").unwrap_or(&line);
    match line.strip_prefix('u').filter(|it| it.parse::<usize>().is_ok()) {
        Some(number) => format!("u {number}"),
        None => line.to_owned(),
    }
}

fn accept(view: &View, offer: &Offer) -> Result<Command, Refusal> {
    Refusal::if_any(offer.why_barred(view.pen)).map(|()| Command::Act(offer.action.clone()))
}

fn read_verb(delve: &Delve, view: &View, verb: &str, rest: &str) -> Result<Command, Refusal> {
    let ask = |query| Ok(Command::Ask(query));
    let handle = |handling| Ok(Action::Handle(handling, find_item(view, verb, rest)?.spot));
    let action = match verb {
        "look" if rest.is_empty() => return ask(Query::Look),
        "look" | "examine" => {
            return ask(Query::Examine(find_item(view, "examine", rest)?.number - 1));
        }
        "inventory" => return ask(Query::Inventory),
        "character" => return ask(Query::Character),
        "train" if rest.is_empty() => return ask(Query::Character),
        "class" if rest.is_empty() => return ask(Query::Classes),
        "vitals" => return ask(Query::Vitals),
        "bestiary" => return ask(Query::Bestiary),
        "map" => return ask(Query::Map),
        "board" => return ask(Query::Board),
        "help" => return ask(Query::Help(rest.to_owned())),
        "use" => read_use(view, rest),
        "wear" => handle(Handling::Wear),
        "remove" => handle(Handling::Remove),
        "drop" => handle(Handling::Drop),
        "sell" => handle(Handling::Sell),
        "identify" => handle(Handling::Identify),
        "bring" => handle(Handling::Bring),
        "store" => handle(Handling::Store),
        "train" => pick_named(rest, Stat::ALL.map(|it| (it.word(), it))).map(Action::Train),
        "class" => pick_named(rest, delve.classes.iter().map(|it| (&*it.name, &it.id)))
            .map(|it| Action::Become(it.clone())),
        _ if view.vitals.depth.is_none() => Err(Refusal::because("you are not on a run")),
        _ => Ok(Action::Show(Page::Abandoning)),
    };
    action.map(Command::Act)
}

/// Parses `use ITEM`, which also wears gear, and `use SCROLL on ITEM`.
fn read_use(view: &View, rest: &str) -> Result<Action, Refusal> {
    let numbers = rest.split_once(' ').filter(|(first, _)| first.parse::<usize>().is_ok());
    let (item, target) = rest.split_once(" on ").or(numbers).unwrap_or((rest, ""));
    let held = find_item(view, "use", item)?;
    let Spot::Belt(stack) = held.spot else { return Ok(Action::Handle(Handling::Wear, held.spot)) };
    let unidentified = view.items.iter().filter(|it| it.item.is_unidentified).count();
    let needs_target =
        held.item.deeds.contains(&Deed::Identify) && (unidentified > 1 || !target.is_empty());
    let target = needs_target.then(|| find_item(view, &format!("use {} on", held.number), target));
    Ok(Action::Use(stack, target.transpose()?.map(|it| it.spot)))
}

fn not_understood(view: &View, word: &str) -> Refusal {
    let keys = view.offers.iter().filter(|it| it.barred.is_none()).map(|it| command(&it.key));
    let choices = text!["Choose ", Text::join(keys, ", "), ", or ", typed("?"), " for help."];
    let known = MENU_WORDS.iter().find(|(words, _)| words.contains(&word));
    let words = view
        .offers
        .iter()
        .map(|it| it.word)
        .chain(VERBS.iter().flat_map(|it| it.iter().copied()).filter(|it| it.len() > 2));
    let is_number = word.parse::<usize>().is_ok();
    let trouble = match (&view.scene, known) {
        (Scene::Fight(_), _) if is_number || known.is_some() => {
            text!["Not in the middle of a fight."]
        }
        (Scene::Room(_), Some((_, reason))) => Refusal::because(*reason).0,
        (_, Some(_)) => text!["Not here."],
        _ if is_number => text!["There is no choice ", quote(word), "."],
        _ => match closest(word, words) {
            Some(meant) => {
                return Refusal(text!["Did you mean ", typed(meant.to_lowercase()), "?"]);
            }
            None => text![quote(word), " means nothing in the Delve."],
        },
    };
    Refusal(text![trouble, " ", choices])
}
