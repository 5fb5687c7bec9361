//! One game with bots playing in it. Bots reach the game only through this type.

use std::{collections::BTreeSet, sync::Arc};

use chitter_content::{ItemId, RoomId};
use chitter_explore::{PURSE, Passage};
use chitter_game::{
    Adjustment, Arrival, BotView, Change, Fall, Figure, Game, Input, Newcomer, Output, Role,
    SavedActor, Urgency, UserId,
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
    /// The items that bots have been handed for passages.
    pub(crate) lent: BTreeSet<ItemId>,
    pub(crate) gold_lent: u64,
    /// The bot that typed the last line, and the first thing that it was told afterwards.
    typist: BotIndex,
    answer: Option<Arc<Text>>,
}

impl BotGame {
    pub(crate) fn new(game: Game, recorded: bool) -> Self {
        let (started_at, transcript) = (game.now(), recorded.then(Vec::new));
        let (falls, script_errors, lent) = Default::default();
        Self {
            game,
            started_at,
            transcript,
            falls,
            script_errors,
            lent,
            gold_lent: 0,
            typist: 0,
            answer: None,
        }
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

    /// Sets a character up. In a run, only the two methods that lend do that.
    pub(crate) fn adjust(&mut self, bot: BotIndex, adjustment: Adjustment) {
        self.game.apply(Input::Adjust(user(bot), adjustment));
        self.collect();
    }

    /// Gives a bot the items and quest steps that a passage needs, as a regular would have come with
    /// them.
    pub(crate) fn lend(&mut self, bot: BotIndex, view: &BotView, passage: &Passage) {
        let mut owned = Vec::from_iter(view.pack.iter().chain(view.worn.values()));
        for item in &passage.items {
            if let Some(place) = owned.iter().position(|&it| it == item) {
                owned.swap_remove(place);
            } else if let Some(name) = self.game.content().items.get(item).map(|it| &it.name) {
                let note = Tone::Faint.paint(format!("{} is handed: {name}.", NAMES[bot]));
                self.transcript.iter_mut().for_each(|it| it.push(Arc::new(note.clone())));
                self.adjust(bot, Adjustment::Item(*item));
                self.lent.insert(*item);
            }
        }
        for &(quest, step) in &passage.quests {
            self.adjust(bot, Adjustment::Quest(quest, Some(step)));
        }
    }

    /// Makes sure that a bot could pay any toll. The loan is taken off the run's gains.
    pub(crate) fn lend_gold(&mut self, bot: BotIndex, view: &BotView) {
        self.gold_lent += PURSE.saturating_sub(view.gold);
        self.adjust(bot, Adjustment::Gold(PURSE.max(view.gold)));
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

    pub(crate) fn room(&self, bot: BotIndex) -> Option<RoomId> {
        self.game.footing(user(bot)).map(|it| it.room)
    }

    pub(crate) fn can_flee(&self, bot: BotIndex) -> bool {
        self.game.can_flee(user(bot))
    }

    /// The mobs whose home is a room, wherever they are now. This is more than any screen shows.
    pub(crate) fn natives(&self, room: RoomId) -> impl Iterator<Item = Figure> {
        self.game.natives(room)
    }

    /// What the game said first to the last line that was typed.
    pub(crate) fn answer(&self) -> String {
        self.answer.as_ref().map(ToString::to_string).unwrap_or_default()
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
        (self.typist, self.answer) = (bot, None);
        self.game.apply(Input::line(user(bot), line));
        self.collect();
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.game.apply(Input::Advance(self.game.now() + millis));
        self.collect();
    }

    pub(crate) fn wait_a_round(&mut self) {
        self.wait(self.round_ms());
    }

    pub(crate) fn round_ms(&self) -> u64 {
        self.game.rules().round_ms
    }

    pub(crate) fn rounds_per_day(&self) -> u64 {
        self.game.rules().rounds_per_day
    }

    pub(crate) fn elapsed_ms(&self) -> u64 {
        self.game.now() - self.started_at
    }

    fn collect(&mut self) {
        for output in self.game.take_output() {
            match (output, &mut self.transcript) {
                (Output::Text(to, message), transcript) => {
                    if self.answer.is_none() && to == user(self.typist) {
                        self.answer = Some(message.clone());
                    }
                    if let Some(transcript) = transcript.as_mut().filter(|_| to == user(0)) {
                        transcript.push(message);
                    }
                }
                (Output::ScriptLog(log), Some(transcript)) => {
                    transcript.extend(log.line.map(Arc::new))
                }
                (Output::Fell(fall), _) => {
                    self.falls.push(Fall { room: self.game.original_room(fall.room), ..fall });
                }
                (Output::ScriptFault(fault), _) => {
                    self.script_errors.insert(fault.to_string());
                }
                _ => {}
            }
        }
    }
}
