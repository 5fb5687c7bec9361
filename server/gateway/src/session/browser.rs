//! The protocol of our own browser page, which is JSON. Each frame from the page holds one object,
//! and each frame to it holds an array.

use std::borrow::Cow;

use chitter_protocol::{Client, Reply};
use chitter_text::{Color, Colors, Paging, Preferences, Text, Tone};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::{
    Frontend, Traffic,
    queue::Typed,
    renderings::{Kind, once},
};

const NO_PAGING: &str = "This page scrolls, so paging applies only when you connect by telnet.";

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum FromPage {
    Hello {
        #[serde(default)]
        screen_reader: bool,
    },
    Line {
        text: String,
    },
    Resume {
        token: String,
    },
    /// A page cannot see a WebSocket's own pings, so it asks in this way whether the link is alive.
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum ToPage<'a> {
    Text { spans: Spans<'a> },
    Prompt { spans: Spans<'a> },
    Hide { on: bool },
    Prefer { screen_reader: bool, color: bool },
    Answered { lines: u64 },
    Pong,
    Bye,
}

impl ToPage<'_> {
    fn json(&self) -> String {
        // Serializing these types cannot fail.
        serde_json::to_string(self).unwrap_or_default()
    }

    fn send(&self, link: &mut Traffic) {
        link.unsent.append_item(self.json().as_bytes());
    }
}

#[derive(Default)]
pub(crate) struct Browser {
    /// The host's last prompt.
    prompt: Text,
    screen_reader: bool,
    /// This is `None` until the player has logged in.
    preferences: Option<Preferences>,
    /// How many lines the page has sent, and how many it has been told are answered.
    lines: u64,
    answered: u64,
}

impl Browser {
    /// Renders text in the player's colours and characters. The page itself takes colour away,
    /// since it tells names and titles by their colours.
    fn render(&self, text: &Text, said: fn(Spans<'_>) -> ToPage<'_>) -> String {
        let Preferences { colors, ascii, .. } = self.preferences.unwrap_or_default();
        let text = if ascii == Some(true) { text.to_ascii() } else { Cow::Borrowed(text) };
        let index = if colors == Some(Colors::Ansi16) { Color::index_of_16 } else { Color::index };
        said(Spans { text: &text, index }).json()
    }

    /// Whether this page is shown text as most pages are, and so can share their renderings.
    fn is_usual(&self) -> bool {
        let Preferences { colors, ascii, .. } = self.preferences.unwrap_or_default();
        colors != Some(Colors::Ansi16) && ascii != Some(true)
    }

    fn prefer(&mut self, wishes: Preferences, link: &mut Traffic) {
        let before = self.preferences.replace(wishes);
        let color = wishes.colors != Some(Colors::None);
        ToPage::Prefer { screen_reader: wishes.screen_reader, color }.send(link);
        if wishes.paging != Paging::Off && before.is_some_and(|it| it.paging != wishes.paging) {
            self.show(Reply::Text(Tone::Alert.paint(NO_PAGING).into()), link);
        }
    }

    /// Tells the page once every line that it has sent has had its answer.
    fn acknowledge(&mut self, link: &mut Traffic) {
        if self.answered < self.lines && link.queue.is_idle() {
            self.answered = self.lines;
            ToPage::Answered { lines: self.lines }.send(link);
        }
    }
}

impl Frontend for Browser {
    fn receive(&mut self, frame: &[u8], link: &mut Traffic) {
        match serde_json::from_slice(frame) {
            Ok(FromPage::Hello { screen_reader }) => self.screen_reader = screen_reader,
            Ok(FromPage::Line { text }) => {
                self.lines += 1;
                link.queue.push_text(&text, Typed::Line);
            }
            Ok(FromPage::Resume { token }) => {
                link.queue.push_text(&format!("resume {token}"), Typed::Login);
            }
            Ok(FromPage::Ping) => ToPage::Pong.send(link),
            // The parser's own words are left out, since they can quote a password.
            Err(_) => self.notice("That message was ignored: it is not one we know.".into(), link),
        }
    }

    fn show(&mut self, reply: Reply, link: &mut Traffic) {
        match &reply {
            Reply::Text(text) => {
                let render = || self.render(text, |spans| ToPage::Text { spans });
                let json = if self.is_usual() {
                    once(text, Kind::Browser, render)
                } else {
                    render().into()
                };
                link.unsent.append_item(json.as_bytes());
            }
            Reply::Prompt(text) => {
                self.prompt = text.clone();
                self.show(Reply::PromptAgain, link);
            }
            Reply::PromptAgain => {
                let json = self.render(&self.prompt, |spans| ToPage::Prompt { spans });
                link.unsent.append_item(json.as_bytes());
            }
            Reply::HideInput(on) => ToPage::Hide { on: *on }.send(link),
            Reply::Prefer(wishes) => self.prefer(*wishes, link),
            Reply::Close => ToPage::Bye.send(link),
            Reply::Data(package) => {
                // The package's value is JSON already.
                let (name, value) = (json!(package.name), &package.json);
                let value = if value.is_empty() { "null" } else { value };
                let item = format!(r#"{{"type":"data","name":{name},"value":{value}}}"#);
                link.unsent.append_item(item.as_bytes());
            }
            Reply::Ready => self.acknowledge(link),
            Reply::Delay(_) | Reply::Answer(_) => {}
        }
    }

    fn notice(&mut self, text: Text, link: &mut Traffic) {
        self.show(Reply::Text(text.into()), link);
        // For a line that was too long, this is the only answer.
        self.acknowledge(link);
    }

    fn client(&self) -> Client {
        let screen_reader = self.screen_reader;
        Client { is_browser: true, takes_data: true, screen_reader, ..Client::default() }
    }
}

/// Styled text as the pages take it.
pub(crate) struct Spans<'a> {
    text: &'a Text,
    index: fn(Color) -> u8,
}

impl<'a> Spans<'a> {
    pub(crate) fn of(text: &'a Text) -> Self {
        Self { text, index: Color::index }
    }
}

#[derive(Serialize)]
struct Span<'a> {
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    fg: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bg: Option<u8>,
}

impl Serialize for Spans<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.text.spans().map(|span| Span {
            text: span.text,
            fg: span.style.fg.map(self.index),
            bg: span.style.bg.map(self.index),
        }))
    }
}
