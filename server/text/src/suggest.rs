//! Suggests what a misspelt word was meant to be.

/// The candidate that `word` is most likely a slip for, if any is near enough.
///
/// Case is ignored, and swapping two neighbouring letters is one edit. Among equals, one that
/// starts with the same letter wins, and then the earliest.
///
/// ```
/// use chitter_text::closest;
///
/// assert_eq!(closest("lokk", ["lock", "look"]), Some("lock"));
/// assert_eq!(closest("Nroth", ["south", "north"]), Some("north"));
/// assert_eq!(closest("xyzzy", ["south", "north"]), None);
/// ```
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let allowed = (length / 3).clamp(1, 3).min(length.saturating_sub(1));
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| {
            let lower = candidate.to_lowercase();
            let starts_apart = lower.chars().next() != word.chars().next();
            (strsim::osa_distance(&word, &lower), starts_apart, candidate)
        })
        .filter(|&(edits, ..)| edits <= allowed)
        .min_by_key(|&(edits, starts_apart, _)| (edits, starts_apart))
        .map(|(.., candidate)| candidate)
}

/// Whether two words differ only by one added, dropped or changed letter, or by two swapped
/// letters.
pub fn is_slip(word: &str, meant: &str) -> bool {
    word.len().abs_diff(meant.len()) <= char::MAX.len_utf8()
        && strsim::osa_distance(word, meant) == 1
}

/// The help for a misspelling, in the words that every diagnostic uses.
pub fn did_you_mean(word: &str) -> String {
    format!("did you mean `{word}`?")
}

/// The help for a word that is not among `choices`. It names the closest choice, or else lists them
/// all.
pub fn choose_from(word: &str, choices: &[&str]) -> String {
    match closest(word, choices.iter().copied()) {
        Some(meant) => did_you_mean(meant),
        None => format!("choose from: {}", choices.join(", ")),
    }
}
