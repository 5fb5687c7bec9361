//! What the supervisor and the host say to each other. The gateway's messages travel inside these.

use std::{fmt, net::IpAddr};

use serde::{Deserialize, Serialize};

use crate::{Client, Event, LinkId, Reply, Status};

/// A message from the supervisor. It has no `Debug`, because a line may be a password.
#[derive(Serialize, Deserialize)]
pub enum ToHost {
    /// The database is free, so the host may open it and start.
    Begin(StartInfo),
    Event(Event),
    /// This takes the place of [`Event::Connected`] for a link that an earlier host had.
    Resume(ResumedLink),
    /// The host is to save and stop, leaving the links to another host.
    Yield,
    /// The answer to [`FromHost::WantRestart`] if it is not [`Self::Yield`].
    RestartFailed(String),
    Shutdown,
}

/// What the supervisor keeps from one host to the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct StartInfo {
    /// The code that makes a player the first admin. It must not be guessable, so it is not from
    /// the seed.
    pub claim_code: String,
    /// How many hosts have come before this one.
    pub restarts: u64,
    pub disabled: Vec<DisabledScript>,
    /// The last host's last [`FromHost::HandoverState`].
    pub handover_state: String,
}

/// A script that was running when a host failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DisabledScript {
    pub script: ScriptId,
    pub cause: HostFailure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResumedLink {
    pub link: LinkId,
    pub address: IpAddr,
    pub client: Client,
    /// The account that the link has logged in to.
    pub user: Option<u32>,
    /// The link's last line was begun and never answered, so it may or may not have taken effect.
    pub was_interrupted: bool,
    /// The link's input is hidden, so its next line is a password and must be taken for nothing
    /// else.
    pub awaits: Option<PasswordPrompt>,
}

/// What a link with hidden input has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PasswordPrompt {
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
    /// A reply for several links, which [`SentReply::Shared`] names by its position among those shared.
    Share(Reply),
    Unshare,
    Send(LinkId, Vec<SentReply>),
    /// The link has logged in to this account, and that is stored.
    LoggedIn(LinkId, u32),
    /// The link is being asked for the password with which to log in to this account.
    AskedForPassword(LinkId, u32),
    Status(Box<Status>),
    /// State that is not stored, but is worth handing to the next host.
    HandoverState(String),
    WantRestart,
    Heartbeat,
    Ended(Ending),
}

#[derive(Serialize, Deserialize)]
pub enum SentReply {
    Own(Reply),
    Shared(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The server is to stop too.
    ShutDown,
    Yielded,
}

/// One version of one script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptId {
    pub path: String,
    /// The hash of the script's source.
    pub hash: u64,
}

/// How a host failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostFailure {
    Stall {
        seconds: u64,
    },
    Memory {
        megabytes: u64,
    },
    /// The host died by itself, in this way.
    Crash(String),
    /// Something outside the server killed the host.
    Killed,
    /// The host neither sent messages nor used the processor, as when it is stopped or deadlocked.
    Silence {
        seconds: u64,
    },
}

/// The text finishes a sentence that begins "the game".
impl fmt::Display for HostFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stall { seconds } => write!(f, "stalled for {seconds} s (limits.stall_seconds)"),
            Self::Memory { megabytes } => write!(f, "grew past {megabytes} MB (limits.memory_mb)"),
            Self::Crash(how) => write!(f, "crashed ({how})"),
            Self::Silence { seconds } => write!(f, "did nothing at all for {seconds} s"),
            Self::Killed => f.write_str("was killed"),
        }
    }
}
