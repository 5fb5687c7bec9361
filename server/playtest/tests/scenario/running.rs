//! What passes, what fails, and what a failure says.

use crate::{brief, failure, parse, scenario};

#[track_caller]
fn passes(lines: &str) {
    assert_eq!(failure(lines).map(|it| brief(&it.diagnostic)), None, "{lines}");
}

#[track_caller]
fn fails(lines: &str, expected: &str) {
    let found = failure(lines).map(|it| brief(&it.diagnostic)).unwrap_or_default();
    assert!(found.contains(expected), "{lines:?} gave {found:?}");
}

#[test]
fn seeing_ignores_case_colour_spacing_and_the_curl_of_quotes() {
    passes("see: yard MUD,   and the farmer’s red tractor");
    passes("see: \"mud ... tractor\"\nnot see: tractor ... mud");
    fails("not see: “Mud”", "2: expected `not see: “Mud”`; it was shown");
}

#[test]
fn seeing_covers_what_was_shown_since_the_character_last_typed() {
    passes("> north\nwait 2 rounds\nsee: Hay\nnot see: Mud\n> inventory\nnot see: Hay");
    passes("as Bea\n> say boo\nas Ash\nsee: boo\n> look\nas Bea\nsee: boo");
    fails("> say boo\nas Bea\nsee: boo", "4: expected `see: boo`; it was not shown");
}

#[test]
fn every_check_can_both_pass_and_fail() {
    let play =
        "level: 4\ngold: 9\nitems: 2 turnips, 8\n> wear hat\n> work\nset health 2\nset mana 0";
    for (holds, does_not, found) in [
        ("room: 1", "room: 2", "in room 1"),
        ("health: 2", "health: at least 3", "it is 2"),
        ("mana: none", "mana: 1-5", "it is 0"),
        ("gold: 5 to 9", "gold: at most 8", "it is 9"),
        ("level: 4", "not level: 4", "it is 4"),
        ("carrying: 2 item 7", "carrying: straw hat", "there are 0"),
        ("wearing: Straw Hat", "wearing: no straw hat", "there is 1"),
        ("buff: sweaty", "not buff: 9", "there is 1"),
        ("quest: 5-start", "quest: 5-end", "quests are: 5-start"),
        ("fighting: no", "fighting: yes", "is not fighting"),
        ("exit: north", "exit: south", "exits are: north"),
        ("exits: North", "exits: north, south", "exits are: north"),
        ("here: 1 turnip", "here: 3 brown hens", "there are 2"),
        ("in room 2: no mob 3", "in room 1: 0 turnips", "there is 1"),
        ("in zone farm: 2 brown hens", "in zone Farm: straw hat", "there are 0"),
    ] {
        passes(&format!("{play}\ncheck {holds}"));
        fails(&format!("{play}\ncheck {does_not}"), found);
    }
}

#[test]
fn a_door_is_checked_only_where_one_is_seen() {
    passes("check not door: north open");
    fails("check door: north closed", "sees no door there");
}

#[test]
fn each_character_starts_with_the_settings_and_only_their_role() {
    let checks = "check carrying: 1 turnip\ncheck gold: 3\n> teleport 2\ncheck room: 1";
    passes(&format!(
        "name: Kit\nitems: turnip\ngold: 3\n{checks}\nas Bea\n{checks}\nas Kit\n{checks}"
    ));
    passes("admin: yes\nitems: turnip\n> teleport 2\ncheck room: 2");
}

#[test]
fn repeats_and_waits_stop_when_they_can_and_fail_when_they_cannot() {
    passes("seeds: 1-20\nrepeat\n> toss\nuntil see: Heads");
    passes("gold: 9\nrepeat 2 times\nrepeat 3 times\n> drop 1 gold\nend\nend\ncheck gold: 3");
    passes("level: 30\n> attack hen\nwait until see: dies");
    fails(
        "repeat up to 3 times\n> toss\nuntil see: Edge",
        "4: expected `see: Edge` within 3 repeats",
    );
    fails("wait until room: 2", "2: expected `room: 2` within 1000 rounds");
    fails("wait 5 real years\nsee: Mud", "2: this run is longer than");
}

#[test]
fn a_rate_is_judged_over_all_the_runs_and_tries() {
    passes("seeds: 1-200\nin 35 to 65% of runs check in room 2: turnip");
    passes("repeat 200 times\n> toss\nin 35-65% of tries see: Heads\nend");
    fails("seeds: 1-8\nin at most 50% of runs see: Mud", "it held 100.0% of the time: 8 in 8");
    fails("seeds: 1-8\nin at least 1% of runs see: Hay", "0 in 8");
}

#[test]
fn a_failure_gives_the_lowest_seed_that_fails_and_its_transcript_so_far() {
    let lines = "> toss\nwait 1 round\nsee: Heads\n> north";
    let lowest = (1..).find(|seed| failure(&format!("seed: {seed}\n{lines}")).is_some());
    let (seed, transcript) = failure(&format!("seeds: 1-50\n{lines}")).unwrap().run.unwrap();
    assert_eq!(Some(seed), lowest);
    assert!(transcript.starts_with("Yard\n"), "{transcript}");
    assert!(transcript.ends_with("> toss\nTails.\n(wait 1 round)\n"), "{transcript}");
}

#[test]
fn a_very_long_transcript_keeps_its_two_ends() {
    let failure = failure("repeat 500 times\n> toss\nend\n> north\nsee: Mud").unwrap();
    let transcript = failure.run.unwrap().1;
    assert!(["Yard", "messages left out", "Barn"].iter().all(|it| transcript.contains(it)));
    assert!(transcript.lines().count() < 400);
}

#[test]
fn a_script_error_fails_a_scenario_whose_checks_would_pass() {
    fails("> trip\nnot see: Hay", "2: script error at rooms/farm/1.js:11: in onCommand_trip");
}

#[test]
fn a_character_who_has_quit_cannot_type_until_they_are_back() {
    fails("> quit\n> look\nsee: Mud", "3: this line cannot be carried out; Ash has left");
    passes("> north\n> quit\nas Ash\ncheck room: 2");
}

#[test]
fn another_seed_is_run_alone_unless_a_rate_needs_many() {
    assert_eq!(scenario("seeds: 1-20\nsee: Mud").seeds(Some(7)), 7..=7);
    let rate = scenario("seeds: 1-20\nin 100% of runs see: Mud");
    assert_eq!(rate.seeds(Some(7)), 7..=26);
    assert_eq!(rate.seeds(Some(u64::MAX)).count(), 20);
}

#[test]
fn settings_above_the_first_title_are_shared_until_replaced() {
    let source = "\u{feff}seed: 4\r\nScenario: A\r\nseed: 5\r\nsee: x\r\nscenario: B\r\nsee: x\r\n";
    let scenarios = parse(source).0;
    let found: Vec<_> = scenarios.iter().map(|it| (&*it.title, it.seeds(None))).collect();
    assert_eq!(found, [("A", 5..=5), ("B", 4..=4)]);
}

#[test]
fn directives_may_keep_the_slash_that_play_wants() {
    passes("/set gold 4\n> /set level 3\n/wait\ncheck gold: 4\ncheck level: 3");
}

#[test]
fn a_step_a_count_and_a_skill_can_be_set_and_checked() {
    passes(
        "set quest 6-end\nset quest 6-start\ncheck count 6: 0\nset quest 6 none\ncheck quest: 6 none",
    );
    passes("set quest 6\nset count 6 9\ncheck quest: 6-end");
    fails("set quest 6\nset count 6 2\ncheck count 6: 2\ncheck count 6: at least 3", "5: expected");
    fails("check count 6: 0", "not at a step that has a count");
    fails("set count 6 1\nsee: Mud", "set the step first");
    fails("set quest 5\ncheck quest: 5 none", "quests are: 5-start");
    fails("set skill Search 3\ncheck skill search: 3\ncheck skill search: 2", "4: expected");
}

#[test]
fn what_is_in_a_bag_is_checked_apart_from_what_is_carried() {
    let play = "items: 2 turnips, basket\n> put all in basket\ncheck carrying: no turnips";
    passes(&format!("{play}\ncheck in bag basket: 2 turnips"));
    fails(&format!("{play}\ncheck in bag basket: 1 turnip"), "there are 2");
}

#[test]
fn a_closed_zone_is_open_and_its_logs_are_in_the_transcript_but_not_seen() {
    let files = chitter_content::WorldFiles::from_iter([
        ("rooms/farm/1.yaml", "{roomid: 1, zone: Farm, title: Yard, exits: {north: {roomid: 2}}}"),
        ("rooms/pit/zone-config.yaml", "{name: Pit, closed: true}"),
        ("rooms/pit/2.yaml", "{roomid: 2, zone: Pit, title: Hole}"),
        ("rooms/pit/2.js", "function onEnter() { console.log('a worm') }"),
        ("a.scenario", "scenario: A test\n> north\ncheck room: 2\nsee: worm"),
    ]);
    let world = std::sync::Arc::new(chitter_script::load_world(&files, &Default::default(), &[]));
    let scenario = chitter_playtest::scenario::parse(&files, "a.scenario", &world).0.remove(0);
    let pool = rayon::ThreadPoolBuilder::new().stack_size(chitter_script::STACK_BYTES);
    let run = || scenario.run(&world, scenario.seeds(None));
    let failure = pool.build().unwrap().install(run).err().unwrap();
    assert!(brief(&failure.diagnostic).starts_with("4: expected `see: worm`; it was not shown"));
    let transcript = failure.run.unwrap().1;
    assert!(transcript.contains("[log] rooms/pit/2.js:1: a worm"), "{transcript}");
}
