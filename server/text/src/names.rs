//! Works out what a player means by a number, or by part of a name.

use crate::{Text, closest, list, quote, text};

/// How the words that a player types must fit a name. Each typed word has to start one of the
/// name's words, and case is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameMatch {
    /// The words come in the name's order, and a hyphen separates words: `t d` is "Trap-Door".
    InOrder,
    /// The words come in any order, and only spaces separate them: `door red` is "Red Door".
    AnyOrder,
}

impl NameMatch {
    /// Whether `typed` could mean `name`. An empty line means no name.
    pub fn matches(self, typed: &str, name: &str) -> bool {
        let (typed, name) = (typed.to_lowercase(), name.to_lowercase());
        let is_separator = |it: char| it == ' ' || (it == '-' && self == Self::InOrder);
        let mut words = name.split(is_separator);
        let mut parts = typed.split(is_separator).filter(|part| !part.is_empty()).peekable();
        parts.peek().is_some()
            && parts.all(|part| match self {
                Self::InOrder => words.any(|word| word.starts_with(part)),
                Self::AnyOrder => words.clone().any(|word| word.starts_with(part)),
            })
    }

    /// Whether `typed` could mean any of `names`.
    pub fn matches_any<'a>(self, typed: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
        names.into_iter().any(|name| self.matches(typed, name))
    }
}

/// The index that a player's number stands for, since players count from 1.
pub fn position(word: &str) -> Option<usize> {
    word.parse::<usize>().ok().map(|number| number.wrapping_sub(1))
}

/// The index of the name that `typed` means, or else the reply to give the player. Words match
/// [in order](NameMatch::InOrder), and the first of equal names is taken. `place` ends the
/// sentence "There is no `x` ...".
pub fn find_name<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    place: &str,
) -> Result<usize, Text> {
    const MOST_LISTED: usize = 6;
    let names: Vec<_> = names.into_iter().collect();
    if let Some(exact) = names.iter().position(|name| name.eq_ignore_ascii_case(typed)) {
        return Ok(exact);
    }
    let is_first = |at: usize| !names[..at].contains(&names[at]);
    let fits: Vec<_> = (0..names.len())
        .filter(|&at| NameMatch::InOrder.matches(typed, names[at]) && is_first(at))
        .collect();
    match fits[..] {
        [only] => Ok(only),
        [] => {
            let meant = closest(typed, names).map(|name| format!(" Did you mean {name}?"));
            Err(text!["There is no ", quote(typed), " ", place, ".", meant.unwrap_or_default()])
        }
        _ => {
            let some: Vec<_> = fits.iter().take(MOST_LISTED).map(|&at| names[at]).collect();
            Err(text!["Do you mean ", list(&some, "or"), "?"])
        }
    }
}

/// Like [`find_name`], but a number from 1 will also do, even one that is out of range.
pub fn find_numbered<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
    place: &str,
) -> Result<usize, Text> {
    position(typed).map_or_else(|| find_name(typed, names, place), Ok)
}

#[cfg(test)]
mod tests {
    use super::{NameMatch, find_name};

    #[test]
    fn the_two_kinds_of_match_differ_in_order_and_hyphens() {
        let matched = |how: NameMatch| {
            ["OLD tr", "trap old", "door", "trap-d", ""].map(|it| how.matches(it, "Old Trap-Door"))
        };
        assert_eq!(matched(NameMatch::InOrder), [true, false, true, true, false]);
        assert_eq!(matched(NameMatch::AnyOrder), [true, true, false, true, false]);
    }

    #[test]
    fn a_name_is_found_by_the_starts_of_its_words() {
        let names = ["Red Door", "Red Doormat", "Trap-Door", "Red Door"];
        let found = |typed| find_name(typed, names, "here").map_err(|it| it.to_string());
        assert_eq!([found("red door"), found("doorm"), found("t d")], [Ok(0), Ok(1), Ok(2)]);
        assert_eq!(found("red").unwrap_err(), "Do you mean Red Door or Red Doormat?");
        assert_eq!(
            found("red dorr").unwrap_err(),
            "There is no `red dorr` here. Did you mean Red Door?"
        );
    }
}
