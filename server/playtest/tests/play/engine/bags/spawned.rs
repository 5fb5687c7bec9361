//! Bags that come with contents, and how spawned ones are renewed.

use super::*;
use crate::engine::world::assert_within;

const CHEST: i32 = 5;

fn cellar() -> World {
    let keys = "capacity: 3, fixed: true, lid: {state: locked, key: 4}, contents: [{itemid: 2}]";
    world().item(CHEST, "chest", keys)
}

const RIFLE: &str = "unlock chest\nopen chest\nget all from chest\nput pebble in chest";

#[test]
fn a_copy_or_a_spawn_entry_replaces_the_items_own_contents() {
    let copy =
        "items: [{itemid: 5}, {itemid: 5, contents: [{itemid: 3, contents: [{itemid: 1}]}]}]";
    let play = cellar().room(1, copy).spawns(1, "{itemid: 5, contents: [{itemid: 1}]}").play();
    assert_eq!(play.bags(), [vec![PEBBLE], vec![BUN], vec![SACK, PEBBLE]]);
}

#[test]
fn a_reset_or_a_respawn_refills_and_relocks_and_keeps_what_was_put_in() {
    let by_reset = cellar().zone("reset: 10 rounds").spawns(1, "{itemid: 5}");
    for world in [by_reset, cellar().spawns(1, "{itemid: 5, respawnrate: 10 rounds}")] {
        let mut play = world.play();
        play.obtain(&[KEY, PEBBLE]).run(RIFLE);
        assert_eq!(play.bags(), [[PEBBLE]]);
        play.expect("/wait 35 rounds\nlook", "chest (locked)");
        assert_eq!((play.bags(), play.pack()), (vec![vec![PEBBLE, BUN]], vec![KEY, BUN]));
    }
}

#[test]
fn a_chest_that_players_have_filled_is_not_overfilled() {
    let mut play = cellar().zone("reset: 10 rounds").spawns(1, "{itemid: 5}").play();
    play.obtain(&[KEY, PEBBLE, PEBBLE]).run(RIFLE);
    play.run("put pebble in chest\nput bun in chest\n/wait 15 rounds");
    assert_eq!(play.bags(), [[PEBBLE, PEBBLE, BUN]]);
}

#[test]
fn a_chance_is_rolled_afresh_at_each_reset_and_does_not_pile_up() {
    let entry = "{itemid: 5, contents: [{itemid: 1, chance: 25}]}";
    let mut play = cellar().zone("reset: 1 round").spawns(1, entry).play();
    let seen = (0..200).map(|_| {
        play.run("/wait 1 round");
        play.pebbles()
    });
    assert_within(seen.sum(), 30..=70);
}

#[test]
fn a_chest_that_is_rolled_away_or_unlisted_leaves_what_was_put_in() {
    let base = cellar().zone("reset: 1 round");
    let mut play = base.clone().spawns(1, "{itemid: 5, chance: 50}").play();
    play.obtain(&[KEY, PEBBLE]).until("/wait 1 round", |it| !it.bags.is_empty());
    play.run(&format!("{RIFLE}\neast\n/wait 30 rounds\nwest"));
    assert_eq!(play.bags(), [[PEBBLE, BUN]]);
    play.reload(&base);
    assert_eq!(ids(&play.room(1).items), [PEBBLE]);
}

#[test]
fn a_spawned_bag_that_is_carried_off_is_not_refilled() {
    let entry = "{itemid: 3, contents: [{itemid: 1}]}";
    let mut play = world().zone("reset: 5 rounds").spawns(1, entry).play();
    play.run("get sack\nget pebble from sack\ndrop sack\n/wait 12 rounds");
    assert_eq!(play.bags(), [vec![], vec![PEBBLE]]);
}
