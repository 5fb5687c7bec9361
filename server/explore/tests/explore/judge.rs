//! Compares what was found with a puzzle's answer. Each function lists the misses.

use std::collections::BTreeSet;

use chitter_explore::{Finding, FindingKind, QuestReport, Report, Verdict};

use crate::{answer::QuestAnswer, puzzle::Puzzle};

/// Checks the answer itself, by playing the puzzle's own scenarios.
pub(crate) fn answer(puzzle: &Puzzle) -> Vec<String> {
    let mut misses = Vec::new();
    let quests = names(puzzle.world.content.quests.keys());
    if quests != names(puzzle.answer.quests.keys()) {
        misses.push(format!("the header must give a verdict for each of the quests {quests:?}"));
    }
    let solution = puzzle.solution.as_deref();
    for (id, _) in puzzle.answer.quests.iter().filter(|(_, it)| it.is_solvable()) {
        if !solution.is_some_and(|it| it.contains(&format!("quest: {id}-end"))) {
            misses.push(format!("no solution checks that quest {id} ends"));
        }
    }
    if let Some(Err(failure)) = solution.map(|it| puzzle.play(it)) {
        misses.push(format!("the solution fails: {failure}"));
    }
    if puzzle.answer.findings.contains(&FindingKind::ScriptError) {
        let failure = puzzle.fault.as_ref().and_then(|it| puzzle.play(it).err());
        if !failure.is_some_and(|it| it.contains("script error")) {
            misses.push("no `fault.scenario` fails with a script error".to_owned());
        }
    }
    misses
}

/// Checks what the files alone are said to prove.
pub(crate) fn proof(puzzle: &Puzzle) -> Vec<String> {
    let mut misses = Vec::new();
    let proof = chitter_proof::prove(&puzzle.world, &puzzle.files);
    let warnings = Vec::from_iter(puzzle.world.diagnostics.iter().chain(&proof.diagnostics));
    for (id, quest) in puzzle.world.content.quests.iter() {
        let answer = &puzzle.answer.quests[&id.to_string()];
        let Some(impossible) = proof.impossible.get(id) else {
            if answer.verdicts == [Verdict::Impossible] {
                misses.push(format!("quest {id} is not proved impossible"));
            }
            continue;
        };
        let step = answer.furthest.as_ref().and_then(|token| token.split_once('-'));
        let furthest = step.and_then(|(_, step)| quest.steps.iter().position(|it| it.id == step));
        if answer.is_solvable() || impossible.last_possible < furthest {
            misses.push(format!("play disproves what is said of quest {id}: {impossible:?}"));
        }
        if !puzzle.files.has(&impossible.file) || warnings.is_empty() {
            misses.push(format!("quest {id} lacks a file at fault, or a warning: {impossible:?}"));
        }
    }
    let codes = names(warnings.iter().map(|it| it.code));
    if let Some(wanted) = puzzle.answer.codes.as_ref().filter(|&wanted| *wanted != codes) {
        misses.push(format!("`check` should give {wanted:?}, but gives {warnings:#?}"));
    }
    for (id, _) in puzzle.answer.quests.iter().filter(|(_, it)| it.is_solvable()) {
        let blamed = warnings.iter().filter(|it| it.file.starts_with(&format!("quests/{id}-")));
        let blamed = blamed.filter(|it| it.code != "skipped-step");
        misses.extend(blamed.map(|it| format!("quest {id} is sound, but: {}", it.message)));
    }
    misses
}

/// Checks the report of a whole search.
pub(crate) fn report(puzzle: &Puzzle, report: &Report) -> Vec<String> {
    let (answer, mut misses) = (&puzzle.answer, evidence(puzzle, report));
    for (id, found) in &report.quests {
        let wrong = shortfalls(&answer.quests[&id.to_string()], found);
        misses.extend(wrong.into_iter().map(|it| format!("quest {id}: {it}")));
    }
    let kinds = BTreeSet::from_iter(report.findings.iter().map(|it| it.kind));
    misses.extend(answer.findings.difference(&kinds).map(|it| format!("no {it:?} was found")));
    for fault in &answer.faults {
        let is_there = |it: &Finding| {
            it.file.as_ref() == Some(fault) || place(&it.file, it.line).as_ref() == Some(fault)
        };
        if !report.findings.iter().any(is_there) {
            misses.push(format!("no finding is at {fault}"));
        }
    }
    for (what, wanted, found) in [
        ("unreached rooms", &answer.unreached, names(&report.rooms_unreached)),
        ("unobtained items", &answer.unobtained, names(&report.items_unobtained)),
    ] {
        if let Some(wanted) = wanted.as_ref().filter(|&wanted| *wanted != found) {
            misses.push(format!("the {what} are {wanted:?}, not {found:?}"));
        }
    }
    misses
}

/// Checks what must hold however short the search was: every quest has a verdict, no claim is
/// false, and each claim's scenario replays.
pub(crate) fn evidence(puzzle: &Puzzle, report: &Report) -> Vec<String> {
    let (answer, mut misses) = (&puzzle.answer, Vec::new());
    if names(report.quests.keys()) != names(answer.quests.keys()) {
        misses.push(format!("only the quests {:?} have verdicts", names(report.quests.keys())));
    }
    for (id, found) in &report.quests {
        let (id, scenario) = (id.to_string(), found.scenario.as_deref().unwrap_or_default());
        let is_solvable = answer.quests[&id].is_solvable();
        let outcome = match found.verdict {
            Verdict::Finished if !is_solvable => Err("it cannot be finished".to_owned()),
            Verdict::Impossible if is_solvable => Err("it can be finished".to_owned()),
            Verdict::Finished => walkthrough(puzzle, &id, scenario),
            _ if found.why.is_none() => Err("no reason is given".to_owned()),
            _ if found.scenario.is_some() => puzzle.play(scenario),
            _ => Ok(()),
        };
        let verdict = found.verdict;
        misses
            .extend(outcome.err().map(|it| format!("quest {id} is {verdict:?}: {it}\n{scenario}")));
    }
    for found @ Finding { kind, message, scenario, .. } in &report.findings {
        let is_true = answer.findings.contains(kind) || answer.allowed.contains(kind);
        let outcome = if is_true { replay(puzzle, found) } else { Err("a false alarm".to_owned()) };
        misses.extend(outcome.err().map(|it| format!("{kind:?} {message:?}: {it}\n{scenario}")));
    }
    misses
}

fn shortfalls(wanted: &QuestAnswer, found: &QuestReport) -> Vec<String> {
    let mut misses = Vec::new();
    let furthest = found.furthest.as_deref().unwrap_or("none");
    if !wanted.verdicts.contains(&found.verdict) {
        let (verdict, why) = (found.verdict, &found.why);
        misses.push(format!("{verdict:?} at {furthest}, not {:?}: {why:?}", wanted.verdicts));
    }
    if let Some(step) = wanted.furthest.as_ref().filter(|&step| step != furthest) {
        misses.push(format!("the furthest step is {step}, not {furthest}"));
    }
    let blamed = place(&found.file, found.line);
    if wanted.fault.is_some() && wanted.fault != blamed {
        misses.push(format!("the fault is at {:?}, not {blamed:?}", wanted.fault));
    }
    misses
}

fn walkthrough(puzzle: &Puzzle, quest: &str, scenario: &str) -> Result<(), String> {
    const CHEATS: [&str; 5] = ["admin:", "room:", "items:", "gold:", "set "];
    let mut lines = scenario.lines().map(str::trim);
    if let Some(line) = lines.clone().find(|line| CHEATS.iter().any(|it| line.starts_with(it))) {
        return Err(format!("its scenario cheats with {line:?}"));
    }
    if lines.rfind(|line| !line.is_empty()) != Some(&format!("check quest: {quest}-end")) {
        return Err("its scenario does not end by checking the quest".to_owned());
    }
    puzzle.play(scenario)
}

fn replay(puzzle: &Puzzle, finding: &Finding) -> Result<(), String> {
    let outcome = puzzle.play(&finding.scenario);
    if finding.kind != FindingKind::ScriptError {
        return outcome;
    }
    let error = format!("script error at {}", finding.file.as_deref().unwrap_or_default());
    match outcome {
        Err(failure) if failure.contains(&error) => Ok(()),
        other => Err(format!("its scenario should fail with {error:?}, but gives {other:?}")),
    }
}

fn place(file: &Option<String>, line: Option<u32>) -> Option<String> {
    Some(format!("{}:{}", file.as_ref()?, line?))
}

pub(crate) fn names(ids: impl IntoIterator<Item = impl ToString>) -> BTreeSet<String> {
    ids.into_iter().map(|id| id.to_string()).collect()
}
