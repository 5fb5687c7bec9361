//! The trait that a game implements.

use std::{any::Any, fmt::Debug};

use chitter_text::Text;

use crate::{
    About, Folder, Knob, Panel, Player, PlayerId, Runs, SectionSchema, SimError, SimOutput,
    Storage, Turn,
};

/// A game within the game, played in one room of a world.
///
/// The implementing type holds the definitions that a world gives the game, and a reload replaces
/// it. Whatever changes in play belongs in the game's [`Storage`], which the server commits before
/// it shows any output, puts back after a panic, and copies into a fork. The same storage, time,
/// dice and lines must always give the same result.
///
/// Five functions are required. Those that take no `self` are also used in a world that lacks the
/// game's folder.
pub trait Minigame: Any + Debug + Send + Sync {
    fn about() -> &'static About
    where
        Self: Sized;

    /// Reads and checks the game's folder. `None` means that the game cannot be played, and the
    /// reason must have been reported.
    fn load(folder: &impl Folder) -> Option<Self>
    where
        Self: Sized;

    /// The id of the room in which the game is played.
    fn room(&self) -> i32;

    /// A player in that room has typed the game's name, followed by `words`. They are in the game
    /// from now until [`Turn::leave`], or until they leave the room or the world.
    fn enter(&self, turn: &mut Turn, player: Player, words: &str);

    /// A player has typed a line at the game. Staff commands never come here, and nor do those that
    /// work everywhere, such as talk, `party`, `who`, `save` and `quit`.
    fn line(&self, turn: &mut Turn, player: Player, line: &str);

    /// An editor's schema for each section of the folder.
    fn schemas() -> Vec<SectionSchema>
    where
        Self: Sized,
    {
        Vec::new()
    }

    /// The prompt of someone who is playing, in place of their usual one.
    fn prompt(&self, _storage: &Storage, _player: Player) -> Option<Text> {
        None
    }

    /// What the browser or the GMCP client of a player in the game shows beside the text.
    fn panel(&self, _storage: &Storage, _player: Player) -> Option<Panel> {
        None
    }

    /// How far a player in the game is taken up by it. This is asked for every message that could
    /// reach them, so it should be quick.
    fn presence(_storage: &Storage, _player: PlayerId) -> Presence
    where
        Self: Sized,
    {
        Presence::Playing
    }

    /// A title that a player has earned, which is shown after their name wherever they go.
    fn title(_storage: &Storage, _player: PlayerId) -> Option<Text>
    where
        Self: Sized,
    {
        None
    }

    /// The game's part of the `leaderboard` command.
    fn leaderboard(&self, _storage: &Storage, _viewer: Player) -> Option<Text> {
        None
    }

    /// A player's records in one line, for an admin's `player` command. The player may be offline.
    fn summary(&self, _storage: &Storage, _player: PlayerId) -> Option<Text> {
        None
    }

    /// The server has started, or has reloaded the world. This is the time to build indexes over
    /// the records, as [transient state](Storage::transient_mut).
    fn open(&self, _turn: &mut Turn) {}

    /// A time that was given to [`Turn::tick_at`] has come.
    fn tick(&self, _turn: &mut Turn) {}

    /// A player has logged in to the game's room, or has a link again. A game that finds their play
    /// unfinished can take them back with [`Turn::join`].
    fn resume(&self, turn: &mut Turn, player: Player) {
        if player.is_in_game {
            self.enter(turn, player, "");
        }
    }

    /// A player in the game is leaving the room or the world, and so the game too.
    fn suspend(&self, _turn: &mut Turn, _player: Player) {}

    /// A player in the game has lost their link. They stay in the game for now.
    fn lose_link(&self, _turn: &mut Turn, _player: Player) {}

    /// A player, in the game or not, has logged in, or may have changed their name or their use of
    /// a screen reader. One whom an admin has renamed may be offline.
    fn update_player(&self, _turn: &mut Turn, _player: Player) {}

    /// The description and the options of `sim NAME`, for a game that can be simulated. The server
    /// names the command, and adds `--runs`, `--seed`, `--threads` and `--format`.
    fn sim_command(_command: clap::Command) -> Option<clap::Command>
    where
        Self: Sized,
    {
        None
    }

    /// Measures the game by playing it, with the options that [`Self::sim_command`] declared.
    fn simulate(
        &self,
        _options: &clap::ArgMatches,
        _runs: &dyn Runs,
    ) -> Result<SimOutput, SimError> {
        Err("this game has no simulation".into())
    }

    /// The share of the runs that are won, which `tune NAME` brings into a band. By default it is
    /// the `win_rate` in the JSON of [`Self::simulate`]. This is asked hundreds of times, so a game
    /// whose report is costly should play only what the rate needs.
    fn win_rate(&self, options: &clap::ArgMatches, runs: &dyn Runs) -> Result<f64, SimError> {
        let rate = match self.simulate(options, runs)? {
            SimOutput::Report { json, .. } => json["win_rate"].as_f64(),
            SimOutput::Transcript(_) => None,
        };
        rate.ok_or_else(|| "this game's simulation reports no `win_rate` to tune".into())
    }

    /// The numbers that `tune NAME` may change, given the simulation's options. With none, it may
    /// change every number in the game's folder that is not an id.
    fn knobs(&self, _options: &clap::ArgMatches) -> Result<Vec<Knob>, SimError> {
        Ok(Vec::new())
    }
}

/// How far a player who is in a game is taken up by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    /// The player only looks on, and what they type has its usual meaning.
    Watching,
    /// What the player types goes to [`Minigame::line`].
    Playing,
    /// The player is playing, and is shown nothing of what happens in the room and the zone.
    Away,
}
