//! What a player has outlives its definition, and follows changes to it.

use chitter_game::Change;

use super::{
    server::{ASH, Server},
    world::{World, ids},
};

fn armoury(sword: &str) -> World {
    let world = World::row(1).room(1, "ischaracterroom: true").item(1, "sword", sword);
    world.item(2, "shield", "type: offhand")
}

fn armed() -> Server {
    let mut server = Server::start(&armoury("type: weapon"), false);
    server.run("spawn item 1\nspawn item 2\nget all\nequip all");
    server
}

fn pack_and_gear(server: &Server) -> [Vec<i32>; 2] {
    [ids(&server.ash().items), ids(&server.ash().worn)]
}

#[test]
fn gear_that_no_longer_fits_its_place_goes_to_the_pack_at_once_or_at_the_next_login() {
    let no_shields = armoury("type: weapon").race(1, "", "disabledslots: [offhand]");
    for (edited, moved, kept) in [
        (armoury("type: head"), 1, 2),
        (armoury("type: object, cursed: true"), 1, 2),
        (armoury("type: weapon, hands: 2"), 2, 1),
        (no_shields, 2, 1),
    ] {
        let (mut online, mut offline, mut shelved) = (armed(), armed(), armed());
        online.reload(&edited);
        offline.restart(&edited);
        shelved.run("character create Bea\ncharacter change bea");
        shelved.restart(&edited);
        shelved.expect("character change ash", "goes into your pack");
        for server in [online, offline, shelved] {
            assert_eq!(pack_and_gear(&server), [[moved], [kept]]);
        }
    }
}

#[test]
fn a_second_weapon_stays_in_the_off_hand() {
    let mut server = armed();
    server.run("remove shield\nskillset dual-wield 1\nspawn item 1\nget sword\nwield sword");
    server.restart(&armoury("type: weapon"));
    assert_eq!(pack_and_gear(&server), [vec![2], vec![1, 1]]);
}

fn rich() -> World {
    let gifts = "function onCommand_bless(rest, user) {
        user.LearnSpell('mend'); user.GiveQuest('1-start'); user.GiveBuff(1); return true }";
    World::row(2)
        .race(4, "elf", "size: large")
        .rules("world.start_race: 4")
        .exit(1, "hatch", 3, "lock: {difficulty: 2}")
        .room(3, "containers: {box: {}}, exits: {up: {roomid: 1}}")
        .item(1, "key", "type: key, keylockid: 1-hatch")
        .item(2, "maul", "type: weapon, hands: 2")
        .item(3, "shield", "type: offhand")
        .item(4, "nut", "")
        .buff(1, "glow", "triggerrate: 9 rounds, triggercount: 9")
        .quest(1, "errand", "")
        .file("spells/mend.yaml", "{spellid: mend, name: Mend, type: helpsingle}")
        .file("pets/mule.yaml", "{type: mule, capacity: 2}")
        .mob(1, "dealer", "shop: [{pettype: mule, price: 1}]", "")
        .script("room", 1, gifts)
}

#[test]
fn nothing_is_lost_while_every_definition_is_away() {
    let mut server = Server::start(&rich(), false);
    server.run("spawn mob 1\nbuy mule\nbless\nskillset cast 2\nspawn item 1\nspawn item 2");
    server.run("spawn item 3\nspawn item 4\nspawn item 4\nspawn item 4\nget all\nequip all");
    server.run("give nut to mule\nhatch\nput nut in box\nput 3 gold in box\ndrop nut\nup");
    server.run("drop 1 gold");
    let owned = |server: &Server| {
        let mut records = server.game.records();
        records.retain(|it| match it {
            Change::Room(id, _) => id.0 == 3,
            other => matches!(other, Change::Character(ASH, _)),
        });
        let records = records.iter().map(|it| match it {
            Change::Character(_, ash) => serde_json::json!(ash),
            Change::Room(_, room) => serde_json::json!(room),
            _ => unreachable!(),
        });
        let mut records = Vec::from_iter(records);
        // Health is held to a maximum that depends on the race.
        records[0]["body"]["health"].take();
        records[0]["body"]["mana"].take();
        records
    };
    let before = owned(&server);
    let all = serde_json::to_string(&before).unwrap();
    for part in ["mend", "1-hatch", "mule", "\"quests\"", "\"buffs\"", "offhand", "\"inside\""] {
        assert!(all.contains(part), "{part}: {all}");
    }
    server.reload(&World::row(1));
    server.run("status\ninventory\nspells\nquests\nconditions\nkeyring\nlook mule\nquit");
    server.restart(&World::row(1));
    server.run("drop 1 gold\nget 1 gold");
    server.restart(&rich());
    assert_eq!(owned(&server), before);
}
