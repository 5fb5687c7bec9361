//! The threads that play, and the games that each keeps at hand.
//!
//! A game cannot leave its thread, so work is handed out as plans, which any thread can replay. What
//! a thread happens to have at hand changes only how long that takes.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering},
    },
};

use chitter_content::Loaded;
use chitter_game::{Game, SavedWorld, api::functions};
use chitter_playtest::{START_MS, StartError};
use rustc_hash::FxHashMap;

use crate::{
    ExploreError,
    trace::{Recorder, TracedEngine},
    world::World,
};

/// How many games the threads keep between them, and the fewest for one thread.
const KEPT_GAMES: usize = 600;
const LEAST_KEPT: usize = 20;

thread_local! {
    static DESK: RefCell<Option<Desk>> = const { RefCell::new(None) };
}

/// What one thread keeps from task to task.
struct Desk {
    recorder: Rc<Recorder>,
    /// The game before anyone has come into it.
    empty: Game,
    games: RefCell<Games>,
}

/// Games by the ids of their plans, and those ids from the oldest.
struct Games {
    by_id: FxHashMap<u64, Game>,
    order: VecDeque<u64>,
    most: usize,
}

impl Desk {
    fn new(world: &Arc<World>, most: usize) -> Result<Self, StartError> {
        let recorder = Rc::new(Recorder::new(world.clone(), functions()));
        let mut setup = chitter_script::forkable_setup(world.played.clone())?;
        setup.scripts = Rc::new(TracedEngine::new(setup.scripts, recorder.clone()));
        let empty = Game::new(setup, SavedWorld::default(), world.seed, START_MS)?;
        let games = Games { by_id: FxHashMap::default(), order: VecDeque::new(), most };
        Ok(Self { recorder, empty, games: games.into() })
    }
}

pub(crate) fn fork(game: &Game) -> Game {
    game.fork().expect("the search's games are set up to fork")
}

/// One piece of work on one thread, with its own count of steps.
pub(crate) struct Task<'a> {
    pub(crate) world: &'a World,
    desk: &'a Desk,
    stop: &'a AtomicBool,
    steps: Cell<u64>,
    limit: Cell<u64>,
    has_given_up: Cell<bool>,
}

impl Task<'_> {
    pub(crate) fn recorder(&self) -> &Recorder {
        &self.desk.recorder
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps.get()
    }

    pub(crate) fn spend(&self, steps: u64) {
        self.steps.set(self.steps.get() + steps);
    }

    /// Does some of the task's work, which is over when it has taken this many steps.
    pub(crate) fn within<T>(&self, steps: u64, work: impl FnOnce() -> T) -> T {
        let outer = self.limit.get();
        self.limit.set(outer.min(self.steps().saturating_add(steps)));
        let result = work();
        self.limit.set(outer);
        result
    }

    /// Notes that something was left undone only because it was taking too long.
    pub(crate) fn give_up(&self) {
        self.has_given_up.set(true);
    }

    pub(crate) fn has_given_up(&self) -> bool {
        self.has_given_up.get()
    }

    /// Whether the task has had all its steps, or the search has been stopped.
    pub(crate) fn is_over(&self) -> bool {
        self.steps() >= self.limit.get() || self.stop.load(Ordering::Relaxed)
    }

    pub(crate) fn empty_game(&self) -> Game {
        fork(&self.desk.empty)
    }

    pub(crate) fn kept(&self, id: u64) -> Option<Game> {
        self.desk.games.borrow().by_id.get(&id).map(fork)
    }

    pub(crate) fn keep(&self, id: u64, game: &Game) {
        let games = &mut *self.desk.games.borrow_mut();
        games.order.retain(|&it| it != id);
        games.order.push_back(id);
        games.by_id.entry(id).or_insert_with(|| fork(game));
        if games.order.len() > games.most
            && let Some(oldest) = games.order.pop_front()
        {
            games.by_id.remove(&oldest);
        }
    }
}

pub(crate) struct Workers<'a> {
    pub(crate) world: Arc<World>,
    pool: rayon::ThreadPool,
    stop: &'a AtomicBool,
    steps: AtomicU64,
}

impl<'a> Workers<'a> {
    pub(crate) fn new(
        world: &Loaded,
        seed: u64,
        threads: Option<usize>,
        stop: &'a AtomicBool,
    ) -> Result<Self, ExploreError> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.unwrap_or(0))
            .stack_size(chitter_script::STACK_BYTES)
            .build()?;
        let world = Arc::new(pool.install(|| World::new(world, seed)));
        let workers = Self { world, pool, stop, steps: 0.into() };
        let most = (KEPT_GAMES / workers.pool.current_num_threads()).max(LEAST_KEPT);
        let started =
            workers.on_each(|| Desk::new(&workers.world, most).map(|it| DESK.set(Some(it))));
        started.into_iter().collect::<Result<(), _>>()?;
        Ok(workers)
    }

    fn on_each<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        // A script's error goes in the report once, and not in the log for every play.
        let quiet = tracing::subscriber::NoSubscriber::new;
        self.pool.broadcast(|_| tracing::subscriber::with_default(quiet(), &work))
    }

    /// The steps that all tasks have taken.
    pub(crate) fn steps(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The result of `work` for each input, in order. Each may take `limit` steps.
    pub(crate) fn map<I: Sync, T: Send>(
        &self,
        inputs: &[I],
        limit: u64,
        work: impl Fn(&Task<'_>, &I) -> T + Sync,
    ) -> Vec<T> {
        let next = AtomicUsize::new(0);
        let run = |desk: &Desk| {
            let at = next.fetch_add(1, Ordering::Relaxed);
            let task = Task {
                world: &self.world,
                desk,
                stop: self.stop,
                steps: 0.into(),
                limit: limit.into(),
                has_given_up: false.into(),
            };
            let result = work(&task, inputs.get(at)?);
            self.steps.fetch_add(task.steps(), Ordering::Relaxed);
            Some((at, result))
        };
        let share =
            |desk: &Option<Desk>| Vec::from_iter(std::iter::from_fn(|| run(desk.as_ref()?)));
        let mut results =
            Vec::from_iter(self.on_each(|| DESK.with_borrow(share)).into_iter().flatten());
        results.sort_by_key(|&(at, _)| at);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// The games hold boa's objects, which must go before boa's own thread-local heap does.
impl Drop for Workers<'_> {
    fn drop(&mut self) {
        self.on_each(|| DESK.set(None));
    }
}
