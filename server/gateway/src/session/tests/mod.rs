//! Sessions driven by hand: bytes in, lines and bytes out, on a made-up clock.

mod chunking;
mod flow;
mod input;
mod negotiation;
mod output;

use std::sync::Arc;

use super::*;

const LIMITS: Limits =
    Limits { links: 1, connections_per_ip: 0, commands_per_second: 0, line_bytes: 64 };

/// A session whose opening has been sent, and whose host is ready.
struct Rig {
    session: Session,
    now: Instant,
}

impl Rig {
    fn new() -> Self {
        Self::with(LIMITS)
    }

    fn with(limits: Limits) -> Self {
        let now = Instant::now();
        let mut rig = Self { session: Session::new(limits, now), now };
        rig.host([Reply::Ready]);
        rig
    }

    /// What the client is sent in answer to `bytes`.
    fn client(&mut self, bytes: &[u8]) -> Wire {
        self.session.receive(bytes);
        self.sent()
    }

    /// What the client is sent because of `replies`.
    fn host(&mut self, replies: impl IntoIterator<Item = Reply>) -> Wire {
        self.session.reply(replies);
        self.sent()
    }

    fn sent(&mut self) -> Wire {
        let sent = self.session.output().to_vec();
        self.session.consume_output(sent.len());
        Wire(sent)
    }

    /// The lines that a host which is always ready gets now.
    fn lines(&mut self) -> Vec<String> {
        std::iter::from_fn(|| {
            self.session.reply([Reply::Ready]);
            self.session.take_line(self.now)
        })
        .collect()
    }
}

/// Bytes that a failed assertion shows legibly.
#[derive(PartialEq)]
struct Wire(Vec<u8>);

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

fn message(text: impl Into<Text>) -> Reply {
    Reply::Text(Arc::new(text.into()))
}

fn prompt(text: &str) -> Reply {
    Reply::Prompt(text.into())
}
