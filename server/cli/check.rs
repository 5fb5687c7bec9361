//! `chitter check`.

use std::io::Write;

use chitter_content::Severity;
use chitter_script::oversight;
use chitter_settings::Config;

use crate::{Games, Status, allow_closed_pipe, diagnostics, output::Format, watchdog, world};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Fail on warnings too
    #[arg(long)]
    deny_warnings: bool,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let (files, loaded) = world::read(config, games)?;
    let mut found = chitter_proof::diagnostics(&loaded, &files);
    let scripts = loaded.content.scripts.clone();
    match watchdog::watch(watchdog::limits(config), move || oversight::rehearse(&scripts))? {
        Ok(rehearsed) => rehearsed?,
        Err(runaway) => found.push(runaway),
    }
    let (content, found) = (&loaded.content, &found);
    let counts = [
        ("zone", content.zones.len()),
        ("room", content.rooms.len()),
        ("mob", content.mobs.len()),
        ("item", content.items.len()),
        ("buff", content.buffs.len()),
        ("race", content.races.len()),
        ("quest", content.quests.len()),
        ("script", content.scripts.len()),
    ];
    let (errors, warnings) =
        (diagnostics::count(found, Severity::Error), diagnostics::count(found, Severity::Warning));
    let mut out = anstream::stdout().lock();
    allow_closed_pipe(match args.format {
        Format::Json => {
            let counts: serde_json::Map<_, _> =
                counts.iter().map(|&(kind, number)| (format!("{kind}s"), number.into())).collect();
            writeln!(out, "{}", serde_json::json!({ "counts": counts, "diagnostics": found }))
        }
        Format::Text => {
            let count = |(kind, number)| chitter_text::count(number, kind);
            let problems = [("error", errors), ("warning", warnings)].map(count).join(", ");
            diagnostics::write(&mut out, &files, found).and_then(|()| {
                writeln!(out, "Checked {}: {problems}.", counts.map(count).join(", "))
            })
        }
    })?;
    Ok(if errors > 0 || (args.deny_warnings && warnings > 0) {
        Status::Failed
    } else {
        Status::Fine
    })
}
