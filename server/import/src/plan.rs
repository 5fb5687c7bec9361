//! An import as a whole: what it is given, and what it would store.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, Rules};
use chitter_settings::PasswordHash;
use chitter_store::{Reader, Write};
use chitter_text::quote;
use serde_json::Value;

use crate::{Report, Source};

pub struct Options<'a> {
    /// The world that the players will be in.
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub strength: PasswordHash,
    /// The usernames of those who get a new password, even if they were imported earlier.
    pub new_passwords: &'a [String],
}

#[derive(Debug, thiserror::Error)]
pub enum PlayersError {
    #[error("cannot read the database: {0}")]
    Store(#[from] chitter_store::Error),
    #[error("no GoMud user that can be read has the username {}", quote(.0))]
    NoSuchUser(String),
    #[error("cannot hash a password: {0}")]
    Hashing(String),
}

/// An import that has been worked out. Committing `writes` carries it out.
pub struct Import {
    pub writes: Vec<Write>,
    pub report: Report,
    /// The parts that may be imported only once, and have been imported already.
    pub(crate) imported: BTreeSet<String>,
    /// The account of each of GoMud's users, by its id for them.
    pub(crate) ids: BTreeMap<i64, u32>,
}

impl Import {
    /// `stored` is the database, if there is one yet.
    pub fn plan(
        source: &Source,
        stored: Option<&Reader>,
        options: &Options,
    ) -> Result<Self, PlayersError> {
        let mut import = Self {
            writes: Vec::new(),
            report: Report::new(source),
            imported: stored.map(Reader::imported).transpose()?.unwrap_or_default(),
            ids: BTreeMap::new(),
        };
        import.add_players(source, stored, options)?;
        import.add_rooms(source, stored, options);
        Ok(import)
    }
}

/// A record that an import is to add to, if there is one.
pub(crate) fn stored_record(
    stored: Option<&Reader>,
    kind: &str,
    key: &str,
) -> Result<Option<Value>, String> {
    let Some(reader) = stored else { return Ok(None) };
    let record = reader.record(kind, key).map_err(|error| error.to_string())?;
    let parse = |state: &[u8]| serde_json::from_slice(state).map(Value::Object);
    let parsed = record.map(|record| parse(&record.state)).transpose();
    parsed.map_err(|error| format!("the stored record of {kind} {key} is damaged: {error}"))
}
