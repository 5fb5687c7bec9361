//! Finds the world: in a folder, or built into the binary.

use chitter_content::{Diagnostics, Loaded, Loader, Severity, WorldFiles, WorldReader};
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

/// The built-in world has no reader.
pub(crate) fn read_files(
    config: &Config,
    games: Games,
) -> anyhow::Result<(Option<WorldReader>, WorldFiles)> {
    let Some(dir) = &config.world.dir else {
        let path = |file: &File<'_>| file.path().to_string_lossy().replace('\\', "/");
        let files = built_in_files().into_iter().map(|file| (path(file), file.contents()));
        return Ok((None, files.collect()));
    };
    anyhow::ensure!(
        !chitter_editing::is_changing(dir),
        "`renumber`, `import zone` or `new zone` is changing this world, or was interrupted. Running it again finishes or undoes that"
    );
    let (reader, files) = WorldReader::open(dir, games)?;
    Ok((Some(reader), files))
}

pub(crate) fn read(config: &Config, games: Games) -> anyhow::Result<(WorldFiles, Loaded)> {
    let (_, files) = read_files(config, games)?;
    let loaded = chitter_script::load_world(&files, &config.rules, games);
    Ok((files, loaded))
}

/// Loads a world for a tool, printing its errors but only counting its warnings. `None` means that
/// it cannot be played.
pub(crate) fn load(config: &Config, games: Games) -> anyhow::Result<Option<Loaded>> {
    Ok(load_with_files(config, games)?.map(|(_, loaded)| loaded))
}

/// Does what [`load`] does, and gives the world's files too.
pub(crate) fn load_with_files(
    config: &Config,
    games: Games,
) -> anyhow::Result<Option<(WorldFiles, Loaded)>> {
    Ok(loader(config, games)?.map(|loader| {
        let diagnostics = errors(loader.loaded());
        (loader.files().clone(), Loaded { diagnostics, ..loader.loaded().clone() })
    }))
}

/// Does what [`load`] does, for a tool that tries edits. The loader keeps the world's warnings.
pub(crate) fn loader(config: &Config, games: Games) -> anyhow::Result<Option<Loader>> {
    let loader = chitter_script::loader(read_files(config, games)?.1, config.rules.clone(), games);
    let warnings = diagnostics::count(&loader.loaded().diagnostics, Severity::Warning);
    if warnings > 0 {
        tracing::warn!("the world has {}; `chitter check` shows them", count(warnings, "warning"));
    }
    let shown = Loaded { diagnostics: errors(loader.loaded()), ..loader.loaded().clone() };
    Ok(is_playable(loader.files(), &shown, false).then_some(loader))
}

fn errors(world: &Loaded) -> Diagnostics {
    world.diagnostics.iter().filter(|it| it.severity == Severity::Error).cloned().collect()
}

/// Loads a world to play and to edit, and prints its diagnostics with all that its files prove.
pub(crate) fn open(
    config: &Config,
    strict: bool,
    games: Games,
) -> anyhow::Result<Option<WorldFolder>> {
    let (reader, files) = read_files(config, games)?;
    let loader = chitter_script::loader(files, config.rules.clone(), games);
    let (files, world) = (loader.files(), loader.loaded());
    let diagnostics = chitter_proof::diagnostics(world, files).into_iter().collect();
    let shown = Loaded { diagnostics, ..world.clone() };
    Ok(is_playable(files, &shown, strict).then(|| WorldFolder::new(reader, loader)))
}

/// Loads the files that an earlier game accepted, whatever the folder holds by now. It spends no
/// time on proofs, since players are waiting.
pub(crate) fn reopen(config: &Config, files: WorldFiles, games: Games) -> Option<WorldFolder> {
    let reader = config.world.dir.as_ref().map(|dir| WorldReader::new(dir, games));
    let loader = chitter_script::loader(files, config.rules.clone(), games);
    is_playable(loader.files(), loader.loaded(), false).then(|| WorldFolder::new(reader, loader))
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
