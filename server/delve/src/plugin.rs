//! The Delve as a server plays it: its camp, its records, its leaderboard and its titles.
//!
//! An account has one delver, whichever of its characters it plays. Its line of the leaderboard is
//! a small record of its own, so that a start need not decode every delver.

use chitter_minigame::{
    About, Folder, Knob, Minigame, Panel, Player, PlayerId, Presence, Runs, SectionSchema,
    SimError, SimOutput, Storage, Turn, WebFile, clap,
};
use chitter_text::{Text, Tone, count, text};
use serde::{Deserialize, Serialize};

use crate::{Board, Delve, Delver, Request, Standing, sim};

/// The prefixes of the records' keys, which end in the player's id. They are a released format.
const DELVER: &str = "delver/";
const STANDING: &str = "standing/";

const WEB_FILES: &[WebFile] = &[
    WebFile { name: "panel.js", contents: include_bytes!("../web/panel.js") },
    WebFile { name: "panel.css", contents: include_bytes!("../web/panel.css") },
];

/// A line of the leaderboard.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    name: String,
    standing: Standing,
}

impl Minigame for Delve {
    fn about() -> &'static About {
        &About {
            name: "delve",
            folder: "delve/",
            title: "the Delve",
            help: "At the delvers' camp, starts or resumes the Delve: a dungeon that you enter \
                   alone, turn by turn, and must leave in time. It has its own stats, purse and \
                   help.",
            takes_words: false,
            invitation: "to try the dungeon.",
            label: "delving",
            closing_notice: "The Delve has closed. All that you had in it is kept until it opens \
                             again.",
            web_files: WEB_FILES,
        }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        crate::load(folder)
    }

    fn schemas() -> Vec<SectionSchema> {
        crate::schemas()
    }

    fn room(&self) -> i32 {
        self.rules.camp.room
    }

    fn open(&self, turn: &mut Turn) {
        turn.storage.transient_mut(build_board);
    }

    fn enter(&self, turn: &mut Turn, player: Player, _words: &str) {
        if stored(&turn.storage, player.id).is_none() {
            store(&mut turn.storage, player, Delver::new(self, turn.dice.seed()));
        }
        if let Some(delver) = working_copy(&turn.storage, player) {
            turn.tell(player.id, delver.screen(self));
        }
    }

    fn line(&self, turn: &mut Turn, player: Player, line: &str) {
        let Some(mut delver) = working_copy(&turn.storage, player) else { return };
        let reply = delver.act(self, line);
        if reply.changed {
            store(&mut turn.storage, player, delver);
        }
        if !reply.text.is_empty() {
            turn.tell(player.id, reply.text);
        }
        if let Some(news) = reply.news {
            turn.tell_zone_of(player.id, Tone::Quest.paint(news));
        }
        match reply.request {
            Some(Request::Leave) => turn.leave(player.id),
            Some(Request::Board) => {
                turn.tell(player.id, self.leaderboard(&turn.storage, player).unwrap_or_default());
            }
            None => {}
        }
    }

    fn resume(&self, turn: &mut Turn, player: Player) {
        if player.is_in_game || Self::presence(&turn.storage, player.id) == Presence::Away {
            let greeting = "\nYou are back in the Delve, where you left off.";
            turn.tell(player.id, Tone::Heading.paint(greeting));
            turn.join(player.id);
            self.enter(turn, player, "");
        }
    }

    fn suspend(&self, turn: &mut Turn, player: Player) {
        if let Some(mut delver) = working_copy(&turn.storage, player)
            && delver.close()
        {
            store(&mut turn.storage, player, delver);
        }
    }

    fn update_player(&self, turn: &mut Turn, player: Player) {
        if let Some(Entry { standing, .. }) = entry(&turn.storage, player.id).cloned() {
            list(&mut turn.storage, player, standing);
        }
    }

    fn presence(storage: &Storage, player: PlayerId) -> Presence {
        let is_below = stored(storage, player).is_some_and(Delver::is_on_run);
        if is_below { Presence::Away } else { Presence::Playing }
    }

    fn prompt(&self, storage: &Storage, player: Player) -> Option<Text> {
        Some(stored(storage, player.id)?.prompt(self))
    }

    fn panel(&self, storage: &Storage, player: Player) -> Option<Panel> {
        Panel::custom(&stored(storage, player.id)?.panel(self))
    }

    fn title(storage: &Storage, player: PlayerId) -> Option<Text> {
        entry(storage, player)?.standing.title().map(|title| Tone::Quest.paint(title))
    }

    fn leaderboard(&self, storage: &Storage, viewer: Player) -> Option<Text> {
        let board = storage.transient::<Board>()?;
        Some(match viewer.uses_screen_reader {
            true => board.in_words(viewer.name),
            false => board.screen(viewer.name),
        })
    }

    fn summary(&self, storage: &Storage, player: PlayerId) -> Option<Text> {
        let Standing { bosses, deepest, xp, extractions, deaths, .. } =
            entry(storage, player)?.standing;
        let is_below = Self::presence(storage, player) == Presence::Away;
        Some(text![
            text![xp, " XP, deepest floor ", deepest, ", bosses slain ", bosses, ", "],
            text![count(extractions, "extraction"), ", ", count(deaths, "death")],
            if is_below { "; on a run" } else { "" }
        ])
    }

    fn sim_command(command: clap::Command) -> Option<clap::Command> {
        Some(sim::command::describe(command))
    }

    fn simulate(&self, options: &clap::ArgMatches, runs: &dyn Runs) -> Result<SimOutput, SimError> {
        sim::command::run(self, options, runs)
    }

    fn win_rate(&self, options: &clap::ArgMatches, runs: &dyn Runs) -> Result<f64, SimError> {
        sim::command::win_rate(self, options, runs)
    }

    fn knobs(&self, options: &clap::ArgMatches) -> Result<Vec<Knob>, SimError> {
        Ok(sim::command::prepare(self, options)?.knobs())
    }
}

fn stored(storage: &Storage, player: PlayerId) -> Option<&Delver> {
    storage.get(format_args!("{DELVER}{player}"))
}

fn entry(storage: &Storage, player: PlayerId) -> Option<&Entry> {
    storage.get(format_args!("{STANDING}{player}"))
}

/// A copy of the player's delver, which words its screens to suit them.
fn working_copy(storage: &Storage, player: Player) -> Option<Delver> {
    let mut delver = stored(storage, player.id)?.clone();
    delver.set_screen_reader(player.uses_screen_reader);
    Some(delver)
}

fn store(storage: &mut Storage, player: Player, mut delver: Delver) {
    // Prompts and panels are made from the stored delver, and are the same for every player.
    delver.set_screen_reader(false);
    list(storage, player, delver.standing());
    storage.set(format_args!("{DELVER}{}", player.id), delver);
}

/// Puts a standing on the leaderboard, under the name of the character who is being played.
fn list(storage: &mut Storage, player: Player, standing: Standing) {
    let new = Entry { name: player.name.to_owned(), standing };
    let old = entry(storage, player.id).cloned();
    if old.as_ref() != Some(&new) {
        let board = storage.transient_mut(build_board);
        if let Some(old) = old {
            board.set(&old.name, None);
        }
        board.set(&new.name, Some(&new.standing));
        storage.set(format_args!("{STANDING}{}", player.id), new);
    }
}

fn build_board(storage: &Storage) -> Board {
    let mut board = Board::default();
    for (_, entry) in storage.scan::<Entry>(STANDING) {
        board.set(&entry.name, Some(&entry.standing));
    }
    board
}
