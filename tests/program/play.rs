//! `chitter play`.

use serde_json::{Value, json};

use crate::harness::*;

#[track_caller]
fn assert_fields(object: &Value, fields: &str, is_of_type: fn(&Value) -> bool) {
    for field in fields.split(' ') {
        assert!(is_of_type(&object[field]), "{field} in {object}");
    }
}

#[track_caller]
fn assert_is_squirrel(mob: &Value) {
    assert_eq!((&mob["mobid"], &mob["fighting"]), (&json!(82), &json!(false)));
    assert_fields(mob, "instance hp hp_max", Value::is_u64);
}

#[test]
fn the_seed_decides_the_output_and_nothing_is_stored() {
    let folder = Folder::new();
    let fight = |seed: u32| {
        let arguments = format!("play --seed {seed} --room 4002 --level 5");
        folder.feed(&arguments, "attack squirrel\n/wait 20 rounds\n/zone Squirrel Tree", 0).out
    };
    let first = fight(1);
    assert_eq!(first, fight(1));
    assert_ne!(first, fight(2));
    assert_eq!(folder.list("."), [""; 0]);
}

#[test]
fn state_and_zone_have_their_promised_shapes() {
    let input =
        "spawn item 101\nspawn item 101\n/set hp 3\n/set gold 9\n/state\n/zone squirrel tree";
    let played =
        Folder::new().feed("play --seed 1 --room 4002 --level 5 --name elm --admin", input, 0);
    let [state, zone] = &played.json()[..] else { panic!("{}", played.out) };

    let known = ["name", "room", "hp", "level", "gold", "fighting", "exits", "room_items"];
    assert_eq!(
        json!(known.map(|field| &state[field])),
        json!(["Elm", 4002, 3, 5, 9, false, ["down", "up"], [101, 101]])
    );
    assert_fields(state, "hp_max xp", Value::is_u64);
    assert_fields(state, "items worn buffs quests", Value::is_array);
    assert_is_squirrel(&state["room_mobs"][0]);

    let rooms = zone["rooms"].as_object().unwrap();
    assert!(rooms.keys().cloned().eq((4001..=4007).map(|id| id.to_string())), "{zone}");
    assert_eq!((&rooms["4001"]["mobs"], &rooms["4002"]["items"]), (&json!([]), &json!([101, 101])));
    assert_eq!(rooms["4002"]["mobs"], state["room_mobs"]);
}

#[test]
fn a_bad_directive_is_named_by_line_and_the_run_goes_on() {
    let input = "/wiat 3 rounds\n/wait soon\n/set luck 3\n/zone Atlantis\n/as x\n/state";
    let played = Folder::new().feed("play", input, 2);
    let expected =
        ["did you mean `/wait`", "/wait 3 rounds", "/set hp 10", "Squirrel Tree", "letters"];
    assert_eq!(played.err.lines().count(), expected.len(), "{}", played.err);
    for ((complaint, advice), number) in played.err.lines().zip(expected).zip(1..) {
        assert_has(complaint, &format!("line {number}: "));
        assert_has(complaint, advice);
    }
    assert_eq!(played.json()[0]["name"], "Ash");
}

#[test]
fn a_start_that_cannot_be_made_is_wrong_usage() {
    let folder = Folder::new();
    for (option, complaint) in
        [("--room 999", "no room 999"), ("--level 0", "--level"), ("--name x1", "letters")]
    {
        assert_has(&folder.run(&format!("play {option}"), 2).err, complaint);
    }
}

#[test]
fn echo_makes_a_transcript() {
    let played = Folder::new().feed("play --echo", "inventory\r\n", 0);
    assert_has(&played.out, "] > inventory\nYou are carrying");
}

#[test]
fn a_script_logs_its_data_once_as_json_on_one_line() {
    let folder = Folder::new();
    folder.write_world("");
    let script = r"function onEnter(user) { console.log('a\nb', {a: 1, b: [0.5, null, user]}) }";
    folder.write("world/rooms/town/1.js", script);
    let played = folder.feed("play --world world", "", 0);
    assert_has(&played.out, r#"a\nb {"a":1,"b":[0.5,null,"Ash @1"]}"#);
    assert!(!played.err.contains("0.5"), "{}", played.err);
}
