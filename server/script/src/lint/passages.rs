//! The rooms that scripts and mob commands may carry someone into or out of.
//!
//! An id may reach a function that moves someone through any amount of code, so every number in a
//! script that deals in rooms counts. This goes by tokens, so that a syntax error does not also strand
//! a room.

use chitter_content::{RoomId, Script, ScriptOwner, audit::Audit};
use chitter_game::{
    api::Tag,
    vocabulary::{mob_word, split},
};

use super::api;
use crate::source;

pub(super) fn note_script(audit: Audit, owner: &ScriptOwner, script: &Script) {
    let words: Vec<_> = source::words(&script.source).collect();
    let calls = |tag| words.iter().any(|word| api::has_tag(word, tag));
    let moves = calls(Tag::Moves);
    let unquoted = words.iter().map(|word| word.trim_matches(['"', '\'', '`']));
    if moves || words.iter().any(|word| api::gives_room(word)) {
        for (before, word) in words.iter().zip(unquoted.clone().skip(1)) {
            if let Ok(id) = word.parse::<i32>() {
                let sign = if *before == "-" { -1 } else { 1 };
                audit.note_way_in(RoomId(id.saturating_mul(sign)));
            }
        }
    }
    unquoted.for_each(|line| note_line(audit, line));
    if moves || (calls(Tag::AdvancesQuest) && audit.quests_teleport()) {
        audit.note_way_out(owner);
    }
}

/// Notes the rooms that a line of mob commands names.
pub(super) fn note_line(audit: Audit, line: &str) {
    let travels = |word: &str| matches!(mob_word(word), Some("go" | "portal" | "pathto"));
    let commands = line.split(';').map(split).filter(|(_, rest)| !rest.is_empty());
    let journeys = commands.filter(move |(word, _)| travels(&word.to_lowercase()));
    let ids =
        journeys.flat_map(|(_, rest)| rest.split_whitespace().filter_map(|id| id.parse().ok()));
    ids.for_each(|room| audit.note_way_in(room));
}
