//! The definitions that are known by a word: which there are, and references to them.

use std::collections::{BTreeMap, BTreeSet};

use chitter_text::{choose_from, quote};
use serde::de::DeserializeOwned;

use super::linker::{Context, Linker, folded};
use crate::{
    format::{self, Shelf},
    report::{Code, Span},
    sources::Sources,
    yaml::{At, Field, Node, Value},
};

#[derive(Default)]
pub(super) struct Shelves<'a> {
    /// The file that defines each.
    defined: BTreeMap<(Shelf, String), &'a str>,
    /// Those with a file whose id is lost, so that nothing on them can be called missing.
    damaged: BTreeSet<Shelf>,
    pub patterns: BTreeMap<String, Vec<u8>>,
}

impl<'a> Shelves<'a> {
    pub(super) fn of(sources: &Sources<'a>) -> Self {
        let mut shelves = Self::default();
        for (shelf, source) in sources.shelved.iter().filter(|it| !it.0.id_key().is_empty()) {
            let (key, report) = (shelf.id_key(), source.report);
            let Some((id, at)) = written_id(*shelf, &source.file) else {
                shelves.damaged.insert(*shelf);
                if !matches!(source.file.value, Value::Broken | Value::Map { partial: true, .. }) {
                    let (message, help) = (format!("`{key}` is missing"), format!("add `{key}:`"));
                    report.error(Code::MissingKey, Span::FILE, &message, &help);
                }
                continue;
            };
            let first = *shelves.defined.entry((*shelf, id.clone())).or_insert(report.file);
            if first != report.file {
                let message = format!("the {} {} is also in {first}", shelf.name(), quote(&id));
                let help = format!("give one of them another `{key}`; {first} is used");
                report.error(Code::DuplicateId, at, &message, &help);
            }
        }
        for source in sources.on(Shelf::Patterns) {
            let Field::Given(file) = source.read::<format::Patterns>() else {
                shelves.damaged.insert(Shelf::Patterns);
                continue;
            };
            for (name, colors) in Field::Given(file).iter() {
                let colors = colors.fields().filter_map(Field::number).collect();
                shelves.patterns.insert(name.value.clone(), colors);
            }
        }
        shelves
    }

    pub(super) fn is_damaged(&self, shelf: Shelf) -> bool {
        self.damaged.contains(&shelf)
    }

    pub(super) fn ids(&self, shelf: Shelf) -> impl Iterator<Item = (&str, &'a str)> {
        let on_it = self.defined.iter().filter(move |((its, _), _)| *its == shelf);
        on_it.map(|((_, id), path)| (id.as_str(), *path))
    }
}

fn written_id(shelf: Shelf, root: &Node) -> Option<(String, Span)> {
    let node = root.get(shelf.id_key())?;
    Some((folded(node.scalar()?), node.span))
}

/// Links every file on a shelf, and keeps by id those that are in the world.
pub(super) fn each<F: DeserializeOwned + Default, T>(
    world: &Context,
    sources: &Sources,
    shelf: Shelf,
    link: impl Fn(&Linker, &str, &F) -> T,
) -> BTreeMap<String, T> {
    let linked = sources.on(shelf).filter_map(|source| {
        let id = written_id(shelf, &source.file).map(|(id, _)| id).unwrap_or_default();
        let definition = link(&Linker::new(world, source), &id, source.read().get()?);
        let is_first = world.shelves.defined.get(&(shelf, id.clone())) == Some(&source.report.file);
        is_first.then_some((id, definition))
    });
    linked.collect()
}

impl Linker<'_> {
    /// The id of the definition that a word names, if there is one.
    pub(super) fn shelved(&self, shelf: Shelf, written: &At<String>) -> Option<String> {
        let ids: Vec<_> = self.world.shelves.ids(shelf).map(|(id, _)| id).collect();
        self.one_of(shelf, &folded(&written.value), &ids, written.span)
    }

    /// The colours of the pattern that a word names; none if there is no such pattern.
    pub(super) fn pattern(&self, name: &str, at: Span) -> Vec<u8> {
        let patterns = &self.world.shelves.patterns;
        let names: Vec<_> = patterns.keys().map(String::as_str).collect();
        let found = self.one_of(Shelf::Patterns, name.trim(), &names, at);
        found.map(|name| patterns[&name].clone()).unwrap_or_default()
    }

    pub(super) fn one_of(&self, shelf: Shelf, id: &str, ids: &[&str], at: Span) -> Option<String> {
        if ids.contains(&id) {
            return Some(id.to_owned());
        }
        if !self.world.shelves.is_damaged(shelf) {
            let message = format!("there is no {} {}", shelf.name(), quote(id));
            let help = match ids {
                [] => format!("define it in {}", shelf.place()),
                _ => choose_from(id, ids),
            };
            match shelf {
                // All that these lose is a look.
                Shelf::Biome | Shelf::Patterns => {
                    self.report.warning(Code::UnknownValue, at, &message, &help);
                }
                _ => self.report.error(Code::UnknownValue, at, &message, &help),
            }
        }
        None
    }
}
