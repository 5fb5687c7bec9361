//! Changes to a character, online or not.

use super::{assert_shows, records, sheet, town};
use crate::harness::*;

/// Each mend, and a change that it reports.
const MENDS: [(&str, &str); 17] = [
    ("set gold 10", "-> 10"),
    ("set bank 4", "-> 4"),
    ("give 5 gold", "gold: 10 -> 15"),
    ("take gold 3", "gold: 15 -> 12"),
    ("give 3 item 2", "bun (item 2) in the pack: none -> 3"),
    ("give SWORD", "sword (item 1) in the pack: none -> 1"),
    ("take 2 bun", "bun (item 2) in the pack: 3 -> 1"),
    ("set quest 1-end", "-> end"),
    ("set quest 1-START", "quest 1: end -> start"),
    ("clear quest 1", "quest 1: start -> none"),
    ("set skill search 3", "skill search: none -> 3"),
    ("set level 7", "level: 1 -> 7"),
    ("set xp 0", "level: 7 -> 1"),
    ("set vitality 40", "-> 40"),
    ("set health 2", "-> 2"),
    ("set alignment -20", "alignment: 0 -> -20"),
    ("set statpoints 4", "statpoints: 0 -> 4"),
];

#[test]
fn each_mend_does_the_same_to_a_character_who_is_online_offline_or_an_alt() {
    let mut server = town();
    let [ann, bob] = ["Ann", "Bob"].map(|name| server.create(name));
    server.run(ann, "character create Amy");
    server.run(bob, "character create Ben\nquit");
    let sheets = ["Ann", "Amy", "Bob", "Ben"].map(|name| {
        for (mend, change) in MENDS {
            assert_has(&server.ctl(&format!("player {name} {mend}")), change);
            assert_has(&server.ctl(&format!("audit player {name} {mend}")), change);
        }
        let sheet = sheet(&mut server, name);
        sheet[sheet.find("XP ").unwrap()..sheet.find("Also plays").unwrap()].to_owned()
    });
    assert!(sheets.iter().all(|sheet| *sheet == sheets[0]), "{sheets:#?}");
    assert_has(&sheets[0], "vitality 40");
    assert_has(&server.read(ann), "An admin has changed your character.");

    let mut server = server.restart();
    for (login, alt) in [("Ann", "Amy"), ("Bob", "Ben")] {
        let link = server.log_in(login);
        for name in [login, alt] {
            server.run(link, &format!("character change {name}"));
            let it = server.character(name);
            assert_eq!((it.gold, it.hp, it.items), (12, 2, vec![BUN, SWORD]), "{name}");
        }
    }
}

#[test]
fn a_mend_that_makes_no_sense_is_refused_and_changes_nothing() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "get sword\ncharacter create Amy\nquit");
    let before = records(&server, "name LIKE 'character%' OR name LIKE 'profile%'");
    for (line, reason) in [
        ("Ann move 99", "There is no room 99"),
        ("Amy move 2", "so move Ann"),
        ("Ann give 77", "There is no item 77"),
        ("Ann give -5 gold", "gold is from 1 to"),
        ("Ann take gold -5", "gold is from 1 to"),
        ("Ann give 99999999999999999999 gold", "gold is from 1 to"),
        ("Ann set gold 9999999999999999999999999999999999999999", "from 0 to"),
        ("Ann give -5 bun", "from 1 to 100"),
        ("Ann set quest 1", "Which step? Give it as 1-STEP. The steps are: start, end"),
        ("Ann set quest 1-", "Which step?"),
        ("Ann give 101 bun", "from 1 to 100"),
        ("Ann give 18446744073709551615 gold", "No purse holds so much"),
        ("Ann take 2 sword", "has only 1"),
        ("Ann take bun", "There is no item bun among"),
        ("Ann take 99999 gold", "carries only"),
        ("Ann set quest 9-start", "There is no quest 9"),
        ("Ann set quest 1-middle", "The steps are: start, end"),
        ("Ann set skill search 5", "from 0 to 4"),
        ("Ann set skill juggling 1", "There is no skill"),
        ("Ann set level 0", "from 1 to 1000"),
        ("Ann set health 0", "from 1 to"),
        ("Ann set gold -1", "from 0 to"),
        ("Ann set speed -1", "speed can be from"),
        ("Ann set luck 3", "There is no stat"),
        ("Ann polish", "Usage: player"),
    ] {
        server.ctl_fails(&format!("player {line}"), reason);
    }
    assert_eq!(records(&server, "name LIKE 'character%' OR name LIKE 'profile%'"), before);
}

#[test]
fn an_offline_mend_is_no_login_and_runs_no_script() {
    let server = Server::new();
    let shout =
        |hook| format!("function {hook}(user) {{ user.AddGold(1000); SendBroadcast('Hook') }}\n");
    server.write("scripts/user.js", &["onLogin", "onLogout", "onLevel"].map(shout).concat());
    server.write("items/2-bun.js", &["onFound", "onLost"].map(shout).concat());
    server.write("rooms/burrow/2.js", &shout("onEnter"));
    let mut server = server.restart();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.run(ann, "quit");
    assert_has(&server.read(bob), "Hook");
    server.wait(MINUTE);
    server.read(bob);
    for mend in ["set gold 1", "give 2 bun", "take bun", "set level 3", "move 2", "write Hello"] {
        server.ctl(&format!("player Ann {mend}"));
    }
    assert!(!server.read(bob).contains(['H', 'A']));
    let lines = ["Last seen 2026-01-01 00:00:00", "Room 2, Den", "Gold 1 gold carried"];
    assert_shows(&mut server, "Ann", &lines);
    assert_eq!(server.host().game().player_count(), 1);
    let ann = server.log_in("Ann");
    assert_eq!(server.character("Ann").room, DEN);
    server.expect(ann, "inbox", "From console: Hello");
}

#[test]
fn a_mend_is_answered_once_it_is_stored_and_a_login_that_races_it_sees_it() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "quit");
    server.set_disk(Disk::Stalled);
    let calls =
        ["set gold 1", "give 2 gold"].map(|it| server.begin_ctl(&format!("player Ann {it}")));
    let link = server.connect();
    server.send(link, &format!("connect Ann {PASSWORD}"));
    assert_eq!(server.character("Ann").gold, 3);
    assert_eq!(calls.map(|call| server.outcome(call)), [None, None]);
    server.set_disk(Disk::Working);
    assert!(calls.iter().all(|&call| matches!(server.outcome(call), Some(Ok(_)))));

    // A position is otherwise stored late.
    let root = server.create_admin("Root");
    server.expect(root, "player Ann move 4", "room: 1 -> 4");
    let mut server = server.restart();
    server.log_in("Ann");
    assert_eq!((server.character("Ann").gold, server.character("Ann").room), (3, GARDEN));
}

#[test]
fn a_player_who_is_carried_over_a_restart_gets_a_mend_that_is_not_stored_yet() {
    let mut server = Server::new();
    server.create("Ann");
    let mut server = server.restart();
    server.set_disk(Disk::Stalled);
    server.begin_ctl("player Ann set gold 77");
    server.reseat(chitter_game::UserId(1));
    assert_eq!(server.character("Ann").gold, 77);
}

#[test]
fn the_commands_of_one_line_each_see_what_the_last_one_did() {
    let mut server = Server::new();
    let (root, _) = (server.create_admin("Root"), server.create("Ann"));
    server.run(
        root,
        "set =1 player Ann set gold 5;kick Ann;player Ann give 1 gold;player Ann give 1 gold",
    );
    server.expect(root, "=1", "gold: 6 -> 7");
}

#[test]
fn an_item_is_taken_from_wherever_it_is_and_a_bag_leaves_its_contents() {
    let mut server = town();
    let ann = server.create("Ann");
    server.ctl("player Ann give sword");
    server.run(ann, "storage add sword\nget sword\nequip sword");
    server.ctl("mudmail A gift with item 1");
    server.ctl("player Ann write Hello");
    server.run(ann, "quit");
    let bag = r#"[{"id":3,"contents":[{"id":1},{"id":4,"contents":[{"id":2}]}]}]"#;
    let fill = "UPDATE records SET state = json_set(state, '$.estate.pack', json(?1)) WHERE kind = 'character'";
    server.database().execute(fill, [bag]).unwrap();
    assert_has(&server.ctl("player Ann"), "tail (item 3)\n              sword (item 1)");
    for place in ["in the pack", "worn", "in storage", "in the mail"] {
        assert_has(&server.ctl("player Ann take sword"), &format!("(item 1) {place}: 1 -> none"));
    }
    server.ctl("player Ann take acorn");
    server.log_in("Ann");
    assert_eq!(server.character("Ann").items, [TAIL, BUN]);
}

#[test]
fn a_quests_count_is_shown_and_setting_its_step_clears_it() {
    let server = Server::new();
    server.edit("quests/1-lessons.yaml", "you.}", "you., bring: {itemid: 2, to: 1, count: 3}}");
    let mut server = server.restart();
    let ann = server.create("Ann");
    server.ctl("player Ann set quest 1-start");
    server.ctl("player Ann give bun");
    server.run(ann, "give bun to baker\nquit");
    assert_shows(&mut server, "Ann", &["Quests 1-start 1/3 (First Lessons)"]);
    assert_has(&server.ctl("player Ann set quest 1-start"), "start 1/3 -> start 0/3");
}

#[test]
fn taking_a_lot_calls_off_its_auction_and_returns_the_bid() {
    for is_online in [true, false] {
        let mut server = town();
        let (ann, bob) = (server.create("Ann"), server.create("Bob"));
        server.ctl("player Bob set gold 30");
        server.run(ann, "get sword\nauction sword");
        server.run(bob, "bid 20");
        if !is_online {
            server.ctl("kick Ann");
        }
        server.ctl_fails("player Bob take sword", "There is no item");
        let answer = server.ctl("player Ann take sword");
        assert_has(&answer, "sword (item 1) at auction: 1 -> none");
        assert_has(&answer, "Bob's bid: 20 gold -> returned by letter");

        let mut server = server.restart_after(DAY);
        for name in ["Ann", "Bob"] {
            let link = server.log_in(name);
            server.expect(link, "inbox", "called off");
            assert_eq!(server.character(name).items, []);
        }
        assert_eq!(server.character("Bob").gold, 30);
    }
}

#[test]
fn an_item_is_taken_from_one_players_copy_of_a_letter_to_everyone() {
    let mut server = town();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.ctl("mudmail A gift with item 1");
    assert_has(&server.ctl("player Ann take sword"), "in the mail: 1 -> none");
    for (link, name, items) in [(ann, "Ann", vec![]), (bob, "Bob", vec![SWORD])] {
        server.run(link, "inbox");
        assert_eq!(server.character(name).items, items);
    }
}
