//! Rooms on a grid.

use chitter_content::{
    Content, RoomId, RuleOverrides, Visibility,
    layout::{Cell, Layout, lay_out, lay_out_zone},
    load,
};

use crate::rooms;

fn content(plan: &[&str]) -> Content {
    load(&rooms(plan).into_iter().collect(), &RuleOverrides::default(), &[]).content
}

fn cells(layout: &Layout) -> Vec<(i32, [i32; 3])> {
    layout.cells.iter().map(|(room, &Cell { x, y, z })| (room.0, [x, y, z])).collect()
}

#[test]
fn exits_place_rooms_from_either_end_and_at_their_length() {
    let content = content(&[
        "east 2, door 3 mapdirection:'north-gap3'",
        "west 1 mapdirection:west-x2",
        "",
        "down 2",
    ]);
    let layout = lay_out(&content, RoomId(1), |_, _| true);
    assert_eq!(cells(&layout), [(1, [0, 0, 0]), (2, [2, 0, 0]), (3, [0, -3, 0]), (4, [2, 0, 1])]);
    assert_eq!(layout.conflicts, []);
    let gaps: Vec<_> = content.rooms[&RoomId(1)].exits.iter().map(|exit| exit.gap).collect();
    assert_eq!(gaps, [false, true]);
}

#[test]
fn an_exit_that_is_not_followed_places_nothing() {
    let content = content(&["east 2, south 3 secret:true", "west 1", ""]);
    let layout = lay_out(&content, RoomId(2), |_, exit| exit.visibility == Visibility::Open);
    assert_eq!(cells(&layout), [(1, [-1, 0, 0]), (2, [0, 0, 0])]);
}

#[test]
fn a_zone_is_laid_out_in_parts_starting_at_its_root() {
    let mut files = rooms(&["portal 2", "north 3", "south 2, portal 1"]);
    files.push(("rooms/town/zone-config.yaml".into(), "name: Town\nroomid: 3".into()));
    let content = load(&files.into_iter().collect(), &RuleOverrides::default(), &[]).content;
    let parts: Vec<_> = lay_out_zone(&content, &content.zones["Town"]).iter().map(cells).collect();
    assert_eq!(parts, [vec![(2, [0, 1, 0]), (3, [0, 0, 0])], vec![(1, [0, 0, 0])]]);
}
