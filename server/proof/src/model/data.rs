//! The values that scripts keep, known only by their keys, whoever or whatever they are kept with.

use std::collections::BTreeMap;

use super::Model;
use crate::{
    acts::{HOLE, fits},
    fact::Fact,
    logic::Basis,
};

/// How the keys begin under which the engine keeps values for scripts.
const ENGINES_OWN: &str = "tracking-";

#[derive(Default)]
pub(crate) struct Data<'a> {
    /// The keys that scripts ask for.
    pub keys: Vec<String>,
    places: BTreeMap<String, usize>,
    /// Each key that a script sets, which may have holes, with when and where it does so.
    stores: Vec<(String, Fact<'a>, Basis<'a>)>,
}

impl<'a> Data<'a> {
    pub(super) fn ask(&mut self, key: &str) -> Fact<'a> {
        Fact::Data(*self.places.entry(key.to_owned()).or_insert_with(|| {
            self.keys.push(key.to_owned());
            self.keys.len() - 1
        }))
    }

    pub(super) fn store(&mut self, key: &str, when: Fact<'a>, basis: Basis<'a>) {
        self.stores.push((key.to_owned(), when, basis));
    }
}

impl Model<'_> {
    /// Comes after the scripts, once every key that is asked for is known.
    pub(super) fn add_data(&mut self) {
        let (mut computed, Data { keys, places, stores }) = (BTreeMap::new(), &self.data);
        let always =
            (format!("{ENGINES_OWN}{HOLE}"), Fact::Room(self.rules.start_room), Basis::Engine);
        for (key, when, basis) in stores.iter().chain([&always]) {
            if key.contains(HOLE) {
                computed.entry(key).or_insert_with(Vec::new).push(*when);
            } else if let Some(&place) = places.get(key) {
                self.logic.add(Fact::Data(place), &[*when], *basis);
            }
        }
        for (pattern, causes) in computed {
            let stored = Fact::Node(self.nodes);
            self.nodes += 1;
            causes.into_iter().for_each(|it| self.logic.add(stored, &[it], Basis::Loophole));
            for (place, _) in keys.iter().enumerate().filter(|it| fits(pattern, it.1)) {
                self.logic.add(Fact::Data(place), &[stored], Basis::Loophole);
            }
        }
    }
}
