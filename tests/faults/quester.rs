//! A player who does one quest over and over: kill three toads, and hand in the pebbles that they drop.

use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::Value;

use crate::{
    bot::{Bot, Link},
    harness::{Folder, Server},
};

const NAME: &str = "Quester";

/// The id of the quest, and of its room, its toad and its pebble.
const ID: &str = "70";

/// A run is one talk, three kills and three gifts.
const DEEDS: u64 = 7;

const START_GOLD: u64 = 100_000;

pub(crate) struct Quester {
    link: Link,
    /// How many deeds have been confirmed.
    deeds: u64,
    /// Whether one more has been begun.
    is_pending: bool,
}

impl Quester {
    /// An admin, so as to spawn the toads.
    pub(crate) fn new(folder: &Folder, server: &Server) -> Self {
        let mut client = server.enter("create", NAME);
        folder.run(&format!("ctl role {NAME} admin"), 0);
        client.expect("pond\ntalk elder", "New quest");
        Self { link: Link::new(client), deeds: 1, is_pending: false }
    }

    /// A crash may end a fight, so it is begun again until the count is shown.
    fn kill_toad(&mut self, nth: u64) -> Option<()> {
        let news = format!("Toads: {nth} of 3");
        loop {
            let seen = self.link.run("attack toad")?;
            if seen.contains(&news) {
                return Some(());
            } else if seen.contains("nobody called") {
                // The toad may have died in a round between two lives, when nothing was read.
                let log = self.link.run("quests")?;
                if log.contains(if nth < 3 { &news } else { "Pebbles: 0 of 3" }) {
                    return Some(());
                }
                self.link.run("spawn mob 70")?;
            }
        }
    }
}

impl Bot for Quester {
    fn connect(&mut self, server: &Server) {
        self.link = Link::new(server.enter("connect", NAME));
    }

    fn act(&mut self, _: &mut ChaCha8Rng) -> Option<()> {
        self.is_pending = true;
        match self.deeds % DEEDS {
            0 => while !self.link.run("talk elder")?.contains("New quest") {},
            nth @ 1..=3 => self.kill_toad(nth)?,
            nth => {
                let news = format!("Pebbles: {} of 3", nth - 3);
                self.link.ask("get all\ngive pebble to elder", &news)?;
            }
        }
        (self.deeds, self.is_pending) = (self.deeds + 1, false);
        Some(())
    }

    fn verify(&mut self, database: &Connection) -> Result<bool, String> {
        self.link.catch_up();
        let _snapshot = database.unchecked_transaction().unwrap();
        let record = |condition: String| -> Value {
            let query = format!("SELECT state FROM records WHERE {condition}");
            let state = database.query_row(&query, [], |row| row.get::<_, String>(0));
            state.unwrap().parse().unwrap()
        };
        let character =
            record(format!("kind = 'character' AND state ->> '$.body.name' = '{NAME}'"));
        let (estate, room) =
            (&character["estate"], record(format!("kind = 'room' AND key = '{ID}'")));
        let (number, entry) = (|it: &Value| it.as_u64().unwrap_or(0), &estate["quest_log"][ID]);
        let before_step = match estate["quests"][ID].as_str() {
            Some("start") => 1,
            Some("fetch") => 4,
            _ => DEEDS,
        };
        let deeds =
            number(&entry["earlier_runs"]) * DEEDS + before_step + number(&entry["count"]["done"]);

        // The count, the kills, the pebbles and the rewards must all tell the same story.
        let (runs, part) = (deeds / DEEDS, deeds % DEEDS);
        let (kills, gifts) = (part.saturating_sub(1).min(3), part.saturating_sub(4));
        let gold = START_GOLD + 110 * runs + if kills == 3 { 10 } else { 0 };
        let length = |list: &Value| list.as_array().map_or(0, Vec::len) as u64;
        let pebbles = length(&estate["pack"]) + length(&room["floor"]);
        let adds_up = (number(&estate["kills"][ID]), pebbles, number(&estate["gold"]))
            == (3 * runs + kills, kills - gifts, gold);
        let was_pending = std::mem::take(&mut self.is_pending);
        if !adds_up || !(self.deeds..=self.deeds + u64::from(was_pending)).contains(&deeds) {
            return Err(format!(
                "{} deeds were confirmed, but {deeds} are stored: {estate} {room}",
                self.deeds
            ));
        }
        self.deeds = deeds;
        Ok(was_pending)
    }
}
