//! The numbers that a mob's file states outright.

use std::collections::BTreeSet;

use super::{server::Server, world::World};
use crate::harness::Play;

const STRONG: &str = "level: 40, raceid: 3, stats: {speed: {training: 300}, strength: {training: 300}}, \
                      equipment: {weapon: {itemid: 99}, body: {itemid: 1}}";

fn ogre(character: &str, keys: &str) -> World {
    World::row(1)
        .item(1, "mail", "type: body, damagereduction: 90, statmods: {healthmax: 500, damage: 50}")
        .buff(1, "rage", "statmods: {healthmax: 10, damage: 2}")
        .mob(1, "ogre", character, keys)
        .spawns(1, "{mobid: 1}")
}

fn health(play: &Play) -> i32 {
    play.room(1).mobs[0].hp_max
}

/// What Ash loses in each of some rounds of a fight.
fn losses(world: &World) -> BTreeSet<i32> {
    let mut play = world.play();
    play.run("/set level 50\nattack ogre\n/wait 2 rounds");
    let loss = |_| {
        play.run("/set hp 100\n/wait");
        100 - play.state().hp
    };
    (0..60).map(loss).collect()
}

#[test]
fn health_is_exactly_as_stated_whatever_the_level_gear_and_autoscale() {
    let world = ogre(STRONG, "health: 37").zone("autoscale: {minimum: 70, maximum: 80}");
    let mob = &world.play().room(1).mobs[0];
    assert_eq!((mob.hp, mob.hp_max), (37, 37));
    assert_eq!(health(&ogre(STRONG, "health: 37, buffids: 1").play()), 47);
    assert_eq!(health(&ogre(STRONG, "health: 50, elitechance: 100").play()), 60);
}

#[test]
fn dice_for_health_are_rolled_once_for_each_mob() {
    let world = ogre("", "health: 1d4+20");
    let rolled = BTreeSet::from_iter((0..40).map(|seed| health(&world.seeded(seed))));
    assert_eq!(rolled, [21, 22, 23, 24].into());

    let world = ogre("", "health: 1d100000");
    let mut server = Server::start(&world, false);
    let before = server.ash().room_mobs;
    server.restart(&world);
    assert_eq!(server.ash().room_mobs[0].hp_max, before[0].hp_max);
    server.reload(&ogre("", "health: 1"));
    assert_eq!((server.ash().room_mobs[0].hp, server.ash().room_mobs[0].hp_max), (1, 1));
}

#[test]
fn blows_do_exactly_the_stated_damage_under_both_formulas() {
    for formulas in ["classic", "contest"] {
        let losses = |keys: &str| {
            let world = ogre(STRONG, &format!("health: 1000000, {keys}"));
            losses(&world.rules(&format!("combat.formulas: {formulas}")))
        };
        assert_eq!(losses("damage: 7, hitchance: 100"), [7].into());
        assert_eq!(losses("damage: 7, hitchance: 100, buffids: 1"), [9].into());
        assert_eq!(losses("damage: 2@1d2+3, hitchance: 100"), [8, 9, 10].into());
        assert_eq!(losses("damage: 7, hitchance: 50"), [0, 7].into());
        assert_eq!(losses("damage: 7, hitchance: 0"), [0].into());
    }
}

#[test]
fn a_kill_is_worth_exactly_the_stated_xp_at_any_level() {
    for (level, xp) in [(1, 123), (60, 123), (1, 0)] {
        for seed in 0..5 {
            let mut play = ogre("level: 20", &format!("health: 1, xp: {xp}")).seeded(seed);
            play.run(&format!("/set level {level}"));
            let before = play.state().xp;
            play.slay("ogre");
            assert_eq!(play.state().xp - before, xp);
        }
    }
}

#[test]
fn consider_and_scripts_see_the_numbers() {
    let script = "function onCommand_size(rest, mob, room) {
        room.SendText([mob.GetHealthMax(), mob.GetManaMax(), mob.GetDefense(),
            mob.GetStatedDamage(), mob.GetStatedXP()].join(' ')); return true }";
    let world = ogre(STRONG, "health: 1, mana: 9, defense: 3, damage: 0, xp: 5");
    let mut play = world.script("mob", 1, script).play();
    play.expect("size", "1 9 3 1@0d0+0 5");
    play.expect("consider ogre", "no trouble at all");
    ogre("", "health: 900, damage: 50").play().expect("consider ogre", "certainly kill you");
}
