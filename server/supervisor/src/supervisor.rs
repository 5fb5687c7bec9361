//! Passes messages between the gateway and its host, and sees that there is a host.

use std::{
    future, mem,
    path::{Path, PathBuf},
    pin::pin,
    process::Command,
    sync::Arc,
    time::Duration,
};

use chitter_protocol::{
    Answer, DisabledScript, Ending, Event, FromHost, LinkId, Reply, ReplySink, SentReply,
    StartInfo, Status, ToHost, VERSION,
};
use chitter_text::{Tone, text};
use tokio::{
    sync::{mpsc, oneshot},
    time::{self, Instant, MissedTickBehavior},
};

use crate::{
    HostLimits, TICK,
    link_table::LinkTable,
    process::{Exit, Process},
    watchdog::{BackOff, Phase},
};

/// A pause longer than this is explained to the players.
const QUIET_PAUSE: Duration = Duration::from_secs(5);

/// How many events are taken before the host gets its turn.
const BATCH: usize = 256;

/// Why a host is being started.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Launch {
    /// The server is starting, or an admin has asked for a restart.
    Ordered,
    /// The last host failed.
    Recovery,
    /// The last recovery failed too, before it could run, perhaps because its binary is no good.
    SecondRecovery,
}

/// Makes the command for a host, which is to open the [`ProgressWriter`](crate::ProgressWriter) at
/// the path.
type Launcher = dyn Fn(Launch, &Path) -> Command + Send;

pub struct Plan {
    pub command: Box<Launcher>,
    pub limits: HostLimits,
    pub claim_code: String,
    /// Where a small file can be made, if the system has no better place.
    pub scratch: PathBuf,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last host exited with this code, and has explained any failure.
    Exited(i32),
    Failed(String),
}

/// Runs hosts until one shuts down, or `shutdown` completes. `ready` is told when the first host
/// takes players, and whether the game still needs an admin.
pub async fn supervise(
    plan: Plan,
    mut events: mpsc::Receiver<Event>,
    outbox: impl ReplySink,
    ready: oneshot::Sender<bool>,
    shutdown: impl Future<Output = ()>,
) -> Outcome {
    let mut it = Supervisor {
        start_info: StartInfo { claim_code: plan.claim_code.clone(), ..StartInfo::default() },
        plan,
        outbox,
        ready: Some(ready),
        host: None,
        successor: None,
        next_launch: Some((Instant::now(), Launch::Ordered)),
        launched_as: Launch::Ordered,
        back_off: BackOff::default(),
        links: LinkTable::default(),
        shared: Vec::new(),
        status: Status::default(),
        deferred: Vec::new(),
        explain_at: None,
        ending: None,
        is_stopping: false,
    };
    let (mut shutdown, mut batch) = (pin!(shutdown), Vec::new());
    let mut ticks = time::interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let takes_events = !it.host.as_ref().is_some_and(Process::is_behind);
        let outcome = tokio::select! {
            biased;
            _ = ticks.tick() => it.tick(),
            () = &mut shutdown, if !it.is_stopping => it.shut_down(),
            1.. = events.recv_many(&mut batch, BATCH), if takes_events => {
                batch.drain(..).for_each(|event| it.on_event(event));
                None
            }
            is_there = exchange(&mut it.host) => match is_there {
                true => it.read_host(),
                false => it.lose_host().await,
            },
            is_there = exchange(&mut it.successor) => it.read_successor(is_there).await,
        };
        if let Some(outcome) = outcome {
            return outcome;
        }
        if let Some(host) = &mut it.host {
            it.links.outgoing.drain(..).for_each(|message| host.tell(&message));
        }
    }
}

async fn exchange(process: &mut Option<Process>) -> bool {
    match process {
        Some(process) => process.exchange().await,
        None => future::pending().await,
    }
}

struct Supervisor<S> {
    plan: Plan,
    start_info: StartInfo,
    outbox: S,
    /// This is `None` once a host has run.
    ready: Option<oneshot::Sender<bool>>,
    /// The host that has the database, or is about to.
    host: Option<Process>,
    /// A host that is reading the world, while the current host plays on.
    successor: Option<Process>,
    next_launch: Option<(Instant, Launch)>,
    launched_as: Launch,
    back_off: BackOff,
    links: LinkTable,
    shared: Vec<Reply>,
    status: Status,
    /// Answers from a host that was yielding. The answer to `restart` is not true until another
    /// host runs.
    deferred: Vec<(LinkId, Vec<Reply>)>,
    explain_at: Option<Instant>,
    /// What the host has said of its own end.
    ending: Option<Ending>,
    is_stopping: bool,
}

impl<S: ReplySink> Supervisor<S> {
    fn on_event(&mut self, event: Event) {
        if let Some(link) = self.links.on_event(event) {
            self.outbox.send(link, vec![Reply::Close]);
        }
    }

    fn tick(&mut self) -> Option<Outcome> {
        for process in self.host.iter_mut().chain(&mut self.successor) {
            process.tick(self.plan.limits);
        }
        if self.explain_at.take_if(|at| *at <= Instant::now()).is_some() {
            self.tell_everyone("The game is restarting. Stay connected: what you type is kept.");
        }
        self.launch_if_due()
    }

    fn launch_if_due(&mut self) -> Option<Outcome> {
        let (_, launch) = self.next_launch.take_if(|(at, _)| *at <= Instant::now())?;
        self.launched_as = launch;
        match Process::spawn(|progress| (self.plan.command)(launch, progress), &self.plan.scratch) {
            Ok(process) => self.successor = Some(process),
            Err(error) => return self.fail_to_start(format!("cannot be run: {error}"), None),
        }
        None
    }

    fn shut_down(&mut self) -> Option<Outcome> {
        (self.is_stopping, self.successor, self.next_launch) = (true, None, None);
        match &mut self.host {
            Some(host) => host.tell(&ToHost::Shutdown),
            None => return Some(self.stop_alone(Outcome::Exited(0))),
        }
        None
    }

    /// Tells the players of a stop at which no host is there to tell them.
    fn stop_alone(&self, outcome: Outcome) -> Outcome {
        self.tell_everyone("The server is shutting down. All that you were shown is saved.");
        outcome
    }

    async fn read_successor(&mut self, is_there: bool) -> Option<Outcome> {
        if !is_there {
            let remains = self.successor.take()?.reap().await;
            let why = match remains.exit_code {
                Some(_) => "did not start, and the server's log says why".to_owned(),
                None => remains.cause.to_string(),
            };
            return self.fail_to_start(why, remains.exit_code);
        }
        let successor = self.successor.as_mut()?;
        if !matches!(successor.take()?, FromHost::Loaded { version: VERSION }) {
            self.successor = None;
            let why = "is of a version that this gateway cannot run: stop the server, and start it";
            return self.fail_to_start(why.to_owned(), None);
        }
        successor.watchdog.phase = Phase::Loaded;
        match &mut self.host {
            Some(host) => {
                self.links.pause();
                host.watchdog.phase = host.watchdog.phase.max(Phase::Stopping);
                host.tell(&ToHost::Yield);
            }
            None => self.promote(),
        }
        None
    }

    /// Deals with a host that has ended before it could run.
    fn fail_to_start(&mut self, why: String, exit_code: Option<i32>) -> Option<Outcome> {
        if self.ready.is_some() {
            return Some(
                exit_code.map_or(Outcome::Failed(format!("the game {why}")), Outcome::Exited),
            );
        }
        tracing::error!("the new game {why}");
        let news = format!("The new game {why}.");
        if let Some(host) = &mut self.host {
            host.tell(&ToHost::RestartFailed(news));
            return None;
        }
        for (link, _) in self.deferred.drain(..) {
            self.outbox.send(link, vec![Reply::Answer(Answer::Failed(text![&news]))]);
        }
        let launch = match self.launched_as {
            Launch::SecondRecovery => Launch::Recovery,
            Launch::Ordered | Launch::Recovery => Launch::SecondRecovery,
        };
        self.next_launch =
            Some((Instant::now() + self.back_off.after(&Default::default()), launch));
        None
    }

    fn promote(&mut self) {
        self.host = self.successor.take_if(|it| it.watchdog.phase == Phase::Loaded);
        if let Some(host) = &mut self.host {
            host.watchdog.phase = Phase::Starting;
            host.tell(&ToHost::Begin(self.start_info.clone()));
        }
    }

    fn read_host(&mut self) -> Option<Outcome> {
        while let Some(message) = self.host.as_mut()?.take() {
            let watchdog = &mut self.host.as_mut()?.watchdog;
            match message {
                FromHost::Send(link, sent) => {
                    let is_yielding = watchdog.phase >= Phase::Stopping && self.successor.is_some();
                    self.deliver(link, sent, is_yielding);
                }
                FromHost::Share(reply) => self.shared.push(reply),
                FromHost::Unshare => self.shared.clear(),
                FromHost::LoggedIn(link, user) => self.links.logged_in(link, user),
                FromHost::AskedForPassword(link, user) => self.links.ask(link, user),
                FromHost::Status(status) => {
                    self.status = *status;
                    self.outbox.publish(self.status.clone());
                }
                FromHost::HandoverState(handover_state) => {
                    self.start_info.handover_state = handover_state
                }
                FromHost::Ready { wants_admin } => {
                    watchdog.phase = Phase::Running;
                    self.resume(wants_admin);
                }
                FromHost::WantRestart if self.successor.is_none() && !self.is_stopping => {
                    self.next_launch = Some((Instant::now(), Launch::Ordered));
                    self.launch_if_due();
                }
                FromHost::Ended(ending) => {
                    (watchdog.phase, self.ending) = (Phase::Ended, Some(ending))
                }
                FromHost::Loaded { .. } | FromHost::WantRestart | FromHost::Heartbeat => {}
            }
        }
        None
    }

    fn deliver(&mut self, link: LinkId, sent: Vec<SentReply>, is_yielding: bool) {
        let unwrap = |reply| match reply {
            SentReply::Own(reply) => Some(reply),
            SentReply::Shared(position) => self.shared.get(position).cloned(),
        };
        let mut replies: Vec<_> = sent.into_iter().filter_map(unwrap).collect();
        self.links.answer(link, &mut replies);
        if is_yielding && matches!(replies[..], [Reply::Answer(_)]) {
            self.deferred.push((link, replies));
        } else {
            self.outbox.send(link, replies);
        }
    }

    fn resume(&mut self, wants_admin: bool) {
        self.explain_at = None;
        self.links.resume();
        self.deferred.drain(..).for_each(|(link, replies)| self.outbox.send(link, replies));
        match self.ready.take() {
            Some(ready) => drop(ready.send(wants_admin)),
            None => tracing::info!(restarts = self.start_info.restarts, "the game has restarted"),
        }
    }

    async fn lose_host(&mut self) -> Option<Outcome> {
        let Exit { watchdog, exit_code, cause, culprit, begun } = self.host.take()?.reap().await;
        self.shared.clear();
        for link in self.links.recall(begun) {
            self.outbox.send(link, vec![Reply::Close]);
        }
        let ending = mem::take(&mut self.ending);
        let outcome =
            || exit_code.map_or(Outcome::Failed(format!("the game {cause}")), Outcome::Exited);
        if ending == Some(Ending::ShutDown) {
            return Some(outcome());
        } else if self.is_stopping {
            return Some(self.stop_alone(outcome()));
        }
        self.start_info.restarts += 1;
        if self.ready.is_none() {
            self.explain_at.get_or_insert(Instant::now() + QUIET_PAUSE);
            let trouble = Some("The game is restarting.".to_owned());
            self.outbox.publish(Status { trouble, ..self.status.clone() });
        }
        let wait = match culprit {
            _ if ending.is_some() => Duration::ZERO,
            // With the script gone, there is no reason to expect the same again.
            Some(script) => {
                self.disable(DisabledScript { script, cause });
                Duration::ZERO
            }
            None if watchdog.phase < Phase::Running => {
                let why =
                    if exit_code.is_some() { "did not start".into() } else { cause.to_string() };
                return self.fail_to_start(why, exit_code);
            }
            None => {
                let wait = self.back_off.after(&watchdog);
                tracing::error!("the game {cause}; starting another in {wait:?}");
                wait
            }
        };
        if self.successor.is_some() {
            self.promote();
            return None;
        }
        self.next_launch = Some((Instant::now() + wait, Launch::Recovery));
        self.launch_if_due()
    }

    fn disable(&mut self, disabled: DisabledScript) {
        let DisabledScript { script, cause } = &disabled;
        tracing::error!(script = ?script.path, "the game {cause} in a script, which is now disabled");
        self.start_info.disabled.retain(|old| old.script.path != script.path);
        self.start_info.disabled.push(disabled);
    }

    fn tell_everyone(&self, notice: &str) {
        let notice = Reply::Text(Arc::new(Tone::Alert.paint(notice)));
        self.links.ids().for_each(|link| self.outbox.send(link, vec![notice.clone()]));
    }
}
