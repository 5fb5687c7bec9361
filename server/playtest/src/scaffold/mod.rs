//! Adds a small working zone to a world's folder, for a builder to make their own.

mod ids;
mod name;
mod template;

use std::path::Path;

use chitter_content::{
    Diagnostic, Loaded, Plugin, ReadError, Room, RoomId, RuleOverrides, Severity, WorldFiles,
    edit::{self, EditError},
};
use chitter_editing::{HeldIds, NewFile, Transaction, editable_text};
use chitter_script::load_world;

use self::ids::Ids;
pub use self::name::{Name, NameError};

/// What [`add_zone`] did. Paths are relative to the world.
#[derive(Debug)]
pub struct NewZone {
    pub name: String,
    pub entrance: RoomId,
    pub written: Vec<String>,
    /// The exit that leads to the zone, or `None` in a world that had no rooms.
    pub way_in: Option<WayIn>,
}

/// The exit that was added to the start room.
#[derive(Debug)]
pub struct WayIn {
    pub file: String,
    pub exit: String,
}

/// Why the world was left as it was.
#[derive(Debug, thiserror::Error)]
pub enum ScaffoldError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{0} exists already; choose another name")]
    Taken(String),
    #[error("cannot add an exit in {file}: {cause}")]
    Exit { file: String, cause: EditError },
    #[error("cannot add an exit, since {0}")]
    NotUtf8(String),
    #[error("the new zone would clash with what is there: {0}")]
    Clash(Box<Diagnostic>),
    #[error("cannot write the zone: {0}")]
    Write(String),
}

/// Writes a zone called `name` into the world in `dir`, and joins it to the start room. It does all
/// of that or none of it. It avoids the ids in `held`, which a stored game still uses.
pub fn add_zone(
    dir: &Path,
    name: &str,
    rules: &RuleOverrides,
    games: &[Plugin],
    held: &HeldIds,
) -> Result<NewZone, ScaffoldError> {
    let name = Name::new(name)?;
    let files = WorldFiles::read(dir, games)?;
    let world = load_world(&files, rules, games);
    if let Some(zone) = world.content.zone_named(&name.full) {
        return Err(ScaffoldError::Taken(format!("the zone `{}`", zone.name)));
    }
    let folder = format!("rooms/{}", name.folder);
    if dir.join(&folder).symlink_metadata().is_ok() {
        return Err(ScaffoldError::Taken(format!("the folder {folder}")));
    }

    let ids = Ids::free(dir, &world, held);
    let start = world.content.rooms.get(&world.rules.start_room);
    let new = template::files(&name, &ids, start.map(|room| room.id));
    let exit = name.exit();
    let changed = start.map(|room| with_exit(&files, room, &exit, ids.entrance())).transpose()?;

    let (mut edited, mut edits) = (files.clone(), chitter_editing::Edits::new());
    for (path, text) in new.iter().chain(&changed) {
        let model = files.has(path).then(|| path.clone());
        if model.is_some() && changed.as_ref().is_none_or(|it| it.0 != *path) {
            return Err(ScaffoldError::Taken(path.clone()));
        }
        edited.insert(path, text.as_bytes());
        edits.insert(path.clone(), Some(NewFile { bytes: text.clone().into_bytes(), model }));
    }
    if let Some(error) = first_new_error(&world, load_world(&edited, rules, games)) {
        return Err(ScaffoldError::Clash(Box::new(error)));
    }
    Transaction::prepare(dir, &files, &edits, None)
        .and_then(Transaction::commit)
        .map_err(ScaffoldError::Write)?;
    Ok(NewZone {
        name: name.full,
        entrance: ids.entrance(),
        written: new.into_iter().map(|(path, _)| path).collect(),
        way_in: changed.map(|(file, _)| WayIn { file, exit }),
    })
}

/// The path of `room`'s file, and its text with one more exit.
pub fn with_exit(
    files: &WorldFiles,
    room: &Room,
    exit: &str,
    to: RoomId,
) -> Result<(String, String), ScaffoldError> {
    let file = room.file.clone();
    if room.exit(exit).is_some() {
        return Err(ScaffoldError::Taken(format!("the exit `{exit}` in {file}")));
    }
    let source = editable_text(files, &file).map_err(ScaffoldError::NotUtf8)?;
    match edit::set(&source, &["exits", exit, "roomid"], &to.to_string()) {
        Ok(text) => Ok((file, text)),
        Err(cause) => Err(ScaffoldError::Exit { file, cause }),
    }
}

/// The first error in `after` that `before` lacks. Lines are not compared, because the new exit may
/// have moved an old error down its file.
fn first_new_error(before: &Loaded, after: Loaded) -> Option<Diagnostic> {
    let is_old = |it: &Diagnostic| {
        before.diagnostics.iter().any(|old| (&old.file, old.code) == (&it.file, it.code))
    };
    after.diagnostics.into_iter().find(|it| it.severity == Severity::Error && !is_old(it))
}
