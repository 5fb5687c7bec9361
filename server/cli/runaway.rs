//! Carries a search or a survey past a script that cannot be stopped, such as one whose regular expression
//! backtracks. Only ending the process frees that script's thread and memory, so the program starts
//! again and plays without the script.

use std::{env, io, process::Command};

use anyhow::Context;
use chitter_content::Loaded;
use chitter_text::printable;

use crate::diagnostics;

/// The option that tells the new process which script to leave out.
pub(crate) const OPTION: &str = "without-script";

/// Each script that is left out costs a fresh start, so there is a limit.
const MOST_LEFT_OUT: usize = 8;

/// Puts a new run of the program in this process's place. It returns only if there is to be none.
pub(crate) fn start_again_without(left_out: &[String], script: &str) -> anyhow::Result<()> {
    if left_out.len() >= MOST_LEFT_OUT {
        diagnostics::complain("too many scripts cannot be stopped; mend them, and try again");
        return Ok(());
    }
    diagnostics::inform(format_args!("Starting again without {}.", printable(script)));
    let again = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        hand_over(command.args(env::args_os().skip(1)).arg(format!("--{OPTION}={script}")))
    });
    again.context("cannot start again")
}

#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<()> {
    command.status().map(drop)
}

/// The world without the scripts at these paths.
pub(crate) fn without(world: &Loaded, left_out: &[String]) -> Loaded {
    let mut world = world.clone();
    world.content.scripts.retain(|_, script| !left_out.contains(&script.path));
    world
}
