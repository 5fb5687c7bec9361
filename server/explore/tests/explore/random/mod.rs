//! The same three examinations as for the written worlds, on random lock-and-key worlds.

mod plan;
mod solve;
mod words;
mod write;

use std::{env, ops::Range};

use chitter_explore::Search;

use self::{plan::Plan, solve::Solution};
use crate::{judge, puzzle::Puzzle};

/// The seeds that `CHITTER_PUZZLES` names, as in `7` or `0..500`, or else the first few.
fn seeds(few: u64) -> Range<u64> {
    let Ok(text) = env::var("CHITTER_PUZZLES") else { return 0..few };
    let number = |it: &str| it.parse::<u64>().expect("CHITTER_PUZZLES is like `7` or `0..500`");
    match text.split_once("..") {
        Some((first, end)) => number(first)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

fn examine(few: u64, misses: fn(&Puzzle) -> Vec<String>) {
    let complaints = Vec::from_iter(seeds(few).filter_map(|seed| {
        let puzzle = Puzzle::parse(&format!("random-{seed}"), &write::puzzle(&Plan::new(seed)));
        puzzle.complain(&misses(&puzzle))
    }));
    assert!(complaints.is_empty(), "{} failed:\n{}", complaints.len(), complaints.join("\n"));
}

#[test]
fn answer() {
    examine(20, judge::answer);
}

#[test]
fn proof() {
    examine(40, judge::proof);
}

#[test]
fn search() {
    examine(4, |it| judge::report(it, &it.explore(Search::default())));
}

#[test]
fn about_half_have_a_quest_that_cannot_be_finished() {
    let is_broken = |plan: &Plan| {
        let solution = Solution::new(plan, None);
        (0..plan.quests.len()).any(|quest| !solution.is_finished(quest))
    };
    let broken = (0..400).map(Plan::new).filter(is_broken).count();
    assert!((160..=240).contains(&broken), "{broken} of 400");
}
