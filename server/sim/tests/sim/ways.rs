//! Locks, levers and scripted ways, and the runs that are stuck at them.

use chitter_content::{ItemId, QuestId, RoomId};
use chitter_explore::{Act, Guide, Passage};
use chitter_sim::{Plan, Style, Surveyor, ZoneSim};

use crate::{
    small_world::World,
    support::{Played, guided, load, play, row_with_rat, tour},
};

const BARRED: &str =
    "function onCommand_east(rest, user) { user.SendText('The gate is down.'); return true }";

fn act(room: i32, line: &str, rounds: u32) -> Act {
    Act { room: RoomId(room), line: (!line.is_empty()).then(|| line.to_owned()), rounds }
}

fn passage(from: i32, to: i32, acts: &[Act]) -> Passage {
    let (from, to, acts) = (RoomId(from), RoomId(to), acts.to_vec());
    Passage { from, to, items: Vec::new(), quests: Vec::new(), acts }
}

fn guide(passages: &[Passage]) -> Guide {
    Guide { passages: passages.to_vec(), ..Guide::default() }
}

/// A rat in room 3, behind a lock on the way east from room 2.
fn locked() -> World {
    let world = World::row(2).exit(2, "east", 3, "lock: {difficulty: 5}").exit(3, "west", 2, "");
    let world = world.item(1, "iron key", "type: key, keylockid: 2-east");
    world.mob(1, "rat", "", "").spawns(3, "{mobid: 1}")
}

/// A rat in room 4, behind a gate in room 3 that a lever in room 1 raises for some rounds.
fn lever_gate(rounds: u32) -> World {
    let lever = "function onCommand_pull(rest, user) {
        GetRoom(3).SetTempData('pulled', UtilGetRoundNumber() + 1); return true }";
    let gate = format!(
        "function onCommand_east(rest, user, room) {{
            const pulled = room.GetTempData('pulled');
            return !pulled || UtilGetRoundNumber() + 1 > pulled + {rounds} }}"
    );
    row_with_rat(4)
        .room(1, "nouns: {lever: Rusty.}")
        .script("room", 1, lever)
        .script("room", 3, &gate)
}

#[test]
fn a_bot_tries_a_lock_a_few_times_and_is_then_stuck_there() {
    let played = play(&locked(), tour());
    played.ends(0, 5).says("5 in 2 Room 2: the exit `east` of room 2 is locked");
    played.says("unknown, as no run was played out").shows("Stuck after");
    assert!(played.rooms_where("east").len() < 10, "{}", played.seen);
    assert_eq!((played.report.win_rate, played.report.stuck_rate), (0.0, 1.0));
}

#[test]
fn a_bot_fetches_the_key_to_a_lock_that_is_on_the_way_to_its_goal() {
    let world = locked().exit(1, "down", 5, "").exit(5, "up", 1, "");
    let world = world.mob(2, "warder", "items: [{itemid: 1}]", "").spawns(5, "{mobid: 2}");
    for goal in [None, Some(RoomId(3))] {
        let played = play(&world, Plan { goal, ..tour() });
        assert!(played.ends(5, 0).shows("> attack warder").report.lent.is_empty());
    }
}

#[test]
fn a_locked_closet_is_left_out_by_name_unless_it_holds_the_strongest_foe() {
    let world = locked().mob(2, "mole", "", "").spawns(2, "{mobid: 2, count: 3}");
    play(&world, tour()).ends(5, 0).says("room 3, with rat: the exit `east` of room 2 is locked");
    let world = world.mob(3, "lich", "level: 2", "").exit(3, "down", 4, "").exit(4, "up", 3, "");
    let world = world.spawns(4, "{mobid: 3}").spawns(1, "{mobid: 2, count: 9}");
    play(&world, tour()).ends(0, 5);
}

#[test]
fn a_barred_way_is_reported_with_what_the_game_said_and_with_scripts_errors() {
    let script = format!("{BARRED}\nfunction onEnter() {{ oops() }}");
    let world = row_with_rat(3).script("room", 2, &script).rules("timing.rounds_per_day: 24");
    play(&world, tour())
        .ends(0, 5)
        .says("the exit `east` of room 2 did not let them through (\"The gate is down.\")")
        .says("rooms/wood/2.js:2: in onEnter: ReferenceError: oops is not defined");
}

#[test]
fn stuck_runs_are_kept_out_of_the_win_rate() {
    let script =
        "const isShut = UtilDiceRoll(1, 2) == 1; function onCommand_east() { return isShut }";
    let world = row_with_rat(3).script("room", 2, script).rules("timing.rounds_per_day: 24");
    let report = play(&world, tour()).report;
    assert!((1..5).contains(&report.stuck) && report.first_stuck.is_some(), "{report}");
    assert_eq!((report.win_rate, report.stuck_rate), (1.0, report.stuck as f64 / 5.0));
}

#[test]
fn a_bot_goes_round_a_barred_way_and_waits_for_one_that_opens_later() {
    let round =
        row_with_rat(3).script("room", 2, BARRED).exit(2, "down", 5, "").exit(5, "up", 3, "");
    play(&round, tour()).ends(5, 0);
    let script = "let first; function onCommand_east() {
        first ??= UtilGetRoundNumber(); return UtilGetRoundNumber() < first + 100 }";
    let later = row_with_rat(3).script("room", 2, script).rules("timing.rounds_per_day: 200");
    play(&later, tour()).ends(5, 0);
}

#[test]
fn a_bot_pulls_the_lever_that_the_guide_knows_of_and_runs_if_the_gate_is_timed() {
    let guide = guide(&[passage(3, 4, &[act(1, "pull lever", 0), act(3, "east", 0)])]);
    for rounds in [999, 1] {
        let played = guided(&lever_gate(rounds), tour(), guide.clone());
        played.ends(5, 0).shows("> pull lever").shows("> attack rat");
    }
}

#[test]
fn a_bot_is_handed_the_key_and_the_quest_step_that_a_passage_needs() {
    let guard = "function onCommand_east(rest, user) { return !user.HasQuest('1-middle') }";
    let world = locked().quest(1, "Errand", "").script("room", 2, guard);
    let (items, quests) = (vec![ItemId(1)], vec![(QuestId(1), 1)]);
    let way = Passage { items, quests, ..passage(2, 3, &[act(2, "east", 0)]) };
    guided(&world, tour(), guide(&[way])).ends(5, 0).says("Were handed    iron key");
}

#[test]
fn every_member_of_a_party_takes_a_scripted_way() {
    let world = World::row(2).exit(5, "out", 1, "").mob(1, "rat", "", "").spawns(5, "{mobid: 1}");
    let world = world.script(
        "room",
        2,
        "function onCommand_dive(r, user) { user.MoveRoom(5); return true }",
    );
    let plan = Plan::new("Wood", &[5, 5, 5], Style::Careful);
    let played = guided(&world, plan, guide(&[passage(2, 5, &[act(2, "dive", 0)])]));
    assert_eq!(played.ends(5, 0).rooms_where("dive").len(), 3);
}

#[test]
fn a_bot_waits_for_a_way_whose_hour_has_shifted() {
    let tide = "function onCommand_wade(rest, user) {
        if (UtilGetRoundNumber() % 60 == 59) user.MoveRoom(5); return true }";
    let world = World::row(2).exit(5, "out", 1, "").mob(1, "rat", "", "").spawns(5, "{mobid: 1}");
    let guide = guide(&[passage(2, 5, &[act(2, "", 3), act(2, "wade", 0)])]);
    guided(&world.script("room", 2, tide), tour(), guide).ends(5, 0).shows("> attack rat");
}

#[test]
fn a_passage_that_does_not_work_leaves_the_run_stuck() {
    let world = World::row(2).exit(5, "out", 1, "").mob(1, "rat", "", "").spawns(5, "{mobid: 1}");
    let played = guided(&world, tour(), guide(&[passage(2, 5, &[act(2, "dive", 0)])]));
    played.ends(0, 5).says("the scripted way from room 2 to room 5 did not work");
}

#[test]
fn a_room_that_teleports_is_given_up_and_a_cell_with_no_way_out_is_stuck() {
    let trap = |to: i32| {
        let world = row_with_rat(3).exit(1, "down", 5, "").exit(5, "up", 1, "").room(9, "");
        world.script("room", 5, &format!("function onEnter(user) {{ user.MoveRoom({to}) }}"))
    };
    play(&trap(2), tour())
        .ends(5, 0)
        .says("room 5, with nothing to fight")
        .says("It led to room 2.");
    play(&trap(9), tour()).ends(0, 5).says("5 in 9 Room 9: no known way leads on from here");
}

#[test]
fn a_hidden_exit_that_no_search_can_find_is_named() {
    let world = World::row(1).exit(1, "hatch", 3, "lock: {difficulty: 99, sequence: SEARCH}");
    let world = world.exit(3, "out", 1, "").mob(1, "rat", "", "").spawns(3, "{mobid: 1}");
    play(&world, tour()).ends(0, 5).says("no search found the exit `hatch` of room 1");
}

#[test]
fn darkness_does_not_stop_a_bot() {
    let world = row_with_rat(3).room(2, "dark: true").room(3, "dark: true, gold: 5");
    play(&world, tour()).ends(5, 0).shows("> attack rat");
}

#[test]
fn a_bot_that_has_spent_its_gold_is_lent_a_toll_which_is_no_gain() {
    let toll = "function onCommand_pay(rest, user) {
        if (user.GetGold() >= 5000) { user.AddGold(-5000); user.MoveRoom(5) } return true }";
    let world = World::row(2).exit(5, "out", 1, "").mob(1, "rat", "", "").spawns(5, "{mobid: 1}");
    let guide = guide(&[passage(2, 5, &[act(2, "pay", 0)])]);
    let played = guided(&world.script("room", 2, toll), tour(), guide);
    assert_eq!(played.ends(5, 0).report.mean_gold, 0.0);
}

#[test]
fn the_explorer_is_asked_the_way_past_a_gate_that_looks_like_a_plain_exit() {
    let world = load(&lever_gate(999));
    Played::of(&ZoneSim::new(&world, tour()).unwrap()).ends(5, 0).shows("> pull");
    let survey = Surveyor { runs: Some(3), ..Surveyor::default() }.survey(&world).unwrap();
    assert_eq!((survey.zones["Wood"].level_90, survey.zones["Wood"].stuck_rate), (Some(1), 0.0));
}

#[test]
fn a_bot_comes_back_by_a_door_that_a_lever_or_a_lent_key_opened() {
    let lever = "function onCommand_pull(rest, user, room) { room.SetDoorState('east', 'open') }";
    let door = "door: {state: locked, key: 1}";
    let world = World::row(2).exit(2, "east", 3, door).exit(3, "west", 2, door);
    let world = world.item(1, "iron key", "").script("room", 2, lever);
    let world = world.mob(1, "rat", "", "").spawns(3, "{mobid: 1}");
    let by_key = passage(2, 3, &["unlock east", "open east", "east"].map(|it| act(2, it, 0)));
    let by_key = Passage { items: vec![ItemId(1)], ..by_key };
    let by_lever = passage(2, 3, &[act(2, "pull", 0), act(2, "east", 0)]);
    let back = passage(3, 2, &[act(2, "pull", 0), act(3, "west", 0)]);
    for passages in [vec![by_key], vec![by_lever.clone()], vec![by_lever, back]] {
        let played = guided(&world, tour(), guide(&passages));
        assert!(played.ends(5, 0).rooms_where("west").contains(&3), "{}", played.seen);
    }
}

#[test]
fn the_gold_in_the_last_room_counts_where_there_is_no_way_back() {
    let world = World::row(2).exit(2, "down", 3, "").mob(1, "rat", "", "");
    play(&world.spawns(3, "{mobid: 1}, {gold: 40}"), tour()).ends(5, 0).says("40.0 gold a run");
}
