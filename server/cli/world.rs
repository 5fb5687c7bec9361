//! Finds the world: in a folder, or built into the binary.

use chitter_content::{Loaded, ReadError, Severity, WorldFiles};
use chitter_editing::WorldFolder;
use chitter_settings::Config;
use chitter_text::count;
use include_dir::{Dir, File, include_dir};

use crate::{Games, diagnostics};

static BUILT_IN: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/_datafiles/world/default");

pub(crate) fn built_in_files() -> Vec<&'static File<'static>> {
    let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
    while let Some(folder) = folders.pop() {
        files.extend(folder.files());
        folders.extend(folder.dirs());
    }
    files
}

pub(crate) fn read(config: &Config, games: Games) -> Result<(WorldFiles, Loaded), ReadError> {
    let path = |file: &File<'_>| file.path().to_string_lossy().replace('\\', "/");
    let files = match &config.world.dir {
        Some(dir) => WorldFiles::read(dir, games)?,
        None => built_in_files().into_iter().map(|file| (path(file), file.contents())).collect(),
    };
    let loaded = chitter_script::load_world(&files, &config.rules, games);
    Ok((files, loaded))
}

/// Loads a world for a tool, printing its errors but only counting its warnings. `None` means that
/// it cannot be played.
pub(crate) fn load(config: &Config, games: Games) -> anyhow::Result<Option<Loaded>> {
    let (files, mut loaded) = read(config, games)?;
    let warnings = diagnostics::count(&loaded.diagnostics, Severity::Warning);
    if warnings > 0 {
        tracing::warn!("the world has {}; `chitter check` shows them", count(warnings, "warning"));
    }
    loaded.diagnostics =
        loaded.diagnostics.into_iter().filter(|it| it.severity == Severity::Error).collect();
    Ok(is_playable(&files, &loaded, false).then_some(loaded))
}

/// Loads a world to play, with the folder that takes up edits to it, and prints its diagnostics.
pub(crate) fn open(
    config: &Config,
    strict: bool,
    games: Games,
) -> anyhow::Result<Option<(Loaded, WorldFolder)>> {
    let (files, loaded) = read(config, games)?;
    Ok(with_folder(config, files, loaded, strict))
}

/// Likewise for the files that an earlier game accepted, whatever the folder holds by now.
pub(crate) fn reopen(
    config: &Config,
    files: WorldFiles,
    games: Games,
) -> Option<(Loaded, WorldFolder)> {
    let loaded = chitter_script::load_world(&files, &config.rules, games);
    with_folder(config, files, loaded, false)
}

fn with_folder(
    config: &Config,
    files: WorldFiles,
    loaded: Loaded,
    strict: bool,
) -> Option<(Loaded, WorldFolder)> {
    is_playable(&files, &loaded, strict).then(|| {
        let (dir, overrides) = (config.world.dir.clone(), config.rules.clone());
        (loaded.clone(), WorldFolder::new(dir, overrides, files, loaded))
    })
}

fn is_playable(files: &WorldFiles, loaded: &Loaded, strict: bool) -> bool {
    diagnostics::report(files, &loaded.diagnostics);
    if loaded.content.rooms.is_empty() {
        diagnostics::complain("the world cannot be played without a room");
    } else if strict && diagnostics::count(&loaded.diagnostics, Severity::Error) > 0 {
        diagnostics::complain("the world has errors, and --strict is on");
    } else {
        return true;
    }
    false
}
