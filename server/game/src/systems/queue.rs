//! How a rule or a script has a command run: it queues one, and the driver runs it.

use crate::{
    Game,
    state::{ActorId, FollowUp, Source},
};

/// The most commands that may be waiting for one actor.
const MAX_WAITING_COMMANDS: u32 = 100;

impl Game {
    /// Makes `actor` run `line` after a wait. A mob's waits add up, and its commands keep their
    /// order.
    pub(crate) fn queue_command(
        &mut self,
        actor: ActorId,
        line: &str,
        wait_ms: u64,
        source: Source,
    ) {
        let (now, line) = (self.state.now, line.to_owned());
        let replies = self.scripts.replies;
        let is_mob = self.state[actor].mob().is_some();
        let author = is_mob.then(|| self.quoted_in(&line)).flatten();
        let transient = self.state.transient_mut(actor);
        let behind_others = is_mob && transient.waiting_commands > 0;
        if wait_ms == 0 && !behind_others {
            return self.state.agenda.follow_up(FollowUp::Command { actor, line, source, replies });
        }
        if transient.waiting_commands >= MAX_WAITING_COMMANDS {
            return;
        }
        let at = if behind_others { transient.busy_until } else { now }.saturating_add(wait_ms);
        // No wait is shorter than a turn, so commands that queue each other always let time pass.
        let at = at.max(now + self.rules.turn_ms);
        transient.busy_until = at;
        transient.waiting_commands += 1;
        let source = author.map_or(source, Source::Quoting);
        self.state.agenda.schedule_command(at, actor, line, source, replies);
    }

    /// Whether so many commands are waiting for an actor that more might be dropped.
    pub(crate) fn is_swamped(&self, actor: ActorId) -> bool {
        self.state[actor].transient.waiting_commands >= MAX_WAITING_COMMANDS / 2
    }
}
