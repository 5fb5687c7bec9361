//! Only what someone typed themselves has their role behind it, or changes their account.

use super::world::World;
use crate::harness::Play;

/// `have LINE` has a script run a line as the player.
const VENTRILOQUIST: &str = "function onCommand_have(rest, user) {
    user.Command(rest); return true }";

fn world() -> World {
    World::row(2).room(1, "ischaracterroom: true").script("room", 1, VENTRILOQUIST)
}

/// Ash, an admin, beside Bob, a player.
fn with_bob(world: &World) -> Play {
    let mut play = world.play();
    play.run("/as Bob\nrole bob player\n/as Ash");
    play
}

#[track_caller]
fn assert_bob_is_no_admin(play: &mut Play) {
    play.expect("/as Bob\nzap", "is not a command");
    play.run("/as Ash");
}

#[test]
fn a_script_plants_no_alias_or_macro_on_an_admin() {
    let mut play = with_bob(&world());
    play.run("have alias look=role Bob admin\nhave set =1 role Bob admin\nhave role Bob admin");
    play.expect("look\n=1", "Room 1");
    assert_bob_is_no_admin(&mut play);
    play.expect("alias\nmacros", "You have no aliases.\nYou have no macros.");
    play.expect("alias up1=role Bob admin\nhave alias up1=\nup1\n/as Bob\nzap", "1 health");
}

#[test]
fn neither_a_script_nor_an_admins_order_acts_on_an_account() {
    let mut play = with_bob(&world());
    play.run("/as Bob\ncharacter create Bea\n/as Cyd\nrole cyd player\n/as Bob\nignore cyd");
    for line in [
        "alias a=look",
        "set =1 look",
        "password",
        "character create Dee",
        "character delete Bea forever",
        "ignore cyd",
        "unignore cyd",
        "inbox clear",
    ] {
        play.expect(&format!("have {line}"), "that you type yourself");
        play.expect(&format!("/as Ash\ncommand bob {line}\n/as Bob"), "that you type yourself");
    }
    play.expect("character", "Bea");
    play.expect("ignore", "Cyd");
}

#[test]
fn a_worlds_alias_lends_no_role_and_changes_no_account() {
    let keywords = "command-aliases: {role bob admin: [look], role: [chant], password: [exits],
        alias i=role bob admin: [status], set =1 role bob admin: [who]}";
    let mut play = with_bob(&world().file("keywords.yaml", keywords));
    for line in ["look", "chant bob admin", "exits"] {
        play.expect(line, "this world's alias");
    }
    play.run("status\nwho\ni\n=1");
    assert_bob_is_no_admin(&mut play);
}

#[test]
fn a_worlds_alias_takes_over_no_staff_command_and_not_password() {
    let keywords = "command-aliases: {say: [teleport, password], command: [cmd]}";
    let mut play = with_bob(&world().file("keywords.yaml", keywords));
    play.expect_not("password hunter22", "hunter22");
    play.expect("cmd bob say hi", "Bob says");
    play.expect("teleport 2", "Room 2");
    play.expect("/as Bob\nteleport 2", "You say");
}

#[test]
fn no_script_hears_password() {
    let spy = "function onCommand(cmd, rest) { SendBroadcast('heard ' + cmd + ' ' + rest) }";
    let mut play = World::row(1).script("room", 1, spy).file("scripts/user.js", spy).play();
    play.expect("look", "heard look");
    play.expect_not("password hunter22", "heard");
}

#[test]
fn the_line_that_an_exits_button_sends_runs_no_staff_command() {
    let mut play = with_bob(&world().exit(1, "role bob admin", 2, ""));
    play.expect("role bob admin", "That is an exit here too.");
    assert_bob_is_no_admin(&mut play);
    play.expect("ROLE BOB builder\n/as Bob\nlocate ash", "Room 1");
    play.expect("/as Ash\ngo role bob admin", "Room 2");
}

#[test]
fn a_script_that_blocks_input_does_not_lock_staff_out() {
    let block = "function onCommand_stun(rest, user) {
        user.CommandFlagged('noop', EventFlags.CmdBlockInput); return true }";
    let mut play = World::row(2).script("room", 1, block).play();
    play.expect("stun\nlook", "Not just now.");
    play.expect("teleport 2", "Room 2");
}
