//! Edits to a door, whose keys may be written in the file of either of its sides.

use chitter_content::{
    Loader, Room,
    edit::{self, EditError},
};

use crate::plan::{FileChange, Plan, source};

/// The files of a door's sides, as they are being changed.
struct Sides<'a> {
    loader: &'a Loader,
    near: &'a Room,
    changes: Vec<FileChange>,
}

impl<'a> Sides<'a> {
    /// The room and the exit that are the other side of the door on `exit`.
    fn far(&self, exit: &str) -> Option<(&'a Room, &'a str)> {
        let exit = self.near.exit(exit)?;
        let room = self.loader.loaded().content.rooms.get(&exit.to)?;
        Some((room, exit.door.as_ref()?.other_side.as_ref()?))
    }

    fn text(&self, room: &Room) -> Result<&str, String> {
        let changed = self.changes.iter().find(|change| change.path == room.file);
        changed.map_or_else(|| source(self.loader.files(), &room.file), |change| Ok(&change.text))
    }

    fn has(&self, room: &Room, path: &[&str]) -> Result<bool, String> {
        Ok(!matches!(edit::remove(self.text(room)?, path), Err(EditError::Missing { .. })))
    }

    fn change(
        &mut self,
        room: &Room,
        change: impl FnOnce(&str) -> Result<String, EditError>,
    ) -> Result<(), String> {
        let path = room.file.clone();
        let text = change(self.text(room)?).map_err(|error| format!("in {path}, {error}."))?;
        self.changes.retain(|change| change.path != path);
        self.changes.push(FileChange { path, text });
        Ok(())
    }

    fn plan(self) -> Plan {
        let paths = Vec::from_iter(self.changes.iter().map(|change| change.path.as_str()));
        Plan { summary: format!("Saved {}.", paths.join(" and ")), changes: self.changes }
    }
}

/// Sets keys of a door. A key that the other side gives too is changed there as well.
pub(crate) fn set(
    loader: &Loader,
    near: &Room,
    exit: &str,
    keys: &[(&str, String)],
) -> Result<Plan, String> {
    let mut sides = Sides { loader, near, changes: Vec::new() };
    for (key, value) in keys {
        // Each side may have a name of its own.
        if let Some((far, back)) = sides.far(exit).filter(|_| *key != "name") {
            let path = ["exits", back, "door", key];
            if sides.has(far, &path)? {
                sides.change(far, |text| edit::set(text, &path, value))?;
            }
        }
        sides.change(near, |text| edit::set(text, &["exits", exit, "door", key], value))?;
    }
    Ok(sides.plan())
}

/// Removes a door from each side that has it written.
pub(crate) fn remove(loader: &Loader, near: &Room, exit: &str) -> Result<Plan, String> {
    let mut sides = Sides { loader, near, changes: Vec::new() };
    for (room, exit) in sides.far(exit).into_iter().chain([(near, exit)]) {
        let path = ["exits", exit, "door"];
        if sides.has(room, &path)? {
            sides.change(room, |text| edit::remove(text, &path))?;
        }
    }
    Ok(sides.plan())
}
