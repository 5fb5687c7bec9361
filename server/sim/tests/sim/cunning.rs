//! The tricks of `--style cunning`, each in a world where no other wins.

use chitter_content::RoomId;
use chitter_sim::{Plan, Style, Trick, ZoneReport, ZoneSim};

use crate::{
    small_world::World,
    support::{load, runs},
};

/// A shop in room 1, an empty room, and room 3 with these spawns. The bots have 60 gold.
fn wood(wares: &str, spawns: &str) -> World {
    World::row(3)
        .mob(9, "grocer", &format!("shop: [{wares}]"), "")
        .item(7, "sword", "type: weapon, damage: {diceroll: 1d1+99}")
        .spawns(1, "{mobid: 9}")
        .spawns(3, spawns)
        .rules("recovery.rest_percent: 50")
}

/// A hostile mob that always hits, for this much. A bot has about 100 health.
fn brute(world: World, health: i32, damage: i32) -> World {
    let stated = format!("hostile: true, hitchance: 100, health: {health}, damage: {damage}");
    world.mob(1, "brute", "", &stated)
}

fn plan() -> Plan {
    Plan { from: Some(RoomId(1)), gold: Some(60), ..Plan::new("wood", &[20], Style::Cunning) }
}

fn report(world: &World, plan: Plan) -> ZoneReport {
    ZoneSim::new(&load(world), plan).unwrap().run(runs(10, 2)).unwrap()
}

#[track_caller]
fn assert_only(trick: Trick, report: &ZoneReport) {
    assert_eq!(report.trick.as_ref().unwrap().name, trick, "{report}");
    assert!(report.win_rate >= 0.8 && report.tricks[0].win_rate == report.win_rate, "{report}");
    assert!(report.tricks.len() > 2, "{report}");
    assert!(report.tricks[1..].iter().all(|it| it.win_rate <= 0.2), "{report}");
}

/// A brute from which there is no running, a cheap plum, a dear pie, and a stone that is no food.
fn orchard(eating: &str) -> World {
    let wares = "{itemid: 1, price: 1}, {itemid: 2, price: 3}, {itemid: 3, price: 1}, {itemid: 7, price: 1}";
    let heal = |amount| format!("function onStart(it) {{ {eating} it.AddHealth({amount}) }}");
    brute(wood(wares, "{mobid: 1}"), 800, 40)
        .script("room", 3, "function onEnter(it) { it.GiveBuff(3) }")
        .buff(3, "mired", "flags: [no-flee], triggercount: 500")
        .item(1, "plum", "type: food, buffids: [1]")
        .item(2, "pie", "type: food, buffids: [2]")
        .item(3, "stone", "type: food")
        .buff(1, "plummy", "")
        .buff(2, "full", "")
        .script("buff", 1, &heal(17))
        .script("buff", 2, &heal(45))
}

#[test]
fn a_pack_of_the_cheapest_food_is_eaten_several_to_a_round() {
    let report = report(&orchard(""), plan());
    assert_only(Trick::PackOfFood, &report);
    let bought = &report.trick.as_ref().unwrap().bought[0];
    assert_eq!((&*bought.item, bought.gold), ("plum", bought.count as u64), "{report}");
    assert!(report.mean_consumables["plum"] > 10.0, "{report}");
    assert!(report.to_string().contains("Use one plum after another"), "{report}");
}

#[test]
fn other_food_fills_the_pack_when_the_best_sells_out() {
    let wares = "{itemid: 1, price: 1, quantitymax: 12}, {itemid: 2, price: 3, quantitymax: 5}";
    let grocer = format!(
        "{{mobid: 9, character: {{name: grocer, shop: [{wares}, {{itemid: 7, price: 1}}]}}}}"
    );
    let report = report(&orchard("").file("mobs/9-it.yaml", &grocer), plan());
    let food = report.tricks.iter().find(|it| it.name == Trick::PackOfFood).unwrap();
    let bought = Vec::from_iter(food.bought.iter().map(|it| (&*it.item, it.count)));
    assert_eq!(bought, [("plum", 12), ("pie", 5)], "{report}");
}

#[test]
fn where_only_one_mouthful_a_round_heals_the_strongest_food_is_bought() {
    let once = "const now = UtilGetRoundNumber(); if (it.GetTempData('ate') === now) return; \
                it.SetTempData('ate', now);";
    let report = report(&orchard(once), plan());
    assert_only(Trick::PackOfFood, &report);
    assert_eq!(report.trick.as_ref().unwrap().bought[0].item, "pie", "{report}");
}

#[test]
fn a_foe_that_kills_in_two_blows_is_hit_and_run_from() {
    let world = brute(wood("{itemid: 7, price: 1}", "{mobid: 1}"), 250, 62);
    assert_only(Trick::HitAndRun, &report(&world, plan()));
}

const SLING: &str = "type: weapon, subtype: shooting, hands: 2";

#[test]
fn frail_and_deadly_foes_are_shot_before_they_can_strike() {
    let wares = "{itemid: 1, price: 5}, {itemid: 2, price: 58}";
    let world = brute(wood(wares, "{mobid: 1, count: 2}"), 500, 500)
        .item(1, "sling", &format!("{SLING}, damage: {{diceroll: 1d1}}"))
        .item(2, "bow", &format!("{SLING}, damage: {{diceroll: 9@1d1+999}}"));
    let report = report(&world, plan());
    assert_only(Trick::ShootFromNextDoor, &report);
    assert!(report.to_string().contains("bow for 58 gold"), "{report}");
}

#[test]
fn a_crowd_is_pulled_apart_with_a_bow_and_killed_with_a_sword() {
    let wares = "{itemid: 1, price: 5}, {itemid: 2, price: 5}";
    let world = brute(wood(wares, "{mobid: 1, count: 10}"), 400, 20)
        .item(1, "sling", &format!("{SLING}, damage: {{diceroll: 1d1}}"))
        .item(2, "sword", "type: weapon, damage: {diceroll: 1d1+999}");
    let report = report(&world, plan());
    assert_only(Trick::PullOneAtATime, &report);
    // Bare hands are better than this sling, but an archer has to have it.
    let archer = report.tricks.iter().find(|it| it.name == Trick::ShootFromNextDoor).unwrap();
    assert_eq!(archer.bought[0].item, "sling");
}

#[test]
fn a_guard_that_starts_no_fight_is_walked_past_to_the_loot_or_the_goal() {
    let guarded =
        |spawns| wood("", spawns).mob(1, "guard", "", "hitchance: 100, health: 9000, damage: 900");
    let with_loot = report(&guarded("{mobid: 1}, {gold: 70}"), plan());
    assert_only(Trick::WalkPast, &with_loot);
    assert_eq!((with_loot.mean_gold, with_loot.mean_xp), (70.0, 0.0));
    let goal = Plan { goal: Some(RoomId(3)), ..plan() };
    assert_only(Trick::WalkPast, &report(&guarded("{mobid: 1}"), goal));

    let for_nothing = report(&guarded("{mobid: 1}"), plan());
    assert_eq!(for_nothing.win_rate, 0.0);
    assert!(for_nothing.tricks.iter().all(|it| it.name != Trick::WalkPast));
}

#[test]
fn a_deadly_room_is_run_through_between_two_rounds() {
    let world = brute(wood("", "{mobid: 1}"), 9000, 900).join(3, 4).spawns(4, "{gold: 70}");
    let report = report(&world, plan());
    assert_only(Trick::WalkPast, &report);
    assert_eq!(report.mean_gold, 70.0);
}

#[test]
fn an_easy_zone_needs_no_trick_on_any_number_of_threads() {
    let world = load(&wood("", "{mobid: 1}, {gold: 5}").mob(1, "mouse", "", "health: 1"));
    let sim = ZoneSim::new(&world, plan()).unwrap();
    let report = sim.run(runs(10, 1)).unwrap();
    assert_eq!((report.trick.as_ref().unwrap().name, report.win_rate), (Trick::None, 1.0));
    assert_eq!(sim.run(runs(10, 3)).unwrap(), report);
}
