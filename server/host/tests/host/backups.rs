//! Backups on demand and on a schedule.

use std::fs;

use crate::harness::*;

const HOURLY: [&str; 2] = ["backups.every_minutes=60", "backups.keep=2"];

fn files(server: &Server) -> Vec<String> {
    let entries = fs::read_dir(server.data().join("backups")).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn retention_removes_only_the_oldest_scheduled_backups() {
    let mut server = Server::with(&HOURLY);
    server.create("Ann");
    assert_has(&server.ctl("backup"), "manual-20260101T000000Z.db");
    assert_has(&server.ctl("backup"), "manual-20260101T000001Z.db");
    let strangers = ["scheduled-20200101T000000Z.db.gz", "scheduled-keep.db"];
    for name in strangers {
        fs::write(server.data().join("backups").join(name), "mine").unwrap();
    }
    for _ in 0..4 {
        server.leap(HOUR);
    }
    assert_eq!(
        files(&server),
        [
            "manual-20260101T000000Z.db",
            "manual-20260101T000001Z.db",
            strangers[0],
            "scheduled-20260101T030000Z.db",
            "scheduled-20260101T040000Z.db",
            strangers[1],
        ]
    );
}

#[test]
fn retention_spares_the_backups_of_another_database() {
    let mut other = Server::with(&HOURLY);
    other.leap(1);
    other.create("Olga");
    other.leap(HOUR);
    let mut server = Server::with(&HOURLY);
    server.create("Ann");
    server.leap(2 * HOUR);
    let theirs = format!("backups/{}", files(&other)[0]);
    fs::copy(other.data().join(&theirs), server.data().join(&theirs)).unwrap();
    (0..3).for_each(|_| server.leap(HOUR));
    let hours = ["01", "04", "05"].map(|hour| format!("scheduled-20260101T{hour}0000Z.db"));
    assert_eq!(files(&server), hours);
}

#[test]
fn backups_from_a_clock_that_was_ahead_crowd_out_none_of_the_true_ones() {
    let mut server = Server::with(&HOURLY);
    server.create("Ann");
    let mut server = server.restart_at(START + 30 * DAY);
    server.leap(HOUR);
    let mut server = server.restart_at(START + HOUR).restart();
    assert_has(&server.status.metrics, "chitter_last_backup_timestamp_seconds 1767229200\n");
    (0..2).for_each(|_| server.leap(HOUR));
    let times = ["0101T02", "0101T03", "0131T00", "0131T01"];
    assert_eq!(files(&server), times.map(|time| format!("scheduled-2026{time}0000Z.db")));
}

#[test]
fn a_first_account_from_a_clock_that_was_ahead_does_not_put_off_the_first_backup() {
    let mut server = Server::with(&HOURLY).restart_at(START + 30 * DAY);
    server.create("Ann");
    assert_eq!(files(&server.restart_at(START)), ["scheduled-20260101T000000Z.db"]);
}

#[test]
fn backups_that_went_with_the_database_are_made_again() {
    let mut server = Server::with(&HOURLY);
    server.create("Ann");
    server.leap(HOUR);
    fs::remove_dir_all(server.data().join("backups")).unwrap();
    server.leap(MINUTE);
    server.act(|host| host.written_back("It is back."));
    assert_eq!(files(&server), ["scheduled-20260101T010100Z.db"]);
}

#[test]
fn restarts_neither_put_off_a_backup_nor_bring_one_on() {
    let mut server = Server::with(&HOURLY);
    server.create("Ann");
    for _ in 0..7 {
        server = server.restart_after(20 * MINUTE);
    }
    assert_eq!(files(&server), ["scheduled-20260101T010000Z.db", "scheduled-20260101T020000Z.db"]);
    assert_has(&server.status.metrics, "chitter_last_backup_timestamp_seconds 1767232800\n");
}

#[test]
fn nothing_is_backed_up_with_no_schedule_or_no_account() {
    let (mut unscheduled, empty) = (Server::with(&["backups.every_minutes=0"]), Server::new());
    unscheduled.create("Ann");
    for mut server in [unscheduled, empty] {
        server.leap(3 * DAY);
        assert_eq!(files(&server), [""; 0]);
    }
}

#[test]
fn play_goes_on_during_a_backup() {
    let mut server = Server::new();
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    server.withhold_jobs();
    server.run(root, "backup");
    server.expect(ann, "get sword", "sword");
    assert!(!server.client(root).ready);
    server.finish_jobs();
    assert_has(&server.read(root), "Backed up to");
    assert!(server.client(root).ready);
}

#[test]
fn a_failure_is_told_to_admins_once_and_tried_again() {
    const FAILED: &str = "The backup failed";
    let mut server = Server::with(&HOURLY);
    let (root, ann) = (server.create_admin("Root"), server.create("Ann"));
    let obstacle = server.data().join("backups");
    fs::write(&obstacle, "a file").unwrap();
    server.leap(HOUR);
    server.leap(10 * MINUTE);
    server.ctl_fails("backup", FAILED);
    assert_eq!([root, ann].map(|link| server.read(link).matches(FAILED).count()), [1, 0]);
    let (root, token) = (server.connect(), server.sign_in("Root"));
    server.expect(root, &format!("connect Root {PASSWORD}"), FAILED);
    assert_has(&server.overview(&token).unwrap()["trouble"].to_string(), FAILED);

    fs::remove_file(obstacle).unwrap();
    server.leap(10 * MINUTE);
    assert_eq!(files(&server), ["scheduled-20260101T012000Z.db"]);
    assert!(server.overview(&token).unwrap()["trouble"].is_null());
    assert_has(&server.status.metrics, "chitter_backup_failures_total 3\n");
}
