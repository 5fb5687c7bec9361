//! A world's files, in memory.

mod changes;
mod decode;
mod disk;
mod id;
pub(crate) mod role;

use std::{borrow::Cow, ops::Bound, sync::Arc};

use imbl::OrdMap;

pub(crate) use self::id::FileId;
use self::role::Role;
pub use self::{
    changes::FileChanges,
    decode::{Decoded, NotUtf8, Unreadable, decode},
    disk::{ReadError, Search, WorldReader, read_file},
    role::is_reserved_folder,
};
use crate::{
    Diagnostic,
    report::{Code, Report, Reporter, Span},
};

const MAX_FILE_BYTES: usize = 1 << 20;

/// A world's files, by their paths within it, with `/` between folders. A clone shares them all
/// with its original.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorldFiles {
    files: OrdMap<Arc<str>, Arc<[u8]>>,
    /// The files and folders that could not be read, each with the system's reason.
    failures: OrdMap<Arc<str>, String>,
}

impl WorldFiles {
    /// Adds a file, or replaces the one at that path.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let path = path.into();
        self.failures.remove(&*path);
        self.files.insert(path.into(), bytes.into().into());
    }

    pub fn remove(&mut self, path: &str) {
        self.failures.remove(path);
        self.files.remove(path);
    }

    /// Whether [`Self::read`] passes over a file or folder of this name, as an editor's own.
    pub fn hides(name: &str) -> bool {
        role::is_hidden(name)
    }

    /// Whether a file of this name is YAML or a script, or is evidently meant to be.
    pub fn may_include(name: &str) -> bool {
        Role::of(name, &[]).is_some()
    }

    /// Each file's path and contents, in order of path.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (&**path, &**bytes))
    }

    /// The paths that begin with `prefix`, those that could not be read included.
    pub fn paths_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        fn under<'a, V>(
            map: &'a OrdMap<Arc<str>, V>,
            prefix: &'a str,
        ) -> impl Iterator<Item = &'a str> {
            let from = map.range::<_, str>((Bound::Included(prefix), Bound::Unbounded));
            from.map(|(path, _)| &**path).take_while(move |path| path.starts_with(prefix))
        }
        under(&self.files, prefix).chain(under(&self.failures, prefix))
    }

    /// Whether there is a file at this path, even one that could not be read.
    pub fn has(&self, path: &str) -> bool {
        self.files.contains_key(path) || self.failures.contains_key(path)
    }

    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|bytes| &**bytes)
    }

    /// The decoded text that a diagnostic's line and column refer to.
    pub fn source(&self, path: &str) -> Option<Cow<'_, str>> {
        Some(text(self.files.get(path)?).ok()?.text)
    }

    /// The text of a file that is no part of loading, such as a scenario, and any fault in its
    /// encoding.
    pub fn checked_source(&self, path: &str) -> (Option<Cow<'_, str>>, Vec<Diagnostic>) {
        let report = Report::default();
        (self.bytes(path).and_then(|bytes| open(bytes, report.on(path))), report.finish())
    }
}

impl<P: Into<String>, B: Into<Vec<u8>>> FromIterator<(P, B)> for WorldFiles {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(files: I) -> Self {
        let mut all = Self::default();
        files.into_iter().for_each(|(path, bytes)| all.insert(path, bytes));
        all
    }
}

/// The text in `bytes`, if they have any. What is wrong with them is reported.
pub(crate) fn open<'a>(bytes: &'a [u8], report: Reporter) -> Option<Cow<'a, str>> {
    let Decoded { text, not_utf8 } = text(bytes)
        .inspect_err(|why| report.error(Code::Unreadable, Span::FILE, why.message, why.help))
        .ok()?;
    if let Some(place) = not_utf8 {
        place.report(report);
    }
    Some(text)
}

pub(crate) fn text(bytes: &[u8]) -> Result<Decoded<'_>, Unreadable> {
    if bytes.len() > MAX_FILE_BYTES {
        let (message, help) =
            ("this file is larger than 1 MiB", "shorten it, or move it elsewhere");
        return Err(Unreadable { message, help });
    }
    decode(bytes)
}
