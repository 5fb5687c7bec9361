//! The interface between a minigame's crate and the world's loader.

use std::sync::Arc;

use serde::de::DeserializeOwned;

/// The part of a world that holds one game's files, such as `dice/`.
///
/// It is divided into sections. The section `enemies` is the file `enemies.yaml` and everything
/// under `enemies/`. A file in no section that was asked for is reported as stray.
///
/// A definition may be made of structs, lists, maps, options, newtypes, text, booleans, numbers
/// and enums; a variant with data is written as a map with one key. `flatten`, `untagged` and
/// `tag` hide from the loader what a value is meant to be, and do not work.
pub trait Folder {
    /// Every definition in a section. Each file holds one, or a list of them.
    fn list<T: DeserializeOwned>(&self, section: &'static str) -> Vec<Entry<T>>;

    /// The one definition of a section. If it is missing or broken, this reports that and returns
    /// `None`.
    fn single<T: DeserializeOwned>(&self, section: &'static str) -> Option<(Place, T)>;

    /// Reports a mistake: what is wrong, and how to mend it.
    fn report(&self, fault: Fault, at: &Place, message: &str, help: &str);

    /// Whether the world has this room. A missing room is reported.
    fn check_room(&self, room: i32, at: &Place) -> bool;
}

/// One definition as it was found.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub place: Place,
    /// The definition's `id`, even if the rest of the definition is broken.
    pub id: Option<String>,
    /// The definition, or `None` if it is broken and has been reported.
    pub value: Option<T>,
}

/// A kind of mistake. All are errors but [`Self::Doubtful`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    BadValue,
    ConflictingKeys,
    Doubtful,
    DuplicateId,
    MissingKey,
    /// An id that names nothing.
    UnknownValue,
}

/// A file, and the path of keys and indexes to a value in it. A path that leads nowhere stands for
/// its last valid step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: Arc<str>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl Place {
    /// The place of a key's value in the map at this place.
    #[must_use]
    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    /// The place of an entry, counted from 0, in the list at this place.
    #[must_use]
    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        let mut place = self.clone();
        place.steps.push(step);
        place
    }
}
