//! The frame that every `--html` page shares, and the file that a page goes in.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use chitter_map::escape;
use chitter_settings::Config;

/// A place where a page can be written.
#[derive(Clone)]
pub(crate) struct PageFile(PathBuf);

impl PageFile {
    /// Tries the path, so that a bad one is reported before minutes of work. A page that is there
    /// already is kept until the new one is ready.
    pub(crate) fn reserve(path: &Path, config: &Config) -> anyhow::Result<Self> {
        let file = Self(path.to_owned());
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).canonicalize();
        let folder = folder.with_context(|| file.unwritable())?;
        let target = path.canonicalize().unwrap_or(folder);
        let world = config.world.dir.as_ref().and_then(|dir| dir.canonicalize().ok());
        ensure!(
            world.is_none_or(|dir| !target.starts_with(dir)),
            "{} is inside the world's folder; choose a place outside it",
            path.display()
        );
        let tried = if path.symlink_metadata().is_ok() {
            File::options().append(true).open(path).map(drop)
        } else {
            File::create_new(path).map(drop).and_then(|()| fs::remove_file(path))
        };
        tried.with_context(|| file.unwritable())?;
        Ok(file)
    }

    /// Writes the page. `title` is plain text, `style` is CSS and `body` is HTML.
    pub(crate) fn write(&self, title: &str, style: &str, body: &str) -> anyhow::Result<()> {
        let page = format!(
            include_str!("page.html"),
            title = escape(title),
            frame = include_str!("page.css"),
            style = style,
            body = body,
        );
        fs::write(&self.0, page).with_context(|| self.unwritable())
    }

    fn unwritable(&self) -> String {
        format!("cannot write {}", self.0.display())
    }
}
