//! How many of everything there are, over many seeds and however many resets.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{ACORN, KING, RESET, SQUIRREL, assert_rate};
use crate::harness::{Play, at, seed};

/// How often each number of (room, id) was seen.
type Census = BTreeMap<(i32, i32), BTreeMap<usize, usize>>;

const SEEDS: usize = 1500;

/// The tree at its first start, and after five resets that nobody came to.
static CENSUSES: LazyLock<[Census; 2]> = LazyLock::new(|| {
    let mut censuses = [Census::new(), Census::new()];
    for number in 0..SEEDS as u64 {
        let mut play = Play::default_world(at(9, 1, number));
        for census in &mut censuses {
            for room in 4001..=4007 {
                let counts = [SQUIRREL, KING].map(|mob| (mob, play.mobs(room, mob)));
                for (id, count) in counts.into_iter().chain([(ACORN, play.items(room, ACORN))]) {
                    *census.entry((room, id)).or_default().entry(count).or_default() += 1;
                }
            }
            play.run(&[RESET; 5].join("\n"));
        }
    }
    censuses
});

/// Checks that these are the only numbers seen, and that each has its chance.
#[track_caller]
fn assert_odds(room: i32, id: i32, odds: &[(usize, f64)]) {
    for census in CENSUSES.iter() {
        let seen = &census[&(room, id)];
        assert!(seen.keys().eq(odds.iter().map(|(count, _)| count)), "{room}, {id}: {seen:?}");
        for &(count, chance) in odds {
            assert_rate(seen[&count], SEEDS, chance);
        }
    }
}

#[test]
fn squirrels_spawn_in_their_numbers() {
    assert_odds(4001, SQUIRREL, &[(0, 1.0)]);
    assert_odds(4002, SQUIRREL, &[(2, 0.5), (3, 0.5)]);
    assert_odds(4003, SQUIRREL, &[(2, 0.5), (3, 0.5)]);
    assert_odds(4004, SQUIRREL, &[(1, 0.5), (2, 0.5)]);
    assert_odds(4005, SQUIRREL, &[(2, 1.0)]);
    assert_odds(4006, SQUIRREL, &[(2, 1.0)]);
    assert_odds(4007, SQUIRREL, &[(3, 0.5), (4, 0.5)]);
}

#[test]
fn the_king_holds_court_30_times_in_100_and_only_at_the_top() {
    assert_odds(4007, KING, &[(0, 0.7), (1, 0.3)]);
    for room in 4001..=4006 {
        assert_odds(room, KING, &[(0, 1.0)]);
    }
}

#[test]
fn acorns_lie_in_their_rooms_at_their_odds() {
    for room in [4001, 4002, 4004] {
        assert_odds(room, ACORN, &[(0, 1.0)]);
    }
    assert_odds(4003, ACORN, &[(0, 0.5), (1, 0.5)]);
    // Two or three tries at 70% each.
    for room in [4005, 4006] {
        assert_odds(room, ACORN, &[(0, 0.0585), (1, 0.3045), (2, 0.4655), (3, 0.1715)]);
    }
    assert_odds(4007, ACORN, &[(3, 0.5), (4, 0.5)]);
}

#[test]
fn the_squirrels_stay_in_their_rooms_while_left_alone() {
    let mut play = Play::default_world(seed(1));
    let census = |play: &Play| (4001..=4007).map(|room| play.room(room)).collect::<Vec<_>>();
    let before = census(&play);
    play.run("teleport 4001\n/wait 29 real minutes");
    assert_eq!(census(&play), before);
}
