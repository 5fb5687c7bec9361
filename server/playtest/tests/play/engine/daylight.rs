//! Biomes, light, and day and night. A new world starts three rounds before dawn.

use super::world::{TOUGH, World};

const DARK: &str = "It is too dark to see.";
const DIM: &str = "It is too dim to see that far.";

/// Room 1 has this biome. The torch is a light, and the goggles give night vision.
fn terrain(biome: &str) -> World {
    World::row(2)
        .room(1, &format!("biome: {biome}"))
        .buff(1, "glow", "flags: [lightsource]")
        .buff(2, "owlish", "flags: [nightvision]")
        .item(1, "torch", "type: offhand, subtype: wearable, wornbuffids: [1]")
        .item(2, "goggles", "type: head, subtype: wearable, wornbuffids: [2]")
}

#[test]
fn a_day_is_900_rounds_with_night_from_eight_to_four() {
    let mut play = terrain("forest").play();
    play.expect("time", "It is 3:55AM and night: day 1 of the year 5, in month 1.");
    play.expect("/wait 3 rounds\ntime", "The sun comes up.\nIt is 4:00AM and day");
    play.expect_not("/wait 599 rounds", "The sun");
    play.expect("/wait 1 round\ntime", "The sun goes down.\nIt is 8:00PM and night");
    play.expect("/wait 150 rounds\ntime", "It is 12:00AM and night: day 2");
}

#[test]
fn the_sun_is_not_seen_from_a_cave() {
    terrain("cave").play().expect_not("/wait 5 rounds", "The sun");
}

#[test]
fn a_worlds_calendar_sets_the_length_of_days_and_nights() {
    let calendar = "calendars: {default: {rounds_per_day: 48, night_hours: 12, months: [Thaw]}}";
    let mut play = terrain("forest").file("gametime.yaml", calendar).play();
    play.expect("server day\ntime", "It is 6:00AM and day");
    play.expect("/wait 24 rounds\ntime", "The sun goes down.\nIt is 6:00PM and night");
    play.expect("time", "in Thaw.");
}

#[test]
fn night_hides_only_the_distance_and_only_where_it_is_unlit() {
    let mut play = terrain("forest").play();
    play.expect("look", "Bare.");
    play.expect("look east", DIM);
    play.expect("server day\nlook east", "Room 2");
    terrain("city").play().expect("look east", "Room 2");
    World::row(2).play().expect("look east", "Room 2");
}

#[test]
fn a_dark_room_hides_itself_but_can_be_left() {
    let mut play = terrain("Cave").play();
    play.expect("server day\nlook", DARK);
    play.expect("look me", DARK);
    play.expect("east", "Room 2");
    play.expect("west", DARK);
}

#[test]
fn a_light_serves_everyone_present_and_leaves_with_its_bearer() {
    let mut play = terrain("cave").play();
    play.obtain(&[1]).expect("equip torch\n/as Bob\nlook", "Ash (lit)");
    play.expect("look east", DIM);
    play.expect("/as Ash\neast\n/as Bob\nlook", DARK);
}

#[test]
fn night_vision_serves_only_its_owner() {
    let mut play = terrain("cave").play();
    play.obtain(&[2]).expect("equip goggles\nlook east", "Room 2");
    play.expect("/as Bob\nlook", DARK);
}

#[test]
fn darkness_does_not_stop_a_fight() {
    let mut play = terrain("cave").mob(1, "bat", TOUGH, "").spawns(1, "{mobid: 1}").play();
    play.run("attack bat\n/wait 1 round");
    assert!(play.state().fighting);
}

#[test]
fn mutators_add_light_and_take_it_away() {
    for (biome, light, line, seen) in [
        ("cave", 1, "look", "Bare."),
        ("cave", 2, "look east", "Room 2"),
        ("forest", -1, "look", DARK),
        ("city", -2, "look", DARK),
        ("city", -1, "look east", "Room 2"),
    ] {
        let fog = format!("{{mutatorid: fog, lightmod: {light}}}");
        let world = terrain(biome).file("mutators/fog.yaml", &fog);
        world.room(1, "mutators: [{mutatorid: fog}]").play().expect(line, seen);
    }
}

#[test]
fn a_worlds_own_biome_serves_the_rooms_of_a_zone_that_name_none() {
    let world = World::row(2)
        .file("biomes/bog.yaml", "{biomeid: bog, name: Bog, symbol: b, description: Wet.}")
        .file("biomes/pit.yaml", "{biomeid: pit, symbol: p, darkarea: true}")
        .zone("defaultbiome: bog")
        .room(2, "biome: pit");
    let mut play = world.play();
    play.expect("biome", "Bog (b). Wet. It is dim at night.");
    play.expect("east", DARK);
}

#[test]
fn what_lies_beyond_an_exit_is_seen_only_in_good_light() {
    let lit = World::row(2).mob(1, "rat", "", "").spawns(2, "{mobid: 1}");
    let mut play = lit.play();
    play.expect("look east", "That way lies Room 2. You can make out: rat.");
    play.expect("exits", "Room 2");
    let mut play = lit.room(1, "biome: cave").play();
    play.expect("exits", "east       too dark to tell");
    play.expect_not("exits\nlook east", "Room 2");
}
