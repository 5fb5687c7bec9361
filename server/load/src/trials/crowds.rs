//! Trials with many players at once.

use std::{thread, time::Instant};

use anyhow::anyhow;

use super::{Bench, Cast, Measure, Stage, cast};
use crate::{
    acts::Habit,
    baseline::Traffic,
    report,
    server::{Server, Site},
    usage::{Memory, megabytes},
    world::World,
};

const PLAYERS: usize = 10_000;
const HUNTERS: usize = PLAYERS / 5;
const ROOMS: usize = 2_000;

/// Runs the crowd trial, and returns the 99th percentile of its waits.
pub(crate) fn crowd(bench: &Bench) -> anyhow::Result<f64> {
    let (players, world) = (bench.scaled(PLAYERS), World::empty(bench.scaled(ROOMS)));
    report::heading(&format!("{players} players over {} rooms", world.rooms()));
    let (site, cast) = (Site::new(&bench.binary, world)?, cast(players, 0, world));
    let mut stage = Stage::new(bench, site.serve()?, &cast, players)?;
    let real = stage.measure(bench.span)?;
    report::target("Creating them all", stage.logins_took.as_secs_f64(), "s", 30.0);
    report::target("Peak memory", megabytes(stage.server.pid(), Memory::Peak), "MB", 200.0);
    report::figure("Longest wait in a restart", restart(&site, &mut stage)?, "ms");
    report::target("Dropped", stage.dropped as f64, "", 0.0);
    drop(stage);
    against_baseline(bench, &cast, &real, Some(5.0))?;
    Ok(real.tally.percentile(99))
}

pub(crate) fn battle(bench: &Bench) -> anyhow::Result<()> {
    let at_peace = crowd(bench)?;
    let (players, world) = (bench.scaled(PLAYERS), World::empty(bench.scaled(ROOMS)).with_mobs());
    report::heading("With a fifth of them fighting among mobs, against the crowd at peace");
    let site = Site::new(&bench.binary, world)?;
    let mut stage =
        Stage::new(bench, site.serve()?, &cast(players, bench.scaled(HUNTERS), world), players)?;
    let real = stage.measure(bench.span)?;
    report::ratio("99th percentile", [real.tally.percentile(99), at_peace], "ms", Some(2.0));
    report::figure("Median", real.tally.percentile(50), "ms");
    report::figure("Longest wait", real.tally.percentile(100), "ms");
    report::figure("CPU a command", real.microseconds_a_command(), "µs");
    report::figure("Messages a command", Traffic::of(&real.tally).messages, "");
    report::figure("Peak memory", megabytes(stage.server.pid(), Memory::Peak), "MB");
    report::target("Dropped", stage.dropped as f64, "", 0.0);
    Ok(())
}

/// Microseconds of CPU for each of the crowd's commands.
pub(super) fn cpu_at_peace(bench: &Bench) -> anyhow::Result<f64> {
    cpu_a_command(bench, World::empty(bench.scaled(ROOMS)), 0)
}

/// Microseconds of CPU for each of the battle's commands.
pub(super) fn cpu_in_battle(bench: &Bench) -> anyhow::Result<f64> {
    cpu_a_command(bench, World::empty(bench.scaled(ROOMS)).with_mobs(), bench.scaled(HUNTERS))
}

fn cpu_a_command(bench: &Bench, world: World, hunters: usize) -> anyhow::Result<f64> {
    let (players, site) = (bench.scaled(PLAYERS), Site::new(&bench.binary, world)?);
    let mut stage = Stage::new(bench, site.serve()?, &cast(players, hunters, world), players)?;
    Ok(stage.measure(bench.span)?.microseconds_a_command())
}

pub(crate) fn hall(bench: &Bench) -> anyhow::Result<()> {
    let (players, world) = (bench.scaled(500), World::empty(1));
    report::heading(&format!("{players} players in one room, all talking"));
    let (site, cast) =
        (Site::new(&bench.binary, world)?, vec![(Habit::Talk, world.room(0)); players]);
    let mut stage = Stage::new(bench, site.serve()?, &cast, players)?;
    let real = stage.measure(bench.span)?;
    report::target("Dropped", stage.dropped as f64, "", 0.0);
    drop(stage);
    against_baseline(bench, &cast, &real, None)
}

pub(crate) fn logins(bench: &Bench) -> anyhow::Result<()> {
    let (players, world) = (bench.scaled(PLAYERS), World::empty(bench.scaled(ROOMS)));
    let newcomers = bench.scaled(1_000);
    report::heading(&format!(
        "{newcomers} strong logins at once, against {players} playing before"
    ));
    let site = Site::new(&bench.binary, world)?;
    let mut stage =
        Stage::new(bench, site.serve()?, &cast(players + newcomers, 0, world), players)?;
    site.configure("")?;
    restart(&site, &mut stage)?;
    let before = stage.measure(bench.span)?;
    let memory = megabytes(stage.server.pid(), Memory::Peak);

    stage.swarm.doors = newcomers;
    stage.swarm.invite(players..players + newcomers);
    let start = Instant::now();
    let during = stage.measure_until(|swarm, _| swarm.outside() == 0)?;
    let waits = [&during, &before].map(|it| it.tally.percentile(99));
    report::ratio("99th percentile", waits, "ms", Some(2.0));
    report::ratio("Peak memory", [megabytes(stage.server.pid(), Memory::Peak), memory], "MB", None);
    report::figure("Until the last was in", start.elapsed().as_secs_f64(), "s");
    report::target("Dropped", stage.dropped as f64, "", 0.0);
    Ok(())
}

/// Restarts the game while the bots play, and returns the longest wait in milliseconds.
fn restart(site: &Site, stage: &mut Stage) -> anyhow::Result<f64> {
    thread::scope(|scope| {
        let order = scope.spawn(|| site.run(&["ctl", "restart"]));
        let during = stage.measure_until(|_, _| order.is_finished())?;
        order.join().map_err(|_| anyhow!("the restart panicked"))??;
        let after = stage.measure(stage.swarm.period)?;
        Ok(during.tally.percentile(100).max(after.tally.percentile(100)))
    })
}

/// Plays the same bots on a baseline server that writes as much as the real server did.
fn against_baseline(
    bench: &Bench,
    cast: &Cast,
    real: &Measure,
    most_p99: Option<f64>,
) -> anyhow::Result<()> {
    let server = Server::baseline(Traffic::of(&real.tally))?;
    let both = [real, &Stage::new(bench, server, cast, cast.len())?.measure(bench.span)?];
    report::heading("The server against the baseline");
    report::ratio("CPU a command", both.map(Measure::microseconds_a_command), "µs", Some(2.0));
    report::ratio("Median", both.map(|it| it.tally.percentile(50)), "ms", None);
    report::ratio("99th percentile", both.map(|it| it.tally.percentile(99)), "ms", most_p99);
    report::ratio("Longest wait", both.map(|it| it.tally.percentile(100)), "ms", None);
    report::ratio("Commands", both.map(|it| it.tally.commands() as f64), "", None);
    report::ratio("Messages a command", both.map(|it| Traffic::of(&it.tally).messages), "", None);
    report::ratio("Bytes a command", both.map(|it| Traffic::of(&it.tally).bytes), "", None);
    Ok(())
}
