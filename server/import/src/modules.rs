//! Storage and mail, which GoMud's modules keep apart from a user's file.

use std::path::Path;

use chitter_store::Write;
use serde_json::Value;

use crate::{
    Import, Source,
    character::Converter,
    format::{Letter, Storage, User},
    unread::read_noting,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Module {
    Storage,
    Mail,
}

impl Module {
    const ALL: [Self; 2] = [Self::Storage, Self::Mail];

    /// What the names of the module's files begin with.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Storage => "storage",
            Self::Mail => "inbox",
        }
    }

    /// Returns the module that a file belongs to, and GoMud's id for its user.
    pub(crate) fn of(path: &Path) -> Option<(Self, i64)> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".plugin.dat")?;
        let (name, user) = stem.split_once("-user-")?;
        Some((Self::ALL.into_iter().find(|it| it.name() == name)?, user.parse().ok()?))
    }
}

/// An account's two records, as JSON.
pub(crate) struct Records {
    pub(crate) character: Value,
    pub(crate) profile: Value,
}

impl Import {
    /// Adds what the modules keep for a user and no import has brought yet. Gives the names of those
    /// parts, and the writes that note them, which must be committed with the records.
    pub(crate) fn add_modules(
        &mut self,
        source: &Source,
        (id, user): (u32, &User),
        records: &mut Records,
        converter: &mut Converter,
    ) -> (Vec<&'static str>, Vec<Write>) {
        let (mut names, mut notes) = (Vec::new(), Vec::new());
        for module in Module::ALL {
            let part = format!("{} {id}", module.name());
            let file = source.modules.get(&(module, user.userid));
            let Some(path) = file.filter(|_| !self.imported.contains(&part)) else { continue };
            match converter.add_module(module, path, user, records) {
                Ok(()) => {
                    names.push(module.name());
                    notes.push(Write::Imported(part));
                }
                Err(cause) => self.report.failed.push((source.name(path), cause)),
            }
        }
        (names, notes)
    }
}

impl Converter<'_> {
    fn add_module(
        &mut self,
        module: Module,
        path: &Path,
        user: &User,
        records: &mut Records,
    ) -> Result<(), String> {
        let (mut new, old, list) = match module {
            Module::Storage => {
                let storage: Storage = read_noting(path, &mut self.lost)?;
                let list = &mut records.character["estate"]["holdings"]["storage"];
                (self.items(&storage.items), self.items(&user.itemstorage.items), list)
            }
            Module::Mail => {
                let inbox: Vec<Letter> = read_noting(path, &mut self.lost)?;
                (self.letters(&inbox), self.letters(&user.inbox), &mut records.profile["inbox"])
            }
        };
        // A user's file that GoMud has not saved since the module took over storage and mail still
        // has them.
        for twin in old {
            if let Some(at) = new.iter().position(|it| *it == twin) {
                new.remove(at);
            }
        }
        *list = list.as_array().into_iter().flatten().cloned().chain(new).collect();
        Ok(())
    }
}
