//! The shell around [`Host`]: a clock, channels, a writer thread and a pool for slow jobs.

use std::{
    io,
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    sync::Arc,
    thread,
    time::{Duration, SystemTime},
};

use chitter_content::Loaded;
use chitter_game::UserId;
use chitter_gateway::{Event, Outbox};
use chitter_store::Writer;
use tokio::{
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::Instant,
};

use crate::{Batch, Effect, Host, PasswordResult};

/// Reads the world again, or says why its folder is unusable.
pub type WorldLoader = Arc<dyn Fn() -> Result<Loaded, String> + Send + Sync>;

/// How the host hears from, and speaks to, the rest of the server.
pub struct Channels {
    pub events: mpsc::Receiver<Event>,
    pub outbox: Outbox,
    /// A message, or the sender going away, shuts the host down.
    pub shutdown: oneshot::Receiver<()>,
}

enum Done {
    Password(PasswordResult),
    World(UserId, Box<Result<Loaded, String>>),
}

pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}

/// Runs the host on this thread until it has shut down and saved.
pub fn run(
    host: Host,
    mut writer: Writer,
    loader: WorldLoader,
    channels: Channels,
) -> io::Result<()> {
    // Hashing leaves a core to the game, and its memory is bounded by the size of the pool.
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .max_blocking_threads((cores - 1).clamp(1, 4))
        .build()?;
    let (batches, mut to_write) = mpsc::channel::<Arc<Batch>>(1);
    let (written, results) = mpsc::channel(1);
    thread::scope(|scope| {
        thread::Builder::new().name("store".to_owned()).spawn_scoped(scope, || {
            let written = written;
            while let Some(batch) = to_write.blocking_recv()
                && written.blocking_send(batch.commit(&mut writer)).is_ok()
            {}
        })?;
        let outcome = runtime.block_on(drive(host, loader, channels, batches, results));
        outcome.map_err(|cause| io::Error::other(format!("the last save failed: {cause}")))
    })
}

async fn drive(
    mut host: Host,
    loader: WorldLoader,
    Channels { mut events, outbox, mut shutdown }: Channels,
    batches: mpsc::Sender<Arc<Batch>>,
    mut results: mpsc::Receiver<Result<(), String>>,
) -> Result<(), String> {
    const WRITER_GONE: &str = "the thread that writes to the database has stopped";
    // The wall clock is read once, so that setting it cannot make the game leap or stand still.
    let (started, epoch) = (Instant::now(), unix_millis());
    let now = || epoch + started.elapsed().as_millis() as u64;
    let mut jobs = JoinSet::new();
    loop {
        for effect in host.take_effects() {
            match effect {
                Effect::Send(link, replies) => outbox.send(link, replies),
                Effect::Commit(batch) => batches.send(batch).await.map_err(|_| WRITER_GONE)?,
                Effect::Hash(job) => drop(jobs.spawn_blocking(|| Done::Password(job.run()))),
                Effect::LoadWorld(user) => {
                    let loader = loader.clone();
                    jobs.spawn_blocking(move || Done::World(user, Box::new(load(&loader))));
                }
                Effect::Stop(outcome) => return outcome,
            }
        }
        let due = started + Duration::from_millis(host.next_due().saturating_sub(epoch));
        tokio::select! {
            biased;
            result = results.recv() => host.at(now()).commit_done(result.ok_or(WRITER_GONE)?),
            _ = &mut shutdown, if !host.stopping => host.at(now()).shut_down(),
            Some(done) = jobs.join_next() => match done {
                Ok(Done::Password(result)) => host.at(now()).password_done(result),
                Ok(Done::World(user, world)) => host.at(now()).reload_done(user, *world),
                Err(error) => tracing::error!("a background job failed: {error}"),
            },
            Some(event) = events.recv() => host.at(now()).event(event),
            () = tokio::time::sleep_until(due) => host.tick(now()),
        }
    }
}

/// Answers even if loading panics, because a builder's link is waiting.
fn load(loader: &WorldLoader) -> Result<Loaded, String> {
    panic::catch_unwind(AssertUnwindSafe(|| loader()))
        .unwrap_or_else(|_| Err("reading the files hit a bug in the server".to_owned()))
}

impl Host {
    fn at(&mut self, now: u64) -> &mut Self {
        self.tick(now);
        self
    }
}
