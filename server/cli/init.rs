//! `chitter init`.

mod editor;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use crate::{Games, Status, allow_closed_pipe, settings::CONFIG_FILE, world};

const CONFIG: &str = include_str!("../../config.yaml");

/// The script for a builder's own CI, and its name.
const CI_SCRIPT: &str = include_str!("init/ci.sh");
const CI_FILE: &str = "ci.sh";

/// The world's folder, as the config's commented-out `dir` line names it.
const WORLD: &str = "world";

/// The patterns after the folder's are for when the config names other folders.
const IGNORED: &str = "\
# Databases and their backups hold the password hashes.
/data/
*.db
*.db-shm
*.db-wal
chitter-copy.partial*
chitter.lock
server.lock
";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to put config.yaml and the world; it is made if need be
    dir: PathBuf,
    /// Write only the files that set VS Code up, for a folder that has its world already
    #[arg(long)]
    editor: bool,
}

pub(crate) fn run(args: &Args, games: Games) -> anyhow::Result<Status> {
    let game = if args.editor { String::new() } else { write_game(&args.dir)? };
    let editor = editor::set_up(&args.dir, games)?;
    allow_closed_pipe(write!(io::stdout(), "{game}{editor}"))?;
    Ok(Status::Fine)
}

/// Writes the config and the world, and gives the lines that say so.
fn write_game(dir: &Path) -> anyhow::Result<String> {
    let (config, world) = (dir.join(CONFIG_FILE), dir.join(WORLD));
    for path in [&config, &world] {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already, so nothing was written",
            path.display()
        );
    }
    for file in world::built_in_files() {
        write(&world.join(file.path()), file.contents())?;
    }
    write(
        &config,
        CONFIG.replace(&format!("# dir: {WORLD}"), &format!("dir: {WORLD}")).as_bytes(),
    )?;
    keep_data_from_git(dir)?;
    Ok(format!(
        "Wrote {} and the world in {}.\nIn that folder, `chitter` serves it, `chitter check` checks it, and `chitter play` plays it.\n{}",
        config.display(),
        world.display(),
        write_ci_script(dir)?
    ))
}

/// Writes the CI script unless its name is taken, and gives the line that says so.
fn write_ci_script(dir: &Path) -> anyhow::Result<String> {
    const JOB: &str = "runs `check`, `test` and `explore`, and fails if any does";
    let paths = [dir.join(CI_FILE), dir.join(format!("chitter-{CI_FILE}"))];
    let Some(path) = paths.iter().find(|path| path.symlink_metadata().is_err()) else {
        return Ok(format!("Kept your {CI_FILE}, and wrote no script for CI.\n"));
    };
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    let file = options.write(true).create_new(true).open(path);
    // A checkout of the source may have Windows line endings, which a shell does not take.
    file.and_then(|mut file| file.write_all(CI_SCRIPT.replace("\r\n", "\n").as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(format!("For your CI, {} {JOB}.\n", path.display()))
}

/// Adds to a `.gitignore`, or begins one.
fn keep_data_from_git(dir: &Path) -> anyhow::Result<()> {
    let path = dir.join(".gitignore");
    let gap = if path.exists() { "\n" } else { "" };
    let file = fs::File::options().append(true).create(true).open(&path);
    file.and_then(|mut file| write!(file, "{gap}{IGNORED}"))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn write(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}
