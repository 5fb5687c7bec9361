//! The Delve as a part of the world. Its rules are tested in its own crate.

use std::collections::BTreeSet;

use chitter_content::{RoomId, WorldFiles};

use crate::harness::{Play, at, default_files, default_files_without, seed};

const CAMP: i32 = 38;
const DESCEND: &str = "delve\ndescend\nyes";
const TITLE: &str = "Colossus-Slayer";

/// Fights what is there, and presses on. A line that does not fit the moment does nothing.
const PRESS_ON: &str = "attack\nattack\nattack\n1\nattack\nattack\n1\nattack\n1";

/// A dungeon in which the boss is two steps from the entry.
const CUPBOARD: &str = "
id: ossuary
name: the Cupboard
description: Small.
layouts: {spine: E-S-B}
combats_in_a_row: 2
stairwell: {name: Stairwell, description: Steps.}
floors:
  - entry: {name: Doorstep, description: Bare.}
    layouts: {spine: 100}
    rooms: {combat: 0, treasure: 0, event: 0}
    xp: 1
    gold: 1
    rarity: {common: 100}
    cursed: 0
    chests: {gold: 1-2, consumable: 0}
    scenery: [{name: Shelf, description: Dust.}]
    boss:
      enemy: bone_colossus
      threshold: {name: Threshold, description: A door.}
      lair: {name: Lair, description: Quiet.}
      advice: {hp: 1, dread: 100, damage: 1, potions: 0}
";

/// Ash, an admin, at the start of a fight.
fn in_a_fight() -> Play {
    let mut play = Play::default_world(at(CAMP, 1, 1));
    play.run(DESCEND);
    for _ in 0..50 {
        if play.run("1").contains("Attack") {
            return play;
        }
        play.run("abandon\nyes\ndescend\nyes");
    }
    panic!("no fight in:\n{}", play.run("look"));
}

/// Where the current delver stands.
fn position(play: &mut Play) -> String {
    play.run("look\ncharacter\ninventory") + &play.prompt()
}

fn is_in_town(play: &Play) -> bool {
    play.prompt().contains(" hp]")
}

/// Checks that a fight stands, and goes on, after `interruption` just as it would have without.
#[track_caller]
fn costs_nothing(interruption: impl FnOnce(&mut Play)) {
    let (mut play, mut twin) = (in_a_fight(), in_a_fight());
    let before = position(&mut twin);
    interruption(&mut play);
    assert_eq!(position(&mut play), before);
    assert_eq!(play.run(PRESS_ON), twin.run(PRESS_ON));
    assert_ne!(position(&mut play), before);
}

fn with_a_frail_colossus() -> WorldFiles {
    let mut files = default_files_without("delve/checklists/");
    files.insert("delve/dungeons/ossuary.yaml", CUPBOARD);
    let path = "delve/enemies/bosses.yaml";
    let bosses = files.source(path).unwrap().into_owned();
    let weaken = |line| if str::starts_with(line, "  hp:") { "  hp: 1" } else { line };
    files.insert(path, bosses.lines().map(weaken).collect::<Vec<_>>().join("\n"));
    files
}

#[test]
fn the_square_leads_to_the_camp_and_only_there_does_the_delve_open() {
    let mut play = Play::default_world(seed(1));
    play.expect("read noticeboard", "DELVERS");
    play.expect("delve", "The Delvers' Camp");
    assert!(is_in_town(&play));
    play.expect("south\nsouth\nwest\ndown", "Type delve");
    play.run("delve");
    assert!(!is_in_town(&play));
    play.expect("leave\nup", "The Old Customs Yard");
}

#[test]
fn talk_parties_and_staff_commands_work_in_a_fight_and_cost_no_turn() {
    costs_nothing(|play| {
        super::assert_bob_hears_ash(play);
        play.expect("/as Ash\nwho", "delving");
        play.expect("zone list", "Squirrel Tree");
    });
}

#[test]
fn wrong_input_and_passing_time_cost_no_turn() {
    costs_nothing(|play| {
        for line in ["xyzzy", "99", "north", "up", "use nothing", "delve", "<b>;attack", "é"] {
            assert_ne!(play.run(line), "", "{line}");
        }
        play.run("/wait 10 real minutes");
    });
}

#[test]
fn a_delver_on_a_run_hears_talk_but_not_comings_and_goings() {
    let mut play = Play::default_world(at(CAMP, 1, 1));
    play.run("delve\n/as Bob\nup\ndown");
    play.expect("/as Ash", "Bob arrives");
    play.run("descend\nyes\n/as Bob\nup\ndown\ndrop 1 gold\nquit\n/as Bob");
    assert_eq!(play.run("/as Ash\n/wait 30 real minutes"), "");
    play.run("/as Bob\nsay Are you there?");
    play.expect("/as Ash", "Are you there?");
}

#[test]
fn a_leader_does_not_drag_a_delver_away() {
    let mut play = Play::default_world(at(CAMP, 1, 1));
    play.run("/as Bob\nparty invite ash\n/as Ash\nparty accept\ndelve");
    for lines in ["look", "descend\nyes"] {
        play.run(&format!("{lines}\n/as Bob\nup\n/as Ash"));
        assert_eq!((play.state().room, is_in_town(&play)), (RoomId(CAMP), false));
        play.run("/as Bob\ndown\n/as Ash");
    }
    play.run("abandon\nyes\nleave\n/as Bob\nup\n/as Ash");
    assert_ne!(play.state().room, RoomId(CAMP));
}

#[test]
fn many_delve_at_once_each_with_their_own_dice() {
    let names = ["Ash", "Bob", "Cat", "Dan", "Eve", "Fay"];
    let runs = |is_interleaved: bool| {
        let mut play = Play::default_world(at(CAMP, 1, 1));
        names.iter().for_each(|name| drop(play.run(&format!("/as {name}\n{DESCEND}"))));
        let mut turns: Vec<_> =
            PRESS_ON.lines().flat_map(|line| (0..names.len()).map(move |it| (it, line))).collect();
        if !is_interleaved {
            turns.sort_by_key(|&(who, _)| who);
        }
        let mut seen = names.map(|_| String::new());
        for (who, line) in turns {
            play.run(&format!("/as {}", names[who]));
            seen[who] += &play.run(line);
        }
        seen
    };
    let together = runs(true);
    assert_eq!(together, runs(false));
    assert_eq!(BTreeSet::from(together).len(), names.len());
}

#[test]
fn killing_the_colossus_earns_a_title_and_the_top_of_the_board_but_nothing_else_in_town() {
    let mut play = Play::world(with_a_frail_colossus(), at(CAMP, 1, 1));
    play.run(&format!("/as Abe\n{DESCEND}\nabandon\nyes\nleave\nteleport 1\n/as Ash"));
    let before = play.state();
    play.expect_not(&format!("{DESCEND}\neast\neast\nwho"), TITLE);
    play.run("attack\nextract\nyes\nleave");
    let after = play.state();
    assert_eq!((after.gold, after.level, after.items), (before.gold, before.level, before.items));
    play.expect("status", TITLE);

    play.expect("/as Abe", "Ash has slain the Bone Colossus");
    play.expect_not("status", TITLE);
    for line in ["who", "teleport 38", "look ash"] {
        play.expect(line, TITLE);
    }
    play.run("/as Ash\nquit\n/as Abe\nteleport 1");
    let boards = play.run("leaderboard");
    let board = boards.split_once("roll of delvers").unwrap().1;
    assert!(board.find("Ash").unwrap() < board.find("Abe").unwrap(), "{board}");
    play.expect("/as Ash\nstatus", TITLE);
}

#[test]
fn a_delver_who_quits_comes_back_to_the_same_turn() {
    costs_nothing(|play| {
        play.run("quit");
        assert!(!play.is_present());
        play.expect("/wait 5 real minutes\n/as Ash", "Attack");
    });
}

#[test]
fn a_delver_who_is_teleported_away_is_in_town_until_they_return() {
    costs_nothing(|play| {
        play.run("teleport 1\nquit\n/as Ash");
        assert!(is_in_town(play));
        play.run("teleport 38\ndelve");
    });
}

#[test]
fn a_reload_reaches_a_run_without_disturbing_it() {
    costs_nothing(|play| drop(play.reload_files(default_files())));

    let (mut play, mut files) = (in_a_fight(), default_files());
    let rules = files.source("delve/rules.yaml").unwrap().replace("The Last Fire", "The Embers");
    files.insert("delve/rules.yaml", rules);
    play.reload_files(files);
    play.expect("abandon\nyes", "The Embers");
}

#[test]
fn a_run_outlasts_the_removal_of_the_whole_folder() {
    costs_nothing(|play| {
        let seen = play.reload_files(default_files_without("delve/"));
        assert!(seen.contains("The Delve has closed") && is_in_town(play), "{seen}");
        play.expect("quit\n/as Ash\ndelve", "no Delve");
        play.reload_files(default_files());
        play.run("delve");
    });
}

#[test]
fn a_world_without_the_data_has_no_delve() {
    let mut play = Play::default_world(at(CAMP, 1, 1));
    play.expect("help", "delve");
    play.expect("leaderboard", "delve");
    let mut play = Play::world(default_files_without("delve/"), at(CAMP, 1, 1));
    play.expect_not("help\nleaderboard", "delve");
    play.expect("delve", "no Delve");
    play.expect_not("look", "Type delve");
    play.expect("help", "breach");
}
