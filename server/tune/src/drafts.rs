//! Turns a candidate into files and a world, in memory.

use std::{cell::RefCell, collections::BTreeMap};

use chitter_content::{Diagnostics, Loaded, Loader, Severity, edit};

use crate::number::{Candidate, Number};

pub(crate) struct Drafts<'a> {
    pub original: &'a Loader,
    numbers: &'a [Number],
    /// The candidate that was loaded last, since its batches are played one after another.
    latest: RefCell<Option<(Candidate, Loaded)>>,
}

impl<'a> Drafts<'a> {
    pub(crate) fn new(original: &'a Loader, numbers: &'a [Number]) -> Self {
        Self { original, numbers, latest: RefCell::default() }
    }

    /// A file's text exactly as it is on the disk. One that is not UTF-8 could not be saved as it was.
    pub(crate) fn source(&self, file: &str) -> Option<&'a str> {
        str::from_utf8(self.original.files().bytes(file)?).ok()
    }

    /// The new text of each file that changes, or `None` if some edit cannot be made by itself.
    pub(crate) fn texts(&self, candidate: &Candidate) -> Option<BTreeMap<String, String>> {
        let mut texts = BTreeMap::<String, String>::new();
        for (number, rung) in candidate.changes() {
            let number = &self.numbers[number];
            let file = &number.file;
            let text = texts.get(file).map(String::as_str).or_else(|| self.source(file))?;
            let path = Vec::from_iter(number.path.iter().map(String::as_str));
            let edited = edit::set(text, &path, &number.at(rung).to_string()).ok()?;
            texts.insert(file.clone(), edited);
        }
        Some(texts)
    }

    /// The edited world, or `None` if the edits would bring it an error or a warning.
    pub(crate) fn world(&self, candidate: &Candidate) -> Option<Loaded> {
        let mut latest = self.latest.borrow_mut();
        if latest.as_ref().is_none_or(|(loaded, _)| loaded != candidate) {
            *latest = Some((candidate.clone(), self.load(candidate)?));
        }
        latest.as_ref().map(|(_, world)| world.clone())
    }

    fn load(&self, candidate: &Candidate) -> Option<Loaded> {
        let changes = self.texts(candidate)?.into_iter();
        let mut loader = self.original.clone();
        loader.apply(&changes.map(|(file, text)| (file, Some(Ok(text.into_bytes())))).collect());
        let (old, new) = (&self.original.loaded().diagnostics, &loader.loaded().diagnostics);
        let mended = newcomers(old, new);
        let is_old = |(kind, count)| mended.get(&kind).is_some_and(|&gone| gone >= count);
        newcomers(new, old).into_iter().all(is_old).then(|| loader.loaded().clone())
    }
}

/// Counts the diagnostics that `these` has and `those` lacks, by file and kind. One that an added
/// line has only moved is counted in both directions.
fn newcomers<'a>(
    these: &'a Diagnostics,
    those: &'a Diagnostics,
) -> BTreeMap<(&'a str, &'a str, Severity), usize> {
    let mut counts = BTreeMap::new();
    for it in these.added_since(those) {
        *counts.entry((it.file.as_str(), it.code, it.severity)).or_default() += 1;
    }
    counts
}
