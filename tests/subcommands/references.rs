//! `chitter refs`.

use serde_json::Value;

use crate::Sandbox;

/// The lines of `file` that surely name a thing, and those that may.
fn lines(sandbox: &Sandbox, what: &str, file: &str) -> [Vec<u64>; 2] {
    let args = format!("refs {what} --world . --format json");
    let found: Value =
        serde_json::from_str(&sandbox.run(&Vec::from_iter(args.split(' ')), 0)).unwrap();
    ["references", "unsure"].map(|list| {
        let places = found[list].as_array().unwrap().iter().filter(|it| it["file"] == file);
        places.map(|it| it["line"].as_u64().unwrap()).collect()
    })
}

/// Checks a file whose lines end in `SURE` or `UNSURE` if they are to be reported as that.
#[track_caller]
fn check(what: &str, file: &str, marked: &str) {
    let sandbox = Sandbox::empty();
    let unmarked =
        marked.lines().map(|line| line.trim_end_matches(" SURE").trim_end_matches(" UNSURE"));
    sandbox.write(file, Vec::from_iter(unmarked).join("\n"));
    let expected = [" SURE", " UNSURE"].map(|mark| {
        Vec::from_iter((1..).zip(marked.lines()).filter(|it| it.1.ends_with(mark)).map(|it| it.0))
    });
    assert_eq!(lines(&sandbox, what, file), expected, "{what} in {file}");
}

#[test]
fn a_key_names_only_its_own_kind() {
    let room = "roomid: 1
zone: Town
title: Room 12
gold: 12
idlemessages: ['12'] SURE
exits:
  north: {roomid: \"12\"} SURE
  south: {roomid: 112, door: {key: 12}}
spawninfo:
  - mobid: 12
    idlecommands:
      - say go 12
      - wander;pathto 5 12 home SURE
      - >
        emote counts to 12;
        go 12 SURE";
    check("room 12", "rooms/town/1.yaml", room);
    check("room 12", "items/3.yaml", "itemid: 12\nname: key\nkeylockid: 12-north SURE");
    check("quest 12", "items/3.yaml", "itemid: 12\nname: key\nquesttoken: 12-found SURE");
    check(
        "item 12",
        "rooms/a/1.yaml",
        "containers:\n  pot:\n    gold: 12\n    recipes:\n      12: [3] SURE\n      3: [12] SURE",
    );
    check(
        "room 12",
        "config-overrides.yaml",
        "world:\n  start_gold: 12\n  tutorial_rooms: 9, 12 SURE\nids.loot_room: 12 SURE",
    );
    check("room 12", "delve/rules.yaml", "camp:\n  room: 12 SURE");
    check(
        "item 12",
        "conversations/a/1.yaml",
        "- Conversation:\n  - ['#1 give !12 #2'] SURE\n  - ['#2 say !12']",
    );
}

#[test]
fn a_file_with_a_syntax_error_hides_nothing() {
    check("room 12", "rooms/a/1.yaml", "roomid: 1\nexits:\n\tnorth: {roomid: 12} UNSURE");
    check("room 12", "rooms/a/1.js", "function onEnter( {\n  MoveRoom(12); UNSURE");
}

#[test]
fn a_number_in_a_script_is_followed_to_its_uses() {
    let script = "const INN = 12; SURE
const STOPS = [[5, 12], [7]]; SURE
const PRICE = 12;
const BOTH = 12; UNSURE
const UNUSED = 12; UNSURE
const PLACES = {inn: 12, SURE
  price: 12};
function send(user, to) { user.MoveRoom(to); }
function onIdle(mob, room) {
  mob.Command('pathto ' + String(INN));
  mob.Command(`pathto ${STOPS[0].join(' ')} home`);
  mob.Command('pathto 12;say 12 o\\'clock'); SURE
  mob.AddGold(PRICE + PLACES.price);
  mob.AddGold(BOTH); mob.MoveRoom(BOTH); mob.MoveRoom(PLACES.inn);
  mob.GiveItem(12);
  room.SendText('Room 12');
  // MoveRoom(12)
  send(mob, 12); SURE
  GetUser(3)?.MoveRoom(12); SURE
  const here = room.RoomId(), there = here;
  if (there === 12) return; SURE
  if (room.RoomId() > 12) return; UNSURE
  if (mob.GetLevel() == 12 || UtilGetRoundNumber() % 12 == 0) return;
  switch (mob.GetRoomId()) { case 12: break; } SURE
  if ([3, 12].includes(room.RoomId())) return; SURE
  room.SetPermData('home', 12); UNSURE
  if (room.GetPermData('home') == 12) return; UNSURE
  mob.MoveRoom(12 + 1); UNSURE
  mob.MoveRoom(0xc); UNSURE
}";
    check("room 12", "mobs/a/scripts/1.js", script);
    let script = "function onGive(mob, room, event) {
  if (event.item.ItemId == 12) mob.Command('say hm'); SURE
  mob.Command('give !12 @' + event.sourceId); SURE
  if (mob.MobTypeId() == 12) mob.GiveBuff(12);
}";
    check("item 12", "mobs/a/scripts/1.js", script);
    let script = "const QUEST = 12; SURE
function onEnter(user) {
  if (user.HasQuest('12-start')) user.GiveQuest(QUEST + '-end'); SURE
  user.SendText('12-legged things');
}";
    check("quest 12", "rooms/a/1.js", script);
}

#[test]
fn a_scenario_names_things_in_its_settings_checks_and_staff_commands() {
    let scenario = "# item 12
scenario: item 12
room: 12
items: 12 acorns
items: 2 acorns, item 12 SURE
set item 12 SURE
set gold 12
> spawn item 12 SURE
> pull lever 12 UNSURE
see: item 12
check carrying: 2 12 SURE
check in room 12: 12 rats
check here: no item 12 SURE";
    check("item 12", "scenarios/a.scenario", scenario);
    check("room 12", "a.scenario", "room: 12 SURE\nlevel: 12\nuntil in room 12: 3 rats SURE");
    check(
        "quest 12",
        "a.scenario",
        "check quest: 12-end SURE\ncheck quest: 3-12\nset count 12 3 SURE\ncheck count 3: 12\nset quest 12 none SURE",
    );
}

#[test]
fn the_text_says_where_a_thing_is_defined_and_which_rules_have_it() {
    let sandbox = Sandbox::empty();
    sandbox.expect(&["refs", "room", "4001"], 0, "defined at rooms/squirrel_tree/4001.yaml:");
    sandbox.expect(&["refs", "ITEM", "20"], 0, "ids.broken_item");
    sandbox.expect(&["refs", "mob", "98765"], 0, "There is no mob 98765");
    sandbox.expect(&["refs", "rooom", "1"], 2, "room");
}

/// `refs` and `renumber` would pass over such a key in silence.
#[test]
fn every_key_that_looks_like_an_id_says_what_it_refers_to() {
    fn unmarked(schema: &Value, found: &mut Vec<String>) {
        let keys = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        for (key, value) in keys.filter(|(_, value)| value.get("doNotSuggest").is_none()) {
            let kinds = ["roomid", "mobid", "itemid", "buffid", "raceid", "questid"];
            let is_id = kinds.iter().any(|kind| key.contains(kind)) || key.ends_with("commands");
            found.extend((is_id && value.get("x-refers-to").is_none()).then(|| key.clone()));
        }
        schema.as_object().into_iter().flatten().for_each(|(_, inner)| unmarked(inner, found));
    }
    for schema in chitter_content::schema::all(&[]) {
        let mut found = Vec::new();
        unmarked(&schema.json, &mut found);
        assert_eq!(found, [""; 0], "in {}", schema.file_name);
    }
}
