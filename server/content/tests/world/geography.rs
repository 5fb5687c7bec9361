//! Contradictions in the map, and rooms with no way in or out.

use chitter_content::{
    Loaded, Loader, RuleOverrides, Script, ScriptOwner,
    audit::{Audit, Linter, Site, Speaker},
};

use crate::{compare, rooms};

/// Takes every room with a script for one that can be entered and left by that script.
struct Portals;

impl Linter for Portals {
    fn check_exit_name(&self, _: &str, _: Site) {}

    fn check_aliased_command(&self, _: &str, _: Site) {}

    fn check_command_line(&self, _: &str, _: Speaker, _: Site) {}

    fn check_script(&self, audit: Audit, owner: &ScriptOwner, _: &Script) -> bool {
        if let ScriptOwner::Room(room) = owner {
            audit.note_way_in(*room);
        }
        audit.note_way_out(owner);
        true
    }
}

pub(crate) fn load(files: Vec<(String, String)>) -> Loaded {
    let files = files.into_iter().collect();
    Loader::new(files, RuleOverrides::default(), &[], Some(&Portals)).loaded().clone()
}

#[track_caller]
fn check_files(files: Vec<(String, String)>, expected: &[&str]) {
    let loaded = load(files);
    let expected: Vec<_> = expected.iter().map(|line| format!("rooms/town/{line}")).collect();
    compare(&loaded, &expected.iter().map(String::as_str).collect::<Vec<_>>());
}

#[track_caller]
fn check(plan: &[&str], expected: &[&str]) {
    check_files(rooms(plan), expected);
}

/// A square of rooms, each joined to its neighbours.
fn grid(side: i32) -> Vec<(String, String)> {
    let exits = |place: i32| {
        let ways = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)];
        let ways = ways.map(|(name, dx, dy)| (name, place % side + dx, place / side + dy));
        let inside = ways.iter().filter(|(_, x, y)| (0..side).contains(x) && (0..side).contains(y));
        inside.map(|(name, x, y)| format!("{name} {}", y * side + x + 1)).collect::<Vec<_>>()
    };
    let plan: Vec<_> = (0..side * side).map(|place| exits(place).join(", ")).collect();
    rooms(&plan.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn a_way_back_must_be_the_opposite() {
    check(&["north 2", "north 1"], &["2.yaml:6 warning way-back | make this exit `south`"]);
    check(&["north 2", "east 1"], &["2.yaml:6 warning way-back | whose way back is `north`"]);
    check(&["north 2", "suoth 1"], &["2.yaml:6 warning way-back | did you mean `south`?"]);
    check(&["north 2, door 2", "out 1, east 2"], &[]);

    let mut two_zones = rooms(&["up 2", "up 1"]);
    two_zones[1].1 = two_zones[1].1.replace("Town", "Attic");
    check_files(two_zones, &["2.yaml:6 warning way-back"]);
}

#[test]
fn two_rooms_cannot_share_a_cell() {
    let spiral = ["east 2", "west 1, south 3", "north 2, west 4", "east 3, north 5", "south 4"];
    check(&spiral, &["4.yaml:7 warning map-overlap | room 5 on the map cell of room 1"]);
}

#[test]
fn a_loop_must_close_and_is_told_how() {
    let open = ["east 2", "west 1, east 3", "west 2, south 4", "north 3, northwest 1"];
    check(&open, &["4.yaml:7 warning open-loop | 1 north and 2 west of here"]);
    check(
        &["east 2", "west 1, south 3", "north 2, southwest 1"],
        &["3.yaml:7 warning open-loop | `mapdirection: northwest`"],
    );
}

#[test]
fn a_gap_may_lead_anywhere() {
    check(&["east 2", "east 1 mapdirection:east-gap"], &[]);
    check(&["east 2, west 3", "west 1, east 3", "west 2, east 1 mapdirection:east-gap"], &[]);
}

#[test]
fn any_one_slip_in_a_grid_is_one_diagnostic_in_its_own_file() {
    let slips = [
        ("east:", "up:"),
        ("west:", "northeast:"),
        ("south: {roomid: ", "south: {roomid: 90"),
        ("north: {roomid", "north: {romid"),
        ("exits:", "exist:"),
        ("  east", "\teast"),
    ];
    for (old, new) in slips {
        for room in 0..16 {
            let mut files = grid(4);
            let edited = files[room].1.replace(old, new);
            let (path, changed) = (files[room].0.clone(), edited != files[room].1);
            files[room].1 = edited;
            let found = load(files);
            let blamed: Vec<_> = found.diagnostics.iter().map(|it| &it.file).collect();
            assert_eq!(
                blamed,
                Vec::from_iter(changed.then_some(&path)),
                "{:#?}",
                found.diagnostics
            );
        }
    }
}

#[test]
fn a_wrong_turn_that_folds_a_street_onto_another_is_one_diagnostic() {
    let plan = [
        "east 2, south 4",
        "west 1, east 3",
        "west 2",
        "north 1, northeast 5",
        "southwest 4, east 6",
        "west 5",
    ];
    check(&plan, &["4.yaml:7 warning map-overlap"]);
}

#[test]
fn an_island_is_reported_once_where_a_way_in_would_reach_all_of_it() {
    let plan = ["east 2", "west 1", "east 4", "west 3", "down 4"];
    check(&plan, &["5.yaml:1 warning unreachable-room | room 5 or the 2 rooms beyond it"]);
    check(&["", "west 1"], &["2.yaml:1 warning unreachable-room"]);
}

#[test]
fn a_trap_is_reported_once_where_it_is_entered() {
    check(&["down 2", "down 3", ""], &["3.yaml:1 warning no-way-out"]);
    let pocket = ["east 2", "west 1, down 4", "east 4", "west 3"];
    check(&pocket, &["4.yaml:1 warning no-way-out | room 4 or the 1 room beyond it"]);
    // The world proper need not lead back to where newcomers start.
    check(&["gate 2", "east 3", "west 2"], &[]);
}

#[test]
fn deaths_quests_and_scripts_are_ways_too() {
    let mut files = rooms(&["", "out 1", "out 1", ""]);
    files.push(("config-overrides.yaml".into(), "world:\n  death_room: 2".into()));
    let quest = "questid: 1\nname: Q\nsteps: [{id: end}]\nrewards: {roomid: 3}";
    files.push(("quests/1.yaml".into(), quest.into()));
    files.push(("rooms/town/4.js".into(), String::new()));
    check_files(files, &[]);
}

#[test]
fn a_lost_exit_or_file_strands_nobody() {
    check(&["east 90", "west 1"], &["1.yaml:6 error missing-room"]);
    check(&["down 22", "out 1"], &["1.yaml:6 error missing-room"]);
    check(&["down 2", "up 90"], &["2.yaml:6 error missing-room"]);
    check(&["down 2", "down 3 [", "out 1"], &["2.yaml:6 error syntax"]);
    check(&["down 3, down 2", "up 1", "out 2"], &["1.yaml:7 error duplicate-key"]);
    let elsewhere = ["1.yaml:6 error missing-room", "2.yaml:1 warning unreachable-room"];
    check(&["east 90", ""], &elsewhere);
}

#[test]
fn the_void_needs_no_way_in_or_out() {
    let mut files = rooms(&["north 2, down -1", "south 1"]);
    files.push((
        "rooms/town/-1.yaml".into(),
        "{roomid: -1, zone: Town, title: T, description: D}".into(),
    ));
    check_files(files, &[]);
}
