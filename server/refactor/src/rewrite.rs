//! Changes ids and names in the text of files, and checks what that did.

use std::collections::BTreeMap;

use chitter_content::{
    WorldFiles, edit,
    references::{Role, Span, Target, leading_id},
    zone_key,
};
use chitter_editing::{Edits, NewFile, editable_text};

use crate::{Refusal, World, index::Source, refuse};

/// What is written in place of each thing that gets another id or name.
#[derive(Default)]
pub(crate) struct Renames(pub(crate) BTreeMap<Target, String>);

impl Renames {
    pub(crate) fn set(&mut self, old: &Target, new: &Target) {
        let text = match new {
            Target::Id(_, id) => id.to_string(),
            Target::Word(_, name) | Target::Zone(name) | Target::MobName(name) => name.clone(),
        };
        if old != new {
            self.0.insert(old.clone(), text);
        }
    }

    /// What a thing will be known as.
    pub(crate) fn of(&self, target: &Target) -> Target {
        match (target, self.0.get(target)) {
            (_, None) | (Target::MobName(_), _) => target.clone(),
            (Target::Id(kind, old), Some(new)) => Target::Id(*kind, new.parse().unwrap_or(*old)),
            (Target::Word(kind, _), Some(new)) => Target::Word(*kind, new.clone()),
            (Target::Zone(_), Some(new)) => Target::Zone(zone_key(new)),
        }
    }

    /// A file's bytes, with every sure mention changed.
    pub(crate) fn apply(
        &self,
        files: &WorldFiles,
        path: &str,
        source: &Source,
    ) -> Result<Vec<u8>, Refusal> {
        let sure = source.mentions.iter().filter(|it| it.is_sure);
        // An alias's anchor is met again at each alias.
        let edits: BTreeMap<Span, &String> =
            sure.filter_map(|it| Some((it.span?, self.0.get(&it.target)?))).collect();
        if edits.is_empty() {
            return Ok(files.bytes(path).unwrap_or_default().to_vec());
        }
        let mut text = editable_text(files, path).map_err(Refusal)?.into_owned();
        let starts = line_starts(&text);
        for (span, new) in edits.into_iter().rev() {
            let line = starts.get(span.line as usize - 1).copied().unwrap_or(text.len());
            let offset = |column: u32| {
                let found = text[line..].char_indices().nth(column as usize - 1);
                found.map_or(text.len(), |(at, _)| line + at)
            };
            text.replace_range(offset(span.column)..offset(span.column + span.length), new);
        }
        Ok(text.into_bytes())
    }

    /// A file's path, with the new id of its owner if its name begins with the old one.
    pub(crate) fn path(&self, path: &str, source: &Source) -> String {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        match source.owner.as_ref().and_then(|owner| self.0.get_key_value(owner)) {
            Some((Target::Id(_, old), new)) if leading_id(path) == Some(*old) => {
                let unsigned = name.strip_prefix('-').unwrap_or(name);
                let rest = unsigned.trim_start_matches(|it: char| it.is_ascii_digit());
                format!("{folder}{new}{rest}")
            }
            _ => path.to_owned(),
        }
    }

    /// Refuses unless a rewritten file names just what it named before, under the new ids.
    pub(crate) fn verify(
        &self,
        path: &str,
        old: &Source,
        new: Option<&Source>,
    ) -> Result<(), Refusal> {
        let expected = || old.targets().map(|target| self.of(target));
        match new {
            Some(new) if new.shared == old.shared && expected().eq(new.targets().cloned()) => {
                Ok(())
            }
            _ => refuse!(
                "{path} cannot be changed safely. If it shares an id with another value through an \
                 anchor (`&`) and an alias (`*`), write the value out in both places"
            ),
        }
    }
}

/// The offset of each line, as the loader counts lines and columns.
fn line_starts(text: &str) -> Vec<usize> {
    let first = text.len() - text.trim_start_matches('\u{feff}').len();
    let breaks =
        text.match_indices(['\r', '\n']).filter(|&(at, _)| !text[at..].starts_with("\r\n"));
    std::iter::once(first).chain(breaks.map(|(at, _)| at + 1)).collect()
}

/// Edits the world's one file of a role, which is made at the usual path if there is none.
pub(crate) fn amend(
    world: &World,
    edits: &mut Edits,
    (role, usual): (Role, &str),
    change: impl FnOnce(&str) -> Result<String, edit::EditError>,
) -> Result<(), Refusal> {
    let model = world.index.0.iter().find(|(_, it)| it.role == Some(role)).map(|it| it.0.clone());
    let path = model.as_deref().unwrap_or(usual);
    let edited = edits.get(path).and_then(Option::as_ref).map(|it| (path, &*it.bytes));
    let files = edited.map_or_else(|| world.files.clone(), |file| WorldFiles::from_iter([file]));
    let text = change(&editable_text(&files, path).map_err(Refusal)?);
    let bytes = text.map_err(|cause| Refusal(format!("in {path}, {cause}")))?.into_bytes();
    edits.insert(path.to_owned(), Some(NewFile { bytes, model: model.clone() }));
    Ok(())
}
