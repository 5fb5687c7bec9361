//! Finds the definition that each script belongs to.

use std::sync::Arc;

use super::Index;
use crate::{
    BuffId, ItemId, MobId, RoomId, Script, ScriptOwner,
    files::{
        FileId,
        role::{Role, USER_SCRIPT, leading_id, split, without_extension},
    },
    format::{Kind, NamedKind},
    loader::{Fact, World},
    report::{Code, Reporter, Span},
};

impl World<'_> {
    pub(super) fn has_script(self, owner: ScriptOwner) -> bool {
        self.script_claims().has(&Arc::new(owner))
    }
}

pub(crate) fn find_owner(world: World, file: &FileId) -> Option<()> {
    let Role::Script(kind) = file.role()? else { return None };
    world.text(file.path())?;
    let by_word = if kind.is_none() { claim_by_word(file, world) } else { None };
    let claim = by_word.or_else(|| claim(kind, world.report_on(file.path()), world.index()))?;
    world.state(Fact::ScriptClaim(Arc::new(claim.owner), !claim.shares_stem, file.clone()));
    Some(())
}

/// Gives an owner the script with the best claim to it.
pub(crate) fn link(world: World, owner: &Arc<ScriptOwner>) -> Option<()> {
    let mut paths = world.script_claims().members(owner.clone()).map(|(_, file)| file.path());
    let path = paths.next()?;
    for other in paths {
        let message = format!("this script has the same owner as {path}");
        let help = "that one is used; merge the two, or rename this one";
        world.report_on(other).error(Code::DuplicateScript, Span::FILE, &message, help);
    }
    let script = Script { path: path.to_owned(), source: world.text(path)?.into_owned() };
    world.state(Fact::WrittenScript(owner.clone(), Arc::new(script)));
    Some(())
}

struct Claim {
    owner: ScriptOwner,
    /// Which is a better claim than only beginning with the id.
    shares_stem: bool,
}

/// The owner of a script, if that is a spell, a pet or every player.
fn claim_by_word(script: &FileId, world: World) -> Option<Claim> {
    let (path, stem) = (script.path(), script.stem());
    let beside = |kind: NamedKind| {
        let is_owner = |id: &&str| {
            stem.strip_prefix(kind.place()) == Some(*id)
                || world.file_of(kind, id).is_some_and(|file| file.stem() == stem)
        };
        world.ids_of(kind).find(is_owner).map(str::to_owned)
    };
    let owner = (beside(NamedKind::Spell).map(ScriptOwner::Spell))
        .or_else(|| beside(NamedKind::Pet).map(ScriptOwner::Pet))
        .or_else(|| (path == USER_SCRIPT).then_some(ScriptOwner::User))?;
    Some(Claim { owner, shares_stem: true })
}

/// The owner of a script in the folder for `kind`. Having none is reported, unless the owner's
/// file is broken.
fn claim(kind: Option<Kind>, report: Reporter, index: Index) -> Option<Claim> {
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
            match (index.file(kind, id), owner(kind, id, tag)) {
                (Some(_), Some(owner)) => return Some(Claim { owner, shares_stem: false }),
                _ if index.is_excused(kind, id) => return None,
                _ => {}
            }
        }
    }
    let bare_id = id.filter(|id| split(stem).1 == id.to_string() || kind == Some(Kind::Mob));
    if let Some((id, room)) = bare_id.and_then(|id| Some((id, index.file(Kind::Room, id)?))) {
        let message = format!("this looks like room {id}'s script, but it is not run from here");
        let help = format!("move it beside the room's file, to {}.js", room.stem());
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
fn by_stem<'s>(kind: Kind, stem: &'s str, index: Index) -> Option<(Option<i32>, Option<&'s str>)> {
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
