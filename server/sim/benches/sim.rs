//! How many times faster than real time one core plays the Squirrel Tree, set-up included.

use std::{error::Error, path::Path};

use chitter_content::{Plugin, RoomId, RuleOverrides, WorldFiles};
use chitter_sim::{Plan, Runs, Style, ZoneSim};
use cpu_time::ProcessTime;

/// The same as in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RUNS: usize = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../_datafiles/world/default");
    let world = chitter_script::load_world(
        &WorldFiles::read(&dir, GAMES)?,
        &RuleOverrides::default(),
        GAMES,
    );
    for (party, style) in [
        (vec![5], Style::Careful),
        (vec![7], Style::Careful),
        (vec![5, 5, 5], Style::Careful),
        (vec![5], Style::Careless),
        (vec![5, 5, 5], Style::Careless),
    ] {
        let label = format!("{party:?} {style:?}");
        let started = ProcessTime::now();
        let plan = Plan { goal: Some(RoomId(4007)), ..Plan::new("Squirrel Tree", &party, style) };
        let sim = ZoneSim::new(&world, plan)?;
        let report = sim.run(Runs { count: RUNS, threads: Some(1), ..Runs::default() })?;
        let ratio = report.mean_seconds * RUNS as f64 / started.elapsed().as_secs_f64();
        println!("{label:<20} {ratio:>8.0} times real time");
    }
    Ok(())
}

/// The minigames of the shipped world.
const GAMES: &[Plugin] =
    &[Plugin::of::<chitter_delve::Delve>(), Plugin::of::<chitter_breach::Breach>()];
