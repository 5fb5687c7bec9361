//! How squirrels and their King behave.

use chitter_content::{ItemId, MobId, RaceId};

use super::{CROWN, KING, RESET, SQUIRREL};
use crate::harness::{Play, at, default_world};

/// A character of this level at the top of the tree, with the King there.
fn at_court(level: i32, seed: u64) -> Play {
    let mut play = Play::default_world(at(4001, level, seed));
    while play.mobs(4007, KING) == 0 {
        play.run(RESET);
    }
    play.run("teleport 4007");
    play
}

fn population(play: &Play) -> usize {
    (4001..=4007).map(|room| play.mobs(room, SQUIRREL)).sum()
}

#[test]
fn both_mobs_are_as_designed() {
    let sheet = |id| {
        let mob = &default_world().content.mobs[&MobId(id)];
        assert_eq!(
            (mob.race, mob.equipment.values().map(|it| &it.id).collect()),
            (RaceId(10), vec![&ItemId(20001)])
        );
        let numbers = [mob.level, mob.alignment, mob.max_wander];
        (
            mob.hostile,
            numbers,
            [mob.gold, mob.activity, mob.drop_chance],
            mob.combat_commands.join(";"),
        )
    };
    let shriek = "callforhelp 2:angry squirrel:lets out a piercing shriek!".to_owned();
    assert_eq!(sheet(SQUIRREL), (false, [5, -50, 1], [1, 25, 3], shriek));
    let shriek = "callforhelp 4:angry squirrel:lets out a ROYAL SHRIEK!".to_owned();
    assert_eq!(sheet(KING), (true, [7, -100, 0], [5, 40, 50], shriek));
}

#[test]
fn squirrels_never_attack_first() {
    for (seed, room) in (0..).zip(4002..=4006) {
        let mut play = Play::default_world(at(room, 5, seed));
        let seen = play.run("get all\nsearch\ntalk squirrel\n/wait 10 real minutes");
        assert!(seen.contains("scratches at the bark") && !seen.contains("attacks"), "{seen}");
    }
}

#[test]
fn squirrels_never_attack_first_however_many_of_them_one_has_killed() {
    let mut play = Play::default_world(at(4002, 200, 1));
    for _ in 0..20 {
        play.until("attack squirrel\n/wait 3 rounds", |state| state.room_mobs.is_empty());
        play.run(&format!("/wait 1 real minute\n{RESET}"));
    }
    play.expect("status", "holy");
    play.expect_not("/wait 5 real minutes", "attacks");
}

#[test]
fn one_squirrel_becomes_a_swarm_of_those_that_exist() {
    let mut swarms = 0;
    for seed in 0..100 {
        let mut play = Play::default_world(at(4003, 5, seed));
        let (before, natives) = (population(&play), play.mobs(4003, SQUIRREL));
        play.run("attack squirrel");
        let mut most = 0;
        for _ in 0..10 {
            play.run("/set hp 999\n/wait 1 round");
            most = most.max(play.state().room_mobs.iter().filter(|mob| mob.fighting).count());
            assert!(population(&play) <= before && play.mobs(4001, SQUIRREL) == 0);
        }
        swarms += usize::from(most >= 4 && most > natives);
    }
    assert!(swarms >= 90, "only {swarms} fights in 100 drew a swarm");
}

#[test]
fn the_king_attacks_on_sight_and_his_shriek_starts_the_swarm() {
    for seed in 0..20 {
        let mut play = at_court(30, seed);
        let courtiers = play.mobs(4007, SQUIRREL);
        let seen =
            play.until("/set hp 999\n/wait 1 round", |state| state.room_mobs.len() > courtiers + 1);
        let order = [
            "squirrel king attacks you",
            "ROYAL SHRIEK!",
            "angry squirrel attacks you",
            "arrives from below",
        ];
        let places =
            order.map(|words| seen.find(words).unwrap_or_else(|| panic!("{words}: {seen}")));
        assert!(places.is_sorted(), "{seen}");
    }
}

#[test]
fn the_king_always_drops_one_crown() {
    for seed in 0..50 {
        let mut play = at_court(100, seed);
        play.run("attack king");
        play.until("/wait 1 round", |state| state.room_mobs.iter().all(|mob| mob.mobid.0 != KING));
        assert_eq!(play.items(4007, CROWN), 1);
    }
}

#[test]
fn the_crown_is_worn_for_show_alone() {
    let mut play = Play::default_world(at(4001, 5, 1));
    let before = play.run("status");
    play.run(&format!("spawn item {CROWN}\nget crown\nwear crown"));
    assert_eq!((play.state().worn, play.run("status")), (vec![ItemId(CROWN)], before));
    play.expect("/as Bea", "Ash (wearing the crown of acorns)");
}

#[test]
fn the_tree_is_too_much_for_levels_1_and_2() {
    for seed in 0..40 {
        let mut play = Play::default_world(at(4002, 1 + seed as i32 % 2, seed));
        play.expect("attack squirrel\n/wait 60 rounds", "You have been killed");
    }
}
