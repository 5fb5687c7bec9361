//! Doors, and exits' descriptions.

mod commands;
mod lasting;
mod obstacles;
mod walkers;

use chitter_content::DoorState;

use super::world::{PUPPET, TOUGH, World};
use crate::harness::Play;

const KEY: i32 = 1;
const PICKS: i32 = 2;

/// Rooms 1 to 3. Room 1's file has a gate with these keys to the east, and room 2's says nothing.
fn gated(keys: &str) -> World {
    furnished()
        .exit(1, "east", 2, &format!("door: {{name: gate, {keys}}}"))
        .exit(2, "west", 1, "")
        .join(2, 3)
}

fn furnished() -> World {
    World::row(1)
        .rules("world.lock_seed: Salt")
        .item(KEY, "iron key", "type: key, wearslot: neck")
        .item(PICKS, "picks", "type: lockpicks, uses: 2")
        .mob(1, "troll", TOUGH, "maxwander: -1")
        .script("mob", 1, PUPPET)
}

fn door(play: &Play, exit: &str) -> Option<&'static str> {
    play.state().doors.get(exit).copied().map(DoorState::name)
}
