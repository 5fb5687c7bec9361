//! Properties of any sequence of actions: nothing is made or lost outside the rules, storing
//! changes nothing, and every screen fits a plain terminal.

use std::collections::BTreeMap;

use chitter_delve::Delver;
use chitter_minigame::Chance;
use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Player, keys_of, seeded, stock};

const VERBS: [&str; 9] =
    ["use", "wear", "remove", "drop", "sell", "identify", "bring", "store", "examine"];

/// How many of each item are owned, and how many lie in the rooms of this floor.
struct Goods {
    owned: BTreeMap<String, i64>,
    lying: BTreeMap<String, i64>,
    gold: i64,
}

impl Goods {
    fn of(state: &Value) -> Self {
        let (mut owned, mut lying) = (BTreeMap::new(), BTreeMap::new());
        count(&state["hero"]["kit"], &mut owned);
        count(&state["camp"]["stash"], &mut owned);
        state["run"]["map"]["rooms"]
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|it| count(&it["loot"], &mut lying));
        Self {
            owned,
            lying,
            gold: state["camp"]["bank"].as_i64().unwrap()
                + state["run"]["gold"].as_i64().unwrap_or(0),
        }
    }

    fn all(&self) -> BTreeMap<String, i64> {
        let mut all = self.owned.clone();
        self.lying.iter().for_each(|(id, n)| *all.entry(id.clone()).or_default() += n);
        all
    }
}

fn count(value: &Value, counts: &mut BTreeMap<String, i64>) {
    match value {
        Value::Object(piece) if piece.contains_key("id") => {
            *counts.entry(format!("{}{}", value["id"], value["curse"])).or_default() += 1
        }
        Value::Object(parts) => parts.values().for_each(|it| count(it, counts)),
        Value::Array(parts) => parts.iter().for_each(|it| count(it, counts)),
        _ => {}
    }
}

/// How many items `after` has that `before` had not.
fn surplus(after: &BTreeMap<String, i64>, before: &BTreeMap<String, i64>) -> i64 {
    after.iter().map(|(id, n)| (n - before.get(id).unwrap_or(&0)).max(0)).sum()
}

/// The gold that the lines with any of `signs` speak of.
fn gold_in(story: &[&str], signs: &[&str]) -> i64 {
    let lines = story.iter().filter(|line| signs.iter().any(|it| line.contains(it)));
    let sum = |line: &str| {
        line.match_indices(" gold")
            .find_map(|(at, _)| line[..at].rsplit(' ').next()?.parse::<i64>().ok())
    };
    lines.filter_map(|it| sum(it)).sum()
}

/// Holds a change of state to what the player was told, on the menu and in the reply.
fn audit(before: &Value, after: &Value, chosen: &str, reply: &str) {
    let (had, has) = (Goods::of(before), Goods::of(after));
    let story: Vec<_> =
        reply.lines().filter(|it| !it.starts_with("  ") || it.starts_with("  Lost")).collect();
    let told = |signs: &[&str]| {
        story.iter().filter(|line| signs.iter().any(|it| line.contains(it))).count() as i64
    };
    let fee = gold_in(&[chosen], &["  Pay ", "  Offer "]);
    let earned = gold_in(&story, &["You gain", "You find", "You take ", "You sell"]);
    let spent = gold_in(
        &story,
        &["You pay", "You count out", "The waystone takes", "the Chronicler finds", "  Lost"],
    );
    assert_eq!(has.gold - had.gold, earned - spent - fee, "{chosen}\n{reply}");
    assert!(
        after["camp"]["bank"].as_i64() >= Some(0)
            && after["run"]["gold"].as_i64().unwrap_or(0) >= 0
    );
    assert!(after["hero"]["kit"]["worn"]["weapon"].is_object());

    if told(&["  Lost"]) > 0 {
        let worn = before["hero"]["kit"]["worn"].as_object().unwrap().iter();
        let safe = worn.filter(|(_, it)| it["brought"] != true && it["unidentified"] != true);
        let mut worn: serde_json::Map<_, _> =
            safe.map(|(slot, it)| (slot.clone(), it.clone())).collect();
        worn.entry("weapon").or_insert(json!({"id": "rusty_sword"}));
        let kept = Goods::of(&json!({"hero": {"kit": worn}, "camp": before["camp"]}));
        // What was identified by the very action that killed is kept too.
        assert!(has.owned == kept.owned || reply.contains("proves to be"), "{reply}");
        return;
    }
    let stays =
        before["run"]["map"]["depth"] == after["run"]["map"]["depth"] || before["run"].is_null();
    let (old, new) = if stays { (had.all(), has.all()) } else { (had.owned, has.owned) };
    let made = told(&["You take:", "Left on the floor", "You pay"])
        - i64::from(chosen.contains("  Take "));
    let unmade = told(&["You use", "You sell", "You leave the", "waystone takes your"])
        + i64::from(chosen.contains("costs one"));
    let (gained, lost) = (surplus(&new, &old), surplus(&old, &new));
    assert!(
        gained <= made && gained - lost == made - unmade,
        "{old:?}\n{new:?}\n{chosen}\n{reply}"
    );
}

fn assert_plain(reply: &str) {
    let is_table = |line: &str| {
        line.starts_with("  ") && line.trim_start().contains("  ") && !line.starts_with("  Lost")
    };
    let is_summary =
        |line: &str| ["Stashed", "Kept", "Unlocked"].iter().any(|it| line.contains(it));
    assert!(reply.is_ascii());
    assert!(reply.lines().all(|it| !is_table(it) || is_summary(it) || it.len() <= 80), "{reply}");
}

/// Types at random, storing and restoring the player after every change.
fn wander(seed: u64, strength: i32, dread: i32, typing: u64) {
    let stash = ["bone_club", "iron_visage", "ring_of_shadows"]
        .map(|id| json!({"id": id, "brought": true, "unidentified": true}));
    let player = Player::at_camp(stock(), seed)
        .with("/camp/bank", json!(300))
        .with("/camp/stash", stash.into());
    let trained = json!({"vigor": strength, "might": strength});
    let mut player = player.with("/camp/dread", json!(dread)).with("/hero/trained", trained);
    let mut dice = Chance::new(typing);
    let mut before = player.get("");
    for _ in 0..200 {
        let (kind, number) = (dice.between(0, 9), dice.between(1, 11));
        let screen = player.say("look");
        let keys = keys_of(&screen);
        // Left to chance, it would seldom get far from the camp.
        let onward = ["h", "d"].into_iter().find(|it| kind > 4 && keys.iter().any(|key| key == it));
        let line = match kind {
            0 | 1 => format!("{} {number}", dice.pick(&VERBS).unwrap()),
            _ => onward.map_or_else(|| dice.pick(&keys).unwrap().clone(), str::to_owned),
        };
        let unplayed = player.delver.clone();
        let reply = player.act(&line);
        let text = reply.text.to_string();
        assert_plain(&text);
        assert_eq!(reply.changed, unplayed != player.delver);
        if !reply.changed {
            continue;
        }
        let after = player.get("");
        let chosen = screen
            .lines()
            .find(|it| keys.contains(&line) && it.starts_with(&format!("  {line}  ")));
        audit(&before, &after, chosen.unwrap_or_default(), &text);
        // Dice that are equal go on alike, so an equal delver plays on as the same one.
        let restored = Delver::deserialize(&after).unwrap();
        assert_eq!(restored, player.delver);
        (player.delver, before) = (restored, after);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_coin_and_item_is_accounted_for_and_storing_changes_nothing(
        seed: u64,
        strength in 0..40,
        dread in 0..90,
        typing: u64,
    ) {
        wander(seed, strength, dread, typing);
    }
}
