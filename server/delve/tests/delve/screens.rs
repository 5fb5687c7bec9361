//! What is drawn, and what is not drawn twice.

use serde_json::json;

use crate::support::{Player, World, stock};

#[test]
fn the_map_is_drawn_when_it_has_news_and_when_asked_for() {
    let rooms = [json!("entry"), json!("nothing"), json!({"enemy": "ghoul"})];
    let mut player = Player::in_row(stock(), 1, &rooms);
    let mapped = ["e", "l", "w", "m", "e"].map(|line| player.say(line).contains("[@]"));
    assert_eq!(mapped, [true, false, false, true, false]);
    assert!(player.delver.screen(stock()).to_string().contains("[@]"));
    player.after(&["e"]).with("/run/fight/foe/hp", json!(1)).sees("a", "[.]--[@]");
}

#[test]
fn a_chest_is_listed_apart_from_the_exits_and_its_room_is_described_once() {
    let rooms = [json!({"chest": {"make": "plain", "seed": 1}}), json!("nothing")];
    let mut player = Player::in_row(stock(), 1, &rooms);
    player.sees("l", "Exits: 1 East unknown The chest: 2 Pick").sees("l", "sure to draw an enemy");
    let opened = player.say("2");
    assert!(opened.contains("Exits:") && !opened.contains("floor 1"), "{opened}");
}

#[test]
fn the_merchant_lists_his_wares_again_only_when_they_change() {
    let mut player = Player::at_camp(stock(), 1).after(&["m"]);
    assert!(!player.say("l").contains("afford"));
    assert_eq!(player.say("1").lines().count(), 1);
    player
        .is_refused("buy ring", "cannot afford")
        .is_refused("sell leathers", "issued free")
        .sees("d", "Enter the Ossuary?");
}

#[test]
fn a_price_is_spoken_of_only_where_there_is_one() {
    let at =
        |depth| Player::in_row(stock(), depth, &[json!("stairs")]).with("/run/gold", json!(40));
    at(2).sees("x", "bank your 40 gold. If");
    at(3).sees("x", "bank your 40 gold, less the price.");
}

#[test]
fn what_is_certain_is_not_given_as_a_percentage() {
    let delve = World::new().edit("events/rests", "ambush: 20", "ambush: 100").load();
    Player::in_row(&delve, 1, &[json!({"event": {"id": "alcove"}})]).sees("l", "certain ambush");
}

#[test]
fn a_long_haul_hangs_in_its_column_of_the_summary() {
    let pack = [
        "plate_of_the_undying",
        "boiled_leather_vest",
        "amulet_of_fortune",
        "bone_club",
        "bone_club",
    ];
    let player = Player::in_row(stock(), 1, &[json!("stairs")])
        .with("/hero/kit/pack", pack.map(|id| json!({"id": id})).into());
    let summary = player.after(&["x"]).say("y");
    assert!(summary.contains("Fortune,\n            Bone Club (x2)\n"), "{summary}");
}
