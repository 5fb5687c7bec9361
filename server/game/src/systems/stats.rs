//! An actor's numbers, worked out from its race, level, gear and buffs.

use chitter_content::{self as content, Race, RaceId, Skill, Slot, Stat};

use crate::{
    Game,
    formulas::{self, LOWEST_HEALTH},
    state::{Actor, ActorId, Item},
};

/// One blow cannot take anyone from their feet to below this.
const LOWEST_AFTER_ONE_BLOW: i32 = -5;

impl Game {
    pub(crate) fn race(&self, id: RaceId) -> &Race {
        self.content.races.get(&id).unwrap_or(&self.plain_race)
    }

    pub(crate) fn race_of(&self, actor: ActorId) -> &Race {
        self.race(self.world[actor].body.race)
    }

    /// The definitions of what the actor wears. An item without one is inert.
    pub(crate) fn gear(&self, actor: ActorId) -> impl Iterator<Item = &content::Item> {
        self.world[actor].estate.worn.values().filter_map(|item| self.content.items.get(&item.id))
    }

    pub(crate) fn gear_in(&self, actor: ActorId, slot: Slot) -> Option<&content::Item> {
        self.content.items.get(&self.world[actor].estate.worn.get(&slot)?.id)
    }

    pub(crate) fn buffs_of(&self, actor: ActorId) -> impl Iterator<Item = &content::Buff> {
        self.world[actor].body.buffs.iter().filter_map(|buff| self.content.buffs.get(&buff.id))
    }

    pub(crate) fn has_flag(&self, actor: ActorId, flag: &str) -> bool {
        self.buffs_of(actor).any(|buff| buff.flags.iter().any(|it| it == flag))
    }

    /// The total of one stat mod over gear and buffs.
    pub(crate) fn modifier(&self, actor: ActorId, name: &str) -> i32 {
        let Actor { estate, body, .. } = &self.world[actor];
        // Most mobs have neither.
        if estate.worn.is_empty() && body.buffs.is_empty() {
            return 0;
        }
        let mods =
            self.gear(actor).map(|it| &it.mods).chain(self.buffs_of(actor).map(|it| &it.mods));
        mods.filter_map(|mods| mods.get(name)).fold(0, |sum, &bonus| sum.saturating_add(bonus))
    }

    pub(crate) fn stat(&self, actor: ActorId, stat: Stat) -> i32 {
        let estate = &self.world[actor].estate;
        let growth = self.race_of(actor).growth.get(&stat).copied().unwrap_or(0);
        let trained = estate.training.get(&stat).copied().unwrap_or(0);
        formulas::stat(
            growth,
            estate.level,
            trained.saturating_add(self.modifier(actor, stat.name())),
        )
    }

    pub(crate) fn skill(&self, actor: ActorId, skill: Skill) -> i32 {
        self.world[actor].estate.skills.get(&skill).copied().unwrap_or(0)
    }

    pub(crate) fn max_health(&self, actor: ActorId) -> i32 {
        let (vitality, bonus) =
            (self.stat(actor, Stat::Vitality), self.modifier(actor, "healthmax"));
        formulas::max_health(self.world[actor].estate.level, vitality, bonus)
    }

    pub(crate) fn max_mana(&self, actor: ActorId) -> i32 {
        let (mysticism, bonus) =
            (self.stat(actor, Stat::Mysticism), self.modifier(actor, "manamax"));
        formulas::max_mana(self.world[actor].estate.level, mysticism, bonus)
    }

    pub(crate) fn health_percent(&self, actor: ActorId) -> i64 {
        i64::from(self.world[actor].body.health.max(0)) * 100 / i64::from(self.max_health(actor))
    }

    /// The most that armour can stop of a blow, in percent. A shield improves all of it.
    pub(crate) fn defense(&self, actor: ActorId) -> i32 {
        let sum =
            self.gear(actor).fold(0, |sum: i32, item| sum.saturating_add(item.defense)).min(100);
        let offhand = self.gear_in(actor, Slot::Offhand);
        let shielded =
            offhand.is_some_and(|item| item.defense > 0 && item.slot != Some(Slot::Weapon));
        if shielded { sum * 3 / 2 } else { sum }.clamp(0, 100)
    }

    pub(crate) fn uses_left(&self, item: &Item) -> u32 {
        item.uses.or_else(|| Some(self.content.items.get(&item.id)?.uses)).unwrap_or(0)
    }

    pub(crate) fn set_health(&mut self, actor: ActorId, health: i32) {
        let health = health.clamp(LOWEST_HEALTH, self.max_health(actor));
        if health != self.world[actor].body.health {
            self.world.body_mut(actor).health = health;
            self.world.mind_mut(actor).collapsed &= health <= 0;
        }
    }

    pub(crate) fn set_mana(&mut self, actor: ActorId, mana: i32) {
        let mana = mana.clamp(0, self.max_mana(actor));
        if mana != self.world[actor].body.mana {
            self.world.body_mut(actor).mana = mana;
        }
    }

    /// Heals or harms, and gives the change that was really made. It does not itself kill.
    pub(crate) fn add_health(&mut self, actor: ActorId, amount: i32) -> i32 {
        let before = self.world[actor].body.health;
        let lowest = if before > 0 { LOWEST_AFTER_ONE_BLOW } else { LOWEST_HEALTH };
        self.set_health(actor, before.saturating_add(amount).max(lowest));
        self.world[actor].body.health - before
    }

    pub(crate) fn add_mana(&mut self, actor: ActorId, amount: i32) -> i32 {
        let before = self.world[actor].body.mana;
        self.set_mana(actor, before.saturating_add(amount));
        self.world[actor].body.mana - before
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

    pub(crate) fn shift_alignment(&mut self, actor: ActorId, amount: i32) {
        let body = self.world.body_mut(actor);
        body.alignment = body.alignment.saturating_add(amount).clamp(-100, 100);
    }
}
