//! The page's quests and findings, each with the play that shows it.

use chitter_content::{Quest, QuestId, QuestToken};
use chitter_explore::{Finding, FindingKind, Leg, QuestReport, Verdict};
use chitter_map::escape;
use chitter_text::{clip, count, text};

use super::{maps::room_link, open_if, prose};
use crate::explore::outcome::{Outcome, kind_name, one_line, sentence, stays, verdict_name};

/// Where there are more cards of one kind than this, they start folded.
const MOST_OPEN: usize = 4;

/// An excerpt has this many lines on each side of the one at fault, of at most this many letters.
const CONTEXT_LINES: usize = 2;
const LONGEST_LINE: usize = 200;

/// The quests, those that need attention first.
pub(super) fn quests(outcome: &Outcome<'_>) -> String {
    let mut html = String::new();
    for verdict in [Verdict::Impossible, Verdict::NotFound, Verdict::Finished] {
        let mut quests = outcome.quests(verdict);
        // A quest that fails part-way strands players, which one that never starts cannot.
        quests.sort_by_key(|(_, quest)| quest.furthest.is_none());
        for (number, &(id, quest)) in quests.iter().enumerate() {
            html += &quest_card(outcome, id, quest, quests.len() <= MOST_OPEN || number == 0);
        }
    }
    html
}

pub(super) fn findings(outcome: &Outcome<'_>) -> String {
    let findings = &outcome.report.findings;
    if findings.is_empty() {
        return "<p class=\"card\">The search met no dead end, loop or script error.</p>\n".into();
    }
    let cards = findings.iter().enumerate();
    cards
        .map(|(at, it)| finding_card(outcome, it, findings.len() <= MOST_OPEN || at == 0))
        .collect()
}

fn quest_card(outcome: &Outcome<'_>, id: QuestId, quest: &QuestReport, is_open: bool) -> String {
    let (tone, heading) = match quest.verdict {
        Verdict::Finished => ("good", "Walkthrough"),
        Verdict::Impossible => ("bad", "As far as the search came"),
        Verdict::NotFound => ("warn", "As far as the search came"),
    };
    let note = match (quest.verdict, &quest.furthest) {
        (Verdict::Finished, _) => count(quest.walkthrough.len(), "move"),
        (_, Some(furthest)) => format!("stops at {furthest}"),
        (_, None) => "never started".to_owned(),
    };
    let mut body = String::new();
    if quest.verdict != Verdict::Finished {
        body.extend(quest.why.as_deref().map(message));
        body += &excerpt(outcome, quest.file.as_deref(), quest.line);
    }
    let steps = outcome.content().quests.get(&id).map(|it| steps(it, quest));
    body += &format!(
        "<div class=\"halves\">{}{}</div>\n",
        steps.unwrap_or_default(),
        walkthrough(outcome, heading, &quest.walkthrough)
    );
    body.extend(quest.scenario.as_deref().map(|it| scenario(it, "")));
    let title = format!("Quest {id}: {}", one_line(&quest.name));
    card(tone, verdict_name(quest.verdict), &title, &note, is_open, &body)
}

fn finding_card(outcome: &Outcome<'_>, finding: &Finding, is_open: bool) -> String {
    let remark = match finding.kind {
        FindingKind::ScriptError => ", which fails until the script is mended",
        _ => ", which passes while the fault is there",
    };
    let body = [
        message(&finding.message),
        excerpt(outcome, finding.file.as_deref(), finding.line),
        walkthrough(outcome, "To see it", &finding.walkthrough),
        scenario(&finding.scenario, remark),
    ];
    let zone = outcome.content().rooms.get(&finding.room).map(|room| one_line(&*room.zone));
    let (title, zone) = (outcome.room_name(finding.room), zone.unwrap_or_default());
    card("bad", kind_name(finding.kind), &title, &zone, is_open, &body.concat())
}

/// Only `body` is HTML already.
fn card(tone: &str, tag: &str, title: &str, note: &str, is_open: bool, body: &str) -> String {
    format!(
        "<details class=\"card {tone}\"{}><summary><span class=\"tag\">{}</span> <h3>{}</h3> \
         <span class=\"muted\">{}</span></summary>\n{body}</details>\n",
        open_if(is_open),
        text![tag].capitalized(),
        escape(title),
        escape(note)
    )
}

fn message(words: &str) -> String {
    format!("<p class=\"message\">{}</p>\n", prose(&sentence(words)))
}

/// The quest's own steps, with those beyond the furthest marked.
fn steps(quest: &Quest, report: &QuestReport) -> String {
    let furthest = report.furthest.as_deref().and_then(|it| it.parse::<QuestToken>().ok());
    let furthest = furthest.and_then(|token| quest.position(&token.step));
    let mut html = "<div><h4>Steps</h4><ol class=\"steps\">\n".to_owned();
    for (at, step) in quest.steps.iter().enumerate() {
        let (class, remark) = match furthest.is_some_and(|furthest| at <= furthest) {
            true => ("passed", ""),
            false => ("beyond", " <em>never reached</em>"),
        };
        html += &format!(
            "<li class=\"{class}\"><code>{}-{}</code>{remark} <br>{}</li>\n",
            quest.id,
            escape(&step.id),
            escape(&step.description)
        );
    }
    html + "</ol></div>"
}

fn walkthrough(outcome: &Outcome<'_>, heading: &str, legs: &[Leg]) -> String {
    if legs.is_empty() {
        return String::new();
    }
    let mut html = format!("<div><h4>{heading}</h4><ol class=\"moves\">\n");
    for (at, leg) in legs.iter().enumerate() {
        let (class, room) = match stays(legs, at) {
            true => (" class=\"stays\"", String::new()),
            false => ("", room_link(outcome, leg.room)),
        };
        let mut action = match leg.is_command {
            true => format!("<kbd>{}</kbd>", escape(&leg.action)),
            false => prose(&leg.action),
        };
        for step in &leg.steps {
            action += &format!(" <span class=\"gain\">{}</span>", escape(step));
        }
        html += &format!("<li{class}><span>{room}</span> <span>{action}</span></li>\n");
    }
    html + "</ol></div>"
}

/// The line at fault among its neighbours.
fn excerpt(outcome: &Outcome<'_>, file: Option<&str>, line: Option<u32>) -> String {
    let Some(file) = file else { return String::new() };
    let (source, mut place) = (outcome.job.files.source(file).unwrap_or_default(), escape(file));
    let mut lines = String::new();
    if let Some(fault) = line.map(|line| line as usize) {
        place += &format!(":{fault}");
        let near = source.lines().zip(1..).filter(|it| fault.abs_diff(it.1) <= CONTEXT_LINES);
        for (text, number) in near {
            let tag = if number == fault { "mark" } else { "span" };
            let text = escape(clip(text, LONGEST_LINE));
            lines += &format!("<{tag}><i>{number}</i> {text}</{tag}>");
        }
    }
    format!(
        "<figure class=\"source\"><figcaption>{place}</figcaption><pre>{lines}</pre></figure>\n"
    )
}

fn scenario(text: &str, remark: &str) -> String {
    format!(
        "<details class=\"scenario\"><summary>Every move, as a scenario for <code>chitter test</code>\
         {remark}</summary><pre>{}</pre></details>\n",
        escape(text)
    )
}
