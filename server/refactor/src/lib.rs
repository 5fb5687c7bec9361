//! Changes that reach across a world's files: `refs`, `renumber`, `export zone` and `import zone`.
//!
//! All four start from an [`Index`] of every place that names something. A change is made to the
//! text at those places, so comments and layout stay. It is tried on a copy in memory, and handed
//! back as [`Edits`](chitter_editing::Edits) only if that copy loads as expected.

mod index;
mod renumber;
mod rewrite;
mod rules;
mod zone;

use chitter_content::{Diagnostic, Loaded, Plugin, RuleOverrides, Severity, WorldFiles};
use chitter_editing::Edits;
pub use index::{Index, Mention, Place};
pub use renumber::{Renumbering, renumber};
pub use rules::rules_naming;
pub use zone::{Export, Import, ImportOptions, export, import};

/// Why nothing was changed, in words for a builder.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// Returns a [`Refusal`], worded as by `format!`.
macro_rules! refuse {
    ($($words:tt)*) => {
        return Err($crate::Refusal(format!($($words)*)))
    };
}
use refuse;

/// A loaded world, with its scenarios among its files.
pub struct World<'a> {
    pub files: WorldFiles,
    pub loaded: Loaded,
    pub index: Index,
    overrides: &'a RuleOverrides,
    games: &'a [Plugin],
}

impl<'a> World<'a> {
    pub fn new(files: WorldFiles, overrides: &'a RuleOverrides, games: &'a [Plugin]) -> Self {
        let loaded = chitter_script::load_world(&files, overrides, games);
        let index = Index::new(&files, &loaded.content, games);
        Self { files, loaded, index, overrides, games }
    }

    /// The world as these edits would leave it.
    fn after(&self, edits: &Edits) -> Self {
        let mut files = self.files.clone();
        for (path, edit) in edits {
            match edit {
                Some(file) => files.insert(path, &*file.bytes),
                None => files.remove(path),
            }
        }
        Self::new(files, self.overrides, self.games)
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.loaded.diagnostics.iter().filter(|it| it.severity == Severity::Error)
    }
}

/// The errors of `world` beyond those that are `known`. Each known one is a file and a code, since
/// lines move and messages hold ids.
fn new_errors<'w>(world: &'w World, mut known: Vec<(String, String)>) -> Vec<&'w Diagnostic> {
    let is_new = |error: &&Diagnostic| {
        let place = known.iter().position(|(file, code)| *file == error.file && code == error.code);
        place.map(|place| known.swap_remove(place)).is_none()
    };
    world.errors().filter(is_new).collect()
}
