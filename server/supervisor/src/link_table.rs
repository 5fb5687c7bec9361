//! What the gateway must remember of each link for another host to carry on with it.
//!
//! A line is given to a second host only if the first never began it. So none runs twice, and only
//! one that was begun and not answered can be lost, which its player is told.

use std::{collections::BTreeMap, mem, net::IpAddr};

use chitter_protocol::{
    AdminCall, Client, Event, LinkId, PasswordPrompt, Reply, ResumedLink, ToHost,
};
use rustc_hash::FxHashMap;

/// Beyond this many unanswered calls, further calls are turned away.
const MOST_CALLS: usize = 1024;

/// A line or a call that the host has yet to answer.
struct Unanswered<T> {
    what: T,
    /// Its number among the events that this host has been sent. This is `None` while it waits to
    /// be sent.
    sent_as: Option<u64>,
}

impl<T> Unanswered<T> {
    /// Takes the line or call back from a host that has gone, and says whether that host had begun
    /// it.
    fn recall(&mut self, begun: u64) -> bool {
        self.sent_as.take().is_some_and(|number| number <= begun)
    }
}

struct Link {
    address: IpAddr,
    client: Client,
    user: Option<u32>,
    awaits: Option<PasswordPrompt>,
    line: Option<Unanswered<String>>,
    /// The link waits for a [`Reply::Ready`].
    awaits_ready: bool,
    /// The host has yet to answer [`ToHost::Resume`], and must get no line until it has.
    is_resuming: bool,
    was_interrupted: bool,
}

/// The table does no I/O. Messages for the host gather in `outgoing`.
#[derive(Default)]
pub(crate) struct LinkTable {
    links: FxHashMap<LinkId, Link>,
    calls: BTreeMap<LinkId, Unanswered<AdminCall>>,
    /// How many events the host has been sent. This is `None` while no host takes events.
    sent: Option<u64>,
    pub(crate) outgoing: Vec<ToHost>,
}

impl LinkTable {
    pub(crate) fn ids(&self) -> impl Iterator<Item = LinkId> {
        self.links.keys().copied()
    }

    /// Takes an event from the gateway. Returns a link that must be closed, if there is one.
    pub(crate) fn on_event(&mut self, event: Event) -> Option<LinkId> {
        let sent_as = self.sent.map(|sent| sent + 1);
        match &event {
            &Event::Connected { link, address } => {
                let new = Link {
                    address,
                    client: Client::default(),
                    user: None,
                    awaits: None,
                    line: None,
                    awaits_ready: true,
                    is_resuming: false,
                    was_interrupted: false,
                };
                self.links.insert(link, new);
            }
            Event::Described { link, client } => {
                self.links.get_mut(link)?.client.clone_from(client)
            }
            Event::Line { link, text } => {
                let link = self.links.get_mut(link)?;
                link.awaits_ready = true;
                let sent_as = sent_as.filter(|_| !link.is_resuming);
                link.line = Some(Unanswered { what: text.clone(), sent_as });
                sent_as?;
            }
            Event::Disconnected { link } => drop(self.links.remove(link)),
            &Event::Called { link, .. } if self.calls.len() >= MOST_CALLS => return Some(link),
            Event::Called { link, call } => {
                self.calls.insert(*link, Unanswered { what: call.clone(), sent_as });
            }
        }
        self.send(event);
        None
    }

    pub(crate) fn logged_in(&mut self, link: LinkId, user: u32) {
        self.links.entry(link).and_modify(|link| link.user = Some(user));
    }

    pub(crate) fn ask(&mut self, link: LinkId, user: u32) {
        self.links.entry(link).and_modify(|link| link.awaits = Some(PasswordPrompt::Login(user)));
    }

    /// Takes note of the host's replies to a link, and takes out any that are not for it.
    pub(crate) fn answer(&mut self, id: LinkId, replies: &mut Vec<Reply>) {
        let Some(link) = self.links.get_mut(&id) else { return drop(self.calls.remove(&id)) };
        let (mut is_closed, mut has_resumed) = (false, false);
        let is_answer = link.awaits_ready && link.line.is_none();
        if link.is_resuming && !is_answer && !replies.iter().any(|it| matches!(it, Reply::Text(_)))
        {
            // The old prompt is still on the player's screen.
            replies.retain(|reply| !matches!(reply, Reply::Prompt(_)));
        }
        replies.retain(|reply| {
            match *reply {
                Reply::HideInput(is_hidden) => {
                    link.awaits = is_hidden.then_some(PasswordPrompt::Other)
                }
                Reply::Close => is_closed = true,
                Reply::Ready if mem::take(&mut link.is_resuming) && link.line.is_some() => {
                    has_resumed = true;
                    return false;
                }
                Reply::Ready => {
                    (link.line, link.was_interrupted) = (None, false);
                    return mem::take(&mut link.awaits_ready);
                }
                _ => {}
            }
            true
        });
        if is_closed {
            // Someone who has quit must not be brought back.
            (link.user, link.line) = (None, None);
        } else if let Some(line) = link.line.as_mut().filter(|_| has_resumed) {
            (line.sent_as, link.was_interrupted) = (self.sent.map(|sent| sent + 1), false);
            let text = line.what.clone();
            self.send(Event::Line { link: id, text });
        }
    }

    /// Keeps events from the host, which is about to go.
    pub(crate) fn pause(&mut self) {
        self.sent = None;
    }

    /// Takes back what a host that has gone had not begun, given the last event that it began.
    /// Returns the calls that will never be answered.
    pub(crate) fn recall(&mut self, begun: u64) -> Vec<LinkId> {
        self.pause();
        self.outgoing.clear();
        for link in self.links.values_mut() {
            link.was_interrupted |= link.line.take_if(|line| line.recall(begun)).is_some();
        }
        self.calls.extract_if(.., |_, call| call.recall(begun)).map(|(link, _)| link).collect()
    }

    /// Hands everything to a new host.
    pub(crate) fn resume(&mut self) {
        let mut links: Vec<_> = self.links.iter_mut().collect();
        // Of two links to one account, the later must win.
        links.sort_by_key(|&(&id, _)| id);
        for (&id, link) in links {
            link.is_resuming = true;
            let Link { address, user, was_interrupted, awaits, .. } = *link;
            let resumed = ResumedLink {
                link: id,
                address,
                client: link.client.clone(),
                user,
                was_interrupted,
                awaits,
            };
            self.outgoing.push(ToHost::Resume(resumed));
        }
        for (number, (&link, call)) in (1..).zip(&mut self.calls) {
            call.sent_as = Some(number);
            self.outgoing.push(ToHost::Event(Event::Called { link, call: call.what.clone() }));
        }
        self.sent = Some(self.calls.len() as u64);
    }

    fn send(&mut self, event: Event) {
        if let Some(sent) = &mut self.sent {
            *sent += 1;
            self.outgoing.push(ToHost::Event(event));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Links 1 to 3, as accounts 11 to 13, after events 1 to 3.
    fn playing() -> LinkTable {
        let mut links = LinkTable::default();
        links.resume();
        for id in 1..=3 {
            links.on_event(Event::Connected { link: LinkId(id), address: [127, 0, 0, 1].into() });
            links.logged_in(LinkId(id), 10 + id as u32);
            assert_eq!(reply(&mut links, id, Reply::Ready), [Reply::Ready]);
        }
        sent(&mut links);
        links
    }

    fn reply(links: &mut LinkTable, link: u64, reply: Reply) -> Vec<Reply> {
        let mut replies = vec![reply];
        links.answer(LinkId(link), &mut replies);
        replies
    }

    fn types(links: &mut LinkTable, link: u64, text: &str) {
        links.on_event(Event::Line { link: LinkId(link), text: text.to_owned() });
    }

    fn sent(links: &mut LinkTable) -> Vec<String> {
        let describe = |message| match message {
            ToHost::Resume(it) => format!("{} as {:?}, {}", it.link, it.user, it.was_interrupted),
            ToHost::Event(Event::Line { text, .. }) => text,
            ToHost::Event(Event::Called { link, .. }) => format!("call {link}"),
            _ => "other".to_owned(),
        };
        links.outgoing.drain(..).map(describe).collect()
    }

    #[test]
    fn a_line_that_was_begun_is_dropped_and_the_others_go_again() {
        let mut links = playing();
        types(&mut links, 1, "begun");
        types(&mut links, 2, "unread");
        links.recall(4);
        types(&mut links, 3, "in the pause");
        links.resume();
        assert_eq!(
            sent(&mut links),
            ["1 as Some(11), true", "2 as Some(12), false", "3 as Some(13), false"]
        );
        assert_eq!(reply(&mut links, 1, Reply::Ready), [Reply::Ready]);
        for link in [2, 3] {
            assert_eq!(reply(&mut links, link, Reply::Ready), []);
        }
        assert_eq!(sent(&mut links), ["unread", "in the pause"]);
        assert_eq!(reply(&mut links, 2, Reply::Ready), [Reply::Ready]);

        // The second host began and answered only the first.
        links.recall(1);
        links.resume();
        (1..=3).for_each(|link| drop(reply(&mut links, link, Reply::Ready)));
        assert_eq!(sent(&mut links)[3..], ["in the pause"]);
    }

    #[test]
    fn an_idle_link_gets_no_second_ready_and_its_line_waits_for_the_first() {
        let mut links = playing();
        links.recall(3);
        links.resume();
        assert_eq!(reply(&mut links, 1, Reply::Ready), []);
        types(&mut links, 2, "early");
        assert_eq!(sent(&mut links).len(), 3);
        reply(&mut links, 2, Reply::Ready);
        assert_eq!(sent(&mut links), ["early"]);
    }

    #[test]
    fn a_new_host_is_told_what_was_asked_before_it_gets_a_password() {
        let mut links = playing();
        (1..=2).for_each(|link| drop(reply(&mut links, link, Reply::HideInput(true))));
        links.ask(LinkId(2), 7);
        links.recall(3);
        types(&mut links, 1, "secret");
        links.resume();
        let awaits = links.outgoing.iter().map(|message| match message {
            ToHost::Resume(resumed) => resumed.awaits,
            _ => panic!("a line came too soon"),
        });
        assert_eq!(
            Vec::from_iter(awaits),
            [Some(PasswordPrompt::Other), Some(PasswordPrompt::Login(7)), None]
        );
    }

    #[test]
    fn a_quitter_stays_out() {
        let mut links = playing();
        reply(&mut links, 2, Reply::Close);
        links.on_event(Event::Disconnected { link: LinkId(3) });
        links.recall(4);
        links.resume();
        assert_eq!(sent(&mut links), ["1 as Some(11), false", "2 as None, false"]);
    }

    #[test]
    fn calls_are_treated_as_lines_are() {
        let mut links = LinkTable::default();
        links.resume();
        for link in [LinkId(7), LinkId(8)] {
            links.on_event(Event::Called { link, call: AdminCall::Control { line: "who".into() } });
        }
        assert_eq!(links.recall(1), [LinkId(7)]);
        links.resume();
        assert_eq!(sent(&mut links), ["call 8"]);
    }
}
