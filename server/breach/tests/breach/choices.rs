//! What a player is told before a choice, and what companions choose on the team's behalf.

use chitter_breach::{
    companion::{Crew, Style},
    defs::{Target, Tier},
    game::{Event, Move},
};
use serde_json::json;

use crate::{inn::*, rig::*};

fn look(rig: &Rig) -> String {
    Inn::around(&rig.game).types(ASH, "look")
}

fn prompt(rig: &Rig) -> String {
    let inn = Inn::around(&rig.game);
    inn.hall.prompt(&inn.breach, ASH).unwrap().to_string()
}

#[test]
fn the_table_says_whether_the_boss_would_be_early_and_when_it_must_come() {
    has(look(&Rig::new(blanks("a"))), "1 of 4 slots filled. It would be Early now.");
    let mut rig = Rig::with(blanks("a b c d"), |it| it.challenges.truncate(4));
    has(look(rig.idle(3)), "it spawns Late as this round ends!");
}

#[test]
fn a_purge_is_offered_with_the_boon_that_it_costs() {
    let after_strong = |card| {
        let mut rig = Rig::with([card], |it| {
            it.challenges[0] = challenge(json!({"strong_success": [{"notes": 2}]}));
        });
        look(rig.meet(Tier::StrongSuccess))
    };
    has(after_strong(blank("a")), "Boon 2 extra notes if the boss is silenced.");
    has(after_strong(blank("a")), "purge 1 (gives up the boon)");
    has(after_strong(real("glitch_feedback_loop")), "purge 1 (only 1 keeps the boon)");
}

#[test]
fn the_prompt_offers_only_what_can_be_done() {
    let mut rig = Rig::new([resonance("a", json!({"default_state": "face_down"}))]);
    has(prompt(rig.meet(Tier::StrongSuccess)), "| purge]");
    has(prompt(Rig::new([real("system_overclock")]).meet(Tier::Success)), "| purge/flip]");
}

#[test]
fn a_quarantine_is_offered_with_the_drive_that_it_would_leave() {
    let mut rig = Rig::new([real("input_lag")]);
    has(look(rig.meet(Tier::LowFail)), "leaving you 1B 2M 1A");
    assert_eq!(rig.play(0, Move::Quarantine(0)).view().heroes[0].drive.to_string(), "1B 2M 1A");
}

#[test]
fn a_card_that_turns_up_is_read_out_and_one_that_turns_itself_down_is_told_once() {
    let triggers = json!([{"tiers": Tier::ALL, "then": ["flip_self"]}]);
    let effects = json!({"resolution_phase": {"triggers": triggers},
        "refresh_phase": [{"hand_size": -2}]});
    let card = resonance("Imp", json!({"default_state": "face_down", "effects": effects}));
    let mut inn = Inn::around(&Rig::holding(&[utility(json!(["flip_up"]))], [card]).game);
    has(inn.types(ASH, "play 1"), "Imp turns face up. Each Hero's hand refills to 2 fewer cards.");
    has(inn.types(ASH, "commit 1"), "is kept. Imp turns face down.");
}

#[test]
fn a_face_down_card_shows_the_tags_that_its_boss_still_counts() {
    let card = resonance("a", json!({"default_state": "face_down", "tags": ["Threat", "Logic"]}));
    let rig = Rig::with([card], |it| it.boss = boss(json!({"face_down_tags_count": true})));
    has(look(&rig), "a (face down, still Threat and Logic)");
}

#[test]
fn a_discard_before_the_challenge_is_chosen_with_the_boss_in_view() {
    let mut inn = Inn::around(&Rig::new([blank("a"), real("echoing_screams")]).game);
    inn.types(ASH, "commit 1");
    let seen = inn.types(ASH, "next");
    has(&seen, "will need Combat");
    has(&seen, "(1 card to go)");
}

/// How many utility plays the first Hero's companion makes in the first Challenge.
fn plays(mut rig: Rig) -> usize {
    Crew { seats: &[0, 1, 2], leader: None, style: Style::Careful }
        .play(&mut rig.game, &mut rig.log);
    rig.log.iter().filter(|it| matches!(it, Event::Played { seat: 0, .. })).count()
}

#[test]
fn a_companion_does_not_make_everyone_discard_to_tidy_its_own_hand() {
    let holding = |target: Target| {
        let filter = card(json!({"effects": [{"filter": 1}], "target": target}));
        Rig::holding(&[filter.clone(), filter], blanks("a"))
    };
    assert_eq!([Target::You, Target::EachHero].map(|it| plays(holding(it))), [1, 0]);
}

#[test]
fn a_companion_does_not_spend_the_teams_slots_on_a_draw() {
    let with_gap = |effects| {
        Rig::with(blanks("a b"), |it| {
            it.heroes[0].deck[0] = utility(effects);
            it.challenges[0] = challenge(json!({"required_tags": TAGS}));
        })
    };
    assert_eq!(plays(with_gap(json!([{"draw": 2}]))), 1);
    assert_eq!(plays(with_gap(json!([{"draw": 2}, {"add_resonance": "leftmost"}]))), 0);
}
