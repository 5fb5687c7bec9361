//! What players type, and how a first run teaches itself.

use proptest::prelude::*;
use serde_json::json;

use crate::support::{Player, seeded, stock};

#[test]
fn keys_words_and_what_players_try_all_mean_the_same() {
    let corridor = Player::before(stock(), "ghoul");
    let fight = corridor.clone().with("/run/wounds", json!(9)).after(&["1"]);
    let table = [
        (&corridor, &["1", "e", "EAST", " go  east ", "go 1"][..]),
        (&fight, &["a", "attack", "light", "kill ghoul"]),
        (&fight, &["u 1", "u1", "use 1", "drink potion", "use heal"]),
        (&fight, &["p", "pass", "wait"]),
    ];
    for (player, lines) in table {
        let first = player.clone().after(&lines[..1]).delver;
        lines.iter().for_each(|&it| assert_eq!(player.clone().after(&[it]).delver, first, "{it}"));
    }
}

#[test]
fn a_slip_costs_nothing_and_suggests_what_was_meant() {
    let mut player = Player::before(stock(), "ghoul");
    player
        .is_refused("n", "no way in that direction")
        .is_refused("h", "nothing to fight")
        .is_refused("7", "no choice `7`");
    let mut player = player.after(&["e"]);
    player
        .is_refused("hevy", "Did you mean `heavy`?")
        .is_refused("use poton", "Did you mean `use potion`?");
    player
        .is_refused("1", "Not in the middle of a fight")
        .is_refused("<red>\u{1b}", "`<red>\\u{1b}` means nothing");
    player
        .is_refused("", "Ghoul")
        .is_refused("help dread", "85+ Terrified")
        .is_refused("?", "abandon");
    player
        .is_refused("help combat", "x2.5 to a slow enemy")
        .is_refused("help risk", "AT RISK taken");
    player.is_refused("help items", "pack holds 8").is_refused("help stats", "1.5% past 10");
}

#[test]
fn which_is_asked_only_of_items_that_can_be_told_apart() {
    let with = |pack| Player::below(stock(), 1).with("/hero/kit/pack", pack);
    let (club, cursed) = (json!({"id": "bone_club"}), json!({"id": "bone_club", "curse": "rot"}));
    with(json!([club, club])).sees("wear club", "You take up the Bone Club");
    with(json!([club, cursed])).is_refused("wear club", "Which?");
}

#[test]
fn no_second_word_for_leaving_answers_the_question() {
    let mut player = Player::in_row(stock(), 1, &[json!("stairs")]).after(&["leave"]);
    player.is_refused("leave", "Choose y, n").sees("no", "The Stairwell");
}

#[test]
fn each_tip_is_given_once() {
    let mut player = Player::at_camp(stock(), 1);
    player
        .sees("look", "New? Then listen")
        .sees("d", "PROTECTED is worn and identified")
        .sees("y", "Tip: Type an exit");
    let mut player = player.after(&["abandon", "y"]);
    assert!(!player.say("look").contains("New?"));
    assert!(!player.after(&["d"]).say("y").contains("Tip: Type an exit"));
    Player::before(stock(), "ghoul").sees("e", "Tip: You act");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_line_gets_an_answer(
        line in "(use|u|wear|buy|go|class|train|help|look)? ?(\\PC{0,6}|[0-9]{1,25})( on .{0,3})?",
    ) {
        for mut player in [Player::at_camp(stock(), 1), Player::below(stock(), 1)] {
            let reply = player.act(&line);
            prop_assert!(!reply.text.is_empty() || reply.request.is_some());
            prop_assert!(player.prompt().ends_with("> "));
        }
    }
}
