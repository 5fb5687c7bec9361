//! Every command that `help` lists, with arguments that make little sense.

#![allow(clippy::unwrap_used)]

mod property;

use chitter_game::{Input, Output};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

const ARGUMENTS: &str = "( (all|all\\.|2\\.|rat|#2|ash|bob|me|gold|to|for|east|prompt|item|acorn|\
    <ansi bg=123>|;|\"|-1|0|7|2147483647|18446744073709551615|İ|\x1b|.)){0,3}";

/// The words of an admin's `help`.
fn words() -> Vec<String> {
    let mut game = property::new_game();
    game.take_output();
    game.apply(Input::line(property::ADMIN, "help"));
    let texts = game.take_output().into_iter().filter_map(|output| match output {
        Output::Text(_, text) => Some(text.to_string()),
        _ => None,
    });
    let words: Vec<_> = texts.collect::<String>().split_whitespace().map(str::to_owned).collect();
    assert!(words.iter().any(|word| word == "teleport"), "{words:?}");
    words
}

fn line() -> impl Strategy<Value = String> {
    let typed = ("@?", select(words()), ARGUMENTS);
    prop_oneof![9 => typed.prop_map(|(who, word, rest)| who + &word + &rest), 1 => "\\+"]
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn whatever_is_typed_stays_text_and_gains_no_powers(lines in vec(line(), 40)) {
        property::check(&lines.join("\n"));
    }
}
