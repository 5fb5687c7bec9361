//! What belongs to an account whichever of its characters is played.

use std::collections::BTreeMap;

use chitter_text::{markup::shield, quote};
use serde_json::{Value, json};

use crate::{
    character::{Converter, PORTAL},
    format::{Character, Letter, User},
};

impl Converter<'_> {
    pub(crate) fn holdings(
        &mut self,
        user: &User,
        played: &Character,
        alts: &[Character],
    ) -> Value {
        let has_own_options = |alt: &Character| {
            (!alt.description.is_empty() && alt.description != played.description)
                || alt.settings.keys().any(|name| !name.starts_with(PORTAL))
        };
        if alts.iter().any(has_own_options) {
            self.lose("an alt's `description` or `settings`: an account's characters share those");
        }
        json!({
            "storage": self.items(&user.itemstorage.items),
            "alts": alts.iter().map(|alt| self.character(alt)).collect::<Vec<_>>(),
            "aliases": as_typed(&user.aliases),
            "macros": as_typed(&user.macros),
            "options": as_typed(&self.options(user, played)),
            "is_muted": user.muted,
            "is_deafened": user.deafened,
        })
    }

    /// What the world knows of the player while they are offline.
    pub(crate) fn profile(&mut self, user: &User, played: &Character, alts: &[Character]) -> Value {
        json!({
            "name": played.name,
            "alts": alts.iter().map(|alt| &alt.name).collect::<Vec<_>>(),
            "xp": played.experience.max(0),
            "gold": played.gold.max(0).saturating_add(played.bank.max(0)),
            "kills": played.kd.kills.values().copied().map(u64::from).sum::<u64>(),
            "inbox": self.letters(&user.inbox),
        })
    }

    pub(crate) fn letters(&mut self, old: &[Letter]) -> Vec<Value> {
        old.iter().map(|letter| self.letter(letter)).collect()
    }

    /// What came with a letter that has been read was handed over then.
    fn letter(&mut self, old: &Letter) -> Value {
        json!({
            "from": shield(&old.fromname),
            "words": if old.body.is_empty() { &old.message } else { &old.body },
            "gold": if old.read { 0 } else { old.gold.max(0) },
            "item": old.item.as_ref().filter(|_| !old.read).and_then(|item| self.item(item)),
            "is_read": old.read,
        })
    }

    fn options(&mut self, user: &User, played: &Character) -> BTreeMap<String, String> {
        let mut options = played.settings.clone();
        options.retain(|name, _| !name.starts_with(PORTAL));
        options.insert("description".to_owned(), played.description.clone());
        if user.screenreader {
            options.insert("screenreader".to_owned(), "on".to_owned());
        }
        for (name, value) in &user.configoptions {
            let value = match (name.as_str(), value) {
                ("auction" | "broadcast", Value::Bool(false)) => "off".to_owned(),
                ("tinymap" | "shortadjectives", Value::Bool(true)) => "on".to_owned(),
                ("wimpy", Value::Number(percent)) => percent.to_string(),
                ("wimpy" | "prompt" | "fprompt" | "shopstyle", Value::String(text)) => text.clone(),
                ("auction" | "broadcast" | "prompt-compiled" | "fprompt-compiled", _)
                | (_, Value::Null | Value::Bool(false)) => continue,
                _ => {
                    self.lose(format!("option {}: Chitter has no such option", quote(name)));
                    continue;
                }
            };
            options.insert(name.clone(), value);
        }
        options
    }
}

/// Names and lines as the game would hold them had the player just typed them.
fn as_typed(lines: &BTreeMap<String, String>) -> BTreeMap<String, String> {
    let typed = |text: &str| shield(text.replace('\n', " ").trim());
    let lines = lines.iter().map(|(name, line)| (typed(&name.to_lowercase()), typed(line)));
    lines.filter(|(_, line)| !line.is_empty()).collect()
}
