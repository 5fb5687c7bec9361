//! The walks that `pathto` sends mobs on.

use std::collections::BTreeSet;

use chitter_content::{
    RoomId, ScriptOwner,
    audit::{Audit, Code, Site, Speaker},
};
use chitter_game::vocabulary::{mob_word, split};
use chitter_text::quote;

use super::Lint;

/// The stops of each `pathto` in a line of mob commands.
fn routes(line: &str) -> impl Iterator<Item = Vec<&str>> {
    let commands = line.split(';').map(split);
    let walks = commands.filter(|(word, _)| mob_word(&word.to_lowercase()) == Some("pathto"));
    walks.map(|(_, stops)| stops.split_whitespace().collect())
}

fn is_stop(word: &str) -> bool {
    word == "home" || word.parse::<RoomId>().is_ok()
}

fn homes(audit: &Audit, speaker: Speaker) -> BTreeSet<RoomId> {
    match speaker {
        Speaker::Mob(mob) => audit.homes_of(&mob.into_iter().collect()).collect(),
        Speaker::SpawnedIn(room) => room.into_iter().collect(),
    }
}

/// Checks a line that a file gives to a mob.
pub(super) fn check(audit: &Audit, line: &str, speaker: Speaker, site: Site) {
    for stops in routes(line) {
        match stops.iter().find(|stop| !is_stop(stop)) {
            Some(word) => {
                let (message, help) =
                    (format!("{} is no room", quote(word)), "write an id or `home`");
                site.narrowed(word).error(Code::BadValue, &message, help);
            }
            None => site.check_route(&stops, &homes(audit, speaker)),
        }
    }
}

impl Lint<'_> {
    /// Any string that reads as a `pathto` counts, since scripts keep commands in lists.
    pub(super) fn check_routes(&self) {
        let mob = if let ScriptOwner::Mob(mob, _) = *self.owner { Some(mob) } else { None };
        for string in self.usage.strings.iter().filter(|it| it.text.contains("pathto")) {
            for stops in routes(&string.text).filter(|it| it.iter().all(|stop| is_stop(stop))) {
                self.at(string).check_route(&stops, &homes(self.audit, Speaker::Mob(mob)));
            }
        }
    }
}
