//! Going down, coming home, the stash and the Merchant.

use std::collections::BTreeSet;

use chitter_delve::{Board, Request, Standing};
use serde_json::{Value, json};

use crate::support::{Player, squeezed, stock};

fn at_waystone(depth: usize, gold: i32) -> Player<'static> {
    Player::in_row(stock(), depth, &[json!("stairs")]).with("/run/gold", json!(gold))
}

fn helms(count: usize) -> Value {
    vec![json!({"id": "dented_helm", "brought": true}); count].into()
}

#[test]
fn extraction_is_priced_by_floor() {
    for (depth, fees) in [(1, [0; 4]), (2, [0; 4]), (3, [15, 15, 22, 40]), (4, [25, 25, 55, 100])] {
        let paid = [40, 100, 220, 400].map(|gold| {
            50 + i64::from(gold) - at_waystone(depth, gold).after(&["x", "y"]).number("/camp/bank")
        });
        assert_eq!(paid, fees, "floor {depth}");
    }
}

#[test]
fn the_poor_pay_with_an_item_then_worn_gear_then_dread() {
    let mut laden = at_waystone(3, 14)
        .with("/hero/kit/pack", json!([{"id": "bone_club"}, {"id": "dented_helm"}]))
        .after(&["x"]);
    assert_eq!(laden.keys(), ["1", "2", "n"]);
    laden.sees("give club", "takes your Bone Club");
    assert_eq!((laden.number("/camp/bank"), laden.get("/camp/stash")), (64, helms(1)));
    let mut poor = at_waystone(3, 14).after(&["x"]);
    assert_eq!(poor.keys(), ["1", "n"]);
    poor.sees("1", "takes your Tattered Leathers").sees("l", "The Last Fire");
    at_waystone(4, 0).after(&["drop leathers", "x"]).sees("y", "Dread 20 at the end");
}

#[test]
fn extraction_glimpses_an_unseen_room() {
    let player = Player::in_row(
        stock(),
        1,
        &[json!("stairs"), json!({"chest": {"make": "plain", "seed": 1}})],
    );
    player.after(&["x"]).sees("y", "you glimpse a room that you passed by: a chest");
    at_waystone(1, 0).after(&["x"]).sees("y", "a room on the floor below");
}

#[test]
fn death_takes_exactly_what_the_tags_say() {
    let worn = json!({
        "weapon": {"id": "bone_club", "brought": true},
        "armour": {"id": "chainmail_shirt", "curse": "rot"},
        "helm": {"id": "iron_visage", "unidentified": true},
    });
    let player = at_waystone(2, 70)
        .with("/hero/kit/worn", worn)
        .with("/hero/kit/pack", json!([{"id": "copper_ring"}]));
    let mut player = player.with("/camp/stash", helms(1)).with("/hero/xp", json!(40));
    for tagged in [
        "Bone Club AT RISK",
        "Chainmail Shirt PROTECTED",
        "helm VULNERABLE",
        "Copper Ring DOOMED",
        "Potion DOOMED",
    ] {
        player.sees("x", tagged).act("n");
    }
    player.sees("abandon", "counts as a death").sees(
        "y",
        "Lost 70 gold, Bone Club, shrouded helm (uncommon helm), Copper Ring, Healing Potion",
    );
    let worn = json!({
        "weapon": {"id": "rusty_sword", "issued": true},
        "armour": {"id": "chainmail_shirt", "curse": "rot"},
    });
    assert_eq!(player.get("/hero/kit"), json!({"worn": worn, "pack": [], "belt": []}));
    assert_eq!(
        (player.number("/camp/bank"), player.number("/hero/xp"), player.get("/camp/stash")),
        (50, 40, helms(1))
    );
    player.sees("d", "Dented Helm SAFE");
}

#[test]
fn two_items_may_leave_the_stash_and_are_safe_once_home() {
    let mut player = Player::at_camp(stock(), 1).with("/camp/stash", helms(3));
    player
        .sees("wear 3", "It is AT RISK")
        .sees("bring 4", "It is AT RISK")
        .is_refused("bring 5", "Only 2 items");
    let player = player
        .after(&["d", "y"])
        .with("/run/map/rooms/0/holds", json!("stairs"))
        .with("/run/map/here", json!(0));
    player.after(&["x", "y"]).sees("i", "Dented Helm PROTECTED").sees("i", "Stash 2/12");
}

#[test]
fn taking_gear_off_at_camp_and_putting_it_back_risks_nothing() {
    Player::at_camp(stock(), 1).after(&["store leathers"]).sees("wear leathers", "It is PROTECTED");
}

#[test]
fn an_overflowing_stash_bars_the_next_run() {
    let player = at_waystone(1, 0).with("/camp/stash", helms(12)).with("/hero/kit/pack", helms(1));
    let mut player = player.after(&["x", "y", "d"]);
    player
        .is_refused("y", "sell or drop 1 item")
        .sees("sell 5", "for 40 gold")
        .sees("y", "floor 1");
}

#[test]
fn the_belt_holds_three_stacks_of_five_and_three_potions() {
    let player =
        Player::at_camp(stock(), 1).with("/camp/bank", json!(500)).after(&["m", "1", "1", "1"]);
    let mut player = player.after(&["2"; 5]).after(&["3"]);
    player
        .is_refused("1", "holds 3 of those")
        .is_refused("2", "holds 5 of those")
        .is_refused("4", "holds 3 kinds");
    player.after(&["b", "d"]).sees("y", "Left on the floor");
}

#[test]
fn what_was_issued_sells_for_nothing() {
    at_waystone(1, 0)
        .after(&["x", "y"])
        .is_refused("sell potion", "nothing for that")
        .is_refused("sell leathers", "nothing for that");
}

#[test]
fn the_chronicler_identifies_for_25_gold() {
    let unknown = json!({"id": "soulreaver_axe", "unidentified": true, "curse": "glass"});
    let mut player = Player::at_camp(stock(), 1).with("/camp/stash", vec![unknown; 3].into());
    assert!(!["Soulreaver", "cursed", "9-14"].iter().any(|it| player.say("i").contains(it)));
    player
        .sees("identify 3", "Soulreaver Axe (cursed)")
        .sees("examine 3", "12-18 damage")
        .sees("id 4", "25 gold");
    player.is_refused("identify 5", "cannot afford").is_refused("identify 3", "nothing to tell");
}

#[test]
fn the_last_three_sales_can_be_bought_back_until_the_visit_ends() {
    let ids = ["dented_helm", "iron_visage", "soulreaver_axe", "bone_club"];
    let player =
        Player::at_camp(stock(), 1).with("/camp/stash", ids.map(|id| json!({"id": id})).into());
    let mut player = player.after(&["sell 3"; 4]);
    let prices =
        Vec::from_iter((0..4).map(|it| player.number(&format!("/camp/buyback/{it}/price"))));
    assert_eq!(prices, [113, 210, 60, 0]);
    player
        .clone()
        .after(&["m"])
        .sees("buy club", "You pay 60 gold, and the Bone Club goes into your stash");
    assert_eq!(player.clone().after(&["d", "y"]).get("/camp/buyback"), json!(null));
    assert_eq!(
        (player.act("x").request, player.get("/camp/buyback")),
        (Some(Request::Leave), json!(null))
    );
}

#[test]
fn what_is_dropped_at_camp_by_a_slip_can_be_had_back() {
    let player = Player::at_camp(stock(), 1).after(&["drop leathers", "m", "buy leathers", "b"]);
    assert_eq!(player.number("/camp/bank"), 50);
    player.after(&["wear leathers"]).sees("i", "Tattered Leathers PROTECTED");
}

#[test]
fn stock_follows_level() {
    let shelves = [
        (4, vec![1], vec!["copper_ring"]),
        (5, vec![1, 2], vec!["amulet_of_fortune", "copper_ring"]),
        (10, vec![2], vec!["amulet_of_fortune"]),
    ];
    for (level, slots, kinds) in shelves {
        let leaving = at_waystone(1, 0).with("/hero/level", json!(level)).after(&["x"]);
        let (mut counts, mut ids, mut rotating) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for seed in 0..20 {
            let stock = leaving.clone().with("/seed", json!(seed)).after(&["y"]).get("/camp/stock");
            let wares = stock
                .as_array()
                .unwrap()
                .iter()
                .map(|it| (it["piece"]["id"].as_str().unwrap(), it["price"].as_i64().unwrap()));
            let (accessories, others): (Vec<_>, Vec<_>) = wares.partition(|&(_, price)| price > 50);
            assert!(accessories.iter().all(|(id, price)| {
                if *id == "copper_ring" { 80..=100 } else { 150..=180 }.contains(price)
            }));
            ids.extend(accessories.iter().map(|(id, _)| id.to_string()));
            counts.insert(accessories.len());
            rotating.insert(others.len());
        }
        assert_eq!((Vec::from_iter(counts), Vec::from_iter(rotating)), (slots, vec![2, 3]));
        assert_eq!(Vec::from_iter(ids), kinds);
    }
}

#[test]
fn only_extraction_changes_the_stock() {
    let player = at_waystone(1, 0);
    assert_eq!(
        player.clone().after(&["abandon", "y"]).get("/camp/stock"),
        player.get("/camp/stock")
    );
    assert_ne!(player.clone().after(&["x", "y"]).get("/camp/stock"), player.get("/camp/stock"));
}

#[test]
fn the_board_ranks_by_bosses_and_always_shows_the_viewer() {
    let standing = |bosses: u32, haul: i32| {
        serde_json::from_value(json!({"bosses": bosses, "deepest": 5, "best_haul": haul})).unwrap()
    };
    let mut all: Vec<(String, Standing)> =
        (1..=12).map(|n| (format!("Delver{n}"), standing(0, 100 - n))).collect();
    all.extend([("Slayer".to_owned(), standing(1, 0)), ("Idler".to_owned(), Standing::default())]);
    let mut board = Board::default();
    board.set("Delver12", Some(&standing(2, 0)));
    all.iter().for_each(|(name, it)| board.set(name, Some(it)));
    let shown = squeezed(&board.screen("Delver12").to_string());
    assert!(
        shown.contains("1 Slayer 1 5")
            && shown.contains("10 Delver9 ")
            && shown.contains(">13 Delver12"),
        "{shown}"
    );
    assert!(!shown.contains("Delver10") && !shown.contains("Idler"));
    assert_eq!(Player::at_camp(stock(), 1).act("board").request, Some(Request::Board));
}

#[test]
fn closing_ends_the_buyback_but_leaves_a_run_alone() {
    let player = Player::at_camp(stock(), 1).with("/camp/stash", json!([{"id": "bone_club"}]));
    let mut player = player.after(&["m", "sell club"]);
    player.sees("l", "buyback");
    assert!(player.delver.close() && !player.delver.close());
    assert!(!player.say("m").contains("buyback"));
    assert!(!Player::below(stock(), 1).after(&["abandon"]).delver.close());
}
