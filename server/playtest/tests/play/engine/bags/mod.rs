//! Bags: packing them, their lids, spawned chests, every way that one can go, and scripts.

mod lids;
mod packing;
mod paths;
mod scripts;
mod spawned;

use super::world::{World, ids};
use crate::harness::Play;

const PEBBLE: i32 = 1;
const BUN: i32 = 2;
const SACK: i32 = 3;
const KEY: i32 = 4;

fn world() -> World {
    (World::row(2).item(PEBBLE, "pebble", "").item(BUN, "bun", "type: food"))
        .item(SACK, "sack", "capacity: 3, value: 20")
        .item(KEY, "key", "")
}

impl Play {
    /// What is in each bag that is carried, worn or on the floor.
    fn bags(&self) -> Vec<Vec<i32>> {
        self.state().bags.iter().map(|bag| ids(&bag.items)).collect()
    }

    /// Puts a sack with a pebble in it in the pack.
    fn fill_sack(&mut self) -> &mut Self {
        self.obtain(&[SACK, PEBBLE])
            .expect("put pebble in sack", "You put the pebble in the sack.");
        self
    }

    /// How many pebbles the character has or sees on the floor, in bags or not.
    fn pebbles(&self) -> usize {
        let state = self.state();
        let packed = state.bags.iter().flat_map(|bag| &bag.items);
        packed.chain(&state.items).chain(&state.room_items).filter(|it| it.0 == PEBBLE).count()
    }
}
