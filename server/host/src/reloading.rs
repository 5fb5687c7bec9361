//! Schedules the jobs on the world's folder, one at a time, and tells builders the results. The
//! queue holds at most one look at the folder and one job for each open order, so work cannot pile
//! up.

use std::{
    collections::VecDeque,
    mem,
    panic::{self, AssertUnwindSafe},
};

use chitter_content::{Diagnostics, Difference, FileChanges, Loaded};
use chitter_editing::{Job, Outcome};
use chitter_game::{Fitted, ReloadError, Role, UserId};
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
    /// No job starts before this time.
    settled_at: u64,
    /// The changes to files that have been accepted, but that the game has not taken.
    unplayed: FileChanges,
    /// Why the files differ from the world in play, if they have been refused.
    pub(crate) trouble: Option<String>,
}

struct ReloadJob {
    job: Job,
    asker: Asker,
}

/// Who is to hear what came of a job.
enum Asker {
    /// Nobody asked. The watcher saw a change, and every builder hears of it.
    Nobody,
    Order(OrderId),
    /// A builder whose edit has been answered, and who is owed any warnings about its geography.
    Player(UserId),
    /// A call from outside the game has only one answer, so the first part of that answer waits for
    /// the warnings.
    Caller(OrderId, String),
}

impl Jobs {
    /// When [`Self::next`] will have something to do.
    pub(crate) fn next_due(&self) -> Option<u64> {
        let can_start = self.running.is_none() && !self.waiting.is_empty();
        self.look_at.into_iter().chain(can_start.then_some(self.settled_at)).min()
    }

    /// Whether a look is already planned that would see a change made now.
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
        self.waiting.push_back(ReloadJob { job, asker: Asker::Order(order) });
        Progress::Later
    }

    /// Queues the check of geography ahead of other jobs, since its warnings are about the edit
    /// that has just been made.
    fn check_geography(&mut self, asker: Asker) {
        self.waiting.push_front(ReloadJob { job: Job::CheckGeography, asker });
    }

    fn queue_look(&mut self) {
        if self.waiting.iter().all(|task| task.job != Job::Look) {
            self.waiting.push_back(ReloadJob { job: Job::Look, asker: Asker::Nobody });
        }
    }

    /// Queues a job again after its files have settled. A look goes to the back, so that files
    /// which never settle keep no builder waiting.
    fn put_off(&mut self, task: ReloadJob, now: u64) {
        self.settled_at = now + SETTLE_MS;
        if task.job == Job::Look { self.queue_look() } else { self.waiting.push_front(task) }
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
            (Some(ReloadJob { job: Job::CheckGeography, asker }), Some(outcome)) => {
                self.take_warnings(asker, outcome);
            }
            (Some(ReloadJob { asker: Asker::Order(order), .. }), Some(outcome)) => {
                self.take_outcome(Some(order), outcome);
            }
            (Some(_), Some(outcome)) => self.take_outcome(None, outcome),
            (Some(task), None) => self.jobs.put_off(task, self.now),
            (None, _) => {}
        }
        self.finish_step();
    }

    /// Tells a builder or admin who has just arrived about broken files and scripts, and an admin
    /// about trouble with the database.
    pub(crate) fn mention_trouble(&mut self, user: UserId) {
        let role = role_of(self.accounts.get(user));
        let files = self.jobs.trouble.clone().filter(|_| role >= Role::Builder);
        let stored = [self.recent_write_back().map(str::to_owned), self.backups.trouble.clone()];
        let stored = stored.into_iter().flatten().filter(|_| role == Role::Admin);
        let scripts = self.handover.runaways().iter().filter(|_| role >= Role::Builder);
        let scripts = Vec::from_iter(scripts.map(ToString::to_string));
        for trouble in files.into_iter().chain(stored).chain(scripts) {
            self.collect_output();
            self.links.tell(user, Tone::Alert.paint(trouble));
        }
    }

    /// Applies a job's outcome. An ordered job has worked only if it produced a world and the game
    /// took that.
    fn take_outcome(&mut self, order: Option<OrderId>, outcome: Outcome) {
        let Outcome { world, changes, diagnostics, answer, mut news, trouble, .. } = outcome;
        self.jobs.trouble = trouble;
        self.jobs.unplayed.extend(changes);
        let is_taken = world.map(|world| self.swap_in(world));
        if is_taken == Some(false) {
            (self.jobs.trouble, news) = (Some(REFUSED.to_owned()), Some(REFUSED.to_owned()));
        } else {
            self.show_diagnostics(diagnostics);
        }
        let player = order.and_then(|order| self.orders.player(order));
        if let Some(news) = news {
            self.announce(news, player);
        }
        if outcome.has_unchecked_geography && is_taken == Some(true) {
            let asker = match (order, player) {
                (Some(order), None) => {
                    return self.jobs.check_geography(Asker::Caller(order, answer));
                }
                (_, player) => player.map_or(Asker::Nobody, Asker::Player),
            };
            self.jobs.check_geography(asker);
        }
        let result = match is_taken {
            Some(true) => Ok(text![answer]),
            Some(false) => Err(text![REFUSED]),
            None => Err(text![answer]),
        };
        if let Some(order) = order {
            self.conclude(order, result);
        }
    }

    /// Passes on the warnings that were found after an edit had gone live.
    fn take_warnings(&mut self, asker: Asker, Outcome { answer, diagnostics, .. }: Outcome) {
        self.show_diagnostics(diagnostics);
        let warnings = answer.trim_start().to_owned();
        match asker {
            Asker::Caller(order, said) => {
                self.must_wait |= self.saver.failure().is_none();
                self.conclude(order, Ok(text![said, answer]));
            }
            _ if warnings.is_empty() => {}
            Asker::Player(user) => self.links.tell(user, text![warnings]),
            Asker::Nobody | Asker::Order(_) => self.announce(warnings, None),
        }
    }

    fn show_diagnostics(&mut self, diagnostics: Option<Diagnostics>) {
        if let Some(diagnostics) = diagnostics {
            self.diagnostics = self.handover.with_runaways(diagnostics);
        }
    }

    /// Gives the game a reloaded world, and returns whether the game took it.
    fn swap_in(&mut self, world: Loaded) -> bool {
        // The game undoes its own panics, so one that is caught here came before it was changed.
        let result = panic::catch_unwind(AssertUnwindSafe(|| self.reload(world)));
        let result = result.unwrap_or(Err(ReloadError::Bug));
        match &result {
            Ok(()) => {
                self.must_wait |= !self.jobs.unplayed.is_empty() && self.saver.failure().is_none();
                self.saver.add_files(mem::take(&mut self.jobs.unplayed));
            }
            Err(error) => tracing::error!("the game refused the edited world: {error}"),
        }
        self.collect_output();
        result.is_ok()
    }

    fn reload(&mut self, Loaded { mut content, rules, .. }: Loaded) -> Result<(), ReloadError> {
        let old = self.game.content();
        // The game lacks the disabled scripts, so they are always among those that differ.
        let suspects = Vec::from_iter(content.scripts.changed_since(&old.scripts).cloned());
        self.handover.disable_scripts(&mut content, suspects);
        let difference = Difference::between(old, &content);
        self.faults.forget_edited(difference.scripts.iter().filter_map(|it| old.scripts.get(it)));
        let Fitted { rooms, zones, actors } = self.game.reload(content, rules, &difference)?;
        tracing::debug!(rooms, zones, actors, "fitted the game to an edit");
        self.start_counting();
        Ok(())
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
