//! The tables, and the migrations that bring an older database up to date.

use std::path::Path;

use rusqlite::Connection;

use crate::Error;

/// Marks a database as ours: "Chit".
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Chit");

/// The version of the first release's database. No release wrote a lower one.
const FIRST_VERSION: u32 = 2;

/// The first step makes the tables of [`FIRST_VERSION`], and each later step raises the version by
/// one. Released steps never change.
pub(crate) const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE accounts (
        id            INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 4294967295),
        name          TEXT NOT NULL UNIQUE COLLATE NOCASE,
        password_hash TEXT NOT NULL,
        role          TEXT NOT NULL,
        created_at    INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE records (
        kind  TEXT NOT NULL,
        key   TEXT NOT NULL,
        state TEXT NOT NULL,
        PRIMARY KEY (kind, key)
    ) STRICT;
    CREATE TABLE sessions (
        account    INTEGER PRIMARY KEY CHECK (account BETWEEN 1 AND 4294967295),
        token_hash TEXT NOT NULL,
        expires_at INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE bans (
        target     TEXT PRIMARY KEY,
        actor      TEXT NOT NULL,
        reason     TEXT NOT NULL,
        created_at INTEGER NOT NULL,
        expires_at INTEGER
    ) STRICT;
    CREATE TABLE audit (
        id      INTEGER PRIMARY KEY,
        at      INTEGER NOT NULL,
        actor   TEXT NOT NULL,
        via     TEXT NOT NULL,
        line    TEXT NOT NULL,
        failure TEXT
    ) STRICT;
",
    "
    ALTER TABLE bans ADD COLUMN recounted_from INTEGER;
    -- The zones that a builder is limited to, one name a line, or NULL for every zone.
    ALTER TABLE accounts ADD COLUMN zones TEXT;
    CREATE TABLE files (
        path     TEXT PRIMARY KEY,
        contents BLOB,
        failure  TEXT
    ) STRICT;
    CREATE TABLE imported (
        part TEXT PRIMARY KEY
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE checksums (
        kind TEXT NOT NULL,
        key  TEXT NOT NULL,
        crc  INTEGER NOT NULL,
        PRIMARY KEY (kind, key)
    ) STRICT, WITHOUT ROWID;

    -- Version 2 kept a delver in its character, a standing in its profile, and tables as a kind of
    -- their own. All three become minigames' records. A row that is not JSON is left as it is.
    INSERT INTO records (kind, key, state)
        SELECT 'minigame', 'delve/delver/' || key, state -> '$.estate.delver' FROM records
        WHERE kind = 'character'
          AND iif(json_valid(state), json_type(state, '$.estate.delver'), NULL) = 'object';
    UPDATE records SET state = json_remove(state, '$.estate.delver')
        WHERE kind = 'character'
          AND iif(json_valid(state), json_type(state, '$.estate.delver'), NULL) IS NOT NULL;
    INSERT INTO records (kind, key, state)
        SELECT 'minigame', 'delve/standing/' || key,
               json_object('name', state -> '$.name', 'standing', state -> '$.standing')
        FROM records
        WHERE kind = 'profile'
          AND iif(json_valid(state), json_type(state, '$.standing'), NULL) = 'object';
    UPDATE records SET state = json_remove(state, '$.standing')
        WHERE kind = 'profile'
          AND iif(json_valid(state), json_type(state, '$.standing'), NULL) IS NOT NULL;
    UPDATE records SET kind = 'minigame', key = 'breach/table/' || key WHERE kind = 'table';

    -- The server turns triggers off, so these run only for an edit by hand, which is no damage.
    CREATE TRIGGER record_added AFTER INSERT ON records BEGIN
        DELETE FROM checksums WHERE kind = NEW.kind AND key = NEW.key;
    END;
    CREATE TRIGGER record_edited AFTER UPDATE ON records BEGIN
        DELETE FROM checksums WHERE kind = OLD.kind AND key = OLD.key;
    END;
    CREATE TRIGGER record_deleted AFTER DELETE ON records BEGIN
        DELETE FROM checksums WHERE kind = OLD.kind AND key = OLD.key;
    END;
    CREATE TRIGGER account_added AFTER INSERT ON accounts BEGIN
        DELETE FROM checksums WHERE kind = 'account' AND key = CAST(NEW.id AS TEXT);
    END;
    CREATE TRIGGER account_edited AFTER UPDATE ON accounts BEGIN
        DELETE FROM checksums WHERE kind = 'account' AND key = CAST(OLD.id AS TEXT);
    END;
    CREATE TRIGGER account_deleted AFTER DELETE ON accounts BEGIN
        DELETE FROM checksums WHERE kind = 'account' AND key = CAST(OLD.id AS TEXT);
    END;
",
];

/// How many of `migrations` the database has had, if they can deal with it. This writes nothing.
pub(crate) fn steps_taken(
    db: &Connection,
    path: &Path,
    migrations: &[&str],
) -> Result<usize, Error> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, u32>(0));
    let (found, known) = (number("PRAGMA user_version")?, version_after(migrations));
    let is_blank = found == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(Error::Foreign { path: path.to_owned() });
    }
    if found > known {
        return Err(Error::TooNew { path: path.to_owned(), found, known });
    }
    match found {
        0 => Ok(0),
        1..FIRST_VERSION => Err(Error::Unreleased { path: path.to_owned(), found }),
        _ => Ok((found - FIRST_VERSION) as usize + 1),
    }
}

fn version_after(migrations: &[&str]) -> u32 {
    FIRST_VERSION + migrations.len() as u32 - 1
}

/// Runs all of the steps that have not been `taken`, or none of them.
pub(crate) fn migrate(db: &mut Connection, taken: usize, migrations: &[&str]) -> Result<(), Error> {
    if taken < migrations.len() {
        let transaction = db.transaction()?;
        migrations[taken..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version_after(migrations))?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn upgrade(db: &mut Connection, migrations: &[&str]) -> Result<usize, Error> {
        let path = Path::new("test.db");
        migrate(db, steps_taken(db, path, migrations)?, migrations)?;
        steps_taken(db, path, migrations)
    }

    #[test]
    fn later_steps_run_once_and_keep_the_data() {
        let mut db = Connection::open_in_memory().unwrap();
        let steps = ["CREATE TABLE t (a); INSERT INTO t VALUES (1)", "UPDATE t SET a = a + 1"];
        assert_eq!(upgrade(&mut db, &steps[..1]).unwrap(), 1);
        assert_eq!(upgrade(&mut db, &steps).unwrap(), 2);
        assert_eq!(upgrade(&mut db, &steps).unwrap(), 2);
        assert_eq!(db.query_row("SELECT a FROM t", [], |row| row.get::<_, i32>(0)).unwrap(), 2);
        assert!(matches!(
            upgrade(&mut db, &steps[..1]),
            Err(Error::TooNew { found: 3, known: 2, .. })
        ));
    }

    #[test]
    fn a_failed_migration_changes_nothing() {
        let mut db = Connection::open_in_memory().unwrap();
        let steps = ["CREATE TABLE t (a)", "DROP TABLE t", "NOT SQL"];
        upgrade(&mut db, &steps[..1]).unwrap();
        assert!(upgrade(&mut db, &steps).is_err());
        assert_eq!(upgrade(&mut db, &steps[..1]).unwrap(), 1);
        assert!(db.table_exists(None, "t").unwrap());
    }

    #[test]
    fn another_programs_database_is_refused() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch("CREATE TABLE theirs (a)").unwrap();
        assert!(matches!(upgrade(&mut db, MIGRATIONS), Err(Error::Foreign { .. })));
    }
}
