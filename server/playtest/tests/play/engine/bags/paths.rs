//! Wherever a bag goes, and however it ends, its contents are neither lost nor doubled.

use super::*;
use crate::engine::{copies::dungeon, server::Server, world::TOUGH};

#[test]
fn contents_go_with_a_bag_through_storage_an_auction_death_and_a_kill() {
    let world = world().room(1, "isstorage: true").rules("death.drop_pack: on");
    let mut play = world.mob(1, "rat", "", "").spawns(1, "{mobid: 1}").play();
    play.fill_sack().expect("storage add sack\nstorage", "sack (holding pebble)");
    play.expect("storage remove sack\nauction sack\nauction", "In the sack: pebble");
    play.run("/as Bob\nbid 3\n/wait 10 real minutes\ninbox\n/set level 9\nsuicide\nteleport 1");
    assert_eq!((play.pack(), play.bags()), (vec![], vec![vec![PEBBLE]]));
    play.run("get sack\ngive sack to rat");
    play.slay("rat");
    assert_eq!((play.items(1, SACK), play.pebbles()), (1, 1));
}

#[test]
fn a_bag_that_a_quest_takes_leaves_its_contents() {
    let quest =
        "{questid: 1, name: Errand, giver: 1, steps: [{id: start, bring: {itemid: 3}}, {id: end}]}";
    let world = world().mob(1, "elder", "", "").spawns(1, "{mobid: 1}");
    let mut play = world.file("quests/1.yaml", quest).play();
    play.fill_sack().expect("talk elder\ngive sack to elder", "You keep what was in the sack");
    assert_eq!((play.pack(), play.state().quests), (vec![PEBBLE], vec!["1-end".to_owned()]));
}

#[test]
fn a_crash_at_any_point_loses_and_doubles_nothing() {
    let steps =
        ["put pebble in sack", "drop sack", "get all from sack", "put all in sack", "get all"];
    for done in 0..=steps.len() {
        let mut server = Server::start(&world(), false);
        server.run("spawn item 1\nspawn item 3\nget all");
        steps[..done].iter().for_each(|line| drop(server.run(line)));
        server.restart(&world());
        server.run("get all\nget all from sack");
        let mut items = ids(&server.ash().items);
        items.sort_unstable();
        assert_eq!(items, [PEBBLE, SACK], "after {done}");
    }
}

#[test]
fn a_full_bag_is_not_sold_traded_trashed_cooked_or_auctioned_with_a_quest_item() {
    let shop = "shop: [{itemid: 3}, {itemid: 2, price: 1, tradeitemid: 3}]";
    let world = world().mob(1, "grocer", shop, "").spawns(1, "{mobid: 1}");
    let world = world.room(1, "containers: {oven: {recipes: {2: [3]}}}").quest(1, "Errand", "");
    let mut play = world.item(5, "seal", "questtoken: 1-start").play();
    play.fill_sack().expect("sell sack", "asks you first to empty the sack");
    play.expect("buy bun", "which must be empty");
    play.expect("trash sack", "Empty the sack first.");
    play.expect("put sack in oven\nuse oven\nget sack from oven", "Nothing comes of that");
    play.obtain(&[5]).expect("put seal in sack\nauction sack", "You may yet need that");
    play.obtain(&[SACK]).run("buy bun");
    assert_eq!((play.pack(), play.bags()), (vec![SACK, BUN], vec![vec![PEBBLE, 5]]));
}

#[test]
fn selling_an_emptied_kit_and_buying_it_back_makes_no_new_contents() {
    let kit = world().item(5, "kit", "capacity: 2, value: 8, contents: [{itemid: 1}]");
    let shop = |wares| kit.clone().mob(1, "grocer", wares, "").spawns(1, "{mobid: 1}").play();
    let mut play = shop("shop: [{itemid: 3}]");
    play.obtain(&[5]).expect("get all from kit\nsell kit\nbuy kit", "You buy a kit");
    assert_eq!((play.pack(), play.pebbles()), (vec![PEBBLE, 5], 1));

    let mut play = shop("shop: [{itemid: 5, quantitymax: 1}]");
    play.expect("look kit", "In the kit: pebble");
    play.expect("buy kit\nget all from kit\nsell kit", "will not buy what is left of the kit");
    assert_eq!(play.pebbles(), 1);
}

#[test]
fn a_bag_that_is_used_up_bursts_or_becomes_a_key_leaves_its_contents() {
    for (keys, lines) in [
        ("type: food", "eat sack"),
        ("type: grenade", "skillset brawling 4\nthrow sack at rat"),
        ("keylockid: 1-chest", "unlock chest"),
        ("type: object", "give sack to rat\ncommand rat alchemy sack\ncommand rat drop all"),
    ] {
        let world =
            world().item(SACK, "sack", keys).mob(1, "rat", TOUGH, "").spawns(1, "{mobid: 1}");
        let mut play = world.room(1, "containers: {chest: {lock: {difficulty: 2}}}").play();
        play.fill_sack().run(lines);
        assert_eq!((play.bags().len(), play.pebbles()), (0, 1), "{lines}");
    }
}

#[test]
fn a_bag_that_breaks_in_the_hand_leaves_its_contents() {
    let world = world().item(SACK, "sack", "type: offhand, breakchance: 100");
    let world = world.race(4, "wasp", "damage: {diceroll: 1d1}");
    let mut play = world.mob(1, "rat", &format!("raceid: 4, {TOUGH}"), "").play();
    play.fill_sack().run("/set level 30\nhold sack\nspawn mob 1\nattack rat");
    play.until("/wait", |it| it.worn.is_empty());
    assert_eq!(play.pack(), [PEBBLE]);
}

#[test]
fn what_a_mob_has_put_in_its_own_bag_is_left_when_it_goes() {
    let gear = "equipment: {belt: {itemid: 3, contents: [{itemid: 2}]}}";
    let world =
        world().item(SACK, "sack", "wearslot: belt").mob(1, "rat", gear, "itemdropchance: 0");
    let world = world.spawns(1, "{mobid: 1}");
    for end in ["command rat despawn", "command rat suicide", "reload"] {
        let mut play = world.play();
        play.obtain(&[PEBBLE]).run("give pebble to rat");
        play.expect("command rat put pebble in sack", "puts the pebble in the sack");
        match end {
            "reload" => play.reload(&super::world()),
            _ => play.run(end),
        };
        assert_eq!((play.mobs(1, 1), ids(&play.room(1).items)), (0, vec![PEBBLE]), "{end}");
    }
}

#[test]
fn a_hired_character_does_not_bring_copies_of_what_is_in_its_bags() {
    let world = world().item(SACK, "sack", "wearslot: belt").room(1, "ischaracterroom: true");
    let mut play = world.mob(59, "shade", "", "").play();
    play.run("character create Bea\ncharacter change bea");
    play.fill_sack().run("wear sack\ncharacter change ash\n/set gold 1000\ncharacter hire bea");
    play.run("command bea get all from sack\ncommand bea drop all\ncharacter change bea");
    assert_eq!((play.pebbles(), play.bags()), (1, vec![vec![PEBBLE]]));
}

#[test]
fn a_last_death_empties_a_bag_that_never_comes_off() {
    let world = world().item(SACK, "sack", "wearslot: belt");
    let world = world.room(1, "items: [{itemid: 3, canneverberemoved: true}]");
    let mut play = world.rules("death.permanent: on, death.protected_level: 0").play();
    play.obtain(&[PEBBLE]).run("get sack\nwear sack\nput pebble in sack");
    play.until("teleport 1\nsuicide", |it| it.worn.is_empty());
    assert_eq!(play.items(1, PEBBLE), 1);
}

#[test]
fn what_is_put_in_a_private_copys_chest_comes_back_by_letter_even_after_a_crash() {
    let world = dungeon().item(2, "ring", "").item(3, "chest", "capacity: 3, fixed: true");
    let world = world.room(2, "items: [{itemid: 3, contents: [{itemid: 1}]}]");
    for crashes in [false, true] {
        let mut server = Server::start(&world, false);
        server.expect("spawn item 2\nget ring\ndive\nput ring in chest", "You put the ring");
        if crashes {
            server.restart(&world);
        }
        server.run("teleport 1\n80\ninbox");
        assert_eq!(ids(&server.ash().items), [2]);
    }
}

#[test]
fn no_letter_takes_a_bags_contents_out_of_a_closed_zone() {
    let world = dungeon().item(2, "ring", "").item(3, "chest", "capacity: 3, fixed: true");
    let mut play = world
        .room(2, "items: [{itemid: 3}]")
        .zone("closed: true")
        .room(100, "")
        .rules("world.start_room: 100, world.death_room: 100")
        .play();
    play.obtain(&[2]).expect("dive\nput ring in chest", "You put the ring");
    play.expect("teleport 100\n/wait 80 rounds\ninbox", "You have no new letters.");
}
