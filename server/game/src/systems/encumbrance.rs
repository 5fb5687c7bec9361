//! How much an actor can carry, and the action points that walking costs.
//!
//! One point returns each turn. The game keeps only the time at which all points will be back, so
//! it has nothing to update as time passes.

use chitter_content::Stat;
use chitter_text::text;

use crate::{
    Game,
    state::ActorId,
    systems::{
        bags,
        refusal::{Outcome, refuse},
    },
    words::{count, duration},
};

const STEP: u64 = 10;
const OVERLOADED_STEP: u64 = 50;

impl Game {
    /// How many items the actor's pack holds before they are overloaded.
    pub(crate) fn carry_capacity(&self, actor: ActorId) -> usize {
        5 + self.stat(actor, Stat::Strength).max(0).unsigned_abs() as usize / 3
    }

    /// How many items count against [`Self::carry_capacity`].
    pub(crate) fn load(&self, actor: ActorId) -> usize {
        let own = &self.state[actor].durable;
        own.pack.len() + own.items().map(bags::burden_inside).sum::<usize>()
    }

    pub(crate) fn is_overloaded(&self, actor: ActorId) -> bool {
        self.load(actor) > self.carry_capacity(actor)
    }

    pub(crate) fn max_action_points(&self, actor: ActorId) -> u64 {
        200 + u64::from(self.state[actor].durable.level.unsigned_abs() / 2)
    }

    /// The actor's action points. A mob always has the maximum, and so does a player where walking
    /// is free.
    pub(crate) fn action_points(&self, actor: ActorId) -> u64 {
        let rested_at = self.state[actor].player().map_or(0, |player| player.rested_at);
        let spent = rested_at.saturating_sub(self.state.now).div_ceil(self.rules.turn_ms);
        self.max_action_points(actor).saturating_sub(spent)
    }
}

/// Refuses a step to an overloaded player who lacks the action points. Anyone else may always step.
pub(crate) fn check_step(game: &Game, actor: ActorId) -> Outcome {
    let lacking = OVERLOADED_STEP.saturating_sub(game.action_points(actor));
    if lacking == 0 || !game.rules.has_action_points || !game.is_overloaded(actor) {
        return Ok(());
    }
    let excess = game.load(actor) - game.carry_capacity(actor);
    let wait = duration(lacking * game.rules.turn_ms);
    refuse(text![
        "You are overloaded, and out of breath. Wait ",
        wait,
        ", or shed ",
        count(excess, "item"),
        "."
    ])
}

/// Spends the action points for a step, or as many as the player has.
pub(crate) fn take_step(game: &mut Game, actor: ActorId) {
    if !game.rules.has_action_points {
        return;
    }
    let cost = if game.is_overloaded(actor) { OVERLOADED_STEP } else { STEP };
    let (now, turn_ms, most) = (game.state.now, game.rules.turn_ms, game.max_action_points(actor));
    if let Some(player) = game.state.transient_mut(actor).player_mut() {
        player.rested_at = (player.rested_at.max(now) + cost * turn_ms).min(now + most * turn_ms);
    }
}
