use super::world;
use crate::engine::world::{PUPPET, TOUGH};

#[test]
fn nobody_walks_away_from_an_attacker() {
    for way in ["east", "go east", "travel room 2", "portal", "/as Bob\neast\n/as Ash"] {
        for start in ["buff 2\nattack troll\nbreak", "attack troll\nbreak", "do attack ash"] {
            let mut play = world().spawns(1, "{mobid: 1}").script("mob", 1, PUPPET).play();
            play.run("skillset portal 3\neast\nportal set\nwest\n/as Bob\n/as Ash\nfollow bob");
            play.run(&format!("{start}\n{way}"));
            assert_eq!(play.here(), 1, "{start}, {way}");
        }
    }
}

#[test]
fn a_flight_that_has_begun_is_ended_by_no_flee() {
    let fled = world().spawns(1, "{mobid: 1}").percent(|play| {
        play.run("attack troll\nflee\nbuff 2\n/wait");
        play.here() != 1
    });
    assert_eq!(fled, 0);
}

#[test]
fn joining_or_starting_a_party_ends_following() {
    for (line, room) in [("party accept", 1), ("party create", 1), ("party decline", 2)] {
        let mut play = world().play();
        play.run("/as Cat\n/as Bob\nfollow cat\n/as Ash\nparty invite bob\n/as Bob");
        play.run(&format!("{line}\nparty leave\n/as Cat\neast\n/as Bob"));
        assert_eq!(play.here(), room, "{line}");
    }
}

#[test]
fn nobody_follows_someone_whom_they_cannot_see() {
    let mut play = world().play();
    play.run("/as Bob\nfollow ash\n/as Ash\nbuff 9\neast\n/as Bob");
    assert_eq!(play.here(), 1);
}

#[test]
fn players_who_follow_each_other_take_one_step_each() {
    let mut play = world().exit(1, "loop", 1, "").play();
    play.run("/as Cat\n/as Bob\nfollow cat\n/as Cat\nfollow ash\n/as Ash\nfollow bob");
    let seen = play.run("loop");
    let steps =
        ["Room 1\n", "Bob leaves", "Cat leaves", "You follow"].map(|it| seen.matches(it).count());
    assert_eq!(steps, [1, 1, 1, 0], "{seen}");
}

#[test]
fn a_mob_walks_the_rest_of_a_path_that_names_a_room_closed_to_it() {
    let world = world().mob(2, "imp", TOUGH, "maxwander: -1").script("mob", 2, PUPPET);
    let world = world.exit(1, "door", 4, "lock: {difficulty: 5}").exit(1, "arch", 5, "");
    for closed in [4, 5] {
        let mut play = world.clone().room(5, "nomobs: true").spawns(1, "{mobid: 2}").play();
        play.run(&format!("do pathto {closed} 3\n/wait 3 rounds"));
        assert_eq!(play.census(), [0, 0, 1], "{closed}");
    }
}

#[test]
fn a_servant_is_held_by_its_own_fight_and_then_catches_up() {
    let world =
        world().mob(2, "broker", "shop: [{mobid: 3, price: 1}]", "").mob(3, "mole", TOUGH, "");
    let mut play = world.spawns(1, "{mobid: 1}, {mobid: 2}").script("mob", 1, PUPPET).play();
    play.expect("buy mole\ndo attack mole\neast\n/wait 2 rounds", "cannot get away");
    assert_eq!((play.here(), play.mobs(1, 3)), (2, 1));
    play.expect("/as Bob\ndo suicide vanish\n/as Ash\n/wait 2 rounds", "A mole catches up.");
}
