//! The type of the settings that scripts can read. `content` makes their values, because help pages
//! show them too.

use chitter_content::Rules;
use serde::Deserialize;

use super::Fallible;
use crate::script::{
    Field,
    Type::{self, Boolean, Choice, Dictionary, List, Nullable, Number, Record, Text},
    Value, to_script,
};

pub(super) struct Config(Value);

impl Config {
    pub(super) fn of(rules: &Rules) -> Fallible<Self> {
        Value::deserialize(rules.as_gomud_config()).map(Self).map_err(|error| error.to_string())
    }
}

to_script! {
    Config: Type::Named { name: "Config", doc: "What `UtilGetConfig` gives.", definition: &CONFIG },
    |config, _| config.0;
}

const fn field(name: &'static str, kind: Type) -> Field {
    Field { name, doc: "", kind }
}

const CONFIG: Type = Record(&[
    field("Server", Record(&[field("MudName", Text), field("Motd", Nullable(&Text))])),
    field("Timing", TIMING),
    field("SpecialRooms", SPECIAL_ROOMS),
    field("GamePlay", GAME_PLAY),
]);

const TIMING: Type = Record(&[
    field("TurnMs", Number),
    field("RoundSeconds", Number),
    field("RoundsPerDay", Number),
    field("NightHours", Number),
]);

const SPECIAL_ROOMS: Type = Record(&[
    field("StartRoom", Number),
    field("DeathRecoveryRoom", Number),
    field("TutorialRooms", List(&Number)),
]);

const GAME_PLAY: Type = Record(&[
    field("PVP", Choice(&["disabled", "limited", "enabled"])),
    field("PVPMinimumLevel", Number),
    field("XPScale", Number),
    field("MaxAltCharacters", Number),
    field("ContainerSizeMax", Number),
    field("LivesStart", Number),
    field("LivesMax", Number),
    field("LivesOnLevelUp", Number),
    field("PricePerLife", Number),
    Field {
        name: "Combat",
        doc: "The `Min` and `Max` of `ToHit`, `DodgeChance`, `ExtraAttacks`, `DamageBonus`, \
              `CritChance` and `CritMult`, such as `ToHitMin` and `CritMultMax`.",
        kind: Dictionary { key: &Text, value: &Number },
    },
    field("Death", DEATH),
]);

const DEATH: Type = Record(&[
    field("EquipmentDropChance", Number),
    field("AlwaysDropBackpack", Boolean),
    field("XPPenalty", Text),
    field("ProtectionLevels", Number),
    field("PermaDeath", Boolean),
    field("CorpsesEnabled", Boolean),
]);

#[cfg(test)]
mod tests {
    use super::*;

    fn check(path: &str, kind: &Type, value: &Value) {
        match (kind, value) {
            (Record(fields), Value::Map(map)) => {
                let mut declared = Vec::from_iter(fields.iter().map(|field| field.name));
                declared.sort_unstable();
                assert_eq!(declared, Vec::from_iter(map.keys()), "the fields of {path}");
                fields.iter().for_each(|it| check(it.name, &it.kind, &map[it.name]));
            }
            (Dictionary { value: kind, .. }, Value::Map(map)) => {
                map.iter().for_each(|(key, value)| check(key, kind, value));
            }
            (List(kind), Value::List(list)) => list.iter().for_each(|it| check(path, kind, it)),
            (Choice(words), Value::Str(word)) if words.contains(&word.as_str()) => {}
            (Nullable(_), Value::Null)
            | (Number, Value::Int(_) | Value::Float(_))
            | (Boolean, Value::Bool(_))
            | (Text, Value::Str(_)) => {}
            (Nullable(kind), _) => check(path, kind, value),
            _ => panic!("{path} is declared as {kind:?}, but is {value:?}"),
        }
    }

    #[test]
    fn the_settings_are_as_declared() {
        check("Config", &CONFIG, &Config::of(&Rules::default()).unwrap().0);
    }
}
