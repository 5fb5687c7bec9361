//! Reading a line: exits, prefixes, help, junk and who may do what.

use chitter_game::Role;
use chitter_playtest::Start;

use super::world::{PUPPET, World};
use crate::harness::Play;

const STAFF_LINES: [&str; 6] =
    ["zone list", "teleport 2", "reload", "spawn gold 5", "role Ash admin", "shutdown"];

const JUNK: [&str; 24] = [
    "",
    "xyzzy",
    "all",
    "all.",
    "0.rat",
    "99999999999999999999.nut",
    "#",
    "#1",
    "@0",
    "!",
    "!-1",
    "-1 gold",
    "18446744073709551615 gold",
    "to",
    "a to",
    "nut to rat",
    "all from",
    "\"",
    "-",
    "龍 İ to ß",
    ":::",
    "4294967295:rat:",
    "-2147483648",
    "list \u{1b}[2J",
];

fn world() -> World {
    World::row(2)
        .item(1, "nut", "type: food")
        .mob(1, "rat", "shop: [{itemid: 1}], items: [{itemid: 1}]", "maxwander: 3")
        .spawns(1, "{mobid: 1}, {itemid: 1, count: 2}")
}

fn with_role(world: &World, role: Role) -> Play {
    Play::world(world.files(), Start { role, ..Start::default() })
}

/// Every command that `help` lists for an admin.
fn commands() -> Vec<String> {
    let index = world().play().run("help");
    let rows = index.lines().take_while(|line| !line.starts_with("To move"));
    let names: Vec<_> = rows.flat_map(|row| row.split_whitespace().skip(1)).collect();
    assert!(names.len() > 40, "{index}");
    names.into_iter().map(str::to_owned).collect()
}

#[test]
fn every_command_has_help() {
    let mut play = world().play();
    for command in commands() {
        play.expect(&format!("help {command}"), &format!("Usage: {command}"));
    }
}

#[test]
fn every_command_answers_a_player_whatever_follows_it() {
    for command in commands().into_iter().filter(|command| command != "noop") {
        let mut play = world().play();
        // An emote that starts with `@` is for the others alone.
        for junk in JUNK.iter().filter(|junk| command != "emote" || !junk.starts_with('@')) {
            play.run("/as Ash\nteleport 1\nget nut");
            assert_ne!(play.run(&format!("{command} {junk}")), "", "{command} {junk}");
        }
    }
}

#[test]
fn no_command_of_a_mobs_makes_or_loses_a_nut() {
    let mut play = world().script("mob", 1, PUPPET).play();
    let own = ["wander", "callforhelp", "lookfortrouble", "givequest", "saytoonly", "noop"];
    for command in commands().iter().map(String::as_str).chain(own).filter(|&it| it != "suicide") {
        for junk in JUNK {
            let room = if play.mobs(1, 1) == 1 { 1 } else { 2 };
            play.run(&format!("teleport {room}\ndo {command} {junk}"));
        }
    }
    play.expect("teleport 2\ndo suicide\nteleport 1\ndo suicide", "The rat dies.");
    assert_eq!(play.items(1, 1) + play.items(2, 1) + play.pack().len(), 3);
}

#[test]
fn a_direction_is_never_the_start_of_an_exits_name() {
    let mut play = World::row(1).exit(1, "nook", 2, "").play();
    play.expect("n", "You can't go that way.");
    play.expect("noo", "Room 2");
}

#[test]
fn case_spaces_and_prefixes_are_forgiven_but_not_for_what_is_final() {
    let mut play = world().play();
    play.expect("  INVEN  ", "carrying");
    play.expect("'hello", "You say, \"hello\"");
    play.expect("lokk", "Did you mean look?");
    for word in ["qui", "suic", "shutd"] {
        play.expect(word, "is not a command");
    }
}

#[test]
fn an_exit_may_have_a_long_name_a_message_or_lead_to_room_0() {
    let world = World::row(1).exit(1, "trap door", 2, "exitmessage: Whee!");
    let mut play = world.room(2, "exits: {home: {roomid: 0}}").play();
    play.expect("Trap Door", "Whee!");
    play.expect("go home", "Room 1");
}

#[test]
fn look_finds_nouns_people_and_what_lies_beyond_an_exit() {
    let mut play = world().room(1, "nouns: {wheel: It turns., paddle: ':wheel'}").play();
    play.expect("look at the paddles", "It turns.");
    play.expect("look east", "That way lies Room 2.");
    play.expect("east\nl w", "You can make out: rat.");
    play.expect("look me", "Ash, level 1 human");
}

#[test]
fn speech_reaches_its_audience_only() {
    let mut play = World::row(3).play();
    play.run("/as Bob\neast\n/as Cat\nteleport 3\n/as Ash\nsay one\nshout two\ntell cat three");
    assert_eq!(play.run("/as Bob").lines().last(), Some("Ash shouts from nearby, \"two\""));
    assert_eq!(play.run("/as Cat"), "Ash tells you, \"three\"\n");
}

#[test]
fn players_have_no_staff_or_mob_commands() {
    let mut play = with_role(&world(), Role::Player);
    for line in STAFF_LINES.iter().chain(&["givequest 1-end", "despawn"]) {
        play.expect(line, "is not a command");
        play.expect(&format!("help {line}"), "There is no help");
    }
}

#[test]
fn builders_have_some_of_an_admins_commands() {
    let mut play = with_role(&world(), Role::Builder);
    play.expect("teleport 2", "Room 2");
    play.expect("zone reset all", "has been reset");
    for line in &STAFF_LINES[4..] {
        play.expect(line, "is not a command");
    }
}

#[test]
fn a_command_that_a_script_queues_has_no_staff_powers() {
    let script = "function onCommand_now(rest, user) { user.Command(rest); return true }
        function onCommand_later(rest, user) { user.CommandFlagged(rest, 1, 1); return true }";
    let mut play = world().script("room", 1, script).script("mob", 1, PUPPET).play();
    for line in STAFF_LINES {
        play.expect(&format!("now {line}"), "is not a command");
        play.expect(&format!("later {line}\n/wait"), "is not a command");
        play.expect(&format!("do {line}"), "looks confused");
    }
}

#[test]
fn no_script_can_keep_a_staff_command_from_running() {
    let mut play = world().script("room", 1, "function onCommand() { return true }").play();
    assert_eq!(play.run("look\neast"), "");
    play.expect("teleport 2", "Room 2");
}

#[test]
fn start_leads_out_of_the_void_and_otherwise_says_what_to_do() {
    let world = World::row(1).room(-1, "").race(1, "human", "selectable: true").race(
        3,
        "ogre",
        "selectable: true",
    );
    let mut play = world.room(900, "").play();
    play.expect("start", "You have started already.");
    play.expect("teleport -1\nstart", "The races are: human, ogre.");
    play.expect("start Ogre", "Room 900");
    play.expect("status", "level 1 ogre");
    play.expect("/set level 2\nteleport -1\nstart human", "Room 1");
    play.expect("status", "level 2 ogre");
}

#[test]
fn trashing_a_note_earns_nothing() {
    let mut play = World::row(1).item(1, "note", "").play();
    play.expect("skillset scribe 1\nscribe note Hi\ntrash note", "You destroy");
    assert_eq!(play.state().xp, 0);
}
