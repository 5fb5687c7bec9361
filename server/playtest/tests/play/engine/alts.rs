//! Hiring one's other characters, and the servants of each.

use super::{server::Server, world::World};

fn hall() -> World {
    World::row(2)
        .room(1, "ischaracterroom: true")
        .item(1, "nut", "")
        .item(2, "cap", "type: head")
        .mob(1, "broker", "shop: [{mobid: 2, price: 5}]", "")
        .mob(2, "sellsword", "", "")
        .spawns(1, "{mobid: 1}")
}

/// Ash, with 1,000 gold, who also has Bea, of level 3, in a cap.
fn with_bea(world: &World) -> crate::harness::Play {
    let mut play = world.play();
    play.run("character create Bea\ncharacter change bea\n/set level 3");
    play.obtain(&[1, 2]).run("wear cap\ncharacter change ash\n/set gold 1000");
    play
}

#[test]
fn a_hired_character_has_its_looks_and_level_and_nothing_to_give_away() {
    let mut play = with_bea(&hall().mob(59, "shade", "gold: 9", ""));
    play.expect("character hire bea", "You hire Bea for 750 gold.");
    play.expect("character hire bea", "with you already");
    play.expect("east\nlook bea", "Bea (with you), level 3 human\nBea is unhurt.\n  head     cap");
    play.run(
        "ask bea to remove cap\nask bea to drop all\nask bea to drop gold\ncommand bea suicide",
    );
    assert_eq!((play.room(2).items.len(), play.room(2).gold, play.state().gold), (0, 0, 250));
    play.expect("west\ncharacter hire bea", "asks 750 gold");
    play.expect("character view bea", "nut, cap");
}

#[test]
fn a_hired_character_leaves_when_it_is_played_or_deleted_or_its_master_quits() {
    for lines in ["character change bea", "character delete bea forever", "quit\n/as Ash"] {
        let mut play = with_bea(&hall().mob(59, "shade", "", ""));
        play.obtain(&[2]).run(&format!("character hire bea\ngive cap to bea\n{lines}"));
        assert_eq!((play.mobs(1, 59), play.room(1).items.len()), (0, 1), "{lines}");
    }
}

#[test]
fn a_hired_character_that_keeps_its_gear_in_death_still_drops_what_it_was_given() {
    let mut play =
        with_bea(&hall().mob(59, "shade", "", "").buff(36, "likeness", "flags: [perma-gear]"));
    play.obtain(&[1]).run("character hire bea\ngive nut to bea\ncommand bea suicide");
    assert_eq!((play.mobs(1, 59), play.items(1, 1), play.items(1, 2)), (0, 1, 0));
}

#[test]
fn a_world_without_the_mob_for_it_hires_nobody_and_takes_no_fee() {
    let mut play = with_bea(&hall());
    play.expect("character hire bea", "cannot be hired in this world");
    assert_eq!(play.state().gold, 1000);
}

#[test]
fn a_mercenary_comes_and_goes_with_the_character_who_hired_it_even_over_a_restart() {
    let mut server = Server::start(&hall(), false);
    server
        .run("hire sellsword\nspawn item 1\nget nut\ngive nut to sellsword\ncharacter create Bea");
    assert!(!server.run("character change bea").contains("sellsword"));
    server.restart(&hall());
    assert!(!server.run("look").contains("sellsword"));
    server.expect("character change ash", "sellsword (with you)");
    server.restart(&hall());
    server.expect("east\nask sellsword to drop nut", "drops the nut");
    assert_eq!(server.ash().room_mobs.len(), 1);
}
