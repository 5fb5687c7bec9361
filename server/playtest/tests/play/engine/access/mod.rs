//! Who can see, hear, reach and harm whom, by every path that there is.

mod harming;
mod hearing;
mod moving;
mod seeing;

use super::world::{TOUGH, World};

/// Three rooms, and a buff for each flag that bears on access.
fn world() -> World {
    World::row(3)
        .buff(1, "glow", "triggercount: 99, flags: [lightsource]")
        .buff(2, "cornered", "triggercount: 99, flags: [no-flee]")
        .buff(3, "pacified", "triggercount: 99, flags: [no-combat]")
        .buff(4, "warded", "triggercount: 99, flags: [protected]")
        .buff(5, "rooted", "triggercount: 99, flags: [no-go]")
        .buff(9, "hidden", "triggercount: 99, flags: [hidden]")
        .item(1, "note", "type: readable, subtype: blobcontent")
        .item(2, "nut", "")
        .item(3, "bow", "type: weapon, subtype: shooting, damage: {diceroll: 1d1+5}")
        .item(4, "bomb", "type: grenade, subtype: throwable, damage: {diceroll: 1d1+2}")
        .mob(1, "troll", TOUGH, "")
}
