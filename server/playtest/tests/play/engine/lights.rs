//! Items that give light, and their fuel.

use chitter_game::Urgency;

use super::{server::Server, world::World};

const DARK: &str = "too dark";

fn cave() -> World {
    World::row(2)
        .room(2, "biome: cave")
        .item(1, "torch", "type: light, fuel: 50 rounds")
        .item(2, "lantern", "type: light, fuel: 5 rounds, keepwhenspent: true, value: 40")
        .item(3, "glowing helm", "type: head, light: true")
}

#[test]
fn a_light_shines_when_worn_or_lying_but_not_from_the_pack() {
    let mut play = cave().play();
    play.obtain(&[1, 3]).expect("east", DARK);
    play.obtain(&[99]).expect("light doom", "is not a light");
    play.expect("light torch\nlook", "Room 2");
    play.expect("douse torch\nlook", DARK);
    play.expect("wear helm\n/as Bob\neast", "Ash (lit)");
    play.expect("/as Ash\nremove helm\ndrop helm\nlook", "Room 2");
    play.expect("stash helm\nget helm\nstash helm\nlook", DARK);
}

#[test]
fn fuel_burns_only_while_the_light_is_on_and_warns_before_the_end() {
    let mut play = cave().play();
    play.obtain(&[1]).run("/wait 99 rounds\nhold torch\n/wait 20 rounds\nremove torch");
    play.expect("/wait 99 rounds\nlook torch", "gives light for 2 minutes more");
    play.expect_not("hold torch\neast\n/wait 24 rounds", "flickers");
    play.expect("/wait 1 round", "The torch flickers.");
    play.expect_not("/wait 4 rounds\nlook", DARK);
    play.expect("/wait 1 round\nlook", "The torch goes out, and is gone.\nIt is too dark");
    assert_eq!((play.pack(), play.state().worn), (vec![], vec![]));
}

#[test]
fn a_kept_light_stays_dark_until_a_script_refuels_it() {
    let script = "function onCommand_oil(user, item) { item.SetFuelLeft(99); return true }";
    let mut play = cave().script("item", 2, script).play();
    play.obtain(&[2]).expect("hold lantern\n/wait 9 rounds\nlook lantern", "burnt out");
    play.expect("east", DARK);
    play.expect("remove lantern\noil lantern\nhold lantern\nlook lantern", "for 20 seconds more");
}

#[test]
fn what_a_player_drops_burns_on_and_the_worlds_own_lights_do_not() {
    let world = cave().mob(1, "miner", "equipment: {offhand: {itemid: 1}}", "");
    let mut play = world.spawns(2, "{mobid: 1}, {itemid: 1}").play();
    play.obtain(&[1]).expect("drop torch\n/wait 60 rounds", "The torch goes out");
    assert_eq!((play.items(1, 1), play.items(2, 1)), (0, 1));
    play.expect("east", "miner (lit)");
}

#[test]
fn a_used_light_cannot_be_sold_and_bought_back_new() {
    let world = cave().mob(1, "grocer", "shop: [{itemid: 2}]", "").spawns(1, "{mobid: 1}");
    let mut play = world.play();
    play.obtain(&[2]).expect("offer lantern", "would pay");
    play.expect("hold lantern\n/wait 1 round\nremove lantern\nsell lantern", "what is left of");
}

#[test]
fn fuel_burns_on_after_a_restart_and_holds_up_no_output() {
    let mut server = Server::start(&cave(), false);
    server.run("spawn item 1\nspawn item 1\nget all\nhold torch");
    server.game.apply(chitter_game::Input::Advance(server.game.now() + 40_000));
    assert_eq!(server.game.take_changes(Urgency::BeforeOutput), []);
    server.run("drop torch");
    server.restart(&cave());
    assert_eq!(server.run("40").matches("goes out").count(), 1);
    assert_eq!(server.ash().worn, []);
    server.expect("20", "goes out");
}
