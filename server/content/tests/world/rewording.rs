//! Edits that are taken up without a full load.

use std::fs;

use super::*;

const ROOM: &str = "rooms/town/90.yaml";
const SHED: &str = "\
roomid: 90
zone: Town
title: Shed
description: A spade leans on the wall.
nouns:
  spade: Rusty.
exits:
  out: {roomid: 1}
idlemessages: [A <ansi fg='nosuch'>drip</ansi> falls.]
";

/// Whether the edit was taken up by itself, in which case it must agree with a full load.
fn is_quick(others: &str, old: &str, new: &str) -> bool {
    let mut files = files(&format!("=== {ROOM}\n{SHED}{others}"));
    let mut world = load(&files, &RuleOverrides::default(), &[]);
    let (dir, edited) = (tempfile::tempdir().unwrap(), SHED.replace(old, new));
    fs::create_dir_all(dir.path().join("rooms/town")).unwrap();
    fs::write(dir.path().join(ROOM), &edited).unwrap();
    let paths = [ROOM, "rooms/town/sedXYZ", "rooms/town/.90.yaml.swp"];
    let Some(rewordings) = world.rewordings(&files, dir.path(), paths) else { return false };
    assert_eq!(rewordings.len(), usize::from(old != new));
    world.content.rooms.extend(rewordings.into_iter().map(|it| (it.room.id, it.room)));
    files.insert(ROOM, edited);
    let whole = load(&files, &RuleOverrides::default(), &[]);
    assert!(world.content == whole.content, "{new}");
    assert_eq!(world.diagnostics, whole.diagnostics);
    true
}

#[test]
fn a_rooms_words_are_taken_up_alone() {
    let palette = "=== ansi-aliases.yaml\ncolor256: {rust: 130}\n";
    for (old, new) in [
        ("Shed", "Shed"),
        ("falls.]\n", "falls.]\n# A comment.\nmapsymbol: H\n"),
        ("A spade", "A <ansi fg=\"rust\">rake</ansi> or a spade"),
        ("spade: Rusty.", "wall: Damp."),
    ] {
        assert!(is_quick(palette, old, new), "{new}");
    }
}

#[test]
fn anything_else_and_any_mistake_need_a_full_load() {
    for (old, new) in [
        ("roomid: 90", "roomid: 91"),
        ("roomid: 1", "roomid: 2"),
        ("falls", "hangs"),
        ("Shed", "Shed\n# The warning below moves."),
        ("title: Shed\n", ""),
        ("title: Shed", "titel: Shed"),
        ("Shed", "Shed: closed"),
        ("A spade", "A <ansi fg=\"red\">spade"),
        ("Rusty.", "':rake'"),
        (SHED, ""),
    ] {
        assert!(!is_quick("", old, new), "{new}");
    }
    assert!(!is_quick("=== rooms/town/91.yaml\nroomid: [\n", "Shed", "Hut"));
}
