//! A new name reaches every place that held the old one.

use super::{assert_shows, records, town};
use crate::harness::*;

#[test]
fn a_renamed_player_keeps_all_that_was_theirs_and_leaves_the_old_name_free() {
    for is_online in [true, false] {
        let mut server = town();
        let (ann, bob) = (server.create_admin("Ann"), server.create("Bob"));
        server.ctl("role Bob admin");
        server.run(ann, "player Bob write Hello\ndelve\nleave\nbreach solo\nleave");
        server.ctl("role Ann player");
        server.run(bob, "ignore Ann");
        if !is_online {
            server.ctl("kick Ann");
        }
        assert_has(&records(&server, "name LIKE 'minigame breach%'"), "\"Ann\"");
        assert_has(
            &server.ctl("player ann rename zELDA"),
            "login: Ann -> Zelda\n  name: Ann -> Zelda",
        );
        assert!(!records(&server, "name LIKE 'minigame%'").contains("\"Ann\""));
        assert_has(&records(&server, "name LIKE 'minigame delve/standing%'"), "\"Zelda\"");
        let board = server.run(bob, "leaderboard");
        assert!(board.contains("Zelda") && !board.contains("Ann"), "{board}");
        server.ctl_fails("player Ann", "There is no player");
        server.create("Ann");

        let mut server = server.restart();
        let (zelda, bob) = (server.log_in("Zelda"), server.log_in("Bob"));
        server.expect(bob, "inbox", "From Zelda: Hello");
        server.expect(zelda, "tell Bob hello", "Bob is ignoring you");
        assert_shows(&mut server, "Zelda", &["Renamed Ann to Zelda", "breach: a seat at table 1"]);
    }
}

#[test]
fn a_ban_stays_with_the_account_and_not_with_its_old_name() {
    let mut server = Server::new();
    server.create("Ann");
    server.ctl("ban Ann spam");
    server.ctl("player Ann rename Zelda");
    server.create("Ann");
    let mut server = server.restart();
    server.log_in("Ann");
    let link = server.connect();
    server.expect(link, &format!("connect Zelda {PASSWORD}"), "This account is banned");
}

#[test]
fn a_new_name_follows_the_rules_for_names() {
    let mut server = town();
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.create(name));
    server.run(ann, "character create Amy");
    server.run(bob, "character create Ben\ncharacter change Ben\ncharacter delete Bob forever");
    for (name, reason) in [
        ("Al", "3 to 20 letters"),
        ("<b>x", "3 to 20 letters"),
        ("north", "means something else"),
        ("connect", "means something else"),
        ("baker", "is taken"),
        ("Amy", "is taken"),
        ("BOB", "is taken"),
        ("Ben", "is taken"),
        ("ann", "already"),
    ] {
        server.ctl_fails(&format!("player Ann rename {name}"), reason);
    }
}

#[test]
fn only_what_bears_the_name_is_renamed() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "character create Amy");
    assert_eq!(server.ctl("player Amy rename Eve"), "Eve:\n  name: Amy -> Eve");
    server.expect(ann, "character change Eve\ncharacter delete Ann forever", "Ann is no more");
    assert!(!server.ctl("player Ann rename Fay").contains("name:"));
    let mut server = server.restart();
    server.log_in("Fay");
    assert_eq!(server.characters()[0].name, "Eve");
    server.ctl("player Fay rename Eve");
    server.log_in("Eve");
}

#[test]
fn two_accounts_can_swap_names_within_one_commit() {
    let mut server = Server::new();
    let [ann, _] = ["Ann", "Bob"].map(|name| server.create(name));
    server.set_disk(Disk::Stalled);
    server.send(ann, "get sword");
    for line in ["Ann rename Cat", "Bob rename Ann", "Cat rename Bob"] {
        server.begin_ctl(&format!("player {line}"));
    }
    server.set_disk(Disk::Working);
    let mut server = server.restart();
    server.log_in("Bob");
    assert_eq!(server.character("Bob").items, [SWORD]);
}

#[test]
fn backups_are_still_known_after_the_oldest_account_is_renamed() {
    let mut server = Server::new();
    server.create("Ann");
    server.ctl("backup");
    server.ctl("player Ann rename Zelda");
    assert_has(
        &server.restart().status.metrics,
        "chitter_last_backup_timestamp_seconds 1767225600",
    );
}
