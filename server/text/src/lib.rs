//! Styled text, markup and wrapping. Knows nothing of the game.
//!
//! A `&str` always enters a [`Text`] as plain characters. Only [`markup::parse`] reads tags, and
//! what a player typed goes through [`markup::shield`] before it can get that far.

mod color;
pub mod markup;
mod prose;
mod render;
mod styled;
mod wrap;

pub use color::{Color, Palette, Style, Tone};
pub use prose::{count, first_word, tally};
pub use render::{Colors, Layout};
pub use styled::{Part, Span, Text};
