//! Zones that are closed to players: who gets in, and what gets out.

use chitter_content::RoomId;
use chitter_game::Role;
use chitter_playtest::Start;

use super::{
    server::Server,
    world::{PUPPET, World},
};
use crate::harness::Play;

const MOVER: &str = "function onCommand_warp(rest, user) { user.MoveRoom(+rest); return true }
    function onCommand_dive(rest, user) {
        user.MoveRoom(CreateInstancesFromRoomIds([101])[101]); return true }
    function onCommand_cheat(rest, user) { user.GiveBuff(1); user.MoveRoom(1); return true }";

/// The Wood is rooms 1 and 2, and the Town is rooms 100 and 101, to the east of it.
fn town(is_closed: bool) -> World {
    World::row(2)
        .join(2, 100)
        .join(100, 101)
        .exit(2, "crack", 101, "secret: true")
        .file("rooms/town/zone-config.yaml", &format!("{{name: Town, closed: {is_closed}}}"))
        .room(100, "isbank: true, isstorage: true")
        .item(1, "ruby", "")
        .item(2, "nut", "")
        .buff(1, "glow", "triggercount: 99")
        .quest(1, "Errand", "rewards: {roomid: 100}")
        .mob(1, "rat", "level: 9, gold: 40", "maxwander: 0")
        .mob(2, "dog", "", "")
        .spawns(100, "{mobid: 1}, {itemid: 1}")
        .script("mob", 2, PUPPET)
        .script("room", 2, MOVER)
        .script("room", 100, MOVER)
}

/// Ash is an admin, Bob builds in the Town, and Cat is a player. It is Cat's turn, in room 2.
fn play(world: &World) -> Play {
    let mut play = world.play();
    play.run("/as Bob\n/as Cat\n/as Ash\nrole cat player\nrole bob builder town");
    play.run("east\n/as Bob\neast\n/as Cat\neast");
    play
}

#[test]
fn a_player_gets_in_by_no_way() {
    let mut play = play(&town(false));
    play.run("/as Ash\nskillset cat portal 3\n/as Cat\neast\nportal set\nwest\n/as Ash");
    play.reload(&town(true));
    play.expect("teleport cat 100", "closed for now");
    play.expect("/as Cat\nlook", "Exits: west\n");
    play.expect("east", "closed for now");
    play.expect("travel Room 100", "You know no way");
    for line in ["crack", "go east", "warp 100", "dive", "follow bob\n/as Bob\neast\n/as Cat"] {
        play.run(line);
        assert_eq!(play.here(), 2, "{line}");
    }
    play.run("/as Ash\nspawn mob 2\n/as Cat\ndo givequest 1-start cat\n/wait");
    play.expect("do givequest 1-end cat\n/wait", "closed for now");
    assert_eq!(play.here(), 2);
    play.run("portal");
    assert_eq!(play.here(), 1);
}

#[test]
fn nobody_flees_in() {
    for seed in 0..10 {
        let mut play = town(true).seeded(seed);
        play.run("east\nspawn mob 1\n/as Cat\n/as Ash\nrole cat player\n/as Cat\neast\nattack rat");
        play.until("flee\n/wait", |it| it.room.0 != 2);
        assert_eq!(play.here(), 1);
    }
}

#[test]
fn only_its_own_builders_get_in() {
    let mut play = play(&town(true));
    play.expect("/as Ash\nrole cat builder wood\n/as Cat\nteleport 100", "closed for now");
    play.expect("/as Bob\neast", "Town is closed to players");
    play.expect("zone list", "Town (closed)");
}

#[test]
fn closing_shows_players_out_with_all_that_they_have() {
    let mut play = play(&town(false));
    play.run("/as Dan\n/as Ash\nrole dan player\n/as Dan\neast\neast\nquit");
    play.run("/as Ash\nspawn mob 2\ncommand dog befriend cat\n/wait\n/as Cat\neast\nget ruby");
    play.run("/set item 2\ndrop nut\n/as Ash");
    play.reload(&town(true));
    play.expect("/as Cat", "you are shown out");
    assert_eq!((play.here(), play.pack(), play.mobs(1, 2)), (1, vec![1], 1));
    play.expect("/as Dan", "is closed for now");
    assert_eq!(play.here(), 1);

    play.run("/as Bob\neast\nget nut\n/as Ash");
    assert_eq!(play.items(100, 2), 0);
    play.reload(&town(false));
    assert_eq!(play.items(100, 2), 1);
    play.run("/as Bob");
    assert_eq!((play.here(), play.pack()), (100, vec![]));
}

#[test]
fn a_builder_leaves_as_they_came_by_every_way_out() {
    for way in [
        "west",
        "teleport 1",
        "cheat",
        "suicide",
        "quit\n/as Bob\nwest",
        "dive\ndrop all\ndrop all gold\nteleport 1\n/wait 80 rounds\ninbox",
        "/as Ash\nrole bob player\n/as Bob",
        "/as Ash\nrole bob builder wood\n/as Bob",
        "quit\n/as Ash\nrole bob player\n/as Bob",
    ] {
        let mut play = play(&town(true));
        play.run("/as Bob\n/set item 2\n/set gold 7");
        let before = play.state();
        play.run("east\ndrop nut\nspawn gold 90\nget gold\nget ruby\ndeposit 20");
        play.slay("rat");
        play.run("spawn mob 2\ndo befriend bob\n/wait");
        assert!(play.state().xp > 0 && play.pack() == [1], "{:?}", play.state());
        play.run(way);
        let after = play.state();
        assert!(after.room.0 < 100, "{way}");
        assert_eq!(
            (after.items, after.worn, after.gold, after.xp, after.buffs),
            (before.items, before.worn, before.gold, before.xp, before.buffs),
            "{way}"
        );
        play.expect("/as Ash\nlocate dog", "Nobody has such a name");
    }
}

#[test]
fn nothing_is_sent_out_from_inside() {
    let mut play = play(&town(true));
    play.run("/as Ash\nskillset bob brawling 4\n/as Bob\nparty invite cat\n/as Cat\nparty accept");
    play.expect("/as Bob\neast\nget ruby", "no longer in a party");
    for line in ["storage add ruby", "auction ruby", "bid 1", "inbox", "character create Eve"] {
        play.expect(line, "can't do that in a closed zone");
    }
    play.expect("throw ruby west", "Nothing can be thrown");
    play.run("spawn mob 2\ngive ruby to dog\ndo west\ndo go 1\n/wait 3 rounds");
    assert_eq!(play.mobs(100, 2), 1);
    play.slay("rat");
    play.run("/as Cat");
    assert_eq!(play.state().xp, 0);
}

#[test]
fn a_servant_waits_outside() {
    let mut play = play(&town(true));
    play.run(
        "/as Ash\nspawn mob 2\ncommand dog befriend bob\n/wait\n/as Bob\neast\n/wait 3 rounds",
    );
    assert_eq!((play.mobs(2, 2), play.mobs(100, 2)), (1, 0));
    play.run("teleport 1");
    assert_eq!(play.mobs(1, 2), 1);
}

#[test]
fn opening_clears_away_all_that_was_made() {
    let mut play = play(&town(true));
    play.run("/as Bob\n/set item 2\neast\ngive nut to rat\nget ruby\nspawn item 2\nspawn gold 9");
    play.run("spawn mob 2\ndive\nspawn item 2\n/as Ash");
    play.reload(&town(false));
    let room = play.room(100);
    assert_eq!((play.items(100, 1), room.items.len(), room.gold, room.mobs.len()), (1, 1, 0, 1));
    play.run("/as Bob\nget all");
    assert_eq!((play.here(), play.pack()), (101, vec![2]));
    play.run("/as Cat\neast\n/set item 99\nwield doom");
    play.slay("rat");
    assert_eq!(play.items(100, 2), 0);
}

#[test]
fn a_restart_lets_nothing_out() {
    for is_still_closed in [true, false] {
        let mut server = Server::start(&town(true), false);
        server.run("spawn item 2\nget nut\nteleport 100\ndrop nut\nget ruby");
        server.restart(&town(is_still_closed));
        server.run("teleport 1");
        assert_eq!(super::world::ids(&server.ash().items), [2]);
        let nuts = server.game.view_room(RoomId(100)).items.iter().filter(|it| it.0 == 2).count();
        assert_eq!(nuts, usize::from(is_still_closed));
    }
}

#[test]
fn a_restart_sends_nothing_out_of_a_private_copy() {
    let world = town(true).spawns(101, "{mobid: 2}");
    let mut server = Server::start(&world, false);
    server.run(
        "teleport 100\nget ruby\ndive\ngive ruby to dog\nspawn mob 1\ncommand rat befriend ash\n1",
    );
    server.restart(&world);
    server.expect("inbox", "no new letters");
    assert_eq!((server.ash().room.0, server.ash().room_mobs.len()), (1, 0));
}

#[test]
fn a_bag_comes_out_with_what_it_went_in_with() {
    let mut play = play(&town(true).item(3, "sack", "capacity: 5"));
    play.run("/as Bob\n/set item 2\n/set item 3\nput nut in sack");
    play.expect(
        "east\nget ruby\nput ruby in sack\nget nut from sack\ndrop nut\nlook in sack",
        "ruby",
    );
    let seen = play.run("west\nlook in sack");
    assert!(seen.contains("nut") && !seen.contains("ruby"), "{seen}");
}

#[test]
fn the_start_rooms_zone_stays_open() {
    let mut play = play(&town(false).zone("closed: true"));
    assert_eq!(play.here(), 2);
    play.expect("/as Ash\nzone close", "cannot be closed");
}

#[test]
fn a_run_that_starts_inside_plays_the_zone_as_if_open() {
    let start = Start { room: Some(RoomId(100)), role: Role::Player, ..Start::default() };
    let mut play = Play::world(town(true).files(), start);
    play.run("get ruby\nwest\neast");
    assert_eq!((play.here(), play.pack()), (100, vec![1]));
}

/// A grocer in room 100 buys crowns, of which the world has one, in room 1.
fn market(is_closed: bool, spawns: &str) -> World {
    let world = town(is_closed).item(3, "crown", "max: 1, value: 80").spawns(1, "{itemid: 3}");
    world.mob(3, "grocer", "shop: [{itemid: 2}]", "maxwander: 0").spawns(101, spawns)
}

#[test]
fn what_players_sold_is_on_sale_again_after_opening() {
    for meanwhile in ["look", "/set item 1\nsell ruby", "command grocer despawn\n/wait", "slay"] {
        for (spawns, by_admin) in [("{mobid: 3}", "look"), ("{itemid: 2}", "spawn mob 3")] {
            let mut play = play(&market(false, spawns));
            play.run(&format!("/as Ash\nteleport 101\n{by_admin}\n/as Cat\nwest\nget crown"));
            play.expect("east\neast\neast\nsell crown", "You sell the crown");
            play.run("/as Ash");
            play.reload(&market(true, spawns));
            match meanwhile {
                "slay" => play.slay("grocer"),
                lines => play.run(lines),
            };
            play.run("zone reset all");
            assert_eq!(play.items(1, 3), 0);
            play.reload(&market(false, spawns));
            let list = play.run("list");
            assert!(list.contains("crown") && !list.contains("ruby"), "{meanwhile}: {list}");
            assert_eq!(play.mobs(101, 3), 1);
            play.expect("item list crown", "1 of max 1");
        }
    }
}

#[test]
fn what_players_sold_outlasts_a_restart_and_its_merchant() {
    let mut server = Server::start(&market(false, "{mobid: 3}"), false);
    server.expect("get crown\nteleport 101\nsell crown", "You sell the crown");
    server.restart(&market(true, "{mobid: 3}"));
    server.expect("item list crown", "1 of max 1");
    server.restart(&market(false, "{itemid: 2}"));
    server.expect("get crown", "You pick up the crown");
}

#[test]
fn what_staff_leave_inside_does_not_count_against_a_max() {
    for line in
        ["drop crown", "give crown to grocer", "sell crown", "spawn item 3", "dive\ndrop crown"]
    {
        let mut play = play(&market(true, "{mobid: 3}"));
        let room = if line.starts_with("dive") { 100 } else { 101 };
        play.run(&format!("/as Bob\nwest\nget crown\nteleport {room}\n{line}"));
        play.expect("item list crown", "1 of max 1");
        play.expect("teleport 1\nitem list crown", "1 of max 1");
        play.run("trash crown\n/as Ash\nzone reset wood");
        assert_eq!(play.items(1, 3), 1, "{line}");
    }
}

#[test]
fn a_hook_gives_nothing_to_one_who_has_left() {
    let script = "function onExit(user) { user.AddGold(5); user.SendText('Farewell.') }
        async function onCommand_pray(rest, user) {
            await wait(1); user.GiveItem(2); user.GetParty().AddGold(5) }";
    for is_closed in [true, false] {
        let mut play = play(&town(is_closed).script("room", 101, script));
        play.run("/as Bob\n/set gold 0\nteleport 101\npray\n/wait 3 rounds");
        assert_eq!((play.pack(), play.state().gold), (vec![2], 5));
        play.expect("pray\nteleport 1\n/wait 3 rounds", "Farewell.");
        let kept = if is_closed { (vec![], 0) } else { (vec![2, 2], 15) };
        assert_eq!((play.pack(), play.state().gold), kept);
    }
}
