//! The numbers that a mob's file states outright. Each takes the place of all that its level, stats,
//! race and gear would give. Buffs still count.

use chitter_content::{self as content, Dice, Stated};

use super::attacks;
use crate::{Game, state::ActorId};

impl Game {
    pub(crate) fn stated(&self, actor: ActorId) -> Option<&Stated> {
        self.state[actor].mob()?.template.stated.as_deref()
    }

    pub(super) fn stated_health(&self, actor: ActorId) -> Option<i32> {
        let (dice, mob) = (self.stated(actor)?.health?, &self.state[actor]);
        // A builder may have changed the dice since this mob spawned.
        let rolled = Some(mob.durable.rolled_health)
            .filter(|it| (dice.lowest()..=dice.top()).contains(it) && *it != 0);
        let health = i64::from(rolled.unwrap_or(dice.mean() as i32));
        let percent = if mob.vitals.is_elite { self.rules.elite_level_percent } else { 0 };
        let health = i32::try_from(health + health * i64::from(percent) / 100).unwrap_or(i32::MAX);
        Some(health.saturating_add(self.buff_modifier(actor, "healthmax")).max(1))
    }

    pub(super) fn stated_mana(&self, actor: ActorId) -> Option<i32> {
        Some(self.stated(actor)?.mana?.saturating_add(self.buff_modifier(actor, "manamax")).max(0))
    }

    pub(crate) fn stated_damage(&self, actor: ActorId) -> Option<Dice> {
        let dice = self.stated(actor)?.damage?;
        Some(Dice { bonus: dice.bonus.saturating_add(self.buff_modifier(actor, "damage")), ..dice })
    }

    /// The total of one stat mod over the actor's buffs.
    pub(super) fn buff_modifier(&self, actor: ActorId, name: &str) -> i32 {
        self.buffs_of(actor)
            .filter_map(|it| it.mods.get(name).copied())
            .fold(0, i32::saturating_add)
    }
}

/// Rolls a new mob's health, or returns 0 if its file states no dice for that.
pub(super) fn roll_health(game: &mut Game, template: &content::Mob) -> i32 {
    let dice = template.stated.as_ref().and_then(|it| it.health);
    dice.filter(|it| it.lowest() < it.top()).map_or(0, |dice| attacks::roll(game, dice))
}
