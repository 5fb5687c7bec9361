//! A session with a made-up host and clock. The `telnet` fuzz target shares this file.

use std::{
    io::{ErrorKind, Read},
    sync::Arc,
    time::Instant,
};

use chitter_protocol::{Client, Event, LinkId, Reply};
use chitter_text::{Package, Preferences, Text};
use flate2::bufread::ZlibDecoder;

use crate::{
    Limits,
    latest_status::LatestStatus,
    session::{Frontend, Session, Terminal},
};

pub(super) const LIMITS: Limits =
    Limits { links: 1, connections_per_ip: 0, commands_per_second: 0, line_bytes: 64 };

/// A session whose opening has been sent, and whose host is ready.
pub(super) struct Rig<F = Terminal> {
    pub(super) session: Session<F>,
    pub(super) now: Instant,
    /// Each description that the host has had.
    pub(super) described: Vec<Client>,
}

pub(super) fn terminal() -> Terminal {
    Terminal::new(LatestStatus::default(), LIMITS.line_bytes)
}

impl Rig {
    pub(super) fn new() -> Self {
        Self::with(terminal(), LIMITS)
    }
}

impl<F: Frontend> Rig<F> {
    pub(super) fn with(frontend: F, limits: Limits) -> Self {
        let now = Instant::now();
        let mut rig =
            Self { session: Session::new(frontend, limits, now), now, described: Vec::new() };
        rig.host([Reply::Ready]);
        rig
    }

    /// What the client is sent in answer to `bytes`.
    pub(super) fn client(&mut self, bytes: &[u8]) -> Wire {
        self.session.receive(bytes);
        self.sent()
    }

    /// What the client is sent because of `replies`.
    pub(super) fn host(&mut self, replies: impl IntoIterator<Item = Reply>) -> Wire {
        self.session.reply(replies);
        self.sent()
    }

    pub(super) fn sent(&mut self) -> Wire {
        let sent = self.session.output().to_vec();
        self.session.consume_output(sent.len());
        Wire(sent)
    }

    /// The next line, if its turn has come.
    pub(super) fn line(&mut self) -> Option<String> {
        loop {
            match self.session.take_event(LinkId(1), self.now)? {
                Event::Line { text, .. } => return Some(text),
                Event::Described { client, .. } => self.described.push(client),
                _ => panic!("not a session's event"),
            }
        }
    }

    /// The lines that a host which is always ready gets now.
    pub(super) fn lines(&mut self) -> Vec<String> {
        std::iter::from_fn(|| {
            self.session.reply([Reply::Ready]);
            self.line()
        })
        .collect()
    }
}

/// Bytes that a failed assertion shows legibly.
#[derive(PartialEq)]
pub(super) struct Wire(pub(super) Vec<u8>);

pub(super) const START_COMPRESSING: &[u8] = b"\xff\xfa\x56\xff\xf0";

impl Wire {
    /// The bytes as a client reads them, with each compressed stream inflated.
    pub(super) fn inflated(&self) -> Self {
        let (mut rest, mut plain) = (&self.0[..], Vec::new());
        while let Some(&byte) = rest.split_off_first() {
            plain.push(byte);
            if plain.ends_with(START_COMPRESSING) {
                // A stream that is still in use has no end.
                if let Err(error) = ZlibDecoder::new(&mut rest).read_to_end(&mut plain) {
                    assert_eq!(error.kind(), ErrorKind::UnexpectedEof);
                }
            }
        }
        Self(plain)
    }
}

impl<const N: usize> PartialEq<&[u8; N]> for Wire {
    fn eq(&self, other: &&[u8; N]) -> bool {
        self.0 == *other
    }
}

impl std::fmt::Debug for Wire {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "\"{}\"", self.0.escape_ascii())
    }
}

pub(super) fn message(text: impl Into<Text>) -> Reply {
    Reply::Text(Arc::new(text.into()))
}

pub(super) fn prompt(text: &str) -> Reply {
    Reply::Prompt(text.into())
}

pub(super) fn data(name: &'static str, json: &str) -> Reply {
    Reply::Data(Arc::new(Package { name: name.into(), json: json.into() }))
}

pub(super) fn logged_in() -> Reply {
    Reply::Prefer(Preferences::default())
}

pub(super) fn sub(option: u8, body: impl AsRef<[u8]>) -> Vec<u8> {
    [&[0xff, 0xfa, option], body.as_ref(), b"\xff\xf0"].concat()
}
