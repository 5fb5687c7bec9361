//! Acorns: picked up, eaten and grown back.

use chitter_content::ItemId;

use super::{ACORN, RESET};
use crate::harness::{Play, at};

/// A hurt character at the top of the tree, who has picked up its three or four acorns.
fn with_acorns() -> Play {
    let mut play = Play::default_world(at(4007, 5, 1));
    play.run("get all.acorn\n/set hp 10");
    play
}

#[test]
fn an_acorn_heals_2_at_once_however_it_is_taken() {
    let mut play = with_acorns();
    let carried = play.state().items.len();
    assert!(carried >= 3 && play.state().items.iter().all(|&it| it == ItemId(ACORN)));
    let health = ["eat acorn", "use acorn"].map(|line| {
        play.run(line);
        play.state().hp
    });
    assert_eq!((health, play.state().items.len()), ([12, 14], carried - 2));
}

#[test]
fn an_acorn_heals_only_once() {
    let health_after = |line: &str| {
        let mut play = with_acorns();
        play.run(&format!("teleport 4001\n{line}\n/wait 6 rounds"));
        play.state().hp
    };
    assert_eq!(health_after("eat acorn"), health_after("look") + 2);
}

#[test]
fn an_acorn_never_heals_past_the_maximum() {
    let mut play = with_acorns();
    let most = play.state().hp_max;
    play.run(&format!("/set hp {}\neat acorn", most - 1));
    assert_eq!(play.state().hp, most);
}

#[test]
fn acorns_grow_back_at_the_timed_reset_and_not_before() {
    let mut play = with_acorns();
    let carried = play.state().items;
    play.run("teleport 1\n/wait 29 real minutes\nteleport 4007\nquit\n/as Ash\nreload\nteleport 1");
    assert_eq!(play.items(4007, ACORN), 0);
    play.run("/wait 1 real minute");
    assert!((3..=4).contains(&play.items(4007, ACORN)));
    assert_eq!(play.state().items, carried);
}

#[test]
fn a_reset_leaves_dropped_acorns_alone() {
    let mut play = with_acorns();
    let carried = play.state().items.len();
    play.run(&format!("teleport 4002\ndrop all\nteleport 1\n{RESET}"));
    assert_eq!(play.items(4002, ACORN), carried);
}
