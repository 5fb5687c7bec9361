//! The chances of a mob's items and of loot tables' entries, as `sim spawns` counts them.

use chitter_content::{ItemId, RoomId};
use chitter_sim as sim;

use crate::{
    small_world::{World, assert_within},
    support::{load, runs},
};

const VERMIN: &str = "{lootid: Vermin, entries: [{itemid: 1, weight: 6, count: 2}, \
                      {gold: 5-9, weight: 2}, {loot: gems}, {nothing: true}]}";

fn world() -> World {
    World::row(2)
        .item(1, "tail", "")
        .item(2, "ruby", "")
        .item(3, "cap", "type: head")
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
fn a_table_fills_a_bag_as_far_as_it_has_room() {
    let world = world().item(6, "purse", "capacity: 1, loot: gems");
    let world =
        world.spawns(1, "{itemid: 5, loot: [gems, gems, gems, gems]}").spawns(2, "{itemid: 6}");
    let report = stock(&world);
    let rubies = |room| report.rooms[&RoomId(room)].items[&ItemId(2)].mean;
    assert_eq!((rubies(1), rubies(2)), (3.0, 1.0));
}

#[test]
fn tables_and_bags_that_lead_to_each_other_come_to_an_end() {
    let table = "{lootid: sacks, rolls: 30, entries: [{itemid: 6, count: 30}]}";
    let world =
        world().item(6, "pouch", "capacity: 50, loot: sacks").file("loot/sacks.yaml", table);
    let report = sim::spawns(&load(&world.spawns(1, "{loot: sacks}")), "Wood", runs(1, 1)).unwrap();
    assert!((1..=1000).contains(&report.total.items[&ItemId(6)].max), "{report}");
}
