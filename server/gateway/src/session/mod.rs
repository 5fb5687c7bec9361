//! One connection, with no socket and no clock: bytes and replies go in, events and bytes come out.
//!
//! The rules for every player are here. What differs for one kind of client is in its [`Frontend`].

mod browser;
mod queue;
mod rate_limit;
mod renderings;
mod terminal;
#[cfg(test)]
mod tests;
mod unsent;

use std::time::{Duration, Instant};

use chitter_protocol::{Client, Event, Gap, LinkId, Reply};
use chitter_text::{Text, Tone, text};

pub(crate) use self::{
    browser::{Browser, Spans},
    queue::clean_line,
    rate_limit::RateLimit,
    terminal::Terminal,
};
use self::{queue::Queue, unsent::Unsent};
use crate::{
    Limits,
    limits::{
        ANSWER_BYTES, DESCRIPTIONS_PER_SECOND, HOLD_INPUT_BYTES, NOT_READING_TIME, OUTPUT_BYTES,
    },
};

/// Why a session is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The client will send no more, and all that it did send has run.
    ClientLeft,
    /// The link was sent [`Reply::Close`], or came only to ask a question.
    Closed,
    /// The client fell far behind with its output, and then took none for a long time.
    NotReading,
}

/// The protocol of one kind of client: a telnet terminal or our browser page.
pub(crate) trait Frontend {
    /// Sends whatever must come before the host's first reply.
    fn open(&mut self, _link: &mut Traffic) {}

    fn receive(&mut self, bytes: &[u8], link: &mut Traffic);

    fn show(&mut self, reply: Reply, link: &mut Traffic);

    /// Shows a message that the host knows nothing of, and so sends no prompt after.
    fn notice(&mut self, text: Text, link: &mut Traffic) {
        self.show(Reply::Text(text.into()), link);
    }

    /// An over-long line is refused in its turn, so that the player can tell which one it was.
    fn refuse_long_lines(&mut self, link: &mut Traffic) {
        while !link.closed && link.queue.skip_to_refusal() {
            let limit = link.queue.line_bytes();
            let refusal = text!["That line was ignored: the limit is ", limit, " bytes."];
            self.notice(Tone::Alert.paint(refusal), link);
        }
    }

    /// Notes that a line has gone to the host, whose answer comes next.
    fn expect_answer(&mut self) {}

    fn client(&self) -> Client;
}

/// What is on its way to the host and to the client.
pub(crate) struct Traffic {
    queue: Queue,
    unsent: Unsent,
    closed: bool,
}

pub(crate) struct Session<F> {
    frontend: F,
    traffic: Traffic,
    input_ended: bool,
    /// What is being left out, while the client is behind.
    gap: Option<Box<Gap>>,
    /// When a client that is behind stopped taking output.
    stalled_since: Option<Instant>,
    /// What the host was last told of the client, and whether that is out of date.
    described: Client,
    redescribe: bool,
    /// A description can make the host send all of a player's data, so they are paced too.
    descriptions: RateLimit,
}

impl<F: Frontend> Session<F> {
    pub(crate) fn new(mut frontend: F, limits: Limits, now: Instant) -> Self {
        let queue = Queue::new(limits, now);
        let mut traffic = Traffic { queue, unsent: Unsent::default(), closed: false };
        frontend.open(&mut traffic);
        let described = Client::default();
        Self {
            redescribe: frontend.client() != described,
            frontend,
            traffic,
            input_ended: false,
            gap: None,
            stalled_since: None,
            described,
            descriptions: RateLimit::new(DESCRIPTIONS_PER_SECOND, now),
        }
    }

    /// Whether to read from the client. Not reading is what bounds the lines that wait.
    pub(crate) fn wants_input(&self) -> bool {
        !self.input_ended && self.traffic.queue.has_room() && !self.is_holding_input()
    }

    /// Takes bytes from the client.
    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.frontend.receive(bytes, &mut self.traffic);
        self.redescribe = self.frontend.client() != self.described;
        self.settle();
    }

    /// Notes that the client will send no more. A line that it left unfinished never runs.
    pub(crate) fn end_input(&mut self) {
        self.input_ended = true;
    }

    /// Takes replies from the host.
    pub(crate) fn reply(&mut self, replies: impl IntoIterator<Item = Reply>) {
        for reply in replies {
            if self.traffic.closed {
                break;
            }
            if Gap::can_take(&reply) {
                if !self.has_room() {
                    self.gap.get_or_insert_default().take(reply);
                    continue;
                }
                self.close_gap();
            } else if matches!(reply, Reply::Close) {
                self.close_gap();
                self.traffic.closed = true;
            }
            self.traffic.queue.handle(&reply);
            self.frontend.show(reply, &mut self.traffic);
        }
        self.settle();
    }

    /// How long until [`Self::take_event`] has one, or `None` if time alone won't bring one.
    pub(crate) fn event_delay(&self, now: Instant) -> Option<Duration> {
        let line = self.traffic.queue.delay(now).filter(|_| !self.is_holding_input());
        self.description_delay(now).into_iter().chain(line).min()
    }

    /// The next event for the host, if its turn has come.
    pub(crate) fn take_event(&mut self, link: LinkId, now: Instant) -> Option<Event> {
        if self.description_delay(now) == Some(Duration::ZERO) {
            self.descriptions.spend(1, now);
            (self.described, self.redescribe) = (self.frontend.client(), false);
            return Some(Event::Described { link, client: self.described.clone() });
        }
        if self.is_holding_input() {
            return None;
        }
        let text = self.traffic.queue.take(now)?;
        self.frontend.expect_answer();
        Some(Event::Line { link, text })
    }

    /// The bytes waiting for the client.
    pub(crate) fn output(&self) -> &[u8] {
        self.traffic.unsent.bytes()
    }

    /// Forgets the first `bytes` of [`Self::output`].
    pub(crate) fn consume_output(&mut self, bytes: usize) {
        self.traffic.unsent.consume(bytes);
        self.stalled_since.take_if(|_| bytes > 0);
        if self.traffic.unsent.len() <= OUTPUT_BYTES / 2 {
            self.close_gap();
            self.traffic.unsent.seal();
        }
    }

    /// If the client is behind, how much longer it has to take some output. At zero it has stopped
    /// reading. One that keeps taking some is never given up on, however slow it is.
    pub(crate) fn time_left_to_read(&mut self, now: Instant) -> Option<Duration> {
        let is_behind = self.gap.is_some() || self.traffic.unsent.len() >= OUTPUT_BYTES;
        let since = is_behind.then(|| *self.stalled_since.get_or_insert(now))?;
        Some(NOT_READING_TIME.saturating_sub(now - since))
    }

    /// Once this is `Some`, all that is left to do is to send [`Self::final_output`] and hang up.
    pub(crate) fn ending(&self) -> Option<Ending> {
        // Password guessers who had hung up could otherwise keep all of an address's connections.
        let is_done = self.traffic.queue.is_idle() || self.traffic.queue.is_password_delayed();
        if self.traffic.closed {
            Some(Ending::Closed)
        } else if self.input_ended && is_done {
            Some(Ending::ClientLeft)
        } else {
            None
        }
    }

    /// The rest of the output, properly ended.
    pub(crate) fn final_output(&mut self) -> &[u8] {
        self.traffic.unsent.finish();
        self.output()
    }

    /// Whether a message may be added to what is waiting. An answer has more room than the rest.
    fn has_room(&self) -> bool {
        let waiting = self.traffic.unsent.len();
        match self.traffic.queue.host_ready() {
            true => self.gap.is_none() && waiting < OUTPUT_BYTES,
            false => waiting < ANSWER_BYTES,
        }
    }

    /// Only the answers to a client's own lines can put it this far behind, so those lines are made
    /// to wait.
    fn is_holding_input(&self) -> bool {
        self.traffic.unsent.len() >= HOLD_INPUT_BYTES
    }

    fn close_gap(&mut self) {
        for reply in self.gap.take().into_iter().flat_map(|gap| gap.close()) {
            self.frontend.show(reply, &mut self.traffic);
        }
    }

    fn description_delay(&self, now: Instant) -> Option<Duration> {
        self.redescribe.then(|| self.descriptions.delay(now))
    }

    fn settle(&mut self) {
        self.frontend.refuse_long_lines(&mut self.traffic);
        self.traffic.unsent.seal();
    }
}
