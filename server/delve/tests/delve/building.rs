//! What a builder can add, and what `check` says of a builder's mistakes.

use chitter_delve::{
    schemas,
    sim::{Plan, Sim},
};
use serde_json::Value;

use crate::support::{Player, World};

/// The YAML examples of the builders' page, which are thereby kept true.
fn examples() -> Vec<&'static str> {
    let page = include_str!("../../../../docs/delve-format.md");
    page.split("```yaml\n").skip(1).map(|it| it.split_once("```").unwrap().0).collect()
}

/// The built-in world with every example that starts with a file's name.
pub(crate) fn extended() -> World {
    let files = examples()
        .into_iter()
        .filter_map(|it| Some((it.strip_prefix("# delve/")?.split_once(".yaml")?.0, it)));
    files.fold(World::new(), |world, (file, source)| world.add(file, source))
}

#[test]
fn the_manuals_enemy_and_second_dungeon_can_be_played() {
    let delve = extended().load();
    let mut player = Player::at_camp(&delve, 1);
    player
        .sees("look", "1 Descend into the Ossuary 2 Descend into the Old Well")
        .sees("descend well", "Enter the Old Well?");
    let sim = Sim::new(
        &delve,
        Plan { dungeon: Some("well".to_owned()), level: Some(3), ..Plan::default() },
    )
    .unwrap();
    let story = sim.transcript(1).to_string();
    assert!(
        ["The Crypt Leech falls", "Well-Cleaner", "Extracted from floor 2"]
            .iter()
            .all(|it| story.contains(it)),
        "{story}"
    );
    assert!((0..30).any(|seed| {
        Player::at_camp(&delve, seed)
            .after(&["1", "y"])
            .get("/run/map")
            .to_string()
            .contains("crypt_leech")
    }));
}

#[test]
fn the_bot_tells_apart_dungeons_of_one_name() {
    let delve = extended().edit("dungeons/well", "name: the Old Well", "name: the Ossuary").load();
    let sim = Sim::new(&delve, Plan { dungeon: Some("well".to_owned()), ..Plan::default() });
    assert!(sim.unwrap().transcript(1).to_string().contains("The Bucket Room"));
}

#[test]
fn each_mistake_gets_one_diagnostic() {
    let (dungeon, basics, gear) = ("dungeons/ossuary", "enemies/basics", "loot/gear");
    // The file, the slip, what is said, and whether the Delve can still be played.
    let mistakes = [
        (basics, "armour: 15", "armor: 15", "`armor` is not a key of an enemy", true),
        (basics, "  floors: {ossuary: 1-3}\n", "", "this enemy is never met", true),
        ("enemies/bosses", "  rank: boss\n", "", "this enemy is not a boss", true),
        (basics, "hp: 12-15", "hp: 0-15", "an enemy cannot start with 0 HP", true),
        (
            basics,
            "{ossuary: 1-4}",
            "{osuary: 1-4}",
            "there is no dungeon `osuary` (did you mean `ossuary`?)",
            true,
        ),
        (basics, "{ossuary: 1-4}", "{ossuary: 1-6}", "`ossuary` has 5 floors", true),
        ("enemies/bosses", "hp: 999", "hp: many", "`hp` cannot be `many`", false),
        (gear, "  damage: 6-9\n", "", "an item with `slot: weapon` needs `damage`", true),
        (gear, "effects: [hp: 3]", "price: 3", "an item with `slot: helm` has no `price`", true),
        ("loot/consumables", "boon: venom", "boon: venim", "there is no boon `venim`", true),
        ("loot/consumables", "[escape]", "[ambush: 5]", "a consumable cannot start a fight", true),
        (
            "events/strangers",
            "gives_up: healing_potion",
            "gives_up: bone_club",
            "`bone_club` has `slot: weapon`",
            true,
        ),
        (
            "events/strangers",
            "enemy: shadow_stalker",
            "enemy: stalker",
            "there is no enemy `stalker`",
            true,
        ),
        (
            "events/strangers",
            "stall: {wares: 3, price: 125}",
            "",
            "this event offers nothing",
            true,
        ),
        (
            "events/rests",
            "{ossuary: 4-5}",
            "{ossuary: 3-5}",
            "floor 3 of `ossuary` has no elite",
            true,
        ),
        ("classes", "enemy: watcher", "enemy: wacher", "there is no enemy `wacher`", true),
        ("checklists/ossuary", "xp: raid", "xp: rade", "there is no trial `rade`", true),
        (dungeon, "E-#-#-#-S", "E-#-#-# S", "join every room, and the `S`, to the `E`", false),
        (dungeon, "#-#-S-B", "#-S-#-B", "draw at most one `B`, joined to the `S`", false),
        (dungeon, "{hub: 80, loop: 20}", "{hub: 0}", "no layout can be drawn", false),
        (
            dungeon,
            "{hub: 80, loop: 20}",
            "{hub: 80, lop: 20}",
            "there is no layout `lop` (did you mean `loop`?)",
            false,
        ),
        (dungeon, "combat: 2,", "combat: 3,", "this is 5 rooms, but the layout `hub` has 4", false),
        (
            dungeon,
            "combat: 4, treasure: 1, event: 1",
            "combat: 6, treasure: 0, event: 0",
            "these enemies crowd together",
            false,
        ),
        (dungeon, "common: 70", "common: 60", "these add up to 90", false),
        (
            dungeon,
            "outgrown_at: 6",
            "elites: {chance: 5, per_dread: 0}",
            "no elite enemy is met on floor 1",
            false,
        ),
        (dungeon, "xp: 1.5", "xp: 1,5", "at most two decimals", false),
        ("rules", "room: 38", "room: 39", "39", false),
        ("rules", "class: mercenary", "class: mercenry", "there is no class `mercenry`", false),
        ("rules", "heavy_cost: 3", "heavy_cost: 5", "nobody could pay this", false),
        ("rules", "common: 80-100", "common: 30-100", "would make gold", false),
        ("rules", "0: {name: Calm}", "", "there is no mood for 0 Dread", false),
    ];
    for (file, old, new, expected, plays) in mistakes {
        let (delve, found) = World::new().edit(file, old, new).check();
        assert!(found.len() == 1 && found[0].contains(expected), "{new}: {found:#?}");
        assert_eq!(delve.is_some(), plays, "{new}");
    }
}

#[test]
fn a_floor_without_enemies_is_reported() {
    let world = World::new().edit("enemies/basics", "{ossuary: 1-3}", "{ossuary: 2-3}").edit(
        "enemies/basics",
        "{ossuary: 1-4}",
        "{ossuary: 2-4}",
    );
    assert_eq!(
        world.check().1,
        ["no basic enemy is met on floor 1 (add `ossuary: 1` to the `floors` of one)"]
    );
}

#[test]
fn the_largest_numbers_that_load_can_be_played() {
    let effects = "[hp: 1000, vigor: 1000, might: 1000, cunning: 1000, damage: 1000, \
                     lifesteal: 1000, damage_taken: 1000, dread_gain: 1000, chest_tiers: \
                     -1000, frenzy: {amount: 1000, under: 100}]";
    let delve = World::new()
        .edit("loot/gear", "damage: 5-8", &format!("damage: 1000000\n  effects: {effects}"))
        .edit(
            "rules",
            "per_cunning: 3, soft_cap: 10, past_soft_cap: 1.5",
            "per_cunning: 10000, soft_cap: 100, past_soft_cap: 10000",
        )
        .edit("rules", "multiplier: 2.5", "multiplier: 10000")
        .edit("rules", "heavy: 2", "heavy: 10000")
        .edit("rules", "hp_per_vigor: 5", "hp_per_vigor: 100")
        .edit(
            "enemies/basics",
            "hp: 22-26\n  damage: 8-12\n  xp: 10\n  gold: 5-8",
            "hp: 1000000\n  damage: 1000000\n  xp: 10000\n  gold: 1000000",
        )
        .edit("dungeons/ossuary", "xp: 1\n    gold: 1", "xp: 10000\n    gold: 10000")
        .load();
    let sim = Sim::new(&delve, Plan::default()).unwrap();
    assert!(
        (0..5).any(|seed| sim.transcript(seed).to_string().contains("1000000 XP and 1000000 gold"))
    );
}

#[test]
fn every_key_has_help_for_editors() {
    fn undocumented(schema: &Value, found: &mut Vec<String>) {
        let is_variant = schema.get("description").is_some()
            && schema["required"].as_array().is_some_and(|it| it.len() == 1);
        let keys = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        let bare = keys.filter(|(_, it)| {
            !is_variant && !it["description"].as_str().is_some_and(|it| it.ends_with('.'))
        });
        found.extend(bare.map(|(key, _)| key.clone()));
        let parts = schema.as_object().into_iter().flat_map(|it| it.values());
        parts.chain(schema.as_array().into_iter().flatten()).for_each(|it| undocumented(it, found));
    }
    let mut found = Vec::new();
    schemas().iter().for_each(|it| undocumented(it.schema.as_value(), &mut found));
    assert_eq!((schemas().len(), found), (9, Vec::new()));
}
