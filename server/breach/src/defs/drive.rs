//! Drive: as it is written, as it is held, and how a price is met from it.

use std::{array, cmp::Reverse, fmt, ops};

use chitter_minigame::Within;
use chitter_text::{Pen, list};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const TYPES: [&str; 3] = ["Body", "Mind", "Agility"];

/// An amount of each type of Drive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Mix {
    /// Body Drive.
    pub body: Within<0, 9>,
    /// Mind Drive.
    pub mind: Within<0, 9>,
    /// Agility Drive.
    pub agility: Within<0, 9>,
}

/// The Drive that a card or an ability costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Cost {
    /// Body Drive.
    pub body: Within<0, 9>,
    /// Mind Drive.
    pub mind: Within<0, 9>,
    /// Agility Drive.
    pub agility: Within<0, 9>,
    /// Drive of any type.
    pub any: Within<0, 9>,
}

/// Body, Mind and Agility, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drive(pub [i32; 3]);

/// A cost after whatever makes it dearer or cheaper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub typed: Drive,
    pub any: i32,
}

impl Mix {
    pub fn drive(self) -> Drive {
        Drive([self.body.get(), self.mind.get(), self.agility.get()])
    }
}

impl Cost {
    pub fn printed(self) -> Price {
        let typed = Drive([self.body.get(), self.mind.get(), self.agility.get()]);
        Price { typed, any: self.any.get() }
    }
}

impl Drive {
    pub fn total(self) -> i32 {
        self.0[0] + self.0[1] + self.0[2]
    }

    pub fn covers(self, other: Self) -> bool {
        self.0[0] >= other.0[0] && self.0[1] >= other.0[1] && self.0[2] >= other.0[2]
    }

    /// The greater of each type.
    #[must_use]
    pub fn most(self, other: Self) -> Self {
        Self(array::from_fn(|kind| self.0[kind].max(other.0[kind])))
    }

    /// What is left after giving up `points` of any type, each from the type that most exceeds
    /// `wanted`. No type falls below 0.
    #[must_use]
    pub(crate) fn less_any(mut self, points: i32, wanted: Self) -> Self {
        for _ in 0..points {
            let held = (0..3).filter(|&kind| self.0[kind] > 0);
            match held.min_by_key(|&kind| Reverse(self.0[kind] - wanted.0[kind])) {
                Some(kind) => self.0[kind] -= 1,
                None => break,
            }
        }
        self
    }

    /// The short form for the eye, and words for a screen reader.
    pub(crate) fn written(self, pen: Pen) -> String {
        if pen == Pen::Speech { self.in_words() } else { self.to_string() }
    }

    /// "2 Body and 1 Agility".
    pub(crate) fn in_words(self) -> String {
        in_words(self.0.into_iter().zip(TYPES), "no Drive")
    }
}

fn in_words<'a>(points: impl Iterator<Item = (i32, &'a str)>, none: &str) -> String {
    let held = points.filter(|(points, _)| *points > 0);
    let parts: Vec<_> = held.map(|(points, kind)| format!("{points} {kind}")).collect();
    if parts.is_empty() { none.to_owned() } else { list(&parts, "and") }
}

impl Price {
    /// This price, dearer or cheaper by `change`. A discount goes where `purse` is shortest.
    #[must_use]
    pub fn changed(self, change: i32, purse: Drive) -> Self {
        let any = self.any + change;
        Self { typed: self.typed.less_any(-any, purse), any: any.max(0) }
    }

    /// The short form for the eye, and words for a screen reader.
    pub(crate) fn written(self, pen: Pen) -> String {
        if pen == Pen::Speech { self.in_words() } else { self.to_string() }
    }

    /// "2 Body and 1 of any".
    pub(crate) fn in_words(self) -> String {
        let points = self.typed.0.into_iter().chain([self.any]);
        in_words(points.zip(TYPES.into_iter().chain(["of any"])), "free")
    }

    pub(crate) fn is_within(self, purse: Drive) -> bool {
        purse.covers(self.typed) && purse.total() >= self.total()
    }

    pub fn total(self) -> i32 {
        self.typed.total() + self.any
    }
}

impl ops::Add for Drive {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl ops::Sub for Drive {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1], self.0[2] - other.0[2]])
    }
}

/// "3B 0M 2A".
impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [body, mind, agility] = self.0;
        write!(f, "{body}B {mind}M {agility}A")
    }
}

/// "2B 1A 1X", where X is Drive of any type.
impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = self.typed.0.into_iter().chain([self.any]).zip("BMAX".chars());
        let parts: Vec<_> =
            points.filter(|(n, _)| *n > 0).map(|(n, kind)| format!("{n}{kind}")).collect();
        f.write_str(&if parts.is_empty() { "free".to_owned() } else { parts.join(" ") })
    }
}
