//! No file makes the parser panic, or is dropped without a word.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

use crate::{WORLD, property};

const PIECES: &str = "\n|\n|\n|\r\n| | |:|-|,|%|>|/|#|\"|...|é|İ|\u{feff}|\u{1b}|\nscenario: A\n|\
    \nsee: Mud\n|\nrepeat |\nuntil |\nend\n|\nwait |\ncheck |\nin |\nas |\nset |\nseeds: |\nitems: |\
    not |see|here: |carrying: |in room |in zone |quest: |exits: |health: |% of runs |at least |\
    at most |no | to |up to | times|turnip|item |rounds|0|1|7|18446744073709551615";

fn sources() -> impl Strategy<Value = Vec<u8>> {
    let pieces = vec(select(PIECES.split('|').collect::<Vec<_>>()), 0..40);
    prop_oneof![
        9 => pieces.prop_map(|pieces| pieces.concat().into_bytes()),
        1 => vec(any::<u8>(), 0..100),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_file_gives_a_scenario_or_a_placed_and_printable_mistake(source in sources()) {
        property::check(&source, &WORLD);
    }
}
