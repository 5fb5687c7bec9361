//! The phases of a round, and its tiers.

use std::sync::Arc;

use chitter_breach::{
    defs::{Drive, Tier},
    game::{Move, Phase, Refusal},
};
use serde_json::json;

use crate::rig::*;

#[test]
fn a_game_opens_with_full_hands_a_resonance_card_and_a_challenge() {
    let rig = Rig::new(blanks("a b"));
    assert_eq!((rig.hands(), rig.drives()), (vec![5; 3], vec![6; 3]));
    assert_eq!((rig.tableau(), rig.required()), ("a - - -".into(), "Combat Logic Arcane".into()));
}

#[test]
fn successes_keep_the_challenge_and_failures_clear_it() {
    for (tier, kept) in Tier::ALL.into_iter().zip([1, 1, 0, 0]) {
        let mut rig = Rig::new([]);
        rig.meet(tier).go_on();
        assert_eq!((rig.view().kept, rig.view().challenges_left), (kept, 7), "{tier}");
    }
}

#[test]
fn all_is_tested_first() {
    for (tags, committed, tier) in [
        (1, 1, Tier::StrongSuccess),
        (2, 2, Tier::StrongSuccess),
        (2, 1, Tier::LowFail),
        (4, 3, Tier::Success),
    ] {
        let mut rig = Rig::with([], |it| {
            it.challenges[0] = challenge(json!({"required_tags": TAGS[..tags]}))
        });
        for seat in 0..committed {
            rig.commit(seat, 0);
        }
        assert_eq!(rig.reveal(), tier);
    }
}

#[test]
fn a_tag_covered_twice_counts_once_and_drive_never_counts() {
    let mut rig = Rig::holding(&[card(json!({"tags": ["Logic"], "cost": {"any": 6}}))], []);
    assert_eq!(rig.commit(0, 0).commit(1, 0).reveal(), Tier::LowFail);
}

#[test]
fn a_perfect_counter_works_only_on_its_kind() {
    for (kind, tier) in [("Lock", Tier::StrongSuccess), ("Swarm", Tier::HighFail)] {
        let mut rig =
            Rig::holding(&[card(json!({"tags": ["Social"], "perfect_counter": kind}))], []);
        assert_eq!(rig.commit(0, 0).reveal(), tier);
    }
}

#[test]
fn each_tier_applies_its_own_text() {
    let gain = |body| json!([{"gain_drive": {"body": body}}]);
    let text = json!({"strong_success": gain(4), "success": gain(3), "low_fail": gain(2), "high_fail": gain(1)});
    for (tier, drive) in Tier::ALL.into_iter().zip([10, 9, 8, 7]) {
        let mut rig = Rig::with([], |it| it.challenges[0] = challenge(text.clone()));
        assert_eq!(rig.meet(tier).go_on().drives(), [drive; 3]);
    }
}

#[test]
fn what_resolution_does_to_hands_outlasts_refresh() {
    for (effect, hand) in [(json!({"draw": 2}), 7), (json!({"discard": 2}), 3)] {
        let mut rig =
            Rig::with([], |it| it.challenges[0] = challenge(json!({"low_fail": [effect]})));
        assert_eq!(rig.idle(1).discard().hands(), [hand; 3]);
    }
}

#[test]
fn a_hero_commits_one_card_and_may_change_it_until_the_reveal() {
    let dear = card(json!({"name": "Dear", "tags": ["Social"], "cost": {"body": 2, "mind": 2}}));
    let mut rig = Rig::holding(&[dear], []);
    assert_eq!(rig.commit(0, 0).drives()[0], 2);
    assert_eq!((rig.commit(0, 0).drives()[0], rig.hands()[0]), (5, 4));
    assert_eq!(rig.own(0).committed.unwrap().card.name, "Combat");
    assert_eq!((rig.play(0, Move::Recall).drives()[0], rig.hands()[0]), (6, 5));
    assert!(rig.game.awaits(0));
}

#[test]
fn nothing_is_revealed_until_every_hero_is_ready() {
    let mut rig = Rig::new([]);
    rig.commit(0, 0).play(1, Move::Pass);
    assert!(!rig.game.reveal(&mut rig.log));
    assert_eq!(rig.refusal(1, Move::Pass), Refusal::AlreadyReady);
    assert_eq!(rig.refusal(2, Move::Recall), Refusal::NothingToRecall);
}

#[test]
fn a_card_needs_drive_of_its_own_types() {
    let mut rig = Rig::holding(&[card(json!({"tags": ["Logic"], "cost": {"mind": 3}}))], []);
    let refusal = rig.refusal(0, Move::Commit { card: 0, is_quiet: false });
    assert_eq!(refusal.to_string(), "That costs 3M, and you have 2B 2M 2A.");
}

#[test]
fn committed_cards_are_spent_for_the_breach_but_discards_come_back() {
    let mut rig = Rig::with([], |it| {
        it.heroes[0].deck.truncate(5);
        it.heroes[0].deck[0] = utility(json!(["look_ahead"]));
    });
    rig.play_first(None).idle(1);
    let hand = rig.own(0).hand;
    assert_eq!((hand.len(), hand.iter().filter(|it| it.tags.is_empty()).count()), (4, 1));
}

#[test]
fn refresh_refills_hands_and_loses_unspent_drive() {
    let mut rig = Rig::new([]);
    rig.meet(Tier::Success).go_on();
    assert_eq!((rig.hands(), rig.drives(), rig.view().round), (vec![5; 3], vec![6; 3], 2));
}

#[test]
fn a_world_may_let_drive_build_up() {
    let mut rig = Rig::with([], |it| Arc::make_mut(&mut it.rules).keep_unspent_drive = true);
    assert_eq!(rig.idle(1).drives(), [11, 12, 12]);
}

#[test]
fn discards_are_chosen_before_the_challenge_is_seen() {
    let mut rig =
        Rig::new([with_text("a", json!({"resonance_phase": {"on_reveal": [{"discard": 1}]}}))]);
    assert!(*rig.game.phase() == Phase::Resonance && rig.view().challenge.is_none());
    assert_eq!(rig.refusal(0, Move::Pass), Refusal::MustDiscard);
    assert!(rig.discard().view().challenge.is_some());
    assert_eq!(rig.refusal(0, Move::Discard(0)), Refusal::NothingOwed);
}

#[test]
fn a_hero_with_no_cards_owes_none() {
    let screams = with_text("a", json!({"resonance_phase": {"on_reveal": [{"discard": 2}]}}));
    let rig = Rig::with([screams], |it| it.cards_short = 5);
    assert_eq!((rig.game.phase(), rig.hands()), (&Phase::Challenge, vec![0; 3]));
}

#[test]
fn resolution_runs_text_then_triggers_then_the_flip_then_the_boss_check() {
    let watcher =
        json!({"resolution_phase": {"triggers": [{"tiers": ["success"], "then": ["flip_up"]}]}});
    let mut rig = Rig::with([with_text("a", watcher), threat("b")], |it| {
        it.challenges[0] = challenge(json!({"success": [{"add_resonance": "leftmost"}]}));
        let trigger = json!({"at_least": {"cards": 1, "tag": "Threat", "state": "face_up"}});
        it.boss = boss(json!({"resonance_trigger_condition": trigger}));
    });
    assert_eq!(rig.meet(Tier::Success).tableau(), "a b - -");
    let mut declined = Rig { game: rig.game.clone(), log: Vec::new() };
    assert_eq!(rig.play(0, Move::Flip(1)).go_on().is_early(), None);
    assert_eq!(declined.go_on().is_early(), Some(true));
}

#[test]
fn set_up_honours_a_short_hand_a_head_start_and_a_ward() {
    let mut rig = Rig::with(blanks("a b"), |it| {
        (it.cards_short, it.head_start, it.ignores_first_resonance) = (1, Drive([1; 3]), true);
    });
    assert_eq!(
        (rig.hands(), rig.drives(), rig.tableau()),
        (vec![4; 3], vec![9; 3], "- - - -".into())
    );
    rig.idle(1);
    assert_eq!(
        (rig.hands(), rig.drives(), rig.tableau()),
        (vec![5; 3], vec![6; 3], "b - - -".into())
    );
}

#[test]
fn each_breach_token_starts_a_card_face_down_but_two_slots_stay_clear() {
    for (tokens, slots, tableau) in
        [(1, 4, "? b - -"), (5, 4, "? ? c -"), (5, 3, "? b -"), (5, 5, "? ? ? d -")]
    {
        let rig = Rig::with(blanks("a b c d"), |it| {
            (it.breach_tokens, it.boss) = (tokens, boss(json!({"resonance_max_slots": slots})));
        });
        assert_eq!(rig.tableau(), tableau);
    }
}
