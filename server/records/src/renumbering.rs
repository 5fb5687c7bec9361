//! Renumbers a definition in a game's stored records, and in what is read from a backup.
//!
//! A record is turned into serde's data model, in which every id still has the name of its type.
//! So a field that is added to a record needs nothing here.

use std::collections::BTreeSet;

use chitter_content::{
    ItemId,
    references::{Kind, Target},
};
use chitter_game::{Change, SavedRoom, bag_lock_id, split_lock_id};
use chitter_store::{Reader, Write};
use serde::{Serialize, de::DeserializeOwned};
use serde_content::{Data, Deserializer, Number, Serializer, Value};

use crate::{decode, encode, key};

/// The field whose keys are the ids of locks, which are made from those of rooms and bags.
const KEYRING: &str = "keyring";

/// The note by which a database remembers a renumbering. `notes` are those that it has already.
/// The nonce tells this renumbering from a like one in another copy of the database.
pub fn renumbering_note(
    notes: &BTreeSet<String>,
    kind: Kind,
    old: i32,
    new: i32,
    nonce: u64,
) -> String {
    let number = in_order(notes).last().map_or(1, |last| last.0 + 1);
    format!("renumber {number} {} {old} {new} {nonce:016x}", kind.name())
}

/// The renumberings among some notes, the oldest first, each as its number, kind, old id and new id.
fn in_order<'a>(notes: impl IntoIterator<Item = &'a String>) -> Vec<(u64, Kind, i32, i32)> {
    let parse = |note: &String| match Vec::from_iter(note.split(' '))[..] {
        ["renumber", number, kind, old, new, _] => Some((
            number.parse().ok()?,
            Kind::from_name(kind)?,
            old.parse().ok()?,
            new.parse().ok()?,
        )),
        _ => None,
    };
    let mut renumberings = Vec::from_iter(notes.into_iter().filter_map(parse));
    renumberings.sort();
    renumberings
}

/// Gives a value from a database with the notes `then` the ids of one with the notes `now`.
pub fn follow_renumberings<T: Serialize + DeserializeOwned>(
    value: &mut T,
    then: &BTreeSet<String>,
    now: &BTreeSet<String>,
) -> Result<(), String> {
    // A backup has renumberings of its own if the whole database has since gone back to before them.
    let undone = in_order(then.difference(now)).into_iter().rev();
    undone.chain(in_order(now.difference(then))).try_for_each(|(_, kind, old, new)| {
        Ids::new(kind, old, new).in_record(value).map_err(|cause| cause.to_string())
    })
}

/// The writes that give every stored `old` the id `new`.
pub fn renumber_records(
    reader: &Reader,
    kind: Kind,
    old: i32,
    new: i32,
) -> Result<Vec<Write>, String> {
    let mut ids = Ids::new(kind, old, new);
    let (mut removals, mut writes, mut failure) = (Vec::new(), Vec::new(), None);
    let read = reader.each_record(|record| {
        // A damaged record is of no use to the game either, and is kept as it is for repair.
        let Ok(mut change) = decode(&record) else { return };
        let (kind, key) = key(&change);
        ids.has_changed = false;
        match ids.in_change(&mut change).and_then(|()| Ok(encode(&change)?)) {
            Ok(write) if ids.has_changed => {
                removals.push(Write::Record { kind, key, state: None });
                writes.push(write);
            }
            Ok(_) => {}
            Err(cause) => {
                failure = Some(format!("the stored {kind} {key} cannot be changed: {cause}"))
            }
        }
    });
    if let Some(cause) = failure.or(read.err().map(|it| it.to_string())) {
        return Err(cause);
    } else if ids.is_taken {
        let target = Target::Id(kind, new);
        return Err(format!(
            "the stored game still has a {target}, whose file is gone. Choose another id"
        ));
    }
    // A room's id is its record's key. Removing every old record first makes that no special case.
    removals.append(&mut writes);
    Ok(removals)
}

type Failure = Box<dyn std::error::Error>;

/// Exchanges two ids. So an exchange undoes itself, and what had the new id in a backup, and has
/// since lost its file, does not turn into the thing that has that id now.
struct Ids {
    kind: Kind,
    /// The name of this kind's id type, such as `RoomId`.
    type_name: String,
    old: i32,
    new: i32,
    has_changed: bool,
    /// Something stored has the new id already.
    is_taken: bool,
}

impl Ids {
    fn new(kind: Kind, old: i32, new: i32) -> Self {
        let name = kind.name();
        let type_name = format!("{}{}Id", name[..1].to_uppercase(), &name[1..]);
        Self { kind, type_name, old, new, has_changed: false, is_taken: false }
    }

    fn in_change(&mut self, change: &mut Change) -> Result<(), Failure> {
        match change {
            Change::Character(_, character) => self.in_record(character),
            Change::Mob(_, mob) => self.in_record(mob),
            // An empty record is what a deleted room leaves, and claims nothing.
            Change::Room(id, room) if id.0 == self.new && *room == SavedRoom::default() => Ok(()),
            Change::Room(id, room) => self.in_record(id).and_then(|()| self.in_record(room)),
            Change::Zone(_, zone) => self.in_record(zone),
            Change::Clock(clock) => self.in_record(clock),
            Change::Profile(_, profile) => self.in_record(profile),
            Change::LetterToAll(_, letter) => self.in_record(letter),
            Change::Market(market) => self.in_record(market),
            // A minigame has ids of its own.
            Change::Minigame { .. } => Ok(()),
        }
    }

    fn in_record<T: Serialize + DeserializeOwned>(
        &mut self,
        record: &mut T,
    ) -> Result<(), Failure> {
        let mut value = Serializer::new().human_readable().serialize(&*record)?;
        self.in_value(&mut value);
        if self.has_changed {
            *record = Deserializer::new(value).human_readable().deserialize()?;
        }
        Ok(())
    }

    fn in_value(&mut self, value: &mut Value) {
        match value {
            Value::Seq(values) | Value::Tuple(values) => {
                values.iter_mut().for_each(|it| self.in_value(it))
            }
            Value::Map(entries) => {
                entries
                    .iter_mut()
                    .flat_map(|(key, value)| [key, value])
                    .for_each(|it| self.in_value(it));
            }
            Value::Option(Some(value)) => self.in_value(value),
            Value::Enum(choice) => self.in_data(&mut choice.data),
            Value::Struct(it) => match &mut it.data {
                Data::NewType { value: Value::Number(Number::I32(id)) }
                    if it.name == self.type_name =>
                {
                    *id = self.id(*id);
                }
                data => self.in_data(data),
            },
            _ => {}
        }
    }

    fn in_data(&mut self, data: &mut Data) {
        match data {
            Data::Unit => {}
            Data::NewType { value } => self.in_value(value),
            Data::Tuple { values } => values.iter_mut().for_each(|it| self.in_value(it)),
            Data::Struct { fields } => {
                for (name, value) in fields {
                    match value {
                        Value::Map(locks) if name == KEYRING => {
                            locks.iter_mut().for_each(|(lock, _)| self.in_lock(lock));
                        }
                        _ => self.in_value(value),
                    }
                }
            }
        }
    }

    fn in_lock(&mut self, lock: &mut Value) {
        let Value::String(text) = lock else { return };
        *text = match (self.kind, split_lock_id(text)) {
            (Kind::Room, Some((room, name))) => format!("{}-{name}", self.id(room.0)).into(),
            (Kind::Item, _) => {
                let is_its = |&id: &i32| *text == bag_lock_id(ItemId(id));
                let Some(bag) = [self.old, self.new].into_iter().find(is_its) else { return };
                bag_lock_id(ItemId(self.id(bag))).into()
            }
            _ => return,
        };
    }

    fn id(&mut self, id: i32) -> i32 {
        self.is_taken |= id == self.new;
        let other = match id {
            _ if id == self.old => self.new,
            _ if id == self.new => self.old,
            _ => return id,
        };
        self.has_changed = true;
        other
    }
}
