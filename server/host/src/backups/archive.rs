//! The slow work on the database, which runs on a thread of its own: making and reading backups,
//! and searches of the audit log.

use std::{
    fs,
    path::{self, Path, PathBuf},
};

use chitter_settings::Config;
use chitter_store::{AuditEntry, Reader, Store};
use chitter_text::Text;
use jiff::{civil::DateTime, tz::Offset};

use super::extract::{self, Extract, Wanted};
use crate::{staff::SHOWN_ENTRIES, time};

/// Work for an [`Archive`].
#[derive(Clone)]
pub struct ArchiveJob(pub(super) Task);

#[derive(Clone)]
pub(super) enum Task {
    BackUp(Kind, u64),
    SearchAudit(String),
    List,
    /// Lists the files from which the character of this name could be restored.
    ListFiles(String),
    Extract(Wanted),
}

/// The result of a [`ArchiveJob`]. An error holds the cause, in words for an admin.
pub struct ArchiveResult(pub(super) Finding);

pub(super) enum Finding {
    Backup(Result<BackupFile, String>),
    Audit(String, Result<Vec<AuditEntry>, String>),
    List(Vec<BackupFile>),
    Files(Result<Text, Text>),
    Extract(Box<Result<Extract, Text>>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Scheduled,
    Manual,
}

impl Kind {
    /// The pattern of a backup's file name. The name holds the time, which is how the schedule
    /// survives a restart.
    fn pattern(self) -> &'static str {
        match self {
            Self::Scheduled => "scheduled-%Y%m%dT%H%M%SZ.db",
            Self::Manual => "manual-%Y%m%dT%H%M%SZ.db",
        }
    }

    fn name(self, at: u64) -> String {
        time::format(at.cast_signed(), self.pattern())
    }

    /// When a file was made, if its name is exactly one that [`Self::name`] returns.
    pub(super) fn date(self, name: &str) -> Option<u64> {
        let moment =
            Offset::UTC.to_timestamp(DateTime::strptime(self.pattern(), name).ok()?).ok()?;
        moment.as_millisecond().try_into().ok().filter(|&at| self.name(at) == name)
    }
}

#[derive(Clone)]
pub struct BackupFile {
    pub(super) kind: Kind,
    /// When the backup was made, in Unix milliseconds.
    pub(crate) at: u64,
    pub(crate) path: PathBuf,
}

pub struct Archive {
    data: PathBuf,
    folder: PathBuf,
    keep: usize,
}

impl Archive {
    /// The archive for the database in the folder `data`.
    pub fn new(data: &Path, config: &Config) -> Self {
        let folder = config.backups.dir.clone().unwrap_or_else(|| data.join("backups"));
        // The path is made absolute, because an admin who is told of a file may be in another
        // folder than the server.
        let folder = path::absolute(&folder).unwrap_or(folder);
        Self { data: data.to_owned(), folder, keep: config.backups.keep }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Fails if there are backups and no database, because starting a new database would then be a
    /// mistake.
    pub fn require_database(&self) -> Result<(), chitter_store::Error> {
        let Some(latest) = self.files().pop() else { return Ok(()) };
        Store::require(&self.data, &format!("there are backups, up to {}", latest.path.display()))
    }

    /// The backups of the database in use, the oldest first.
    pub fn list(&self) -> Vec<BackupFile> {
        let Ok(reader) = Reader::open(&self.data) else { return Vec::new() };
        self.files().into_iter().filter(|it| reader.is_source_of(&it.path)).collect()
    }

    /// Every file that has a backup's name, the oldest first.
    fn files(&self) -> Vec<BackupFile> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_file()));
        let backups = files.filter_map(|file| {
            let name = file.file_name().into_string().ok()?;
            let of_kind =
                |kind: Kind| Some(BackupFile { kind, at: kind.date(&name)?, path: file.path() });
            of_kind(Kind::Scheduled).or_else(|| of_kind(Kind::Manual))
        });
        let mut backups: Vec<_> = backups.collect();
        backups.sort_by_key(|backup| backup.at);
        backups
    }

    pub fn run(&self, ArchiveJob(task): ArchiveJob) -> ArchiveResult {
        ArchiveResult(match task {
            Task::BackUp(kind, at) => Finding::Backup(self.back_up(kind, at)),
            Task::List => Finding::List(self.list()),
            Task::ListFiles(name) => Finding::Files(extract::list(&self.folder, &name)),
            Task::Extract(wanted) => {
                Finding::Extract(Box::new(extract::read(&self.folder, wanted)))
            }
            Task::SearchAudit(text) => {
                let found = Reader::open(&self.data).and_then(|it| it.audit(&text, SHOWN_ENTRIES));
                Finding::Audit(text, found.map_err(|error| error.to_string()))
            }
        })
    }

    fn back_up(&self, kind: Kind, at: u64) -> Result<BackupFile, String> {
        let mut named_for = at;
        while self.folder.join(kind.name(named_for)).exists() {
            named_for += 1000;
        }
        let name = kind.name(named_for);
        chitter_store::back_up(&self.data, &self.folder, &name).map_err(|it| it.to_string())?;
        let path = self.folder.join(name);
        if kind == Kind::Scheduled {
            self.prune(named_for);
        }
        Ok(BackupFile { kind, at, path })
    }

    /// Removes old scheduled backups. Backups dated later than the `new` one are neither counted
    /// nor removed: either their clock or the present one is wrong, and nothing says which.
    fn prune(&self, new: u64) {
        let is_earlier = |it: &BackupFile| it.kind == Kind::Scheduled && it.at < new;
        for old in self.list().into_iter().rev().filter(is_earlier).skip(self.keep - 1) {
            if let Err(error) = fs::remove_file(&old.path) {
                tracing::warn!(file = %old.path.display(), "cannot remove an old backup: {error}");
            }
        }
    }
}
