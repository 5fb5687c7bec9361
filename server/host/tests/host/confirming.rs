//! Nothing is confirmed before it is stored, and both sides of a change are stored together.

use chitter_content::ItemId;
use chitter_protocol::LinkId;

use crate::harness::*;

/// The items and gold of Ann, of Bob, and of the two rooms' floors.
fn holdings(server: &Server) -> [(Vec<ItemId>, u64); 4] {
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| server.character(name)).map(|it| (it.items, it.gold));
    let [square, den] = [SQUARE, DEN].map(|room| server.room(room)).map(|it| (it.items, it.gold));
    [ann, bob, square, den]
}

fn restart_with_both(server: Server) -> (Server, LinkId) {
    let mut server = server.restart();
    server.log_in("Bob");
    let ann = server.log_in("Ann");
    (server, ann)
}

/// Has Ann type `line` after `prepare`, and kills the host before its commit, then between the
/// commit and the confirmation.
#[track_caller]
fn is_all_or_nothing(prepare: impl Fn(&mut Server, LinkId), line: &str) {
    let mut server = Server::new();
    let (mut ann, _) = (server.create("Ann"), server.create("Bob"));
    prepare(&mut server, ann);
    let before = holdings(&server);
    for written in [false, true] {
        server.set_disk(Disk::Stalled);
        assert_eq!(server.run(ann, line), "", "answered before the commit");
        let after = holdings(&server);
        assert_ne!(after, before);
        if written {
            server.write_unnoticed();
        }
        (server, ann) = restart_with_both(server);
        assert_eq!(holdings(&server), if written { after } else { before.clone() });
    }
}

fn typing(lines: &str) -> impl Fn(&mut Server, LinkId) {
    move |server, ann| drop(server.run(ann, lines))
}

#[test]
fn giving_is_all_or_nothing() {
    is_all_or_nothing(typing("get sword"), "give sword bob");
    is_all_or_nothing(typing("look"), "give 7 gold bob");
}

#[test]
fn dropping_is_all_or_nothing() {
    is_all_or_nothing(typing("get sword"), "drop sword");
    is_all_or_nothing(typing("look"), "drop 7 gold");
}

#[test]
fn taking_is_all_or_nothing() {
    is_all_or_nothing(typing("look"), "get sword");
    is_all_or_nothing(typing("drop 7 gold"), "get gold");
}

#[test]
fn shopping_is_all_or_nothing() {
    is_all_or_nothing(typing("look"), "buy bun");
    is_all_or_nothing(typing("buy bun"), "sell bun");
}

#[test]
fn looting_is_all_or_nothing() {
    let kill_a_rat = |server: &mut Server, ann| {
        server.run(ann, "east");
        server.repeat(ann, "attack rat", |server| server.room(DEN).items.contains(&TAIL));
    };
    is_all_or_nothing(kill_a_rat, "get all");
}

#[test]
fn giver_receiver_and_witness_all_wait_for_the_commit() {
    let mut server = Server::new();
    let links = ["Ann", "Bob", "Cat"].map(|name| server.create(name));
    server.run(links[0], "get sword");
    server.set_disk(Disk::Stalled);
    links.iter().for_each(|&link| drop(server.read(link)));
    server.send(links[0], "give sword bob");
    server.send(links[1], "inventory");
    assert_eq!(links.map(|link| server.read(link)), [""; 3]);

    server.finish_commit();
    let seen = links.map(|link| server.read(link));
    seen.iter().for_each(|seen| assert_has(seen, "sword"));
    assert!(seen[1].find("Ann").unwrap() < seen[1].find("carrying").unwrap(), "{}", seen[1]);
}

#[test]
fn a_change_made_during_a_commit_waits_for_the_next_one() {
    let mut server = Server::new();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.run(bob, "east");
    server.set_disk(Disk::Stalled);
    server.run(ann, "get sword");
    server.run(bob, "get acorn");
    server.finish_commit();
    assert_has(&server.read(ann), "sword");
    assert_eq!(server.read(bob), "");
    server.finish_commit();
    assert_has(&server.read(bob), "acorn");
}

#[test]
fn looking_talking_and_walking_do_not_wait_for_the_disk() {
    let mut server = Server::new();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.run(bob, "east");
    server.set_disk(Disk::Stalled);
    server.send(bob, "get acorn");
    server.wait(10 * SECOND);
    server.expect(ann, "look", "Square");
    server.expect(ann, "say hello", "hello");
    server.expect(ann, "east", "Den");
}

#[test]
fn an_account_a_role_and_a_goodbye_wait_for_the_disk() {
    let mut server = Server::new();
    let link = server.connect();
    server.set_disk(Disk::Stalled);
    for (line, answer) in [
        ("create Ann secret", "Welcome, Ann!"),
        (&format!("claim {CLAIM_CODE}"), "admin"),
        ("save", "Saved"),
        ("quit", "Goodbye"),
    ] {
        assert_eq!(server.run(link, line), "");
        server.finish_commit();
        assert_has(&server.read(link), answer);
    }
    assert!(server.client(link).closed);
}

#[test]
fn an_account_that_was_never_confirmed_leaves_its_name_free() {
    let mut server = Server::new();
    let link = server.connect();
    server.set_disk(Disk::Stalled);
    server.send(link, "create Ann secret");
    server.restart().create("Ann");
}
