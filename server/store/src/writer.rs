//! Commits batches of writes.

use std::path::PathBuf;

use rusqlite::{Connection, TransactionBehavior, params};

use crate::{
    Account, AuditEntry, Ban, Contents, Error, Lock, Reader, Session, WriteBack, checksums,
    files::stamp, open::Opened,
};

/// The audit log keeps this many entries, the latest.
const AUDIT_ENTRIES: i64 = 1_000_000;

#[derive(Clone)]
pub enum Write {
    /// Adds the account, or replaces its name, password hash, role and zones.
    Account(Account),
    /// Frees an account's name for another to take. The same commit must give the account a new one.
    VacateName {
        account: u32,
    },
    /// Replaces a record, or deletes it if there is no `state`.
    Record {
        kind: &'static str,
        key: String,
        state: Option<String>,
    },
    /// Replaces the account's session.
    Session(Session),
    EndSession {
        account: u32,
    },
    /// Replaces any ban on the same target.
    Ban(Ban),
    Unban {
        target: String,
    },
    Audit(AuditEntry),
    /// Replaces the copy of a file, or deletes it if there are no `contents`.
    File {
        path: String,
        contents: Option<Contents>,
    },
    /// Notes that an import has brought this part over.
    Imported(String),
}

/// The writing half of a store. Its fields close in order, and the last connection to close empties
/// the log.
pub struct Writer {
    pub(crate) dir: PathBuf,
    pub(crate) reader: Reader,
    pub(crate) opened: Opened,
    pub(crate) lock: Lock,
    pub(crate) written_back: Option<WriteBack>,
}

impl Writer {
    /// Makes all of the writes durable where the next start will look for them. After an error,
    /// either all or none of them may be, and the same can be committed again.
    pub fn commit(&mut self, writes: &[Write]) -> Result<(), Error> {
        self.keep_in_place()?;
        let Opened { db, spare, checkpoints, .. } = &mut self.opened;
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if checkpoints.is_fresh() && !writes.is_empty() {
            stamp(&transaction)?;
        }
        writes.iter().try_for_each(|write| write.apply(&transaction))?;
        transaction.commit()?;
        // A spare that has missed a commit must never stand in.
        spare.take_if(|spare| repeat(spare, writes).is_err());
        self.keep_in_place()?;
        self.opened.checkpoints.note_commit(writes.len());
        Ok(())
    }
}

fn repeat(spare: &mut Connection, writes: &[Write]) -> rusqlite::Result<()> {
    let transaction = spare.transaction()?;
    writes.iter().try_for_each(|write| write.apply(&transaction))?;
    transaction.commit()
}

impl Write {
    fn apply(&self, db: &Connection) -> rusqlite::Result<()> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| {
            db.prepare_cached(sql)?.execute(values).map(drop)
        };
        match self {
            Self::Account(it) => {
                let zones = (!it.zones.is_empty()).then(|| it.zones.join("\n"));
                run(
                    "INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                     ON CONFLICT (id) DO UPDATE
                     SET name = ?2, password_hash = ?3, role = ?4, zones = ?6",
                    params![it.id, it.name, it.password_hash, it.role, it.created_at, zones],
                )?;
                checksums::note_account(db, it.id)
            }
            Self::VacateName { account } => {
                run("UPDATE accounts SET name = ' ' || id WHERE id = ?1", params![account])
            }
            Self::Record { kind, key, state: Some(state) } => {
                run(
                    "INSERT INTO records VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET state = ?3",
                    params![kind, key, state],
                )?;
                checksums::note(db, kind, key, state.as_bytes())
            }
            Self::Record { kind, key, state: None } => {
                run("DELETE FROM records WHERE kind = ?1 AND key = ?2", params![kind, key])?;
                run("DELETE FROM checksums WHERE kind = ?1 AND key = ?2", params![kind, key])
            }
            Self::Session(it) => run(
                "REPLACE INTO sessions VALUES (?1, ?2, ?3)",
                params![it.account, it.token_hash, it.expires_at],
            ),
            Self::EndSession { account } => {
                run("DELETE FROM sessions WHERE account = ?1", params![account])
            }
            Self::Ban(Ban { target, by, reason, created_at, expires_at, recounted_from }) => run(
                "REPLACE INTO bans VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                params![target, by, reason, created_at, expires_at, recounted_from],
            ),
            Self::Unban { target } => run("DELETE FROM bans WHERE target = ?1", params![target]),
            Self::Audit(it) => {
                run("DELETE FROM audit WHERE id <= ?1", params![it.id - AUDIT_ENTRIES])?;
                run(
                    "REPLACE INTO audit VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
                    params![it.id, it.at, it.by, it.via, it.line, it.failure],
                )
            }
            Self::File { path, contents: Some(contents) } => run(
                "REPLACE INTO files VALUES (?1, ?2, ?3)",
                params![path, contents.as_ref().ok(), contents.as_ref().err()],
            ),
            Self::File { path, contents: None } => {
                run("DELETE FROM files WHERE path = ?1", params![path])
            }
            Self::Imported(part) => run("REPLACE INTO imported VALUES (?1)", params![part]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::Store;

    fn put(key: &str, state: &str) -> Write {
        Write::Record { kind: "room", key: key.to_owned(), state: Some(state.to_owned()) }
    }

    fn state(store: &Store, key: &str) -> Option<String> {
        let record = store.reader.record("room", key).unwrap();
        record.map(|record| String::from_utf8(record.state).unwrap())
    }

    #[test]
    fn commits_outlast_the_connection() {
        let dir = tempfile::tempdir().unwrap();
        let mut store = Store::open(dir.path(), Duration::ZERO).unwrap();
        let odd = "'); DROP TABLE records; --";
        store.writer.commit(&[put("1", "old"), put("2", "doomed"), put(odd, odd)]).unwrap();
        let delete = Write::Record { kind: "room", key: "2".to_owned(), state: None };
        store.writer.commit(&[put("1", "new"), delete]).unwrap();
        drop(store);

        let store = Store::open(dir.path(), Duration::ZERO).unwrap();
        let states = ["1", "2", odd].map(|key| state(&store, key));
        assert_eq!(states, [Some("new".to_owned()), None, Some(odd.to_owned())]);
    }

    #[test]
    fn the_audit_log_is_searched_from_its_end_and_drops_its_oldest() {
        let dir = tempfile::tempdir().unwrap();
        let mut store = Store::open(dir.path(), Duration::ZERO).unwrap();
        let entry = |id, line: &str| {
            let (by, via) = ("Root".to_owned(), "ctl".to_owned());
            Write::Audit(AuditEntry { id, at: 0, by, via, line: line.to_owned(), failure: None })
        };
        let ids = |store: &Store, text, most| -> Vec<i64> {
            store.reader.audit(text, most).unwrap().iter().map(|entry| entry.id).collect()
        };
        store.writer.commit(&[entry(1, "kick Ann"), entry(2, "50%"), entry(3, "ban ann")]).unwrap();
        assert_eq!([ids(&store, "ANN", 9), ids(&store, "", 2)], [[3, 1], [3, 2]]);
        assert_eq!(ids(&store, "%", 9), [2]);
        store.writer.commit(&[entry(AUDIT_ENTRIES + 2, "bans")]).unwrap();
        assert_eq!(ids(&store, "", 9), [AUDIT_ENTRIES + 2, 3]);
    }

    #[test]
    fn a_full_disk_fails_the_whole_batch_until_there_is_room() {
        let dir = tempfile::tempdir().unwrap();
        let mut store = Store::open(dir.path(), Duration::ZERO).unwrap();
        store.writer.commit(&[put("1", "old")]).unwrap();
        let batch = [put("1", "new"), put("2", &"x".repeat(100_000))];

        store.writer.opened.db.pragma_update(None, "max_page_count", 1).unwrap();
        let error = store.writer.commit(&batch).unwrap_err().to_string();
        assert!(error.contains("full"), "{error}");
        assert_eq!((state(&store, "1").unwrap(), state(&store, "2")), ("old".to_owned(), None));

        store.writer.opened.db.pragma_update(None, "max_page_count", 10_000).unwrap();
        store.writer.commit(&batch).unwrap();
        assert_eq!(state(&store, "1").unwrap(), "new");
    }
}
