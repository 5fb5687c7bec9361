//! Equipment slots that a world defines.

use super::{
    server::Server,
    world::{World, ids},
};
use crate::harness::Play;

const SLOTS: &str = "ring: {count: 2}\nwrist: {count: 2, label: on the wrist}\nhold: {verb: hold}";

fn jeweller(slots: &str) -> World {
    World::row(1)
        .room(1, "ischaracterroom: true")
        .file("slots.yaml", slots)
        .item(1, "tin ring", "type: ring, value: 1, statmods: {healthmax: 1}")
        .item(2, "gold ring", "type: ring, value: 50, statmods: {healthmax: 10}")
        .item(3, "jade ring", "type: ring, value: 20")
        .item(4, "bad ring", "type: ring, cursed: true")
        .item(5, "bangle", "type: wrist")
}

fn world() -> World {
    let staff = "type: weapon, wearslot: [weapon, hold], damage: {diceroll: 1d4}";
    jeweller(SLOTS).item(6, "staff", staff)
}

fn worn(play: &Play) -> Vec<i32> {
    ids(&play.state().worn)
}

#[test]
fn wearing_fills_a_pair_and_then_swaps() {
    let mut play = world().play();
    let health = play.state().hp_max;
    play.obtain(&[1, 2, 3]).expect_not("wear tin\nwear gold", "put away");
    assert_eq!((worn(&play), play.state().hp_max), (vec![1, 2], health + 11));
    play.expect("wear jade", "You put away the tin ring.\nYou wear the jade ring.");
    play.expect("wear tin on ring2", "You put away the gold ring.");
    play.expect("remove ring2", "You put away the tin ring.");
    play.expect("remove ring2", "You aren't wearing");
    play.expect("wear tin\nremove ring1", "You put away the jade ring.");
    play.expect("wear gold on wrist", "does not go there");
    play.expect("remove all", "put away");
    assert_eq!((worn(&play), play.pack().len()), (vec![], 3));
}

#[test]
fn a_curse_holds_only_its_own_slot() {
    let mut play = world().play();
    play.obtain(&[4, 1, 2, 4]).run("wear bad\nwear tin");
    play.expect("wear gold", "You put away the tin ring.");
    play.expect("wear bad\nwear gold", "is cursed, and will not come off");
    assert_eq!(worn(&play), [4, 4]);
}

#[test]
fn gearing_up_replaces_the_poorer_of_a_pair() {
    let mut play = world().play();
    play.obtain(&[2, 1]).run("wear all");
    play.obtain(&[3]).run("gearup");
    assert_eq!((worn(&play), play.pack()), (vec![2, 3], vec![1]));
    play.expect("gearup", "nothing better");
}

#[test]
fn the_verb_chooses_among_the_slots_that_an_item_fits() {
    let mut play = world().play();
    play.obtain(&[6, 6]).expect("hold staff", "You hold the staff.");
    play.expect("equip staff", "You wield the staff.");
    play.expect("look staff", "weapon or hold slot");
    play.expect_not("/as Bob", "wearing");
}

#[test]
fn gear_is_listed_in_the_worlds_order_and_words() {
    let mut play = world().play();
    play.obtain(&[6, 5, 1, 2]).run("hold staff\nwear all");
    let list = "  ring         tin ring\n  ring         gold ring\n  on the wrist bangle\n  \
                hold         staff";
    play.expect("equipment", list);
    play.expect("/as Bob\nlook ash", list);

    let whole =
        "wrist:\nring:\nweapon:\noffhand:\nhead:\nneck:\nbody:\nbelt:\ngloves:\nlegs:\nfeet:";
    let mut play = jeweller(whole).play();
    play.obtain(&[1, 5]).expect("wear all\ni", "  wrist    bangle\n  ring     tin ring");
}

#[test]
fn a_race_lacks_every_slot_of_a_kind_or_only_one() {
    for (lacking, count) in [("ring", 0), ("ring2", 1), ("wrist", 2)] {
        let mut play = world().race(1, "", &format!("disabledslots: [{lacking}]")).play();
        play.obtain(&[1, 2]).run("wear all");
        assert_eq!(worn(&play).len(), count, "{lacking}");
    }
}

#[test]
fn a_mob_wears_and_drops_gear_in_new_slots_and_scripts_see_it() {
    let gear = "equipment: {ring: {itemid: 1}, ring2: {itemid: 2}, wrist2: {itemid: 5}}";
    let script = "function onCommand_which(rest, mob, room) {
        room.SendText('It is ' + mob.GetWornItem('Ring2').ItemId()); return true }";
    let world = world().mob(1, "fop", gear, "itemdropchance: 100").script("mob", 1, script);
    let mut play = world.spawns(1, "{mobid: 1}").play();
    play.expect("which", "It is 2");
    play.slay("fop");
    assert_eq!([1, 2, 5].map(|item| play.items(1, item)), [1; 3]);
}

#[test]
fn gear_in_a_slot_that_has_gone_is_carried_and_other_gear_stays() {
    let dressed = || {
        let mut server = Server::start(&jeweller(SLOTS), false);
        server.run("spawn item 1\nspawn item 4\nspawn item 5\nget all\nwear all");
        server
    };
    let mut kept = dressed();
    kept.restart(&jeweller(SLOTS));
    assert_eq!(ids(&kept.ash().worn), [1, 4, 5]);

    let edited = jeweller("hold:");
    let (mut online, mut offline, mut shelved) = (dressed(), dressed(), dressed());
    online.reload(&edited);
    offline.restart(&edited);
    shelved.run("character create Bea\ncharacter change bea");
    shelved.restart(&edited);
    shelved.expect("character change ash", "goes into your pack");
    for server in [online, offline, shelved] {
        assert_eq!([ids(&server.ash().items), ids(&server.ash().worn)], [vec![4, 5], vec![1]]);
    }
}
