//! Everything that is wrong with a world.

use std::{collections::BTreeSet, fmt};

use imbl::{OrdSet, ordset::DiffItem};

use crate::{Diagnostic, Subject};

/// Diagnostics in order of file and line, without repeats. A clone copies nothing, and comparing a
/// clone with its original costs only as much as has changed.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Diagnostics {
    all: OrdSet<Diagnostic>,
    /// The diagnostics of missing definitions, by definition. `None` is only a bound for searches.
    missing: OrdSet<(Subject, Option<Diagnostic>)>,
}

impl Diagnostics {
    pub fn iter(&self) -> <&Self as IntoIterator>::IntoIter {
        self.all.iter()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn insert(&mut self, diagnostic: Diagnostic) {
        self.missing.extend(diagnostic.missing().map(|id| (id, Some(diagnostic.clone()))));
        self.all.insert(diagnostic);
    }

    pub fn remove(&mut self, diagnostic: &Diagnostic) {
        if let Some(id) = diagnostic.missing() {
            self.missing.remove(&(id, Some(diagnostic.clone())));
        }
        self.all.remove(diagnostic);
    }

    pub fn in_file<'a>(&'a self, path: &'a str) -> impl Iterator<Item = &'a Diagnostic> {
        self.all.range(Diagnostic::before(path)..).take_while(move |it| it.file == path)
    }

    /// Whether some file refers to this definition, which does not exist.
    pub fn names_missing(&self, subject: Subject) -> bool {
        self.missing.get_next(&(subject, None)).is_some_and(|(found, _)| *found == subject)
    }

    /// The diagnostics that `old` lacks, which include any that have only moved within their file.
    pub fn added_since<'a>(&'a self, old: &'a Self) -> impl Iterator<Item = &'a Diagnostic> {
        old.all.diff(&self.all).filter_map(|change| match change {
            DiffItem::Add(added) => Some(added),
            DiffItem::Remove(_) => None,
        })
    }

    /// The files that have gained or lost a diagnostic.
    pub fn files_changed_since<'a>(&'a self, old: &'a Self) -> BTreeSet<&'a str> {
        self.added_since(old).chain(old.added_since(self)).map(|it| it.file.as_str()).collect()
    }
}

impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<const N: usize> PartialEq<[Diagnostic; N]> for Diagnostics {
    fn eq(&self, other: &[Diagnostic; N]) -> bool {
        self.iter().eq(other)
    }
}

impl FromIterator<Diagnostic> for Diagnostics {
    fn from_iter<I: IntoIterator<Item = Diagnostic>>(found: I) -> Self {
        let mut all = Self::default();
        found.into_iter().for_each(|diagnostic| all.insert(diagnostic));
        all
    }
}

impl<'a> IntoIterator for &'a Diagnostics {
    type Item = &'a Diagnostic;
    type IntoIter = <&'a OrdSet<Diagnostic> as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Diagnostics {
    type Item = Diagnostic;
    type IntoIter = <OrdSet<Diagnostic> as IntoIterator>::IntoIter;

    fn into_iter(self) -> Self::IntoIter {
        self.all.into_iter()
    }
}
