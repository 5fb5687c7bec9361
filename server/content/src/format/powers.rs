//! Spells, pets, skills and professions.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{DamageBlock, values::*, words::ModifierName};
use crate::{
    BuffId, Skill,
    yaml::{Entries, Field, List},
};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["spellid"]))]
pub(crate) struct Spell {
    /// The word that is typed to cast it. A script beside this file can add to what it does.
    pub spellid: Field<String>,
    /// What it is called. Default: its id.
    pub name: Field<String>,
    /// What it does, in words for players.
    pub description: Field<String>,
    /// Whom it is cast on. Default: `harmsingle` with `damage`, `helpsingle` with another effect,
    /// and otherwise `neutral`, for which its script is given what was typed.
    pub r#type: Field<SpellType>,
    /// Any word. The modifier `casting-SCHOOL` helps to cast it.
    pub school: Field<String>,
    /// In mana.
    pub cost: Field<Within<i32, 0, 1_000_000>>,
    /// The rounds that pass before it takes effect.
    pub waitrounds: Field<Within<u32, 0, 1000>>,
    /// The percent chance that a beginner fails.
    pub difficulty: Field<Modifier>,
    /// The health that it takes from each target: a number, or dice.
    pub damage: Field<Parsed<NumberOrDice>>,
    /// The health that it restores to each target: a number, or dice.
    pub heal: Field<Parsed<NumberOrDice>>,
    /// The mana that it restores to each target: a number, or dice.
    pub restoremana: Field<Parsed<NumberOrDice>>,
    /// The percent of its caster's level, or of an item's `spelllevel`, that is added to those.
    pub levelpercent: Field<Within<i32, 0, 10_000>>,
    /// Buffs that it gives to each target.
    pub buffids: List<BuffId>,
    /// Buffs that it ends.
    pub removebuffids: List<BuffId>,
    /// Its words for each target, with `{caster}`, `{target}` and `{amount}`.
    pub messages: Field<SpellMessages>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct SpellMessages {
    /// What its caster sees.
    pub tocaster: Field<String>,
    /// What its target sees.
    pub totarget: Field<String>,
    /// What the others see.
    pub toroom: Field<String>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SpellType {
    Neutral,
    HelpSingle,
    HarmSingle,
    HelpMulti,
    HarmMulti,
    HelpArea,
    HarmArea,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["type"]))]
pub(crate) struct Pet {
    /// The word that shops give as its `pettype`.
    pub r#type: Field<String>,
    /// The percent chance each round that its script's `PetAct` is called.
    pub roundactchance: Field<Percent>,
    /// The level at which it is sold. Default 1.
    pub level: Field<PetLevel>,
    /// What it does at each level. With more than one, it grows when fed and wastes when not.
    pub abilities: List<PetAbility>,
    /// With no `abilities`: its bite, which joins in one round in five.
    pub damage: Field<DamageBlock>,
    /// With no `abilities`: modifiers for its owner.
    #[schemars(with = "Entries<ModifierName, Modifier>")]
    pub statmods: Entries<String, Modifier>,
    /// With no `abilities`: permanent buffs for its owner.
    pub buffids: List<BuffId>,
    /// With no `abilities`: how many items it carries.
    pub capacity: Field<Within<usize, 0, 1000>>,
}

type PetLevel = Within<i32, 0, { crate::Pet::MAX_LEVEL as i64 }>;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct PetAbility {
    /// The level from which this replaces the entries below it.
    pub levelgranted: Field<Level>,
    /// The percent chance that it joins in its owner's round of blows.
    pub combatchance: Field<Percent>,
    /// Its bite.
    pub damage: Field<DamageBlock>,
    /// Modifiers for its owner.
    #[schemars(with = "Entries<ModifierName, Modifier>")]
    pub statmods: Entries<String, Modifier>,
    /// Permanent buffs for its owner.
    pub buffids: List<BuffId>,
    /// How many items it carries.
    pub capacity: Field<Within<usize, 0, 1000>>,
    /// The words for its bite, with `{petname}`, `{targetname}` and `{damage}`.
    pub attackmessages: Field<AttackMessages>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct AttackMessages {
    /// What its owner sees.
    pub toowner: Field<String>,
    /// What its victim sees.
    pub totarget: Field<String>,
    /// What the others see.
    pub toroom: Field<String>,
    /// What its owner sees when it misses.
    pub miss: Field<String>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["skillid"]))]
pub(crate) struct SkillFile {
    /// One of the engine's skills, or a new one for scripts to act on.
    pub skillid: Field<Skill>,
    /// What a new one is called. Default: its id.
    pub name: Field<String>,
    /// What `skills` and `help` say of a new one.
    pub description: Field<String>,
    /// The highest level that can be trained. Default 4, which only a new skill may pass.
    pub maxlevel: Field<SkillLevel>,
    /// The training points for each level. The last goes on for the rest. Default: N for level N.
    pub costs: List<Within<i32, 0, 1_000_000>>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["professionid"]))]
pub(crate) struct Profession {
    /// A word for it.
    pub professionid: Field<String>,
    /// The title. Default: its id.
    pub name: Field<String>,
    /// The skills whose levels earn it.
    pub skills: List<Skill>,
}
