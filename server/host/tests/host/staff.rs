//! The first admin, roles, reloading and shutting down.

use crate::harness::*;

const TOWER: &str = "rooms/town/9.yaml";

#[test]
fn the_claim_code_makes_one_admin_once() {
    let mut server = Server::new();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    for wrong in ["claim", "claim OPEN", "claim OPENSESAMES"] {
        server.expect(ann, wrong, "not the code");
    }
    server.expect(ann, " CLAIM  opensesame ", "Your role is now admin");
    server.run(bob, &format!("claim {CLAIM_CODE}\nshutdown"));
    assert_eq!(server.stopped, None);

    let mut server = server.restart();
    assert_eq!(server.host().claim_code(), None);
    let ann = server.log_in("Ann");
    server.expect(ann, "zone reset all", "has been reset");
}

#[test]
fn a_role_applies_at_once_and_after_a_restart() {
    let mut server = Server::new();
    let (root, ann, bob) =
        (server.create_admin("Root"), server.create("Ann"), server.create("Bob"));
    server.run(bob, "quit");
    server.expect(root, "role BOB admin", "Bob's role is now admin.");
    server.expect(root, "role nobody admin", "no account called");

    let may = |server: &mut Server, link| {
        [("zone list", "Burrow"), ("spawn gold 1", "conjure")]
            .map(|(line, sign)| server.run(link, line).contains(sign))
    };
    for (role, rights) in [("admin", [true; 2]), ("player", [false; 2]), ("builder", [true, false])]
    {
        server.run(root, &format!("role ann {role}"));
        assert_has(&server.read(ann), &format!("Your role is now {role}."));
        assert_eq!(may(&mut server, ann), rights, "{role}");
    }
    server.run(ann, "role ann admin");

    let mut server = server.restart();
    let (ann, bob) = (server.log_in("Ann"), server.log_in("Bob"));
    assert_eq!([may(&mut server, ann), may(&mut server, bob)], [[true, false], [true; 2]]);
}

#[test]
fn the_last_admin_cannot_step_down() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.create("Ann");
    server.expect(root, "role root player", "would leave no admin");
    server.expect(root, "role ann admin\nrole root player", "Your role is now player");
}

#[test]
fn a_reload_holds_up_only_the_builders_next_line() {
    let mut server = Server::with(&["limits.login_seconds=1"]);
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    server.write(TOWER, "{roomid: 9, zone: Town, title: Tower, description: Tall.}");
    server.withhold_jobs();
    assert_eq!(server.run(root, "reload"), "Reading the world's files...\n");
    server.wait(10 * SECOND);
    assert!(!server.client(root).ready);
    server.expect(ann, "get sword", "sword");

    server.finish_jobs();
    assert_has(&server.read(root), "has been reloaded");
    server.expect(root, "teleport 9", "Tower");
    assert_eq!((server.room(SQUARE).items, server.room(DEN).mobs.len()), (vec![], 6));
}

#[test]
fn a_reload_that_brings_errors_changes_nothing() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.write(TOWER, "{roomid: 9, zone: Town, title: Tower, exits: {up: {roomid: 99}}}");
    let report = server.run(root, "reload");
    assert_has(&report, "Nothing was reloaded");
    assert_has(&report, TOWER);
    server.expect(root, "teleport 9", "no room 9");
}

#[test]
fn a_shutdown_warns_then_saves_then_closes() {
    let mut server = Server::new();
    let (root, ann, stranger) =
        (server.create_admin("Root"), server.create("Ann"), server.connect());
    server.set_disk(Disk::Stalled);
    server.run(ann, "east\nget acorn");
    server.send(root, "shutdown");
    server.send(stranger, "create Bob secret");
    let latecomer = server.connect();
    assert!(server.client(latecomer).closed);
    assert_has(&server.read(ann), "shutting down");
    assert_eq!(server.stopped, None);

    server.set_disk(Disk::Working);
    assert_eq!(server.stopped, Some(Ok(())));
    assert_has(&server.read(ann), "acorn");
    for link in [root, stranger] {
        assert_has(&server.read(link), "Everything is saved");
        assert!(server.client(link).closed);
    }
    server.restart().create("Bob");
}

#[test]
fn a_shutdown_stores_positions_that_were_not_yet_due() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "east");
    server.shut_down();
    let mut server = server.restart();
    server.log_in("Ann");
    assert_eq!(server.character("Ann").room, DEN);
}

#[test]
fn a_shutdown_that_cannot_save_says_so_and_confirms_nothing() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.set_disk(Disk::Full);
    server.run(ann, "get sword");
    server.shut_down();
    server.wait(SECOND);
    assert_eq!(server.stopped, Some(Err("no room on the disk".to_owned())));
    let seen = server.read(ann);
    assert_has(&seen, "The last save failed");
    assert!(!seen.contains("sword"), "{seen}");
}
