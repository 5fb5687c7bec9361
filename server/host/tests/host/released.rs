//! A database that the first release made opens whole, with its games in progress.
//!
//! That release's binary served `world.txt` with both minigames and a hall of characters in the
//! square, and was played over sockets and stopped.
//!
//! `released/chitter.db` is what it left: Ann is in a fight in the Delve, Bob and Cat are in a
//! breach, and Dan has ended a run, begun another and changed to his character Eve.
//! `released/screens.txt` is what the same binary showed when it was started again on a copy. Never
//! make either afresh. The screens also depend on the built-in world's `delve/` and `breach/`.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use chitter_store::FILE_NAME;
use serde_json::{Value, json};

use crate::harness::*;

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/host/released").join(FILE_NAME)
}

/// A server on whatever `put_database` leaves in the data folder.
fn start_with(put_database: impl FnOnce(&Path)) -> Server {
    let dir = tempfile::tempdir().unwrap();
    put_database(dir.path());
    let server = Server::in_folder(dir, &[]);
    server.add_minigames();
    server.edit("rooms/town/1.yaml", "title: Square", "title: Square\nischaracterroom: true");
    server.restart()
}

fn copy_fixture(dir: &Path) {
    fs::copy(fixture(), dir.join(FILE_NAME)).unwrap();
}

/// Each record's JSON, by its kind and key.
fn records(dir: &Path) -> BTreeMap<(String, String), Value> {
    let database = open_database(dir);
    let mut query = database.prepare("SELECT kind, key, state FROM records").unwrap();
    let rows = query.query_map([], |row| <(String, String, String)>::try_from(row)).unwrap();
    rows.map(Result::unwrap)
        .map(|(kind, key, state)| ((kind, key), state.parse().unwrap()))
        .collect()
}

/// Types each line of the screens as its player, and expects the release's answer. A heading with
/// only a name is a login.
fn assert_plays_on(mut server: Server) {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut links = BTreeMap::new();
    let exchanges = Vec::from_iter(include_str!("released/screens.txt").split("### ").skip(1));
    assert!(exchanges.len() > 40);
    for exchange in exchanges {
        let (heading, shown) = exchange.split_once('\n').unwrap();
        match heading.split_once(": ") {
            None => drop(links.insert(heading, server.log_in(heading))),
            Some((name, line)) => {
                server.read(links[name]);
                assert_eq!(words(&server.run(links[name], line)), words(shown), "{heading}");
            }
        }
    }
}

#[test]
fn a_run_and_a_breach_carry_on_with_the_screens_that_the_release_showed() {
    assert_plays_on(start_with(copy_fixture));
}

#[test]
fn so_they_do_when_the_database_is_restored_as_a_backup() {
    let aside = tempfile::tempdir().unwrap();
    copy_fixture(aside.path());
    let backup = aside.path().join(FILE_NAME);
    let restore = |dir: &Path| drop(chitter_store::restore(&backup, dir, Duration::ZERO).unwrap());
    assert_plays_on(start_with(restore));
}

#[test]
fn the_migration_moves_the_games_records_and_changes_nothing_else() {
    let dir = tempfile::tempdir().unwrap();
    copy_fixture(dir.path());
    let damaged = "INSERT INTO records VALUES ('character', '98', '{'), ('profile', '99', '{')";
    let mut expected = BTreeMap::new();
    let mut moved = Vec::new();
    for ((kind, key), mut state) in records(dir.path()) {
        let take = |object: &mut Value, field| {
            object.as_object_mut().unwrap().remove(field).filter(|value| !value.is_null())
        };
        match kind.as_str() {
            "character" => moved.extend(
                take(&mut state["estate"], "delver").map(|it| (format!("delve/delver/{key}"), it)),
            ),
            "profile" => moved.extend(take(&mut state, "standing").map(|it| {
                (format!("delve/standing/{key}"), json!({ "name": state["name"], "standing": it }))
            })),
            "table" => {
                moved.push((format!("breach/table/{key}"), state));
                continue;
            }
            _ => {}
        }
        expected.insert((kind, key), state);
    }
    assert_eq!(moved.len(), 5);
    expected.extend(moved.into_iter().map(|(key, state)| (("minigame".to_owned(), key), state)));

    open_database(dir.path()).execute(damaged, []).unwrap();
    drop(chitter_store::Store::open(dir.path(), Duration::ZERO).unwrap());
    let kept = open_database(dir.path()).execute("DELETE FROM records WHERE state = '{'", []);
    assert_eq!(kept, Ok(2));
    assert_eq!(records(dir.path()), expected);
}
