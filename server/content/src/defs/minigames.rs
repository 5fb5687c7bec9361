//! The minigames that a program was built with, and the definitions that a world gives each.

use std::{any::Any, fmt, sync::Arc};

use chitter_minigame::{About, Minigame, PlayerId, Presence, SectionSchema, Storage, clap};
use chitter_text::Text;

use crate::GameFolder;

/// A registered minigame: the functions of its type that need no definitions.
#[derive(Clone, Copy)]
pub struct Plugin {
    about: fn() -> &'static About,
    pub(crate) load: fn(&GameFolder) -> Option<Arc<dyn Minigame>>,
    pub(crate) schemas: fn() -> Vec<SectionSchema>,
    pub presence: fn(&Storage, PlayerId) -> Presence,
    pub title: fn(&Storage, PlayerId) -> Option<Text>,
    pub sim_command: fn(clap::Command) -> Option<clap::Command>,
    are_equal: fn(&dyn Any, &dyn Any) -> bool,
}

impl Plugin {
    pub const fn of<G: Minigame + PartialEq>() -> Self {
        Self {
            about: G::about,
            load: |folder| Some(Arc::new(G::load(folder)?)),
            schemas: G::schemas,
            presence: G::presence,
            title: G::title,
            sim_command: G::sim_command,
            are_equal: |one, other| one.downcast_ref::<G>() == other.downcast_ref::<G>(),
        }
    }

    pub fn about(&self) -> &'static About {
        (self.about)()
    }

    pub fn name(&self) -> &'static str {
        self.about().name
    }
}

impl fmt::Debug for Plugin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Plugin").field(&self.name()).finish()
    }
}

/// A registered minigame in one world.
#[derive(Clone, Debug)]
pub struct InstalledGame {
    pub plugin: Plugin,
    /// `None` if the world lacks the game's folder, or if the folder is too broken to play.
    pub rules: Option<Arc<dyn Minigame>>,
}

impl PartialEq for InstalledGame {
    fn eq(&self, other: &Self) -> bool {
        self.plugin.name() == other.plugin.name()
            && match (&self.rules, &other.rules) {
                (Some(one), Some(other)) => {
                    Arc::ptr_eq(one, other) || (self.plugin.are_equal)(&**one, &**other)
                }
                (one, other) => one.is_none() && other.is_none(),
            }
    }
}

impl super::Content {
    /// The minigames that this world was loaded with.
    pub fn plugins(&self) -> Vec<Plugin> {
        self.games.iter().map(|game| game.plugin).collect()
    }
}
