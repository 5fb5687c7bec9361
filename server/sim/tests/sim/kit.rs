//! Where bots shop, and the kit that a builder gives them.

use chitter_sim::{Plan, find_kit};

use crate::{
    small_world::World,
    support::{load, play, row_with_rat, tour},
};

/// A smith in room 100, which nothing leads to yet.
fn smithy(wares: &str) -> World {
    row_with_rat(2)
        .item(1, "sword", "type: weapon, damage: {diceroll: 1d8}")
        .item(2, "knife", "type: weapon, damage: {diceroll: 1d4}")
        .item(3, "pike", "type: weapon, hands: 2, damage: {diceroll: 1d9}")
        .item(4, "shield", "type: offhand, damagereduction: 5")
        .mob(2, "smith", &format!("shop: [{wares}]"), "")
        .spawns(100, "{mobid: 2}")
}

fn kit_from(world: World) -> Vec<String> {
    play(&world.join(2, 100), tour()).report.kit.remove(0)
}

#[test]
fn a_bot_buys_from_a_shop_in_another_zone() {
    assert_eq!(kit_from(smithy("{itemid: 1, price: 5}")), ["sword"]);
}

#[test]
fn the_report_says_why_a_bot_is_unarmed() {
    let world = smithy("{itemid: 1, price: 5}");
    let locked = world.clone().exit(2, "east", 100, "lock: {difficulty: 5}");
    for world in [&world, &locked] {
        let played = play(world, tour());
        played.says("no shop that they can reach sells a weapon").says("Set out with   nothing");
    }
    let world = world.join(2, 100);
    play(&world, Plan { gold: Some(4), ..tour() }).says("could not buy a weapon with their gold");
    assert_eq!(play(&world, tour()).report.unarmed, None);
}

#[test]
fn a_bot_that_is_refused_a_ware_buys_the_next_best() {
    let refuse = "function onCommand_buy(rest) { return rest == 'sword' }";
    let world = smithy("{itemid: 1, price: 5}, {itemid: 2, price: 5}").script("room", 100, refuse);
    assert_eq!(kit_from(world), ["knife"]);
    let barter = smithy("{itemid: 1, price: 5, tradeitemid: 3}, {itemid: 2, price: 5}");
    assert_eq!(kit_from(barter), ["knife"]);
}

#[test]
fn a_bot_takes_a_weapon_for_both_hands_for_want_of_any_other() {
    assert_eq!(kit_from(smithy("{itemid: 3, price: 5}, {itemid: 4, price: 5}")), ["pike"]);
}

#[test]
fn a_given_kit_is_worn_and_replaces_shopping() {
    let world = smithy("{itemid: 1, price: 5}").join(2, 100);
    let kit = |entries: &[&str]| {
        let entries = Vec::from_iter(entries.iter().map(ToString::to_string));
        Plan { kit: Some(find_kit(&load(&world).content, &entries).unwrap()), ..tour() }
    };
    let played = play(&world, kit(&["DOOM", " 4 x2"]));
    assert_eq!(played.report.kit, [["doom", "shield", "shield"]]);
    assert_eq!(played.seen.matches("You hit the rat").count(), 1, "{}", played.seen);
    play(&world, kit(&["none"])).says("the kit has no weapon").says("Set out with   nothing");
}

#[test]
fn a_bot_whose_bare_hands_have_outgrown_the_shop_buys_no_weapon() {
    let world = smithy("{itemid: 2, price: 5}, {itemid: 4, price: 5}").join(2, 100);
    let played = play(&world, Plan { party: vec![100], ..tour() });
    assert_eq!(played.says("that does more damage").report.kit, [["shield"]]);
}

#[test]
fn a_bot_does_not_pay_for_a_bonus_that_is_no_use_in_a_fight() {
    let world = smithy("{itemid: 1, price: 5}, {itemid: 2, price: 5}");
    assert_eq!(kit_from(world.item(2, "", "statmods: {mysticism: 50, xpscale: 50}")), ["sword"]);
}

#[test]
fn a_bot_wears_better_armour_that_it_finds_unless_its_kit_is_fixed() {
    let world = row_with_rat(3).item(1, "helm", "type: head, damagereduction: 5");
    let world = world.item(2, "cap", "type: head, damagereduction: 1");
    let world = world.spawns(1, "{itemid: 1}").spawns(2, "{itemid: 2}");
    play(&world, tour()).shows("> equip helm").never_shows("> equip cap");
    play(&world, Plan { kit: Some(Vec::new()), ..tour() }).never_shows("> equip");
}

#[test]
fn a_bot_trains_speed_until_speed_itself_flattens_out() {
    // Vitality is flat from the start, and four blows a round take nearly every point in speed.
    let world = World::row(2).race(1, "", "stats: {vitality: {base: 9}}");
    let world = world.mob(1, "post", "", "health: 400, hitchance: 0").spawns(2, "{mobid: 1}");
    let seen = play(&world, Plan { party: vec![60], ..tour() }).seen;
    let rounds = seen.split("\nThe post ");
    let blows =
        rounds.skip(1).map(|it| it.lines().skip(1).filter(|it| it.contains("post")).count());
    assert_eq!(blows.max(), Some(4), "{seen}");
}
