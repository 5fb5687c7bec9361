//! The formulas for blows in which each figure sets one of the attacker's stats against the same
//! stat of the defender. Each takes the attacker's first.

/// The attacker's share of the two, scaled to `most` and kept above `least`.
fn share(own: i32, other: i32, least: i32, most: i32) -> i32 {
    let [own, other] = [own, other].map(|stat| i64::from(stat.max(0)));
    let scaled = (own * i64::from(most)).checked_div(own + other).unwrap_or((most / 2).into());
    (scaled as i32).max(least)
}

/// A lead of up to 100, scaled to `most`.
fn lead(own: i32, other: i32, most: i32) -> i32 {
    own.saturating_sub(other).clamp(0, 100) * most / 100
}

pub(crate) fn hit_chance(speed: i32, target_speed: i32, penalty: i32) -> i32 {
    (share(speed, target_speed, 25, 100) - penalty).max(25)
}

pub(crate) fn dodge_chance(perception: i32, target_perception: i32) -> i32 {
    lead(target_perception, perception, 30).max(5)
}

pub(crate) fn passes(speed: i32, target_speed: i32, bonus: i32) -> i32 {
    (1 + lead(speed, target_speed, 3)).saturating_add(bonus).clamp(1, 20)
}

pub(crate) fn damage_bonus(strength: i32, target_strength: i32) -> i32 {
    lead(strength, target_strength, 10)
}

pub(crate) fn crit_chance(smarts: i32, target_smarts: i32) -> i32 {
    share(smarts, target_smarts, 5, 30)
}

/// What a critical hit adds, in percent of the highest roll.
pub(crate) fn crit_bonus(perception: i32, target_perception: i32) -> i32 {
    share(perception, target_perception, 150, 300) - 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_meet_in_the_middle_even_with_nothing() {
        for stat in [0, 7] {
            assert_eq!((hit_chance(stat, stat, 0), crit_chance(stat, stat)), (50, 15));
            assert_eq!((dodge_chance(stat, stat), crit_bonus(stat, stat)), (5, 50));
            assert_eq!((passes(stat, stat, 0), damage_bonus(stat, stat)), (1, 0));
        }
    }

    #[test]
    fn each_figure_stays_within_its_limits() {
        assert_eq!(
            [hit_chance(200, 0, 0), hit_chance(0, 200, 0), hit_chance(1, 1, 35)],
            [100, 25, 25]
        );
        assert_eq!((dodge_chance(0, 200), crit_chance(200, 0), crit_bonus(200, 0)), (30, 30, 200));
        assert_eq!((passes(200, 0, 1), damage_bonus(200, 0), damage_bonus(55, 10)), (5, 10, 4));
    }
}
