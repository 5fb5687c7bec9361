//! The forms in which a command can be typed, and the ways to cut a line into one.
//!
//! | In a pattern | Stands for | Help shows |
//! |---|---|---|
//! | `ITEM` | A slot: one or more words, which the handler gets as a thing | `ITEM` |
//! | `{on\|off}` | A slot that holds one of these words | `on\|off` |
//! | `create\|new` | One of these words | `create` |
//! | `to?` | This word, or nothing | `to` |
//! | `(up\|at)` | One of these words, or nothing | Nothing |
//! | `[from WHO]` | All of that, or nothing and empty slots | `[from WHO]` |

use crate::words::first_word;

/// The most words in a slot that is neither last nor a `TEXT`. This bounds the number of ways to
/// cut a line.
const LONGEST_NAME: usize = 12;

/// One way to divide a line among a pattern's slots.
#[derive(Default)]
pub(super) struct Cut<'a> {
    pub(super) slots: Vec<&'a str>,
    /// How many of the pattern's own words were typed.
    pub(super) keywords: usize,
}

/// Splits a line into its first word, or first phrase in double quotes, and the rest.
pub(super) fn first_term(line: &str) -> (&str, &str) {
    let closing = line.strip_prefix('"').and_then(|rest| rest.find('"'));
    closing.map_or_else(|| first_word(line), |at| (&line[..at + 2], line[at + 2..].trim_start()))
}

fn is_slot(token: &str) -> bool {
    token.starts_with(|it: char| it.is_ascii_uppercase() || it == '{' || it == '"')
}

/// Visits every way in which `line`, which has no outer spaces, fits `pattern`.
pub(super) fn cut<'a>(pattern: &str, line: &'a str, visit: &mut dyn FnMut(&Cut<'a>)) {
    walk(pattern, line, &mut Cut::default(), visit);
}

fn walk<'a>(pattern: &str, line: &'a str, cut: &mut Cut<'a>, visit: &mut dyn FnMut(&Cut<'a>)) {
    let filled = cut.slots.len();
    if let Some(group) = pattern.strip_prefix('[') {
        walk(group, line, cut, visit);
        let (inside, after) = group.split_once(']').unwrap_or((group, ""));
        cut.slots.extend(inside.split(' ').filter(|it| is_slot(it)).map(|_| ""));
        walk(after.trim_start(), line, cut, visit);
        return cut.slots.truncate(filled);
    }
    let (token, after) = first_word(pattern);
    let token = token.trim_end_matches(']');
    if token.is_empty() {
        if line.is_empty() {
            visit(cut);
        }
    } else if is_slot(token) && !token.starts_with('{') {
        let most = if token == "TEXT" { usize::MAX } else { LONGEST_NAME };
        let mut rest = line;
        for _ in 0..most {
            if rest.is_empty() {
                break;
            }
            rest = if after.is_empty() { "" } else { first_term(rest).1 };
            cut.slots.push(line[..line.len() - rest.len()].trim_end());
            walk(after, rest, cut, visit);
            cut.slots.truncate(filled);
        }
    } else {
        let (word, rest) = first_word(line);
        let mut choices = token.trim_matches(['(', ')', '{', '}', '?']).split('|');
        if choices.any(|it| it.eq_ignore_ascii_case(word)) {
            cut.slots.extend(is_slot(token).then_some(word));
            cut.keywords += 1;
            walk(after, rest, cut, visit);
            cut.keywords -= 1;
            cut.slots.truncate(filled);
        }
        if token.ends_with([')', '?']) {
            walk(after, line, cut, visit);
        }
    }
}

/// A pattern as help shows it.
pub(super) fn shown(pattern: &str) -> String {
    let show = |token: &str| {
        let is_one_word = !token.contains('{') && !is_slot(token.trim_start_matches('['));
        let token = if is_one_word { token.split('|').next().unwrap_or(token) } else { token };
        token.replace(['{', '}', '?'], "")
    };
    let tokens = pattern.split_whitespace().filter(|token| !token.starts_with('('));
    tokens.map(show).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cuts(pattern: &str, line: &str) -> Vec<String> {
        let mut found = Vec::new();
        cut(pattern, line, &mut |cut| found.push(cut.slots.join("/")));
        found
    }

    #[test]
    fn a_line_is_cut_in_every_way_that_fits() {
        assert_eq!(cuts("ITEM from BOX", "a FROM b from c"), ["a/b from c", "a FROM b/c"]);
        assert_eq!(cuts("ITEM to? WHO", "a to b"), ["a/b", "a/to b", "a to/b"]);
        assert_eq!(cuts("[N] ITEM [from WHO]", "2 a"), ["2/a/", "/2 a/"]);
        assert_eq!(cuts("ITEM WHO", "\"a b\" c"), ["\"a b\"/c"]);
        assert_eq!(cuts("(up) [{on|off}]", "UP Off"), ["Off"]);
    }

    #[test]
    fn words_that_are_left_over_or_missing_do_not_fit() {
        for (pattern, line) in [("", "x"), ("ITEM", ""), ("list", "list x"), ("{on|off}", "of")] {
            assert_eq!(cuts(pattern, line), [""; 0], "{pattern} {line}");
        }
    }

    #[test]
    fn a_long_line_has_few_cuts() {
        assert!(cuts("ITEM to? WHO", "to ".repeat(1000).trim_end()).len() < 30);
    }

    #[test]
    fn help_leaves_out_fillers_and_synonyms() {
        assert_eq!(shown("(up) ITEM to? create|new [{on|off}]"), "ITEM to create [on|off]");
    }
}
