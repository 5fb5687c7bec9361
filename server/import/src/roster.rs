//! Gives each player an id, a name to log in with and names for their characters.

use std::collections::{BTreeMap, BTreeSet};

use chitter_store::{Account, Reader};
use chitter_text::markup::shield;
use serde::Deserialize;

/// The ids and names that are taken already. Accounts and characters share one set of names, here
/// in lower case.
#[derive(Default)]
pub(crate) struct Roster {
    stored: BTreeMap<String, Account>,
    /// The accounts that an admin has renamed, by each name that they had before.
    renamed: BTreeMap<String, Account>,
    ids: BTreeSet<u32>,
    characters: BTreeSet<String>,
    /// This field and the next two hold the ids and names that GoMud's users have, which no
    /// substitute may take from them.
    wanted_ids: BTreeSet<u32>,
    wanted_logins: BTreeSet<String>,
    wanted_characters: BTreeSet<String>,
}

/// The part of a stored profile that holds names.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    name: String,
    alts: Vec<String>,
    former_logins: Vec<String>,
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
            let Names { name, alts, former_logins } = profile
                .and_then(|record| serde_json::from_slice(&record.state).ok())
                .unwrap_or_else(|| Names { name: account.name.clone(), ..Names::default() });
            roster.characters.extend(alts.iter().chain([&name]).map(|name| name.to_lowercase()));
            roster.ids.insert(account.id);
            for former in former_logins {
                roster.renamed.entry(former.to_lowercase()).or_insert_with(|| account.clone());
            }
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

    pub(crate) fn login(&mut self, username: &str, joined: i64) -> Login {
        if let Some(account) = self.imported(username, joined) {
            return Login::Imported(account.clone());
        }
        let free = variants(username).find(|(name, is_own)| {
            let key = name.to_lowercase();
            let is_taken = self.stored.contains_key(&key) || self.characters.contains(&key);
            !is_taken
                && (*is_own
                    || !self.wanted_characters.contains(&key) && self.wanted_logins.insert(key))
        });
        Login::Free(free.map(|(name, _)| name).unwrap_or_default())
    }

    /// An account is a GoMud user's own if it has or had their name, or one that it could have been given
    /// in its place, and the moment at which they joined.
    fn imported(&self, username: &str, joined: i64) -> Option<&Account> {
        let word = as_word(username).to_lowercase();
        let mut alike = [&self.stored, &self.renamed].into_iter().flat_map(|accounts| {
            accounts.range(word.clone()..).take_while(|it| it.0.starts_with(&word))
        });
        let is_theirs = |(key, account): &(&String, &Account)| {
            let number = key[word.len()..].strip_prefix('_');
            let is_substitute = number.is_some_and(|it| it.parse::<u64>().is_ok());
            match account.created_at {
                // With no moment to go by, another user's own name is taken to be that user's.
                0 => **key == word || is_substitute && !self.wanted_logins.contains(*key),
                at => at == joined && (**key == word || is_substitute),
            }
        };
        alike.find(is_theirs).map(|(_, account)| account)
    }

    /// Scripts may have stored GoMud's id, so it is kept where it is free.
    pub(crate) fn id(&mut self, wanted: i64) -> u32 {
        // The host counts up from the highest id, and needs room to.
        let own = i32::try_from(wanted).ok().filter(|&id| id > 0).map(i32::unsigned_abs);
        let spare = (1..).filter(|id| !self.wanted_ids.contains(id));
        own.into_iter().chain(spare).find(|&id| self.ids.insert(id)).unwrap_or_default()
    }

    /// Of all the accounts' names, a character may have only that of its own, `login`.
    pub(crate) fn character(&mut self, wanted: &str, login: &str) -> String {
        let free = variants(wanted).find(|(name, is_own)| {
            let key = name.to_lowercase();
            let is_a_login = self.stored.contains_key(&key) || self.wanted_logins.contains(&key);
            (!is_a_login || key == login.to_lowercase())
                && (*is_own || !self.wanted_characters.contains(&key))
                && self.characters.insert(key)
        });
        free.map(|(name, _)| name).unwrap_or_default()
    }
}

fn as_word(name: &str) -> String {
    name.replace(|c: char| c.is_whitespace() || shield(&c.to_string()) != c.to_string(), "_")
}

/// Gives a name as one plain word, and then with `_2`, `_3` and so on. The flag says whether that
/// variant is the name itself.
fn variants(name: &str) -> impl Iterator<Item = (String, bool)> {
    let word = as_word(name);
    (1_u64..).map(move |number| match number {
        1 => (word.clone(), word == name),
        _ => (format!("{word}_{number}"), false),
    })
}
