//! Makes a bug cost only one step: a command, a timer, or one actor's part in a round.
//!
//! Everything that is stored goes back to how it was before the step, and so do fights, parties, waits
//! and what scripts have added to rooms. The step's output and queued work are dropped.

use std::panic::{self, AssertUnwindSafe};

use crate::{
    Game,
    state::{Checkpoint, Record, Recovery},
    systems::{mutators, rooms},
};

impl Recovery {
    /// Runs `work`. Returns `None` if it panicked while panics are being survived.
    pub(crate) fn contain<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let result = catch(self.is_on, work);
        if result.is_none() {
            self.count_panic();
        }
        result
    }

    fn count_panic(&self) {
        self.panics.set(self.panics.get() + 1);
        tracing::error!("the game panicked; that step was undone");
    }
}

fn catch<T>(is_on: bool, work: impl FnOnce() -> T) -> Option<T> {
    if is_on { panic::catch_unwind(AssertUnwindSafe(work)).ok() } else { Some(work()) }
}

impl Game {
    /// From now on [`Self::apply`] and [`Self::reload`] catch panics. Otherwise panics reach the
    /// driver, as a test or a builder's tool would want.
    pub fn survive_panics(&mut self) {
        self.set_recovery(true);
    }

    /// Opens the minigames, and runs the timers that fell due while the game was down. A timer that
    /// panics is put off, since it would otherwise stop every start.
    pub(crate) fn catch_up(&mut self) {
        self.set_recovery(true);
        self.reload_minigames();
        self.advance(self.state.now);
        self.set_recovery(false);
    }

    fn set_recovery(&mut self, is_on: bool) {
        self.recovery.is_on = is_on;
        self.state.keep_undo(is_on);
    }

    /// How many panics have been survived.
    pub fn panics(&self) -> u64 {
        self.recovery.panics.get()
    }

    /// Runs a step, and returns whether it finished. A step that panics is undone.
    pub(crate) fn attempt(&mut self, step: impl FnOnce(&mut Self)) -> bool {
        self.attempt_or_else(step, |_| {})
    }

    /// Like [`Self::attempt`], but after a panic `repair` first puts back what is not in the state.
    pub(crate) fn attempt_or_else(
        &mut self,
        step: impl FnOnce(&mut Self),
        repair: impl FnOnce(&mut Self),
    ) -> bool {
        self.checkpoint();
        let has_ended = catch(self.recovery.is_on, || step(self)).is_some();
        if !has_ended {
            self.recovery.count_panic();
            repair(self);
            self.roll_back();
        }
        has_ended
    }

    /// Runs one part of a longer piece of work, such as a round, so that a bug in this part does
    /// not undo the others.
    pub(crate) fn step(&mut self, part: impl FnOnce(&mut Self)) {
        self.attempt(|game| {
            part(game);
            game.settle();
        });
    }

    pub(crate) fn commands_before_step(&self) -> u64 {
        self.recovery.checkpoint.commands_scheduled
    }

    /// Makes the changes so far final. The caller must not be in the middle of moving anything.
    pub(crate) fn checkpoint(&mut self) {
        self.state.checkpoint();
        self.drop_ended_waits();
        self.recovery.checkpoint = Checkpoint {
            output: self.output.len(),
            commands_scheduled: self.state.agenda.commands_scheduled(),
            clock_shift: self.state.clock.shift,
        };
    }

    #[cold]
    fn roll_back(&mut self) {
        let Checkpoint { output, clock_shift, .. } = self.recovery.checkpoint;
        self.output.truncate(output);
        (self.state.clock.shift, self.hushed) = (clock_shift, None);
        self.scripts.abandon_step();
        self.restore_ended_waits();
        self.drop_queued_work();
        // The cache of amended rooms follows from stored records, so it is rebuilt for each
        // restored record.
        for record in self.state.roll_back() {
            match record {
                Record::Room(room) | Record::Amendments(room) => rooms::refresh(self, room),
                Record::Zone(zone) => {
                    let rooms = mutators::rooms_of(self, &zone);
                    rooms.into_iter().for_each(|room| rooms::refresh(self, room));
                }
                _ => {}
            }
        }
    }
}
