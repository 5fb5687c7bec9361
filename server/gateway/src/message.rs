//! All that the gateway and the host say to each other.

use std::{fmt, net::IpAddr, sync::Arc};

use chitter_text::Text;
use serde::{Deserialize, Serialize};

/// One connection. Ids are never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LinkId(pub u64);

impl fmt::Display for LinkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// From the gateway. It has no `Debug`, because a line may be a password.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The link's first line follows the first [`Reply::Ready`].
    Connected { link: LinkId, address: IpAddr },
    /// A typed line, with no control characters. The next waits for [`Reply::Ready`].
    Line { link: LinkId, text: String },
    /// The link's last event, whichever side closed it.
    Disconnected { link: LinkId },
}

/// From the host, to one link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// A message: wrapped, and ended with a newline.
    Text(Arc<Text>),
    /// A prompt: no newline, but the prompt mark.
    Prompt(Text),
    /// Starts or stops hiding what is typed.
    HideInput(bool),
    /// The host is done with the last event, and will take another line.
    Ready,
    /// Sends what is waiting, then hangs up.
    Close,
}
