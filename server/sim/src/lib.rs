//! Measures a world by playing it many times.
//!
//! Bots type real commands into the real game. Each bot decides from its own screen (a
//! [`BotView`](chitter_game::BotView)) and from what an experienced player would know: the map, the
//! explorer's ways past locks and levers, the shops' wares, and how much each food heals. No bot
//! knows how the dice will fall.

mod arena;
mod bot_game;
mod course;
mod cunning;
mod expedition;
mod figures;
mod foes;
mod html;
mod knowledge;
mod levelling;
mod listed;
mod minigames;
mod outfit;
mod plan;
mod report;
mod routes;
mod runs;
mod shopping;
mod spawns;
mod stuck;
mod survey;
mod tactics;
mod trials;
mod zone;

use chitter_content::RoomId;
pub use cunning::{Purchase, Trick, TrickReport};
pub use html::zone_page;
pub use levelling::{LevelReport, LevelSim, Walkthrough};
pub use plan::{Plan, find_kit, find_mobs};
pub use report::{LeftOut, StuckRuns, ZoneReport};
pub use runs::Runs;
pub use spawns::{SpawnReport, spawns};
pub use survey::{Survey, SurveyProgress, Surveyor, Tally, ZoneSurvey, survey_section};
pub use tactics::Style;
pub use zone::ZoneSim;

/// The CSS for [`zone_page`] and [`survey_section`]. The page's frame defines its colours.
pub const STYLE: &str = include_str!("style.css");

/// Why a simulation could not start.
#[derive(Debug, thiserror::Error)]
pub enum SimError {
    #[error(transparent)]
    Start(#[from] chitter_playtest::StartError),
    #[error(transparent)]
    Zone(#[from] chitter_content::NoSuchZone),
    #[error(transparent)]
    Explore(#[from] chitter_explore::ExploreError),
    #[error("{0}")]
    Name(String),
    #[error("every room of that zone is peaceful, so there can be no fight in it")]
    Peaceful,
    #[error("there is no room {0}")]
    Room(RoomId),
    #[error("the goal, room {0}, is not in that zone")]
    Outside(RoomId),
    #[error("no known way leads from room {0} to room {1}")]
    NoWay(RoomId, RoomId),
    #[error("a party has 1 to {} members", bot_game::NAMES.len())]
    PartySize,
    #[error("line {0} of the walkthrough: {1}")]
    Walkthrough(usize, String),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
