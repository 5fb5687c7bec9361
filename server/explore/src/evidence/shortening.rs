//! Cuts a plan down to the moves that matter.

use std::collections::BTreeSet;

use crate::{
    plan::{Action, Line, Move, Plan},
    play::Play,
    visit::without_blanks,
};

/// The levels that are tried for a plan that needs more than level 1.
const MODEST_LEVELS: [i32; 2] = [50, 150];

/// The shortest plan that can be found which reaches a goal as `start` does. It has no more failing
/// scripts, and no higher a level than it needs.
pub(crate) fn shorten<'a>(start: &Play<'a>, goal: &dyn Fn(&Play<'a>) -> bool) -> Plan {
    let (mut best, root) = (start.plan.clone(), start.at(start.plan.root()));
    let mut improves = |root: &Play<'a>, moves: &[Move]| {
        let plan = reach(root, moves, goal).filter(|it| length(it) <= length(&best));
        plan.map(|plan| best = plan).is_some()
    };
    let moves = start.plan.moves();
    // The same moves may already be quicker, by routes that were not known when they were made.
    improves(&root, &moves);
    let mut moves = without_spares(moves, |moves| improves(&root, moves));
    let tidy = Vec::from_iter(moves.iter().map(|made| match &made.action {
        Action::Type(line) => Move { action: Action::Type(without_blanks(line)), ..made.clone() },
        _ => made.clone(),
    }));
    if tidy != moves && improves(&root, &tidy) {
        moves = tidy;
    }

    let has_fights = |plan: &Plan| plan.back().any(|it| it.has_fought());
    let is_as_good = |plan: &Plan| length(plan) <= length(&best);
    let novice =
        || reach(&Play::new(start.task, start.known, 1), &moves, goal).filter(|it| !has_fights(it));
    let modest = || {
        let levels = MODEST_LEVELS.into_iter().filter(|&it| it < best.level);
        levels
            .filter_map(|level| reach(&Play::trained(start.task, start.known, level), &moves, goal))
            .find(is_as_good)
    };
    let lower = (!has_fights(&best)).then(novice).flatten().filter(is_as_good).or_else(modest);
    lower.unwrap_or(best)
}

/// What is to be kept low. A move that is left out may come back as a detour on the way to another.
fn length(plan: &Plan) -> (usize, usize) {
    let detours = plan.back().flat_map(|it| &it.lines).filter_map(|line| match line {
        Line::Pass(room, typed) => Some((room, typed)),
        _ => None,
    });
    (plan.faulty.len(), plan.moves().len() + BTreeSet::from_iter(detours).len())
}

/// Makes moves until a goal is reached. A move that fails is passed over, unless it reached the goal.
fn reach<'a>(root: &Play<'a>, moves: &[Move], goal: &dyn Fn(&Play<'a>) -> bool) -> Option<Plan> {
    let mut play = root.fork();
    for made in moves {
        if goal(&play) {
            break;
        }
        match play.try_move(made) {
            Ok(next) => play = next,
            Err(Some(stopped)) if goal(&stopped) => return Some(stopped.plan),
            Err(_) => {}
        }
    }
    goal(&play).then_some(play.plan)
}

/// What is left of a list when each run of its entries is taken out that `suffices` can do without,
/// the long runs first.
pub(crate) fn without_spares<T: Clone>(
    mut all: Vec<T>,
    mut suffices: impl FnMut(&[T]) -> bool,
) -> Vec<T> {
    let mut size = (all.len() / 2).max(1);
    loop {
        let (mut at, length) = (0, all.len());
        while at < all.len() {
            let fewer = [&all[..at], &all[(at + size).min(all.len())..]].concat();
            if suffices(&fewer) { all = fewer } else { at += size }
        }
        if size == 1 && all.len() == length {
            return all;
        }
        size = (size / 2).max(1);
    }
}
