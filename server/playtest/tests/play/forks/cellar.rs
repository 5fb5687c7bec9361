//! Two rooms with a door, bags, lights, liquids, a capped item and a quest, and things to do there.

use chitter_content::{RoomId, WorldFiles};

pub(super) const CELLAR: RoomId = RoomId(9001);

const FILES: &[(&str, &str)] = &[
    ("rooms/cellar/zone-config.yaml", "{name: Cellar, reset: 8 rounds}"),
    (
        "rooms/cellar/9001.yaml",
        "{roomid: 9001, zone: Cellar, title: Cellar, description: Damp., lit: true,
        exits: {north: {roomid: 9002, door: {name: gate, state: locked, key: 9001, resetafter: 3 rounds}}},
        spawninfo: [{mobid: 9001}, {mobid: 9002, count: 3, respawnrate: 1 round}, {itemid: 9003},
            {itemid: 9006}, {itemid: 9007, count: 2, respawnrate: 1 round}]}",
    ),
    (
        "rooms/cellar/9002.yaml",
        "{roomid: 9002, zone: Cellar, title: Vault, description: Dry., exits: {south: {roomid: 9001}}}",
    ),
    ("items/9001-latchkey.yaml", "{itemid: 9001, name: latchkey, type: key}"),
    ("items/9002-satchel.yaml", "{itemid: 9002, name: satchel, capacity: 3, lid: {state: open}}"),
    (
        "items/9003-coffer.yaml",
        "{itemid: 9003, name: coffer, capacity: 6, fixed: true, lid: {}, loot: hoard,
        contents: [{itemid: 9001, chance: 50}]}",
    ),
    ("items/9004-taper.yaml", "{itemid: 9004, name: taper, type: light, fuel: 3 rounds}"),
    (
        "items/9004-taper.js",
        "async function onCommand_spin(user, item) {
            item.SetTempData('spins', item.GetTempData('spins') + RandInt(1, 9));
            await wait(2);
            item.GetHolder()?.TakeItem(item);
            SendBroadcast('The taper spun ' + item.GetTempData('spins'));
        }",
    ),
    ("items/9005-gourd.yaml", "{itemid: 9005, name: gourd, type: drink, sips: 3}"),
    (
        "items/9006-cistern.yaml",
        "{itemid: 9006, name: cistern, type: fountain, sips: 9,
        liquid: {name: brine, heal: 1d4, refill: 4 rounds}}",
    ),
    ("items/9007-diadem.yaml", "{itemid: 9007, name: diadem, type: head, value: 9, max: 1}"),
    ("loot/hoard.yaml", "{lootid: hoard, entries: [{itemid: 9007}, {itemid: 9004}]}"),
    (
        "mobs/cellar/9001-cooper.yaml",
        "{mobid: 9001, zone: Cellar, maxwander: 0, character: {name: cooper}}",
    ),
    (
        "mobs/cellar/9002-weevil.yaml",
        "{mobid: 9002, zone: Cellar, maxwander: 0, health: 1, damage: 1, loot: hoard,
        character: {name: weevil}}",
    ),
    (
        "quests/9001-weevils.yaml",
        "{questid: 9001, name: Weevils, giver: 9001, repeat: 2 rounds, steps: [
        {id: start, kill: {mobid: 9002, count: 2}, label: Weevils killed},
        {id: proof, bring: {itemid: 9005, count: 2}, label: Gourds brought}, {id: end}]}",
    ),
];

/// What a player does in a row. `+ID` puts an item in the pack, and a number waits that many seconds.
pub(super) const ERRANDS: &[&str] = &[
    "+9001,unlock gate,open gate,north,close gate",
    "+9002,+9004,put taper in satchel,close satchel,drop satchel,get satchel,open satchel,get all from satchel",
    "open coffer,get all from coffer,put latchkey in coffer,look in coffer",
    "+9004,light taper,8,8",
    "+9004,+9002,spin taper,put taper in satchel,4",
    "+9005,fill gourd,drink gourd,pour gourd",
    "get diadem,8,zone info cellar,trash diadem,8",
    "talk cooper,attack weevil,12,attack weevil,12,+9005,give gourd to cooper",
];

/// Text that shows that each of the features has come into play.
pub(super) const SIGNS: &[&str] = &[
    "You unlock the gate",
    "You open the gate",
    "in the satchel",
    "from the coffer",
    "goes out",
    "The taper spun",
    "You drink brine",
    "You destroy the diadem",
    "Weevils killed: 1 of 2",
    "Gourds brought: 1 of 2",
];

pub(super) fn add_to(mut files: WorldFiles) -> WorldFiles {
    FILES.iter().for_each(|&(path, text)| files.insert(path, text));
    files
}
