//! Notices changes in a world's folder. It says only where there may be one: what changed, if
//! anything did, is found by reading the files, so no editor's way of saving needs to be known.

use std::{
    collections::BTreeSet,
    io::ErrorKind,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, SystemTime},
};

use chitter_content::WorldFiles;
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
    /// Folders or links may have come or gone, so the watches need setting afresh.
    Shape,
}

/// Calls `changed` after each change in `dir`, with the files' paths if they are known, until the
/// sender of `stop` is dropped.
pub(crate) fn watch(
    dir: &Path,
    how: Watch,
    stop: &Receiver<()>,
    changed: impl Fn(Option<Vec<String>>) + Clone + Send + 'static,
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
        changed(None);
    }
}

fn follow_events(
    dir: &Path,
    tick: impl Fn() -> bool,
    changed: &(impl Fn(Option<Vec<String>>) + Clone + Send + 'static),
) -> notify::Result<()> {
    let is_stale = Arc::new(AtomicBool::new(true));
    let handler = |tree: Tree| {
        let (is_stale, changed) = (is_stale.clone(), changed.clone());
        move |event: notify::Result<Event>| {
            let meaning = event.as_ref().map_or(Meaning::Shape, meaning);
            if meaning != Meaning::Nothing {
                let files = event.ok().and_then(|event| tree.files_in(&event));
                is_stale.fetch_or(meaning == Meaning::Shape && files.is_none(), Ordering::Relaxed);
                changed(files);
            }
        }
    };
    let (mut _watcher, mut watched) = (None, None);
    loop {
        let current = identity(dir);
        if is_stale.swap(false, Ordering::Relaxed) || current != watched {
            let tree = Tree::of(dir);
            (_watcher, watched) =
                (Some(watch_folders(&tree.folders, handler(tree.clone()))?), current);
            // This covers whatever was written before its folder had a watch.
            changed(None);
        }
        if !tick() {
            return Ok(());
        }
    }
}

/// Tells one folder from another put in its place, which a watch on the first would not report.
fn identity(dir: &Path) -> Option<(PathBuf, Option<SystemTime>)> {
    Some((dir.canonicalize().ok()?, dir.metadata().ok()?.created().ok()))
}

#[derive(Clone)]
struct Tree {
    /// The real path of the world's folder, unless links make other paths lead into it.
    root: Option<PathBuf>,
    /// Each has a watch of its own, which leaves out `.git` and takes in where links lead.
    folders: BTreeSet<PathBuf>,
}

impl Tree {
    fn of(dir: &Path) -> Self {
        let mut tree = Self { root: dir.canonicalize().ok(), folders: BTreeSet::new() };
        let entries = (WalkDir::new(dir).follow_links(true).into_iter())
            .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
        for entry in entries.flatten() {
            let is_link = entry.depth() > 0 && entry.path_is_symlink();
            tree.root.take_if(|_| is_link);
            let real = || entry.path().canonicalize().ok();
            if entry.file_type().is_dir() {
                tree.folders.extend(real());
            } else if is_link {
                tree.folders.extend(real().and_then(|file| Some(file.parent()?.into())));
            }
        }
        tree
    }

    /// The paths within the world that an event is about, if they are all of plain files.
    fn files_in(&self, event: &Event) -> Option<Vec<String>> {
        let root = self.root.as_ref().filter(|_| !event.need_rescan())?;
        let file = |path: &PathBuf| {
            let is_plain = !self.folders.contains(path) && !path.is_dir() && !path.is_symlink();
            let within = path.strip_prefix(root).ok().filter(|_| is_plain)?;
            Some(within.to_str()?.replace(MAIN_SEPARATOR, "/"))
        };
        event.paths.iter().map(file).collect()
    }
}

fn watch_folders(
    folders: &BTreeSet<PathBuf>,
    handler: impl notify::EventHandler,
) -> notify::Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(handler)?;
    for folder in folders {
        match watcher.watch(folder, RecursiveMode::NonRecursive) {
            Err(error) if !is_out_of_reach(&error) => return Err(error),
            _ => {}
        }
    }
    Ok(watcher)
}

/// A folder that has just gone, or is closed to the server, is the loader's to report.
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
}
