//! GoMud's formulas, as pure functions.

pub(crate) mod contest;
mod progression;

pub(crate) use progression::{
    XpScale, max_health, max_mana, points_by, stat, xp_to_leave, xp_to_reach,
};

/// The highest level of any player or mob.
pub const MAX_LEVEL: i32 = 1000;

/// No health goes below this.
pub(crate) const LOWEST_HEALTH: i32 = -10;

/// The factor by which a kill's XP is multiplied for an attacker who is not in a party.
pub(crate) fn xp_level_factor(mob_level: i32, attacker_levels: i32) -> f64 {
    if (mob_level - attacker_levels).abs() <= 5 {
        1.0
    } else {
        (f64::from(mob_level) / f64::from(attacker_levels.max(1))).clamp(0.25, 1.5)
    }
}

/// The percent chance of winning a contest of speed, which decides hits and escapes.
pub(crate) fn speed_contest(own: i32, other: i32) -> i32 {
    30 + (f64::from(own) / f64::from(own.saturating_add(other).max(1)) * 70.0) as i32
}

pub(crate) fn hit_chance(speed: i32, target_speed: i32, penalty: i32) -> i32 {
    (speed_contest(speed, target_speed) - penalty).clamp(5, 95)
}

pub(crate) fn crit_chance(strength: i32, speed: i32, level_lead: i32) -> i32 {
    5 + (f64::from(strength.saturating_add(speed)) / f64::from(level_lead.max(1))).round() as i32
}

/// How many times an attacker goes through its weapons in a round.
pub(crate) fn passes(speed: i32, target_speed: i32, bonus: i32) -> i32 {
    let by_speed = (f64::from(speed.saturating_sub(target_speed)) / 25.0).ceil() as i32;
    by_speed.max(1).saturating_add(bonus).clamp(1, 20)
}

/// The damage that is left when armour stops `percent` of it.
pub(crate) fn after_armour(damage: i32, percent: i32) -> i32 {
    damage - (f64::from(damage) * f64::from(percent) / 100.0).round() as i32
}

/// The bonus that is added to a search's roll of a 20-sided die.
pub(crate) fn search_bonus(perception: i32, skill: i32) -> i32 {
    perception.max(0) / 5 + 2 * skill
}

/// The percent chance that a spell works. `casts` is how often it has worked for this caster.
pub(crate) fn spell_chance(
    difficulty: i32,
    casts: i32,
    skill: i32,
    mysticism: i32,
    gear: i32,
) -> i32 {
    let pace = [100, 100, 125, 175, 250][skill.clamp(0, 4) as usize];
    let practice = (casts.min(1000) * pace / 5000).min(20);
    ((100 - difficulty + practice + mysticism / 5).saturating_add(gear).clamp(0, 100) - 1).max(0)
}

/// The percent chance of taming a mob. `health` is the mob's, in percent.
pub(crate) fn tame_chance(mastery: i32, level_lead: i32, health: i32, gear: i32) -> i32 {
    let chance = 10 + mastery.clamp(0, 100) + level_lead.clamp(-25, 25) + (100 - health) / 2;
    chance.saturating_add(gear).clamp(1, 95)
}

/// One step of an alignment's drift back towards neutral.
pub(crate) fn alignment_drift(alignment: i32) -> i32 {
    -alignment.signum() * (1 + 4 * alignment * alignment / 10_000)
}

/// The percentage of a shift away from neutral that takes effect, in a world where alignments
/// drift.
pub(crate) fn alignment_give(alignment: i32) -> i32 {
    100 - 3 * alignment.abs() / 4
}

/// How a kill moves the killer's alignment.
pub(crate) fn alignment_shift(killer: i32, victim: i32) -> i32 {
    let side = |alignment: i32| (alignment / 20).signum();
    let factor: i32 = match (side(killer), side(victim)) {
        (1, 1) => -2,
        (-1, -1) => 2,
        (0, 0) => 0,
        (0 | 1, -1) => 1,
        _ => -1,
    };
    let gap = (killer - victim).abs() / 2;
    let size = [10, 30, 60, 80].iter().filter(|&&step| gap > step).count() as i32;
    size.max(factor.abs() - 1) * factor
}

pub(crate) fn alignment_name(alignment: i32) -> &'static str {
    const NAMES: [&str; 9] =
        ["unholy", "evil", "corrupt", "misguided", "neutral", "lawful", "virtuous", "good", "holy"];
    NAMES[((alignment / 20).clamp(-4, 4) + 4) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_comes_with_each_25_of_a_lead_in_speed() {
        assert_eq!([-9, 0, 25, 26, 51].map(|lead| passes(10 + lead, 10, 0)), [1, 1, 1, 2, 3]);
        assert_eq!(passes(0, 0, 2), 3);
    }

    #[test]
    fn an_extreme_alignment_drifts_faster_and_gives_less() {
        assert_eq!([0, 49, 50, -100].map(alignment_drift), [0, -1, -2, 5]);
        assert_eq!([0, 40, -100].map(alignment_give), [100, 70, 25]);
    }

    #[test]
    fn a_level_10_human_fights_a_level_5_rodent_as_in_gomud() {
        assert_eq!((hit_chance(5, 2, 0), hit_chance(2, 5, 0), hit_chance(0, 0, 0)), (80, 50, 30));
        assert_eq!((crit_chance(8, 5, 5), crit_chance(2, 2, -5)), (8, 9));
        assert_eq!((after_armour(6, 8), after_armour(6, 9)), (6, 5));
        assert_eq!((144.0 * xp_level_factor(5, 11)).ceil(), 66.0);
        assert_eq!(xp_level_factor(5, 10), 1.0);
    }

    #[test]
    fn a_spell_is_cast_as_in_gomud() {
        assert_eq!([spell_chance(75, 1, 1, 10, 0), spell_chance(0, 1, 1, 10, 0)], [26, 99]);
        assert_eq!([spell_chance(75, 100, 4, 0, 0), spell_chance(75, 9999, 4, 0, 3)], [29, 47]);
    }

    #[test]
    fn kills_move_alignment() {
        let cases = [(0, 0), (0, -50), (0, 100), (50, 50), (-50, -50), (100, -100), (-90, 0)];
        assert_eq!(cases.map(|(a, b)| alignment_shift(a, b)), [0, 1, -2, -2, 2, 4, -2]);
        assert_eq!(
            [19, 20, -20, 100].map(alignment_name),
            ["neutral", "lawful", "misguided", "holy"]
        );
    }
}
