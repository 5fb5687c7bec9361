//! `chitter renumber`.

use std::{
    path::{self, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow};
use chitter_content::references::{Kind, RULES_FILE, Target};
use chitter_editing::{Transaction, Witness};
use chitter_host::Archive;
use chitter_records::{renumber_records, renumbering_note};
use chitter_refactor::{Renumbering, renumber};
use chitter_settings::Config;
use chitter_store::{FILE_NAME, Reader, Store, Write};
use chitter_text::count;

use super::{Report, folder, kind_parser, open};
use crate::{Games, Status, serve::LOCK_TIMEOUT};

const UNCHANGED: &str = "nothing was changed";

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = kind_parser(), ignore_case = true)]
    kind: Kind,
    #[arg(allow_negative_numbers = true)]
    old: i32,
    #[arg(allow_negative_numbers = true)]
    new: i32,
    /// The data folder of the game that is played in this world, which must be stopped [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Args { kind, old, new, dry_run, .. } = *args;
    let (dir, data) =
        (folder(config)?, path::absolute(args.data.as_ref().unwrap_or(&config.storage.dir))?);
    let has_game = data.join(FILE_NAME).exists();
    anyhow::ensure!(
        has_game || args.data.is_none(),
        "{UNCHANGED}: {} has no {FILE_NAME}",
        data.display()
    );
    Archive::new(&data, config).require_database()?;
    let is_writing = has_game && !dry_run;
    let occupancy = is_writing.then(|| chitter_store::occupy(&data, Duration::ZERO)).transpose();
    let _occupancy =
        occupancy.context("stop the server first, since what it stores must change too")?;
    let world = open(config, games)?;
    let plan = renumber(&world, kind, old, new).context(UNCHANGED)?;

    // Opening a store may upgrade it, which a dry run must not do.
    let store = is_writing.then(|| Store::open(&data, LOCK_TIMEOUT)).transpose()?;
    let reader = has_game.then(|| Reader::open(&data)).transpose()?;
    let notes = reader.as_ref().map(Reader::imported).transpose()?.unwrap_or_default();
    let writes = reader.map(|reader| renumber_records(&reader, kind, old, new)).transpose();
    let mut writes = writes.map_err(|it| anyhow!("{UNCHANGED}: {it}"))?.unwrap_or_default();
    let records =
        writes.iter().filter(|it| matches!(it, Write::Record { state: Some(_), .. })).count();
    if !dry_run {
        let note = renumbering_note(&notes, kind, old, new, rand::random());
        let witness = has_game.then(|| Witness { data: data.clone(), note: note.clone() });
        let files = Transaction::prepare(dir, &world.files, &plan.edits, witness);
        let files = files.map_err(|it| anyhow!("{UNCHANGED}: {it}"))?;
        writes.push(Write::Imported(note));
        if let Some(Err(cause)) = store.map(|mut store| store.writer.commit(&writes)) {
            // Even a commit that fails may have reached the disk, and the files must follow it.
            files.abandon();
            folder(config)?;
            return Err(cause).context("the database could not be saved");
        }
        files.commit().map_err(|it| anyhow!("{it} Run this again to finish."))?;
    }

    let Renumbering { edits, changed, moved, rules_set, doubts } = plan;
    let (target, mut report) = (Target::Id(kind, old), Report::default());
    let (places, files) =
        (count(changed, "place"), count(edits.values().flatten().count(), "file"));
    let verb = if dry_run { "Would change" } else { "Changed" };
    report.line(format!("{verb} {target} to {new}: {places} in {files}."));
    report.line(match has_game {
        true => format!("{verb} {} in {}.", count(records, "stored record"), data.display()),
        false => format!(
            "There is no stored game in {}. If this world has one, name it with --data.",
            data.display()
        ),
    });
    report.list("Renamed:", moved.iter().map(|(from, to)| format!("{from} -> {to}")));
    report.list(
        &format!("These rules had {old} by default, and are set in {RULES_FILE}:"),
        rules_set,
    );
    report.list(&format!("Unsure, so left as they are. Change any that mean {target}:"), doubts);
    report.print()
}
