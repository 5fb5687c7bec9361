//! The words that the game understands, for checking a world against.
