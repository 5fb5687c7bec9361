//! What mutators do to rooms, and when they come and go.

use super::world::{PUPPET, World};

const MISTY: &str = "namemodifier: {behavior: append, text: (misty)}";
const LISTED: &str = "mutators: [{mutatorid: mist}]";

fn defined(keys: &str) -> World {
    World::row(3).file("mutators/mist.yaml", &format!("{{mutatorid: mist, {keys}}}"))
}

/// Room 1 is misty, at the times that these keys give.
fn misty(keys: &str) -> World {
    defined(&format!("{MISTY}, {keys}")).room(1, LISTED)
}

#[test]
fn a_mutator_rewords_its_room() {
    for (keys, seen) in [
        ("namemodifier: {behavior: prepend, text: Wet}", "Wet Room 1\nBare."),
        ("namemodifier: {text: Fog}", "Fog\nBare."),
        ("descriptionmodifier: {behavior: append, text: Damp.}", "Room 1\nBare.\nDamp.\n"),
        ("descriptionmodifier: {behavior: replace, text: Damp.}", "Room 1\nDamp.\n"),
        ("namemodifier: {colorpattern: dull}", "Room 1\nBare."),
        ("alertmodifier: {text: Beware!}", "Bare.\nBeware!\nExits"),
    ] {
        let world = defined(keys).file("color-patterns.yaml", "dull: [240, 241]");
        world.room(1, LISTED).play().expect("look", seen);
    }
}

#[test]
fn a_zones_mutator_is_in_all_its_rooms_and_comes_after_their_own() {
    let own = "{mutatorid: ice, namemodifier: {text: Rink}}";
    let world = defined(MISTY).zone(LISTED).file("mutators/ice.yaml", own).join(3, 100);
    let mut play = world.room(2, "mutators: [{mutatorid: ice}]").play();
    play.expect("east", "Rink (misty)");
    play.expect("east", "Room 3 (misty)");
    play.expect("east", "Room 100\n");
}

#[test]
fn a_mutator_decays_and_returns_only_if_it_has_a_respawn_rate() {
    let mut play = misty("decayrate: 3 rounds, respawnrate: 5 rounds").play();
    for _ in 0..2 {
        play.expect("/wait 2 rounds\nlook", "(misty)");
        play.expect_not("/wait 1 round\nlook\n/wait 4 rounds\nlook", "(misty)");
        play.expect("/wait 1 round\nlook", "(misty)");
    }
    let world = misty("decayrate: 3 rounds");
    let mut play = world.play();
    play.expect_not("/wait 3 rounds\nlook\n/wait 1 day\nlook", "(misty)");
    play.reload(&world);
    play.expect_not("look", "(misty)");
}

#[test]
fn a_mutator_decays_into_its_successor() {
    let dew = "{mutatorid: dew, namemodifier: {text: Dewy}, decayrate: 2 rounds}";
    let world = misty("decayrate: 2 rounds, decayintoid: dew, respawnrate: 2 rounds");
    let mut play = world.file("mutators/dew.yaml", dew).play();
    for title in ["Dewy\n", "Room 1\n", "Room 1 (misty)\n"] {
        play.expect("/wait 2 rounds\nlook", title);
    }
}

#[test]
fn a_mutator_from_noon_to_sunset_keeps_to_those_hours() {
    let mut play = misty("respawnrate: noon, decayrate: sunset").play();
    play.run("server day");
    for round in 150..150 + 1000 {
        let is_misty = play.run("look\n/wait 1 round").contains("(misty)");
        assert_eq!(is_misty, (450..750).contains(&(round % 900)), "in round {round}");
    }
}

#[test]
fn sunset_comes_when_the_worlds_calendar_says() {
    let calendar = "calendars: {default: {rounds_per_day: 24, night_hours: 12}}";
    let world = misty("respawnrate: sunset, decayrate: sunrise").file("gametime.yaml", calendar);
    let mut play = world.play();
    play.expect_not("server day\nlook\n/wait 11 rounds\nlook", "(misty)");
    play.expect("/wait 1 round\nlook", "(misty)");
}

#[test]
fn turning_the_clock_turns_the_mutators() {
    let mut play = misty("respawnrate: sunset, decayrate: sunrise").play();
    play.expect("look", "(misty)");
    play.expect_not("server day\nlook", "(misty)");
    play.expect("server night\nlook", "(misty)");
}

#[test]
fn a_reload_lets_a_mutator_run_its_course() {
    let world = misty("respawnrate: sunrise, decayrate: 10 rounds");
    let mut play = world.play();
    play.run("/wait 8 rounds");
    play.reload(&world);
    play.expect("/wait 4 rounds\nlook", "(misty)");
    play.expect_not("/wait 1 round\nlook", "(misty)");
}

#[test]
fn a_reload_adds_changes_and_removes_mutators() {
    let mut play = World::row(3).play();
    play.reload(&misty(""));
    play.expect("look", "(misty)");
    play.reload(&misty("decayrate: 2 rounds"));
    play.expect_not("/wait 2 rounds\nlook", "(misty)");
    play.reload(&misty("respawnrate: 2 rounds, exits: {gap: {roomid: 3}}"));
    play.expect("/wait 2 rounds\nlook", "Exits: east, gap");
    play.reload(&World::row(3));
    play.expect("look", "Room 1\nBare.\nExits: east\n");
}

#[test]
fn a_mutators_exit_lasts_as_long_as_it_does() {
    let keys = "exits: {gap: {roomid: 3}}, decayrate: 2 rounds";
    for world in [defined(keys).room(1, LISTED), defined(keys).zone(LISTED)] {
        let mut play = world.play();
        play.expect("gap", "Room 3");
        play.run("teleport 1\n/wait 2 rounds\ngap");
        assert_eq!((play.here(), play.state().exits), (1, vec!["east".to_owned()]));
    }
}

#[test]
fn players_mobs_and_natives_each_get_their_own_buffs() {
    let mut world = defined("playerbuffids: [1], mobbuffids: [2], nativebuffids: [3]");
    for id in 1..=3 {
        let script = format!(
            "function onStart(it) {{ SendBroadcast('[' + it.GetCharacterName(false) + ' {id}]') }}"
        );
        world = world.buff(id, "damp", "triggercount: 99").script("buff", id, &script);
    }
    let world = world.mob(1, "imp", "", "").mob(2, "rat", "", "maxwander: -1").room(2, LISTED);
    let world = world.script("mob", 2, PUPPET).spawns(1, "{mobid: 2}").spawns(2, "{mobid: 1}");
    let seen = world.play().run("do east\neast\n/wait 5 rounds");
    let mut given: Vec<_> = seen.lines().filter(|line| line.starts_with('[')).collect();
    given.sort_unstable();
    assert_eq!(given, ["[Ash 1]", "[imp 2]", "[imp 3]", "[rat 2]"]);
}

#[test]
fn a_script_adds_a_mutator_to_a_room_and_removes_one_from_its_zone() {
    let script = "function onCommand_on(rest, user, room) { room.AddMutator('mist') }
        function onCommand_off(rest, user, room) { room.RemoveMutator('mist') }";
    let mut play = defined(MISTY).zone(LISTED).script("room", 1, script).play();
    play.expect_not("off\nlook\neast", "(misty)");
    play.expect("west\non\nlook", "Room 1 (misty)\n");
    play.expect_not("east", "(misty)");
}
