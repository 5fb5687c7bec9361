//! The Resonance deck and tableau, and Purge, Flip and Quarantine.

use std::sync::Arc;

use chitter_breach::{
    defs::{Drive, Resonance, Tier},
    game::{Move, Phase, Refusal},
};
use serde_json::json;

use crate::rig::*;

fn dearer(name: &str) -> Arc<Resonance> {
    resonance(
        name,
        json!({"tags": ["Threat"], "effects": {"challenge_phase": [{"dearer": {"by": 1}}]}}),
    )
}

fn price(rig: &Rig) -> i32 {
    rig.own(0).hand[0].price.total()
}

fn with_boon(resonance: Vec<Arc<Resonance>>) -> Rig {
    Rig::with(resonance, |it| {
        it.challenges.fill(challenge(json!({"strong_success": [{"draw": 1}]})))
    })
}

#[test]
fn a_card_takes_the_leftmost_empty_slot() {
    let mut rig = Rig::new(blanks("a b c d"));
    rig.idle(2).meet(Tier::StrongSuccess).play(0, Move::Purge(1)).go_on();
    assert_eq!(rig.tableau(), "a d c -");
}

#[test]
fn a_face_down_card_fills_a_slot_and_does_nothing() {
    let latent =
        resonance("a", json!({"default_state": "face_down", "effects": dearer("a").effects}));
    let rig = Rig::new([latent]);
    assert_eq!((rig.tableau(), price(&rig)), ("(a) - - -".into(), 1));
}

#[test]
fn an_instant_can_skip_the_tableau_and_the_discards_are_reshuffled() {
    let text = json!({"resonance_phase": {"on_reveal": [{"gain_drive": {"mind": 1}}]}});
    let mut rig = Rig::new([resonance("a", json!({"skips_tableau": true, "effects": text}))]);
    assert_eq!((rig.tableau(), rig.drives()), ("- - - -".into(), vec![7; 3]));
    assert_eq!(rig.idle(1).drives(), [7; 3]);
}

#[test]
fn with_no_resonance_cards_left_the_draw_is_skipped() {
    let mut rig = Rig::new(blanks("a"));
    assert_eq!((rig.idle(2).tableau(), rig.view().round), ("a - - -".into(), 3));
}

#[test]
fn threats_bite_with_more_tags_dearer_cards_and_smaller_hands() {
    let require = |tag, with| json!({"require_tag": {"tag": tag, "with": with}});
    let challenge_phase = json!([require("Social", "Logic"), require("Agility", "Perception"), require("Combat", "Logic"),
        {"dearer": {"by": 2, "with": "Combat"}}]);
    let mut rig = Rig::new([with_text(
        "a",
        json!({"challenge_phase": challenge_phase, "refresh_phase": [{"hand_size": -1}]}),
    )]);
    assert_eq!(rig.required(), "Combat Logic Arcane Social");
    assert_eq!((price(&rig), rig.own(1).hand[0].price.total()), (3, 1));
    assert_eq!(rig.idle(1).hands(), [4, 5, 5]);
}

#[test]
fn a_trigger_waits_for_its_tier_and_its_tag() {
    for (tier, with, tableau) in [
        (Tier::StrongSuccess, "Logic", "(a) - - -"),
        (Tier::StrongSuccess, "Social", "a - - -"),
        (Tier::Success, "Logic", "a - - -"),
    ] {
        let triggers = json!([{"tiers": ["strong_success"], "with": with, "then": ["flip_self"]}]);
        let mut rig =
            Rig::new([with_text("a", json!({"resolution_phase": {"triggers": triggers}}))]);
        assert_eq!(rig.meet(tier).tableau(), tableau);
    }
}

#[test]
fn a_purge_follows_a_strong_success_and_forgoes_the_boon() {
    let mut rig = with_boon(blanks("a b"));
    assert_eq!(rig.meet(Tier::StrongSuccess).go_on().hands(), [6; 3]);
    rig.meet(Tier::StrongSuccess).play(0, Move::Purge(0));
    assert_eq!(
        (rig.tableau(), rig.refusal(0, Move::Purge(1))),
        ("- b - -".into(), Refusal::NoPurge)
    );
    assert_eq!(rig.go_on().hands(), [5; 3]);
}

#[test]
fn a_face_down_card_can_be_purged() {
    let mut rig = Rig::with(blanks("a b"), |it| it.breach_tokens = 1);
    assert_eq!(rig.meet(Tier::StrongSuccess).play(0, Move::Purge(0)).tableau(), "- b - -");
}

#[test]
fn one_strong_success_allows_both_a_purge_and_a_flip() {
    let mut rig = Rig::new(blanks("a b c"));
    rig.idle(1).meet(Tier::StrongSuccess).play(0, Move::Flip(1)).play(0, Move::Purge(0));
    assert_eq!(rig.tableau(), "c (b) - -");
}

#[test]
fn a_flip_is_free_and_turns_off_the_text() {
    let mut rig = with_boon(vec![dearer("a")]);
    rig.meet(Tier::StrongSuccess).play(0, Move::Flip(0)).go_on();
    assert_eq!((rig.hands(), rig.drives(), price(&rig)), (vec![6; 3], vec![6; 3], 1));
}

#[test]
fn a_success_allows_one_flip_and_no_purge() {
    let mut rig = Rig::with(["a", "b", "c"].map(dearer), |it| it.breach_tokens = 1);
    rig.idle(1).meet(Tier::Success);
    assert_eq!(rig.refusal(0, Move::Purge(1)), Refusal::NoPurge);
    assert_eq!(rig.refusal(0, Move::Flip(0)), Refusal::FaceDown);
    assert_eq!(rig.refusal(0, Move::Flip(3)), Refusal::EmptySlot);
    assert_eq!(rig.play(0, Move::Flip(1)).refusal(0, Move::Flip(2)), Refusal::NoFlip);
}

#[test]
fn a_failure_allows_neither() {
    let mut rig = Rig::new([dearer("a")]);
    assert_eq!(rig.meet(Tier::LowFail).refusal(0, Move::Flip(0)), Refusal::NoFlip);
    assert_eq!(rig.refusal(0, Move::Purge(0)), Refusal::NoPurge);
}

#[test]
fn a_quarantine_is_pooled_from_new_drive_and_lasts_until_the_next_refresh() {
    let mut rig = Rig::new([dearer("a")]);
    assert_eq!(rig.refusal(0, Move::Quarantine(0)), Refusal::NoQuarantine);
    rig.meet(Tier::LowFail).play(0, Move::Quarantine(0));
    let pool = rig.view().heroes.iter().fold(Drive::default(), |pool, it| pool + it.drive);
    assert_eq!((pool, rig.tableau(), price(&rig)), (Drive([4, 6, 4]), "a! - - -".into(), 1));
    assert_eq!((rig.idle(1).tableau(), price(&rig)), ("a - - -".into(), 2));
}

#[test]
fn a_quarantine_that_the_team_cannot_afford_is_not_offered() {
    let mut rig = Rig::with([dearer("a"), dearer("b")], |it| it.quarantine_cost = Drive([4, 0, 0]));
    rig.idle(1).meet(Tier::LowFail).play(0, Move::Quarantine(0));
    assert_eq!((rig.game.phase(), rig.tableau()), (&Phase::Challenge, "a! b - -".into()));
}

#[test]
fn a_quarantined_card_does_not_trigger_but_counts_for_the_boss() {
    let mut rig = Rig::new([real("glitch_feedback_loop"), threat("b"), threat("c"), blank("d")]);
    rig.idle(1).meet(Tier::LowFail).play(0, Move::Quarantine(0)).meet(Tier::HighFail);
    assert_eq!((rig.tableau(), rig.is_early()), ("glitch_feedback_loop b c -".into(), Some(true)));
}

#[test]
fn quarantining_a_card_that_shrinks_hands_gives_the_cards_back() {
    let mut rig = Rig::new([with_text("a", json!({"refresh_phase": [{"hand_size": -2}]}))]);
    assert_eq!(rig.meet(Tier::LowFail).hands(), [4, 5, 5]);
    assert_eq!(rig.play(0, Move::Quarantine(0)).hands(), [5; 3]);
}

#[test]
fn with_no_overflow_rule_the_oldest_face_down_card_turns_up_and_the_boss_comes_at_once() {
    let mut rig = Rig::new(blanks("a b c d e f"));
    rig.idle(1).meet(Tier::StrongSuccess).play(0, Move::Flip(1)).play(0, Move::Purge(0));
    rig.meet(Tier::Success).play(0, Move::Flip(0)).idle(1);
    assert_eq!(rig.tableau(), "(c) (b) d e");
    assert_eq!((rig.idle(1).tableau(), rig.is_early()), ("(c) b d e".into(), Some(false)));
    assert!(rig.view().faces_boss());
}

#[test]
fn a_boss_may_define_its_own_overflow() {
    for (rule, tableau, spawns) in [
        ("discard_oldest", "e ? c d", false),
        ("flip_all", "a b c d", false),
        ("spawn_boss", "? ? c d", true),
    ] {
        let mut rig = Rig::with(blanks("a b c d e"), |it| {
            (it.breach_tokens, it.boss) = (2, boss(json!({"on_overflow": [rule]})));
        });
        assert_eq!((rig.idle(2).tableau(), rig.view().faces_boss()), (tableau.into(), spawns));
    }
}

#[test]
fn an_overflowing_card_still_has_its_on_reveal_effect() {
    let mut deck = blanks("a b c d");
    deck.push(with_text("e", json!({"resonance_phase": {"on_reveal": [{"lose_drive": 2}]}})));
    assert_eq!(Rig::new(deck).idle(4).drives(), [4; 3]);
}
