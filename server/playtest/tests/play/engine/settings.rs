//! Aliases, macros, prompts, options and socials.

use super::world::{TOUGH, World};
use crate::harness::Play;

fn play() -> Play {
    World::row(3).mob(1, "troll", TOUGH, "").play()
}

#[test]
fn an_alias_stands_for_the_start_of_a_line_until_it_is_forgotten() {
    let mut play = play();
    play.expect("alias Yo=say Well,\nquit\n/as Ash\nYO Bob", "You say, \"Well, Bob\"");
    play.expect("/as Bob\nyo", "is not a command");
    play.expect("/as Ash\nalias yo=\nyo", "is not a command");
}

#[test]
fn aliases_do_not_loop_and_hide_neither_exits_nor_the_alias_command() {
    let mut play = play();
    play.expect("alias foo=bar\nalias bar=foo\nfoo", "\"bar\" is not a command");
    play.expect("alias say=say Well,\nsay no", "\"Well, no\"");
    play.expect("alias alias=look", "not \"alias\"");
    play.run("alias east=look\neast");
    assert_eq!(play.here(), 2);
}

#[test]
fn neither_an_alias_nor_a_macro_lends_a_role() {
    let mut play = play();
    play.run("alias rich=spawn gold 9\nset =1 spawn gold 9\nrole ash player\nrich\n=1");
    assert_eq!(play.room(1).gold, 0);
}

#[test]
fn a_macro_runs_up_to_ten_commands_with_aliases_but_no_macros() {
    let mut play = play();
    play.run("alias on=east\nset =1 on; =1 ;on\n=1");
    assert_eq!(play.here(), 3);
    play.run(&format!("set =2 {}", "print tick;".repeat(12)));
    assert_eq!(play.run("=2").matches("tick").count(), 10);
    play.expect("set =2\n=?", "Your macros:\n  =1");
    play.expect("=2", "is not a command");
}

#[test]
fn a_macro_ends_when_its_player_quits() {
    let mut play = play();
    play.run("set =1 quit;drop all gold;east\n=1\n/as Ash");
    assert_eq!((play.here(), play.state().gold), (1, 25));
}

#[test]
fn shortcuts_are_limited_in_number_and_length() {
    let mut play = play();
    (0..100).for_each(|n| play.expect(&format!("alias a{n}=look"), "From now on"));
    play.expect("alias more=look", "You can keep 100");
    play.expect("alias a1=who", "From now on");
    play.expect(&format!("set =1 {}", "x".repeat(1001)), "over 1000");
}

#[test]
fn a_prompt_shows_its_tokens_and_leaves_the_rest_as_typed() {
    let mut play = play();
    play.run("/set hp 3\ngrant 175 experience");
    for (format, shown) in [
        ("{hp}/{HP} {hp%} {mp:-}/{MP} {mp%}", "3/6 50% 5/5 100% "),
        ("{xp}/{XP} {xp%} L{lvl} {g}g {tp}{sp}{i}", "175/1750 10% L1 25g 000 "),
        ("{196}{a} {8:0}{A}{h}{\\n}>", "N neutral\n> "),
        ("<ansi fg=1>{what} {", "<ansi fg=1>{what} { "),
        ("none", ""),
        ("default", "[3/6 hp] > "),
    ] {
        play.run(&format!("set prompt {format}"));
        assert_eq!(play.prompt(), shown);
    }
}

#[test]
fn a_fight_has_its_own_prompt() {
    let mut play = play();
    play.run("set prompt calm\nset fprompt war\nspawn mob 1");
    assert_eq!(play.prompt(), "calm ");
    play.run("attack troll");
    assert_eq!(play.prompt(), "war ");
}

#[test]
fn a_wimp_flees_only_when_hurt_enough() {
    let mut play = play();
    play.expect("set wimpy 101", "at most 100");
    play.run("set wimpy 50%\nspawn mob 1\nattack troll\n/wait 20 rounds");
    assert_eq!(play.here(), 1);
    play.run("/set hp 2");
    play.until("/wait 1 round", |it| it.room.0 == 2);
}

#[test]
fn others_see_a_description_and_broadcasts_can_be_turned_off() {
    let mut play = play();
    play.run("set description Tall <and> thin.\nset broadcast");
    play.expect("/as Bob\nlook ash", "Tall <and> thin.");
    play.run("broadcast Hear me");
    play.expect_not("/as Ash", "Hear me");
}

#[test]
fn a_social_is_seen_by_the_room_and_may_be_aimed() {
    let mut play = play();
    play.run("/as Bob\nspawn mob 1\n/as Ash\nwave\nbow to troll\nnod bob\ncommand troll blush");
    let seen = "Ash waves.\nAsh bows to the troll.\nAsh nods at Bob.\nThe troll blushes.";
    play.expect("/as Bob", seen);
}
