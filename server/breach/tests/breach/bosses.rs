//! Every kind of trigger, Early and Late forms, and the boss's tiers.

use std::sync::Arc;

use chitter_breach::{
    defs::{Resonance, Tier, Token},
    game::{Move, Refusal},
};
use serde_json::{Value, json};

use crate::rig::*;

/// The round at whose end this trigger spawns the boss, if it does within four.
fn spawn_round(changes: Value, deck: &[Arc<Resonance>]) -> Option<usize> {
    let mut rig = Rig::with(deck, |it| it.boss = boss(changes));
    (1..=4).find(|_| rig.idle(1).is_early().is_some())
}

fn trigger(condition: Value) -> Value {
    json!({"resonance_trigger_condition": condition})
}

fn face_down(tag: &str) -> Arc<Resonance> {
    resonance("down", json!({"tags": [tag], "default_state": "face_down"}))
}

#[test]
fn the_full_tableau_trigger() {
    assert_eq!(spawn_round(trigger(json!("full")), &blanks("a b c d")), Some(4));
    assert_eq!(spawn_round(trigger(json!("full")), &blanks("a b c")), None);
}

#[test]
fn the_tag_threshold_trigger_counts_only_face_up_cards_that_count() {
    let aloof = resonance("aloof", json!({"tags": ["Threat"], "counts_for_trigger": false}));
    for (second, round) in [(threat("b"), 3), (blank("b"), 4), (face_down("Threat"), 4), (aloof, 4)]
    {
        assert_eq!(
            spawn_round(json!({}), &[threat("a"), second, threat("c"), threat("d")]),
            Some(round)
        );
    }
}

#[test]
fn the_hybrid_trigger_needs_both_halves() {
    let mut hybrid =
        trigger(json!({"all": [{"at_least": {"cards": 2, "tag": "Horror"}}, "half_full"]}));
    let deck = [tagged("a", "Horror"), tagged("b", "Horror"), blank("c")];
    assert_eq!(spawn_round(hybrid.clone(), &deck), Some(2));
    assert_eq!(spawn_round(hybrid.clone(), &deck[1..]), None);
    hybrid["resonance_max_slots"] = json!(5);
    assert_eq!(spawn_round(hybrid, &deck), Some(3));
}

#[test]
fn any_one_of_several_triggers_will_do() {
    let either =
        trigger(json!({"any": [{"at_least": {"cards": 2, "state": "face_down"}}, "full"]}));
    assert_eq!(
        spawn_round(either.clone(), &[face_down("Horror"), blank("b"), face_down("Boon")]),
        Some(3)
    );
    assert_eq!(spawn_round(either, &blanks("a b c d")), Some(4));
}

#[test]
fn a_boss_may_count_face_down_tags_and_then_no_card_is_unseen() {
    let mut rule = trigger(json!({"at_least": {"cards": 1, "tag": "Horror"}}));
    assert_eq!(spawn_round(rule.clone(), &[face_down("Horror")]), None);
    rule["face_down_tags_count"] = json!(true);
    assert_eq!(spawn_round(rule.clone(), &[face_down("Horror")]), Some(1));
    let rig = Rig::with(blanks("a b"), |it| (it.breach_tokens, it.boss) = (1, boss(rule)));
    assert_eq!(rig.tableau(), "(a) b - -");
}

#[test]
fn the_trigger_is_checked_only_at_the_end_of_resolution() {
    let mut rig = Rig::new(["a", "b", "c"].map(threat));
    assert_eq!((rig.idle(2).tableau(), rig.is_early()), ("a b c -".into(), None));
    assert_eq!(rig.meet(Tier::Success).play(0, Move::Flip(0)).go_on().is_early(), None);
}

#[test]
fn the_boss_spawns_when_the_challenges_run_out() {
    let mut rig = Rig::with([], |it| it.challenges.truncate(2));
    assert!(!rig.idle(1).view().faces_boss());
    assert!(rig.idle(1).view().faces_boss());
}

#[test]
fn the_form_is_locked_at_the_spawn_though_one_more_card_is_drawn() {
    let mut rig = Rig::new(["a", "b", "c", "d"].map(threat));
    assert_eq!((rig.idle(3).tableau(), rig.is_early()), ("a b c d".into(), Some(true)));
    assert!(rig.view().faces_boss());
}

#[test]
fn after_the_spawn_overflow_only_discards_the_incoming_card() {
    let mut rig = Rig::with(blanks("a b c d e"), |it| {
        (it.breach_tokens, it.boss) = (2, boss(trigger(json!("full"))))
    });
    assert_eq!(rig.idle(2).tableau(), "? ? c d");
}

#[test]
fn a_threat_raises_what_the_boss_asks_unless_it_is_quarantined() {
    let fog = with_text("a", json!({"challenge_phase": [{"require_tag": {"tag": "Perception"}}]}));
    for (is_quarantined, tier) in [(false, Tier::Success), (true, Tier::StrongSuccess)] {
        let mut rig = Rig::with([fog.clone()], |it| it.challenges.truncate(1));
        rig.meet(Tier::LowFail)
            .play(0, if is_quarantined { Move::Quarantine(0) } else { Move::Continue });
        assert_eq!(rig.commit(0, 0).commit(1, 0).commit(2, 0).reveal(), tier);
    }
}

#[test]
fn a_mode_is_taken_on_top_of_early_or_late() {
    let form = |cards| json!({"when": {"at_least": {"cards": cards, "tag": "Threat"}}, "ongoing": [{"dearer": {"by": 1}}]});
    let modes = json!([{"name": "Heavy", "form": form(3)}, {"name": "Heavier", "form": form(4)}]);
    let mut rig =
        Rig::with(["a", "b", "c", "d"].map(threat), |it| it.boss = boss(json!({"modes": modes})));
    rig.idle(3);
    let view = rig.view();
    let names: Vec<_> = view.spawn.unwrap().forms.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!((names, rig.own(0).hand[0].price.total()), (vec!["Early", "Heavy"], 2));
}

#[test]
fn four_heroes_must_cover_more() {
    for (heroes, tier) in [(3, Tier::StrongSuccess), (4, Tier::Success)] {
        let mut rig = Rig::with([], |it| {
            it.heroes = TAGS[..heroes].iter().map(|tag| hero(tag)).collect();
            it.challenges.clear();
        });
        assert_eq!(rig.commit(0, 0).commit(1, 0).commit(2, 0).reveal(), tier);
    }
}

#[test]
fn no_card_is_a_perfect_counter_to_a_boss() {
    let mut rig = Rig::with([], |it| {
        it.heroes[0].deck[0] = card(json!({"tags": ["Agility"], "perfect_counter": "Lock"}));
        it.challenges.clear();
    });
    assert_eq!(rig.commit(0, 0).reveal(), Tier::HighFail);
}

#[test]
fn each_tier_ends_the_game_at_its_own_exchange_rate() {
    // Two Challenges are kept, one by a Strong Success with a boon of 2 notes. Three slots are filled.
    let ends = [
        (2 * 3 + 3 + 1 + 2, Token::Silence),
        (2 * 2 + 1 + 2, Token::Silence),
        (2, Token::Breach),
        (0, Token::Breach),
    ];
    for (tier, (notes, token)) in Tier::ALL.into_iter().zip(ends) {
        let mut rig = Rig::with(["a", "b", "c"].map(threat), |it| {
            it.challenges[0] = challenge(json!({"strong_success": [{"notes": 2}]}));
        });
        rig.meet(Tier::StrongSuccess).go_on().meet(Tier::Success).go_on().idle(1).meet(tier);
        assert_eq!(
            (rig.verdict().notes(), rig.verdict().outcome.token),
            (notes, Some(token)),
            "{tier}"
        );
        assert_eq!(rig.refusal(0, Move::Pass), Refusal::NoChallenge);
    }
}
