//! Ids that stored records hold, and what builders are told of edits that orphan them.

use chitter_protocol::LinkId;

use crate::harness::*;

const RELIC: &str = "items/other-0/5-relic.yaml";

/// Root has made item 5, which lies in the square, where Ann is too.
fn with_relic() -> (Server, LinkId, LinkId) {
    let mut server = Server::new();
    server.edit("rooms/town/1.yaml", "exits:", "isstorage: true\nischaracterroom: true\nexits:");
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    server.expect(root, "create item relic", "Saved item 5");
    server.run(root, "spawn item 5");
    (server, root, ann)
}

#[test]
fn an_item_id_is_not_free_wherever_the_item_is_kept() {
    for (lines, is_a_players) in [
        ("", false),
        ("get relic", true),
        ("get relic\nquit", true),
        ("get relic\nstorage add relic\nquit", true),
        ("get relic\ncharacter create Bea\ncharacter change bea\nquit", true),
        ("get relic\ngive relic to baker", true),
        ("get relic\neast\ndrop relic", true),
        ("get relic\nauction relic", true),
    ] {
        let (mut server, root, ann) = with_relic();
        server.run(ann, lines);
        server.delete(RELIC);
        server.read(root);
        server.notice(SECOND);
        let news = server.read(root);
        assert_has(&news, RELIC);
        assert_eq!(news.contains("This touches 1 player: item 5 (relic)."), is_a_players, "{news}");

        let mut server = server.restart();
        let root = server.log_in("Root");
        server.expect(root, "create item turnip", "Saved item 6");
    }
}

#[test]
fn nor_is_one_in_a_letter_or_one_whose_file_has_only_just_gone() {
    let (mut server, root, ann) = with_relic();
    server.run(ann, "get relic\nauction relic\nquit");
    server.wait(10 * MINUTE);
    server.delete(RELIC);
    server.run(root, "create item turnip");
    server.wait(SECOND);
    let answer = server.read(root);
    assert_has(&answer, "Saved item 6");
    assert_has(&answer, "This touches 1 player");
}

#[test]
fn one_that_nothing_holds_is_free_after_a_restart() {
    let (mut server, root, _) = with_relic();
    server.run(root, "get relic\ntrash relic");
    server.delete(RELIC);
    let mut server = server.restart();
    let root = server.log_in("Root");
    server.expect(root, "create item turnip", "Saved item 5");
}

#[test]
fn a_servants_id_and_a_room_with_things_in_it_are_not_free() {
    let (mut server, root, _) = with_relic();
    let square = server.file("rooms/town/1.yaml");
    server.expect(root, "create mob imp", "Saved mob 4");
    server.expect(root, "dig up", "room 5");
    server.run(root, "spawn mob 4\ncommand imp befriend ann\nget relic\nup\ndrop relic\ndown");
    server.write("rooms/town/1.yaml", &square);
    server.delete("rooms/town/5.yaml");
    server.delete("mobs/town/4-imp.yaml");
    server.notice(SECOND);
    assert_has(&server.read(root), "This touches 2 players: mob 4 (imp), things left in room 5.");

    let mut server = server.restart();
    let root = server.log_in("Root");
    server.expect(root, "create mob bat", "Saved mob 5");
    server.expect(root, "dig up", "room 6");
}

#[test]
fn an_edit_that_takes_away_a_lock_counts_those_with_its_key() {
    let (mut server, root, ann) = with_relic();
    let bob = server.create("Bob");
    server.edit(
        "rooms/town/1.yaml",
        "exits:",
        "exits:\n  gate: {roomid: 4, lock: {difficulty: 3}}",
    );
    server.edit(RELIC, "type: object", "type: key\nkeylockid: 1-gate");
    server.run(root, "reload\nspawn item 5");
    server.run(bob, "get relic\nquit");
    server.expect(ann, "get relic\nunlock gate", "keyring");
    server.expect(root, "room remove exit gate", "This touches 2 players: the key to 1-gate.");
}
