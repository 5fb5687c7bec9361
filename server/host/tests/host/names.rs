//! Accounts and characters share one set of names.

use chitter_protocol::LinkId;

use crate::harness::*;

/// Ann plays as Zelda, and has deleted the character that she began with.
fn ann_as_zelda() -> (Server, LinkId) {
    let server = Server::new();
    server.edit("rooms/town/1.yaml", "exits:", "tags: [character]\nexits:");
    let mut server = server.restart();
    let ann = server.create("Ann");
    let lines = "character create Zelda\ncharacter change Zelda\ncharacter delete Ann forever";
    server.expect(ann, lines, "Ann is no more");
    (server, ann)
}

/// As a database of the first release may have it: Bob, account 2, plays a character called Ann.
fn with_a_clash() -> (Server, [LinkId; 2]) {
    let (mut server, _) = ann_as_zelda();
    let bob = server.create("Bob");
    server.run(bob, "character create Fay\ncharacter change Fay\nquit");
    let rename = "UPDATE records SET state = replace(state, '\"Fay\"', '\"Ann\"')";
    server.database().execute(rename, []).unwrap();
    let mut server = server.restart();
    let links = ["Ann", "Bob"].map(|name| server.log_in(name));
    (server, links)
}

#[test]
fn an_account_keeps_its_name_when_the_character_of_that_name_is_deleted() {
    let (mut server, _) = ann_as_zelda();
    let bob = server.create("Bob");
    server.expect(bob, "character create ANN", "That name is taken");
    let mut server = server.restart();
    let bob = server.log_in("Bob");
    server.expect(bob, "character create ann", "That name is taken");
    let ann = server.log_in("Ann");
    server.expect(ann, "character create Ann", "Ann is ready");
    server.expect(ann, "character create Ann", "That name is taken");
}

#[test]
fn either_of_an_accounts_names_finds_it() {
    let (mut server, ann) = ann_as_zelda();
    let bob = server.create("Bob");
    server.expect(bob, "ignore Ann", "You now ignore Zelda");
    server.ctl("mute Ann");
    server.expect(ann, "say hello", "An admin has muted you");
    assert_has(&server.ctl("role Zelda builder"), "Ann's role is now builder");
    assert_has(&server.ctl("ban Zelda"), "Ann is banned");
}

#[test]
fn a_name_is_not_given_to_an_account_if_a_character_takes_it_during_the_hashing() {
    let (mut server, ann) = ann_as_zelda();
    let link = server.connect();
    server.withhold_jobs();
    server.send(link, &format!("create Fay {PASSWORD}"));
    server.expect(ann, "character create Fay", "Fay is ready");
    server.finish_jobs();
    assert_has(&server.read(link), "The name Fay is taken");
}

#[test]
fn a_name_that_was_given_up_carries_nothing_to_its_next_holder() {
    let (mut server, ann) = ann_as_zelda();
    let bob = server.create("Bob");
    server.run(ann, "character create Fay");
    server.run(bob, "ignore Fay");
    server.ctl("mute Fay");
    server.ctl("role Fay builder");
    server.run(ann, "character delete Fay forever");
    let fay = server.create("Fay");
    server.expect(fay, "tell Bob hello", "You tell Bob");
    server.expect(fay, "teleport 2", "is not a command");
    assert_has(&server.ctl("ban Fay"), "Fay is banned");
    assert!(!server.client(ann).closed);
}

#[test]
fn staff_are_asked_which_of_two_players_of_one_name_they_mean() {
    let (mut server, [ann, bob]) = with_a_clash();
    for line in ["ban Ann", "kick ann", "mute Ann", "role Ann admin", "resetpassword Ann"] {
        server.ctl_fails(line, "@1 for the account of that name, or @2 for the character");
    }
    for link in [ann, bob] {
        server.expect(link, "say hello", "You say");
    }
    server.ctl("mute @2");
    server.expect(bob, "say hello", "An admin has muted you");
    assert_has(&server.ctl("ban @2"), "Bob is banned");
    server.ctl_fails("ban @3", "There is no account");
    let mut server = server.restart();
    let ann = server.log_in("Ann");
    server.expect(ann, "say hello", "You say");
}

#[test]
fn to_players_a_shared_name_is_the_character_that_they_see() {
    let (mut server, [ann, bob]) = with_a_clash();
    let cat = server.create("Cat");
    server.run(cat, "tell Ann psst\nignore Ann");
    assert_has(&server.read(bob), "psst");
    assert!(!server.read(ann).contains("psst"));
    server.expect(bob, "tell Cat hello", "Cat is ignoring you");
    server.expect(ann, "tell Cat hello", "You tell Cat");
}
