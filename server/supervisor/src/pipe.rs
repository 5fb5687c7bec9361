//! The host's end of the pipes.

use std::{hash::BuildHasher, io, sync::Arc, time::Duration};

use chitter_protocol::{
    Event, FromHost, LinkId, Reply, SentReply, StartInfo, ToHost, VERSION, frame,
};
use chitter_text::Text;
use rustc_hash::{FxBuildHasher, FxHashMap};
use tokio::io::AsyncWriteExt;

use crate::{ProgressWriter, inbox::Inbox};

/// The longest that a running host may go without saying something.
pub const HEARTBEAT: Duration = Duration::from_millis(500);

pub struct SupervisorPipe {
    pipes: pipes::Pair,
    writer: ProgressWriter,
    inbox: Inbox,
    events_taken: u64,
    unsent: Vec<u8>,
    /// Each shared reply and its position, keyed by the reply's address. Keeping the reply here
    /// stops that address from being used again.
    shared: FxHashMap<usize, (usize, Reply)>,
    /// A hash of each link's last prompt, from its first line on. Before that the gateway may drop one.
    prompts: FxHashMap<LinkId, Option<u64>>,
}

impl SupervisorPipe {
    /// Tells the gateway that the world is loaded, and waits to be told to begin. Returns `None` if
    /// the gateway goes away first.
    pub async fn connect(writer: ProgressWriter) -> io::Result<Option<(Self, StartInfo)>> {
        let mut pipe = Self {
            pipes: pipes::open()?,
            writer,
            inbox: Inbox::default(),
            events_taken: 0,
            unsent: Vec::new(),
            shared: FxHashMap::default(),
            prompts: FxHashMap::default(),
        };
        pipe.tell(&FromHost::Loaded { version: VERSION });
        pipe.flush().await;
        while pipe.wait().await {
            if let Some(ToHost::Begin(start_info)) = pipe.inbox.take()? {
                return Ok(Some((pipe, start_info)));
            }
        }
        Ok(None)
    }

    /// Waits for more from the gateway, and says whether it is still there. It can be cancelled.
    pub async fn wait(&mut self) -> bool {
        self.inbox.fill(&mut self.pipes.0).await
    }

    /// Takes the next message that has come. A line or a call is noted as begun, unless the host
    /// says that it is stopping; then it is left for the next host.
    pub fn take(&mut self, is_stopping: bool) -> io::Result<Option<ToHost>> {
        loop {
            let message = self.inbox.take()?;
            let Some(ToHost::Event(event)) = &message else { return Ok(message) };
            self.events_taken += 1;
            match event {
                Event::Line { link, .. } => _ = self.prompts.entry(*link).or_default(),
                Event::Disconnected { link } => _ = self.prompts.remove(link),
                _ => {}
            }
            if matches!(event, Event::Line { .. } | Event::Called { .. }) {
                if is_stopping {
                    continue;
                }
                self.writer.begin_event(self.events_taken);
            }
            return Ok(message);
        }
    }

    pub fn tell(&mut self, message: &FromHost) {
        frame::encode(message, &mut self.unsent);
    }

    /// A message that many links get crosses once, and a prompt only when it changes.
    pub fn send(&mut self, link: LinkId, replies: Vec<Reply>) {
        let sent = replies.into_iter().map(|reply| self.wrap(link, reply)).collect();
        self.tell(&FromHost::Send(link, sent));
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// A gateway that has gone shows in [`Self::wait`].
    pub async fn flush(&mut self) {
        if !self.shared.is_empty() {
            self.shared.clear();
            self.tell(&FromHost::Unshare);
        }
        if self.pipes.1.write_all(&self.unsent).await.is_ok() {
            let _ = self.pipes.1.flush().await;
        }
        self.unsent.clear();
    }

    fn wrap(&mut self, link: LinkId, reply: Reply) -> SentReply {
        let (address, holders) = match &reply {
            Reply::Text(it) => (Arc::as_ptr(it).addr(), Arc::strong_count(it)),
            Reply::Data(it) => (Arc::as_ptr(it).addr(), Arc::strong_count(it)),
            Reply::Prompt(it) if self.is_repeat(link, it) => {
                return SentReply::Own(Reply::PromptAgain);
            }
            _ => (0, 1),
        };
        if holders == 1 {
            return SentReply::Own(reply);
        }
        let next = self.shared.len();
        let &mut (position, _) = self.shared.entry(address).or_insert_with(|| {
            frame::encode(&FromHost::Share(reply.clone()), &mut self.unsent);
            (next, reply)
        });
        SentReply::Shared(position)
    }

    fn is_repeat(&mut self, link: LinkId, prompt: &Text) -> bool {
        let hash = FxBuildHasher.hash_one(prompt);
        self.prompts.get_mut(&link).is_some_and(|last| last.replace(hash) == Some(hash))
    }
}

#[cfg(unix)]
mod pipes {
    use std::{io, os::fd::AsFd};

    use tokio::net::unix::pipe::{Receiver, Sender};

    pub(super) type Pair = (Receiver, Sender);

    pub(super) fn open() -> io::Result<Pair> {
        let input = Receiver::from_owned_fd(io::stdin().as_fd().try_clone_to_owned()?)?;
        Ok((input, Sender::from_owned_fd(io::stdout().as_fd().try_clone_to_owned()?)?))
    }
}

/// These pipes go by way of other threads, which is slower.
#[cfg(not(unix))]
mod pipes {
    pub(super) type Pair = (tokio::io::Stdin, tokio::io::Stdout);

    pub(super) fn open() -> std::io::Result<Pair> {
        Ok((tokio::io::stdin(), tokio::io::stdout()))
    }
}
