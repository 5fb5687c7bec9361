//! Tags that were evidently meant as markup, but are shown as text or colour nothing.

use chitter_text::{is_slip, quote};

const NAME: &str = "ansi";

pub(crate) struct BadTag {
    /// Where it starts, in bytes.
    pub offset: usize,
    pub message: String,
    pub help: &'static str,
    /// It has no `>`, which a script may yet add.
    pub is_unfinished: bool,
}

pub(crate) fn bad_tags(text: &str) -> impl Iterator<Item = BadTag> {
    text.match_indices('<').filter_map(|(offset, _)| {
        let rest = text[offset + 1..].split('<').next()?;
        let (inside, is_unfinished) = rest.split_once('>').map_or((rest, true), |it| (it.0, false));
        let (message, help) = fault(inside, is_unfinished)?;
        Some(BadTag { offset, message, help, is_unfinished })
    })
}

/// What is wrong with the text between a tag's brackets, and the cure.
fn fault(inside: &str, is_unfinished: bool) -> Option<(String, &'static str)> {
    const OPEN: &str = "write it like `<ansi fg=\"red\">`";
    let unslashed = inside.trim_start_matches(['/', '\\']);
    let closes = unslashed.len() < inside.len();
    let attributes = unslashed.trim_start_matches(char::is_alphabetic);
    let name = unslashed[..unslashed.len() - attributes.len()].to_lowercase();
    if !(name == NAME || is_slip(&name, NAME) || name == "ansifg" || name == "ansibg") {
        return None;
    }
    let help = if closes { "write `</ansi>`" } else { OPEN };
    let is_spelt_right = match closes {
        true => inside == "/ansi",
        false => inside.split(char::is_whitespace).next() == Some(NAME),
    };
    let is_known = |pair: &&str| pair.starts_with("fg=") || pair.starts_with("bg=");
    let message = if is_unfinished {
        "this tag has no `>`, so it is shown as text".to_owned()
    } else if !is_spelt_right {
        format!("{} is not a tag, so it is shown as text", quote(&format!("<{inside}>")))
    } else if ['"', '\''].into_iter().any(|mark| attributes.matches(mark).count() % 2 == 1) {
        "a quote in this tag is never closed".to_owned()
    } else {
        let unknown = attributes.split_whitespace().find(|pair| !is_known(pair))?;
        format!("{} does nothing: a tag takes only `fg=` and `bg=`", quote(unknown))
    };
    Some((message, help))
}
