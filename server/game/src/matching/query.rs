//! What a few typed words ask for, and how well a name answers them.

use crate::words::{first_word, skip_word};

/// Several typed words that end in a joining word fit a name only if they are the whole name.
const JOINING_WORDS: [&str; 9] = ["of", "the", "to", "from", "in", "on", "at", "with", "about"];

/// How well a name fits what was typed. Better fits sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    Words,
    /// The words fit once a plural ending is taken off what was typed.
    Plural,
    Prefix,
    /// The typed text ends a word, as `sword` fits a broadsword.
    Suffix,
    /// The typed text is inside a word, as `rat` fits a pirate.
    Inside,
}

/// Which of the things that fit are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    /// This many of the best fits are wanted.
    Count(usize),
    /// Only the fit at this index, counted from 0, is wanted.
    Nth(usize),
    All,
}

/// A typed name with its quantity: `rat`, `2.rat`, `rat#2`, `3 rats`, `all`, `all.rat` or `all
/// rats`.
#[derive(Debug)]
pub(crate) struct Query {
    /// All that was typed, in lower case and singly spaced.
    whole: String,
    /// Where the name is in `whole`.
    name: std::ops::Range<usize>,
    pub(crate) which: Which,
}

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        let words: Vec<&str> = typed.trim().trim_matches('"').split_whitespace().collect();
        let whole = words.join(" ").to_lowercase();
        let number = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let before_name = || {
            let (first, name) = first_word(&whole);
            match whole.split_once('.') {
                Some(("all", name)) => Some((name, Which::All)),
                _ if first == "all" => Some((name, Which::All)),
                Some((n, name)) if number(n).is_some() => Some((name, Which::Nth(number(n)?))),
                _ => Some((name, Which::Count(number(first).filter(|_| !name.is_empty())? + 1))),
            }
        };
        let after_name = || {
            let (name, n) = whole.rsplit_once('#').filter(|(name, _)| !name.is_empty())?;
            Some((name.trim_end().len(), Which::Nth(number(n)?)))
        };
        let (name, which) = match (before_name(), after_name()) {
            (Some((name, which)), _) => (whole.len() - name.len()..whole.len(), which),
            (None, Some((end, which))) => (0..end, which),
            (None, None) => (0..whole.len(), Which::Count(1)),
        };
        Self { whole, name, which }
    }

    /// This query read another way, with its number or `all` as a part of the name.
    pub(super) fn as_one_name(&self) -> Option<Self> {
        (self.name.len() < self.whole.len() && !self.is_everything()).then(|| Self {
            whole: self.whole.clone(),
            name: 0..self.whole.len(),
            which: Which::Count(1),
        })
    }

    /// The typed name, without a leading article.
    pub(crate) fn name(&self) -> &str {
        skip_word(&self.whole[self.name.clone()], &["the", "my", "a", "an"])
    }

    /// Whether the query is a bare `all`.
    pub(crate) fn is_everything(&self) -> bool {
        self.which == Which::All && self.name.is_empty()
    }

    pub(crate) fn fit(&self, name: &str) -> Option<Fit> {
        let typed = self.name();
        if typed.is_empty() {
            return self.is_everything().then_some(Fit::Exact);
        }
        let name = name.trim().to_lowercase();
        let every_word = |test: fn(&str, &str) -> bool| {
            let mut words = name.split([' ', '-', ',']);
            let typed = typed.split([' ', '-', ',']).filter(|it| !it.is_empty());
            typed.map(|typed| words.any(|word| test(word, typed))).reduce(|a, b| a && b)
                == Some(true)
        };
        let ends_a_word = |(at, _)| !name[at + typed.len()..].starts_with(char::is_alphanumeric);
        if name == typed || name == self.whole[self.name.clone()] {
            Some(Fit::Exact)
        } else if typed.rsplit_once(' ').is_some_and(|it| JOINING_WORDS.contains(&it.1)) {
            None
        } else if every_word(|word, typed| word == typed) {
            Some(Fit::Words)
        } else if every_word(|word, typed| word == typed || is_plural_of(typed, word)) {
            Some(Fit::Plural)
        } else if every_word(|word, typed| word.starts_with(typed)) {
            Some(Fit::Prefix)
        } else if typed.len() < 3 {
            None
        } else if name.match_indices(typed).any(|it: (usize, &str)| ends_a_word(it)) {
            Some(Fit::Suffix)
        } else {
            name.contains(typed).then_some(Fit::Inside)
        }
    }
}

pub(crate) fn is_plural_of(plural: &str, singular: &str) -> bool {
    let with_stem =
        |stem: Option<&str>, ending| stem.and_then(|s| plural.strip_prefix(s)) == Some(ending);
    with_stem(Some(singular), "s")
        || with_stem(Some(singular), "es")
        || with_stem(singular.strip_suffix('y'), "ies")
        || with_stem(singular.strip_suffix('f'), "ves")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_or_all_says_which() {
        for (typed, name, which) in [
            ("The  RAT", "rat", Which::Count(1)),
            ("2.big rat", "big rat", Which::Nth(1)),
            ("rat#3", "rat", Which::Nth(2)),
            ("3 rats", "rats", Which::Count(3)),
            ("all.rat", "rat", Which::All),
            ("all the rats", "rats", Which::All),
            ("alley", "alley", Which::Count(1)),
            ("0.rat", "0.rat", Which::Count(1)),
            ("#12", "#12", Which::Count(1)),
        ] {
            let query = Query::new(typed);
            assert_eq!((query.name(), query.which), (name, which), "{typed}");
        }
    }

    #[test]
    fn a_whole_name_fits_best_and_the_middle_of_a_word_worst() {
        let names = ["rat", "rat king", "ratchet", "muskrat", "pirate", "cat"];
        let fits = [Fit::Exact, Fit::Words, Fit::Prefix, Fit::Suffix, Fit::Inside];
        let found: Vec<_> = names.iter().filter_map(|it| Query::new("rat").fit(it)).collect();
        assert_eq!(found, fits);
        assert_eq!(Query::new("captain of").fit("captain of the guard"), None);
        assert_eq!(Query::new("-").fit("rat-skin cape"), None);
    }
}
