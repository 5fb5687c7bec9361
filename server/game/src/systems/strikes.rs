//! The blows of one attacker in one round: the dice, and the words for them.

use chitter_content::{BuffId, Dice, Skill, Slot, Stat, buff_flag};
use chitter_text::{Tone, text};

use crate::{Game, agenda::FollowUp, formulas, output::To, state::ActorId};

/// The most swings of one weapon in one pass.
const MAX_SWINGS: i32 = 20;

/// What a round's blows came to.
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
    verb: (&'static str, &'static str),
    is_claws: bool,
}

/// One attacker's chances against one target.
struct Odds {
    passes: i32,
    speeds: (i32, i32),
    crit: i32,
    defense: i32,
}

/// Rolls and narrates the attacker's blows. The caller applies the damage, as one sum.
pub(crate) fn strike(game: &mut Game, attacker: ActorId, target: ActorId) -> Blows {
    let (arms, odds) = (arms(game, attacker, target), odds(game, attacker, target));
    let mut blows = Blows::default();
    for _ in 0..odds.passes {
        let (swinging, penalty) = choose_arms(game, attacker, &arms);
        for arm in swinging {
            for _ in 0..arm.dice.attacks.clamp(1, MAX_SWINGS) {
                if blows.damage >= game.world[target].body.health {
                    return blows;
                }
                let blow = swing(game, arm, &odds, penalty);
                narrate(game, attacker, target, arm, blow.as_ref());
                let Some(blow) = blow else { continue };
                blows.damage = blows.damage.saturating_add(blow.damage);
                blows.critical |= blow.critical;
                for &buff in arm.crit_buffs.iter().filter(|_| blow.critical) {
                    game.agenda.follow_up(FollowUp::GiveBuff(target, buff));
                }
            }
        }
    }
    blows
}

/// The damage that the attacker's main weapon does in an average round.
pub(crate) fn expected_damage(game: &Game, attacker: ActorId, target: ActorId) -> f64 {
    let (dice, odds) = (arms(game, attacker, target)[0].dice, odds(game, attacker, target));
    let percent = |value: i32| f64::from(value.clamp(0, 100)) / 100.0;
    let blow = (dice.mean() + percent(odds.crit) * f64::from(dice.top())).max(0.0);
    let swings = f64::from(odds.passes * dice.attacks.clamp(1, MAX_SWINGS));
    let hit = formulas::hit_chance(odds.speeds.0, odds.speeds.1, 0);
    swings * percent(hit) * blow * (1.0 - percent(odds.defense) / 2.0)
}

fn odds(game: &Game, attacker: ActorId, target: ActorId) -> Odds {
    let speeds = (game.stat(attacker, Stat::Speed), game.stat(target, Stat::Speed));
    let lead = game.world[attacker].estate.level - game.world[target].estate.level;
    let mut crit = formulas::crit_chance(game.stat(attacker, Stat::Strength), speeds.0, lead);
    if game.has_flag(attacker, buff_flag::ACCURACY) {
        crit = crit.saturating_mul(2);
    }
    if game.has_flag(target, buff_flag::BLINK) {
        crit /= 2;
    }
    Odds {
        passes: formulas::passes(speeds.0, speeds.1, game.modifier(attacker, "attacks")),
        speeds,
        crit: crit.max(5),
        defense: game.defense(target),
    }
}

/// What the attacker fights with: one or two weapons, or else what its race was born with.
fn arms(game: &Game, attacker: ActorId, target: ActorId) -> Vec<Arm> {
    let bonus = game.modifier(attacker, "damage");
    let held =
        [Slot::Weapon, Slot::Offhand].into_iter().filter_map(|slot| game.gear_in(attacker, slot));
    let mut arms: Vec<Arm> = held
        .filter_map(|item| {
            let damage = item.damage.as_ref().filter(|_| item.slot == Some(Slot::Weapon))?;
            let racial = item.mods.iter().find_map(|(name, &bonus)| {
                let race = name.strip_prefix("racial-bonus-")?;
                race.eq_ignore_ascii_case(&game.race_of(target).name).then_some(bonus)
            });
            let bonus = damage.dice.bonus.saturating_add(bonus).saturating_add(racial.unwrap_or(0));
            Some(Arm {
                dice: Dice { bonus, ..damage.dice },
                crit_buffs: damage.crit_buffs.clone(),
                verb: verb(&item.subtype),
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
            verb: verb(&race.unarmed_name),
            is_claws: false,
        });
    }
    arms
}

/// The arms that swing in one pass, and what it costs their aim.
fn choose_arms<'a>(game: &mut Game, attacker: ActorId, arms: &'a [Arm]) -> (&'a [Arm], i32) {
    if arms.len() < 2 {
        return (arms, 0);
    }
    let skill = game.skill(attacker, Skill::DualWield);
    let both = skill >= 3
        || arms.iter().all(|arm| arm.is_claws)
        || (skill == 2 && game.chance.percent(50));
    if both {
        (arms, if skill >= 4 { 25 } else { 35 })
    } else {
        (game.chance.pick(arms).map_or(arms, std::slice::from_ref), 0)
    }
}

/// One swing; `None` is a miss.
fn swing(game: &mut Game, arm: &Arm, odds: &Odds, penalty: i32) -> Option<Blows> {
    if !game.chance.percent(formulas::hit_chance(odds.speeds.0, odds.speeds.1, penalty)) {
        return None;
    }
    let critical = game.chance.percent(odds.crit);
    let rolled = game
        .chance
        .dice(arm.dice.count, arm.dice.sides)
        .saturating_add(arm.dice.bonus)
        .saturating_add(if critical { arm.dice.top() } else { 0 });
    let damage = formulas::after_armour(rolled.max(0), game.chance.between(0, odds.defense - 1));
    Some(Blows { damage, critical })
}

fn narrate(game: &mut Game, attacker: ActorId, target: ActorId, arm: &Arm, blow: Option<&Blows>) {
    let (verb, verbs) = if blow.is_some() { arm.verb } else { ("miss", "misses") };
    let ending = |tone: Tone| match blow {
        None => text!["."],
        Some(Blows { damage: 0, .. }) => text![", to no effect."],
        Some(Blows { damage, critical: false }) => text![" for ", tone.paint(*damage), "."],
        Some(Blows { damage, critical: true }) => {
            text![" for ", tone.paint(text![*damage, ": a critical hit!"])]
        }
    };
    let (who, whom) = (game.the(attacker), game.the(target));
    let room = game.world[attacker].room();
    // Blows are most of what the game says, so each view of one is worded only if it has a reader.
    if game.world[attacker].player().is_some() {
        game.tell(attacker, text!["You ", verb, " ", &whom, ending(Tone::Experience)]);
    }
    if game.world[target].player().is_some() {
        game.tell(target, text![&who, " ", verbs, " you", ending(Tone::Damage)]);
    }
    if game.world.players_at(room).any(|player| player != attacker && player != target) {
        let for_others = text![who, " ", verbs, " ", whom, ending(Tone::Faint)];
        game.send(To::RoomExcept(room, &[attacker, target]), Tone::Faint.paint(for_others));
    }
}

/// The verb for a class of weapon, or for what a race calls its bare hands.
fn verb(class: &str) -> (&'static str, &'static str) {
    let has = |words: &[&str]| words.iter().any(|word| class.contains(word));
    match class {
        "bludgeoning" => ("bash", "bashes"),
        "cleaving" => ("hack", "hacks"),
        "stabbing" => ("stab", "stabs"),
        "slashing" => ("slash", "slashes"),
        "shooting" => ("shoot", "shoots"),
        "whipping" => ("lash", "lashes"),
        _ if has(&["teeth", "fang", "jaw"]) => ("bite", "bites"),
        _ if has(&["claw", "talon"]) => ("claw", "claws"),
        _ if has(&["beak"]) => ("peck", "pecks"),
        _ if has(&["fist"]) => ("punch", "punches"),
        _ => ("hit", "hits"),
    }
}
