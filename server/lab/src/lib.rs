//! Drives the game in virtual time, with no network and no disk.

mod directive;
mod session;

pub use directive::PlayError;
pub use session::{Session, Start, StartError};
