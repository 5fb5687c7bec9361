//! Notices changes in a world's folder. It says only where a change may be. The files are then read
//! to find what changed, so no editor's way of saving needs to be known.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::ErrorKind,
    mem,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, SystemTime},
};

use chitter_content::WorldFiles;
use chitter_editing::Notice;
use chitter_settings::Watch;
use notify::{
    Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher,
    event::{AccessKind, AccessMode, ModifyKind},
};
use walkdir::WalkDir;

/// How often the folder is polled, or the watches are checked for being out of date.
const TICK: Duration = Duration::from_millis(250);

/// What an event says may have changed.
#[derive(Debug, PartialEq, Eq)]
enum Meaning {
    Nothing,
    Contents,
    /// Folders or links may have come or gone, which changes what must be watched.
    Shape,
}

/// Calls `changed` after each change in `dir`, until the sender of `stop` is dropped.
pub(crate) fn watch(
    dir: &Path,
    how: Watch,
    stop: &Receiver<()>,
    changed: impl Fn(Notice) + Clone + Send + 'static,
) {
    let tick = || stop.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
    match how {
        Watch::Off => return,
        Watch::Poll => {}
        Watch::On => match follow_events(dir, tick, &changed) {
            Ok(()) => return,
            Err(cause) => tracing::warn!(
                "the world's folder cannot be watched ({cause}), so it is polled instead"
            ),
        },
    }
    while tick() {
        changed(Notice::Poll);
    }
}

fn follow_events(
    dir: &Path,
    tick: impl Fn() -> bool,
    changed: &(impl Fn(Notice) + Clone + Send + 'static),
) -> notify::Result<()> {
    loop {
        let watched = identity(dir);
        let found = Found::under(dir);
        let tree = Arc::new(Mutex::new(Tree {
            root: dir.canonicalize().ok().filter(|_| !found.has_links),
            folders: found.folders.clone(),
            ..Tree::default()
        }));
        let mut watcher = notify::recommended_watcher({
            let (tree, changed) = (tree.clone(), changed.clone());
            move |event| {
                let notice = lock(&tree).interpret(event);
                notice.into_iter().for_each(&changed);
            }
        })?;
        add_watches(&mut watcher, &found.folders)?;
        // This call covers whatever was written before its folder had a watch.
        changed(Notice::Anywhere);
        loop {
            if !tick() {
                return Ok(());
            }
            watch_new_folders(&mut watcher, &tree, changed)?;
            if lock(&tree).is_stale || identity(dir) != watched {
                break;
            }
        }
    }
}

/// Watches the folders that have appeared, and has them read again for what was written meanwhile.
fn watch_new_folders(
    watcher: &mut RecommendedWatcher,
    tree: &Mutex<Tree>,
    changed: impl Fn(Notice),
) -> notify::Result<()> {
    // The lock is not held while a watch is added, for that waits on the thread that takes it too.
    let unwatched = mem::take(&mut lock(tree).unwatched);
    for (folder, path) in unwatched {
        let Found { folders, has_links } = Found::under(&folder);
        {
            let mut tree = lock(tree);
            tree.folders.extend(folders.iter().cloned());
            tree.is_stale |= has_links;
        }
        add_watches(watcher, &folders)?;
        changed(Notice::Paths(vec![path]));
    }
    Ok(())
}

fn lock(tree: &Mutex<Tree>) -> MutexGuard<'_, Tree> {
    tree.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A value that changes when another folder is put in this one's place, which a watch would not
/// report.
fn identity(dir: &Path) -> Option<(PathBuf, Option<SystemTime>)> {
    Some((dir.canonicalize().ok()?, dir.metadata().ok()?.created().ok()))
}

/// The folders in and below one folder. Each has a watch of its own, so that `.git` is left out and
/// the places to which links lead are taken in.
#[derive(Default)]
struct Found {
    /// The folders' real paths.
    folders: BTreeSet<PathBuf>,
    has_links: bool,
}

impl Found {
    fn under(dir: &Path) -> Self {
        let mut found = Self::default();
        let entries = (WalkDir::new(dir).follow_links(true).into_iter())
            .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
        for entry in entries.flatten() {
            let is_link = entry.depth() > 0 && entry.path_is_symlink();
            found.has_links |= is_link;
            let real = || entry.path().canonicalize().ok();
            if entry.file_type().is_dir() {
                found.folders.extend(real());
            } else if is_link {
                found.folders.extend(real().and_then(|file| Some(file.parent()?.into())));
            }
        }
        found
    }
}

/// What is being watched.
#[derive(Default)]
struct Tree {
    /// The real path of the world's folder, unless links make other paths lead into it.
    root: Option<PathBuf>,
    folders: BTreeSet<PathBuf>,
    /// The folders that have appeared and have no watch yet, each with its path within the world.
    unwatched: BTreeMap<PathBuf, String>,
    /// Whether all the watches must be set afresh.
    is_stale: bool,
}

impl Tree {
    fn interpret(&mut self, event: notify::Result<Event>) -> Option<Notice> {
        let meaning = event.as_ref().map_or(Meaning::Shape, meaning);
        if meaning == Meaning::Nothing {
            return None;
        }
        let paths = event.ok().and_then(|event| self.paths_in(&event));
        self.is_stale |= meaning == Meaning::Shape && paths.is_none();
        Some(paths.map_or(Notice::Anywhere, Notice::Paths))
    }

    /// The paths within the world that an event is about, unless it may be about others too.
    fn paths_in(&mut self, event: &Event) -> Option<Vec<String>> {
        let root = self.root.as_ref().filter(|_| !event.need_rescan())?;
        let mut paths = Vec::new();
        for path in event.paths.iter().filter(|path| !is_hidden(path)) {
            let within = path.strip_prefix(root).ok()?.to_str()?.replace(MAIN_SEPARATOR, "/");
            // The watches on a folder that is moved go with it, and would report its old paths.
            let is_moved = matches!(event.kind, EventKind::Modify(ModifyKind::Name(_)))
                && self.folders.contains(path);
            if within.is_empty() || is_moved || path.is_symlink() {
                return None;
            }
            if path.is_dir() {
                self.unwatched.insert(path.clone(), within.clone());
            }
            paths.push(within);
        }
        Some(paths)
    }
}

fn add_watches(
    watcher: &mut RecommendedWatcher,
    folders: &BTreeSet<PathBuf>,
) -> notify::Result<()> {
    for folder in folders {
        match watcher.watch(folder, RecursiveMode::NonRecursive) {
            Err(error) if !is_out_of_reach(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Whether a folder has just gone, or is closed to the server. The loader reports those cases.
fn is_out_of_reach(error: &notify::Error) -> bool {
    match &error.kind {
        notify::ErrorKind::Io(cause) => {
            matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied)
        }
        kind => matches!(kind, notify::ErrorKind::PathNotFound),
    }
}

fn meaning(event: &Event) -> Meaning {
    let mut visible = event.paths.iter().filter(|path| !is_hidden(path));
    let (meaning, applies) = match event.kind {
        _ if event.need_rescan() => (Meaning::Shape, true),
        // A log or a database may be kept in the world's folder, and be written all the time.
        EventKind::Modify(ModifyKind::Data(_) | ModifyKind::Any)
        | EventKind::Access(AccessKind::Close(AccessMode::Write)) => {
            (Meaning::Contents, visible.any(|path| name_is(path, WorldFiles::may_include)))
        }
        EventKind::Access(_) => (Meaning::Nothing, true),
        _ => (Meaning::Shape, visible.next().is_some()),
    };
    if applies { meaning } else { Meaning::Nothing }
}

fn is_hidden(path: &Path) -> bool {
    name_is(path, WorldFiles::hides)
}

fn name_is(path: &Path, test: fn(&str) -> bool) -> bool {
    path.file_name().is_some_and(|name| test(&name.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use notify::event::{CreateKind, DataChange, Flag, RenameMode};

    use super::*;

    #[test]
    fn reading_and_files_that_are_not_the_worlds_mean_nothing() {
        let write = EventKind::Modify(ModifyKind::Data(DataChange::Any));
        let rename = EventKind::Modify(ModifyKind::Name(RenameMode::Both));
        let cases: [(_, &[&str], _); 9] = [
            (EventKind::Access(AccessKind::Open(AccessMode::Any)), &["1.yaml"], Meaning::Nothing),
            (EventKind::Access(AccessKind::Close(AccessMode::Read)), &["1.js"], Meaning::Nothing),
            (write, &["chitter.db-wal"], Meaning::Nothing),
            (write, &[".1.yaml.swp"], Meaning::Nothing),
            (EventKind::Create(CreateKind::File), &["1.yaml~"], Meaning::Nothing),
            (write, &["1.yaml"], Meaning::Contents),
            (write, &["1.js"], Meaning::Contents),
            (rename, &[".chitter-x", "1.yaml"], Meaning::Shape),
            (EventKind::Create(CreateKind::Folder), &["st.ives"], Meaning::Shape),
        ];
        for (kind, names, expected) in cases {
            let paths = names.iter().map(|name| Path::new("/.games/world").join(name));
            let event = paths.fold(Event::new(kind), Event::add_path);
            assert_eq!(meaning(&event), expected, "{event:?}");
        }
        assert_eq!(meaning(&Event::new(EventKind::Other).set_flag(Flag::Rescan)), Meaning::Shape);
    }

    #[test]
    fn only_a_moved_folder_has_the_whole_world_searched() {
        let dir = tempfile::tempdir().unwrap();
        let root = dir.path().canonicalize().unwrap();
        let mut tree = Tree { root: Some(root.clone()), ..Tree::default() };
        tree.folders.insert(root.join("old"));
        let mut interpret =
            |kind, path| tree.interpret(Ok(Event::new(kind).add_path(root.join(path))));
        std::fs::create_dir(root.join("new")).unwrap();

        let made = interpret(EventKind::Create(CreateKind::Folder), "new");
        assert_eq!(made, Some(Notice::Paths(vec!["new".to_owned()])));
        let moved = interpret(EventKind::Modify(ModifyKind::Name(RenameMode::From)), "old");
        assert_eq!(moved, Some(Notice::Anywhere));
        assert_eq!((tree.unwatched.len(), tree.is_stale), (1, true));
    }
}
