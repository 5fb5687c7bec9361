//! Servants outlast restarts, and edits to the files that they came from.

use chitter_content::RoomId;
use chitter_game::{Game, Input, SavedWorld};

use super::{
    copies::dungeon,
    server::{ASH, Server, setup},
    world::{World, ids},
};

const CHARM: &str = "function onAsk(mob, room, d) { mob.CharmSet(d.sourceId, 900, '') }";

fn bare() -> World {
    World::row(1).room(1, "ischaracterroom: true").item(1, "nut", "")
}

/// A sellsword is for hire in room 2.
fn town() -> World {
    let world = bare().join(1, 2).mob(2, "sellsword", "level: 3", "");
    world.mob(1, "broker", "shop: [{mobid: 2, price: 1}]", "").spawns(2, "{mobid: 1}")
}

fn with_sellsword() -> Server {
    let mut server = Server::start(&town(), false);
    server.run("east\nhire sellsword\nspawn item 1\nget nut\ngive nut to sellsword");
    server
}

/// A reload, and a start, on an edited world.
const EDITS: [fn(&mut Server, &World); 2] = [|server, world| server.reload(world), Server::restart];

#[track_caller]
fn assert_serves(server: &mut Server, name: &str) {
    server.expect("5\nlook", &format!("{name} (with you)"));
    server.run(&format!("ask {name} to give nut to ash"));
    assert_eq!(ids(&server.ash().items), [1]);
    server.run(&format!("give nut to {name}"));
}

#[test]
fn a_mercenary_outlives_its_definition_and_the_room_where_it_was_hired() {
    let (no_mob, no_room) = (bare().join(1, 2), bare().mob(2, "sellsword", "", ""));
    for (edit, edited) in EDITS.iter().flat_map(|it| [(it, &no_mob), (it, &no_room)]) {
        for walk in ["", "west"] {
            let mut server = with_sellsword();
            server.run(walk);
            edit(&mut server, edited);
            assert_serves(&mut server, "sellsword");
            server.restart(&bare());
            assert_serves(&mut server, "sellsword");
            edit(&mut server, &town().mob(2, "", "", "topics: {war: Hell.}"));
            server.expect("ask sellsword about war", "Hell.");
            assert_serves(&mut server, "sellsword");
        }
    }
}

#[test]
fn one_that_was_put_away_with_its_character_does_too_and_can_be_dismissed() {
    let mut server = with_sellsword();
    server.run("west\ncharacter create Bea\ncharacter change bea");
    server.restart(&bare());
    server.run("character change ash");
    assert_serves(&mut server, "sellsword");
    server.run("dismiss sellsword");
    assert_eq!((server.ash().room_mobs.len(), ids(&server.ash().room_items)), (0, vec![1]));
}

fn hall() -> World {
    let door = "function onCommand_dive(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([1])[1]); return true }";
    bare().mob(59, "shade", "", "").rules("trade.mercenary_price: 1").script("room", 1, door)
}

#[test]
fn a_hired_character_carries_over_a_restart_until_its_master_logs_out() {
    for place in ["", "dive"] {
        let mut server = Server::start(&hall(), false);
        server.run(&format!("{place}\ncharacter create Bea\ncharacter hire bea"));
        server.run("spawn item 1\nget nut\ngive nut to bea");
        for world in [hall(), bare(), hall()] {
            server.restart(&world);
            server.run("30");
            assert_serves(&mut server, "Bea");
        }
        server.expect("character hire bea", "with you already");
        server.run("quit");
        let room = server.game.view_room(RoomId(1));
        assert_eq!((room.mobs.len(), ids(&room.items)), (0, vec![1]));
    }
}

#[test]
fn a_master_whose_link_is_lost_gets_by_letter_what_a_hire_was_holding() {
    let mut server = Server::start(&hall(), false);
    server.run("character create Bea\ncharacter hire bea\nspawn item 1\nget nut");
    server.run("give nut to bea\ngive 5 gold to bea");
    server.game.apply(Input::LoseLink(ASH));
    server.run("900");
    server.restart(&hall());
    server.run("inbox");
    let ash = server.ash();
    assert_eq!((ids(&ash.items), ash.gold), (vec![1], 24));
    assert_eq!((ash.room_mobs.len(), ash.room_items.len(), ash.room_gold), (0, 0, 0));
}

#[test]
fn a_hired_character_keeps_its_name_when_its_definition_comes_back() {
    let mut server = Server::start(&hall(), false);
    server.run("character create Bea\ncharacter hire bea");
    server.restart(&bare());
    server.reload(&hall());
    server.expect("look", "Bea (with you)");
}

fn wood(entry: &str) -> World {
    bare().join(1, 2).mob(3, "rat", "", "").script("mob", 3, CHARM).spawns(2, entry)
}

fn with_rat(entry: &str) -> Server {
    let mut server = Server::start(&wood(entry), false);
    server.run("east\nask rat about it\nspawn item 1\nget nut\ngive nut to rat\nwest");
    server
}

fn census(game: &Game) -> [usize; 2] {
    [1, 2].map(|room| game.view_room(RoomId(room)).mobs.len())
}

#[test]
fn a_charmed_mob_serves_out_its_time_without_its_spawn_entry_and_then_goes() {
    for edit in EDITS {
        let mut server = with_rat("{mobid: 3}");
        edit(&mut server, &wood(""));
        assert_serves(&mut server, "rat");
        edit(&mut server, &wood("{mobid: 3}"));
        assert_eq!(census(&server.game), [1, 1]);
        server.run("900");
        assert_eq!((census(&server.game), ids(&server.ash().room_items)), ([0, 1], vec![1]));
    }
}

#[test]
fn a_reset_does_not_take_a_servant_for_surplus() {
    let mut server = with_rat("{mobid: 3}");
    let rarer = wood("{mobid: 3, chance: 1}").zone("reset: 5 rounds").join(2, 3);
    server.reload(&rarer);
    server.run("command rat east\nteleport 3\n20");
    assert_eq!(census(&server.game), [0, 1]);
}

#[test]
fn a_mob_charmed_in_a_private_copy_outlasts_it() {
    let world = dungeon().script("mob", 1, CHARM);
    for end in [|it: &mut Server, _: &World| drop(it.run("80")), Server::restart] {
        let mut server = Server::start(&world, false);
        server.run("dive\nask rat about it\nget nut\ngive nut to rat\nwest");
        end(&mut server, &world);
        assert_serves(&mut server, "rat");
    }
}

#[test]
fn a_guide_carries_over_and_is_not_joined_by_another() {
    let world = bare().join(1, 2).mob(38, "guide", "", "");
    let mut server = Server::start(&world, false);
    server.run("east\nspawn item 1\nget nut\ngive nut to guide");
    server.restart(&world);
    server.run("30\nwest");
    assert_eq!(census(&server.game), [1, 0]);
    assert_serves(&mut server, "guide");
}

#[test]
fn a_master_who_does_not_come_back_keeps_no_guide_and_blocks_no_spawn() {
    let world = wood("{mobid: 3, respawnrate: 2 rounds}").mob(38, "guide", "", "");
    let mut server = Server::start(&world, false);
    server.run("east\nask rat about it\nwest\ngive 1 gold to rat\ngive 1 gold to guide");
    let mut saved = SavedWorld::default();
    server.stored.into_iter().for_each(|change| saved.apply(change));
    let mut game = Game::new(setup(&world), saved, 0, 0).unwrap();
    game.apply(Input::Advance(59_000));
    assert_eq!(census(&game), [2, 0]);
    game.apply(Input::Advance(80_000));
    assert_eq!(census(&game), [1, 1]);
}
