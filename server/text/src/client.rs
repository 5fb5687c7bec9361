//! What the game sends a player's client besides text.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Colors;

/// How a player has asked to be shown text. `None` leaves it to what their client reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub screen_reader: bool,
    pub colors: Option<Colors>,
    pub ascii: Option<bool>,
    pub paging: Paging,
}

/// When long output stops for Enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paging {
    #[default]
    Off,
    /// At the height of the client's window.
    Window,
    Rows(u16),
}

/// One GMCP message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Package {
    /// The package's name, such as `Char.Vitals`.
    pub name: Cow<'static, str>,
    /// The package's value, as strict JSON.
    pub json: String,
}
