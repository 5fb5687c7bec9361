//! The report as a page. It has no script: folding is `<details>`, and the rest is links within it.
//!
//! All that comes from a world or a search goes through `escape` or [`prose`].

mod maps;
mod plays;

use chitter_explore::Verdict;
use chitter_map::escape;
use chitter_text::count;

use super::outcome::{Outcome, one_line};
use crate::page::PageFile;

/// A list with more entries than this starts folded.
const MOST_UNFOLDED: usize = 60;

/// Writes the page. `survey` is HTML.
pub(super) fn write(
    file: &PageFile,
    outcome: &Outcome<'_>,
    survey: Option<String>,
) -> anyhow::Result<()> {
    let name = one_line(&outcome.job.world.rules.name);
    let sections = [
        ("quests", "Quests", plays::quests(outcome)),
        ("findings", "Findings", plays::findings(outcome)),
        ("maps", "Maps", maps::zones(outcome)),
        ("survey", "Levels and pay", survey.unwrap_or_default()),
        ("items", "Items never obtained", items(outcome)),
    ];
    let (mut links, mut main) = (String::new(), String::new());
    for (id, heading, body) in sections.iter().filter(|section| !section.2.is_empty()) {
        links += &format!(r##"<a href="#{id}">{heading}</a> "##);
        main += &format!("<section id=\"{id}\">\n<h2>{heading}</h2>\n{body}</section>\n");
    }
    let caveats = outcome.caveats().into_iter();
    let body = format!(
        include_str!("body.html"),
        name = escape(&name),
        summary = escape(outcome.summary()),
        tiles = tiles(outcome),
        caveats = String::from_iter(
            caveats.map(|it| format!("<p class=\"card caveat\">{}</p>\n", prose(&it)))
        ),
        links = links,
        main = main,
        steps = count(outcome.report.steps, "step"),
        command = escape(command(outcome)),
    );
    let style = [include_str!("style.css"), chitter_sim::STYLE].concat();
    file.write(&format!("{name}: playtest"), &style, &body)
}

/// The figures at the top.
fn tiles(outcome: &Outcome<'_>) -> String {
    let report = outcome.report;
    let share = |part: usize, whole: usize, label: &str, short: &str| {
        let tone = if part == whole { "good" } else { short };
        tile(tone, &format!("{part} <small>of {whole}</small>"), label, &bar(part, whole))
    };
    let mut tiles = String::new();
    if !report.quests.is_empty() {
        let finished = outcome.quests(Verdict::Finished).len();
        let short = if outcome.quests(Verdict::Impossible).is_empty() { "warn" } else { "bad" };
        tiles += &share(finished, report.quests.len(), "quests finished", short);
    }
    let findings = report.findings.len();
    let label = if findings == 1 { "finding" } else { "findings" };
    tiles += &tile(if findings == 0 { "good" } else { "bad" }, &findings.to_string(), label, "");
    if outcome.shows_coverage() {
        let (reached, all) = outcome.rooms_reached();
        tiles += &share(reached, all, "rooms reached", "warn");
        let missed = report.items_unobtained.len();
        let label = if missed == 1 { "item never obtained" } else { "items never obtained" };
        tiles += &tile(if missed == 0 { "good" } else { "warn" }, &missed.to_string(), label, "");
    }
    tiles
}

fn tile(tone: &str, figure: &str, label: &str, bar: &str) -> String {
    format!("<li class=\"card {tone}\"><b>{figure}</b> {label}{bar}</li>\n")
}

/// A bar that repeats a share which the words beside it give.
fn bar(part: usize, whole: usize) -> String {
    let percent = (100 * part).checked_div(whole).unwrap_or(100);
    format!(r#"<span class="bar" aria-hidden="true"><i style="width:{percent}%"></i></span>"#)
}

fn items(outcome: &Outcome<'_>) -> String {
    let items = outcome.unobtained_items();
    if items.is_empty() || !outcome.shows_coverage() {
        return String::new();
    }
    format!(
        "<details class=\"card\"{}><summary>{} that the search never held</summary>\n{}</details>\n",
        open_if(items.len() <= MOST_UNFOLDED),
        count(items.len(), "item"),
        columns(items.into_iter().map(escape))
    )
}

/// The command that gives the same report.
fn command(outcome: &Outcome<'_>) -> String {
    let job = outcome.job;
    let mut command = format!("chitter explore --seed {} --effort {}", job.seed, job.effort);
    command.extend(job.quest.map(|quest| format!(" --quest {quest}")));
    command.extend(job.zone.as_deref().map(|zone| format!(" --zone {}", shell_word(zone))));
    command
}

/// Quotes a world's words, so that a shell takes them as they are.
fn shell_word(words: &str) -> String {
    format!("'{}'", words.replace('\'', r"'\''"))
}

/// A list in columns, of entries that are HTML already.
fn columns(entries: impl Iterator<Item = String>) -> String {
    let entries = String::from_iter(entries.map(|entry| format!("<li>{entry}</li>")));
    format!("<ul class=\"columns\">{entries}</ul>\n")
}

fn open_if(is_open: bool) -> &'static str {
    if is_open { " open" } else { "" }
}

/// Escapes sentences, and sets as code whatever stands between a pair of backticks.
fn prose(sentences: &str) -> String {
    let parts: Vec<String> = sentences.split('`').map(escape).collect();
    if parts.len().is_multiple_of(2) {
        return parts.join("`");
    }
    let set = |(at, part): (usize, String)| {
        if at.is_multiple_of(2) { part } else { format!("<code>{part}</code>") }
    };
    parts.into_iter().enumerate().map(set).collect()
}
