//! Small values that several kinds of definition share.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A length of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// It follows the length of a round.
    Rounds(u64),
    /// Clock time.
    RealSeconds(u64),
}

impl Period {
    pub fn millis(self, round_ms: u64) -> u64 {
        match self {
            Self::Rounds(rounds) => rounds.saturating_mul(round_ms),
            Self::RealSeconds(seconds) => seconds.saturating_mul(1000),
        }
    }

    /// The period in whole rounds, rounded up.
    pub fn rounds(self, round_ms: u64) -> u64 {
        self.millis(round_ms).div_ceil(round_ms.max(1))
    }
}

/// A length of time as it is written, before the length of the game's day is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interval {
    Fixed(Period),
    /// By the game's own clock.
    GameSeconds(u64),
}

impl Interval {
    pub const GAME_HOUR: Self = Self::GameSeconds(3600);

    /// Its length where a day has this many rounds. Game time lasts at least a round.
    pub fn period(self, rounds_per_day: u64) -> Period {
        match self.rounded_down(rounds_per_day) {
            Period::Rounds(0) => Period::Rounds(1),
            period => period,
        }
    }

    pub(crate) fn rounded_down(self, rounds_per_day: u64) -> Period {
        match self {
            Self::Fixed(period) => period,
            Self::GameSeconds(seconds) => {
                Period::Rounds(seconds.saturating_mul(rounds_per_day) / 86_400)
            }
        }
    }
}

/// How long a script's hook waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    Millis(u64),
    Until(super::When<Interval>),
}

/// `[attacks@]countDsides[+bonus]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    pub attacks: i32,
    pub count: i32,
    pub sides: i32,
    pub bonus: i32,
}

impl Dice {
    /// The average roll.
    pub fn mean(self) -> f64 {
        f64::from(self.count) * (f64::from(self.sides) + 1.0) / 2.0 + f64::from(self.bonus)
    }

    /// The lowest roll.
    pub fn lowest(self) -> i32 {
        self.count.saturating_mul(self.sides.min(1)).saturating_add(self.bonus)
    }

    /// The highest roll.
    pub fn top(self) -> i32 {
        self.count.saturating_mul(self.sides).saturating_add(self.bonus)
    }
}

/// What a weapon or a bare hand does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub dice: Dice,
    /// Given to the victim of a critical hit.
    pub crit_buffs: Vec<super::BuffId>,
}

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident $name:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $kind {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The word for it in files and commands.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }
    };
}

named! {
    /// One of the six numbers that describe an actor.
    Stat {
        Strength "strength", Speed "speed", Smarts "smarts", Vitality "vitality",
        Mysticism "mysticism", Perception "perception",
    }
}

named! {
    Direction {
        North "north", Northeast "northeast", East "east", Southeast "southeast", South "south",
        Southwest "southwest", West "west", Northwest "northwest", Up "up", Down "down",
    }
}

impl Direction {
    pub fn abbreviation(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"][self as usize]
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            compass => Self::ALL[(compass as usize + 4) % 8],
        }
    }
}

/// A number for each stat that has one.
pub type Stats = BTreeMap<Stat, i32>;

/// Bonuses by name: a stat, `healthmax`, `damage`, `racial-bonus-<race>` and so on.
pub type StatMods = BTreeMap<String, i32>;
