//! `chitter export`.

use std::{fs::File, io::Write, path::PathBuf};

use anyhow::{Context, bail};
use chitter_refactor::{Export, export};
use chitter_settings::Config;
use chitter_text::count;

use super::{Report, open, tally};
use crate::{Games, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to export
    #[arg(value_parser = ["zone"])]
    kind: String,
    /// The zone's name, which may be several words, and then the file to write, such as mill.tar.gz
    #[arg(value_names = ["NAME", "FILE"], num_args = 2.., required = true)]
    words: Vec<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some((file, name)) = args.words.split_last() else { bail!("name a zone and a file") };
    let world = open(config, games)?;
    let Export { zone, archive, targets, files, outside, doubts } =
        export(&world, &name.join(" "))?;
    let path = PathBuf::from(file);
    if path.exists() && !args.force {
        bail!("{file} exists already; --force replaces it");
    }
    let written =
        File::create(path).and_then(|mut it| it.write_all(&archive).and_then(|()| it.sync_all()));
    written.with_context(|| format!("cannot write {file}"))?;

    let mut report = Report::default();
    report.line(format!(
        "Wrote {file}: the zone {zone}, with {}, in {}.",
        tally(&targets),
        count(files, "file")
    ));
    let notes =
        |found: Vec<(_, _)>| found.into_iter().map(|(target, place)| (place, format!("{target}")));
    report.notes("These name rooms of other zones, which stay behind:", notes(outside));
    report.notes(
        "Unsure: these numbers may be the ids of things that are not in the archive:",
        notes(doubts),
    );
    report.print()
}
