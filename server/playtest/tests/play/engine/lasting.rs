//! What a restart keeps of rooms, and the tutorial.

use chitter_game::{Input, Role, UserId};

use super::{
    copies::dungeon,
    server::{Server, newcomer},
    world::{World, ids},
};

#[test]
fn a_sword_is_in_exactly_one_place_after_each_move() {
    let world = World::row(1).item(1, "sword", "");
    let world = world.room(1, "containers: {chest: {items: [{itemid: 1}], gold: 5}}");
    let mut server = Server::start(&world, false);
    for (lines, chest, pack, gold) in [
        ("get all from chest", "nothing\n", &[1][..], 30),
        ("put sword in chest\nput 8 gold in chest", "sword, 8 gold\n", &[], 22),
        ("get sword from chest\nstash sword", "8 gold\n", &[], 22),
        ("get sword from stash", "8 gold\n", &[1], 22),
    ] {
        server.run(lines);
        server.restart(&world);
        server.expect("look chest", &format!("In the chest: {chest}"));
        let ash = server.ash();
        assert_eq!((&ids(&ash.items)[..], ash.gold, ash.room_items.len()), (pack, gold, 0));
    }
}

#[test]
fn a_temporary_chest_leaves_its_contents_on_the_floor() {
    let world = World::row(1).item(1, "sword", "");
    let mut server = Server::start(&world, false);
    server.expect("spawn container box\nspawn item 1\nget sword\nput sword in box", "You put");
    server.restart(&world);
    assert_eq!(ids(&server.ash().room_items), [1]);
}

#[test]
fn open_locks_keyrings_and_signs_carry_on() {
    let world = World::row(1).exit(1, "east", 2, "lock: {difficulty: 2, relockinterval: 9 rounds}");
    let world = world.item(1, "key", "type: key, keylockid: 1-east");
    let mut server = Server::start(&world, false);
    server.run("spawn item 1\nget key\nunlock east\nskillset scribe 2\nscribe sign <ansi>Hi");
    server.restart(&world);
    server.expect("look", "A sign reads: <ansi>Hi\nExits: east\n");
    server.expect("9\neast", "You unlock the east exit.");
}

#[test]
fn a_mutator_keeps_its_exit_and_its_timer() {
    let gap = "{mutatorid: gap, exits: {gap: {roomid: 2}}, decayrate: 9 rounds}";
    let script = "function onCommand_burrow(rest, user, room) { room.AddMutator('gap') }";
    let world = World::row(2).file("mutators/gap.yaml", gap).script("room", 1, script);
    let mut server = Server::start(&world, false);
    server.run("burrow\n5\ndrop 1 gold");
    server.restart(&world);
    server.expect("3\nlook", "Exits: east, gap\n");
    server.expect("1\nlook", "Exits: east\n");
}

#[test]
fn the_time_of_day_carries_on() {
    let mut server = Server::start(&World::row(1), false);
    server.run("server night\n75\ndrop 1 gold");
    server.restart(&World::row(1));
    server.expect("time", "It is 10:00PM");
}

#[test]
fn nothing_of_a_copy_is_kept_for_the_next_with_its_id() {
    for is_lost_in_a_reload in [false, true] {
        let mut server = Server::start(&dungeon(), false);
        server.run("dive\nget nut\ndrop 5 gold");
        if is_lost_in_a_reload {
            server.reload(&World::row(1));
        }
        server.restart(&dungeon());
        assert_eq!(server.ash().room.0, 1);
        server.run("dive");
        let ash = server.ash();
        assert_eq!((ids(&ash.room_items), ash.room_gold, ash.room_mobs.len()), (vec![1], 0, 1));
    }
}

fn school() -> World {
    let world = World::row(2).join(900, 901).exit(901, "out", 1, "").item(1, "slate", "");
    world.spawns(900, "{itemid: 1}").mob(38, "guide", "", "")
}

#[test]
fn each_newcomer_has_a_tutorial_of_their_own_and_a_guide_after_it() {
    let mut server = Server::start(&school(), true);
    server.game.apply(Input::enter(UserId(2), Role::Player, newcomer("Bob", true)));
    server.expect("get slate\nlook", "Room 900\nBare.\nExits: east\n");
    let bob = server.game.view_character(UserId(2)).unwrap();
    assert!(bob.room != server.ash().room && ids(&bob.room_items) == [1]);
    assert!(!server.run("east").contains("guide"));
    server.expect("out", "A guide falls in beside you");
    assert_eq!(server.ash().room.0, 1);
}

#[test]
fn an_unfinished_tutorial_starts_again_and_a_finished_one_does_not() {
    let mut server = Server::start(&school(), true);
    server.run("east");
    server.restart(&school());
    server.expect("look", "Room 900");
    server.run("east\nout\nquit");
    server.restart(&school());
    assert_eq!(server.ash().room.0, 1);
}

#[test]
fn a_newcomer_who_declines_the_tutorial_or_has_none_starts_in_the_start_room() {
    assert_eq!(Server::start(&school(), false).ash().room.0, 1);
    assert_eq!(Server::start(&World::row(1), true).ash().room.0, 1);
}
