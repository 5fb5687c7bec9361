//! Dread, its lies, and the Watcher.

use serde_json::{Value, json};

use crate::support::{Player, World, assert_rate, stock};

fn dread_of(player: Player, lines: &[&str]) -> i64 {
    player.after(lines).number("/run/dread")
}

#[test]
fn dread_comes_from_kills_wandering_and_stairs() {
    let kills = ["ghoul", "bone_knight", "bone_colossus"].map(|enemy| {
        dread_of(
            Player::before(stock(), enemy).after(&["e"]).with("/run/fight/foe/hp", json!(1)),
            &["a"],
        )
    });
    assert_eq!(kills, [1, 3, 5]);
    let player = Player::in_row(stock(), 1, &[json!("stairs"), json!("nothing")]);
    assert_eq!(
        [4, 5, 9, 10].map(|moves| dread_of(player.clone(), &vec!["1"; moves])),
        [0, 1, 1, 2]
    );
    assert_eq!(dread_of(player, &["d"]), 5);
}

#[test]
fn gains_are_scaled_then_shielded_then_absorbed() {
    let altar = || {
        Player::in_row(stock(), 3, &[json!({"event": {"id": "blood_altar"}}), json!("stairs")])
            .holding(&["torch"])
    };
    let cursed = || {
        altar().with("/hero/kit/worn/accessory", json!({"id": "copper_ring", "curse": "whispers"}))
    };
    assert_eq!(dread_of(altar().with("/hero/class", json!("hollowed_one")), &["drink"]), 12);
    assert_eq!(dread_of(cursed(), &["drink"]), 19);
    assert_eq!(dread_of(cursed(), &["use torch", "drink"]), 14);
    assert_eq!(dread_of(altar().wearing("helm", "crown_of_clarity"), &["drink", "e", "d"]), 15);
    let lit = altar().after(&["use torch", "e", "d"]);
    assert_eq!((lit.number("/run/dread"), lit.get("/run/boons")), (0, json!(null)));
}

#[test]
fn the_next_run_starts_25_lower_but_at_10_at_least() {
    assert_eq!(Player::below(stock(), 1).number("/run/dread"), 0);
    for (last, next) in [(0, 10), (35, 10), (36, 11), (99, 74)] {
        let player = Player::in_row(stock(), 1, &[json!("stairs")]).with("/run/dread", json!(last));
        assert_eq!(
            [["x", "y", "d", "y"], ["abandon", "y", "d", "y"]]
                .map(|it| dread_of(player.clone(), &it)),
            [next; 2]
        );
    }
}

/// What a line shows on each of many turns.
fn glances(player: &Player, dread: i32, line: &str) -> Vec<String> {
    let player = player.clone().with("/run/dread", json!(dread));
    player.varying("/run/clock", (0..300).map(Value::from)).map(|mut it| it.say(line)).collect()
}

#[test]
fn exits_and_whispers_follow_the_mood() {
    let player = Player::in_row(stock(), 1, &[json!("entry"), json!({"enemy": "ghoul"})])
        .with("/run/map/rooms/1/known", json!("glimpsed"));
    let lines = player.clone().say("l").lines().count();
    for (dread, whispers, wrong, hidden) in
        [(49, 0.0, 0.0, 0.0), (50, 5.0, 5.0, 0.0), (70, 15.0, 0.0, 30.0), (85, 25.0, 0.0, 100.0)]
    {
        let screens = glances(&player, dread, "l");
        assert_rate(screens.iter().map(|it| it.lines().count() > lines), whispers);
        assert_rate(
            screens.iter().map(|it| it.contains("  treasure") || it.contains("  event")),
            wrong,
        );
        assert_rate(screens.iter().map(|it| it.contains("East  unknown")), hidden);
    }
}

#[test]
fn figures_blur_then_skew_then_vanish_but_veterans_know() {
    let player = Player::before(stock(), "ghoul").wearing("armour", "boiled_leather_vest");
    let player = player.with("/hero/bestiary", json!({"ghoul": {"fights": 6}})).after(&["e"]);
    player.clone().with("/run/dread", json!(49)).sees("examine vest", "+8 HP");
    assert!(glances(&player, 69, "examine vest").iter().all(|it| it.contains("+6-10 HP")));
    let shaken = glances(&player, 84, "examine vest");
    assert!(
        shaken.iter().any(|it| it.contains("+5-7 HP"))
            && !shaken.iter().any(|it| it.contains("???"))
    );
    assert_rate(glances(&player, 85, "examine vest").iter().map(|it| it.contains("+??? HP")), 25.0);
    let fights = glances(&player, 85, "l");
    assert_rate(fights.iter().map(|it| it.contains("HP ???")), 25.0);
    assert_rate(fights.iter().map(|it| !it.starts_with("Ghoul ")), 25.0);
    assert!(fights.iter().all(|it| it.contains("[22-26 HP, hits for 8-12]")));
}

#[test]
fn lies_change_no_outcome_and_looking_changes_no_lie() {
    let mut honest = World::new().edit("rules", "lie_rate: 25", "lie_rate: 0").edit(
        "rules",
        "hidden_exits: 100",
        "",
    );
    honest =
        honest.edit("rules", "lie_rate: 15", "lie_rate: 0").edit("rules", "hidden_exits: 30", "");
    let (honest, mut lies) = (honest.load(), 0);
    for seed in 0..8 {
        let [mut fooled, mut clear] =
            [stock(), &honest].map(|it| Player::below(it, seed).with("/run/dread", json!(80)));
        let mut dice = chitter_minigame::Chance::new(seed);
        for _ in 0..60 {
            let key = dice.pick(&clear.keys()).unwrap().clone();
            lies += usize::from(fooled.say(&key) != clear.say(&key));
            let screen = fooled.say("look");
            assert!(
                ["i", "m", "c", "xyzzy"]
                    .iter()
                    .all(|it| !fooled.delver.is_on_run() || !fooled.act(it).changed)
            );
            assert_eq!(fooled.say("look"), screen);
            assert_eq!(fooled.delver, clear.delver);
        }
    }
    assert!(lies > 20);
}

#[test]
fn the_watcher_warns_twice_and_waits_for_the_fight_to_end() {
    let altar = Player::in_row(stock(), 3, &[json!({"event": {"id": "blood_altar"}})]);
    altar.clone().with("/run/dread", json!(80)).sees("gaze", "has noticed you");
    altar.clone().with("/run/dread", json!(85)).sees("gaze", "It is close now");
    assert_eq!(
        altar.with("/run/dread", json!(95)).after(&["gaze"]).get("/run/fight/foe"),
        json!({"id": "watcher", "hp": 999, "max_hp": 999})
    );
    let rooms = [json!("threshold"), json!({"boss": "bone_colossus"})];
    let player = Player::in_row(stock(), 5, &rooms)
        .with("/run/dread", json!(99))
        .with("/run/tally/moves", json!(4))
        .after(&["e", "d"]);
    assert_eq!(
        (player.number("/run/dread"), player.get("/run/fight/foe/id")),
        (100, json!("bone_colossus"))
    );
    assert_eq!(
        player.with("/run/fight/foe/hp", json!(1)).after(&["a"]).get("/run/fight/foe/id"),
        "watcher"
    );
}

/// Facing the Watcher, with stairs `moves` rooms to the east.
fn hunted(delve: &chitter_delve::Delve, moves: usize) -> Player<'_> {
    let rooms: Vec<Value> =
        vec![json!("nothing"); moves].into_iter().chain([json!("stairs")]).collect();
    Player::in_row(delve, 2, &rooms).with("/run/hunt", json!("woken")).after(&["wait"])
}

#[test]
fn the_watcher_ignores_dodges_but_not_blocks_or_armour() {
    let player = hunted(stock(), 1).holding(&["smoke_bomb"]);
    player.clone().sees("d", "hits you for 50.");
    player
        .clone()
        .sees("b", "take 25.")
        .is_refused("f", "no escape")
        .is_refused("u 1", "no escape");
    player.clone().wearing("armour", "chainmail_shirt").sees("p", "hits you for 45.");
    assert!(!player.with("/run/boons", json!({"venom": 3})).say("a").contains("poisoned"));
}

#[test]
fn a_fresh_heavy_attack_stuns_it_57_times_in_100() {
    assert_rate(
        hunted(stock(), 1).variants(600).map(|mut it| it.say("h").contains("stunned")),
        57.0,
    );
}

#[test]
fn a_stun_opens_the_way_out_for_two_moves_but_never_the_stairs() {
    let delve = World::steady().load();
    let stunned =
        |moves| hunted(&delve, moves).hardy().with("/hero/trained/might", json!(1)).after(&["h"]);
    assert!(!hunted(&delve, 1).say("h").contains("stunned"));
    stunned(2)
        .after(&["e", "e"])
        .is_refused("d", "sealed")
        .sees("x", "Extract?")
        .sees("y", "Extracted");
    let mut late = stunned(3).after(&["e", "e", "e"]);
    late.is_refused("x", "sealed")
        .sees("m", "[.]--[W]--[.]--[@]")
        .sees("z", "[W]--[@]")
        .sees("z", "opens its eye");
    late.sees("h", "stunned");
    late.after(&["z", "z"])
        .sees("z", "hits you for 75.")
        .sees("h", "lands for 20. It hits you for 75.");
}
