//! When the workshop runs, and who is told what came of it. It has one job at a time, and the queue
//! holds at most one look at the folder and one job from each link, so work cannot pile up.

use std::collections::VecDeque;

use chitter_content::Loaded;
use chitter_game::{Role, UserId};
use chitter_gateway::LinkId;
use chitter_text::{Text, Tone};
use chitter_workshop::{Job, Outcome};

use crate::{Effect, Host, accounts::role_of, host::survives, login::Stage};

/// How long after a change the folder is read, so that one save, or one checkout, is one reload.
const GATHER_MS: u64 = 100;

/// How long a save that may be half done is given to finish.
const SETTLE_MS: u64 = 400;

#[derive(Default)]
pub(crate) struct Jobs {
    waiting: VecDeque<Errand>,
    running: Option<Errand>,
    look_at: Option<u64>,
    /// No job starts before this.
    settled_at: u64,
    /// Why the files are not the world in play.
    trouble: Option<String>,
}

struct Errand {
    job: Job,
    /// Who asked, and the link whose next line is waiting.
    asker: Option<(UserId, LinkId)>,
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

    /// The job to hand to the workshop now, if it is free and there is one.
    pub(crate) fn next(&mut self, now: u64) -> Option<Effect> {
        if self.look_at.take_if(|at| *at <= now).is_some() {
            self.queue_look();
        }
        if self.running.is_some() || now < self.settled_at {
            return None;
        }
        Some(Effect::Work(self.running.insert(self.waiting.pop_front()?).job.clone()))
    }

    fn queue_look(&mut self) {
        if self.waiting.iter().all(|errand| errand.job != Job::Look) {
            self.waiting.push_back(Errand { job: Job::Look, asker: None });
        }
    }

    /// A look goes to the back, so that files which never settle keep no builder waiting.
    fn put_off(&mut self, errand: Errand, now: u64) {
        self.settled_at = now + SETTLE_MS;
        if errand.job == Job::Look { self.queue_look() } else { self.waiting.push_front(errand) }
    }
}

impl Host {
    /// Notes that something in the world's folder may have changed.
    pub fn files_changed(&mut self) {
        self.jobs.look_at.get_or_insert(self.now + GATHER_MS);
    }

    /// Takes the workshop's answer to [`Effect::Work`].
    pub fn work_done(&mut self, outcome: Option<Outcome>) {
        match (self.jobs.running.take().filter(|_| !self.stopping), outcome) {
            (Some(errand), Some(outcome)) => self.conclude(errand, outcome),
            (Some(errand), None) => self.jobs.put_off(errand, self.now),
            (None, _) => {}
        }
        self.finish_step();
    }

    /// Queues a builder's job. Their next line waits for it, and so sees the new world.
    pub(crate) fn ask_workshop(&mut self, user: UserId, job: Job) {
        if let Some(link) = self.links.of(user) {
            self.links.set_stage(link, Stage::Reloading(user));
            self.jobs.waiting.push_back(Errand { job, asker: Some((user, link)) });
        }
    }

    /// Tells someone who has just come on duty as a builder that the files are broken, if they are.
    pub(crate) fn mention_trouble(&mut self, user: UserId) {
        let is_builder = role_of(self.accounts.get(user)) >= Role::Builder;
        if let Some(trouble) = self.jobs.trouble.clone().filter(|_| is_builder) {
            self.collect_output();
            self.links.tell(user, Tone::Alert.paint(trouble));
        }
    }

    fn conclude(&mut self, Errand { job, asker }: Errand, outcome: Outcome) {
        let Outcome { world, answer, news, trouble } = outcome;
        self.jobs.trouble = trouble;
        if let Some(world) = world {
            self.swap_in(world);
        }
        if let Some(news) = news {
            self.announce(news, asker.map(|(user, _)| user));
        }
        if let Some((user, link)) = asker {
            tracing::info!(by = self.accounts.get(user).name, ?job, "{answer}");
            self.links.tell(user, answer);
            if self.links.is_reloading(link) {
                self.links.set_stage(link, Stage::Playing(user));
                self.links.ready(link);
            }
        }
    }

    fn swap_in(&mut self, world: Loaded) {
        survives(|| {
            if let Err(error) = self.reloader.reload(&mut self.game, world) {
                tracing::error!("the game refused the edited world: {error}");
            }
        });
        self.collect_output();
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
