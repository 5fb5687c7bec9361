//! Working out what a player means by a name or a number.

use chitter_text::{Text, closest, quote, text};

use crate::wording::list;

/// The position, from 0, that a number from 1 stands for.
pub(crate) fn position(word: &str) -> Option<usize> {
    word.parse::<usize>().ok().map(|number| number.wrapping_sub(1))
}

/// Whether each word typed starts a word of the name, in order.
fn abbreviates(typed: &str, name: &str) -> bool {
    let (typed, name) = (typed.to_lowercase(), name.to_lowercase());
    let mut words = name.split([' ', '-']);
    let mut parts = typed.split([' ', '-']).filter(|part| !part.is_empty()).peekable();
    parts.peek().is_some() && parts.all(|part| words.any(|word| word.starts_with(part)))
}

/// Whether `typed` could mean any of these.
pub(crate) fn is_among<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    names.into_iter().any(|name| abbreviates(typed, name))
}

/// The position of the name that `typed` means. Of equal names, the first is taken. `what` ends
/// the sentence "There is no `x` ...".
pub(crate) fn find<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    what: &str,
) -> Result<usize, Text> {
    const MOST_LISTED: usize = 6;
    let names: Vec<_> = names.into_iter().collect();
    if let Some(exact) = names.iter().position(|name| name.eq_ignore_ascii_case(typed)) {
        return Ok(exact);
    }
    let is_first = |at: usize| !names[..at].contains(&names[at]);
    let fits: Vec<_> =
        (0..names.len()).filter(|&at| abbreviates(typed, names[at]) && is_first(at)).collect();
    match fits[..] {
        [only] => Ok(only),
        [] => {
            let meant = closest(typed, names).map(|name| format!(" Did you mean {name}?"));
            Err(text!["There is no ", quote(typed), " ", what, ".", meant.unwrap_or_default()])
        }
        _ => {
            let some: Vec<_> = fits.iter().take(MOST_LISTED).map(|&at| names[at]).collect();
            Err(text!["Do you mean ", list(&some, "or"), "?"])
        }
    }
}

/// Like [`find`], but a number from 1 will also do, even one that is out of range.
pub(crate) fn find_numbered<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    what: &str,
) -> Result<usize, Text> {
    position(typed).map_or_else(|| find(typed, names, what), Ok)
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn a_name_is_found_by_the_starts_of_its_words() {
        let names = ["Red Door", "Red Doormat", "Trap-Door", "Red Door"];
        let found = |typed| find(typed, names, "here").map_err(|it| it.to_string());
        assert_eq!([found("red door"), found("doorm"), found("t d")], [Ok(0), Ok(1), Ok(2)]);
        assert_eq!(found("red").unwrap_err(), "Do you mean Red Door or Red Doormat?");
        assert_eq!(
            found("red dorr").unwrap_err(),
            "There is no `red dorr` here. Did you mean Red Door?"
        );
    }
}
