//! Counts, chances and levels, and respawning in a zone that has no reset.

use std::collections::BTreeSet;

use super::world::{PUPPET, World, assert_within};

fn wood(entries: &str) -> World {
    World::row(3).mob(1, "rat", "", "").item(1, "nut", "").spawns(1, entries)
}

#[test]
fn a_count_is_one_unless_given() {
    let play = wood("{mobid: 1}, {itemid: 1, count: 4}").play();
    assert_eq!((play.mobs(1, 1), play.items(1, 1)), (1, 4));
}

#[test]
fn a_range_is_rolled_evenly() {
    let percent = wood("{mobid: 1, count: 2-3}").percent(|play| {
        assert_within(play.mobs(1, 1), 2..=3);
        play.mobs(1, 1) == 3
    });
    assert_within(percent, 43..=57);
}

#[test]
fn a_chance_is_rolled_for_each_copy() {
    let just_one = wood("{itemid: 1, count: 2, chance: 70}").percent(|play| play.items(1, 1) == 1);
    assert_within(just_one, 35..=49);
}

#[test]
fn a_mob_respawns_one_period_after_its_death_with_its_message() {
    let mut play = wood("{mobid: 1, respawnrate: 10 rounds, message: It creeps out.}").play();
    play.run("/wait 25 rounds");
    play.slay("rat");
    play.run("/wait 9 rounds");
    assert_eq!(play.mobs(1, 1), 0);
    play.expect("/wait", "It creeps out.");
    play.run("/wait 50 rounds");
    assert_eq!(play.mobs(1, 1), 1);
}

#[test]
fn a_living_mob_is_not_replaced_wherever_it_goes() {
    let world = World::row(3).mob(1, "rat", "", "maxwander: -1").script("mob", 1, PUPPET);
    let mut play = world.spawns(1, "{mobid: 1, respawnrate: 2 rounds}").play();
    play.run("do east\n/wait 20 rounds");
    assert_eq!(play.census(), [0, 1, 0]);
}

#[test]
fn a_failed_chance_is_rolled_again_after_the_period() {
    let world = wood("{mobid: 1, chance: 50, respawnrate: 5 rounds}");
    let there_after = |wait| {
        world.percent(|play| {
            play.run(wait);
            play.mobs(1, 1) == 1
        })
    };
    assert_within(there_after("/wait 4 rounds"), 43..=57);
    assert_within(there_after("/wait 5 rounds"), 68..=82);
}

#[test]
fn items_and_gold_come_back_but_never_pile_up() {
    let mut play = wood(
        "{itemid: 1, respawnrate: 5 rounds}, {gold: 7, respawnrate: 5 rounds, message: Clink.}",
    )
    .play();
    play.run("get all\n/wait 4 rounds");
    assert_eq!((play.items(1, 1), play.room(1).gold), (0, 0));
    play.expect("/wait", "Clink.");
    play.run("get 3 gold\n/wait 50 rounds");
    assert_eq!((play.items(1, 1), play.room(1).gold, play.state().gold), (1, 7, 35));
}

#[test]
fn a_rooms_own_items_and_gold_are_never_renewed() {
    let mut play = World::row(1).item(1, "nut", "").room(1, "items: [{itemid: 1}], gold: 9").play();
    play.run("get all\n/wait 20 real minutes\nzone reset");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 34));
    assert_eq!((play.items(1, 1), play.room(1).gold), (0, 0));
}

#[test]
fn an_entry_amends_its_own_mobs_only() {
    let world = wood("{mobid: 1, name: Nibbles, level: 9, forcehostile: true}, {mobid: 1}");
    let mut play = world.play();
    play.expect("look nibbles", "Nibbles (hostile), level 9");
    play.expect("look rat", "Rat, level 1");
}

#[test]
fn autoscale_rolls_every_level_of_its_range() {
    let world = wood("{mobid: 1, levelmod: 10}").zone("autoscale: {minimum: 2, maximum: 4}");
    let level = |seed| world.seeded(seed).run("look rat")["rat, level ".len()..][..2].to_owned();
    assert_eq!(Vec::from_iter((0..30).map(level).collect::<BTreeSet<_>>()), ["12", "13", "14"]);
}
