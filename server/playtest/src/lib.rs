//! Drives the game in virtual time, with no network and no disk.

mod directive;
pub mod scaffold;
pub mod scenario;
mod session;
pub mod sim;
mod start;

pub use directive::PlayError;
pub use session::{Session, StartError};
pub use start::Start;
