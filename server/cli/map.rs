//! `chitter map`.

use std::{collections::BTreeMap, io::Write};

use chitter_settings::Config;

use crate::{Games, Status, allow_closed_pipe, output, world};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The zone's name
    #[arg(required = true)]
    zone: Vec<String>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Svg,
}

pub(crate) fn run(args: &Args, config: &Config, games: Games) -> anyhow::Result<Status> {
    let Some(loaded) = world::load(config, games)? else { return Ok(Status::Failed) };
    let (content, zone) = (&loaded.content, loaded.content.find_zone(&args.zone.join(" "))?);
    let map = match args.format {
        Format::Text => chitter_map::zone_text(content, zone).render(output::UNWRAPPED),
        Format::Svg => chitter_map::zone_svg(content, zone, &BTreeMap::new()),
    };
    allow_closed_pipe(writeln!(anstream::stdout(), "{map}"))?;
    Ok(Status::Fine)
}
