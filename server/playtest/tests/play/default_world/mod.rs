//! The world that ships with Chitter. The Squirrel Tree's tests follow its design's checklist.

mod acorns;
mod breach;
mod delve;
mod layout;
mod prose;
mod searching;
mod spawns;
mod squirrels;

use crate::harness::Play;

const SQUIRREL: i32 = 82;
const KING: i32 = 83;
const CROWN: i32 = 100;
const ACORN: i32 = 101;
const RESET: &str = "zone reset Squirrel Tree";

/// Checks that `hits` in `trials` is within four standard errors of the chance `expected`.
#[track_caller]
fn assert_rate(hits: usize, trials: usize, expected: f64) {
    let (rate, error) =
        (hits as f64 / trials as f64, (expected * (1.0 - expected) / trials as f64).sqrt());
    assert!((rate - expected).abs() <= 4.0 * error, "{hits} in {trials} is not {expected}");
}

/// Puts the two in a party, and has Ash talk in every way. Bob is left at the keyboard.
#[track_caller]
fn assert_bob_hears_ash(play: &mut Play) {
    play.run("/as Bob\nparty invite ash\n/as Ash\nparty accept");
    let talk = ["say one", "'two", "emote three", "shout four", "tell bob five", "pchat six"];
    for line in talk {
        play.run(&format!("/as Ash\n{line}"));
        play.expect("/as Bob", line.rsplit([' ', '\'']).next().unwrap());
    }
}
