//! Copies a started script for a fork, though boa's heap cannot be cloned.
//!
//! Scripts share nothing that can change, so a script's variables follow from its source and from
//! what the game has given it. A [`Record`] keeps that, run by run, and a fork's copy is made by
//! running the script again against the record instead of the game.
//!
//! Whenever all of a script's variables are provably plain data, a snapshot of them takes the place
//! of the hooks recorded so far. Most scripts therefore have a record of constant size.
//! A waiting hook's local variables cannot be read, so no snapshot is taken while a wait is pending.

mod plain;
mod record;
mod replay;
mod snapshot;
mod tape;

pub(crate) use self::{
    plain::{view_value, view_variables},
    record::{Record, Recorder},
    tape::{Entry, Tape},
};
