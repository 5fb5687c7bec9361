//! Utility plays, gear and abilities.

use chitter_breach::{
    defs::{Aim, Drive, Tier},
    game::{Move, Refusal},
};
use serde_json::json;

use crate::rig::*;

const PLAY: Move = Move::Play { card: 0, aim: None };

#[test]
fn a_utility_card_is_paid_for_and_is_not_a_commitment() {
    let mut rig = Rig::holding(&[utility(json!([{"draw": 2}]))], []);
    assert_eq!(rig.refusal(0, Move::Commit { card: 0, is_quiet: false }), Refusal::NotAnAction);
    rig.play_first(None);
    assert_eq!((rig.hands(), rig.drives()), (vec![6, 5, 5], vec![5, 6, 6]));
    assert_eq!(rig.refusal(0, PLAY), Refusal::OnlyAnAction);
    assert_eq!(rig.commit(0, 0).reveal(), Tier::LowFail);
}

#[test]
fn a_filter_must_be_finished_before_anything_else() {
    let mut rig = Rig::holding(&[utility(json!([{"filter": 2}]))], []);
    assert_eq!(rig.play_first(None).hands()[0], 6);
    assert_eq!(rig.refusal(0, Move::Pass), Refusal::MustDiscard);
    assert_eq!(rig.discard().hands()[0], 4);
}

#[test]
fn a_card_can_help_the_whole_team() {
    let rally =
        card(json!({"effects": [{"draw": 1}, {"gain_drive": {"mind": 1}}], "target": "each_hero"}));
    let mut rig = Rig::holding(&[rally], []);
    rig.play_first(None);
    assert_eq!((rig.hands(), rig.drives()), (vec![5, 6, 6], vec![6, 7, 7]));
}

#[test]
fn seeking_skips_tags_that_are_called() {
    let mut rig = Rig::with([], |it| {
        it.heroes[0].deck.fill(card(json!({"tags": ["Social"]})));
        it.heroes[0].deck[0] = utility(json!(["seek"]));
        it.heroes[0].deck[9] = card(json!({"tags": ["Logic"]}));
        it.heroes[0].deck[20] = card(json!({"tags": ["Arcane"]}));
    });
    rig.commit(1, 0).play_first(None);
    assert_eq!(rig.own(0).hand[4].tags.join(" "), "Arcane");
}

#[test]
fn an_added_tag_needs_a_committed_card_and_lasts_one_round() {
    let added = || Rig::holding(&[utility(json!([{"add_tag": "Logic"}]))], []);
    assert_eq!(added().play_first(None).reveal(), Tier::HighFail);
    let mut rig = added();
    assert_eq!(rig.play_first(None).commit(0, 0).reveal(), Tier::Success);
    assert_eq!(rig.go_on().commit(0, 0).reveal(), Tier::LowFail);
}

#[test]
fn a_required_tag_can_be_changed_but_not_to_one_already_there() {
    let change = utility(json!([{"change_tag": "Social"}]));
    let mut rig = Rig::holding(&[change.clone(), change], []);
    assert_eq!(rig.refusal(0, PLAY), Refusal::BadAim(Aim::Tag));
    assert_eq!(rig.play_first(Some(1)).required(), "Combat Social Arcane");
    assert_eq!(rig.refusal(0, Move::Play { card: 0, aim: Some(0) }), Refusal::AlreadyRequired);
    rig.reveal();
    assert_eq!(rig.go_on().required(), "Combat Logic Arcane");
}

#[test]
fn looking_ahead_shows_one_hero_the_top_cards_until_they_move() {
    let mut rig = Rig::holding(
        &[utility(json!(["look_ahead"])), card(json!({"cost": {}, "effects": ["bury"]}))],
        blanks("a b c"),
    );
    rig.play_first(None);
    assert_eq!(rig.own(0).next_resonance.unwrap().id, "b");
    assert!(rig.own(1).next_resonance.is_none() && rig.own(1).next_challenge.is_none());
    rig.play_first(None);
    assert!(rig.own(0).next_resonance.is_none() && rig.own(0).next_challenge.is_some());
    assert_eq!(rig.idle(1).tableau(), "a c - -");
    assert!(rig.own(0).next_challenge.is_none());
}

#[test]
fn gear_works_for_its_hero_alone() {
    let ongoing = json!([{"hand_size": 1}, {"more_drive": {"mind": 2}}, {"grant_tag": {"tag": "Logic", "with": "Combat"}},
        {"cheaper": {"by": 1, "with": "Combat"}}]);
    let mut rig = Rig::holding(&[card(json!({"ongoing": ongoing}))], []);
    assert_eq!(rig.play_first(None).commit(0, 0).drives()[0], 5);
    assert_eq!(rig.reveal(), Tier::Success);
    assert_eq!((rig.go_on().hands(), rig.drives()), (vec![6, 5, 5], vec![8, 6, 6]));
}

#[test]
fn each_replacement_of_gear_in_a_round_costs_one_more() {
    let mut rig = Rig::with([], |it| {
        it.heroes[0]
            .deck
            .fill(card(json!({"cost": {}, "ongoing": [{"cheaper": {"by": 1, "with": "Logic"}}]})));
    });
    assert_eq!(rig.play_first(None).play_first(None).play_first(None).drives()[0], 6);
    assert_eq!(rig.refusal(0, PLAY), Refusal::BadAim(Aim::Gear));
    assert_eq!(rig.play_first(Some(0)).drives()[0], 5);
    assert_eq!(rig.play_first(Some(2)).drives()[0], 3);
    assert_eq!(rig.view().heroes[0].gear.len(), 3);
    rig.reveal();
    assert_eq!(rig.go_on().play_first(Some(0)).drives()[0], 5);
}

#[test]
fn gear_can_be_lost() {
    let mut rig = Rig::with([], |it| {
        it.heroes[0].deck[0] = card(json!({"ongoing": [{"hand_size": 1}]}));
        it.challenges[0] = challenge(json!({"low_fail": ["lose_gear"]}));
    });
    assert!(rig.play_first(None).idle(1).view().heroes[0].gear.is_empty());
}

#[test]
fn an_ability_is_paid_for_and_used_once_a_round() {
    let abilities = vec![
        utility(json!([{"draw": 1}])),
        card(json!({"ongoing": [{"more_drive": {"body": 1}}]})),
    ];
    let mut rig = Rig::with([], |it| it.heroes[0].abilities = abilities);
    let first = Move::Use { ability: 0, aim: None };
    assert_eq!((rig.play(0, first).hands()[0], rig.drives()[0]), (6, 6));
    assert_eq!(rig.refusal(0, first), Refusal::AbilityUsed);
    assert_eq!(rig.refusal(0, Move::Use { ability: 1, aim: None }), Refusal::Passive);
    assert_eq!(rig.idle(1).play(0, first).hands()[0], 6);
}

#[test]
fn a_hero_chooses_which_resonance_card_to_work_on() {
    for (effect, tableau) in
        [("flip_down", "a (b) - -"), ("purge", "a - - -"), ("quarantine", "a b! - -")]
    {
        let mut rig =
            Rig::with(blanks("a b"), |it| it.heroes[0].deck[1] = utility(json!([effect])));
        assert_eq!(
            rig.idle(1).refusal(0, Move::Play { card: 0, aim: Some(2) }),
            Refusal::BadAim(Aim::Slot)
        );
        assert_eq!(rig.play_first(Some(1)).tableau(), tableau);
    }
}

#[test]
fn cards_that_add_and_turn_up_resonance_hasten_the_boss() {
    let hasten = [
        utility(json!([{"add_resonance": "leftmost"}, {"add_resonance": "leftmost"}])),
        utility(json!(["flip_up"])),
    ];
    let mut rig = Rig::with(["a", "b", "c"].map(threat), |it| {
        it.heroes[0].drive = Drive([3, 0, 0]);
        it.heroes[0].deck[..3].clone_from_slice(&[0, 1, 1].map(|at| hasten[at].clone()));
    });
    assert_eq!(rig.play_first(None).tableau(), "a ? ? -");
    rig.play_first(Some(2)).play_first(Some(1));
    assert_eq!((rig.tableau(), rig.is_early()), ("a b c -".into(), None));
    rig.reveal();
    assert_eq!(rig.is_early(), Some(true));
}

#[test]
fn drive_of_any_type_is_taken_from_what_the_hand_needs_least() {
    let hand = [
        card(json!({"cost": {"any": 3}, "effects": ["bury"]})),
        card(json!({"cost": {"body": 1, "mind": 2}, "tags": ["Logic"]})),
    ];
    assert_eq!(Rig::holding(&hand, []).play_first(None).view().heroes[0].drive, Drive([1, 2, 0]));
}
