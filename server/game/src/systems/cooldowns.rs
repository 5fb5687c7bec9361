//! The waits between two uses of a skill.

use chitter_content::Period;

use crate::{Game, state::ActorId};

impl Game {
    /// How many more rounds the actor must wait before using the named skill again.
    pub(crate) fn cooldown(&self, actor: ActorId, name: &str) -> u64 {
        let until = self.state[actor].vitals.cooldowns.get(name);
        until.map_or(0, |round| round.saturating_sub(self.state.clock.round))
    }

    /// Starts a cooldown, unless one of that name is running. Returns whether it started.
    pub(crate) fn try_cooldown(&mut self, actor: ActorId, name: &str, period: Period) -> bool {
        let (round, is_ready) = (self.state.clock.round, self.cooldown(actor, name) == 0);
        if is_ready {
            let until = round.saturating_add(period.rounds(self.rules.round_ms));
            let cooldowns = self.state.vitals_part_mut(actor, |it| &mut it.cooldowns);
            cooldowns.retain(|_, until| *until > round);
            cooldowns.insert(name.to_owned(), until);
        }
        is_ready
    }
}
