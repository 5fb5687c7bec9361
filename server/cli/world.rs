//! Finds the world: in a folder, or built into the binary.

use chitter_content::{Config, Loaded, ReadError, Severity, WorldFiles};
use include_dir::{Dir, File, include_dir};

use crate::diagnostics;

static BUILT_IN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/_datafiles/world/default");

pub(crate) fn built_in_files() -> Vec<&'static File<'static>> {
    let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    files
}

pub(crate) fn read(config: &Config) -> Result<(WorldFiles, Loaded), ReadError> {
    let path = |file: &File<'_>| file.path().to_string_lossy().replace('\\', "/");
    let files = match &config.world.dir {
        Some(dir) => WorldFiles::read(dir)?,
        None => built_in_files().into_iter().map(|file| (path(file), file.contents())).collect(),
    };
    let loaded = chitter_script::load_world(&files, &config.rules);
    Ok((files, loaded))
}

/// Loads a world to play, and prints its diagnostics. `None` means that it cannot be played.
pub(crate) fn load(config: &Config, strict: bool) -> anyhow::Result<Option<Loaded>> {
    let (files, loaded) = read(config)?;
    // A log that cannot be written is no reason not to play.
    let _ = diagnostics::write(&mut anstream::stderr(), &files, &loaded.diagnostics);
    if loaded.content.rooms.is_empty() {
        diagnostics::complain("the world cannot be played without a room");
    } else if strict && diagnostics::count(&loaded.diagnostics, Severity::Error) > 0 {
        diagnostics::complain("the world has errors, and --strict is on");
    } else {
        return Ok(Some(loaded));
    }
    Ok(None)
}

/// What reads the world again, for `reload`.
pub(crate) fn loader(config: &Config) -> impl Fn() -> Result<Loaded, String> + use<> {
    let config = config.clone();
    move || {
        read(&config)
            .map(|(_, loaded)| loaded)
            .map_err(|error| format!("{:#}", anyhow::Error::from(error)))
    }
}
