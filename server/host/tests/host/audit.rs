//! The record of what staff did.

use chitter_protocol::AdminCall;

use crate::harness::*;

/// Who, how, what and whether it worked, for each stored entry.
fn stored(server: &Server) -> Vec<String> {
    let database = server.database();
    let query = "SELECT concat_ws('|', actor, via, line, iif(failure IS NULL, 'ok', 'failed'))
        FROM audit ORDER BY id";
    let mut query = database.prepare(query).unwrap();
    query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn every_staff_command_is_stored_with_how_it_really_came_out() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.run(root, "look\nzone reset Burrow\nteleport 99\nrole nobody admin\nreload");
    server.edit("rooms/burrow/2.yaml", "roomid: 1", "roomid: 99");
    server.run(root, "reload");
    server.ask(sign_in("Root", "guess"));
    server.ask(sign_in("a password in the wrong box", "guess"));
    let token = server.sign_in("Root");
    server.ask(AdminCall::Command { token, line: "announce <b>; hi".to_owned() });
    server.ctl_fails("kick Nobody", "no account");
    server.ctl("shutdown");
    assert_eq!(
        stored(&server),
        [
            "Root|game|claim|ok",
            "Root|game|zone reset Burrow|ok",
            "Root|game|teleport 99|failed",
            "Root|game|role nobody admin|failed",
            "Root|game|reload|ok",
            "Root|game|reload|failed",
            "Root|web|sign in from 198.51.100.1|failed",
            "Root|web|sign in from 198.51.100.1|ok",
            "Root|web|announce <b>; hi|ok",
            "console|ctl|kick Nobody|failed",
            "console|ctl|shutdown|ok",
        ]
    );
}

#[test]
fn audit_shows_the_latest_and_finds_older_ones_after_a_restart() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.run(root, "spawn gold 777");
    for _ in 0..60 {
        server.run(root, "zone list");
    }
    let mut server = server.restart();
    let root = server.log_in("Root");
    server.run(root, "spawn gold 888");
    let latest = server.ctl("audit");
    assert_eq!(latest.lines().count(), 50);
    assert!(latest.ends_with("888") && !latest.contains("777"), "{latest}");
    let found = "2026-01-01 00:00:00 UTC Root (game): spawn gold";
    server.expect(root, "audit GOLD", &format!("{found} 777\n{found} 888\n"));
    server.expect(root, "audit unheard of", "no such entry");
}

#[test]
fn no_password_reaches_the_audit_log() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.create("Ann");
    let one_time = server.reset_password("Ann");
    server.run(root, "resetpassword Ann hunter2");
    server.begin_ctl("connect Ann hunter2");
    let log = server.ctl("audit");
    assert_has(&log, "resetpassword Ann");
    assert!(![&one_time, "hunter2", CLAIM_CODE].iter().any(|it| log.contains(it)), "{log}");
}
