//! Finds the keys of a user's or a room's files that [`crate::format`] does not read, and says what is lost.

use std::{collections::BTreeSet, path::Path};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::yaml;

/// Keys that follow from others or from the world's files. Each, like those of [`REASONS`], is the
/// end of a dotted path.
#[rustfmt::skip]
const DERIVED: &[&str] = &[
    "zone", "base", "created", "actionpoints", "onstartevent", "onstartwaiting", "triggersinitial",
    "kd.totalkills", "pet.damage", "pet.statmods", "pet.buffids", "pet.capacity", "pet.abilities",
    "pet.roundactchance", "pet.lastlevelcheck", "pet.lastmealround", "overrides.itemid",
    "overrides.namesimple", "overrides.uses", "overrides.questtoken", "overrides.element",
    "fromuserid", "datesent", "tipscomplete", "lock", "recipes",
];

const REASONS: &[(&[&str], &str)] = &[
    (&["permissions"], "there are only roles here"),
    (&["emailaddress"], "Chitter keeps no addresses"),
    (&["cooldowns"], "every skill starts ready for use"),
    (&["timers", "lastusedround"], "it counts in GoMud's rounds"),
    (&["adjectives"], "labels beside a name are not stored"),
    (&["mutators"], "mutators start afresh"),
    (&["despawnround"], "what was in a passing container is on the floor"),
    (&["title", "description", "exits", "nouns", "tags"], "only a room's own file can change that"),
    (&["shop"], "players keep no shops here"),
    (
        &["playerkills", "playerdeaths", "totalpvpdeaths", "elitekills", "elitedeaths"],
        "only kills of each mob, kills of players and deaths are counted",
    ),
];

/// Reads a file, and adds to `lost` a line for each key that has a value and was not read.
pub(crate) fn read_noting<T: Serialize + DeserializeOwned>(
    path: &Path,
    lost: &mut BTreeSet<String>,
) -> Result<T, String> {
    let format: T = yaml::read(path, lost)?;
    let read = serde_json::to_value(&format).map_err(|error| error.to_string())?;
    let written = yaml::read(path, lost)?;
    compare("", &written, &read, lost);
    Ok(format)
}

fn compare(path: &str, written: &Value, read: &Value, lost: &mut BTreeSet<String>) {
    match (written, read) {
        (Value::Array(written), Value::Array(read)) => {
            written.iter().zip(read).for_each(|(written, read)| compare(path, written, read, lost));
        }
        (Value::Object(written), Value::Object(read)) => {
            for (key, value) in written.iter().filter(|(_, value)| !is_blank(value)) {
                let path = format!("{path}.{key}");
                match read.get(key) {
                    Some(read) => compare(&path, value, read, lost),
                    None => lost.extend(loss(&path)),
                }
            }
        }
        _ => {}
    }
}

fn loss(path: &str) -> Option<String> {
    let is_among = |keys: &[&str]| keys.iter().any(|key| path.ends_with(&format!(".{key}")));
    let known = REASONS.iter().find(|(keys, _)| is_among(keys));
    let reason = known.map_or("Chitter has no place for it", |(_, reason)| reason);
    let key = path.strip_prefix(".character.").unwrap_or(&path[1..]);
    (!is_among(DERIVED)).then(|| format!("`{key}`: {reason}"))
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(is_on) => !is_on,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::String(text) => text.is_empty(),
        Value::Array(all) => all.is_empty(),
        Value::Object(all) => all.values().all(is_blank),
    }
}
