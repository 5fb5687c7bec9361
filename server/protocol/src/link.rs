//! All that the gateway and the host say to each other.

use std::{fmt, net::IpAddr, sync::Arc, time::Duration};

use chitter_text::{Package, Preferences, Text};
use serde::{Deserialize, Serialize};

/// One connection. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LinkId(pub u64);

impl fmt::Display for LinkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A message from the gateway. It has no `Debug`, because a line may be a password.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The link's first line follows the first [`Reply::Ready`].
    Connected { link: LinkId, address: IpAddr },
    /// What is now known of the link's client. It comes whenever that changes, without waiting for
    /// [`Reply::Ready`], and is not answered with one.
    Described { link: LinkId, client: Client },
    /// A typed line, with no control characters. The next line waits for [`Reply::Ready`].
    Line { link: LinkId, text: String },
    /// The link's last event, whichever side closed it.
    Disconnected { link: LinkId },
    /// The event of a link that is no player's. It is answered by one [`Reply::Answer`], and
    /// followed by [`Self::Disconnected`] only if the caller gives up before that.
    Called { link: LinkId, call: AdminCall },
}

/// What a client has said of itself. One that has said nothing is the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Client {
    /// The client's name, such as `MUDLET`. It is printable, and has at most 40 characters.
    pub name: Option<String>,
    /// The client is our own page, which can come back with a `Chitter.Session` token.
    pub is_browser: bool,
    /// The client takes [`Reply::Data`].
    pub takes_data: bool,
    /// This count rises each time that the client changes the packages it wants, so that all must
    /// be sent afresh.
    pub subscriptions: u32,
    pub screen_reader: bool,
}

/// A request from the admin page or `chitter ctl`. It has no `Debug`, because it may hold a
/// password.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum AdminCall {
    /// This is answered with [`Answer::SignedIn`] if the account is an admin's.
    SignIn {
        name: String,
        password: String,
        address: IpAddr,
    },
    SignOut {
        token: String,
    },
    /// This is answered with [`Answer::Overview`].
    Overview {
        token: String,
    },
    /// An admin command from the page.
    Command {
        token: String,
        line: String,
    },
    /// An admin command from the local socket.
    Control {
        line: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    SignedIn {
        token: String,
    },
    /// The JSON that the admin page shows.
    Overview(String),
    /// The command worked, what it changed is stored, and this is what it said.
    Done(Text),
    /// The command was refused, or failed.
    Failed(Text),
    /// The password or the token is no good.
    Denied(String),
}

/// What the host publishes every few seconds, for MSSP, the health check and metrics.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub name: String,
    /// When the game started, in Unix seconds.
    pub started: u64,
    pub players: usize,
    pub zones: usize,
    pub rooms: usize,
    /// This and `items` count definitions.
    pub mobs: usize,
    pub items: usize,
    /// Why the game cannot be played just now, in words that anyone may see.
    pub trouble: Option<String>,
    /// The host's metrics, in Prometheus's text format.
    pub metrics: String,
}

/// A message from the host to one link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A message, which the gateway wraps and ends with a newline.
    Text(Arc<Text>),
    /// A prompt, which ends with the prompt mark and no newline.
    Prompt(Text),
    /// The last prompt, which follows most messages unchanged.
    PromptAgain,
    /// GMCP, for a client that [takes it](Client::takes_data).
    Data(Arc<Package>),
    /// How to show what follows.
    Prefer(Preferences),
    Answer(Answer),
    /// Starts or stops hiding what is typed.
    HideInput(bool),
    /// The link's next line is to come no sooner than this after its last.
    Delay(Duration),
    /// The host is done with the last event, and will take another line.
    Ready,
    /// Sends what is waiting, then hangs up.
    Close,
}
