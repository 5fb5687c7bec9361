//! Gets past syntax errors, and explains them in a builder's terms.

use serde_saphyr::granit_parser::ErrorKind;

use super::tree::{self, Cause, Failure, Node, Value};
use crate::report::{Code, Reporter, Span};

/// The tree of a file. A top-level key with a syntax error under it is reported and left out.
pub(crate) fn parse(source: &str, report: Reporter) -> Node {
    // Text pasted from a web page is full of no-break spaces, which YAML takes for letters.
    let source = &source.replace('\u{a0}', " ");
    let whole = match tree::build(source, 0, report) {
        Ok(root) => return root,
        Err(failure) => failure,
    };
    // A parser cannot go on after an error, but each top-level key can be parsed by itself.
    let (mut entries, mut failures) = (Vec::new(), Vec::new());
    for (lines_before, section) in sections(source) {
        match tree::build(section, lines_before, report) {
            Ok(Node { value: Value::Map { entries: more, .. }, .. }) => entries.extend(more),
            Ok(Node { value: Value::Null, .. }) => {}
            Ok(Node { span, .. }) => failures.push(Failure { span, cause: Cause::OddKey }),
            // Its anchor may be in another section. If it is nowhere, `whole` says so.
            Err(Failure { cause: Cause::Parser(error), .. })
                if matches!(error.kind(), ErrorKind::UnknownAnchor) => {}
            Err(failure) => failures.push(failure),
        }
    }
    if matches!(whole.cause, Cause::SecondDocument) {
        entries.retain(|(key, _)| key.span.line < whole.span.line);
    }
    if failures.is_empty() {
        failures.push(whole);
    }
    let lines: Vec<_> = source.lines().collect();
    for Failure { mut span, cause } in failures {
        // An error at the very end is placed after the last line, where no editor can show it.
        if span.line as usize > lines.len() {
            span = Span::new(lines.len().max(1), 1, 0);
        }
        // The parser blames the value that a line with a tab seemed to continue.
        if matches!(&cause, Cause::Parser(it) if matches!(it.kind(), ErrorKind::TabInPlainScalar)) {
            let mut below = (1..).zip(&lines).skip(span.line as usize);
            let tabbed = below.find(|(_, line)| indentation(line).contains('\t'));
            span = tabbed.map_or(span, |(number, _)| Span::new(number, 1, 1));
        }
        let line = lines.get((span.line as usize).saturating_sub(1)).unwrap_or(&"");
        let (message, help) = explain(&cause, line, span.column as usize);
        report.error(Code::Syntax, span, &message, help);
    }
    let entries = tree::without_repeats(entries, report);
    Node { span: Span::FILE, value: Value::Map { entries, partial: true } }
}

/// Cuts `source` before each top-level key. Each piece comes with the number of lines above it.
fn sections(source: &str) -> Vec<(usize, &str)> {
    let mut sections = Vec::new();
    let (mut first_line, mut start, mut end) = (0, 0, 0);
    for (number, line) in source.split_inclusive('\n').enumerate() {
        if line.starts_with(char::is_alphabetic) && after_key(line).is_some() {
            sections.push((first_line, &source[start..end]));
            (first_line, start) = (number, end);
        }
        end += line.len();
    }
    sections.push((first_line, &source[start..]));
    sections
}

pub(super) fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// What follows the colon, if `text` starts with a one-word key.
pub(super) fn after_key(text: &str) -> Option<&str> {
    text.trim_start_matches(|c: char| c.is_alphanumeric() || "_-.".contains(c)).strip_prefix(':')
}

/// Whether a value would be a list, a block of text or the like, or the end of one.
fn starts_with_syntax(value: &str) -> bool {
    let first = value.split_whitespace().next().unwrap_or_default();
    let is_closed_early = first.starts_with(['[', '{']) && !value.trim_end().ends_with([']', '}']);
    matches!(first, "-" | "?") || first.starts_with([',', ']', '}', '|', '>']) || is_closed_early
}

/// The message and the help for a failure at `column` of `line`.
fn explain(cause: &Cause, line: &str, column: usize) -> (String, &'static str) {
    const QUOTE_IT: &str = "put the whole value in double quotes";
    const ALIGN: &str = "line it up with the keys or dashes beside it, and write `key: value`";
    let value = after_key(line.trim_start().trim_start_matches("- "));
    let is_within_value =
        value.is_some_and(|value| column > line.chars().count() - value.chars().count());
    let kind = match cause {
        Cause::Parser(error) => Some(error.kind()),
        _ => None,
    };
    let (message, help) = match (cause, kind) {
        (Cause::TooDeep, _) => ("this is nested too deeply", "no file needs 32 levels"),
        (Cause::TooManyAliases, _) => ("aliases make this file too large", "use fewer of them"),
        (Cause::SecondDocument, _) => {
            ("a second document starts here", "remove the `---` above, or give it its own file")
        }
        _ if line.starts_with("```") => {
            ("this is a Markdown code fence", "remove the line; it came along with pasted text")
        }
        _ if indentation(line).contains('\t') => {
            ("this line is indented with a tab", "YAML allows only spaces there; use two a level")
        }
        _ if value.is_some_and(|value| value.starts_with(|c: char| !c.is_whitespace())) => {
            ("there is no space after the colon", "add one, as in `key: value`")
        }
        (_, Some(ErrorKind::MappingValueNotAllowed | ErrorKind::InvalidColonPlacement)) => {
            match value.is_some_and(|value| value.contains(':')) {
                true => ("a colon in this value is read as the start of a key", QUOTE_IT),
                false => (
                    "this line continues the value above it, yet has a colon",
                    "if it is a key, line it up with the others; if not, put the value in quotes",
                ),
            }
        }
        (_, Some(ErrorKind::UnclosedQuotedScalar)) => {
            ("this quote is never closed", "end the value with the mark that starts it")
        }
        (_, Some(ErrorKind::InvalidTrailingSingleQuotedScalar)) => (
            "the quotes end before the value does",
            "double each `'` inside it, or put the whole value in double quotes",
        ),
        (_, Some(ErrorKind::InvalidTrailingDoubleQuotedScalar)) => (
            "the quotes end before the value does",
            "put the whole value in single quotes, or write `\\\"` inside it",
        ),
        (_, Some(ErrorKind::UnknownQuotedScalarEscape)) => {
            ("this backslash starts no escape", "double it, or use single quotes")
        }
        (_, Some(ErrorKind::UnknownAnchor | ErrorKind::MissingAnchorOrAliasName)) => {
            ("a value that starts with `*` or `&` is read as an alias or an anchor", QUOTE_IT)
        }
        (_, Some(ErrorKind::UnexpectedCharacter { .. })) => {
            ("YAML does not allow this character here", QUOTE_IT)
        }
        (_, Some(ErrorKind::UnclosedFlowCollection { .. })) => {
            ("this bracket is never closed", "close it, or put the whole value in double quotes")
        }
        _ if value.is_some_and(starts_with_syntax) && is_within_value => {
            ("YAML gives a meaning to the mark that starts this value", QUOTE_IT)
        }
        (Cause::OddKey, _) | (_, Some(ErrorKind::SimpleKeyExpected)) => {
            ("a key was expected here", "write `key: value`, or indent text that carries on")
        }
        (Cause::Parser(error), _) if error.info().contains("block collection") => (
            "this line is in a list, but is not in line with any entry",
            "line it up with the first key after the dash above, or start a new entry with `- `",
        ),
        (Cause::Parser(error), _) if error.info().contains("block mapping") => {
            ("this line is not in line with the keys around it", ALIGN)
        }
        (Cause::Parser(error), _) => return (format!("this is not YAML: {}", error.info()), ALIGN),
    };
    (message.to_owned(), help)
}
