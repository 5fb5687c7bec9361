//! Plays many runs, on every core.

use std::{
    rc::Rc,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
};

use chitter_content::{Content, Loaded, Rules, Zone};
use chitter_game::{Game, SavedWorld, Setup, api::functions};
use chitter_playtest::{START_MS, StartError, with_free_moves};
use chitter_script::Engine;

use rayon::ThreadPool;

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
    /// Once this is set, no more runs begin, and the result is that of the runs so far.
    pub stop: &'a AtomicBool,
}

impl Default for Runs<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { count: 1000, seed: 1, threads: None, progress: &|| (), stop: &NEVER }
    }
}

impl Runs<'_> {
    /// The seed of the run with this number, from 1. Nearby seeds share no runs.
    pub fn seed_of(&self, number: usize) -> u64 {
        self.seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(number as u64)
    }

    /// The result of `play` for each run's seed, in order, whatever the number of threads.
    pub fn each<T: Send>(&self, play: impl Fn(u64) -> T + Sync) -> Result<Vec<T>, SimError> {
        Ok(self.share_out(&self.pool()?, || (), |(), at| play(self.seed_of(at + 1))))
    }

    /// Like [`Self::each`], for runs that play in a world.
    pub(crate) fn play<T: Send>(
        &self,
        world: &Loaded,
        play: impl Fn(&GameFactory, u64) -> Result<T, SimError> + Sync,
    ) -> Result<Vec<T>, SimError> {
        let play = |factory: &GameFactory, at: usize| play(factory, self.seed_of(at + 1));
        self.share_out(&self.pool()?, || GameFactory::new(world), play).into_iter().collect()
    }

    pub(crate) fn pool(&self) -> Result<ThreadPool, SimError> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        Ok(builder.stack_size(chitter_script::STACK_BYTES).build()?)
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Shares the runs among the threads, and gives the results in order. Each thread calls
    /// `prepare` once, and then calls `play` with a run's position, from 0, until none is left.
    pub(crate) fn share_out<S, T: Send>(
        &self,
        pool: &ThreadPool,
        prepare: impl Fn() -> S + Sync,
        play: impl Fn(&S, usize) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let work = || {
            let prepared = prepare();
            let claim = || (!self.is_stopped()).then(|| next.fetch_add(1, Ordering::Relaxed));
            let results = std::iter::from_fn(claim).take_while(|&at| at < self.count).map(|at| {
                let result = play(&prepared, at);
                (self.progress)();
                (at, result)
            });
            results.collect::<Vec<_>>()
        };
        let mut results = Vec::from_iter(pool.broadcast(|_| quietly(work)).into_iter().flatten());
        results.sort_by_key(|&(at, _)| at);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// Does some work with no log. A script's errors go in the report once each, and not in the log once
/// for every game.
pub(crate) fn quietly<T>(work: impl FnOnce() -> T) -> T {
    tracing::subscriber::with_default(tracing::subscriber::NoSubscriber::new(), work)
}

/// One thread's copy of a world, from which the thread starts each of its games.
pub(crate) struct GameFactory {
    content: Rc<Content>,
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
