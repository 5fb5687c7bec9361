//! The bot, its report, and the design's table of single fights.

use chitter_delve::{
    Delve,
    sim::{Plan, Report, Sim},
};
use serde_json::Value;

use crate::support::{World, stock};

fn report(delve: &Delve, plan: Plan, runs: u64) -> Report {
    let sim = Sim::new(delve, plan).unwrap();
    sim.report(1, &Vec::from_iter((0..runs).map(|seed| sim.run(seed))))
}

fn as_json(report: &Report) -> Value {
    serde_json::to_value(report).unwrap()
}

#[test]
fn single_fights_agree_with_the_designs_table() {
    const FIGHTS: usize = 200;
    // Turns, HP lost and percent won: fresh with light and with heavy attacks, then geared.
    #[rustfmt::skip]
    let table = [
        ("Plague Rat", [(1.9, 14, 100.0), (1.0, 7, 100.0), (1.2, 8, 100.0), (1.0, 6, 100.0)]),
        ("Ghoul", [(2.7, 17, 100.0), (1.8, 4, 100.0), (1.8, 8, 100.0), (1.1, 0, 100.0)]),
        ("Plague Ghoul", [(2.1, 10, 100.0), (1.3, 1, 100.0), (1.8, 6, 100.0), (1.0, 0, 100.0)]),
        ("Skeleton Archer", [(1.9, 12, 100.0), (1.1, 1, 100.0), (1.6, 8, 100.0), (1.0, 0, 100.0)]),
        ("Armored Ghoul", [(2.9, 23, 100.0), (1.7, 4, 100.0), (2.1, 12, 100.0), (1.0, 0, 100.0)]),
        ("Shadow Stalker", [(1.7, 43, 33.0), (1.7, 38, 100.0), (1.8, 41, 100.0), (1.0, 29, 100.0)]),
        ("Corpse Shambler", [(3.4, 19, 100.0), (1.9, 7, 100.0), (2.5, 10, 100.0), (1.2, 1, 100.0)]),
        ("Fleshweaver", [(3.6, 40, 14.0), (2.5, 12, 100.0), (3.8, 38, 100.0), (1.8, 4, 100.0)]),
        ("Bone Knight", [(3.0, 42, 1.0), (3.3, 26, 83.0), (4.1, 59, 99.5), (2.3, 12, 100.0)]),
        ("Bone Colossus", [(0.0, 0, 0.0), (3.9, 41, 31.0), (6.5, 71, 29.0), (3.4, 32, 100.0)]),
    ];
    let heroes = "{fresh: {level: 1, duels: true}, geared: {level: 5, gear: \
                     [iron_longsword, chainmail_shirt], duels: true}}";
    let list = format!("{{dungeon: ossuary, minutes_per_room: 1, heroes: {heroes}, targets: []}}");
    let delve = World::new().add("checklists/ossuary", &list).load();
    let sim = Sim::new(&delve, Plan { floor: Some(1), ..Plan::default() }).unwrap();
    let report = as_json(&sim.report(1, &vec![sim.run(0); FIGHTS]));
    let cells = table.iter().flat_map(|(enemy, cells)| cells.map(|cell| (enemy, cell)));
    assert_eq!(report["fights"].as_array().unwrap().len(), 40);
    for (fight, (enemy, (turns, lost, percent))) in
        report["fights"].as_array().unwrap().iter().zip(cells)
    {
        assert_eq!(fight["enemy"], *enemy);
        // The table's rounding, and three and a half standard errors of a generous deviation.
        let is_near = |key: &str, stated: f64, rounding: f64, deviation: f64, samples: f64| {
            fight[key]
                .as_f64()
                .is_none_or(|it| (it - stated).abs() <= rounding + 3.5 * deviation / samples.sqrt())
        };
        let (rate, fights) = (percent / 100.0_f64, FIGHTS as f64);
        let wins = fight["win_rate"].as_f64().unwrap() * fights;
        assert!(is_near("win_rate", rate, 0.005, (rate * (1.0 - rate)).sqrt(), fights), "{fight}");
        assert!(rate == 0.0 || is_near("turns", turns, 0.05, turns / 4.0, wins), "{fight}");
        assert!(
            rate == 0.0
                || is_near("hp_lost", lost.into(), 0.5, 4.0 + f64::from(lost).min(12.0), wins),
            "{fight}"
        );
    }
}

#[test]
fn the_bot_finishes_every_run_and_depth_is_dangerous() {
    let delve = World::new().without("checklists/ossuary").load();
    let [shallow, deep] = [2, 5]
        .map(|floor| as_json(&report(&delve, Plan { floor: Some(floor), ..Plan::default() }, 60)));
    assert_eq!([&shallow["unfinished"], &deep["unfinished"], &deep["runs"]], [0, 0, 60]);
    let rate = |report: &Value| report["extraction_rate"].as_f64().unwrap();
    assert!(rate(&shallow) > 0.95 && (0.5..0.95).contains(&rate(&deep)));
    assert!(
        deep["ci95"][0].as_f64() < Some(rate(&deep))
            && Some(rate(&deep)) < deep["ci95"][1].as_f64()
    );
    assert!(
        shallow["extractions_by_floor"]["3"].is_null()
            && deep["extractions_by_floor"]["5"].as_u64() > Some(20)
    );
}

#[test]
fn the_checklist_is_measured_and_its_misses_are_said() {
    let measure = |delve, runs| report(delve, Plan { floor: Some(1), ..Plan::default() }, runs);
    let first = measure(stock(), 10);
    let findings = as_json(&first)["checklist"].as_array().unwrap().clone();
    assert!(findings.len() == 25 && findings.iter().all(|it| it["measured"].is_f64()));
    let line = |report: &Report, name: &str| {
        report.to_string().lines().find(|it| it.starts_with(name)).unwrap().to_owned()
    };
    assert!(line(&first, "XP for a standard run").ends_with("MISSED, red"));
    assert!(line(&first, "% of floor 1's XP").ends_with("50.0 met"));
    assert!(first.to_string().lines().all(|it| it.len() <= 80));
    assert!(first.to_string().ends_with(".\n"));
    assert!(first.to_string().contains("100.0% reached floor 1, as they meant to"));
    let changed = World::new().edit("rules", "outgrown_xp: 50", "outgrown_xp: 100").load();
    assert!(line(&measure(&changed, 1), "% of floor 1's XP").ends_with("100.0 MISSED, red"));
}

#[test]
fn a_transcript_is_the_run_of_its_seed() {
    let delve = World::new().without("checklists/ossuary").load();
    let sim = Sim::new(&delve, Plan { floor: Some(2), ..Plan::default() }).unwrap();
    let xp = as_json(&sim.report(1, &[sim.run(7)]))["xp"].as_f64().unwrap();
    assert!(sim.transcript(7).to_string().contains(&format!("kills, {xp} XP")));
    assert_eq!(sim.transcript(7), sim.transcript(7));
}

#[test]
fn the_bot_buys_supplies_and_uses_them() {
    let sim = Sim::new(stock(), Plan { floor: Some(4), ..Plan::default() }).unwrap();
    let story = sim.transcript(1).to_string();
    assert!(story.contains("the Bandage goes on your belt") && story.contains("use the Bandage"));
}

#[test]
fn a_plan_that_cannot_be_played_says_why() {
    let refusal = |plan| Sim::new(stock(), plan).err().unwrap().to_string();
    assert_eq!(
        refusal(Plan { floor: Some(6), ..Plan::default() }),
        "there is no floor 6: the Ossuary has 5 floors"
    );
    assert_eq!(
        refusal(Plan { level: Some(0), ..Plan::default() }),
        "there is no level 0: choose from 1 to 20"
    );
    assert_eq!(
        refusal(Plan { class: Some("flagelant".to_owned()), ..Plan::default() }),
        "there is no class `flagelant`: did you mean `flagellant`?"
    );
    assert_eq!(
        refusal(Plan { dungeon: Some("x".to_owned()), ..Plan::default() }),
        "there is no dungeon `x`: choose from: ossuary"
    );
}
