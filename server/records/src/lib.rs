//! What the rows of the store hold. The host and the importer both write those rows, and must agree.

mod changes;
pub mod password;
mod renumbering;

pub use changes::{
    Key, character_key, decode, encode, find_character, key, read_character, read_profile,
    read_shared, read_world,
};
pub use renumbering::{follow_renumberings, renumber_records, renumbering_note};

/// Whether the first prompt takes this word for a command, and so never for an account's name.
pub fn is_login_word(word: &str) -> bool {
    ["help", "?", "quit", "claim", "new", "create", "connect"].contains(&&*word.to_lowercase())
}
