//! Converts GoMud's settings to ours.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Write},
    mem,
    path::Path,
};

use chitter_content::{RuleOverrides, Rules};
use chitter_settings::Config;
use serde_json::{Value, json};

use crate::{
    Source,
    counterparts::{self, bare},
    report::section,
    yaml,
};

#[derive(Default)]
pub struct Settings {
    /// Each converted value with GoMud's key for it, listed under our key.
    carried: BTreeMap<&'static str, (Value, String)>,
    /// The settings whose value could not be used, and why.
    refused: Vec<String>,
    /// The names of the settings with no counterpart, by file and section. Their values may be
    /// secrets.
    unmatched: BTreeMap<(String, String), Vec<String>>,
    /// The places where text was not UTF-8.
    garbled: BTreeSet<String>,
    /// The files that could not be read, and why.
    failed: Vec<String>,
}

impl Settings {
    pub fn read(source: &Source) -> Self {
        let mut settings = Self::default();
        for path in &source.configs {
            let file = source.name(path);
            match yaml::read::<Option<BTreeMap<String, Value>>>(path, &mut settings.garbled) {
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

    /// Changes the rules by which characters are converted, unless `own` overrules that.
    pub fn adjust(&self, rules: &mut Rules, own: &RuleOverrides) {
        let sets: Vec<_> = self.carried.iter().map(|(key, it)| argument(key, &it.0)).collect();
        let carried = Config::load(None, &sets).unwrap_or_default().rules;
        carried.apply_to(rules);
        own.apply_to(rules);
    }

    /// A config that serves this world and data folder. This is `None` if no setting was carried
    /// over.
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
        section(out, "Settings whose text may be wrong", &self.garbled)?;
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
        let Some((ours, convert)) = counterparts::of(key) else {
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

#[cfg(test)]
mod tests {
    use chitter_content::XpLoss;

    use super::*;

    fn rules_from(config: &Value) -> Rules {
        let (mut settings, mut rules) = (Settings::default(), Rules::default());
        for (key, value) in config.as_object().unwrap() {
            settings.take("config.yaml", key, value);
        }
        assert_eq!((&settings.refused, &settings.unmatched), (&vec![], &BTreeMap::new()));
        settings.adjust(&mut rules, &RuleOverrides::default());
        rules
    }

    #[test]
    fn gomuds_shipped_values_are_our_defaults_but_for_two_limits() {
        let progression = json!({
            "BaseModExponent": 1, "BaseModFactor": 0.333_333_333_4, "NaturalGainsExponent": 1,
            "NaturalGainsModFactor": 0.5, "StatCapThreshold": 105, "StatCapAnchor": 100,
            "StatCapExponent": 0.5, "StatCapScale": 2, "StatCapExemptBonus": false, "HPBase": 5,
            "HPPerLevel": 1, "HPPerVitality": 4, "ManaBase": 4, "ManaPerLevel": 1,
            "ManaPerMysticism": 3, "XPBase": 1000, "XPLevelFactor": 0.75, "XPLevelPower": 2,
            "StatPointsPerLevel": 1, "StatPointsEveryNLevels": 1, "TrainingPointsPerLevel": 1,
            "TrainingPointsEveryNLevels": 1,
        });
        let shipped = json!({
            "GamePlay": {
                "Progression": progression, "ShopRestockRate": "6 hours", "MobConverseChance": 3,
                "ConsistentAttackMessages": true, "AllowItemBuffRemoval": false,
                "FloorItemCountMax": 10, "MercHirePricePerLevel": 250, "EliteLevelBonus": 20,
                "EliteXPBonus": 0.1, "Party": {"MaxPlayerCount": 0, "SameRoomOnly": false},
                "Death": {"CorpseDecayTime": "1 hour"},
            },
            "LootGoblin": {"RoomId": 139, "MinimumItems": 3, "MinimumGold": 100},
            "Modules": {
                "auctions": {"DurationSeconds": 180},
                "follow": {"DefaultFollowPeriod": "10 real minutes"},
            },
        });
        assert_eq!(
            rules_from(&shipped),
            Rules { floor_size: 10, party_size: 0, ..Rules::default() }
        );
    }

    #[test]
    fn what_scripts_are_told_of_the_rules_imports_as_those_rules() {
        let rules = Rules {
            turn_ms: 25,
            rounds_per_day: 240,
            night_hours: 2,
            death_is_permanent: true,
            death_drops_pack: true,
            has_corpses: false,
            xp_loss: XpLoss::Percent(15),
            start_lives: 4,
            most_lives: 9,
            lives_per_level: 2,
            life_price: 7,
            hit_min: 11,
            dodge_max: 44,
            attacks_max: 6,
            damage_min: 3,
            crit_max: 55,
            crit_percent_min: 125,
            ..Rules::default()
        };
        assert_eq!(rules_from(&rules.as_gomud_config()), rules);
    }
}
