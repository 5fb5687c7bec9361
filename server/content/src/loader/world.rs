//! All that a task can see and do.

use std::{any::Any, borrow::Cow, cell::RefCell, sync::Arc};

use rustc_hash::FxHashMap;

use super::{Fact, Loader, reads::Questions, tables::TableId};
use crate::{
    InstalledGame, RuleOverrides, WorldFiles,
    audit::Linter,
    files::FileId,
    link::ZoneUse,
    report::{Report, Reporter},
};

/// A task's only way to the files and to what other tasks have found. Each read is recorded, and the
/// task runs again when an answer changes, so no task has to think about reloading.
/// `tables.rs` adds a method for each table.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(super) loader: &'a Loader,
    pub(super) output: &'a Output,
    pub(crate) cache: &'a Cache,
}

/// What the running task has asked and found so far.
#[derive(Default)]
pub(super) struct Output {
    pub(super) asked: RefCell<Questions>,
    facts: RefCell<Vec<Fact>>,
    pub(super) report: Report,
}

/// What one load or reload keeps to save work. None of it outlasts that: a parsed file is several
/// times the size of its bytes, and parsing the few that an edit affects again is quick.
#[derive(Default)]
pub(crate) struct Cache {
    /// The files that scanning has parsed, each until it is linked.
    parsed: RefCell<FxHashMap<FileId, Box<dyn Any>>>,
    /// The next room's file probably names the same zone, and can then share this.
    pub(crate) last_zone_use: RefCell<Option<Arc<ZoneUse>>>,
}

impl Cache {
    pub(crate) fn keep<T: Any>(&self, file: &FileId, parsed: T) {
        self.parsed.borrow_mut().insert(file.clone(), Box::new(parsed));
    }

    pub(crate) fn take<T: Any>(&self, file: &FileId) -> Option<T> {
        Some(*self.parsed.borrow_mut().remove(file)?.downcast().ok()?)
    }
}

impl Output {
    /// Takes out the task's facts, with its diagnostics last.
    pub(super) fn take_facts(&self) -> Vec<Fact> {
        let (mut facts, (found, unsupported)) = (self.facts.take(), self.report.take());
        facts.extend(found.into_iter().map(|it| Fact::Diagnostic(Arc::new(it))));
        facts.extend(unsupported.into_iter().map(|it| Fact::Unsupported(Arc::new(it))));
        facts
    }
}

impl<'a> World<'a> {
    pub(crate) fn state(self, fact: Fact) {
        self.output.facts.borrow_mut().push(fact);
    }

    pub(crate) fn report_on(self, path: &'a str) -> Reporter<'a> {
        self.output.report.on(path)
    }

    pub(crate) fn overrides(self) -> &'a RuleOverrides {
        &self.loader.setup.overrides
    }

    pub(crate) fn registered_games(self) -> &'a [InstalledGame] {
        &self.loader.setup.registered
    }

    pub(crate) fn linter(self) -> Option<&'static dyn Linter> {
        self.loader.setup.linter
    }

    pub(crate) fn bytes(self, path: &str) -> Option<&'a [u8]> {
        self.files_for(path)?.bytes(path)
    }

    /// Why the file or folder at `path` could not be read.
    pub(crate) fn failure(self, path: &str) -> Option<&'a str> {
        self.files_for(path)?.failure(path)
    }

    /// The text of a file. Any fault in its encoding was reported when it was scanned.
    pub(crate) fn text(self, path: &str) -> Option<Cow<'a, str>> {
        self.files_for(path)?.source(path)
    }

    fn files_for(self, path: &str) -> Option<&'a WorldFiles> {
        self.output.asked.borrow_mut().add(TableId::files as u8, path);
        // This read needs no record, because every file counts as changed when its answer changes.
        self.loader.tables.inner_world.0.is_none().then_some(&self.loader.files)
    }
}
