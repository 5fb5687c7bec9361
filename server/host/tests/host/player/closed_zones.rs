//! Mends and restores of staff who are visiting a closed zone, which they leave as they came in.

use super::{assert_shows, restoring::restore};
use crate::harness::*;

#[test]
fn nothing_leaves_a_closed_zone_by_a_restore_and_an_offline_mend_outlasts_the_visit() {
    let server = Server::new();
    server.edit("rooms/burrow/zone-config.yaml", "reset:", "closed: true\nreset:");
    let mut server = server.restart();
    let root = server.create_admin("Root");
    server.create("Ann");
    server.ctl_fails("player Ann move 2", "closed to that player");
    server.run(root, "get sword\nteleport 2");
    assert_has(&server.ctl("player Root give tail"), "will be undone on leaving it");
    server.ctl("backup");
    server.ctl_fails("player Root restore manual-20260101T000000Z.db", "Move it out first");

    server.ctl("kick Root");
    assert_shows(&mut server, "Root", &["visiting a closed zone", "Pack sword (item 1)\nStorage"]);
    for mend in ["Root give bun", "Root rename Rook", "Rook move 1"] {
        server.ctl(&format!("player {mend}"));
    }
    assert!(!server.ctl("player Rook").contains("visiting"));
    server.log_in("Rook");
    assert_eq!(server.character("Rook").items, [SWORD, BUN]);
    restore(&mut server, "Rook");
    let rook = server.character("Rook");
    assert_eq!((rook.room, rook.items), (SQUARE, vec![SWORD]));
}

#[test]
fn an_admin_can_lower_the_health_of_the_unharmed() {
    let mut server = Server::new();
    let root = server.create_admin("Root");
    server.run(root, "unharmed");
    assert_has(&server.ctl("player Root set health 3"), "-> 3");
    assert_has(&server.ctl("zap Root"), "Root: 1 health");
    server.ctl("kick Root");
    server.ctl("player Root set health 3");
    assert_has(&server.ctl("player Root set health 2"), "3 -> 2");
}
