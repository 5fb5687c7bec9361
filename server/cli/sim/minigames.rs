//! `chitter sim NAME`, for each registered minigame that can be simulated.

use anyhow::{Context, anyhow};
use chitter_content::{Loaded, Plugin};
use chitter_minigame::SimOutput;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, error::ErrorKind};

use super::{Shared, format_report};
use crate::{WithCommon, output::UNWRAPPED};

/// Adds the games' subcommands to `sim`.
pub(crate) fn add_subcommands(sim: Command, games: &[Plugin]) -> Command {
    add_game_subcommands::<Shared>(sim, games)
}

/// Adds a subcommand for each game, with the options of its simulation and those of `More`.
pub(crate) fn add_game_subcommands<More: Args>(parent: Command, games: &[Plugin]) -> Command {
    parent.subcommands(games.iter().filter_map(|game| {
        let own = (game.sim_command)(Command::new(game.name()))?;
        // Adding a struct's options also sets the description, to that struct's comment.
        let (about, long_about) = (own.get_about().cloned(), own.get_long_about().cloned());
        let whole = WithCommon::<More>::augment_args(own).about(about.unwrap_or_default());
        Some(match long_about {
            Some(long_about) => whole.long_about(long_about),
            None => whole.long_about(None),
        })
    }))
}

/// The subcommand of `sim` or `tune` that was typed, if it is a minigame's.
pub(crate) struct Chosen {
    pub(crate) name: String,
    pub(crate) options: ArgMatches,
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, options) =
            matches.subcommand().ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        Ok(Self { name: name.to_owned(), options: options.clone() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

/// The subcommands are not known until the program runs, so [`add_subcommands`] declares them.
impl Subcommand for Chosen {
    fn augment_subcommands(sim: Command) -> Command {
        sim
    }

    fn augment_subcommands_for_update(sim: Command) -> Command {
        sim
    }

    fn has_subcommand(name: &str) -> bool {
        !super::is_built_in(name)
    }
}

impl Chosen {
    /// The options that are the same for every game.
    pub(crate) fn shared<More: Args>(&self) -> Result<WithCommon<More>, clap::Error> {
        WithCommon::from_arg_matches(&self.options)
    }

    pub(super) fn run(&self, world: &Loaded, shared: &Shared) -> anyhow::Result<String> {
        let game = world.content.games.iter().find(|game| game.plugin.name() == self.name);
        let game = game.context("there is no such minigame")?;
        let rules = game.rules.as_ref().with_context(|| {
            let (name, folder) = (game.plugin.about().proper_name(), game.plugin.about().folder);
            format!(
                "this world has no {name}: its folder {folder} is missing, or too broken to play"
            )
        })?;
        let output = shared.play(1, |runs| Ok(rules.simulate(&self.options, &runs)))?;
        match output.map_err(|error| anyhow!(error))? {
            SimOutput::Report { text, json } => Ok(format_report(shared.format, world, text, json)),
            SimOutput::Transcript(story) => Ok(story.render(UNWRAPPED) + "\n"),
        }
    }
}
