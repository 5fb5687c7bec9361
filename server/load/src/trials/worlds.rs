//! How costs grow with the size of the world.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{Bench, Stage, cast};
use crate::{
    report,
    server::Site,
    usage::{Clocks, Memory, megabytes},
    world::World,
};

const ROUND: Duration = Duration::from_secs(4);

/// Each figure's name, its unit, and the most that it may grow by. A factor of 1.5 counts as "about
/// the same".
const FIGURES: [(&str, &str, f64); 6] = [
    ("Check", "ms", 12.0),
    ("Start-up", "ms", 12.0),
    ("Memory at the start", "MB", 12.0),
    ("CPU a command", "µs", 1.5),
    ("CPU an idle round", "µs", 1.5),
    ("Peak memory", "MB", 12.0),
];

pub(crate) fn worlds(bench: &Bench) -> anyhow::Result<()> {
    let [large, small] = [100_000, 10_000].map(|rooms| World::empty(bench.scaled(rooms)));
    report::heading(&format!("{} rooms against {}", large.rooms(), small.rooms()));
    let pairs = costs(bench, large)?.into_iter().zip(costs(bench, small)?);
    for ((what, unit, most), pair) in FIGURES.into_iter().zip(pairs) {
        report::ratio(what, pair.into(), unit, Some(most));
    }
    Ok(())
}

fn costs(bench: &Bench, world: World) -> anyhow::Result<[f64; FIGURES.len()]> {
    let site = Site::new(&bench.binary, world)?;
    let (check, ()) = timed(|| site.run(&["check"]))?;
    let (start_up, server) = timed(|| site.serve())?;
    let (pid, players) = (server.pid(), bench.scaled(1_000));
    let memory = megabytes(pid, Memory::Now);
    let mut stage = Stage::new(bench, server, &cast(players, 0, world), players)?;
    let command = stage.measure(bench.span)?.microseconds_a_command();

    // This wait lets the players' last moves be stored before the idle time is measured.
    thread::sleep(ROUND);
    let before = Clocks::read(pid);
    thread::sleep(bench.span);
    let rounds = bench.span.div_duration_f64(ROUND);
    let idle = Clocks::read(pid).since(&before).as_secs_f64() * 1e6 / rounds;

    Ok([check, start_up, memory, command, idle, megabytes(pid, Memory::Peak)])
}

/// Runs `work`, and returns how many milliseconds it took, with its result.
fn timed<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<(f64, T)> {
    let start = Instant::now();
    work().map(|result| (start.elapsed().as_secs_f64() * 1e3, result))
}
