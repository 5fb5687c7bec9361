//! Slips within one file. Each gives one diagnostic, with its cure.

use chitter_content::*;

use crate::{check, edited, files};

#[track_caller]
pub(crate) fn each(slips: &[(&str, &str, &str)]) {
    for (old, new, expected) in slips {
        check(&edited(old, new), &[expected]);
    }
}

#[test]
#[rustfmt::skip]
fn a_misspelt_word_gets_the_right_one() {
    each(&[
        ("description: Ruts", "descripton: Ruts", "rooms/lane/3.yaml:4 error unknown-key | `description`?"),
        ("title: Lane", "Title: Lane", "rooms/lane/3.yaml:3 error unknown-key | `title`?"),
        ("    roomid: 3", "    room_id: 3", "rooms/mill/1.yaml:16 error unknown-key | `roomid`?"),
        ("nomobs: true", "bioem: city", "rooms/mill/1.yaml:6 error unknown-key | `biome`?"),
        ("nomobs: true", "smell: flour", "rooms/mill/1.yaml:6 warning unknown-key | the keys here are"),
        ("type: food", "type: consumabel", "items/20-bun.yaml:3 error unknown-value | `consumable`?"),
        ("type: food", "type: relic", "items/20-bun.yaml:3 warning unknown-value | choose from"),
        ("spawninfo:\n  - mobid: 7\n    count", "spawns:\n  - mobid: 7\n    count", "rooms/mill/2.yaml:10 error unknown-key | `spawninfo`?"),
        ("exits:\n  down", "doors:\n  down", "rooms/mill/2.yaml:5 error unknown-key | `exits`?"),
        ("5 real minutes", "5 real minuts", "rooms/lane/3.yaml:13 error bad-value | `minutes`?"),
        ("wearslot: head", "wearslot: haed", "items/21-thimble.yaml:5 error bad-value | `head`?"),
        ("vitality:", "vitalty:", "mobs/mill/7-weevil.yaml:13 error bad-value | `vitality`?"),
        ("SEARCH", "SERCH", "rooms/mill/1.yaml:14 error bad-value | `search`?"),
        ("search:1", "serach:1", "quests/9-thimble.yaml:9 error bad-value | `search`?"),
        ("no-flee", "no_flee", "buffs/5-fed.yaml:5 error unknown-value | `no-flee`?"),
        ("flags: [no-flee]", "statmods: {sped: 1}", "buffs/5-fed.yaml:5 error unknown-value | `speed`?"),
        ("\"moss\"", "\"mos\"", "rooms/mill/1.yaml:4 warning unknown-color | `moss`?"),
        ("moss: 64", "moss: gren", "ansi-aliases.yaml:2 error bad-value | `green`?"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_key_that_does_nothing_gets_the_one_that_works() {
    each(&[
        ("count: 2-3", "maxcount: 3", "rooms/mill/2.yaml:12 warning ignored-key | `count`"),
        ("    head:", "    hands:", "mobs/mill/7-weevil.yaml:16 warning ignored-key | `gloves`"),
        ("hostile: true", "level: 4", "mobs/mill/7-weevil.yaml:3 warning ignored-key | under `character`"),
        ("1d2", "1d2\n  attacks: 2", "races/1-bug.yaml:7 warning ignored-key | 2@1d2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_bad_value_is_told_what_is_allowed() {
    each(&[
        ("chance: 70", "chance: 170", "rooms/mill/2.yaml:14 error bad-value | from 0 to 100"),
        ("count: 2-3", "count: 3-2", "rooms/mill/2.yaml:12 error bad-value | `2-3`"),
        ("hostile: true", "hostile: very", "mobs/mill/7-weevil.yaml:3 error bad-value | `true` or `false`"),
        ("1d2", "1x2", "races/1-bug.yaml:7 error bad-value | like `1d6`"),
        ("size: small", "tnlscale: nan", "races/1-bug.yaml:3 error bad-value"),
        ("emote chews", "say Look: flour", "mobs/mill/7-weevil.yaml:6 error bad-value | in quotes"),
        ("east:\n    roomid: 3", "east: 3", "rooms/mill/1.yaml:15 error bad-value | `roomid: ...`"),
        ("    roomid: 3", "    roomid:3", "rooms/mill/1.yaml:16 error bad-value | a space after the colon"),
        ("  - itemid: 21", "  itemid: 21", "rooms/mill/2.yaml:16 error bad-value | start each entry with `- `"),
        ("east:\n    roomid: 3", "east:", "rooms/mill/1.yaml:15 error missing-key | `roomid`"),
        ("  - itemid: 20\n    chance", "    itemid: 20\n    chance", "rooms/mill/2.yaml:11 error conflicting-keys"),
        ("  - id: end", "  - id: done", "quests/9-thimble.yaml:6 warning quest-steps | never pays"),
    ]);
}

#[test]
#[rustfmt::skip]
fn broken_yaml_is_told_how_to_mend() {
    each(&[
        ("    roomid: 3", "\troomid: 3", "rooms/mill/1.yaml:16 error syntax | a tab"),
        ("  east:", "\teast:", "rooms/mill/1.yaml:15 error syntax | a tab"),
        ("title: Loft", "\ttitle: Loft", "rooms/mill/2.yaml:3 error syntax | a tab"),
        ("title: Loft", "title: Shop: closed", "rooms/mill/2.yaml:3 error syntax | in double quotes"),
        ("title: Loft", "title:Loft", "rooms/mill/2.yaml:3 error syntax | no space after the colon"),
        ("title: Loft", " title: Loft", "rooms/mill/2.yaml:3 error syntax | line it up"),
        ("title: Loft", "title: \"Loft", "rooms/mill/2.yaml:3 error syntax | never closed"),
        ("title: Loft", "title: 'Bo's Loft'", "rooms/mill/2.yaml:3 error syntax | double each `'`"),
        ("title: Loft", "title: *Loft*", "rooms/mill/2.yaml:3 error syntax | in double quotes"),
        ("title: Loft", "title: [Loft", "rooms/mill/2.yaml:3 error syntax | bracket"),
        ("  beside the", "beside the", "rooms/mill/1.yaml:5 error syntax | indent text"),
        ("    count: 2-3", "   count: 2-3", "rooms/mill/2.yaml:12 error syntax | line it up"),
        ("gold: 4", "gold: 4\n---\nroomid: 4", "rooms/mill/2.yaml:19 error syntax | second document"),
        ("gold: 4", "gold: 4\n```", "rooms/mill/2.yaml:18 error syntax | code fence"),
        ("gold: 4", "title: Attic", "rooms/mill/2.yaml:17 error duplicate-key | line 3"),
        ("  hatch:\n", "  East:\n", "rooms/mill/1.yaml:15 error duplicate-key | line 8"),
    ]);
}

#[test]
#[rustfmt::skip]
fn markup_slips_are_warnings_at_the_tag() {
    each(&[
        ("green</ansi>", "green", "rooms/mill/1.yaml:4 warning markup | 4:16: warning: this `<ansi>` is never"),
        ("café", "café</ansi>", "rooms/mill/1.yaml:5 warning markup | 5:18: warning: this `</ansi>` closes"),
        ("<ansi fg", "<asni fg", "rooms/mill/1.yaml:4 warning markup | is not a tag"),
        ("</ansi>", "</anis>", "rooms/mill/1.yaml:4 warning markup | write `</ansi>`"),
        ("</ansi>", "</ansi", "rooms/mill/1.yaml:4 warning markup | has no `>`"),
        ("<ansi fg", "<ansi color", "rooms/mill/1.yaml:4 warning markup | only `fg=` and `bg=`"),
        ("moss\">", "moss>", "rooms/mill/1.yaml:4 warning markup | a quote in this tag"),
        ("emote chews", "say <ansi fg=red>Hi", "mobs/mill/7-weevil.yaml:6 warning markup"),
    ]);
}

#[test]
fn every_slip_in_a_file_is_found_and_the_rest_plays() {
    let world = files(
        "=== rooms/lane/3.yaml
roomid: 3
zone: Lane
title: Shop: closed
description: 'Ruts.
nomobs: perhaps
exits:
  west: {roomid: 1}
  east: {roomid: 99}
",
    );
    let expected = [
        "rooms/lane/3.yaml:3 error syntax",
        "rooms/lane/3.yaml:4 error syntax",
        "rooms/lane/3.yaml:5 error bad-value",
        "rooms/lane/3.yaml:8 error missing-room",
    ];
    assert_eq!(check(&world, &expected).content.rooms[&RoomId(3)].exits.len(), 1);
}

#[test]
fn a_diagnostic_is_one_safe_line_or_a_json_object() {
    let world = edited("chance: 70", r#"chance: "\e[2J\n""#);
    let loaded = check(&world, &["rooms/mill/2.yaml:14 error bad-value"]);
    let (message, help) =
        (r"`chance` cannot be `\u{1b}[2J\n`", "write a whole number from 0 to 100");
    let diagnostic = loaded.diagnostics.iter().next().unwrap();
    assert_eq!(
        diagnostic.to_string(),
        format!("rooms/mill/2.yaml:14:13: error: {message} ({help})")
    );
    assert_eq!(diagnostic.length, 9);
    assert_eq!(
        serde_json::to_value(diagnostic).unwrap(),
        serde_json::json!({
            "severity": "error", "code": "bad-value", "file": "rooms/mill/2.yaml",
            "line": 14, "column": 13, "message": message, "help": help,
        })
    );
}

#[test]
fn a_key_in_the_wrong_place_is_told_where_it_belongs() {
    for (old, new, place, cure) in [
        ("level: 3", "hostile: true", "mobs/mill/7-weevil.yaml:10", "not indented"),
        ("level: 3", "maxwander: 3", "mobs/mill/7-weevil.yaml:10", "not indented"),
        ("gold: 4", "mobid: 7", "rooms/mill/2.yaml:17", "in an entry of `spawninfo`"),
        ("gold: 4", "north: {roomid: 1}", "rooms/mill/2.yaml:17", "under `exits`"),
        ("gold: 4", "resetmessage: Hm.", "rooms/mill/2.yaml:17", "in zone-config.yaml"),
        ("value: 0", "diceroll: 1d2", "items/20-bun.yaml:7", "under `damage`"),
    ] {
        check(&edited(old, new), &[&format!("{place} error unknown-key | {cure}")]);
    }
}
