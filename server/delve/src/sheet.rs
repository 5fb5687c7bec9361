//! A character's numbers, worked out from class, level, gear and boons.

use std::borrow::Cow;

use chitter_minigame::Between;

use crate::{
    defs::{Curse, Delve, Effect, Item, Rules, Signed, Stat, Status},
    exact::{Decimal, Exact},
    state::{Hero, Piece, Run},
};

/// No sum of effects goes further from zero, which keeps every formula within an `i32`.
const LIMIT: i32 = 1000;

/// A piece of gear as it really is.
pub(crate) struct Gear<'a> {
    pub item: &'a Item,
    pub damage: Option<Between>,
    pub effects: Cow<'a, [Effect]>,
    pub curse: Option<&'a Curse>,
}

impl<'a> Gear<'a> {
    pub(crate) fn of(delve: &'a Delve, piece: &Piece) -> Option<Self> {
        let item = delve.items.get(&piece.id)?;
        let curse = piece.curse.as_ref().and_then(|id| delve.curses.get(id));
        let mut gear = Self { item, damage: item.damage, effects: Cow::from(&item.effects), curse };
        if curse.is_some() {
            gear.boost(delve.rules.loot.curse_bonus.get());
        }
        Some(gear)
    }

    /// Raises the first figure by a percentage, and by at least 1 so that every curse tempts.
    fn boost(&mut self, percent: i32) {
        let raised = |it: i32| it + Exact::of(it).percent(percent).round().max(percent.min(1));
        if let Some(Between { low, high }) = &mut self.damage {
            (*low, *high) = (raised(*low), raised(*high));
        } else if let Some(figure) = self.effects.to_mut().iter_mut().find_map(Effect::figure_mut) {
            *figure = Signed::clamped(raised(figure.get()));
        }
    }
}

pub(crate) struct Sheet<'a> {
    rules: &'a Rules,
    level: i32,
    wounds: i32,
    /// VIGOR, MIGHT and CUNNING before effects.
    bare: [i32; 3],
    is_cursed: bool,
    pub weapon: Between,
    pub effects: Vec<Effect>,
}

impl<'a> Sheet<'a> {
    pub(crate) fn of(delve: &'a Delve, hero: &Hero, run: Option<&Run>) -> Self {
        let class = delve.class(&hero.class);
        let (mut weapon, mut effects) = (delve.first_damage, class.effects.clone());
        for (&slot, piece) in &hero.kit.worn {
            if let Some(gear) = Gear::of(delve, piece).filter(|it| it.item.slot == slot) {
                weapon = gear.damage.unwrap_or(weapon);
                effects.extend_from_slice(&gear.effects);
                effects.extend_from_slice(gear.curse.map_or(&[], |it| &it.effects));
            }
        }
        if let Some(run) = run {
            for boon in run.boons.keys().filter_map(|id| delve.boons.get(id)) {
                effects.extend_from_slice(&boon.effects);
            }
        }
        let born = [class.vigor, class.might, class.cunning];
        let bare =
            Stat::ALL.map(|it| born[it as usize].get() + hero.trained.get(&it).unwrap_or(&0));
        Self {
            rules: &delve.rules,
            level: hero.level,
            wounds: run.map_or(0, |it| it.wounds),
            bare,
            is_cursed: run.is_some_and(|it| it.ailments.has(Status::Cursed)),
            weapon,
            effects,
        }
    }

    /// The sum of the effects of one kind, such as `Effect::Armour`.
    pub(crate) fn total(&self, kind: fn(Signed) -> Effect) -> i32 {
        let kind = std::mem::discriminant(&kind(Signed::default()));
        sum(self
            .effects
            .iter()
            .filter(|it| std::mem::discriminant(*it) == kind)
            .map(|it| it.figure()))
    }

    pub(crate) fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    pub(crate) fn stat(&self, stat: Stat) -> i32 {
        let kind = match stat {
            Stat::Vigor => Effect::Vigor,
            Stat::Might => Effect::Might,
            Stat::Cunning => Effect::Cunning,
        };
        (self.bare[stat as usize] + self.total(kind)).clamp(0, LIMIT)
    }

    pub(crate) fn max_hp(&self) -> i32 {
        let character = &self.rules.character;
        let grown = character.hp_per_vigor.get() * self.stat(Stat::Vigor)
            + character.hp_per_level.get() * (self.level - 1);
        (character.base_hp.get() + grown + self.total(Effect::Hp)).max(1)
    }

    /// The HP that is left. It is at least 1, so that taking gear off never kills.
    pub(crate) fn hp(&self) -> i32 {
        (self.max_hp() - self.wounds).max(1)
    }

    pub(crate) fn can_heal(&self) -> bool {
        !self.is_cursed && !self.has(Effect::NoHealing)
    }

    /// The percentage chance of a critical hit.
    pub(crate) fn crit(&self) -> Decimal {
        let (crit, cunning) = (&self.rules.crit, self.stat(Stat::Cunning));
        let in_full = cunning.min(crit.soft_cap.get());
        let hundredths = (crit.base.get() + self.total(Effect::Crit)) * 100
            + crit.per_cunning.hundredths * in_full
            + crit.past_soft_cap.hundredths * (cunning - in_full);
        Decimal { hundredths: hundredths.clamp(0, crit.cap.get() * 100) }
    }

    pub(crate) fn armour(&self) -> i32 {
        self.total(Effect::Armour).clamp(0, self.rules.character.armour_cap.get())
    }

    /// The percentage of poison and bleeding that is stopped.
    pub(crate) fn resistance(&self) -> i32 {
        let character = &self.rules.character;
        (self.stat(Stat::Vigor) * character.resist_per_vigor.get()).min(character.resist_cap.get())
    }

    /// What is always added to the weapon's roll.
    pub(crate) fn flat_damage(&self) -> i32 {
        self.stat(Stat::Might) + self.total(Effect::Damage)
    }

    /// The percentage that low HP adds to damage.
    pub(crate) fn frenzy(&self) -> i32 {
        sum(self.effects.iter().map(|effect| match effect {
            Effect::Frenzy { amount, under } if self.hp() * 100 < self.max_hp() * under.get() => {
                amount.get()
            }
            _ => 0,
        }))
    }

    /// The damage of a plain attack, with nothing for or against it.
    pub(crate) fn damage(&self, skill: Decimal) -> Between {
        let [low, high] = [self.weapon.low, self.weapon.high]
            .map(|roll| Exact::of(roll + self.flat_damage()).times(skill).round().max(1));
        Between { low, high }
    }

    pub(crate) fn average_damage(&self) -> Decimal {
        let damage = self.damage(Decimal::ONE);
        Decimal { hundredths: (damage.low + damage.high) * 50 }
    }
}

pub(crate) fn sum(figures: impl Iterator<Item = i32>) -> i32 {
    figures.fold(0, i32::saturating_add).clamp(-LIMIT, LIMIT)
}
