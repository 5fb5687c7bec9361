//! Takes a player's line and returns the reply.

use chitter_text::{Pen, Text};

use crate::{
    Delver, Standing,
    action::{Action, Refusal},
    defs::Delve,
    input::{self, Command, Query},
    screen,
    state::Page,
    view::View,
};

/// The answer to one typed line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub text: Text,
    /// Whether the delver has changed, and must be stored before `text` is shown.
    pub changed: bool,
    /// What the town is to hear after the player's name.
    pub news: Option<Text>,
    pub request: Option<Request>,
}

/// A request for something that only the server can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// The player is to leave the camp for the town.
    Leave,
    /// The player is to be shown the leaderboard.
    Board,
}

impl Delver {
    /// Obeys any line. One that is not understood, or cannot be obeyed, changes nothing.
    pub fn act(&mut self, delve: &Delve, line: &str) -> Reply {
        let view = self.view(delve);
        let reply = match input::read(delve, &view, line) {
            Ok(Command::Act(action)) => self.obey(delve, &view, action),
            Ok(Command::Ask(query)) => {
                let request = (query == Query::Board).then_some(Request::Board);
                let text = screen::answer(delve, self, &view, &query);
                Ok(Reply { text, request, ..Reply::default() })
            }
            Err(refusal) => Err(refusal),
        };
        let reply = reply.unwrap_or_else(|Refusal(text)| Reply { text, ..Reply::default() });
        Reply { text: self.for_reader(reply.text), ..reply }
    }

    /// Turns screen reader mode on or off. The mode is not stored, and does not count as a change.
    pub fn set_screen_reader(&mut self, is_on: bool) {
        self.reader.pen = Pen::for_player(is_on);
    }

    /// Closes the Merchant's page and clears his buyback list, for a player who is leaving. A run
    /// is left as it stands. Returns whether the delver has changed.
    pub fn close(&mut self) -> bool {
        let is_change =
            self.run.is_none() && (self.page != Page::Here || !self.camp.buyback.is_empty());
        if is_change {
            (self.page, self.camp.buyback) = Default::default();
        }
        is_change
    }

    /// The whole screen, for a player who has just come in.
    pub fn screen(&self, delve: &Delve) -> Text {
        self.for_reader(screen::whole(delve, &self.view(delve)))
    }

    /// The status line, which ends in `> `.
    pub fn prompt(&self, delve: &Delve) -> Text {
        screen::prompt(delve, &self.vitals(delve, &self.sheet(delve)))
    }

    pub fn is_on_run(&self) -> bool {
        self.run.is_some()
    }

    pub fn standing(&self) -> Standing {
        self.hero.record.clone()
    }

    /// The Delve's colours only repeat what its words say, so a screen reader is sent none.
    fn for_reader(&self, text: Text) -> Text {
        if self.reader.pen == Pen::Speech { text.uncolored() } else { text }
    }

    fn obey(&mut self, delve: &Delve, seen: &View, action: Action) -> Result<Reply, Refusal> {
        let before = self.clone();
        let request = (action == Action::Depart).then_some(Request::Leave);
        let told = self.perform(delve, action)?;
        let view = self.view(delve);
        let is_due = told.text.is_empty();
        let mut parts = vec![told.text];
        if request.is_none()
            && let Some(screen) = screen::update(delve, seen, &view, is_due)
        {
            parts.push(screen);
            parts.extend(screen::tip(delve, &view, &mut self.taught));
        }
        let gap = format!("\n{}", view.pen.blank_line());
        let text = Text::join(parts.into_iter().filter(|it| !it.is_empty()), &gap);
        Ok(Reply { text, changed: *self != before, news: told.news, request })
    }
}
