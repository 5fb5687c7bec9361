//! An actor's numbers, worked out from its race, level, gear and buffs.

use std::{borrow::Cow, mem, sync::LazyLock};

use chitter_content::{self as content, Race, RaceId, Skill, Slot, Stat, StatMods};

use super::{buffs, clock_repair, equipment, quests};
use crate::{
    Game,
    formulas::{self, LOWEST_HEALTH, XpScale},
    state::{Actor, ActorId, Durable, Item, ItemRef, Vitals},
};

/// One blow cannot take the health of a standing actor below this.
const LOWEST_AFTER_ONE_BLOW: i32 = -5;

impl Game {
    pub(crate) fn race(&self, id: RaceId) -> &Race {
        static PLAIN: LazyLock<Race> = LazyLock::new(Race::plain);
        self.content.races.get(&id).unwrap_or_else(|| &PLAIN)
    }

    pub(crate) fn race_of(&self, actor: ActorId) -> &Race {
        let vitals = &self.state[actor].vitals;
        self.race(vitals.form.unwrap_or(vitals.race))
    }

    /// The actor's XP curve, which is that of its own race even in a borrowed form.
    pub(crate) fn xp_scale(&self, actor: ActorId) -> XpScale {
        XpScale::new(&self.rules, self.race(self.state[actor].vitals.race).xp_scale)
    }

    /// Gives the actor another race's form, or its own again if `form` is `None`. Returns whether
    /// the form changed.
    pub(crate) fn take_form(&mut self, actor: ActorId, form: Option<RaceId>) -> bool {
        let before = mem::replace(&mut self.state.vitals_mut(actor).form, form);
        let worn = self.state[actor].durable.worn.keys().copied();
        let lacking = Vec::from_iter(worn.filter(|&slot| self.race_of(actor).lacks(slot)));
        let durable = self.state.durable_mut(actor);
        let displaced =
            durable.worn.extract_if(.., |slot, it| lacking.contains(slot) && !it.is_bound);
        durable.pack.extend(displaced.map(|(_, item)| item));
        buffs::match_innate(self, actor);
        before != form
    }

    /// Swaps a player's character for another, and returns the old one. What belongs to the account
    /// stays with the player.
    pub(crate) fn swap_character(
        &mut self,
        actor: ActorId,
        vitals: Vitals,
        durable: Durable,
    ) -> (Vitals, Durable) {
        let vitals = mem::replace(self.state.vitals_mut(actor), vitals);
        let own = self.state.durable_mut(actor);
        let mut durable = mem::replace(own, durable);
        own.account = durable.account.take();
        self.state.transient_mut(actor).casting = None;
        clock_repair::actor(self, actor);
        quests::review(self, actor);
        equipment::refit(self, actor);
        buffs::match_innate(self, actor);
        (vitals, durable)
    }

    /// An item's definition with this copy's changes applied, or `None` if the definition is gone.
    pub(crate) fn spec<'a>(
        &'a self,
        item: impl Into<ItemRef<'a>>,
    ) -> Option<Cow<'a, content::Item>> {
        let ItemRef { id, changes } = item.into();
        let mut spec = Cow::Borrowed(self.content.items.get(&id)?);
        if let Some(changes) = changes {
            let own = spec.to_mut();
            if changes.sample_in.is_some() {
                super::samples::disarm(self, own);
            }
            own.cursed = changes.cursed.unwrap_or(own.cursed);
            own.defense = own.defense.saturating_add(changes.defense);
            if let Some(damage) = &mut own.damage {
                damage.dice.bonus = damage.dice.bonus.saturating_add(changes.damage);
            }
            if let Some(description) = &changes.description {
                own.description = self.markup(description);
            }
            for (name, &bonus) in &changes.mods {
                let total = own.mods.entry(name.clone()).or_default();
                *total = total.saturating_add(bonus);
            }
        }
        Some(spec)
    }

    pub(crate) fn is_cursed(&self, item: &Item) -> bool {
        self.spec(item).is_some_and(|it| it.cursed)
    }

    /// Whether an item, once worn, will not come off.
    pub(crate) fn is_stuck_on(&self, item: &Item) -> bool {
        item.is_bound || self.is_cursed(item)
    }

    /// The definitions of what the actor wears. An item whose definition is gone is left out.
    pub(crate) fn gear(&self, actor: ActorId) -> impl Iterator<Item = Cow<'_, content::Item>> {
        self.state[actor].durable.worn.values().filter_map(|item| self.spec(item))
    }

    pub(crate) fn gear_in(&self, actor: ActorId, slot: Slot) -> Option<Cow<'_, content::Item>> {
        self.spec(self.state[actor].durable.worn.get(&slot)?)
    }

    pub(crate) fn buffs_of(&self, actor: ActorId) -> impl Iterator<Item = &content::Buff> {
        self.state[actor].vitals.buffs.iter().filter_map(|buff| self.content.buffs.get(&buff.id))
    }

    pub(crate) fn has_flag(&self, actor: ActorId, flag: &str) -> bool {
        self.buffs_of(actor).any(|buff| buff.flags.iter().any(|it| it == flag))
    }

    /// The total of one stat mod over gear, buffs and pet.
    pub(crate) fn modifier(&self, actor: ActorId, name: &str) -> i32 {
        let Actor { durable, vitals, .. } = &self.state[actor];
        // Most mobs have no gear, buffs or pet, so this shortcut saves time in every round.
        if durable.worn.is_empty() && vitals.buffs.is_empty() && durable.pet.is_none() {
            return 0;
        }
        let others = self
            .buffs_of(actor)
            .map(|it| &it.mods)
            .chain(self.pet_ability(actor).map(|it| &it.mods));
        let bonus = |mods: &StatMods| mods.get(name).copied().unwrap_or(0);
        // This avoids `spec`, whose result is large enough that moving it costs more than the sum.
        let worn = durable.worn.values().filter_map(|item| {
            let changed = ItemRef::from(item).changes.map_or(0, |it| bonus(&it.mods));
            Some(bonus(&self.content.items.get(&item.id)?.mods).saturating_add(changed))
        });
        worn.chain(others.map(bonus)).fold(0, i32::saturating_add)
    }

    pub(crate) fn stat(&self, actor: ActorId, stat: Stat) -> i32 {
        let trained = self.state[actor].durable.training.get(&stat).copied().unwrap_or(0);
        self.stat_with(actor, stat, trained)
    }

    /// What a stat would be with this much training.
    pub(crate) fn stat_with(&self, actor: ActorId, stat: Stat, trained: i32) -> i32 {
        let durable = &self.state[actor].durable;
        let growth = self.race_of(actor).growth.get(&stat).copied().unwrap_or(0);
        formulas::stat(
            &self.rules,
            growth,
            durable.level,
            trained.saturating_add(self.modifier(actor, stat.name())),
        )
    }

    pub(crate) fn skill(&self, actor: ActorId, skill: Skill) -> i32 {
        self.state[actor].durable.skills.get(&skill).copied().unwrap_or(0)
    }

    /// The level in a skill with the actor's modifiers, which only a world's own skills have.
    pub(crate) fn modified_skill(&self, actor: ActorId, skill: Skill) -> i32 {
        let modifier = || self.modifier(actor, &[Skill::MODIFIER_PREFIX, skill.name()].concat());
        let bonus = if skill.is_custom() { modifier() } else { 0 };
        self.skill(actor, skill).saturating_add(bonus).max(0)
    }

    pub(crate) fn max_health(&self, actor: ActorId) -> i32 {
        if let Some(stated) = self.stated_health(actor) {
            return stated;
        }
        let (vitality, bonus) =
            (self.stat(actor, Stat::Vitality), self.modifier(actor, "healthmax"));
        formulas::max_health(&self.rules, self.state[actor].durable.level, vitality, bonus)
    }

    pub(crate) fn max_mana(&self, actor: ActorId) -> i32 {
        if let Some(stated) = self.stated_mana(actor) {
            return stated;
        }
        let (mysticism, bonus) =
            (self.stat(actor, Stat::Mysticism), self.modifier(actor, "manamax"));
        formulas::max_mana(&self.rules, self.state[actor].durable.level, mysticism, bonus)
    }

    pub(crate) fn health_percent(&self, actor: ActorId) -> i64 {
        i64::from(self.state[actor].vitals.health.max(0)) * 100 / i64::from(self.max_health(actor))
    }

    /// The most of a blow that the actor's armour can stop, in percent. A shield adds half to the
    /// total.
    pub(crate) fn defense(&self, actor: ActorId) -> i32 {
        if let Some(stated) = self.stated(actor).and_then(|it| it.defense) {
            return stated;
        }
        let sum =
            self.gear(actor).fold(0, |sum: i32, item| sum.saturating_add(item.defense)).min(100);
        let offhand = self.gear_in(actor, Slot::Offhand);
        let shielded = offhand.is_some_and(|item| item.defense > 0 && !item.is_weapon());
        if shielded { sum * 3 / 2 } else { sum }.clamp(0, 100)
    }

    pub(crate) fn uses_left(&self, item: &Item) -> u32 {
        item.uses.or_else(|| Some(self.content.items.get(&item.id)?.uses)).unwrap_or(0)
    }

    pub(crate) fn set_health(&mut self, actor: ActorId, health: i32) {
        let before = self.state[actor].vitals.health;
        let health = if health < before && self.is_unharmed(actor) { before } else { health };
        self.force_health(actor, health);
    }

    /// Sets the health even of one who is unharmed, as an admin may.
    pub(crate) fn force_health(&mut self, actor: ActorId, health: i32) {
        let before = self.state[actor].vitals.health;
        let health = health.clamp(LOWEST_HEALTH, self.max_health(actor));
        if health != before {
            *self.state.vitals_part_mut(actor, |it| &mut it.health) = health;
            self.state.transient_mut(actor).collapsed &= health <= 0;
        }
    }

    pub(crate) fn set_mana(&mut self, actor: ActorId, mana: i32) {
        let mana = mana.clamp(0, self.max_mana(actor));
        if mana != self.state[actor].vitals.mana {
            *self.state.vitals_part_mut(actor, |it| &mut it.mana) = mana;
        }
    }

    /// Heals or harms an actor, and returns the real change in health. The caller deals with a
    /// death.
    pub(crate) fn add_health(&mut self, actor: ActorId, amount: i32) -> i32 {
        let before = self.state[actor].vitals.health;
        let lowest = if before > 0 { LOWEST_AFTER_ONE_BLOW } else { LOWEST_HEALTH };
        self.set_health(actor, before.saturating_add(amount).max(lowest));
        self.state[actor].vitals.health - before
    }

    pub(crate) fn add_mana(&mut self, actor: ActorId, amount: i32) -> i32 {
        let before = self.state[actor].vitals.mana;
        self.set_mana(actor, before.saturating_add(amount));
        self.state[actor].vitals.mana - before
    }

    pub(crate) fn restore_vitals(&mut self, actor: ActorId) {
        self.set_health(actor, i32::MAX);
        self.set_mana(actor, i32::MAX);
    }

    /// Brings health and mana within maximums that may have fallen.
    pub(crate) fn limit_vitals(&mut self, actor: ActorId) {
        self.add_health(actor, 0);
        self.add_mana(actor, 0);
    }

    pub(crate) fn shift_alignment(&mut self, actor: ActorId, mut amount: i32) {
        let alignment = self.state[actor].vitals.alignment;
        // Where alignments drift back, they also resist going further out.
        if self.rules.alignment_decay_rounds > 0 && amount.signum() * alignment.signum() > 0 {
            let hundredths =
                amount.saturating_abs().saturating_mul(formulas::alignment_give(alignment));
            let size = if hundredths < 100 {
                self.state.chance.percent(hundredths).into()
            } else {
                hundredths / 100
            };
            amount = size * amount.signum();
        }
        *self.state.vitals_part_mut(actor, |it| &mut it.alignment) =
            alignment.saturating_add(amount).clamp(-100, 100);
    }
}
