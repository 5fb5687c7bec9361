//! The Breach as a server plays it. Each table is a record, and the [`Hall`] is the transient state
//! over them.

use chitter_minigame::{
    About, Folder, Knob, Minigame, Panel, Player, PlayerId, Presence, Runs, SectionSchema,
    SimError, SimOutput, Storage, Turn, WebFile, clap,
};
use chitter_text::Text;

use crate::{Breach, Hall, Output, TableId, hall, sim};

/// The prefix of a table's key, which ends in its number. It is a released format.
const TABLE: &str = "table/";

const WEB_FILES: &[WebFile] = &[
    WebFile { name: "panel.js", contents: include_bytes!("../web/panel.js") },
    WebFile { name: "cards.js", contents: include_bytes!("../web/cards.js") },
    WebFile { name: "panel.css", contents: include_bytes!("../web/panel.css") },
];

impl Minigame for Breach {
    fn about() -> &'static About {
        &About {
            name: "breach",
            folder: "breach/",
            title: "the Breach",
            help: "At the card tables, lists them, and says how to open, join or watch a game of \
                   the Breach. One to four players win or lose it together. It has its own help.",
            takes_words: true,
            invitation: "to play cards, or to watch.",
            label: "playing cards",
            closing_notice: "The tables have closed. Your game is kept until they open again.",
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
        self.rules.room
    }

    fn open(&self, turn: &mut Turn) {
        turn.storage.transient_mut(restore_hall);
    }

    fn enter(&self, turn: &mut Turn, player: Player, words: &str) {
        let (who, seed) = (hall::Player { id: player.id, name: player.name }, turn.dice.seed());
        self.update_player(turn, Player { is_in_game: true, ..player });
        change_hall(turn, |hall, now| hall.approach(self, who, words, now, seed));
    }

    fn line(&self, turn: &mut Turn, player: Player, line: &str) {
        change_hall(turn, |hall, now| hall.act(self, player.id, line, now));
    }

    fn tick(&self, turn: &mut Turn) {
        change_hall(turn, |hall, now| hall.tick(self, now));
    }

    fn resume(&self, turn: &mut Turn, player: Player) {
        self.update_player(turn, Player { is_in_game: true, ..player });
        change_hall(turn, |hall, now| hall.come_back(self, player.id, now));
        if Self::presence(&turn.storage, player.id) == Presence::Playing {
            turn.join(player.id);
        }
    }

    fn suspend(&self, turn: &mut Turn, player: Player) {
        change_hall(turn, |hall, now| hall.step_away(self, player.id, now));
    }

    fn lose_link(&self, turn: &mut Turn, player: Player) {
        self.suspend(turn, player);
    }

    fn update_player(&self, turn: &mut Turn, player: Player) {
        if player.is_in_game {
            let hall = turn.storage.transient_mut(restore_hall);
            hall.set_screen_reader(player.id, player.uses_screen_reader);
        }
        let who = hall::Player { id: player.id, name: player.name };
        if turn.storage.transient::<Hall>().is_some_and(|hall| hall.has_other_name_for(who)) {
            change_hall(turn, |hall, _| hall.rename(who));
        }
    }

    fn summary(&self, storage: &Storage, player: PlayerId) -> Option<Text> {
        storage.transient::<Hall>()?.summary(player)
    }

    fn presence(storage: &Storage, player: PlayerId) -> Presence {
        let is_seated = storage.transient::<Hall>().is_some_and(|hall| hall.is_seated(player));
        if is_seated { Presence::Playing } else { Presence::Watching }
    }

    fn prompt(&self, storage: &Storage, player: Player) -> Option<Text> {
        storage.transient::<Hall>()?.prompt(self, player.id)
    }

    fn panel(&self, storage: &Storage, player: Player) -> Option<Panel> {
        Panel::custom(&storage.transient::<Hall>()?.panel(self, player.id)?)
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

fn restore_hall(storage: &Storage) -> Hall {
    let tables = storage.scan(TABLE);
    Hall::restore(tables.filter_map(|(number, table)| Some((TableId(number.parse().ok()?), table))))
}

/// Does something in the hall, and passes on what came of it.
fn change_hall(turn: &mut Turn, change: impl FnOnce(&mut Hall, u64) -> Output) {
    let hall = turn.storage.transient_mut(restore_hall);
    let Output { said, room, changed } = change(hall, turn.now);
    let due = hall.due();
    let changed: Vec<_> =
        changed.into_iter().map(|id| (format!("{TABLE}{}", id.0), hall.shared_table(id))).collect();
    for (key, table) in changed {
        match table {
            Some(table) => turn.storage.set(key, table),
            None => turn.storage.remove(key),
        }
    }
    said.into_iter().for_each(|(player, message)| turn.tell(player, message));
    room.into_iter().for_each(|news| turn.tell_room(news));
    if let Some(due) = due {
        turn.tick_at(due);
    }
}
