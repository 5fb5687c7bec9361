//! The Breach as a part of the world. Its rules are tested in its own crate.

use chitter_content::RoomId;

use crate::harness::{Play, at, default_files, default_files_without, seed};

const SNUG: i32 = 11;
const PAIR: [&str; 2] = ["Ash", "Bob"];

/// Ash, an admin, alone in a breach.
fn solo() -> Play {
    let mut play = Play::default_world(at(SNUG, 1, 1));
    play.run("breach solo\nguide off");
    play
}

/// Ash and Bob, who have both yet to commit, with Cat watching and Dan only in the room.
fn company(seed: u64) -> Play {
    let mut play = Play::default_world(at(SNUG, 1, seed));
    play.run("breach open warrior\n/as Bob\nbreach join ash\n/as Cat\nbreach watch 1\n/as Dan");
    play.run("/as Ash\nstart");
    while !play.prompt().contains("commit") {
        assert!(take_a_turn(&mut play, &PAIR));
        play.run("/as Ash");
    }
    play
}

/// The first of these players who is waited for does as a companion would. Says whether any was.
fn take_a_turn(play: &mut Play, players: &[&str]) -> bool {
    players.iter().any(|name| {
        play.run(&format!("/as {name}"));
        let is_awaited = play.prompt().contains("Round") && !play.prompt().contains("waiting");
        if is_awaited {
            let hint = play.run("hint");
            play.run(hint.split('`').nth(1).unwrap());
        }
        is_awaited
    })
}

fn finish(play: &mut Play, players: &[&str]) {
    assert!((0..1000).any(|_| !take_a_turn(play, players)), "{}", play.run("look"));
    play.expect("look", "Breach 2");
}

fn position(play: &mut Play) -> String {
    play.run("look") + &play.prompt()
}

fn is_seated(play: &Play) -> bool {
    !play.prompt().contains(" hp]")
}

/// Checks that a lone player's breach stands, and ends, after `interruption` just as it would have
/// without.
#[track_caller]
fn costs_nothing(interruption: impl FnOnce(&mut Play)) {
    let (mut play, mut twin) = (solo(), solo());
    interruption(&mut play);
    assert_eq!(position(&mut play), position(&mut twin));
    finish(&mut play, &["Ash"]);
    finish(&mut twin, &["Ash"]);
    assert_eq!(position(&mut play), position(&mut twin));
}

#[test]
fn the_square_leads_to_the_tables_and_only_there_is_the_breach_played() {
    let mut play = Play::default_world(seed(1));
    play.expect("read noticeboard", "CARDS");
    play.expect("breach solo", "The Snug");
    assert!(!is_seated(&play));
    play.expect("west\nwest", "Type breach");
    play.run("breach solo");
    assert!(is_seated(&play));
    play.expect("leave\neast", "The Thawed Toe");
}

#[test]
fn talk_parties_and_staff_commands_work_at_the_table_and_cost_nothing() {
    costs_nothing(|play| {
        super::assert_bob_hears_ash(play);
        play.run("say Good luck.");
        play.expect("/as Ash", "Good luck.");
        play.expect("who", "playing cards");
        play.expect("zone list", "Squirrel Tree");
    });
}

#[test]
fn wrong_input_costs_nothing_and_a_lone_player_is_never_hurried() {
    costs_nothing(|play| {
        for line in ["xyzzy", "99", "east", "commit nothing", "purge 9", "start", "<b>;pass", "é"]
        {
            assert_ne!(play.run(line), "", "{line}");
        }
        play.run("/wait 30 real minutes");
    });
}

#[test]
fn a_leader_does_not_drag_a_seated_player_away() {
    let mut play = solo();
    play.run("/as Bob\nparty invite ash\n/as Ash\nparty accept\n/as Bob\neast\n/as Ash");
    assert_eq!((play.state().room, is_seated(&play)), (RoomId(SNUG), true));
    play.run("leave\n/as Bob\nwest\neast\n/as Ash");
    assert_ne!(play.state().room, RoomId(SNUG));
}

#[test]
fn a_player_who_quits_is_seated_again_on_their_return() {
    costs_nothing(|play| {
        play.run("quit");
        assert!(!play.is_present());
        play.run("/wait 5 real minutes\n/as Ash");
    });
}

#[test]
fn a_seat_is_kept_for_a_player_who_gets_up_or_is_teleported_away() {
    for away in ["leave", "teleport 1"] {
        costs_nothing(|play| {
            play.run(&format!("{away}\nquit\n/as Ash"));
            assert!(!is_seated(play));
            play.run("teleport 11\nbreach resume");
        });
    }
}

#[test]
fn a_game_at_another_table_changes_nothing_at_this_one() {
    costs_nothing(|play| {
        play.run("/as Bob\nbreach solo");
        finish(play, &["Bob"]);
        play.expect_not("/as Ash", "Revealed");
    });
}

#[test]
fn a_reload_leaves_a_breach_as_it_stands() {
    costs_nothing(|play| drop(play.reload_files(default_files())));
}

#[test]
fn a_breach_outlasts_the_removal_of_the_whole_folder() {
    costs_nothing(|play| {
        let seen = play.reload_files(default_files_without("breach/"));
        assert!(seen.contains("The tables have closed") && !is_seated(play), "{seen}");
        play.expect("quit\n/as Ash\nbreach resume", "no Breach");
        play.reload_files(default_files());
        play.run("breach resume");
    });
}

#[test]
fn a_world_without_the_data_has_no_breach() {
    Play::default_world(at(SNUG, 1, 1)).expect("help", "breach");
    let mut play = Play::world(default_files_without("breach/"), at(SNUG, 1, 1));
    play.expect_not("help\nlook", "breach");
    play.expect("breach solo", "no Breach");
    play.expect("help", "delve");
}

#[test]
fn a_watcher_follows_the_game_and_the_room_hears_only_how_it_ends() {
    let mut play = company(1);
    finish(&mut play, &PAIR);
    play.expect("/as Cat", "Revealed");
    let overheard = play.run("/as Dan");
    assert!(overheard.contains("from table 1") && !overheard.contains("Revealed"), "{overheard}");
}

#[test]
fn watching_ends_when_the_watcher_says_so_or_goes() {
    for lines in ["breach unwatch", "east\nwest", "quit\n/as Cat"] {
        let mut play = company(1);
        play.run(&format!("/as Cat\n{lines}\n/as Bob\npass\n/as Ash"));
        play.expect("pass", "Revealed");
        play.expect_not("/as Cat", "Revealed");
    }
}

#[test]
fn a_companion_stands_in_when_the_time_is_up_and_not_before() {
    let mut play = company(1);
    play.expect_not("pass\n/wait 89 real seconds", "Time is up");
    let seen = play.run("/wait 1 real second");
    assert!(seen.contains("Time is up for Bob") && seen.contains("Revealed"), "{seen}");
    play.expect("/wait 90 real seconds", "Time is up");
}

#[test]
fn the_timer_runs_on_through_a_reload() {
    let mut play = company(1);
    play.run("pass\n/wait 60 real seconds");
    play.reload_files(default_files());
    play.expect("/wait 30 real seconds", "Time is up for Bob");
}

#[test]
fn a_hand_and_a_card_laid_face_down_reach_nobody_else() {
    let files = default_files();
    let cards = files.source("breach/cards/warrior.yaml").unwrap();
    let names = || cards.lines().filter_map(|line| line.strip_prefix("  name: "));
    for seed in 1..=5 {
        let mut play = company(seed);
        let hand = play.run("hand");
        // Cards are numbered. Abilities, which are no secret, are not.
        let held = || hand.lines().filter(|line| line.trim_start().starts_with(char::is_numeric));
        let secrets: Vec<_> = names().filter(|name| held().any(|it| it.contains(name))).collect();
        assert!(!secrets.is_empty(), "{hand}");
        (1..=5).for_each(|card| drop(play.run(&format!("commit {card} quietly"))));
        for prying in [
            "/as Bob\nlook\nhand\nhint\ninspect ash",
            "/as Cat\nbreach look\nbreach inspect ash\nbreach inspect 1",
            "/as Dan\nlook\nlook ash\nbreach\nbreach look\nbreach watch 1",
        ] {
            let seen = play.run(prying);
            assert!(!secrets.iter().any(|it| seen.contains(it)), "{secrets:?} in:\n{seen}");
        }
        play.run(&format!("/as Ash\nrecall\nshow {}", secrets[0]));
        play.expect("/as Cat", secrets[0]);
    }
}

#[test]
fn closing_the_tables_plays_nobodys_turn() {
    let mut play = company(1);
    play.run("/as Bob\npass\n/as Cat");
    let seen = play.reload_files(default_files_without("breach/"));
    assert!(!seen.contains("Revealed"), "{seen}");
}
