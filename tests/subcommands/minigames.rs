//! `chitter sim` and `chitter check` on the Delve and the Breach.

use std::fs;

use serde_json::Value;

use crate::Sandbox;

/// The JSON of a few runs, which must be the same on one thread and on two.
#[track_caller]
fn measure(plan: &[&str]) -> Value {
    let [one, two] = ["1", "2"].map(|threads| {
        let options = ["--runs", "4", "--format", "json", "--threads", threads];
        Sandbox::empty().run(&[&["sim"], plan, &options].concat(), 0)
    });
    assert_eq!(one, two);
    let report: Value = serde_json::from_str(&one).unwrap();
    assert_eq!(report["runs"], 4);
    report
}

#[track_caller]
fn assert_within_interval(report: &Value, rate: &str) {
    let [low, rate, high] =
        [&report["ci95"][0], &report[rate], &report["ci95"][1]].map(|it| it.as_f64().unwrap());
    assert!([0.0, low, rate, high, 1.0].is_sorted() && low < high, "{report}");
}

#[test]
fn sim_delve_gives_the_extraction_rate_for_a_floor() {
    let reports = [measure(&["delve"]), measure(&["delve", "--floor", "1"])];
    reports.iter().for_each(|report| assert_within_interval(report, "extraction_rate"));
    assert_ne!(reports[0], reports[1]);
}

#[test]
fn sim_breach_gives_the_rates_of_wins_and_early_spawns_for_a_team() {
    let reports = [measure(&["breach"]), measure(&["breach", "--heroes", "4"])];
    for report in &reports {
        assert_within_interval(report, "win_rate");
        assert!((0.0..=1.0).contains(&report["early_spawn_rate"].as_f64().unwrap()));
    }
    assert_ne!(reports[0], reports[1]);
}

#[test]
fn a_floor_or_a_team_that_cannot_be_played_says_why() {
    for (plan, words) in [
        (["delve", "--floor", "0"], "there is no floor 0"),
        (["delve", "--floor", "99"], "there is no floor 99"),
        (["delve", "--floor", "deep"], "--floor"),
        (["breach", "--heroes", "2"], "3 or 4 Heroes"),
        (["breach", "--heroes", "5"], "3 or 4 Heroes"),
    ] {
        Sandbox::empty().expect(&[&["sim"], &plan[..]].concat(), 2, words);
    }
}

#[test]
fn a_world_without_the_data_is_sound_but_has_nothing_to_measure() {
    let sandbox = Sandbox::initialised();
    for (game, words) in [("delve", "no Delve"), ("breach", "no Breach")] {
        fs::remove_dir_all(sandbox.path(&format!("world/{game}"))).unwrap();
        sandbox.expect(&["sim", game], 2, words);
    }
    sandbox.expect(&["check", "--deny-warnings"], 0, "0 errors");
}

#[test]
fn check_finds_a_slip_in_either_games_files_at_its_line() {
    let sandbox = Sandbox::initialised();
    let slips = [
        ("delve/enemies/basics.yaml", "speed: fast", "speed: fsat"),
        ("delve/rules.yaml", "room: 38", "room: 3838"),
        ("breach/bosses/hollow_choir.yaml", "tag: Horror", "tag: Horor"),
        ("breach/rules.yaml", "room: 11", "room: 1111"),
    ];
    for (file, right, wrong) in slips {
        let path = format!("world/{file}");
        let sound = sandbox.read(&path);
        let line = sound.lines().position(|line| line.contains(right)).unwrap() + 1;
        sandbox.write(&path, sound.replacen(right, wrong, 1));
        sandbox.expect(&["check"], 1, &format!("{file}:{line}:"));
        sandbox.write(&path, sound);
    }
}
