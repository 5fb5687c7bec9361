//! What a proof tells a search.

use chitter_content::{ItemId, MobId, QuestId, RoomId, ScriptOwner};
use chitter_proof::{Impossible, Renews, Supplier};

use crate::case::Case;

const WORLD: &str = "
room 1: items: [{itemid: 1}]
  spawninfo: [{mobid: 1}, {itemid: 4}]
  containers: {pot: {recipes: {5: [1]}}}
  exits: {north: {roomid: 2, lock: {difficulty: 2}}}
room 1.js: function onEnter(user) { user.GiveItem(6); }
room 2: spawninfo: [{itemid: 1}, {itemid: 8}]
mob 1: loot: junk
  character: {name: elder, shop: [{itemid: 3}]}
loot/junk.yaml: {lootid: junk, entries: [{itemid: 2}]}
item 1:
item 2:
item 3:
item 4: capacity: 1
  contents: [{itemid: 2}]
item 5:
item 6:
item 7:
item 8:
quest 1: giver: 1
  steps: [{id: start, talk: 1, rewards: {itemid: 7}}, {id: on}, {id: end}]
";

#[test]
fn only_what_can_be_reached_is_listed_with_its_sources() {
    let proof = Case::parse(WORLD).prove();
    assert_eq!(Vec::from_iter(proof.rooms), [RoomId(1)]);
    let sources = proof.items.into_iter().flat_map(|(ItemId(item), sources)| {
        sources.into_iter().map(move |it| (item, it.supplier, it.renews))
    });
    let (room, mob) = (RoomId(1), MobId(1));
    let expected = [
        (1, Supplier::Room(room), Renews::No),
        (2, Supplier::Room(room), Renews::Yes),
        (2, Supplier::Mob(mob), Renews::Yes),
        (3, Supplier::Shop(mob), Renews::Yes),
        (4, Supplier::Room(room), Renews::Yes),
        (5, Supplier::Recipe(room), Renews::Unknown),
        (6, Supplier::Script(ScriptOwner::Room(room)), Renews::Unknown),
        (7, Supplier::Quest(QuestId(1)), Renews::No),
    ];
    assert_eq!(Vec::from_iter(sources), expected);
}

#[test]
fn an_impossible_quest_has_its_reason_its_place_and_its_last_possible_step() {
    let (why, file) = ("nothing grants 1-end".to_owned(), "quests/1.yaml".to_owned());
    let expected = Impossible { why, file, line: 2, last_possible: Some(1) };
    assert_eq!(Case::parse(WORLD).prove().impossible[&QuestId(1)], expected);
}
