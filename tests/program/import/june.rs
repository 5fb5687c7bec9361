//! What GoMud has kept outside its users' files since April 2026, and values that only Go writes.

use super::*;

const STORAGE: &str = "plugin-data/storage-v1.0/storage-user-1.plugin.dat";
const INBOX: &str = "plugin-data/mudmail-v1.0/inbox-user-1.plugin.dat";

fn write(folder: &Folder, file: &str, text: &str) {
    folder.write(&format!("{WORLD}/{file}"), text);
}

fn with_ann() -> Folder {
    let folder = gomud();
    add_user(&folder, 1, "ann", "Annika", PASSWORD);
    folder
}

fn add_modules(folder: &Folder) {
    write(folder, STORAGE, "items:\n- itemid: 10001\n- {itemid: 1, uses: 2}\n");
    let letter = "- {fromname: Bo, body: Half is yours., gold: 40, datesent: 2026-06-03T08:00:00Z}";
    write(folder, INBOX, letter);
}

fn stored_items(folder: &Folder) -> Value {
    record(folder, "character", 1)["estate"]["holdings"]["storage"].take()
}

#[test]
fn storage_and_mail_come_from_the_modules_files() {
    let folder = with_ann();
    add_modules(&folder);
    write(&folder, "plugin-data/storage-v1.0/storage-user-9.plugin.dat", "items: []");
    write(&folder, "plugin-data/fishing-v2.0/catches.plugin.dat", "{}");
    let report = folder.run("import gomud gomud", 0).out;
    assert_has(&report, "storage-user-9.plugin.dat: its user has no account");
    assert_has(&report, "catches.plugin.dat: ");
    assert_eq!(stored_items(&folder), json!([{"id": 10001}, {"id": 1, "uses": 2}]));
    let server = serve(&folder);
    let mut ann = server.enter("connect", "ann");
    ann.expect("inbox", "Half is yours.");
    ann.expect("inventory", "40 gold");
}

#[test]
fn a_second_run_adds_storage_and_mail_once_and_nothing_that_the_users_file_brought() {
    let folder = with_ann();
    let user = folder.read(&format!("{WORLD}/users/1.yaml"));
    write(&folder, "users/1.yaml", &format!("{user}\nitemstorage: {{items: [{{itemid: 10001}}]}}"));
    folder.run("import gomud gomud", 0);
    let server = serve(&folder);
    server.enter("connect", "ann").expect("spawn gold 9\nget gold", "9 gold");
    server.kill();

    add_modules(&folder);
    let letter = folder.read(&format!("{WORLD}/{INBOX}"));
    write(&folder, INBOX, "- {gold: [");
    assert_has(&folder.run("import gomud gomud --dry-run", 1).out, "gains their storage");
    assert_eq!(stored_items(&folder), json!([{"id": 10001}]));
    assert_has(&folder.run("import gomud gomud", 1).out, "inbox-user-1.plugin.dat: ");
    write(&folder, INBOX, &letter);
    assert_has(&folder.run("import gomud gomud", 0).out, "ann, who gains their inbox");
    assert!(!folder.run("import gomud gomud", 0).out.contains("gains"));
    assert_eq!(stored_items(&folder), json!([{"id": 10001}, {"id": 1, "uses": 2}]));
    serve(&folder).enter("connect", "ann").expect("inbox\ninventory", "49 gold");
}

#[test]
fn no_value_that_gomud_can_write_costs_a_user() {
    let folder = gomud();
    // The alias and the description are "say voilà" and "Très grand. " six times, in Latin-1.
    let user = "userid: 1\nusername: ann\npassword: secret\naliases:\n  v: !!binary c2F5IHZvaWzg\n\
        character:\n  name: Annika\n  health: 9000000000\n  description: !!binary |\n    \
        VHLocyBncmFuZC4gVHLocyBncmFuZC4gVHLocyBncmFuZC4gVHLocyBncmFuZC4gVHLocy\n    \
        BncmFuZC4gVHLocyBncmFuZC4g\n  gold: 3\n  \
        miscdata: {odds: .nan, far: [-.inf, 1e+30], by: {1.5: a, true: b, 2: c, '2': d}}\n";
    write(&folder, "users/1.yaml", user);
    folder.run("import gomud gomud", 0);
    let saved = record(&folder, "character", 1);
    let (estate, holdings) = (&saved["estate"], &saved["estate"]["holdings"]);
    assert_eq!((&saved["body"]["health"], &estate["gold"]), (&json!(i32::MAX), &json!(3)));
    let by = json!({"1.5": "a", "true": "b", "2": "d"});
    assert_eq!(estate["data"], json!({"odds": null, "far": [null, 1e30], "by": by}));
    assert_eq!(holdings["aliases"]["v"], "say voilà");
    assert_eq!(holdings["options"]["description"], "Très grand. ".repeat(6).trim());
}

/// The hut's own file has a note, 5 gold, a chest that holds a club, and a sign.
fn with_furnished_hut() -> Folder {
    let folder = with_ann();
    let hut = folder.read(&format!("{WORLD}/rooms/town/1.yaml"));
    let furniture = "items: [{itemid: 1}]\ngold: 5\nsign: [{displaytext: Wipe your feet}]\n\
        containers: {chest: {items: [{itemid: 10001}]}}";
    write(&folder, "rooms/town/1.yaml", &format!("{hut}\n{furniture}"));
    let script = "function onCommand_tally(_, user, room) { \
        user.SendText('#' + room.GetPermData('visits')); return true }";
    write(&folder, "rooms/town/1.js", script);
    folder
}

/// Somebody has taken the club, and left other things.
fn add_instance(folder: &Folder) {
    let instance = "items: [{itemid: 1}, {itemid: 1, blob: Back soon}]\ngold: 12\n\
        stash: [{itemid: 10001, stashedby: 1}]\n\
        containers: {chest: {gold: 70, items: [{itemid: 1, uses: 1}]}}\n\
        sign:\n- {displaytext: Wipe your feet, expires: 2999-01-01T00:00:00Z}\n\
        - {displaytext: Ann was here, expires: 2999-01-01T00:00:00Z}\n\
        - {displaytext: Key under mat, visibleuserid: 1, expires: 2999-01-01T00:00:00Z}\n\
        longtermdatastore: {visits: 31}\ntitle: Palace\n";
    write(folder, "rooms.instances/town/1.yaml", instance);
}

/// Each item's id and container, and then the gold on the floor and in the chest.
fn hut(folder: &Folder) -> (Vec<String>, Value) {
    let saved = record(folder, "room", 1);
    let place =
        |it: &Value| format!("{} {}", it["item"]["id"], it["inside"].as_str().unwrap_or("-"));
    let mut things = Vec::from_iter(saved["floor"].as_array().unwrap().iter().map(place));
    things.sort();
    (things, json!([saved["gold"], saved["hoards"]["chest"]]))
}

#[test]
fn rooms_come_over_as_play_left_them() {
    let folder = with_furnished_hut();
    add_instance(&folder);
    write(&folder, "rooms.instances/town/404.yaml", "gold: 1");
    let report = folder.run("import gomud gomud", 0).out;
    for line in ["left in 1 room.", "`title`: ", "import again once it has (room 404)"] {
        assert_has(&report, line);
    }
    folder.run("import gomud gomud", 0);

    let server = serve(&folder);
    let mut ann = server.enter("connect", "ann");
    ann.run("");
    let seen = ann.run("look");
    for sign in ["Wipe your feet", "Ann was here", "Key under mat"] {
        assert_eq!(seen.matches(sign).count(), 1, "{seen}");
    }
    ann.expect("tally", "#31");
    ann.run("save");
    let things = ["1 -", "1 -", "1 chest", "10001 -"].map(str::to_owned);
    assert_eq!(hut(&folder), (things.to_vec(), json!([12, 70])));
    assert!(!server.enter("create", "Bob").run("look").contains("Key under mat"));
}

#[test]
fn a_room_that_has_been_played_here_gains_only_what_players_left_there() {
    let folder = with_furnished_hut();
    folder.run("import gomud gomud", 0);
    let server = serve(&folder);
    server.enter("connect", "ann").expect("get gold", "5 gold");
    server.kill();
    add_instance(&folder);
    folder.run("import gomud gomud", 0);
    let things = ["1 -", "1 -", "1 chest", "10001 -", "10001 chest"].map(str::to_owned);
    assert_eq!(hut(&folder), (things.to_vec(), json!([7, 70])));
}

#[test]
fn no_character_gets_the_name_of_another_players_account_nor_the_reverse() {
    let folder = gomud();
    add_user(&folder, 1, "ann", "Bob", PASSWORD);
    add_user(&folder, 2, "bob", "Cleo", PASSWORD);
    assert_has(&folder.run("import gomud gomud", 0).out, "that character is Bob_2");
    add_user(&folder, 3, "cleo", "Ann", PASSWORD);
    let report = folder.run("import gomud gomud", 0).out;
    assert_has(&report, "cleo_2 (admin) plays Ann_2");

    // The name that was in the way is free again, and they are still known.
    let db = rusqlite::Connection::open(folder.path("data/chitter.db")).unwrap();
    db.execute("UPDATE records SET state = replace(state, 'Cleo', 'Dot')", []).unwrap();
    assert_has(&folder.run("import gomud gomud", 0).out, "Imported 0 players");
}

#[test]
fn a_joining_date_that_cannot_be_read_is_reported_and_mending_it_makes_no_second_account() {
    let folder = with_ann();
    let user = folder.read(&format!("{WORLD}/users/1.yaml"));
    write(&folder, "users/1.yaml", &user.replace("00Z", "00+0100"));
    assert_has(&folder.run("import gomud gomud", 0).out, "`joined`: it is not a moment");
    write(&folder, "users/1.yaml", &user);
    assert_has(&folder.run("import gomud gomud", 0).out, "Imported 0 players");
}
