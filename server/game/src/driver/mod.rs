//! The game as its drivers see it: inputs in, output and changes out.

mod arrivals;
mod bot_view;
mod console;
mod counting;
mod fork;
mod input;
mod inspect;
mod mending;
mod minigames;
mod overlay;
mod prompts;
mod reconcile;
mod recovery;
mod reload;
mod repeats;
mod restart;
mod roles;
mod round;
mod scene;
mod scope;
mod timers;

use chitter_text::markup;

pub use self::{
    arrivals::Arrival,
    bot_view::{BotView, SeenMob},
    console::Presence,
    fork::Unforkable,
    input::{Applied, Input},
    inspect::{Adjustment, BagView, CharacterView, MobView, RoomView},
    reload::{Fitted, ReloadError},
    restart::{PlayerRestartState, RestartState},
    scene::{Figure, Footing, ForSale, Lying, Moment, Scene},
};
use crate::{
    Change, Game, NoRooms, Output, SavedWorld, Setup, Urgency, UserId, commands,
    game::{self, Caches},
    script::Scripts,
    state::{Recovery, Stale, State, Timer},
    systems::cost::Costs,
};

/// How often a player who keeps typing is noted as seen, in case the server stops under them.
const ROUNDS_BETWEEN_SIGHTINGS: u64 = 100;

impl Game {
    /// Starts a game from the stored records in `saved`, at `now` in Unix milliseconds.
    pub fn new(setup: Setup, saved: SavedWorld, seed: u64, now: u64) -> Result<Self, NoRooms> {
        game::verify(&setup.content, &setup.rules)?;
        let mut game = Self {
            scripts: Scripts::new(setup.scripts),
            content: setup.content,
            rules: setup.rules,
            state: State::new(seed, saved.clock, now),
            caches: Caches::default(),
            hushed: None,
            quotation: None,
            costs: Costs::default(),
            output: Vec::new(),
            recovery: Recovery::default(),
        };
        game.restore(saved);
        game.schedule_round();
        game.catch_up();
        Ok(game)
    }

    fn take_line(&mut self, user: UserId, line: &str) {
        let Some(actor) = self.state.user(user) else { return };
        let round = self.state.clock.round;
        if let Some(player) = self.state.transient_mut(actor).player_mut() {
            // Adding the id spreads the players' notes over the period.
            let period = |round: u64| (round + u64::from(user.0)) / ROUNDS_BETWEEN_SIGHTINGS;
            if period(std::mem::replace(&mut player.last_input_round, round)) != period(round) {
                self.state.note_seen(actor);
            }
        }
        self.state.clients.mark(user, Stale::Everything);
        if !self.state.staff.lines_sent.is_empty() {
            self.state.staff.lines_sent.retain(|&it, _| it != user && it != UserId::CONSOLE);
        }
        let start = self.output.len();
        commands::take_line(self, actor, &markup::shield(line));
        self.settle();
        repeats::sum(&mut self.output, start);
    }

    fn advance(&mut self, now: u64) {
        while !self.advance_briefly(now) {}
    }

    /// Runs the timers that are due, but stops early after a long one. Returns whether it reached
    /// `now`.
    fn advance_briefly(&mut self, now: u64) -> bool {
        while let Some((at, timer)) = self.state.agenda.pop_due(now) {
            let is_long = matches!(timer, Timer::Reset(_) | Timer::Turns(_));
            self.state.now = self.state.now.max(at);
            self.run_timer(timer);
            if is_long && self.next_due().is_some_and(|at| at <= now) {
                return false;
            }
        }
        self.state.now = self.state.now.max(now);
        true
    }

    /// When [`Input::Advance`] next has work to do.
    pub fn next_due(&self) -> Option<u64> {
        self.state.agenda.next_due()
    }

    /// What has been said to players, and asked of the driver, since the last call.
    pub fn take_output(&mut self) -> Vec<Output> {
        self.send_gmcp();
        std::mem::take(&mut self.output)
    }

    /// The records that have changed since the last call. Stored together, they are consistent: an
    /// item is in exactly one record.
    pub fn take_changes(&mut self, urgency: Urgency) -> Vec<Change> {
        let mut changes = self.state.take_changes(urgency);
        if !changes.is_empty() {
            changes.push(Change::Clock(self.state.clock));
        }
        changes
    }

    /// Whether an [`Urgency::Sweep`] has begun, and has more records to give.
    pub fn is_mid_sweep(&self) -> bool {
        self.state.is_mid_sweep()
    }

    fn schedule_round(&mut self) {
        self.state.agenda.schedule(self.state.now + self.rules.round_ms, Timer::Round);
    }
}
