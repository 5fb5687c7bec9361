//! The options that every subcommand takes, and the config behind them.

use serde_json::json;

use crate::harness::*;

/// The room and the gold that a character starts with.
#[track_caller]
fn start(folder: &Folder, arguments: &str) -> serde_json::Value {
    let state = &folder.feed(arguments, "/state", 0).json()[0];
    json!([state["room"], state["gold"]])
}

#[test]
fn set_beats_the_config_which_beats_the_world() {
    let folder = Folder::new();
    folder.write_world("");
    folder.write("world/config-overrides.yaml", "world: {start_gold: 1}");
    assert_eq!(start(&folder, "play --world world"), json!([1, 1]));
    folder.write("config.yaml", "world: {dir: world, start_gold: 2}");
    assert_eq!(start(&folder, "play"), json!([1, 2]));
    assert_eq!(start(&folder, "play --set world.start_gold=3"), json!([1, 3]));
    folder.write("other.yaml", "world: {dir: missing}");
    assert_eq!(start(&folder, "--config other.yaml play --world world"), json!([1, 1]));
}

#[test]
fn settings_on_both_sides_of_the_subcommand_all_count_and_the_later_wins() {
    let arguments =
        "--set world.start_gold=7 --set world.start_room=3 play --set world.start_room=2";
    assert_eq!(start(&Folder::new(), arguments), json!([2, 7]));
}

#[test]
fn a_subcommands_own_option_before_it_is_refused_rather_than_ignored() {
    assert_has(&Folder::new().run("--seed 1 play", 2).err, "put the subcommand before its options");
}

#[test]
fn every_wrong_key_and_value_is_named() {
    let folder = Folder::new();
    folder.write("config.yaml", "limits:\n  playres: 5\n  line_bytes: lots\n");
    let refused = folder.run("check --set timing.round_ms=0 --set log.level", 2);
    for complaint in [
        "config.yaml:2: `limits.playres` is not a setting (did you mean `limits.players`?)",
        "config.yaml:3: `limits.line_bytes` cannot be",
        "--set: `timing.round_ms` cannot be",
        "--set: `log.level` has no value",
    ] {
        assert_has(&refused.err, complaint);
    }
    assert_eq!(refused.out, "");
    assert_has(&folder.run("check --config nowhere.yaml", 2).err, "nowhere.yaml");
}
