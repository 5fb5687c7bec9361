//! The search and the proofs, examined on worlds whose answers are known. `docs/testing.md`
//! describes the files in `../worlds`.

#![allow(clippy::unwrap_used)]

mod answer;
mod judge;
mod options;
mod probes;
mod puzzle;
mod random;
mod written;
