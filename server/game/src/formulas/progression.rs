//! How stats, health, mana and the experience for a level grow.

use chitter_content::Rules;

/// A stat, from its race's growth rate, the level, and training plus modifiers.
pub(crate) fn stat(rules: &Rules, growth: i32, level: i32, bonus: i32) -> i32 {
    let by_race = power(level - 1, rules.race_exponent) * rules.race_factor * f64::from(growth);
    let grown = (by_race as i32).saturating_add(by_level(rules, level));
    match rules.cap_spares_bonuses {
        true => capped(rules, grown).saturating_add(bonus),
        false => capped(rules, grown.saturating_add(bonus)),
    }
}

pub(crate) fn max_health(rules: &Rules, level: i32, vitality: i32, bonus: i32) -> i32 {
    let parts = [(level, rules.health_per_level), (vitality, rules.health_per_vitality)];
    pool(rules.health_base + by_level(rules, level), parts, bonus).max(1)
}

pub(crate) fn max_mana(rules: &Rules, level: i32, mysticism: i32, bonus: i32) -> i32 {
    let parts = [(level, rules.mana_per_level), (mysticism, rules.mana_per_mysticism)];
    pool(rules.mana_base + by_level(rules, level), parts, bonus).max(0)
}

/// The total points earned up to `level`, at `each` points for every `every` levels after the
/// first.
pub(crate) fn points_by(level: i32, each: i32, every: i32) -> i32 {
    (level / every - 1 / every) * each
}

/// The terms of one race's XP curve. They are `f32` because GoMud works the curve out in 32 bits.
#[derive(Clone, Copy)]
pub(crate) struct XpScale {
    base: f32,
    step: f32,
    exponent: f64,
    race: f32,
}

impl XpScale {
    pub(crate) fn new(rules: &Rules, race: f32) -> Self {
        let base = f64::from(rules.xp_base);
        Self {
            base: base as f32,
            step: (base * rules.xp_factor) as f32,
            exponent: rules.xp_exponent,
            race,
        }
    }
}

/// The total XP at which a character rises from `level` to the next.
pub(crate) fn xp_to_leave(level: i32, scale: XpScale) -> u64 {
    ((scale.base + scale.step * power(level.max(1), scale.exponent) as f32) * scale.race) as u64
}

/// The total XP at which `level` is reached.
pub(crate) fn xp_to_reach(level: i32, scale: XpScale) -> u64 {
    if level > 1 { xp_to_leave(level - 1, scale) } else { 0 }
}

/// The part of every stat that comes from the level alone. It is capped so that sums cannot
/// overflow.
fn by_level(rules: &Rules, level: i32) -> i32 {
    (power(level, rules.level_exponent) * rules.level_factor).min(1e9) as i32
}

fn capped(rules: &Rules, value: i32) -> i32 {
    if value < rules.cap_threshold.max(rules.cap_anchor) {
        return value;
    }
    let excess = power(value - rules.cap_anchor, rules.cap_exponent) * rules.cap_scale;
    rules.cap_anchor.saturating_add(excess.round() as i32)
}

fn pool(base: i32, parts: [(i32, f64); 2], bonus: i32) -> i32 {
    let products = parts.map(|(number, each)| (f64::from(number) * each) as i32);
    products.into_iter().fold(base, i32::saturating_add).saturating_add(bonus)
}

/// Raises `base` to a power. The usual exponents avoid `powf`, so they are quick and give the same
/// result on every machine.
fn power(base: i32, exponent: f64) -> f64 {
    let base = f64::from(base);
    match exponent {
        0.5 => base.sqrt(),
        1.0 => base,
        2.0 => base * base,
        _ => base.powf(exponent),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_untrained_human_grows_as_in_gomud() {
        let rules = &Rules::default();
        let at_first = (stat(rules, 1, 1, 0), max_health(rules, 1, 0, 0), max_mana(rules, 1, 0, 0));
        assert_eq!(at_first, (0, 6, 5));
        assert_eq!((stat(rules, 1, 10, 0), stat(rules, 0, 10, 0)), (8, 5));
        assert_eq!((max_health(rules, 10, 8, 0), max_mana(rules, 10, 5, 0)), (52, 34));
        let scale = XpScale::new(rules, 1.0);
        assert_eq!([1, 4, 10].map(|level| xp_to_leave(level, scale)), [1750, 13_000, 76_000]);
    }

    #[test]
    fn a_level_5_rodent_is_built_as_in_gomud() {
        let rules = &Rules::default();
        for points in 0..=5 {
            let trained = stat(rules, 0, 5, points);
            assert_eq!(max_health(rules, 5, trained, 0), 20 + 4 * points);
            assert_eq!(max_mana(rules, 5, trained, 0), 17 + 3 * points);
        }
        assert_eq!(xp_to_leave(4, XpScale::new(rules, 1.0)) / 90, 144);
    }

    #[test]
    fn stats_flatten_from_105_unless_bonuses_are_spared() {
        let mut rules = Rules::default();
        assert_eq!([104, 105, 200].map(|bonus| stat(&rules, 0, 1, bonus)), [104, 104, 120]);
        rules.cap_spares_bonuses = true;
        assert_eq!([1, 400].map(|level| stat(&rules, 0, level, 200)), [200, 320]);
    }

    #[test]
    fn points_may_come_every_few_levels() {
        assert_eq!([1, 2, 3, 6].map(|level| points_by(level, 1, 1)), [0, 1, 2, 5]);
        assert_eq!([1, 2, 3, 6].map(|level| points_by(level, 2, 3)), [0, 0, 2, 4]);
    }
}
