//! The host's decisions: what runs, what is saved, and when players may be told.

use std::{mem, sync::Arc};

use chitter_content::{Diagnostics, Loaded};
use chitter_editing::Job;
use chitter_game::{Applied, Game, Input, Output, Role, Urgency, UserId};
use chitter_protocol::{Event, LinkId, Reply, StartInfo, Status};
use chitter_records as records;
use chitter_settings::Config;
use chitter_store::{Account, Reader};
use chitter_text::{Text, Tone, text};

use crate::{
    ArchiveJob, BackupFile, Batch, PasswordJob, Secrets,
    accounts::{Accounts, role_of},
    backups::Backups,
    counting::Counting,
    links::{Debts, Links},
    login::{Sessions, Stage, Throttle, Turns},
    monitor::{Faults, Load, Metrics},
    reloading::Jobs,
    restarting::Handover,
    saving::Saver,
    staff::{Answers, Audit, Bans, Orders, SignIns},
    write_back::Notice,
};

/// How often positions and vitals are stored, and the status is published.
const SWEEP_MS: u64 = 3000;

/// The time between the batches of a sweep that is too large to take at once.
const LOT_MS: u64 = 5;

/// After a stall longer than this, such as a suspended machine, the missed rounds are not played.
const LONGEST_CATCH_UP_MS: u64 = 10_000;

const PAUSED: &str = "The game cannot save just now, so it is paused, and nothing that you gain or \
                      lose can be confirmed. It will carry on when saving works again.";

pub(crate) const BUG: &str =
    "That command hit a bug in the server, and was undone. It has been logged.";

/// Work that the host asks of its shell.
pub enum Effect {
    Send(LinkId, Vec<Reply>),
    /// Hash or check a password, and answer with [`Host::password_done`].
    Hash(PasswordJob),
    /// Store a batch, and answer with [`Host::commit_done`].
    Commit(Arc<Batch>),
    /// Run a job on the world's files, and answer with [`Host::work_done`]. No other such job comes
    /// until then.
    Work(Job),
    /// Run a job on the archive, and answer with [`Host::archive_done`]. No other such job comes
    /// until then.
    Archive(ArchiveJob),
    Publish(Box<Status>),
    /// Start another host. Answer with [`Host::yield_links`] once it is ready, or with
    /// [`Host::restart_failed`].
    Restart,
    /// The last effect. An error says why the final save failed.
    Stop(Result<(), String>),
}

pub struct Options {
    pub config: Config,
    pub seed: u64,
    pub start_info: StartInfo,
    pub secrets: Secrets,
    /// The existing backups, from [`Archive::list`](crate::Archive::list).
    pub backups: Vec<BackupFile>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot read the database")]
    Store(#[from] chitter_store::Error),
    #[error(transparent)]
    Scripts(#[from] chitter_script::EngineError),
    #[error(transparent)]
    World(#[from] chitter_game::NoRooms),
}

pub struct Host {
    pub(crate) game: Game,
    pub(crate) config: Config,
    pub(crate) reader: Reader,
    pub(crate) accounts: Accounts,
    pub(crate) links: Links,
    pub(crate) saver: Saver,
    pub(crate) throttle: Throttle,
    pub(crate) turns: Turns,
    pub(crate) debts: Debts,
    pub(crate) claim_code: Option<String>,
    pub(crate) jobs: Jobs,
    pub(crate) counting: Option<Counting>,
    pub(crate) secrets: Secrets,
    pub(crate) sessions: Sessions,
    pub(crate) sign_ins: SignIns,
    pub(crate) bans: Bans,
    pub(crate) orders: Orders,
    pub(crate) answers: Answers,
    pub(crate) audit: Audit,
    pub(crate) backups: Backups,
    pub(crate) metrics: Metrics,
    pub(crate) load: Load,
    pub(crate) faults: Faults,
    pub(crate) handover: Handover,
    pub(crate) write_back: Option<Notice>,
    /// The diagnostics of the world in play.
    pub(crate) diagnostics: Diagnostics,
    pub(crate) effects: Vec<Effect>,
    pub(crate) started: u64,
    pub(crate) now: u64,
    /// The output of this step must wait until everything so far is saved.
    pub(crate) must_wait: bool,
    pub(crate) stopping: bool,
    next_sweep: u64,
    next_lot: Option<u64>,
}

impl Host {
    /// Resumes the stored game at `now`, in Unix milliseconds.
    pub fn new(
        mut world: Loaded,
        reader: Reader,
        options: Options,
        now: u64,
    ) -> Result<Self, StartError> {
        let accounts = Accounts::new(reader.accounts()?);
        let mut handover = Handover::new(&options.start_info);
        let scripts = world.content.scripts.keys().cloned().collect();
        handover.disable_scripts(&mut world.content, scripts);
        let diagnostics = handover.with_runaways(world.diagnostics.clone());
        let wants_admin = accounts.admins().count() == 0 && !handover.is_claimed();
        let setup = chitter_script::setup(world)?;
        let saved = records::read_world(&reader, setup.content.has_caps())?;
        let mut host = Self {
            game: Game::new(setup, saved, options.seed, now)?,
            throttle: Throttle::new(&options.config),
            backups: Backups::new(&options.config),
            config: options.config,
            sessions: Sessions::new(reader.sessions()?, &accounts),
            bans: Bans::new(reader.bans()?, &accounts),
            audit: Audit::read(&reader)?,
            reader,
            claim_code: wants_admin.then_some(options.start_info.claim_code),
            accounts,
            turns: Turns::default(),
            debts: Debts::default(),
            links: Links::default(),
            saver: Saver::default(),
            jobs: Jobs::default(),
            counting: None,
            secrets: options.secrets,
            sign_ins: SignIns::default(),
            orders: Orders::default(),
            answers: Answers::default(),
            metrics: Metrics::default(),
            load: Load::new(now),
            faults: Faults::default(),
            handover,
            write_back: None,
            diagnostics,
            effects: Vec::new(),
            started: now,
            now,
            must_wait: false,
            stopping: false,
            next_sweep: now + SWEEP_MS,
            next_lot: None,
        };
        host.game.survive_panics();
        host.accounts.introduce(&mut host.game);
        host.resume_backups(options.backups);
        host.shorten_sessions();
        host.bans.follow_clock(now, &mut host.saver);
        host.publish_status();
        host.finish_step();
        Ok(host)
    }

    /// The code that makes the first admin, while there is none.
    pub fn claim_code(&self) -> Option<&str> {
        self.claim_code.as_deref()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        mem::take(&mut self.effects)
    }

    /// When [`Self::tick`] next has work to do.
    pub fn next_due(&self) -> u64 {
        let in_game = self.game.next_due().filter(|_| !self.is_paused());
        let in_jobs = self.jobs.next_due().filter(|_| !self.stopping);
        let counting = self.counting.as_ref().filter(|_| !self.is_paused()).map(|it| it.due);
        [in_game, in_jobs, self.saver.retry_at(), self.next_lot, Some(self.load.next_due())]
            .into_iter()
            .chain([self.turns.next_due(), counting])
            .flatten()
            .fold(self.next_sweep, u64::min)
    }

    /// Lets time pass until `now`. Call it before telling the host of anything that happened then.
    /// If much is due it does only a part, and [`Self::next_due`] stays in the past.
    pub fn tick(&mut self, now: u64) {
        self.now = self.now.max(now);
        self.take_turns();
        if !self.is_paused() {
            if now > self.game.now() + LONGEST_CATCH_UP_MS {
                self.game.apply(Input::SkipTo(now));
            }
            self.count_if_due();
            self.game.apply(Input::AdvanceBriefly(now));
        }
        self.finish_step();
        if now >= self.next_sweep {
            self.next_sweep = now + SWEEP_MS;
            self.next_lot = Some(now);
            self.sweep_logins();
            self.bans.follow_clock(now, &mut self.saver);
            self.publish_status();
            self.finish_step();
        }
        if self.next_lot.is_some_and(|at| at <= now) {
            self.saver.add(self.game.take_changes(Urgency::Sweep));
            self.next_lot = self.game.is_mid_sweep().then_some(now + LOT_MS);
            self.finish_step();
        }
        if now >= self.load.next_due() {
            self.load.sample(now, self.game.player_count(), &self.metrics);
        }
    }

    pub fn event(&mut self, event: Event) {
        match event {
            Event::Connected { .. } if self.handover.is_yielding => {}
            Event::Connected { link, address } => {
                self.links.open(link, address, self.now);
                match self.bans.against(None, Some(address), self.now) {
                    _ if self.stopping => self.links.close(link),
                    Some(notice) => self.dismiss(link, notice),
                    None => self.greet(link),
                }
            }
            Event::Described { link, client } => self.described(link, client),
            Event::Called { link, call } => self.called(link, call),
            Event::Line { .. } if self.stopping => {}
            Event::Line { link, text } => match self.links.get(link).map(|it| &it.stage) {
                Some(Stage::Changing(user, step)) => {
                    self.password_line(link, *user, step.clone(), &text);
                }
                stage => match stage.and_then(Stage::user) {
                    Some(user) => self.command(link, user, &text),
                    None => self.login_line(link, &text),
                },
            },
            Event::Disconnected { link } => {
                self.withdraw_guess(link);
                if let Some(user) = self.links.remove(link) {
                    tracing::info!(player = self.accounts.get(user).name, "lost link");
                    self.game.apply(Input::LoseLink(user));
                }
            }
        }
        self.finish_step();
    }

    pub fn commit_done(&mut self, result: Result<(), String>) {
        let was_failing = self.saver.failure().is_some();
        self.saver.finished(self.now, result.clone());
        self.links.release(self.saver.committed(), &mut self.effects);
        self.answers.release(&self.saver, &mut self.effects);
        match result {
            Ok(()) => self.metrics.commits += 1,
            Err(_) => self.metrics.save_failures += 1,
        }
        if was_failing != result.is_err() {
            self.publish_status();
        }
        match result {
            Err(cause) if self.stopping => return self.finish_stopping(Err(cause)),
            Err(cause) if !was_failing => {
                tracing::error!(
                    "cannot save: {cause}. The game is paused, and nothing new is confirmed"
                );
                self.links.ids().into_iter().for_each(|link| self.explain_pause(link));
            }
            Ok(()) if was_failing => {
                tracing::info!("saving works again");
                for user in self.game.users_with(Role::Player) {
                    self.links.tell(user, "Saving works again, and the game has resumed.");
                }
                self.game.apply(Input::SkipTo(self.now));
            }
            _ => {}
        }
        self.restart_if_saved();
        self.finish_step();
    }

    /// Keeps an account in memory and in the store.
    pub(crate) fn save_account(&mut self, account: Account) {
        self.accounts.put(account.clone());
        self.saver.add_account(account);
        self.must_wait = true;
    }

    /// Stages the game's output, and acts on its requests.
    pub(crate) fn collect_output(&mut self) {
        // Acting on a request, such as a kick, can make the game produce more output.
        while let output = self.game.take_output()
            && !output.is_empty()
        {
            output.into_iter().for_each(|output| self.take_up(output));
        }
    }

    pub(crate) fn take_up(&mut self, output: Output) {
        match output {
            Output::Text(user, message) => self.links.pass_on(user, Reply::Text(message)),
            Output::Data(user, package) => self.links.pass_on(user, Reply::Data(package)),
            Output::Prefer(user, wishes) => self.links.pass_on(user, Reply::Prefer(wishes)),
            Output::Left(user) => {
                tracing::info!(player = self.accounts.get(user).name, "left the game");
                // A character that leaves while link-dead has not quit, so its browser's session is
                // kept.
                if let Some(link) = self.links.of(user) {
                    self.end_session(user);
                    self.send_token(link, None);
                    self.links.close(link);
                }
            }
            Output::Fell(_) | Output::Mended(_) => {}
            Output::ScriptFault(fault) => {
                self.metrics.script_errors += 1;
                self.faults.note(fault, self.now);
            }
            Output::ScriptLog(log) => {
                tracing::info!(script = log.script, "{}", log.words);
                if let Some(line) = log.line {
                    log.readers.into_iter().for_each(|user| self.links.tell(user, &line));
                }
            }
            Output::Request(user, request) => self.requested(user, request),
            Output::Staff(act) => self.staff_acted(act),
        }
    }

    /// Starts saving what the step changed, and sends its output as soon as the save allows.
    pub(crate) fn finish_step(&mut self) {
        self.collect_output();
        self.charge_costs();
        let changes = self.game.take_changes(Urgency::BeforeOutput);
        let must_wait = mem::take(&mut self.must_wait) || !changes.is_empty();
        self.saver.add_urgent(changes);
        self.answers.hold(self.saver.latest(), must_wait);
        self.answers.release(&self.saver, &mut self.effects);
        let unsaved = Some(self.saver.latest()).filter(|&latest| latest > self.saver.committed());
        let prompt = |stage: &Stage| stage.prompt(&self.game).filter(|_| !self.stopping);
        let stalled = self.links.dispatch(unsaved.filter(|_| must_wait), prompt, &mut self.effects);
        stalled.into_iter().for_each(|link| self.explain_pause(link));
        self.effects.extend(self.saver.next_batch(self.now).map(Effect::Commit));
        if !self.stopping {
            self.effects.extend(self.jobs.next(self.now));
            self.effects.extend(self.backups.next(self.now));
        } else if unsaved.is_none() {
            self.finish_stopping(Ok(()));
        }
    }

    /// Sends a message to a link ahead of any output that is waiting for the disk.
    pub(crate) fn interrupt(&mut self, link: LinkId, message: impl Into<Text>) {
        self.effects
            .push(Effect::Send(link, vec![Reply::Text(Arc::new(Tone::Alert.paint(message)))]));
    }

    /// While saving fails, tells a player why nothing is happening. An admin is told the cause too.
    pub(crate) fn explain_pause(&mut self, link: LinkId) {
        let user = self.links.get(link).and_then(|link| link.stage.user());
        let Some((user, cause)) = user.zip(self.saver.failure()) else { return };
        let mut notice = text![PAUSED];
        if role_of(self.accounts.get(user)) == Role::Admin {
            notice.line(text!["SAVING IS FAILING: ", cause, "."]);
        }
        self.interrupt(link, notice);
    }

    fn command(&mut self, link: LinkId, user: UserId, line: &str) {
        self.metrics.count_command();
        if !self.claim(user, line) && self.game.apply(Input::line(user, line)) == Applied::Undone {
            self.links.say(link, BUG);
        }
        self.collect_output();
        if !self.links.is_waiting(link) {
            self.links.ready(link);
        }
    }

    fn is_paused(&self) -> bool {
        self.stopping || self.saver.failure().is_some()
    }
}
