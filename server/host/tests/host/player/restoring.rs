//! One character comes back from a backup.

use std::{fs, path::Path};

use super::{assert_shows, records, town};
use crate::harness::*;

const FILE: &str = "manual-20260101T000000Z.db";

#[track_caller]
pub(super) fn plan(server: &mut Server, name: &str) -> String {
    server.ctl(&format!("player {name} restore {FILE}"))
}

fn confirmation(plan: &str) -> &str {
    plan.lines().last().unwrap()
}

#[track_caller]
pub(super) fn restore(server: &mut Server, name: &str) -> String {
    let plan = plan(server, name);
    server.ctl(confirmation(&plan))
}

#[test]
fn a_restore_says_what_it_would_double_and_lose_and_then_touches_nobody_else() {
    for is_online in [true, false] {
        let mut server = town();
        let (ann, bob) = (server.create("Ann"), server.create("Bob"));
        server.ctl("player Ann set gold 50");
        server.ctl("player Ann give 2 acorn");
        server.run(ann, "get sword\nstorage add acorn");
        server.ctl("backup");
        server.run(ann, "give sword to Bob\ngive 20 gold to Bob\nstorage add acorn");
        for line in
            ["player Ann give bun", "player Ann set level 3", "player Ann move 4", "mute Ann"]
        {
            server.ctl(line);
        }
        server.ctl("role Ann builder");
        if !is_online {
            server.ctl("ban Ann");
        }
        let others = "name IN ('character 2', 'profile 2')";
        let before = records(&server, others);

        let plan = plan(&mut server, "Ann");
        assert_has(
            &plan,
            "not used up:\n  1 x sword (item 1)\n  20 gold\nWould be lost:\n  1 x bun (item 2)\n",
        );
        assert_has(&plan, "level: 3 -> 1");
        assert_shows(&mut server, "Ann", &["Pack bun"]);
        assert_has(&server.ctl(confirmation(&plan)), "gold: 30 -> 50");
        assert_has(&server.ctl("audit gold: 30 -> 50"), "sword (item 1) in the pack: none -> 1");
        assert_eq!(records(&server, others), before);
        assert_eq!((server.client(ann).closed, server.client(bob).closed), (!is_online, false));

        let mut server = server.restart();
        let pack = "Pack sword (item 1)\nacorn (item 4)\nStorage acorn (item 4)\n";
        let ban = if is_online { "Ban none" } else { "Ban banned" };
        assert_shows(
            &mut server,
            "Ann",
            &[pack, ban, "Role builder", "muted", "Room 1,", "level 1"],
        );
    }
}

#[test]
fn a_confirmation_outlasts_idle_time_and_a_restart_but_not_a_change_of_plan() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.ctl("backup");
    let first = plan(&mut server, "Ann");
    server.run(ann, "get sword");
    server.ctl_fails(confirmation(&first), "the plan has changed");
    server.ctl_fails(&format!("player Ann restore {FILE} confirm yes"), "1 x sword");
    assert_eq!(server.character("Ann").items, [SWORD]);

    server.ctl("zap Ann");
    let second = plan(&mut server, "Ann");
    server.wait(MINUTE);
    let mut server = server.restart();
    assert_has(&server.ctl(confirmation(&second)), "Restored from");
    server.ctl_fails(confirmation(&second), "the plan has changed");
}

#[test]
fn the_backup_is_read_while_play_goes_on_and_the_plan_is_of_the_moment_that_it_is_used() {
    let mut server = Server::new();
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    server.ctl("backup");
    let plan = server.run(root, &format!("player Ann restore {FILE}"));
    let line = plan.lines().find(|line| line.contains(" confirm ")).unwrap();
    server.withhold_jobs();
    server.run(root, line);
    server.expect(ann, "get sword", "sword");
    server.finish_jobs();
    assert_has(&server.read(root), "the plan has changed");
    assert_eq!(server.character("Ann").items, [SWORD]);
}

#[test]
fn one_of_several_characters_is_found_through_renames_and_leaves_the_rest_alone() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "get sword\ncharacter create Amy");
    server.ctl("backup");
    server.run(ann, "storage add sword\ncharacter change Amy");
    server.ctl("player Amy give bun");
    for line in ["Ann rename Cat", "Amy rename Ann"] {
        server.ctl(&format!("player {line}"));
    }
    assert_has(&plan(&mut server, "Cat"), "1 x sword (item 1) - there is one in storage");
    restore(&mut server, "Cat");
    assert_shows(&mut server, "Cat", &["Character Cat", "Pack sword", "Storage sword"]);
    assert_eq!(server.character("Ann").items, [BUN]);
    server.ctl_fails(&format!("player Amy restore {FILE}"), "it has: Cat, Ann");
}

#[test]
fn a_deleted_character_comes_back() {
    let mut server = town();
    let ann = server.create("Ann");
    server.run(ann, "character create Amy");
    server.ctl("player Amy give sword");
    server.ctl("backup");
    server.run(ann, "character delete Amy forever");
    assert_has(&plan(&mut server, "amy"), "It was deleted");
    server.ctl_fails("player Amy", "There is no player");
    restore(&mut server, "amy");
    server.run(ann, "character change Amy");
    assert_eq!(server.character("Amy").items, [SWORD]);
}

#[test]
fn a_damaged_record_is_replaced() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "get sword\nquit");
    server.ctl("backup");
    server
        .database()
        .execute("UPDATE records SET state = '{' WHERE kind = 'character'", [])
        .unwrap();
    server.ctl_fails("player Ann give 1 gold", "record is damaged");
    assert_has(&restore(&mut server, "Ann"), "record: damaged -> restored");
    server.log_in("Ann");
    assert_eq!(server.character("Ann").items, [SWORD]);
}

#[test]
fn a_backup_of_the_last_release_serves_and_is_left_as_it_is() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host/released/chitter.db");
    let dir = tempfile::tempdir().unwrap();
    let backup = dir.path().join("backups/before upgrade.db");
    fs::create_dir(backup.parent().unwrap()).unwrap();
    for copy in [&backup, &dir.path().join(chitter_store::FILE_NAME)] {
        fs::copy(&released, copy).unwrap();
    }
    let mut server = Server::in_folder(dir, &[]);
    assert_has(&server.ctl("player Eve restore"), "before upgrade.db");
    server.ctl("player Eve give 3 tail");
    let plan = server.ctl(&format!("player Eve restore \"{}\"", backup.display()));
    assert_has(&server.ctl(confirmation(&plan)), "tail (item 3) in the pack: 3 -> none");
    assert!(fs::read(backup).unwrap() == fs::read(released).unwrap());
}

#[test]
fn only_a_sound_backup_of_this_database_from_the_backups_folder_serves() {
    let mut server = Server::new();
    server.create("Ann");
    server.ctl_fails("player Ann restore", "There are no backups");
    server.ctl("backup");
    server.create("Bob");
    let (data, folder) = (server.data().to_owned(), server.data().join("backups"));
    let whole = fs::read(folder.join(FILE)).unwrap();
    fs::write(folder.join("cut.db"), &whole[..whole.len() / 2]).unwrap();
    fs::write(folder.join("empty.db"), "").unwrap();
    fs::write(data.join("outside.db"), whole).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(data.join("outside.db"), folder.join("link.db")).unwrap();
    let mut other = Server::new();
    other.leap(1);
    other.create("Ann");
    other.ctl("backup");
    fs::copy(other.data().join("backups").join(FILE), folder.join("other.db")).unwrap();

    for (file, reason) in [
        ("missing.db", "There is no file"),
        ("../outside.db", "There is no file"),
        (&format!("\"{}\"", data.join("outside.db").display()), "There is no file"),
        ("link.db", "There is no file"),
        ("cut.db", "is not a sound Chitter database"),
        ("empty.db", "is not a sound Chitter database"),
        ("other.db", "another database"),
    ] {
        server.ctl_fails(&format!("player Ann restore {file}"), reason);
    }
    server.ctl_fails(&format!("player Bob restore {FILE}"), "Bob's account is not in");
    server.ctl_fails(&format!("player Cat restore {FILE}"), "now or in");
    assert_has(&server.ctl("player Ann backups"), "2026-01-01 00:00:00 UTC");
}

#[test]
fn an_items_max_counts_offline_mends_and_a_restore_that_would_pass_it_says_so() {
    let server = Server::new();
    server.edit("items/1-sword.yaml", "hands: 1", "hands: 1, max: 1");
    let mut server = server.restart();
    let (ann, bob) = (server.create("Ann"), server.create("Bob"));
    server.run(ann, "get sword");
    server.ctl("backup");
    server.run(ann, "give sword to Bob\nquit");
    server.run(bob, "quit");
    let warning = "1 x sword (item 1) - OVER ITS MAX of 1: the world would have 2";
    assert_has(&plan(&mut server, "Ann"), warning);
    assert_has(&restore(&mut server, "Ann"), "That makes 2 in the world, over its max of 1");

    for (name, swords) in [("Bob", vec![]), ("Ann", vec![SWORD])] {
        server.ctl(&format!("player {name} take sword"));
        server.ctl("zone reset Town");
        assert_eq!(server.room(SQUARE).items, swords);
    }
    assert_has(&server.ctl("player Bob give sword"), "That makes 2");
}
