//! How results are written.

use chitter_text::{Colors, Layout};

/// This layout is for an `anstream`, which takes the colour out where it is not wanted.
pub(crate) const UNWRAPPED: Layout = Layout { width: None, colors: Colors::Ansi256, newline: "\n" };

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}
