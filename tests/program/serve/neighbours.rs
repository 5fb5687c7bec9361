//! What one player, or whoever reads the log, can do to the others.

use std::{
    io::{BufRead, BufReader, Read},
    time::{Duration, Instant},
};

use crate::{harness::*, web::dial};

const FAST: &str = "--set security.password_hash=fast";

/// A room in which `noise` logs about 100 KB, and `din` has as much shown to everyone.
fn noisy_folder() -> Folder {
    let folder = Folder::new();
    folder.write_world("");
    folder.write(
        "world/rooms/town/1.js",
        "const words = 'x'.repeat(10000)
         function onCommand_noise() { for (let i = 0; i < 10; i++) console.log(words); return true }
         function onCommand_din(rest, user, room) {
             for (let i = 0; i < 10; i++) room.SendText(words, user.UserId())
             return true
         }",
    );
    folder
}

#[test]
fn a_player_who_falls_behind_is_kept_and_told_what_was_left_out() {
    let folder = noisy_folder();
    let server = folder.serve(&format!("--world world {FAST}"));
    let (mut bob, mut ann) = (server.enter("create", "Bob"), server.enter("create", "Ann"));
    ann.run(&["din"; 80].join("\n"));
    bob.send("quit");
    let seen = bob.until_closed();
    assert!(seen.contains("You missed") && seen.contains("Goodbye!"));
}

#[cfg(unix)]
#[test]
fn a_log_that_nobody_reads_stops_neither_play_nor_a_shutdown() {
    let folder = noisy_folder();
    let (_unread, log) = std::io::pipe().unwrap();
    let server =
        folder.serve_logging_to(log.into(), &format!("--world world --set log.level=debug {FAST}"));
    let mut ann = server.enter("create", "Ann");
    ann.run(&["noise"; 20].join("\n"));
    // The gateway logs this, and a restart.
    server.enter("create", "Bob");
    folder.run("ctl restart", 0);
    ann.expect("look", "Lonely Hut");
    server.signal("TERM");
    assert_has(&ann.until_closed(), "Everything is saved");
    assert_eq!(server.exit_status(), Some(0));
}

#[test]
fn dropped_log_lines_are_counted_once_the_log_is_read_again() {
    let folder = noisy_folder();
    let (reader, log) = std::io::pipe().unwrap();
    let server =
        folder.serve_logging_to(log.into(), &format!("--world world --set log.format=json {FAST}"));
    server.enter("create", "Ann").run(&["noise"; 20].join("\n"));
    let mut kept = 0;
    for line in BufReader::new(reader).lines().map(Result::unwrap) {
        kept += u64::from(line.contains("xxxx"));
        if line.contains("log lines were dropped") {
            let dropped = line.parse::<serde_json::Value>().unwrap()["lines"].as_u64().unwrap();
            // Ann's leaving may be among them.
            return assert!((200..=201).contains(&(kept + dropped)), "{kept} and {dropped}");
        }
    }
    panic!("the log ended");
}

#[cfg(target_os = "linux")]
#[test]
fn a_quiet_connection_is_probed() {
    const KEEPALIVE_TIMER: &str = " 02:";
    let folder = Folder::new();
    let server = folder.serve("");
    let mut stream = dial(server.address);
    stream.read_exact(&mut [0]).unwrap();
    let [local, remote] = [server.address, stream.local_addr().unwrap()].map(|it| it.port());
    let ends = format!(":{local:04X} 0100007F:{remote:04X} ");
    // Another timer shows while the greeting is unacknowledged.
    let deadline = Instant::now() + crate::client::PATIENCE;
    loop {
        let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
        if table.lines().any(|row| row.contains(&ends) && row.contains(KEEPALIVE_TIMER)) {
            break;
        }
        assert!(Instant::now() < deadline, "no keepalive timer");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_flooder_is_told_and_everything_that_they_typed_still_runs() {
    let folder = Folder::new();
    let server = folder.serve(&format!("--set limits.commands_per_second=20 {FAST}"));
    let (mut ann, mut bob) = (server.enter("create", "Ann"), server.enter("create", "Bob"));
    ann.run(&format!("alias b=broadcast {}\nset =1 b;b;b;b;b;b", "z".repeat(900)));
    let begun = Instant::now();
    ann.expect("=1", "talking too fast");
    // Each counts as seven units, which is two more in all than a burst.
    assert!(begun.elapsed() >= Duration::from_millis(500));
    assert_eq!(bob.run("look").matches("[all]").count(), 6);
}
