//! Building from inside the game.

use std::fs;

use chitter_protocol::LinkId;

use crate::harness::*;

const SQUARE_FILE: &str = "rooms/town/1.yaml";
const GARDEN_FILE: &str = "rooms/town/4.yaml";

fn with_builder() -> (Server, LinkId) {
    let mut server = Server::new();
    let (root, bea) = (server.create_admin("Root"), server.create("Bea"));
    server.run(root, "role bea builder");
    (server, bea)
}

fn town(server: &Server) -> Vec<String> {
    let entries = fs::read_dir(server.path("rooms/town")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn digging_joins_a_new_room_both_ways() {
    let (mut server, bea) = with_builder();
    server.expect(bea, "dig n The Well: Top", "`north` now leads to room 5");
    assert_eq!(
        server.file("rooms/town/5.yaml"),
        "roomid: 5\nzone: Town\ntitle: 'The Well: Top'\n\
         description: Nothing has been built here yet.\nexits:\n  south:\n    roomid: 1\n"
    );
    server.expect(bea, "dig north", "`north` already leads to room 5");
    server.expect(bea, "north\ndig bucket Bucket\nbucket\nout", "The Well: Top");
    server.expect(bea, "dig \"old rope/ladder\" Bottom\nold rope", "Exits: ladder");
    server.expect(bea, "ladder\nsouth", "Cobbles.");
    assert_eq!(town(&server), ["1.yaml", "4.yaml", "5.yaml", "6.yaml", "7.yaml"]);
}

#[test]
fn a_door_is_built_changed_and_removed_from_either_side() {
    let (mut server, bea) = with_builder();
    server.expect(bea, "dig n\nroom door n Iron gate locked pickproof", "Saved");
    let door = "    door:\n      name: Iron gate\n      state: locked\n      pickproof: true\n";
    assert_has(&server.file(SQUARE_FILE), door);
    server.expect(
        bea,
        "room info",
        "Iron gate on north: locked (locked at a reset), no key, pickproof",
    );
    server.expect(bea, "room door n key 999", "there is no item 999");
    server.expect(bea, "room door up", "has no exit");

    server.expect(bea, "teleport 5\nroom door s open", "rooms/town/1.yaml and rooms/town/5.yaml");
    server.expect(
        bea,
        "room look s Cobbles gleam.\nlook s",
        "Cobbles gleam.\nThe Iron gate is open.",
    );
    server.run(bea, "room remove door south");
    assert!(![SQUARE_FILE, "rooms/town/5.yaml"].iter().any(|it| server.file(it).contains("door")));
}

#[test]
fn a_flag_is_switched() {
    let (mut server, bea) = with_builder();
    server.expect(bea, "room flag peaceful on\nroom info", "Flags   peaceful");
    server.expect(bea, "room flag peacful off", "did you mean `peaceful`?");
}

#[test]
fn a_new_room_takes_no_id_that_is_spoken_for() {
    let server = Server::new();
    server.write("rooms/town/5.js", "");
    server.write("rooms/town/shed.yaml", "roomid: 6\nexits: [");
    server.edit(SQUARE_FILE, "exits:", "exits:\n  up: {roomid: 7}");
    let mut server = server.restart();
    let root = server.create_admin("Root");
    server.expect(root, "dig west", "room 8");
}

#[test]
fn an_id_is_spoken_for_only_while_a_file_claims_it() {
    let (mut server, bea) = with_builder();
    server.write("rooms/town/5.js", "");
    server.expect(bea, "dig west", "room 6");
    server.delete("rooms/town/5.js");
    server.notice(SECOND);
    server.expect(bea, "dig north", "room 5");
    server.expect(bea, "dig south", "room 7");
}

#[test]
fn a_warning_about_the_map_reaches_whoever_made_the_edit_once() {
    const WARNING: &str = "warning:";
    let (mut server, bea) = with_builder();
    assert_eq!(server.run(bea, "dig north/up").matches(WARNING).count(), 1);
    assert_eq!(server.ctl("dig south/down").matches(WARNING).count(), 1);
    server.write("rooms/town/9.yaml", "{roomid: 9, zone: Town, title: Isle, description: Wet.}");
    server.notice(SECOND);
    let seen = server.read(bea);
    assert_has(&seen, "has been reloaded: rooms/town/9.yaml");
    assert_eq!(seen.matches(WARNING).count(), 1, "{seen}");
    assert!(!server.run(bea, "room title Plaza").contains(WARNING));
}

#[test]
fn edits_are_made_to_the_file_as_it_is_now_and_keep_its_comments() {
    let (mut server, bea) = with_builder();
    server.run(bea, "teleport 4");
    server.edit(GARDEN_FILE, "title: Garden", "# Unfinished.\ntitle: Garden # for now");
    server.edit(GARDEN_FILE, "Molehills.", "Turf.");
    let lines = "room title Lawn\nroom noun \"Old Oak\" Gnarled.\nroom noun pond Wet.\n\
                 room remove noun POND\nroom exit w 1\nroom exit up 2\nroom remove exit u\n\
                 room spawn item 4 chance 100% count 2-2\nlook old oak";
    server.expect(bea, lines, "Gnarled.");
    assert_eq!(
        server.file(GARDEN_FILE),
        "roomid: 4\nzone: Town\n# Unfinished.\ntitle: Lawn # for now\ndescription: Turf.\n\
         spawninfo:\n  - {mobid: 3, respawnrate: 5 real minutes}\n  - itemid: 4\n    chance: 100\n\
         \x20   count: 2-2\nnouns:\n  old oak: Gnarled.\nexits:\n  west:\n    roomid: 1\n"
    );
    assert_eq!(server.room(GARDEN).items, [ACORN; 2]);
    let info = "Room 4: Lawn\nZone    Town\nFile    rooms/town/4.yaml\n\
                Exits   west to room 1 (Square)\nNouns   old oak\n\
                Spawns  mob 3 (mole)\n        item 4 (acorn), count 2\n";
    server.expect(bea, "room info", info);

    server.notice(SECOND);
    assert_eq!(server.read(bea), "");
}

#[test]
fn what_is_typed_is_only_ever_text_and_its_markup_works() {
    let (mut server, bea) = with_builder();
    for typed in
        ["1 < 2; so: yes # no", "{roomid: 9}", "- *a &b |", "null", "\"it's\" \\n", "☃ 007"]
    {
        let lines = format!("room description {typed}\nlook");
        server.expect(bea, &lines, &format!("\n{typed}\n"));
    }
    let typed = "A <ansi fg=\"red\">red</ansi> door; shut.";
    server.expect(bea, &format!("room description {typed}\nlook"), "A red door; shut.");
    assert_has(&server.file(SQUARE_FILE), typed);
    server.expect(bea, "room title <ansi fg=red>Square", "never closed");
}

#[test]
fn a_change_that_would_add_an_error_is_refused_with_the_reason() {
    let (mut server, bea) = with_builder();
    let before = server.file(SQUARE_FILE);
    let refusals = [
        ("room exit up 99", "there is no room 99"),
        ("room spawn mob 99", "there is no mob 99"),
        ("room spawn mob 2 count 5-1", "put the lower number first"),
        ("room spawn mob 2 chance 101", "would add errors"),
        ("room spawn mob 2 count 1 count 2", "only once"),
        ("room noun well :pit", "no noun `pit`"),
        ("room remove exit up", "there is no `exits.up` to remove"),
        ("room exit up there", "not a number"),
        ("room noun well", "Usage"),
        ("room spawn count 2", "Usage"),
        ("dig /", "Usage"),
        ("dig nroth", "Did you mean north?"),
        ("dig The Wine Cellar", "direction or name first"),
        ("dig hatch/quit", "the command `quit`"),
        ("room exit look 2", "the command `look`"),
    ];
    for (line, reason) in refusals {
        server.expect(bea, line, reason);
    }
    server.edit(GARDEN_FILE, "mobid: 3", "mobid: 33");
    server.expect(bea, "dig up", "need mending first");
    assert_eq!((server.file(SQUARE_FILE), town(&server).len()), (before, 2));
}

#[test]
fn two_builders_at_once_both_get_their_way() {
    let (mut server, bea) = with_builder();
    let root = server.log_in("Root");
    server.withhold_jobs();
    server.send(bea, "dig north Mine");
    server.send(root, "dig south Yours");
    assert!(!server.client(bea).ready && !server.client(root).ready);
    server.finish_jobs();
    server.expect(bea, "south", "Yours");
    server.expect(root, "north", "Mine");
}

#[test]
fn neither_a_player_nor_a_script_can_build() {
    let (mut server, bea) = with_builder();
    let ann = server.create("Ann");
    let script = "function onCommand_pray(rest, user) { user.Command('dig up'); return true; }";
    server.write("rooms/town/1.js", script);
    server.expect(bea, "reload\npray", "\"dig\" is not a command");
    server.expect(ann, "dig up", "\"dig\" is not a command");
    server.expect(ann, "room title Mine", "\"room\" is not a command");
    assert_eq!(town(&server), ["1.js", "1.yaml", "4.yaml"]);
}

#[test]
fn a_file_in_another_encoding_is_left_alone() {
    let (mut server, bea) = with_builder();
    let latin = [server.file(SQUARE_FILE).as_bytes(), b"# caf\xe9\n"].concat();
    fs::write(server.path(SQUARE_FILE), &latin).unwrap();
    server.expect(bea, "room title Plaza", "is not in UTF-8");
    assert_eq!(fs::read(server.path(SQUARE_FILE)).unwrap(), latin);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept_and_respected() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (mut server, bea) = with_builder();
    let (link, real, folder) =
        (server.path(SQUARE_FILE), server.path("../square"), server.path("rooms/town"));
    fs::rename(&link, &real).unwrap();
    symlink(&real, &link).unwrap();
    let chmod = |path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    for (path, read_only, usual) in [(&real, 0o444, 0o664), (&folder, 0o555, 0o755)] {
        chmod(path, read_only);
        server.expect(bea, "dig up", "read-only");
        chmod(path, usual);
    }
    assert_eq!(town(&server), ["1.yaml", "4.yaml"]);

    server.expect(bea, "dig up", "Saved");
    assert!(link.is_symlink());
    for path in [real, folder.join("5.yaml")] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o664);
    }
}

#[test]
fn pointing_an_exit_elsewhere_says_where_it_led() {
    let (mut server, bea) = with_builder();
    server.expect(bea, "room exit up 2", "Saved");
    server.expect(bea, "room exit up 4", "`up` now leads to room 4, in place of room 2");
}
