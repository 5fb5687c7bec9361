//! What a builder writes. Each key's comment is also its help in an editor.

mod checklist;
mod dread;
mod dungeon;
mod effect;
mod enemy;
mod event;
mod item;
mod layout;
mod rules;
mod trade;

use std::collections::BTreeMap;

use chitter_minigame::{Between, Catalog, Within};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

pub(crate) use self::{
    checklist::*, dread::*, dungeon::*, effect::*, enemy::*, event::*, item::*, layout::*,
    rules::*, trade::*,
};

pub(crate) type Amount = Within<0, 10_000>;
pub(crate) type Signed = Within<-1000, 1000>;
pub(crate) type Few = Within<0, 100>;
pub(crate) type Count = Within<1, 100>;

/// The floors on which something is met, by dungeon.
pub(crate) type Haunts = BTreeMap<String, Depths>;

/// A span of floors, or a list of them.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct Depths(#[schemars(schema_with = "one_or_more")] pub Vec<Between>);

fn one_or_more(generator: &mut SchemaGenerator) -> Schema {
    let one = generator.subschema_for::<Between>();
    json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
}

/// The whole game as a world defines it, with every reference checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Delve {
    pub(crate) rules: Rules,
    /// The class of a newcomer, and of anyone whose own class is gone.
    pub(crate) first_class: Class,
    /// The damage of a newcomer's weapon, and of any weapon whose definition is gone.
    pub(crate) first_damage: Between,
    pub(crate) classes: Catalog<Class>,
    pub(crate) enemies: Catalog<Enemy>,
    pub(crate) items: Catalog<Item>,
    pub(crate) curses: Catalog<Curse>,
    pub(crate) boons: Catalog<Boon>,
    pub(crate) events: Catalog<Event>,
    pub(crate) dungeons: Catalog<Dungeon>,
    pub(crate) checklists: Vec<Checklist>,
}

impl Delve {
    pub(crate) fn class(&self, id: &str) -> &Class {
        self.classes.get(id).unwrap_or(&self.first_class)
    }

    /// The enemies of one rank that are met on a floor.
    pub(crate) fn roster(&self, rank: Rank, dungeon: &str, depth: usize) -> Vec<&Enemy> {
        self.enemies
            .iter()
            .filter(|it| it.rank == rank && haunts(&it.floors, dungeon, depth))
            .collect()
    }

    pub(crate) fn consumables(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|it| it.slot == Slot::Belt)
    }
}

/// Gives help for each key of a table by slot or rarity, which has no comments to take it from.
fn describe_keys(table: &mut Schema) {
    let keys = table.get_mut("properties").and_then(|it| it.as_object_mut());
    for (key, value) in keys.into_iter().flatten() {
        value["description"] = format!("The figure for `{key}`.").into();
    }
}

pub(crate) fn haunts(floors: &Haunts, dungeon: &str, depth: usize) -> bool {
    floors
        .get(dungeon)
        .iter()
        .flat_map(|it| &it.0)
        .any(|it| (it.low as usize..=it.high as usize).contains(&depth))
}

/// The entry of a table by level or stat that applies at `reached`.
pub(crate) fn step<T>(table: &BTreeMap<Few, T>, reached: i32) -> Option<&T> {
    table.range(..=Few::clamped(reached)).next_back().map(|(_, value)| value)
}
