//! Carries a search past a script that cannot be stopped, such as one whose regular expression
//! backtracks. Only ending the process frees that script's thread and memory, so the program starts
//! again and plays without the script.

use std::{env, io, process::Command};

use anyhow::Context;
use chitter_explore::{FindingKind, Report, Verdict};
use chitter_text::{list, printable};

use super::Job;
use crate::diagnostics;

/// The option that tells the new process which script to leave out.
pub(super) const OPTION: &str = "without-script";

/// Each script that is left out costs a fresh start, so there is a limit.
const MOST_LEFT_OUT: usize = 8;

/// Puts a new search in this process's place. It returns only if there is to be none.
pub(super) fn start_again_without(job: &Job, script: &str) -> anyhow::Result<()> {
    if job.left_out.len() >= MOST_LEFT_OUT {
        diagnostics::complain("too many scripts cannot be stopped; mend them, and explore again");
        return Ok(());
    }
    diagnostics::inform(format_args!("Starting again without {}.", printable(script)));
    let again = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        hand_over(command.args(env::args_os().skip(1)).arg(format!("--{OPTION}={script}")))
    });
    again.context("cannot start the search again")
}

#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<()> {
    command.status().map(drop)
}

/// Takes back whatever says that a quest cannot be finished, if that may be only for want of the
/// scripts that were left out.
pub(super) fn withdraw_claims(job: &Job, mut report: Report) -> Report {
    if job.left_out.is_empty() {
        return report;
    }
    let proof = chitter_proof::prove(&job.world, &job.files);
    for (id, quest) in &mut report.quests {
        if let Some(it) = proof.impossible.get(id) {
            (quest.verdict, quest.why) = (Verdict::Impossible, Some(it.why.clone()));
            (quest.file, quest.line) = (Some(it.file.clone()), Some(it.line));
        } else if quest.verdict == Verdict::Impossible {
            let why = format!("it needs {}, which was left out", list(&job.left_out, "or"));
            (quest.verdict, quest.why) = (Verdict::NotFound, Some(why));
            (quest.file, quest.line) = (None, None);
        }
    }
    report.findings.retain(|finding| finding.kind != FindingKind::DeadEnd);
    report
}
