//! One game with bots playing in it. Bots reach the game only through this type.

use std::{collections::BTreeSet, sync::Arc};

use chitter_game::{
    Adjustment, Arrival, BotView, Change, Fall, Game, Input, Newcomer, Output, Role, SavedActor,
    Urgency, UserId,
};
use chitter_text::{Text, Tone, text};

pub(crate) const NAMES: [&str; 12] =
    ["Ash", "Bea", "Col", "Dot", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jem", "Kit", "Lou"];

/// A bot's number, from 0.
pub(crate) type BotIndex = usize;

fn user(bot: BotIndex) -> UserId {
    UserId(bot as u32 + 1)
}

pub(crate) struct BotGame {
    game: Game,
    started_at: u64,
    /// What the first bot has seen and every bot has typed, if the run is being recorded.
    pub(crate) transcript: Option<Vec<Arc<Text>>>,
    pub(crate) falls: Vec<Fall>,
    pub(crate) script_errors: BTreeSet<String>,
}

impl BotGame {
    pub(crate) fn new(game: Game, recorded: bool) -> Self {
        let (started_at, transcript) = (game.now(), recorded.then(Vec::new));
        Self { game, started_at, transcript, falls: Vec::new(), script_errors: BTreeSet::new() }
    }

    /// Brings a new character into the start room.
    pub(crate) fn enter_newcomer(&mut self, bot: BotIndex, tutorial: bool) {
        let newcomer = Newcomer { name: NAMES[bot].to_owned(), race: None, room: None, tutorial };
        self.enter(bot, Arrival::New(newcomer));
    }

    pub(crate) fn enter(&mut self, bot: BotIndex, arrival: Arrival) {
        self.game.apply(Input::enter(user(bot), Role::Player, arrival));
        self.collect();
    }

    /// Sets a character up. No bot calls this during a run.
    pub(crate) fn adjust(&mut self, bot: BotIndex, adjustment: Adjustment) {
        self.game.apply(Input::Adjust(user(bot), adjustment));
        self.collect();
    }

    /// The character as it would be stored now.
    pub(crate) fn saved(&mut self, bot: BotIndex) -> Option<SavedActor> {
        self.game.take_changes(Urgency::All).into_iter().rev().find_map(|change| match change {
            Change::Character(whose, saved) if whose == user(bot) => Some(saved),
            _ => None,
        })
    }

    /// What a bot sees, or `None` if a script has put the bot out of the game.
    pub(crate) fn view(&self, bot: BotIndex) -> Option<BotView> {
        self.game.bot_view(user(bot))
    }

    pub(crate) fn type_line(&mut self, bot: BotIndex, line: &str) {
        let seconds = self.elapsed_ms() / 1000;
        if let Some(transcript) = &mut self.transcript {
            let stamp =
                Tone::Faint.paint(format!("{}:{:02} {} ", seconds / 60, seconds % 60, NAMES[bot]));
            transcript.push(Arc::new(text![
                stamp,
                self.game.prompt(user(bot)),
                Tone::Command.paint(line)
            ]));
        }
        self.game.apply(Input::line(user(bot), line));
        self.collect();
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.game.apply(Input::Advance(self.game.now() + millis));
        self.collect();
    }

    pub(crate) fn wait_a_round(&mut self) {
        self.wait(self.game.rules().round_ms);
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.game.now() - self.started_at
    }

    fn collect(&mut self) {
        for output in self.game.take_output() {
            match (output, &mut self.transcript) {
                (Output::Text(to, message), Some(transcript)) if to == user(0) => {
                    transcript.push(message);
                }
                (Output::ScriptLog(log), Some(transcript)) => {
                    transcript.extend(log.line.map(Arc::new))
                }
                (Output::Fell(fall), _) => self.falls.push(fall),
                (Output::ScriptFault(fault), _) => {
                    self.script_errors.insert(fault.to_string());
                }
                _ => {}
            }
        }
    }
}
