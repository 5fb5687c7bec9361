//! Who is at a table, and the turn timer that keeps them from stalling it.

use std::collections::{BTreeMap, BTreeSet};

use chitter_text::{Tone, text};

use super::{PlayerId, Sitting, sitting::Redraw};
use crate::companion::{Crew, Style};

/// After this many timers in a row, a companion keeps the seat until its player types something.
const TIMEOUTS_BEFORE_IDLE: u8 = 2;

/// Who is at a table now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Crowd {
    /// Each seated player, and how many timers they have run out since they last typed.
    pub present: BTreeMap<PlayerId, u8>,
    /// The players whom a restart disconnected. Each is waited for until their timer first runs
    /// out.
    pub expected: BTreeSet<PlayerId>,
    pub watchers: BTreeSet<PlayerId>,
    /// Between breaches, who has asked the leader to start.
    pub start_requester: Option<PlayerId>,
    clock: Option<Clock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Clock {
    /// The step of the game that the timer was started for, or `None` for a proposal between
    /// breaches.
    step: Option<(u32, u8)>,
    due: u64,
}

impl Crowd {
    pub(super) fn everyone(&self) -> Vec<PlayerId> {
        self.present.keys().chain(&self.watchers).copied().collect()
    }

    pub(super) fn is_awake(&self, who: PlayerId) -> bool {
        self.expected.contains(&who)
            || self.present.get(&who).is_some_and(|&lapses| lapses < TIMEOUTS_BEFORE_IDLE)
    }

    pub(super) fn due(&self) -> Option<u64> {
        self.clock.map(|clock| clock.due)
    }
}

impl Sitting<'_> {
    /// Starts the turn timer for a new step. It runs only while one player could keep another
    /// waiting, and nothing that they type within the step winds it back.
    pub(super) fn wind_clock(&mut self, now: u64) {
        let step = self.step();
        self.crowd.start_requester =
            self.crowd.start_requester.filter(|&it| self.crowd.is_awake(it));
        let runs = self.awake_seats().len() > 1
            && (step.is_some() || self.crowd.start_requester.is_some());
        let limit = u64::from(self.breach.rules.turn_seconds.get().unsigned_abs()) * 1000;
        let running = self.crowd.clock.filter(|clock| clock.step == step);
        self.crowd.clock =
            runs.then(|| running.unwrap_or(Clock { step, due: now.saturating_add(limit) }));
    }

    pub(super) fn time_out(&mut self) {
        self.crowd.clock = None;
        let (from, leader) = (self.step(), self.table.leader);
        let Some(game) = &self.table.game else {
            let start_requester =
                self.crowd.start_requester.take().and_then(|it| self.table.seat_of(it));
            return self.hand_lead_to(start_requester.unwrap_or(leader));
        };
        let is_team_step = game.awaits_team();
        let is_late = |seat: usize| if is_team_step { seat == leader } else { game.awaits(seat) };
        let (late, prompt): (Vec<_>, Vec<_>) =
            self.awake_seats().into_iter().partition(|&it| is_late(it));
        for &seat in &late {
            self.lapse(seat);
        }
        let mut log = Vec::new();
        if let Some(game) = &mut self.table.game {
            let seats: Vec<_> = (0..game.seats()).filter(|seat| !prompt.contains(seat)).collect();
            Crew { seats: &seats, leader: Some(leader), style: Style::Careful }
                .play_step(game, &mut log);
        }
        if late.contains(&leader) && !prompt.is_empty() {
            self.pass_lead();
        }
        self.proceed(from, log, Redraw::Nothing);
    }

    fn lapse(&mut self, seat: usize) {
        let Some(who) = self.table.seats[seat].as_ref().map(|it| it.id) else { return };
        self.crowd.expected.remove(&who);
        self.crowd.present.entry(who).and_modify(|lapses| *lapses += 1);
        let span =
            if self.crowd.is_awake(who) { "for this step" } else { "until they type something" };
        self.announce(|it| {
            Tone::Alert.paint(text![
                "Time is up for ",
                it.name(seat),
                ". A companion stands in ",
                span,
                "."
            ])
        });
    }
}
