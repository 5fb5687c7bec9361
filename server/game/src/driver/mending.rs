//! Runs an admin's job on a character as one step.

use crate::{Game, Output, PlayerJob, UserId, systems::mending};

impl Game {
    pub(super) fn mend_player(&mut self, job: PlayerJob) {
        let start = self.output.len();
        let (report, stand_in) = mending::run(self, job);
        if stand_in.is_some() {
            // No script may run for a character who is not in the world, and nobody hears what a
            // stand-in is told.
            self.drop_queued_work();
            let is_for_it = |it: &mut Output| matches!(it, Output::Text(UserId::CONSOLE, _));
            self.output.extract_if(start.., is_for_it).for_each(drop);
        }
        self.settle();
        stand_in.into_iter().for_each(|actor| self.state.dismiss_console(actor));
        self.output.push(Output::Mended(Box::new(report)));
    }

    /// When an account last logged in, typed or left, in Unix milliseconds.
    pub fn last_seen(&self, user: UserId) -> Option<u64> {
        self.state.profiles().get(&user)?.last_seen
    }
}
