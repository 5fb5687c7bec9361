//! What a browser or a GMCP client shows of a game.

use serde::Serialize;
use serde_json::{Value, json};

/// A game's panel. It is sent as the game's GMCP package whenever it changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// The browser client draws this one itself.
    Plain(PlainPanel),
    /// A JSON object, which the game's own [web files](crate::About::web_files) draw.
    Custom(Value),
}

/// A panel of text and buttons. Its strings are plain text, with no markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlainPanel {
    pub title: String,
    pub lines: Vec<String>,
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Button {
    pub label: String,
    /// The line that a press sends, as if the player had typed it.
    pub command: String,
}

impl Button {
    pub fn new(label: impl Into<String>, command: impl Into<String>) -> Self {
        Self { label: label.into(), command: command.into() }
    }
}

impl Panel {
    /// A custom panel from a struct. `None` if JSON cannot hold it.
    pub fn custom(panel: &impl Serialize) -> Option<Self> {
        serde_json::to_value(panel).ok().map(Self::Custom)
    }

    /// The value of a game's GMCP package, for a player with this panel or with none.
    pub fn package_value(panel: Option<Self>) -> Value {
        let is_active = panel.is_some();
        let mut value = match panel {
            Some(Self::Plain(panel)) => json!(panel),
            Some(Self::Custom(value)) => value,
            None => json!({}),
        };
        if let Some(object) = value.as_object_mut() {
            object.insert("active".into(), is_active.into());
        }
        value
    }
}
