//! Every form of every command in the table, typed in each way that people get wrong.

use std::sync::LazyLock;

use chitter_content::{Loaded, RuleOverrides, WorldFiles};
use chitter_game::vocabulary::{Usage, usages};
use chitter_script::load_world;

use crate::{
    engine::world::{TOUGH, World},
    harness::{Play, at},
};

/// Slots that take any words at all.
const TEXTS: [&str; 8] =
    ["TEXT", "REASON", "TOPIC", "TITLE", "FORMAT", "COMMAND", "NAME=", "STYLE\"]"];

/// Forms whose last slot is a name that is being made up or searched for.
const NEW_NAMES: [&str; 7] =
    ["create ", "spawn container", "locate", "track", "room remove", "character create", "start"];

/// The commands that cannot be taken back, and so must ask between two different things.
const IRREVERSIBLE: &str = "give sell buy trash eat drink use auction enchant unenchant throw feed pour \
    appraise attack tackle disarm bump backstab pickpocket tame cast buff grant skillset paz zap \
    command formset rename redescribe";

static WORLD: LazyLock<(WorldFiles, Loaded)> = LazyLock::new(|| {
    let gear = "type: weapon, subtype: edible, damage: {diceroll: 1d4}, value: 40";
    let wares = "{itemid: 1, price: 1}, {itemid: 2, price: 2}, {itemid: 3, price: 3}, \
        {itemid: 4, price: 4}, {pettype: mule, price: 1}";
    let samples = "{itemid: 1}, {itemid: 2}, {itemid: 3}, {itemid: 4}";
    let world = World::row(2)
        .room(1, "tags: [bank, storage, character], containers: {chest: {}}")
        .item(1, "long sword", gear)
        .item(2, "short sword", gear)
        .item(3, "letter from the bank", gear)
        .item(4, "letter to a friend in need", gear)
        .item(8, "well", "type: fountain, liquid: {name: water}")
        .item(7, "hamper", &format!("capacity: 9, fixed: true, contents: [{samples}]"))
        .buff(9, "hidden", "triggercount: 99, flags: [hidden]")
        .file("pets/mule.yaml", "{type: mule, capacity: 9}")
        .file("spells/zip.yaml", "{spellid: zip, name: Zip, type: harmsingle}")
        .file(
            "spells/zip.js",
            "function onCast(me, it) { me.SendText('At ' + it.GetCharacterName()) }",
        )
        .file("scripts/user.js", "function onLogin(user) { user.LearnSpell('zip') }")
        .quest(1, "Errand", "")
        .mob(1, "brown rat", TOUGH, "")
        .mob(2, "grey rat", TOUGH, "")
        .mob(3, "man from the east", TOUGH, "")
        .mob(4, "grocer", &format!("{TOUGH}, shop: [{wares}]"), "")
        .spawns(1, "{mobid: 1}, {mobid: 2}, {mobid: 3}, {mobid: 4}, {itemid: 8}, {itemid: 7}")
        .spawns(2, "{mobid: 1}, {mobid: 2}, {mobid: 3}");
    let files = world.files();
    let loaded = load_world(&files, &RuleOverrides::default(), crate::GAMES);
    (files, loaded)
});

/// Ash, who has every skill, beside Ashley. Each item is in the pack, on the floor, in the chest,
/// in the hamper and in storage.
fn scene() -> Play {
    let mut play = Play::start(WORLD.0.clone(), WORLD.1.clone(), at(1, 1, 0));
    play.run("/as Ashley\n/as Ash\n/set gold 500\nskillset all 4\nbuy mule");
    for way in ["storage add all", "put all in chest", "noop"] {
        play.obtain(&[1, 2, 3, 4]).run(way);
    }
    play.run("spawn item 1\nspawn item 2\nspawn item 3\nspawn item 4");
    play
}

/// What a line shows, with its own `words` left out, and all that it changes.
fn effect(line: &str, words: &str) -> (String, String) {
    let mut play = scene();
    let seen = play.run(line).to_lowercase();
    let is_over = line.to_lowercase().starts_with("shutdown") && !seen.contains("usage");
    let own = (!is_over && play.is_present()).then(|| (play.state(), play.run("status\nset")));
    let others = (!is_over).then(|| play.run("/as Ashley\nstatus\ninventory\ninbox"));
    let seen = seen.replace(&format!("\"{}\"", words.to_lowercase()), "\"\"");
    (seen, format!("{own:?} {others:?}").to_lowercase())
}

static NO_CHANGE: LazyLock<String> = LazyLock::new(|| effect("noop", "").1);

fn is_trade(usage: Usage) -> bool {
    ["buy", "sell", "offer"].contains(&usage.name)
}

/// A line in this form, with `choice` for its slot of that name.
fn fill(usage: Usage, (slot, choice): (&str, &str)) -> String {
    let word = |token: &str| {
        let token = token.trim_matches(['[', ']']);
        match token.split('|').next().unwrap() {
            token if token == slot => choice,
            "ITEM" | "THING" => "long sword",
            "WHO" if is_trade(usage) => "grocer",
            "WHO" => "brown rat",
            "PLAYER" | "NAME" => "ashley",
            "CONTAINER" => "chest",
            "BAG" => "hamper",
            "EXIT" | "DIRECTION" => "east",
            "N" | "ID" | "LEVEL" | "ROOMID" | "WHERE" | "N-M" => "2",
            "PERCENT" => "20",
            "KIND" => "weapon",
            "SPELL" => "zip",
            "SOURCE" | "VESSEL" => "well",
            "SLOT" => "weapon",
            "SKILL" => "search",
            "STAT" => "speed",
            "RACE" => "human",
            "TOKEN" => "1-start",
            "PERIOD" | "DURATION" => "3 days",
            "PLACE" => "room",
            "CORPSE" => "corpse",
            "TEXT" | "REASON" | "TOPIC" | "TITLE" | "WORD" => "hello",
            token => token,
        }
        .to_lowercase()
    };
    usage.form.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn forms() -> impl Iterator<Item = Usage> {
    usages(crate::GAMES).filter(|usage| !usage.is_for_mobs)
}

/// The forms that have a slot of this name.
fn forms_with(slot: &'static str) -> Vec<Usage> {
    let has_slot = |usage: &Usage| usage.form.split([' ', '[', ']']).any(|token| token == slot);
    let forms: Vec<_> = forms().filter(has_slot).collect();
    assert!(forms.len() >= 20, "{slot}: {forms:?}");
    forms
}

/// Fails with all the forms of which `fault` has something to say.
fn walk(forms: impl IntoIterator<Item = Usage>, fault: impl Fn(Usage) -> Option<String>) {
    let faults: Vec<_> = forms.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

/// How two ways of naming one thing come to differ, if they do.
fn difference(usage: Usage, slot: &str, [one, other]: [&str; 2]) -> Option<String> {
    let [first, second] = [one, other].map(|it| effect(&fill(usage, (slot, it)), it));
    let line = fill(usage, (slot, one));
    (first != second).then(|| format!("{line}: {}\n...but with {other}: {}", first.0, second.0))
}

#[test]
fn capitals_change_nothing() {
    walk(forms(), |usage| {
        let line = fill(usage, ("", ""));
        let [lower, upper] = [line.clone(), line.to_uppercase()].map(|it| effect(&it, ""));
        (lower != upper).then(|| format!("{line}: {}\n...but in capitals: {}", lower.0, upper.0))
    });
}

#[test]
fn a_word_that_is_left_over_is_refused() {
    let takes_any_words = |usage: &Usage| {
        let last = usage.form.rsplit(' ').next().unwrap();
        let mut siblings = forms().filter(|it| it.name == usage.name).map(|it| it.form);
        TEXTS.iter().any(|it| last.contains(it))
            || NEW_NAMES.iter().any(|it| usage.form.starts_with(it))
            || ["ask", "alias", "mudmail", "breach"].contains(&usage.name)
                && siblings.any(|it| it.len() >= usage.form.len())
    };
    let forms: Vec<_> = forms().filter(|it| !takes_any_words(it)).collect();
    assert!(forms.len() > 200, "{}", forms.len());
    walk(forms, |usage| {
        let line = fill(usage, ("", ""));
        let (seen, state) = effect(&format!("{line} xyzzy"), "");
        let is_refusal = [
            "usage:",
            "xyzzy",
            "can't",
            "no such",
            "whole number",
            "choose",
            "not used",
            "you can become",
            "give on",
        ]
        .iter()
        .any(|it| seen.contains(it));
        let is_refusal = is_refusal || seen.starts_with("there is no") || seen.contains("need");
        (state != *NO_CHANGE || !is_refusal).then(|| format!("{line} xyzzy: {seen}"))
    });
}

#[test]
fn a_number_picks_among_things_of_one_name() {
    for (slot, word, whole) in [("ITEM", "sword", "short sword"), ("WHO", "rat", "grey rat")] {
        // A track is a name and no more, so there is nothing to count.
        walk(forms_with(slot).into_iter().filter(|it| it.name != "track"), |usage| {
            let beyond = fill(usage, (slot, &format!("9.{word}")));
            let is_taken = effect(&beyond, "").1 != *NO_CHANGE;
            let ways = [&*format!("2.{word}"), whole];
            is_taken.then_some(beyond).or_else(|| difference(usage, slot, ways))
        });
    }
}

#[test]
fn a_preposition_may_be_part_of_a_name() {
    for ways in [["letter from the bank", "!3"], ["letter to a friend in need", "!4"]] {
        walk(forms_with("ITEM"), |usage| difference(usage, "ITEM", ways));
    }
    walk(forms_with("WHO"), |usage| difference(usage, "WHO", ["man from the east", "1.man"]));
}

#[test]
fn what_cannot_be_undone_asks_between_look_alikes_and_the_rest_takes_the_first() {
    for (slot, word) in [("ITEM", "sword"), ("WHO", "rat")] {
        walk(forms_with(slot), |usage| {
            let line = fill(usage, (slot, word));
            if !IRREVERSIBLE.split_whitespace().any(|it| it == usage.name) {
                let is_asked = effect(&line, "").0.contains("which do you mean");
                return difference(usage, slot, [word, &format!("1.{word}")]).filter(|_| !is_asked);
            }
            let (seen, state) = effect(&line, "");
            let is_asked =
                seen.contains("which do you mean") && seen.contains(&format!("2.{word}"));
            let is_moot = is_trade(usage) && slot == "WHO";
            (state != *NO_CHANGE || !(is_asked || is_moot)).then(|| format!("{line}: {seen}"))
        });
    }
}

#[test]
fn ones_own_name_means_oneself_and_not_someone_like_one() {
    walk(forms_with("WHO"), |usage| {
        let (line, ways) = (fill(usage, ("WHO", "ash")), ["ash", "self"]);
        let (seen, _) = effect(&line, "");
        let strayed = seen.contains("ashley").then(|| format!("{line}: {seen}"));
        strayed.or_else(|| difference(usage, "WHO", ways))
    });
}
