//! Stays at a site through a day, and at each hour tries again the moves that looked at the clock.

use std::collections::BTreeSet;

use super::Visit;
use crate::{
    knowledge::Knowledge,
    plan::{Action, Move, Role, hash_of},
    play::{Play, Snapshot},
    trace::Trace,
    world::ScriptId,
};

/// The waits before the first hour, in rounds, for what comes and goes within a few.
const FIRST_WAITS: [u32; 12] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20];
const HOURS: u64 = 24;

#[derive(Clone, Default, Hash)]
pub(crate) struct Vigil {
    pub(super) moves: BTreeSet<Move>,
    /// The scripts that those moves ran.
    scripts: BTreeSet<ScriptId>,
    /// The room itself changes with time.
    pub(super) watches_room: bool,
    /// How many days it lasts after the first.
    more_days: u64,
    /// A hash of the path that each of the moves took.
    paths: BTreeSet<u64>,
}

impl Vigil {
    pub(crate) fn lasting(&self, more_days: u64) -> Self {
        Self { more_days, ..self.clone() }
    }

    /// Adds a move, unless it went the way of another. At a later hour they would still be alike.
    pub(super) fn add(&mut self, made: &Move, trace: &Trace) {
        self.scripts.extend(&trace.scripts);
        if self.paths.insert(hash_of((&trace.branches, &made.holding))) {
            self.moves.insert(made.clone());
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty() && !self.watches_room
    }

    /// Whether it could still show something new.
    pub(crate) fn is_open(&self, known: &Knowledge) -> bool {
        let is_idle =
            self.more_days == 0 && self.moves.iter().any(|it| matches!(it.action, Action::Wait(_)));
        self.watches_room || is_idle || self.scripts.iter().any(|&it| known.is_unsolved(it))
    }
}

impl<'a> Visit<'_, 'a> {
    pub(super) fn keep_vigil(&mut self, vigil: &Vigil) -> Option<()> {
        let hour = self.base.game.moment().hour;
        for rounds in FIRST_WAITS.into_iter().filter(|_| !vigil.moves.is_empty()) {
            self.watch(self.base, Action::Wait(rounds), vigil);
        }
        let mut play = self.base.fork();
        for later in 1..=HOURS * (1 + vigil.more_days) {
            play = self.watch(&play, Action::AwaitHour((hour + later) % HOURS), vigil)?;
            // Waiting for one hour of the day is the same as waiting for each hour before it.
            if later % HOURS < HOURS - 1 {
                play = play.with_role(Role::Incidental);
            }
        }
        Some(())
    }

    /// Waits, and then tries the vigil's moves as a visit of their own.
    fn watch(&mut self, from: &Play<'a>, wait: Action, vigil: &Vigil) -> Option<Play<'a>> {
        let (before, later) = (Snapshot::of(from)?, from.attempt(&self.here(wait))?);
        self.note(&later, Some(&before));
        let (context, found) = (self.outcome.context.clone(), self.reported.len());
        let mut visit = Visit::new(&later, self.site, self.place.clone(), context)?;
        std::mem::swap(&mut visit.outcome, &mut self.outcome);
        std::mem::swap(&mut visit.reported, &mut self.reported);
        for made in vigil.moves.iter().filter(|it| !matches!(it.action, Action::Wait(_))) {
            visit.try_move(made.clone());
        }
        (self.outcome, self.reported) = (visit.outcome, visit.reported);
        if self.reported.len() > found {
            self.outcome.moments.push(later.plan.clone());
        }
        Some(later)
    }
}
