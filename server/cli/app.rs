//! The program's entry point, and the minigames that it is built with.

use std::process::ExitCode;

use anyhow::ensure;
use chitter_breach::Breach;
use chitter_content::{Plugin, is_reserved_folder};
use chitter_delve::Delve;
use chitter_game::vocabulary;
use chitter_minigame::{About, Minigame};

use crate::{Status, diagnostics, log, sim};

/// The minigames of the built-in world.
pub const BUILT_IN_GAMES: &[Plugin] = &[Plugin::of::<Delve>(), Plugin::of::<Breach>()];

/// The `chitter` program, with every subcommand. By default it has the [`BUILT_IN_GAMES`].
pub struct App {
    games: Vec<Plugin>,
}

impl Default for App {
    fn default() -> Self {
        Self { games: BUILT_IN_GAMES.to_vec() }
    }
}

impl App {
    /// Adds a minigame, which a world turns on by having the game's folder.
    #[must_use]
    pub fn with_game<G: Minigame + PartialEq>(mut self) -> Self {
        self.games.push(Plugin::of::<G>());
        self
    }

    /// Does what the process's arguments ask. `serve` starts the same binary again for the game's
    /// process, so `main` must add the same games each time.
    pub fn run(self) -> ExitCode {
        let outcome = check_names(&self.games).and_then(|()| crate::start(self.games.leak()));
        let status = outcome.unwrap_or_else(|error| {
            diagnostics::complain(format_args!("{error:#}"));
            Status::WrongUsage
        });
        log::flush();
        ExitCode::from(status as u8)
    }
}

/// Refuses a game whose name or folder could not be reached, or would be mistaken for another's.
fn check_names(games: &[Plugin]) -> anyhow::Result<()> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase());
    for (place, game) in games.iter().enumerate() {
        let About { name, folder, .. } = *game.about();
        ensure!(is_word(name), "the minigame {name:?} needs a name of lower-case letters");
        ensure!(
            folder.strip_suffix('/').is_some_and(is_word),
            "the minigame `{name}` needs a folder of lower-case letters and a slash, such as `{name}/`"
        );
        ensure!(
            !is_reserved_folder(folder),
            "the minigame `{name}` has the folder `{folder}`, which worlds use for something else"
        );
        let clashes = |other: &Plugin| other.name() == name || other.about().folder == folder;
        ensure!(
            !games[..place].iter().any(clashes),
            "the minigame `{name}` has the name or the folder of another"
        );
        ensure!(
            !vocabulary::is_built_in_word(name) && !sim::is_built_in(name),
            "the minigame `{name}` has the name of a built-in command; give it another"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use chitter_minigame::{Folder, Player, Turn};

    use super::*;

    const NAMES: &[About] = &[
        About { name: "dice", folder: "dice/", ..About::DEFAULT },
        About { name: "Dice", folder: "dice/", ..About::DEFAULT },
        About { name: "dice", folder: "dice", ..About::DEFAULT },
        About { name: "dice", folder: "delve/", ..About::DEFAULT },
        About { name: "look", folder: "look/", ..About::DEFAULT },
        About { name: "north", folder: "north/", ..About::DEFAULT },
        About { name: "spawns", folder: "spawns/", ..About::DEFAULT },
        About { name: "dice", folder: "pets/", ..About::DEFAULT },
    ];

    #[derive(Debug, PartialEq)]
    struct Named<const N: usize>;

    impl<const N: usize> Minigame for Named<N> {
        fn about() -> &'static About {
            &NAMES[N]
        }

        fn load(_: &impl Folder) -> Option<Self> {
            None
        }

        fn room(&self) -> i32 {
            1
        }

        fn enter(&self, _: &mut Turn, _: Player, _: &str) {}

        fn line(&self, _: &mut Turn, _: Player, _: &str) {}
    }

    fn refusal<const N: usize>() -> String {
        let games = App::default().with_game::<Named<N>>().games;
        check_names(&games).err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_game_that_could_not_be_reached_is_refused() {
        assert_eq!(refusal::<0>(), "");
        assert!(refusal::<1>().contains("needs a name"));
        assert!(refusal::<2>().contains("needs a folder"));
        assert!(refusal::<3>().contains("of another"));
        assert!(refusal::<7>().contains("for something else"));
        for refusal in [refusal::<4>(), refusal::<5>(), refusal::<6>()] {
            assert!(refusal.contains("built-in command"), "{refusal}");
        }
    }
}
