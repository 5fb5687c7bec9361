//! How the two sides of a door are joined, and the mistakes in doors.

use chitter_content::{Content, Door, DoorState, ItemId, RoomId};

use crate::{compare, geography::load, unbundle};

/// Loads rooms 1, 2 and so on, each given by its exits, from line 6. Items 1 and 2 are keys that lie in room 1.
#[track_caller]
fn check(rooms: &[&[&str]], expected: &[&str]) -> Content {
    check_with("", rooms, expected)
}

/// The same, with the files in `more`.
#[track_caller]
fn check_with(more: &str, rooms: &[&[&str]], expected: &[&str]) -> Content {
    let keys = "spawninfo: [{itemid: 1}, {itemid: 2}]";
    let room = |(id, exits): (i32, &&[&str])| {
        let (exits, keys) = (exits.join("\n  "), if id == 1 { keys } else { "" });
        format!(
            "=== rooms/{id}.yaml\nroomid: {id}\nzone: Town\ntitle: T\ndescription: D\nexits:\n  {exits}\n{keys}\n"
        )
    };
    let items = [1, 2].map(|id| format!("=== items/{id}.yaml\n{{itemid: {id}, name: key}}\n"));
    let bundle: String = (1..).zip(rooms).map(room).chain(items).chain([more.to_owned()]).collect();
    let loaded = load(unbundle(&bundle).map(|(path, text)| (path.into(), text.into())).collect());
    compare(&loaded, expected);
    loaded.content
}

fn door<'a>(content: &'a Content, room: i32, exit: &str) -> Option<&'a Door> {
    content.rooms[&RoomId(room)].exit(exit).unwrap().door.as_deref()
}

#[test]
fn each_side_gives_what_the_other_leaves_out_and_keeps_its_own_name() {
    let near = "north: {roomid: 2, door: {name: gate, state: locked}}";
    let content = check(&[&[near], &["south: {roomid: 1, door: {name: grille, key: 1}}"]], &[]);
    let [near, far] = [door(&content, 1, "north").unwrap(), door(&content, 2, "south").unwrap()];
    assert_eq!(near.closure, far.closure);
    assert_eq!((near.closure.state, near.closure.key), (DoorState::Locked, Some(ItemId(1))));
    assert_eq!([&near.name, &far.name], ["gate", "grille"]);
}

#[test]
fn of_two_sides_that_differ_the_stricter_state_and_the_lower_rooms_key_are_used() {
    let content = check(
        &[
            &["north: {roomid: 2, door: {state: open, key: 1}}"],
            &["south: {roomid: 1, door: {state: locked, key: 2}}"],
        ],
        &[
            "rooms/1.yaml:6 warning door-sides | another `state`",
            "rooms/2.yaml:6 warning door-sides | another `key`",
        ],
    );
    for side in [door(&content, 1, "north"), door(&content, 2, "south")] {
        let closure = &side.unwrap().closure;
        assert_eq!((closure.state, closure.key), (DoorState::Locked, Some(ItemId(1))));
    }
}

#[test]
fn among_several_ways_back_a_door_needs_its_other_side_named() {
    let back: &[&str] = &["ladder: {roomid: 1}", "rope: {roomid: 1}"];
    for (keys, other_side, expected) in [
        ("", None, &["rooms/1.yaml:6 warning door-sides | `otherside: ladder`"][..]),
        ("otherside: rope", Some("rope"), &[]),
        ("otherside: none", None, &[]),
        ("otherside: roep", None, &["rooms/1.yaml:6 warning door-sides | did you mean `rope`"]),
    ] {
        let content =
            check(&[&[&format!("hatch: {{roomid: 2, door: {{{keys}}}}}")], back], expected);
        assert_eq!(door(&content, 1, "hatch").unwrap().other_side.as_deref(), other_side);
        assert_eq!(door(&content, 2, "rope").is_some(), other_side.is_some());
        assert_eq!(door(&content, 2, "ladder"), None);
    }
}

#[test]
fn a_door_may_lead_back_into_its_own_room() {
    let content = check(&[&["in: {roomid: 1, door: {otherside: out}}", "out: {roomid: 1}"]], &[]);
    assert_eq!(door(&content, 1, "out").unwrap().other_side.as_deref(), Some("in"));
}

#[test]
fn a_lock_on_either_side_of_a_door_is_reported_and_left_out() {
    let content = check(
        &[
            &["north: {roomid: 2, door: {}, lock: {difficulty: 3}}"],
            &["south: {roomid: 1, lock: {difficulty: 3}}"],
        ],
        &[
            "rooms/1.yaml:6 error conflicting-keys",
            "rooms/2.yaml:6 warning door-sides | does nothing",
        ],
    );
    assert!(content.rooms.values().flat_map(|room| &room.exits).all(|exit| exit.lock.is_none()));
}

#[test]
fn a_slip_in_a_door_is_reported_once() {
    for (keys, expected) in [
        ("door: {state: lokced}", "error bad-value | did you mean `locked`"),
        ("door: {state: locked, key: 9}", "error missing-item"),
        ("door: {difficulty: 1}", "error bad-value"),
        ("door: {pickproof: true, difficulty: 3}", "warning doubtful-value"),
        ("door: {locked: true}", "error unknown-key | `state: locked`"),
        ("door: {hidden: true}", "error unknown-key | `secret: true`"),
        ("door: {}, pickproof: true", "error unknown-key | under an exit's `door`"),
        ("door: gate", "error bad-value"),
    ] {
        let exit = format!("north: {{roomid: 2, {keys}}}");
        check(&[&[&exit], &["south: {roomid: 1}"]], &[&format!("rooms/1.yaml:6 {expected}")]);
    }
}

#[test]
fn a_locked_door_that_nothing_opens_is_reported() {
    const KEY: &str = "=== items/3.yaml\n{itemid: 3, name: key}\n";
    const SHUT_OUT: &[&str] = &["rooms/1.yaml:6 warning locked-out"];
    let room = |id, back, keys| {
        format!(
            "=== rooms/{id}.yaml\n{{roomid: {id}, zone: Town, title: T, description: D, exits: {{{back}}}, {keys}}}\n"
        )
    };
    let vault = |keys| room(2, "south: {roomid: 1}", keys);
    let shed = |keys| room(3, "west: {roomid: 1}", keys);
    let guard = "=== mobs/1.yaml\n{mobid: 1, character: {name: guard, items: [{itemid: 3}]}}\n";
    let [bare, keyed] = [vault("") + &shed(""), vault("spawninfo: [{itemid: 3}]") + &shed("")];
    for (door, files, expected) in [
        ("key: 3", bare.clone(), SHUT_OUT),
        ("key: 3", keyed, SHUT_OUT),
        ("key: 3", vault("") + &shed("spawninfo: [{mobid: 1}]") + guard, &[]),
        ("key: 3", bare.clone() + "=== rooms/3.js\nuser.GiveItem(3)\n", &[]),
        ("", bare.clone(), SHUT_OUT),
        ("", bare.clone() + "=== items/4.yaml\n{itemid: 4, name: picks, type: lockpicks}\n", &[]),
        ("", bare.clone() + "=== rooms/3.js\nroom.SetDoorState('Gate', 'open')\n", &[]),
    ] {
        let gate = format!("north: {{roomid: 2, door: {{name: gate, state: locked, {door}}}}}");
        check_with(&(files + KEY), &[&[&gate, "east: {roomid: 3}"]], expected);
    }
}
