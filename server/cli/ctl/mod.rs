//! `chitter ctl`, and the server's end of it.
//!
//! Each connection to the socket in the data folder carries one command, as a JSON string on one
//! line, and then its [`Answer`] as JSON.

#[cfg_attr(not(unix), path = "unsupported.rs")]
mod socket;

use std::{io::Write, path::PathBuf, time::Duration};

use chitter_protocol::Answer;
use chitter_settings::Config;
use chitter_store::Store;
use chitter_text::{Text, first_word, text};
pub(crate) use socket::Socket;

use crate::{Status, allow_closed_pipe, output::UNWRAPPED};

/// How long a server that has saved gets to close its database. A backup may have to finish first.
const CLOSING: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The running server's data folder [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The command, such as `zone list`. Put `--` first if a word starts with a dash
    #[arg(required = true, allow_negative_numbers = true)]
    words: Vec<String>,
}

pub(crate) fn run(args: &Args, config: &Config) -> anyhow::Result<Status> {
    let line = args.words.join(" ");
    anyhow::ensure!(!line.trim().is_empty(), "give a command, as in `chitter ctl zone list`");
    let data = args.data.as_ref().unwrap_or(&config.storage.dir);
    let reason = match socket::ask(data, &line)? {
        Some(Answer::Done(said)) => {
            print(anstream::stdout(), &said);
            // The caller's next step may be to copy the database, or to restore another.
            if first_word(&line).0.eq_ignore_ascii_case("shutdown")
                && let Err(error) = Store::wait_until_closed(data, CLOSING)
                    .and_then(|()| chitter_store::occupy(data, CLOSING))
            {
                tracing::warn!("everything is saved, but the data folder is not free: {error}");
            }
            return Ok(Status::Fine);
        }
        Some(Answer::Failed(reason)) => reason,
        Some(Answer::Denied(reason)) => text![reason],
        _ => text!["The server went away without answering. The command may or may not have run."],
    };
    print(anstream::stderr(), &reason);
    Ok(Status::Failed)
}

/// The exit status is the command's, whether or not its words can be shown.
fn print(mut out: impl Write, said: &Text) {
    if !said.is_empty()
        && let Err(error) = allow_closed_pipe(writeln!(out, "{}", said.render(UNWRAPPED)))
    {
        tracing::error!("cannot write the answer: {error}");
    }
}
