//! When each hook is called, with what, and what its answer does.

use super::world::{DEADLY, TOUGH, World};
use crate::harness::Play;

/// Scripts may call `log(...)`, which every player sees.
fn scripted(world: World, kind: &str, id: i32, source: &str) -> World {
    let log = "function log(...words) { SendBroadcast('[' + words.join(' ') + ']') }";
    world.script(kind, id, &format!("{source}\n{log}"))
}

fn room(id: i32, source: &str) -> Play {
    scripted(World::row(3), "room", id, source).play()
}

fn mob(character: &str, source: &str) -> Play {
    let world =
        World::row(2).item(1, "nut", "").mob(1, "imp", character, "").spawns(1, "{mobid: 1}");
    scripted(world, "mob", 1, source).play()
}

fn item(source: &str) -> Play {
    let world = World::row(1).item(1, "lamp", "uses: 2, value: 5");
    let world = world.mob(1, "grocer", "shop: [{itemid: 1}]", "").spawns(1, "{mobid: 1}");
    scripted(world, "item", 1, source).play()
}

#[test]
fn a_room_loads_once_and_sees_comings_and_goings() {
    let mut play = room(
        2,
        "function onLoad(room) { log('load', room.RoomId()) }
        function onEnter(user, room) { log('enter', user.UserId(), room.RoomId()) }
        function onExit(user, room) { log('exit', user.GetRoomId(), room.RoomId()) }",
    );
    play.expect("east", "[load 2]\n[enter 1 2]\nRoom 2");
    play.expect("east", "[exit 3 2]\nRoom 3");
    assert!(play.run("teleport 2").starts_with("[enter 1 2]"));
    play.expect("quit\n/as Ash", "[enter 1 2]");
    play.expect("teleport 1", "[exit 1 2]");
}

#[test]
fn only_a_real_false_from_on_enter_hides_the_room() {
    assert_eq!(room(2, "function onEnter() { return false }").run("east"), "");
    room(2, "function onEnter() { return 0 }").expect("east", "Room 2");
}

#[test]
fn a_player_whom_a_hook_moves_on_sees_only_where_they_end_up() {
    for (id, hook) in [(2, "onEnter"), (1, "onExit")] {
        for line in ["east", "teleport 2"] {
            let seen = room(id, &format!("function {hook}(user) {{ user.MoveRoom(3) }}")).run(line);
            assert_eq!(seen, "Room 3\nBare.\nExits: west\n");
        }
    }
}

#[test]
fn a_rooms_on_idle_runs_while_a_player_is_there_and_can_hush_it() {
    let world = World::row(2).room(1, "idlemessages: [Drip., Drop.]");
    let mut play =
        scripted(world, "room", 1, "function onIdle(room) { log(room); return true }").play();
    assert_eq!(play.run("/wait 100 rounds"), "[1]\n".repeat(100));
    play.expect_not("east\n/wait", "[1]");
}

#[test]
fn a_command_hook_gets_the_full_name_and_its_own_hook_wins() {
    let mut play = room(
        1,
        "function onCommand(cmd, rest) { log(cmd, rest); return cmd == 'east' }
        function onCommand_look(rest) { log('own', rest) }",
    );
    play.expect("take The Thing", "[get The Thing]\nYou don't see");
    assert!(play.run("l").starts_with("[own ]\nRoom 1"));
    play.expect("n\nFROB it", "[north ]\nYou can't go that way.\n[frob it]");
    assert_eq!(play.run("e\ngo east"), "[east ]\n[east ]\n");
}

#[test]
fn a_command_goes_to_mobs_then_the_room_then_the_item() {
    let world = World::row(1).item(1, "lamp", "").mob(1, "imp", "", "").spawns(1, "{mobid: 1}");
    let world = scripted(
        world,
        "mob",
        1,
        "function onCommand(cmd, rest, mob, room, d) {
        log('mob', rest, d.sourceType, d.sourceId); return cmd == 'poke' }",
    );
    let world = scripted(world, "room", 1, "function onCommand() { log('room') }");
    let mut play = scripted(
        world,
        "item",
        1,
        "function onCommand(cmd, user, item, room) {
        log(cmd, item.Name(), room); return true }",
    )
    .play();
    assert_eq!(play.obtain(&[1]).run("rub lamp"), "[mob lamp user 1]\n[room]\n[rub lamp 1]\n");
    assert_eq!(play.run("poke lamp"), "[mob lamp user 1]\n");
}

#[test]
fn mobs_of_a_kind_share_a_script_and_a_tag_picks_another() {
    let world = World::row(1)
        .mob(1, "imp", "", "")
        .spawns(1, "{mobid: 1, count: 2}, {mobid: 1, scripttag: odd}");
    let world =
        world.file("mobs/scripts/1-it-odd.js", "function onIdle() { SendBroadcast('odd') }");
    let source = "let n; function onLoad(mob) { n = 10 } function onIdle(mob, room) { log(++n) }";
    assert_eq!(scripted(world, "mob", 1, source).play().run("/wait"), "[11]\n[12]\nodd\n");
}

#[test]
fn true_from_a_mobs_on_idle_keeps_it_out_of_trouble() {
    let world = World::row(1).mob(1, "imp", "", "hostile: true");
    let mut play = world.script("mob", 1, "let n = 0; function onIdle() { return ++n < 5 }").play();
    play.expect_not("spawn mob 1\n/wait 4 rounds", "attacks");
    play.expect("/wait", "The imp attacks you!");
}

#[test]
fn a_mob_is_asked_given_and_shown() {
    let mut play = mob(
        "",
        "function onAsk(mob, room, d) { log(d.askText); return d.askText != 'x' }
        function onGive(mob, room, d) { log(d.item.ItemId, d.gold, mob.HasItemId(1)) }
        function onShow(mob, room, d) { log('shown', d.item.ItemId) }",
    );
    assert!(play.run("ask imp about the Moon").ends_with("[the Moon]\n"));
    play.expect("ask imp x", "nothing to say");
    play.obtain(&[1]).expect("show nut imp", "[shown 1]");
    play.expect("give 3 gold imp", "[0 3 false]");
    play.expect("give nut to imp", "[1 0 true]");
}

#[test]
fn a_mob_is_hurt_and_dies_once_for_each_attacker() {
    let mut play = mob(
        "",
        "function onHurt(mob, room, d) { log('hurt', d.damage > 0, typeof d.crit) }
        function onDie(mob, room, d) { log('die', d.sourceId, d.attackerCount, room) }",
    );
    play.run("attack imp\n/as Bob");
    let seen = play.slay("imp");
    assert!(
        seen.contains("[hurt true boolean]") && seen.ends_with("[die 1 2 1]\n[die 2 2 1]\n"),
        "{seen}"
    );
}

#[test]
fn on_hurt_can_save_a_mob() {
    let mut play = mob("", "function onHurt(mob) { mob.SetHealth(1); log('saved') }");
    play.arm();
    play.expect("attack imp\n/wait 30 rounds", "[saved]");
    assert_eq!(play.room(1).mobs[0].hp, 1);
}

#[test]
fn a_mob_hears_that_it_has_downed_a_player() {
    let source = "function onPlayerDowned(mob, user, room) { log(user.GetHealth()) }";
    mob(&format!("{DEADLY}, {TOUGH}"), source).expect("attack imp\n/wait 30 rounds", "[-5]");
}

#[test]
fn an_item_is_found_and_lost() {
    let mut play = item(
        "function onFound(user, item) { log('found', user); item.AddUsesLeft(5) }
        function onLost(user, item) { log('lost', item.GetUsesLeft()) }",
    );
    play.expect("spawn item 1\nget lamp", "[found 1]");
    play.expect("/as Bob\n/as Ash\ngive lamp bob", "[lost 7]\n[found 2]");
}

#[test]
fn on_purchase_can_keep_the_item_and_the_gold() {
    let mut play = item("function onPurchase(user) { return user.GetGold() >= 20 }");
    play.run("buy 2 lamps");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 15));
}

#[test]
fn an_item_whose_uses_run_out_is_destroyed_unless_the_hook_threw() {
    let mut play = item(
        "function onCommand_rub(user, item) { item.AddUsesLeft(-1); return true }
        function onCommand_shake(user, item) { item.SetUsesLeft(0); throw 'no' }",
    );
    play.obtain(&[1]).expect("shake lamp\nrub lamp\nlook lamp", "1 use left");
    play.run("rub lamp");
    assert_eq!(play.pack(), [0; 0]);
}

#[test]
fn a_mobs_waits_add_up_and_a_players_count_from_now() {
    let mut play = mob(
        "",
        "function onAsk(mob, room, d) {
        mob.Command('say a', 1); mob.Sleep(1); mob.Command('say b; say c', 1);
        GetUser(d.sourceId).Command('say y; z', 2); GetUser(d.sourceId).Command('say x', 0.5);
    }",
    );
    play.run("talk imp");
    let seconds = [(); 3].map(|()| {
        let seen = play.run("/wait 1 real second");
        Vec::from_iter(seen.split('"').skip(1).step_by(2)).join("|")
    });
    assert_eq!(seconds, ["x|a", "y; z", "b|c"]);
}
