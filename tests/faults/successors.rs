//! A game that replaces another, when the world's files or the config are not as that one had them.

use std::fs;

use crate::{
    client::Client,
    harness::{Folder, Server, assert_has, signal},
};

const HUT: &str = "world/rooms/town/1.yaml";
const MOB: &str = "world/mobs/1-hermit.yaml";
const CONFIG: &str = "world: {dir: world, name: Ours}\nstorage: {dir: kept}\n";

fn start(arguments: &str) -> (Folder, Server, Client) {
    let folder = Folder::new();
    folder.write_world("spawninfo: [{mobid: 1}]");
    folder.write(MOB, "{mobid: 1, character: {name: hermit, raceid: 1}}");
    folder.write("config.yaml", CONFIG);
    let mut server = folder.serve(&format!("serve --set security.password_hash=fast {arguments}"));
    let root = server.first_admin();
    (folder, server, root)
}

fn retitle(folder: &Folder, old: &str, new: &str) {
    folder.write(HUT, &folder.read(HUT).replace(old, new));
}

/// The new game has answered by the time that this gives what the room looks like.
fn crash(server: &Server, player: &mut Client) -> String {
    player.run("save");
    signal(server.game(), "KILL");
    player.run("say back");
    player.run("look")
}

#[test]
fn an_edit_that_a_reload_refuses_is_not_taken_by_a_restart_or_a_crash() {
    let (folder, server, mut root) = start("");
    retitle(&folder, "Lonely", "Cosy");
    root.until("has been reloaded");
    let sound = folder.read(MOB);
    folder.write(MOB, "{mobid: 1, character: {name");
    root.until("new errors");
    retitle(&folder, "Cosy", "Grand");

    folder.run("ctl restart --data kept", 0);
    for seen in [root.run("look"), crash(&server, &mut root)] {
        assert_has(&seen, "Cosy Hut");
        assert_has(&seen, "hermit");
    }
    root.expect("reload", "new errors");
    folder.write(MOB, &sound);
    root.until("has been reloaded");
    assert_has(&crash(&server, &mut root), "Grand Hut");
}

#[test]
fn a_world_whose_folder_is_gone_plays_on() {
    let (folder, server, mut root) = start("");
    root.expect("dig north", "north");
    fs::rename(folder.path("world"), folder.path("moved")).unwrap();
    assert_has(&crash(&server, &mut root), "north");
    folder.run("ctl restart --data kept", 0);
    root.expect("look", "hermit");
}

#[test]
fn with_no_watcher_a_restart_takes_up_a_sound_edit_and_a_crash_does_not() {
    let (folder, server, mut root) = start("--set world.watch=off");
    retitle(&folder, "Lonely", "Cosy");
    assert_has(&crash(&server, &mut root), "Lonely Hut");
    folder.run("ctl restart --data kept", 0);
    root.expect("look", "Cosy Hut");
    assert_has(&crash(&server, &mut root), "Cosy Hut");
}

#[test]
fn a_config_that_is_broken_gone_or_emptied_refuses_a_restart_and_costs_a_crash_nothing() {
    let (folder, server, mut root) = start("");
    for config in [Some("world: [dir"), None, Some("")] {
        match config {
            Some(text) => folder.write("config.yaml", text),
            None => fs::remove_file(folder.path("config.yaml")).unwrap(),
        }
        folder.write("other.yaml", "");
        let refused = folder.run("ctl restart --data kept --config other.yaml", 1);
        assert_has(&refused.err, "The old one plays on");
        assert_has(&crash(&server, &mut root), "hermit");
        server.connect().until("Welcome to Ours");
    }
}

#[test]
fn a_restart_takes_up_the_config_but_stays_with_its_database() {
    let (folder, server, mut root) = start("");
    folder.write("config.yaml", &CONFIG.replace("Ours", "Theirs").replace("kept", "other"));
    folder.run("ctl restart --data kept", 0);
    assert!(!folder.path("other").exists());
    assert_has(&crash(&server, &mut root), "hermit");
    server.connect().until("Welcome to Theirs");
}
