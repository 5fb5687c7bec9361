//! What becomes of counts and waits in a restart, after an edit, and when a step is set.

use chitter_content::QuestId;
use chitter_game::{Adjustment, Input};

use super::{
    quest_givers::{WALK, village},
    server::{ASH, Server},
    world::World,
};

fn hunt(goal: &str) -> World {
    village().errand(1, &format!("{{id: start, {goal}}}"), "rewards: {gold: 5}")
}

fn count(server: &Server) -> Option<u32> {
    server.ash().quest_counts.into_values().next()
}

/// Ash has killed two rats of three.
fn two_down() -> (Server, World) {
    let world = hunt("kill: {mobid: 2, count: 3}");
    let mut server = Server::start(&world, false);
    server.run("talk elder\nspawn item 99\nget doom\nwield doom\nattack rat\n20\nattack rat\n20");
    assert_eq!(count(&server), Some(2));
    (server, world)
}

#[test]
fn a_count_is_stored_before_it_is_shown_and_outlasts_its_quests_file() {
    let (mut server, world) = two_down();
    server.restart(&village());
    server.restart(&world);
    assert_eq!(count(&server), Some(2));
}

#[test]
fn an_edit_keeps_a_count_only_for_the_same_goal_whether_the_player_is_there_or_not() {
    for apply in [Server::reload, Server::restart] {
        for (goal, token, left, gold) in [
            ("kill: {mobid: 2, count: 9}", "1-start", Some(2), 25),
            ("kill: {mobid: 2, count: 1}", "1-end", None, 30),
            ("kill: {mobid: 3, count: 2}", "1-start", Some(0), 25),
            ("bring: {itemid: 1}", "1-start", Some(0), 25),
            ("visit: 2", "1-start", None, 25),
            ("visit: 1", "1-end", None, 30),
        ] {
            let (mut server, _) = two_down();
            apply(&mut server, &hunt(goal));
            let ash = server.ash();
            assert_eq!((&*ash.quests[0], count(&server), ash.gold), (token, left, gold), "{goal}");
        }
    }
}

#[test]
fn setting_or_erasing_a_step_clears_the_count_and_pays_nothing() {
    let (mut server, _) = two_down();
    for position in [1, 0] {
        server.game.apply(Input::Adjust(ASH, Adjustment::Quest(QuestId(1), Some(position))));
    }
    assert_eq!((count(&server), server.ash().gold), (Some(0), 25));
    let (mut server, _) = two_down();
    server.expect("questtoken -1\ntalk elder", "0 of 3");
}

#[test]
fn the_wait_for_a_repeat_runs_while_the_server_is_down_and_survives_a_clock_put_back() {
    const HOUR: u64 = 3_600_000;
    let world = village().errand(1, WALK, "repeat: 2 real hours");
    let mut server = Server::start(&world, false);
    server.run("talk elder");
    server.restart_at(&world, 100 * HOUR);
    server.run("east\nwest");
    server.restart_at(&world, 101 * HOUR);
    server.expect("quests", "again in 1 hour)");
    server.restart_at(&world, 50 * HOUR);
    server.expect("quests", "again in 2 hours)");
    server.restart_at(&world, 52 * HOUR);
    server.expect("talk elder", "New quest");
}

#[test]
fn a_count_that_a_script_kept_is_taken_over_once() {
    let script = "function onCommand_old(rest, user) {
        user.GiveQuest('1-start'); user.SetMiscCharacterData('rats', 2); return true }";
    let mut server = Server::start(&hunt("hint: Rats.").script("room", 1, script), false);
    server.run("old");
    server.restart(&hunt("kill: {mobid: 2, count: 3}, oldcount: rats"));
    assert_eq!(count(&server), Some(2));
    server.expect("questtoken -1\ntalk elder", "0 of 3");
}
