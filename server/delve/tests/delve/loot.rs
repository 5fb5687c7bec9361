//! Drops, chests, identification and curses.

use serde_json::{Value, json};

use crate::support::{Player, assert_rate, stock};

/// What each of many chests gave: its gold, the pack, and what was said.
fn open(
    depth: usize,
    make: &str,
    method: &str,
    rig: impl Fn(Player) -> Player,
    count: u64,
) -> Vec<(i64, Vec<Value>, String)> {
    let player = rig(Player::in_row(stock(), depth, &[json!("entry")]));
    let run = player.get("/run");
    let runs = (0..count).map(|seed| {
        let mut run = run.clone();
        run["dice"] = json!(chitter_minigame::Chance::new(seed));
        run["map"]["rooms"][0]["holds"] = json!({"chest": {"make": make, "seed": seed}});
        run
    });
    let chests = player.varying("/run", runs).map(|mut player| {
        let (said, state) = (player.say(method), player.get(""));
        (
            state["run"]["gold"].as_i64().unwrap(),
            state["hero"]["kit"]["pack"].as_array().unwrap().clone(),
            said,
        )
    });
    chests.collect()
}

fn share<'a>(chests: &'a [(i64, Vec<Value>, String)], of: &'a str) -> impl Iterator<Item = bool> {
    chests.iter().filter(|(_, pack, _)| pack.len() == 1).map(move |(.., said)| said.contains(of))
}

#[test]
fn chests_follow_their_floor() {
    let floors = [
        (8..=15, 20, [70, 22, 8]),
        (8..=15, 20, [65, 25, 10]),
        (15..=25, 10, [55, 28, 17]),
        (15..=25, 10, [45, 30, 25]),
        (20..=35, 10, [35, 30, 35]),
    ];
    let mut all = Vec::new();
    for (depth, (gold, consumable, [common, uncommon, rare])) in (1..).zip(floors) {
        let chests = open(depth, "plain", "pick", |it| it, 300);
        let golds = chests.iter().map(|it| it.0);
        assert_eq!(golds.clone().min().unwrap()..=golds.max().unwrap(), gold);
        assert_rate(chests.iter().map(|(_, pack, _)| pack.is_empty()), consumable.into());
        assert_rate(share(&chests, "(common "), f64::from(common * (100 - rare)) / 100.0);
        assert_rate(share(&chests, "(rare "), f64::from(rare * 100 + uncommon * rare) / 100.0);
        assert_rate(
            chests.iter().flat_map(|it| &it.1).map(|it| it.get("curse").is_some()),
            5.0 * depth as f64,
        );
        assert!(chests.iter().flat_map(|it| &it.1).all(|it| it["unidentified"] == true));
        all = chests;
    }
    for (slot, weight) in
        [("weapon)", 30.0), ("armour)", 25.0), ("helm)", 20.0), ("accessory)", 25.0)]
    {
        assert_rate(share(&all, slot), weight);
    }
}

#[test]
fn dread_makes_loot_rarer() {
    let chests = open(1, "plain", "pick", |it| it.with("/run/dread", json!(84)), 300);
    assert_rate(share(&chests, "(common "), 70.0 * 0.5);
}

#[test]
fn force_and_smash_trade_noise_for_rarity() {
    for (make, method, alarm, second) in [
        ("plain", "force", 30.0, 0.0),
        ("locked", "force", 50.0, 0.0),
        ("locked", "smash", 100.0, 15.0),
    ] {
        let chests = open(4, make, method, |it| it, 200);
        assert_rate(chests.iter().map(|it| it.2.contains("Something has heard")), alarm);
        assert_rate(chests.iter().map(|it| it.1.len() == 2), second);
        assert!(chests.iter().all(|it| !it.2.contains("(common ") && !it.2.contains("hits you")));
    }
}

#[test]
fn locks_yield_to_cunning_and_hold_good_gear() {
    for (cunning, percent) in [(4, 60), (5, 70), (9, 70), (10, 80)] {
        let player = Player::in_row(stock(), 3, &[json!({"chest": {"make": "locked", "seed": 1}})]);
        player
            .with("/hero/trained/cunning", json!(cunning - 3))
            .sees("l", &format!("{percent}% to open"));
    }
    let chests = open(3, "locked", "pick", |it| it, 200);
    assert_rate(chests.iter().map(|it| it.1.len() == 1), 60.0);
    assert!(chests.iter().all(|it| !it.2.contains("(common ") && !it.2.contains("Smash")));
}

#[test]
fn an_ornate_chest_holds_two_items_and_its_gold_is_gated() {
    let chests = open(5, "ornate", "pick", |it| it, 40);
    assert!(
        chests
            .iter()
            .all(|(gold, _, said)| (30..=50).contains(gold)
                && said.matches("You take:").count() == 2)
    );
    let gated = open(5, "ornate", "pick", |it| it.with("/hero/level", json!(16)), 40);
    assert!(chests.iter().zip(gated).all(|(full, gated)| gated.0 == (full.0 * 7 + 5) / 10));
}

#[test]
fn enemies_drop_by_rank() {
    for (enemy, percent) in [("ghoul", 15.0), ("bone_knight", 25.0), ("bone_colossus", 40.0)] {
        let player =
            Player::before(stock(), enemy).after(&["e"]).with("/run/fight/foe/hp", json!(1));
        let kills: Vec<_> = player.variants(300).map(|mut it| it.say("a")).collect();
        assert_rate(kills.iter().map(|it| it.contains("You take:")), percent);
        let drops = kills.iter().filter_map(|it| it.lines().find(|it| it.starts_with("You take:")));
        assert_rate(drops.map(|it| !it.contains('(')), 20.0);
    }
}

#[test]
fn spare_loot_stays_in_its_room() {
    let player = Player::in_row(
        stock(),
        3,
        &[json!({"chest": {"make": "locked", "seed": 1}}), json!("nothing")],
    );
    let player = player.with("/hero/kit/pack", vec![json!({"id": "bone_club"}); 8].into());
    let mut player = player
        .variants(9)
        .map(|it| it.after(&["force"]))
        .find(|it| it.get("/run/fight").is_null())
        .unwrap();
    player.sees("e", "West items left").sees("w", "Take").is_refused("take", "pack is full");
    player.sees("drop 4", "You set down").sees("2", "You take:");
    assert_eq!(player.get("/run/map/rooms/0/loot"), json!([{"id": "bone_club"}]));
}

#[test]
fn a_curse_is_revealed_by_wearing_and_binds_until_the_run_ends() {
    let found = json!([{"id": "plate_of_the_undying", "unidentified": true, "curse": "whispers"}]);
    let mut player = Player::in_row(stock(), 1, &[json!("stairs")]).with("/hero/kit/pack", found);
    player
        .sees("wear 4", "It is cursed! Curse of Whispers: +25% Dread gained")
        .sees("c", "70 max HP");
    player
        .is_refused("remove 3", "will not come off")
        .is_refused("wear leathers", "will not come off")
        .is_refused("drop 3", "will not come off");
    player.clone().with("/hero/class", json!("hollowed_one")).sees("remove 3", "into your pack");
    let home = player.after(&["x", "y"]);
    home.clone().sees("remove 3", "into your stash");
    home.after(&["d", "y"]).is_refused("remove 3", "will not come off");
}

#[test]
fn gear_is_not_changed_in_a_fight() {
    let player =
        Player::before(stock(), "ghoul").with("/hero/kit/pack", json!([{"id": "bone_club"}]));
    player.after(&["e"]).is_refused("wear club", "no time");
}

#[test]
fn a_scroll_identifies_the_item_that_is_named() {
    let pack = ["bone_club", "dented_helm"].map(|id| json!({"id": id, "unidentified": true}));
    let mut player =
        Player::below(stock(), 1).holding(&["id_scroll"]).with("/hero/kit/pack", pack.into());
    player
        .is_refused("u 1", "`use 1 on 4` (grimy weapon), `use 1 on 5` (muddy helm)")
        .is_refused("u 1 2", "identified already");
    player.sees("use scroll on helm", "proves to be: Dented Helm");
}

#[test]
fn a_second_bandage_is_not_wasted_on_top_of_the_first() {
    let belt = json!([[{"id": "bandage"}, {"id": "bandage"}]]);
    let player = Player::below(stock(), 1).with("/hero/kit/belt", belt);
    player.with("/run/wounds", json!(40)).after(&["u 1"]).is_refused("u 1", "still mending");
}
