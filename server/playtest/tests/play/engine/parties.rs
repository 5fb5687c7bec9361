//! Forming parties, and following a leader.

use super::world::{TOUGH, World};
use crate::harness::Play;

fn trio(world: World) -> Play {
    let mut play = world.play();
    play.recruit("Bob");
    play.recruit("Cat");
    play
}

fn rooms(play: &mut Play) -> [i32; 3] {
    ["Ash", "Bob", "Cat"].map(|name| {
        play.run(&format!("/as {name}"));
        play.here()
    })
}

#[test]
fn members_in_the_room_follow_the_leader_and_nobody_else() {
    let mut play = trio(World::row(4));
    play.run("east\n/as Bob\nwest\n/as Ash\neast");
    assert_eq!(rooms(&mut play), [3, 1, 3]);
}

#[test]
fn a_member_who_is_fighting_stays_and_a_bare_attack_joins_them() {
    let mut play = trio(World::row(2).mob(1, "troll", TOUGH, "").spawns(1, "{mobid: 1}"));
    play.run("/as Bob\nattack troll\n/as Ash\neast");
    assert_eq!(rooms(&mut play), [2, 1, 2]);
    play.expect("west\nattack", "You attack the troll!");
}

#[test]
fn a_gate_that_lets_the_leader_through_still_judges_each_follower() {
    let script = "function onCommand_east(rest, user) {
        if (user.GetCharacterName() != 'Cat') user.CommandFlagged('east', EventFlags.CmdSkipScripts);
        return true;
    }";
    let mut play = trio(World::row(2).script("room", 1, script));
    play.run("east");
    assert_eq!(rooms(&mut play), [2, 2, 1]);
}

#[test]
fn joining_takes_an_invitation_that_still_stands() {
    let mut play = World::row(1).play();
    play.expect("/as Bob\nparty accept", "Nobody has invited you");
    play.expect("party invite ash\n/as Ash\nparty decline\nparty accept", "Nobody has invited you");
    play.expect("/as Bob\nparty invite ash\nquit\n/as Ash\nparty accept", "Nobody has invited you");
}

#[test]
fn only_the_leader_runs_the_party() {
    let mut play = trio(World::row(2));
    play.run("/as Dan\n/as Bob");
    for line in ["kick cat", "promote bob", "invite dan", "disband"] {
        play.expect(&format!("party {line}"), "Only the party's leader");
    }
    play.run("/as Ash\nparty kick bob\nparty promote cat\n/as Cat\neast");
    assert_eq!(rooms(&mut play), [2, 1, 2]);
    play.expect("party disband\nparty", "You aren't in a party.");
}

#[test]
fn the_next_member_leads_when_the_leader_quits() {
    trio(World::row(1)).expect("quit\n/as Cat", "Bob now leads the party.");
}
