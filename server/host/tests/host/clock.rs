//! The host's own timers, when the machine's clock is wrong for a run.

use crate::harness::*;

#[track_caller]
fn assert_banned(server: &mut Server, until: &str) {
    let link = server.connect();
    server.expect(link, &format!("connect Ann {PASSWORD}"), &format!("banned until {until}"));
}

fn with_ann() -> Server {
    let mut server = Server::new();
    server.create("Ann");
    server
}

#[test]
fn a_ban_that_a_wrong_clock_ended_holds_again() {
    let mut server = with_ann();
    server.ctl("ban Ann for 7d");
    let mut server = server.restart_at(START + 30 * DAY);
    server.wait(10 * SECOND);
    server.log_in("Ann");
    assert_has(&server.ctl("bans"), "Nobody is banned");
    assert_banned(&mut server.restart_at(START + DAY), "2026-01-08");
}

#[test]
fn a_ban_from_a_clock_that_was_ahead_lasts_its_own_length_once() {
    let mut server = with_ann().restart_at(START + 30 * DAY);
    server.ctl("ban Ann for 2d");
    let mut server = server.restart_at(START).restart_after(DAY);
    assert_banned(&mut server, "2026-01-03");
    server.leap(DAY);
    server.log_in("Ann");
    server.restart_at(START + 31 * DAY).log_in("Ann");
}

#[test]
fn a_run_with_the_clock_behind_does_not_shorten_a_ban() {
    let mut server = with_ann();
    server.ctl("ban Ann for 7d");
    let mut server = server.restart_at(START - 365 * DAY);
    assert_banned(&mut server, "2025-01-08");
    assert_banned(&mut server.restart_at(START + DAY), "2026-01-08");
}

#[test]
fn expired_bans_make_way_for_new_ones() {
    let mut server = with_ann();
    server.ctl("ban Ann for 1d");
    for number in 1..2000 {
        server.ctl(&format!("ban 2001:db8:{number:x}::/48 for 1h"));
    }
    server.leap(HOUR);
    server.ctl("ban 198.51.100.1");
    assert_eq!(server.ctl("bans").lines().count(), 2);
    let stored = server.database().query_row("SELECT count(*) FROM bans", [], |row| row.get(0));
    assert_eq!(stored, Ok(2000));
}

#[test]
fn a_token_from_a_clock_that_was_ahead_lasts_no_longer_than_any() {
    let mut server = with_ann().restart_at(START + 30 * DAY);
    let page = server.browse(&format!("connect Ann {PASSWORD}"));
    let token = server.client(page).token().unwrap();
    let mut server = server.restart_at(START).restart_after(8 * DAY);
    let page = server.browse(&format!("resume {token}"));
    assert_has(&server.read(page), "That session has ended");
}
