//! The rooms that scripts and mob commands may carry someone into or out of.
//!
//! An id may reach a function that moves someone through any amount of code, so every number in a script that deals in
//! rooms counts. This goes by tokens, so that a syntax error does not also strand a room.

use std::collections::BTreeSet;

use chitter_content::{
    RoomId, ScriptOwner,
    audit::{Audit, Passages},
};
use chitter_game::{
    api::Tag,
    vocabulary::{mob_word, split},
};

use super::api;
use crate::source;

pub(super) fn find(audit: &Audit) -> Passages {
    let mut passages = Passages::default();
    passages.into.extend(audit.command_lines().flat_map(|(_, (line, _))| destinations(line)));
    let quests_move = audit.content.quests.values().any(|quest| quest.rewards.teleport.is_some());
    let mut guides = BTreeSet::new();
    for (owner, script) in audit.content.scripts.iter() {
        let words: Vec<_> = source::words(&script.source).collect();
        let calls = |tag| words.iter().any(|word| api::has_tag(word, tag));
        let moves = calls(Tag::Moves);
        let unquoted = words.iter().map(|word| word.trim_matches(['"', '\'', '`']));
        if moves || words.iter().any(|word| api::gives_room(word)) {
            for (before, word) in words.iter().zip(unquoted.clone().skip(1)) {
                let sign = if *before == "-" { -1 } else { 1 };
                passages.into.extend(word.parse().map(|id: i32| RoomId(id.saturating_mul(sign))));
            }
        }
        passages.into.extend(unquoted.flat_map(destinations));
        if moves || (quests_move && calls(Tag::AdvancesQuest)) {
            match *owner {
                ScriptOwner::Room(room) => drop(passages.out_of.insert(room)),
                ScriptOwner::Mob(mob, _) => drop(guides.insert(mob)),
                _ => {}
            }
        }
    }
    passages.out_of.extend(audit.homes_of(&guides));
    passages
}

/// The rooms that a line of mob commands names.
fn destinations(line: &str) -> impl Iterator<Item = RoomId> {
    let travels = |word: &str| matches!(mob_word(word), Some("go" | "portal" | "pathto"));
    let commands = line.split(';').map(split).filter(|(_, rest)| !rest.is_empty());
    let journeys = commands.filter(move |(word, _)| travels(&word.to_lowercase()));
    journeys.flat_map(|(_, rest)| rest.split_whitespace().filter_map(|id| id.parse().ok()))
}
