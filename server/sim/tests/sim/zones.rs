//! The simulator's bots and reports, in zones that they have never seen.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use chitter_content::{MobId, RoomId};
use chitter_explore::Guide;
use chitter_sim::{self as sim, Plan, Runs, Style, Walkthrough, ZoneReport, ZoneSim};

use crate::{
    small_world::{DEADLY, TOUGH, World},
    support::{load, runs},
};

fn plan(style: Style) -> Plan {
    Plan { goal: Some(RoomId(3)), ..Plan::new("wood", &[5], style) }
}

fn report(world: &World, style: Style) -> ZoneReport {
    ZoneSim::with_guide(&load(world), plan(style), Guide::default())
        .unwrap()
        .run(runs(20, 2))
        .unwrap()
}

fn transcript(world: &World, style: Style) -> String {
    let world = load(world);
    let lines = ZoneSim::with_guide(&world, plan(style), Guide::default())
        .unwrap()
        .transcript(runs(1, 1), 1)
        .unwrap();
    lines.iter().map(|line| format!("{line}\n")).collect()
}

/// A fight that takes several retreats to win, and a shop that sells something to help.
fn long_fight() -> World {
    World::row(3)
        .zone("reset: 5 rounds")
        .race(4, "biter", "damage: {diceroll: 1d2}")
        .mob(1, "boar", "raceid: 4, level: 5, stats: {vitality: {training: 25}}", "")
        .mob(2, "grocer", "shop: [{itemid: 1, price: 1}, {itemid: 2, price: 1}]", "")
        .item(1, "plum", "type: food, buffids: [1]")
        .item(2, "stone", "type: food")
        .buff(1, "plummy", "")
        .script("buff", 1, "function onStart(it) { it.AddHealth(5) }")
        .spawns(1, "{mobid: 2}")
        .spawns(3, "{mobid: 1}")
}

#[test]
fn bots_play_a_closed_zone_as_if_it_were_open() {
    let world = long_fight().join(100, 1).rules("world.start_room: 100, world.death_room: 100");
    let open = transcript(&world, Style::Careful);
    assert!(open.contains("boar"), "{open}");
    assert_eq!(transcript(&world.zone("closed: true"), Style::Careful), open);
}

#[test]
fn a_careful_bot_eats_flees_and_rests_and_a_careless_one_does_none_of_it() {
    let habits = |style| {
        let seen = transcript(&long_fight(), style);
        ["> use plum", "> flee", "> rest", "> use stone", "> attack grocer"]
            .map(|it| seen.contains(it))
    };
    assert_eq!(habits(Style::Careful), [true, true, true, false, false]);
    assert_eq!(habits(Style::Careless), [false; 5]);
    let [careful, careless] = [Style::Careful, Style::Careless].map(|it| report(&long_fight(), it));
    assert!(careful.wins >= 18 && careless.wins <= 2, "{careful}{careless}");
    assert_eq!(careful.mean_consumables["plum"], 3.0);
}

#[test]
fn deaths_are_put_down_to_their_room_and_killer() {
    let world =
        World::row(3).mob(1, "ogre", &format!("{DEADLY}, {TOUGH}"), "").spawns(2, "{mobid: 1}");
    let report = report(&world, Style::Careless);
    assert_eq!((report.win_rate, report.ci95[0]), (0.0, 0.0));
    assert_eq!((report.deaths_by_room[&RoomId(2)], report.deaths_by_killer["ogre"]), (20, 20));
}

#[test]
fn a_bot_searches_for_a_hidden_exit_only_when_there_is_no_ordinary_way() {
    let hidden = "lock: {difficulty: 5, sequence: SEARCH}";
    assert!(
        !transcript(&World::row(3).exit(1, "hatch", 3, hidden), Style::Careful)
            .contains("> search")
    );
    let seen = transcript(
        &World::row(1).exit(1, "hatch", 3, hidden).exit(3, "out", 1, ""),
        Style::Careful,
    );
    assert!(
        seen.contains("> search") && seen.contains("> hatch") && seen.contains("Won after"),
        "{seen}"
    );
}

#[test]
fn a_room_that_refills_at_once_does_not_hold_a_bot_for_ever() {
    let world =
        World::row(3).mob(1, "ant", "", "").spawns(2, "{mobid: 1, count: 3, respawnrate: 1 round}");
    assert_eq!(report(&world, Style::Careless).wins, 20);
}

#[test]
fn the_report_names_the_rooms_and_mobs_that_bots_left_alone() {
    let world = load(&long_fight().exit(2, "down", 9, ""));
    let sim =
        ZoneSim::with_guide(&world, Plan::new("Wood", &[50], Style::Careless), Guide::default())
            .unwrap();
    let report = sim.run(runs(1, 1)).unwrap();
    assert!(
        report.rooms_left_out == [RoomId(9)] && report.spared.iter().eq(["grocer"]),
        "{report}"
    );
}

#[test]
fn a_bot_does_not_know_a_secret_exit_until_it_finds_it() {
    let world = World::row(1).exit(1, "xyzzy", 3, "secret: true").exit(3, "out", 1, "");
    let seen = transcript(&world, Style::Careful);
    assert!(seen.find("found a hidden exit").unwrap() < seen.find("> xyzzy").unwrap(), "{seen}");
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads_and_no_script_remembers_a_run() {
    let script =
        "let visits = 0; function onEnter(user) { user.AddGold(++visits + UtilDiceRoll(1, 9)) }";
    let world = load(&long_fight().script("room", 2, script));
    let sim = ZoneSim::with_guide(&world, plan(Style::Careful), Guide::default()).unwrap();
    assert_eq!(sim.run(runs(12, 1)).unwrap(), sim.run(runs(12, 3)).unwrap());
    assert_ne!(
        sim.run(runs(12, 1)).unwrap().mean_gold,
        sim.run(Runs { seed: 8, ..runs(12, 1) }).unwrap().mean_gold
    );
}

#[test]
fn spawns_are_counted_with_what_never_comes_and_what_scripts_add() {
    let world = World::row(2)
        .zone("reset: 1 hour")
        .mob(1, "ant", "", "")
        .mob(2, "ghost", "", "")
        .spawns(1, "{mobid: 1, count: 1-3}, {mobid: 2, chance: 0}")
        .script("room", 2, "function onReset(room) { room.SpawnMob(2) }");
    let report = sim::spawns(&load(&world), "Wood", runs(400, 2)).unwrap();
    let spread = |room, mob| &report.rooms[&RoomId(room)].mobs[&MobId(mob)];
    assert!((1.85..2.15).contains(&spread(1, 1).mean), "{report}");
    assert_eq!(
        [spread(1, 1), spread(1, 2), spread(2, 2)].map(|it| (it.min, it.max)),
        [(1, 3), (0, 0), (1, 1)]
    );
}

#[test]
fn a_page_shows_builders_words_as_text() {
    let world = load(
        &World::row(3)
            .mob(1, "'<script>x'", &format!("{DEADLY}, {TOUGH}"), "hostile: true")
            .spawns(2, "{mobid: 1}"),
    );
    let report = ZoneSim::with_guide(&world, plan(Style::Careless), Guide::default())
        .unwrap()
        .run(runs(3, 1))
        .unwrap();
    let page = sim::zone_page(&world.content, &report, std::slice::from_ref(&report));
    assert!(
        page.contains("&lt;script&gt;x") && !page.contains("<script") && page.contains("3 deaths")
    );
}

#[test]
fn a_slip_in_a_walkthrough_is_named_by_its_line() {
    let error = "look\n\n/kill rats".parse::<Walkthrough>().unwrap_err().to_string();
    assert!(error.starts_with("line 3 of the walkthrough"), "{error}");
}

#[test]
fn spawns_in_a_locked_chest_or_a_stash_are_counted_and_wide_names_line_up() {
    let world = World::row(1)
        .item(1, "宝石", "")
        .item(2, "nut", "")
        .room(1, "containers: {chest: {lock: {difficulty: 3}}}, stash: [{itemid: 2}]")
        .spawns(1, "{itemid: 1, container: chest}");
    let report = sim::spawns(&load(&world), "Wood", runs(5, 1)).unwrap();
    assert_eq!(Vec::from_iter(report.total.items.values().map(|it| it.present)), [1.0, 1.0]);
    let table = report.to_string();
    let widths = table.lines().filter(|it| it.ends_with('%')).map(chitter_text::width);
    assert_eq!(Vec::from_iter(widths), [63; 4], "{table}");
}

#[test]
fn a_bot_shops_for_every_slot_that_the_world_has() {
    let wares = "shop: [{itemid: 1, price: 1}, {itemid: 2, price: 1}]";
    let world = World::row(3).file("slots.yaml", "ring: {count: 2}\nwrist:");
    let world = world.item(1, "band", "type: ring, damagereduction: 2");
    let world = world.item(2, "cuff", "wearslot: [ring, wrist], damagereduction: 1");
    let world = world.mob(1, "smith", wares, "").spawns(1, "{mobid: 1}");
    let mut kit = report(&world, Style::Careless).kit.remove(0);
    kit.sort();
    assert_eq!(kit, ["band", "band", "cuff"]);
}

#[test]
fn a_bot_opens_doors_with_the_keys_that_it_finds() {
    let world = World::row(1).item(1, "iron key", "type: key").spawns(1, "{itemid: 1}");
    let world = world.exit(1, "east", 2, "door: {name: gate, state: locked, key: 1}");
    let seen = transcript(&world.exit(2, "west", 1, "").join(2, 3), Style::Careless);
    assert!(
        ["You unlock the gate.", "You open the gate.", "Room 3"].iter().all(|it| seen.contains(it)),
        "{seen}"
    );
}

#[test]
fn runs_that_are_stopped_give_those_that_were_played() {
    let world = load(&long_fight());
    let sim = ZoneSim::with_guide(&world, plan(Style::Careful), Guide::default()).unwrap();
    let (stop, played) = (&AtomicBool::new(false), AtomicUsize::new(1));
    let progress = &|| stop.store(played.fetch_add(1, Ordering::Relaxed) >= 3, Ordering::Relaxed);
    let cut_short = sim.run(Runs { progress, stop, ..runs(1000, 1) }).unwrap();
    let whole = sim.run(runs(3, 1)).unwrap();
    assert!(cut_short.interrupted && !whole.interrupted);
    assert_eq!((cut_short.runs, cut_short.mean_seconds), (3, whole.mean_seconds));
    let none = sim.run(Runs { stop, ..runs(1000, 1) }).unwrap();
    assert_eq!((none.runs, none.win_rate, none.ci95), (0, 0.0, [0.0, 1.0]));
}
