//! Slots, lights, vessels and spells.

use super::{check, files};

#[test]
fn mistakes_in_the_slots_file_are_explained() {
    for (text, expected) in [
        ("ring2:", "slots.yaml:1 error bad-value | `ring: {count: 2}`"),
        ("left ear:", "slots.yaml:1 error bad-value | one word"),
        ("weapon: {count: 2}", "slots.yaml:1 error bad-value | 0 or 1"),
        ("ring: {count: 11}", "slots.yaml:1 error bad-value"),
        ("ring: {cuont: 2}", "slots.yaml:1 error unknown-key | `count`?"),
        ("rings: {count: 2}", "slots.yaml:1 warning doubtful-value | `ring`?"),
        ("wrist:\nWrist:", "slots.yaml:2 error duplicate-key | `count: 2`"),
    ] {
        check(&files(&format!("=== slots.yaml\n{text}")), &[expected]);
    }
    let many = "abcdef".chars().map(|it| format!("{it}: {{count: 10}}\n")).collect::<String>();
    let expected = "slots.yaml:6 error bad-value | at most 64";
    check(&files(&format!("=== slots.yaml\n{many}")), &[expected]);
}

#[test]
fn mistakes_in_an_items_keys_are_explained() {
    let others =
        "=== slots.yaml\nwrist:\nbelt: {count: 0}\n=== spells/a.yaml\nspellid: fire\ndamage: 3\n";
    for (keys, expected) in [
        ("wearslot: [head, wirst]", "error bad-value | `wrist`?"),
        ("wearslot: wrist2", "error bad-value | `wrist: {count: 2}`"),
        ("type: wirst", "error unknown-value | `wrist`?"),
        ("type: belt", "warning doubtful-value | nobody can wear"),
        ("type: fountain", "error missing-key | `liquid"),
        ("liquid: {name: ale}", "error missing-key | `sips: 5`"),
        ("liquid: {heal: 1}\nsips: 2", "error missing-key | `name`"),
        ("liquid: {name: ale, sips: 3}\nsips: 2", "warning doubtful-value | holds only 2"),
        ("liquid: {name: ale, buffids: 99}\nsips: 2", "error missing-buff"),
        ("spells: fire\nsips: 2", "warning ignored-key | `liquid`"),
        ("spells: [fier]", "error unknown-value | `fire`?"),
        ("type: wand", "warning doubtful-value | casts nothing"),
        ("spelllevel: 3", "warning ignored-key | add `spells`"),
        ("mustbeworn: true", "warning doubtful-value | `wearslot`"),
        ("fuel: 9 rounds\nlight: false", "warning ignored-key"),
    ] {
        let world = files(&format!("{others}=== items/30.yaml\nitemid: 30\nname: thing\n{keys}"));
        check(&world, &[&format!("items/30.yaml:3 {expected}")]);
    }
}

#[test]
fn mistakes_in_a_spells_keys_are_explained() {
    for (keys, expected) in [
        ("damage: 1d6\ntype: helpsingle", "error conflicting-keys | `type: harmsingle`"),
        ("heal: lots", "error bad-value | dice like"),
        ("levelpercent: 5\nmessages: {toroom: Pop.}", "warning doubtful-value"),
        ("messages: {toroom: '{castor} hums.'}", "warning unknown-value | `caster`?"),
    ] {
        let world = files(&format!("=== spells/a.yaml\nspellid: pop\n{keys}"));
        check(&world, &[&format!("spells/a.yaml:2 {expected}")]);
    }
}
