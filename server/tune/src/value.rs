//! The kinds of number that can be tuned, and the values next to each.

use std::fmt;

use chitter_content::Dice;
use chitter_minigame::whole;
use serde::{Serialize, Serializer};

/// No file takes a number near this size, and sums of such numbers cannot overflow.
const HUGE: i64 = 1 << 31;

/// A number as a file has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Whole(i64),
    /// The lowest and the highest, as in `2-3`.
    Range(i64, i64),
    Dice(Dice),
}

impl Value {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let number = |text| whole(text).filter(|it| (-HUGE..HUGE).contains(it));
        let range = || {
            let (low, high) = text.split_once(['-', '–'])?;
            let (low, high) = (number(low)?, number(high)?);
            (low <= high).then_some(Self::Range(low, high))
        };
        number(text).map(Self::Whole).or_else(range).or_else(|| text.parse().ok().map(Self::Dice))
    }

    /// The same value, in a place that also takes a range. The steps from it are then finer.
    pub(crate) fn or_range(self) -> Self {
        if let Self::Whole(number) = self { Self::Range(number, number) } else { self }
    }

    pub(crate) fn mean(self) -> f64 {
        match self {
            Self::Whole(number) => number as f64,
            Self::Range(low, high) => (low + high) as f64 / 2.0,
            Self::Dice(dice) => dice.mean(),
        }
    }

    /// Ever higher values if `sign` is 1, or lower if it is -1, as far as a mean of `limit`. The
    /// steps are finest near this value, and grow with the distance from it.
    pub(crate) fn ladder(self, sign: i64, limit: i64) -> Vec<Self> {
        let is_within = |it: &Self| (it.mean() - limit as f64) * sign as f64 <= 0.0;
        let next = |last: &Self| {
            let stride = ((last.mean() - self.mean()).abs() / 24.0).max(self.mean().abs() / 200.0);
            let stride = (stride as i64).max(1);
            last.moved(sign * stride, self).filter(is_within)
        };
        std::iter::successors(next(&self), next).collect()
    }

    /// A range keeps the proportions of the `original`. Dice lose their bonus first, and then sides.
    fn moved(self, by: i64, original: Self) -> Option<Self> {
        Some(match self {
            Self::Whole(number) => Self::Whole(number + by),
            Self::Range(low, high) => {
                let sum = low + high + by;
                let share = match original {
                    Self::Range(low, high) if high > 0 => low as f64 / (low + high) as f64,
                    _ => 0.5,
                };
                let low = ((sum as f64 * share).round() as i64).max(low.min(1)).min(sum / 2);
                Self::Range(low, sum - low)
            }
            Self::Dice(dice) => {
                let by = i32::try_from(by).ok()?;
                Self::Dice(match dice {
                    _ if by > 0 => Dice { bonus: dice.bonus.checked_add(by)?, ..dice },
                    Dice { bonus: 1.., .. } => Dice { bonus: (dice.bonus + by).max(0), ..dice },
                    Dice { sides: 3.., .. } => {
                        Dice { sides: dice.sides - (dice.sides / 32).max(1), ..dice }
                    }
                    Dice { count: 2.., .. } => Dice { count: dice.count - 1, ..dice },
                    _ => return None,
                })
            }
        })
    }

    fn as_whole(self) -> Option<i64> {
        match self {
            Self::Whole(number) => Some(number),
            Self::Range(low, high) if low == high => Some(low),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Range(low, high) if low < high => write!(f, "{low}-{high}"),
            Self::Whole(number) | Self::Range(number, _) => write!(f, "{number}"),
            Self::Dice(Dice { attacks, count, sides, bonus }) => {
                let attacks = if attacks > 1 { format!("{attacks}@") } else { String::new() };
                let bonus = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
                write!(f, "{attacks}{count}d{sides}{bonus}")
            }
        }
    }
}

/// A whole number is a JSON number, and any other value is a string.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(number) => serializer.serialize_i64(number),
            None => serializer.collect_str(self),
        }
    }
}
