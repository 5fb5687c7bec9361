//! A checksum for each account and record, because SQLite notices no changed value in a sound page.
//!
//! A row that was edited with SQL has none: the tables' triggers see to that.

use rusqlite::{Connection, params};

use crate::reader::bytes;

/// This query gives each account in the shape of a record.
const ACCOUNTS: &str = "SELECT 'account' AS kind, CAST(id AS TEXT) AS key,
    concat_ws(' ', name, password_hash, role, created_at, zones) AS state FROM accounts";

const RECORDS: &str = "SELECT kind, key, state FROM records";

pub(crate) fn note(db: &Connection, kind: &str, key: &str, state: &[u8]) -> rusqlite::Result<()> {
    let sql = "INSERT INTO checksums VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET crc = ?3";
    db.prepare_cached(sql)?.execute(params![kind, key, crc32fast::hash(state)]).map(drop)
}

pub(crate) fn note_account(db: &Connection, id: u32) -> rusqlite::Result<()> {
    let mut query = db.prepare_cached(&format!("{ACCOUNTS} WHERE id = ?1"))?;
    query.query_row([id], |row| note(db, "account", &id.to_string(), bytes(row, 2)?))
}

/// Gives a checksum to each row that has none, trusting the row as it stands.
pub(crate) fn add_missing(db: &mut Connection) -> rusqlite::Result<()> {
    let transaction = db.transaction()?;
    for table in [ACCOUNTS, RECORDS] {
        let mut query = transaction.prepare(&format!(
            "SELECT kind, key, state FROM ({table}) LEFT JOIN checksums USING (kind, key)
             WHERE crc IS NULL"
        ))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let (kind, key): (String, String) = (row.get(0)?, row.get(1)?);
            note(&transaction, &kind, &key, bytes(row, 2)?)?;
        }
    }
    transaction.commit()
}

/// Says which row is not as it was written, if one is not.
pub(crate) fn first_fault(db: &Connection) -> rusqlite::Result<Option<String>> {
    if !db.table_exists(None, "checksums")? {
        return Ok(None);
    }
    let mut unmatched: i64 =
        db.query_row("SELECT count(*) FROM checksums", [], |row| row.get(0))?;
    for table in [ACCOUNTS, RECORDS] {
        let mut query = db.prepare(&format!(
            "SELECT kind, key, state, crc FROM ({table}) CROSS JOIN checksums USING (kind, key)"
        ))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if row.get(3).ok() != Some(crc32fast::hash(bytes(row, 2)?)) {
                let (kind, key): (String, String) = (row.get(0)?, row.get(1)?);
                return Ok(Some(format!("{kind} {key:?} does not match its checksum")));
            }
            unmatched -= 1;
        }
    }
    Ok((unmatched > 0).then(|| "an account or a record that has a checksum is gone".to_owned()))
}
