//! What the lint asks of the table of functions. It knows none of them by name.

use std::sync::LazyLock;

use chitter_game::{
    api::{Row, Tag, rows},
    script::{Meaning, Receiver, Type},
};
use rustc_hash::FxHashMap;

static BY_NAME: LazyLock<FxHashMap<&str, Vec<&Row>>> = LazyLock::new(|| {
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    rows().iter().for_each(|row| by_name.entry(row.signature.name).or_default().push(row));
    by_name
});

/// The global and the methods that have this name.
pub(crate) fn named(name: &str) -> impl Iterator<Item = &'static Row> + use<> {
    BY_NAME.get(name).into_iter().flatten().copied()
}

/// The kinds of object that have a method of this name.
pub(super) fn owners(name: &str) -> impl Iterator<Item = Receiver> + use<> {
    named(name).filter_map(|row| row.receiver)
}

pub(super) fn has_tag(name: &str, tag: Tag) -> bool {
    named(name).any(|row| row.tags.contains(&tag))
}

/// Whether a function of this name gives a Room.
pub(super) fn gives_room(name: &str) -> bool {
    named(name).any(|row| row.signature.result.receiver() == Some(Receiver::Room))
}

/// The names of the functions that fit a condition.
pub(super) fn names<'a>(fits: impl Fn(&Row) -> bool) -> impl Iterator<Item = &'a str> {
    rows().iter().filter(move |row| fits(row)).map(|row| row.signature.name)
}

/// What the argument at `place` stands for. The kind of object is seldom known, so a method's
/// argument has a meaning only if every method of that name agrees on it.
pub(super) fn meaning(name: &str, is_method: bool, place: usize) -> Option<Meaning> {
    let candidates = named(name).filter(|row| row.receiver.is_some() == is_method);
    let mut meanings = candidates.map(|row| meaning_at(row, place));
    let first = meanings.next()??;
    meanings.all(|other| other == Some(first)).then_some(first)
}

pub(super) fn meaning_at(row: &Row, place: usize) -> Option<Meaning> {
    type_at(row, place)?.meaning()
}

/// The type of the argument at `place`, or `None` if the function takes no such argument.
pub(crate) fn type_at(row: &Row, place: usize) -> Option<&Type> {
    let params = row.signature.params;
    let rest = params.last().filter(|last| matches!(last.kind, Type::Rest(_)));
    params.get(place).or(rest).map(|param| &param.kind)
}
