//! What the server knows of a game even in a world that lacks its folder.

/// A game's names, and the words with which the server speaks of it.
///
/// ```
/// use chitter_minigame::About;
///
/// const ABOUT: About = About {
///     name: "dice",
///     folder: "dice/",
///     title: "the dice game",
///     help: "At the dice table, rolls against the house.",
///     ..About::DEFAULT
/// };
/// assert_eq!(ABOUT.package(), "Chitter.Dice");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct About {
    /// A lower-case word. It is the command that enters the game, the game's landmark and its
    /// subcommand of `sim`. Records are stored under it, so it must never change.
    pub name: &'static str,
    /// The game's folder in a world, in lower case and with its slash.
    pub folder: &'static str,
    /// What the game is called in the middle of a sentence.
    pub title: &'static str,
    /// The help page of the command that enters the game.
    pub help: &'static str,
    /// Whether that command takes words after its name.
    pub takes_words: bool,
    /// The end of the line "Type NAME ..." that the game's room shows.
    pub invitation: &'static str,
    /// What others see beside the name of someone who is playing.
    pub label: &'static str,
    /// What players are told when a reload takes the game away.
    pub closing_notice: &'static str,
    /// The files that draw the game's own panel in a browser. A plain panel needs none.
    pub web_files: &'static [WebFile],
}

impl About {
    /// The values of the fields that a game may leave out. It must give the first four.
    pub const DEFAULT: Self = Self {
        name: "",
        folder: "",
        title: "",
        help: "",
        takes_words: false,
        invitation: "to play.",
        label: "playing a game",
        closing_notice: "The game has closed. What you had in it is kept until it opens again.",
        web_files: &[],
    };

    /// The name with a capital letter.
    pub fn proper_name(&self) -> String {
        let mut letters = self.name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// The GMCP package that carries the game's panel.
    pub fn package(&self) -> String {
        format!("Chitter.{}", self.proper_name())
    }
}

/// A file that the browser client is served as `/games/NAME/FILE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WebFile {
    pub name: &'static str,
    pub contents: &'static [u8],
}
