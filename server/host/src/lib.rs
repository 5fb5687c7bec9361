//! The loop that joins gateway, game and store.
