//! The ids that a script or a broken file holds. Either may do anything with what it names, so the
//! checks give it the benefit of the doubt.

use std::{borrow::Cow, collections::BTreeSet};

use crate::loader::World;

pub(super) fn numbers(text: &str) -> impl Iterator<Item = i32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok())
}

pub(super) fn scripts<'a>(world: World<'a>) -> impl Iterator<Item = &'a str> {
    world.written_scripts().all().values().map(|it| it.source.as_str())
}

/// The text of each file of which linking has left a part out.
pub(super) fn broken_files<'a>(world: World<'a>) -> impl Iterator<Item = Cow<'a, str>> {
    world.damaged_in_linking().keys().filter_map(move |path| world.text(path))
}

/// Every number in a script or a broken file.
pub(super) fn all_numbers(world: World) -> BTreeSet<i32> {
    let mut all = BTreeSet::new();
    for text in scripts(world).map(Cow::from).chain(broken_files(world)) {
        all.extend(numbers(&text));
    }
    all
}
