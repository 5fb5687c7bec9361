//! An enemy as it is seen in a fight.

use chitter_minigame::Between;

use super::{Eyes, Figure, Subject};
use crate::{
    defs::{Delve, Enemy, Speed, Status, step},
    exact::Exact,
    state::{Fight, Hero},
};

/// The cells of an enemy's health bar.
pub(crate) const BAR: i32 = 20;

pub(crate) struct FoeView<'a> {
    pub name: &'a str,
    /// How many cells of its health bar are full.
    pub health: Figure,
    pub turn: i32,
    pub statuses: Vec<Status>,
    /// The warning of the move that it is about to make.
    pub telegraph: Option<&'a str>,
    pub hint: Option<&'a str>,
    /// For the Watcher, the damage that would stun it, unless it is past that.
    pub stunned_by: Option<i32>,
    pub veteran: Veteran<'a>,
    /// The enemy's exact HP, if the player knows its kind well enough.
    pub hp: Option<(i32, i32)>,
}

impl<'a> FoeView<'a> {
    pub(super) fn of(
        delve: &'a Delve,
        eyes: Eyes<'a>,
        hero: &Hero,
        fight: &Fight,
        enemy: &'a Enemy,
    ) -> Self {
        let (foe, watcher) = (&fight.foe, &delve.rules.watcher);
        let cells = Exact::of(foe.hp).ratio(BAR, foe.max_hp).ceil();
        let mut veteran = Veteran::of(delve, hero, enemy);
        let is_enraged = fight.is_enraged(delve);
        if let Some((_, damage)) = veteran.figures.as_mut().filter(|_| is_enraged) {
            *damage = watcher.enraged_damage;
        }
        let planned = enemy.move_on(fight.turn);
        Self {
            name: eyes.false_name(enemy).unwrap_or(&enemy.name),
            health: eyes
                .figure(Subject::FoeHealth, Between { low: cells, high: cells })
                .map(|it| Between { low: it.low.min(BAR), high: it.high.min(BAR) }),
            turn: fight.turn,
            statuses: fight.ailments.0.keys().copied().collect(),
            telegraph: planned.and_then(|it| it.telegraph.as_deref()),
            hint: planned.filter(|_| veteran.knows_moves).and_then(|it| it.hint.as_deref()),
            stunned_by: fight
                .watcher_stuns
                .filter(|_| !is_enraged)
                .map(|_| watcher.stun_damage.get()),
            hp: veteran.knows_all.then_some((foe.hp, foe.max_hp)),
            veteran,
        }
    }

    /// What its health bar shows, as a percentage.
    pub(crate) fn percent(&self) -> Figure {
        self.health.map(|it| Between { low: it.low * 100 / BAR, high: it.high * 100 / BAR })
    }
}

/// What a character knows of a kind of enemy. It is always true.
pub(crate) struct Veteran<'a> {
    /// Its HP and damage.
    pub figures: Option<(Between, Between)>,
    /// Its speed, armour and specials.
    pub nature: Vec<String>,
    pub knows_all: bool,
    pub knows_moves: bool,
    pub lore: Option<&'a str>,
}

impl<'a> Veteran<'a> {
    pub(crate) fn of(delve: &Delve, hero: &Hero, enemy: &'a Enemy) -> Self {
        let (known, tiers) = (hero.enemy_record(&enemy.id), &delve.rules.knowledge);
        let hp = *step(&enemy.hp_from_level, hero.level).unwrap_or(&enemy.hp);
        Self {
            figures: known.reaches(tiers.figures).then_some((hp, enemy.damage)),
            nature: if known.reaches(tiers.nature) { nature(enemy) } else { Vec::new() },
            knows_all: known.reaches(tiers.lore),
            knows_moves: known.studied || known.reaches(tiers.hints),
            lore: enemy.lore.as_deref().filter(|_| known.reaches(tiers.lore)),
        }
    }
}

fn nature(enemy: &Enemy) -> Vec<String> {
    let speed = match enemy.speed {
        Speed::Slow => "slow",
        Speed::Normal => "normal speed",
        Speed::Fast => "fast",
    };
    let (armour, crit) = (enemy.armour.get(), enemy.crit.get());
    let traits = [
        Some(speed.to_owned()),
        (armour > 0).then(|| format!("{armour}% armour")),
        (crit > 0).then(|| format!("{crit}% crit")),
        enemy
            .inflicts
            .map(|it| format!("{}% of hits leave you {}", it.chance.get(), it.status.word())),
        enemy.ambush.then(|| "ambushes".to_owned()),
        enemy.relentless.then(|| "never staggers".to_owned()),
        enemy
            .poise
            .map(|it| format!("staggers on {} rolls in {} turns", it.rolls.get(), it.turns.get())),
        enemy.life_drain.map(|it| format!("drains life at {}% HP", it.at.get())),
    ];
    traits.into_iter().flatten().collect()
}
