//! The example boss and the three example cards, as the world ships them.

use chitter_breach::{
    defs::{Source, Tier},
    game::{Move, Refusal},
    wording,
};
use serde_json::json;

use crate::rig::*;

const GLITCH: &str = "glitch_feedback_loop";
const SCREAMS: &str = "echoing_screams";
const OVERCLOCK: &str = "system_overclock";

#[test]
fn their_text_is_made_from_their_effects() {
    let text = |id| wording::resonance(&real(id)).join(" ");
    assert_eq!(
        text(GLITCH),
        "Enters face up. On a High Fail, add 1 face-down Resonance card to the rightmost empty slot. \
         On a Strong Success that required Logic, purging this keeps the boon."
    );
    assert_eq!(
        text(SCREAMS),
        "On reveal, each Hero discards 1 card. Enters face down. Face down, counts as Horror for a \
         boss that counts any Horror card. When turned face up, each Hero loses 1 Drive of any type; \
         discard this card."
    );
    assert_eq!(
        text(OVERCLOCK),
        "Enters face up. Each Hero's first card each Challenge costs 1 less Drive. A Success may \
         purge this in place of the Flip, and is rewarded as Strong. Always counts as Threat for the \
         boss, even face down."
    );
    let origins = [GLITCH, SCREAMS, OVERCLOCK].map(real).map(|it| (it.source, it.tags.join(" ")));
    let written = [
        (Source::Base, "Threat Logic"),
        (Source::Theme, "Horror"),
        (Source::Theme, "Boon Threat Cyberpunk"),
    ];
    assert_eq!(origins, written.map(|(source, tags)| (source, tags.to_owned())));
}

#[test]
fn an_early_quantum_boss_gives_each_hero_a_card_above_the_hand_size() {
    let mut rig = Rig::new(["a", "b", "c"].map(threat));
    assert_eq!((rig.idle(3).is_early(), rig.hands()), (Some(true), vec![6; 3]));
    assert_eq!(rig.meet(Tier::HighFail).verdict().cards_short, 0);
}

#[test]
fn a_late_quantum_boss_makes_a_failure_cost_a_card_of_the_next_breach() {
    for (tier, short) in Tier::ALL.into_iter().zip([0, 0, 1, 1]) {
        let mut rig = Rig::new([blank("a"), threat("b"), threat("c"), threat("d")]);
        assert_eq!((rig.idle(4).is_early(), rig.hands()), (Some(false), vec![5; 3]));
        assert_eq!(rig.meet(tier).verdict().cards_short, short);
    }
}

#[test]
fn glitch_adds_a_card_on_the_right_after_a_high_fail_without_its_on_reveal() {
    let loud = with_text("b", json!({"resonance_phase": {"on_reveal": [{"discard": 1}]}}));
    assert_eq!(
        Rig::new([real(GLITCH), loud.clone()]).meet(Tier::LowFail).tableau(),
        format!("{GLITCH} - - -")
    );
    let mut rig = Rig::new([real(GLITCH), loud]);
    assert_eq!(rig.meet(Tier::HighFail).go_on().tableau(), format!("{GLITCH} - - ?"));
    assert_eq!((rig.own(0).owes, rig.hands()), (0, vec![5; 3]));
}

#[test]
fn glitch_overflows_a_full_tableau() {
    let mut rig = Rig::new([vec![real(GLITCH)], blanks("b c d e")].concat());
    assert_eq!(rig.idle(3).meet(Tier::HighFail).is_early(), Some(false));
    assert!(rig.go_on().view().faces_boss());
}

#[test]
fn purging_glitch_after_a_logic_challenge_keeps_the_boon_and_is_the_rounds_purge() {
    for (tags, hand) in [(json!(["Combat", "Logic"]), 6), (json!(["Combat", "Arcane"]), 5)] {
        let mut rig = Rig::with([blank("a"), real(GLITCH)], |it| {
            it.challenges[1] =
                challenge(json!({"required_tags": tags, "strong_success": [{"draw": 1}]}));
        });
        rig.idle(1).meet(Tier::StrongSuccess).play(0, Move::Purge(1));
        assert_eq!(rig.refusal(0, Move::Purge(0)), Refusal::NoPurge);
        assert_eq!(rig.go_on().hands(), [hand; 3]);
    }
}

#[test]
fn screams_cost_a_card_lie_face_down_and_leave_when_turned_up() {
    let mut rig =
        Rig::with([real(SCREAMS)], |it| it.heroes[0].deck[1] = utility(json!(["flip_up"])));
    assert_eq!((rig.discard().hands(), rig.tableau()), (vec![4; 3], format!("({SCREAMS}) - - -")));
    assert_eq!(
        (rig.play_first(Some(0)).drives(), rig.tableau()),
        (vec![4, 5, 5], "- - - -".into())
    );
}

#[test]
fn face_down_screams_count_as_any_horror_card_but_not_as_a_face_up_one() {
    for (state, spawns) in [(json!(null), true), (json!("face_up"), false)] {
        let trigger = json!({"at_least": {"cards": 1, "tag": "Horror", "state": state}});
        let mut rig = Rig::with([real(SCREAMS)], |it| {
            it.boss = boss(json!({"resonance_trigger_condition": trigger}))
        });
        assert_eq!(rig.idle(1).is_early().is_some(), spawns);
    }
}

#[test]
fn overclock_cheapens_only_the_first_card_and_never_below_nothing() {
    let dig = card(json!({"cost": {"mind": 2}, "effects": ["bury"]}));
    let mut rig = Rig::holding(&[dig.clone(), dig], [real(OVERCLOCK)]);
    assert_eq!(rig.play_first(None).drives()[0], 5);
    assert_eq!(rig.own(0).hand[0].price.total(), 2);
    assert_eq!(rig.commit(1, 0).drives()[1], 6);
    let mut rig = Rig::holding(&[card(json!({"cost": {}, "tags": ["Logic"]}))], [real(OVERCLOCK)]);
    assert_eq!(rig.commit(0, 0).drives()[0], 6);
}

#[test]
fn face_down_overclock_gives_no_discount_and_still_counts_as_threat() {
    let mut rig = Rig::new([real(OVERCLOCK), threat("b"), threat("c")]);
    rig.meet(Tier::Success).play(0, Move::Flip(0));
    assert_eq!(rig.own(0).hand[0].price.total(), 1);
    assert_eq!(rig.idle(2).is_early(), Some(true));
}

#[test]
fn overclock_alone_is_purged_after_a_success_in_place_of_the_flip_for_an_extra_note() {
    let mut rig = Rig::with([blank("a"), real(OVERCLOCK)], |it| it.challenges.truncate(2));
    assert_eq!(rig.idle(1).meet(Tier::Success).refusal(0, Move::Purge(0)), Refusal::NoPurge);
    assert_eq!(rig.play(0, Move::Purge(1)).refusal(0, Move::Flip(0)), Refusal::NoFlip);
    assert_eq!(rig.go_on().meet(Tier::Success).verdict().notes(), 2 + 1);
}
