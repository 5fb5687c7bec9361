//! The Delve: a solo extraction roguelike, as pure rules.
//!
//! [`load`] reads a world's definitions into a [`Delve`]. A [`Delver`] is one player's whole state,
//! dice included: it takes a line and gives a [`Reply`], and can be stored between any two.
//!
//! A line goes one way. The state is turned into a `view`, which holds the choices and whatever
//! lies Dread tells. `input` reads the line against that view, and gives an `action`, which `camp`
//! or `play` carries out. `screen` draws the next view. The bot of [`sim`] has only the view too,
//! and so has the [`Panel`] that clients draw.

mod action;
mod camp;
mod defs;
mod exact;
mod generate;
mod input;
mod load;
mod loot;
mod panel;
mod play;
mod plugin;
mod ranks;
mod screen;
mod session;
mod sheet;
pub mod sim;
mod standing;
mod state;
mod view;
mod words;

pub use defs::Delve;
pub use load::{load, schemas};
pub use panel::Panel;
pub use session::{Reply, Request};
pub use standing::{Board, Standing};
pub use state::Delver;
