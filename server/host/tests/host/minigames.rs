//! The Delve and the Breach, through withheld commits, dropped links and kills.

use std::fs;

use chitter_protocol::LinkId;

use crate::harness::*;

/// Fights what is there, and presses on. A line that does not fit the moment does nothing.
const PRESS_ON: [&str; 8] = ["block", "attack", "attack", "attack", "1", "attack", "attack", "1"];

/// The small world, with both of the built-in world's games in its square.
fn with_minigames() -> Server {
    let server = Server::new();
    server.add_minigames();
    server.restart()
}

/// Ann, at the start of a fight that is the same on every call.
fn in_a_fight() -> (Server, LinkId) {
    let mut server = with_minigames();
    let ann = server.create("Ann");
    server.run(ann, "delve\ndescend\nyes");
    for _ in 0..50 {
        if server.run(ann, "1").contains("Attack") {
            return (server, ann);
        }
        server.run(ann, "abandon\nyes\ndescend\nyes");
    }
    panic!("no fight in:\n{}", server.run(ann, "look"));
}

fn answers(server: &mut Server, link: LinkId, lines: &[&str]) -> Vec<String> {
    lines.iter().map(|line| server.run(link, line)).collect()
}

fn restart_with_ann(server: Server) -> (Server, LinkId) {
    let mut server = server.restart_after(MINUTE);
    let ann = server.log_in("Ann");
    (server, ann)
}

/// What a companion would type in this seat, if the table is waiting for it.
fn hint(server: &mut Server, link: LinkId) -> Option<String> {
    let answer = server.run(link, "hint");
    let prompt = answer.lines().last().unwrap();
    let is_awaited = prompt.contains("Round") && !prompt.contains("waiting");
    is_awaited.then(|| answer.split('`').nth(1).unwrap().to_owned())
}

/// Plays a breach to its end, and gives the answer to each move.
fn finish(server: &mut Server, links: &[LinkId]) -> Vec<String> {
    let mut seen = Vec::new();
    while let Some((link, line)) = links.iter().find_map(|&it| Some((it, hint(server, it)?))) {
        seen.push(server.run(link, &line));
        assert!(seen.len() < 1000, "{line:?} gets nowhere: {:?}", seen.last());
    }
    assert!(!seen.is_empty());
    seen
}

/// Ann, alone in a breach that is the same on every call.
fn in_a_breach() -> (Server, LinkId) {
    let mut server = with_minigames();
    let ann = server.create("Ann");
    server.run(ann, "breach solo\nguide off");
    (server, ann)
}

#[test]
fn a_delvers_action_waits_for_the_disk_but_a_look_or_a_slip_does_not() {
    let (mut server, ann) = in_a_fight();
    server.set_disk(Disk::Stalled);
    server.expect(ann, "look", "Attack");
    server.expect(ann, "xyzzy", "xyzzy");
    assert_eq!(server.run(ann, "block"), "");
    server.finish_commit();
    assert_has(&server.read(ann), "turn 2");
}

#[test]
fn a_kill_on_either_side_of_the_commit_leaves_a_delver_the_same_dice() {
    let (mut server, ann) = in_a_fight();
    let undisturbed = answers(&mut server, ann, &PRESS_ON);
    for written in [false, true] {
        let (mut server, ann) = in_a_fight();
        server.set_disk(Disk::Stalled);
        assert_eq!(server.run(ann, PRESS_ON[0]), "");
        assert!(!written || server.write_unnoticed());
        let (mut server, ann) = restart_with_ann(server);
        let next = usize::from(written);
        assert_eq!(answers(&mut server, ann, &PRESS_ON[next..]), undisturbed[next..]);
    }
}

#[test]
fn a_delver_who_drops_resumes_whether_or_not_their_character_has_left() {
    let (mut server, ann) = in_a_fight();
    let undisturbed = answers(&mut server, ann, &PRESS_ON);
    for (away, characters) in [(SECOND, 1), (5 * MINUTE, 0)] {
        let (mut server, ann) = in_a_fight();
        server.hang_up(ann);
        server.wait(away);
        assert_eq!(server.characters().len(), characters);
        let ann = server.log_in("Ann");
        assert_eq!(answers(&mut server, ann, &PRESS_ON), undisturbed);
    }
}

#[test]
fn the_leaderboard_lists_an_offline_player_after_a_restart() {
    let (mut server, ann) = in_a_fight();
    let bob = server.create("Bob");
    server.run(ann, "abandon\nyes");
    let board = server.run(bob, "leaderboard");
    assert_has(&board, "Ann");
    let mut server = server.restart();
    let bob = server.log_in("Bob");
    assert_eq!(server.run(bob, "leaderboard"), board);
}

#[test]
fn a_move_at_a_table_reaches_nobody_until_it_is_stored() {
    let mut server = with_minigames();
    let links @ [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| server.create(name));
    server.run(ann, "breach open");
    server.run(bob, "breach join 1");
    server.run(cat, "breach watch 1");
    links.iter().for_each(|&link| drop(server.read(link)));
    server.set_disk(Disk::Stalled);
    server.send(ann, "start");
    assert_eq!(links.map(|link| server.read(link)), [""; 3]);
    server.finish_commit();
    links.iter().for_each(|&link| assert_has(&server.read(link), "round 1"));
}

#[test]
fn a_kill_on_either_side_of_the_commit_leaves_a_breach_the_same_cards() {
    let (mut server, ann) = in_a_breach();
    let undisturbed = finish(&mut server, &[ann]);
    for written in [false, true] {
        let (mut server, ann) = in_a_breach();
        let line = hint(&mut server, ann).unwrap();
        server.set_disk(Disk::Stalled);
        assert_eq!(server.run(ann, &line), "");
        assert!(!written || server.write_unnoticed());
        let (mut server, ann) = restart_with_ann(server);
        assert_eq!(finish(&mut server, &[ann]), undisturbed[usize::from(written)..]);
    }
}

#[test]
fn two_players_breach_and_then_their_campaign_survive_a_restart() {
    let restart = |server| {
        let (mut server, ann) = restart_with_ann(server);
        let bob = server.log_in("Bob");
        (server, [ann, bob])
    };
    let mut server = with_minigames();
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.create(name));
    server.run(ann, "breach open");
    server.run(bob, "breach join 1");
    server.run(ann, "start");

    let (mut server, links) = restart(server);
    links.iter().for_each(|&link| server.expect(link, "look", "Round 1"));
    finish(&mut server, &links);
    let between = links.map(|link| server.run(link, "look"));
    assert_has(&between[0], "Breach 2");

    let (mut server, links) = restart(server);
    assert_eq!(links.map(|link| server.run(link, "look")), between);
}

#[test]
fn a_shutdown_does_not_play_the_turn_of_a_player_who_is_waited_for() {
    let mut server = with_minigames();
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.create(name));
    server.run(ann, "breach open");
    server.run(bob, "breach join 1");
    server.run(ann, "start");
    server.run(bob, "pass");
    let before = server.run(ann, "hand");
    server.shut_down();
    let (mut server, ann) = restart_with_ann(server);
    assert_eq!(server.run(ann, "hand").lines().last(), before.lines().last());
}

#[test]
fn a_table_that_was_given_up_does_not_come_back() {
    let (mut server, ann) = in_a_breach();
    server.run(ann, "leave");
    let (mut server, ann) = restart_with_ann(server);
    server.expect(ann, "breach", "Table 1");
    server.run(ann, "breach resume\nabandon for good");
    let (mut server, ann) = restart_with_ann(server);
    assert!(!server.run(ann, "breach").contains("Table 1"));
}

/// Every minigame's record in the database, as its key and its JSON.
fn records(server: &Server) -> Vec<(String, String)> {
    let database = server.database();
    let query =
        database.prepare("SELECT key, state FROM records WHERE kind = 'minigame' ORDER BY key");
    query.unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
}

#[test]
fn the_records_of_a_game_that_is_unknown_or_has_no_folder_are_kept_untouched() {
    let (mut server, ann) = in_a_fight();
    let screen = server.run(ann, "look");
    let unknown = "INSERT INTO records VALUES ('minigame', 'darts/1', '{ \"score\": 180 }')";
    server.database().execute(unknown, []).unwrap();
    let before = records(&server);
    assert_eq!(before.len(), 3);

    let (folder, aside) = (server.path("delve"), server.data().join("aside"));
    fs::rename(&folder, &aside).unwrap();
    let (mut server, ann) = restart_with_ann(server);
    server.expect(ann, "delve", "This world has no Delve.");
    server.run(ann, "east\nwest\nquit");
    server.shut_down();
    assert_eq!(records(&server), before);

    fs::rename(aside, folder).unwrap();
    let (mut server, ann) = restart_with_ann(server);
    assert_eq!(server.run(ann, "look"), screen);
}

#[test]
fn a_damaged_record_is_not_started_afresh_and_does_not_trap_its_player() {
    let (server, _) = in_a_fight();
    let damage = "UPDATE records SET state = '{\"seed\": []}' WHERE key = 'delve/delver/1'";
    assert_eq!(server.database().execute(damage, []), Ok(1));
    let before = records(&server);
    let (mut server, ann) = restart_with_ann(server);
    server.expect(ann, "delve", "Your saved game cannot be read");
    server.expect(ann, "east", "Straw.");
    server.shut_down();
    assert_eq!(records(&server), before);
}

#[test]
fn a_kill_just_after_walking_to_the_camp_and_descending_resumes_the_run() {
    let mut server = with_minigames();
    let ann = server.create("Ann");
    server.run(ann, "east");
    server.wait(MINUTE);
    server.run(ann, "west\ndelve\ndescend\nyes");
    let (mut server, ann) = restart_with_ann(server);
    server.expect(ann, "look", "[F1 |");
}
