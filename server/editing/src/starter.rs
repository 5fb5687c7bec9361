//! The first files of a new item, mob or spell.

use std::collections::BTreeSet;

use chitter_content::{ItemId, Loaded, MobId, Room, WorldFiles, edit};
use chitter_game::DefinitionId;

use crate::{
    HeldIds,
    plan::{FileChange, Plan},
};

const DESCRIPTION: &str = "Nobody has described it yet.";

/// GoMud keeps the ids from here up for weapons, armour and food.
const FIRST_BANDED_ITEM: i32 = 10_000;

const SPELL_SCRIPT: &str = "\
// This is called when the spell works. All that the spell does is done here.
function onMagic(caster, target) {
  const healed = target.AddHealth(UtilDiceRoll(1, 4));
  caster.SendText(`Your spell restores ${healed} health.`);
}
";

pub(crate) fn item(
    files: &WorldFiles,
    world: &Loaded,
    held: &HeldIds,
    name: &str,
) -> Result<Plan, String> {
    let reserved = [world.rules.note_item, world.rules.broken_item];
    let is_kept =
        |id| reserved.contains(&ItemId(id)) || held.contains(&DefinitionId::Item(ItemId(id)));
    let defined = world.content.items.keys().map(|id| id.0);
    let id = free_id(files, world, "item", defined, is_kept, FIRST_BANDED_ITEM)?;
    let fields = [
        ("itemid", &*id.to_string()),
        ("name", name),
        ("description", DESCRIPTION),
        ("type", "object"),
        ("value", "1"),
    ];
    let file = yaml(format!("items/other-0/{id}-{}.yaml", slug(name)), &fields)?;
    plan(files, vec![file], &format!("item {id}"), &format!("spawn item {id}"))
}

pub(crate) fn mob(
    files: &WorldFiles,
    world: &Loaded,
    held: &HeldIds,
    room: &Room,
    name: &str,
) -> Result<Plan, String> {
    let reserved = [world.rules.guide_mob, world.rules.alt_mob];
    let is_kept =
        |id| reserved.contains(&MobId(id)) || held.contains(&DefinitionId::Mob(MobId(id)));
    let defined = world.content.mobs.keys().map(|id| id.0);
    let id = free_id(files, world, "mob", defined, is_kept, i32::MAX)?;
    let (number, race) = (id.to_string(), world.rules.start_race.to_string());
    let mut fields = vec![
        ("mobid", &*number),
        ("zone", &room.zone),
        ("character.name", name),
        ("character.description", DESCRIPTION),
        ("character.level", "1"),
    ];
    if world.content.races.contains_key(&world.rules.start_race) {
        fields.push(("character.raceid", &race));
    }
    let file = yaml(format!("mobs/{}/{id}-{}.yaml", slug(&room.zone), slug(name)), &fields)?;
    plan(files, vec![file], &format!("mob {id}"), &format!("spawn mob {id}"))
}

pub(crate) fn spell(files: &WorldFiles, world: &Loaded, name: &str) -> Result<Plan, String> {
    let id = slug(name).replace('_', "");
    if world.content.spells.contains_key(&id) {
        return Err(format!("there is a spell `{id}` already."));
    }
    let fields = [
        ("spellid", &*id),
        ("name", name),
        ("description", DESCRIPTION),
        ("type", "helpsingle"),
        ("cost", "1"),
    ];
    let script = FileChange { path: format!("spells/{id}.js"), text: SPELL_SCRIPT.to_owned() };
    let changes = vec![yaml(format!("spells/{id}.yaml"), &fields)?, script];
    plan(files, changes, &format!("the spell `{id}`"), &format!("LearnSpell('{id}') in a script"))
}

fn plan(
    files: &WorldFiles,
    changes: Vec<FileChange>,
    made: &str,
    usage: &str,
) -> Result<Plan, String> {
    let paths = Vec::from_iter(changes.iter().map(|it| it.path.as_str()));
    if let Some(taken) = paths.iter().find(|path| files.bytes(path).is_some()) {
        return Err(format!("there is a file {taken} already."));
    }
    let summary = format!("Saved {made} as {}. Try {usage}.", paths.join(" and "));
    Ok(Plan { changes, summary })
}

/// `fields` have dots between the keys that lead to them.
fn yaml(path: String, fields: &[(&str, &str)]) -> Result<FileChange, String> {
    let set = |text: String, (keys, value): &(&str, &str)| {
        edit::set(&text, &Vec::from_iter(keys.split('.')), value)
    };
    let text =
        fields.iter().try_fold(String::new(), set).map_err(|it| format!("in {path}, {it}."))?;
    Ok(FileChange { path, text })
}

/// A name as GoMud spells it in a path.
fn slug(name: &str) -> String {
    let bytes = name.bytes().filter(|&byte| byte != b'\'');
    bytes
        .map(|it| if it.is_ascii_alphanumeric() { it.to_ascii_lowercase().into() } else { '_' })
        .collect()
}

/// The first id past all those in use below `limit`. It is none that a file is named for, that
/// something refers to, or that is kept: by the rules, or by a stored record.
fn free_id(
    files: &WorldFiles,
    world: &Loaded,
    kind: &str,
    defined: impl Iterator<Item = i32>,
    is_kept: impl Fn(i32) -> bool,
    limit: i32,
) -> Result<i32, String> {
    let (folder, code) = (format!("{kind}s/"), format!("missing-{kind}"));
    let names = files.iter().filter_map(|(path, _)| path.strip_prefix(&folder)?.rsplit('/').next());
    let named = names.filter_map(|name| name.split(['-', '.']).next()?.parse().ok());
    let mut taken = BTreeSet::from_iter(defined.chain(named));
    let highest = taken.range(..limit).next_back().map_or(0, |&id| id.max(0));
    let missing = world.diagnostics.iter().filter(|it| it.code == code);
    taken.extend(missing.filter_map(|it| it.message.rsplit(' ').next()?.parse::<i32>().ok()));
    (highest + 1..=i32::MAX)
        .find(|&id| !taken.contains(&id) && !is_kept(id))
        .ok_or(format!("there is no free {kind} id."))
}
