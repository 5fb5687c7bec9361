//! Finds what to type. A line starts out with blanks, which are words that mean nothing. Whatever a
//! script compares a blank with takes its place in another line, and so on.

use std::collections::{BTreeSet, VecDeque};

use chitter_game::script::Value;
use chitter_script::probe::Test;

use super::{Visit, dictionary, samples};
use crate::{plan::Action, trace::Trace, values, world::ScriptInfo};

/// The blank for a verb, those for other words, and that for a number.
pub(super) const VERB: &str = "frobnicate";
const BLANKS: [&str; 5] = ["whatnot", "doohickey", "gubbins", "widgetry", "oojamaflip"];
const NUMBER: &str = "7919";

/// The most lines in one visit, the most words from one list, and the longest line.
const MOST_LINES: usize = 600;
const MOST_CHOICES: usize = 40;
const LONGEST_LINE: usize = 200;

/// The longest literal that is tried as it stands, and the most of them.
const LONGEST_GUESS: usize = 50;
const MOST_GUESSES: usize = 80;

/// How a line begins, and whether more words may follow.
pub(super) struct Opening {
    pub(super) words: String,
    pub(super) is_open: bool,
    pub(super) holding: Option<chitter_content::ItemId>,
}

impl Opening {
    pub(super) fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), is_open: true, holding: None }
    }

    pub(super) fn whole(words: impl Into<String>) -> Self {
        Self { is_open: false, ..Self::new(words) }
    }
}

impl Visit<'_, '_> {
    /// The openings that a room's, a mob's or the players' script has hooks for.
    pub(super) fn command_lines(&self, script: Option<&ScriptInfo>) -> Vec<Opening> {
        let Some(script) = script else { return Vec::new() };
        let mut lines = Vec::from_iter(script.verbs("onCommand_").map(Opening::new));
        let general = [
            ("onCommand", VERB),
            ("onNearbyCommand", VERB),
            ("onCommandDone", "look"),
            ("onHear", "say"),
            ("onEmote", "emote"),
        ];
        lines
            .extend(general.into_iter().filter(|it| script.has(it.0)).map(|it| Opening::new(it.1)));
        lines
    }

    pub(super) fn try_words(&mut self, openings: Vec<Opening>) {
        let mut queue = VecDeque::new();
        for Opening { words, is_open, holding } in openings {
            let lines = if is_open { endings(&words) } else { vec![words] };
            queue.extend(lines.into_iter().map(|line| (line, holding)));
        }
        let (mut typed, mut guesses, mut open_ends) =
            (BTreeSet::new(), BTreeSet::new(), Vec::new());
        let mut has_guessed = false;
        while typed.len() < MOST_LINES + self.dictionary {
            let Some((line, holding)) = queue.pop_front() else {
                if std::mem::replace(&mut has_guessed, true) {
                    break;
                }
                queue.extend(self.guesses(&open_ends, &guesses));
                continue;
            };
            if !is_typeable(&line) || !typed.insert(line.clone()) {
                continue;
            }
            let made = crate::plan::Move { holding, ..self.here(Action::Type(line.clone())) };
            let Some(tried) = self.try_move(made) else { continue };
            let trace = &tried.play.trace;
            // Lines that went the same way as an earlier one differ only by a synonym.
            let is_opening =
                line.ends_with(BLANKS[0]) || line.ends_with(NUMBER) || line.ends_with(BLANKS[2]);
            if tried.is_distinct
                || is_opening
                    && trace.comparisons.iter().any(|it| !is_verb_test(it, &line))
                    && !has_guessed
            {
                queue.extend(refinements(&line, trace).into_iter().map(|it| (it, holding)));
                guesses.extend(compared_texts(trace));
            }
            if let Some(start) = line.strip_suffix(BLANKS[0]).filter(|it| !it.starts_with(VERB))
                && !trace.scripts.is_empty()
                && !open_ends.iter().any(|(_, _, path)| *path == trace.branches)
            {
                open_ends.push((start.to_owned(), holding, trace.branches.clone()));
            }
        }
    }

    /// The share of the world's words for each of some lines.
    fn dictionary_words(&self, lines: usize) -> Vec<String> {
        if self.dictionary == 0 || lines == 0 {
            return Vec::new();
        }
        let mut words = dictionary::words(self.base.world(), self.base.known);
        words.truncate(self.dictionary / lines);
        words
    }

    /// Lines for a script that changes what was typed before it compares it: each open line with the
    /// names of the things at hand, what was compared, and the script's literals.
    fn guesses<T>(
        &self,
        open_ends: &[(String, Option<chitter_content::ItemId>, T)],
        compared: &BTreeSet<String>,
    ) -> Vec<(String, Option<chitter_content::ItemId>)> {
        let nouns = self.before.scene.room.nouns.keys().cloned();
        let carried = self.carried().into_iter().map(|it| self.base.world().item_word(it));
        let literals = self.script().into_iter().flat_map(|it| {
            it.probed.texts.iter().cloned().chain(it.probed.numbers.iter().map(i64::to_string))
        });
        let reversed = compared.iter().map(|it| it.chars().rev().collect());
        let words =
            carried.chain(nouns).chain(compared.iter().cloned()).chain(reversed).chain(literals);
        let words = words
            .filter(|it| it.len() <= LONGEST_GUESS && !it.contains('<') && !it.trim().is_empty());
        let words =
            Vec::from_iter(words.take(MOST_GUESSES).chain(self.dictionary_words(open_ends.len())));
        let lines = words.iter().flat_map(|word| {
            open_ends
                .iter()
                .map(move |(start, holding, _)| (format!("{start}{}", word.trim()), *holding))
        });
        lines.collect()
    }
}

/// A line alone, with a number, and with each count of blanks.
fn endings(opening: &str) -> Vec<String> {
    let blanks = (1..=BLANKS.len()).map(|count| format!("{opening} {}", BLANKS[..count].join(" ")));
    blanks.chain([format!("{opening} {NUMBER}"), opening.to_owned()]).collect()
}

fn is_typeable(line: &str) -> bool {
    line.len() <= LONGEST_LINE
        && line == line.trim()
        && line.starts_with(char::is_alphanumeric)
        && !line.replace(crate::plan::MOB, "").contains(char::is_control)
}

fn is_blank(text: &str) -> bool {
    BLANKS.iter().chain(&[VERB, NUMBER]).any(|blank| text.contains(blank))
}

fn is_verb_test(comparison: &crate::trace::Comparison, line: &str) -> bool {
    !comparison
        .both_ways()
        .iter()
        .flat_map(|(side, _)| texts(side))
        .any(|it| is_blank(&it.to_lowercase()) && line.contains(' '))
}

/// The texts that a value is, holds, has as keys or matches.
fn texts(value: &Value) -> Vec<String> {
    let texts = match value {
        Value::List(list) => list.iter().flat_map(|it| texts(it).into_iter().take(1)).collect(),
        Value::Map(map) => map.keys().cloned().collect(),
        Value::Opaque(pattern) => samples::matching(pattern),
        other => Vec::from_iter(values::text(other)),
    };
    texts.into_iter().take(MOST_CHOICES).collect()
}

/// The texts that were compared with something that is neither a blank nor themselves.
fn compared_texts(trace: &Trace) -> impl Iterator<Item = String> {
    let sides = trace
        .comparisons
        .iter()
        .filter(|it| it.left != it.right)
        .flat_map(|it| [&it.left, &it.right]);
    sides
        .filter(|it| !matches!(it, Value::List(_) | Value::Map(_)))
        .flat_map(texts)
        .filter(|it| !is_blank(&it.to_lowercase()))
}

/// The lines that a line becomes when a part of it is swapped for what that was compared with.
fn refinements(line: &str, trace: &Trace) -> Vec<String> {
    let (lower, mut lines) = (line.to_ascii_lowercase(), Vec::new());
    let spare = BLANKS.iter().find(|blank| !lower.contains(*blank));
    for comparison in &trace.comparisons {
        for (typed, wanted) in comparison.both_ways() {
            let parts = texts(typed).into_iter().map(|it| it.trim().to_ascii_lowercase());
            // A hook that hears only of real commands cannot be given a blank for a verb.
            let parts = parts
                .filter(|part| is_blank(part) || (part == "look" && lower.starts_with("look")));
            for (part, at) in parts.filter_map(|part| lower.find(&part).map(|at| (part, at))) {
                let (start, end) = (&line[..at], &line[at + part.len()..]);
                for word in
                    texts(wanted).into_iter().filter(|it| !it.trim().is_empty() && !is_blank(it))
                {
                    lines.push(format!("{start}{}{end}", word.trim()));
                    if comparison.kind == Test::Search {
                        // The script may go on to look for more in the same words.
                        let kept =
                            Vec::from_iter(part.split(' ').filter(|it| !is_blank(it))).join(" ");
                        let more =
                            format!("{kept} {} {}", word.trim(), spare.unwrap_or(&BLANKS[0]));
                        lines.push(format!("{start}{}{end}", more.trim()));
                    }
                    if let (Test::Order, Ok(number)) = (comparison.kind, word.parse::<i64>()) {
                        lines.extend(
                            [number - 1, number.saturating_add(1)]
                                .map(|it| format!("{start}{it}{end}")),
                        );
                    }
                }
            }
        }
    }
    lines
}
