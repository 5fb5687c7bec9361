//! Those who see to doors by themselves: travellers, mobs with a goal, and bots.

use std::collections::BTreeMap;

use super::{KEY, door, gated};
use crate::engine::{server::loaded, world::PUPPET};

const TOUR: &str = "teleport 3\nteleport 2\nteleport 1";

#[test]
fn travel_unlocks_and_opens_what_it_can() {
    let mut play = gated("state: locked, key: 1").play();
    play.expect(&format!("{TOUR}\ntravel room 3\n/wait"), "The gate is locked.");
    assert_eq!(play.here(), 1);
    play.obtain(&[KEY]).expect("travel room 3\n/wait", "You unlock the gate.\nYou open the gate.");
    assert_eq!(play.here(), 3);
}

#[test]
fn travel_goes_round_a_door_that_it_cannot_unlock() {
    let world = gated("state: locked").exit(1, "lane", 4, "").exit(4, "alley", 3, "");
    let mut play = world.play();
    play.expect(&format!("teleport 4\n{TOUR}\ntravel room 2\n/wait"), "3 steps");
    assert_eq!(play.here(), 2);
}

#[test]
fn a_script_that_guards_a_door_stops_a_traveller() {
    let guard = "function onCommand_open(rest, user) { user.SendText('Hands off.'); return true }";
    let mut play = gated("").script("room", 1, guard).play();
    play.expect(&format!("{TOUR}\ntravel room 3\n/wait"), "Hands off.");
    assert_eq!(play.here(), 1);
}

#[test]
fn a_mob_with_a_goal_passes_what_it_can_open_and_leaves_it_as_it_was() {
    for (state, items, room) in [("closed", "", 3), ("locked", "", 1), ("locked", "{itemid: 1}", 3)]
    {
        let world = gated(&format!("state: {state}, key: 1")).script("mob", 2, PUPPET);
        let world = world.mob(2, "warder", &format!("items: [{items}]"), "maxwander: -1");
        let mut play = world.spawns(1, "{mobid: 2}").play();
        play.run("do pathto 3\n/wait 5 rounds");
        assert_eq!((play.mobs(room, 2), door(&play, "east")), (1, Some(state)), "{state} {items}");
    }
}

#[test]
fn a_mob_that_is_shut_out_lets_itself_in_at_home() {
    let world = gated("").mob(2, "cook", "", "maxwander: 0").script("mob", 2, PUPPET);
    let mut play = world.spawns(1, "{mobid: 2}").play();
    play.expect("do go 3\n/wait 5 rounds", "The gate is opened from the other side.");
    assert_eq!((play.mobs(1, 2), door(&play, "east")), (1, Some("closed")));
}

#[test]
fn check_knows_which_mobs_a_locked_door_stops() {
    for (items, warnings) in [("", 1), ("{itemid: 1}", 0)] {
        let world = gated("state: locked, key: 1").mob(
            2,
            "warder",
            &format!("items: [{items}]"),
            "idlecommands: [pathto 3]",
        );
        let found = loaded(&world.spawns(1, "{mobid: 2}")).diagnostics;
        assert_eq!(found.iter().filter(|it| it.code == "no-path").count(), warnings);
    }
}

#[test]
fn a_builders_maps_show_doors() {
    let content = loaded(&gated("state: locked, key: 1").room(2, "peaceful: true")).content;
    let zone = content.zone_named("wood").unwrap();
    let text = chitter_map::zone_text(&content, zone).to_string();
    for part in
        ["[1]-+-[2]---[3]", "east to 2 (locked gate, key 1)", "Room 2 (peaceful)", "+ a door"]
    {
        assert!(text.contains(part), "{part}:\n{text}");
    }
    let svg = chitter_map::zone_svg(&content, zone, &BTreeMap::new());
    assert_eq!(svg.matches("<title>locked gate</title>").count(), 1, "{svg}");
}
