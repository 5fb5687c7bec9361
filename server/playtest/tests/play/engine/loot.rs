//! Chances on a mob's items, loot tables, and the gear that a spawn entry gives.

use chitter_content::{ItemId, RoomId};
use chitter_playtest::sim;

use super::{
    sim::{load, runs},
    world::{World, assert_within},
};

const VERMIN: &str = "{lootid: Vermin, entries: [{itemid: 1, weight: 6, count: 2}, \
                      {gold: 5-9, weight: 2}, {loot: gems}, {nothing: true}]}";

fn world() -> World {
    World::row(2)
        .item(1, "tail", "")
        .item(2, "ruby", "")
        .item(3, "cap", "type: head")
        .item(4, "helm", "type: head")
        .item(5, "sack", "capacity: 3")
        .file("loot/vermin.yaml", VERMIN)
        .file("loot/gems.yaml", "{lootid: gems, entries: [{itemid: 2}]}")
}

fn stock(world: &World) -> sim::SpawnReport {
    sim::spawns(&load(world), "Wood", runs(600, 1)).unwrap()
}

fn percent(share: f64) -> usize {
    (share * 100.0) as usize
}

#[test]
fn a_carried_or_worn_item_is_there_at_its_chance() {
    let has = "items: [{itemid: 1, chance: 25}, {itemid: 2, chance: 0}], \
               equipment: {head: {itemid: 3, chance: 70}}";
    let report = stock(&world().mob(1, "rat", has, "").spawns(1, "{mobid: 1}"));
    let present = |item| percent(report.total.carried[&ItemId(item)].present);
    assert_within(present(1), 19..=31);
    assert_within(present(3), 64..=76);
    assert_eq!(report.total.carried[&ItemId(2)].max, 0);
    assert!(report.to_string().contains("ruby (carried item 2)"), "{report}");
}

#[test]
fn mobs_share_a_table_whose_entries_come_by_weight() {
    let world =
        world().mob(1, "rat", "", "loot: vermin").mob(2, "bat", "gold: 100", "loot: [VERMIN]");
    let report = stock(&world.spawns(1, "{mobid: 1}").spawns(2, "{mobid: 2}"));
    for (room, own_gold) in [(1, 0), (2, 100)] {
        let stock = &report.rooms[&RoomId(room)];
        let tails = &stock.carried[&ItemId(1)];
        assert_within(percent(tails.present), 54..=66);
        assert_within(percent(stock.carried[&ItemId(2)].present), 6..=14);
        assert_eq!((tails.max, stock.gold.min, stock.gold.max), (2, own_gold, own_gold + 9));
    }
}

#[test]
fn what_a_table_gave_drops_at_death() {
    let mut play = world().mob(1, "rat", "", "loot: [gems, gems]").spawns(1, "{mobid: 1}").play();
    play.slay("rat");
    assert_eq!(play.items(1, 2), 2);
}

#[test]
fn one_spawn_entry_gives_gear_to_its_own_mob_only() {
    let guard = "items: [{itemid: 1}], equipment: {head: {itemid: 3}}";
    let captain = "{mobid: 1, items: [{itemid: 1}], equipment: {head: {itemid: 4}}, loot: gems}";
    let world = world().mob(1, "guard", guard, "itemdropchance: 100");
    let mut play = world.spawns(1, "{mobid: 1}").spawns(2, captain).play();
    play.slay("guard");
    play.expect("east\nlook guard", "helm");
    play.slay("guard");
    let floor = |room| [1, 2, 3, 4].map(|item| play.items(room, item));
    assert_eq!((floor(1), floor(2)), ([1, 0, 1, 0], [2, 1, 0, 1]));
}

#[test]
fn a_table_fills_a_bag_as_far_as_it_has_room() {
    let world = world().item(6, "purse", "capacity: 1, loot: gems");
    let world =
        world.spawns(1, "{itemid: 5, loot: [gems, gems, gems, gems]}").spawns(2, "{itemid: 6}");
    let report = stock(&world);
    let rubies = |room| report.rooms[&RoomId(room)].items[&ItemId(2)].mean;
    assert_eq!((rubies(1), rubies(2)), (3.0, 1.0));
}

#[test]
fn a_table_on_a_floor_is_drawn_afresh_and_never_piles_up() {
    let mut play = world().zone("reset: 1 hour").spawns(2, "{loot: vermin}").play();
    let mut draws = std::collections::BTreeSet::new();
    for _ in 0..80 {
        play.run("zone reset");
        let gold = play.room(2).gold;
        assert!(gold == 0 || (5..=9).contains(&gold));
        draws.insert((play.items(2, 1), play.items(2, 2), gold > 0));
    }
    assert_eq!(draws, [(0, 0, false), (0, 0, true), (0, 1, false), (2, 0, false)].into());
}

#[test]
fn a_table_on_a_floor_comes_back_by_its_timer_but_not_under_a_players_eyes() {
    let mut play = world().spawns(1, "{loot: gems, count: 2, respawnrate: 3 rounds}").play();
    play.run("get ruby\n/wait 10 rounds");
    assert_eq!(play.items(1, 2), 1);
    play.run("east\n/wait 3 rounds");
    assert_eq!(play.items(1, 2), 2);
    play.run("west\nget all\n/wait 3 rounds");
    assert_eq!(play.items(1, 2), 2);
}

#[test]
fn tables_and_bags_that_lead_to_each_other_come_to_an_end() {
    let table = "{lootid: sacks, rolls: 30, entries: [{itemid: 6, count: 30}]}";
    let world =
        world().item(6, "pouch", "capacity: 50, loot: sacks").file("loot/sacks.yaml", table);
    let report = sim::spawns(&load(&world.spawns(1, "{loot: sacks}")), "Wood", runs(1, 1)).unwrap();
    assert!((1..=1000).contains(&report.total.items[&ItemId(6)].max), "{report}");
}

#[test]
fn a_script_rolls_a_table() {
    let script = "function onCommand_rummage(rest, user, room) {
        user.SendText('found ' + user.GiveLoot('Gems')[0].ItemId()); room.SpawnLoot('gems'); return true }";
    let mut play = world().script("room", 1, script).play();
    play.expect("rummage", "found 2");
    assert_eq!((play.pack(), play.items(1, 2)), (vec![2], 1));
}
