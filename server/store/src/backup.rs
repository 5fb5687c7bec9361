//! Copies of the database: made while it is in use, and put back while it is not.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    Error, FILE_NAME,
    draft::{Draft, set_aside, verify},
    error::unusable,
    lock::{lock, occupy},
    reader::read_only,
};

/// What [`restore`] did.
#[derive(Debug)]
pub struct Restored {
    pub accounts: u32,
    /// Where the database that was there is now.
    pub set_aside: Option<PathBuf>,
}

/// Copies the database in `data` to the file `name` in `folder`, as it was at one moment. Commits go
/// on meanwhile. The file appears only once it is checked and on the disk.
pub fn back_up(data: &Path, folder: &Path, name: &str) -> Result<(), Error> {
    Draft::of(&read_only(&data.join(FILE_NAME))?, folder)?.keep_as(name)
}

/// Makes a copy of `backup` the database in `data`. Nothing there is touched unless the backup is
/// sound, and nothing is deleted. A server that is on its way out gets `timeout` to leave.
pub fn restore(backup: &Path, data: &Path, timeout: Duration) -> Result<Restored, Error> {
    fs::metadata(backup).map_err(unusable(backup))?;
    let source = read_only(backup)?;
    let accounts = verify(&source, backup)?;
    let _locks = (occupy(data, timeout)?, lock(data, timeout)?);
    let draft = Draft::of(&source, data)?;
    drop(source);
    draft.end_sessions()?;
    let set_aside = set_aside(data, "before-restore").map_err(unusable(data))?;
    draft.keep_as(FILE_NAME)?;
    Ok(Restored { accounts, set_aside })
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{Session, Store, Write, draft::PARTIAL};

    fn open(dir: &Path) -> Store {
        Store::open(dir, Duration::ZERO).unwrap()
    }

    fn put(store: &mut Store, state: &str) {
        let state = Some(state.repeat(5000));
        store.writer.commit(&[Write::Record { kind: "room", key: "1".into(), state }]).unwrap();
    }

    fn first_letter(store: &Store) -> u8 {
        store.reader.record("room", "1").unwrap().unwrap().state[0]
    }

    /// A data folder that holds `b`, and a backup from when it held `a` and a session.
    fn backed_up() -> (TempDir, Store, PathBuf) {
        let dir = tempfile::tempdir().unwrap();
        let (mut store, folder) = (open(dir.path()), dir.path().join("backups"));
        let session = Session { account: 1, token_hash: String::new(), expires_at: 1 };
        store.writer.commit(&[Write::Session(session)]).unwrap();
        put(&mut store, "a");
        back_up(dir.path(), &folder, "one.db").unwrap();
        put(&mut store, "b");
        (dir, store, folder.join("one.db"))
    }

    #[test]
    fn a_restore_waits_for_the_server_and_can_itself_be_undone() {
        let (dir, store, backup) = backed_up();
        let restore = |file: &Path| restore(file, dir.path(), Duration::ZERO);
        assert!(matches!(restore(&backup), Err(Error::InUse { .. })));
        drop(store);

        let aside = restore(&backup).unwrap().set_aside.unwrap();
        assert_eq!(first_letter(&open(dir.path())), b'a');
        assert!(open(dir.path()).reader.sessions().unwrap().is_empty());
        assert_ne!(restore(&aside).unwrap().set_aside.unwrap(), aside);
        assert_eq!(first_letter(&open(dir.path())), b'b');
    }

    #[cfg(unix)]
    #[test]
    fn a_backup_is_one_private_file_even_after_one_that_was_cut_off() {
        use std::os::unix::fs::PermissionsExt;
        let (dir, _store, backup) = backed_up();
        let folder = backup.parent().unwrap();
        fs::write(folder.join(PARTIAL), "half a database").unwrap();
        back_up(dir.path(), folder, "one.db").unwrap();
        let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!([mode(folder), mode(&backup)], [0o700, 0o600]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_backup_is_refused_and_nothing_is_touched() {
        let (dir, store, backup) = backed_up();
        drop(store);
        let whole = fs::read(&backup).unwrap();
        let mut scribbled = whole.clone();
        scribbled[4096..8192].fill(7);
        for bytes in [&[], &whole[..whole.len() / 2], &scribbled, "words ".repeat(99).as_bytes()] {
            fs::write(&backup, bytes).unwrap();
            let error = restore(&backup, dir.path(), Duration::ZERO).unwrap_err();
            assert!(error.to_string().contains("one.db is not a sound"), "{error}");
        }
        assert_eq!(first_letter(&open(dir.path())), b'b');
    }
}
