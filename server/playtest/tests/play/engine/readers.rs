//! Brief rooms, short adjectives, and what screen readers are told in words.

use chitter_content::RuleOverrides;
use chitter_script::load_world;

use super::world::{OPTIONS, World};

fn world() -> World {
    World::row(2).file("scripts/user.js", OPTIONS)
}

#[test]
fn brief_rooms_keep_their_alerts_and_are_whole_when_looked_at() {
    let mist = "{mutatorid: mist, alertmodifier: {text: Beware!}}";
    let mut play =
        world().file("mutators/mist.yaml", mist).room(2, "mutators: [{mutatorid: mist}]").play();
    play.turn_on("brief").expect("east", "Room 2\nBeware!\nExits");
    play.expect("look", "Room 2\nBare.\nBeware!");
}

#[test]
fn short_adjectives_are_initials() {
    let world = world().mob(1, "imp", "adjectives: [wet], shop: [{itemid: 99}]", "");
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.expect("look", "imp (wet, merchant)");
    play.turn_on("shortadjectives").expect("look", "imp (w, m)");
}

#[test]
fn what_colour_tells_of_a_room_is_said_to_a_screen_reader() {
    let world = world().room(1, "nouns: {bare: Very., trapdoor: Shh.}").exit(
        1,
        "crack",
        2,
        "lock: {difficulty: 1, sequence: SEARCH}",
    );
    let mut play = world.play();
    play.expect("/as Bob\n/as Ash\nsearch\nlook", "Bare.\nExits: east, crack\nAlso here: Bob\n");
    let said = "You could look at: bare\nExits: east, crack (hidden)\nAlso here: Bob (player)";
    play.turn_on("screenreader").expect("look", said);
    play.expect("exits", "crack (hidden)");
}

#[test]
fn a_screen_reader_gets_no_banners_marks_or_columns() {
    let world =
        world().item(1, "picks", "type: lockpicks").exit(1, "door", 2, "lock: {difficulty: 4}");
    let mut play = world.play();
    play.turn_on("screenreader").expect_not("/set level 2\nsuicide", "*");
    play.obtain(&[1]).expect("picklock door", "Pins: 4 to go");
    play.expect("leaderboard", "Experience: Ash 1750\nGold: Ash 125\nKills: Ash 0");
}

#[test]
fn a_map_that_a_script_keeps_is_described_to_a_screen_reader_and_drawn_for_others() {
    let script = "const map = GetMap(1, 1, 9, 9, 'Woods');
        function onCommand_chart(rest, user, room) { room.SendText(`${map}\\nEnd`); return true }";
    let mut play = world().script("room", 1, script).play();
    play.run("/as Bob\n/as Ash");
    let heard = play.turn_on("screenreader").run("chart");
    assert_eq!(
        heard,
        "Woods\nA map of the ways around Room 1. Type map for those near you.\nEnd\n"
    );
    let seen = play.run("/as Bob");
    assert!(
        seen.contains("Woods\n") && !seen.contains("A map") && !seen.contains("ansi"),
        "{seen}"
    );
}

#[test]
fn a_help_page_may_have_a_version_for_screen_readers() {
    let world = world()
        .file("templates/help/sea.template", "~~~")
        .file("templates/help/sea.screenreader.template", "Waves.")
        .file("templates/help/sky.template", "Blue.")
        .file("keywords.yaml", "help-aliases: {sea: [ocean]}");
    let wording = load_world(&world.files(), &RuleOverrides::default(), &[]).content.wording;
    let pages = [("sea", false), ("sea", true), ("ocean", true), ("sky", true)];
    let pages =
        pages.map(|(topic, is_read)| wording.help_page(topic, is_read).unwrap().to_string());
    assert_eq!(pages, ["~~~", "Waves.", "Waves.", "Blue."]);
}
