//! The numbers of a world that may be changed, and a set of changes to them.

use std::{cmp::Ordering, collections::BTreeMap, ops::RangeInclusive};

use crate::Value;

/// One value in one file, with the values that it may take.
#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub file: String,
    pub path: Vec<String>,
    /// What it belongs to, such as a mob's name.
    pub owner: String,
    /// The value in play, which is a default if the file lacks the key.
    pub value: Value,
    pub is_written: bool,
    /// Further words by which `--vary` and `--keep` can pick it.
    pub labels: Vec<String>,
    /// What a change would affect besides the subject.
    pub also_affects: Vec<String>,
    pub standing: Standing,
    /// A change is sized against the value, or against this if the value is smaller.
    pub unit: f64,
    lower: Vec<Value>,
    higher: Vec<Value>,
}

/// How readily a number is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Usual,
    /// Only if the usual numbers are not enough.
    LastResort,
    /// Only if `--vary` picks it, and nothing more usual.
    OnRequest,
}

impl Number {
    /// A number that is written in its file, and may go anywhere within `limits`.
    pub(crate) fn new(
        file: &str,
        path: Vec<String>,
        owner: &str,
        value: Value,
        limits: RangeInclusive<i64>,
    ) -> Self {
        Self {
            file: file.to_owned(),
            path,
            owner: owner.to_owned(),
            value,
            is_written: true,
            labels: Vec::new(),
            also_affects: Vec::new(),
            standing: Standing::Usual,
            unit: 1.0,
            lower: value.ladder(-1, *limits.start()),
            higher: value.ladder(1, *limits.end()),
        }
    }

    pub(crate) fn key(&self) -> String {
        self.path.join(".")
    }

    pub(crate) fn is_first_choice(&self) -> bool {
        self.standing != Standing::LastResort && self.also_affects.is_empty()
    }

    /// The lowest and the highest rung of its ladder. Its own value is rung 0.
    pub(crate) fn rungs(&self) -> (i32, i32) {
        (-(self.lower.len() as i32), self.higher.len() as i32)
    }

    pub(crate) fn at(&self, rung: i32) -> Value {
        let steps = rung.unsigned_abs() as usize;
        match rung.cmp(&0) {
            Ordering::Less => self.lower[steps - 1],
            Ordering::Equal => self.value,
            Ordering::Greater => self.higher[steps - 1],
        }
    }

    /// How big a change this rung is. Halving and doubling are both 1.
    pub(crate) fn size(&self, rung: i32) -> f64 {
        let (from, to) = (self.value.mean(), self.at(rung).mean());
        (to - from).abs() / from.abs().min(to.abs()).max(self.unit)
    }

    /// What a builder would think of moving it to this rung. An edit costs 1, and less than 1 more
    /// for its size, so fewer edits come before smaller ones. Some are unwelcome at any size.
    fn cost(&self, rung: i32) -> f64 {
        let size = self.size(rung);
        let penalties = [
            (!self.is_written, 0.15),
            (self.standing == Standing::LastResort, 1.0),
            (!self.also_affects.is_empty(), 2.0),
        ];
        let penalty: f64 = penalties.iter().filter(|it| it.0).map(|it| it.1).sum();
        1.0 + 0.8 * size / (1.0 + size) + penalty
    }
}

/// Numbers that go up and down together, by their places in the subject's list. Most knobs have one.
pub(crate) type Knob = Vec<usize>;

/// The rung of each number that is changed, by its place in the subject's list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate(BTreeMap<usize, i32>);

impl Candidate {
    pub(crate) fn changes(&self) -> impl Iterator<Item = (usize, i32)> {
        self.0.iter().map(|(&number, &rung)| (number, rung))
    }

    pub(crate) fn edits(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn rung(&self, number: usize) -> i32 {
        self.0.get(&number).copied().unwrap_or(0)
    }

    pub(crate) fn set(&mut self, number: usize, rung: i32) {
        match rung {
            0 => self.0.remove(&number),
            _ => self.0.insert(number, rung),
        };
    }

    pub(crate) fn cost(&self, numbers: &[Number]) -> f64 {
        self.changes().map(|(number, rung)| numbers[number].cost(rung)).sum()
    }
}
