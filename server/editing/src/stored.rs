//! What a game's stored records hold of its world: the ids that are not free, though their files are
//! gone, and the players whom an edit touches.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, Definitions, Item, Room};
use chitter_game::{Change, DefinitionId, has_lock};
use chitter_text::count;

use crate::draft::Draft;

/// The most things that one report names.
const MOST_NAMED: usize = 10;

/// Shows a visitor every record of a game, or says why it cannot.
pub type Records = Box<dyn Fn(&mut dyn FnMut(&Change)) -> Result<(), String> + Send>;

pub type HeldIds = BTreeSet<DefinitionId>;

/// Every id that the records refer to.
pub fn held_ids(records: &Records) -> Result<HeldIds, String> {
    let mut held = HeldIds::new();
    records(&mut |record| held.extend(record.mentions().into_iter().map(|(id, _)| id)))?;
    Ok(held)
}

pub(crate) struct Stored {
    records: Records,
    /// The ids that edits have taken away and, once `is_read`, the ids that the records hold. One
    /// reading is enough, since nobody comes by a thing that has no definition.
    held: HeldIds,
    is_read: bool,
}

impl Stored {
    pub(crate) fn new(records: Records) -> Self {
        Self { records, held: HeldIds::new(), is_read: false }
    }

    /// The ids that must not be given out in `edited`, which is about to replace `live`.
    pub(crate) fn held(&mut self, live: &Content, edited: &Draft) -> Result<&HeldIds, String> {
        if !self.is_read {
            let read = held_ids(&self.records);
            self.held.extend(read.map_err(|it| format!("cannot tell which ids are in use: {it}"))?);
            self.is_read = true;
        }
        self.held.extend(orphaned(live, edited).into_keys());
        Ok(&self.held)
    }

    /// Notes that `edited` replaces `live`. If players have things that it does not define, gives a
    /// line about that, which begins with a line break.
    pub(crate) fn note_edit(&mut self, live: &Content, edited: &Draft) -> String {
        let orphaned = orphaned(live, edited);
        if orphaned.is_empty() {
            return String::new();
        }
        self.held.extend(orphaned.keys().cloned());
        let (mut players, mut names) = (BTreeSet::new(), BTreeSet::new());
        let read = (self.records)(&mut |record| {
            for (id, owner) in record.mentions() {
                if let Some((name, owner)) = orphaned.get(&id).zip(owner) {
                    players.insert(owner);
                    names.insert(name.as_str());
                }
            }
        });
        let mut listed = Vec::from_iter(names.iter().copied().take(MOST_NAMED));
        listed.extend((names.len() > MOST_NAMED).then_some("and more"));
        match read {
            Err(cause) => format!("\nHow many players this touches is not known: {cause}"),
            Ok(()) if players.is_empty() => String::new(),
            Ok(()) => format!(
                "\nThis touches {}: {}. What they have is kept, and works again if the edit is undone.",
                count(players.len(), "player"),
                listed.join(", ")
            ),
        }
    }
}

/// What `draft` takes away, each in words.
fn orphaned(live: &Content, draft: &Draft) -> BTreeMap<DefinitionId, String> {
    let (edited, changed) = (&draft.world().content, &draft.difference);
    let mut all = BTreeMap::new();
    for (id, item) in gone(&changed.items, &live.items, &edited.items) {
        all.insert(DefinitionId::Item(*id), format!("item {id} ({})", item.name));
    }
    for (id, mob) in gone(&changed.mobs, &live.mobs, &edited.mobs) {
        all.insert(DefinitionId::Mob(*id), format!("mob {id} ({})", mob.name));
    }
    for (id, quest) in gone(&changed.quests, &live.quests, &edited.quests) {
        all.insert(DefinitionId::Quest(*id), format!("quest {id} ({})", quest.name));
    }
    for (id, buff) in gone(&changed.buffs, &live.buffs, &edited.buffs) {
        all.insert(DefinitionId::Buff(*id), format!("buff {id} ({})", buff.name));
    }
    for (id, race) in gone(&changed.races, &live.races, &edited.races) {
        all.insert(DefinitionId::Race(*id), format!("race {id} ({})", race.name));
    }
    for id in changed.spells.iter().filter(|&id| !edited.spells.contains_key(id)) {
        all.insert(DefinitionId::Spell(id.clone()), format!("the spell `{id}`"));
    }
    for id in changed.pets.iter().filter(|&id| !edited.pets.contains_key(id)) {
        all.insert(DefinitionId::Pet(id.clone()), format!("the pet `{id}`"));
    }
    for (id, _) in gone(&changed.rooms, &live.rooms, &edited.rooms) {
        all.insert(DefinitionId::Room(*id), format!("things left in room {id}"));
    }
    let rooms = changed.rooms.iter().filter_map(|id| live.rooms.get(id));
    let lost_locks = Vec::from_iter(rooms.flat_map(locks).filter(|lock| !has_lock(edited, lock)));
    // Only the loss of a lock can spoil a key that has not been edited.
    let keys: Vec<&Item> = match lost_locks.is_empty() {
        true => changed.items.iter().filter_map(|id| live.items.get(id)).collect(),
        false => live.items.values().collect(),
    };
    for lock in lost_locks {
        all.insert(DefinitionId::Lock(lock.clone()), format!("the key to {lock}"));
    }
    for key in keys {
        let Some(lock) = key.key_to.as_ref().filter(|lock| has_lock(live, lock)) else { continue };
        let opens = edited.items.get(&key.id).and_then(|key| key.key_to.as_ref());
        if !opens.is_some_and(|lock| has_lock(edited, lock)) {
            all.entry(DefinitionId::Item(key.id)).or_insert(format!("the key to {lock}"));
        }
    }
    all
}

/// The ids of a room's locks, as keys know them.
fn locks(room: &Room) -> impl Iterator<Item = String> {
    let exits = room.exits.iter().filter(|it| it.lock.is_some()).map(|it| &it.name);
    let containers = room.containers.iter().filter(|it| it.lock.is_some()).map(|it| &it.name);
    exits.chain(containers).map(|name| format!("{}-{name}", room.id))
}

fn gone<'a, Id: Ord + Clone, T>(
    changed: &'a BTreeSet<Id>,
    before: &'a Definitions<Id, T>,
    after: &'a Definitions<Id, T>,
) -> impl Iterator<Item = (&'a Id, &'a T)> {
    changed.iter().filter(|id| !after.contains_key(id)).filter_map(|id| Some((id, before.get(id)?)))
}
