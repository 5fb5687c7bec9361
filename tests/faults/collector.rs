//! A player who takes, stores and destroys an item that has a `max`, and comes back every round.

use std::time::Instant;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;

use crate::{
    bot::{Bot, Link},
    client::PATIENCE,
    harness::Server,
};

const NAME: &str = "Gus";
const MAX: i64 = 2;

/// Any of these may be refused, since the world adds crowns by itself.
const LINES: [&str; 5] =
    ["get crown", "drop crown", "storage add crown", "storage remove crown", "trash crown"];

pub(crate) struct Collector(Link);

impl Collector {
    pub(crate) fn new(server: &Server) -> Self {
        let mut client = server.enter("create", NAME);
        client.expect("vault\nget crown", "You pick up");
        Self(Link::new(client))
    }
}

fn stored_crowns(database: &Connection) -> i64 {
    let query = "SELECT count(*) FROM records, json_tree(records.state) AS node
                 WHERE kind IN ('room', 'character') AND node.key = 'id' AND node.atom = 50";
    database.query_row(query, [], |row| row.get(0)).unwrap()
}

impl Bot for Collector {
    fn connect(&mut self, server: &Server) {
        self.0 = Link::new(server.enter("connect", NAME));
    }

    fn act(&mut self, random: &mut ChaCha8Rng) -> Option<()> {
        self.0.run(LINES.choose(random)?).map(drop)
    }

    /// A game that has lost count makes too many crowns while this player is away, or too few.
    fn verify(&mut self, database: &Connection) -> Result<bool, String> {
        self.0.catch_up();
        let deadline = Instant::now() + PATIENCE;
        loop {
            match stored_crowns(database) {
                MAX => return Ok(false),
                ..MAX if Instant::now() < deadline => self.0.catch_up(),
                count => return Err(format!("{count} crowns are stored, and their max is {MAX}")),
            }
        }
    }
}
