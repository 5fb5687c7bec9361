//! Adds a small working zone to a world's folder, for a builder to make their own.

mod ids;
mod name;
mod template;
mod write;

use std::{
    io,
    path::{Path, PathBuf},
};

use chitter_content::{
    Decoded, Diagnostic, Loaded, Plugin, ReadError, Room, RoomId, RuleOverrides, Severity,
    WorldFiles, decode,
    edit::{self, EditError},
};
use chitter_editing::HeldIds;
use chitter_script::load_world;

pub use self::name::NameError;
use self::{ids::Ids, name::Name};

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
    #[error("cannot add an exit to the start room, in {file}: {cause}")]
    StartRoom { file: String, cause: EditError },
    #[error("cannot add an exit to the start room, since {0} is not in UTF-8; save it as that")]
    NotUtf8(String),
    #[error("the new zone would clash with what is there: {0}")]
    Clash(Box<Diagnostic>),
    #[error("cannot write {}: {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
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
    let mut files = WorldFiles::read(dir, games)?;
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

    for (path, text) in new.iter().chain(&changed) {
        files.insert(path, text.as_bytes());
    }
    if let Some(error) = first_new_error(&world, load_world(&files, rules, games)) {
        return Err(ScaffoldError::Clash(Box::new(error)));
    }
    write::all(dir, &new, changed.as_ref())?;
    Ok(NewZone {
        name: name.full,
        entrance: ids.entrance(),
        written: new.into_iter().map(|(path, _)| path).collect(),
        way_in: changed.map(|(file, _)| WayIn { file, exit }),
    })
}

/// The path of `room`'s file, and its text with one more exit.
fn with_exit(
    files: &WorldFiles,
    room: &Room,
    exit: &str,
    to: RoomId,
) -> Result<(String, String), ScaffoldError> {
    let file = room.file.clone();
    if room.exit(exit).is_some() {
        return Err(ScaffoldError::Taken(format!("the exit `{exit}` in {file}")));
    }
    let bytes = files.bytes(&file).unwrap_or_default();
    // A UTF-8 file is edited as it stands, to keep its line endings. UTF-16 converts without loss.
    let source = match (str::from_utf8(bytes), decode(bytes)) {
        (Ok(source), _) => source.into(),
        (_, Ok(Decoded { text, not_utf8: None })) => text,
        _ => return Err(ScaffoldError::NotUtf8(file)),
    };
    match edit::set(&source, &["exits", exit, "roomid"], &to.to_string()) {
        Ok(text) => Ok((file, text)),
        Err(cause) => Err(ScaffoldError::StartRoom { file, cause }),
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
