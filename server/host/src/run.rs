//! The shell around [`Host`]: a clock, channels, a pool for hashing, and a thread each for the store,
//! the archive, the world's files and the watcher.

use std::{
    future, io, mem,
    panic::{self, AssertUnwindSafe},
    path::Path,
    pin::pin,
    sync::Arc,
    thread::{self, Scope},
    time::Duration,
};

use chitter_editing::{Job, Outcome, Touched, WorldFolder};
use chitter_protocol::{Ending, Event, FromHost, LinkId, Reply, StartInfo, ToHost};
use chitter_settings::{PasswordHash, Watch, WorldConfig};
use chitter_store::{WriteBack, Writer};
use chitter_supervisor::{HEARTBEAT, ProgressWriter, SupervisorPipe};
use cpu_time::ThreadTime;
use tokio::{
    runtime::{Handle, Runtime},
    sync::Notify,
    task::JoinSet,
    time::{self, Instant, MissedTickBehavior},
};

use crate::{
    Archive, ArchiveJob, ArchiveResult, Batch, Effect, Host,
    monitor::add_process_metrics,
    unix_millis,
    watch::watch,
    worker::{Priority, Worker},
};

/// How many messages are taken from the gateway before the host sends the answers and sees to other
/// work.
const BATCH: usize = 64;

/// When this many passwords are being hashed, the rest are hashed at idle priority. A few logins
/// are spared that, because on a busy machine they might wait a long time.
const STORM: usize = 8;

/// The host's runtime, and its connection to the gateway.
pub struct Shell {
    runtime: Runtime,
    /// A runtime whose only use is its pool, which hashes passwords at idle priority during a storm
    /// of logins.
    spare: Runtime,
    port: SupervisorPipe,
    dropped_log_lines: fn() -> u64,
}

impl Shell {
    /// Tells the gateway that the world is loaded, and waits until this host may open the database.
    /// Returns `None` if it never may.
    pub fn connect(
        recorder: ProgressWriter,
        dropped_log_lines: fn() -> u64,
    ) -> io::Result<Option<(Self, StartInfo)>> {
        let (runtime, spare) = (Priority::Low.runtime()?, Priority::Idle.runtime()?);
        let connected = runtime.block_on(SupervisorPipe::connect(recorder))?;
        Ok(connected.map(|(port, start_info)| {
            (Self { runtime, spare, port, dropped_log_lines }, start_info)
        }))
    }
}

/// Runs the host on this thread until it has stopped and saved. When `dismissal` completes, the
/// host leaves its players to the gateway.
pub fn run(
    host: Host,
    writer: &mut Writer,
    archive: Archive,
    mut folder: WorldFolder,
    Shell { runtime, spare, port, dropped_log_lines }: Shell,
    dismissal: impl Future<Output = ()>,
) -> io::Result<()> {
    let WorldConfig { dir, watch: how } = host.config.world.clone();
    let (changes, touched) = (Arc::new(Notify::new()), folder.touched());
    thread::scope(|scope| {
        let store = Worker::spawn(scope, "store", Priority::Usual, |batch: Option<Arc<Batch>>| {
            let begun = Instant::now();
            let stored = match batch {
                Some(batch) => Stored::Commit(batch.commit(writer), begun.elapsed()),
                None => Stored::Check { is_in_place: writer.check().is_ok() },
            };
            (stored, writer.take_write_back())
        })?;
        let archive = Worker::spawn(scope, "archive", Priority::Low, |job| archive.run(job))?;
        let folder = Worker::spawn(scope, "editing", Priority::Low, |job| work(&mut folder, &job))?;
        let watcher =
            dir.as_deref().map(|dir| spawn_watcher(scope, dir, how, touched, changes.clone()));
        let _watching = watcher.transpose()?;
        let workers = Workers { store, archive, folder, spare: spare.handle().clone() };
        let outcome =
            runtime.block_on(drive(host, port, workers, &changes, dropped_log_lines, dismissal));
        outcome.map_err(io::Error::other)
    })
}

/// Watches the world's folder until the result is dropped. Any number of changes wake `changes`
/// once.
fn spawn_watcher<'scope>(
    scope: &'scope Scope<'scope, '_>,
    dir: &'scope Path,
    how: Watch,
    touched: Touched,
    changes: Arc<Notify>,
) -> io::Result<std::sync::mpsc::Sender<()>> {
    let (watching, stop) = std::sync::mpsc::channel();
    let changed = move |notice| {
        touched.note(notice);
        changes.notify_one();
    };
    let watcher = move || watch(dir, how, &stop, changed);
    thread::Builder::new().name("watcher".to_owned()).spawn_scoped(scope, watcher)?;
    Ok(watching)
}

/// The result of the store thread's work.
enum Stored {
    Commit(Result<(), String>, Duration),
    Check { is_in_place: bool },
}

/// Worker threads.
struct Workers {
    /// The store's thread. Given no batch, it checks that the database is still in its place.
    store: Worker<Option<Arc<Batch>>, (Stored, Option<WriteBack>)>,
    archive: Worker<ArchiveJob, ArchiveResult>,
    folder: Worker<Job, Option<Outcome>>,
    spare: Handle,
}

async fn drive(
    mut host: Host,
    mut port: SupervisorPipe,
    Workers { mut store, mut archive, mut folder, spare }: Workers,
    changes: &Notify,
    dropped_log_lines: fn() -> u64,
    dismissal: impl Future<Output = ()>,
) -> Result<(), String> {
    // The wall clock is read once, so that setting it cannot make the game leap or stand still.
    let (started, epoch) = (Instant::now(), unix_millis());
    let mut clock = Clock { started, epoch, step_began: started };
    let (mut hashes, mut dismissal) = (JoinSet::new(), pin!(dismissal));
    let (mut taken, mut has_gateway) = (0, true);
    let (mut is_checking, mut wants_admin) = (false, host.claim_code().is_some());
    let mut alarm = pin!(time::sleep(Duration::ZERO));
    let mut heartbeat = time::interval(HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    port.tell(&FromHost::Status(Box::new(host.status())));
    port.tell(&FromHost::Ready { wants_admin });
    loop {
        for effect in host.take_effects() {
            match effect {
                Effect::Send(link, replies) => send(&mut port, &host, link, replies),
                Effect::Commit(batch) => store.give(Some(batch)).await?,
                Effect::Hash(job) => {
                    let is_storm = hashes.len() >= STORM
                        && host.config.security.password_hash == PasswordHash::Strong;
                    let pool = if is_storm { spare.clone() } else { Handle::current() };
                    hashes.spawn_blocking_on(|| job.run(), &pool);
                }
                Effect::Work(job) => folder.give(job).await?,
                Effect::Archive(job) => archive.give(job).await?,
                Effect::Publish(mut status) => {
                    add_process_metrics(&mut status.metrics, dropped_log_lines());
                    port.tell(&FromHost::Status(status));
                    // A host that has only just started may not have its players yet.
                    if host.game.player_count() > 0 {
                        port.tell(&FromHost::HandoverState(host.handover_state()));
                    }
                }
                Effect::Restart => port.tell(&FromHost::WantRestart),
                Effect::Stop(outcome) => {
                    let is_yielding = host.handover.is_yielding;
                    port.tell(&FromHost::Ended(if is_yielding {
                        Ending::Yielded
                    } else {
                        Ending::ShutDown
                    }));
                    port.flush().await;
                    return outcome.map_err(|cause| format!("the last save failed: {cause}"));
                }
            }
        }
        host.step_took(clock.lap());
        let unreadable = |error| format!("cannot read what the gateway sent: {error}");
        if taken < BATCH
            && let Some(message) = port.take(host.stopping).map_err(unreadable)?
        {
            if taken == 0 {
                clock.wake(&mut host);
            }
            taken += 1;
            obey(&mut host, message);
            continue;
        }
        let may_have_more = mem::take(&mut taken) == BATCH;
        if port.has_unsent() {
            port.flush().await;
        }
        let due = started + Duration::from_millis(host.next_due().saturating_sub(epoch));
        if alarm.deadline() != due || alarm.is_elapsed() {
            alarm.as_mut().reset(due);
        }
        tokio::select! {
            biased;
            answer = store.answer() => {
                let (stored, write_back) = answer?;
                clock.wake(&mut host);
                if let Some(news) = write_back {
                    host.written_back(&news.to_string());
                }
                match stored {
                    Stored::Commit(result, time) => {
                        // The gateway hears that the claim code is spent before any player does.
                        if result.is_ok() && wants_admin && host.claim_code().is_none() {
                            wants_admin = false;
                            port.tell(&FromHost::HandoverState(host.handover_state()));
                        }
                        host.commit_took(time);
                        host.commit_done(result);
                    }
                    Stored::Check { is_in_place } => {
                        is_checking = false;
                        if !is_in_place {
                            host.database_lost();
                        }
                    }
                }
            }
            () = &mut dismissal, if !host.stopping => clock.wake(&mut host).yield_links(),
            outcome = folder.answer() => clock.wake(&mut host).work_done(outcome?),
            result = archive.answer() => clock.wake(&mut host).archive_done(result?),
            // Listening only when no look is planned keeps a storm of changes from crowding out
            // players.
            () = changes.notified(), if !host.jobs.will_look() => clock.wake(&mut host).files_changed(),
            Some(hashed) = hashes.join_next() => match hashed {
                Ok(result) => clock.wake(&mut host).password_done(result),
                Err(error) => tracing::error!("hashing a password failed: {error}"),
            },
            _ = heartbeat.tick() => {
                port.tell(&FromHost::Heartbeat);
                if !mem::replace(&mut is_checking, true) {
                    store.give(None).await?;
                }
                clock.wake(&mut host);
            }
            () = future::ready(()), if may_have_more => clock.step_began = Instant::now(),
            is_there = port.wait(), if has_gateway => {
                (has_gateway, clock.step_began) = (is_there, Instant::now());
                if !has_gateway {
                    host.yield_links();
                }
            }
            () = &mut alarm => {
                clock.wake(&mut host);
            }
        }
    }
}

fn obey(host: &mut Host, message: ToHost) {
    match message {
        ToHost::Event(event @ Event::Line { link, .. }) => {
            let begun = ThreadTime::now();
            host.event(event);
            host.line_took(link, begun.elapsed());
        }
        ToHost::Event(event) => host.event(event),
        ToHost::Resume(seat) if !host.stopping => host.reseat(seat),
        ToHost::Yield => host.yield_links(),
        ToHost::RestartFailed(why) => host.restart_failed(&why),
        ToHost::Shutdown => host.shut_down(),
        ToHost::Begin(_) | ToHost::Resume(_) => {}
    }
}

/// Sends replies to a link, and tells the gateway of a login. A login shows as `Prefer`, which
/// comes first and, like all output, only once the login is stored.
fn send(port: &mut SupervisorPipe, host: &Host, link: LinkId, replies: Vec<Reply>) {
    if replies.iter().any(|reply| matches!(reply, Reply::Prefer(_)))
        && let Some(user) = host.user_on(link)
    {
        port.tell(&FromHost::LoggedIn(link, user.0));
    }
    let is_asking = replies.contains(&Reply::HideInput(true));
    port.send(link, replies);
    if is_asking && let Some(user) = host.password_wanted_of(link) {
        port.tell(&FromHost::AskedForPassword(link, user.0));
    }
}

/// Runs a job on the world's folder. It answers even if the job panics, because a builder's link
/// may be waiting.
fn work(folder: &mut WorldFolder, job: &Job) -> Option<Outcome> {
    const BUG: &str = "Reading the world's files hit a bug in the server, which has been logged.";
    panic::catch_unwind(AssertUnwindSafe(|| folder.run(job)))
        .unwrap_or_else(|_| Some(Outcome::saying(BUG)))
}

struct Clock {
    started: Instant,
    /// The moment `started`, in Unix milliseconds.
    epoch: u64,
    step_began: Instant,
}

impl Clock {
    /// Ends one step and begins the next. Returns how long the step took.
    fn lap(&mut self) -> Duration {
        let began = mem::replace(&mut self.step_began, Instant::now());
        self.step_began - began
    }

    /// Brings the host up to the present. That work is timed apart from the step that follows, so
    /// that a round does not count as part of a command.
    fn wake<'a>(&mut self, host: &'a mut Host) -> &'a mut Host {
        let woken = Instant::now();
        host.tick(self.epoch + (woken - self.started).as_millis() as u64);
        self.step_began = Instant::now();
        host.step_took(self.step_began - woken);
        host
    }
}
