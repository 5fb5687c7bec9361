//! A line in, a reply out.

use chitter_text::Text;

use crate::{
    Delver, Standing,
    action::{Action, Refusal},
    defs::Delve,
    input::{self, Command, Query},
    screen,
};

/// What came of one line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub text: Text,
    /// Whether the delver has changed, and must be stored before `text` is shown.
    pub changed: bool,
    /// What the town is to hear after the player's name.
    pub news: Option<Text>,
    pub request: Option<Request>,
}

/// What only the server can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To step back from the camp to the town.
    Leave,
    /// To show the leaderboard.
    Board,
}

impl Delver {
    /// Obeys any line. One that is not understood, or cannot be obeyed, changes nothing.
    pub fn act(&mut self, delve: &Delve, line: &str) -> Reply {
        let reply = match input::read(delve, &self.view(delve), line) {
            Ok(Command::Act(action)) => self.obey(delve, action),
            Ok(Command::Ask(query)) => {
                let request = (query == Query::Board).then_some(Request::Board);
                Ok(Reply { text: screen::answer(delve, self, &query), request, ..Reply::default() })
            }
            Err(refusal) => Err(refusal),
        };
        reply.unwrap_or_else(|Refusal(text)| Reply { text, ..Reply::default() })
    }

    /// Where things stand, and the options.
    pub fn screen(&self, delve: &Delve) -> Text {
        screen::draw(delve, &self.view(delve))
    }

    /// The status line, which ends in `> `.
    pub fn prompt(&self, delve: &Delve) -> Text {
        screen::prompt(delve, &self.vitals(delve))
    }

    pub fn is_on_run(&self) -> bool {
        self.run.is_some()
    }

    pub fn standing(&self) -> Standing {
        self.hero.record.clone()
    }

    fn obey(&mut self, delve: &Delve, action: Action) -> Result<Reply, Refusal> {
        let before = self.clone();
        let request = (action == Action::Depart).then_some(Request::Leave);
        let told = self.perform(delve, action)?;
        let view = self.view(delve);
        let mut parts = vec![told.text];
        // A screen that is the same as before would only push what happened out of sight.
        let screen = screen::draw(delve, &view);
        if request.is_none() && (parts[0].is_empty() || screen != before.screen(delve)) {
            parts.push(screen);
            parts.extend(screen::tip(delve, &view, &mut self.taught));
        }
        let text = Text::join(parts.into_iter().filter(|it| !it.is_empty()), "\n\n");
        Ok(Reply { text, changed: *self != before, news: told.news, request })
    }
}
