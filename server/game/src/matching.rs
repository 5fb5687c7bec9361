//! Finds the things that a few typed words mean.

use chitter_content::ItemId;

use crate::{
    Game,
    state::{ActorId, Specimen},
    words::skip_word,
};

/// How well a name fits what was typed; the best is least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    Words,
    /// But for a plural ending on what was typed.
    Plural,
    Prefix,
    Inside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Which {
    Nth(usize),
    All,
}

/// `rat`, `2.rat`, `rat#2`, `all`, `all.rat` or `all rats`.
#[derive(Debug)]
pub(crate) struct Query {
    name: String,
    which: Which,
}

impl Query {
    pub(crate) fn new(typed: &str) -> Self {
        let words: Vec<&str> = typed.trim().trim_matches('"').split_whitespace().collect();
        let typed = words.join(" ").to_lowercase();
        let nth = |digits: &str| Some(Which::Nth(digits.parse::<usize>().ok()?.checked_sub(1)?));
        let all = typed
            .strip_prefix("all")
            .filter(|rest| rest.is_empty() || rest.starts_with(['.', ' ']));
        let (name, which) = all
            .map(|rest| (rest.trim_start_matches('.'), Which::All))
            .or_else(|| typed.split_once('.').and_then(|(n, name)| Some((name, nth(n)?))))
            .or_else(|| {
                let (name, n) = typed.rsplit_once('#').filter(|(name, _)| !name.is_empty())?;
                Some((name, nth(n)?))
            })
            .unwrap_or((&typed, Which::Nth(0)));
        Self { name: skip_word(name, &["the", "my", "a", "an"]).to_owned(), which }
    }

    /// Whether it is a bare `all`.
    pub(crate) fn is_everything(&self) -> bool {
        self.which == Which::All && self.name.is_empty()
    }

    pub(crate) fn fit(&self, name: &str) -> Option<Fit> {
        if self.name.is_empty() {
            return self.is_everything().then_some(Fit::Exact);
        }
        let name = name.to_lowercase();
        let every_word = |test: fn(&str, &str) -> bool| {
            let mut words = name.split([' ', '-', ',']);
            self.name.split([' ', '-']).all(|typed| words.any(|word| test(word, typed)))
        };
        if name == self.name {
            Some(Fit::Exact)
        } else if every_word(|word, typed| word == typed) {
            Some(Fit::Words)
        } else if every_word(|word, typed| word == typed || is_plural_of(typed, word)) {
            Some(Fit::Plural)
        } else if every_word(|word, typed| word.starts_with(typed)) {
            Some(Fit::Prefix)
        } else {
            (self.name.len() >= 3 && name.contains(&self.name)).then_some(Fit::Inside)
        }
    }

    /// The candidates that are meant. `all` takes only those that fit best.
    fn choose<T>(&self, candidates: impl Iterator<Item = (T, Option<Fit>)>) -> Vec<T> {
        let mut fitting: Vec<_> = candidates.filter_map(|(it, fit)| Some((it, fit?))).collect();
        fitting.sort_by_key(|&(_, fit)| fit);
        let best = fitting.first().map(|&(_, fit)| fit);
        let fitting = fitting.into_iter();
        match self.which {
            Which::Nth(n) => fitting.skip(n).take(1).map(|(it, _)| it).collect(),
            Which::All => fitting.filter(|&(_, fit)| Some(fit) == best).map(|(it, _)| it).collect(),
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

impl Game {
    /// The keys of the candidates that `query` means. `!<item id>` names a kind of item.
    pub(crate) fn choose_items<'a, K>(
        &'a self,
        query: &Query,
        candidates: impl IntoIterator<Item = (K, impl Into<Specimen<'a>>)>,
    ) -> Vec<K> {
        let by_id = query
            .name
            .strip_prefix('!')
            .and_then(|id| id.split(':').next()?.parse::<ItemId>().ok());
        query.choose(candidates.into_iter().map(|(key, item)| {
            let item = item.into();
            let fit = match by_id {
                Some(id) => (id == item.id).then_some(Fit::Exact),
                None => self.item_fit(query, item),
            };
            (key, fit)
        }))
    }

    pub(crate) fn item_fit<'a>(
        &'a self,
        query: &Query,
        item: impl Into<Specimen<'a>>,
    ) -> Option<Fit> {
        let [name, simple_name] = self.item_names(item);
        if is_plural_of(&query.name, &name.to_lowercase()) {
            return Some(Fit::Exact);
        }
        let fit = query.fit(name).into_iter().chain(query.fit(simple_name)).min()?;
        // Someone who has run out of pearls and types `sell pearl` does not mean their rope of pearls.
        let means_another = || {
            self.content.items.values().any(|other| other.name.eq_ignore_ascii_case(&query.name))
        };
        (fit < Fit::Prefix || !means_another()).then_some(fit)
    }

    /// The actor in `seeker`'s room that `typed` means, by name or as `@<user>` or `#<instance>`.
    pub(crate) fn find_actor(&self, seeker: ActorId, typed: &str) -> Option<ActorId> {
        self.find_actor_where(seeker, typed, |_| true)
    }

    pub(crate) fn find_actor_where(
        &self,
        seeker: ActorId,
        typed: &str,
        wanted: impl Fn(ActorId) -> bool,
    ) -> Option<ActorId> {
        let query = Query::new(typed);
        let is_shorthand = query.name.starts_with(['@', '#']);
        let others = self.world.others(seeker).filter(|&it| wanted(it) && self.notices(seeker, it));
        let (servants, free): (Vec<_>, Vec<_>) = others.partition(|&it| self.is_charmed(it));
        let others = free.into_iter().chain(servants);
        let fits = others.map(|other| {
            let actor = &self.world[other];
            let fit = if is_shorthand {
                (actor.shorthand() == query.name).then_some(Fit::Exact)
            } else {
                query.fit(&actor.body.name)
            };
            (other, fit)
        });
        query.choose(fits).first().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(typed: &str) -> Vec<usize> {
        let names = ["pirate", "rat king", "rat", "ratchet", "rat"];
        let query = Query::new(typed);
        query.choose(names.iter().enumerate().map(|(index, name)| (index, query.fit(name))))
    }

    #[test]
    fn a_better_fit_comes_first() {
        assert_eq!(
            ["RAT", "king", "ratc", "irat", "the rat k"].map(chosen),
            [[2], [1], [3], [0], [1]]
        );
    }

    #[test]
    fn numbers_pick_among_the_fits() {
        assert_eq!(["2.rat", "rat#2", "3.rat"].map(chosen), [[4], [4], [1]]);
        assert!(["9.rat", "0.rat", "", "."].iter().all(|typed| chosen(typed).is_empty()));
    }

    #[test]
    fn all_takes_the_best_fits_only() {
        assert_eq!(chosen("all.rat"), [2, 4]);
        assert_eq!(chosen("all"), [0, 1, 2, 3, 4]);
    }
}
