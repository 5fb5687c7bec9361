//! The data that players' clients get besides text.
//!
//! No rule knows of GMCP. A player is marked as stale after acting, being told something, or being
//! where the state has changed. When the driver takes the output, the marked players' packages are
//! built, and the changed ones are sent.

mod bags;
mod changes;
mod character;
mod players;
mod reloading;
mod room;
mod skills_and_kills;

use std::mem;

use crate::{
    Client, Game, Output, UserId,
    state::{Clients, GmcpClient, Stale},
    systems::party,
};

impl Game {
    /// Records what a playing user's client has reported about itself.
    pub(crate) fn describe_client(&mut self, user: UserId, client: Client) {
        let Some(actor) = self.state.user(user) else { return };
        if client.screen_reader && !self.uses_screen_reader(actor) {
            self.set_option(actor, "screenreader", Some("on"));
        }
        self.send_preferences(actor);
        if client.takes_data {
            self.state.clients.by_user.entry(user).or_insert(GmcpClient::new(self.state.now));
            self.state.clients.refresh(user);
        } else {
            self.state.clients.forget(user);
        }
    }

    /// Adds to the output the packages that have changed.
    pub(crate) fn send_gmcp(&mut self) {
        if self.state.clients.by_user.is_empty() {
            self.state.clients.roster = None;
            return self.state.forget_touches();
        }
        self.attempt(|game| {
            game.publish_shared_packages();
            game.mark_witnesses();
        });
        while let Some((user, stale)) = self.state.clients.stale.pop_first() {
            let Some((actor, mut client)) =
                self.state.user(user).zip(self.state.clients.by_user.remove(&user))
            else {
                continue;
            };
            // If building a client's packages panics, its GMCP stays off, since it would only panic
            // again.
            self.attempt(|game| {
                room::lay_out(game, actor);
                client.fill(game, actor, stale);
                // It costs little to add the time for a client that is being written to anyway.
                if stale == Stale::Everything {
                    let time = game.state.clients.clock.news_for(&mut client);
                    client.due.extend(time);
                }
                game.output.extend(client.due.drain(..).map(|it| Output::Data(user, it)));
                game.state.clients.by_user.insert(user, client);
            });
        }
        let Clients { by_user, who, clock, .. } = &mut self.state.clients;
        for shared in [who, clock] {
            let send = |user, package| self.output.push(Output::Data(user, package));
            shared.deliver(self.state.clock.round, by_user, send);
        }
    }

    /// Marks the players whose packages a change may have outdated, though they got no message
    /// about it.
    fn mark_witnesses(&mut self) {
        for witness in self.state.take_witnesses() {
            let side = party::members_or_self(self, witness);
            side.into_iter().for_each(|it| self.state.mark_client(it, Stale::Vitals));
        }
    }

    fn publish_shared_packages(&mut self) {
        if self.state.is_touched() || self.state.clients.roster.is_none() {
            let roster = Some(players::roster(self));
            if mem::replace(&mut self.state.clients.roster, roster) != roster {
                let who = players::who(self);
                self.state.clients.who.publish("Game.Who", &who);
            }
        }
        let now = (self.state.clock.round, self.state.clock.shift);
        let before = self.state.clients.moment.replace(now);
        if before != Some(now) {
            let time = room::time(self);
            self.state.clients.clock.publish("Gametime", &time);
        }
        // Turning the clock can change the light in any room.
        if before.is_some_and(|(_, shift)| shift != self.state.clock.shift) {
            let users: Vec<_> = self.state.clients.by_user.keys().copied().collect();
            users.into_iter().for_each(|user| self.state.clients.mark(user, Stale::Vitals));
        }
    }
}
