//! Three tests for each file in `../worlds`: of its answer, of the proofs and of the search.

use std::fs;

use chitter_explore::Search;

use crate::{
    judge,
    puzzle::{FOLDER, Puzzle},
};

fn examine(name: &str, misses: fn(&Puzzle) -> Vec<String>) {
    let puzzle = Puzzle::read(&name.replace('_', "-"));
    puzzle.assert_no(&misses(&puzzle));
}

macro_rules! puzzles {
    ($($name:ident)*) => {
        $(mod $name {
            use super::*;

            #[test]
            fn answer() {
                examine(stringify!($name), judge::answer);
            }

            #[test]
            fn proof() {
                examine(stringify!($name), judge::proof);
            }

            #[test]
            fn search() {
                examine(stringify!($name), |it| judge::report(it, &it.explore(Search::default())));
            }
        })*

        const NAMES: &[&str] = &[$(stringify!($name)),*];
    };
}

#[test]
fn every_file_is_listed() {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let worlds = paths.filter(|path| path.extension().is_some_and(|it| it == "world"));
    let names = worlds.map(|path| path.file_stem().unwrap().to_string_lossy().replace('-', "_"));
    assert_eq!(judge::names(names), judge::names(NAMES));
}

puzzles! {
    acts_disguise acts_in_place acts_offering bags_and_doors branches_exclusive branches_one_egg
    buff_must_end buff_wears_off chain_interleaved chain_requires cipher counts_goals
    counts_scripted dark_rooms dawn_candle dead_charges dead_end_eaten dead_end_given dead_end_key
    dead_end_reward dead_end_sold deadly_rooms drop_rare drop_scripted drop_table empty
    error_at_load error_late error_on_the_way error_plain error_rare error_runaway flask gate_timed
    gifts_in_order giver_elusive giver_escorted giver_must_live giver_wanders gold_from_loot gold_from_selling
    gold_loop_bounty gold_loop_craft gold_loop_script gold_loop_trade gold_to_give guard_tough
    guard_unbeatable hidden_stash hidden_ways impossible_crossed_keys impossible_island
    impossible_missing_item impossible_own_door impossible_shop impossible_unstarted
    impossible_wrong_token jugs kill_order levers_far_apart levers_footsteps levers_judged_last
    levers_silent levers_six levers_three levers_toggles loop_buff loop_deposit loops_repeated_quest
    maze_scripted maze_twisty night_market_day night_only night_then_day novices_only one_way_drop
    password_computed password_drawn password_hashed password_literal password_number
    password_parsed password_phrase password_random password_regex password_riddle password_table
    possible_back_ways possible_lockpicks possible_odd_grants private_copies recipe_by_night
    recipe_chain recipe_mixed_sources recipe_scripted safe_comes_back safe_costly_pay
    safe_fair_gamble safe_glutted_market safe_given_to_a_crowd safe_limited_pay safe_lost_and_found safe_other_way
    safe_reset safe_taken_back safe_timed_pay skills_to_train sneak spawn_rare trade_chain
    unsolvable_logic unsolvable_scarce unsolvable_secret waiting_ferry waiting_vigil
    xp_loop_entering xp_loop_found
}
