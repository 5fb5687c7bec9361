//! Skills: those that the engine acts on, and those that a world adds for its scripts.

use std::collections::BTreeMap;

use super::{Content, open_enum::open_enum};

const LONGEST_ID: usize = 32;

open_enum! {
    /// Something that trainers teach, a level at a time. A character keeps one of a world's own
    /// if its file goes.
    Skill, LONGEST_ID, format!("write an id of up to {LONGEST_ID} bytes");
    Search "search", DualWield "dual-wield", Brawling "brawling", Cast "cast",
    ChangeForm "changeform", Enchant "enchant", Inspect "inspect", Map "map", Peep "peep",
    Portal "portal", Protection "protection", Scribe "scribe", Skulduggery "skulduggery",
    Tame "tame", Track "track", Trading "trading",
}

impl Skill {
    /// The highest level of a built-in skill, and of any other whose file gives none.
    pub const MAX_LEVEL: i32 = 4;
    /// The highest level that a world may give a skill of its own.
    pub const MAX_CUSTOM_LEVEL: i32 = 100;

    /// With the id of one of a world's own skills, this names the modifier that adds to its level.
    pub const MODIFIER_PREFIX: &str = "skill-";

    /// The engine's skills, and then the others that have files.
    pub(crate) fn all_with(
        files: &BTreeMap<Self, SkillFile>,
    ) -> impl Iterator<Item = &Self> + Clone {
        Self::BUILT_IN.iter().chain(files.keys().filter(|skill| skill.is_custom()))
    }

    pub fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }
}

/// What a file under `skills/` says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillFile {
    /// The highest level that trainers teach.
    pub max_level: i32,
    /// Its id, unless it is one of the world's own and has a name.
    pub name: String,
    pub description: String,
    /// The training points for each level from the first. It may be empty, or stop short.
    pub costs: Vec<i32>,
}

impl Content {
    /// The engine's skills, and then the world's own.
    pub fn skills(&self) -> impl Iterator<Item = &Skill> + Clone {
        Skill::all_with(&self.skill_files)
    }

    /// The skill that this world has by a name, in any case.
    pub fn skill_named(&self, name: &str) -> Option<Skill> {
        Skill::with_id(name).filter(|it| !it.is_custom() || self.skill_files.contains_key(it))
    }

    /// The highest level of a skill that trainers teach.
    pub fn top_taught_level(&self, skill: Skill) -> i32 {
        self.skill_files.get(&skill).map_or(Skill::MAX_LEVEL, |file| file.max_level)
    }

    /// What a skill is called, which may differ from the word that is typed for it.
    pub fn skill_title<'a>(&'a self, skill: &'a Skill) -> &'a str {
        self.skill_files.get(skill).map_or(skill.name(), |file| &file.name)
    }

    /// The training points that one level of a skill costs.
    pub fn skill_cost(&self, skill: Skill, level: i32) -> i32 {
        let costs = self.skill_files.get(&skill).into_iter().flat_map(|file| &file.costs);
        (1..=level).zip(costs).last().map_or(level, |(_, &cost)| cost)
    }

    /// The highest level of a skill that anyone is given.
    pub fn top_level(&self, skill: Skill) -> i32 {
        if skill.is_custom() { self.top_taught_level(skill) } else { Skill::MAX_LEVEL }
    }
}
