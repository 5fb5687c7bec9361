//! Joins the rules to the server.

use chitter::{
    minigame::{
        About, Button, Folder, Minigame, Panel, PlainPanel, Player, Runs, SectionSchema, SimError,
        SimOutput, Storage, Turn, clap,
    },
    text::{Pen, Text, count, text, typed},
};

use crate::{
    rules::{Dice, Score},
    sim,
};

impl Minigame for Dice {
    fn about() -> &'static About {
        &About {
            name: "dice",
            folder: "dice/",
            title: "the dice game",
            help: "At the dice table, starts a game or goes on with yours.",
            label: "playing dice",
            ..About::DEFAULT
        }
    }

    fn load(folder: &impl Folder) -> Option<Self> {
        let (place, dice) = folder.single::<Self>("table")?;
        folder.check_room(dice.room, &place.key("room")).then_some(dice)
    }

    fn schemas() -> Vec<SectionSchema> {
        vec![SectionSchema::single::<Self>("table")]
    }

    fn room(&self) -> i32 {
        self.room
    }

    fn enter(&self, turn: &mut Turn, player: Player, _words: &str) {
        let status = self.status(&turn.storage, player, Pen::for_player(player.uses_screen_reader));
        turn.tell(player.id, text![status, "\n", instructions()]);
    }

    fn line(&self, turn: &mut Turn, player: Player, line: &str) {
        let mut score: Score = turn.storage.get(player.id).cloned().unwrap_or_default();
        let news = match line.trim().to_lowercase().as_str() {
            "roll" => match self.roll(&mut score, turn.dice) {
                1 => text!["You roll a 1, and lose the pot."],
                face => text!["You roll ", face, "."],
            },
            "hold" => match self.hold(&mut score) {
                Some(turns) => {
                    turn.tell_room(text![player.name, " wins at dice."]);
                    text!["You win in ", count(turns, "turn"), "! A new game begins."]
                }
                None => text!["You bank the pot."],
            },
            "leave" => return turn.leave(player.id),
            _ => return turn.tell(player.id, instructions()),
        };
        turn.storage.set(player.id, score);
        let status = self.status(&turn.storage, player, Pen::for_player(player.uses_screen_reader));
        turn.tell(player.id, text![news, " ", status]);
    }

    fn prompt(&self, _storage: &Storage, _player: Player) -> Option<Text> {
        Some(text!["[dice] > "])
    }

    fn panel(&self, storage: &Storage, player: Player) -> Option<Panel> {
        let buttons = [("Roll", "roll"), ("Hold", "hold"), ("Leave", "leave")];
        Some(Panel::Plain(PlainPanel {
            title: "Dice".into(),
            lines: vec![self.status(storage, player, Pen::Plain)],
            buttons: buttons.map(|(label, command)| Button::new(label, command)).into(),
        }))
    }

    fn sim_command(command: clap::Command) -> Option<clap::Command> {
        Some(sim::describe(command))
    }

    fn simulate(&self, options: &clap::ArgMatches, runs: &dyn Runs) -> Result<SimOutput, SimError> {
        sim::run(self, options, runs)
    }
}

impl Dice {
    fn status(&self, storage: &Storage, player: Player, pen: Pen) -> String {
        let Score { pot, banked, best, .. } = storage.get(player.id).cloned().unwrap_or_default();
        let best = best.map(|turns| format!(" Your best is {}.", count(turns, "turn")));
        let banked = pen.fraction(banked, self.goal.get());
        format!("Pot {pot}, banked {banked}.{}", best.unwrap_or_default())
    }
}

fn instructions() -> Text {
    text!["Type ", typed("roll"), ", ", typed("hold"), " or ", typed("leave"), "."]
}
