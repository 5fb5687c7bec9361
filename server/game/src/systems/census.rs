//! How much is in each zone and room.

use chitter_content::{ItemId, MobId, RoomId};
use serde::Serialize;

use crate::{Game, state::Item};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ZoneCensus {
    pub name: String,
    pub rooms: usize,
    pub mobs: usize,
    pub players: usize,
    pub resets: u64,
    /// The time of the next reset, in Unix milliseconds.
    pub next_reset: Option<u64>,
}

/// Everything in one room, with an id for each copy. What is in bags counts.
pub struct RoomCensus {
    pub mobs: Vec<MobId>,
    /// The items in plain sight, hidden or in containers.
    pub items: Vec<ItemId>,
    /// The items that the mobs carry or wear.
    pub carried: Vec<ItemId>,
    /// The gold on the floor, in containers and on the mobs.
    pub gold: u64,
}

impl Game {
    pub fn room_census(&self, room: RoomId) -> RoomCensus {
        let saved = &self.state.room(room).saved;
        let mobs = || self.state.mobs_at(room).map(|id| &self.state[id]);
        let lying = saved.floor.iter().flat_map(|it| it.item.with_contents());
        let carried = mobs().flat_map(|mob| mob.durable.items()).flat_map(Item::with_contents);
        RoomCensus {
            mobs: mobs().filter_map(|it| Some(it.mob()?.origin.mob)).collect(),
            items: lying.map(|item| item.id).collect(),
            carried: carried.map(|item| item.id).collect(),
            gold: mobs().map(|mob| mob.durable.gold).fold(saved.all_gold(), u64::saturating_add),
        }
    }

    pub fn census(&self) -> Vec<ZoneCensus> {
        self.content.zones.values().map(|zone| self.zone_census(zone)).collect()
    }

    pub(crate) fn zone_census(&self, zone: &chitter_content::Zone) -> ZoneCensus {
        let saved = self.state.zone(&zone.name);
        ZoneCensus {
            name: zone.name.to_string(),
            rooms: zone.rooms.len(),
            mobs: self.state.mobs_in(&zone.name).count(),
            players: self.state.players_in(&zone.name).count(),
            resets: saved.resets,
            next_reset: saved.next_reset,
        }
    }
}
