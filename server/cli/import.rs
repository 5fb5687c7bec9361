//! `chitter import gomud`.

use std::{
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{self, Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, ensure};
use chitter_host::Archive;
use chitter_import::{Import, Options, Settings, Source};
use chitter_settings::Config;
use chitter_store::{Reader, Store};

use crate::{Games, Status, allow_closed_pipe, serve::LOCK_TIMEOUT, settings::CONFIG_FILE, world};

/// Where the settings go when there is a config already.
const SECOND_CONFIG_FILE: &str = "config.gomud.yaml";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A GoMud checkout, its _datafiles, or a world with a users folder
    dir: PathBuf,
    /// The folder for the database [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Say what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Give this user a new password, even if they were imported earlier; may be repeated
    #[arg(long, value_name = "USERNAME")]
    new_password: Vec<String>,
}

pub(crate) fn run(args: &Args, mut config: Config, games: Games) -> anyhow::Result<Status> {
    let source = Source::find(&args.dir)?;
    let their_own = Some(source.world.clone()).filter(|world| world.join("rooms").is_dir());
    config.world.dir = config.world.dir.or(their_own);
    let (_, mut world) = world::read(&config, games)?;
    let world_dir = config.world.dir.as_deref().map(resolve).transpose()?;
    let data = resolve(args.data.as_ref().unwrap_or(&config.storage.dir))?;
    ensure!(!world.content.rooms.is_empty(), "the world has no rooms; --world chooses another");

    let settings = Settings::read(&source);
    settings.adjust(&mut world.rules, &config.rules);
    let new_config = settings.config(world_dir.as_deref(), &data);
    for world in world_dir.iter().chain([&source.world]) {
        let (shown, here) = (world.display(), resolve(Path::new("."))?);
        ensure!(!data.starts_with(world), "the data folder is inside {shown}; --data moves it");
        ensure!(
            new_config.is_none() || !here.starts_with(world),
            "the config would be written inside {shown}; run this from another folder"
        );
    }

    Archive::new(&data, &config).require_database()?;
    let is_needed = !args.dry_run || data.join(chitter_store::FILE_NAME).exists();
    let _occupancy = is_needed.then(|| chitter_store::occupy(&data, Duration::ZERO)).transpose()?;
    // Opening a store may upgrade it, which a dry run must not do.
    let mut store = (!args.dry_run).then(|| Store::open(&data, LOCK_TIMEOUT)).transpose()?;
    let reader = is_needed.then(|| Reader::open(&data)).transpose()?;
    let options = Options {
        content: &world.content,
        rules: &world.rules,
        strength: config.security.password_hash,
        new_passwords: &args.new_password,
    };
    let import = Import::plan(&source, reader.as_ref(), &options)?;
    let config_news = new_config.map(|text| write_config(&text, args.dry_run)).transpose()?;
    if let Some(store) = &mut store {
        store.writer.commit(&import.writes).context("no player was imported")?;
    }

    let mut out = format!("From:  {}\n", source.world.display());
    let built_in = Path::new("the built-in one");
    writeln!(out, "World: {}", world_dir.as_deref().unwrap_or(built_in).display())?;
    writeln!(out, "Data:  {}", data.display())?;
    settings.write(&mut out)?;
    writeln!(out, "\n{}", config_news.as_deref().unwrap_or("There are no settings to write."))?;
    import.report.write(&mut out, args.dry_run)?;
    if args.dry_run {
        writeln!(out, "\nThis was a dry run: nothing was changed.")?;
    }
    allow_closed_pipe(io::stdout().write_all(out.as_bytes()))?;
    let has_failures = settings.has_failures() || import.report.has_failures();
    Ok(if has_failures { Status::Failed } else { Status::Fine })
}

/// Writes the settings under the first name that is free, and gives the line that says so.
fn write_config(text: &str, is_dry_run: bool) -> anyhow::Result<String> {
    let second_use = format!("`chitter --config {SECOND_CONFIG_FILE}`");
    for (file, command) in [(CONFIG_FILE, "`chitter`"), (SECOND_CONFIG_FILE, &second_use)] {
        let news = if fs::read(file).is_ok_and(|it| it == text.as_bytes()) {
            "are already in"
        } else if fs::symlink_metadata(file).is_ok() {
            continue;
        } else if is_dry_run {
            "would be written to"
        } else {
            let written =
                fs::File::create_new(file).and_then(|mut it| it.write_all(text.as_bytes()));
            written.with_context(|| format!("cannot write {file}, so no player was imported"))?;
            "are now in"
        };
        return Ok(format!(
            "The settings {news} {file}. In this folder, {command} serves with them."
        ));
    }
    Ok(format!("The settings were not written: {CONFIG_FILE} and {SECOND_CONFIG_FILE} both exist."))
}

/// The absolute path, with links followed as far as it exists.
fn resolve(path: &Path) -> anyhow::Result<PathBuf> {
    let whole = path::absolute(path).with_context(|| format!("cannot use {}", path.display()))?;
    let mut resolved = PathBuf::new();
    for part in whole.components() {
        match part {
            path::Component::ParentDir => _ = resolved.pop(),
            part => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    Ok(resolved)
}
