//! What is known of a link's client, and the offer of screen reader mode.

use chitter_protocol::{Client, LinkId};
use chitter_text::{Text, command, text};

use super::Stage;
use crate::Host;
use chitter_game::Input;

/// At the first prompt this word is a command, unless an older account has it for a name.
pub(super) const SCREEN_READER: &str = "screenreader";

impl Host {
    pub(crate) fn described(&mut self, id: LinkId, client: Client) {
        let Some(link) = self.links.get_mut(id) else { return };
        let told = |it: &Client| (it.takes_data, it.subscriptions, it.screen_reader);
        let is_news = told(&client) != told(&link.client);
        let has_switched = client.screen_reader != link.client.screen_reader;
        if has_switched {
            link.screen_reader = client.screen_reader;
        }
        link.client = client;
        if let Some(user) = link.stage.user().filter(|_| is_news && !self.stopping) {
            // A player who has turned the mode off must not have it back with each new subscription.
            let mut client = self.client(id);
            client.screen_reader &= has_switched;
            self.game.apply(Input::DescribeClient(user, client));
        }
    }

    /// What the game needs to know of a link's client.
    pub(crate) fn client(&self, link: LinkId) -> chitter_game::Client {
        let link = self.links.get(link);
        chitter_game::Client {
            takes_data: link.is_some_and(|it| it.client.takes_data),
            screen_reader: link.is_some_and(|it| it.screen_reader),
        }
    }

    pub(super) fn screen_reader_offer(&self) -> Text {
        let more = if self.accounts.named(SCREEN_READER).is_some() { " on" } else { "" };
        text!["Using a screen reader? Type ", command(text![SCREEN_READER, more]), " first."]
    }

    pub(super) fn choose_screen_reader(&mut self, id: LinkId, rest: &str) -> Result<Stage, Text> {
        let (wanted, answer) = match rest.to_lowercase().as_str() {
            "" | "on" => {
                (true, "Screen reader mode is on, and will be remembered when you log in.")
            }
            "off" => (false, "Screen reader mode is off, unless your character has it set."),
            _ => return Err(text!["Type screenreader on, or screenreader off."]),
        };
        if let Some(link) = self.links.get_mut(id) {
            link.screen_reader = wanted;
        }
        self.links.say(id, answer);
        Ok(Stage::Name)
    }
}
