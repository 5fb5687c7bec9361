//! Builders who are limited to zones, and what they may spawn.

use super::world::World;
use crate::harness::Play;

/// Bob builds in the Wood, which is rooms 1 and 2. Cat is a player.
fn play() -> Play {
    let mill = "{roomid: 200, zone: Old Mill, title: Mill, description: Flour.}";
    let old = "{roomid: 300, zone: Old, title: Ruin, description: Dust.}";
    let mut play = World::row(2)
        .join(2, 100)
        .file("rooms/old_mill/200.yaml", mill)
        .file("rooms/old/300.yaml", old)
        .item(1, "ruby", "value: 500")
        .item(2, "cap", "type: head")
        .item(3, "sack", "capacity: 5")
        .item(4, "crown", "max: 1")
        .spawns(2, "{itemid: 4}")
        .mob(1, "rat", "level: 9, gold: 40, items: [{itemid: 1}]", "")
        .mob(2, "grocer", "shop: [{itemid: 1}]", "")
        .spawns(1, "{mobid: 2}")
        .play();
    play.run("/as Bob\n/as Cat\n/as Ash\nrole cat player\nrole bob builder wood");
    play
}

#[test]
fn zones_are_set_added_removed_and_listed() {
    let mut play = play();
    for (line, answer) in [
        ("role bob builder old mill", "now builder of Old Mill."),
        ("role bob builder Old_Mill,town", "now builder of Old Mill and Town."),
        ("role bob builder \"old\" \"Old Mill\" and wood", "of Old, Old Mill and Wood."),
        ("role bob remove old mill, wood", "now builder of Old."),
        ("role bob add town town", "now builder of Old and Town."),
        ("role bob", "Bob: builder of Old and Town"),
        ("role", "Ash: admin\nBob: builder of Old and Town\n"),
        ("role bob builder", "now builder."),
    ] {
        play.expect(line, answer);
    }
}

#[test]
fn a_mistake_changes_nobodys_zones() {
    let mut play = play();
    for (line, why) in [
        ("role bob builder town, Old Mil", "no zone \"Mil\""),
        ("role bob builder wod", "did you mean Wood?"),
        ("role bob builder ,", "no zone"),
        ("role bob remove wood", "would leave Bob no zone"),
        ("role bob remove town", "Bob has no zone \"town\""),
        ("role bob admin town", "Usage"),
        ("role cat add town", "Cat is not a builder"),
        ("role ash remove town", "Ash has every zone"),
    ] {
        play.expect(line, why);
        play.expect("role", "Ash: admin\nBob: builder of Wood\n");
    }
}

#[test]
fn every_building_command_keeps_to_a_builders_zones() {
    let mut play = play();
    play.expect(
        "/as Bob\nroom exit hatch 100",
        "Town is not one of your zones. You build in Wood.",
    );
    play.expect("room exit hatch 2", "Nothing can be built in a scenario");
    let reset = play.run("zone reset all");
    assert!(reset.contains("Wood has been reset") && !reset.contains("Town"), "{reset}");
    play.run("teleport 100");
    let lines = "dig north;room title X;room desc X;room noun a b;room exit up 1;room remove noun a;\
        room remove exit west;room spawn mob 1;create mob elk;create item pin;create spell zip;\
        spawn mob 1;spawn item 1;spawn gold 1;spawn container box;item spawn ruby;mob spawn rat;\
        zone reset;zone reset town;zone close;zone open town;data;data me;data room 100;trace";
    for line in lines.split(';') {
        play.expect(line.trim(), "Town is not one of your zones");
    }
    play.expect("/as Ash\nrole bob add town\n/as Bob\nzone reset", "Town has been reset");
}

#[test]
fn a_builders_item_cannot_be_sold_given_to_a_player_or_taken_away() {
    let mut play = play();
    play.expect("/as Bob\nspawn gold 5", "only in a closed zone");
    let gold = play.state().gold;
    play.obtain(&[1, 1, 1, 2]).run("wear cap\nsell ruby\ntrash ruby");
    assert_eq!(play.state().xp, 0);
    play.expect("auction ruby", "not for sale");
    assert_eq!((play.pack(), play.state().gold), (vec![1, 1], gold));
    play.expect("give ruby to cat\n/as Cat", "is a builder's sample, and fades away");
    assert_eq!(play.pack(), [0; 0]);
    play.run("/as Bob\neast");
    assert_eq!((play.pack(), play.state().worn.len()), (vec![1], 1));
    play.run("east");
    assert_eq!((play.pack(), play.state().worn.len()), (vec![], 0));
}

#[test]
fn a_bag_hides_no_sample_and_a_sample_bag_spills_what_is_real() {
    let mut play = play();
    play.run("/as Bob\n/set item 3\nspawn item 1\nget ruby\nput ruby in sack\nteleport 100");
    play.expect_not("look in sack", "ruby");
    play.run("drop sack\nteleport 1\n/set item 2\nspawn item 3\nget sack\nput cap in sack");
    assert_eq!(play.pack(), [3]);
    play.run("teleport 100");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn a_sample_does_not_count_against_a_cap() {
    let mut play = play();
    play.run("/as Bob\nspawn item 4\neast\nget crown\ntrash crown");
    assert_eq!((play.pack(), play.items(2, 4)), (vec![], 0));
    play.run("zone reset");
    assert_eq!((play.items(1, 4), play.items(2, 4)), (1, 1));
}

#[test]
fn samples_go_with_the_role() {
    let mut play = play();
    play.run("/as Bob\nspawn item 1\nget ruby\n/set item 2\n/as Ash\nrole bob player\n/as Bob");
    assert_eq!(play.pack(), [2]);
}

#[test]
fn a_builders_mob_earns_nothing_and_an_admins_does() {
    for (who, earns) in [("Bob", false), ("Ash", true)] {
        let mut play = play();
        play.run(&format!("/as {who}\nspawn mob 1\n/as Cat\n/set item 99\nwield doom"));
        let before = play.state();
        play.slay("rat");
        play.run("get all");
        let after = play.state();
        let gains = [after.xp > before.xp, after.gold > before.gold, play.pack() == [1]];
        assert_eq!(gains, [earns; 3], "{who}");
    }
}
