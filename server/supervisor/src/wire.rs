//! What the gateway and the host say to each other, and its form in the pipes.

use std::{io, net::IpAddr};

use chitter_gateway::{Client, Event, LinkId, Reply, Status};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::io::{AsyncRead, AsyncReadExt};

use crate::{Breakdown, ScriptId};

/// A running gateway takes a host only of its own version. Raise it with any change to these
/// types, or to those that they hold.
pub(crate) const VERSION: u32 = 2;

const READ_BYTES: usize = 64 * 1024;

/// It has no `Debug`, because a line may be a password.
#[derive(Serialize, Deserialize)]
pub enum ToHost {
    /// The database is free: open it, and carry on.
    Begin(Briefing),
    Event(Event),
    /// Takes the place of [`Event::Connected`] for a link that an earlier host had.
    Resume(Seat),
    /// Save and stop, leaving the links to another host.
    Yield,
    /// The answer to [`FromHost::WantRestart`] if it is not [`Self::Yield`].
    RestartFailed(String),
    Shutdown,
}

/// What outlives a host.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Briefing {
    /// What makes a player the first admin. It must not be guessable, so it is not from the seed.
    pub claim_code: String,
    /// How many hosts have come before this one.
    pub restarts: u64,
    pub disabled: Vec<Disabled>,
    /// The last host's last [`FromHost::Memento`].
    pub memento: String,
}

/// A script that was running when a host broke down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disabled {
    pub script: ScriptId,
    pub cause: Breakdown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub link: LinkId,
    pub address: IpAddr,
    pub client: Client,
    /// The account that it has logged in to.
    pub user: Option<u32>,
    /// Its last line was begun and never answered, so it may or may not have taken effect.
    pub was_interrupted: bool,
    /// Its input is hidden, so its next line is a password and must be taken for nothing else.
    pub awaits: Option<Secret>,
}

/// What a link with hidden input has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Secret {
    /// The password with which to log in to this account.
    Login(u32),
    Other,
}

#[derive(Serialize, Deserialize)]
pub enum FromHost {
    /// The world is read. This must stay the first variant, and the same, in every version.
    Loaded {
        version: u32,
    },
    /// The database is open, and events are welcome.
    Ready {
        wants_admin: bool,
    },
    /// A reply for several links, which [`Parcel::Shared`] names by its position among those shared.
    Share(Reply),
    Unshare,
    Send(LinkId, Vec<Parcel>),
    /// The link has logged in to this account, and that is stored.
    Seated(LinkId, u32),
    /// The link is being asked for the password with which to log in to this account.
    Asked(LinkId, u32),
    Status(Box<Status>),
    /// What is not stored, but is worth handing to the next host.
    Memento(String),
    WantRestart,
    Pulse,
    Ended(Ending),
}

#[derive(Serialize, Deserialize)]
pub enum Parcel {
    Own(Reply),
    Shared(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The server is to stop too.
    ShutDown,
    Yielded,
}

/// Adds a message to `bytes`, after its length.
pub(crate) fn encode(message: &impl Serialize, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    bytes.extend([0; 4]);
    // Neither a `Vec` nor these types can refuse to be written.
    let _ = postcard::to_io(message, &mut *bytes);
    let length = (bytes.len() - start - 4) as u32;
    bytes[start..start + 4].copy_from_slice(&length.to_le_bytes());
}

/// Bytes that have been read, and not yet decoded.
#[derive(Default)]
pub(crate) struct Inbox {
    bytes: Vec<u8>,
    decoded: usize,
}

impl Inbox {
    /// Reads once, and says whether more may come. Cancelling it loses nothing.
    pub(crate) async fn fill(&mut self, pipe: &mut (impl AsyncRead + Unpin)) -> bool {
        self.bytes.drain(..self.decoded);
        self.decoded = 0;
        self.bytes.reserve(READ_BYTES);
        pipe.read_buf(&mut self.bytes).await.is_ok_and(|bytes| bytes > 0)
    }

    /// The next message, if all of it has come.
    pub(crate) fn take<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let frame = self.bytes[self.decoded..]
            .split_first_chunk()
            .and_then(|(&length, rest)| rest.get(..u32::from_le_bytes(length) as usize));
        let Some(frame) = frame else { return Ok(None) };
        self.decoded += 4 + frame.len();
        postcard::from_bytes(frame).map(Some).map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn messages_come_whole_however_the_bytes_are_cut() {
        let mut bytes = Vec::new();
        for text in ["one", "", "three"] {
            encode(&FromHost::Memento(text.to_owned()), &mut bytes);
        }
        let (mut inbox, mut heard) = (Inbox::default(), Vec::new());
        for byte in bytes {
            assert!(inbox.fill(&mut &[byte][..]).await);
            if let Some(FromHost::Memento(text)) = inbox.take().unwrap() {
                heard.push(text);
            }
        }
        assert_eq!(heard, ["one", "", "three"]);
    }

    #[test]
    fn any_gateway_can_read_any_hosts_version() {
        let mut bytes = Vec::new();
        encode(&FromHost::Loaded { version: 7 }, &mut bytes);
        assert_eq!(bytes, [2, 0, 0, 0, 0, 7]);
    }
}
