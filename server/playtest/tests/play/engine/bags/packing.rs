//! Putting things in bags, taking them out, and telling bags apart.

use super::*;
use crate::engine::server::Server;

#[test]
fn a_bag_works_the_same_carried_worn_and_on_the_floor() {
    for placing in ["", "wear sack", "drop sack"] {
        let mut play = world().item(SACK, "sack", "wearslot: belt").play();
        play.obtain(&[PEBBLE, SACK, BUN]).run(placing);
        play.expect("look in sack", "In the sack: nothing");
        play.expect("put all in sack", "You put the pebble, the bun in the sack.");
        assert_eq!(play.bags(), [[PEBBLE, BUN]], "{placing}");
        assert!(play.pack().iter().all(|&it| it == SACK));
        play.expect("look sack", "holds 3 items)\nIn the sack: pebble, bun");
        play.expect("eat bun", "The bun is in the sack.");
        play.expect("get bun from sack", "You take the bun from the sack.");
        play.expect("get bun from sack", "nothing like that in it");
        play.run("get all from sack");
        assert!(play.pack().ends_with(&[BUN, PEBBLE]) && play.bags()[0].is_empty());
    }
}

#[test]
fn what_does_not_fit_stays_in_the_pack() {
    let mut play = world().play();
    play.obtain(&[PEBBLE, PEBBLE, SACK, PEBBLE, BUN]);
    play.expect("put all in sack", "(x3) in the sack.\nThe sack is full: it holds only 3 items.");
    play.expect("put bun in sack", "The sack is full");
    play.expect("put 5 gold in sack", "not loose gold");
    play.expect("look in barrel", "You don't see \"barrel\" here.");
    play.expect("put sack in bun", "The bun does not hold things.");
    assert_eq!((play.pack(), play.pebbles(), play.state().gold), (vec![SACK, BUN], 3, 25));
}

#[test]
fn a_bag_goes_in_another_but_not_in_itself_nor_more_than_three_deep() {
    let mut play = world().play();
    play.fill_sack().expect("put sack in sack", "The sack can't go inside itself.");
    play.expect("put all in sack", "can't go inside itself");
    play.obtain(&[SACK]).expect("put 1.sack in 1.sack", "can't go inside itself");
    play.run("put sack in sack");
    play.obtain(&[SACK]).run("put sack in sack");
    play.obtain(&[SACK]).expect("put sack in sack", "bags go only 3 deep");
    assert_eq!(play.bags(), [vec![SACK, SACK, PEBBLE], vec![]]);
}

#[test]
fn no_bag_holds_more_than_two_hundred_items_in_all() {
    let pebbles = ["{itemid: 1}"; 100].join(",");
    let mut play = world().item(5, "bin", &format!("capacity: 100, contents: [{pebbles}]")).play();
    play.obtain(&[SACK, 5, 5]).expect("put all in sack", "200 items in all");
    assert_eq!((play.pack(), play.pebbles()), (vec![SACK, 5], 200));
}

#[test]
fn only_what_is_in_inner_bags_adds_to_the_load_but_storage_counts_everything() {
    let pebbles = ["{itemid: 1}"; 100].join(",");
    let world = world().rules("items.action_points: on").room(1, "isstorage: true");
    let world = world.item(5, "bin", &format!("capacity: 100, contents: [{pebbles}]"));
    let mut server = Server::start(&world, false);
    server.expect("spawn item 5\nspawn item 3\nget all\ninventory", "Your pack holds 2 items");
    server.expect("storage add bin", "Storage holds 100 items, counting those in bags");
    server.expect("put bin in sack\ninventory", "Your pack holds 101 items");
    server.expect("inventory", "You are overloaded.");
}

#[test]
fn two_bags_are_told_apart_and_the_apt_one_is_meant() {
    let mut play = world().play();
    play.fill_sack().obtain(&[SACK, BUN]).run("put bun in 2.sack\n/as Bob\n/as Ash");
    play.expect("inventory", "sack (holding pebble), sack (holding bun)");
    play.expect("look in 2.sack", "In the sack: bun");
    play.expect(
        "give sack to bob",
        "1.sack (sack (holding pebble)) or 2.sack (sack (holding bun))",
    );
    play.expect("get bun from sack", "You take the bun");
    play.obtain(&[PEBBLE; 3]).run("put 2 pebbles in sack\nput pebble in sack");
    assert_eq!(play.bags(), [vec![PEBBLE; 3], vec![PEBBLE]]);
}

#[test]
fn a_bag_sits_beside_containers_and_pets() {
    let world = world().room(1, "containers: {chest: {}}").spawns(1, "{mobid: 1}");
    let world = world.mob(1, "breeder", "shop: [{pettype: mule, price: 1}]", "");
    let mut play = world.file("pets/mule.yaml", "{type: mule, capacity: 1}").play();
    play.fill_sack().expect("put sack in chest\nlook in chest", "chest: sack (holding pebble)");
    play.expect("get sack from chest\nbuy mule\ngive sack to mule\nlook mule", "(holding pebble)");
    play.run("get sack from mule\nget pebble from sack");
    assert_eq!(play.pack(), [SACK, PEBBLE]);
}

#[test]
fn a_fixed_item_stays_and_money_goes_in_the_purse() {
    let chest = "capacity: 3, fixed: true, contents: [{itemid: 6}, {itemid: 1}]";
    let world = world().item(5, "oak chest", chest).item(6, "heap of coins", "gold: 40");
    let mut play = world.room(1, "items: [{itemid: 5}, {itemid: 2}]").play();
    play.expect("get oak chest", "You can't pick up the oak chest.");
    play.expect("get all", "You pick up the bun.");
    play.expect("get all", "nothing here to take");
    play.expect("get all chest", "the heap of coins (40 gold), the pebble from the oak chest");
    assert_eq!((play.pack(), play.state().gold, play.items(1, 5)), (vec![BUN, PEBBLE], 65, 1));
}
