//! `chitter import zone`.

use std::{fs::File, path::PathBuf};

use anyhow::{Context, anyhow, ensure};
use chitter_content::{
    RoomId,
    references::{Kind, Target},
};
use chitter_editing::Transaction;
use chitter_refactor::{Import, ImportOptions, import};
use chitter_settings::Config;

use super::{Report, folder, open, tally};
use crate::{Games, Status, new::held_in};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An archive made by `chitter export zone`
    file: PathBuf,
    /// Give the zone another name
    #[arg(long)]
    name: Option<String>,
    /// Add an exit to the zone from this room, and lead the zone's ways out there
    #[arg(long, value_name = "ROOM", allow_negative_numbers = true)]
    join: Option<RoomId>,
    /// Take the zone even if it has errors in this world that it did not have in its own
    #[arg(long)]
    allow_errors: bool,
    /// The data folder of a game whose stored ids are to be passed over [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Say what would be imported, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let (dir, shown) = (folder(config)?, args.file.display());
    ensure!(args.file.is_file(), "there is no file {shown}");
    let archive = File::open(&args.file).with_context(|| format!("cannot read {shown}"))?;
    let (world, held) =
        (open(config, games)?, held_in(args.data.as_ref().unwrap_or(&config.storage.dir)));
    let options = ImportOptions {
        name: args.name.clone(),
        join: args.join,
        allows_errors: args.allow_errors,
    };
    let plan = import(&world, archive, &held, &options).context("nothing was imported")?;
    if !args.dry_run {
        let files = Transaction::prepare(dir, &world.files, &plan.edits, None);
        let files = files.map_err(|it| anyhow!("nothing was imported: {it}"))?;
        files.commit().map_err(|it| anyhow!("{it} Run this again to finish."))?;
    }

    let Import { edits, zone, entrance, way_in, added, replaced, redirected, doubts, diagnostics } =
        plan;
    let mut report = Report::default();
    let verb = if args.dry_run { "Would import" } else { "Imported" };
    report.line(format!("{verb} the zone {zone}, with {}.", tally(added.iter().map(|it| &it.1))));
    report.line(match way_in.zip(args.join) {
        Some((exit, room)) => {
            format!("The exit `{exit}` in room {room} leads to its entrance, room {entrance}.")
        }
        None => {
            format!("Its entrance is room {entrance}. Nothing leads there until you add an exit.")
        }
    });
    report.list("New ids:", runs(&added));
    report.list("This world's own are used in place of the archive's:", replaced);
    let changed = edits.iter().filter(|(path, _)| world.files.has(path));
    report.list("Files that were there, and gain entries:", changed.map(|(path, _)| path));
    let heading =
        format!("These named rooms that this world lacks, and now name room {}:", redirected.0);
    report.notes(
        &heading,
        redirected.1.into_iter().map(|(old, place)| (place, format!("was {old}"))),
    );
    let doubts = doubts.into_iter().map(|(old, new, place)| (place, format!("{old} is now {new}")));
    report.notes("Unsure, so left as they are. Change any that are ids:", doubts);
    report.list("`chitter check` says of the new files:", diagnostics);
    report.line(format!("\nTo walk around it: chitter play --room {entrance}"));
    report.print()
}

/// The changed ids, with each run of neighbours on one line.
fn runs(added: &[(Target, Target)]) -> Vec<String> {
    let changed = Vec::from_iter(added.iter().filter(|(old, new)| old != new));
    let shift = |(old, new): &(Target, Target)| match (old, new) {
        (&Target::Id(kind, old), &Target::Id(_, new)) => {
            Some((kind, old, i64::from(new) - i64::from(old)))
        }
        _ => None,
    };
    // All the rooms move together, so a gap between two of them is no break.
    let runs = changed.chunk_by(|one, next| {
        shift(one).zip(shift(next)).is_some_and(|((kind, id, by), (its, next, next_by))| {
            (kind, by) == (its, next_by) && (kind == Kind::Room || id + 1 == next)
        })
    });
    let line = |run: &[&(Target, Target)]| match run {
        [(old, new), .., (Target::Id(_, last), Target::Id(_, new_last))] => {
            Some(format!("{old} to {last} -> {new} to {new_last}"))
        }
        _ => run.first().map(|(old, new)| format!("{old} -> {new}")),
    };
    runs.filter_map(line).collect()
}
