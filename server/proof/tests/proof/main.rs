//! Small worlds, and what is proved of each. Every world that is said to be sound is also played.

#![allow(clippy::unwrap_used)]

mod case;
mod idioms;
mod sources;

use self::case::run_all;

#[test]
fn locks() {
    run_all(include_str!("cases/locks.txt"));
}

#[test]
fn quests() {
    run_all(include_str!("cases/quests.txt"));
}

#[test]
fn items_and_tests() {
    run_all(include_str!("cases/items.txt"));
}

#[test]
fn ways_round_that_play_can_take() {
    run_all(include_str!("cases/sound.txt"));
}

#[test]
fn what_is_reported_already_is_not_reported_again() {
    run_all(include_str!("cases/excused.txt"));
}

#[test]
fn a_long_chain_of_locks_gives_one_short_warning() {
    let mut text = String::new();
    for room in 1..=60 {
        let (next, key) = (room + 1, if room == 60 { 1 } else { room + 1 });
        text += &format!(
            "item {room}: keylockid: 1-way{room}\nroom {next}: spawninfo: [{{itemid: {key}}}]\n"
        );
        text += "  exits: {out: {roomid: 1}}\n";
    }
    text += "room 1: exits:\n";
    text.extend(
        (1..=60)
            .map(|it| format!("    way{it}: {{roomid: {}, lock: {{difficulty: 2}}}}\n", it + 1)),
    );
    let warnings = case::Case::parse(&text).prove().diagnostics;
    assert_eq!(warnings.len(), 1, "{warnings:#?}");
    assert!(warnings[0].message.len() < 400, "{}", warnings[0].message);
}
