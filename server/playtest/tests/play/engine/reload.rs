//! Editing a world while it is played.

use super::world::{PUPPET, TOUGH, World, ids};

fn base() -> World {
    World::row(2).zone("reset: 30 real minutes").mob(1, "rat", "", "").item(1, "nut", "")
}

#[test]
fn nothing_is_rolled_again_and_the_timer_runs_on() {
    let world = base().spawns(2, "{mobid: 1, count: 1-9, chance: 50}, {itemid: 1, count: 1-9}");
    let mut play = world.play();
    play.run("/wait 10 real minutes");
    let before = play.room(2);
    for _ in 0..10 {
        play.reload(&world);
        assert_eq!(play.room(2), before);
    }
    play.expect("zone list", "next reset in 20 minutes");
}

#[test]
fn a_new_entry_spawns_and_a_deleted_one_takes_its_mobs_but_the_rest_stay() {
    let world = base().mob(2, "cat", "", "").mob(3, "owl", "", "");
    let mut play = world.clone().spawns(1, "{mobid: 1}, {mobid: 2}").play();
    let rat = play.room(1).mobs[0].clone();
    play.reload(&world.spawns(1, "{mobid: 3}, {mobid: 1}"));
    assert_eq!((&play.room(1).mobs[0], play.mobs(1, 2), play.mobs(1, 3)), (&rat, 0, 1));
}

#[test]
fn edits_reach_living_mobs_and_edited_scripts_start_afresh() {
    let world = |name| {
        let script =
            format!("let n = 0; function onAsk(mob) {{ mob.Command('say {name}' + ++n) }}");
        World::row(1).mob(1, name, TOUGH, "").spawns(1, "{mobid: 1}").script("mob", 1, &script)
    };
    let mut play = world("rat").play();
    play.expect("talk rat\ntalk rat\nattack rat", "rat2");
    play.reload(&world("vole"));
    play.expect("talk vole", "The vole says, \"vole1\"");
    assert!(play.state().fighting);
}

#[test]
fn a_deleted_room_gives_up_its_people_and_keeps_its_floor_for_its_return() {
    let small =
        base().mob(1, "rat", "", "maxwander: -1").spawns(1, "{mobid: 1}").script("mob", 1, PUPPET);
    let large = small.clone().join(2, 3);
    let mut play = large.play();
    play.obtain(&[1]).run("do go 3\nteleport 3\ndrop nut\n/as Bob\nteleport 3\nquit\n/as Ash");
    assert!(play.reload(&small).contains("is no more"));
    assert_eq!((play.here(), play.census()), (1, [1, 0, 0]));
    play.expect("/wait 3 rounds\n/as Bob", "Room 1");
    play.reload(&large);
    assert_eq!(play.items(3, 1), 1);
}

#[test]
fn an_item_without_a_definition_is_inert_until_it_has_one_again() {
    let full = base().item(2, "charm", "type: neck, subtype: edible, statmods: {healthmax: 10}");
    let mut play = full.play();
    play.obtain(&[2, 2]).run("wear charm");
    play.reload(&base());
    assert_eq!(play.state().hp_max, 6);
    play.expect(
        "eat faded\nwear faded\ndrop faded\nget faded\nquit\n/as Ash\ni",
        "carrying: faded object",
    );
    play.reload(&full);
    assert_eq!((play.state().hp_max, play.pack(), ids(&play.state().worn)), (16, vec![2], vec![2]));
}

#[test]
fn a_run_with_no_folder_cannot_build() {
    base().play().expect("dig up", "never changes the world's files");
}

#[test]
fn a_broken_edit_changes_nothing() {
    let edited = base().spawns(1, "{mobid: 1}");
    let broken = [
        (edited.clone().spawns(2, "{mobid: 7}"), "rooms/wood/2.yaml:1"),
        (edited.script("room", 1, "\nfunction ("), "rooms/wood/1.js:2"),
    ];
    for (world, place) in broken {
        let mut play = base().play();
        *play.files.borrow_mut() = world.files();
        let seen = play.run("reload");
        assert!(seen.starts_with("Nothing was reloaded") && seen.contains(place), "{seen}");
        assert_eq!(play.mobs(1, 1), 0);
    }
}
