//! Finds the things that a few typed words mean. Commands and scripts both look names up here.

mod query;

use std::{
    cell::LazyCell,
    collections::BTreeSet,
    hash::{BuildHasher, Hash},
};

use chitter_content::ItemId;
use chitter_text::{Text, command, text};
pub(crate) use query::{Fit, Query, Which, is_plural_of};
use rustc_hash::FxBuildHasher;

use crate::{
    Game,
    state::{ActorId, Item, ItemRef, Pet},
};

/// The most choices that a question lists.
const MOST_CHOICES: usize = 6;

/// Something that words can name.
#[derive(Clone, Copy)]
pub(crate) enum Named<'a> {
    Item(&'a Item),
    /// A kind of item, matched as if it were a new copy.
    NewItem(ItemId),
    Actor(ActorId),
    Pet(&'a Pet),
    Plain(&'a str),
    /// Something that the caller has matched by its own rule, with the resulting fit.
    Judged(Fit),
}

pub(crate) struct Candidate<'a, K> {
    pub(crate) key: K,
    pub(crate) named: Named<'a>,
    pub(crate) fit: Fit,
}

/// The candidates that fit some words, the best first. `2.rat` counts in this order.
pub(crate) struct Ranking<'a, K> {
    pub(crate) query: Query,
    pub(crate) found: Vec<Candidate<'a, K>>,
}

impl<K> Ranking<'_, K> {
    pub(crate) fn best(&self) -> Option<Fit> {
        self.found.first().map(|it| it.fit)
    }

    /// The indexes of the candidates that the player may mean. `preference` decides between equal
    /// fits, and between fits to parts of words, but it never overrules a typed number or `all`.
    pub(crate) fn shortlist(&self, preference: impl Fn(&K) -> u8) -> Vec<usize> {
        let Some(best) = self.best() else { return Vec::new() };
        let places = 0..self.found.len();
        match self.query.which {
            Which::Nth(n) => places.skip(n).take(1).collect(),
            Which::All => places.filter(|&at| self.found[at].fit == best).collect(),
            Which::Count(_) => {
                let places = places.filter(|&at| self.found[at].fit == best || best >= Fit::Prefix);
                let merit = |at: usize| {
                    (preference(&self.found[at].key), std::cmp::Reverse(self.found[at].fit))
                };
                let merits: Vec<_> = places.map(|at| (at, merit(at))).collect();
                let most = merits.iter().map(|it| it.1).max();
                merits.into_iter().filter(|it| Some(it.1) == most).map(|it| it.0).collect()
            }
        }
    }

    /// The question to ask a player whose words could mean any candidate on the shortlist. There is
    /// no question if the player wants them all or they are all alike, unless only the middle of a
    /// word fits.
    pub(crate) fn question(&self, game: &Game, shortlist: &[usize]) -> Option<Text> {
        let Which::Count(wanted) = self.query.which else { return None };
        let is_far_fetched = self.found[*shortlist.first()?].fit == Fit::Inside;
        if shortlist.len() <= wanted && !is_far_fetched {
            return None;
        }
        let mut kinds = BTreeSet::new();
        let choices = shortlist.iter().map(|&at| (at, self.found[at].named));
        let choices = choices.filter(|it| kinds.insert(game.likeness(it.1))).take(MOST_CHOICES);
        let choices: Vec<_> = choices
            .map(|(at, named)| {
                text![
                    command(text![at + 1, ".", self.query.name()]),
                    " (",
                    game.distinguish(named),
                    ")"
                ]
            })
            .collect();
        let opening = match choices.len() {
            1 if !is_far_fetched => return None,
            1 => "Is this what you mean? If so, name it as ",
            _ => "Which do you mean? Name it as ",
        };
        Some(text![opening, Text::join(choices, " or "), "."])
    }

    /// The likeliest candidate, for a caller that has no player to ask.
    pub(crate) fn first(mut self) -> Option<K> {
        let place = *self.shortlist(|_| 0).first()?;
        Some(self.found.swap_remove(place).key)
    }
}

impl Item {
    /// The word by which a command names this item and any copy that is just like it.
    pub(crate) fn handle(&self) -> String {
        format!("!{}:{}", self.id, self.tag())
    }

    /// Eight hexadecimal digits, which differ between copies that a player could tell apart.
    fn tag(&self) -> String {
        let mut outside = fingerprint((self.uses, self.is_bound, self.alterations()));
        // Fuel changes in every round, so it tells only a used light from a new one.
        if self.burnt > 0 || self.filling.is_some() {
            outside = fingerprint((outside, &self.filling));
        }
        format!("{:08x}", self.with_inside(outside) >> 32)
    }

    /// Mixes a bag's lid and contents into a hash, whatever order the contents are in.
    fn with_inside(&self, hash: u64) -> u64 {
        if self.contents.is_empty() && self.shut.is_none() {
            return hash;
        }
        let inner = |it: &Self| it.with_inside(fingerprint((it.id, it.uses, it.alterations())));
        let mut contents = Vec::from_iter(self.contents.iter().map(inner));
        contents.sort_unstable();
        fingerprint((hash, self.shut, contents))
    }

    /// The changes and writing on this copy. Its remaining uses are left out.
    fn alterations(&self) -> (Option<String>, &Option<String>) {
        (self.changes.as_ref().map(|changes| format!("{changes:?}")), &self.writing)
    }
}

fn fingerprint(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Game {
    /// Ranks the candidates against what was typed. A whole name beats a number and a name, so `2
    /// handed sword` means one item if an item has that name.
    pub(crate) fn rank<'a, K>(
        &'a self,
        typed: &str,
        candidates: impl IntoIterator<Item = (K, Named<'a>)>,
    ) -> Ranking<'a, K> {
        let query = Query::new(typed);
        let whole = query.as_one_name();
        let judge = |(key, named)| {
            let fits = [self.fit(&query, named), whole.as_ref().and_then(|it| self.fit(it, named))];
            fits.iter().any(Option::is_some).then_some((key, named, fits))
        };
        let judged: Vec<_> = candidates.into_iter().filter_map(judge).collect();
        let best = |way: usize| judged.iter().filter_map(|it| it.2[way]).min();
        let is_whole = best(1).is_some_and(|whole| best(0).is_none_or(|part| whole <= part));
        let query = whole.filter(|_| is_whole).unwrap_or(query);
        let found = judged.into_iter().filter_map(|(key, named, fits)| {
            Some(Candidate { key, named, fit: fits[usize::from(is_whole)]? })
        });
        let mut found: Vec<_> = found.collect();
        self.drop_look_alikes(query.name(), &mut found);
        found.sort_by_key(|it| it.fit);
        Ranking { query, found }
    }

    /// The item that `typed` most likely means.
    pub(crate) fn find_item<'a>(
        &'a self,
        typed: &str,
        items: impl IntoIterator<Item = &'a Item>,
    ) -> Option<&'a Item> {
        self.rank(typed, items.into_iter().map(|item| (item, Named::Item(item)))).first()
    }

    /// Drops partial matches if the typed name is the whole name of something else in the world. A
    /// player who has run out of pearls and types `sell pearl` does not mean their pearly shell,
    /// and one who types `give ring to ann` just after Ann has left does not mean Annabel.
    fn drop_look_alikes<K>(&self, typed: &str, found: &mut Vec<Candidate<'_, K>>) {
        let is_typed = |name: &str| name.eq_ignore_ascii_case(typed);
        let is_an_item = LazyCell::new(|| self.content.items.values().any(|it| is_typed(&it.name)));
        let is_someone = LazyCell::new(|| {
            self.user_named(typed).is_some()
                || self.content.mobs.values().any(|it| is_typed(&it.name))
        });
        found.retain(|it| match it.named {
            _ if it.fit < Fit::Prefix => true,
            Named::Item(_) | Named::NewItem(_) => !*is_an_item,
            Named::Actor(_) => !*is_someone,
            Named::Pet(_) | Named::Plain(_) | Named::Judged(_) => true,
        });
    }

    fn fit(&self, query: &Query, named: Named<'_>) -> Option<Fit> {
        match named {
            _ if query.is_everything() => Some(Fit::Exact),
            Named::Item(item) => self.item_fit(query, item.into(), || item.tag()),
            Named::NewItem(id) => self.item_fit(query, id.into(), || Item::new(id).tag()),
            Named::Actor(actor) if query.name().starts_with(['@', '#']) => {
                (self.state[actor].shorthand() == query.name()).then_some(Fit::Exact)
            }
            // Players choose their names and their pets', so a Guard does not outrank the town guard.
            Named::Actor(actor) => query.fit(&self.state[actor].vitals.name).map(|fit| {
                if self.state[actor].player().is_some() { fit.max(Fit::Words) } else { fit }
            }),
            Named::Pet(pet) => {
                let chosen = pet.name.iter().filter_map(|name| query.fit(name));
                let chosen = chosen.map(|fit| fit.max(Fit::Words));
                ["pet", &pet.kind]
                    .into_iter()
                    .filter_map(|name| query.fit(name))
                    .chain(chosen)
                    .min()
            }
            Named::Plain(name) => query.fit(name),
            Named::Judged(fit) => Some(fit),
        }
    }

    /// How well an item fits the query. `!ID` names a kind of item, and `!ID:TAG` the copies with
    /// that tag. GoMud's longer tags mean nothing here, so a handle with such a tag names the kind.
    fn item_fit(&self, query: &Query, item: ItemRef<'_>, tag: impl Fn() -> String) -> Option<Fit> {
        if let Some(handle) = query.name().strip_prefix('!') {
            let (id, wanted) = handle.split_once(':').unwrap_or((handle, ""));
            let is_named = id.parse().ok() == Some(item.id)
                && !wanted.contains(' ')
                && (wanted.len() != 8 || wanted == tag());
            return is_named.then_some(Fit::Exact);
        }
        let [name, simple_name] = self.item_names(item);
        if is_plural_of(query.name(), &name.to_lowercase()) {
            return Some(Fit::Exact);
        }
        // Many items share a simple name, so a simple name never counts as an exact fit.
        let by_simple_name = query.fit(simple_name).map(|fit| fit.max(Fit::Words));
        query.fit(name).into_iter().chain(by_simple_name).min()
    }

    /// A hash that is equal for things between which a player has no reason to choose.
    pub(crate) fn likeness(&self, named: Named<'_>) -> u64 {
        match named {
            Named::Item(item) => {
                let liquid = self.level(item).and_then(|it| it.liquid).map(|it| &it.name);
                item.with_inside(fingerprint((item.id, item.alterations(), liquid)))
            }
            Named::NewItem(id) => self.likeness(Named::Item(&Item::new(id))),
            Named::Actor(id) => {
                let actor = &self.state[id];
                fingerprint((&actor.vitals.name, actor.user(), self.master(id)))
            }
            Named::Pet(pet) => fingerprint((&pet.kind, &pet.name)),
            Named::Plain(name) => fingerprint(name),
            Named::Judged(_) => 0,
        }
    }

    /// A thing's name, with a detail that tells it apart from others of that name.
    fn distinguish(&self, named: Named<'_>) -> Text {
        match named {
            Named::Item(item) if self.is_bag(item) => self.listed_item(item),
            Named::Item(item) if item.writing.is_some() => {
                text![self.item_name(item), ", written on"]
            }
            Named::Item(item) if item.changes.as_ref().is_some_and(|it| it.enchantments > 0) => {
                text![self.item_name(item), ", enchanted"]
            }
            Named::Item(item) => match self.level(item) {
                Some(level) => text![self.item_name(item), ", ", level.fact()],
                None => self.item_name(item),
            },
            Named::NewItem(id) => self.item_name(id),
            Named::Actor(id) => match self.master(id) {
                Some(master) => text![self.name(id), ", with ", self.name(master)],
                None if self.state[id].player().is_some() => text![self.name(id), ", a player"],
                None => self.name(id),
            },
            Named::Pet(pet) => text![self.pet_name(pet), ", a pet"],
            Named::Plain(name) => self.markup(name),
            Named::Judged(_) => text!["something else"],
        }
    }
}
