//! The minigames' storage, and who is in which game.

use std::mem;

use chitter_minigame::Storage;

use super::State;
use crate::state::{ActorId, Change};

impl State {
    /// A minigame's storage. A game that is not registered may have one too, which nothing changes.
    pub(crate) fn minigame(&self, name: &str) -> &Storage {
        self.minigames.get(name).unwrap_or(&self.untouched_minigame)
    }

    /// Puts what a turn has made of a minigame's storage in place of the old.
    pub(crate) fn set_minigame(&mut self, name: &'static str, mut storage: Storage) {
        let changed = storage.take_changed_keys().into_iter().map(|key| (name, key));
        self.journal.minigame_records.extend(changed);
        let before = mem::replace(self.minigames.entry(name.into()).or_default(), storage);
        self.undo.push(move |state| _ = state.minigames.insert(name.into(), before));
    }

    /// Has a player's position stored with the minigames' changed records, if it is out of date.
    /// Otherwise a kill could leave them with a game in progress, in a room that is not the game's.
    pub(crate) fn store_position_with_minigames(&mut self, id: ActorId) {
        let journal = &self.journal;
        let is_stale = journal.vitals.contains(&id) || journal.unswept.contains(&id);
        if is_stale && !journal.minigame_records.is_empty() {
            self.store_soon(id);
        }
    }

    /// Puts a player in a minigame, or takes them out of it.
    pub(crate) fn set_in_minigame(&mut self, id: ActorId, name: &'static str, is_in: bool) {
        if self[id].minigames().contains(&name) == is_in {
            return;
        }
        let Some(player) = self.actors[id].transient.player_mut() else { return };
        player.minigames.retain(|&other| other != name);
        player.minigames.extend(is_in.then_some(name));
        self.undo.push(move |state| state.set_in_minigame(id, name, !is_in));
    }

    pub(super) fn take_minigame_changes(&mut self) -> impl Iterator<Item = Change> {
        mem::take(&mut self.journal.minigame_records).into_iter().map(|(game, key)| {
            let record = self.minigame(game).record(&key).cloned();
            Change::Minigame { game: game.to_owned(), key, record }
        })
    }

    pub(super) fn minigame_records(&self) -> impl Iterator<Item = Change> {
        self.minigames.iter().flat_map(|(game, storage)| {
            storage.records().map(|(key, record)| Change::Minigame {
                game: game.to_string(),
                key: key.to_owned(),
                record: Some(record.clone()),
            })
        })
    }
}
