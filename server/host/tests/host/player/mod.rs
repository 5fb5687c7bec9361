//! The `player` command: looking at a character, mending it, renaming it and restoring it.

mod closed_zones;
mod mending;
mod moved;
mod renaming;
mod restoring;

use chitter_protocol::{AdminCall, Answer};

use crate::harness::*;

/// A server whose square is a hall of characters with storage, and whose world has both minigames.
fn town() -> Server {
    let server = Server::new();
    server.edit("rooms/town/1.yaml", "exits:", "tags: [character, storage, bank]\nexits:");
    server.add_minigames();
    server.restart()
}

/// What `player` shows of a character, with single spaces.
#[track_caller]
fn sheet(server: &mut Server, name: &str) -> String {
    let squeeze = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    server.ctl(&format!("player {name}")).lines().map(squeeze).collect()
}

#[track_caller]
fn assert_shows(server: &mut Server, name: &str, lines: &[&str]) {
    let sheet = sheet(server, name);
    lines.iter().for_each(|line| assert_has(&sheet, line));
}

/// Every stored record whose kind and key, as in `character 2`, satisfy an SQL condition on `name`.
fn records(server: &Server, condition: &str) -> String {
    let all = "SELECT kind || ' ' || key AS name, state FROM records ORDER BY name";
    let query =
        format!("SELECT group_concat(name || state, char(10)) FROM ({all}) WHERE {condition}");
    server.database().query_row(&query, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_character_shows_alike_whether_online_link_dead_or_offline() {
    let mut server = town();
    let ann = server.create("Ann");
    for line in ["give 2 bun", "give acorn", "set skill search 2", "set bank 9", "write Hello"] {
        server.ctl(&format!("player Ann {line}"));
    }
    server.run(
        ann,
        "get sword\nequip sword\nstorage add acorn\ncharacter create Zelda\ndelve\nleave",
    );
    server.ctl("buff Ann 1");
    server.ctl("player Ann set quest 1-start");
    server.ctl("mute Ann");
    let lines = [
        "Account Ann (@1), made 2026-01-01 00:00:00 UTC\nRole player\nBan none\n",
        "Character Ann, level 1 human\n",
        "; muted\nRoom 1, Square, in Town\n",
        "9 gold in the bank\nWorn weapon: sword (item 1)\nPack bun (item 2) x2\nStorage acorn (item 4)\n",
        "Mail 1 unread letter, 0 read\nfrom console\n",
        "Skills search 2\n",
        "Quests 1-start (First Lessons)\nBuffs Fed (buff 1), ",
        "Also plays Zelda, level 1 human\nMinigames delve: 0 XP",
    ];
    assert_shows(&mut server, "ann", &lines);
    assert_shows(&mut server, "Ann", &["Last seen now, from 192.0.2.1", "Status online"]);
    server.hang_up(ann);
    assert_shows(&mut server, "Ann", &lines);
    assert_shows(&mut server, "Ann", &["Status link-dead"]);
    server.wait(5 * SECOND);
    server.ctl("kick Ann");
    let mut server = server.restart_after(DAY);
    assert_shows(&mut server, "@1", &lines);
    assert_shows(&mut server, "Ann", &["Last seen 2026-01-01 00:00:05 UTC", "Status offline"]);

    server.ctl("ban Ann spam");
    let alt =
        ["Character Zelda", "the account plays Ann", "Pack none", "Reason: spam", "Also plays Ann"];
    assert_shows(&mut server, "Zelda", &alt);
    assert!(!sheet(&mut server, "Ann").contains("argon"));
    server.ctl_fails("player Nobody", "There is no player called \"Nobody\"");
}

#[test]
fn looking_stores_nothing_and_works_while_saving_fails() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "quit");
    server.ctl("who");
    let before = records(&server, "true");
    sheet(&mut server, "Ann");
    assert_eq!(records(&server, "true"), before);
    server.set_disk(Disk::Full);
    assert_shows(&mut server, "Ann", &["Status offline"]);
    server.ctl_fails("player Ann give 1 gold", "That is not stored");
}

#[test]
fn a_player_who_was_playing_at_a_kill_was_last_seen_shortly_before_it() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.wait(10 * MINUTE);
    server.run(ann, "look");
    server.wait(5 * SECOND);
    assert_shows(&mut server.restart_after(DAY), "Ann", &["Last seen 2026-01-01 00:10:00 UTC"]);
}

#[test]
fn it_is_for_admins_in_the_game_and_on_the_admin_page_and_not_for_builders() {
    let mut server = Server::new();
    let (root, bob) = (server.create_admin("Root"), server.create("Bob"));
    server.ctl("role Bob builder");
    server.expect(bob, "player Bob give 5 gold", "is not a command");
    server.expect(bob, "player Root", "is not a command");
    server.expect(root, "player me", "Root, level 1");
    let token = server.sign_in("Root");
    let answer = server.ask(AdminCall::Command { token, line: "player Bob set bank 3".into() });
    assert!(matches!(answer, Answer::Done(_)), "{answer:?}");
    assert_has(&server.ctl("audit"), "Root (web): player Bob set bank 3 [bank: 100 -> 3]");
}
