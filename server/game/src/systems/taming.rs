//! Which mobs can be tamed, and how easily.

use crate::{Game, formulas, state::ActorId};

impl Game {
    pub(crate) fn is_tameable(&self, mob: ActorId) -> bool {
        let is_wild = self.state[mob].mob().is_some_and(|it| it.template.shop.is_empty());
        is_wild
            && !self.state[mob].durable.is_sample
            && self.race_of(mob).tameable
            && !self.mob_is_scripted(mob)
    }

    /// The percent chance that the tamer tames the mob.
    pub(crate) fn chance_to_tame(&self, tamer: ActorId, mob: ActorId) -> i32 {
        let (own, other) = (&self.state[tamer], &self.state[mob]);
        let mastery = other.mob().and_then(|it| own.durable.mastery.get(&it.origin.mob));
        let (lead, health) =
            (own.durable.level - other.durable.level, self.health_percent(mob) as i32);
        formulas::tame_chance(
            mastery.copied().unwrap_or(0),
            lead,
            health,
            self.modifier(tamer, "tame"),
        )
    }
}
