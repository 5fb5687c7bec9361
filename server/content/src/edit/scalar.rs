//! Spells a text so that YAML reads it back exactly.

/// The text on one line, with the least quoting that will do. `flow` is for inside brackets.
pub(super) fn inline(text: &str, flow: bool) -> String {
    if is_integer(text) || is_plain(text, flow) {
        text.to_owned()
    } else if text.contains(needs_escape) || (text.contains('\'') && !text.contains(['"', '\\'])) {
        format!("\"{}\"", text.chars().map(escape).collect::<String>())
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

/// The lines of a `>-` block, `width` characters long where words allow, if one can hold `text`.
pub(super) fn folded(text: &str, width: usize) -> Option<Vec<&str>> {
    let is_trim = |part: &str| part.trim() == part;
    let is_tame = |paragraph: &str| is_trim(paragraph) && !paragraph.contains(needs_escape);
    if !is_trim(text) || !text.contains([' ', '\n']) || !text.split('\n').all(is_tame) {
        return None;
    }
    let mut lines = Vec::new();
    for (number, mut rest) in text.split('\n').enumerate() {
        // A lone line break is read as a space, so each real one takes an empty line.
        lines.extend((number > 0).then_some(""));
        while !rest.is_empty() {
            let (line, more) = first_line(rest, width);
            lines.push(line);
            rest = more;
        }
    }
    Some(lines)
}

/// Breaks only at a lone space, since a line that starts with another would not be folded.
fn first_line(text: &str, width: usize) -> (&str, &str) {
    let Some((limit, _)) = text.char_indices().nth(width) else { return (text, "") };
    let is_lone = |&at: &usize| !text[..at].ends_with(' ') && !text[at + 1..].starts_with(' ');
    let mut breaks = text.match_indices(' ').map(|(at, _)| at).filter(is_lone);
    let at = breaks.clone().take_while(|&at| at <= limit).last().or_else(|| breaks.next());
    at.map_or((text, ""), |at| (&text[..at], &text[at + 1..]))
}

fn is_integer(text: &str) -> bool {
    text.parse::<i64>().is_ok_and(|number| number.to_string() == text)
}

fn is_plain(text: &str, flow: bool) -> bool {
    // Other tools would turn `007` or `0x1f` into a number and lose its spelling.
    let is_number = text.parse::<f64>().is_ok() || text.starts_with("0x") || text.starts_with("0o");
    let has_syntax = text.ends_with([':', ' '])
        || text.contains(": ")
        || text.contains(" #")
        || (flow && text.contains([',', ':', '[', ']', '{', '}']));
    text.starts_with(char::is_alphanumeric)
        && !(is_number || has_syntax || text.eq_ignore_ascii_case("null"))
        && !text.contains(needs_escape)
}

fn needs_escape(letter: char) -> bool {
    letter.is_control()
        || (letter.is_whitespace() && letter != ' ')
        || matches!(letter, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn escape(letter: char) -> String {
    match letter {
        '"' | '\\' | '\n' | '\t' => letter.escape_default().to_string(),
        _ if needs_escape(letter) => format!("\\u{:04X}", u32::from(letter)),
        _ => letter.to_string(),
    }
}
