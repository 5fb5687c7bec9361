//! A world's own aliases, help pages and combat messages.

use super::world::{TOUGH, World};

const KEYWORDS: &str = r#"
command-aliases:
  get: [grab]
  say hello: [greet]
  look: [gap]
  ping: [pong]
  pong: [ping]
direction-aliases: {sunward: east}
help-aliases: {fishing: [angling]}
"#;

fn worded() -> World {
    World::row(2)
        .item(1, "nut", "")
        .spawns(1, "{itemid: 1}")
        .file("keywords.yaml", KEYWORDS)
        .file("templates/help/fishing.template", "<ansi fg=\"red\">Cast</ansi> a line.\n")
        .file("templates/help/deep-water.md", "# Deep\nType ~swim~.\n")
        .file("templates/help/drop.template", "Let go.")
        .file("templates/help/say.template", "{{ .Engine }}")
}

#[test]
fn a_worlds_aliases_stand_for_commands_phrases_and_exits() {
    let mut play = worded().play();
    play.expect("GRAB nut", "You pick up the nut.");
    play.expect("greet Bob", "\"hello Bob\"");
    play.expect("sunward", "Room 2");
}

#[test]
fn an_exit_beats_an_alias() {
    worded().exit(1, "gap", 3, "").play().expect("gap", "Room 3");
}

#[test]
fn scripts_see_what_an_alias_stands_for_and_mobs_use_aliases_too() {
    let script = "function onCommand_get(rest, mob) { mob.Command('greet ' + rest); return true }";
    let world = worded().mob(1, "imp", "", "").script("mob", 1, script).spawns(2, "{mobid: 1}");
    world.play().expect("east\ngrab you", "The imp says, \"hello you\"");
}

#[test]
fn aliases_in_a_circle_or_of_great_length_get_a_short_refusal() {
    let mut play = worded().play();
    play.run("alias aa=bb\nalias bb=aa");
    let long = format!("alias big=say {}", format!("{} ", "x".repeat(1024)).repeat(200));
    for line in ["ping", "aa", &long, "big"] {
        let seen = play.run(line);
        assert!((1..120).contains(&seen.len()) && !seen.contains("You say"), "{seen}");
    }
}

#[test]
fn a_players_alias_may_stand_for_one_of_the_worlds() {
    worded().play().expect("alias yoink=grab\nyoink nut", "You pick up the nut.");
}

#[test]
fn help_shows_the_worlds_page_by_its_name_or_an_alias() {
    let mut play = worded().play();
    for (topic, page) in [
        ("Fishing", "Cast a line.\n"),
        ("angling", "Cast a line.\n"),
        ("deep water", "Deep\nType swim.\n"),
        ("drop", "Let go.\n"),
    ] {
        assert_eq!(play.run(&format!("help {topic}")), page);
    }
    play.expect("help topics", "deep-water");
}

#[test]
fn the_engines_help_stands_in_for_a_page_with_actions_and_knows_the_worlds_aliases() {
    let mut play = worded().play();
    play.expect("help say", "Usage: say");
    play.expect("help grab", "Usage: get ITEM");
}

#[test]
fn a_reload_brings_new_words() {
    let mut play = World::row(2).play();
    play.reload(&worded());
    play.expect("help angling\nsunward", "Cast a line.\nRoom 2");
}

/// A file of messages that name their class and moment. The attacker has two lines to choose from.
fn messages(class: &str) -> String {
    let moments =
        ["prepare", "wait", "miss", "weak", "normal", "heavy", "critical"].map(|moment| {
            let line = |view| {
                let source = "<ansi fg=\"{sourcetype}\">{source}</ansi>";
                format!("'{class} {view} {source} {{target}} {{itemname}} {moment} {{damage}}'")
            };
            let [even, odd, victim, room] = ["even", "odd", "victim", "room"].map(line);
            let views =
                format!("toattacker: [{even}, {odd}], todefender: [{victim}], toroom: [{room}]");
            format!("{moment}: {{together: {{{views}}}}}")
        });
    format!("{{optionid: {class}, options: {{{}}}}}", moments.join(", "))
}

fn arena() -> World {
    World::row(1)
        .file("combat-messages/generic.yaml", &messages("generic"))
        .file("combat-messages/slashing.yaml", &messages("slashing"))
        .item(1, "long saber", "namesimple: saber, type: weapon, subtype: slashing")
        .item(1, "", "damage: {diceroll: 1d27}")
        .item(2, "maul", "type: weapon, subtype: bludgeoning, waitrounds: 1")
        .mob(1, "dummy", TOUGH, "")
        .spawns(1, "{mobid: 1}")
}

#[test]
fn a_blow_is_worded_by_its_weapon_and_its_share_of_the_top_damage() {
    let mut play = arena().play();
    let seen = play.obtain(&[1]).run("wield saber\nattack dummy\n/wait 900 rounds");
    let blows = seen.lines().filter_map(|it| it.strip_prefix("Slashing odd Ash dummy saber "));
    let blows: Vec<_> = blows.collect();
    // 8 of 27 is 29.6%, and 20 of 27 is 74.1%. Both are rounded up.
    for blow in ["miss 0", "weak 7", "normal 8", "normal 19", "heavy 20", "critical 30"] {
        let (moment, damage) = blow.split_once(' ').unwrap();
        let is_alike = |it: &&&str| it.ends_with(&format!(" {damage}"));
        assert!(blows.iter().any(|it| it.starts_with(moment)), "no {moment}");
        assert!(blows.iter().filter(is_alike).all(|it| *it == blow), "{blow}: {blows:?}");
    }
    assert!(!seen.contains("Slashing even"));
    let harmless: Vec<_> = seen.lines().filter(|it| it.starts_with("Generic victim")).collect();
    assert!(!harmless.is_empty() && harmless.iter().all(|it| it.ends_with("miss 0")));
}

#[test]
fn a_slow_weapon_without_messages_winds_up_in_the_generic_ones_for_all_to_see() {
    let mut play = arena().play();
    play.run("/as Bob\n/as Ash");
    play.obtain(&[2]).expect("wield maul\nattack dummy", "Generic even Ash dummy maul prepare");
    play.expect("/wait 1 round", "Generic even Ash dummy maul wait");
    play.expect("/as Bob", "Generic room Ash dummy maul wait");
}

#[test]
fn a_shot_is_told_in_the_separate_words_to_both_rooms() {
    let separate = "toattacker: ['Loosed {exitname}'], todefender: ['Shot from {entrancename}'], \
                    toattackerroom: ['{source} looses'], todefenderroom: ['{target} ducks']";
    let set = format!("{{together: {{toattacker: [Swung]}}, separate: {{{separate}}}}}");
    let options =
        ["miss", "weak", "normal", "heavy", "critical"].map(|blow| format!("{blow}: {set}"));
    let messages = format!("{{optionid: shooting, options: {{{}}}}}", options.join(", "));
    let world =
        World::row(2).item(1, "bow", "type: weapon, subtype: shooting, damage: {diceroll: 1d1}");
    let mut play = world
        .file("combat-messages/shooting.yaml", &messages)
        .rules("combat: {pvp: enabled, pvp_level: 0}")
        .play();
    play.run("/as Bob\neast\n/as Cyd\n/as Dee\neast\n/as Ash");
    play.obtain(&[1]).expect("wield bow\nshoot bob east", "Loosed east");
    for (who, seen) in [("Bob", "Shot from west"), ("Cyd", "Ash looses"), ("Dee", "Bob ducks")] {
        play.expect(&format!("/as {who}"), seen);
    }
    play.expect("/as Ash\neast\nattack bob\n/wait", "Swung");
}

#[test]
fn a_help_page_may_quote_a_setting() {
    let page = "{{/* A note. */}}Up to {{ config \"GamePlay.Combat.ToHitMax\" }}%, x{{config \"GamePlay.Combat.CritMultMax\"}}.";
    let world =
        World::row(1).rules("contest.hit_max: 90").file("templates/help/aim.template", page);
    let mut play = world.file("templates/help/odd.template", "{{ config \"Server.Seed\" }}").play();
    play.expect("help aim", "Up to 90%, x3.");
    play.expect("help odd", "no help");
}
