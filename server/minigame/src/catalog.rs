//! The definitions of one kind, by id.

use std::collections::{BTreeMap, BTreeSet};

use chitter_text::{choose_from, quote};
use serde::de::DeserializeOwned;

use crate::{Entry, Fault, Folder, Place};

/// Definitions that each have an `id`. They are listed in the order of their files.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalog<T> {
    /// What one definition is called in messages, such as "enemy".
    kind: &'static str,
    order: Vec<String>,
    sound: BTreeMap<String, (Place, T)>,
    /// The ids of definitions that were left out for a mistake. References to them are not reported
    /// too.
    excused: BTreeSet<String>,
    /// Whether a definition was left out that was too broken to have an id.
    incomplete: bool,
}

impl<T: DeserializeOwned> Catalog<T> {
    /// Reads a section. Of two definitions with one id, the first is kept.
    pub fn read(folder: &impl Folder, section: &'static str, kind: &'static str) -> Self {
        let (order, sound, excused) = Default::default();
        let mut catalog = Self { kind, order, sound, excused, incomplete: false };
        for Entry { place, id, value } in folder.list(section) {
            let Some(id) = id else {
                catalog.incomplete = true;
                continue;
            };
            if let Some((first, _)) = catalog.sound.get(&id) {
                let message = format!("the {kind} {} is defined twice", quote(&id));
                let help = format!("give it another `id`; the first, in {}, is used", first.file);
                folder.report(Fault::DuplicateId, &place.key("id"), &message, &help);
            } else if let Some(value) = value {
                catalog.order.push(id.clone());
                catalog.sound.insert(id, (place, value));
            } else {
                catalog.excused.insert(id);
            }
        }
        catalog
    }
}

impl<T> Catalog<T> {
    pub fn get(&self, id: &str) -> Option<&T> {
        self.sound.get(id).map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.placed().map(|(_, value)| value)
    }

    /// Each definition, and where it was written.
    pub fn placed(&self) -> impl Iterator<Item = &(Place, T)> + Clone {
        self.order.iter().filter_map(|id| self.sound.get(id))
    }

    /// Whether no definition was left out. If one was, having too few is not a further mistake.
    pub fn is_whole(&self) -> bool {
        self.excused.is_empty() && !self.incomplete
    }

    /// The definition that a reference names. A missing definition is reported, unless it was left
    /// out for a mistake of its own.
    pub fn check(&self, id: &str, at: &Place, folder: &impl Folder) -> Option<&T> {
        if !self.sound.contains_key(id) && !self.excused.contains(id) && !self.incomplete {
            let ids: Vec<_> = self.order.iter().chain(&self.excused).map(String::as_str).collect();
            let message = format!("there is no {} {}", self.kind, quote(id));
            let help = match ids.is_empty() {
                true => "define one with that `id`".to_owned(),
                false => choose_from(id, &ids),
            };
            folder.report(Fault::UnknownValue, at, &message, &help);
        }
        self.get(id)
    }

    /// Leaves out each definition that `is_sound` refuses. `is_sound` reports its reasons itself,
    /// and may instead mend a definition by dropping the faulty part.
    pub fn retain(&mut self, mut is_sound: impl FnMut(&Place, &mut T) -> bool) {
        self.sound.retain(|id, (place, value)| {
            let keep = is_sound(place, value);
            self.excused.extend((!keep).then(|| id.clone()));
            keep
        });
        self.order.retain(|id| self.sound.contains_key(id));
    }
}
