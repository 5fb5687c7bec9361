//! What players leave in private copies of rooms comes back to them, once.

use super::{
    copies::dungeon,
    server::Server,
    world::{World, ids},
};

fn world() -> World {
    let world = dungeon().item(2, "ring", "").room(2, "containers: {box: {}}");
    world.mob(2, "porter", "items: [{itemid: 1}]", "").mob(
        3,
        "broker",
        "shop: [{mobid: 2, price: 1}]",
        "",
    )
}

#[test]
fn what_was_dropped_put_away_stashed_or_thrown_comes_by_letter_but_not_the_rooms_own() {
    let mut play = world().play();
    play.obtain(&[2; 4])
        .run("skillset brawling 4\ndive\ndrop ring\nput ring in box\nstash ring\nthrow ring east");
    play.expect("drop 5 gold\nput 6 gold in box\nwest\n/wait 80 rounds", "unread letters");
    assert_eq!((play.pack(), play.state().gold), (vec![], 14));
    play.run("inbox");
    assert_eq!((play.pack(), play.state().gold), (vec![2; 4], 25));
}

#[test]
fn what_was_picked_up_again_does_not() {
    let mut play = world().play();
    play.obtain(&[2])
        .run("dive\ndrop ring\ndrop 9 gold\nget ring\nget 7 gold\nwest\n/wait 80 rounds\ninbox");
    assert_eq!((play.pack(), play.state().gold), (vec![2], 25));
}

#[test]
fn what_a_servant_left_goes_to_its_master() {
    let mut play = world().play();
    play.obtain(&[2]).run("spawn mob 3\nhire porter\ngive ring to porter\ndive\ndismiss porter");
    play.run("quit\n/wait 80 rounds\n/as Ash\ninbox");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn a_crash_at_any_point_loses_and_doubles_nothing() {
    let steps =
        ["dive", "drop ring\ndrop 5 gold", "get ring", "drop ring", "west", "80", "inbox", "dive"];
    for done in 0..=steps.len() {
        let mut server = Server::start(&world(), false);
        server.run("spawn item 2\nget ring");
        steps[..done].iter().for_each(|lines| drop(server.run(lines)));
        for _ in 0..2 {
            server.restart(&world());
            server.run("dive\ninbox");
            assert_eq!(
                (ids(&server.ash().items), server.ash().gold),
                (vec![2], 25),
                "after {done}"
            );
        }
    }
}

#[test]
fn a_copy_that_a_reload_takes_away_gives_back_its_things() {
    let mut play = world().play();
    play.obtain(&[2]).run("dive\ndrop ring");
    play.reload(&World::row(1).item(2, "ring", ""));
    play.expect("inbox", "With it comes a ring.");
}
