//! What a killed server carries on with.

use chitter_content::RoomId;

use crate::harness::*;

fn mobs(server: &Server, room: RoomId) -> usize {
    server.room(room).mobs.len()
}

fn sees_hatch(server: &Server) -> bool {
    server.character("Ann").exits.contains(&"hatch".to_owned())
}

/// Ann finds the hatch, kills a rat and takes the den's acorn.
fn plunder(server: &mut Server) {
    let ann = server.create("Ann");
    server.repeat(ann, "search", sees_hatch);
    server.run(ann, "east\nget acorn");
    server.repeat(ann, "attack rat", |server| mobs(server, DEN) == 5);
    server.run(ann, "west\nquit");
}

#[track_caller]
fn assert_plundered(server: &mut Server, plundered: bool) {
    server.log_in("Ann");
    let found = (mobs(server, DEN), server.room(DEN).items.contains(&ACORN), sees_hatch(server));
    assert_eq!(found, if plundered { (5, false, true) } else { (6, true, false) });
    assert_eq!(server.character("Ann").items, [ACORN]);
}

#[test]
fn position_and_health_are_stored_within_five_seconds() {
    let mut server = Server::with(&["timing.round_ms=60000"]);
    server.create("Ann");
    let wound =
        "UPDATE records SET state = json_set(state, '$.body.health', 2) WHERE kind = 'character'";
    server.database().execute(wound, []).unwrap();
    let mut server = server.restart();
    let ann = server.log_in("Ann");
    server.run(ann, "east\nrest");
    server.wait(MINUTE + 5 * SECOND);
    let before = server.character("Ann");
    assert!(before.hp > 2);

    let mut server = server.restart();
    let ann = server.log_in("Ann");
    assert_eq!(server.character("Ann"), before);
    server.run(ann, "west");
    server.wait(5 * SECOND);
    let mut server = server.restart();
    server.log_in("Ann");
    assert_eq!(server.character("Ann").room, SQUARE);
}

#[test]
fn restarts_bring_back_nothing_that_was_killed_taken_or_hidden() {
    let mut server = Server::new();
    plunder(&mut server);
    let den = server.room(DEN);
    let mut server = server.restart().restart().restart();
    assert_eq!(server.room(DEN), den);
    assert_plundered(&mut server, true);
}

#[test]
fn the_reset_timer_runs_on_through_a_restart() {
    let mut server = Server::new();
    plunder(&mut server);
    let mut server = server.restart_after(28 * MINUTE);
    assert_plundered(&mut server, true);
    server.wait(2 * MINUTE);
    assert_plundered(&mut server, false);
}

#[test]
fn resets_that_fell_due_while_the_server_was_down_happen_once_at_the_start() {
    let mut server = Server::new();
    plunder(&mut server);
    let mut server = server.restart_after(300 * MINUTE);
    assert_plundered(&mut server, false);

    let mut server = server.restart_after(10 * MINUTE);
    let root = server.create_admin("Root");
    let info = server.run(root, "zone info Burrow");
    assert_has(&info, "Reset 1 time");
    assert_has(&info, "next reset in 20 minutes");
}

#[test]
fn an_admins_reset_and_its_new_timer_survive_a_kill() {
    let mut server = Server::new();
    plunder(&mut server);
    let mut server = server.restart_after(20 * MINUTE);
    let root = server.create_admin("Root");
    server.expect(root, "zone reset Burrow", "has been reset");

    let mut server = server.restart();
    assert_plundered(&mut server, false);
    let root = server.log_in("Root");
    server.expect(root, "zone info Burrow", "next reset in 30 minutes");
}

#[test]
fn a_respawn_wait_runs_on_through_a_restart() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.run(root, "teleport 4");
    server.repeat(root, "attack mole", |server| mobs(server, GARDEN) == 0);

    let mut server = server.restart_after(4 * MINUTE);
    server.wait(55 * SECOND);
    assert_eq!(mobs(&server, GARDEN), 0);
    server.wait(5 * SECOND);
    assert_eq!(mobs(&server, GARDEN), 1);
}

#[test]
fn a_shops_stock_survives_a_restart() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    let full = server.run(ann, "buy bun\nlist");
    let depleted = server.run(ann, "buy bun\nlist");
    assert_ne!(full.lines().nth(1), depleted.lines().nth(1));

    let mut server = server.restart();
    let ann = server.log_in("Ann");
    assert_eq!(server.run(ann, "list"), depleted);
}

#[test]
fn an_item_whose_file_is_gone_is_kept_until_it_returns() {
    let server = Server::new();
    let (file, ring) = ("items/9-ring.yaml", "{itemid: 9, name: ring, type: object}");
    server.write(file, ring);
    let mut server = server.restart();
    let root = server.create_admin("Root");
    server.run(root, "spawn item 9\nget ring");

    server.delete(file);
    let mut server = server.restart();
    let root = server.log_in("Root");
    server.run(root, "get sword");

    server.write(file, ring);
    let mut server = server.restart();
    let root = server.log_in("Root");
    server.expect(root, "inventory", "ring");
}

#[test]
fn a_mob_whose_file_went_while_the_server_was_down_leaves_what_it_was_given() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "get sword\neast\ngive sword to rat\ngive 7 gold to rat");
    server.delete("mobs/burrow/2-rat.yaml");
    let den = server.restart().restart().room(DEN);
    assert_eq!((den.items, den.gold, den.mobs.len()), (vec![ACORN, SWORD], 7, 0));
}

#[test]
fn a_mob_that_a_start_sends_home_stays_there_when_its_room_comes_back() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.run(root, "east\ncommand rat west");
    server.ctl("who");
    assert_eq!(server.room(DEN).mobs.len(), 5);
    let square = server.file("rooms/town/1.yaml");
    server.delete("rooms/town/1.yaml");
    let mut server = server.restart();
    server.ctl("who");
    server.write("rooms/town/1.yaml", &square);
    assert_eq!(server.restart().room(DEN).mobs.len(), 6);
}

#[test]
fn a_mob_that_was_renamed_while_the_server_was_down_is_stored_under_its_new_name() {
    let server = Server::new();
    server.edit("mobs/town/3-mole.yaml", "name: mole", "name: vole");
    let mut server = server.restart();
    server.wait(5 * SECOND);
    let voles = "SELECT count(*) FROM records WHERE state ->> '$.actor.body.name' = 'vole'";
    assert_eq!(server.database().query_row(voles, [], |row| row.get(0)), Ok(1));
}

#[test]
fn a_sweep_of_many_lots_stores_everyone() {
    let mut server = Server::with(&["limits.new_accounts_per_ip_per_hour=0"]);
    let letters = || 'a'..='j';
    let names: Vec<_> =
        letters().flat_map(|a| letters().map(move |b| format!("Bot{a}{b}"))).collect();
    let links: Vec<_> = names.iter().map(|name| server.create(name)).collect();
    links.into_iter().for_each(|link| server.send(link, "east"));
    server.wait(4 * SECOND);
    let mut server = server.restart();
    for (id, name) in (1..).zip(names) {
        server.log_in(&name);
        let character = server.host().game().view_character(chitter_game::UserId(id)).unwrap();
        assert_eq!((character.name, character.room), (name, DEN));
    }
}
