//! A server with no game, which shows the least that it can cost to read these commands and write
//! this much.
//!
//! It has one thread and no runtime. All its output for one client in one pass goes in one write.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::SocketAddr,
};

use mio::{
    Events, Interest, Poll, Token,
    net::{TcpListener, TcpStream},
};

use crate::{acts::Act, swarm::PROMPT_MARK, tally::Tally};

const LISTENER: Token = Token(usize::MAX);

/// What to write for each command, on average.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Traffic {
    pub(crate) messages: f64,
    pub(crate) bytes: f64,
}

impl Traffic {
    pub(crate) fn of(tally: &Tally) -> Self {
        let [messages, bytes] =
            [tally.messages, tally.bytes].map(|total| tally.for_each_command(total as f64));
        Self { messages, bytes }
    }
}

struct Client {
    stream: TcpStream,
    typed: Vec<u8>,
    unsent: Vec<u8>,
}

struct Baseline {
    traffic: Traffic,
    /// The fractions of a message and of a byte that are carried over to the next command.
    owed: Traffic,
    clients: Vec<Client>,
    waiting: Vec<usize>,
}

pub(crate) fn run(traffic: Traffic) -> anyhow::Result<()> {
    let listener = listen()?;
    writeln!(io::stdout(), "listening telnet={}", listener.local_addr()?)?;
    serve(listener, traffic)
}

fn listen() -> io::Result<TcpListener> {
    TcpListener::bind(SocketAddr::from(([127, 0, 0, 1], 0)))
}

fn serve(mut listener: TcpListener, traffic: Traffic) -> anyhow::Result<()> {
    let (mut poll, mut events) = (Poll::new()?, Events::with_capacity(1024));
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    let owed = Traffic { messages: 0.0, bytes: 0.0 };
    let mut it = Baseline { traffic, owed, clients: Vec::new(), waiting: Vec::new() };
    loop {
        match poll.poll(&mut events, None) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            result => result?,
        }
        for event in &events {
            if event.token() != LISTENER {
                it.read(event.token().0);
                continue;
            }
            while let Ok((mut stream, _)) = listener.accept() {
                stream.set_nodelay(true)?;
                poll.registry().register(
                    &mut stream,
                    Token(it.clients.len()),
                    Interest::READABLE,
                )?;
                it.clients.push(Client { stream, typed: Vec::new(), unsent: Vec::new() });
            }
        }
        it.flush();
    }
}

impl Baseline {
    fn read(&mut self, id: usize) {
        let (client, mut bytes) = (&mut self.clients[id], [0; 4096]);
        let length = client.stream.read(&mut bytes).unwrap_or(0);
        client.typed.extend(&bytes[..length]);
        while let Some(end) = memchr::memchr(b'\n', &self.clients[id].typed) {
            let act = Act::of(self.clients[id].typed.drain(..=end).as_slice());
            if let Some(act) = act {
                self.answer(id, act);
            }
        }
    }

    /// Writes one message as the answer, and the remaining messages to the clients that connected
    /// next.
    fn answer(&mut self, id: usize, act: &Act) {
        self.owed.messages += self.traffic.messages;
        self.owed.bytes += self.traffic.bytes;
        let messages = self.owed.messages.floor().max(1.0);
        let length = (self.owed.bytes / messages).floor();
        self.owed.messages -= messages;
        self.owed.bytes -= length * messages;
        for step in 0..messages as usize {
            let hearer = (id + step) % self.clients.len();
            let unsent = &mut self.clients[hearer].unsent;
            if unsent.is_empty() {
                self.waiting.push(hearer);
            }
            let end = unsent.len() + (length as usize).saturating_sub(1);
            unsent.extend(if step == 0 { act.answers[0] } else { "" }.bytes());
            unsent.resize(end.max(unsent.len()), b'.');
            unsent.push(PROMPT_MARK);
        }
    }

    /// Writes the waiting output. Whatever does not fit is tried again after the next pass.
    fn flush(&mut self) {
        self.waiting.retain(|&id| {
            let Client { stream, unsent, .. } = &mut self.clients[id];
            unsent.drain(..stream.write(unsent).unwrap_or(0));
            !unsent.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::{acts::Habit, swarm::Swarm};

    #[test]
    fn the_bots_count_what_the_baseline_was_told_to_write() {
        let listener = listen().unwrap();
        let mut swarm = Swarm::new(listener.local_addr().unwrap(), [(Habit::Talk, 1)]).unwrap();
        thread::spawn(|| serve(listener, Traffic { messages: 3.5, bytes: 300.0 }));
        swarm.invite([0]);
        let tally = swarm.settle().unwrap();
        assert_eq!((tally.messages, tally.bytes, tally.dropped), (3, 300, 0));
    }
}
