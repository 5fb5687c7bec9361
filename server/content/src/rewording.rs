//! The commonest edit is to a room's words. Nothing else in a world depends on those, so such an edit
//! can be taken up without loading the rest.

use std::{path::Path, sync::Arc};

use crate::{
    Diagnostic, Loaded, Room, RuleOverrides, Severity, WorldFiles,
    edit::differ_only_in,
    files::{read_world_file, role::Role, text},
    format::Kind,
    load,
};

const WORDS: [&str; 5] = ["title", "description", "nouns", "mapsymbol", "maplegend"];

/// A file as it is now, and its room.
pub struct Reworded {
    pub path: String,
    pub bytes: Vec<u8>,
    pub room: Arc<Room>,
}

impl Loaded {
    /// What has become of these paths in `dir` since this world was loaded from `files`. `None` if
    /// any has changed in more than a room's words, or if only a full load can tell.
    pub fn rewordings<'a>(
        &self,
        files: &WorldFiles,
        dir: &Path,
        paths: impl IntoIterator<Item = &'a str>,
    ) -> Option<Vec<Reworded>> {
        let mut rewordings = Vec::new();
        for path in
            paths.into_iter().filter(|path| Role::of(path, &self.content.plugins()).is_some())
        {
            let bytes = read_world_file(&dir.join(path)).ok()?;
            if files.bytes(path)? != bytes {
                let room = Arc::new(self.reworded(files, path, &bytes)?);
                rewordings.push(Reworded { path: path.to_owned(), bytes, room });
            }
        }
        Some(rewordings)
    }

    /// The room that a full load would give, with the diagnostics that this world has.
    fn reworded(&self, files: &WorldFiles, path: &str, new: &[u8]) -> Option<Room> {
        let old = files.bytes(path)?;
        let sound = |bytes| Some(text(bytes).ok().filter(|it| it.not_utf8.is_none())?.text);
        let [was, is] = [sound(old)?, sound(new)?];
        // An error makes the checks read files as plain text, and a warning moves with its line.
        let stands = |it: &Diagnostic| {
            let line = |text| str::lines(text).nth((it.line as usize).saturating_sub(1));
            it.severity != Severity::Error && (it.file != path || line(&was) == line(&is))
        };
        let is_simple = Role::of(path, &[]) == Some(Role::Definition(Kind::Room))
            && self.diagnostics.iter().all(stands)
            && differ_only_in(&was, &is, &WORDS);
        if !is_simple {
            return None;
        }
        // Alone, the room's references are errors. They are the same ones before and after.
        let is_palette =
            |path: &str| !path.contains('/') && Role::of(path, &[]) == Some(Role::Palette);
        let palettes: Vec<_> = files.iter().filter(|(path, _)| is_palette(path)).collect();
        let [before, after] = [old, new].map(|bytes| {
            let alone = palettes.iter().copied().chain([(path, bytes)]).collect();
            load(&alone, &RuleOverrides::default(), &[])
        });
        let faults =
            |world: &Loaded| Vec::from_iter(world.diagnostics.iter().map(|it| it.message.clone()));
        let words =
            after.content.rooms.values().next().filter(|_| faults(&before) == faults(&after))?;
        let room = self.content.rooms.get(&words.id).filter(|room| room.file == path)?;
        let Room { title, description, nouns, map_symbol, map_legend, .. } = Room::clone(words);
        Some(Room { title, description, nouns, map_symbol, map_legend, ..Room::clone(room) })
    }
}
