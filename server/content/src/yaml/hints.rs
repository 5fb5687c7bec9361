//! Keys that builders reach for, where the nearest spelling or another file's key would mislead.

use crate::Severity::{self, Error, Warning};

/// The name that serde has for a struct, some keys that it lacks, how grave they are, and the cure.
/// Where a GoMud world could have the key, it is a warning, so that the world still passes.
#[rustfmt::skip]
const HINTS: &[(&str, &[&str], Severity, &str)] = &[
    ("Mob", HEALTH, Warning, "the key for that is `health`"),
    ("Mob", &["mp", "manamax", "maxmana"], Warning, "the key for that is `mana`"),
    ("Mob", &["exp", "experience"], Warning, "the key for that is `xp`"),
    ("Mob", &["ac", "armor", "armour"], Warning, "the key for that is `defense`"),
    ("Mob", &["unique"], Warning, "write `max: 1`"),
    ("Character", HEALTH, Warning, "write `health` at the top of the file, beside `character`"),
    ("Item", &["unique"], Warning, "write `max: 1`"),
    ("Item", &["charges"], Warning, "the key for that is `uses`"),
    ("Item", &["closed", "key", "lock", "locked", "pickproof", "state"], Warning,
        "a bag shuts by its `lid`, as in `lid: {state: locked, key: 20}`"),
    ("ItemEntry", &["charges"], Warning, "the key for that is `uses`"),
    ("Room", &["nocombat", "peace", "safe"], Warning, "the key for that is `peaceful`"),
    ("Exit", &["hidden"], Warning, "the key for that is `secret`"),
    ("QuestReward", &["exp", "xp"], Warning, "the key for that is `experience`"),
    ("LootEntry", &["chance"], Error, "the key for that is `weight`, which counts against the sum of all the weights"),
    ("Door", STATES, Error, STATE),
    ("Lid", STATES, Error, STATE),
    ("Door", &["hidden", "secret"], Error, "to hide a door, write `secret: true` on its exit, beside `door`"),
];

const HEALTH: &[&str] = &["healthmax", "hitpoints", "hp", "maxhealth", "maxhp"];
const STATES: &[&str] = &["closed", "lock", "locked", "open"];
const STATE: &str = "write `state: open`, `state: closed` or `state: locked`";

pub(super) fn for_key(section: &str, key: &str) -> Option<(Severity, &'static str)> {
    let is_among = |keys: &[&str]| keys.iter().any(|it| it.eq_ignore_ascii_case(key));
    let hint = HINTS.iter().find(|&&(name, keys, ..)| name == section && is_among(keys));
    hint.map(|&(_, _, severity, cure)| (severity, cure))
}
