//! Plays many runs, on every core.

use std::{
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
};

use chitter_content::{Content, Loaded, Rules, Zone};
use chitter_game::{Game, SavedWorld, Setup, api::functions};
use chitter_playtest::{START_MS, StartError, with_free_moves};
use chitter_script::Engine;

use crate::SimError;

/// How many runs to play, and how.
#[derive(Clone, Copy)]
pub struct Runs<'a> {
    pub count: usize,
    pub seed: u64,
    /// The number of threads, or `None` for one on each core.
    pub threads: Option<usize>,
    /// A function that is called after each run.
    pub progress: &'a (dyn Fn() + Sync),
}

impl Runs<'_> {
    /// The seed of the run with this number, from 1. Nearby seeds share no runs.
    pub fn seed_of(&self, number: usize) -> u64 {
        self.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(number as u64)
    }

    /// The result of `play` for each run's seed, in order, whatever the number of threads.
    pub fn each<T: Send>(&self, play: impl Fn(u64) -> T + Sync) -> Result<Vec<T>, SimError> {
        self.share_out(|| (), |(), seed| Ok(play(seed)))
    }

    /// Like [`Self::each`], for runs that play in a world.
    pub(crate) fn play<T: Send>(
        &self,
        world: &Loaded,
        play: impl Fn(&GameFactory, u64) -> Result<T, SimError> + Sync,
    ) -> Result<Vec<T>, SimError> {
        self.share_out(|| GameFactory::new(world), play)
    }

    /// Shares the runs among the threads. Each thread calls `prepare` once, and then plays runs
    /// until none is left.
    fn share_out<S, T: Send>(
        &self,
        prepare: impl Fn() -> S + Sync,
        play: impl Fn(&S, u64) -> Result<T, SimError> + Sync,
    ) -> Result<Vec<T>, SimError> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0))
            .stack_size(chitter_script::STACK_BYTES)
            .build()?;
        let next = AtomicUsize::new(1);
        let work = || {
            let factory = prepare();
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let results = numbers.take_while(|&number| number <= self.count).map(|number| {
                let result = play(&factory, self.seed_of(number));
                (self.progress)();
                (number, result)
            });
            results.collect::<Vec<_>>()
        };
        // A script's errors go in the report once each, and not in the log once for every run.
        let quiet = tracing::subscriber::NoSubscriber::new;
        let shares = pool.broadcast(|_| tracing::subscriber::with_default(quiet(), work));
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// One thread's copy of a world, from which the thread starts each of its games.
pub(crate) struct GameFactory {
    pub(crate) content: Rc<Content>,
    rules: Rules,
}

impl GameFactory {
    /// Copies a world with its timed resets turned off, so that none falls inside a run.
    pub(crate) fn new(world: &Loaded) -> Self {
        let Loaded { mut content, rules, .. } = with_free_moves(world.clone());
        let zones = content.zones.iter();
        content.zones = zones
            .map(|(name, zone)| {
                (name.clone(), Zone { reset: None, is_closed: false, ..zone.clone() })
            })
            .collect();
        Self { content: Rc::new(content), rules }
    }

    pub(crate) fn game(&self, seed: u64) -> Result<Game, StartError> {
        let scripts = Rc::new(Engine::new(&functions())?);
        let setup = Setup { content: self.content.clone(), rules: self.rules.clone(), scripts };
        Ok(Game::new(setup, SavedWorld::default(), seed, START_MS)?)
    }
}
