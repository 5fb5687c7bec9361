//! The trials, and what they share.

mod against;
mod churn;
mod crowds;
mod edits;
mod worlds;

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

pub(crate) use self::{
    against::against,
    churn::churn,
    crowds::{battle, crowd, hall, logins},
    edits::edits,
    worlds::worlds,
};
use crate::{acts::Habit, server::Server, swarm::Swarm, tally::Tally, usage::Clocks, world::World};

pub(crate) struct Bench {
    pub(crate) binary: PathBuf,
    /// How long a load is measured for.
    pub(crate) span: Duration,
    /// The percentage of the usual players and rooms to use.
    pub(crate) scale: usize,
    pub(crate) gmcp: bool,
}

impl Bench {
    fn scaled(&self, usual: usize) -> usize {
        (usual * self.scale).div_ceil(100)
    }
}

/// Each bot's habit and room.
type Cast = Vec<(Habit, usize)>;

/// Spreads players evenly over the rooms. The first `hunters` of them hunt, and the rest stroll.
fn cast(players: usize, hunters: usize, world: World) -> Cast {
    let habit = |id| if id < hunters { Habit::Hunt } else { Habit::Stroll };
    (0..players).map(|id| (habit(id), world.room(id))).collect()
}

/// A server with bots on it.
struct Stage {
    server: Server,
    swarm: Swarm,
    logins_took: Duration,
    dropped: usize,
}

struct Measure {
    tally: Tally,
    cpu: Duration,
}

impl Measure {
    fn microseconds_a_command(&self) -> f64 {
        self.tally.for_each_command(self.cpu.as_secs_f64() * 1e6)
    }
}

impl Stage {
    /// Logs in the first `players` bots, and warms up for one period.
    fn new(bench: &Bench, server: Server, cast: &Cast, players: usize) -> anyhow::Result<Self> {
        let (mut swarm, start) =
            (Swarm::new(server.address, cast.iter().copied())?, Instant::now());
        swarm.takes_gmcp = bench.gmcp;
        swarm.invite(0..players);
        let dropped = swarm.settle()?.dropped;
        let mut stage = Self { server, swarm, logins_took: start.elapsed(), dropped };
        stage.measure(stage.swarm.period)?;
        Ok(stage)
    }

    fn measure(&mut self, span: Duration) -> anyhow::Result<Measure> {
        self.measure_until(|_, time| time >= span)
    }

    fn measure_until(
        &mut self,
        is_over: impl Fn(&Swarm, Duration) -> bool,
    ) -> anyhow::Result<Measure> {
        let before = Clocks::read(self.server.pid());
        self.swarm.play(is_over)?;
        let tally = self.swarm.settle()?;
        self.dropped += tally.dropped;
        Ok(Measure { tally, cpu: Clocks::read(self.server.pid()).since(&before) })
    }
}
