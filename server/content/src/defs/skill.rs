//! Skills: those that the engine acts on, and those that a world adds for its scripts.

use std::collections::BTreeMap;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Content;

const LONGEST_ID: usize = 32;

macro_rules! skills {
    ($($variant:ident $name:literal),* $(,)?) => {
        /// Something that trainers teach, a level at a time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Skill {
            $($variant,)*
            /// One of a world's own, by its lower-case id. A character keeps it if its file goes.
            Custom(ArrayString<LONGEST_ID>),
        }

        impl Skill {
            pub const BUILT_IN: &[Self] = &[$(Self::$variant),*];

            /// The word for it in files and commands.
            pub fn name(&self) -> &str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Custom(id) => id,
                }
            }
        }
    };
}

skills! {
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

    /// The skill with this id, whether or not any world has it. `None` if that can be no id.
    pub fn with_id(id: &str) -> Option<Self> {
        let id = Some(id.trim().to_lowercase()).filter(|id| !id.is_empty())?;
        let built_in = Self::BUILT_IN.iter().copied().find(|skill| skill.name() == id);
        built_in.or_else(|| ArrayString::from(&id).ok().map(Self::Custom))
    }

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

impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Skill {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::with_id(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom(format!("write an id of up to {LONGEST_ID} bytes")))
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
