//! An admin's slips with the data folder, while the server runs.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    client::PATIENCE,
    database::{FILE, LISTEN, SERVE, assert_sound, open, played_in},
    harness::{Folder, Server, assert_has, signal},
};

const WRITTEN_BACK: &str = "has been written back";

/// The game is held still meanwhile, so that it meets the slip whole.
#[track_caller]
fn slip(folder: &Folder, server: &Server, script: &str) {
    let game = server.game();
    signal(game, "STOP");
    let done = Command::new("sh").args(["-ec", script]).current_dir(folder.path("")).status();
    signal(game, "CONT");
    assert!(done.unwrap().success(), "{script}");
}

fn serve(folder: &Folder) -> Server {
    folder.serve(&format!("{SERVE} --set limits.stall_seconds=0 --web 127.0.0.1:0"))
}

#[track_caller]
fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "never so: {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn is_healthy(server: &Server) -> bool {
    let (mut stream, mut page) = (TcpStream::connect(server.listener("web")).unwrap(), [0; 12]);
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    stream.read_exact(&mut page).unwrap();
    page.ends_with(b"200")
}

#[test]
fn what_is_called_saved_is_found_after_a_crash_whatever_was_done_to_the_files() {
    let (folder, backup) = played_in();
    fs::copy(folder.path(&backup), folder.path("backup")).unwrap();
    fs::copy(folder.path(FILE), folder.path("older")).unwrap();
    // This run leaves the database further on than its copy.
    let server = serve(&folder);
    server.enter("create", "Bob");
    folder.run("ctl shutdown", 0);
    assert_eq!(server.exit_status(), Some(0));
    let slips = [
        "cp older data/chitter.db",
        "rm data/chitter.db*",
        "rm data/chitter.db",
        "rm data/chitter.db-wal",
        "rm data/chitter.db-shm",
        "mv data/chitter.db data/moved",
        "mv data gone",
        "cp backup new; mv new data/chitter.db",
        "cp backup data/chitter.db",
        ": > data/chitter.db",
        ": > data/chitter.db-wal",
    ];
    for (script, left) in slips.into_iter().zip((0..20).rev()) {
        let server = serve(&folder);
        let mut ann = server.enter("connect", "Ann");
        ann.expect("drop 1 gold", "You drop");
        slip(&folder, &server, script);
        ann.expect("save", "Saved.");
        signal(server.game(), "KILL");
        assert!(ann.run("inventory").contains(&format!(" {left} gold")), "after {script}");
        assert_eq!(folder.read("log").matches(WRITTEN_BACK).count(), 1, "after {script}");
        server.signal("TERM");
        assert_eq!(server.exit_status(), Some(0));
    }
    serve(&folder).enter("connect", "Bob");
    for displaced in ["data/displaced-1/chitter.db", "data/displaced-2/chitter.db"] {
        assert!(folder.read(displaced) == folder.read("backup"));
    }
    assert_sound(&folder);
}

#[test]
fn a_deleted_folder_comes_back_unasked_with_its_socket_and_lock_and_admins_are_told() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = serve(&folder);
    let mut root = server.first_admin();
    slip(&folder, &server, "mv data doomed; rm -r doomed");
    root.until(WRITTEN_BACK);
    eventually("there is a socket", || folder.path("data/chitter.sock").exists());
    folder.run("ctl backup", 0);
    let second = folder.run(&format!("{SERVE} {LISTEN}"), 2);
    assert_has(&second.err, "another server is using");
    assert_has(&server.enter("connect", "Root").run("look"), WRITTEN_BACK);

    folder.run("ctl shutdown", 0);
    assert_eq!(server.exit_status(), Some(0));
    serve(&folder).enter("connect", "Root").expect("bans", "Nobody is banned");
}

#[test]
fn a_restart_straight_after_a_deletion_loses_nothing() {
    let (folder, _) = played_in();
    let server = serve(&folder);
    let mut ann = server.enter("connect", "Ann");
    slip(&folder, &server, "rm data/chitter.db*");
    folder.run("ctl restart", 0);
    ann.expect("inventory", "20 gold");
}

#[test]
fn while_it_cannot_be_written_back_nothing_is_saved_and_a_stop_leaves_it_elsewhere() {
    let (folder, _) = played_in();
    fs::rename(folder.path("data"), folder.path("data.real")).unwrap();
    std::os::unix::fs::symlink("data.real", folder.path("data")).unwrap();
    let arguments = "--set limits.stall_seconds=0 --set backups.dir=safe --web 127.0.0.1:0";
    let server = folder.serve(&format!("{SERVE} {arguments}"));
    let mut ann = server.enter("connect", "Ann");
    // The data folder is a link that now leads nowhere, as it does when a disk is taken out.
    slip(&folder, &server, "rm -r data.real");
    eventually("it is unhealthy", || !is_healthy(&server));
    ann.send("drop 1 gold");
    assert!(!ann.until("cannot save just now").contains("You drop"));
    slip(&folder, &server, "mkdir data.real");
    ann.until("You drop");
    eventually("it is healthy", || is_healthy(&server));

    slip(&folder, &server, "mv data.real gone");
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(2));
    folder.run(&format!("restore safe/{} --data new", folder.list("safe")[0]), 0);
    let server = folder.serve(&format!("{SERVE} --data new"));
    server.enter("connect", "Ann").expect("inventory", "19 gold");
}

#[test]
fn a_crashed_game_is_not_replaced_by_a_blank_one() {
    let (folder, _) = played_in();
    let server = serve(&folder);
    let mut ann = server.enter("connect", "Ann");
    let game = server.game();
    signal(game, "STOP");
    fs::rename(folder.path("data"), folder.path("moved")).unwrap();
    signal(game, "KILL");
    eventually("it is refused", || folder.read("log").contains("this server has been using it"));
    assert!(!is_healthy(&server) && !folder.path(FILE).exists());
    for part in folder.list("moved").iter().rev().filter(|it| it.starts_with("chitter.db")) {
        fs::create_dir_all(folder.path("data")).unwrap();
        fs::rename(folder.path("moved").join(part), folder.path("data").join(part)).unwrap();
    }
    ann.expect("inventory", "20 gold");
}

#[test]
fn a_claim_code_works_once() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = serve(&folder);
    let claim = server.claim_line();
    server.enter("create", "Root").expect(&claim, "Your role is now admin");
    open(&folder).execute("UPDATE accounts SET role = 'player'", []).unwrap();
    signal(server.game(), "KILL");
    assert!(!server.enter("create", "Eve").run(&claim).contains("Your role is now"));
}

#[test]
fn a_tool_that_checkpoints_and_edits_the_database_is_no_loss() {
    let (folder, _) = played_in();
    let server = serve(&folder);
    let mut ann = server.enter("connect", "Ann");
    ann.expect("drop 1 gold", "You drop");
    ann.expect("save", "Saved.");
    open(&folder).execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    ann.expect("drop 1 gold", "You drop");
    assert!(!folder.read("log").contains(WRITTEN_BACK));
}
