//! GoMud's "contest" formulas, which set each of the attacker's stats against the same stat of the
//! defender. Each formula takes the two stats as a pair, the attacker's first.

use chitter_content::Rules;

/// The first stat's share of the pair's sum, scaled to `most` and never below `least`.
fn share((own, other): (i32, i32), least: i32, most: i32) -> i32 {
    let [own, other] = [own, other].map(|stat| i64::from(stat.max(0)));
    let scaled = (own * i64::from(most)).checked_div(own + other).unwrap_or((most / 2).into());
    (scaled as i32).max(least)
}

/// The first stat's lead over the second, up to 100, scaled to `most` and never below `least`.
fn lead((own, other): (i32, i32), least: i32, most: i32) -> i32 {
    (own.saturating_sub(other).clamp(0, 100) * most / 100).max(least)
}

pub(crate) fn hit_chance(rules: &Rules, speeds: (i32, i32), penalty: i32) -> i32 {
    (share(speeds, rules.hit_min, rules.hit_max) - penalty).max(rules.hit_min)
}

pub(crate) fn dodge_chance(rules: &Rules, perceptions: (i32, i32)) -> i32 {
    lead((perceptions.1, perceptions.0), rules.dodge_min, rules.dodge_max)
}

pub(crate) fn passes(rules: &Rules, speeds: (i32, i32), bonus: i32) -> i32 {
    (1 + lead(speeds, rules.attacks_min, rules.attacks_max)).saturating_add(bonus).clamp(1, 20)
}

pub(crate) fn damage_bonus(rules: &Rules, strengths: (i32, i32)) -> i32 {
    lead(strengths, rules.damage_min, rules.damage_max)
}

pub(crate) fn crit_chance(rules: &Rules, smarts: (i32, i32)) -> i32 {
    share(smarts, rules.crit_min, rules.crit_max)
}

/// What a critical hit adds, in percent of the highest roll.
pub(crate) fn crit_bonus(rules: &Rules, perceptions: (i32, i32)) -> i32 {
    share(perceptions, rules.crit_percent_min, rules.crit_percent_max) - 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_meet_in_the_middle_even_with_nothing() {
        let rules = &Rules::default();
        for even in [(0, 0), (7, 7)] {
            assert_eq!((hit_chance(rules, even, 0), crit_chance(rules, even)), (50, 15));
            assert_eq!((dodge_chance(rules, even), crit_bonus(rules, even)), (5, 50));
            assert_eq!((passes(rules, even, 0), damage_bonus(rules, even)), (1, 0));
        }
    }

    #[test]
    fn each_figure_stays_within_its_limits() {
        let (rules, ahead, behind) = (&Rules::default(), (200, 0), (0, 200));
        assert_eq!([ahead, behind].map(|it| hit_chance(rules, it, 0)), [100, 25]);
        assert_eq!((hit_chance(rules, (1, 1), 35), dodge_chance(rules, behind)), (25, 30));
        assert_eq!((crit_chance(rules, ahead), crit_bonus(rules, ahead)), (30, 200));
        assert_eq!([ahead, (55, 10)].map(|it| damage_bonus(rules, it)), [10, 4]);
        assert_eq!(passes(rules, ahead, 1), 5);
    }
}
