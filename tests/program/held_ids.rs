//! The real binary gives no new thing an id that a stored game holds.

use std::fs;

use crate::harness::*;

#[test]
fn create_and_new_zone_pass_over_the_id_of_an_item_that_an_offline_player_has() {
    let folder = Folder::new();
    folder.write_world("");
    let mut server = folder.serve("serve --world world");
    let mut admin = server.first_admin();
    folder.write("world/items/700-relic.yaml", "{itemid: 700, name: relic, type: object}");
    folder.write("world/items/699-pebble.yaml", "{itemid: 699, name: pebble, type: object}");
    admin.expect("reload\nspawn item 700\nlook", "relic");
    let mut bob = server.enter("create", "Bob");
    bob.send("get relic\nquit");
    assert_has(&bob.until_closed(), "You pick up the relic.");
    fs::remove_file(folder.path("world/items/700-relic.yaml")).unwrap();
    admin.expect("reload", "This touches 1 player: item 700 (relic).");

    admin.expect("create item turnip", "Saved item 701");
    fs::remove_file(folder.path("world/items/other-0/701-turnip.yaml")).unwrap();
    assert_has(&folder.run("new zone Mill --world world", 0).out, "items/mill/701.yaml");
}
