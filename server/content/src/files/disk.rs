//! Reads a world's folder, and later only what has changed in it. This is the only part of loading
//! that touches the disk.

use std::{
    collections::{BTreeSet, HashMap},
    fs::{self, File, Metadata},
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind, Read},
    mem,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{
    MAX_FILE_BYTES, WorldFiles,
    role::{self, Role},
};
use crate::Plugin;

const MAX_FOLDER_DEPTH: usize = 32;

/// A file that was changed more recently than this could change again and keep its times, since the
/// coarsest file systems count in steps of two seconds.
const TIME_STEP: Duration = Duration::from_secs(3);

/// The world's folder itself cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the world folder {}: {cause}", .dir.display())]
pub struct ReadError {
    dir: PathBuf,
    cause: io::Error,
}

/// How much of a folder must be looked at to find every change.
#[derive(Debug, PartialEq, Eq)]
pub enum Search {
    /// Only these files and folders, which may be gone. The paths are within the world.
    Paths(BTreeSet<String>),
    /// Every file's size and times are looked at, and it is read if those have changed.
    Stamps,
    /// Every file is read, for a network drive whose sizes and times may be a minute out of date.
    Contents,
}

/// Keeps one [`WorldFiles`] up with a folder.
pub struct WorldReader {
    dir: PathBuf,
    games: Vec<Plugin>,
    /// By the hash of its path, each file's stamp when it was last read, if that can be trusted.
    stamps: HashMap<u64, Option<u64>>,
    hasher: RandomState,
    /// Whether the last search of the whole folder succeeded.
    is_in_step: bool,
    files_read: u64,
    time_step: Duration,
}

/// One walk through a folder and those below it.
struct Walk<'a> {
    files: &'a mut WorldFiles,
    known: HashMap<u64, Option<u64>>,
    /// The real paths of the folders so far.
    folders: BTreeSet<PathBuf>,
    found: BTreeSet<u64>,
}

impl WorldFiles {
    /// Reads the world in `dir`. Trouble with anything inside it is kept for [`crate::load`] to
    /// report.
    pub fn read(dir: &Path, games: &[Plugin]) -> Result<Self, ReadError> {
        WorldReader::open(dir, games).map(|(_, files)| files)
    }
}

impl WorldReader {
    /// Reads the whole of the world in `dir`.
    pub fn open(dir: &Path, games: &[Plugin]) -> Result<(Self, WorldFiles), ReadError> {
        let (mut reader, mut files) = (Self::new(dir, games), WorldFiles::default());
        reader.read(&mut files, Search::Contents)?;
        Ok((reader, files))
    }

    /// A reader that has read nothing yet, for files that came from elsewhere.
    pub fn new(dir: &Path, games: &[Plugin]) -> Self {
        Self {
            dir: dir.to_owned(),
            games: games.to_vec(),
            stamps: HashMap::new(),
            hasher: RandomState::new(),
            is_in_step: false,
            files_read: 0,
            time_step: TIME_STEP,
        }
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// How many times a file has been opened.
    pub fn files_read(&self) -> u64 {
        self.files_read
    }

    /// Makes `files` what the folder holds now. Since the last call they must have changed only as
    /// the folder has. A file that is the same stays shared with the clones of `files`.
    pub fn read(&mut self, files: &mut WorldFiles, search: Search) -> Result<(), ReadError> {
        let known = match search {
            Search::Paths(paths) if self.is_in_step && self.read_paths(files, &paths).is_some() => {
                return Ok(());
            }
            Search::Paths(_) | Search::Stamps => mem::take(&mut self.stamps),
            Search::Contents => HashMap::new(),
        };
        self.stamps.clear();
        let mut walk = Walk::new(files, known);
        let result = self.read_folder(&self.dir.clone(), "", &mut walk);
        self.is_in_step = result.is_ok();
        result.map_err(|cause| ReadError { dir: self.dir.clone(), cause })?;
        self.drop_unfound("", &mut walk);
        Ok(())
    }

    /// Gives `None` if only a search of the whole folder can tell what these paths are.
    fn read_paths(&mut self, files: &mut WorldFiles, paths: &BTreeSet<String>) -> Option<()> {
        let root = self.dir.canonicalize().ok()?;
        for path in paths.iter().filter(|path| !path.split('/').any(role::is_hidden)) {
            let (on_disk, mut walk) = (root.join(path), Walk::new(files, HashMap::new()));
            match on_disk.symlink_metadata() {
                Err(cause) if cause.kind() == ErrorKind::NotFound => {}
                // A link, or a name in another case, is not a path that a search would give.
                Ok(_) if on_disk.canonicalize().ok()? == on_disk => {
                    self.read_entry(&on_disk, path, &mut walk);
                }
                _ => return None,
            }
            if !walk.found.contains(&self.hasher.hash_one(path)) {
                self.forget(path, walk.files);
            }
            self.drop_unfound(&format!("{path}/"), &mut walk);
        }
        Some(())
    }

    fn drop_unfound(&mut self, prefix: &str, walk: &mut Walk) {
        for path in walk.files.clone().paths_under(prefix) {
            if !walk.found.contains(&self.hasher.hash_one(path)) {
                self.forget(path, walk.files);
            }
        }
    }

    fn forget(&mut self, path: &str, files: &mut WorldFiles) {
        self.stamps.remove(&self.hasher.hash_one(path));
        files.remove(path);
    }

    fn read_folder(&mut self, dir: &Path, prefix: &str, walk: &mut Walk) -> io::Result<()> {
        if prefix.matches('/').count() > MAX_FOLDER_DEPTH {
            return Err(io::Error::other("folders are nested too deeply"));
        }
        // Links may lead to a folder twice, or in a circle.
        if !walk.folders.insert(dir.canonicalize()?) {
            return Ok(());
        }
        let mut entries = fs::read_dir(dir)?.collect::<io::Result<Vec<_>>>()?;
        let is_link = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|it| it.is_symlink());
        entries.sort_by_cached_key(|entry| (is_link(entry), entry.file_name()));
        for entry in entries {
            let name = entry.file_name().to_string_lossy().into_owned();
            if !role::is_hidden(&name) {
                self.read_entry(&entry.path(), &format!("{prefix}{name}"), walk);
            }
        }
        Ok(())
    }

    fn read_entry(&mut self, on_disk: &Path, path: &str, walk: &mut Walk) {
        let (key, metadata) = (self.hasher.hash_one(path), fs::metadata(on_disk));
        let (stamp, contents) = if metadata.as_ref().is_ok_and(Metadata::is_dir) {
            let Err(cause) = self.read_folder(on_disk, &format!("{path}/"), walk) else { return };
            (None, Some(Err(cause)))
        } else if Role::of(path, &self.games).is_some() {
            let stamp = metadata.ok().and_then(|it| self.stamp(path, &it));
            let is_same = stamp.is_some() && walk.known.get(&key) == Some(&stamp);
            self.files_read += u64::from(!is_same);
            (stamp, (!is_same).then(|| read_world_file(on_disk)))
        } else {
            return;
        };
        walk.found.insert(key);
        // A file that could not be read is tried again each time.
        self.stamps.insert(key, stamp.filter(|_| !matches!(contents, Some(Err(_)))));
        if let Some(contents) = contents {
            walk.files.set(path, contents.map_err(|cause| cause.to_string()));
        }
    }

    /// A hash of what differs after any write to a file, or `None` if that cannot be relied on.
    fn stamp(&self, path: &str, metadata: &Metadata) -> Option<u64> {
        let (file, changed) = last_change(metadata)?;
        let has_settled =
            SystemTime::now().duration_since(changed).is_ok_and(|it| it >= self.time_step);
        let modified = metadata.modified().ok();
        has_settled.then(|| self.hasher.hash_one((path, file, changed, modified, metadata.len())))
    }
}

impl<'a> Walk<'a> {
    fn new(files: &'a mut WorldFiles, known: HashMap<u64, Option<u64>>) -> Self {
        Self { files, known, folders: BTreeSet::new(), found: BTreeSet::new() }
    }
}

/// Which file this is, and when its inode last changed. Unlike the time of modification, no program
/// can set that back.
#[cfg(unix)]
fn last_change(metadata: &Metadata) -> Option<((u64, u64), SystemTime)> {
    use std::os::unix::fs::MetadataExt;
    let (seconds, nanos) = (metadata.ctime().try_into().ok()?, metadata.ctime_nsec());
    let since_epoch = Duration::new(seconds, nanos.try_into().ok()?);
    Some(((metadata.dev(), metadata.ino()), SystemTime::UNIX_EPOCH.checked_add(since_epoch)?))
}

#[cfg(not(unix))]
fn last_change(_: &Metadata) -> Option<((u64, u64), SystemTime)> {
    None
}

/// Refuses a link that would make a help page, say, of the server's keys or its database. YAML and
/// scripts are never shown as they are, so theirs may lead to a file with no extension.
fn read_world_file(path: &Path) -> io::Result<Vec<u8>> {
    let is_parsed = path.extension().is_some_and(|it| it == "yaml" || it == "yml" || it == "js");
    let is_alike = |target: &Path| match target.extension() {
        None => is_parsed || path.extension().is_none(),
        extension => extension == path.extension(),
    };
    if path.is_symlink() && !is_alike(&path.canonicalize()?) {
        return Err(io::Error::other("it is a link to a file with another extension"));
    }
    read_file(path)
}

/// Reads just enough of a file to tell whether it is over the limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let most = MAX_FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    fn write(dir: &Path, path: &str, text: &str) {
        fs::create_dir_all(dir.join(path).parent().unwrap()).unwrap();
        fs::write(dir.join(path), text).unwrap();
    }

    fn two_rooms(time_step: Duration) -> (tempfile::TempDir, WorldReader, WorldFiles) {
        let dir = tempfile::tempdir().unwrap();
        write(dir.path(), "rooms/a/1.yaml", "old");
        write(dir.path(), "rooms/ab/2.yaml", "old");
        let mut reader = WorldReader { time_step, ..WorldReader::new(dir.path(), &[]) };
        let mut files = WorldFiles::default();
        reader.read(&mut files, Search::Stamps).unwrap();
        (dir, reader, files)
    }

    #[test]
    fn only_a_changed_file_is_read_again_even_if_it_keeps_its_size_and_time() {
        let (dir, mut reader, mut files) = two_rooms(Duration::ZERO);
        let path = dir.path().join("rooms/a/1.yaml");
        let before = path.metadata().unwrap();
        while last_change(&path.metadata().unwrap()) == last_change(&before) {
            fs::write(&path, "new").unwrap();
            File::open(&path).unwrap().set_modified(before.modified().unwrap()).unwrap();
        }
        reader.read(&mut files, Search::Stamps).unwrap();
        assert_eq!((files.bytes("rooms/a/1.yaml"), reader.files_read()), (Some(&b"new"[..]), 3));
    }

    #[test]
    fn the_times_of_a_file_that_has_just_been_written_are_not_trusted() {
        let (_dir, mut reader, mut files) = two_rooms(Duration::MAX);
        reader.read(&mut files, Search::Stamps).unwrap();
        assert_eq!(reader.files_read(), 4);
    }

    #[test]
    fn reading_the_touched_paths_finds_what_a_fresh_reading_would() {
        type Change = fn(&Path);
        let changes: [(&str, Change); 7] = [
            ("rooms/a/1.yaml", |dir| write(dir, "rooms/a/1.yaml", "new")),
            ("rooms/c", |dir| write(dir, "rooms/c/deep/3.yaml", "new")),
            ("rooms/c/notes.md", |dir| write(dir, "rooms/c/notes.md", "new")),
            ("rooms/c/deep/3.yaml", |dir| {
                fs::remove_file(dir.join("rooms/c/deep/3.yaml")).unwrap()
            }),
            ("rooms/a", |dir| fs::remove_dir_all(dir.join("rooms/a")).unwrap()),
            ("rooms/.b/4.yaml", |dir| write(dir, "rooms/.b/4.yaml", "new")),
            ("rooms/z", |dir| std::os::unix::fs::symlink("ab", dir.join("rooms/z")).unwrap()),
        ];
        let (dir, mut reader, mut files) = two_rooms(TIME_STEP);
        for (path, change) in changes {
            change(dir.path());
            reader.read(&mut files, Search::Paths([path.to_owned()].into())).unwrap();
            assert_eq!(files, WorldFiles::read(dir.path(), &[]).unwrap(), "{path}");
        }
    }
}
