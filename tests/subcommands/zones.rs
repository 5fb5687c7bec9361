//! `chitter export zone` and `chitter import zone`.

use std::{fs, io::Read};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use tar::{Archive, Builder, EntryType, Header};

use crate::Sandbox;

fn run(sandbox: &Sandbox, args: &str, status: i32, words: &str) {
    sandbox.expect(&Vec::from_iter(args.split(' ')), status, words);
}

/// The built-in world, and `mill.tgz` from a world whose ids all clash with it.
fn with_mill() -> Sandbox {
    let sandbox = Sandbox::initialised();
    for (path, text) in [
        (
            "rooms/road/9.yaml",
            "{roomid: 9, zone: Road, title: Road, description: d, exits: {north: {roomid: 2}}}",
        ),
        (
            "rooms/mill/1.yaml",
            "# The loft.\nroomid: 1\nzone: Mill\ntitle: Loft\ndescription: <ansi fg=\"flour\">White.</ansi>\n\
            exits: {down: {roomid: 2}}\nspawninfo: [{mobid: 1}]\n",
        ),
        (
            "rooms/mill/2.yaml",
            "{roomid: 2, zone: Mill, title: Yard, description: d, exits: {up: {roomid: 1}, south: {roomid: 9}}}",
        ),
        (
            "rooms/mill/2.js",
            "function onCommand_dig(rest, user, room) {\n  user.GiveItem(101);\n  room.SetPermData('x', 2);\n  return true;\n}",
        ),
        (
            "mobs/mill/1-miller.yaml",
            "{mobid: 1, combatcommands: ['callforhelp 2:carter'], character: {name: miller, raceid: 1}}",
        ),
        ("mobs/road/3-carter.yaml", "{mobid: 3, character: {name: carter}}"),
        ("mobs/road/2-tramp.yaml", "{mobid: 2, character: {name: tramp}}"),
        (
            "conversations/mill/1.yaml",
            "- Supported: {miller: ['*']}\n  Conversation: [['#1 drop !101']]\n",
        ),
        ("races/1-gnome.yaml", "raceid: 1\nname: mill gnome\nselectable: true\n"),
        (
            "items/101-apron.yaml",
            "{itemid: 101, name: apron, type: object, wearslot: front, wornbuffids: [1]}",
        ),
        ("buffs/1-floury.yaml", "{buffid: 1, name: Floury}"),
        ("slots.yaml", "front: {label: in front}\nback: {}\n"),
        ("ansi-aliases.yaml", "colors: {flour: 230, soot: 232}"),
        (
            "scenarios/apron.scenario",
            "scenario: Digging\nroom: 2\n> dig\n> wear apron\ncheck wearing: item 101\n\
            > up\ncheck room: 1\ncheck in zone Mill: mob 1\n",
        ),
    ] {
        sandbox.write(&format!("home/{path}"), text);
    }
    let summary = "with 2 rooms, 2 mobs, 1 item, 1 buff, 1 race, in 10 files";
    run(&sandbox, "export zone mill mill.tgz --world home", 0, summary);
    sandbox
}

#[test]
fn a_zone_plays_on_new_ids_and_leaves_the_rest_alone() {
    let sandbox = with_mill();
    let before = sandbox.snapshot();
    run(&sandbox, "import zone mill.tgz --dry-run", 0, "Would import");
    assert_eq!(sandbox.snapshot(), before);
    let printed = sandbox.run(&["import", "zone", "mill.tgz"], 0);
    for words in [
        "room 1 to 2 -> room 4101 to 4102",
        "and now name room 1:",
        "4102.js:3:25",
        "[room 2 is now room 4102]",
    ] {
        assert!(printed.contains(words), "{words}: {printed}");
    }
    run(&sandbox, "test apron", 2, "there is no");
    run(&sandbox, "test mill", 0, "1 passed");
    run(&sandbox, "check", 0, "0 errors");
    assert!(sandbox.read("world/rooms/mill/4101.yaml").starts_with("# The loft.\nroomid: 4101\n"));
    assert!(!sandbox.read("world/slots.yaml").contains("back"));
    assert!(!sandbox.read("world/ansi-aliases.yaml").contains("soot"));
    let after = sandbox.snapshot();
    let changed = before.iter().filter(|(path, bytes)| after[*path] != **bytes).map(|it| it.0);
    assert!(changed.into_iter().all(|path| path.ends_with("ansi-aliases.yaml")));
    let race = fs::read_dir(sandbox.path("world/races/mill")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(race.path()).unwrap().contains("selectable: false"));
}

#[test]
fn a_second_copy_needs_a_name_and_can_be_joined_to_a_room() {
    let sandbox = with_mill();
    run(&sandbox, "import zone mill.tgz", 0, "Imported");
    run(&sandbox, "import zone mill.tgz", 2, "has a zone `Mill` already");
    sandbox.run(&["import", "zone", "mill.tgz", "--name", "New Mill", "--join", "11"], 0);
    let walk =
        "scenario: There and back\nroom: 11\n> to-new-mill\nsee: Yard\n> south\ncheck room: 11\n";
    sandbox.write("walk.scenario", walk);
    run(&sandbox, "test walk.scenario new_mill", 0, "2 passed");
}

#[test]
fn a_zone_brought_back_to_its_own_world_shares_what_is_the_same() {
    let sandbox = Sandbox::initialised();
    run(&sandbox, "export zone Squirrel Tree tree.tgz", 0, "Wrote tree.tgz");
    run(&sandbox, "export zone Squirrel Tree tree.tgz", 2, "exists already");
    let printed = sandbox.run(&["import", "zone", "tree.tgz", "--name", "Oak"], 0);
    assert!(
        !printed.contains("this world lacks") && !sandbox.path("world/races/oak").exists(),
        "{printed}"
    );
    run(&sandbox, "check", 0, "0 errors");
}

/// Writes `mill.tgz` again as `odd.tgz`, with one more entry.
fn tamper(sandbox: &Sandbox, path: &str, kind: EntryType, size: u64, mut contents: impl Read) {
    let packed =
        GzEncoder::new(fs::File::create(sandbox.path("odd.tgz")).unwrap(), Compression::fast());
    let mut new = Builder::new(packed);
    let mut old = Archive::new(GzDecoder::new(fs::File::open(sandbox.path("mill.tgz")).unwrap()));
    for entry in old.entries().unwrap().map(Result::unwrap) {
        new.append(&entry.header().clone(), entry).unwrap();
    }
    let mut header = Header::new_gnu();
    header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_cksum();
    new.append(&header, contents.by_ref().take(size)).unwrap();
    new.into_inner().unwrap().finish().unwrap();
}

#[test]
fn an_archive_that_reaches_too_far_is_refused_whole() {
    let sandbox = with_mill();
    let outside = sandbox.path("escaped.yaml");
    let refused = |words| {
        let before = sandbox.snapshot();
        run(&sandbox, "import zone odd.tgz", 2, words);
        assert_eq!(sandbox.snapshot(), before, "{words}");
    };
    for (path, kind, size, words) in [
        ("../escaped.yaml", EntryType::Regular, 1, "outside the world"),
        ("rooms/mill/../../../escaped.yaml", EntryType::Regular, 1, "outside the world"),
        (outside.to_str().unwrap(), EntryType::Regular, 1, "outside the world"),
        ("rooms\\..\\..\\escaped.yaml", EntryType::Regular, 1, "outside the world"),
        ("C:/escaped.yaml", EntryType::Regular, 1, "outside the world"),
        ("rooms/mill/3.yaml", EntryType::Symlink, 0, "a link"),
        ("config-overrides.yaml", EntryType::Regular, 1, "no part of a zone"),
        ("scripts/user.js", EntryType::Regular, 1, "no part of a zone"),
        ("rooms/mill/3.yaml", EntryType::Regular, 2 << 20, "1 MiB"),
        ("rooms/mill/3.yaml", EntryType::Regular, 64 << 20, "more than 64 MiB"),
        ("rooms/mill/3.yaml", EntryType::Regular, 1, "--allow-errors"),
    ] {
        tamper(&sandbox, path, kind, size, std::io::repeat(b' '));
        refused(words);
    }
    let whole = fs::read(sandbox.path("mill.tgz")).unwrap();
    sandbox.write("odd.tgz", &whole[..whole.len() - 9]);
    refused("not a whole archive");
}

#[test]
fn the_example_dungeon_has_no_script_and_plays_in_other_worlds() {
    let (sandbox, dungeon) =
        (Sandbox::initialised(), concat!(env!("CARGO_MANIFEST_DIR"), "/examples/dungeon"));
    let checked = sandbox.run(&["check", "--deny-warnings", "--world", dungeon], 0);
    assert!(checked.contains("12 rooms") && checked.contains(" 0 scripts"), "{checked}");
    sandbox.run(&["export", "zone", "Tallow Deep", "deep.tgz", "--world", dungeon], 0);
    sandbox.write("world/spells/sparks.yaml", "{spellid: sparks, type: helpsingle, heal: 1d4}");
    run(&sandbox, "import zone deep.tgz --join 1", 0, "spell `sparks` -> spell `sparks-2`");
    run(&sandbox, "check --deny-warnings", 0, "0 errors");
    run(&sandbox, "test tallow_deep", 0, "7 passed");
}
