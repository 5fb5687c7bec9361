//! How much is in each zone.

use serde::Serialize;

use crate::Game;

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

impl Game {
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
