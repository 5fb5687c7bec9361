//! How floors are built, scouted and left.

use std::{collections::BTreeSet, sync::LazyLock};

use serde_json::{Value, json};

use crate::support::{Player, assert_rate, stock};

/// The rooms of many floors at each depth, as they are when first reached.
static FLOORS: LazyLock<Vec<Vec<Vec<Value>>>> = LazyLock::new(|| {
    let rooms = |player: Player| player.get("/run/map/rooms").as_array().unwrap().clone();
    let deeper = (1..5).map(|above| {
        let player = Player::in_row(stock(), above, &[json!("stairs")]);
        player
            .varying("/run/seed", (0..200).map(Value::from))
            .map(|it| rooms(it.after(&["d"])))
            .collect()
    });
    [(0..200).map(|seed| rooms(Player::below(stock(), seed))).collect()]
        .into_iter()
        .chain(deeper)
        .collect()
});

fn count(rooms: &[Value], kind: &str) -> usize {
    rooms.iter().filter(|it| it["holds"].get(kind).is_some() || it["holds"] == kind).count()
}

fn links(room: &Value) -> Vec<usize> {
    serde_json::from_value(room["links"].clone()).unwrap()
}

fn met(floors: &[Vec<Value>], path: &str) -> String {
    let ids: BTreeSet<_> =
        floors.iter().flatten().filter_map(|it| it.pointer(path)?.as_str()).collect();
    Vec::from_iter(ids).join(" ")
}

#[test]
fn floors_have_their_rooms_and_never_three_fights_in_a_row() {
    for (depth, floors) in (1..).zip(&*FLOORS) {
        for rooms in floors {
            let counts = ["entry", "enemy", "chest", "event", "stairs", "threshold", "boss"]
                .map(|it| count(rooms, it));
            match depth {
                5 => assert_eq!(counts, [1, 4, 1, 1, 0, 1, 1]),
                _ => assert!(matches!(
                    counts,
                    [1, 2, 1, 1, 1, 0, 0] | [1, 3, 1, 0, 1, 0, 0] | [1, 3, 0, 1, 1, 0, 0]
                )),
            }
            let fights = |room: &Value| room["holds"].get("enemy").is_some();
            let is_middle = |room| {
                fights(room) && links(room).into_iter().filter(|&it| fights(&rooms[it])).count() > 1
            };
            assert!(!rooms.iter().any(is_middle));
        }
        assert_rate(
            floors.iter().map(|it| count(it, "enemy") == 3),
            if depth < 5 { 50.0 } else { 0.0 },
        );
    }
}

#[test]
fn layouts_are_drawn_at_their_odds() {
    // The hub, the loop, the corridor and the line, by the most corridors that meet in one room.
    let shape =
        |rooms: &[Value]| (rooms.len(), rooms.iter().map(|it| links(it).len()).max().unwrap());
    let odds = [[80, 20, 0, 0], [50, 50, 0, 0], [0, 60, 40, 0], [0, 40, 60, 0], [0, 0, 0, 100]];
    for (floors, odds) in FLOORS.iter().zip(odds) {
        for (layout, percent) in [(6, 4), (6, 2), (6, 3), (9, 2)].into_iter().zip(odds) {
            assert_rate(floors.iter().map(|it| shape(it) == layout), percent.into());
        }
    }
}

#[test]
fn each_floor_has_its_own_enemies_events_and_chests() {
    let deep = "armored_ghoul corpse_shambler";
    let table = [
        ("ghoul plague_rat".to_owned(), "alcove hooded_figure", [0, 0]),
        (
            "ghoul plague_ghoul plague_rat skeleton_archer".to_owned(),
            "alcove forbidden_text hooded_figure pedlar",
            [0, 0],
        ),
        (
            "corpse_shambler ghoul plague_ghoul plague_rat skeleton_archer".to_owned(),
            "blood_altar forbidden_text hooded_figure white_shrine wounded_adventurer",
            [25, 0],
        ),
        (
            format!("{deep} ghoul shadow_stalker skeleton_archer"),
            "blood_altar forbidden_text pedlar tainted_camp wounded_adventurer",
            [25, 25],
        ),
        (
            format!("{deep} shadow_stalker"),
            "blood_altar dead_delver forbidden_text tainted_camp white_shrine",
            [25, 25],
        ),
    ];
    for (floors, (enemies, events, chests)) in FLOORS.iter().zip(table) {
        assert_eq!(
            [met(floors, "/holds/enemy"), met(floors, "/holds/event/id")],
            [&enemies, events]
        );
        let makes = floors.iter().flatten().filter_map(|it| it.pointer("/holds/chest/make"));
        for (make, percent) in ["locked", "ornate"].into_iter().zip(chests) {
            assert_rate(makes.clone().map(|it| it == make), percent.into());
        }
    }
}

#[test]
fn the_pedlar_asks_a_quarter_more_rounded_up() {
    let stalls: Vec<_> = FLOORS[1]
        .iter()
        .flatten()
        .filter_map(|it| it.pointer("/holds/event/stall")?.as_array())
        .collect();
    assert!(stalls.iter().all(|it| it.len() == 3));
    let prices: BTreeSet<_> =
        stalls.into_iter().flatten().filter_map(|it| it["price"].as_i64()).collect();
    assert_eq!(Vec::from_iter(prices), [10, 13, 15, 19, 23, 25, 38, 44, 50, 57, 63]);
}

#[test]
fn a_floor_depends_only_on_the_seed_and_its_number() {
    let floors: Vec<_> = Player::in_row(stock(), 1, &[json!("stairs")])
        .variants(2)
        .map(|it| it.after(&["d"]).get("/run/map"))
        .collect();
    assert_eq!(floors[0], floors[1]);
}

#[test]
fn elites_come_on_deep_floors_and_with_dread() {
    for (depth, dread, percent) in [(3, 40, 0.0), (4, 0, 5.0), (5, 95, 24.0)] {
        let player = Player::in_row(stock(), depth, &[json!("entry"), json!({"enemy": "ghoul"})])
            .with("/run/dread", json!(dread));
        assert_rate(
            player.variants(300).map(|it| it.after(&["e"]).get("/run/fight/foe/id") != "ghoul"),
            percent,
        );
    }
}

#[test]
fn cunning_sees_further_and_into_chests() {
    let chest = json!({"chest": {"make": "locked", "seed": 3}});
    let scout = |cunning: i32| {
        let rooms = [
            json!("entry"),
            json!("nothing"),
            chest.clone(),
            json!({"enemy": "ghoul"}),
            json!("stairs"),
        ];
        Player::in_row(stock(), 3, &rooms)
            .with("/hero/trained/cunning", json!(cunning - 3))
            .after(&["e"])
    };
    scout(4).sees("m", "[E]--[@]--[$]--[?]--[?]");
    scout(5).sees("m", "[E]--[@]--[$]--[!]--[?]");
    assert_eq!([7, 8].map(|it| scout(it).say("e").contains("Through a crack")), [false, true]);
    assert_eq!([11, 12].map(|it| scout(it).say("l").contains(" gear")), [false, true]);
    let mut keen = scout(10).after(&["e"]);
    let peeked = keen.say("l");
    let taken = keen
        .variants(9)
        .map(|it| it.after(&["pick"]))
        .find(|it| it.number("/run/gold") > 0)
        .unwrap();
    assert!(peeked.contains(&format!("crack: {} gold", taken.number("/run/gold"))));
}

/// On floor 5, in the Threshold Chamber.
fn at_threshold() -> Player<'static> {
    Player::in_row(stock(), 4, &[json!("stairs")]).after(&["d"]).with("/run/map/here", json!(7))
}

#[test]
fn the_stairs_above_warn_the_weak_and_the_threshold_advises() {
    let mut weak = Player::in_row(stock(), 4, &[json!("stairs")]);
    weak.sees("l", "better-armed corpses");
    assert!(!weak.wearing("weapon", "soulreaver_axe").say("l").contains("better-armed"));
    let advice = "Health 100% ready advised: 80% or more Dread 5 ready advised: under 50 \
                     Damage 9.5 NOT READY advised: 15 or more Potions 1 NOT READY advised: 2 \
                     or more";
    at_threshold().sees("l", advice);
}

#[test]
fn retreat_costs_a_quarter_and_builds_the_floor_anew() {
    for (gold, fee) in [(40, 25), (100, 25), (220, 55), (400, 100)] {
        let mut player = at_threshold().with("/run/gold", json!(gold)).after(&["retreat"]);
        let first = player.get("/run/map/rooms");
        player.sees("y", "The Stairwell, floor 4");
        assert_eq!(player.number("/run/gold"), gold - fee);
        assert_ne!(player.after(&["d"]).get("/run/map/rooms"), first);
    }
}

#[test]
fn killing_the_boss_earns_the_title_and_a_free_way_home() {
    let mut player = at_threshold().after(&["e"]).with("/run/fight/foe/hp", json!(1));
    assert_eq!(player.delver.standing().title(), None);
    assert_eq!(
        player.act("a").news.unwrap().to_string(),
        "has slain the Bone Colossus in the Ossuary!"
    );
    assert_eq!(player.delver.standing().title(), Some("Colossus-Slayer"));
    player.clone().after(&["w"]).is_refused("x", "by a waystone");
    let gold = player.number("/run/gold");
    assert_eq!(player.after(&["x", "y"]).number("/camp/bank"), 50 + gold);
}
