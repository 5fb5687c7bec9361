//! Rolls the dice for one attacker's blows in one round.

use std::mem;

use chitter_content::{Blow, BuffId, Dice, Formulas, Skill, Slot, Stat, buff_flag};
use chitter_text::{Tone, text};

use super::{
    buffs,
    combat_messages::{self, Implement},
    loot,
};
use crate::{
    Game,
    formulas::{self, contest},
    state::{ActorId, FollowUp},
};

/// The most swings of one weapon in one pass.
const MAX_SWINGS: i32 = 20;

/// The total result of one attacker's blows in a round.
#[derive(Default)]
pub(crate) struct Blows {
    pub(crate) damage: i32,
    pub(crate) critical: bool,
}

/// A weapon or a bare hand, with every bonus against one target.
#[derive(Clone)]
struct Arm {
    dice: Dice,
    crit_buffs: Vec<BuffId>,
    implement: Implement,
    is_claws: bool,
}

/// One attacker's chances against one target.
struct Odds {
    passes: i32,
    speeds: (i32, i32),
    /// The attacker's stated chance to hit, which takes the place of the contest of speeds.
    hit: Option<i32>,
    dodge: i32,
    crit: i32,
    /// What a critical hit adds, in percent of the highest roll.
    crit_bonus: i32,
    defense: i32,
}

impl Odds {
    fn to_hit(&self, game: &Game, penalty: i32) -> i32 {
        self.hit.unwrap_or_else(|| hit_chance(game, self.speeds, penalty))
    }
}

/// Rolls and narrates the attacker's blows. The caller applies the damage, as one sum.
pub(crate) fn strike(game: &mut Game, attacker: ActorId, target: ActorId) -> Blows {
    let arms = arms(game, attacker, target);
    let mut odds = odds(game, attacker, target, &arms);
    if mem::take(&mut game.state.transient_mut(attacker).is_backstabbing)
        && game.stated_damage(attacker).is_none()
    {
        odds.crit = 100;
    }
    let mut blows = Blows::default();
    for _ in 0..odds.passes {
        let (swinging, penalty) = choose_arms(game, attacker, &arms);
        for (hand, arm) in swinging.iter().enumerate() {
            let is_contest = game.rules.formulas == Formulas::Contest;
            let is_spared = hand == 0 && is_contest;
            for _ in 0..arm.dice.attacks.clamp(1, MAX_SWINGS) {
                if blows.damage >= game.state[target].vitals.health {
                    return blows;
                }
                let (blow, damage) = swing(game, arm, &odds, if is_spared { 0 } else { penalty });
                combat_messages::narrate(game, [attacker, target], &arm.implement, blow, damage);
                blows.damage = blows.damage.saturating_add(damage);
                blows.critical |= blow == Blow::Critical;
                for &buff in arm.crit_buffs.iter().filter(|_| blow == Blow::Critical) {
                    game.state.agenda.follow_up(FollowUp::GiveBuff(target, buff));
                }
            }
            // The classic formulas give a pet its chance after each weapon, and the contest after all.
            if !is_contest || hand + 1 == swinging.len() {
                blows.damage = blows.damage.saturating_add(pet_bite(game, attacker, target, &odds));
            }
        }
    }
    blows
}

/// May break the item in the off hand of a target that has just been hit.
pub(crate) fn wear_shield(game: &mut Game, target: ActorId, critical: bool) {
    let chance = game.gear_in(target, Slot::Offhand).map_or(0, |item| item.break_chance);
    if chance == 0 || !game.state.chance.percent(chance << u32::from(critical)) {
        return;
    }
    let remains = Some(game.rules.broken_item).filter(|id| game.content.items.contains_key(id));
    let remains = remains.and_then(|id| loot::make(game, &id.into()));
    let durable = game.state.durable_mut(target);
    let Some(mut shield) = durable.worn.remove(&Slot::Offhand) else { return };
    durable.pack.extend(remains);
    game.tell(target, Tone::Alert.paint(text!["Your ", game.item_name(&shield), " breaks!"]));
    super::belongings::tip_out(game, target, &mut shield);
    buffs::match_innate(game, target);
}

/// The damage that the attacker's main weapon does in an average round.
pub(crate) fn expected_damage(game: &Game, attacker: ActorId, target: ActorId) -> f64 {
    let arms = arms(game, attacker, target);
    let (dice, odds) = (arms[0].dice, odds(game, attacker, target, &arms));
    let percent = |value: i32| f64::from(value.clamp(0, 100)) / 100.0;
    let extra = f64::from(dice.top()) * f64::from(odds.crit_bonus) / 100.0;
    let blow = (dice.mean() + percent(odds.crit) * extra).max(0.0);
    let swings = f64::from(odds.passes * dice.attacks.clamp(1, MAX_SWINGS));
    let lands = percent(odds.to_hit(game, 0)) * (1.0 - percent(odds.dodge));
    swings * lands * blow * (1.0 - percent(odds.defense) / 2.0)
}

fn hit_chance(game: &Game, (own, other): (i32, i32), penalty: i32) -> i32 {
    match game.rules.formulas {
        Formulas::Classic => formulas::hit_chance(own, other, penalty),
        Formulas::Contest => contest::hit_chance(&game.rules, (own, other), penalty),
    }
}

fn odds(game: &Game, attacker: ActorId, target: ActorId, arms: &[Arm]) -> Odds {
    let both = |stat| (game.stat(attacker, stat), game.stat(target, stat));
    let (speeds, bonus) = (both(Stat::Speed), game.modifier(attacker, "attacks"));
    let rules = &game.rules;
    let (passes, dodge, mut crit, crit_bonus) = match rules.formulas {
        Formulas::Classic => {
            let lead = game.state[attacker].durable.level - game.state[target].durable.level;
            let crit = formulas::crit_chance(game.stat(attacker, Stat::Strength), speeds.0, lead);
            (formulas::passes(speeds.0, speeds.1, bonus), 0, crit, 100)
        }
        Formulas::Contest => {
            let is_nimble = matches!(arms, [arm] if arm.is_claws || arm.implement.item.is_none());
            let (smarts, perception) = (both(Stat::Smarts), both(Stat::Perception));
            (
                if is_nimble { contest::passes(rules, speeds, bonus) } else { 1 },
                contest::dodge_chance(rules, perception),
                contest::crit_chance(rules, smarts),
                contest::crit_bonus(rules, perception),
            )
        }
    };
    if game.has_flag(attacker, buff_flag::ACCURACY) {
        crit = crit.saturating_mul(2);
    }
    if game.has_flag(target, buff_flag::BLINK) {
        crit /= 2;
    }
    let least = if rules.formulas == Formulas::Contest { rules.crit_min } else { 5 };
    let (crit, defense) = (crit.max(least), game.defense(target));
    let mut odds = Odds { passes, speeds, hit: None, dodge, crit, crit_bonus, defense };
    if let Some(stated) = game.stated(attacker) {
        if stated.hit_chance.is_some() {
            (odds.hit, odds.dodge) = (stated.hit_chance, 0);
        }
        if stated.damage.is_some() {
            let passes = game.buff_modifier(attacker, "attacks").saturating_add(1);
            (odds.passes, odds.crit) = (passes.clamp(1, MAX_SWINGS), 0);
        }
    }
    odds
}

/// What the attacker fights with: one or two weapons, or else its race's unarmed attack.
fn arms(game: &Game, attacker: ActorId, target: ActorId) -> Vec<Arm> {
    let mut bonus = game.modifier(attacker, "damage");
    if game.rules.formulas == Formulas::Contest {
        let [own, other] = [attacker, target].map(|it| game.stat(it, Stat::Strength));
        bonus = bonus.saturating_add(contest::damage_bonus(&game.rules, (own, other)));
    }
    let held =
        [Slot::Weapon, Slot::Offhand].into_iter().filter_map(|slot| game.gear_in(attacker, slot));
    let mut arms: Vec<Arm> = held
        .filter_map(|item| {
            let damage = item.damage.as_ref().filter(|_| item.is_weapon())?;
            let racial = item.mods.iter().find_map(|(name, &bonus)| {
                let race = name.strip_prefix("racial-bonus-")?;
                race.eq_ignore_ascii_case(&game.race_of(target).name).then_some(bonus)
            });
            let bonus = damage.dice.bonus.saturating_add(bonus).saturating_add(racial.unwrap_or(0));
            Some(Arm {
                dice: Dice { bonus, ..damage.dice },
                crit_buffs: damage.crit_buffs.clone(),
                implement: Implement {
                    item: Some(item.id),
                    verb: combat_messages::verb(&item.subtype),
                },
                is_claws: item.subtype == "claws",
            })
        })
        .collect();
    if arms.is_empty() {
        let race = game.race_of(attacker);
        let plus = |base: i32, stat, divisor: i32| {
            base.saturating_add(game.stat(attacker, stat) / divisor)
        };
        let dice = race.damage.dice;
        arms.push(Arm {
            dice: Dice {
                attacks: dice.attacks,
                count: plus(dice.count, Stat::Speed, 50),
                sides: plus(dice.sides, Stat::Strength, 12),
                bonus: plus(dice.bonus, Stat::Perception, 25).saturating_add(bonus),
            },
            crit_buffs: race.damage.crit_buffs.clone(),
            implement: Implement { item: None, verb: combat_messages::verb(&race.unarmed_name) },
            is_claws: false,
        });
    }
    // A mob with stated damage takes only the words for its blows from its weapon or its race.
    if let Some(dice) = game.stated_damage(attacker) {
        arms.truncate(1);
        arms[0].dice = dice;
    }
    arms
}

/// The weapons that swing in one pass, and the penalty to their chance of hitting.
fn choose_arms<'a>(game: &mut Game, attacker: ActorId, arms: &'a [Arm]) -> (&'a [Arm], i32) {
    if arms.len() < 2 {
        return (arms, 0);
    }
    let skill = game.skill(attacker, Skill::DualWield);
    let both = skill >= 3
        || arms.iter().all(|arm| arm.is_claws)
        || (skill == 2 && game.state.chance.percent(50));
    if both {
        (arms, if skill >= 4 { 25 } else { 35 })
    } else {
        (game.state.chance.pick(arms).map_or(arms, std::slice::from_ref), 0)
    }
}

/// Rolls one swing, and returns how it went and its damage.
fn swing(game: &mut Game, arm: &Arm, odds: &Odds, penalty: i32) -> (Blow, i32) {
    if !game.state.chance.percent(odds.to_hit(game, penalty))
        || (odds.dodge > 0 && game.state.chance.percent(odds.dodge))
    {
        return (Blow::Miss, 0);
    }
    let (critical, top) = (game.state.chance.percent(odds.crit), i64::from(arm.dice.top()));
    let extra = if critical { top * i64::from(odds.crit_bonus) / 100 } else { 0 };
    let rolled = roll(game, arm.dice).saturating_add(extra.try_into().unwrap_or(i32::MAX));
    let damage = after_armour(game, rolled, odds);
    let blow = match (i64::from(damage) * 100 + top.max(1) - 1) / top.max(1) {
        _ if critical => Blow::Critical,
        ..30 => Blow::Weak,
        30..75 => Blow::Normal,
        _ => Blow::Heavy,
    };
    (blow, damage)
}

fn pet_bite(game: &mut Game, owner: ActorId, target: ActorId, odds: &Odds) -> i32 {
    let bite =
        game.pet_ability(owner).and_then(|it| Some((it.combat_chance, it.damage.as_ref()?.dice)));
    let Some((_, dice)) = bite.filter(|&(chance, _)| game.state.chance.percent(chance)) else {
        return 0;
    };
    let rolled = roll(game, dice);
    let damage = match game.rules.formulas {
        Formulas::Classic => rolled.max(0),
        Formulas::Contest if game.state.chance.percent(hit_chance(game, (0, odds.speeds.1), 0)) => {
            after_armour(game, rolled, odds)
        }
        Formulas::Contest => {
            combat_messages::narrate_pet_miss(game, [owner, target]);
            return 0;
        }
    };
    combat_messages::narrate_pet(game, [owner, target], damage);
    damage
}

pub(crate) fn roll(game: &mut Game, dice: Dice) -> i32 {
    game.state.chance.dice(dice.count, dice.sides).saturating_add(dice.bonus)
}

fn after_armour(game: &mut Game, rolled: i32, odds: &Odds) -> i32 {
    formulas::after_armour(rolled.max(0), game.state.chance.between(0, odds.defense - 1))
}
