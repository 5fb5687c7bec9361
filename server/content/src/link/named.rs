//! The definitions that are known by a word: which there are, and references to them.

use std::{collections::BTreeMap, sync::Arc};

use chitter_text::{choose_from, quote};
use serde::de::DeserializeOwned;

use super::{
    linker::{Linker, folded},
    loot, terrain,
};
use crate::{
    files::{FileId, role::Role},
    format::{self, NamedKind},
    loader::{Fact, World},
    report::{Code, Span},
    yaml::{At, Field, Node, Value},
};

impl<'a> World<'a> {
    /// The ids of one kind, in order.
    pub(super) fn ids_of(self, kind: NamedKind) -> impl Iterator<Item = &'a str> {
        self.named_ids().members(kind).map(|id| &**id)
    }

    pub(super) fn has_named(self, kind: NamedKind, id: &str) -> bool {
        self.named_claims().has(&(kind, id.into()))
    }

    /// The file that defines an id.
    pub(super) fn file_of(self, kind: NamedKind, id: &str) -> Option<&'a FileId> {
        self.named_claims().first(&(kind, id.into()))
    }
}

/// States the id in a file, if files of its kind have one.
pub(crate) fn scan(world: World, kind: NamedKind, file: &FileId, root: &Node) {
    let key = kind.id_key();
    if key.is_empty() {
        return;
    }
    if let Some((id, _)) = written_id(kind, root) {
        return world.state(Fact::Named(kind, id.into(), file.clone()));
    }
    world.state(Fact::DamagedKind(kind));
    if !matches!(root.value, Value::Broken | Value::Map { partial: true, .. }) {
        let (message, help) = (format!("`{key}` is missing"), format!("add `{key}:`"));
        world.report_on(file.path()).error(Code::MissingKey, Span::FILE, &message, &help);
    }
}

pub(crate) fn link_patterns(world: World) -> Option<()> {
    let mut patterns = BTreeMap::new();
    for source in world.trees(Role::Named(NamedKind::Patterns)) {
        let file = source.read::<format::Patterns>();
        if file.get().is_none() {
            world.state(Fact::DamagedKind(NamedKind::Patterns));
        }
        for (name, colors) in file.iter() {
            patterns
                .insert(name.value.clone(), colors.fields().filter_map(Field::number).collect());
        }
    }
    world.state(Fact::Patterns(Arc::new(patterns)));
    Some(())
}

/// Links the files of one kind together, since a world has few of each.
pub(crate) fn link(world: World, kind: NamedKind) -> Option<()> {
    world.state(match kind {
        NamedKind::Biome => {
            let own = each(world, kind, |linker, id, file| linker.biome(id, file));
            Fact::Biomes(Arc::new(terrain::or_built_in(own)))
        }
        NamedKind::Mutator => {
            Fact::Mutators(Arc::new(each(world, kind, |linker, id, file| linker.mutator(id, file))))
        }
        NamedKind::Spell => {
            Fact::Spells(Arc::new(each(world, kind, |linker, id, file| linker.spell(id, file))))
        }
        NamedKind::Pet => {
            Fact::Pets(Arc::new(each(world, kind, |linker, _, file| linker.pet(file))))
        }
        NamedKind::Loot => Fact::Loot(Arc::new(loot::tables(world))),
        NamedKind::Skill => {
            let files = each(world, kind, |linker, _, file| linker.skill_file(file));
            Fact::SkillFiles(Arc::new(files.into_values().flatten().collect()))
        }
        // These are part of the wording or of the rules, or have a task of their own.
        NamedKind::Profession
        | NamedKind::CombatMessages
        | NamedKind::Conversations
        | NamedKind::Keywords
        | NamedKind::Patterns
        | NamedKind::Slots
        | NamedKind::GameTime => return None,
    });
    Some(())
}

fn written_id(kind: NamedKind, root: &Node) -> Option<(String, Span)> {
    let node = root.get(kind.id_key())?;
    Some((folded(node.scalar()?), node.span))
}

/// Links every file of one kind, and keeps by id those that are in the world.
pub(super) fn each<F: DeserializeOwned + Default, T>(
    world: World,
    kind: NamedKind,
    link: impl Fn(&Linker, &str, &F) -> T,
) -> BTreeMap<String, T> {
    let linked = world.trees(Role::Named(kind)).filter_map(|source| {
        let written = written_id(kind, &source.file);
        let first = written.as_ref().and_then(|(id, _)| world.file_of(kind, id)).map(FileId::path);
        let (id, at) = written.unwrap_or((String::new(), Span::FILE));
        if let Some(first) = first.filter(|&first| first != source.report.file) {
            let message = format!("the {} {} is also in {first}", kind.name(), quote(&id));
            let help = format!("give one of them another `{}`; {first} is used", kind.id_key());
            source.report.error(Code::DuplicateId, at, &message, &help);
        }
        let definition = link(&Linker::new(world, &source), &id, source.read().get()?);
        (first == Some(source.report.file)).then_some((id, definition))
    });
    linked.collect()
}

impl Linker<'_> {
    /// The id of the definition that a word names, if there is one.
    pub(super) fn by_name(&self, kind: NamedKind, written: &At<String>) -> Option<String> {
        let id = folded(&written.value);
        if self.world.has_named(kind, &id) {
            return Some(id);
        }
        self.one_of(kind, &id, &Vec::from_iter(self.world.ids_of(kind)), written.span)
    }

    /// The colours of the pattern that a word names; none if there is no such pattern.
    pub(super) fn pattern(&self, name: &str, at: Span) -> Vec<u8> {
        let patterns = self.world.patterns();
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
        if !self.world.damaged_kinds().has(&kind) {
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
