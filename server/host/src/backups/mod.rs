//! Schedules the [`Archive`]'s work, one job at a time, and tells admins the results.

mod archive;
mod extract;

use std::collections::VecDeque;

pub use archive::{Archive, ArchiveJob, ArchiveResult, BackupFile};
use archive::{Finding, Kind, Task};
use chitter_game::Role;
use chitter_settings::Config;
use chitter_text::{Tone, text};
pub(crate) use extract::{Extract, Wanted};

use crate::{
    Effect, Host,
    staff::{OrderId, Progress},
    time::MINUTE_MS,
};

/// How soon a scheduled backup that failed is tried again, unless the next one is due sooner.
const RETRY_MS: u64 = 10 * MINUTE_MS;

pub(crate) struct Backups {
    waiting: VecDeque<BackupJob>,
    running: Option<BackupJob>,
    /// The milliseconds between backups, or `None` if there is no schedule.
    every: Option<u64>,
    /// When the next backup is due. It is `None` until there is an account to lose.
    due_at: Option<u64>,
    pub(crate) latest: Option<BackupFile>,
    /// The warning for admins, from when a backup fails until one works.
    pub(crate) trouble: Option<String>,
}

enum BackupJob {
    Scheduled,
    Manual(OrderId),
    /// A task that only reads, for this order.
    Read(OrderId, Task),
    Recount,
}

impl Backups {
    pub(crate) fn new(config: &Config) -> Self {
        Self {
            waiting: VecDeque::new(),
            running: None,
            every: Some(config.backups.every_minutes * MINUTE_MS).filter(|&it| it > 0),
            due_at: None,
            latest: None,
            trouble: None,
        }
    }

    /// Lists the backups again, so that the schedule carries on from those that are still there.
    pub(crate) fn recount(&mut self) {
        self.waiting.push_back(BackupJob::Recount);
    }

    /// Starts the schedule from the first account's creation, if there is no backup to count from.
    /// Counting from the server's start would never back up a server that is restarted often.
    pub(crate) fn start_schedule(&mut self, first_account_at: u64) {
        self.due_at = self.due_at.or(self.every.map(|every| first_account_at + every));
    }

    pub(crate) fn ask(&mut self, order: OrderId) -> Progress {
        self.waiting.push_back(BackupJob::Manual(order));
        Progress::Later
    }

    pub(crate) fn search_audit(&mut self, order: OrderId, text: String) -> Progress {
        self.read(order, Task::SearchAudit(text))
    }

    pub(crate) fn list_files(&mut self, order: OrderId, character: String) -> Progress {
        self.read(order, Task::ListFiles(character))
    }

    pub(crate) fn extract(&mut self, order: OrderId, wanted: Wanted) -> Progress {
        self.read(order, Task::Extract(wanted))
    }

    fn read(&mut self, order: OrderId, task: Task) -> Progress {
        self.waiting.push_back(BackupJob::Read(order, task));
        Progress::Later
    }

    /// The job to hand to the archive now, if it is free and one is due. No timer is needed,
    /// because this is called at every sweep.
    pub(crate) fn next(&mut self, now: u64) -> Option<Effect> {
        if self.running.is_some() {
            return None;
        }
        let scheduled = || self.due_at.filter(|&at| at <= now).map(|_| BackupJob::Scheduled);
        let queued = self.waiting.pop_front().or_else(scheduled)?;
        Some(Effect::Archive(ArchiveJob(match self.running.insert(queued) {
            BackupJob::Scheduled => Task::BackUp(Kind::Scheduled, now),
            BackupJob::Manual(_) => Task::BackUp(Kind::Manual, now),
            BackupJob::Read(_, task) => task.clone(),
            BackupJob::Recount => Task::List,
        })))
    }
}

impl Host {
    /// Resumes the schedule from the existing backups, given oldest first. A backup dated later
    /// than now was made under a wrong clock, and is ignored.
    pub(crate) fn resume_backups(&mut self, mut earlier: Vec<BackupFile>) {
        earlier.retain(|it| it.at <= self.now);
        let last = earlier.iter().rfind(|it| it.kind == Kind::Scheduled);
        self.backups.due_at = last.zip(self.backups.every).map(|(last, every)| last.at + every);
        self.backups.latest = earlier.pop();
        if let Some(at) = self.accounts.first_created() {
            self.backups.start_schedule(if at <= self.now { at } else { 0 });
        }
    }

    /// Takes the archive's answer to [`Effect::Archive`].
    pub fn archive_done(&mut self, ArchiveResult(finding): ArchiveResult) {
        let order = match self.backups.running.take() {
            Some(BackupJob::Manual(order) | BackupJob::Read(order, _)) => Some(order),
            _ => None,
        };
        match (finding, order) {
            (Finding::Backup(result), _) => self.backup_done(result, order),
            (Finding::Audit(text, Ok(found)), Some(order)) => self.show_audit(order, &text, found),
            (Finding::Audit(_, Err(cause)), Some(order)) => {
                self.conclude(order, Err(text!["The audit log cannot be read: ", cause, "."]));
            }
            (Finding::Files(answer), Some(order)) => self.conclude(order, answer),
            // A server that is stopping has told the admin so, and may have saved for the last time.
            (Finding::Extract(extract), Some(order)) if !self.stopping => {
                let outcome = extract.and_then(|extract| self.restore_player(order, extract));
                self.conclude(order, outcome);
            }
            (Finding::Audit(..) | Finding::Files(_) | Finding::Extract(_), _) => {}
            (Finding::List(earlier), _) => self.resume_backups(earlier),
        }
        self.finish_step();
    }

    fn backup_done(&mut self, result: Result<BackupFile, String>, order: Option<OrderId>) {
        if order.is_none() {
            self.backups.due_at = self.backups.every.map(|every| match &result {
                Ok(backup) => (backup.at + every).max(self.now + every / 2),
                Err(_) => self.now + every.min(RETRY_MS),
            });
        }
        let outcome = match result {
            Ok(backup) => {
                let file = backup.path.display().to_string();
                tracing::info!(file, "backed up");
                (self.backups.latest, self.backups.trouble) = (Some(backup), None);
                Ok(text!["Backed up to ", file])
            }
            Err(cause) => Err(text![self.backup_failed(&cause, order)]),
        };
        if let Some(order) = order {
            self.conclude(order, outcome);
        }
    }

    /// Tells the admins of a failure, unless they have heard of it already, and returns the
    /// message.
    fn backup_failed(&mut self, cause: &str, order: Option<OrderId>) -> String {
        tracing::error!("the backup failed: {cause}");
        self.metrics.backup_failures += 1;
        let news = format!("The backup failed: {cause}.");
        if self.backups.trouble.replace(news.clone()).as_ref() != Some(&news) {
            let asker = order.and_then(|order| self.orders.player(order));
            for admin in self.game.users_with(Role::Admin).filter(|&it| Some(it) != asker) {
                self.links.tell(admin, Tone::Alert.paint(&news));
            }
        }
        news
    }
}
