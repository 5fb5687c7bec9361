//! Mistakes in loot tables, caps, spawn entries' gear and stated numbers.

use crate::{check, files};

fn table(entries: &str, expected: &[&str]) {
    check(&files(&format!("=== loot/a.yaml\nlootid: a\nentries:\n{entries}")), expected);
}

#[test]
#[rustfmt::skip]
fn a_faulty_entry_is_reported() {
    table("- {itemid: 20, weight: 3, count: 1-2}\n- {gold: 5-5000}\n- {nothing: true}", &[]);
    table("- {itemid: 77}", &["loot/a.yaml:3 error missing-item"]);
    table("- {weight: 5}", &["loot/a.yaml:3 error missing-key | `nothing: true`"]);
    table("- {nothing: true, gold: 5}", &["loot/a.yaml:3 error conflicting-keys"]);
    table("- {gold: 9-5}", &["loot/a.yaml:3 error bad-value | lower number first"]);
    table("- {gold: 5, weight: 0}", &["loot/a.yaml:3 warning doubtful-value | no entry has any weight"]);
    table("- {loot: b}", &["loot/a.yaml:3 error unknown-value | no loot table `b`"]);
    table("- {itemid: 20, loot: a}", &["loot/a.yaml:3 error bag-contents | `capacity`"]);
    table("- {gold: 1}\n- {loot: a}", &["loot/a.yaml:4 error conflicting-keys | leads back"]);
    table("- {gold: 1, count: 1000}\nrolls: 2", &["loot/a.yaml:1 warning doubtful-value | 2000 draws"]);
}

#[test]
fn a_faulty_entry_keeps_its_weight() {
    let world =
        files("=== loot/a.yaml\n{lootid: a, entries: [{itemid: 77, weight: 99}, {itemid: 20}]}");
    let loaded = check(&world, &["loot/a.yaml:1 error missing-item"]);
    let entries = loaded.content.loot["a"].entries.iter().map(|it| (it.weight, it.item.is_some()));
    assert_eq!(Vec::from_iter(entries), [(99, false), (1, true)]);
}

#[test]
fn tables_go_only_so_deep() {
    let chain = |length: u32| {
        let link = |at| {
            format!("=== loot/{at}.yaml\n{{lootid: t{at}, entries: [{{loot: t{}}}]}}\n", at + 1)
        };
        let last = format!("=== loot/{length}.yaml\n{{lootid: t{length}, entries: [{{gold: 1}}]}}");
        files(&((1..length).map(link).collect::<String>() + &last))
    };
    check(&chain(8), &[]);
    check(&chain(9), &["loot/8.yaml:1 error conflicting-keys | more than 8 tables deep"]);
}

#[test]
#[rustfmt::skip]
fn keys_that_cannot_work_are_reported() {
    let mob = |keys: &str, expected: &str| {
        let file = format!("=== mobs/70.yaml\nmobid: 70\n{keys}\ncharacter: {{name: rat}}");
        check(&files(&file), &[&format!("mobs/70.yaml:2 {expected}")]);
    };
    mob("loot: vermin", "error unknown-value | define it in loot/");
    mob("max: 0", "error bad-value | from 1 to");
    mob("health: lots", "error bad-value | or dice");
    mob("health: 1d4-2", "warning doubtful-value | less than 1");
    mob("health: 2@1d4", "warning doubtful-value | counts blows");
    mob("experiencereward: 900\nxp: 5", "warning doubtful-value | beside `xp`");
    mob("defense: 101", "error bad-value");

    let zone = |keys: &str, expected: &str| {
        let file = format!("=== rooms/mill/zone-config.yaml\nname: Old Mill\n{keys}");
        check(&files(&file), &[&format!("rooms/mill/zone-config.yaml:2 {expected}")]);
    };
    zone("resetwhen: empty", "warning doubtful-value | without `reset`");
    zone("reset: 1 hour\nresetwhen: start", "warning doubtful-value | `resetwhen: start`");
}

#[test]
fn a_spawn_entrys_keys_must_suit_what_it_spawns() {
    for (keys, expected) in [
        ("gold: 5, max: 2", "warning doubtful-value | has neither"),
        ("itemid: 20, items: [{itemid: 20}]", "warning doubtful-value | has no mob"),
        ("mobid: 7, equipment: {haed: {itemid: 20}}", "error bad-value | `head`"),
        ("mobid: 7, items: [{itemid: 77}]", "error missing-item"),
    ] {
        let mut world = files("");
        let text = world.source("rooms/mill/2.yaml").unwrap().into_owned();
        let text = text.replacen("spawninfo:\n", &format!("spawninfo:\n  - {{{keys}}}\n"), 1);
        let line = 2 + text.lines().position(|it| it == "spawninfo:").unwrap();
        world.insert("rooms/mill/2.yaml", text);
        check(&world, &[&format!("rooms/mill/2.yaml:{line} {expected}")]);
    }
}
