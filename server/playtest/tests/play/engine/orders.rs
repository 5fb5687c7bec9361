//! The commands that scripts and command lists give to mobs.

use super::world::{PUPPET, TOUGH, World};
use crate::harness::Play;

fn world() -> World {
    let goods = "items: [{itemid: 1}, {itemid: 1}, {itemid: 2}]";
    World::row(4)
        .item(1, "nut", "")
        .item(2, "cap", "type: head, subtype: wearable, damagereduction: 1")
        .buff(9, "hidden", "triggercount: 99, flags: [hidden, cancel-on-combat]")
        .quest(1, "Errand", "")
        .mob(1, "imp", &format!("{TOUGH}, {goods}"), "maxwander: -1")
        .script("mob", 1, PUPPET)
        .spawns(1, "{mobid: 1}")
}

fn play() -> Play {
    world().play()
}

#[test]
fn a_looter_takes_a_portal_to_the_most_littered_floor() {
    let world = world().mob(2, "looter", "", "maxwander: -1").script(
        "mob",
        2,
        "function onAsk(mob) { mob.Command('portal loot;go portal;get all') }",
    );
    let mut play = world.play();
    play.run("teleport 3\nspawn gold 100\nteleport 4\nspawn item 1\nspawn item 1\nspawn item 1");
    play.run("teleport 1\nspawn mob 2\nask looter about it\n/wait 3 rounds");
    assert_eq!((play.mobs(4, 2), play.items(4, 1), play.room(3).gold), (1, 0, 100));
    assert_eq!(play.state().exits, ["east"]);
}

#[test]
fn alchemy_makes_one_gold_of_each_item() {
    let mut play = play();
    play.run("do alchemy cap\ndo alchemy random\ndo drop all gold");
    assert_eq!(play.room(1).gold, 2);
    play.run("do alchemy all\ndo alchemy random\ndo drop all gold\ndo drop all");
    assert_eq!((play.room(1).gold, play.room(1).items.len()), (3, 0));
}

#[test]
fn a_mob_can_put_on_a_random_piece_of_its_gear() {
    play().expect("do wear random\nlook imp", "cap");
}

#[test]
fn a_friend_follows_until_it_reverts() {
    let mut play = play();
    play.run("do befriend ash\neast\ndo befriend revert\neast");
    assert_eq!(play.census(), [0, 1, 0]);
}

#[test]
fn a_friend_looks_for_its_fallen_master() {
    let mut play = play();
    play.run("do befriend ash\n/set hp -4\ndo lookforaid");
    assert_eq!(play.state().hp, 1);
}

#[test]
fn a_quest_goes_to_the_player_named_or_else_to_all_present() {
    let mut play = play();
    play.run("/as Bob\n/as Ash\ndo givequest 1-start bob");
    assert!(play.state().quests.is_empty());
    play.run("do givequest 1-start");
    assert_eq!(play.state().quests, ["1-start"]);
}

#[test]
fn only_its_hearer_hears_saytoonly() {
    let mut play = play();
    play.expect("/as Bob\n/as Ash\ndo saytoonly @1 psst\ndo sayto ash aloud", "psst");
    let seen = play.run("/as Bob");
    assert!(seen.contains("aloud") && !seen.contains("psst"), "{seen}");
}

#[test]
fn a_mob_needs_no_skill_to_sneak_backstab_or_throw() {
    let mut play = play();
    play.expect_not("do sneak\nlook", "imp");
    play.expect("do backstab ash\ndo throw nut east\nlook", "imp");
    assert_eq!((play.state().fighting, play.items(2, 1)), (true, 1));
}

#[test]
fn a_mob_follows_a_player_and_jumps_to_a_room() {
    let mut play = play();
    play.run("do follow ash\neast\ndo go 4");
    assert_eq!(play.census(), [0, 0, 0, 1]);
}

#[test]
fn a_mob_that_despawns_or_vanishes_leaves_nothing() {
    for line in ["despawn for good", "suicide vanish"] {
        let mut play = play();
        assert_eq!(play.run(&format!("do {line}")), "");
        assert_eq!((play.census(), play.room(1).items.len()), ([0], 0));
    }
}

#[test]
fn a_mob_that_is_shot_from_next_door_comes_for_the_archer() {
    let mut play =
        world().item(3, "bow", "type: weapon, subtype: shooting, damage: {diceroll: 1d2}").play();
    play.obtain(&[3]).expect("east\nshoot imp west", "You need a weapon that shoots");
    play.run("wield bow\nshoot imp west");
    assert_eq!((play.census(), play.state().fighting), ([0, 1], true));
}
