//! The CPU of this binary against that of another, such as the last release.

use std::{path::Path, process::Command};

use anyhow::{Context, ensure};

use super::{Bench, crowds};
use crate::{report, usage};

/// The two binaries take turns, so that a machine whose speed drifts favours neither.
const PAIRS: usize = 5;

const MOST_RATIO: f64 = 1.1;

/// The parties and styles of the simulator's benchmark.
const SIMULATIONS: [(&str, &str); 5] = [
    ("5", "careful"),
    ("7", "careful"),
    ("5,5,5", "careful"),
    ("5", "careless"),
    ("5,5,5", "careless"),
];

type Cost<'a> = &'a dyn Fn(&Bench) -> anyhow::Result<f64>;

/// `simulation` holds the words after `sim zone`.
pub(crate) fn against(bench: &Bench, other: &Path, simulation: &[String]) -> anyhow::Result<()> {
    let other = Bench { binary: std::path::absolute(other)?, ..*bench };
    let trials: [(&str, &str, Cost); 3] = [
        ("crowd, CPU a command", "µs", &crowds::cpu_at_peace),
        ("battle, CPU a command", "µs", &crowds::cpu_in_battle),
        ("sim, CPU a game hour", "ms", &|bench| cpu_to_simulate(bench, simulation)),
    ];
    for (name, unit, cost) in trials {
        report::heading(&format!("{name}, against {}", other.binary.display()));
        let mut pairs = Vec::new();
        for number in 1..=PAIRS {
            let pair = if number % 2 == 1 {
                [cost(bench)?, cost(&other)?]
            } else {
                let theirs = cost(&other)?;
                [cost(bench)?, theirs]
            };
            report::ratio(&format!("Pair {number}"), pair, unit, None);
            pairs.push(pair);
        }
        pairs.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        report::ratio("The median pair", pairs[PAIRS / 2], unit, Some(MOST_RATIO));
    }
    Ok(())
}

/// Milliseconds of CPU for each hour that is simulated on the binary's own world.
fn cpu_to_simulate(bench: &Bench, simulation: &[String]) -> anyhow::Result<f64> {
    let (before, runs) = (usage::of_ended_children()?, bench.scaled(300));
    let (folder, mut seconds) = (tempfile::tempdir()?, 0.0);
    for (party, style) in SIMULATIONS {
        let output = (Command::new(&bench.binary).current_dir(folder.path()))
            .args(["sim", "zone", "--party", party, "--style", style, "--format", "json"])
            .args(["--runs", &runs.to_string(), "--seed", "1", "--threads", "1"])
            .args(simulation)
            .output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        seconds += report["mean_seconds"].as_f64().context("no mean_seconds")? * runs as f64;
    }
    Ok((usage::of_ended_children()? - before).as_secs_f64() * 1000.0 / (seconds / 3600.0))
}
