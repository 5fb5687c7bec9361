//! The tree's five bands of difficulty, and a newcomer's pace, as the simulator measures them.

use std::{ops::RangeInclusive, path::Path, sync::LazyLock};

use chitter_content::{Loaded, Plugin, RoomId, RuleOverrides, WorldFiles};
use chitter_sim::{LevelSim, Plan, Runs, Style, ZoneSim};

fn default_world() -> &'static Loaded {
    const GAMES: &[Plugin] =
        &[Plugin::of::<chitter_delve::Delve>(), Plugin::of::<chitter_breach::Breach>()];
    static WORLD: LazyLock<Loaded> = LazyLock::new(|| {
        let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
        let files = WorldFiles::read(&dir, GAMES).unwrap();
        chitter_script::load_world(&files, &RuleOverrides::default(), GAMES)
    });
    &WORLD
}

fn runs(count: usize) -> Runs<'static> {
    Runs { count, ..Runs::default() }
}

#[track_caller]
fn assert_band(party: &[i32], style: Style, count: usize, band: RangeInclusive<f64>) {
    let (from, goal) = (Some(RoomId(1004)), Some(RoomId(4007)));
    let plan = Plan { from, goal, ..Plan::new("Squirrel Tree", party, style) };
    let report = ZoneSim::new(default_world(), plan).unwrap().run(runs(count)).unwrap();
    assert!(band.contains(&report.win_rate), "{report}");
    let is_clean = report.timeouts_by_room.is_empty() && report.script_errors.is_empty();
    assert!(is_clean && report.stuck == 0, "{report}");
}

#[test]
fn a_careful_level_5_wins_half_the_time_or_more() {
    assert_band(&[5], Style::Careful, 400, 0.5..=0.8);
}

#[test]
fn a_careful_level_7_usually_wins() {
    assert_band(&[7], Style::Careful, 200, 0.75..=0.95);
}

#[test]
fn three_careful_level_5s_nearly_always_win() {
    assert_band(&[5, 5, 5], Style::Careful, 60, 0.9..=1.0);
}

#[test]
fn a_careless_level_5_dies() {
    assert_band(&[5], Style::Careless, 60, 0.0..=0.2);
}

#[test]
fn three_careless_level_5s_often_lose_someone() {
    assert_band(&[5, 5, 5], Style::Careless, 300, 0.0..=0.6);
}

#[test]
fn a_newcomer_does_every_quest_and_reaches_level_5_in_20_to_30_minutes() {
    let walkthrough =
        include_str!("../../../../_datafiles/world/default/scenarios/newcomer.walkthrough");
    let report = LevelSim::new(default_world(), 5, walkthrough.parse().unwrap())
        .unwrap()
        .run(runs(10))
        .unwrap();
    assert_eq!((report.reached, report.mean_quests_finished), (10, 4.0), "{report}");
    assert!((20.0..=30.0).contains(&report.minutes_by_level[&5].median), "{report}");
    assert!((15.0..=40.0).contains(&report.even_fight_seconds.unwrap().median), "{report}");
}
