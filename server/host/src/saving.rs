//! Group commit. One batch is with the writer at a time, while the next gathers. A later change to
//! a record replaces the earlier one, so however long the disk takes, the backlog is no larger than
//! the world.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    sync::Arc,
};

use chitter_content::FileChanges;
use chitter_game::{Change, SavedActor, UserId};
use chitter_records::{self as records, Key};
use chitter_store::{Account, AuditEntry, Ban, Reader, Session, Write, Writer};

/// How long to wait before trying a failed commit again.
const RETRY_MS: u64 = 1000;

/// The most unsaved audit entries that are kept while saving fails. Older entries are then only in
/// the log.
const MOST_UNSAVED_AUDIT: i64 = 10_000;

/// The number of a batch. Output that holds a ticket waits until that batch is committed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ticket(u64);

/// Names a row of the host's own tables.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    /// These are written first, so that accounts can take each other's names within one batch.
    VacatedName(u32),
    Account(u32),
    Session(UserId),
    Ban(String),
    Audit(i64),
    File(String),
}

/// Changes that are committed together.
#[derive(Default)]
pub struct Batch {
    rows: BTreeMap<Row, Write>,
    changes: BTreeMap<Key, Change>,
    /// The users for whom the batch holds more than a position and vitals.
    at_stake: BTreeSet<UserId>,
    /// The batch is committed even if it is empty.
    is_demanded: bool,
}

impl Batch {
    /// Writes the batch and waits for the disk. An error holds the cause, in words for an admin.
    pub fn commit(&self, writer: &mut Writer) -> Result<(), String> {
        let rows = self.rows.values().cloned().map(Ok);
        let writes: serde_json::Result<Vec<Write>> =
            rows.chain(self.changes.values().map(records::encode)).collect();
        writer
            .commit(&writes.map_err(|error| error.to_string())?)
            .map_err(|error| error.to_string())
    }

    fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.changes.is_empty() && !self.is_demanded
    }
}

#[derive(Default)]
pub(crate) struct Saver {
    gathering: Batch,
    /// The batch after `committed`. It is with the writer, or has failed and is waiting to be tried
    /// again.
    writing: Option<Arc<Batch>>,
    committed: Ticket,
    failure: Option<Failure>,
}

struct Failure {
    cause: String,
    /// When to try again, or `None` while a new attempt is under way.
    retry_at: Option<u64>,
}

impl Saver {
    pub(crate) fn add(&mut self, changes: Vec<Change>) {
        self.gathering
            .changes
            .extend(changes.into_iter().map(|change| (records::key(&change), change)));
    }

    /// Adds changes that must be stored before anyone sees them.
    pub(crate) fn add_urgent(&mut self, changes: Vec<Change>) {
        self.gathering.at_stake.extend(changes.iter().filter_map(|change| match change {
            Change::Character(user, _) => Some(*user),
            _ => None,
        }));
        self.add(changes);
    }

    pub(crate) fn add_account(&mut self, account: Account) {
        self.gathering.at_stake.insert(UserId(account.id));
        self.gathering.rows.insert(Row::Account(account.id), Write::Account(account));
    }

    /// Frees the name of an account that is being renamed.
    pub(crate) fn vacate_name(&mut self, UserId(account): UserId) {
        self.gathering.rows.insert(Row::VacatedName(account), Write::VacateName { account });
    }

    pub(crate) fn set_session(&mut self, user: UserId, session: Option<Session>) {
        let write = session.map_or(Write::EndSession { account: user.0 }, Write::Session);
        self.gathering.rows.insert(Row::Session(user), write);
    }

    pub(crate) fn set_ban(&mut self, target: &str, ban: Option<Ban>) {
        let write = ban.map_or_else(|| Write::Unban { target: target.to_owned() }, Write::Ban);
        self.gathering.rows.insert(Row::Ban(target.to_owned()), write);
    }

    pub(crate) fn add_audit(&mut self, entry: AuditEntry) {
        self.gathering.rows.remove(&Row::Audit(entry.id - MOST_UNSAVED_AUDIT));
        self.gathering.rows.insert(Row::Audit(entry.id), Write::Audit(entry));
    }

    pub(crate) fn add_files(&mut self, changes: FileChanges) {
        for (path, contents) in changes {
            self.gathering.rows.insert(Row::File(path.clone()), Write::File { path, contents });
        }
    }

    /// Forces a commit even if nothing has changed. Only a commit shows that the database is still
    /// in its place.
    pub(crate) fn demand_commit(&mut self) {
        self.gathering.is_demanded = true;
    }

    /// The ticket that covers everything added so far.
    pub(crate) fn latest(&self) -> Ticket {
        Ticket(
            self.committed.0
                + u64::from(self.writing.is_some())
                + u64::from(!self.gathering.is_empty()),
        )
    }

    pub(crate) fn committed(&self) -> Ticket {
        self.committed
    }

    /// Why saving is failing, or `None` if it works.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_ref().map(|failure| failure.cause.as_str())
    }

    pub(crate) fn retry_at(&self) -> Option<u64> {
        self.failure.as_ref()?.retry_at
    }

    /// Whether the store has yet to take an urgent change to this user's account or character.
    pub(crate) fn is_unconfirmed(&self, user: UserId) -> bool {
        self.unsaved().any(|batch| batch.at_stake.contains(&user))
    }

    /// The batches that are not committed, the later one first.
    fn unsaved(&self) -> impl Iterator<Item = &Batch> {
        [Some(&self.gathering), self.writing.as_deref()].into_iter().flatten()
    }

    /// The latest record of a character who is not in the world, or what is wrong with it.
    pub(crate) fn character(&self, reader: &Reader, user: UserId) -> Result<SavedActor, String> {
        let unsaved = self.unsaved_character(user).cloned();
        unsaved.map_or_else(|| records::read_character(reader, user), Ok)
    }

    /// A character's latest record, if the store does not have it yet.
    fn unsaved_character(&self, user: UserId) -> Option<&SavedActor> {
        let key = records::character_key(user);
        match self.unsaved().find_map(|batch| batch.changes.get(&key))? {
            Change::Character(_, character) => Some(character),
            _ => None,
        }
    }

    /// The batch to hand to the writer now, if it is free and there is one.
    pub(crate) fn next_batch(&mut self, now: u64) -> Option<Arc<Batch>> {
        if let Some(failure) = &mut self.failure {
            failure.retry_at.take_if(|at| *at <= now)?;
        } else if self.writing.is_some() || self.gathering.is_empty() {
            return None;
        } else {
            self.writing = Some(Arc::new(mem::take(&mut self.gathering)));
        }
        self.writing.clone()
    }

    /// Takes the writer's answer about the batch that it was last given.
    pub(crate) fn finished(&mut self, now: u64, result: Result<(), String>) {
        self.failure = result.err().map(|cause| Failure { cause, retry_at: Some(now + RETRY_MS) });
        if self.failure.is_none() {
            self.writing = None;
            self.committed.0 += 1;
        }
    }
}
