//! What the options of a search change, and what they must not.

use std::sync::atomic::{AtomicBool, Ordering};

use chitter_content::QuestId;
use chitter_explore::{ExploreError, FindingKind, Progress, Search, Verdict, explore};

use crate::{judge, puzzle::Puzzle};

#[test]
fn the_number_of_threads_does_not_change_the_report() {
    for name in ["drop-scripted", "levers-far-apart", "loops-repeated-quest", "dead-end-eaten"] {
        let puzzle = Puzzle::read(name);
        let with = |threads| puzzle.explore(Search { threads: Some(threads), ..Search::default() });
        let alone = with(1);
        assert!(alone.quests.values().any(|it| it.verdict == Verdict::Finished), "{name}");
        assert_eq!(alone, with(3), "{name}");
    }
}

#[test]
fn other_seeds_come_to_the_same_answer() {
    for (name, seed) in [("password-random", 2), ("maze-twisty", 3), ("drop-table", u64::MAX)] {
        let puzzle = Puzzle::read(name);
        let report = puzzle.explore(Search { seed, ..Search::default() });
        puzzle.assert_no(&judge::report(&puzzle, &report));
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_has_the_proofs() {
    let puzzle = Puzzle::read("impossible-wrong-token");
    let report = puzzle.explore(Search { stop: &AtomicBool::new(true), ..Search::default() });
    assert!(report.interrupted);
    let verdicts = Vec::from_iter(report.quests.values().map(|it| it.verdict));
    assert_eq!(verdicts, [Verdict::NotFound, Verdict::Impossible]);
    puzzle.assert_no(&judge::evidence(&puzzle, &report));
}

#[test]
fn a_search_that_is_stopped_midway_keeps_what_it_has_found() {
    let (puzzle, stop) = (Puzzle::read("chain-requires"), &AtomicBool::new(false));
    let progress = &|now: Progress| _ = stop.fetch_or(now.quests_finished > 0, Ordering::Relaxed);
    let (part, whole) = (Search { stop, progress, ..Search::default() }, Search::default());
    let (part, whole) = (puzzle.explore(part), puzzle.explore(whole));
    assert!(part.interrupted && !whole.interrupted);
    assert!(part.steps < whole.steps, "{} of {}", part.steps, whole.steps);
    assert!(part.quests.values().any(|it| it.verdict == Verdict::Finished));
    puzzle.assert_no(&judge::evidence(&puzzle, &part));
}

#[test]
fn too_little_effort_is_not_taken_for_a_proof() {
    let puzzle = Puzzle::read("counts-goals");
    let report = puzzle.explore(Search { effort: 20, ..Search::default() });
    assert!(report.out_of_effort && !report.interrupted);
    assert_eq!(report.quests[&QuestId(1)].verdict, Verdict::NotFound);
    puzzle.assert_no(&judge::evidence(&puzzle, &report));
}

#[test]
fn one_quest_is_reported_alone_though_it_needs_the_others() {
    let puzzle = Puzzle::read("chain-requires");
    let report = puzzle.explore(Search { quest: Some(QuestId(1)), ..Search::default() });
    let verdicts = Vec::from_iter(report.quests.iter().map(|(&id, it)| (id, it.verdict)));
    assert_eq!(verdicts, [(QuestId(1), Verdict::Finished)]);
    assert_eq!(puzzle.play(report.quests[&QuestId(1)].scenario.as_ref().unwrap()), Ok(()));
}

#[test]
fn a_quest_or_a_zone_that_the_world_lacks_is_refused() {
    let puzzle = Puzzle::read("empty");
    let refusal = |search| explore(&puzzle.world, &puzzle.files, search).err();
    let quest = Search { quest: Some(QuestId(9)), ..Search::default() };
    assert!(matches!(refusal(quest), Some(ExploreError::Quest(QuestId(9)))));
    let zone = Search { zone: Some("moon"), ..Search::default() };
    assert!(matches!(refusal(zone), Some(ExploreError::Zone(_))));
}

#[test]
fn a_dead_end_is_found_in_a_world_too_large_to_search_whole_again() {
    let mut text = "quest 1: finished\nfindings: dead-end\n== rooms/vale/1-hall.yaml\nexits: {east: {roomid: 2}}\n\
         spawninfo: [{mobid: 1}]\nitems: [{itemid: 1}]\n== items/1-book.yaml\n== mobs/1-clerk.yaml\n\
         == quests/1-book.yaml\ngiver: 1\nsteps: [{id: start, bring: {itemid: 1}}, {id: end}]\n"
        .to_owned();
    for id in 2..=120 {
        let (west, east) = (id - 1, id % 120 + 1);
        text += &format!(
            "== rooms/vale/{id}-road.yaml\nexits: {{west: {{roomid: {west}}}, east: {{roomid: {east}}}}}\n"
        );
    }
    let puzzle = Puzzle::parse("long-road", &text);
    let report = puzzle.explore(Search::default());
    assert_eq!(Vec::from_iter(report.findings.iter().map(|it| it.kind)), [FindingKind::DeadEnd]);
    puzzle.assert_no(&judge::evidence(&puzzle, &report));
}
