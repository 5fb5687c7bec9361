//! Writes a game's text for one reader: in columns for a terminal, or in sentences for a screen
//! reader.

mod figures;
mod layout;

/// How text is written for one reader. A game describes a screen once, through the pen's methods,
/// and each pen writes that description in its own way.
///
/// ```
/// use chitter_text::{Pen, lines, text};
///
/// let score = |pen: Pen| {
///     let rolls = text![pen.fraction(2, 3), " used, ", pen.signed(4), " bonus"];
///     lines([pen.heading("Dice"), pen.row("Rolls", rolls)]).to_string()
/// };
/// assert_eq!(score(Pen::Screen), "== Dice ==\nRolls    2/3 used, +4 bonus");
/// assert_eq!(score(Pen::Plain), "Dice.\nRolls: 2/3 used, +4 bonus");
/// assert_eq!(score(Pen::Speech), "Dice.\nRolls: 2 of 3 used, plus 4 bonus");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    /// A terminal gets rules and columns, and long rows are wrapped to fit in 80 columns.
    #[default]
    Screen,
    /// A client's panel does its own layout, so it gets punctuation in place of columns.
    Plain,
    /// A screen reader gets punctuation in place of columns, and words in place of signs.
    Speech,
}

impl Pen {
    /// The pen for a player's main text.
    pub fn for_player(uses_screen_reader: bool) -> Self {
        if uses_screen_reader { Self::Speech } else { Self::Screen }
    }

    /// Chooses between what is read with the eyes and what is heard.
    pub fn either<T>(self, written: T, spoken: T) -> T {
        if self == Self::Speech { spoken } else { written }
    }
}
