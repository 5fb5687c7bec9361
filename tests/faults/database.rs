//! A database that is missing, damaged, or from a newer release.

use std::{fs, io::Read, process::Stdio};

use rusqlite::Connection;

use crate::harness::{Folder, assert_has};

pub(crate) const FILE: &str = "data/chitter.db";
const PAGE: usize = 4096;

pub(crate) const SERVE: &str = "serve --world world --set security.password_hash=fast";
pub(crate) const LISTEN: &str = "--telnet 127.0.0.1:0 --web off";

pub(crate) fn open(folder: &Folder) -> Connection {
    Connection::open(folder.path(FILE)).unwrap()
}

pub(crate) fn assert_sound(folder: &Folder) {
    let verdict = open(folder).query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(verdict, Ok("ok".to_owned()));
}

/// A server has been and gone, and Ann has 20 gold. Gives the name of a backup too.
pub(crate) fn played_in() -> (Folder, String) {
    let folder = Folder::new();
    folder.write_world("");
    let server = folder.serve(SERVE);
    server.enter("create", "Ann").expect("drop 5 gold", "You drop");
    folder.run("ctl backup", 0);
    server.signal("TERM");
    assert_eq!(server.exit_status(), Some(0));
    let backup = format!("data/backups/{}", folder.list("data/backups")[0]);
    (folder, backup)
}

#[test]
fn damage_to_any_page_stops_the_start_and_a_backup_mends_it() {
    let (folder, backup) = played_in();
    let sound = fs::read(folder.path(FILE)).unwrap();
    let overwritten = (0..sound.len()).step_by(PAGE).map(|at| {
        let mut bytes = sound.clone();
        bytes[at..at + PAGE].fill(0xA5);
        bytes
    });
    for damaged in overwritten.chain([sound[..sound.len() / 2].to_vec()]) {
        fs::write(folder.path(FILE), &damaged).unwrap();
        let refused = folder.run(&format!("{SERVE} {LISTEN}"), 2);
        assert_has(&refused.err, "data/chitter.db is damaged");
        assert_has(&refused.err, "`chitter restore FILE`");
        assert!(fs::read(folder.path(FILE)).unwrap() == damaged, "it was written to");
    }
    folder.run(&format!("restore {backup}"), 0);
    folder.serve(SERVE).enter("connect", "Ann").expect("inventory", "20 gold");
}

/// What a start that must be refused says. A server that starts instead fails the test at once.
#[track_caller]
fn refusal(folder: &Folder, more: &str) -> String {
    let mut command = folder.command(&format!("{SERVE} {LISTEN} {more}"));
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    if server.stdout.take().unwrap().read(&mut [0]).unwrap() > 0 {
        server.kill().unwrap();
    }
    let output = server.wait_with_output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{complaint}");
    assert_has(&complaint, "`chitter restore FILE`");
    complaint
}

#[test]
fn only_a_first_start_makes_a_database() {
    let (folder, backup) = played_in();
    fs::write(folder.path(FILE), "").unwrap();
    assert_has(&refusal(&folder, ""), "data/chitter.db is missing or empty");
    assert_eq!(folder.read(FILE), "");
    fs::remove_file(folder.path(FILE)).unwrap();
    assert_has(&refusal(&folder, ""), &backup);

    fs::rename(folder.path("data/backups"), folder.path("safe")).unwrap();
    assert_has(&refusal(&folder, ""), "this folder has had a database");
    open(&folder).pragma_update(None, "journal_mode", "WAL").unwrap();
    assert_has(&refusal(&folder, ""), "missing or empty");
    fs::remove_dir_all(folder.path("data")).unwrap();
    assert_has(&refusal(&folder, "--set backups.dir=safe"), "there are backups");

    folder.run(&format!("restore safe/{}", folder.list("safe")[0]), 0);
    folder.serve(SERVE).enter("connect", "Ann").expect("inventory", "20 gold");
}

#[test]
fn a_changed_value_in_a_sound_page_is_damage_and_an_edit_with_sql_is_not() {
    let (folder, _) = played_in();
    let sound = fs::read(folder.path(FILE)).unwrap();
    for (old, new, row) in
        [("\"gold\":20,", "\"gold\":28,", "\"1\""), ("$argon2id$v=19", "$argon2id$v=18", "account")]
    {
        let mut bytes = sound.clone();
        for at in (0..sound.len()).filter(|&at| sound[at..].starts_with(old.as_bytes())) {
            bytes[at..at + new.len()].copy_from_slice(new.as_bytes());
        }
        fs::write(folder.path(FILE), bytes).unwrap();
        let complaint = refusal(&folder, "");
        assert_has(&complaint, "does not match its checksum");
        assert_has(&complaint, row);
    }
    let mend = "UPDATE accounts SET password_hash = replace(password_hash, 'v=18', 'v=19');
        UPDATE records SET state = json_set(state, '$.estate.gold', 77) WHERE kind = 'character'";
    open(&folder).execute_batch(mend).unwrap();
    folder.serve(SERVE).enter("connect", "Ann").expect("inventory", "77 gold");
}

#[test]
fn a_newer_releases_database_is_refused_and_left_alone() {
    let (folder, _) = played_in();
    open(&folder).pragma_update(None, "user_version", 99).unwrap();
    let before = fs::read(folder.path(FILE)).unwrap();
    let refused = folder.run(&format!("{SERVE} {LISTEN}"), 2);
    assert_has(&refused.err, "schema version 99, from a newer Chitter");
    assert_has(&refused.err, "run the newer release");
    assert!(fs::read(folder.path(FILE)).unwrap() == before, "it was written to");
}
