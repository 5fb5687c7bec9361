//! Bags, and what files put in them.

use chitter_content::{DoorState, ItemId, Loaded};

use crate::{check, files};

/// Items 50 and up, each with these keys on its third line.
fn items(keys: &[&str]) -> String {
    let file = |(id, keys)| format!("=== items/{id}.yaml\nitemid: {id}\nname: thing\n{keys}\n");
    (50..).zip(keys).map(file).collect()
}

#[track_caller]
fn load(keys: &[&str], expected: &[&str]) -> Loaded {
    check(&files(&items(keys)), expected)
}

fn contents(world: &Loaded, bag: i32) -> Vec<i32> {
    let bag = world.content.items[&ItemId(bag)].bag.as_ref().unwrap();
    bag.contents.iter().map(|it| it.id.0).collect()
}

#[test]
fn a_lid_is_closed_and_pickable_unless_it_says_otherwise() {
    let world = load(&["capacity: 2\nlid: {}", "capacity: 2\nlid: {state: locked, key: 21}"], &[]);
    let lid = |id| world.content.items[&ItemId(id)].bag.clone().unwrap().lid.unwrap();
    assert_eq!((lid(50).state, lid(50).pins), (DoorState::Closed, Some(6)));
    assert_eq!((lid(51).state, lid(51).key), (DoorState::Locked, Some(ItemId(21))));
}

#[test]
fn a_bag_inside_itself_is_left_out_however_long_the_loop() {
    let own = ["capacity: 2\ncontents:\n- itemid: 20\n- itemid: 50"];
    let world = load(&own, &["items/50.yaml:6 error bag-contents | its own `contents`"]);
    assert_eq!(contents(&world, 50), [20]);

    let each = ["capacity: 1\ncontents: [{itemid: 51}]", "capacity: 1\ncontents: [{itemid: 50}]"];
    let both = ["items/50.yaml:4 error bag-contents", "items/51.yaml:4 error bag-contents"];
    assert_eq!(contents(&load(&each, &both), 51), [0; 0]);
}

#[test]
fn what_is_past_a_limit_is_left_out() {
    let full = ["capacity: 1\ncontents:\n- {itemid: 20, chance: 5}\n- itemid: 20\n- itemid: 21"];
    let world = load(&full, &["items/50.yaml:7 error bag-contents | holds only 1"]);
    assert_eq!(contents(&world, 50), [20, 20]);

    let holding = |id: i32| format!("capacity: 1\ncontents: [{{itemid: {id}}}]");
    let chain = [&*holding(51), &holding(52), &holding(53), "capacity: 1"];
    let world = load(&chain, &["items/50.yaml:4 error bag-contents | only 3 deep"]);
    assert_eq!((contents(&world, 50), contents(&world, 51)), (vec![], vec![52]));

    let crammed = format!("capacity: 100\ncontents: [{}]", ["{itemid: 20}"; 100].join(","));
    let outer = "capacity: 5\ncontents:\n- itemid: 51\n- itemid: 51";
    load(&[outer, &crammed], &["items/50.yaml:6 error bag-contents | at most 200"]);
    load(&["capacity: 101"], &["items/50.yaml:3 error bad-value"]);
}

#[test]
fn keys_that_need_a_capacity_or_make_no_sense_are_reported() {
    for (keys, expected) in [
        ("lid: {state: open}", "3 error missing-key | `capacity: 5`"),
        ("contents: [{itemid: 20}]", "3 error missing-key"),
        ("capacity: 1\ncontents: [{itemid: 404}]", "4 error missing-item"),
        ("capacity: 1\ncontents: [{itemid: 20, contents: [{itemid: 21}]}]", "4 error bag-contents"),
        ("capacity: 1\ncontents: [{itemid: 51}]", "4 warning doubtful-value | `fixed`"),
        ("capacity: 1\nlid: {state: locked, pickproof: true}", "4 warning doubtful-value | opens"),
        (
            "capacity: 1\nlid: {state: locked, key: 21}\ncontents: [{itemid: 21}]",
            "4 warning doubtful-value | locked inside",
        ),
        ("capacity: 1\ngold: 5", "4 warning doubtful-value | never turns"),
    ] {
        load(&[keys, "fixed: true"], &[&format!("items/50.yaml:{expected}")]);
    }
}
