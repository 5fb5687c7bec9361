//! Nobody can stall a table: the turn timer, drops and the lead.

use chitter_breach::game::{Game, Phase};

use crate::inn::*;

/// Ash and Bo, each about to commit.
fn pair() -> Inn {
    let mut inn = Inn::playing(&[ASH, BO], 1);
    inn.play_until(&[ASH, BO], |game| *game.phase() == Phase::Challenge);
    inn
}

#[test]
fn a_lone_player_has_no_timer() {
    assert_eq!(Inn::playing(&[ASH], 1).hall.due(), None);
    let mut inn = pair();
    inn.drops(BO);
    assert_eq!(inn.hall.due(), None);
}

#[test]
fn a_companion_stands_in_after_ninety_seconds() {
    let mut inn = pair();
    let step = inn.game().step();
    inn.types(ASH, "pass");
    inn.wait(89);
    assert_eq!((inn.game().step(), inn.hall.due()), (step, Some(90_000)));
    inn.wait(1);
    has(inn.heard(ASH), "Time is up for Bo. A companion stands in for this step.");
    assert!(inn.game().step() != step && inn.hall.due() == Some(180_000));
}

#[test]
fn nothing_typed_within_a_step_winds_the_timer_back() {
    let mut inn = pair();
    inn.wait(60);
    for line in ["pass", "recall", "look", "show 1"] {
        inn.types(BO, line);
    }
    assert_eq!(inn.hall.due(), Some(90_000));
}

#[test]
fn a_player_who_keeps_running_out_is_not_waited_for_until_they_type() {
    let mut inn = pair();
    while inn.hall.due().is_some() {
        if inn.hint(ASH).is_some() { inn.step(&[ASH]) } else { inn.wait(90) }
    }
    assert_eq!(inn.now, 180_000);
    has(inn.types(BO, "look"), "You take over from the companion.");
    assert!(inn.hall.due().is_some());
}

#[test]
fn a_leader_who_runs_out_is_decided_for_and_loses_the_lead() {
    let mut inn = pair();
    inn.play_until(&[ASH, BO], Game::awaits_team);
    let step = inn.game().step();
    inn.wait(90);
    has(inn.heard(BO), "You take the lead.");
    assert_ne!(inn.game().step(), step);
}

#[test]
fn a_table_of_sleepers_is_not_played_away() {
    let mut inn = pair();
    for _ in 0..20 {
        inn.wait(90);
    }
    assert!(inn.hall.due().is_none() && inn.game().step().0 <= 3);
}

#[test]
fn when_the_leader_drops_the_lead_passes_and_the_game_can_be_finished() {
    let mut inn = Inn::playing(&[ASH, BO, CY], 3);
    inn.step(&[ASH, BO, CY]);
    inn.drops(ASH);
    has(inn.heard(CY), "Ash has left the table. A companion stands in. Bo takes the lead.");
    assert!(!inn.hall.is_seated(ASH));
    inn.finish(&[BO, CY]);
    has(inn.returns(ASH), "Ash (Warrior), Bo (");
}

#[test]
fn a_table_with_nobody_present_pauses() {
    let mut inn = Inn::playing(&[ASH], 1);
    let game = inn.game().clone();
    inn.drops(ASH);
    inn.wait(1000);
    has(inn.returns(ASH), "Moves");
    assert_eq!(*inn.game(), game);
}

#[test]
fn only_a_seat_that_was_lost_is_retaken_unasked() {
    let mut inn = Inn::playing(&[ASH], 1);
    inn.types(ASH, "leave");
    assert_eq!((inn.returns(ASH), inn.returns(BO)), (String::new(), String::new()));
    inn.drops(BO);
    assert_eq!(inn.last, Default::default());
}

#[test]
fn between_breaches_a_leader_who_will_not_start_loses_the_lead() {
    let mut inn = pair();
    inn.finish(&[ASH, BO]);
    inn.types(BO, "buy slot");
    assert_eq!(inn.hall.due(), None);
    inn.types(BO, "start");
    inn.wait(90);
    has(inn.types(BO, "start"), "Breach 2");
}

#[test]
fn each_table_has_its_own_timer_and_the_soonest_is_due() {
    let mut inn = pair();
    inn.wait(30);
    inn.types(CY, "breach open");
    inn.types(DI, "breach join 2");
    inn.types(CY, "start");
    assert_eq!(inn.hall.due(), Some(90_000));
    inn.wait(60);
    assert_eq!((inn.hall.due(), inn.heard(CY)), (Some(120_000), String::new()));
    inn.drops(DI);
    assert_eq!(inn.hall.due(), Some(180_000));
}

#[test]
fn a_sleeper_can_leave_with_the_line_that_wakes_them() {
    for seed in 0..8 {
        let mut inn = Inn::playing(&[ASH, BO], seed);
        while inn.hall.due().is_some() {
            inn.wait(90);
        }
        inn.types(BO, "leave");
        assert!(!inn.hall.is_seated(BO), "{}", inn.heard(BO));
    }
}
