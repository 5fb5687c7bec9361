//! A loader that takes up edits ends where a fresh load would, and does only the work that they need.

mod cost;
mod edits;
mod equivalence;
