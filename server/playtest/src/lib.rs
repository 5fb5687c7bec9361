//! Drives the game in virtual time, with no network and no disk.

mod directive;
pub mod scaffold;
pub mod scenario;
mod session;
mod start;

pub use directive::PlayError;
pub use session::{START_MS, Session, StartError, with_free_moves, with_open_zones};
pub use start::Start;
