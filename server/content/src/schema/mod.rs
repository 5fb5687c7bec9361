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
    format::{self, Buff, Item, Mob, Palette, Quest, Race, Room, Zone},
    yaml::Field,
};

/// The schema for one kind of YAML file.
#[derive(Clone, Debug)]
pub struct FileSchema {
    /// Such as `room.json`.
    pub file_name: String,
    pub json: Value,
}

/// A schema for each kind of file in a world.
pub fn all(games: &[Plugin]) -> Vec<FileSchema> {
    let games = games.iter().flat_map(|game| {
        let sections = (game.schemas)().into_iter();
        sections.map(|it| (format!("{}-{}", game.name(), it.section), it.schema))
    });
    [
        ("room", of::<Room>()),
        ("zone", of::<Zone>()),
        ("mob", of::<Mob>()),
        ("item", of::<Item>()),
        ("buff", of::<Buff>()),
        ("race", of::<Race>()),
        ("quest", of::<Quest>()),
        ("biome", of::<format::Biome>()),
        ("mutator", of::<format::Mutator>()),
        ("spell", of::<format::Spell>()),
        ("pet", of::<format::Pet>()),
        ("loot", of::<format::LootTable>()),
        ("skill", of::<format::SkillFile>()),
        ("profession", of::<format::Profession>()),
        ("combat-messages", of::<format::CombatMessages>()),
        ("conversations", of::<format::Conversations>()),
        ("keywords", of::<format::Keywords>()),
        ("color-patterns", of::<format::Patterns>()),
        ("slots", of::<format::Slots>()),
        ("gametime", of::<format::GameTime>()),
        ("ansi-aliases", of::<Palette>()),
        ("config-overrides", settings::of(rule_settings())),
    ]
    .into_iter()
    .map(|(kind, schema)| (kind.to_owned(), schema))
    .chain(games)
    .map(|(kind, schema)| titled(&kind, schema))
    .collect()
}

/// The name of each minigame's schemas, with a pattern for the files that it describes.
pub fn minigame_patterns(games: &[Plugin]) -> impl Iterator<Item = (String, String)> {
    games.iter().flat_map(|game| {
        (game.schemas)().into_iter().map(|it| {
            let pattern = format!("{}{}{{,/**/*}}.{{yaml,yml}}", game.about().folder, it.section);
            (format!("{}-{}.json", game.name(), it.section), pattern)
        })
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
