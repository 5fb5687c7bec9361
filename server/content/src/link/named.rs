//! The definitions that are known by a word: which there are, and references to them.

use std::collections::{BTreeMap, BTreeSet};

use chitter_text::{choose_from, quote};
use serde::de::DeserializeOwned;

use super::linker::{Context, Linker, folded};
use crate::{
    format::{self, NamedKind},
    report::{Code, Span},
    sources::Sources,
    yaml::{At, Field, Node, Value},
};

#[derive(Default)]
pub(super) struct NamedIndex<'a> {
    /// The file that defines each.
    defined: BTreeMap<(NamedKind, String), &'a str>,
    /// Those with a file whose id is lost, so that nothing on them can be called missing.
    damaged: BTreeSet<NamedKind>,
    pub patterns: BTreeMap<String, Vec<u8>>,
}

impl<'a> NamedIndex<'a> {
    pub(super) fn of(sources: &Sources<'a>) -> Self {
        let mut named = Self::default();
        for (kind, source) in sources.named.iter().filter(|it| !it.0.id_key().is_empty()) {
            let (key, report) = (kind.id_key(), source.report);
            let Some((id, at)) = written_id(*kind, &source.file) else {
                named.damaged.insert(*kind);
                if !matches!(source.file.value, Value::Broken | Value::Map { partial: true, .. }) {
                    let (message, help) = (format!("`{key}` is missing"), format!("add `{key}:`"));
                    report.error(Code::MissingKey, Span::FILE, &message, &help);
                }
                continue;
            };
            let first = *named.defined.entry((*kind, id.clone())).or_insert(report.file);
            if first != report.file {
                let message = format!("the {} {} is also in {first}", kind.name(), quote(&id));
                let help = format!("give one of them another `{key}`; {first} is used");
                report.error(Code::DuplicateId, at, &message, &help);
            }
        }
        for source in sources.on(NamedKind::Patterns) {
            let Field::Given(file) = source.read::<format::Patterns>() else {
                named.damaged.insert(NamedKind::Patterns);
                continue;
            };
            for (name, colors) in Field::Given(file).iter() {
                let colors = colors.fields().filter_map(Field::number).collect();
                named.patterns.insert(name.value.clone(), colors);
            }
        }
        named
    }

    pub(super) fn is_damaged(&self, kind: NamedKind) -> bool {
        self.damaged.contains(&kind)
    }

    pub(super) fn ids(&self, kind: NamedKind) -> impl Iterator<Item = (&str, &'a str)> {
        let on_it = self.defined.iter().filter(move |((its, _), _)| *its == kind);
        on_it.map(|((_, id), path)| (id.as_str(), *path))
    }
}

fn written_id(kind: NamedKind, root: &Node) -> Option<(String, Span)> {
    let node = root.get(kind.id_key())?;
    Some((folded(node.scalar()?), node.span))
}

/// Links every file of one kind, and keeps by id those that are in the world.
pub(super) fn each<F: DeserializeOwned + Default, T>(
    world: &Context,
    sources: &Sources,
    kind: NamedKind,
    link: impl Fn(&Linker, &str, &F) -> T,
) -> BTreeMap<String, T> {
    let linked = sources.on(kind).filter_map(|source| {
        let id = written_id(kind, &source.file).map(|(id, _)| id).unwrap_or_default();
        let definition = link(&Linker::new(world, source), &id, source.read().get()?);
        let is_first = world.named.defined.get(&(kind, id.clone())) == Some(&source.report.file);
        is_first.then_some((id, definition))
    });
    linked.collect()
}

impl Linker<'_> {
    /// The id of the definition that a word names, if there is one.
    pub(super) fn by_name(&self, kind: NamedKind, written: &At<String>) -> Option<String> {
        let ids: Vec<_> = self.world.named.ids(kind).map(|(id, _)| id).collect();
        self.one_of(kind, &folded(&written.value), &ids, written.span)
    }

    /// The colours of the pattern that a word names; none if there is no such pattern.
    pub(super) fn pattern(&self, name: &str, at: Span) -> Vec<u8> {
        let patterns = &self.world.named.patterns;
        let names: Vec<_> = patterns.keys().map(String::as_str).collect();
        let found = self.one_of(NamedKind::Patterns, name.trim(), &names, at);
        found.map(|name| patterns[&name].clone()).unwrap_or_default()
    }

    pub(super) fn one_of(
        &self,
        kind: NamedKind,
        id: &str,
        ids: &[&str],
        at: Span,
    ) -> Option<String> {
        if ids.contains(&id) {
            return Some(id.to_owned());
        }
        if !self.world.named.is_damaged(kind) {
            let message = format!("there is no {} {}", kind.name(), quote(id));
            let help = match ids {
                [] => format!("define it in {}", kind.place()),
                _ => choose_from(id, ids),
            };
            match kind {
                // All that these lose is a look.
                NamedKind::Biome | NamedKind::Patterns => {
                    self.report.warning(Code::UnknownValue, at, &message, &help);
                }
                _ => self.report.error(Code::UnknownValue, at, &message, &help),
            }
        }
        None
    }
}
