//! JSON Schemas for editors, made from the types that the loader fills.
//!
//! They check one file's keys and values. What takes the whole world, such as whether an id names
//! anything, is left to the loader.

mod containers;
mod lenient;
mod settings;
mod values;

use chitter_minigame::SectionSchema;
use schemars::{JsonSchema, Schema, transform::transform_subschemas};
use serde_json::Value;

use crate::{
    Plugin,
    config::{Allowed, rule_settings},
    files::role::Role,
    format::{self, Buff, Item, Kind, Mob, NamedKind, Palette, Quest, Race, Room, Zone},
    yaml::Field,
};

/// The schema for one kind of YAML file.
#[derive(Clone, Debug)]
pub struct FileSchema {
    /// Such as `room.json`.
    pub file_name: String,
    pub json: Value,
}

/// The keyword that says what kind of thing a value names, such as `room` or `spell`.
pub(crate) const REFERS_TO: &str = "x-refers-to";

/// The same for the keys of a map.
pub(crate) const KEYS_REFER_TO: &str = "x-keys-refer-to";

/// The schema for the files of one role.
pub(crate) struct RoleSchema {
    name: String,
    pub(crate) role: Role,
    /// The section of a minigame's folder that it is for, or else nothing.
    pub(crate) section: &'static str,
    pub(crate) schema: Schema,
}

/// A schema for each kind of file in a world.
pub fn all(games: &[Plugin]) -> Vec<FileSchema> {
    by_role(games).into_iter().map(|it| titled(&it.name, it.schema)).collect()
}

pub(crate) fn by_role(games: &[Plugin]) -> Vec<RoleSchema> {
    let built_in = [
        ("room", Role::Definition(Kind::Room), of::<Room>()),
        ("zone", Role::Zone, of::<Zone>()),
        ("mob", Role::Definition(Kind::Mob), of::<Mob>()),
        ("item", Role::Definition(Kind::Item), of::<Item>()),
        ("buff", Role::Definition(Kind::Buff), of::<Buff>()),
        ("race", Role::Definition(Kind::Race), of::<Race>()),
        ("quest", Role::Definition(Kind::Quest), of::<Quest>()),
        ("biome", Role::Named(NamedKind::Biome), of::<format::Biome>()),
        ("mutator", Role::Named(NamedKind::Mutator), of::<format::Mutator>()),
        ("spell", Role::Named(NamedKind::Spell), of::<format::Spell>()),
        ("pet", Role::Named(NamedKind::Pet), of::<format::Pet>()),
        ("loot", Role::Named(NamedKind::Loot), of::<format::LootTable>()),
        ("skill", Role::Named(NamedKind::Skill), of::<format::SkillFile>()),
        ("profession", Role::Named(NamedKind::Profession), of::<format::Profession>()),
        ("combat-messages", Role::Named(NamedKind::CombatMessages), of::<format::CombatMessages>()),
        ("conversations", Role::Named(NamedKind::Conversations), of::<format::Conversations>()),
        ("keywords", Role::Named(NamedKind::Keywords), of::<format::Keywords>()),
        ("color-patterns", Role::Named(NamedKind::Patterns), of::<format::Patterns>()),
        ("slots", Role::Named(NamedKind::Slots), of::<format::Slots>()),
        ("gametime", Role::Named(NamedKind::GameTime), of::<format::GameTime>()),
        ("ansi-aliases", Role::Palette, of::<Palette>()),
        ("config-overrides", Role::Rules, settings::of(rule_settings())),
    ];
    let built_in = built_in.into_iter().map(|(name, role, schema)| RoleSchema {
        name: name.to_owned(),
        role,
        section: "",
        schema,
    });
    built_in.chain(of_minigames(games)).collect()
}

fn of_minigames(games: &[Plugin]) -> impl Iterator<Item = RoleSchema> {
    games.iter().flat_map(|game| {
        (game.schemas)().into_iter().map(|SectionSchema { section, schema }| {
            let name = format!("{}-{section}", game.name());
            RoleSchema { name, role: Role::Game(game.about().folder), section, schema }
        })
    })
}

/// The name of each minigame's schemas, with a pattern for the files that it describes.
pub fn minigame_patterns(games: &[Plugin]) -> impl Iterator<Item = (String, String)> {
    of_minigames(games).filter_map(|RoleSchema { name, role, section, .. }| {
        let Role::Game(folder) = role else { return None };
        Some((format!("{name}.json"), format!("{folder}{section}{{,/**/*}}.{{yaml,yml}}")))
    })
}

/// The schema for a server's config, which holds these settings and the rules.
pub fn config(server_settings: impl Iterator<Item = (&'static str, Allowed)>) -> FileSchema {
    titled("config", settings::of(server_settings.chain(rule_settings())))
}

fn titled(kind: &str, mut schema: Schema) -> FileSchema {
    schema.insert("title".into(), format!("Chitter {kind}").into());
    describe_in_markdown(&mut schema);
    FileSchema { file_name: format!("{kind}.json"), json: schema.to_value() }
}

fn of<T: JsonSchema>() -> Schema {
    SectionSchema::settings().into_generator().into_root_schema_for::<Field<T>>()
}

/// Joins a doc comment's lines, and repeats it under the key for which VS Code renders backticks.
fn describe_in_markdown(schema: &mut Schema) {
    if let Some(text) = schema.get("description").and_then(Value::as_str) {
        let text = text.replace('\n', " ");
        if text.contains('`') {
            schema.insert("markdownDescription".into(), text.as_str().into());
        }
        schema.insert("description".into(), text.as_str().into());
        // The keys of a map from an enum have no comments of their own.
        let keys = schema.get_mut("properties").and_then(Value::as_object_mut);
        for key in keys.into_iter().flat_map(|it| it.values_mut()).filter_map(Value::as_object_mut)
        {
            key.entry("description").or_insert_with(|| text.as_str().into());
        }
    }
    transform_subschemas(&mut describe_in_markdown, schema);
}
