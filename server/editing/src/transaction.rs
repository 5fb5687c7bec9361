//! Changes many of a world's files, all or none, even if the program is killed meanwhile.
//!
//! A journal lists the files. Each new text is then written as a hidden draft beside its file, and a
//! mark at the end of the journal commits them. Only renames and removals follow, which
//! [`recover`] can repeat.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Component, Path, PathBuf},
};

use chitter_content::WorldFiles;
use serde::{Deserialize, Serialize};

use crate::save::{draft, explain, sync_folder};

const JOURNAL: &str = ".chitter-change";
const COMMITTED: &str = "\n";

pub struct NewFile {
    pub bytes: Vec<u8>,
    /// The file whose permissions and owner it takes. Without one, it takes after the world's folder.
    pub model: Option<String>,
}

/// Paths within a world, each with its new contents, or `None` to remove the file.
pub type Edits = BTreeMap<String, Option<NewFile>>;

/// A note that a database commits along with its own part of a change. The files follow it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Witness {
    pub data: PathBuf,
    pub note: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Journal {
    written: Vec<String>,
    removed: Vec<String>,
    /// The folders that are made, the outermost first.
    folders: Vec<String>,
    witness: Option<Witness>,
}

/// Edits that are ready on the disk. Dropping it without a commit leaves the world as it was.
pub struct Transaction {
    dir: PathBuf,
    journal: Journal,
    /// The journal's file, whose lock keeps other programs from recovering a change under way.
    file: File,
    /// Whether the drafts are to stay when this is dropped.
    is_settled: bool,
}

/// What became of an interrupted change.
#[derive(Debug, PartialEq, Eq)]
pub enum Recovery {
    Finished,
    Undone,
}

impl Transaction {
    /// Stages edits to the world in `dir`, which was read as `before`. An error is for a builder.
    pub fn prepare(
        dir: &Path,
        before: &WorldFiles,
        edits: &Edits,
        witness: Option<Witness>,
    ) -> Result<Self, String> {
        let mut journal = Journal { witness, ..Journal::default() };
        for (path, edit) in edits {
            require_unchanged(dir, path, before.bytes(path))?;
            let list = if edit.is_some() { &mut journal.written } else { &mut journal.removed };
            list.push(path.clone());
            for folder in path.match_indices('/').map(|(slash, _)| &path[..slash]) {
                if !dir.join(folder).exists() && !journal.folders.iter().any(|it| it == folder) {
                    journal.folders.push(folder.to_owned());
                }
            }
        }
        let file = File::create_new(dir.join(JOURNAL)).map_err(|it| explain(JOURNAL, &it))?;
        let mut staged = Self { dir: dir.to_owned(), journal, file, is_settled: false };
        staged.write_journal().map_err(|it| explain(JOURNAL, &it))?;
        let new = edits.iter().filter_map(|(path, edit)| Some((path, edit.as_ref()?)));
        for (number, (path, new)) in new.enumerate() {
            staged.stage(number, path, new).map_err(|it| explain(path, &it))?;
        }
        Ok(staged)
    }

    fn write_journal(&mut self) -> io::Result<()> {
        self.file.lock()?;
        self.file.write_all(&serde_json::to_vec(&self.journal)?)?;
        self.file.sync_all()?;
        sync_folder(&self.dir.join(JOURNAL));
        Ok(())
    }

    fn stage(&self, number: usize, path: &str, new: &NewFile) -> io::Result<()> {
        let (kept, target) = self.paths(number, path);
        let model = new.model.as_ref().map_or_else(|| self.dir.clone(), |it| self.dir.join(it));
        draft(&target, &new.bytes, &model)?.persist(&kept)?;
        sync_folder(&kept);
        Ok(())
    }

    /// The paths of a file's draft and of the file itself. A file that is a link stays one.
    fn paths(&self, number: usize, path: &str) -> (PathBuf, PathBuf) {
        let target = self.dir.join(path);
        let target = target.canonicalize().unwrap_or(target);
        (target.with_file_name(format!("{JOURNAL}-{number}")), target)
    }

    /// Puts the files in place. After an error the journal stays, for [`recover`] to finish.
    pub fn commit(mut self) -> Result<(), String> {
        // A witness has decided the matter already.
        self.is_settled = self.journal.witness.is_some();
        let marked = self.file.write_all(COMMITTED.as_bytes()).and_then(|()| self.file.sync_all());
        marked.map_err(|it| explain(JOURNAL, &it))?;
        self.is_settled = true;
        self.finish()
    }

    /// Leaves the drafts and the journal as they are, for [`recover`] to decide on.
    pub fn abandon(mut self) {
        self.is_settled = true;
    }

    fn finish(&self) -> Result<(), String> {
        // What is gone was dealt with before an interruption.
        let done = |path: &str, result: io::Result<()>| {
            sync_folder(&self.dir.join(path));
            let failure = result.err().filter(|cause| cause.kind() != ErrorKind::NotFound);
            failure.map_or(Ok(()), |cause| Err(explain(path, &cause)))
        };
        for (number, path) in self.journal.written.iter().enumerate() {
            let (draft, target) = self.paths(number, path);
            done(path, fs::rename(draft, target))?;
        }
        let removed = self.journal.removed.iter().map(String::as_str);
        removed
            .chain([JOURNAL])
            .try_for_each(|path| done(path, fs::remove_file(self.dir.join(path))))
    }
}

impl Drop for Transaction {
    /// A failure to clean up is ignored, so that the error that led here is the one reported.
    fn drop(&mut self) {
        if self.is_settled {
            return;
        }
        for (number, path) in self.journal.written.iter().enumerate() {
            let _ = fs::remove_file(self.paths(number, path).0);
        }
        for folder in self.journal.folders.iter().rev() {
            let _ = fs::remove_dir(self.dir.join(folder));
        }
        let _ = fs::remove_file(self.dir.join(JOURNAL));
    }
}

fn require_unchanged(dir: &Path, path: &str, expected: Option<&[u8]>) -> Result<(), String> {
    let file = dir.join(path);
    match expected {
        None if file.symlink_metadata().is_ok() => Err(format!("{path} exists already.")),
        Some(bytes) if !fs::read(file).is_ok_and(|it| it == bytes) => {
            Err(explain(path, &ErrorKind::AlreadyExists.into()))
        }
        _ => Ok(()),
    }
}

/// Whether a change to the world in `dir` is under way, or was interrupted.
pub fn is_changing(dir: &Path) -> bool {
    dir.join(JOURNAL).exists()
}

/// Finishes or undoes an interrupted change. `was_noted` says whether a database has a witness's note.
pub fn recover(
    dir: &Path,
    was_noted: impl FnOnce(&Witness) -> Result<bool, String>,
) -> Result<Option<Recovery>, String> {
    if !is_changing(dir) {
        return Ok(None);
    }
    let failed = |cause: io::Error| explain(JOURNAL, &cause);
    let mut file =
        File::options().read(true).write(true).open(dir.join(JOURNAL)).map_err(failed)?;
    file.try_lock().map_err(|_| "another program is changing this world just now".to_owned())?;
    let mut text = String::new();
    file.read_to_string(&mut text).map_err(failed)?;
    // No draft is written until the journal is whole.
    let journal: Journal = serde_json::from_str(&text).unwrap_or_default();
    let mut paths = journal.written.iter().chain(&journal.removed).chain(&journal.folders);
    if let Some(path) = paths.find(|path| !is_within(path)) {
        return Err(format!(
            "{JOURNAL} names {path}, which is outside the world. Delete that file"
        ));
    }
    let is_committed = match &journal.witness {
        Some(witness) if !text.ends_with(COMMITTED) => was_noted(witness)?,
        _ => text.ends_with(COMMITTED),
    };
    let change = Transaction { dir: dir.to_owned(), journal, file, is_settled: is_committed };
    match is_committed {
        true => change.finish().map(|()| Some(Recovery::Finished)),
        false => Ok(Some(Recovery::Undone)),
    }
}

/// Whether a path stays inside the folder that it is joined to, on any system.
pub fn is_within(path: &str) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_));
    !path.contains(['\\', ':', '\0']) && Path::new(path).components().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BEFORE: [(&str, &str); 2] = [("rooms/1.yaml", "old"), ("rooms/2.yaml", "old")];
    const AFTER: [(&str, &str); 2] = [("rooms/1.yaml", "new"), ("rooms/new/3.yaml", "new")];

    /// Stages a change, and then stops as a killed program would: with no cleaning up.
    fn interrupted(
        witness: Option<Witness>,
        then: impl FnOnce(&mut Transaction),
    ) -> tempfile::TempDir {
        let dir = tempfile::tempdir().unwrap();
        fs::create_dir(dir.path().join("rooms")).unwrap();
        BEFORE.iter().for_each(|(path, text)| fs::write(dir.path().join(path), text).unwrap());
        let new = |(path, text): (&str, &str)| {
            (path.to_owned(), Some(NewFile { bytes: text.into(), model: None }))
        };
        let mut edits = Edits::from(AFTER.map(new));
        edits.insert("rooms/2.yaml".to_owned(), None);
        let before = WorldFiles::from_iter(BEFORE);
        let mut change = Transaction::prepare(dir.path(), &before, &edits, witness).unwrap();
        assert!(recover(dir.path(), |_| Ok(true)).unwrap_err().contains("another program"));
        then(&mut change);
        change.abandon();
        dir
    }

    fn assert_holds(dir: &Path, files: [(&str, &str); 2]) {
        assert_eq!(WorldFiles::read(dir, &[]).unwrap(), WorldFiles::from_iter(files));
        let entries = |folder| fs::read_dir(dir.join(folder)).unwrap().count();
        assert_eq!([entries(""), entries("rooms")], [1, 2], "drafts are left");
    }

    #[test]
    fn a_change_that_was_not_committed_is_undone() {
        let dir = interrupted(None, |_| {});
        assert_eq!(recover(dir.path(), |_| Ok(true)), Ok(Some(Recovery::Undone)));
        assert_holds(dir.path(), BEFORE);
    }

    #[test]
    fn a_change_that_was_half_made_is_finished() {
        let dir = interrupted(None, |change| {
            change.file.write_all(COMMITTED.as_bytes()).unwrap();
            let (draft, target) = change.paths(0, "rooms/1.yaml");
            fs::rename(draft, target).unwrap();
        });
        assert_eq!(recover(dir.path(), |_| Ok(false)), Ok(Some(Recovery::Finished)));
        assert_holds(dir.path(), AFTER);
    }

    #[test]
    fn the_files_follow_the_database() {
        for (was_noted, files) in [(true, AFTER), (false, BEFORE)] {
            let dir = interrupted(Some(Witness { data: "data".into(), note: "it".into() }), |_| {});
            recover(dir.path(), |_| Ok(was_noted)).unwrap();
            assert_holds(dir.path(), files);
        }
    }

    #[test]
    fn a_journal_that_came_with_a_world_cannot_reach_outside_it() {
        let outer = tempfile::tempdir().unwrap();
        let dir = outer.path().join("world");
        fs::create_dir(&dir).unwrap();
        fs::write(outer.path().join("precious"), "").unwrap();
        let journal = r#"{"written": [], "removed": ["../precious"], "folders": []}"#;
        fs::write(dir.join(JOURNAL), format!("{journal}\n")).unwrap();
        assert!(recover(&dir, |_| Ok(true)).unwrap_err().contains("outside the world"));
        assert!(outer.path().join("precious").exists());
    }
}
