//! The game restarts, by order or after a breakdown, and nobody is dropped.

use std::{fs, os::unix::fs::PermissionsExt, thread};

use crate::harness::{Folder, PASSWORD, assert_has, signal};

const SERVE: &str = "serve --world world --set security.password_hash=fast";

/// Each `tally` gives one gold, so a purse counts how often that has run.
fn folder() -> Folder {
    let folder = Folder::new();
    folder.write_world("spawninfo: [{mobid: 1}]");
    folder.write("world/config-overrides.yaml", "world: {start_gold: 0}");
    folder.write("world/races/2-soft.yaml", "{raceid: 2, name: soft, damage: {diceroll: 1d1-9}}");
    folder.write(
        "world/mobs/1-post.yaml",
        "{mobid: 1, character: {name: post, raceid: 2, stats: {vitality: {training: 9000}}}}",
    );
    folder.write(
        "world/rooms/town/1.js",
        "function onCommand_tally(rest, user) { user.AddGold(1); user.SendText('#' + user.GetGold() + '#'); return true }",
    );
    folder
}

#[test]
fn a_restart_keeps_links_parties_and_fights_and_runs_each_line_once() {
    let folder = folder();
    let server = folder.serve(SERVE);
    let (mut ann, mut bob) = (server.enter("create", "Ann"), server.enter("create", "Bob"));
    ann.run("party invite bob\nattack post");
    bob.run("party accept");
    let mut stranger = server.connect();
    stranger.send("Ann");
    stranger.until("Password: ");

    let first = server.game();
    bob.send(&["tally"; 400].join("\n"));
    for _ in 0..3 {
        assert_has(&folder.run("ctl restart", 0).out, "The game has restarted.");
    }
    assert_ne!(server.game(), first);
    let seen = bob.run("party");
    let counts: Vec<u32> = seen.split('#').filter_map(|it| it.parse().ok()).collect();
    assert_eq!(counts, Vec::from_iter(1..=400));
    assert_has(&seen, "(leader)");
    assert!(!seen.contains("restart") && !seen.contains("has joined"), "{seen}");
    assert_has(&ann.prompt(), "post");

    // A name alone logs nobody in.
    stranger.send("tally");
    assert!(!stranger.until("not the password").contains('#'));
}

fn is_stopped(process: u32) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads
        .all(|it| fs::read_to_string(it.path().join("stat")).map_or(true, |it| it.contains(") T ")))
}

#[test]
fn a_game_that_is_killed_or_stuck_is_replaced_and_what_was_typed_meanwhile_runs() {
    let folder = folder();
    let server = folder.serve(&format!("{SERVE} --set limits.stall_seconds=1"));
    let mut ann = server.enter("create", "Ann");
    ann.expect("tally", "#1#");
    for (round, how) in [(2, "KILL"), (3, "STOP"), (4, "TERM")] {
        let game = server.game();
        signal(game, how);
        // A thread that has yet to stop could begin the line.
        while how == "STOP" && !is_stopped(game) {
            thread::yield_now();
        }
        ann.expect("tally", &format!("#{round}#"));
    }
    assert!(!ann.transcript().contains("may not have"));
    for news in ["the game was killed", "the game did nothing at all for 15 s"] {
        assert_has(&folder.read("log"), news);
    }
    server.signal("TERM");
    assert_has(&ann.until_closed(), "shutting down");
    assert_eq!(server.exit_status(), Some(0));
}

#[test]
fn a_new_binary_is_taken_up_and_a_bad_one_is_refused() {
    let folder = folder();
    let server = folder.serve_by_link(SERVE);
    let mut ann = server.enter("create", "Ann");
    let install = |script: &str| {
        fs::remove_file(folder.path("chitter")).unwrap();
        // By another process, so that no child of this one holds it open for writing.
        let mut writer = std::process::Command::new("sh");
        writer.args(["-c", "printf '#!/bin/sh\\n%s\\n' \"$0\" > chitter", script]);
        assert!(writer.current_dir(folder.path("")).status().unwrap().success());
        fs::set_permissions(folder.path("chitter"), fs::Permissions::from_mode(0o755)).unwrap();
    };
    install(&format!("touch upgraded; exec {} \"$@\"", env!("CARGO_BIN_EXE_chitter")));
    folder.run("ctl restart", 0);
    assert!(folder.path("upgraded").exists());

    let game = server.game();
    for (script, why) in [("exit 3", "did not start"), (r"printf '\2\0\0\0\0\177'; cat", "version")]
    {
        install(script);
        assert_has(&folder.run("ctl restart", 1).err, why);
    }
    ann.expect("tally", "#1#");
    assert_eq!(server.game(), game);

    // With the file no good, a crash falls back on the binary that the server started from.
    signal(game, "KILL");
    ann.expect("tally", "#2#");
}

#[test]
fn a_stuck_game_does_not_outlive_its_gateway() {
    let folder = folder();
    folder.write(
        "world/rooms/town/1.js",
        "function onCommand_hang() { /^(a+)+$/.test('a'.repeat(60) + '!') }",
    );
    let server = folder.serve(&format!("{SERVE} --set limits.stall_seconds=0"));
    let (mut ann, mut bob) = (server.enter("create", "Ann"), server.connect());
    ann.send("say going\nhang");
    ann.until("going");
    bob.send(&format!("create Bob {PASSWORD}"));
    server.kill();
    folder.serve(SERVE).enter("connect", "Ann");
}
