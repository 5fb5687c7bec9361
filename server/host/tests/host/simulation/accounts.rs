//! What the database says of each account, in the terms that the invariants need.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::invariants::{Records, lasting, marked_items};

#[derive(Clone, Debug, Default)]
pub(super) struct Account {
    pub(super) role: String,
    /// Its own and its characters', in lower case.
    pub(super) names: BTreeSet<String>,
    /// The marked items that it has anywhere, and its characters.
    pub(super) goods: Vec<String>,
    pub(super) gold: u128,
    /// Its pet, and the mobs that serve it for good.
    pub(super) servants: Vec<String>,
    /// The mobs that serve it until it leaves.
    pub(super) hires: Vec<String>,
    pub(super) deaths: u64,
    /// How often an imp's script has given it an order.
    pub(super) pinches: u64,
    pub(super) ignored: BTreeSet<u64>,
    pub(super) is_muted: bool,
}

/// In the order of their ids, which start from 1.
pub(super) type Accounts = Vec<Account>;

/// Parses a record only when it has changed, since that would be most of the cost of a step.
#[derive(Default)]
pub(super) struct Reader(BTreeMap<(String, String), (String, Value)>);

impl Reader {
    pub(super) fn read(&mut self, database: &rusqlite::Connection, stored: &Records) -> Accounts {
        let mut query =
            database.prepare_cached("SELECT name, role FROM accounts ORDER BY id").unwrap();
        let rows = query.query_map([], |row| <(String, String)>::try_from(row)).unwrap();
        let mut accounts = Vec::from_iter(rows.map(Result::unwrap).map(|(name, role)| Account {
            role,
            names: [name.to_lowercase()].into(),
            ..Account::default()
        }));
        for (key @ (kind, id), state) in stored {
            if kind == "character" || kind == "profile" {
                let account = &mut accounts[id.parse::<usize>().unwrap() - 1];
                account.goods.extend(marked_items(&lasting(state)).map(|id| format!("item {id}")));
                if kind == "character" {
                    account.add_character(self.parse(key, state));
                }
            } else if kind == "mob" && state.contains("\"charm\"") {
                let mob = self.parse(key, state);
                let charm = &mob["actor"]["estate"]["charm"];
                let master = &mut accounts[number(&charm["master"]) as usize - 1];
                let list =
                    if charm["until"].is_null() { &mut master.servants } else { &mut master.hires };
                list.push(format!("mob {}", mob["origin"]["mob"]));
            }
        }
        accounts
    }

    fn parse(&mut self, key: &(String, String), state: &str) -> &Value {
        let (text, value) = self.0.entry(key.clone()).or_default();
        if text != state {
            (*text, *value) = (state.to_owned(), state.parse().unwrap());
        }
        value
    }
}

impl Account {
    fn add_character(&mut self, played: &Value) {
        let (estate, holdings) = (&played["estate"], &played["estate"]["holdings"]);
        // Staff who are in a closed zone own what they will have again on leaving it.
        let own = holdings.get("snapshot").unwrap_or(played);
        for character in list(&holdings["alts"]).chain([own]) {
            let (name, estate) =
                (character["body"]["name"].as_str().unwrap(), &character["estate"]);
            self.names.insert(name.to_lowercase());
            self.goods.push(format!("the character {name}"));
            self.gold += u128::from(number(&estate["gold"])) + u128::from(number(&estate["bank"]));
            self.servants
                .extend(estate["pet"]["kind"].as_str().map(|kind| format!("a pet {kind}")));
        }
        self.deaths = number(&estate["deaths"]);
        self.pinches = estate["data"]["pinches"].as_f64().unwrap_or_default() as u64;
        self.ignored = list(&holdings["ignored"]).map(number).collect();
        self.is_muted = holdings["is_muted"] == true;
    }
}

/// A field that is left out is 0.
fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
