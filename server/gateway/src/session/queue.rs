//! The lines that wait for the host, which takes one at a time.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use chitter_protocol::Reply;

use super::rate_limit::RateLimit;
use crate::{Limits, limits::WAITING_LINES};

/// What a client has sent for the host.
pub(super) enum Typed {
    Line(String),
    /// A line that a client made from a password or a token. It is for the first prompt only: in
    /// the game, it could be echoed or said aloud.
    Login(String),
    TooLong,
}

/// Makes text that came whole into one line with no control characters. Returns `None` if it is
/// over `limit`.
pub(crate) fn clean_line(text: &str, limit: usize) -> Option<String> {
    let spaced = text.chars().map(|c| if c.is_ascii_whitespace() { ' ' } else { c });
    Some(spaced.filter(|c| !c.is_control()).collect::<String>()).filter(|it| it.len() <= limit)
}

pub(super) struct Queue {
    waiting: VecDeque<Typed>,
    line_bytes: usize,
    rate_limit: RateLimit,
    /// When the last line went to the host, and how long after that the host wants the next.
    taken_at: Instant,
    imposed: Duration,
    took_login: bool,
    host_ready: bool,
    logged_in: bool,
    input_hidden: bool,
}

impl Queue {
    pub(super) fn new(limits: Limits, now: Instant) -> Self {
        Self {
            waiting: VecDeque::new(),
            line_bytes: limits.line_bytes,
            rate_limit: RateLimit::new(limits.commands_per_second, now),
            taken_at: now,
            imposed: Duration::ZERO,
            took_login: false,
            host_ready: false,
            logged_in: false,
            input_hidden: false,
        }
    }

    pub(super) fn line_bytes(&self) -> usize {
        self.line_bytes
    }

    pub(super) fn host_ready(&self) -> bool {
        self.host_ready
    }

    pub(super) fn input_hidden(&self) -> bool {
        self.input_hidden
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn logged_in(&self) -> bool {
        self.logged_in
    }

    /// Whether the last line to go to the host was a [`Typed::Login`].
    pub(super) fn took_login(&self) -> bool {
        self.took_login
    }

    pub(super) fn is_idle(&self) -> bool {
        self.is_empty() && self.host_ready
    }

    /// Whether the host has a password that it will check only when its turn comes.
    pub(super) fn is_password_delayed(&self) -> bool {
        !self.host_ready && !self.logged_in && !self.imposed.is_zero()
    }

    pub(super) fn has_room(&self) -> bool {
        self.waiting.len() < WAITING_LINES
    }

    pub(super) fn push(&mut self, typed: Typed) {
        self.waiting.push_back(typed);
    }

    /// Adds text that came whole, as this kind of line.
    pub(super) fn push_text(&mut self, text: &str, kind: fn(String) -> Typed) {
        self.push(clean_line(text, self.line_bytes).map_or(Typed::TooLong, kind));
    }

    pub(super) fn handle(&mut self, reply: &Reply) {
        match *reply {
            Reply::Ready => self.host_ready = true,
            Reply::Delay(delay) => self.imposed = self.imposed.max(delay),
            Reply::Prefer(_) => self.logged_in = true,
            Reply::HideInput(hidden) => self.input_hidden = hidden,
            _ => {}
        }
    }

    /// Drops what has reached the front but must not run. It stops, and returns true, after a line
    /// that was too long.
    pub(super) fn skip_to_refusal(&mut self) -> bool {
        while self.host_ready {
            let too_long = match self.waiting.front() {
                Some(Typed::TooLong) => true,
                Some(Typed::Login(_)) if self.logged_in || self.input_hidden => false,
                _ => break,
            };
            self.waiting.pop_front();
            if too_long {
                return true;
            }
        }
        false
    }

    /// How long until [`Self::take`] has a line, or `None` if time alone won't bring one.
    pub(super) fn delay(&self, now: Instant) -> Option<Duration> {
        let imposed = (self.taken_at + self.imposed).saturating_duration_since(now);
        (self.host_ready && !self.is_empty()).then(|| self.rate_limit.delay(now).max(imposed))
    }

    pub(super) fn take(&mut self, now: Instant) -> Option<String> {
        self.delay(now).filter(Duration::is_zero)?;
        self.took_login = matches!(self.waiting.front(), Some(Typed::Login(_)));
        let (Typed::Line(line) | Typed::Login(line)) = self.waiting.pop_front()? else {
            return None;
        };
        if self.is_empty() {
            self.waiting.shrink_to(WAITING_LINES);
        }
        (self.host_ready, self.taken_at, self.imposed) = (false, now, Duration::ZERO);
        self.rate_limit.spend(1, now);
        Some(line)
    }
}
