//! The content's size, the simulator, and the bands that the content is tuned to.

use std::collections::BTreeSet;

use chitter_breach::{
    defs::Drive,
    sim::{Plan, Report, Sim},
};

use crate::world::{self, breach};

fn measure(plan: Plan, runs: u64) -> Report {
    let sim = Sim::new(breach(), plan).unwrap();
    sim.report(0, &(0..runs).map(|seed| sim.run(seed)).collect::<Vec<_>>())
}

fn first_breach(heroes: usize) -> Report {
    measure(
        Plan { heroes: Some(heroes), boss: Some("quantum_boss_entity".into()), ..Plan::default() },
        150,
    )
}

fn assert_every_boss_is_in_band(heroes: usize) {
    let report = measure(Plan { heroes: Some(heroes), ..Plan::default() }, 30);
    assert_eq!((report.bosses.len(), report.bosses[0].boss.as_str()), (6, "quantum_boss_entity"));
    assert!((0.15..=0.5).contains(&report.early_spawn_rate), "{report}");
    assert!(report.unmanaged_notes < 0.75 * report.notes, "{report}");
    let used = report
        .bosses
        .iter()
        .fold([0.0; 3], |[p, f, q], it| [p + it.purges, f + it.flips, q + it.quarantines]);
    assert!(used.iter().all(|&it| it > 1.0), "{report}");
}

#[test]
fn three_companions_win_half_to_four_fifths_of_first_breaches() {
    let report = first_breach(3);
    assert!((0.5..=0.8).contains(&report.win_rate), "{report}");
    assert!(report.bosses[0].spawned_by["trigger"] > 0.07, "{report}");
}

#[test]
fn four_companions_win_half_to_four_fifths_of_first_breaches() {
    let report = first_breach(4);
    assert!((0.5..=0.8).contains(&report.win_rate), "{report}");
}

#[test]
fn three_heroes_meet_early_bosses_sometimes_and_gain_by_managing_the_tableau() {
    assert_every_boss_is_in_band(3);
}

#[test]
fn four_heroes_meet_early_bosses_sometimes_and_gain_by_managing_the_tableau() {
    assert_every_boss_is_in_band(4);
}

#[test]
fn managing_the_tableau_pays_against_the_boss_whom_face_down_cards_call() {
    let report = measure(Plan { boss: Some("unsaved".into()), ..Plan::default() }, 100);
    assert!(report.unmanaged_notes < 0.75 * report.notes, "{report}");
}

#[test]
fn there_is_enough_for_a_real_game() {
    let breach = breach();
    let avatars: Vec<_> = breach.avatars.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(avatars, ["Warrior", "Mystic", "Scout", "Technomancer", "Detective"]);
    assert_eq!(breach.avatars.get("mystic").unwrap().drive.drive(), Drive([1, 4, 1]));
    assert!(breach.challenges.iter().count() >= 24 && breach.resonance.iter().count() >= 16);
    let triggers: BTreeSet<_> =
        breach.bosses.iter().map(|it| format!("{:?}", it.resonance_trigger_condition)).collect();
    assert_eq!(triggers.len(), 6);
}

#[test]
fn a_seed_gives_the_same_run_and_its_transcript_tells_it() {
    let sim = Sim::new(
        breach(),
        Plan { boss: Some("UNSAVED".into()), avatars: vec!["scout".into()], ..Plan::default() },
    )
    .unwrap();
    assert!(sim.run(4) == sim.run(4) && sim.run(4) != sim.run(5));
    let (report, transcript) = (sim.report(4, &[sim.run(4)]), sim.transcript(4).to_string());
    assert!(
        transcript.contains(&format!("Earned   {} note", report.notes))
            && transcript.contains("Scout")
    );
    let json = serde_json::to_value(&report).unwrap();
    assert!(
        ["runs", "win_rate", "early_spawn_rate", "ci95"].iter().all(|key| json.get(key).is_some())
    );
    assert!(report.to_string().lines().all(|line| line.len() < 80));
}

#[test]
fn a_boss_in_no_campaign_can_be_measured() {
    let mut files = world::files();
    let copy =
        files.source("breach/bosses/unsaved.yaml").unwrap().replace("id: unsaved", "id: draft");
    files.insert("breach/bosses/draft.yaml", copy);
    let breach = world::sound(&files);
    let sim = Sim::new(&breach, Plan { boss: Some("draft".into()), ..Plan::default() }).unwrap();
    assert!(sim.report(0, &[sim.run(0)]).bosses[0].rounds > 1.0);
}

#[test]
fn a_plan_that_cannot_be_played_says_why() {
    let refusal = |plan| Sim::new(breach(), plan).unwrap_err().to_string();
    assert_eq!(
        refusal(Plan { heroes: Some(2), ..Plan::default() }),
        "a team has 3 or 4 Heroes, not 2"
    );
    let slip = Plan { boss: Some("unsavd".into()), ..Plan::default() };
    assert_eq!(refusal(slip), "there is no boss `unsavd`; did you mean `unsaved`?");
}
