//! Global functions for hooks that wait.

use chitter_content::{Delay, Period, When};

use super::{Fallible, arguments::WaitTime, row::globals};
use crate::{
    Game,
    script::{Type, Value, to_script},
};

/// A wait that the game has granted, by its number.
pub(super) struct Promise(u64);

to_script! {
    Promise: Type::Promise(&Type::Void), |Promise(number), _| Value::Wait(number);
}

globals!(
    /// With `await`, pauses an `async` hook for a number of seconds, for a duration such as
    /// `2 rounds`, or until a time of day such as `sunset`. Not in GoMud.
    fn wait(game: &mut Game, time: WaitTime) -> Fallible<Promise> {
        let rounds_until = |when| game.round_of(when) - game.state.clock.round;
        let millis = match time.parse()? {
            Delay::Millis(millis) => millis,
            Delay::Until(When::After(length)) => {
                length.period(game.rules.rounds_per_day).millis(game.rules.round_ms)
            }
            // A wait that ends at the same moment as a round comes first, when it is not yet time.
            Delay::Until(When::At(time)) => {
                Period::Rounds(rounds_until(When::At(time))).millis(game.rules.round_ms) + 1
            }
        };
        game.begin_wait(millis).map(Promise)
    }

    /// Gives the hook's answer before its first wait, after which `return` is too late. Not in
    /// GoMud.
    fn SetAnswer(game: &mut Game, answer: bool) -> Fallible {
        game.set_answer(answer)
    }

    /// Whether another call of this hook, or of the named one in this script, is waiting for the
    /// same room, mob, item, buff or player. Not in GoMud.
    fn IsWaiting(game: &mut Game, #[optional] hook: &str) -> Fallible<bool> {
        game.is_hook_waiting(Some(hook).filter(|name| !name.is_empty()))
    }
);
