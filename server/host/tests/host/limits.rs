//! Guessing, mass registration, a full game and links that never log in.

mod guessing;
mod pacing;

use crate::harness::*;

const THROTTLED: &str = "Too many wrong passwords";

fn attempt(server: &mut Server, address: &str, line: &str) -> String {
    let link = server.connect_from(address);
    server.run(link, line)
}

fn right_guess(server: &mut Server, address: &str) -> String {
    attempt(server, address, &format!("connect Ann {PASSWORD}"))
}

#[test]
fn each_guess_past_the_free_ones_doubles_the_wait_of_that_address_alone() {
    let mut server = Server::new();
    server.create("Ann");
    let guesser = server.connect_from("203.0.113.9");
    for _ in 0..5 {
        server.expect(guesser, "connect Ann wrong", "not the password");
    }
    for seconds in [2, 4, 8] {
        assert_has(&right_guess(&mut server, "203.0.113.9"), &format!("again in {seconds} s"));
        assert_has(&right_guess(&mut server, "192.0.2.1"), "Square");
        server.wait(seconds * SECOND);
        server.expect(guesser, "connect Ann wrong", "not the password");
    }
    server.wait(16 * SECOND);
    assert_has(&right_guess(&mut server, "203.0.113.9"), "Square");
    server.expect(guesser, "connect Ann wrong\nconnect Ann wrong", "not the password");
}

#[test]
fn guessing_on_many_links_at_once_or_across_one_ipv6_network_gains_nothing() {
    let mut server = Server::new();
    server.create("Ann");
    server.withhold_jobs();
    let guess = |host| attempt(&mut server, &format!("2001:db8::{host}"), "connect Ann wrong");
    assert_eq!((1..=12).map(guess).filter(|answer| !answer.contains(THROTTLED)).count(), 5);
}

#[test]
fn one_address_is_slowed_across_accounts() {
    let mut server = Server::with(&["security.failed_logins=1"]);
    for name in ["Bob", "Cat", "Dan", "Eve"] {
        server.create(name);
        let answer = attempt(&mut server, "203.0.113.9", &format!("connect {name} wrong"));
        assert_has(&answer, "not the password");
    }
    server.create("Ann");
    let ann = server.connect_from("203.0.113.9");
    server.expect(ann, &format!("connect Ann {PASSWORD}"), "taking turns");
    server.wait(2 * SECOND - 1);
    assert_eq!(server.read(ann), "");
    server.wait(1);
    assert_has(&server.read(ann), "Square");
}

#[test]
fn an_address_makes_only_so_many_accounts_an_hour() {
    let mut server =
        Server::with(&["limits.new_accounts_per_ip_per_hour=2", "timing.round_ms=60000"]);
    server.withhold_jobs();
    let links = ["Ann", "Bob", "Cat"].map(|name| {
        let link = server.connect();
        server.send(link, &format!("create {name} secret"));
        link
    });
    server.finish_jobs();
    assert_has(&server.read(links[2]), "Too many new characters");
    assert_has(&attempt(&mut server, "203.0.113.9", "create Dan secret"), "Square");

    server.wait(59 * MINUTE);
    assert_has(&attempt(&mut server, "192.0.2.1", "create Cat secret"), "Too many new characters");
    server.wait(MINUTE);
    server.create("Cat");
}

#[test]
fn zero_lifts_the_limit_on_new_accounts() {
    let mut server = Server::with(&["limits.new_accounts_per_ip_per_hour=0"]);
    for letter in 'a'..='l' {
        server.create(&format!("Ann{letter}"));
    }
    assert_eq!(server.characters().len(), 12);
}

#[test]
fn a_full_game_admits_only_admins_and_those_already_in_it() {
    let mut server = Server::with(&["limits.players=1"]);
    let root = server.create_admin("Root");
    server.run(root, "quit");
    let ann = server.create("Ann");
    server.run(ann, "quit");
    server.create("Bob");

    assert_has(&right_guess(&mut server, "192.0.2.1"), "The game is full");
    assert_has(&attempt(&mut server, "192.0.2.1", "create Cat secret"), "The game is full");
    server.log_in("Bob");
    server.log_in("Root");
}

#[test]
fn a_link_that_lingers_at_the_prompts_is_closed_with_its_echo_restored() {
    let mut server = Server::with(&["limits.login_seconds=30"]);
    let (ann, idler) = (server.create("Ann"), server.connect());
    server.wait(29 * SECOND);
    server.expect(idler, "Ann", "Password:");
    server.wait(5 * SECOND);
    assert_has(&server.read(idler), "took too long");
    assert!(server.client(idler).closed && !server.client(idler).hidden);
    server.expect(ann, "look", "Square");
}
