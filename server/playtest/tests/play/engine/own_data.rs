//! Each copy of a mob or an item has data and waits of its own.

use super::{server::Server, world::World};

/// `rub` counts on the lamp that it names, carried, worn or on the floor. `light` burns it down.
const LAMP: &str = "function rub(user, item) {
        item.SetPermData('rubs', (item.GetPermData('rubs') ?? 0) + 1);
        user.SendText('Rubs: ' + item.GetPermData('rubs'));
        return true;
    }
    function onCommand_rub(user, item) { return rub(user, item) }
    function onFloorCommand_rub(user, item) { return rub(user, item) }
    async function onCommand_light(user, item) {
        await wait(10);
        item.Rename('hot lamp');
        SendBroadcast(`Hot: ${item.GetHolder()?.GetCharacterName()} ${item.GetRoomId()} ${item.IsWorn()}`);
        await wait(10);
        SendBroadcast('Gone: ' + item.Destroy());
    }";

fn lamps(script: &str) -> World {
    let world = World::row(2).item(1, "lamp", "type: head, subtype: wearable");
    let world = world.item(2, "sack", "capacity: 3").mob(1, "imp", "", "maxwander: 0");
    world.room(1, "isstorage: true, containers: {chest: {}}").script("item", 1, script)
}

#[test]
fn an_items_data_goes_wherever_it_does() {
    let world = lamps(LAMP);
    let mut server = Server::start(&world, false);
    server.run("spawn item 1\nspawn item 2\nget all");
    for (rubs, lines) in (1..).zip([
        "",
        "wear lamp",
        "remove lamp\ndrop lamp",
        "get lamp\nput lamp in sack\ndrop sack\nget sack\nget lamp from sack",
        "put lamp in chest\nget lamp from chest",
        "storage add lamp\nstorage remove lamp",
    ]) {
        for line in lines.lines() {
            let seen = server.run(line);
            assert!(seen.starts_with("You"), "{line}: {seen}");
            server.restart(&world);
        }
        server.expect("rub lamp", &format!("Rubs: {rubs}\n"));
    }
    let stored = serde_json::to_string(&server.game.records().iter().find_map(|it| match it {
        chitter_game::Change::Character(_, saved) => Some(saved.clone()),
        _ => None,
    }));
    assert!(stored.unwrap().contains(r#""data":{"rubs":6}"#));
}

#[test]
fn equal_items_do_not_share_it() {
    let mut play = lamps(LAMP).play();
    play.obtain(&[1, 1]).run("spawn item 1\nwear lamp");
    assert_eq!(play.run("rub 1.lamp\nrub 1.lamp\nrub 2.lamp"), "Rubs: 1\nRubs: 2\nRubs: 1\n");
    play.expect("/as Bob\nrub lamp", "Rubs: 1");
    play.expect("/as Ash\ngive lamp to bob\n/as Bob\nrub lamp", "Rubs: 3");
}

#[test]
fn a_bare_name_keeps_meaning_the_same_one_of_two_equal_items() {
    let mut play = lamps(LAMP).play();
    play.run("/set item 1\n/set item 1");
    assert_eq!(play.run(&["rub lamp"; 4].join("\n")), "Rubs: 1\nRubs: 2\nRubs: 3\nRubs: 4\n");
}

#[test]
fn temporary_data_goes_wherever_its_item_does() {
    let world = lamps(&LAMP.replace("PermData", "TempData"));
    let mut server = Server::start(&world, false);
    server.run("spawn item 1\nspawn item 2\nget all");
    let moves = [
        "wear lamp",
        "",
        "remove lamp\ndrop lamp",
        "get lamp\nput lamp in sack\nget lamp from sack",
    ];
    for (rubs, lines) in (1..).zip(moves) {
        server.expect(&format!("{lines}\nrub lamp"), &format!("Rubs: {rubs}\n"));
    }
    server.expect("spawn item 1\nget lamp\nrub 2.lamp", "Rubs: 1\n");
}

#[test]
fn data_that_is_set_on_a_kept_copy_is_saved_with_its_other_changes() {
    let room = "function onCommand_keep(rest, user, room) {
            room.SetTempData('lamp', user.FindInBackpack('lamp')); return true }
        function onCommand_mark(rest, user, room) {
            const kept = room.GetTempData('lamp');
            kept.SetTempData('a', 1); kept.SetPermData('b', 2); user.UpdateItem(kept);
            const real = user.FindInBackpack('lamp');
            user.SendText([real.GetTempData('a'), real.GetPermData('b')]); return true }";
    lamps("").script("room", 1, room).play().obtain(&[1]).expect("keep\nmark", "1,2");
}

#[test]
fn an_item_is_taken_even_from_a_bag_and_its_twin_is_left() {
    let fuse = "async function onCommand_prime(user, item, room) {
        await wait(1);
        const holder = item.GetHolder();
        if (holder) holder.TakeItem(item); else room.DestroyItem(item);
        user.SendText(`In ${item.GetRoomId()}, with ${user.CountItems(1)} left.`) }";
    for lines in ["", "put lamp in sack", "put lamp in sack\ndrop sack"] {
        let mut play = lamps(fuse).play();
        play.obtain(&[1, 1, 2]).run(&format!("prime lamp\n{lines}"));
        play.expect("/wait 1 round", "In null, with 1 left.");
        assert!(play.pack().contains(&1) && play.state().worn.is_empty(), "{lines}");
        play.expect("get lamp from sack", "nothing like that");
    }
}

#[test]
fn another_script_takes_an_item_that_has_been_bagged_since_but_not_one_worn_or_given_away() {
    let room = "async function onCommand_hex(rest, user) {
        const lamp = user.FindInBackpack('lamp');
        await wait(1); user.TakeItem(lamp);
        user.SendText(`Left: ${user.CountItems(1) + GetUser(2).CountItems(1)}`) }";
    for (line, left) in [("wear lamp", 1), ("put lamp in sack", 0), ("give lamp to bob", 1)] {
        let mut play = lamps("").script("room", 1, room).play();
        play.run("/as Bob\n/as Ash");
        play.obtain(&[1, 2])
            .expect(&format!("hex\n{line}\n/wait 1 round"), &format!("Left: {left}"));
    }
}

#[test]
fn another_script_reaches_the_very_item_that_it_was_given() {
    let room = "function onCommand_mark(rest, user, room) {
        const sack = user.FindInBackpack('sack');
        const all = [user.GetWornItem('head'), user.FindInBackpack('lamp'), sack.GetContents()[0],
            room.GetItems()[0], room.GetContainer('chest').GetItems()[0]];
        all.forEach((it, at) => rest ? it.SetPermData('at', at) : user.SendText(it.GetPermData('at')));
        return true }";
    let mut play = lamps("").script("room", 1, room).play();
    play.obtain(&[1, 1, 1, 1, 1, 2])
        .run("put lamp in chest\ndrop lamp\nput lamp in sack\nwear lamp");
    assert_eq!(play.run("mark them\nmark"), "0\n1\n2\n3\n4\n");
}

#[test]
fn what_is_set_when_it_is_lost_is_there_when_it_is_found() {
    let script = "function onLost(user, item) { item.SetPermData('from', user.GetCharacterName()) }
        function onFound(user, item) { SendBroadcast('From ' + item.GetPermData('from')) }";
    let mut play = lamps(script).play();
    play.run("/as Bob\n/as Ash");
    play.obtain(&[1, 1]).expect("give lamp to bob", "From Ash");
    play.expect("/as Bob\ndrop lamp\n/as Ash\nget lamp", "From Bob");
}

#[test]
fn a_waiting_hook_follows_its_item_and_no_other() {
    for (lines, whereabouts) in [
        ("", "Ash 1 false"),
        ("wear 2.lamp", "Ash 1 true"),
        ("east\ndrop 2.lamp\nwest", "undefined 2 false"),
        ("put 2.lamp in sack\ngive sack to bob\n/as Bob\neast\n/as Ash", "Bob 2 false"),
        ("spawn mob 1\ngive 2.lamp to imp", "imp 1 true"),
    ] {
        let mut play = lamps(LAMP).play();
        play.run("/as Bob\n/as Ash");
        play.obtain(&[1, 1, 2]).run(&format!("light 2.lamp\n{lines}"));
        play.expect("/wait 10 real seconds", &format!("Hot: {whereabouts}"));
        play.expect("/wait 10 real seconds", "Gone: true");
        let pack = play.run("inventory");
        assert!(pack.contains("lamp") && !pack.contains("hot"), "{lines}: {pack}");
        assert_eq!(play.items(2, 1), 0);
    }
}

#[test]
fn what_a_hook_changes_after_a_wait_is_saved() {
    let mut play = lamps(LAMP).play();
    play.obtain(&[1]).expect("light lamp\ndrop lamp\n/wait 10 real seconds\nlook", "hot lamp");
}

#[test]
fn an_items_waits_end_when_it_leaves_the_world() {
    for lines in ["trash lamp", "storage add lamp", "quit\n/as Bob"] {
        let mut play = lamps(LAMP).play();
        play.obtain(&[1]).run("spawn item 1\nlight lamp");
        play.expect_not(&format!("{lines}\n/wait 30 real seconds"), "Hot");
        assert_eq!(play.items(1, 1), 1);
    }
}

#[test]
fn a_hook_that_has_used_its_item_up_carries_on_for_the_player() {
    let script = "async function onCommand_rub(user, item) {
        user.TakeItem(item); await wait(1); user.SendText('A genie.') }";
    lamps(script).play().obtain(&[1]).expect("rub lamp\n/wait 1 round", "A genie.");
}

#[test]
fn an_old_copy_of_a_bag_neither_loses_nor_doubles_its_contents() {
    let room = "async function onCommand_hex(rest, user) {
        const sack = user.FindInBackpack('sack'); sack.SetPermData('marked', true);
        await wait(1); sack.Rename('old sack'); user.UpdateItem(sack);
        await wait(1); user.TakeItem(sack) }";
    let mut play = lamps("").script("room", 1, room).play();
    play.obtain(&[1, 2]).run("put lamp in sack\nhex\nget lamp from sack\n/wait 1 real second");
    play.expect("put lamp in sack", "in the old sack");
    play.run("/wait 1 real second");
    assert_eq!(play.pack(), [1]);
}

#[test]
fn each_mob_keeps_its_own_data_while_top_level_variables_are_shared() {
    let script = "let all = 0; function onAsk(mob, room) {
        mob.SetTempData('n', mob.GetTempData('n') + 1);
        mob.SetMiscCharacterData('n', mob.GetMiscCharacterData('n') + 1);
        room.SendText([++all, mob.GetTempData('n'), mob.GetMiscCharacterData('n')]) }";
    let world = lamps("").spawns(1, "{mobid: 1}, {mobid: 1}").script("mob", 1, script);
    let mut server = Server::start(&world, false);
    server.expect("ask imp\nask imp\nask 2.imp", "3,1,1");
    server.restart(&world);
    server.expect("ask imp", "1,1,3");
    server.expect("ask 2.imp", "2,1,2");
}
