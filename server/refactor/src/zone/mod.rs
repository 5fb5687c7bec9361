//! Takes a zone out of one world, with all that it needs, and into another.

mod archive;
mod export;
mod import;
mod matching;
mod needs;
mod shared;

pub use export::{Export, export};
pub use import::{Import, ImportOptions, import};
