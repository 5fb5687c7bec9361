//! Output that is drawn for most players, and put in words for those who use screen readers.

use chitter_text::{Text, text};

use crate::{Game, output::To, state::ActorId};

/// A drawing is marked by tags that change nothing on a screen. Its description goes between
/// `ART_STARTS` and `DESCRIPTION_ENDS`.
const ART_STARTS: &str = "<ansi art=\"";
const DESCRIPTION_ENDS: &str = "\">";
const ART_ENDS: &str = "<ansi art></ansi></ansi>";

impl Game {
    /// Whether the actor has turned on an option that is off by default.
    pub(crate) fn has_turned_on(&self, actor: ActorId, option: &str) -> bool {
        self.option(actor, option) == Some("on")
    }

    pub(crate) fn uses_screen_reader(&self, actor: ActorId) -> bool {
        self.has_turned_on(actor, "screenreader")
    }

    /// Puts stars around news so that it stands out, except for a screen reader.
    pub(crate) fn banner(&self, reader: ActorId, news: Text) -> Text {
        if self.uses_screen_reader(reader) { news } else { text!["*** ", news, " ***"] }
    }

    /// Sends a script's markup, in which there may be [`art`].
    pub(crate) fn send_markup(&mut self, hearers: &[ActorId], source: &str) {
        let room = hearers.first().map(|&it| self.state[it].room());
        let concealed = room.map(|room| self.concealed_in(room, source)).unwrap_or_default();
        if concealed.is_empty() {
            return self.send_markup_as_it_is(hearers, source);
        }
        for &hearer in hearers {
            self.send_markup_as_it_is(&[hearer], &self.masked_for(hearer, &concealed, source));
        }
    }

    fn send_markup_as_it_is(&mut self, hearers: &[ActorId], source: &str) {
        let (has_art, message) = (source.contains(ART_STARTS), self.markup(source));
        let author = self.quoted_in(&message);
        let hearers = hearers.iter().filter(|&&it| !self.shuts_out(it, author));
        let (listeners, viewers): (Vec<_>, Vec<_>) =
            hearers.partition(|&&it| has_art && self.uses_screen_reader(it));
        self.send_verbatim(To::Each(&viewers), message);
        if !listeners.is_empty() {
            self.send_verbatim(To::Each(&listeners), self.markup(&described(source)));
        }
    }
}

/// Markup for a drawing that a script may keep and show to anyone. A screen reader gets
/// `description` in its place.
pub(crate) fn art(drawing: &str, description: &str) -> String {
    // These characters would end the tag, or start another attribute.
    let description = description.replace(['<', '>', '"', '='], "");
    format!("{ART_STARTS}{description}{DESCRIPTION_ENDS}{drawing}{ART_ENDS}")
}

/// `source` with each drawing replaced by its description.
fn described(source: &str) -> String {
    let mut parts = source.split(ART_STARTS);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |spoken, part| {
        let (description, rest) = part.split_once(DESCRIPTION_ENDS).unwrap_or(("", part));
        spoken + description + rest.split_once(ART_ENDS).map_or("", |it| it.1)
    })
}
