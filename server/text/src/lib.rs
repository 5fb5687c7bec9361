//! Styled text, markup and wrapping. This crate knows nothing of the game.
//!
//! A minigame writes its screens with a [`Pen`], and finds what a player has named with
//! [`find_name`].
//!
//! A `&str` always enters a [`Text`] as plain characters. Only [`markup::parse`] reads tags, and
//! what a player typed goes through [`markup::shield`] before it can get that far.

mod ansi16;
mod ascii;
mod client;
mod color;
pub mod markup;
mod names;
mod pattern;
mod pen;
mod prose;
mod quoting;
mod render;
mod styled;
mod suggest;
mod width;
mod wrap;

pub use client::{Package, Paging, Preferences};
pub use color::{Color, Palette, Style, Tone};
pub use names::{NameMatch, find_name, find_numbered, position};
pub use pattern::Stride;
pub use pen::Pen;
pub use prose::{column, command, count, first_word, lines, list, prose, tally, typed};
pub use quoting::{printable, quote};
pub use render::{Colors, Layout};
pub use styled::{Part, Span, Text};
pub use suggest::{choose_from, closest, did_you_mean, is_slip};
pub use width::{clip, graphemes, pad, width};
