//! Seeded random players type every command in the table, among edits, vanishing files, a jumping
//! clock, restarts and crashes, while invariants are checked.

mod accounts;
mod bags;
mod caps;
mod invariants;
pub(crate) mod lines;
mod mishaps;
mod panics;
mod players;
pub(crate) mod playground;
mod promises;
mod quests;
mod reloads;
mod retries;
mod routines;
mod run;
mod undoing;

use std::{collections::BTreeSet, env, ops::Range, thread};

use chitter_game::vocabulary::usages;

use self::{
    playground::{HEIRLOOMS, server},
    run::Run,
};

/// Runs a test on a thread with the stack that scripts need.
pub(crate) fn with_deep_stack<T: Send>(name: String, test: impl FnOnce() -> T + Send) -> Option<T> {
    let thread = thread::Builder::new().name(name).stack_size(chitter_script::STACK_BYTES);
    thread::scope(|scope| thread.spawn_scoped(scope, test).unwrap().join().ok())
}

/// `CHITTER_SIMULATION=SEEDS:STEPS`, where SEEDS is a number, or a range such as `0..100`.
fn plan() -> (Range<u64>, usize) {
    let plan = env::var("CHITTER_SIMULATION").unwrap_or("0:1200".to_owned());
    let parse = || {
        let (seeds, steps) = plan.split_once(':')?;
        let seeds = match seeds.split_once("..") {
            Some((first, end)) => first.parse().ok()?..end.parse().ok()?,
            None => seeds.parse().ok().map(|seed| seed..seed + 1)?,
        };
        Some((seeds, steps.parse().ok()?))
    };
    parse().expect("CHITTER_SIMULATION is like 7:1200 or 0..100:1200")
}

#[test]
fn random_play_keeps_every_invariant() {
    let ((seeds, steps), mut failed, mut reloads) = (plan(), Vec::new(), 0);
    let names = || BTreeSet::from_iter(usages(crate::harness::GAMES).map(|usage| usage.name));
    let mut unissued = names();
    for seed in seeds {
        let replay = format!("CHITTER_SIMULATION={seed}:{steps}");
        match with_deep_stack(replay.clone(), || Run::new(seed).play(steps)) {
            Some(outcome) => {
                unissued.retain(|name| !outcome.issued.contains(name));
                reloads += outcome.reloads;
            }
            None => failed.push(replay),
        }
    }
    assert!(failed.is_empty(), "replay with {failed:#?}");
    assert!(unissued.is_empty(), "never issued: {unissued:?}");
    assert!(reloads > 0);
    println!("{} commands were each issued, among {reloads} reloads", names().len());
}

#[test]
fn a_seed_replays_its_run() {
    let play = || with_deep_stack("seed 7".to_owned(), || Run::new(7).play(100).diary).unwrap();
    assert_eq!(play(), play());
}
