//! Works out better lines from what a script compared a line with.
//!
//! A line starts out with blanks, which are words that mean nothing. Whatever a blank is compared
//! with takes its place in another line.

use std::cmp::Reverse;

use chitter_game::script::Value;
use chitter_script::probe::Test;

use super::samples;
use crate::{trace::Comparison, values};

/// The blank for a verb, those for other words, and that for a number.
pub(super) const VERB: &str = "frobnicate";
pub(super) const BLANKS: [&str; 5] = ["whatnot", "doohickey", "gubbins", "widgetry", "oojamaflip"];
pub(super) const NUMBER: &str = "7919";

/// The verb that stands in for a blank where a hook hears only of commands that worked.
pub(super) const HARMLESS_VERB: &str = "look";

/// Each number is tried up to a bound that is no higher than this.
const MOST_NUMBERS: i64 = 20;

/// The most words that are taken from one list.
const MOST_CHOICES: usize = 60;

pub(super) fn has_blank(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    BLANKS.iter().chain(&[VERB, NUMBER]).any(|blank| text.contains(blank))
}

pub(crate) fn without_blanks(line: &str) -> String {
    Vec::from_iter(line.split(' ').filter(|word| !BLANKS.contains(word))).join(" ")
}

/// The texts that a value is, holds, has as keys or matches.
pub(super) fn texts(value: &Value) -> Vec<String> {
    let mut texts = match value {
        Value::List(list) => list.iter().flat_map(|it| texts(it).into_iter().take(1)).collect(),
        Value::Map(map) => map.keys().cloned().collect(),
        Value::Opaque(pattern) => samples::matching(pattern),
        other => Vec::from_iter(values::text(other)),
    };
    texts.truncate(MOST_CHOICES);
    texts
}

/// The lines that a line becomes when a part of it is swapped for what that was compared with.
pub(super) fn refinements(line: &str, comparisons: &[&Comparison]) -> Vec<String> {
    let (lower, mut lines) = (line.to_ascii_lowercase(), Vec::new());

    for comparison in comparisons {
        for (typed, wanted) in comparison.both_ways() {
            let parts = texts(typed).into_iter().map(|it| it.trim().to_ascii_lowercase());
            let parts = parts.filter(|part| {
                has_blank(part) || is_sample(part) || (part == HARMLESS_VERB && lower == *part)
            });
            for (at, part) in parts.filter_map(|part| Some((lower.find(&part)?, part))) {
                let mut add = |words: &str| {
                    lines.push(format!(
                        "{}{}{}",
                        &line[..at],
                        words.trim(),
                        &line[at + part.len()..]
                    ));
                };
                let mut words = texts(wanted);
                let is_pattern = matches!(wanted, Value::Opaque(_));
                words.retain(|it| !it.trim().is_empty() && (is_pattern || !has_blank(it)));
                // The first line that works is kept, and of synonyms for a thing the longest says most.
                words.sort_by_key(|it| Reverse(if at == 0 { 0 } else { it.len() }));
                for word in words {
                    add(&word);
                    if let (Test::Order, Ok(bound)) = (comparison.kind, word.parse::<i64>()) {
                        let lowest = if bound <= MOST_NUMBERS { 0 } else { bound - 1 };
                        (lowest..=bound.saturating_add(1)).for_each(|it| add(&it.to_string()));
                    }
                }
            }
        }
    }
    lines.extend(additions(&lower, comparisons).map(|word| format!("{line} {word}")));
    lines
}

/// Whether a text is what is made up for a pattern's fixed number of digits.
fn is_sample(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|it| it == b'1')
}

/// The words that a script looked for in a line in vain, after it had found another there.
fn additions(line: &str, comparisons: &[&Comparison]) -> impl Iterator<Item = String> {
    let searches = comparisons.iter().filter(|it| it.kind == Test::Search).filter_map(move |it| {
        let (typed, word) =
            (texts(&it.left).join(" ").to_ascii_lowercase(), values::text(&it.right)?);
        let is_found = typed.contains(&word.to_ascii_lowercase());
        (!typed.is_empty() && line.ends_with(&typed) && typed != line).then_some((is_found, word))
    });
    searches.skip_while(|it| !it.0).filter(|it| !it.0).map(|it| it.1)
}
