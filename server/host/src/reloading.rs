//! When the world's folder is given a job, and who is told what came of it. It has one job at a
//! time, and the queue holds at most one look at the folder and one job for each open order, so
//! work cannot pile up.

use std::{collections::VecDeque, mem};

use chitter_content::{FileChanges, Loaded};
use chitter_editing::{Job, Outcome};
use chitter_game::{Role, UserId};
use chitter_text::{Text, Tone, text};

use crate::{
    Effect, Host,
    accounts::role_of,
    staff::{OrderId, Progress},
};

/// How long after a change the folder is read, so that one save, or one checkout, is one reload.
const GATHER_MS: u64 = 100;

/// How long a save that may be half done is given to finish.
pub const SETTLE_MS: u64 = 400;

const REFUSED: &str =
    "The game refused the edited world, and plays on as before. The log says why.";

#[derive(Default)]
pub(crate) struct Jobs {
    waiting: VecDeque<ReloadJob>,
    running: Option<ReloadJob>,
    look_at: Option<u64>,
    /// No job starts before this.
    settled_at: u64,
    /// The changes to files that have been accepted, but that the game has not taken.
    unplayed: FileChanges,
    /// Why the files are not the world in play.
    pub(crate) trouble: Option<String>,
}

struct ReloadJob {
    job: Job,
    /// `None` for a look at the folder.
    order: Option<OrderId>,
}

impl Jobs {
    /// When [`Self::next`] will have something to do.
    pub(crate) fn next_due(&self) -> Option<u64> {
        let can_start = self.running.is_none() && !self.waiting.is_empty();
        self.look_at.into_iter().chain(can_start.then_some(self.settled_at)).min()
    }

    /// Whether a change that is heard of now would be seen by a look that is already planned.
    pub(crate) fn will_look(&self) -> bool {
        self.look_at.is_some()
    }

    /// The job to start now, if none is running and one is waiting.
    pub(crate) fn next(&mut self, now: u64) -> Option<Effect> {
        if self.look_at.take_if(|at| *at <= now).is_some() {
            self.queue_look();
        }
        if self.running.is_some() || now < self.settled_at {
            return None;
        }
        Some(Effect::Work(self.running.insert(self.waiting.pop_front()?).job.clone()))
    }

    pub(crate) fn ask(&mut self, order: OrderId, job: Job) -> Progress {
        self.waiting.push_back(ReloadJob { job, order: Some(order) });
        Progress::Later
    }

    fn queue_look(&mut self) {
        if self.waiting.iter().all(|errand| errand.job != Job::Look) {
            self.waiting.push_back(ReloadJob { job: Job::Look, order: None });
        }
    }

    /// A look goes to the back, so that files which never settle keep no builder waiting.
    fn put_off(&mut self, errand: ReloadJob, now: u64) {
        self.settled_at = now + SETTLE_MS;
        if errand.job == Job::Look { self.queue_look() } else { self.waiting.push_front(errand) }
    }
}

impl Host {
    /// Notes that something in the world's folder may have changed.
    pub fn files_changed(&mut self) {
        self.jobs.look_at.get_or_insert(self.now + GATHER_MS);
    }

    /// Takes the answer to [`Effect::Work`].
    pub fn work_done(&mut self, outcome: Option<Outcome>) {
        match (self.jobs.running.take().filter(|_| !self.stopping), outcome) {
            (Some(errand), Some(outcome)) => self.take_outcome(errand.order, outcome),
            (Some(errand), None) => self.jobs.put_off(errand, self.now),
            (None, _) => {}
        }
        self.finish_step();
    }

    /// Tells someone who has just come on duty of broken files and scripts, and an admin of
    /// trouble with the database.
    pub(crate) fn mention_trouble(&mut self, user: UserId) {
        let role = role_of(self.accounts.get(user));
        let files = self.jobs.trouble.clone().filter(|_| role >= Role::Builder);
        let stored = [self.recent_write_back().map(str::to_owned), self.backups.trouble.clone()];
        let stored = stored.into_iter().flatten().filter(|_| role == Role::Admin);
        let scripts: Vec<_> = self.runaways().filter(|_| role >= Role::Builder).collect();
        for trouble in files.into_iter().chain(stored).chain(scripts) {
            self.collect_output();
            self.links.tell(user, Tone::Alert.paint(trouble));
        }
    }

    /// A job that was asked for has worked only if it gave a world, and the game took it.
    fn take_outcome(&mut self, order: Option<OrderId>, outcome: Outcome) {
        let Outcome { world, changes, answer, mut news, trouble } = outcome;
        self.jobs.trouble = trouble;
        self.jobs.unplayed.extend(changes);
        let outcome = match world.map(|world| self.swap_in(world)) {
            Some(true) => Ok(text![answer]),
            Some(false) => {
                (self.jobs.trouble, news) = (Some(REFUSED.to_owned()), Some(REFUSED.to_owned()));
                Err(text![REFUSED])
            }
            None => Err(text![answer]),
        };
        if let Some(news) = news {
            self.announce(news, order.and_then(|order| self.orders.player(order)));
        }
        if let Some(order) = order {
            self.conclude(order, outcome);
        }
    }

    /// Says whether the game took it.
    fn swap_in(&mut self, mut world: Loaded) -> bool {
        self.handover.disable_scripts(&mut world);
        self.faults.forget_edited(self.game.content(), &world.content);
        let (diagnostics, mut is_taken) = (world.diagnostics.clone(), false);
        match self.reloader.reload(&mut self.game, world) {
            Ok(_) => (self.diagnostics, is_taken) = (diagnostics, true),
            Err(error) => tracing::error!("the game refused the edited world: {error}"),
        }
        if is_taken {
            self.must_wait |= !self.jobs.unplayed.is_empty() && self.saver.failure().is_none();
            self.saver.add_files(mem::take(&mut self.jobs.unplayed));
        }
        self.collect_output();
        is_taken
    }

    fn announce(&mut self, news: String, except: Option<UserId>) {
        let message: Text = if self.jobs.trouble.is_some() {
            tracing::warn!("{news}");
            Tone::Alert.paint(news)
        } else {
            tracing::info!("{news}");
            Tone::Faint.paint(news)
        };
        for user in self.game.users_with(Role::Builder).filter(|&user| Some(user) != except) {
            self.links.tell(user, &message);
        }
    }
}
