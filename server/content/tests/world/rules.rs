//! A world's own settings.

use chitter_content::*;

use crate::{check, files};

fn with_settings(settings: &str) -> WorldFiles {
    files(&format!("=== config-overrides.yaml\n{settings}"))
}

#[test]
fn the_world_beats_the_defaults_and_the_server_beats_the_world() {
    let world =
        with_settings("world:\n  start_room: 2\n  tutorial_quest: 9\ntiming.round_ms: 2000");
    let loaded =
        load(&world, &RuleOverrides { start_room: Some(RoomId(3)), ..Default::default() }, &[]);
    let expected = Rules {
        start_room: RoomId(3),
        death_room: RoomId(3),
        tutorial_quest: "9-start".parse().ok(),
        round_ms: 2000,
        tutorial_rooms: Vec::new(),
        ..Rules::default()
    };
    assert_eq!((loaded.rules, loaded.diagnostics), (expected, Default::default()));
    assert_eq!(loaded.content.rooms[&RoomId(2)].exits[0].to, RoomId(3));
}

#[test]
fn a_world_sets_only_rules() {
    check(
        &with_settings("network.telnet: 0.0.0.0:23\nworld.dir: /\nServer:\n  MudName: Mill"),
        &[
            "config-overrides.yaml:1 error unknown-key | may not set `network.telnet`",
            "config-overrides.yaml:2 error unknown-key | may not set `world.dir`",
            "config-overrides.yaml:4 warning unsupported",
        ],
    );
}

#[test]
fn a_rule_that_names_nothing_falls_back() {
    let world = with_settings(
        "world:\n  start_room: 50\n  death_room: 51\n  start_race: 52\n  tutorial_quest: 9-x",
    );
    let expected = [
        "config-overrides.yaml:2 error missing-room | start in room 1",
        "config-overrides.yaml:3 error missing-room",
        "config-overrides.yaml:4 error missing-race",
        "config-overrides.yaml:5 error missing-step",
    ];
    let fallback = Rules { death_room: RoomId(1), tutorial_rooms: Vec::new(), ..Rules::default() };
    assert_eq!(check(&world, &expected).rules, fallback);
}

#[test]
fn without_room_1_the_lowest_positive_room_is_the_start() {
    let room = |id| {
        (format!("rooms/{id}.yaml"), format!("{{roomid: {id}, zone: z, title: a, description: b}}"))
    };
    let world = [-1, 40, 8].map(room).into_iter().collect();
    let rules = check(&world, &["config-overrides.yaml:1 error missing-room"]).rules;
    assert_eq!(rules.start_room, RoomId(8));
}

#[test]
fn a_world_needs_a_room() {
    check(&WorldFiles::default(), &["rooms:1 error no-rooms"]);
}
