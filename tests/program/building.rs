//! Building in the game, with the real binary.

use crate::harness::*;

#[test]
fn lines_sent_together_each_see_what_the_last_one_built() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = folder.serve("serve --world world");
    let lines = "dig up Loft\nup\nroom noun beam Low enough to hurt.\nlook beam";
    server.first_admin().expect(lines, "Low enough to hurt.");
    assert_eq!(folder.list("world/rooms/town"), ["1.yaml", "2.yaml"]);
    folder.run("check --world world --deny-warnings", 0);
}

#[test]
fn play_builds_in_a_folder_but_not_in_the_built_in_world() {
    let folder = Folder::new();
    folder.write_world("");
    let played = folder.feed("play --admin --world world", "dig up Loft\nup\n/state", 0);
    assert_eq!(played.json()[0]["room"], 2);
    assert_has(&folder.read("world/rooms/town/2.yaml"), "title: Loft");

    assert_has(&folder.feed("play --admin", "room title Mine", 0).out, "chitter init");
}
