//! What a script's values are used for, and what that says of its literals.

use std::collections::{HashMap, HashSet};

use chitter_game::script::{Meaning, Type};

/// One thing that is done with a value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Use {
    /// It is given as an id or a name, or compared with one.
    As(Meaning),
    /// It is a quantity, such as an amount of gold.
    Quantity,
    /// It is shown or tested, which suits an id as well as anything else.
    Neutral,
    /// It is put in, or compared with, the variable or property of this name.
    Variable(String),
    /// It is a bound for, or a step from, values that have these uses. So it is no id, but if they
    /// are ids then it depends on them.
    Operand(Vec<Use>),
    Unknown,
}

impl Use {
    /// The use of an argument, or of what is compared with a result, of this type.
    pub(super) fn of(kind: &Type) -> Self {
        match (kind.meaning(), kind) {
            (Some(meaning), _) => Self::As(meaning),
            (None, Type::Nullable(inner) | Type::List(inner) | Type::Rest(inner)) => {
                Self::of(inner)
            }
            (None, Type::Named { definition, .. }) => Self::of(definition),
            (None, Type::Either([first, ..])) => Self::of(first),
            (None, Type::Integer | Type::Number) => Self::Quantity,
            (None, Type::Any | Type::Dictionary { .. } | Type::Record(_)) => Self::Unknown,
            (None, _) => Self::Neutral,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Sure(Meaning),
    Unsure,
    NoId,
}

/// The uses of each variable. Scopes are not told apart, so two variables of one name share their
/// uses. That can make a literal unsure, but never wrongly sure.
#[derive(Default)]
pub(super) struct Uses {
    uses: HashMap<String, Vec<Use>>,
    /// The variables that the script gives a value. Any other may hold anything.
    assigned: HashSet<String>,
    read: HashSet<String>,
}

impl Uses {
    /// Notes that a variable is given a value, which is like others that have the use `origin`.
    pub(super) fn assign(&mut self, holder: &Use, origin: Use) {
        if let Use::Variable(name) = holder {
            self.assigned.insert(name.clone());
            self.add(name.clone(), origin);
        }
    }

    /// Notes that a variable is read for this use.
    pub(super) fn read(&mut self, holder: Use, used: Use) {
        if let Use::Variable(name) = holder {
            self.read.insert(name.clone());
            self.add(name, used);
        }
    }

    fn add(&mut self, name: String, used: Use) {
        let known = self.uses.entry(name).or_default();
        if !known.contains(&used) {
            known.push(used);
        }
    }

    /// Follows a literal's use through every variable that it reaches.
    pub(super) fn verdict(&self, first: &Use) -> Verdict {
        let (mut pending, mut seen, mut ends) = (vec![first], HashSet::new(), Vec::new());
        while let Some(used) = pending.pop() {
            match used {
                Use::Variable(name) if seen.insert(name) => {
                    pending.extend(self.uses.get(name).into_iter().flatten());
                    pending.extend((!self.assigned.contains(name)).then_some(&Use::Unknown));
                }
                Use::Variable(_) => {}
                Use::Operand(others) => pending.extend(others.iter().chain([&Use::Quantity])),
                end => ends.push(end),
            }
        }
        let meaning = ends.iter().find_map(|used| match used {
            Use::As(meaning) => Some(*meaning),
            _ => None,
        });
        let is_quest = |it| matches!(it, Meaning::Quest | Meaning::QuestToken);
        let agrees = |meaning, used: &&Use| match **used {
            Use::As(other) => other == meaning || is_quest(other) && is_quest(meaning),
            _ => **used == Use::Neutral,
        };
        // A literal that goes into a variable and is never read could have been meant as anything.
        let is_read = seen.is_empty() || seen.iter().any(|name| self.read.contains(*name));
        match meaning {
            Some(it) if ends.iter().all(|used| agrees(it, used)) => Verdict::Sure(it),
            None if matches!(first, Use::Operand(_)) => Verdict::NoId,
            None if is_read && !ends.contains(&&Use::Unknown) => Verdict::NoId,
            _ => Verdict::Unsure,
        }
    }
}
