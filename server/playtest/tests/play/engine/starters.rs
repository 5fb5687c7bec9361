//! The first files of new items, mobs and spells.

use std::{fs, path::Path};

use chitter_content::{RuleOverrides, WorldFiles, WorldReader};
use chitter_editing::WorldFolder;
use chitter_playtest::Session;
use chitter_script::load_world;

use super::world::World;
use crate::harness::seed;

/// Writes a world into `dir`, and gives what an admin sees for these lines.
fn build(dir: &Path, world: &World, lines: &str) -> String {
    type_in(&mut open(dir, world), lines)
}

fn open(dir: &Path, world: &World) -> Session {
    let (files, overrides) = (world.files(), RuleOverrides::default());
    for (path, bytes) in files.iter().map(|(path, bytes)| (dir.join(path), bytes)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let loader = chitter_script::loader(files, overrides, &[]);
    Session::in_folder(WorldFolder::new(Some(WorldReader::new(dir, &[])), loader), seed(0)).unwrap()
}

fn type_in(session: &mut Session, lines: &str) -> String {
    lines.lines().for_each(|line| drop(session.line(line).unwrap()));
    session.take_seen().iter().map(|text| format!("{text}\n")).collect()
}

#[test]
fn a_new_item_mob_and_spell_work_at_once_and_have_no_faults() {
    let teach = "function onCommand_study(rest, user) { user.LearnSpell(rest); return true }";
    let dir = tempfile::tempdir().unwrap();
    let lines = "create item Ann's lamp: #1\ncreate mob cave bat\ncreate spell Mend Well\nspawn item 100\nspawn mob 1\n\
                 skillset cast 1\nstudy mendwell\n/set hp 1\ncast mendwell\n/wait\nlook";
    let seen = build(dir.path(), &World::row(1).script("room", 1, teach), lines);
    for expected in [
        "Saved item 100 as items/other-0/100-anns_lamp___1.yaml.",
        "Saved mob 1 as mobs/wood/1-cave_bat.yaml.",
        "spells/mendwell.yaml and spells/mendwell.js",
        "Your spell restores",
        "On the ground: Ann's lamp: #1\nAlso here: cave bat",
    ] {
        assert!(seen.contains(expected), "{expected}: {seen}");
    }
    let loaded =
        load_world(&WorldFiles::read(dir.path(), &[]).unwrap(), &RuleOverrides::default(), &[]);
    let own = |file: &str| ["lamp", "bat", "mendwell"].iter().any(|name| file.contains(name));
    assert_eq!(loaded.diagnostics.iter().find(|it| own(&it.file)), None);
}

#[test]
fn a_new_thing_takes_no_id_or_name_that_is_spoken_for() {
    let world =
        World::row(1).mob(37, "rat", "", "").spawns(1, "{mobid: 39}").item(10_001, "axe", "");
    let lines = "create mob imp\ncreate item nut\ncreate spell zap\ncreate spell Zap\ncreate mob ../..\ncreate room hall";
    let seen = build(tempfile::tempdir().unwrap().path(), &world, lines);
    for expected in [
        "Saved mob 40",
        "Saved item 100",
        "spell `zap` already",
        "has letters in it",
        "Usage: create",
    ] {
        assert!(seen.contains(expected), "{expected}: {seen}");
    }
}

#[test]
fn a_run_keeps_the_ids_that_its_characters_hold() {
    let dir = tempfile::tempdir().unwrap();
    let mut session = open(dir.path(), &World::row(1));
    type_in(&mut session, "create item relic\nspawn item 100\n/as Bob\nget relic\nquit\n/as Ash");
    fs::remove_file(dir.path().join("items/other-0/100-relic.yaml")).unwrap();
    let seen = type_in(&mut session, "reload\ncreate item turnip");
    assert!(seen.contains("touches 1 player") && seen.contains("Saved item 101"), "{seen}");
}
