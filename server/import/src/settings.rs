//! GoMud's settings, as ours.

use std::{
    collections::BTreeMap,
    fmt::{self, Write},
    mem,
    path::Path,
};

use chitter_content::{Config, RuleOverrides, Rules};
use serde_json::{Value, json};

use crate::{Source, report::section, yaml};

type Convert = fn(&Value) -> Result<Value, &'static str>;

/// The end of GoMud's dotted key, since generations differ in its section; then our key.
const COUNTERPARTS: &[(&str, &str, Convert)] = &[
    ("MudName", "world.name", line),
    ("Motd", "world.motd", line),
    ("Seed", "world.lock_seed", line),
    ("StartRoom", "world.start_room", scaled::<1>),
    ("DeathRecoveryRoom", "world.death_room", scaled::<1>),
    ("TutorialRooms", "world.tutorial_rooms", rooms),
    ("XPScale", "world.xp_percent", scaled::<1>),
    ("MaxAltCharacters", "world.alts", scaled::<1>),
    ("RoundSeconds", "timing.round_ms", scaled::<1000>),
    ("ZombieSeconds", "timing.link_dead_seconds", scaled::<1>),
    ("LinkDeadSeconds", "timing.link_dead_seconds", scaled::<1>),
    ("PVP", "combat.pvp", pvp),
    ("PVP.Enabled", "combat.pvp", pvp),
    ("PVPMinimumLevel", "combat.pvp_level", scaled::<1>),
    ("PVP.MinimumLevel", "combat.pvp_level", scaled::<1>),
    ("AlignmentDecayRounds", "combat.alignment_decay_rounds", scaled::<1>),
    ("ProtectionLevels", "death.protected_level", scaled::<1>),
    ("EquipmentDropChance", "death.drop_chance", scaled::<100>),
    ("LootGoblin.RoomId", "ids.loot_room", scaled::<1>),
    ("TelnetPort", "network.telnet", address),
];

#[derive(Default)]
pub struct Settings {
    /// By our key: the value, and GoMud's key.
    carried: BTreeMap<&'static str, (Value, String)>,
    /// Those whose value could not be used, and why.
    refused: Vec<String>,
    /// The names of those with no counterpart, by file and section. Their values may be secrets.
    unmatched: BTreeMap<(String, String), Vec<String>>,
    /// The files that could not be read, and why.
    failed: Vec<String>,
}

impl Settings {
    pub fn read(source: &Source) -> Self {
        let mut settings = Self::default();
        for path in &source.configs {
            let file = source.name(path);
            match yaml::read::<Option<BTreeMap<String, Value>>>(path) {
                // A world's own file may hold our settings too, which are in lower case.
                Ok(all) => (all.iter().flatten())
                    .filter(|(key, _)| key.starts_with(char::is_uppercase))
                    .for_each(|(key, value)| settings.take(&file, key, value)),
                Err(cause) => settings.failed.push(format!("{file}: {cause}")),
            }
        }
        if settings.has_failures() {
            settings = Self { failed: settings.failed, ..Self::default() };
        }
        settings
    }

    pub fn has_failures(&self) -> bool {
        !self.failed.is_empty()
    }

    /// Changes the rules that decide where and how a character arrives, unless `own` overrules that.
    pub fn adjust(&self, rules: &mut Rules, own: &RuleOverrides) {
        let sets: Vec<_> = self.carried.iter().map(|(key, it)| argument(key, &it.0)).collect();
        let carried = Config::load(None, &sets).unwrap_or_default().rules;
        for overrides in [&carried, own] {
            rules.start_room = overrides.start_room.unwrap_or(rules.start_room);
            rules.death_room = overrides.death_room.unwrap_or(rules.death_room);
            rules.round_ms = overrides.round_ms.unwrap_or(rules.round_ms);
            if let Some(rooms) = &overrides.tutorial_rooms {
                rules.tutorial_rooms.clone_from(rooms);
            }
        }
    }

    /// A config that serves this world and data folder. `None` if no setting was carried over.
    pub fn config(&self, world: Option<&Path>, data: &Path) -> Option<String> {
        let folders = [("world.dir", world), ("storage.dir", Some(data))];
        let folders = folders
            .into_iter()
            .filter_map(|(key, path)| Some((key, json!(path?.to_string_lossy()).to_string())));
        let carried = self.carried.iter().map(|(&key, (value, _))| (key, value.to_string()));
        let mut text =
            "# The settings of a GoMud server, from `chitter import gomud`.\n".to_owned();
        let mut last = "";
        for (key, value) in folders.chain(carried).collect::<BTreeMap<_, _>>() {
            let (section, name) = key.split_once('.')?;
            if mem::replace(&mut last, section) != section {
                text += &format!("\n{section}:\n");
            }
            text += &format!("  {name}: {value}\n");
        }
        Some(text).filter(|_| !self.carried.is_empty())
    }

    pub fn write(&self, out: &mut String) -> fmt::Result {
        let carried =
            self.carried.iter().map(|(key, (value, old))| format!("{key}: {value} (from {old})"));
        section(out, "Settings carried over", carried)?;
        if self.carried.contains_key("network.telnet") {
            let advice = "0.0.0.0 in network.telnet admits other machines, as GoMud did";
            writeln!(out, "  There is one port, for this machine only; {advice}.")?;
        }
        section(out, "Settings whose value cannot be used", &self.refused)?;
        let unmatched = self.unmatched.iter().map(|((file, section), names)| {
            let place =
                if section.is_empty() { file.clone() } else { format!("{file}, {section}") };
            format!("{place}: {}", names.join(", "))
        });
        section(out, "Settings that Chitter does not have", unmatched)?;
        section(out, "No settings were carried over; mend these and import again", &self.failed)
    }

    fn take(&mut self, file: &str, key: &str, value: &Value) {
        if let Value::Object(within) = value {
            return within.iter().for_each(|it| self.take(file, &format!("{key}.{}", it.0), it.1));
        } else if value.is_null() || value == "" {
            return;
        }
        let dotted = format!(".{key}").to_lowercase();
        let is_meant = |end: &str| dotted.ends_with(&format!(".{end}").to_lowercase());
        let counterpart = COUNTERPARTS.iter().find(|(end, ..)| is_meant(end));
        // A module's settings are its own, whatever it calls them.
        let Some(&(_, ours, convert)) = counterpart.filter(|_| !key.starts_with("Modules.")) else {
            let (section, name) = key.split_once('.').unwrap_or(("", key));
            let place = (file.to_owned(), section.to_owned());
            return self.unmatched.entry(place).or_default().push(name.to_owned());
        };
        let checked = convert(value).map_err(str::to_owned).and_then(|value| {
            let loaded = Config::load(None, &[argument(ours, &value)]);
            loaded.map(|_| value).map_err(|error| error.to_string().replacen("--set: ", "", 1))
        });
        match checked {
            Ok(value) => drop(self.carried.insert(ours, (value, key.to_owned()))),
            Err(cause) => self.refused.push(format!("{file}, {key}: {cause}")),
        }
    }
}

/// A setting as `--set` takes it.
fn argument(key: &str, value: &Value) -> String {
    format!("{key}={}", bare(value))
}

fn bare(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn line(value: &Value) -> Result<Value, &'static str> {
    match bare(value) {
        text if text.contains("{{") => Err("it is a Go template; write the words themselves"),
        text => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ").into()),
    }
}

fn scaled<const BY: u32>(value: &Value) -> Result<Value, &'static str> {
    let number = bare(value).parse::<f64>().ok().filter(|number| number.is_finite());
    Ok(((number.ok_or("it is not a number")? * f64::from(BY)).round() as i64).into())
}

fn rooms(value: &Value) -> Result<Value, &'static str> {
    let ids: Vec<_> = value.as_array().ok_or("it is not a list")?.iter().map(bare).collect();
    Ok(if ids.is_empty() { "none".into() } else { ids.join(", ").into() })
}

fn pvp(value: &Value) -> Result<Value, &'static str> {
    match value {
        Value::Bool(is_on) => Ok(if *is_on { "enabled" } else { "disabled" }.into()),
        word => line(word),
    }
}

fn address(ports: &Value) -> Result<Value, &'static str> {
    let first = ports.as_array().map_or(Some(ports), |ports| ports.first());
    Ok(format!("127.0.0.1:{}", bare(first.ok_or("it names no port")?)).into())
}
