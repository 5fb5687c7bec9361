//! The names of groups and races, which `hates` and racial bonuses refer to.

use std::collections::BTreeSet;

use chitter_text::{choose_from, closest, did_you_mean, quote};

use super::linker::{Linker, folded};
use crate::{
    Race,
    format::Kind,
    report::{Code, Span},
    yaml::At,
};

impl Linker<'_> {
    /// An entry of `hates`.
    pub(super) fn hated(&self, written: &At<String>) -> String {
        let (name, groups) = (folded(&written.value), self.world.groups());
        if name == "*" || groups.has(&Some(name.clone())) {
            return name;
        }
        let races = self.race_names();
        if !races.contains(&name) {
            let meant = closest(&name, groups.keys().flatten().chain(&races).map(String::as_str));
            // Names may have been lost to a mistake that has been reported.
            let is_incomplete = groups.has(&None)
                || [Kind::Mob, Kind::Race]
                    .into_iter()
                    .any(|kind| self.world.index().has_excuses(kind));
            if meant.is_some() || !is_incomplete {
                let message = format!("no group or race is called {}", quote(&name));
                let cure = "write a race's `name`, or a word in some mob's `groups`";
                let help = meant.map_or(cure.into(), did_you_mean);
                self.report.warning(Code::UnknownValue, written.span, &message, &help);
            }
        }
        name
    }

    pub(super) fn check_race_name(&self, name: &str, at: Span) {
        let races = self.race_names();
        if !races.contains(name) && !self.world.index().has_excuses(Kind::Race) {
            let races: Vec<_> = races.iter().map(String::as_str).collect();
            let message = format!("no race is called {}", quote(name));
            self.report.warning(Code::UnknownValue, at, &message, &choose_from(name, &races));
        }
    }

    /// The names are in lower case.
    fn race_names(&self) -> BTreeSet<String> {
        let races = self.world.race_outlines().all();
        let stand_in = races.is_empty().then(|| folded(&Race::plain().name));
        races.values().filter_map(|race| race.name.clone()).chain(stand_in).collect()
    }
}
