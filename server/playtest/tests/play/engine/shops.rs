//! Buying, selling, prices and stock.

use super::world::{TOUGH, World};
use crate::harness::Play;

fn shop(lines: &str) -> Play {
    World::row(2)
        .item(1, "sword", "type: weapon, subtype: slashing, damage: {diceroll: 1d6}")
        .item(2, "club", "type: weapon, subtype: bludgeoning, value: 80")
        .item(3, "tonic", "type: potion, subtype: drinkable, uses: 2, value: 8")
        .item(4, "relic", "type: weapon, value: 80, questtoken: 1-start")
        .quest(1, "Relic", "")
        .buff(1, "blessing", "triggercount: 9")
        .mob(1, "grocer", &format!("{TOUGH}, shop: [{lines}]"), "")
        .spawns(1, "{mobid: 1}")
        .play()
}

#[test]
fn buying_costs_the_price_or_else_the_value() {
    let mut play = shop("{itemid: 1}, {itemid: 3, price: 10}, {buffid: 1, price: 2}");
    play.expect("buy sword", "costs 77 gold, and you have 25 gold");
    play.run("buy 3 tonics\nbuy blessing");
    assert_eq!((play.pack(), play.state().gold, play.buffs()), (vec![3, 3], 3, vec![1]));
}

#[test]
fn stock_runs_out_and_comes_back_one_at_a_time() {
    let mut play = shop("{itemid: 3, price: 1, quantitymax: 2, restockrate: 10 rounds}");
    play.expect("buy 3 tonic", "out of those");
    play.expect("/wait 19 rounds\nlist", "1 left");
    play.expect("/wait 100 rounds\nlist", "2 left");
}

#[test]
fn a_merchant_pays_by_how_close_the_item_is_to_its_trade() {
    let mut play = shop("{itemid: 1}");
    play.obtain(&[1, 2, 3]).expect("offer sword", "would pay 20 gold");
    play.expect("offer club", "would pay 10 gold");
    play.expect("sell all", "has no use for the tonic");
    assert_eq!((play.pack(), play.state().gold), (vec![3], 55));
}

#[test]
fn what_was_sold_is_for_sale_for_a_while_and_lowers_the_price() {
    let mut play = shop("{itemid: 1}");
    play.obtain(&[2, 2]).expect("sell all", "You sell the club (x2) for 29 gold.");
    play.expect("/set gold 80\nbuy club\nlist", "1 left");
    play.expect_not("/wait 6 hours\nlist", "club");
}

#[test]
fn quest_items_and_leftovers_are_refused() {
    let mut play = shop("{itemid: 1}, {itemid: 3}");
    play.obtain(&[3, 4]).run("drink tonic\nsell all");
    assert_eq!((play.pack(), play.state().gold), (vec![3, 4], 25));
}

#[test]
fn a_free_ware_cannot_be_sold_back() {
    let mut play = shop("{itemid: 2, price: -1}");
    play.run("buy club\nsell club");
    assert_eq!((play.pack(), play.state().gold), (vec![2], 25));
}

#[test]
fn trade_takes_a_merchant_who_is_not_fighting() {
    let mut play = shop("{itemid: 3}");
    play.expect("east\nbuy tonic", "There is no merchant here.");
    play.expect("west\nattack grocer\nbuy tonic", "too busy");
}

#[test]
fn wares_are_listed_in_the_players_style_but_never_framed_for_a_screen_reader() {
    let world = World::row(1).file("scripts/user.js", super::world::OPTIONS).item(
        1,
        "nut",
        "value: 2, description: Hard.",
    );
    let world =
        world.item(2, "fig", "value: 30").mob(1, "grocer", "shop: [{itemid: 1}, {itemid: 2}]", "");
    let mut play = world.spawns(1, "{mobid: 1}").play();
    let usual = play.run("list");
    play.expect("option shopstyle minimal\nlist", "  nut (2 gold), fig (30 gold)\n");
    play.expect("option shopstyle grid\nlist", "2 gold      fig");
    for (style, edge) in [("fancy", '│'), ("arcane", '║'), ("rugged", '|')] {
        let seen = play.run(&format!("option shopstyle {style}\nlist"));
        let widths = Vec::from_iter(seen.lines().skip(1).take(4).map(|it| it.chars().count()));
        assert_eq!((seen.matches(edge).count(), widths), (4, vec![46; 4]), "{seen}");
    }
    assert_eq!(play.turn_on("screenreader").run("list"), usual);
}
