//! Zones, played by the real bots.

use std::fs;

use chitter_content::WorldFiles;
use chitter_sim::{Plan, Style, ZoneSim};
use chitter_tune::{Report, Subject, Verdict};

use crate::{Ask, edited, keys, load, runs};

const DEN: &str = "rooms/den/2.yaml";
const OGRE: &str = "mobs/1-ogre.yaml";
const WIDE: &str = "25-75";
const RUNS: usize = 60;

/// A town, and a den with one ogre. `mob` is the rest of the ogre's file.
fn world(mob: &str) -> WorldFiles {
    let town =
        "{roomid: 1, zone: Town, title: Gate, description: Mud., exits: {east: {roomid: 2}}}";
    let den = "roomid: 2\nzone: Den\ntitle: Den\ndescription: Bones.\nexits: {west: {roomid: 1}}\n\
               spawninfo:\n  - mobid: 1 # the boss\n";
    let ogre = format!("# Do not feed.\nmobid: 1\nhostile: true\n{mob}");
    WorldFiles::from_iter([("rooms/town/1.yaml", town), (DEN, den), (OGRE, &ogre)])
}

fn ogre_of_level(level: i32) -> WorldFiles {
    world(&format!("character:\n  name: ogre\n  level: {level} # for now\n"))
}

fn plan() -> Plan {
    Plan::new("den", &[12], Style::Careless)
}

fn tune(files: &WorldFiles, ask: Ask) -> Report {
    let world = load(files, &[]);
    ask.tune(&world, &Subject::zone(&world, plan()).unwrap()).unwrap()
}

/// Tunes the den, and checks that the edited world is sound, and plays as the report says.
#[track_caller]
fn tuned(files: &WorldFiles, ask: Ask) -> Report {
    let report = tune(files, ask);
    assert_eq!(report.verdict, Verdict::Tuned, "{report}");
    let after = load(&edited(files, &report), &[]);
    assert_eq!(after.loaded().diagnostics.len(), load(files, &[]).loaded().diagnostics.len());
    let sim = ZoneSim::new(after.loaded(), plan()).unwrap();
    assert_eq!(sim.run(runs(RUNS, report.after_seed.unwrap())).unwrap().win_rate, report.after);
    report
}

#[test]
fn only_the_value_is_written_whatever_the_line_endings() {
    let mut files = ogre_of_level(30);
    let before = format!("\u{feff}{}", files.source(OGRE).unwrap().replace('\n', "\r\n"));
    files.insert(OGRE, &*before);
    let dir = tempfile::tempdir().unwrap();
    for (path, bytes) in files.iter() {
        fs::create_dir_all(dir.path().join(path).parent().unwrap()).unwrap();
        fs::write(dir.path().join(path), bytes).unwrap();
    }

    let mut report = tuned(&files, Ask::win(WIDE, RUNS));
    assert_eq!(keys(&report), ["character.level"]);
    let to = report.edits[0].to;
    let change = format!("   name: ogre\n-  level: 30 # for now\n+  level: {to} # for now\n");
    assert!(report.diff.starts_with(&format!("--- a/{OGRE}\n+++ b/{OGRE}\n@@ -3,4 +3,4 @@\n")));
    assert!(report.diff.ends_with(&change), "{}", report.diff);

    report.write(dir.path(), &files).unwrap();
    assert!(report.write(dir.path(), &files).unwrap_err().contains("someone else saved"));
    files.insert(OGRE, before.replace("30", &to.to_string()));
    assert_eq!(WorldFiles::read(dir.path(), &[]).unwrap(), files);
}

#[test]
fn a_key_that_is_absent_is_added() {
    let report = tuned(&world("character: {name: ogre}\n"), Ask::win(WIDE, RUNS));
    let edit = &serde_json::to_value(&report).unwrap()["edits"][0];
    assert_eq!((report.before, &edit["added"]), (1.0, &true.into()));
    assert!(edit["from"].is_i64() && edit["to"].as_i64() > edit["from"].as_i64(), "{edit}");
}

#[test]
fn an_autoscaled_level_is_changed_where_it_is_set() {
    let scale = "autoscale: {minimum: 28, maximum: 32}\n";
    let (mut new, mut old) = (ogre_of_level(1), ogre_of_level(1));
    new.insert("rooms/den/zone-config.yaml", scale);
    old.insert(DEN, format!("{}zoneconfig:\n  {scale}", old.source(DEN).unwrap()));
    let ask = Ask { vary: &["level"], ..Ask::win(WIDE, RUNS) };
    assert_eq!(keys(&tuned(&new, Ask { keep: &["autoscale"], ..ask })), ["spawninfo.0.levelmod"]);
    let report = tuned(&old, Ask { keep: &["spawninfo"], ..ask });
    assert!(keys(&report).iter().all(|key| key.starts_with("zoneconfig.autoscale.")), "{report}");
}

#[test]
fn a_mob_that_another_zone_has_is_changed_last_and_with_a_warning() {
    let lane = "{roomid: 3, zone: Lane, title: Lane, description: Ruts.";
    let (mut spawned, mut scripted) = (ogre_of_level(30), ogre_of_level(30));
    spawned.insert("rooms/lane/3.yaml", format!("{lane}, spawninfo: [{{mobid: 1}}]}}"));
    scripted.insert("rooms/lane/3.yaml", format!("{lane}}}"));
    scripted.insert("rooms/lane/3.js", "function onEnter(user, room) { room.SpawnMob(1); }");

    let report = tuned(&spawned, Ask::win(WIDE, RUNS));
    assert_eq!(keys(&report), ["spawninfo.0.level"]);
    assert!(!report.to_string().contains("Lane"));
    let report = tuned(&scripted, Ask { vary: &["character.level"], ..Ask::win(WIDE, RUNS) });
    assert_eq!(report.edits[0].also_affects, ["the zone Lane"]);
    assert!(report.to_string().contains("also affects the zone Lane"));
}

#[test]
fn stated_dice_stay_dice() {
    let files = world("health: 4d8+200\ndamage: 1d8\nhitchance: 90\ncharacter: {name: ogre}\n");
    let report = tuned(&files, Ask { vary: &["health"], ..Ask::win(WIDE, RUNS) });
    assert!(report.edits[0].to.to_string().starts_with("4d"), "{report}");
}

#[test]
fn a_file_that_could_not_be_saved_as_it_was_is_left_alone() {
    let mut files = ogre_of_level(30);
    files.insert(OGRE, [files.bytes(OGRE).unwrap(), b"# caf\xe9\n"].concat());
    let report = tune(&files, Ask { vary: &[OGRE], ..Ask::win(WIDE, RUNS) });
    assert_eq!((report.verdict, report.edits.len()), (Verdict::OutOfReach, 0));
    assert!(report.to_string().contains("is not in UTF-8"));
}
