//! Guessers wait, and the owner gets in.

use chitter_protocol::{Answer, Event, LinkId};

use crate::harness::*;

const PROXY: &str = "198.51.100.1";

fn guess(server: &mut Server, address: &str, name: &str, password: &str) -> LinkId {
    let link = server.connect_from(address);
    server.send(link, &format!("connect {name} {password}"));
    link
}

/// A server that has these accounts, and has not seen where their owners come from.
fn with_accounts(names: &[&str]) -> Server {
    let mut server = Server::new();
    names.iter().for_each(|name| _ = server.create(name));
    server.restart()
}

/// How many seconds the owner waits, while `meanwhile` is done once in each.
#[track_caller]
fn owners_wait(
    server: &mut Server,
    address: &str,
    mut meanwhile: impl FnMut(&mut Server, u64),
) -> u64 {
    let owner = guess(server, address, "Ann", PASSWORD);
    let is_answered = |&second: &u64| {
        let is_ready = server.client(owner).ready;
        if !is_ready {
            meanwhile(server, second);
            server.wait(SECOND);
        }
        is_ready
    };
    let waited = (0..120).find(is_answered).expect("no answer");
    assert_has(&server.read(owner), "Exits:");
    waited
}

#[test]
fn the_owner_gets_in_while_ten_addresses_guess_at_her() {
    let mut server = with_accounts(&["Ann"]);
    let from_all_ten = |server: &mut Server, _| {
        (0..10).for_each(|host| _ = guess(server, &format!("203.0.113.{host}"), "Ann", "wrong"));
    };
    (0..25).for_each(|second| {
        from_all_ten(&mut server, second);
        server.wait(SECOND);
    });
    assert!(owners_wait(&mut server, "192.0.2.77", from_all_ten) <= 4);
}

#[test]
fn the_owner_gets_in_behind_a_proxy_where_others_names_are_guessed_at() {
    let others = ["Bob", "Cat", "Dan", "Eve", "Fay", "Gus"];
    let mut server = with_accounts(&[&["Ann"][..], &others].concat());
    let spray =
        |server: &mut Server, _| others.iter().for_each(|it| _ = guess(server, PROXY, it, "wrong"));
    (0..4).for_each(|round| spray(&mut server, round));
    assert!(owners_wait(&mut server, PROXY, spray) <= 4);
}

#[test]
fn the_owner_gets_in_behind_a_proxy_where_she_is_guessed_at_and_the_guesser_is_slowed() {
    // One address is private, and she has been seen at the other.
    for (mut server, proxy) in [(with_accounts(&["Ann"]), "10.0.0.1"), (Server::new(), "192.0.2.1")]
    {
        if proxy == "192.0.2.1" {
            server.create("Ann");
        }
        let (mut guesser, mut answers) = (guess(&mut server, proxy, "Ann", "wrong"), 0);
        let mut go_on = |server: &mut Server, _| {
            while server.client(guesser).ready {
                assert_has(&server.read(guesser), "not the password");
                (guesser, answers) = (guess(server, proxy, "Ann", "wrong"), answers + 1);
            }
            answers
        };
        for second in 0..80 {
            go_on(&mut server, second);
            server.wait(SECOND);
        }
        assert!((6..=16).contains(&go_on(&mut server, 80)));
        assert!(owners_wait(&mut server, proxy, |server, second| _ = go_on(server, second)) <= 16);
    }
}

#[test]
fn guesses_at_one_account_from_everywhere_are_checked_one_in_four_seconds() {
    let mut server = with_accounts(&["Ann"]);
    let links: Vec<_> = (0..100)
        .map(|host| guess(&mut server, &format!("203.0.113.{host}"), "Ann", "wrong"))
        .collect();
    server.wait(40 * SECOND);
    assert_eq!(links.iter().filter(|&&link| server.client(link).ready).count(), 50 + 10);
}

#[test]
fn guessers_who_have_gone_keep_nobody_waiting_on_the_admin_page() {
    let mut server = Server::new();
    server.create_admin("Root");
    server.sign_in("Root");
    for _ in 0..40 {
        let link = server.call(sign_in("Root", "guess"));
        server.act(|host| host.event(Event::Disconnected { link }));
        assert!(matches!(server.client(link).answer, Some(Answer::Denied(_))));
    }
    let guesser = guess(&mut server, PROXY, "Root", "wrong");
    server.hang_up(guesser);
    let owner = server.call(sign_in("Root", PASSWORD));
    assert_eq!(server.client(owner).answer, None);
    server.wait(2 * SECOND);
    assert!(matches!(server.client(owner).answer, Some(Answer::SignedIn { .. })));
}
