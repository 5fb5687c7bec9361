//! A whole breach over three sockets. The cards differ on every run, so everyone follows the hints.

use crate::{client::Client, harness::*};

/// The first player who is waited for does as a companion would. Says whether any was.
fn take_a_turn(players: &mut [Client]) -> bool {
    players.iter_mut().any(|player| {
        let prompt = player.prompt();
        let is_awaited = prompt.contains("Round") && !prompt.contains("waiting");
        if is_awaited {
            player.send("hint");
            player.until("would type `");
            let line = player.until("`");
            player.run(&line);
        }
        is_awaited
    })
}

#[test]
fn three_players_see_a_breach_through_though_their_leader_drops_midway() {
    let folder = Folder::new();
    let server = folder.serve("");
    let mut players = Vec::new();
    for (name, verb) in [("Ann", "open"), ("Bob", "join ann"), ("Cat", "join ann")] {
        let mut player = server.enter("create", name);
        player.expect(&format!("west\nwest\nbreach {verb}\nguide off"), "table 1");
        players.push(player);
    }
    players[0].expect("start", "Breach 1");
    while !players[0].prompt().contains("Round 2") {
        assert!(take_a_turn(&mut players), "{}", players[0].transcript());
    }

    drop(players.remove(0));
    for player in &mut players {
        player.until("Ann has left the table");
    }
    assert!((0..1000).any(|_| !take_a_turn(&mut players)), "{}", players[0].transcript());
    for player in &mut players {
        player.expect("look", "Breach 2");
        let transcript = player.transcript();
        let (_, without_ann) = transcript.split_once("Ann has left the table").unwrap();
        assert_has(without_ann, "Revealed");
        assert!(!transcript.contains("Time is up"), "{transcript}");
    }

    let mut ann = server.enter("connect", "Ann");
    ann.expect("look", "Breach 2");
    players[0].until("Ann sits down");
    players[0].run("start");
    assert_has(&ann.prompt(), "Round 1");
}
