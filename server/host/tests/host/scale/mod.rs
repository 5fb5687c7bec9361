//! No cost grows with the number of accounts. These tests count work; `benches/scale.rs` times it.

mod town;

use self::town::{Act, FIRST_EXTRA, Town, acts};
use crate::{harness::*, simulation::with_deep_stack};

fn profile_reads(server: &Server) -> u64 {
    server.host().game().profile_reads()
}

/// The lines of an answer, with single spaces.
fn squeezed(answer: &str) -> String {
    let squeeze = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    answer.lines().map(squeeze).collect()
}

#[test]
fn no_command_reads_more_profiles_where_there_are_more_accounts() {
    let walk = || {
        let mut towns = [20, 400].map(|accounts| Town::new(accounts, 0));
        for (_, act) in acts(1) {
            let [few, many] = towns.each_mut().map(|town| town.measure(&act, profile_reads));
            assert_eq!(few, many, "{act:?}");
        }
        assert!(profile_reads(&towns[0].server) > 0);
    };
    with_deep_stack("the walk".to_owned(), walk).unwrap();
}

#[test]
fn who_reads_no_more_than_it_lists() {
    let mut towns = [210, 420].map(|online| Town::new(500, online));
    let who = Act::Type("who".to_owned());
    let [few, many] = towns.each_mut().map(|town| town.measure(&who, profile_reads));
    assert_eq!(few, many);
    let [_, Town { mut server, ann, .. }] = towns;
    server.run(ann, "character create Abe\ncharacter change Abe\nkick Bob");
    let list = server.run(ann, "who");
    let names = Vec::from_iter(list.lines().filter_map(|it| it.split_whitespace().next()));
    assert_eq!(names[..5], ["423", "Abe", "Cat", "Dan", "Extra10"]);
    assert_has(&list, "and 223 more");
    server.expect(ann, "tell EXTRA300 hello", "You tell Extra300");
    server.expect(ann, "tell Ann hello", "Nobody called");
}

#[test]
fn a_letter_to_everyone_is_stored_once_and_pays_each_who_was_there_once() {
    let Town { mut server, ann, .. } = Town::new(400, 0);
    server.expect(ann, "mudmail Sorry with 7 gold", "sent to 400 players");
    let copies = "SELECT count(*) FROM records WHERE state LIKE '%Sorry%'";
    assert_eq!(server.database().query_row(copies, [], |row| row.get(0)), Ok(1));
    for expected in ["With it comes 7 gold", "no new letters"] {
        server = server.restart();
        let bob = server.log_in("Bob");
        server.expect(bob, "inbox", expected);
        assert_eq!(server.character("Bob").gold, 507);
    }
    let fay = server.create("Fay");
    server.expect(fay, "inbox", "no new letters");
    server.ctl("mudmail Welcome");
    assert_has(&server.read(fay), "You have 1 unread letter.");
    let cat = server.connect();
    server.expect(cat, &format!("connect Cat {PASSWORD}"), "You have 2 unread letters.");
}

#[test]
fn the_boards_follow_players_as_they_gain_lose_change_and_leave() {
    let Town { mut server, ann, .. } = Town::new(2000, 0);
    let shows = |server: &mut Server, lines: &str, expected: &str| {
        server.run(ann, lines);
        assert_has(&squeezed(&server.run(ann, "leaderboard")), expected);
    };
    shows(&mut server, "", "\n1 Extra1285 8995 Extra818 8998 Extra1079 89\n");
    shows(&mut server, "spawn gold 9000\nget gold", "\n1 Extra1285 8995 Ann 9600 Extra1079 89\n");
    shows(&mut server, "give 9000 gold to Bob\nkick Bob", "\n1 Extra1285 8995 Bob 9600 ");
    // Every extra has gone deeper, or brought more home, but for two whose names come later.
    let place = 2000 - FIRST_EXTRA;
    shows(&mut server, "delve\ndescend\nyes\nabandon\nyes\nleave", &format!(">{place} Ann 0 1 0"));
    shows(&mut server, "character create Abe\ncharacter change Abe", &format!(">{place} Abe"));
}

#[test]
fn a_new_table_has_the_lowest_number_that_is_free() {
    let Town { server, .. } = Town::new(100, 0);
    let clear = "DELETE FROM records WHERE key IN ('breach/table/2', 'breach/table/3')";
    server.database().execute(clear, []).unwrap();
    let mut server = server.restart();
    let links = ["Ann", "Bob", "Cat"].map(|name| server.log_in(name));
    let open = |server: &mut Server, link, id: u32| {
        server.expect(link, "breach open", &format!("down at table {id}."));
    };
    for (link, id) in links.into_iter().zip([2, 3, 7]) {
        open(&mut server, link, id);
    }
    server.run(links[1], "abandon for good");
    open(&mut server, links[1], 3);
}

#[test]
fn sessions_that_all_run_out_at_once_are_ended_a_few_at_a_time() {
    let mut server = Town::new(400, 0).server.restart_after(8 * DAY);
    let left = |server: &Server| -> u32 {
        server.database().query_row("SELECT count(*) FROM sessions", [], |row| row.get(0)).unwrap()
    };
    server.wait(4 * SECOND);
    assert!((300..395).contains(&left(&server)), "{}", left(&server));
    server.wait(20 * SECOND);
    assert_eq!(left(&server), 0);
}
