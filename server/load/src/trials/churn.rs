//! A trial of whether memory levels off. The game's clock runs a hundred times as fast as usual.

use std::time::Duration;

use super::{Bench, Stage, cast};
use crate::{
    acts::Habit,
    report,
    server::{FAST_HASHING, Site},
    usage::{Memory, megabytes},
    world::World,
};

const FAST_CLOCK: &str = "timing: {round_ms: 40, link_dead_seconds: 1}\n";

/// A hundred seconds of game time, after which a tenth of the players are replaced.
const SHIFT: Duration = Duration::from_secs(1);
const SHIFTS_AN_HOUR: usize = 36;
const SAMPLES_AN_HOUR: usize = 4;

pub(crate) fn churn(bench: &Bench) -> anyhow::Result<()> {
    let (leavers, world) = (bench.scaled(50), World::empty(bench.scaled(200)).with_mobs());
    let (players, accounts) = (leavers * 10, leavers * 30);
    report::heading(&format!(
        "{players} of {accounts} players on at a time, a fifth of them fighting"
    ));
    let site = Site::new(&bench.binary, world)?;
    site.configure(&format!("{FAST_HASHING}{FAST_CLOCK}"))?;
    let mut cast = cast(accounts, 0, world);
    cast.iter_mut().step_by(5).for_each(|(habit, _)| *habit = Habit::Hunt);
    let mut stage = Stage::new(bench, site.serve()?, &cast, players)?;
    stage.swarm.period = SHIFT / 5;

    let mut hours = [0.0; 2];
    for shift in 0..hours.len() * SHIFTS_AN_HOUR {
        for id in shift * leavers..(shift + 1) * leavers {
            stage.swarm.leave(id % accounts, if id % 2 == 0 { "quit\r\n" } else { "" });
            stage.swarm.invite([(id + players) % accounts]);
        }
        stage.measure(SHIFT)?;
        let memory = megabytes(stage.server.pid(), Memory::Now);
        hours[shift / SHIFTS_AN_HOUR] = memory;
        if (shift + 1) % (SHIFTS_AN_HOUR / SAMPLES_AN_HOUR) == 0 {
            report::figure(
                &format!("After {} minutes", (shift + 1) * 60 / SHIFTS_AN_HOUR),
                memory,
                "MB",
            );
        }
    }
    report::ratio("Second hour against first", [hours[1], hours[0]], "MB", Some(1.1));
    report::target("Dropped", stage.dropped as f64, "", 0.0);
    Ok(())
}
