//! `check` and `play` agree on which hooks are called, and where mobs can walk.

use chitter_content::{Diagnostic, RuleOverrides};

use super::world::World;

fn found(world: &World, code: &str) -> Vec<Diagnostic> {
    let loaded = chitter_script::load_world(&world.files(), &RuleOverrides::default(), &[]);
    loaded.diagnostics.into_iter().filter(|it| it.code == code).collect()
}

#[test]
fn a_command_hook_is_said_to_be_never_called_only_if_no_line_calls_it() {
    let keywords = "{command-aliases: {unlock: [open], frob: [twiddle], say: [look, frob]},
        direction-aliases: {sunward: east}}";
    let words =
        ["learn", "take", "open", "unlock", "frob", "twiddle", "look", "n", "sunward", "password"];
    let lines = [&words[..], &["loo"]].concat().join("\n");
    for world in [World::row(1), World::row(1).file("keywords.yaml", keywords)] {
        for word in words {
            let hook =
                format!("function onCommand_{word}() {{ SendBroadcast('HEARD'); return true }}");
            let world = world.clone().script("room", 1, &hook);
            let is_called = world.play().run(&lines).contains("HEARD");
            assert_eq!(found(&world, "unknown-hook").is_empty(), is_called, "{word}");
        }
    }
}

#[test]
fn a_hook_for_opening_is_called_at_a_door_whatever_the_aliases() {
    let world = World::row(1).room(2, "").exit(1, "north", 2, "door: {name: gate}");
    let world = world.file("keywords.yaml", "command-aliases: {unlock: [open]}");
    let world = world.script("room", 1, "function onCommand_open() { SendBroadcast('HEARD') }");
    assert!(found(&world, "unknown-hook").is_empty());
    world.play().expect("open gate", "HEARD");
}

#[test]
fn an_alias_for_a_staff_command_is_reported_unless_it_is_that_commands_own() {
    let keywords = "command-aliases: {teleport: [tp], command: [cmd], look: [peer]}";
    let found = found(&World::row(1).file("keywords.yaml", keywords), "staff-alias");
    assert!(matches!(&found[..], [it] if it.help.contains("alias tp=teleport")), "{found:?}");
}

#[test]
fn an_alias_cannot_lead_back_to_the_word_that_came_to_it() {
    let keywords = "command-aliases: {sit: [rest], loot: [get], default: [look]}";
    let world = World::row(1).item(1, "nut", "").spawns(1, "{itemid: 1}");
    let mut play = world.file("keywords.yaml", keywords).play();
    play.expect("sit\nloot\ndefault", "Room 1");
    assert_eq!(play.pack(), [1]);
}

/// Rooms 1 to 4 in a row, of which 3 has `nomobs`; and 5, behind a lock in room 1.
fn grounds() -> World {
    let world = World::row(4).room(3, "nomobs: true").room(6, "");
    world.exit(1, "north", 5, "lock: {difficulty: 3}").exit(5, "south", 1, "")
}

#[test]
fn a_pathto_that_cannot_be_walked_is_reported_wherever_it_is_written() {
    for (stops, why) in [
        ("2 home", None),
        ("3", Some("to room 3: it has `nomobs`")),
        ("2 4", Some("to room 4: a room with `nomobs` is in the way")),
        ("5 home", Some("to room 5: a lock is in the way")),
        ("6", Some("to room 6: no exits lead there")),
    ] {
        let commands = format!("idlecommands: ['pathto {stops}']");
        let script = format!("function onIdle(mob) {{ mob.Command('say Off; pathto {stops}') }}");
        let plain = || grounds().mob(1, "guard", "", "");
        for world in [
            grounds().mob(1, "guard", "", &commands).spawns(1, "{mobid: 1}"),
            plain().spawns(1, &format!("{{mobid: 1, {commands}}}")),
            plain().spawns(1, "{mobid: 1}").script("mob", 1, &script),
        ] {
            let said = Vec::from_iter(found(&world, "no-path").into_iter().map(|it| it.message));
            assert_eq!(said, Vec::from_iter(why.map(|it| format!("a mob cannot walk {it}"))));
        }
    }
}

#[test]
fn a_pathto_to_no_room_is_an_error() {
    let world = |stop| grounds().mob(1, "guard", "", &format!("idlecommands: [pathto 2 {stop}]"));
    assert_eq!(found(&world("77"), "missing-room").len(), 1);
    assert_eq!(found(&world("inn"), "bad-value").len(), 1);
}

fn room_with(line: &str) -> World {
    let room = format!("roomid: 1\nzone: Wood\ntitle: First\n{line}\ndescription: Bare.\n");
    World::default().file("rooms/wood/1.yaml", &room)
}

#[test]
fn a_key_given_twice_is_an_error_and_the_last_is_used() {
    let world = room_with("title: Last\nnouns: {oak: Young., Oak: Old.}");
    assert_eq!(found(&world, "duplicate-key").len(), 2);
    let loaded = chitter_script::load_world(&world.files(), &RuleOverrides::default(), &[]);
    let room = loaded.content.rooms.values().next().unwrap();
    assert_eq!([room.title.as_str(), room.nouns["oak"].as_str()], ["Last", "Old."]);
}

#[test]
fn a_value_that_starts_with_one_of_yamls_marks_gets_advice_to_quote_it() {
    let marks = ", ] } [ { % @ ` * & ! | > - ? : # ~".split(' ');
    for value in marks.chain([", x", "- x", "> x", "[x] y"]) {
        let world = room_with(&format!("mapsymbol: {value}"));
        let found = [found(&world, "syntax"), found(&world, "cut-short")].concat();
        assert!(
            matches!(&found[..], [it] if it.help.contains("double quotes")),
            "{value}: {found:?}"
        );
    }
}
