//! Writes several files, or none of them.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::ScaffoldError;

/// Creates the `new` files under `dir`, and then replaces the `changed` file. Each is a path and
/// its text. The replacement comes last, because it is the one step that cannot be undone.
pub(super) fn all(
    dir: &Path,
    new: &[(String, String)],
    changed: Option<&(String, String)>,
) -> Result<(), ScaffoldError> {
    let mut made = Made::default();
    let failure =
        |path: &str, cause: io::Error| ScaffoldError::Write { path: dir.join(path), cause };
    for (path, text) in new {
        made.file(&dir.join(path), text).map_err(|cause| failure(path, cause))?;
    }
    if let Some((path, text)) = changed {
        made.replacement(&dir.join(path), text).map_err(|cause| failure(path, cause))?;
    }
    made.0.clear();
    Ok(())
}

/// Files and folders, oldest first, that are removed again when this is dropped.
#[derive(Default)]
struct Made(Vec<PathBuf>);

impl Made {
    fn file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let missing: Vec<&Path> = path.ancestors().skip(1).take_while(|it| !it.exists()).collect();
        for folder in missing.into_iter().rev() {
            fs::create_dir(folder)?;
            self.0.push(folder.to_owned());
        }
        let mut file = File::create_new(path)?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes())?;
        file.sync_all()
    }

    /// Replaces a file by renaming, so that a running server never sees half of it.
    fn replacement(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let path = path.canonicalize()?;
        let permissions = path.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let draft = path.with_file_name(format!(".new-zone-{}", std::process::id()));
        self.file(&draft, text)?;
        fs::set_permissions(&draft, permissions)?;
        fs::rename(draft, path)
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            // A failure to clean up is ignored, so that the original error is the one reported.
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}
