//! Writes a plan as a scenario, and plays that to see that it shows what it is meant to.

use chitter_content::WorldFiles;
use chitter_playtest::scenario::parse;

use super::wording;
use crate::{
    plan::{Action, Line, Plan, Role},
    world::World,
};

/// The most lines in the body of a `repeat`, and the fewest lines that one must save.
const LONGEST_BODY: usize = 60;
const LEAST_SAVING: usize = 3;

/// How often a `repeat` that gives no number may run, and the most that one may give.
const USUAL_TIMES: usize = 100;
const MOST_TIMES: usize = 10_000;

/// How a scenario is meant to end.
#[derive(Clone, Copy)]
pub(crate) enum Expect<'a> {
    Pass,
    /// With an error in this file, at this line.
    Error(&'a str, u32),
}

/// A line, with the note that goes above it.
#[derive(Clone)]
struct Entry {
    note: Option<String>,
    text: String,
}

/// The scenario for a plan, unless it does not end as expected. Its waits and repeats say what they
/// are for where that works, since they then outlast edits to the world.
pub(crate) fn scenario(
    world: &World,
    title: &str,
    plan: &Plan,
    expect: Expect<'_>,
) -> Option<String> {
    let mut texts =
        [true, false].into_iter().map(|is_flexible| write(world, title, plan, expect, is_flexible));
    texts.find(|text| plays_as_expected(world, text, expect))
}

fn plays_as_expected(world: &World, text: &str, expect: Expect<'_>) -> bool {
    const FILE: &str = "explore.scenario";
    let (scenarios, mistakes) = parse(&WorldFiles::from_iter([(FILE, text)]), FILE, &world.written);
    let ([scenario], []) = (&scenarios[..], &mistakes[..]) else { return false };
    match (scenario.run(&world.written, scenario.seeds(None)), expect) {
        (result, Expect::Pass) => result.is_ok(),
        (result, Expect::Error(file, line)) => {
            result.is_err_and(|it| it.diagnostic.message.contains(&format!("{file}:{line}:")))
        }
    }
}

fn write(world: &World, title: &str, plan: &Plan, expect: Expect<'_>, is_flexible: bool) -> String {
    let mut text = format!("scenario: {}\nseed: {}\n", one_line(title), world.seed);
    if plan.level > 1 {
        text += &format!("level: {}\n", plan.level);
    }
    let ignored =
        plan.faulty.iter().filter(|file| !matches!(expect, Expect::Error(own, _) if own == *file));
    let ignored = Vec::from_iter(ignored.map(String::as_str)).join(", ");
    if !ignored.is_empty() {
        text += &format!("ignore errors in: {ignored}\n");
    }
    let mut entries: Vec<Entry> = Vec::new();
    let stages = plan.stages();
    for (at, stage) in stages.iter().enumerate() {
        let mut own: Vec<Entry> = Vec::new();
        for line in &stage.lines {
            match line {
                Line::Until(check) if is_flexible => wrap_in_repeat(&mut own, check),
                Line::Until(_) => {}
                line => own.push(Entry { note: None, text: written(line, is_flexible) }),
            }
        }
        let is_step = |it: &Plan| {
            it.role == Role::Incidental
                && matches!(it.made.action, Action::Cross(_) | Action::Arrive)
        };
        let walks = (is_step(stage) && stage.lines.iter().any(|it| !matches!(it, Line::Check(_))))
            || stage.lines.iter().any(|it| matches!(it, Line::Walk(_) | Line::Pass(..)));
        let goal = stages[at..].iter().find(|it| !is_step(it)).unwrap_or(&plan);
        let task = wording(world, goal).filter(|_| {
            !matches!(goal.made.action, Action::Arrive | Action::Wait(_) | Action::AwaitHook(_))
        });
        let room = world.content().rooms.get(&goal.room).filter(|_| walks);
        let note = match (room.map(|it| format!("Go to {} ({})", it.title, it.id)), task) {
            (Some(walk), Some(task)) => Some(format!("{walk}, and {task}.")),
            (walk, task) => {
                walk.or(task).map(|it| format!("{}.", chitter_text::Text::from(it).capitalized()))
            }
        };
        if let Some(first) = own.first_mut().filter(|_| at == 0 || !is_step(stages[at - 1])) {
            first.note = note;
        }
        entries.extend(own);
        let later = stages[at + 1..].iter().flat_map(|it| &it.lines).next();
        let checks = stage.tokens.iter().map(|token| format!("quest: {token}"));
        let checks = checks.filter(|it| later != Some(&Line::Check(it.clone())));
        entries.extend(checks.map(|it| Entry { note: None, text: format!("check {it}") }));
    }
    for Entry { note, text: line } in folded(&entries) {
        text += &note.map(|it| format!("\n# {}\n", one_line(&it))).unwrap_or_default();
        text += &(line + "\n");
    }
    text
}

fn one_line(text: &str) -> String {
    Vec::from_iter(
        text.split(|it: char| it.is_control() || it.is_whitespace()).filter(|it| !it.is_empty()),
    )
    .join(" ")
}

fn written(line: &Line, is_flexible: bool) -> String {
    match line {
        Line::Walk(typed) | Line::Pass(_, typed) | Line::Type(typed) => format!("> {typed}"),
        Line::Await(check, _) if is_flexible => format!("wait until {check}"),
        Line::Wait(rounds) | Line::Await(_, rounds) => {
            format!("wait {rounds} round{}", if *rounds == 1 { "" } else { "s" })
        }
        Line::Until(check) | Line::Check(check) => format!("check {check}"),
    }
}

fn same(one: &[Entry], other: &[Entry]) -> bool {
    one.iter().map(|it| &it.text).eq(other.iter().map(|it| &it.text))
}

fn block(opening: String, body: &[Entry], closing: &str) -> Entry {
    let lines = body.iter().flat_map(|it| it.text.lines()).map(|line| format!("  {line}\n"));
    Entry {
        note: body[0].note.clone(),
        text: format!("{opening}\n{}{closing}", String::from_iter(lines)),
    }
}

/// Turns the lines at the end, if they are the same few again and again, into a `repeat` that runs
/// until a check holds.
fn wrap_in_repeat(entries: &mut Vec<Entry>, check: &str) {
    let times = |length: usize| {
        let body = &entries[entries.len() - length..];
        entries.rchunks_exact(length).take_while(|it| same(it, body)).count()
    };
    let lengths = (1..=LONGEST_BODY.min(entries.len() / 2)).map(|length| (length, times(length)));
    let best = lengths.filter(|it| it.1 > 1).max_by_key(|&(length, times)| (length * times, times));
    if let Some((length, times)) = best {
        let body = entries.split_off(entries.len() - length * times);
        let most = (times * 10).min(MOST_TIMES);
        let opening = if most <= USUAL_TIMES {
            "repeat".to_owned()
        } else {
            format!("repeat up to {most} times")
        };
        entries.push(block(opening, &body[..length], &format!("until {check}")));
    }
}

/// The entries, with each stretch that says the same few things again and again as one `repeat`.
fn folded(mut rest: &[Entry]) -> Vec<Entry> {
    let mut entries = Vec::new();
    while !rest.is_empty() {
        let times = |length: usize| {
            rest.chunks_exact(length)
                .take(MOST_TIMES)
                .take_while(|it| same(it, &rest[..length]))
                .count()
        };
        let lengths = (1..=LONGEST_BODY.min(rest.len() / 2)).map(|length| (length, times(length)));
        let best = lengths.max_by_key(|&(length, times)| (length * (times - 1), times));
        match best.filter(|&(length, times)| length * (times - 1) > LEAST_SAVING) {
            Some((length, times)) => {
                entries.push(block(
                    format!("repeat {times} times"),
                    &folded(&rest[..length]),
                    "end",
                ));
                rest = &rest[length * times..];
            }
            None => {
                entries.push(rest[0].clone());
                rest = &rest[1..];
            }
        }
    }
    entries
}
