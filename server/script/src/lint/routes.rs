//! The walks that `pathto` sends mobs on.

use chitter_content::{
    RoomId, ScriptOwner,
    audit::{Code, Site, Speaker},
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

/// Checks a line that a file gives to a mob.
pub(super) fn check(line: &str, speaker: Speaker, site: Site) {
    for stops in routes(line) {
        match stops.iter().find(|stop| !is_stop(stop)) {
            Some(word) => {
                let (message, help) =
                    (format!("{} is no room", quote(word)), "write an id or `home`");
                site.narrowed(word).error(Code::BadValue, &message, help);
            }
            None => site.check_route(&stops, speaker),
        }
    }
}

impl Lint<'_> {
    /// Any string that reads as a `pathto` counts, since scripts keep commands in lists.
    pub(super) fn check_routes(&self) {
        let mob = if let ScriptOwner::Mob(mob, _) = *self.owner { Some(mob) } else { None };
        for string in self.usage.strings.iter().filter(|it| it.text.contains("pathto")) {
            for stops in routes(&string.text).filter(|it| it.iter().all(|stop| is_stop(stop))) {
                self.at(string).check_route(&stops, Speaker::Mob(mob));
            }
        }
    }
}
