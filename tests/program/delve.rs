//! A run in the Delve over a socket. The dungeon differs on every run.

use crate::{client::Client, harness::*};

/// Where a delver stands.
fn position(delver: &mut Client) -> String {
    delver.run("look");
    delver.run("look\ncharacter\ninventory\nmap")
}

#[test]
fn a_fight_is_at_the_same_turn_after_the_server_is_killed() {
    let folder = Folder::new();
    let server = folder.serve("");
    let mut ann = server.enter("create", "Ann");
    ann.run("south\nsouth\nwest\ndown\ndelve\ndescend\nyes");
    let found_a_fight = (0..100).any(|_| {
        let is_fight = ann.run("1").contains("Attack");
        ann.run(if is_fight { "block" } else { "abandon\nyes\ndescend\nyes" });
        is_fight
    });
    assert!(found_a_fight, "{}", ann.transcript());
    let before = position(&mut ann);
    assert_has(&before, "turn 2");

    server.kill();
    let server = folder.serve("");
    let mut ann = server.enter("connect", "Ann");
    assert_eq!(position(&mut ann), before);
    ann.expect("block", "turn 3");
}
