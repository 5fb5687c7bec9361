//! Schemas for settings files, from the tables of settings.

use std::collections::BTreeMap;

use schemars::{Schema, consts::meta_schemas::DRAFT07};
use serde_json::{Map, Value, json};

use super::lenient::{self, with};
use crate::config::Allowed;

/// It explains every setting already, so its comments are the descriptions.
const DOCUMENTED: &str = include_str!("../../../../config.yaml");

/// A file that may hold these settings, each in its section or under its dotted key.
pub(super) fn of(settings: impl Iterator<Item = (&'static str, Allowed)>) -> Schema {
    let mut top = Map::new();
    let mut sections = BTreeMap::<_, Map<_, _>>::new();
    for (key, allowed) in settings {
        let (section, name) = key.split_once('.').unwrap_or(("", key));
        let schema = match allowed {
            Allowed::Text => lenient::text(),
            Allowed::Number(range) => lenient::integer(*range.start(), *range.end()),
            Allowed::Word(words) => lenient::choice(words),
        };
        let schema = with(schema, json!({ "description": comment(section, name) }));
        top.insert(key.into(), with(schema.clone(), json!({ "doNotSuggest": true })).into());
        sections.entry(section).or_default().insert(name.into(), schema.into());
    }
    for (section, keys) in sections {
        let names: Vec<_> = keys.keys().map(|name| format!("`{name}`")).collect();
        let about = json!({ "description": format!("A section for {}.", names.join(", ")) });
        top.insert(section.into(), with(closed(keys), about).into());
    }
    with(closed(top), json!({ "$schema": DRAFT07 }))
}

fn closed(keys: Map<String, Value>) -> Schema {
    lenient::map(json!({ "properties": keys, "additionalProperties": false }))
}

/// The comment above a setting, whose own line may be commented out too.
fn comment(section: &str, name: &str) -> String {
    let is_key = |word: &str| word.chars().all(|it| it.is_ascii_lowercase() || it == '_');
    let lines = DOCUMENTED.lines().skip_while(|line| line.strip_suffix(':') != Some(section));
    let mut above = Vec::new();
    for line in lines.map(|line| line.trim_start_matches([' ', '#'])) {
        match line.split_once(':') {
            Some((key, _)) if key == name => return above.join(" ").trim().to_owned(),
            Some((key, _)) if is_key(key) => above.clear(),
            _ => above.push(line),
        }
    }
    String::new()
}
