//! Private copies of rooms, and the room of the dead.

use super::world::{PUPPET, World};

/// `dive` takes a player to new copies of rooms 2 and 3, which count their visitors.
pub(super) fn dungeon() -> World {
    let door = "function onCommand_dive(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([2, 3])[2]); return true }";
    let count = "let visits = 0;
        function onEnter(user, room) { user.SendText(`[${room.RoomIdSource()} ${++visits}]`) }";
    let world = World::row(3).item(1, "nut", "").mob(1, "rat", "", "");
    world.spawns(2, "{mobid: 1}, {itemid: 1}").script("room", 1, door).script("room", 2, count)
}

#[test]
fn each_copy_has_its_own_mobs_items_and_script() {
    let mut play = dungeon().play();
    play.expect("dive\nget nut", "[2 1]");
    play.slay("rat");
    play.expect("east\nwest", "[2 2]");
    let first = play.here();
    play.expect("/as Bob\ndive", "[2 1]\nRoom 2\nBare.\nExits: east, west\nOn the ground: nut");
    assert!(first >= 1_000_000_000 && play.here() != first);
    assert_eq!((play.mobs(play.here(), 1), play.mobs(2, 1), play.items(2, 1)), (1, 1, 1));
}

#[test]
fn copies_last_while_a_player_is_in_any_of_them() {
    let mut play = dungeon().play();
    play.obtain(&[99]).run("dive\ndrop doom");
    let copy = play.here();
    play.run("east\n/wait 200 rounds\nwest\nwest");
    assert_eq!((play.here(), play.items(copy, 99)), (1, 1));
    play.run("/wait 2 rounds");
    assert_eq!((play.items(copy, 99), play.mobs(copy, 1)), (0, 0));
}

#[test]
fn someone_who_quits_in_a_copy_comes_back_to_the_start() {
    let mut play = dungeon().play();
    play.run("dive\nget nut\nquit\n/wait 5 rounds\n/as Ash");
    assert_eq!((play.here(), play.pack()), (1, vec![1]));
}

#[test]
fn a_reload_changes_copies_as_it_does_their_sources() {
    let mut play = dungeon().play();
    play.run("dive\nget nut");
    let copy = play.here();
    play.reload(&dungeon().room(2, "nouns: {moss: Green.}").spawns(3, "{mobid: 1}"));
    play.expect("look moss", "Green.");
    assert_eq!((play.here(), play.mobs(copy, 1), play.items(copy, 1)), (copy, 1, 0));
    play.expect("east", "Also here: rat");
    assert!(play.reload(&World::row(2)).contains("no more"));
    play.run("/wait 5 rounds");
    assert_eq!(play.here(), 1);
}

#[test]
fn a_key_fits_the_copies_of_its_lock() {
    let world = dungeon().exit(2, "up", 3, "lock: {difficulty: 2}");
    let mut play = world.item(2, "key", "type: key, keylockid: 2-up").play();
    play.obtain(&[2]).expect("dive\nup", "Room 3");
    play.expect("teleport 2\nlook", "up (locked)");
}

#[test]
fn a_temporary_exit_goes_when_the_copy_behind_it_does() {
    let script = "function onCommand_rift(rest, user, room) {
        room.AddTemporaryExit('gate', '', CreateInstancesFromZone('Town')[100], '1 day') }";
    let mut play = World::row(1).join(100, 101).script("room", 1, script).play();
    play.expect("rift\ngate\neast", "Room 101");
    play.run("/wait 1 round\nteleport 1\n/wait 2 rounds\ngate");
    assert_eq!((play.here(), play.state().exits.len()), (1, 0));
    play.expect("rift\ngate", "Room 100");
}

/// Room 75 heals the dead by a mutator, and its script lets them out.
fn limbo() -> World {
    let script = "function onIdle(room) {
        const isWhole = room.GetPlayers().every(it => it.GetHealth() == it.GetHealthMax());
        if (isWhole && room.AddTemporaryExit('bright portal', '', 0, '1 hour')) room.SendText('Go.')
    }";
    World::row(2)
        .room(75, "mutators: [{mutatorid: balm}]")
        .file("mutators/balm.yaml", "{mutatorid: balm, playerbuffids: [1]}")
        .buff(1, "balm", "")
        .script("buff", 1, "function onStart(it) { it.AddHealth(99) }")
        .script("room", 75, script)
}

#[test]
fn the_dead_recover_alone_and_leave_by_the_scripts_portal() {
    let mut play = limbo().play();
    play.expect("suicide", "Room 75");
    play.expect_not("/as Bob\nsuicide\nlook", "Also here");
    assert_eq!(play.run("/wait 5 rounds").matches("Go.").count(), 1);
    play.run("portal");
    assert_eq!(play.here(), 1);
}

#[test]
fn quitting_is_no_way_out_of_the_death_room() {
    let mut play = limbo().play();
    play.expect("suicide\nquit\n/wait 5 rounds\n/as Ash\nlook", "Room 75");
    play.expect("/wait 5 rounds\nportal", "Room 1");
}

#[test]
fn a_death_room_with_a_way_out_is_shared() {
    let mut play = World::row(2).rules("world.death_room: 2").play();
    play.expect("suicide\n/as Bob\nsuicide", "Also here: Ash");
    assert_eq!(play.here(), 2);
}

#[test]
fn a_mutators_exit_and_a_mobs_errand_stay_within_the_copies() {
    let gap = "{mutatorid: gap, exits: {crack: {roomid: 3}}}";
    let world = dungeon().file("mutators/gap.yaml", gap).room(2, "mutators: [{mutatorid: gap}]");
    for order in ["pathto 3\n/wait", "go 3"] {
        let mut play = world.clone().script("mob", 1, PUPPET).play();
        play.run(&format!("dive\ndo {order}\ncrack"));
        assert!(play.here() > 3);
        assert_eq!((play.mobs(play.here(), 1), play.mobs(3, 1)), (1, 0), "{order}");
    }
}

#[test]
fn a_script_furnishes_empty_rooms_which_outlast_a_reload_and_end_as_copies_do() {
    let script = "let ids; function onCommand_maze(rest, user) {
            ids = CreateEmptyRoomInstances(2);
            GetRoom(ids[1]).SetTitle('Heart');
            GetRoom(ids[0]).AddTemporaryExit('on', 'on', ids[1], '1 day');
            user.MoveRoom(ids[0]); return true }
        function onCommand_left(rest, user) { user.SendText(`${ids.filter(GetRoom).length} left`); return true }";
    let world = World::row(1).script("room", 1, script);
    let mut play = world.play();
    play.expect("maze\nmap", "An Empty Room\nThere is nothing here.\nExits: on");
    play.reload(&world);
    play.expect("on\n/wait 99 rounds", "Heart");
    play.expect("quit\n/wait 2 rounds\n/as Ash\nleft", "0 left");
}
