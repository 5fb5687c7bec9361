//! A builder's zones, closing a zone, and what builders are shown of scripts, on a server.

use chitter_protocol::LinkId;

use crate::harness::*;

const SETTINGS: &str = "rooms/burrow/zone-config.yaml";

/// Bea builds in the Burrow, Tom builds in the Town, and Ann is a player.
fn staffed(mut server: Server) -> (Server, [LinkId; 3]) {
    let links = ["Bea", "Tom", "Ann"].map(|name| server.create(name));
    server.ctl("role Bea builder burrow");
    server.ctl("role Tom builder town");
    links.into_iter().for_each(|link| drop(server.read(link)));
    (server, links)
}

fn with_script(source: &str) -> (Server, [LinkId; 3]) {
    let mut server = Server::new();
    server.write("rooms/burrow/3.js", source);
    server.ctl("reload");
    let (mut server, links) = staffed(server);
    server.ctl("teleport Ann 3");
    (server, links)
}

#[test]
fn zones_are_stored_audited_and_set_for_the_offline() {
    let (mut server, [bea, ..]) = staffed(Server::new());
    server.expect(bea, "dig north", "Town is not one of your zones");
    assert_has(&server.ctl("audit dig"), "dig north - failed: Town is not one of your zones.");
    server.run(bea, "quit");
    assert_has(&server.ctl("role Bea add town"), "builder of Burrow and Town");
    server.ctl("role Bea remove burrow");
    server.ctl_fails("role Bea add Burow", "did you mean Burrow?");

    let mut server = server.restart();
    let bea = server.log_in("Bea");
    server.expect(bea, "zone reset burrow", "You build in Town.");
    server.expect(bea, "dig north", "now leads to room");
    assert_eq!(server.ctl("role").trim(), "Bea: builder of Town\nTom: builder of Town");
    assert_has(&server.ctl("audit remove"), "role Bea remove burrow");

    server.ctl("backup");
    let backup = std::fs::read_dir(server.data().join("backups")).unwrap().next().unwrap().unwrap();
    let folder = tempfile::tempdir().unwrap();
    chitter_store::restore(&backup.path(), folder.path(), std::time::Duration::ZERO).unwrap();
    let accounts = chitter_store::Reader::open(folder.path()).unwrap().accounts().unwrap();
    assert_eq!(accounts[0].zones, ["Town"]);
}

#[test]
fn a_builder_closes_and_opens_their_zone_in_its_file() {
    let (mut server, [bea, tom, ann]) = staffed(Server::new());
    let before = server.file(SETTINGS);
    server.run(ann, "east");
    server.expect(tom, "zone close burrow", "not one of your zones");
    server.expect(bea, "zone close burrow", "Burrow is now closed to players.");
    assert_eq!(server.file(SETTINGS), format!("{before}closed: true\n"));
    assert_eq!(server.character("Ann").room, SQUARE);
    server.expect(bea, "zone close burrow", "closed already");

    let mut server = server.restart();
    let (bea, ann) = (server.log_in("Bea"), server.log_in("Ann"));
    server.expect(ann, "east", "closed for now");
    server.expect(bea, "east\nzone open", "Burrow is now open.");
    server.expect(ann, "east", "Straw.");
}

#[test]
fn a_zone_with_no_settings_or_with_a_block_of_them_closes_too() {
    let mut server = Server::new();
    server.write("rooms/loft/8.yaml", "{roomid: 8, zone: Hay Loft, title: A, description: B.}");
    let block = "roomid: 9\nzone: Cave\nzoneconfig:\n  roomid: 9\ntitle: A\ndescription: B.\n";
    server.write("rooms/cave/9.yaml", block);
    server.ctl("reload");
    server.ctl("zone close hay loft");
    server.ctl("zone close cave");
    assert_eq!(server.file("rooms/loft/zone-config.yaml"), "name: Hay Loft\nclosed: true\n");
    assert_has(&server.file("rooms/cave/9.yaml"), "  roomid: 9\n  closed: true\n");
    assert_eq!(server.ctl("zone list").matches("(closed)").count(), 2);
}

#[test]
fn logs_and_errors_reach_only_the_zones_builders() {
    let script =
        "function onCommand_pull() {\n  console.log('creak');\n  throw new Error('snap');\n}";
    let (mut server, [bea, tom, ann]) = with_script(script);
    let own = server.run(ann, "pull");
    let seen = server.read(bea);
    assert_has(&seen, "[log] rooms/burrow/3.js:2: creak\nScript error: rooms/burrow/3.js:3");
    assert!(!(own + &server.read(tom)).contains("3.js"));
    server.run(bea, "logs off");
    server.run(ann, "pull");
    assert_eq!(server.read(bea), "");
}

#[test]
fn a_flood_of_logs_is_cut_short() {
    let script = "function onCommand_pull() {
        for (let i = 0; i < 300; i++) console.log('x'.repeat(2000)); return true }";
    let (mut server, [bea, _, ann]) = with_script(script);
    server.run(ann, "pull");
    let seen = server.read(bea);
    assert_eq!((seen.matches("[log]").count(), seen.matches("rest are dropped").count()), (50, 1));
    assert!(seen.len() < 50 * 600, "{}", seen.len());
}

#[test]
fn private_talk_is_kept_out_of_logs_and_errors() {
    let script = "function onCommand(cmd, rest) { console.log(rest); throw new Error(rest) }";
    let (mut server, [bea, _, ann]) = with_script(script);
    server.run(ann, "tell tom hush1\nwhisper tom hush2\npchat hush3\npassword hush4\nsay aloud");
    let seen = server.read(bea);
    assert!(
        seen.contains("withheld") && seen.contains("aloud") && !seen.contains("hush"),
        "{seen}"
    );
}

#[test]
fn unseen_staff_are_not_counted_even_after_a_restart() {
    let (mut server, [bea, ..]) = staffed(Server::new());
    server.run(bea, "unseen");
    assert_eq!(server.host().status().players, 2);
    let mut server = server.restart();
    let ann = server.log_in("Ann");
    server.log_in("Bea");
    assert_eq!((server.host().status().players, server.read(ann)), (1, String::new()));
}
