//! World files and settings: formats, loading, linking and diagnostics. Knows nothing of live state.

mod defs;

pub use defs::*;
