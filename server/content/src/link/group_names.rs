//! The names of groups and races, which `hates` and racial bonuses refer to.

use std::collections::BTreeSet;

use chitter_text::{choose_from, closest, did_you_mean, quote};

use super::linker::{Linker, folded};
use crate::{
    Race,
    format::Kind,
    report::{Code, Span},
    sources::Sources,
    yaml::At,
};

/// In lower case.
pub(super) struct GroupNames {
    groups: BTreeSet<String>,
    races: BTreeSet<String>,
    /// Names may have been lost to a mistake that has been reported.
    incomplete: bool,
}

impl GroupNames {
    pub(super) fn of(sources: &Sources) -> Self {
        let lists = || sources.mobs.iter().map(|mob| &mob.source.file.groups);
        let races = sources.races.iter().filter_map(|race| race.source.file.name.name());
        let stand_in = sources.races.is_empty().then(|| Race::plain().name);
        Self {
            groups: lists().flat_map(|it| it.iter()).map(|group| folded(&group.value)).collect(),
            races: races.chain(stand_in).map(|name| folded(&name)).collect(),
            incomplete: lists().any(|groups| groups.is_broken())
                || [Kind::Mob, Kind::Race].into_iter().any(|kind| sources.index.has_excuses(kind)),
        }
    }
}

impl Linker<'_> {
    /// An entry of `hates`.
    pub(super) fn hated(&self, written: &At<String>) -> String {
        let (name, group_names) = (folded(&written.value), self.world.group_names);
        if name != "*" && !group_names.groups.contains(&name) && !group_names.races.contains(&name)
        {
            let meant = closest(
                &name,
                group_names.groups.iter().chain(&group_names.races).map(String::as_str),
            );
            if meant.is_some() || !group_names.incomplete {
                let message = format!("no group or race is called {}", quote(&name));
                let cure = "write a race's `name`, or a word in some mob's `groups`";
                let help = meant.map_or(cure.into(), did_you_mean);
                self.report.warning(Code::UnknownValue, written.span, &message, &help);
            }
        }
        name
    }

    pub(super) fn check_race_name(&self, name: &str, at: Span) {
        let races = &self.world.group_names.races;
        if !races.contains(name) && !self.world.index.has_excuses(Kind::Race) {
            let races: Vec<_> = races.iter().map(String::as_str).collect();
            let message = format!("no race is called {}", quote(name));
            self.report.warning(Code::UnknownValue, at, &message, &choose_from(name, &races));
        }
    }
}
