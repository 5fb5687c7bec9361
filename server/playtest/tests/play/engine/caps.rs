//! The `max` of an item, a mob and a spawn entry.

use super::{
    server::Server,
    world::{World, ids},
};
use crate::harness::Play;

const RETURNS: &str = "{itemid: 1, respawnrate: 2 rounds}";

fn world() -> World {
    World::row(3).rules("world.start_gold: 5000").item(1, "crown", "type: head, value: 40, max: 1")
}

/// How many crowns lie in room 1, once there has been time for one to come back.
fn crowns_after_a_while(play: &mut Play) -> usize {
    play.run("/wait 5 rounds");
    play.items(1, 1)
}

#[test]
fn an_item_is_counted_wherever_it_is_put_and_whether_or_not_its_holder_is_playing() {
    let world = world()
        .rules("trade.auction_seconds: 40")
        .item(2, "sack", "capacity: 2")
        .file("pets/mule.yaml", "{type: mule, capacity: 2}")
        .mob(1, "porter", "", "")
        .mob(2, "dealer", "shop: [{pettype: mule, price: 1}, {mobid: 1, price: 1}]", "")
        .room(1, "tags: [storage, character]")
        .spawns(1, &format!("{RETURNS}, {{itemid: 2}}, {{mobid: 2}}"));
    for (lines, answer) in [
        ("wear crown", "crown"),
        ("east\ndrop crown", "You drop"),
        ("east\nstash crown", "You hide"),
        ("get sack\nput crown in sack", "You put"),
        ("storage add crown", "into storage"),
        ("buy mule\ngive crown to mule", "crown"),
        ("drop crown\ncommand dealer get crown\n/wait", "dealer"),
        ("buy porter\ngive crown to porter", "You give"),
        ("character create Fay\ncharacter change Fay", "Fay"),
        ("buy porter\ngive crown to porter\ncharacter create Fay\ncharacter change Fay", "Fay"),
        ("auction crown", "auction"),
        ("auction crown\n/wait 11 rounds", "unread letter"),
    ] {
        let mut play = world.play();
        play.expect(&format!("get crown\n{lines}"), answer);
        assert_eq!(crowns_after_a_while(&mut play), 0, "after {lines}");
        play.run("quit\n/as Bob");
        assert_eq!(crowns_after_a_while(&mut play), 0, "offline, after {lines}");
    }
}

#[test]
fn a_destroyed_copy_comes_back() {
    let mut play = world().spawns(1, "{itemid: 1, count: 3, respawnrate: 2 rounds}").play();
    assert_eq!(play.items(1, 1), 1);
    play.expect("get crown\ntrash crown", "You destroy");
    assert_eq!(crowns_after_a_while(&mut play), 1);
}

#[test]
fn an_item_that_is_placed_once_waits_for_its_turn_and_then_comes_only_once() {
    let first = world().room(2, "items: [{itemid: 1}]");
    let mut play = first.play();
    play.reload(&first.room(1, "items: [{itemid: 1}]"));
    assert_eq!(play.items(1, 1), 0);
    play.run("east\nget crown\ntrash crown\nwest\n/wait 15 real minutes");
    assert_eq!(play.items(1, 1), 1);
    play.run("get crown\ntrash crown\nzone reset\n/wait 40 real minutes");
    assert_eq!((play.items(1, 1), play.items(2, 1)), (0, 0));
}

fn kings() -> World {
    let king = "equipment: {head: {itemid: 1}}, items: [{itemid: 1}]";
    world()
        .zone("reset: 100 hours")
        .mob(1, "king", king, "itemdropchance: 100")
        .spawns(1, "{mobid: 1}")
}

#[test]
fn a_mob_goes_without_an_item_and_has_it_at_its_death_or_a_reset_once_there_is_room() {
    let mut play = kings().play();
    play.slay("king");
    play.expect_not("get crown\nzone reset\nlook king", "head");
    play.slay("king");
    assert_eq!((play.pack(), play.items(1, 1)), (vec![1], 0));

    play.run("zone reset\ntrash crown");
    play.slay("king");
    assert_eq!(play.items(1, 1), 1);

    play.run("get crown\nzone reset\ntrash crown");
    play.expect("zone reset\nlook king", "head");
}

#[test]
fn a_max_that_is_set_on_what_living_mobs_carry_lets_only_the_last_drop() {
    let rats = |max| {
        let world = World::row(1).item(1, "crown", max).mob(1, "rat", "items: [{itemid: 1}]", "");
        world.spawns(1, "{mobid: 1, count: 3}")
    };
    let mut play = rats("").play();
    play.reload(&rats("max: 1"));
    let dropped = [(); 3].map(|()| {
        play.slay("rat");
        play.items(1, 1)
    });
    assert_eq!(dropped, [0, 0, 1]);
}

#[test]
fn a_reload_that_adds_a_max_counts_what_offline_players_hold() {
    let world = |max| World::row(1).item(1, "crown", max).spawns(1, RETURNS);
    let mut play = world("").play();
    play.run("get crown\nquit\n/as Bob");
    play.reload(&world("max: 1"));
    assert_eq!(crowns_after_a_while(&mut play), 0);
    play.reload(&world("max: 2"));
    assert_eq!(crowns_after_a_while(&mut play), 1);
}

#[test]
fn a_new_item_with_a_max_is_there_as_soon_as_it_is_loaded() {
    let mut play = World::row(3).rules("world.start_gold: 5000").play();
    play.reload(&kings().item(2, "orb", "max: 1").room(2, "items: [{itemid: 2}]"));
    play.expect("look king", "head");
    assert_eq!(play.items(2, 2), 1);
}

#[test]
fn an_entrys_max_counts_what_is_in_play_and_not_what_offline_players_hold() {
    let world = World::row(2).item(1, "nut", "");
    let mut play = world.spawns(1, "{itemid: 1, count: 5, max: 2, respawnrate: 2 rounds}").play();
    play.run("get nut");
    assert_eq!(crowns_after_a_while(&mut play), 1);
    play.run("quit\n/as Bob");
    assert_eq!(crowns_after_a_while(&mut play), 2);
    play.run("get nut\n/as Ash");
    assert_eq!(crowns_after_a_while(&mut play), 1);
}

#[test]
fn a_copys_max_limits_one_mobs_gear() {
    let world = World::row(1).item(1, "nut", "").mob(1, "rat", "items: [{itemid: 1, max: 2}]", "");
    let mut play = world.spawns(1, "{mobid: 1, count: 4}").play();
    (0..4).for_each(|_| drop(play.slay("rat")));
    assert_eq!(play.items(1, 1), 2);
}

#[test]
fn mobs_are_capped_across_rooms_by_their_file_or_by_an_entry() {
    let world = World::row(2).mob(1, "dragon", "", "max: 1").mob(2, "rat", "", "");
    let entries = "{mobid: 1, respawnrate: 2 rounds}, {mobid: 2, count: 2, max: 3}";
    let mut play = world.spawns(1, entries).spawns(2, entries).play();
    let mobs = |play: &Play, id| play.mobs(1, id) + play.mobs(2, id);
    play.run("/wait 9 rounds");
    assert_eq!((mobs(&play, 1), mobs(&play, 2)), (1, 3));
    play.slay("dragon");
    play.run("/wait 9 rounds");
    assert_eq!(mobs(&play, 1), 1);
}

#[test]
fn a_shop_sells_only_while_there_is_room() {
    let wares = "shop: [{itemid: 1}, {mobid: 2, price: 1}]";
    let world = world().mob(1, "dealer", wares, "").mob(2, "hero", "", "max: 1");
    let mut play = world.spawns(1, "{mobid: 1}").spawns(2, "{mobid: 2}").play();
    play.expect("list", "1 left");
    play.expect("buy 2 crown", "out of those");
    play.expect("buy hero", "out of those");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 4960));
    play.expect("sell crown\nbuy crown", "You buy");
}

#[test]
fn what_was_sold_to_a_merchant_counts_until_the_merchant_is_rid_of_it() {
    let world = world().rules("trade.restock: 20 rounds").item(2, "hat", "type: head");
    let world = world.mob(1, "dealer", "shop: [{itemid: 2}]", "");
    let mut play = world.spawns(1, &format!("{RETURNS}, {{mobid: 1}}")).play();
    play.expect("get crown\nsell crown", "You sell");
    assert_eq!(crowns_after_a_while(&mut play), 0);
    play.expect("buy crown", "You buy");
    play.run("sell crown\n/wait 20 rounds");
    assert_eq!(crowns_after_a_while(&mut play), 1);
}

#[test]
fn what_was_sold_to_a_merchant_who_lists_it_too_counts_and_can_be_bought_back() {
    for line in ["{itemid: 1}", "{itemid: 1, quantitymax: 1}"] {
        let world = world().rules("trade.restock: 20 rounds");
        let world = world.mob(1, "dealer", &format!("shop: [{line}]"), "");
        let mut play = world.spawns(1, &format!("{RETURNS}, {{mobid: 1}}")).play();
        play.expect("get crown\nsell crown", "You sell");
        assert_eq!(crowns_after_a_while(&mut play), 0, "{line}");
        play.expect("item list crown", "1 of max 1");
        play.expect("list", "1 left");
        play.expect("buy 2 crown", "out of those");
        assert_eq!(play.pack(), [1]);
        play.run("sell crown\n/wait 20 rounds");
        assert_eq!(crowns_after_a_while(&mut play), 1, "{line}");
    }
}

#[test]
fn a_sold_copy_is_one_copy_through_restarts_that_change_the_shops_list() {
    let world = |lines: &str| {
        let world = world().item(2, "hat", "type: head");
        let world = world.mob(1, "dealer", &format!("shop: [{{itemid: 2}}, {lines}]"), "");
        world.spawns(1, &format!("{RETURNS}, {{mobid: 1}}"))
    };
    for lines in [["", "{itemid: 1}"], ["{itemid: 1, quantitymax: 5}", ""]] {
        let mut server = Server::start(&world(lines[0]), false);
        server.expect("get crown\nsell crown", "You sell");
        server.restart(&world(lines[1]));
        server.run("5\nbuy 3 crown");
        assert_eq!((ids(&server.ash().items), ids(&server.ash().room_items)), (vec![1], vec![]));
    }
}

#[test]
fn a_mob_hands_back_a_gift_that_has_a_max_unless_its_script_takes_it() {
    let world = world().item(2, "sack", "capacity: 2").item(3, "nut", "");
    let world = world.mob(1, "clerk", "", "").spawns(1, "{mobid: 1}");
    let mut play = world.play();
    play.obtain(&[1, 2, 3]).expect("give nut to clerk\ngive crown to clerk", "gives you the crown");
    play.expect("put crown in sack\ngive sack to clerk", "gives you the sack");
    assert_eq!(play.pack(), [2]);

    let mut play = world.script("mob", 1, "function onGive() { return true }").play();
    play.obtain(&[1]).run("give crown to clerk");
    assert!(play.pack().is_empty());
}

#[test]
fn zone_info_names_holders_that_are_alike_once() {
    let world = World::row(2).mob(1, "rat", "", "max: 3").spawns(1, "{mobid: 1, count: 2}");
    let mut play = world.spawns(2, "{mobid: 1, count: 2}").play();
    play.expect("zone info", "(a rat in room 1, Room 1 (x2); a rat in room 2, Room 2)");
}

#[test]
fn a_recipe_and_a_quest_give_no_more_than_the_max() {
    let world = world().item(2, "ore", "").quest(1, "Reign", "rewards: {itemid: 1, gold: 7}");
    let world = world.room(1, "containers: {forge: {recipes: {1: [2]}}}");
    let mut play = world.play();
    play.obtain(&[2, 2]).expect("put all.ore in forge\nuse forge", "makes a crown");
    play.expect("use forge", "no room for another crown");
    play.expect("get ore from forge", "ore");
    play.expect("questtoken 1-start\nquesttoken 1-end", "the world has no more");
    assert_eq!((play.pack(), play.state().gold), (vec![2], 5007));
}

#[test]
fn a_script_makes_no_more_than_the_max_but_can_move_a_copy() {
    let script = "function onCommand_wish(rest, user, room) {
            const made = CreateItem(1);
            user.GiveItem(made); user.GiveItem(made); user.GiveItem(1); room.SpawnItem(1);
            user.SendText([GetItemsLeft(1), room.SpawnMob(1) != null, room.SpawnMob(1)].join());
            return true }
        function onCommand_pass(rest, user, room) {
            const it = user.GetBackpackItems()[0];
            GetUser(2).GiveItem(it); user.TakeItem(it); return true }";
    let mut play = world().mob(1, "genie", "", "max: 1").script("room", 1, script).play();
    play.expect("/as Bob\n/as Ash\nwish", "0,true,\n");
    assert_eq!((play.pack(), play.items(1, 1), play.mobs(1, 1)), (vec![1], 0, 1));
    play.run("pass");
    assert!(play.pack().is_empty());
    play.run("/as Bob");
    assert_eq!(play.pack(), [1]);
}

#[test]
fn an_admin_can_pass_the_max_and_is_told_but_cannot_mail_one_to_everyone() {
    let mut play = world().play();
    play.expect_not("spawn item 1", "max");
    play.expect("spawn item 1", "That makes 2 in the world, over its max of 1.");
    play.expect("item list crown", "2 of max 1");
    play.expect("mudmail \"Gifts\" with item 1", "has a max");
}

#[test]
fn a_private_copy_counts_while_it_lasts() {
    let script = "function onCommand_enter(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([2])[2]); return true }";
    let mut play = world().script("room", 1, script).spawns(1, RETURNS).play();
    play.run("get crown\nenter\ndrop crown");
    assert_eq!(crowns_after_a_while(&mut play), 0);
    play.expect("teleport 1\n/wait 30 real minutes", "unread letter");
    assert_eq!(play.items(1, 1), 0);
}

#[test]
fn the_count_and_what_a_mob_waits_for_outlast_a_restart() {
    let world = kings().spawns(2, "{itemid: 1}");
    let mut server = Server::start(&world, false);
    server.run("spawn item 99\nget doom\nwield doom\nattack king\n20\nget crown\nzone reset");
    server.restart(&world);
    server.run("zone reset\neast\nget crown\nwest");
    assert_eq!(ids(&server.ash().items), [1]);
    server.run("trash crown\nattack king\n20");
    assert_eq!(ids(&server.ash().room_items), [1]);
}

#[test]
fn zone_info_says_why_each_spawn_is_absent() {
    let world =
        kings().mob(2, "ghost", "", "").mob(3, "rat", "", "maxwander: -1").item(2, "nut", "");
    let entries =
        "{mobid: 2, chance: 0}, {mobid: 3, count: 3}, {itemid: 1}, {itemid: 2, count: 2, max: 1}";
    let mut play = world.spawns(2, entries).play();
    play.slay("king");
    play.run("get crown\neast");
    play.slay("rat");
    let seen = play.run("command rat east\n/wait\nquit\n/as Bob\nzone info");
    for reason in [
        "mob 1 (king): dead or gone; the reset timer rolls it again in ",
        "mob 2 (ghost): failed roll (chance 0%)",
        "mob 3 (rat): 1 dead or gone",
        "mob 3 (rat): strayed to room 3, Room 3",
        "item 1 (crown): capped, with 1 of max 1 in the world (held by Ash, offline)",
        "item 2 (nut): 1 capped, with 1 of this entry's max 1 in play (in room 2, Room 2)",
    ] {
        assert!(seen.contains(reason), "no {reason:?} in\n{seen}");
    }
    play.expect("zone reset\nzone info", "mob 1 (king) lacks item 1 (crown): capped");
}

#[test]
fn zone_info_gives_a_respawns_timer_and_is_silent_on_what_is_there() {
    let mut play = World::row(1).item(1, "nut", "").spawns(1, "{itemid: 1}").play();
    play.expect_not("zone info", "item 1");
    play.expect(
        "get nut\nzone info",
        "item 1 (nut): taken; its timer rolls it again in 15 minutes",
    );
}

#[test]
fn a_copy_that_was_spawned_in_a_deleted_room_does_not_hold_back_the_next() {
    let mut play = world().join(3, 4).spawns(4, "{itemid: 1}").play();
    play.reload(&world().spawns(1, "{itemid: 1}"));
    assert_eq!(play.items(1, 1), 1);
    play.reload(&world().join(3, 4).spawns(4, "{itemid: 1}").spawns(1, "{itemid: 1}"));
    assert_eq!((play.items(1, 1), play.items(4, 1)), (1, 0));
}

#[test]
fn an_item_that_a_script_kept_from_an_earlier_hook_is_new_and_so_is_capped() {
    let script = "var prize;
        function onCommand_wish(rest, user) { user.GiveItem(prize ??= CreateItem(1)); return true }";
    let mut play = world().script("room", 1, script).play();
    play.run("wish\nwish\nwish");
    assert_eq!(play.pack(), [1]);
}
