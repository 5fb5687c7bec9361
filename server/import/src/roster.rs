//! Gives each player an id, a name to log in with and names for their characters.

use std::collections::{BTreeMap, BTreeSet};

use chitter_store::{Account, Reader};
use chitter_text::markup::shield;
use serde::Deserialize;

/// What is taken already. Names are in lower case.
#[derive(Default)]
pub(crate) struct Roster {
    stored: BTreeMap<String, Account>,
    ids: BTreeSet<u32>,
    characters: BTreeSet<String>,
    /// These, and the next two, are what GoMud's users have, which no substitute may take from them.
    wanted_ids: BTreeSet<u32>,
    wanted_logins: BTreeSet<String>,
    wanted_characters: BTreeSet<String>,
}

/// The part of a stored profile that names characters.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    name: String,
    alts: Vec<String>,
}

pub(crate) enum Login {
    Free(String),
    /// An earlier import made this account.
    Imported(Account),
}

impl Roster {
    pub(crate) fn read(reader: &Reader) -> Result<Self, chitter_store::Error> {
        let mut roster = Self::default();
        for account in reader.accounts()? {
            let profile = reader.record("profile", &account.id.to_string())?;
            let Names { name, alts } = profile
                .and_then(|record| serde_json::from_slice(&record.state).ok())
                .unwrap_or_else(|| Names { name: account.name.clone(), alts: Vec::new() });
            roster.characters.extend(alts.iter().chain([&name]).map(|name| name.to_lowercase()));
            roster.ids.insert(account.id);
            roster.stored.insert(account.name.to_lowercase(), account);
        }
        Ok(roster)
    }

    pub(crate) fn reserve<'a>(
        &mut self,
        id: i64,
        username: &str,
        characters: impl Iterator<Item = &'a String>,
    ) {
        self.wanted_ids.extend(u32::try_from(id));
        self.wanted_logins.insert(username.to_lowercase());
        self.wanted_characters.extend(characters.map(|name| name.to_lowercase()));
    }

    /// An account is a GoMud user's own if it has their name and the moment at which they joined.
    pub(crate) fn login(&mut self, username: &str, joined: i64) -> Login {
        for (name, is_own) in variants(username) {
            let key = name.to_lowercase();
            match self.stored.get(&key) {
                Some(account) if account.created_at == joined => {
                    return Login::Imported(account.clone());
                }
                None if is_own || self.wanted_logins.insert(key) => return Login::Free(name),
                _ => {}
            }
        }
        unreachable!("there is no end to a name's variants")
    }

    /// Scripts may have stored GoMud's id, so it is kept where it is free.
    pub(crate) fn id(&mut self, wanted: i64) -> u32 {
        // The host counts up from the highest id, and needs room to.
        let own = i32::try_from(wanted).ok().filter(|&id| id > 0).map(i32::unsigned_abs);
        let spare = (1..).filter(|id| !self.wanted_ids.contains(id));
        own.into_iter().chain(spare).find(|&id| self.ids.insert(id)).unwrap_or_default()
    }

    pub(crate) fn character(&mut self, wanted: &str) -> String {
        let free = variants(wanted).find(|(name, is_own)| {
            let key = name.to_lowercase();
            (*is_own || !self.wanted_characters.contains(&key)) && self.characters.insert(key)
        });
        free.map(|(name, _)| name).unwrap_or_default()
    }
}

/// A name as one inert word, then with `_2`, `_3` and so on; and whether each is the name itself.
fn variants(name: &str) -> impl Iterator<Item = (String, bool)> {
    let is_odd = |c: char| c.is_whitespace() || shield(&c.to_string()) != c.to_string();
    let word = name.replace(is_odd, "_");
    (1_u64..).map(move |number| match number {
        1 => (word.clone(), word == name),
        _ => (format!("{word}_{number}"), false),
    })
}
