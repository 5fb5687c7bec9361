//! The survey of a world's zones.

use std::sync::atomic::{AtomicBool, Ordering};

use chitter_content::Loaded;
use chitter_sim::{Survey, SurveyProgress, Surveyor, survey_section};

use crate::{
    small_world::World,
    support::{load, row_with_rat},
};

/// A zone of one room off the start room, with a sentinel that is worth this much XP. The room's
/// script decides what becomes of a visitor.
fn zone(world: World, id: i32, name: &str, xp: u32, on_enter: &str) -> World {
    let room = format!(
        "{{roomid: {id}, zone: '{name}', title: T, description: D., exits: {{out: {{roomid: 1}}}}, \
         spawninfo: [{{mobid: {id}}}]}}"
    );
    let world = world.mob(id, "sentinel", "", &format!("health: 1, xp: {xp}"));
    world
        .file(&format!("rooms/z{id}/{id}.yaml"), &room)
        .file(&format!("rooms/z{id}/{id}.js"), &format!("function onEnter(user) {{ {on_enter} }}"))
        .file("rooms/wood/1.yaml", &hub(id))
}

/// The start room, with an exit to each zone up to this one.
fn hub(last: i32) -> String {
    let exits =
        Vec::from_iter((11..=last).map(|id| format!("way{id}: {{roomid: {id}}}"))).join(", ");
    format!("{{roomid: 1, zone: Wood, title: Hub, description: D., exits: {{{exits}}}}}")
}

/// A script that kills everyone below one level, and one visitor in three below another.
fn deadly_below(half: i32, all: i32) -> String {
    format!(
        "const level = user.GetLevel();
         if (level < {half} || level < {all} && UtilDiceRoll(1, 3) == 1) user.AddHealth(-99999)"
    )
}

fn world() -> Loaded {
    let world = zone(World::row(1), 11, "Meadow", 500, &deadly_below(3, 3));
    let world = zone(world, 12, "<Crag>", 50, &deadly_below(9, 12));
    load(&zone(world, 13, "Pit", 50, &deadly_below(101, 101)))
}

fn surveyor(threads: usize) -> Surveyor<'static> {
    Surveyor { runs: Some(30), threads: Some(threads), ..Surveyor::default() }
}

fn levels(survey: &Survey, zone: &str) -> [Option<i32>; 2] {
    [survey.zones[zone].level_50, survey.zones[zone].level_90]
}

#[test]
fn a_survey_finds_each_zones_levels_the_gaps_and_the_poor_pay() {
    let survey = surveyor(2).survey(&world()).unwrap();
    assert_eq!(levels(&survey, "Meadow"), [Some(3), Some(3)], "{survey}");
    assert_eq!(levels(&survey, "<Crag>"), [Some(9), Some(12)], "{survey}");
    assert_eq!(levels(&survey, "Pit"), [None, None], "{survey}");
    assert_eq!(survey.nothing_to_fight, ["Wood"]);
    assert_eq!(survey.unserved_levels, [[1, 2], [6, 8]]);
    assert_eq!(survey.zones["<Crag>"].pays_less_xp_than.as_deref(), Some("Meadow"));
    assert_eq!(survey.zones["Meadow"].pays_less_xp_than, None);
    assert!(survey.runs < 300, "{survey}");
    let text = survey.to_string();
    for words in [
        "1-2, 6-8 and all above 15",
        "in Meadow at level 3",
        "up to 100; most were lost in room 13",
    ] {
        assert!(text.contains(words), "{text}");
    }

    let page = survey_section(&survey);
    assert!(
        page.contains("<desc>Meadow suits levels 3 to 5") && !page.contains("<Crag>"),
        "{page}"
    );
    assert!(
        page.contains("<th scope=\"row\">&lt;Crag&gt;</th>") && page.contains("class=\"poor\"")
    );
    let json = serde_json::to_value(&survey).unwrap();
    assert!(
        json["zones"]["Pit"]["level_90"].is_null() && json["zones"]["Pit"]["stuck_rate"] == 0.0
    );
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads() {
    let survey =
        |threads| Surveyor { zone: Some("<crag>"), ..surveyor(threads) }.survey(&world()).unwrap();
    assert_eq!(survey(1), survey(3));
    assert!(survey(1).zones.keys().eq(["<Crag>"]));
}

#[test]
fn pay_is_what_a_run_gains_in_its_time() {
    let world = World::row(2).mob(1, "rat", "gold: 7", "xp: 70").spawns(2, "{mobid: 1}");
    let zone = &surveyor(1).survey(&load(&world)).unwrap().zones["Wood"];
    assert_eq!((zone.level_90, zone.xp_per_hour / 10), (Some(1), zone.gold_per_hour));
    assert!((100..3150).contains(&zone.gold_per_hour), "{zone:?}");
}

#[test]
fn scripts_that_fail_or_run_away_are_reported_and_do_not_end_a_survey() {
    let world = row_with_rat(3).script("room", 2, "function onExit() { oops() }");
    let world = world.script("room", 3, "function onEnter() { function f() { f() } f() }");
    let survey = Surveyor { runs: Some(3), ..surveyor(1) }.survey(&load(&world)).unwrap();
    assert_eq!(
        (survey.zones["Wood"].level_90, survey.script_errors.len()),
        (Some(1), 2),
        "{survey}"
    );
}

#[test]
fn a_survey_that_is_stopped_gives_what_it_has_and_claims_no_more() {
    let stop = &AtomicBool::new(false);
    let progress = &|it: SurveyProgress| stop.store(it.runs >= 20, Ordering::Relaxed);
    let survey = Surveyor { progress, stop, ..surveyor(1) }.survey(&world()).unwrap();
    assert_eq!((survey.runs, survey.unfinished.len()), (20, 3));
    assert!(survey.unserved_levels.is_empty() && !survey.zones.contains_key("Pit"), "{survey}");
    assert!(survey.to_string().contains("Cut short by Ctrl-C"), "{survey}");
}
