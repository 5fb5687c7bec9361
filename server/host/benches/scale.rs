//! What each command costs the game's thread as accounts, players and items multiply, as ratios.

#![cfg(test)]
// The tests' harness has more in it than is needed here.
#![allow(dead_code, unused_imports)]

#[path = "../tests/host"]
mod tests {
    pub(crate) mod harness;
    pub(crate) mod scale {
        pub(crate) mod town;
    }
    pub(crate) mod simulation {
        pub(crate) mod lines;
        pub(crate) mod playground;
    }
}

use std::{collections::BTreeMap, thread};

use cpu_time::ThreadTime;
use tests::{
    harness,
    scale::town::{Act, Town, acts},
    simulation,
};

/// How many times each thing is done.
const TIMES: usize = 9;

/// Nanoseconds for each name, in the smaller town and in the larger.
type Costs = BTreeMap<&'static str, [u64; 2]>;

/// Each name's costliest time is left out, since one interruption can outweigh all the rest.
fn compare(mut towns: [Town; 2], acts: &[(&'static str, Act)]) -> Costs {
    let (start, mut times) = (ThreadTime::now(), BTreeMap::<_, [Vec<u64>; 2]>::new());
    for (name, act) in acts {
        let times = times.entry(*name).or_default();
        // Whichever goes second finds the code in the processor's cache, so they take turns.
        let first = times[0].len() % 2;
        for side in [first, 1 - first] {
            times[side].push(towns[side].measure(act, |_| start.elapsed().as_nanos() as u64));
        }
    }
    let total = |times: Vec<u64>| times.iter().sum::<u64>() - times.iter().max().unwrap();
    times.into_iter().map(|(name, times)| (name, times.map(total))).collect()
}

fn report(title: &str, costs: Costs) {
    let ratio = |[small, large]: [u64; 2]| large as f64 / small as f64;
    let mut costs = Vec::from_iter(costs);
    costs.sort_by(|one, other| ratio(other.1).total_cmp(&ratio(one.1)));
    println!("\n{title}");
    for (name, cost) in costs {
        let [small, large] = cost.map(|it| it / 1000);
        println!("{name:<24}{:>7.2}x{small:>10} µs{large:>10} µs", ratio(cost));
    }
}

fn repeated(lines: &[&'static str]) -> Vec<(&'static str, Act)> {
    lines.iter().flat_map(|&line| vec![(line, Act::Type(line.to_owned())); TIMES]).collect()
}

/// What `line` costs Ann after she has been sent this many potions, and then typed `before`.
fn with_items(count: usize, before: &str, line: &str) -> u64 {
    let mut town = Town::new(20, 0);
    town.server
        .run(town.ann, &format!("{}inbox\n{before}", "mudmail Drink with item 5\n".repeat(count)));
    let carried = |town: &Town| town.server.character("Ann").items.len();
    let (had, start) = (carried(&town), ThreadTime::now());
    let cost = town.measure(&Act::Type(line.to_owned()), |_| start.elapsed().as_nanos() as u64);
    assert!(had.abs_diff(carried(&town)) >= count, "{line:?} left some of {count} potions alone");
    cost
}

fn run() {
    let towns = [1000, 100_000].map(|accounts| Town::new(accounts, 0));
    report("100,000 accounts against 1,000 (target: 2x at most)", compare(towns, &acts(TIMES)));

    let mut lists = repeated(&["who", "leaderboard", "tell Extra999 hello", "tell Nobody hello"]);
    lists.extend(vec![("(the admin page)", Act::AdminPage); TIMES]);
    let towns = [1000, 10_000].map(|online| Town::new(20_000, online));
    report("10,000 online against 1,000 (target: 2x at most)", compare(towns, &lists));

    let bulk =
        [("", "sell all"), ("", "drop all"), ("drop all", "get all"), ("", "give all to Bob")];
    let costs =
        bulk.map(|(before, line)| (line, [100, 1000].map(|it| with_items(it, before, line))));
    report("1,000 items against 100 (target: about 10x)", costs.into());
}

fn main() {
    let deep = thread::Builder::new().stack_size(chitter_script::STACK_BYTES);
    deep.spawn(run).unwrap().join().unwrap();
}
