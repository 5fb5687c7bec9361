//! `chitter restore`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use chitter_settings::Config;
use chitter_store::Restored;
use chitter_text::count;

use crate::{Status, allow_closed_pipe, serve::LOCK_TIMEOUT};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The backup. It is copied, and left as it is
    file: PathBuf,
    /// The data folder, which no server may be using [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub(crate) fn run(Args { file, data }: &Args, config: &Config) -> anyhow::Result<Status> {
    let data = data.as_ref().unwrap_or(&config.storage.dir);
    let Restored { accounts, set_aside } =
        chitter_store::restore(file, data, LOCK_TIMEOUT).context("cannot restore")?;
    let (file, data, accounts) = (file.display(), data.display(), count(accounts, "account"));
    let mut report = format!("Restored {file} to {data}, with {accounts}.\n");
    if let Some(path) = set_aside {
        report += &format!("The database that was there is kept as {}.\n", path.display());
    }
    allow_closed_pipe(io::stdout().write_all(report.as_bytes()))?;
    Ok(Status::Fine)
}
