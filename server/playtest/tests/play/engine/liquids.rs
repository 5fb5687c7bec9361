//! Flasks and fountains.

use super::{server::Server, world::World};

fn inn() -> World {
    let tonic = "{name: tonic, heal: 3, buffids: [1], removebuffids: [2], message: It fizzes.}";
    World::row(2)
        .buff(1, "merry", "triggercount: 99")
        .buff(2, "sick", "triggercount: 99")
        .item(1, "flask", &format!("type: drink, value: 40, sips: 3, liquid: {tonic}"))
        .item(2, "cup", "sips: 2")
        .item(3, "fountain", "type: fountain, liquid: {name: water}")
        .item(4, "barrel", "type: fountain, sips: 3, liquid: {name: ale}")
        .spawns(2, "{itemid: 3}")
}

#[test]
fn each_sip_has_its_effects_and_the_empty_flask_stays() {
    let mut play = inn().play();
    play.obtain(&[1]).expect("/set hp 1\nbuff 2\nlook flask", "(full of tonic, 3 sips)");
    play.expect("drink flask", "You drink tonic from the flask.\nIt fizzes.\nIt heals you for 3.");
    assert_eq!((play.state().hp, play.buffs()), (4, vec![1]));
    play.expect("look flask", "(2 of 3 sips of tonic left)");
    play.expect("sip tonic\nuse flask", "The flask is now empty.");
    play.expect("quaff flask\nlook flask", "The flask is empty.\nFlask\n(empty, holds 3 sips)");
    assert_eq!(play.pack(), [1]);
}

#[test]
fn a_liquid_keeps_its_effects_in_another_vessel_and_does_not_mix() {
    let mut play = inn().play();
    play.obtain(&[1, 2])
        .expect("pour flask into cup", "You pour tonic from the flask into the cup.");
    play.expect("fill cup from flask", "The cup is full.");
    play.expect("pour cup into cup", "That takes two vessels.");
    play.expect("drink cup", "It fizzes.");
    play.expect("fill cup", "There is nothing here to fill it from.");
    play.expect("east\nfill flask", "The flask holds tonic, which would not mix.");
    play.expect("empty flask\nfill flask\nlook flask", "(full of water, 3 sips)");
    play.expect_not("drink flask", "fizzes");
    play.expect("pour flask into fountain", "The fountain is full.");
}

#[test]
fn a_fountain_stays_where_it_is_and_never_runs_dry() {
    let mut play = inn().play();
    play.expect("drink", "Usage: drink ITEM");
    for line in ["east\ndrink", "drink from fountain", "drink water"] {
        play.expect(line, "You drink water from the fountain.");
    }
    play.expect("get fountain\nget all\nlook fountain", "an endless supply of water");
    play.expect("empty fountain", "You aren't carrying");
    assert_eq!((play.pack(), play.items(2, 3)), (vec![], 1));
}

#[test]
fn a_limited_fountain_fills_again_at_a_reset_or_after_its_wait() {
    let spring = "type: fountain, sips: 1, liquid: {name: dew, refill: 5 rounds}";
    let mut play = inn().item(5, "spring", spring).spawns(1, "{itemid: 4}, {itemid: 5}").play();
    play.obtain(&[2]).expect("fill cup at barrel\ndrink ale\ndrink barrel", "The barrel is empty.");
    play.expect("zone reset Wood\nlook barrel", "full of ale");
    play.expect("drink spring\n/wait 4 rounds\ndrink spring", "The spring is empty.");
    play.expect("/wait 1 round\ndrink spring", "You drink dew");
}

#[test]
fn a_poisoned_drink_can_fell_its_drinker() {
    let mut play = inn().item(5, "vial", "sips: 1, liquid: {name: bane, damage: 999}").play();
    play.obtain(&[5]).expect("drink vial", "You collapse");
}

#[test]
fn selling_refills_nothing() {
    let world = inn().mob(1, "host", "shop: [{itemid: 1}]", "").spawns(1, "{mobid: 1}");
    let mut play = world.play();
    play.obtain(&[1]).expect("offer flask", "would pay");
    play.expect("drink flask\nsell flask", "what is left of");
    play.expect("empty flask\neast\nfill flask\nwest\nsell flask", "what is left of");
}

#[test]
fn what_a_vessel_holds_outlasts_a_restart_and_its_liquids_definition() {
    let mut server = Server::start(&inn(), false);
    server.run("spawn item 2\nget cup\nspawn item 4\nfill cup\ndrink cup");
    server.restart(&World::row(2).item(2, "cup", "sips: 2"));
    server.expect("drink cup", "The cup is empty.");
    server.restart(&inn());
    server.expect("look cup", "1 of 2 sips of ale left");
    server.expect("look barrel", "1 of 3 sips of ale left");
}

#[test]
fn a_world_without_such_items_keeps_the_words() {
    let mut play = World::row(1).exit(1, "empty hall", 2, "").play();
    for word in ["fill", "pour", "sip", "light", "recite", "brandish"] {
        play.expect(&format!("{word} it"), "is not a command");
    }
    play.expect_not("fill it", "Did you mean fill");
    play.expect("empty", "Room 2");
}
