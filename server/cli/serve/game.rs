//! The child process of `chitter serve`, which is run with the same arguments.

use std::{cell::Cell, env, io, mem, path::Path, process::Command};

use anyhow::{Context, bail};
use chitter_host::{Accepted, Archive, Host, Options, Secrets, Shell};
use chitter_script::oversight;
use chitter_store::{Store, Writer};
use chitter_supervisor::{Launch, ProgressWriter};

use super::{
    Args, LOCK_TIMEOUT,
    startup::{IN_USE, Predecessor, Start},
    stop_signal,
};
use crate::{Games, Status, settings::Common};

/// The variable that makes a process the child, and names the file that it notes its progress in.
/// The name cannot change: a gateway of another release sets it, and must get as far as the version.
pub(super) const PROGRESS_FILE: &str = "CHITTER_BLACK_BOX";

const UNACCEPTED: &str = "cannot store the config and the world";

/// The binary that this process runs, even if its file has been replaced.
const OWN_BINARY: &str = "/proc/self/exe";

pub(super) fn launcher(
    data: &Path,
) -> io::Result<impl Fn(Launch, &Path) -> Command + Send + use<>> {
    // The path is used as it was typed, so that a link which is turned to a new release is followed
    // afresh.
    let typed = env::args_os()
        .next()
        .filter(|it| Path::new(it).is_file() && Path::new(it).components().count() > 1);
    let binary = typed.map_or_else(env::current_exe, std::path::absolute)?;
    let (data, has_launched) = (data.to_owned(), Cell::new(false));
    Ok(move |launch, progress_file: &Path| {
        let own = Some(Path::new(OWN_BINARY))
            .filter(|it| launch == Launch::SecondRecovery && it.exists());
        let mut command = Command::new(own.unwrap_or(&binary));
        command.args(env::args_os().skip(1)).env(PROGRESS_FILE, progress_file);
        if has_launched.replace(true) {
            Predecessor::announce(&mut command, launch, &data);
        }
        // Ctrl-C is for the gateway, which says when the game is to stop.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command
    })
}

pub(super) fn run(
    args: &Args,
    common: Common,
    progress_file: &Path,
    games: Games,
) -> anyhow::Result<Status> {
    #[cfg(unix)]
    exit_if_orphaned()?;
    let progress = ProgressWriter::open(progress_file)
        .with_context(|| format!("cannot open {progress_file:?}"))?;
    let Some(Start { config, config_file, data, mut folder }) = Start::read(args, common, games)?
    else {
        return Ok(Status::Failed);
    };
    let Some((shell, start_info)) = Shell::connect(progress.clone(), crate::log::dropped_lines)?
    else {
        return Ok(Status::Fine);
    };
    oversight::observe(move |script| progress.run_script(script.map(|it| (&*it.path, it.hash))));

    let archive = Archive::new(&data, &config);
    archive.require_database()?;
    let is_first = start_info.restarts == 0;
    if !is_first {
        Store::require(&data, IN_USE)?;
    }
    // Players wait through a restart, so only the first game reads the whole database.
    let open = if is_first { Store::open_checked } else { Store::open };
    let Store { reader, mut writer } = open(&data, LOCK_TIMEOUT)?;
    let world = folder.world().clone();
    tracing::info!(?data, rooms = world.content.rooms.len(), "starting");
    let mut news = Accepted::read(&reader)?.replace(config_file, folder.files());
    // A successor's world is accepted once it has started. The first game has no other to fall back on.
    if is_first {
        writer.commit(&mem::take(&mut news)).context(UNACCEPTED)?;
    }
    // Using the same seed again after a restart would let players learn the rolls.
    let seed = args.seed.map_or_else(rand::random, |seed| seed.wrapping_add(start_info.restarts));
    let secrets = Secrets::new(rand::random());
    let options = Options { config, seed, start_info, secrets, backups: archive.list() };
    let host = Host::new(world, reader, options, chitter_host::unix_millis())?;
    writer.commit(&news).context(UNACCEPTED)?;
    folder.consult(chitter_host::stored_records(data));
    let stop_requested = async {
        match stop_signal() {
            Ok(signal) => signal.await,
            Err(_) => std::future::pending().await,
        }
    };
    let backups = archive.folder().to_owned();
    let outcome = chitter_host::run(host, &mut writer, archive, folder, shell, stop_requested);
    salvage(&mut writer, &backups)?;
    outcome?;
    Ok(Status::Fine)
}

/// A database that cannot be written back would end with this process, so it is left elsewhere.
fn salvage(writer: &mut Writer, backups: &Path) -> anyhow::Result<()> {
    let Err(error) = writer.check() else { return Ok(()) };
    let name = format!("salvaged-{}.db", chitter_host::unix_millis());
    for folder in [backups, &env::temp_dir()] {
        if writer.copy_to(folder, &name).is_ok() {
            bail!("{error}. It is kept for `chitter restore` as {}", folder.join(name).display());
        }
    }
    Err(error.into())
}

/// A game saves and stops when its gateway goes. A game that is stuck would keep the database for
/// ever.
#[cfg(unix)]
fn exit_if_orphaned() -> io::Result<()> {
    use std::{os::unix::process::parent_id, thread};

    let (gateway, grace) = (parent_id(), LOCK_TIMEOUT / 4);
    let watch = move || {
        while parent_id() == gateway {
            thread::sleep(grace);
        }
        thread::sleep(grace);
        std::process::exit(Status::Failed as i32);
    };
    thread::Builder::new().name("orphan".to_owned()).spawn(watch).map(drop)
}
