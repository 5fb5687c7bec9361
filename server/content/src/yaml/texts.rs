//! Texts that are sound YAML, but hold more or less than their author meant.

use chitter_text::quote;

use super::{
    At, Node, Value,
    syntax::{after_key, indentation},
};
use crate::report::{Code, Reporter, Span};

/// The keys after whose values a `#` is more likely a part of the text than a comment.
const PROSE: [&str; 3] = ["description", "name", "title"];

/// The keys whose values are one mark on a map.
const SYMBOLS: [&str; 2] = ["mapsymbol", "symbol"];

/// Looks over every text under `node`, which was parsed from `lines`.
pub(crate) fn check_texts(node: &Node, lines: &[&str], report: Reporter) {
    if let Value::List(items) = &node.value {
        items.iter().for_each(|item| check_texts(item, lines, report));
    }
    for (key, value) in node.entries() {
        match value.value {
            Value::Scalar(_) => check_text(key, lines, report),
            Value::Null if SYMBOLS.contains(&key.value.as_str()) => {
                check_symbol(key, lines, report)
            }
            _ => check_texts(value, lines, report),
        }
    }
}

/// Reports a symbol that YAML takes for no value at all.
fn check_symbol(key: &At<String>, lines: &[&str], report: Reporter) {
    let line = lines.get((key.span.line as usize).saturating_sub(1));
    let written = line.and_then(|it| after_key(it.trim_start())).map(str::trim);
    if let Some(mark @ ("#" | "!" | "|" | ">" | "~")) = written {
        let message = format!("YAML reads a bare `{mark}` as no value");
        report.warning(Code::CutShort, key.span, &message, "put it in double quotes");
    }
}

fn check_text(key: &At<String>, lines: &[&str], report: Reporter) {
    let (number, column) = (key.span.line as usize, key.span.column as usize);
    let Some([line, below @ ..]) = lines.get(number.saturating_sub(1)..) else { return };
    // A key that does not start its line is between braces, where a value ends at a comma.
    let start = line.trim_start_matches([' ', '-']);
    let Some(value) = start.strip_prefix(&key.value).and_then(|it| it.strip_prefix(':')) else {
        return;
    };
    let below = (number + 1..).zip(below.iter().copied()).filter(|(_, it)| !it.trim().is_empty());
    let below: Vec<_> = below.take_while(|(_, it)| indentation(it).len() >= column).collect();
    let first = value.split_whitespace().next().or(below.first().map(|(_, it)| it.trim_start()));
    match first.and_then(|it| it.chars().next()) {
        Some('>' | '|') => check_block(&key.value, &below, report),
        Some('"' | '\'') => {}
        _ if PROSE.contains(&key.value.as_str()) => {
            for (number, line) in [(number, *line)].into_iter().chain(below) {
                check_comment(&key.value, number, line, report);
            }
        }
        _ => {}
    }
}

fn check_comment(key: &str, number: usize, line: &str, report: Reporter) {
    let Some((kept, lost)) = line.trim_end().split_once(" #") else { return };
    if !kept.trim().is_empty() && lost.starts_with(|c: char| !c.is_whitespace()) {
        let at = Span::new(number, kept.chars().count() + 2, lost.chars().count() + 1);
        let message = format!("this `#` starts a comment, which cuts the {key} short");
        let help = "put the whole value in double quotes; for a comment, put a space after the `#`";
        report.warning(Code::CutShort, at, &message, help);
    }
}

/// Reports the keys at the end of a block of text, which lose their heading when it is deleted.
fn check_block(key: &str, lines: &[(usize, &str)], report: Reporter) {
    let Some(indent) = lines.first().map(|(_, line)| indentation(line).len()) else { return };
    let is_outer = |line: &str| indentation(line).len() <= indent;
    let Some(prose) = lines.iter().rposition(|(_, line)| is_outer(line) && key_in(line).is_none())
    else {
        return;
    };
    // A sentence that is still going may have been wrapped just before a word and a colon.
    if !lines[prose].1.trim_end().ends_with(['.', '!', '?', '"', '\'', ')', '>']) {
        return;
    }
    let tail = &lines[prose + 1..];
    let Some((&(number, line), stray)) = tail.first().and_then(|it| Some((it, key_in(it.1)?)))
    else {
        return;
    };
    let at = Span::new(number, indentation(line).chars().count() + 1, line.trim().chars().count());
    let message =
        format!("{} looks like a key, but is read as a part of {}", quote(stray), quote(key));
    let has =
        |keys: &[&str]| tail.iter().filter_map(|it| key_in(it.1)).any(|it| keys.contains(&it));
    let cure = |heading| format!("put {heading} on a line above it, indented like {}", quote(key));
    if has(&["roomid"]) {
        report.error(Code::Indentation, at, &message, &cure("`exits:`"));
    } else if has(&["mobid", "itemid"]) {
        report.error(Code::Indentation, at, &message, &cure("its heading, such as `spawninfo:`,"));
    } else {
        let help = cure("its heading, such as `nouns:`,") + ", or indent it so itself";
        report.warning(Code::Indentation, at, &message, &help);
    }
}

/// The key that a line seems to start with: a few lower-case words and a colon.
fn key_in(line: &str) -> Option<&str> {
    const MOST_WORDS: usize = 3;
    let (key, value) = line.trim_start().trim_start_matches("- ").split_once(':')?;
    let is_key = key.starts_with(char::is_lowercase)
        && key.chars().all(|c| c.is_alphanumeric() || " _-'".contains(c))
        && key.split(' ').count() <= MOST_WORDS
        && value.chars().next().is_none_or(char::is_whitespace);
    is_key.then_some(key)
}
