//! Merges a room's contents from another server into its stored record here.

use chitter_content::{Room, Spawn, Spawned};

use crate::{
    SavedRoom,
    state::{FloorItem, Item, Roll},
    systems::spawning,
};

impl SavedRoom {
    /// Merges in `theirs`, in which nothing is marked as spawned. `accounts_for` says whether
    /// `theirs` shows what became of a spawn entry's copies. Such copies are not spawned a second
    /// time, and are left out if they have been spawned here already.
    pub fn overlay(
        &mut self,
        mut theirs: Self,
        room: &Room,
        accounts_for: impl Fn(&Spawn) -> bool,
    ) {
        for (entry, spawn) in spawning::entries(room).filter(|(_, spawn)| accounts_for(spawn)) {
            let is_new = self.rolls.iter().all(|roll| roll.entry != entry);
            let (copy, is_hidden) = match spawn.what {
                Spawned::Mob(_) | Spawned::Loot(_) => continue,
                Spawned::Item(ref item) => (Some(Item::bare(item)), false),
                Spawned::Stash { item, .. } => (Some(Item::new(item)), true),
                Spawned::Gold(amount) => {
                    let gold = theirs.gold_mut(spawn.container.as_deref());
                    *gold = gold.saturating_sub(if is_new { 0 } else { amount.into() });
                    (None, false)
                }
            };
            let is_its_copy = |it: &FloorItem| {
                Some(&it.item) == copy.as_ref()
                    && (it.entry, it.stashed_by) == (None, None)
                    && (it.hidden.is_some(), &it.inside) == (is_hidden, &spawn.container)
            };
            match theirs.floor.iter().position(is_its_copy) {
                Some(at) if is_new => theirs.floor[at].entry = Some(entry),
                Some(at) => drop(theirs.floor.remove(at)),
                None => {}
            }
            self.rolls.extend(is_new.then_some(Roll::new(entry)));
        }
        self.floor.append(&mut theirs.floor);
        self.signs.append(&mut theirs.signs);
        let container_gold =
            theirs.container_gold.iter().map(|(name, &gold)| (Some(name.as_str()), gold));
        for (container, gold) in container_gold.chain([(None, theirs.gold)]).filter(|it| it.1 > 0) {
            *self.gold_mut(container) = self.gold_in(container).saturating_add(gold);
        }
        for (key, value) in theirs.data {
            self.data.entry(key).or_insert(value);
        }
    }
}
