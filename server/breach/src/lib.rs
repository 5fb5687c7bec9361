//! The rules of the Breach, a cooperative card game for a table in an inn. No I/O and no clock:
//! time and seeds are arguments.
//!
//! | Module | Job | Knows nothing of |
//! |---|---|---|
//! | [`defs`], [`load`] | What builders write, and its checks | games in progress |
//! | [`wording`] | Rules text, made from effects | games in progress |
//! | [`game`] | One breach | players, screens, the loaded definitions |
//! | [`companion`] | Heroes played by the server | anything outside one seat's view |
//! | [`campaign`] | HQ, and dealing the next breach | players |
//! | `screen` | What players read | anything outside one seat's view |
//! | [`Hall`] | Tables, seats, commands, the turn timer and each [`Panel`] | sockets and storage |
//! | [`sim`] | Measuring content by playing it | threads |

pub mod campaign;
pub mod companion;
pub mod defs;
pub mod game;
mod hall;
mod load;
mod plugin;
mod screen;
pub mod sim;
pub mod wording;

pub use self::{
    defs::Breach,
    hall::{Hall, Output, Panel, Player, PlayerId, Table, TableId},
    load::{load, schemas},
};
