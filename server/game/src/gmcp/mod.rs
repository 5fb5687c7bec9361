//! What players' clients are told besides text.
//!
//! No rule knows of GMCP. A player who has acted, been told something, or is where the world has
//! changed, is marked; when the driver takes the output, their packages are worked out, and those
//! that have changed are sent.

mod character;
mod company;
mod feats;
mod feed;
mod surroundings;

use std::mem;

use crate::{
    Client, Game, Output, UserId,
    state::{Clients, Feed, Stale},
    systems::party,
};

impl Game {
    /// Takes note of what a playing user's client has said of itself.
    pub(crate) fn describe_client(&mut self, user: UserId, client: Client) {
        let Some(actor) = self.state.user(user) else { return };
        if client.screen_reader && !self.uses_screen_reader(actor) {
            self.set_option(actor, "screenreader", Some("on"));
        }
        self.send_preferences(actor);
        if client.takes_data {
            self.state.clients.feeds.entry(user).or_insert(Feed::new(self.state.now));
            self.state.clients.refresh(user);
        } else {
            self.state.clients.forget(user);
        }
    }

    /// Adds to the output the packages that have changed.
    pub(crate) fn feed_clients(&mut self) {
        if self.state.clients.feeds.is_empty() {
            self.state.clients.roster = None;
            return self.state.forget_touches();
        }
        self.attempt(|game| {
            game.publish_bulletins();
            game.mark_witnesses();
        });
        while let Some((user, stale)) = self.state.clients.stale.pop_first() {
            let Some((actor, mut feed)) =
                self.state.user(user).zip(self.state.clients.feeds.remove(&user))
            else {
                continue;
            };
            // A feed that panics is not put back, since it would do so again.
            self.attempt(|game| {
                surroundings::lay_out(game, actor);
                feed.fill(game, actor, stale);
                // It costs little to tell the time to someone who is being written to anyway.
                if stale == Stale::Everything {
                    let time = game.state.clients.clock.news_for(&mut feed);
                    feed.due.extend(time);
                }
                game.output.extend(feed.due.drain(..).map(|it| Output::Data(user, it)));
                game.state.clients.feeds.insert(user, feed);
            });
        }
        let Clients { feeds, who, clock, .. } = &mut self.state.clients;
        for bulletin in [who, clock] {
            let send = |user, package| self.output.push(Output::Data(user, package));
            bulletin.deliver(self.state.clock.round, feeds, send);
        }
    }

    /// Marks those whose packages a change may have made untrue, though nothing told them of it.
    fn mark_witnesses(&mut self) {
        for witness in self.state.take_witnesses() {
            let side = party::members_or_self(self, witness);
            side.into_iter().for_each(|it| self.state.mark_client(it, Stale::Vitals));
        }
    }

    fn publish_bulletins(&mut self) {
        if self.state.is_touched() || self.state.clients.roster.is_none() {
            let roster = Some(company::roster(self));
            if mem::replace(&mut self.state.clients.roster, roster) != roster {
                let who = company::who(self);
                self.state.clients.who.publish("Game.Who", &who);
            }
        }
        let now = (self.state.clock.round, self.state.clock.shift);
        let before = self.state.clients.moment.replace(now);
        if before != Some(now) {
            let time = surroundings::time(self);
            self.state.clients.clock.publish("Gametime", &time);
        }
        // Turning the clock can bring darkness anywhere.
        if before.is_some_and(|(_, shift)| shift != self.state.clock.shift) {
            let users: Vec<_> = self.state.clients.feeds.keys().copied().collect();
            users.into_iter().for_each(|user| self.state.clients.mark(user, Stale::Vitals));
        }
    }
}
