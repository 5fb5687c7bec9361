//! The watcher, on a real folder.

use std::fs;

use crate::{client::Client, harness::*};

const HUT: &str = "world/rooms/town/1.yaml";

fn room(id: i32, zone: &str, description: &str) -> String {
    format!("roomid: {id}\nzone: {zone}\ntitle: Hut\ndescription: {description}\n")
}

/// Waits for the one reload that brings this description.
#[track_caller]
fn see_live(admin: &mut Client, description: &str) {
    admin.until("has been reloaded");
    admin.expect("look", description);
}

#[test]
fn every_way_of_saving_is_noticed() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = folder.serve("serve --world world");
    let mut admin = server.first_admin();

    folder.write(HUT, &room(1, "Town", "Written in place."));
    see_live(&mut admin, "Written in place.");

    folder.write("world/rooms/town/.draft", &room(1, "Town", "Renamed over."));
    fs::rename(folder.path("world/rooms/town/.draft"), folder.path(HUT)).unwrap();
    see_live(&mut admin, "Renamed over.");

    fs::rename(folder.path(HUT), folder.path("world/rooms/town/1.yaml~")).unwrap();
    folder.write(HUT, &room(1, "Town", "Made anew."));
    see_live(&mut admin, "Made anew.");

    folder.write("world/rooms/town/1.js", "function onCommand_hum( {");
    admin.until("rooms/town/1.js:1");
    assert_has(&folder.read("log"), "rooms/town/1.js:1");
    folder.write("world/rooms/town/1.js", "function onCommand_hum(_, u) { u.SendText('Mmm'); }");
    admin.until("has been reloaded");
    admin.expect("hum", "Mmm");
}

#[test]
fn a_zones_folder_can_come_and_go() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = folder.serve("serve --world world");
    let mut admin = server.first_admin();

    folder.write("world/rooms/moor/deep/7.yaml", &room(7, "Moor", "Heather."));
    admin.until("has been reloaded");
    admin.expect("teleport 7", "Heather.");
    folder.write("world/rooms/moor/deep/7.yaml", &room(7, "Moor", "Gorse."));
    see_live(&mut admin, "Gorse.");

    fs::remove_dir_all(folder.path("world/rooms/moor")).unwrap();
    admin.until("is no more");
    admin.until("Lonely Hut");
}

#[cfg(unix)]
#[test]
fn a_world_is_followed_through_a_link_and_when_it_is_replaced() {
    use std::os::unix::fs::symlink;
    let folder = Folder::new();
    let make = |name: &str, description| {
        folder.write_world("");
        folder.write(HUT, &room(1, "Town", description));
        fs::rename(folder.path("world"), folder.path(name)).unwrap();
    };
    make("first", "First.");
    symlink("first", folder.path("current")).unwrap();
    let mut server = folder.serve("serve --world current");
    let mut admin = server.first_admin();

    make("second", "Second.");
    symlink("second", folder.path("next")).unwrap();
    fs::rename(folder.path("next"), folder.path("current")).unwrap();
    see_live(&mut admin, "Second.");

    fs::remove_dir_all(folder.path("second")).unwrap();
    admin.until("cannot read the world folder");
    make("second", "Third.");
    see_live(&mut admin, "Third.");
    folder.write("second/rooms/town/1.yaml", &room(1, "Town", "Edited."));
    see_live(&mut admin, "Edited.");
}

#[test]
fn polling_finds_changes_too() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = folder.serve("serve --world world --set world.watch=poll");
    let mut admin = server.first_admin();
    folder.write(HUT, &room(1, "Town", "Polled."));
    see_live(&mut admin, "Polled.");
}
