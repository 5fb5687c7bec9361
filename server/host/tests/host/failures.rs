//! A disk that fails, and records that are damaged.

use crate::harness::*;

const PAUSED: &str = "cannot save just now";
const CAUSE: &str = "no room on the disk";

#[test]
fn a_failed_save_confirms_nothing_tells_everyone_and_is_tried_again() {
    let mut server = Server::new();
    let (root, ann, bob) =
        (server.create_admin("Root"), server.create("Ann"), server.create("Bob"));
    server.run(root, "east");
    server.run(bob, "east");
    server.set_disk(Disk::Full);
    server.read(ann);
    server.send(ann, "get sword");
    server.wait(MINUTE);
    let seen = server.read(ann);
    assert!(!seen.contains("sword") && !seen.contains(CAUSE), "{seen}");
    assert_eq!(seen.matches(PAUSED).count(), 1);
    assert_has(&server.read(bob), PAUSED);
    assert_has(&server.read(root), CAUSE);
    server.expect(bob, "look", "Den");
    server.expect(bob, "get acorn", PAUSED);

    server.set_disk(Disk::Working);
    server.wait(SECOND);
    assert_has(&server.read(ann), "sword");
    let seen = server.read(bob);
    assert_has(&seen, "acorn");
    assert_has(&seen, "Saving works again");

    let mut server = server.restart();
    for (name, item) in [("Ann", SWORD), ("Bob", ACORN)] {
        server.log_in(name);
        assert_eq!(server.character(name).items, [item]);
    }
}

#[test]
fn a_login_while_saving_fails_is_told_once_and_waits_only_for_its_own_belongings() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    let ann = server.create("Ann");
    server.set_disk(Disk::Full);
    server.run(root, "teleport 2");
    server.send(ann, "get sword");
    server.wait(5 * SECOND);
    for (name, notice, enters) in [("Root", CAUSE, true), ("Ann", PAUSED, false)] {
        let link = server.connect();
        let seen = server.run(link, &format!("connect {name} {PASSWORD}"));
        assert_eq!((seen.matches(notice).count(), seen.contains("Exits:")), (1, enters), "{seen}");
    }
}

#[test]
fn no_rounds_are_played_while_saving_fails_nor_made_up_afterwards() {
    let mut server = Server::new();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.run(ann, "east\nattack rat");
    server.set_disk(Disk::Full);
    server.send(bob, "get sword");
    let den = server.room(DEN);
    server.wait(9 * SECOND);
    server.set_disk(Disk::Working);
    assert_eq!(server.room(DEN), den);

    server.wait(SECOND);
    let seen = server.read(ann);
    assert_has(&seen, "Saving works again");
    assert!(seen.lines().filter(|line| line.contains("rat")).count() <= 3, "{seen}");
    server.wait(MINUTE);
    assert_ne!(server.room(DEN), den);
}

#[test]
fn a_damaged_character_is_refused_and_kept_while_others_play() {
    const RECORD: &str = "kind = 'character' AND key = '1'";
    for damage in ["{\"room\": 1, \"bo", "[]", ""] {
        let mut server = Server::new();
        server.create("Ann");
        server.create("Bob");
        let database = server.database();
        database
            .execute(&format!("UPDATE records SET state = ?1 WHERE {RECORD}"), [damage])
            .unwrap();

        let mut server = server.restart();
        let link = server.connect();
        server.expect(link, &format!("connect Ann {PASSWORD}"), "is damaged");
        server.expect(link, "create Ann another", "is taken");
        let bob = server.log_in("Bob");
        server.expect(bob, "get sword", "sword");
        server.shut_down();
        let query = format!("SELECT state FROM records WHERE {RECORD}");
        assert_eq!(database.query_row(&query, [], |row| row.get::<_, String>(0)).unwrap(), damage);
    }
}

#[test]
fn a_damaged_password_hash_or_role_grants_nothing() {
    let mut server = Server::new();
    server.create_admin("Root");
    server.create("Ann");
    let damage = "UPDATE accounts SET role = 'adm' WHERE name = 'Root';
                  UPDATE accounts SET password_hash = '' WHERE name = 'Ann'";
    server.database().execute_batch(damage).unwrap();

    let mut server = server.restart();
    let link = server.connect();
    server.expect(link, &format!("connect Ann {PASSWORD}"), "is damaged");
    let root = server.log_in("Root");
    server.run(root, "shutdown");
    assert_eq!(server.stopped, None);
    assert_eq!(server.host().claim_code(), Some(CLAIM_CODE));
}

#[test]
fn damaged_world_records_start_afresh_and_cost_no_character_anything() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "east\nget acorn");
    let damage = "UPDATE records SET state = '{' WHERE kind != 'character'";
    server.database().execute(damage, []).unwrap();

    let mut server = server.restart().restart();
    server.log_in("Ann");
    assert_eq!(server.character("Ann").items, [ACORN]);
    assert_eq!((server.room(DEN).mobs.len(), server.room(DEN).items), (6, vec![ACORN]));
}
