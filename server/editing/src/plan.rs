//! Turns what a builder asked for into new text for files.

use std::borrow::Cow;

use chitter_content::{
    Decoded, Loader, Room, RoomId, WorldFiles, decode,
    edit::{self, EditError},
};
use chitter_game::{RoomChange, RoomEdit};
use chitter_text::quote;

use crate::{doors, ids::FreeIds, starter};

const NEW_TITLE: &str = "New Room";
const NEW_DESCRIPTION: &str = "Nothing has been built here yet.";

pub(crate) struct Plan {
    /// In an order that leaves a sound world after each.
    pub(crate) changes: Vec<FileChange>,
    /// What to tell the builder once it is done.
    pub(crate) summary: String,
}

pub(crate) struct FileChange {
    /// Relative to the world.
    pub(crate) path: String,
    pub(crate) text: String,
}

/// An error is the reason why the edit cannot be made, for the builder.
pub(crate) fn plan(loader: &Loader, ids: &FreeIds, edit: &RoomEdit) -> Result<Plan, String> {
    let (files, world) = (loader.files(), loader.loaded());
    let room = world.content.rooms.get(&edit.room).ok_or("this room's file is gone.")?;
    let file = &room.file;
    let source = || source(files, file);
    let (mut changes, mut summary) = (Vec::new(), format!("Saved {file}."));
    let text = match &edit.change {
        RoomChange::NewItem(name) => return starter::item(files, ids, name),
        RoomChange::NewMob(name) => return starter::mob(files, world, ids, room, name),
        RoomChange::NewSpell(name) => return starter::spell(files, world, name),
        RoomChange::ZoneClosed(is_closed) => return close_zone(loader, room, *is_closed),
        RoomChange::Title(title) => edit::set(source()?, &["title"], title),
        RoomChange::Description(text) => edit::set(source()?, &["description"], text),
        RoomChange::Noun { word, text } => edit::set(source()?, &["nouns", word], text),
        RoomChange::RemoveNoun(word) => edit::remove(source()?, &["nouns", word]),
        RoomChange::Exit { name, to } => {
            if let Some(old) = room.exit(name).map(|exit| exit.to).filter(|old| old != to) {
                summary = format!(
                    "{} now leads to room {to}, in place of room {old}. {summary}",
                    quote(name)
                );
            }
            set_exit(source()?, name, *to)
        }
        RoomChange::RemoveExit(name) => edit::remove(source()?, &["exits", name]),
        RoomChange::ExitDescription { exit, text } => {
            edit::set(source()?, &["exits", exit, "description"], text)
        }
        RoomChange::Flag(flag, is_on) => edit::set(source()?, &[flag.name()], &is_on.to_string()),
        RoomChange::Door { exit, keys } => return doors::set(loader, room, exit, keys),
        RoomChange::RemoveDoor(exit) => return doors::remove(loader, room, exit),
        RoomChange::Spawn(fields) => {
            let fields: Vec<_> = fields.iter().map(|(key, value)| (*key, &**value)).collect();
            edit::append(source()?, &["spawninfo"], &fields)
        }
        RoomChange::Dig { exit, back, title } => {
            if let Some(taken) = room.exit(exit) {
                return Err(format!("{} already leads to room {}.", quote(exit), taken.to));
            }
            let id = ids.room_above(room.id).ok_or("there is no free id above this room's.")?;
            let path = format!("{}/{id}.yaml", folder_of(room));
            let text = new_room(id, title.as_deref().unwrap_or(NEW_TITLE), back, room)
                .map_err(|error| format!("in {path}, {error}."))?;
            summary = format!("{} now leads to room {id}. Saved {path} and {file}.", quote(exit));
            changes.push(FileChange { path, text });
            set_exit(source()?, exit, id)
        }
    };
    let text = text.map_err(|error| format!("in {file}, {error}."))?;
    changes.push(FileChange { path: file.clone(), text });
    Ok(Plan { changes, summary })
}

/// Any other encoding would have to be converted, which is for the file's owner to decide.
pub(crate) fn source<'a>(files: &'a WorldFiles, file: &str) -> Result<&'a str, String> {
    let text = files.bytes(file).and_then(|bytes| str::from_utf8(bytes).ok());
    text.filter(|source| !source.contains('\0'))
        .ok_or_else(|| format!("{file} is not in UTF-8. Save it as that in your editor."))
}

fn folder_of(room: &Room) -> &str {
    room.file.rsplit_once('/').map_or("rooms", |(folder, _)| folder)
}

/// Sets `closed` for the zone of `room`, which gets a file of settings if it has none.
fn close_zone(loader: &Loader, room: &Room, is_closed: bool) -> Result<Plan, String> {
    let (files, name) = (loader.files(), &room.zone);
    let value = is_closed.to_string();
    let (text, path) = match loader.settings_of(name).map(str::to_owned) {
        Some(path) => {
            let is_block = loader.room_in(&path).is_some();
            let key = if is_block { &["zoneconfig", "closed"][..] } else { &["closed"] };
            (edit::set(source(files, &path)?, key, &value), path)
        }
        None => {
            let path = format!("{}/zone-config.yaml", folder_of(room));
            if files.has(&path) {
                return Err(format!("{path} is another zone's. Give {name} a folder of its own."));
            }
            let named = edit::set("", &["name"], name);
            (named.and_then(|text| edit::set(&text, &["closed"], &value)), path)
        }
    };
    let text = text.map_err(|error| format!("in {path}, {error}."))?;
    let state = if is_closed { "closed to players" } else { "open" };
    let summary = format!("{name} is now {state}. Saved {path}.");
    Ok(Plan { changes: vec![FileChange { path, text }], summary })
}

/// A file's text for an edit, which is empty if there is no such file. A UTF-8 file is given as it
/// stands, to keep its line endings. UTF-16 converts without loss.
pub fn editable_text<'a>(files: &'a WorldFiles, path: &str) -> Result<Cow<'a, str>, String> {
    let bytes = files.bytes(path).unwrap_or_default();
    match (str::from_utf8(bytes), decode(bytes)) {
        (Ok(source), Ok(_)) => Ok(source.into()),
        (_, Ok(Decoded { text, not_utf8: None })) => Ok(text),
        _ => Err(format!("{path} is not in UTF-8; save it as that")),
    }
}

fn set_exit(source: &str, name: &str, to: RoomId) -> Result<String, EditError> {
    edit::set(source, &["exits", name, "roomid"], &to.to_string())
}

fn new_room(id: RoomId, title: &str, back: &str, from: &Room) -> Result<String, EditError> {
    let fields = [
        ("roomid", &*id.to_string()),
        ("zone", &from.zone),
        ("title", title),
        ("description", NEW_DESCRIPTION),
    ];
    let set = |text: String, &(key, value)| edit::set(&text, &[key], value);
    set_exit(&fields.iter().try_fold(String::new(), set)?, back, from.id)
}
