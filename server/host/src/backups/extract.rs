//! Reads one account out of a backup, on the archive's thread.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use chitter_game::{Backup, Deposits, UserId};
use chitter_records as records;
use chitter_store::Reader;
use chitter_text::{Text, column, command, text};

use super::archive::Kind;
use crate::time;

/// The most backups that are listed, the newest first.
const MOST_LISTED: usize = 100;

/// What a restore asks for.
#[derive(Clone)]
pub(crate) struct Wanted {
    pub(crate) file: String,
    /// The account that has `name` now. If none has, the backup is searched for the name.
    pub(crate) user: Option<UserId>,
    pub(crate) name: String,
    pub(crate) code: Option<String>,
}

pub(crate) struct Extract {
    pub(crate) wanted: Wanted,
    pub(crate) user: UserId,
    pub(crate) created_at: i64,
    pub(crate) backup: Backup,
    /// The backup's notes, which say what had been renumbered when it was made.
    pub(crate) notes: BTreeSet<String>,
}

/// The name and path of each plain file in the folder. An admin may have renamed a backup to keep
/// it. A symbolic link is left out, because it could lead anywhere.
fn files(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_file()));
    files.filter_map(|file| Some((file.file_name().into_string().ok()?, file.path())))
}

/// Lists the backups for someone who wants to restore the character called `name`.
pub(super) fn list(folder: &Path, name: &str) -> Result<Text, Text> {
    let modified = |path: &Path| {
        let since = path.metadata().ok()?.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH);
        u64::try_from(since.ok()?.as_millis()).ok()
    };
    let dated = files(folder).filter(|(file, _)| file.ends_with(".db")).map(|(file, path)| {
        let named = [Kind::Scheduled, Kind::Manual].into_iter().find_map(|kind| kind.date(&file));
        (Reverse(named.or_else(|| modified(&path)).unwrap_or(0)), file)
    });
    let mut dated = Vec::from_iter(dated);
    dated.sort();
    let folder = folder.display().to_string();
    if dated.is_empty() {
        return Err(text!["There are no backups in ", folder, "."]);
    }
    let mut answer = text!["The backups in ", folder, ":"];
    for (Reverse(at), file) in dated.iter().take(MOST_LISTED) {
        answer.line(text!["  ", column(file, 32), time::in_words(at.cast_signed())]);
    }
    if dated.len() > MOST_LISTED {
        answer.line(text!["  ...and ", dated.len() - MOST_LISTED, " older."]);
    }
    let line = command(text!["player ", name, " restore FILE"]);
    answer.line(text![line, " says what restoring from one would do."]);
    Ok(answer)
}

pub(super) fn read(folder: &Path, wanted: Wanted) -> Result<Extract, Text> {
    // What was typed is only compared, and never opened, so it cannot lead out of the folder.
    let is_it =
        |(name, path): &(String, PathBuf)| *name == wanted.file || *path == Path::new(&wanted.file);
    let Some((file, path)) = files(folder).find(is_it) else {
        let advice = text!["\"player ", &wanted.name, " backups\" lists those that are."];
        return Err(text![
            "There is no file \"",
            wanted.file,
            "\" in the backups' folder. ",
            advice
        ]);
    };
    let unreadable =
        |error: chitter_store::Error| text!["That backup cannot be used: ", error.to_string(), "."];
    let reader = Reader::open_backup(&path).map_err(unreadable)?;
    let user = match wanted.user {
        None => records::find_character(&reader, &wanted.name).map_err(unreadable)?,
        known => known,
    };
    let user = user.ok_or_else(|| {
        text!["There is no player called \"", &wanted.name, "\", now or in ", &file, "."]
    })?;
    let created_at = reader.created_at(user.0).map_err(unreadable)?;
    let created_at =
        created_at.ok_or_else(|| text![&wanted.name, "'s account is not in ", &file, "."])?;
    let damaged = |cause| text![&wanted.name, "'s record in ", &file, " is damaged: ", cause, "."];
    let record = records::read_character(&reader, user).map_err(damaged)?;
    let profile = records::read_profile(&reader, user).map_err(damaged)?;
    let deposits =
        Deposits::among(&records::read_shared(&reader).map_err(unreadable)?, user, &profile);
    let backup = Backup { file, record, profile, deposits, code: wanted.code.clone() };
    let notes = reader.imported().map_err(unreadable)?;
    Ok(Extract { wanted, user, created_at, backup, notes })
}
