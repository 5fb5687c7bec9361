//! Finds all that follows from rules of the form "this holds if all of those do".

use chitter_content::{
    Script,
    references::{Kind, Span},
};
use rustc_hash::FxHashMap;

use crate::fact::Fact;

/// Where a rule is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Basis<'a> {
    /// It is a rule of the game.
    Engine,
    /// It is a way round that a builder would not have meant, so it explains no failure.
    Loophole,
    /// The file of a definition.
    File(Kind, i32),
    /// The lock that this fact says is opened.
    Lock(Fact<'a>),
    /// A call in a script.
    Call(&'a Script, Span),
    /// A test in a script.
    Test(&'a Script, Span),
}

/// Rules may be added in any order, and what holds is up to date after each. The work is linear in
/// their number.
#[derive(Default)]
pub(crate) struct Logic<'a> {
    places: FxHashMap<Fact<'a>, usize>,
    entries: Vec<Entry<'a>>,
    rules: Vec<Rule<'a>>,
}

struct Entry<'a> {
    fact: Fact<'a>,
    holds: bool,
    /// The rules that would make it hold.
    rules: Vec<usize>,
    /// The rules that need it.
    dependents: Vec<usize>,
}

struct Rule<'a> {
    head: usize,
    /// Those that did not hold when it was added.
    needs: Vec<usize>,
    missing: usize,
    basis: Basis<'a>,
}

/// A rule that has not come into force.
pub(crate) struct Way<'a> {
    /// The needs that do not hold, of which there is at least one.
    pub missing: Vec<Fact<'a>>,
    pub basis: Basis<'a>,
}

impl<'a> Logic<'a> {
    pub(crate) fn holds(&self, fact: Fact<'a>) -> bool {
        self.places.get(&fact).is_some_and(|&it| self.entries[it].holds)
    }

    pub(crate) fn add(&mut self, head: Fact<'a>, needs: &[Fact<'a>], basis: Basis<'a>) {
        let head = self.place(head);
        if self.entries[head].holds {
            return;
        }
        let mut missing = Vec::new();
        for &need in needs {
            let need = self.place(need);
            if !self.entries[need].holds {
                self.entries[need].dependents.push(self.rules.len());
                missing.push(need);
            }
        }
        if missing.is_empty() {
            return self.spread(head, |_| {});
        }
        self.entries[head].rules.push(self.rules.len());
        self.rules.push(Rule { head, missing: missing.len(), needs: missing, basis });
    }

    /// Makes a fact hold whatever the rules say, and gives all that newly holds.
    pub(crate) fn assume(&mut self, fact: Fact<'a>) -> Vec<Fact<'a>> {
        let (place, mut gained) = (self.place(fact), Vec::new());
        self.spread(place, |it| gained.push(it));
        gained
    }

    /// The ways, other than loopholes, in which a fact that does not hold was meant to.
    pub(crate) fn ways(&self, fact: Fact<'a>) -> impl Iterator<Item = Way<'a>> {
        let rules = self.places.get(&fact).into_iter().flat_map(|&it| &self.entries[it].rules);
        let rules = rules.map(|&it| &self.rules[it]).filter(|it| it.missing > 0);
        rules.filter(|it| !matches!(it.basis, Basis::Loophole)).map(|rule| {
            let needs = rule.needs.iter().map(|&it| &self.entries[it]);
            let missing = needs.filter(|it| !it.holds).map(|it| it.fact).collect();
            Way { missing, basis: rule.basis }
        })
    }

    fn place(&mut self, fact: Fact<'a>) -> usize {
        *self.places.entry(fact).or_insert_with(|| {
            let (rules, dependents) = (Vec::new(), Vec::new());
            self.entries.push(Entry { fact, holds: false, rules, dependents });
            self.entries.len() - 1
        })
    }

    fn spread(&mut self, first: usize, mut note: impl FnMut(Fact<'a>)) {
        let (mut next, mut pending) = (Some(first), Vec::new());
        while let Some(place) = next.take().or_else(|| pending.pop()) {
            let entry = &mut self.entries[place];
            if std::mem::replace(&mut entry.holds, true) {
                continue;
            }
            note(entry.fact);
            entry.rules = Vec::new();
            for rule in std::mem::take(&mut entry.dependents) {
                let rule = &mut self.rules[rule];
                rule.missing -= 1;
                pending.extend((rule.missing == 0).then_some(rule.head));
            }
        }
    }
}
