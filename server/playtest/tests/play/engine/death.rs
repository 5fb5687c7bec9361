//! Falling, dying and loot.

use super::world::{DEADLY, World, assert_within, ids};

fn lair() -> World {
    World::row(3).rules("world.death_room: 3").item(1, "nut", "").item(2, "cap", "type: head")
}

fn ogre() -> World {
    lair().mob(1, "ogre", DEADLY, "hostile: true").spawns(1, "{mobid: 1}")
}

#[test]
fn a_blow_downs_a_player_who_is_then_left_to_bleed_to_death() {
    let mut play = ogre().play();
    play.until("/wait", |it| it.hp <= 0);
    assert!(play.state().hp > -10 && !play.state().fighting);
    play.expect("east", "too badly hurt");
    play.expect("say help", "You say");
    let seen = play.until("/wait", |it| it.hp > 0);
    assert!(!seen.contains("ogre") && !seen.contains("collapse"), "{seen}");
    assert_eq!((play.here(), play.state().hp, play.state().mana), (3, 3, 0));
}

#[test]
fn a_world_may_do_without_being_downed() {
    let mut play = ogre().rules("death.health: 0, death.revive_percent: 100").play();
    let seen = play.until("/wait", |it| it.room.0 == 3);
    assert!(seen.contains("killed by an ogre") && !seen.contains("collapse"), "{seen}");
    assert_eq!(play.state().hp, 6);
}

#[test]
fn a_player_whom_a_script_brings_down_is_told_each_time() {
    let script = "function onCommand_hp(rest, user) { user.SetHealth(rest); return true }";
    let mut play = lair().script("room", 1, script).play();
    for _ in 0..2 {
        assert_eq!(play.run("hp -1\n/wait 4 rounds\nhp 5").matches("You collapse").count(), 1);
    }
}

#[test]
fn a_low_level_loses_nothing() {
    let mut play = lair().rules("death.drop_chance: 100").play();
    play.obtain(&[1]).expect("/set level 5\nsuicide", "You keep everything");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 25));
}

#[test]
fn a_higher_level_drops_all_gold_and_a_quarter_of_its_items_but_no_xp() {
    let dropped = lair().percent(|play| {
        play.obtain(&[1, 2]).run("wear cap\n/set level 6\nsuicide");
        let (state, floor) = (play.state(), play.room(1));
        assert_eq!((state.gold, floor.gold, state.xp), (0, 25, 19_750));
        assert_eq!(state.items.len() + state.worn.len() + floor.items.len(), 2);
        state.worn.is_empty()
    });
    assert_within(dropped, 19..=31);
}

#[test]
fn a_mob_drops_its_pack_and_gold_and_its_gear_by_chance() {
    let character = "gold: 4, items: [{itemid: 1}], equipment: {head: {itemid: 2}}";
    let world = lair().mob(1, "imp", character, "itemdropchance: 50").spawns(1, "{mobid: 1}");
    let dropped = world.percent(|play| {
        play.slay("imp");
        assert_eq!((play.items(1, 1), play.room(1).gold), (1, 4));
        play.items(1, 2) == 1
    });
    assert_within(dropped, 43..=57);
}

#[test]
fn a_gift_comes_back_as_loot_and_the_corpse_fades() {
    let mut play = lair().mob(1, "imp", "", "").spawns(1, "{mobid: 1}").play();
    play.obtain(&[1]).run("give nut imp");
    play.slay("imp");
    play.expect("look", "corpse of an imp");
    play.expect_not("/wait 1 hour\nlook", "corpse");
    assert_eq!(ids(&play.room(1).items), [1]);
}
