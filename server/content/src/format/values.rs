//! Values with a range or a notation of their own. Each one's error says what to write instead.

use std::str::FromStr;

use chitter_text::choose_from;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    Dice, Direction, Skill,
    notation::{whole, within},
    yaml::Field,
};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Within<T, const MIN: i64, const MAX: i64>(T);

pub(crate) type Percent = Within<u32, 0, 100>;
pub(crate) type Amount = Within<u32, 0, 1_000_000_000>;
pub(crate) type Price = Within<i32, -1_000_000_000, 1_000_000_000>;
pub(crate) type Experience = Within<u64, 0, 1_000_000_000_000>;
pub(crate) type Modifier = Within<i32, -100_000, 100_000>;
pub(crate) type Level = Within<i32, 0, 1000>;
pub(crate) type SkillLevel = Within<i32, 0, { Skill::MAX_CUSTOM_LEVEL as i64 }>;
pub(crate) type Alignment = Within<i32, -100, 100>;
pub(crate) type Difficulty = Within<i32, 0, 255>;
pub(crate) type Max = Within<u32, 1, 1_000_000>;
pub(crate) type Wander = Within<i32, -1, 100_000>;

impl<'de, T: TryFrom<i64>, const MIN: i64, const MAX: i64> Deserialize<'de>
    for Within<T, MIN, MAX>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        within(i64::deserialize(deserializer).ok(), MIN..=MAX).map(Self).map_err(Error::custom)
    }
}

impl<T: Copy + Default + PartialEq, const MIN: i64, const MAX: i64> Field<Within<T, MIN, MAX>> {
    pub(crate) fn number(&self) -> Option<T> {
        self.get().map(|within| within.0)
    }

    pub(crate) fn or_zero(&self) -> T {
        self.number().unwrap_or_default()
    }

    /// For the many keys where GoMud takes 0 to mean "not set".
    pub(crate) fn nonzero(&self) -> Option<T> {
        self.number().filter(|number| *number != T::default())
    }
}

/// A value that is read from text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err = String>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.trim().parse().map(Self).map_err(Error::custom)
    }
}

impl<T: Copy> Field<Parsed<T>> {
    pub(crate) fn parsed(&self) -> Option<T> {
        self.get().map(|parsed| parsed.0)
    }
}

/// The fewest and most copies: `2`, or `2-3`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Count(pub u32, pub u32);

impl Count {
    pub(crate) const MAX: i64 = 1000;
}

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        range(text, Self::MAX).map(|(fewest, most)| Self(fewest, most))
    }
}

/// The least and most gold: `10`, or `5-20`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GoldRange(pub u32, pub u32);

impl GoldRange {
    pub(crate) const MAX: i64 = 1_000_000_000;
}

impl FromStr for GoldRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        range(text, Self::MAX).map(|(least, most)| Self(least, most))
    }
}

fn range(text: &str, max: i64) -> Result<(u32, u32), String> {
    let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    match [fewest, most].map(|end| within(whole(end), 0..=max)) {
        [Ok(fewest), Ok(most)] if fewest <= most => Ok((fewest, most)),
        [Ok(most), Ok(fewest)] => Err(format!("put the lower number first: `{fewest}-{most}`")),
        _ => Err(format!("write a number up to {max}, or a range like `2-3`")),
    }
}

/// Dice, or a number, which is the same as a bonus with no dice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberOrDice(pub Dice);

impl NumberOrDice {
    pub(crate) const MAX: i64 = 100_000_000;
}

impl FromStr for NumberOrDice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.contains(['d', 'D']) {
            return text.parse().map(Self);
        }
        let bonus = within(whole(text), 0..=Self::MAX);
        let bonus = bonus.map_err(|cure| format!("{cure}, or dice like `2d6+1`"))?;
        Ok(Self(Dice { attacks: 1, count: 0, sides: 0, bonus }))
    }
}

impl Field<Parsed<NumberOrDice>> {
    pub(crate) fn roll(&self) -> Option<Dice> {
        self.parsed().map(|roll| roll.0)
    }
}

/// A multiplier, where 0 means 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale(pub f32);

impl Scale {
    pub(crate) const MAX: f32 = 1000.0;
}

impl FromStr for Scale {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse() {
            Ok(0.0) => Ok(Self(1.0)),
            Ok(scale @ 0.001..=Self::MAX) => Ok(Self(scale)),
            _ => Err(format!("write a number from 0.001 to {}, such as `1.2`", Self::MAX)),
        }
    }
}

/// A direction, perhaps followed by a hint for drawing it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapDirection {
    pub direction: Direction,
    pub length: i32,
    pub gap: bool,
}

impl MapDirection {
    pub(crate) const HINTS: [&str; 5] = ["x2", "x3", "gap", "gap2", "gap3"];
}

impl FromStr for MapDirection {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, hint) = text.split_once('-').unzip();
        let name = name.unwrap_or(text);
        match (Direction::from_name(name), hint) {
            (None, _) => {
                let names: Vec<_> = Direction::ALL.iter().map(|it| it.name()).collect();
                Err(choose_from(name, &names))
            }
            (_, Some(hint)) if !Self::HINTS.contains(&hint) => {
                Err(format!("after the dash, {}", choose_from(hint, &Self::HINTS)))
            }
            (Some(direction), hint) => {
                let hint = hint.unwrap_or_default();
                let length = hint.trim_start_matches(char::is_alphabetic).parse().unwrap_or(1);
                Ok(Self { direction, length, gap: hint.starts_with("gap") })
            }
        }
    }
}

/// A skill's name and a level in it: `search:2`.
#[derive(Debug)]
pub(crate) struct SkillGrant(pub Skill, pub i32);

impl FromStr for SkillGrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (skill, level) = text.split_once(':').ok_or("write it like `search:1`")?;
        let level = within(whole(level), 1..=Skill::MAX_CUSTOM_LEVEL.into())
            .map_err(|cure| format!("after the colon, {cure}"))?;
        Ok(Self(Skill::with_id(skill).ok_or("before the colon, write a skill's id")?, level))
    }
}
