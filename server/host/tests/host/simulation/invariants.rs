//! What must hold at every moment, as functions of the records in the store and in the game.

use std::collections::BTreeMap;

use chitter_content::RoomId;
use chitter_game::{Change, Game, UserId};
use chitter_store::Write;
use serde_json::Value;

use super::HEIRLOOMS;
use crate::harness::{DAY, SECOND};

/// JSON by kind and key. Those that say nothing are left out, as they need not be stored.
pub(super) type Records = BTreeMap<(String, String), String>;

pub(super) type Verdict = Result<(), String>;

fn encode(change: &Change) -> ((String, String), String) {
    let Ok(Write::Record { kind, key, state: Some(state) }) = chitter_records::encode(change)
    else {
        panic!("no record for {change:?}")
    };
    ((kind.to_owned(), key), state)
}

fn without_blanks(mut records: Records) -> Records {
    let blanks = [
        Change::Room(RoomId(0), Default::default()),
        Change::Zone("".into(), Default::default()),
        Change::Profile(UserId(0), Default::default()),
        Change::Market(Default::default()),
    ];
    let blanks = blanks.map(|blank| encode(&blank).1);
    records.retain(|(kind, _), state| kind != "clock" && !blanks.contains(state));
    records
}

pub(super) fn live(game: &Game) -> Records {
    without_blanks(game.records().iter().map(encode).collect())
}

pub(super) fn stored(database: &rusqlite::Connection) -> Records {
    let mut query = database.prepare_cached("SELECT kind, key, state FROM records").unwrap();
    let rows = query.query_map([], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)));
    without_blanks(rows.unwrap().map(Result::unwrap).collect())
}

/// The number after each field of this name in a record.
fn numbers<T: std::str::FromStr>(state: &str, field: &str) -> impl Iterator<Item = T> {
    let parts = Vec::from_iter(state.split(&format!("\"{field}\":")).skip(1));
    parts.into_iter().filter_map(|it| it.split([',', '}']).next()?.parse().ok())
}

pub(super) fn marked_items(state: &str) -> impl Iterator<Item = i32> {
    numbers(state, "id").filter(|id| HEIRLOOMS.contains(id))
}

/// The fields that say when an auction, a reset and a respawn are due, by the kind of their record,
/// and a time that none of them takes longer than.
const TIMERS: [(&str, &str, u64); 3] =
    [("market", "ends", 15 * SECOND), ("zone", "next_reset", DAY), ("room", "due", DAY)];

pub(super) fn no_timer_is_overlong(stored: &Records, game: &Game) -> Verdict {
    // The timers of a room whose file is missing do not run, and are seen to when it is back.
    let is_live =
        |(kind, key): &(String, String)| kind != "room" || game.has_room(key.parse().unwrap());
    let now = game.now();
    for ((kind, key), state) in stored.iter().filter(|it| is_live(it.0)) {
        for &(_, field, length) in TIMERS.iter().filter(|it| it.0 == kind) {
            if let Some(end) = numbers::<u64>(state, field).find(|&end| end > now + length) {
                return Err(format!("{field} of {kind} {key} is {} s away", (end - now) / SECOND));
            }
        }
    }
    Ok(())
}

/// An address that is banned for a week at the start, and that no command names.
pub(super) const OUTCAST: &str = "198.51.100.77";

/// The database must be where a start would look for it, with a ban that nobody has lifted.
pub(super) fn the_ban_is_kept(database: &rusqlite::Connection) -> Verdict {
    match database
        .query_row("SELECT count(*) FROM bans WHERE target = ?1", [OUTCAST], |it| it.get(0))
    {
        Ok(1) => Ok(()),
        Ok::<u32, _>(_) => Err(format!("the ban on {OUTCAST} is gone")),
        Err(error) => Err(format!("the database is not in its place: {error}")),
    }
}

/// The part of a record that outlasts a closed zone. A snapshot replaces the floor or the pack that
/// is beside it.
pub(super) fn lasting(state: &str) -> String {
    let parsed = state.contains("\"snapshot\":").then(|| serde_json::from_str::<Value>(state));
    let Some(Ok(record)) = parsed else { return state.to_owned() };
    record.get("snapshot").unwrap_or(&record["estate"]["holdings"]).to_string()
}

/// The record that holds each heirloom, or the complaint that two do.
pub(super) fn heirlooms(records: &Records) -> Result<BTreeMap<i32, String>, String> {
    let mut places = BTreeMap::new();
    for ((kind, key), state) in records {
        for id in marked_items(&lasting(state)) {
            if let Some(first) = places.insert(id, format!("{kind} {key}: {state}")) {
                return Err(format!("item {id} is in {first}\nand in {kind} {key}: {state}"));
            }
        }
    }
    Ok(places)
}

pub(super) fn none_is_lost(before: &BTreeMap<i32, String>, now: &BTreeMap<i32, String>) -> Verdict {
    match before.iter().find(|(id, _)| !now.contains_key(id)) {
        Some((id, place)) => Err(format!("item {id} has vanished from {place}")),
        None => Ok(()),
    }
}

pub(super) fn everyone_is_somewhere(live: &Records, exists: impl Fn(RoomId) -> bool) -> Verdict {
    for ((kind, key), state) in live.iter().filter(|it| ["character", "mob"].contains(&&*it.0.0)) {
        // The first of these in an actor's record is where it is.
        let (_, after) = state.split_once("\"room\":").unwrap();
        let room = RoomId(after.split(',').next().unwrap().parse().unwrap());
        if !exists(room) {
            return Err(format!("{kind} {key} is in room {room}, which does not exist"));
        }
    }
    Ok(())
}

/// The store also has the characters who are not playing.
pub(super) fn all_is_stored(live: &Records, stored: &Records) -> Verdict {
    // The count towards a pet's hunger is stored only along with something else.
    let essence = |state: Option<&String>| {
        let mut value: Value = state?.parse().unwrap();
        value.pointer_mut("/estate/pet/fasted").map(Value::take);
        Some(value)
    };
    for key in live.keys().chain(stored.keys().filter(|(kind, _)| kind != "character")) {
        let (live, stored) = (live.get(key), stored.get(key));
        if live != stored && essence(live) != essence(stored) {
            return Err(format!("{key:?} is\n{live:?}\nbut is stored as\n{stored:?}"));
        }
    }
    Ok(())
}

#[test]
fn each_invariant_notices_a_breach_of_it() {
    let mut server = crate::harness::Server::new();
    let ann = server.create("Ann");
    server.run(ann, "get sword");
    server.ctl("who");
    let (database, live) = (server.database(), live(server.host().game()));
    let after = |change: &str| {
        let _undone = database.unchecked_transaction().unwrap();
        database.execute(change, []).unwrap();
        stored(&database)
    };
    let complains =
        |verdict: Verdict, of: &str| crate::harness::assert_has(&verdict.unwrap_err(), of);

    assert_eq!(all_is_stored(&live, &stored(&database)), Ok(()));
    for change in [
        "UPDATE records SET state = json_set(state, '$.estate.gold', 1) WHERE kind = 'character'",
        "DELETE FROM records WHERE kind = 'room'",
        "INSERT INTO records SELECT kind, '999', state FROM records WHERE kind = 'mob' LIMIT 1",
    ] {
        complains(all_is_stored(&live, &after(change)), "but is stored as");
    }

    let turn =
        |id| format!("UPDATE records SET state = replace(state, '\"id\":{id}', '\"id\":901')");
    let held = heirlooms(&after(&turn(1))).unwrap();
    complains(none_is_lost(&held, &heirlooms(&live).unwrap()), "901 has vanished from character 1");
    complains(heirlooms(&after(&turn(3))).map(drop), "item 901 is in mob");

    let game = server.host().game();
    let delay =
        "UPDATE records SET state = json_set(state, '$.next_reset', 1 << 50) WHERE key = 'Burrow'";
    assert_eq!(no_timer_is_overlong(&live, game), Ok(()));
    complains(no_timer_is_overlong(&after(delay), game), "next_reset of zone Burrow");

    complains(the_ban_is_kept(&database), "is gone");
    server.ctl(&format!("ban {OUTCAST}"));
    assert_eq!(the_ban_is_kept(&database), Ok(()));

    assert_eq!(everyone_is_somewhere(&live, |_| true), Ok(()));
    complains(everyone_is_somewhere(&live, |room| room != RoomId(2)), "is in room 2");
}
