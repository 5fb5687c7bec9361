//! The first files of a new item, mob or spell.

use chitter_content::{Loaded, Room, WorldFiles, edit};

use crate::{
    ids::FreeIds,
    plan::{FileChange, Plan},
};

const DESCRIPTION: &str = "Nobody has described it yet.";

const SPELL_SCRIPT: &str = "\
// This is called when the spell works. Keys such as `heal`, in its YAML file, need no script.
function onMagic(caster, target) {
  const healed = target.AddHealth(UtilDiceRoll(1, 4));
  caster.SendText(`Your spell restores ${healed} health.`);
}
";

pub(crate) fn item(files: &WorldFiles, ids: &FreeIds, name: &str) -> Result<Plan, String> {
    let id = ids.item().ok_or("there is no free item id.")?;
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
    ids: &FreeIds,
    room: &Room,
    name: &str,
) -> Result<Plan, String> {
    let id = ids.mob().ok_or("there is no free mob id.")?;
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
