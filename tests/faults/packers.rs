//! Two players with a room to themselves, who pack bags, shut them, and pass them about.

use std::collections::BTreeMap;

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::Value;

use crate::{
    bot::{Bot, Link},
    harness::Server,
};

const NAMES: [&str; 2] = ["Pam", "Rex"];
const ROOM: i64 = 20;

/// There is one of each, and their ids start at `FIRST_ID`. The bags come first.
const THINGS: [&str; 6] = ["sack", "pouch", "casket", "opal", "ruby", "jade"];
const BAGS: usize = 3;
const FIRST_ID: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Pack(usize),
    Storage(usize),
    Floor,
    In(&'static str),
}

/// Where each thing is, and whether it is closed.
type Books = BTreeMap<&'static str, (Place, bool)>;

pub(crate) struct Packers {
    links: Vec<Link>,
    /// As of the last answer.
    books: Books,
    /// How they will be if what has not been answered takes effect.
    pending: Option<Books>,
}

impl Packers {
    pub(crate) fn new(server: &Server, database: &Connection) -> Self {
        let links = NAMES.map(|name| {
            let mut client = server.enter("create", name);
            client.expect("depot\ndeposit 1", "You pay in");
            Link::new(client)
        });
        let books = stored(database).unwrap();
        assert_eq!((books.len(), books["opal"].0), (THINGS.len(), Place::In("sack")));
        Self { links: links.into(), books, pending: None }
    }

    /// A line, the start of its answer, and the books after it. `None` if it would be refused.
    fn plan(&self, who: usize, random: &mut ChaCha8Rng) -> Option<(String, &'static str, Books)> {
        use Place::{Floor, In, Pack, Storage};
        let (thing, bag) = (*THINGS.choose(random)?, *THINGS[..BAGS].choose(random)?);
        let ((bag_place, is_closed), mine) = (self.books[bag], Pack(who));
        let is_at_hand = bag_place == mine || bag_place == Floor;
        let shift = |line: String, answer, from, to| {
            let mut after = self.books.clone();
            let place = &mut after.get_mut(thing)?.0;
            (std::mem::replace(place, to) == from).then_some((line, answer, after))
        };
        match random.random_range(0..11) {
            0..=2 if is_at_hand && !is_closed && thing != bag => {
                shift(format!("put {thing} in {bag}"), "You put", mine, In(bag))
            }
            3..=4 if is_at_hand && !is_closed => {
                shift(format!("get {thing} from {bag}"), "You take", In(bag), mine)
            }
            5 => {
                let line = format!("give {thing} to {}", NAMES[1 - who]);
                shift(line, "You give", mine, Pack(1 - who))
            }
            6 => shift(format!("drop {thing}"), "You drop", mine, Floor),
            7 => shift(format!("get {thing}"), "You pick up", Floor, mine),
            8 => shift(format!("storage add {thing}"), "into storage", mine, Storage(who)),
            9 => shift(format!("storage remove {thing}"), "out of storage", Storage(who), mine),
            10 if is_at_hand && bag == "casket" => {
                let (verb, answer) =
                    if is_closed { ("open", "You open") } else { ("close", "You close") };
                let mut after = self.books.clone();
                after.insert(bag, (bag_place, !is_closed));
                Some((format!("{verb} {bag}"), answer, after))
            }
            _ => None,
        }
    }
}

/// The books as the database has them, or the complaint that it has something twice.
fn stored(database: &Connection) -> Result<Books, String> {
    let _snapshot = database.unchecked_transaction().unwrap();
    let record = |condition: String| -> Value {
        let query = format!("SELECT state FROM records WHERE {condition}");
        database.query_row(&query, [], |row| row.get::<_, String>(0)).unwrap().parse().unwrap()
    };
    let mut books = Books::new();
    for (who, name) in NAMES.into_iter().enumerate() {
        let it = record(format!("kind = 'character' AND state ->> '$.body.name' = '{name}'"));
        enter(&mut books, Place::Pack(who), &it["estate"]["pack"])?;
        enter(&mut books, Place::Storage(who), &it["estate"]["holdings"]["storage"])?;
    }
    let room = record(format!("kind = 'room' AND key = '{ROOM}'"));
    enter(&mut books, Place::Floor, &room["floor"])?;
    Ok(books)
}

fn enter(books: &mut Books, place: Place, items: &Value) -> Result<(), String> {
    for entry in items.as_array().into_iter().flatten() {
        let item = entry.get("item").unwrap_or(entry);
        let thing = THINGS[(item["id"].as_u64().unwrap() - FIRST_ID) as usize];
        if let Some((other, _)) = books.insert(thing, (place, item["shut"] == "closed")) {
            return Err(format!("the {thing} is both {other:?} and {place:?}"));
        }
        enter(books, Place::In(thing), &item["contents"])?;
    }
    Ok(())
}

impl Bot for Packers {
    fn connect(&mut self, server: &Server) {
        self.links = NAMES.map(|name| Link::new(server.enter("connect", name))).into();
    }

    fn act(&mut self, random: &mut ChaCha8Rng) -> Option<()> {
        // One of the two may have nothing within reach, so each try picks its player afresh.
        let (who, (line, answer, after)) = std::iter::repeat_with(|| {
            let who = random.random_range(0..2);
            Some((who, self.plan(who, random)?))
        })
        .find_map(|it| it)?;
        self.pending = Some(after);
        self.links[who].ask(&line, answer)?;
        self.books = self.pending.take()?;
        Some(())
    }

    fn verify(&mut self, database: &Connection) -> Result<bool, String> {
        self.links.iter_mut().for_each(Link::catch_up);
        let (stored, pending) = (stored(database)?, self.pending.take());
        if stored != self.books && Some(&stored) != pending.as_ref() {
            let confirmed = &self.books;
            return Err(format!("stored {stored:?}\nconfirmed {confirmed:?}\npending {pending:?}"));
        }
        self.books = stored;
        Ok(pending.is_some())
    }
}
