//! The scripts that failed during the search.

use crate::{
    Finding, FindingKind,
    evidence::{Expect, legs, scenario, shorten},
    fact::Fact,
    knowledge::Knowledge,
    plan::Plan,
    play::Play,
    workers::{Task, Workers},
};

/// The most steps for cutting down the way to one error.
const STEPS_PER_ERROR: u64 = 60_000;

pub(crate) fn find(workers: &Workers<'_>, known: &Knowledge) -> Vec<Finding> {
    let faults = Vec::from_iter(known.facts().filter(|it| matches!(it, Fact::Fault(..))));
    let findings = workers.map(&faults, STEPS_PER_ERROR, |task, fault| show(task, known, fault));
    findings.into_iter().flatten().collect()
}

fn show(task: &Task<'_>, known: &Knowledge, fact: &Fact) -> Option<Finding> {
    let Fact::Fault(file, line) = fact else { return None };
    let found = Play::resume(task, known, known.ways(fact).first()?);
    let fault = |plan: &Plan| {
        let mut faults = plan.back().flat_map(|it| &it.faults);
        faults.find(|it| it.file == *file && it.line == *line).cloned()
    };
    let play = found.at(&shorten(&found, &|play| fault(&play.plan).is_some()));
    let (fault, room) = (fault(&play.plan)?, play.room().unwrap_or(play.plan.room));
    let walkthrough = legs(task.world, &play.plan);
    let title = format!("Line {line} of {file} does not fail");
    let plan = play.checking(format!("room: {room}")).plan;
    Some(Finding {
        kind: FindingKind::ScriptError,
        message: format!(
            "{} {}",
            fault.hook.map_or("the script's top level".to_owned(), |it| format!("`{it}`")),
            fault.message.strip_prefix("stopped").map_or_else(
                || format!("fails: {}", fault.message),
                |rest| format!("was stopped{rest}")
            )
        ),
        room,
        file: Some(file.clone()),
        line: Some(*line),
        scenario: scenario(task.world, &title, &plan, Expect::Error(file, *line))?,
        walkthrough,
    })
}
