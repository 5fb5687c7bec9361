//! What the rows of the store hold. The host and the importer both write those rows, and must agree.

mod changes;
pub mod password;

pub use changes::{
    Key, character_key, decode, encode, find_character, key, read_character, read_profile,
    read_world,
};

/// Whether the first prompt takes this word for a command, and so never for an account's name.
pub fn is_login_word(word: &str) -> bool {
    ["help", "?", "quit", "claim", "new", "create", "connect"].contains(&&*word.to_lowercase())
}
