//! Keys and words that builders reach for, and the cures that they are given.

use crate::{check, edited, files};

#[test]
#[rustfmt::skip]
fn another_word_for_a_key_is_told_the_key() {
    let item = "items/50.yaml\n{itemid: 50, name: box, KEY}";
    let mob = "mobs/mill/50.yaml\n{mobid: 50, character: {name: imp}, KEY}";
    let quest = "quests/50.yaml\n{questid: 50, name: Q, steps: [{id: start}, {id: end}], rewards: {KEY}}";
    let loot = "loot/a.yaml\n{lootid: a, entries: [{itemid: 20, KEY}]}";
    for (file, key, expected) in [
        (mob, "hp: 40", "warning unknown-key | `health`"),
        (quest, "xp: 5", "warning unknown-key | `experience`"),
        (loot, "chance: 5", "error unknown-key | `weight`"),
        (item, "capacity: 2, key: 21", "warning unknown-key | `lid`"),
        (item, "capacity: 2, locked: true", "warning unknown-key | `lid`"),
        (item, "capacity: 2, lid: {locked: true}", "error unknown-key | `state: locked`"),
        (item, "unique: true", "warning unknown-key | `max: 1`"),
        (item, "charges: 3", "warning unknown-key | `uses`"),
        (item, "type: wrist", "warning unknown-value | slots.yaml"),
        (item, "type: bag", "warning unknown-value | `capacity`"),
    ] {
        let path = file.lines().next().unwrap();
        check(&files(&format!("=== {}", file.replace("KEY", key))), &[&format!("{path}:1 {expected}")]);
    }
    check(&edited("nomobs: true", "safe: true"), &["rooms/mill/1.yaml:6 warning unknown-key | `peaceful`"]);
}

#[test]
fn health_under_character_is_reported_unless_gomud_saved_it() {
    let mob = |keys| {
        files(&format!("=== mobs/mill/50.yaml\n{{mobid: 50, character: {{name: imp, {keys}}}}}"))
    };
    for keys in ["health: 40", "mana: 9"] {
        check(&mob(keys), &["mobs/mill/50.yaml:1 warning ignored-key | beside `character`"]);
    }
    for keys in ["health: 0", "health: 40, mana: 9, roomid: 0", "health: 40, experience: 1"] {
        check(&mob(keys), &[]);
    }
}
