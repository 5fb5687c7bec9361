//! The trap door and the secret passage.

use super::{RESET, assert_rate};
use crate::harness::{Play, at};

fn sees(play: &Play, exit: &str) -> bool {
    play.state().exits.iter().any(|it| it == exit)
}

/// How many first searches by a new character find `exit`, over many seeds and resets.
fn first_searches(room: i32, exit: &str) -> (usize, usize) {
    let mut finds = Vec::new();
    for seed in 0..20 {
        let mut play = Play::default_world(at(room, 1, seed));
        for _ in 0..100 {
            assert!(!sees(&play, exit));
            play.run("search");
            finds.push(sees(&play, exit));
            play.run(&format!("{RESET}\n/wait 2 rounds"));
        }
    }
    (finds.iter().filter(|&&found| found).count(), finds.len())
}

#[test]
fn a_search_finds_the_trap_door_45_times_in_100() {
    let (hits, trials) = first_searches(1004, "ceiling");
    assert_rate(hits, trials, 0.45);
}

#[test]
fn a_search_finds_the_passage_35_times_in_100() {
    let (hits, trials) = first_searches(4004, "passage");
    assert_rate(hits, trials, 0.35);
}

#[test]
fn the_trap_door_is_no_exit_until_it_is_found() {
    let mut play = Play::default_world(at(1004, 5, 1));
    play.run("ceiling\nup\nclimb\nclimb up\ngo ceiling\nceil");
    assert_eq!((play.state().room.0, play.state().exits), (1004, vec!["south".to_owned()]));
}

#[test]
fn every_way_of_searching_and_climbing_leads_into_the_tree() {
    let searches = ["search", "search ceiling", "search trapdoor", "search the trap door"];
    for (search, climb) in searches.into_iter().zip(["ceiling", "up", "climb", "climb up"]) {
        let mut play = Play::default_world(at(1004, 5, 2));
        play.until(&format!("{search}\n/wait 2 rounds"), |state| state.exits.len() == 2);
        play.run(climb);
        assert_eq!(play.state().room.0, 4001, "{search}, {climb}");
    }
}

#[test]
fn the_passage_is_a_short_cut_to_the_top() {
    let mut play = Play::default_world(at(4004, 5, 3));
    play.until("search\n/wait 2 rounds", |state| state.exits.contains(&"passage".to_owned()));
    play.run("passage");
    assert_eq!(play.state().room.0, 4007);
}

#[test]
fn a_reset_hides_the_trap_door_but_traps_nobody() {
    let mut play = Play::default_world(at(1004, 5, 4));
    play.until("search\n/wait 2 rounds", |state| state.exits.len() == 2);
    play.expect("up\n/wait 30 real minutes", "a thousand small claws change shifts");
    play.run("down");
    assert!(play.state().room.0 == 1004 && !sees(&play, "ceiling"));
}
