//! `chitter new`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use chitter_editing::{HeldIds, held_ids};
use chitter_playtest::scaffold::{self, NewZone, WayIn};
use chitter_settings::Config;

use crate::{Games, Status, allow_closed_pipe, refactor};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to add to the world
    kind: Kind,
    /// Its name, which may be several words
    #[arg(required = true)]
    name: Vec<String>,
    /// The data folder of a game whose stored ids are to be passed over [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Three rooms, a mob, an item, a quest, a script and a scenario, joined to the start room
    Zone,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Args { kind: Kind::Zone, name, data } = args;
    let dir = refactor::folder(config)?;
    let held = held_in(data.as_ref().unwrap_or(&config.storage.dir));
    let zone = scaffold::add_zone(dir, &name.join(" "), &config.rules, games, &held)?;
    allow_closed_pipe(report(&mut io::stdout().lock(), dir, &zone))?;
    Ok(Status::Fine)
}

/// A builder may have no game here, or no right to read its database.
pub(crate) fn held_in(data: &Path) -> HeldIds {
    if !data.join(chitter_store::FILE_NAME).exists() {
        return HeldIds::new();
    }
    held_ids(&chitter_host::stored_records(data.to_owned())).unwrap_or_else(|cause| {
        tracing::warn!("the ids of deleted things that players still have may be used: {cause}");
        HeldIds::new()
    })
}

fn report(out: &mut impl Write, dir: &Path, zone: &NewZone) -> io::Result<()> {
    let NewZone { name, entrance, written, way_in } = zone;
    writeln!(out, "Wrote the zone {name} in {}:", dir.display())?;
    written.iter().try_for_each(|path| writeln!(out, "  {path}"))?;
    match way_in {
        Some(WayIn { file, exit }) => {
            writeln!(out, "Changed {file}: the start room's new exit `{exit}` leads there.")?;
        }
        None => writeln!(out, "The world had no other rooms to join it to.")?,
    }
    writeln!(out, "\nNext, with the same --world or --config if you gave one:")?;
    let next = [
        (format!("chitter play --room {entrance}"), "walk around it"),
        ("chitter check".to_owned(), "find mistakes, after you edit the files"),
        ("chitter test".to_owned(), "run its scenario"),
    ];
    next.iter().try_for_each(|(command, purpose)| writeln!(out, "  {command:28}{purpose}"))
}
