//! The options that players set for themselves.

use chitter_text::{Colors, Paging, Preferences};

use crate::{
    Game, Output, minigames,
    state::{AccountData, ActorId},
};

impl Game {
    pub(crate) fn option(&self, actor: ActorId, name: &str) -> Option<&str> {
        self.state[actor].durable.account.as_ref()?.options.get(name).map(String::as_str)
    }

    /// Sets an option, or puts it back to its default if `value` is `None`.
    pub(crate) fn set_option(&mut self, actor: ActorId, name: &str, value: Option<&str>) {
        let options = &mut self.account_mut(actor).options;
        options.remove(name);
        options.extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }

    pub(crate) fn account_mut(&mut self, actor: ActorId) -> &mut AccountData {
        self.state.durable_mut(actor).account.get_or_insert_default()
    }

    /// Tells the driver how this player wants to be shown text.
    pub(crate) fn send_preferences(&mut self, actor: ActorId) {
        minigames::update_player(self, actor);
        let preferences = Preferences {
            screen_reader: self.uses_screen_reader(actor),
            colors: self.option(actor, "color").map(|colors| match colors {
                "off" => Colors::None,
                "16" => Colors::Ansi16,
                _ => Colors::Ansi256,
            }),
            ascii: self.option(actor, "charset").map(|charset| charset == "ascii"),
            paging: match self.option(actor, "page") {
                None | Some("off") => Paging::Off,
                Some(rows) => rows.parse().map_or(Paging::Window, Paging::Rows),
            },
        };
        self.output.extend(self.state[actor].user().map(|user| Output::Prefer(user, preferences)));
    }
}
