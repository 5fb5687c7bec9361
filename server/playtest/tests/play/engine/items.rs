//! Naming, moving, wearing and using items.

use super::world::{World, ids};
use crate::harness::Play;

fn world() -> World {
    World::row(2)
        .item(1, "acorn", "type: food, subtype: consumable")
        .item(2, "golden acorn", "")
        .item(3, "sword", "type: weapon, damage: {diceroll: 1d6}")
        .item(4, "pike", "type: weapon, hands: 2, damage: {diceroll: 1d8}")
        .item(5, "shield", "type: offhand, damagereduction: 10")
        .item(6, "crown", "type: object, subtype: unique, wearslot: head")
        .item(7, "helm", "type: head, cursed: true, damagereduction: 10")
        .item(8, "flask", "type: drink, uses: 3")
        .item(9, "gold ring", "type: ring, statmods: {vitality: 2}")
}

fn holding(items: &[i32]) -> Play {
    let mut play = world().play();
    play.obtain(items);
    play
}

fn worn(play: &Play) -> Vec<i32> {
    ids(&play.state().worn)
}

#[test]
fn words_pick_out_items() {
    let cases: [(&str, &[i32]); 10] = [
        ("acorn", &[1]),
        ("the GOLDEN   acorn", &[2]),
        ("gol ac", &[2]),
        ("3.acorn", &[2]),
        ("acorn#3", &[2]),
        ("4.acorn", &[]),
        ("all.acorn", &[1, 1]),
        ("all acorns", &[1, 1]),
        ("gold ring", &[9]),
        ("all", &[2, 1, 1, 9]),
    ];
    for (words, dropped) in cases {
        let mut play = holding(&[2, 1, 1, 9]);
        play.run(&format!("drop {words}"));
        assert_eq!((ids(&play.room(1).items), play.room(1).gold), (dropped.to_vec(), 0), "{words}");
    }
}

#[test]
fn gold_moves_in_exact_amounts() {
    let mut play = world().play();
    play.expect("/as Bob\n/as Ash\ngive 26 gold to bob", "You have only 25 gold.");
    play.expect("drop -5 gold", "whole number");
    play.run("give 10 gold bob\ndrop 5 coins\nget 2 gold");
    assert_eq!((play.state().gold, play.room(1).gold), (12, 3));
    play.expect("/as Bob", "Ash gives you 10 gold.");
    assert_eq!(play.state().gold, 35);
}

#[test]
fn giving_moves_an_item_and_showing_does_not() {
    let mut play = holding(&[2, 3]);
    play.run("/as Bob\n/as Ash\ngive golden acorn bob\nshow sword to bob\ngive sword to nobody");
    assert_eq!(play.pack(), [3]);
    play.expect("/as Bob", "damage 1-6");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn two_hands_and_a_shield_displace_each_other() {
    let mut play = holding(&[3, 4, 5]);
    play.run("equip all");
    assert_eq!((worn(&play), play.pack()), (vec![3, 5], vec![4]));
    play.run("wield pike");
    assert_eq!((worn(&play), play.pack()), (vec![4], vec![3, 5]));
    play.run("hold shield");
    assert_eq!((worn(&play), play.pack()), (vec![5], vec![3, 4]));
}

#[test]
fn a_second_weapon_takes_the_skill() {
    let mut play = world().room(1, "skilltraining: {dual-wield: {}}").play();
    play.obtain(&[3, 3]).run("equip all");
    assert_eq!(worn(&play), [3]);
    play.run("/set level 2\ntrain dual\nwield sword");
    assert_eq!(worn(&play), [3, 3]);
}

#[test]
fn a_race_limits_what_fits() {
    let world = world().race(1, "human", "size: small, disabledslots: [head]");
    let mut play = world.play();
    play.obtain(&[4, 6]).expect("equip all", "nothing more to put on");
    play.expect("wear crown", "not made for a body like yours");
}

#[test]
fn a_trophy_is_worn_for_others_to_see() {
    let mut play = holding(&[6]);
    play.expect("wear crown\ndrop crown", "You have the crown on.");
    play.expect("/as Bob", "Ash (wearing the crown)");
}

#[test]
fn cursed_gear_stays_on() {
    let mut play = holding(&[7, 6, 5]);
    play.expect("wear helm\nhold shield\nstatus", "armour      30");
    play.expect("wear crown", "is cursed");
    play.run("remove all");
    assert_eq!(worn(&play), [7]);
}

#[test]
fn gear_modifies_only_while_worn() {
    let mut play = holding(&[9]);
    play.run("wear ring\n/set hp 99");
    assert_eq!(play.state().hp, 14);
    play.run("remove ring");
    assert_eq!((play.state().hp, play.state().hp_max), (6, 6));
}

#[test]
fn food_is_eaten_or_used_but_not_drunk() {
    let mut play = holding(&[2, 1, 1]);
    play.expect("drink acorn", "You can't drink the acorn.");
    play.expect("eat acorn\nuse acorn\neat acorn", "You can't eat the golden acorn.");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn uses_go_with_the_item() {
    let mut play = holding(&[8]);
    play.expect("drink flask\ndrop flask\n/as Bob\nget flask\nlook flask", "2 uses left");
    play.run("drink flask\nquit\n/as Bob\ndrink flask");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn a_room_that_destroys_what_is_dropped_destroys_each_thing_once() {
    let script = "function onCommand_drop(rest, user) {
        user.CommandFlagged('drop ' + rest, EventFlags.CmdSkipScripts);
        user.Command('burn');
        return true;
    }
    function onCommand_burn(rest, user, room) {
        for (const item of room.GetItems()) {
            room.DestroyItem(item);
            room.SendText('Gone: ' + item.Name());
        }
        return true;
    }";
    let mut play = world().script("room", 1, script).play();
    play.obtain(&[1, 1, 3]).expect("drop all", "Gone: acorn\nGone: acorn\nGone: sword\n");
    assert_eq!((play.pack(), play.room(1).items), (vec![], vec![]));
}

#[test]
fn a_script_that_spends_an_item_never_touches_its_twin() {
    let script = "
        function onCommand_rub(user, item) { item.AddUsesLeft(-1); user.UpdateItem(item); return true }
        function onCommand_burn(user, item) { item.SetUsesLeft(0); user.TakeItem(item); return true }
        function onCommand_drain(user, item) { item.SetUsesLeft(0); user.UpdateItem(item); return true }";
    let mut play = world().script("item", 8, script).play();
    play.obtain(&[8, 8, 8, 8]).run("burn flask\ndrain flask\nrub flask");
    assert_eq!(play.pack(), [8, 8]);
    play.expect("look flask", "2 uses left");
    play.expect("look 2.flask", "3 uses left");
}
