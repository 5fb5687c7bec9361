//! Writes files so that a reader, or a crash, finds the old text or the new and never a part.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use chitter_content::WorldFiles;
use tempfile::NamedTempFile;

use crate::plan::FileChange;

/// New text that is safely on the disk, beside the file that it is to become.
struct Staged<'a> {
    draft: NamedTempFile,
    target: PathBuf,
    /// What the target held when the change was planned; `None` for a new file.
    expected: Option<&'a [u8]>,
}

/// Makes `changes` in order, to the world in `dir` that was read as `before`. Only the last may be
/// to a file that exists. They take after the file `model`. An error is the reason, for the builder.
pub(crate) fn save(
    dir: &Path,
    before: &WorldFiles,
    changes: &[FileChange],
    model: &str,
) -> Result<(), String> {
    let model = dir.join(model);
    let staged = changes.iter().map(|FileChange { path, text }| {
        stage(&dir.join(path), before.bytes(path), text, &model).map_err(|it| explain(path, &it))
    });
    let staged: Vec<Staged> = staged.collect::<Result<_, _>>()?;
    for (done, file) in staged.into_iter().enumerate() {
        if let Err(cause) = file.commit() {
            for made in &changes[..done] {
                // The error that led here is the one to report.
                let _ = fs::remove_file(dir.join(&made.path));
            }
            return Err(explain(&changes[done].path, &cause));
        }
    }
    Ok(())
}

fn stage<'a>(
    path: &Path,
    expected: Option<&'a [u8]>,
    text: &str,
    model: &Path,
) -> io::Result<Staged<'a>> {
    // A file that is a link stays one.
    let target = if expected.is_some() { path.canonicalize()? } else { path.to_owned() };
    Ok(Staged { draft: draft(&target, text.as_bytes(), model)?, target, expected })
}

/// Writes a hidden file beside `target`, with the permissions and the owner of `model`.
pub(crate) fn draft(target: &Path, bytes: &[u8], model: &Path) -> io::Result<NamedTempFile> {
    let (folder, model) = (target.parent().ok_or(ErrorKind::NotFound)?, model.metadata()?);
    let nearest =
        folder.ancestors().find_map(|it| it.metadata().ok()).ok_or(ErrorKind::NotFound)?;
    // A rename would go through a read-only file, and root through a read-only folder.
    if model.permissions().readonly() || nearest.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder)?;
    // The dot hides it from the loader and the watcher.
    let mut draft = tempfile::Builder::new().prefix(".chitter-").tempfile_in(folder)?;
    draft.write_all(bytes)?;
    take_after(draft.as_file(), &model)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes a file's coming or going durable. Not every system can sync a folder, so this just tries.
pub(crate) fn sync_folder(file: &Path) {
    let _ = file.parent().map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
}

impl Staged<'_> {
    fn commit(self) -> io::Result<()> {
        match self.expected {
            None => self.draft.persist_noclobber(&self.target)?,
            Some(bytes) if fs::read(&self.target)? == bytes => self.draft.persist(&self.target)?,
            Some(_) => return Err(ErrorKind::AlreadyExists.into()),
        };
        sync_folder(&self.target);
        Ok(())
    }
}

/// Only root can give a file away, and only a member can give it to a group, so the owner may
/// stay as it is.
#[cfg(unix)]
fn take_after(file: &File, model: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
    let group = Some(model.gid());
    let _ = fchown(file, Some(model.uid()), group).or_else(|_| fchown(file, None, group));
    // Those who may read or write a folder may do so to a file that takes after it.
    let mode = if model.is_dir() { model.mode() & 0o666 } else { model.mode() };
    file.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn take_after(file: &File, model: &Metadata) -> io::Result<()> {
    file.set_permissions(model.permissions())
}

pub(crate) fn explain(path: &str, cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => format!(
            "{path} or its folder is read-only. Let the user who runs chitter write to both, or \
             start it on a copy of the world."
        ),
        ErrorKind::AlreadyExists => format!("someone else saved {path} just now. Try again."),
        _ => format!("{path} cannot be written: {cause}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_made_meanwhile_is_kept_and_nothing_is_left_behind() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("1.yaml"), "theirs").unwrap();
        let before = WorldFiles::from_iter([("1.yaml", "as read")]);
        let changes = ["2.yaml", "1.yaml"]
            .map(|path| FileChange { path: path.to_owned(), text: "ours".to_owned() });

        let refusal = save(dir.path(), &before, &changes, "1.yaml").unwrap_err();

        assert_eq!(refusal, "someone else saved 1.yaml just now. Try again.");
        assert_eq!(fs::read_to_string(dir.path().join("1.yaml")).unwrap(), "theirs");
        assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
    }
}
