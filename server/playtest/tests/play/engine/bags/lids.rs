//! Closing, locking and picking bags.

use super::*;
use crate::engine::server::Server;

const CASKET: i32 = 5;
const PICKS: i32 = 6;

fn vault(lid: &str) -> World {
    let casket = format!("capacity: 3, contents: [{{itemid: 1}}], lid: {{{lid}}}");
    world().item(CASKET, "casket", &casket).item(PICKS, "picks", "type: lockpicks")
}

#[test]
fn a_closed_bag_gives_takes_and_shows_nothing() {
    let mut play = vault("").play();
    play.obtain(&[CASKET, BUN]);
    for line in
        ["look in casket", "get pebble from casket", "get key from casket", "put bun in casket"]
    {
        play.expect(line, "The casket is closed.");
    }
    play.expect_not("inventory\nlook casket\nget all\ndrop casket\nlook", "pebble");
    play.expect("look", "casket (closed)");
    play.expect("open casket\nget all from casket", "You take the pebble");
    play.expect("close casket\nlock casket", "has no keyhole");
    play.obtain(&[SACK]).expect("lock sack", "That has no lid.");
    play.expect("close sack\nopen sack", "That has no lid.\nIn the sack: nothing");
}

#[test]
fn a_lock_takes_its_key_which_cannot_be_locked_inside() {
    let world =
        vault("state: locked, key: 4").file("keywords.yaml", "command-aliases: {unlock: [open]}");
    let mut play = world.play();
    play.obtain(&[CASKET, SACK]).expect("open casket", "The casket is locked.");
    play.expect("unlock casket", "You don't have the key");
    play.obtain(&[KEY])
        .expect("put key in sack\nunlock casket\nopen casket", "You open the casket.");
    play.run("get key from sack\nput key in casket\nclose casket");
    play.expect("lock casket", "You don't have the key");
    play.expect(
        "open casket\nget key from casket\nclose casket\nlock casket",
        "You lock the casket.",
    );
}

#[test]
fn a_lock_is_picked_even_as_snapped_picks_shift_the_pack_and_is_then_remembered() {
    let mut play = vault("state: locked, difficulty: 2").play();
    play.obtain(&[PICKS; 4]).obtain(&[CASKET]).expect("picklock casket", "Pins: ? ?");
    let (mut known, mut guess) = (Vec::new(), "up");
    while known.len() < 2 {
        if play.run(guess).contains("Wrong") {
            known.iter().for_each(|pin: &&str| drop(play.run(pin)));
            guess = "down";
        } else {
            known.push(std::mem::replace(&mut guess, "up"));
        }
    }
    play.expect("open casket\nlook in casket", "In the casket: pebble");
    play.expect("keyring", "solved  casket");
    play.obtain(&[CASKET]).expect("picklock casket", "from memory");

    let mut play = vault("state: locked, key: 4, pickproof: true").play();
    play.obtain(&[PICKS, CASKET]).expect("picklock casket", "cannot be picked");
}

#[test]
fn a_lid_stays_as_it_was_left_over_a_restart() {
    let world = vault("state: open, key: 4");
    let mut server = Server::start(&world, false);
    server.run("spawn item 5\nspawn item 4\nget key\nclose casket\nlock casket");
    server.restart(&world);
    server.expect("look in casket", "The casket is locked.");
}

#[test]
fn a_bag_whose_definition_loses_its_capacity_or_goes_still_gives_up_its_contents() {
    for (edited, name) in [(world().item(CASKET, "casket", ""), "casket"), (world(), "faded")] {
        let mut server = Server::start(&vault("state: locked"), false);
        server.run("spawn item 5\nspawn item 2\nget all");
        server.restart(&edited);
        server.expect(&format!("put bun in {name}"), "will hold nothing more");
        server.run(&format!("get all from {name}"));
        assert_eq!(ids(&server.ash().items), [CASKET, BUN, PEBBLE]);
    }
}
