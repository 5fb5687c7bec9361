//! `chitter check`.

use serde_json::json;

use crate::harness::*;

#[test]
fn the_built_in_world_has_no_diagnostics() {
    let folder = Folder::new();
    let report = &folder.run("check --deny-warnings --format json", 0).json()[0];
    assert_eq!(report["diagnostics"], json!([]));
    for kind in ["zones", "rooms", "mobs", "items", "buffs", "scripts"] {
        assert!(report["counts"][kind].as_u64().unwrap() > 1, "{kind}");
    }
    assert_eq!(folder.list("."), [""; 0]);
}

#[test]
fn an_error_is_shown_at_its_line_and_fails() {
    let checked = Folder::with_broken_world().run("check --world world", 1);
    for part in
        ["error[missing-room]", "rooms/town/1.yaml:6:19", "{roomid: 99}", "1 error, 0 warnings"]
    {
        assert_has(&checked.out, part);
    }
    assert_eq!(checked.err, "");
}

#[test]
fn json_gives_each_diagnostic_its_fields() {
    let checked = Folder::with_broken_world().run("check --world world --format json", 1);
    let report: serde_json::Value = checked.out.parse().unwrap();
    assert_eq!(report["counts"]["rooms"], 1);
    let [found] = &report["diagnostics"].as_array().unwrap()[..] else { panic!("{report}") };
    let place = ["severity", "code", "file", "line", "column"].map(|field| &found[field]);
    assert_eq!(json!(place), json!(["error", "missing-room", "rooms/town/1.yaml", 6, 19]));
    assert_has(found["message"].as_str().unwrap(), "99");
    assert_ne!(found["help"].as_str().unwrap(), "");
}

#[test]
fn a_warning_fails_only_when_denied() {
    let folder = Folder::new();
    folder.write_world("nouns:\n  stove: <ansi fg=\"red\">Hot.");
    assert_has(&folder.run("check --world world", 0).out, "0 errors, 1 warning");
    folder.run("check --world world --deny-warnings", 1);
}

#[test]
fn a_reader_that_stops_early_does_not_turn_failure_into_success() {
    let folder = Folder::with_broken_world();
    let status = folder.command("check --world world").stdout(closed_pipe()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[test]
fn a_missing_folder_is_wrong_usage_and_an_empty_one_a_failed_world() {
    let folder = Folder::new();
    assert_has(&folder.run("check --world nowhere", 2).err, "cannot read the world folder nowhere");
    folder.run("check --world .", 1);
    assert_has(&folder.run("play --world .", 1).err, "without a room");
}
