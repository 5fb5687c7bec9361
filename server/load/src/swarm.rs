//! The bots, which share one thread and have a real socket each.
//!
//! A command is sent when it is due, whether or not the last one was answered, and its wait counts
//! from then. So a server that stalls cannot slow the load down and hide the stall.

use std::{
    collections::VecDeque,
    io::{self, ErrorKind, Read, Write},
    mem,
    net::{self, SocketAddr},
    time::{Duration, Instant},
};

use anyhow::ensure;
use memchr::memmem;
use mio::{Events, Interest, Poll, Token, net::TcpStream};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    acts::{Act, Habit, LOOK, WARP},
    tally::Tally,
};

/// Telnet's GA byte, which ends each prompt and never occurs in text.
pub(crate) const PROMPT_MARK: u8 = 0xF9;

const DO_GMCP: [u8; 3] = [0xFF, 0xFD, 0xC9];

/// The most connections made in a row. Connecting blocks the bots' one thread, so more would make
/// commands late.
const MOST_CONNECTS: usize = 8;

/// How long the server may go without giving any answer that it owes.
const PATIENCE: Duration = Duration::from_secs(30);

struct Bot {
    habit: Habit,
    room: usize,
    turn: usize,
    has_account: bool,
    link: Option<Link>,
}

struct Link {
    stream: TcpStream,
    /// The commands that await an answer, each with the time that it was due. A login has no time.
    owed: VecDeque<(&'static Act, Option<Instant>)>,
    /// The bytes read since the last answer, while another answer is owed.
    heard: Vec<u8>,
}

impl Link {
    fn is_arriving(&self) -> bool {
        matches!(self.owed.front(), Some((_, None)))
    }
}

pub(crate) struct Swarm {
    address: SocketAddr,
    poll: Poll,
    bots: Vec<Bot>,
    /// The time from one of a bot's commands to its next.
    pub(crate) period: Duration,
    /// How many bots may be logging in at once.
    pub(crate) doors: usize,
    pub(crate) takes_gmcp: bool,
    queue: VecDeque<usize>,
    arriving: usize,
    owed: usize,
    chance: ChaCha8Rng,
    tally: Tally,
    buffer: Vec<u8>,
}

impl Swarm {
    /// Makes a bot for each habit and room in `cast`. No bot has logged in yet.
    pub(crate) fn new(
        address: SocketAddr,
        cast: impl IntoIterator<Item = (Habit, usize)>,
    ) -> io::Result<Self> {
        let bot = |(turn, (habit, room))| Bot { habit, room, turn, has_account: false, link: None };
        Ok(Self {
            address,
            poll: Poll::new()?,
            bots: cast.into_iter().enumerate().map(bot).collect(),
            period: Duration::from_secs(2),
            doors: 32,
            takes_gmcp: false,
            queue: VecDeque::new(),
            arriving: 0,
            owed: 0,
            chance: ChaCha8Rng::seed_from_u64(1),
            tally: Tally::default(),
            buffer: vec![0; 256 * 1024],
        })
    }

    /// Queues these bots to log in, or create their characters, during the next [`Self::play`] or
    /// [`Self::settle`].
    pub(crate) fn invite(&mut self, bots: impl IntoIterator<Item = usize>) {
        self.queue.extend(bots);
    }

    /// How many bots have been invited and are not yet in their rooms.
    pub(crate) fn outside(&self) -> usize {
        self.queue.len() + self.arriving
    }

    /// Makes a bot type `last_words` and hang up.
    pub(crate) fn leave(&mut self, id: usize, last_words: &str) {
        if let Some(mut link) = self.bots[id].link.take() {
            // The bot is leaving anyway, so a failed write does not matter.
            let _ = link.stream.write(last_words.as_bytes());
            self.owed -= link.owed.len();
            self.arriving -= usize::from(link.is_arriving());
        }
    }

    /// Makes every bot that is in its room type once in each period, at a moment of its own. It
    /// stops when `is_over`, which is given the time so far, returns true.
    pub(crate) fn play(&mut self, is_over: impl Fn(&Self, Duration) -> bool) -> io::Result<()> {
        let mut moments: Vec<_> = (0..self.bots.len())
            .map(|id| (self.period.mul_f64(self.chance.random()), id))
            .collect();
        moments.sort_unstable();
        let (start, period) = (Instant::now(), self.period);
        let mut turns = (0..)
            .flat_map(|lap| moments.iter().map(move |&(at, id)| (start + period * lap + at, id)))
            .peekable();
        let mut events = Events::with_capacity(1024);
        while !is_over(self, start.elapsed()) {
            let now = Instant::now();
            while let Some((due, id)) = turns.next_if(|&(due, _)| due <= now) {
                self.act(id, due);
            }
            let next = turns.peek().map_or(now, |&(due, _)| due);
            self.listen(&mut events, next.saturating_duration_since(Instant::now()))?;
        }
        Ok(())
    }

    /// Waits for every login and every answer, and returns what the bots saw since the last call.
    pub(crate) fn settle(&mut self) -> anyhow::Result<Tally> {
        let (mut events, mut progress) = (Events::with_capacity(1024), Instant::now());
        while let left @ 1.. = self.owed + self.queue.len() {
            self.listen(&mut events, Duration::from_millis(100))?;
            if self.owed + self.queue.len() < left {
                progress = Instant::now();
            }
            ensure!(progress.elapsed() < PATIENCE, "{left} answers never came. {}", self.example());
        }
        Ok(mem::take(&mut self.tally))
    }

    fn example(&self) -> String {
        let mut links = self.bots.iter().filter_map(|bot| bot.link.as_ref());
        let stuck = links.find_map(|link| Some((link.owed.front()?.0.line, &link.heard)));
        let describe = |(line, heard)| {
            format!("After `{line}`, one bot heard: {:.600}", String::from_utf8_lossy(heard))
        };
        stuck.map(|(line, heard)| describe((line, &heard[..]))).unwrap_or_default()
    }

    fn act(&mut self, id: usize, due: Instant) {
        let bot = &mut self.bots[id];
        if bot.link.as_ref().is_some_and(|link| !link.is_arriving()) {
            bot.turn += 1;
            let act = bot.habit.act(bot.turn, &mut self.chance);
            self.send(id, &format!("{}\r\n", act.line), act, Some(due));
        }
    }

    fn arrive(&mut self, id: usize) -> io::Result<()> {
        let mut stream = net::TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        if self.takes_gmcp {
            stream.write_all(&DO_GMCP)?;
        }
        stream.set_nonblocking(true)?;
        let mut stream = TcpStream::from_std(stream);
        self.poll.registry().register(&mut stream, Token(id), Interest::READABLE)?;
        let bot = &mut self.bots[id];
        bot.link = Some(Link { stream, owed: VecDeque::new(), heard: Vec::new() });
        let login = format!("{} open-sesame\r\n", name(id));
        // A returning bot starts where it left, and is shown that room as if it had typed `look`.
        let (lines, act) = match mem::replace(&mut bot.has_account, true) {
            true => (format!("connect {login}"), &LOOK),
            false => (format!("create {login}{} {}\r\n", WARP.line, bot.room), &WARP),
        };
        self.arriving += 1;
        self.send(id, &lines, act, None);
        Ok(())
    }

    fn send(&mut self, id: usize, lines: &str, act: &'static Act, due: Option<Instant>) {
        let Some(link) = &mut self.bots[id].link else { return };
        link.owed.push_back((act, due));
        self.owed += 1;
        if link.stream.write_all(lines.as_bytes()).is_err() {
            self.lose(id);
        }
    }

    fn lose(&mut self, id: usize) {
        self.tally.dropped += 1;
        self.leave(id, "");
    }

    fn listen(&mut self, events: &mut Events, patience: Duration) -> io::Result<()> {
        let free = self.doors.saturating_sub(self.arriving).min(MOST_CONNECTS);
        for id in Vec::from_iter(self.queue.drain(..free.min(self.queue.len()))) {
            self.arrive(id)?;
        }
        match self.poll.poll(events, Some(patience)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => result?,
        }
        for event in &*events {
            self.read(event.token().0);
            if event.is_read_closed() && self.bots[event.token().0].link.is_some() {
                self.lose(event.token().0);
            }
        }
        Ok(())
    }

    fn read(&mut self, id: usize) {
        let Some(link) = &mut self.bots[id].link else { return };
        loop {
            let length = link.stream.read(&mut self.buffer).unwrap_or(0);
            let bytes = &self.buffer[..length];
            self.tally.bytes += length;
            self.tally.messages += memchr::memchr_iter(PROMPT_MARK, bytes).count();
            if !link.owed.is_empty() {
                link.heard.extend(bytes);
            }
            if length < self.buffer.len() {
                break;
            }
        }
        while let Some(&(act, due)) = link.owed.front()
            && let Some(at) =
                act.answers.iter().filter_map(|it| memmem::find(&link.heard, it.as_bytes())).min()
        {
            link.owed.pop_front();
            link.heard.drain(..if link.owed.is_empty() { link.heard.len() } else { at + 1 });
            self.owed -= 1;
            match due {
                Some(due) => self.tally.waits.push(due.elapsed()),
                None => self.arriving -= 1,
            }
        }
    }
}

/// A bot's name, made of letters because names cannot hold digits.
fn name(id: usize) -> String {
    let letters =
        [1, 26, 26 * 26, 26 * 26 * 26].map(|unit| char::from(b'a' + (id / unit % 26) as u8));
    "Bot".chars().chain(letters).collect()
}
