//! Loot tables, and the gear that a spawn entry gives.

use super::world::World;

const VERMIN: &str = "{lootid: Vermin, entries: [{itemid: 1, weight: 6, count: 2}, \
                      {gold: 5-9, weight: 2}, {loot: gems}, {nothing: true}]}";

fn world() -> World {
    World::row(2)
        .item(1, "tail", "")
        .item(2, "ruby", "")
        .item(3, "cap", "type: head")
        .item(4, "helm", "type: head")
        .file("loot/vermin.yaml", VERMIN)
        .file("loot/gems.yaml", "{lootid: gems, entries: [{itemid: 2}]}")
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
fn a_script_rolls_a_table() {
    let script = "function onCommand_rummage(rest, user, room) {
        user.SendText('found ' + user.GiveLoot('Gems')[0].ItemId()); room.SpawnLoot('gems'); return true }";
    let mut play = world().script("room", 1, script).play();
    play.expect("rummage", "found 2");
    assert_eq!((play.pack(), play.items(1, 2)), (vec![2], 1));
}
