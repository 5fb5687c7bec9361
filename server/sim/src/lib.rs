//! Measures a world by playing it many times.
//!
//! Bots type real commands into the real game. Each bot decides from its own screen (a
//! [`BotView`](chitter_game::Sight)) and from what an experienced player would know: the map, the
//! shops' wares, and how much each food heals. No bot sees into another room, or knows how the dice
//! will fall.

mod bot_game;
mod expedition;
mod html;
mod levelling;
mod listed;
mod minigames;
mod report;
mod routes;
mod runs;
mod shopping;
mod spawns;
mod tactics;
mod zone;

use chitter_content::RoomId;
pub use html::page;
pub use levelling::{LevelReport, LevelSim, Walkthrough};
pub use report::ZoneReport;
pub use runs::Runs;
pub use spawns::{SpawnReport, spawns};
pub use tactics::Style;
pub use zone::{Plan, ZoneSim};

/// Why a simulation could not start.
#[derive(Debug, thiserror::Error)]
pub enum SimError {
    #[error(transparent)]
    Start(#[from] chitter_playtest::StartError),
    #[error(transparent)]
    Zone(#[from] chitter_content::NoSuchZone),
    #[error("there is no room {0}")]
    Room(RoomId),
    #[error("the goal, room {0}, is not in that zone")]
    Outside(RoomId),
    #[error("no exits lead from room {0} to room {1}")]
    NoWay(RoomId, RoomId),
    #[error("a party has 1 to {} members", bot_game::NAMES.len())]
    PartySize,
    #[error("line {0} of the walkthrough: {1}")]
    Walkthrough(usize, String),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
