//! An item's `max`, held against characters who are only in the database.

use chitter_content::RoomId;

use crate::harness::{SECOND, SWORD, Server, assert_has};

fn swords_in_the_square(server: &mut Server) -> usize {
    server.ctl("zone reset Town");
    server.room(RoomId(1)).items.iter().filter(|&&it| it == SWORD).count()
}

fn cap(server: &mut Server) {
    server.edit("items/1-sword.yaml", "itemid: 1", "itemid: 1, max: 1");
    server.ctl("reload");
}

#[test]
fn a_stored_character_is_counted_after_a_reload_and_after_a_restart() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "get sword\nquit");
    let mut server = server.restart();
    cap(&mut server);
    assert_eq!(swords_in_the_square(&mut server), 0);
    let mut server = server.restart();
    assert_eq!(swords_in_the_square(&mut server), 0);
    assert_has(&server.ctl("zone info Town"), "held by Ann, offline");
    let ann = server.log_in("Ann");
    server.run(ann, "trash sword");
    assert_eq!(swords_in_the_square(&mut server), 1);
}

#[test]
fn nothing_is_made_while_many_accounts_are_being_counted() {
    let mut server = Server::new();
    let ann = server.create("Ann");
    server.run(ann, "get sword\nquit");
    let more = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
        INSERT INTO accounts (id, name, password_hash, role, created_at)
        SELECT i, 'Extra' || i, '', 'player', 0 FROM n";
    server.database().execute(more, []).unwrap();
    let mut server = server.restart();
    cap(&mut server);
    assert_eq!(swords_in_the_square(&mut server), 0);
    assert_has(&server.ctl("zone info Town"), "until offline players' copies have been counted");
    server.wait(SECOND);
    assert_has(&server.ctl("zone info Town"), "held by Ann, offline");
    assert_eq!(swords_in_the_square(&mut server), 0);
}
