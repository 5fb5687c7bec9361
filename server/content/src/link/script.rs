//! Finds the definition that each script belongs to.

use std::collections::{BTreeMap, btree_map::Entry};

use super::{Index, named::NamedIndex};
use crate::{
    BuffId, ItemId, MobId, RoomId, Script, ScriptOwner,
    files::role::{USER_SCRIPT, leading_id, split, without_extension},
    format::{Kind, NamedKind},
    report::{Code, Reporter, Span},
    sources::Source,
};

pub(super) fn link(
    sources: &[Source<Option<Kind>>],
    index: &Index,
    named: &NamedIndex,
) -> BTreeMap<ScriptOwner, Script> {
    let mut claims: Vec<_> = sources
        .iter()
        .filter_map(|source| {
            let by_word = claim_by_word(source.report.file, named);
            Some((by_word.or_else(|| claim(source.file, source.report, index))?, source))
        })
        .collect();
    claims.sort_by_key(|(claim, _)| !claim.shares_stem);
    let mut scripts = BTreeMap::new();
    for (Claim { owner, .. }, Source { report, text, .. }) in claims {
        match scripts.entry(owner) {
            Entry::Vacant(free) => {
                free.insert(Script { path: report.file.to_owned(), source: text.to_string() });
            }
            Entry::Occupied(taken) => {
                let message = format!("this script has the same owner as {}", taken.get().path);
                let help = "that one is used; merge the two, or rename this one";
                report.error(Code::DuplicateScript, Span::FILE, &message, help);
            }
        }
    }
    scripts
}

struct Claim {
    owner: ScriptOwner,
    /// Which is a better claim than only beginning with the id.
    shares_stem: bool,
}

/// The owner of a script, if that is a spell, a pet or every player.
fn claim_by_word(path: &str, named: &NamedIndex) -> Option<Claim> {
    let stem = without_extension(path);
    let beside = |kind: NamedKind| {
        let is_owner = |&(id, file): &(&str, &str)| {
            without_extension(file) == stem || stem.strip_prefix(kind.place()) == Some(id)
        };
        named.ids(kind).find(is_owner).map(|(id, _)| id.to_owned())
    };
    let owner = (beside(NamedKind::Spell).map(ScriptOwner::Spell))
        .or_else(|| beside(NamedKind::Pet).map(ScriptOwner::Pet))
        .or_else(|| (path == USER_SCRIPT).then_some(ScriptOwner::User))?;
    Some(Claim { owner, shares_stem: true })
}

/// The owner of a script in the folder for `kind`. Having none is reported, unless the owner's
/// file is broken.
fn claim(kind: Option<Kind>, report: Reporter, index: &Index) -> Option<Claim> {
    let stem = without_extension(report.file);
    let id = leading_id(stem);
    if let Some(kind) = kind {
        if let Some((id, tag)) = by_stem(kind, stem, index) {
            if let Some(owner) = owner(kind, id?, tag) {
                return Some(Claim { owner, shares_stem: true });
            }
        } else if let Some(id) = id {
            // In `<id>-<name>-<tag>`, a name has no dashes.
            let tag = split(stem).1.splitn(3, '-').nth(2);
            match (index.path(kind, id), owner(kind, id, tag)) {
                (Some(_), Some(owner)) => return Some(Claim { owner, shares_stem: false }),
                _ if index.is_excused(kind, id) => return None,
                _ => {}
            }
        }
    }
    let bare_id = id.filter(|id| split(stem).1 == id.to_string() || kind == Some(Kind::Mob));
    if let Some((id, room)) = bare_id.and_then(|id| Some((id, index.path(Kind::Room, id)?))) {
        let message = format!("this looks like room {id}'s script, but it is not run from here");
        let help = format!("move it beside the room's file, to {}.js", without_extension(room));
        report.error(Code::MisplacedScript, Span::FILE, &message, &help);
    } else {
        let message =
            "this script belongs to no room, mob, item, buff, spell or pet, so it is not run";
        let help = "name it like its owner's file, and put it beside that (for a mob, in scripts/)";
        report.warning(Code::OrphanScript, Span::FILE, message, help);
    }
    None
}

/// The id in the file that shares a script's stem, and the tag that a mob's script adds to it.
fn by_stem<'s>(kind: Kind, stem: &'s str, index: &Index) -> Option<(Option<i32>, Option<&'s str>)> {
    if kind != Kind::Mob {
        return Some((index.by_stem(stem)?, None));
    }
    let (folder, name) = split(stem);
    let folder = match split(folder) {
        (parent, last) if last.eq_ignore_ascii_case("scripts") => parent,
        _ => folder,
    };
    let tagged = name.rmatch_indices('-').map(|(dash, _)| (&name[..dash], Some(&name[dash + 1..])));
    [(name, None)]
        .into_iter()
        .chain(tagged)
        // Beside `7.yaml`, the end of `7-rat.js` is a name and not a tag.
        .filter(|(name, tag)| tag.is_none() || name.parse::<i32>().is_err())
        .find_map(|(name, tag)| Some((index.by_stem(&format!("{folder}/{name}"))?, tag)))
}

fn owner(kind: Kind, id: i32, tag: Option<&str>) -> Option<ScriptOwner> {
    match kind {
        Kind::Room => Some(ScriptOwner::Room(RoomId(id))),
        Kind::Mob => Some(ScriptOwner::Mob(MobId(id), tag.map(str::to_owned))),
        Kind::Item => Some(ScriptOwner::Item(ItemId(id))),
        Kind::Buff => Some(ScriptOwner::Buff(BuffId(id))),
        Kind::Race | Kind::Quest => None,
    }
}
