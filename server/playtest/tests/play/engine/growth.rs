//! Experience, levels, training and recovery.

use super::world::{PUPPET, TOUGH, World, assert_within};
use crate::harness::Play;

fn hunt(keys: &str) -> World {
    World::row(2).mob(1, "rat", "level: 5", keys).spawns(1, "{mobid: 1}")
}

fn xp(play: &Play) -> usize {
    play.state().xp as usize
}

#[test]
fn a_kill_is_worth_a_ninetieth_of_the_mobs_threshold_and_less_to_a_veteran() {
    for (keys, level, range) in
        [("", 1, 143..=145), ("", 11, 65..=66), ("experiencereward: 900", 1, 9..=11)]
    {
        let mut play = hunt(keys).play();
        play.run(&format!("/set level {level}"));
        let before = xp(&play);
        play.slay("rat");
        assert_within(xp(&play) - before, range);
    }
}

#[test]
fn strangers_share_a_kill_if_both_attacked() {
    let mut play = hunt("").play();
    play.run("/as Cat\n/as Bob\nattack rat\n/as Ash");
    play.slay("rat");
    for (name, range) in [("Ash", 71..=73), ("Bob", 71..=73), ("Cat", 0..=0)] {
        play.run(&format!("/as {name}"));
        assert_within(xp(&play), range);
    }
}

#[test]
fn a_party_divides_a_kill_among_all_its_members() {
    let mut play = hunt("").play();
    play.recruit("Bob");
    play.recruit("Cat");
    play.run("/as Cat\neast\n/as Ash");
    play.slay("rat");
    for name in ["Ash", "Bob", "Cat"] {
        play.run(&format!("/as {name}"));
        assert_within(xp(&play), 47..=48);
    }
}

#[test]
fn an_attack_long_ago_earns_nothing() {
    for (rounds, earns) in [(30, true), (31, false)] {
        let mut play = hunt("").script("mob", 1, PUPPET).play();
        play.run(&format!("attack rat\nteleport 2\n/wait {rounds} rounds\nwest\ndo suicide"));
        assert_eq!(xp(&play) > 0, earns);
    }
}

#[test]
fn levels_come_at_their_thresholds_with_points_and_full_health() {
    let script = "function onCommand_gain(rest, user) { user.GrantXP(rest); return true }";
    let mut play = World::row(1).script("room", 1, script).play();
    play.expect_not("/set hp 1\ngain 1\ngain 1748", "level");
    play.expect("gain 1", "You are now level 2!");
    assert_eq!(play.state().hp, play.state().hp_max);
    play.expect("gain 11250\ntrain", "You have 4 stat points and 4 training points.");
}

#[test]
fn tnlscale_and_xpscale_change_the_pace() {
    let world =
        hunt("").race(1, "human", "tnlscale: 2").item(99, "doom", "statmods: {xpscale: 100}");
    let mut play = world.play();
    play.expect("xp", "3500 more");
    play.slay("rat");
    assert_within(xp(&play), 286..=290);
}

#[test]
fn a_stat_point_is_spent_once() {
    let mut play = World::row(1).play();
    play.run("/set level 2");
    let before = play.state().hp_max;
    play.expect("train s", "not one stat or skill");
    play.expect("train vit\ntrain vit", "You have no stat points.");
    assert_eq!((play.state().hp, play.state().hp_max), (before + 4, before + 4));
}

#[test]
fn a_skill_takes_a_trainer_and_costs_its_level() {
    let mut play = World::row(2).room(2, "skilltraining: {search: {max: 2}}").play();
    play.expect("/set level 3\ntrain search", "Nobody here teaches");
    play.expect("east\ntrain search\ntrain search", "Level 2 of search costs 2 training points.");
    play.expect("/set level 20\ntrain search\ntrain search", "Only levels 1 to 2");
    play.expect("skills", "2/4");
}

#[test]
fn a_player_regains_a_point_in_three_rounds_but_not_in_a_fight_and_a_mob_never_does() {
    let world = World::row(2).mob(1, "troll", TOUGH, "").spawns(1, "{mobid: 1}");
    let mut play = world.play();
    play.run("/set hp 1\n/set mana 0\nattack troll\n/wait 30 rounds\nteleport 2");
    let wounded = play.room(1).mobs[0].clone();
    play.run("/wait 9 rounds");
    assert_eq!((play.state().hp, play.state().mana), (4, 3));
    assert!(wounded.hp < wounded.hp_max);
    assert_eq!(play.room(1).mobs[0], wounded);
}

#[test]
fn rest_is_quicker_and_ends_when_well_or_on_moving() {
    let mut play = World::row(2).rules("recovery.rest_percent: 10").play();
    play.run("/set level 10\n/set hp 1\nrest\n/wait 3 rounds");
    assert_eq!((play.state().hp_max, play.state().hp), (40, 14));
    play.run("east\n/wait 3 rounds");
    assert_eq!(play.state().hp, 15);
    play.expect("rest\n/wait 6 rounds", "fully rested");
}
