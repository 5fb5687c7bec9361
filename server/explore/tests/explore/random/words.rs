//! The names in a random world, which its files and its solution must agree on.

use super::plan::MOST_ROOMS;

/// Each room's name, which is also that of the exits in the tree that lead to it.
pub(super) const ROOMS: [&str; MOST_ROOMS] = [
    "plaza", "attic", "barn", "cloister", "dairy", "foundry", "grotto", "kiln", "nave", "orchard",
    "quarry", "vestry",
];

const METALS: [&str; 7] = ["amber", "brass", "copper", "ebony", "flint", "ivory", "jade"];
const VERBS: [&str; 4] = ["dredge", "prise", "sift", "unearth"];

pub(super) fn item(item: usize) -> String {
    format!("{} {}", METALS[item % METALS.len()], ["token", "sigil"][item / METALS.len()])
}

/// The mob that carries or sells an item.
pub(super) fn holder(item: usize) -> String {
    format!("{} {}", METALS[item % METALS.len()], ["gnome", "pixie"][item / METALS.len()])
}

/// The command for which a script gives an item.
pub(super) fn finding(item: usize) -> String {
    format!(
        "{} {}",
        VERBS[item % VERBS.len()],
        ["silt", "ashes", "rubble", "moss"][item / VERBS.len()]
    )
}

/// The command that opens the way into a room whose gate is a lever.
pub(super) fn lever(to: usize) -> String {
    format!("pull {} lever", ROOMS[to])
}

pub(super) fn password(to: usize) -> String {
    ROOMS[to].chars().rev().chain("ix".chars()).collect()
}

pub(super) const GIVERS: [&str; 3] = ["abbot", "reeve", "widow"];
pub(super) const TOPICS: [&str; 3] = ["penance", "taxes", "grief"];
pub(super) const FOES: [&str; 3] = ["viper", "stoat", "hornet"];
