//! What a player hands to a mob does not leave the world with it.

use super::{
    copies::dungeon,
    server::Server,
    world::{PUPPET, World, ids},
};

/// The broker's bravo wields a sword, and carries a nut and 9 gold.
fn market() -> World {
    let bravo = "gold: 9, items: [{itemid: 1}], equipment: {weapon: {itemid: 2}}";
    World::row(2)
        .item(1, "nut", "")
        .item(2, "sword", "type: weapon, damage: {diceroll: 1d2}")
        .item(3, "cap", "type: head, value: 5")
        .mob(1, "broker", "shop: [{mobid: 2, price: 1}]", "")
        .mob(2, "bravo", bravo, "itemdropchance: 0")
        .spawns(1, "{mobid: 1}")
}

#[test]
fn the_players_own_copy_is_the_one_returned() {
    for orders in ["", "ask bravo to equip sword", "ask bravo to remove sword"] {
        let mut play = market().play();
        play.obtain(&[2]).run("skillset enchant 4\nenchant sword\nrename sword \"Dawn\"");
        let own = play.run("look dawn");
        play.run(&format!("hire bravo\ngive dawn to bravo\n{orders}\ndismiss bravo\nget all"));
        assert_eq!((play.pack(), play.run("look dawn")), (vec![2], own), "{orders}");
    }
}

#[test]
fn a_gift_does_not_make_up_for_what_a_servant_has_parted_with() {
    let mut play = market().play();
    play.run("hire bravo\nask bravo to give nut to ash\nask bravo to give 9 gold to ash");
    play.run("give nut to bravo\ngive 5 gold to bravo\ndismiss bravo");
    assert_eq!((play.items(1, 1), play.room(1).gold), (1, 5));
}

#[test]
fn a_mob_that_dies_or_vanishes_leaves_a_players_gear_but_not_its_own() {
    for (mob, end) in [
        ("hire bravo", "suicide"),
        ("hire bravo", "despawn"),
        ("spawn mob 2", "suicide"),
        ("spawn mob 2", "suicide vanish"),
    ] {
        let mut play = market().play();
        play.obtain(&[3]).run(&format!("{mob}\ngive 5 gold to bravo\ngive cap to bravo"));
        play.expect("look bravo", "head     cap");
        play.run(&format!("command bravo {end}"));
        let purse = if end == "suicide" { 14 } else { 5 };
        let left = (play.mobs(1, 2), play.items(1, 3), play.items(1, 2), play.room(1).gold);
        assert_eq!(left, (0, 1, 0, purse), "{mob}, {end}");
    }
}

/// The hag of room 3 has a ring and 9 gold of its own.
fn den(keys: &str) -> World {
    let world = dungeon().item(2, "ring", "").mob(4, "hag", "gold: 9, items: [{itemid: 2}]", keys);
    world.script("mob", 4, PUPPET).spawns(3, "{mobid: 4}")
}

#[test]
fn a_gift_to_a_mob_in_a_private_copy_comes_back_by_letter_once_however_that_ends() {
    for fate in ["", "do despawn", "do suicide", "do drop ring\ndo drop 5 gold", "do west"] {
        let steps = [
            "dive\neast",
            "give ring to hag\ngive 5 gold to hag",
            fate,
            "teleport 1",
            "80",
            "inbox",
        ];
        for done in 2..=steps.len() {
            let mut server = Server::start(&den(""), false);
            server.run("spawn item 2\nget ring");
            steps[..done].iter().for_each(|lines| drop(server.run(lines)));
            for _ in 0..2 {
                if done < steps.len() {
                    server.restart(&den(""));
                    server.run("dive\ninbox");
                }
                let ash = server.ash();
                assert_eq!((ids(&ash.items), ash.gold), (vec![2], 25), "{fate:?} after {done}");
            }
        }
    }
}

#[test]
fn each_giver_gets_back_their_own() {
    let mut play = den("").play();
    play.obtain(&[2]).run("dive\neast\ngive ring to hag\ngive 5 gold to hag\n/as Bob");
    play.obtain(&[1]).run("teleport ash\ngive nut to hag\ngive 7 gold to hag\nteleport 1");
    play.run("/as Ash\nteleport 1\n/wait 80 rounds\ninbox");
    assert_eq!((play.pack(), play.state().gold), (vec![2], 25));
    play.run("/as Bob\ninbox");
    assert_eq!((play.pack(), play.state().gold), (vec![1], 25));
}

#[test]
fn a_gift_that_was_handed_back_is_not_sent_as_well() {
    for (keys, lines) in
        [("giftrefusal: say No.", ""), ("", "do give ring to ash\ndo give 5 gold to ash")]
    {
        let mut play = den(keys).play();
        play.obtain(&[2])
            .run(&format!("dive\neast\ngive ring to hag\ngive 5 gold to hag\n{lines}"));
        play.run("teleport 1\n/wait 80 rounds\ninbox");
        assert_eq!((play.pack(), play.state().gold), (vec![2], 25), "{keys}");
    }
}

#[test]
fn a_gift_comes_back_when_a_reload_takes_away_the_mobs_room() {
    for way in ["dive\neast", "teleport 3"] {
        let mut play = den("").play();
        play.obtain(&[2]).run(&format!("{way}\ngive ring to hag\ngive 5 gold to hag"));
        play.reload(&World::row(1).item(2, "ring", ""));
        play.run("inbox");
        assert_eq!((play.pack(), play.state().gold), (vec![2], 25), "{way}");
    }
}

#[test]
fn what_was_dropped_in_a_copy_comes_back_whoever_else_has_picked_things_up() {
    for lines in ["get 9 gold", "get 9 gold\ndo get all"] {
        let mut play = den("").play();
        play.run("dive\neast\ndrop 9 gold\n/as Bob");
        play.obtain(&[1]).run(&format!("teleport ash\ndrop nut\ndrop 5 gold\n/as Ash\n{lines}"));
        play.run("teleport 1\n/as Bob\nteleport 1\n/wait 80 rounds\ninbox");
        assert_eq!((play.pack(), play.state().gold), (vec![1], 25), "{lines}");
        play.run("/as Ash\ninbox");
        assert_eq!((play.pack(), play.state().gold), (vec![], 25), "{lines}");
    }
}
