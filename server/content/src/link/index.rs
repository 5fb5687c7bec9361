//! Which ids exist. It is settled before anything is linked, so files may refer to each other in
//! any order.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    files::role::{leading_id, without_extension},
    format::{Id, Kind},
    report::{Reporter, Span},
    yaml::At,
};

#[derive(Default)]
pub(crate) struct Index<'a> {
    /// The file that defines each id.
    defined: BTreeMap<(Kind, i32), &'a str>,
    /// The ids that a broken file may have been meant to define.
    excused: BTreeSet<(Kind, i32)>,
    /// By the number that a file's name begins with, that file if it holds another id.
    renumbered: BTreeMap<(Kind, i32), (&'a str, At<i32>)>,
    /// The id in each file, by its path without the extension; `None` if the file is left out.
    stems: BTreeMap<&'a str, Option<i32>>,
}

impl<'a> Index<'a> {
    /// Gives `id` to the file at `path`, or returns the path that already has it.
    pub(crate) fn define(&mut self, kind: Kind, id: i32, path: &'a str) -> Result<(), &'a str> {
        if let Some(first) = self.defined.get(&(kind, id)) {
            return Err(first);
        }
        self.defined.insert((kind, id), path);
        self.stems.insert(without_extension(path), Some(id));
        Ok(())
    }

    /// Notes the id in a file, in case its name promises another that turns out to be missing.
    pub(crate) fn note_written(&mut self, kind: Kind, id: At<i32>, path: &'a str) {
        if let Some(named) = leading_id(path).filter(|&named| named != id.value) {
            self.renumbered.entry((kind, named)).or_insert((path, id));
        }
    }

    /// The id in the file that is named for `id`, if that is another.
    pub(crate) fn in_place_of(&self, kind: Kind, id: i32) -> Option<i32> {
        self.renumbered.get(&(kind, id)).map(|(_, written)| written.value)
    }

    /// The cure for a missing id, if a file is named for it.
    pub(crate) fn renumbering(&self, kind: Kind, id: i32) -> Option<String> {
        let (path, At { span, value }) = self.renumbered.get(&(kind, id))?;
        let (line, key) = (span.line, kind.id_key());
        Some(format!("{path}:{line} says `{key}: {value}`; should that be {id}, as in its name?"))
    }

    /// Notes that a file is left out, so that what refers to it is not blamed as well.
    pub(crate) fn excuse(&mut self, kind: Kind, id: Option<i32>, path: &'a str) {
        self.excused.extend(id.into_iter().chain(leading_id(path)).map(|id| (kind, id)));
        self.stems.entry(without_extension(path)).or_default();
    }

    pub(crate) fn path(&self, kind: Kind, id: i32) -> Option<&'a str> {
        self.defined.get(&(kind, id)).copied()
    }

    pub(crate) fn has<I: Id>(&self, id: I) -> bool {
        self.path(I::KIND, id.number()).is_some()
    }

    pub(crate) fn is_excused(&self, kind: Kind, id: i32) -> bool {
        self.excused.contains(&(kind, id))
    }

    /// Whether any file of this kind is left out.
    pub(crate) fn has_excuses(&self, kind: Kind) -> bool {
        self.excused.range((kind, i32::MIN)..=(kind, i32::MAX)).next().is_some()
    }

    /// Whether a file has this stem and, unless it is left out, its id.
    pub(crate) fn by_stem(&self, stem: &str) -> Option<Option<i32>> {
        self.stems.get(stem).copied()
    }

    /// Whether there is any file of this kind, even a broken one.
    pub(crate) fn has_files(&self, kind: Kind) -> bool {
        self.stems.keys().any(|stem| stem.to_lowercase().starts_with(kind.folder()))
    }

    /// The ids of one kind, lowest first.
    pub(crate) fn ids(&self, kind: Kind) -> impl Iterator<Item = i32> {
        self.defined.range((kind, i32::MIN)..=(kind, i32::MAX)).map(|(&(_, id), _)| id)
    }

    /// `id` if it exists. If not, that is reported, unless its file is known to be broken.
    pub(crate) fn check<I: Id>(&self, id: I, at: Span, report: Reporter) -> Option<I> {
        let (kind, number) = (I::KIND, id.number());
        if !self.has(id) && !self.is_excused(kind, number) {
            let message = format!("there is no {} {id}", kind.name());
            let (folder, key) = (kind.folder(), kind.id_key());
            let help = self.renumbering(kind, number).unwrap_or_else(|| {
                format!("correct the id, or add a file under {folder} with `{key}: {id}`")
            });
            report.about(id.subject()).error(kind.missing(), at, &message, &help);
        }
        self.has(id).then_some(id)
    }
}
