//! What play has left in GoMud's rooms: floors, stashes, containers, signs and scripts' data.

use std::{collections::BTreeMap, path::Path};

use chitter_content::{Room, RoomId, Spawn, Spawned};
use chitter_game::{Change, SavedRoom};
use chitter_records::encode;
use chitter_store::{Reader, Write};
use chitter_text::markup;
use serde_json::{Value, from_value, json};

use crate::{
    Import, Options, Source,
    character::Converter,
    format::{self, millis},
    plan::stored_record,
    unread::read_noting,
};

/// The level of the search skill that finds what is stashed, unless the item says otherwise.
const STASH_DIFFICULTY: i32 = 2;

impl Import {
    pub(crate) fn add_rooms(
        &mut self,
        source: &Source,
        stored: Option<&Reader>,
        options: &Options,
    ) {
        for path in &source.rooms {
            if let Err(cause) = self.add_room(path, stored, options) {
                self.report.failed.push((source.name(path), cause));
            }
        }
    }

    fn add_room(
        &mut self,
        path: &Path,
        stored: Option<&Reader>,
        options: &Options,
    ) -> Result<(), String> {
        let mut converter = Converter::new(options);
        let old: format::Room = read_noting(path, &mut converter.lost)?;
        let in_name = || path.file_stem()?.to_str()?.parse::<RoomId>().ok();
        let id = old.roomid.filter(|id| id.0 != 0).or_else(in_name).ok_or("it has no `roomid`")?;
        let part = format!("room {id}");
        let Some(room) = options.content.rooms.get(&id) else {
            self.report.note(&part, ["the world lacks it; import again once it has".to_owned()]);
            return Ok(());
        };
        if self.imported.contains(&part) {
            return Ok(());
        }
        let ours = stored_record(stored, "room", &id.to_string())?;
        let theirs = converter.room(&old, room, &self.ids);
        let overlay = || {
            let mut saved: SavedRoom = ours.map(from_value).transpose()?.unwrap_or_default();
            saved.overlay(from_value(theirs)?, room, |spawn| accounts_for(&old, spawn));
            encode(&Change::Room(id, saved))
        };
        let record = overlay().map_err(|error| error.to_string())?;
        self.writes.extend([record, Write::Imported(part.clone())]);
        self.report.rooms += 1;
        self.report.note(&part, converter.lost);
        self.imported.insert(part);
        Ok(())
    }
}

/// Whether the file says what is in the place that an entry fills.
fn accounts_for(old: &format::Room, spawn: &Spawn) -> bool {
    match (&spawn.container, &spawn.what) {
        (Some(container), _) => old.containers.keys().any(|it| it.to_lowercase() == *container),
        (None, Spawned::Stash { .. }) => old.stash.is_some(),
        (None, Spawned::Gold(_)) => old.gold.is_some(),
        (None, _) => old.items.is_some(),
    }
}

impl Converter<'_> {
    /// `ids` has the account of each of GoMud's users.
    fn room(&mut self, old: &format::Room, room: &Room, ids: &BTreeMap<i64, u32>) -> Value {
        let mut floor = Vec::new();
        let lying = self.items(old.items.as_deref().unwrap_or_default());
        floor.extend(lying.into_iter().map(|item| json!({"item": item})));
        for old in old.stash.iter().flatten() {
            let hidden = if old.difficulty > 0 { old.difficulty } else { STASH_DIFFICULTY };
            let by = ids.get(&old.stashedby);
            let stashed = |item| json!({"item": item, "hidden": hidden, "stashed_by": by});
            floor.extend(self.item(old).map(stashed));
        }
        let mut hoards = BTreeMap::new();
        for (name, container) in &old.containers {
            let (name, items) = (name.to_lowercase(), self.items(&container.items));
            floor.extend(items.into_iter().map(|item| json!({"item": item, "inside": name})));
            hoards.insert(name, container.gold.max(0));
        }
        let signs = old.sign.iter().chain(&old.signs).filter_map(|it| self.sign(it, room, ids));
        json!({
            "floor": floor,
            "gold": old.gold.unwrap_or(0).max(0),
            "rolls": [],
            "hoards": hoards,
            "signs": Vec::from_iter(signs),
            "data": old.longtermdatastore,
        })
    }

    /// Converts a sign. Returns `None` for a sign that the room's own file has.
    fn sign(&mut self, old: &format::Sign, room: &Room, ids: &BTreeMap<i64, u32>) -> Option<Value> {
        let shown = markup::parse(&old.displaytext, &self.content.palette).to_string();
        let reader = ids.get(&old.visibleuserid);
        if old.visibleuserid != 0 && reader.is_none() {
            self.lose("a private sign: its reader has no account");
            return None;
        }
        let (words, until) = (markup::shield(&old.displaytext), millis(&old.expires).max(0));
        (reader.is_some() || room.signs.iter().all(|own| own.to_string() != shown))
            .then(|| json!({"words": words, "reader": reader, "until": until}))
    }
}
