//! The choices that a run starts from.

use chitter_content::RoomId;
use chitter_game::Role;

/// How a run, and each character in it, begins.
#[derive(Clone, Debug)]
pub struct Start {
    pub seed: u64,
    pub name: String,
    /// The first room, or `None` for the world's start room.
    pub room: Option<RoomId>,
    pub level: i32,
    pub role: Role,
}

impl Default for Start {
    fn default() -> Self {
        Self { seed: 0, name: "Ash".to_owned(), room: None, level: 1, role: Role::Player }
    }
}
