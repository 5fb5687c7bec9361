//! A database that a release wrote must open in every later one. Add a dump for each new schema
//! version, and never edit an old one.

use chitter_content::BuffId;
use chitter_game::{SavedActor, SavedClock, SavedMob, SavedRoom, SavedZone};
use serde_json::{Value, from_value, json};

use crate::harness::*;

const VERSION_2: &str = include_str!("version_2.sql");

/// Whether `now` has all that `then` had. It may have new fields.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(key, then)| keeps(&now[key], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn no_field_of_a_version_2_record_is_dropped_by_reading_and_writing_it() {
    let database = rusqlite::Connection::open_in_memory().unwrap();
    database.execute_batch(VERSION_2).unwrap();
    let mut query = database.prepare("SELECT kind, state FROM records").unwrap();
    let rows = query.query_map([], |row| <(String, String)>::try_from(row)).unwrap();
    for (kind, state) in rows.map(Result::unwrap) {
        let then: Value = state.parse().unwrap();
        let now = match kind.as_str() {
            "character" => json!(from_value::<SavedActor>(then.clone()).unwrap()),
            "mob" => json!(from_value::<SavedMob>(then.clone()).unwrap()),
            "room" => json!(from_value::<SavedRoom>(then.clone()).unwrap()),
            "zone" => json!(from_value::<SavedZone>(then.clone()).unwrap()),
            _ => json!(from_value::<SavedClock>(then.clone()).unwrap()),
        };
        assert!(keeps(&now, &then), "{then}\nbecame\n{now}");
    }
}

#[test]
fn a_version_2_database_plays_on() {
    let dir = tempfile::tempdir().unwrap();
    open_database(dir.path()).execute_batch(VERSION_2).unwrap();
    let mut server = Server::in_folder(dir, &[]);
    assert_eq!(server.host().claim_code(), None);
    let link = server.log_in("Ann");
    let ann = server.character("Ann");
    assert_eq!((ann.room, ann.level, ann.xp, ann.gold, ann.hp), (SQUARE, 2, 2400, 17, 7));
    assert_eq!((ann.items, ann.worn, ann.buffs), (vec![BUN, TAIL], vec![SWORD], vec![BuffId(1)]));
    assert_eq!(ann.quests, ["1-start"]);
    assert_eq!(ann.exits, ["east", "hatch"]);

    let den = server.room(DEN);
    let rats: Vec<_> = den.mobs.iter().map(|rat| (rat.instance.0, rat.hp)).collect();
    assert_eq!((rats, den.items, den.gold), (vec![(2, 1), (9, 2)], vec![ACORN, TAIL], 3));
    server.expect(link, "zone info Burrow", "next reset in 10 minutes");
    assert_eq!(server.room(GARDEN).mobs, []);
    server.wait(MINUTE);
    assert_eq!(server.room(GARDEN).mobs[0].instance.0, 13);
}

#[test]
fn a_version_2_database_loses_no_row_in_its_upgrade() {
    let dir = tempfile::tempdir().unwrap();
    let database = open_database(dir.path());
    database.execute_batch(VERSION_2).unwrap();
    let rows = || {
        let query = "SELECT (SELECT group_concat(kind || key || state) FROM records) ||
            (SELECT group_concat(id || name || password_hash || role || created_at) FROM accounts)";
        database.query_row(query, [], |row| row.get::<_, String>(0)).unwrap()
    };
    let before = rows();
    drop(chitter_store::Store::open(dir.path(), Default::default()).unwrap());
    assert_eq!(rows(), before);

    let mut server = Server::in_folder(dir, &[]);
    let page = server.browse(&format!("connect Ann {PASSWORD}"));
    let token = server.client(page).token().unwrap();
    server.ctl("ban 198.51.100.0/24");
    let mut server = server.restart();
    assert_has(&server.ctl("bans"), "198.51.100.0/24");
    assert_has(&server.ctl("audit"), "ban 198.51.100.0/24");
    let page = server.browse(&format!("resume {token}"));
    assert_has(&server.read(page), "Exits:");
}

#[test]
fn a_version_2_databases_own_tables_are_read() {
    let dir = tempfile::tempdir().unwrap();
    open_database(dir.path()).execute_batch(VERSION_2).unwrap();
    let mut server = Server::in_folder(dir, &[]);
    assert_has(&server.ctl("bans"), "until 2026-01-02 00:00:00 UTC. Reason: spam");
    assert_has(&server.ctl("audit kick"), "Ann (web): kick Bob - failed: Bob is not in the game.");
    let page = server.browse("resume 1-TOKEN");
    assert_has(&server.read(page), "Welcome back, Ann.");
}

#[test]
fn a_database_from_before_the_first_release_is_refused_and_left_alone() {
    let dir = tempfile::tempdir().unwrap();
    let dump = VERSION_2.replace("user_version = 2", "user_version = 1");
    open_database(dir.path()).execute_batch(&dump).unwrap();
    let bytes = || std::fs::read(dir.path().join(chitter_store::FILE_NAME)).unwrap();
    let before = bytes();
    let refusal = chitter_store::Store::open(dir.path(), Default::default()).err().unwrap();
    assert_has(&refusal.to_string(), "schema version 1, from a development build");
    assert!(bytes() == before);
}
