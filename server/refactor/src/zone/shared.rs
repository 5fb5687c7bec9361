//! What a zone needs from the files that a whole world shares, such as its colours.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{
    Content, ItemId, Slot, WorldFiles, edit,
    references::{Kind, NamedKind, PALETTE_FILE, Role, Target},
};
use chitter_editing::Edits;
use chitter_text::{Palette, quote};
use serde::{Deserialize, Serialize};

use crate::{Refusal, World, refuse, rewrite::amend};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Shared {
    colors: BTreeMap<String, u8>,
    patterns: BTreeMap<String, Vec<u8>>,
    /// Kinds of equipment slot, each with its count, label and verb.
    slots: BTreeMap<String, (usize, String, String)>,
}

impl Shared {
    /// The entries of `content` that these files appear to use.
    pub(super) fn used_by(
        files: &WorldFiles,
        targets: &BTreeSet<Target>,
        content: &Content,
    ) -> Self {
        let text: String = files.iter().filter_map(|(path, _)| files.source(path)).collect();
        let follows = |name: &str, leads: &[&str]| {
            text.match_indices(name).any(|(at, _)| {
                let goes_on =
                    text[at + name.len()..].starts_with(|it: char| is_name(&it.to_string()));
                !goes_on && leads.iter().any(|lead| text[..at].ends_with(lead))
            })
        };
        let palette = &content.palette;
        let colors = palette.names().filter(|name| Palette::default().lookup(name).is_none());
        let colors = colors.filter(|name| follows(name, &["g=\"", "g='", "g=\\\""]));
        let patterns = content.wording.patterns.iter();
        let patterns = patterns.filter(|(name, _)| follows(name, &[":", "\"", "'", "pattern: "]));
        let item = |target: &Target| match target {
            Target::Id(Kind::Item, id) => content.items.get(&ItemId(*id)),
            _ => None,
        };
        let slots =
            targets.iter().filter_map(item).flat_map(|item| &item.slots).filter_map(|slot| {
                let all =
                    Vec::from_iter(content.slots.iter().filter(|it| it.slot.kind() == slot.kind()));
                let (label, verb) =
                    all.first().map(|it| (it.label.clone(), it.verb.words().0.to_owned()))?;
                Some((slot.kind().to_owned(), (all.len(), label, verb)))
            });
        Self {
            slots: slots
                .filter(|(kind, _)| Slot::BUILT_IN.iter().all(|it| it.name() != kind))
                .collect(),
            colors: colors
                .filter_map(|name| Some((name.to_owned(), palette.lookup(name)?)))
                .collect(),
            patterns: patterns.map(|(name, colors)| (name.clone(), colors.clone())).collect(),
        }
    }

    /// Adds to a world's files the entries that it lacks. Those that it has stay as they are.
    pub(super) fn add_to(&self, world: &World, edits: &mut Edits) -> Result<(), Refusal> {
        if let Some(name) = self.colors.keys().chain(self.patterns.keys()).find(|it| !is_name(it)) {
            refuse!("the archive has a colour with the unusable name {}", quote(name));
        }
        let content = &world.loaded.content;
        for (name, color) in self.colors.iter().filter(|it| content.palette.lookup(it.0).is_none())
        {
            let set = |text: &str| edit::set(text, &["colors", name], &color.to_string());
            amend(world, edits, (Role::Palette, PALETTE_FILE), set)?;
        }
        for (name, colors) in
            self.patterns.iter().filter(|it| !content.wording.patterns.contains_key(it.0))
        {
            let colors = Vec::from_iter(colors.iter().map(u8::to_string)).join(", ");
            let kind = NamedKind::Patterns;
            amend(world, edits, (Role::Named(kind), kind.place()), |text| {
                let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { newline };
                Ok(format!("{text}{gap}{name}: [{colors}]{newline}"))
            })?;
        }
        for (name, (count, label, verb)) in
            self.slots.iter().filter(|it| content.slots.named(it.0).is_none())
        {
            let (kind, keys) = (
                NamedKind::Slots,
                [("count", &count.to_string()), ("label", label), ("verb", verb)],
            );
            let set =
                |text: String, (key, value): (&str, &String)| edit::set(&text, &[name, key], value);
            amend(world, edits, (Role::Named(kind), kind.place()), |text| {
                keys.into_iter().try_fold(text.to_owned(), set)
            })?;
        }
        Ok(())
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
}
