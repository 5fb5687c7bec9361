//! What players' clients are told besides text: how to show it, and GMCP.
//!
//! No rule knows of GMCP. A player who has acted, been told something, or is where the world has
//! changed, is marked; when the driver takes the output, their packages are worked out, and those
//! that have changed are sent.

mod bulletin;
mod character;
mod company;
mod feats;
mod feed;
mod surroundings;

use std::{cell::OnceCell, collections::BTreeMap, mem, sync::Arc};

use chitter_content::{MobId, RoomId, ZoneName, layout::Cell};
use chitter_text::{Colors, Package, Paging, Preferences};
use rustc_hash::FxHashMap;
use serde_json::json;

use self::{bulletin::Bulletin, feed::Feed};
use crate::{
    Game, Output, UserId, pastimes,
    state::ActorId,
    systems::{careers, party},
};

/// What a driver knows of a player's client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Client {
    pub takes_data: bool,
    /// It was detected, or asked for before logging in.
    pub screen_reader: bool,
}

/// How much of what a client has been sent may be out of date.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stale {
    /// What time and others can change, which leaves out the Delve's and the Breach's panels.
    Vitals,
    Everything,
}

#[derive(Default)]
pub(crate) struct Clients {
    /// One for each player whose client takes data.
    feeds: FxHashMap<UserId, Feed>,
    stale: BTreeMap<UserId, Stale>,
    /// Where rooms lie in their zones, worked out when a zone is first needed.
    cells: FxHashMap<RoomId, Cell>,
    /// The zone that spawns each kind of mob.
    homes: OnceCell<BTreeMap<MobId, ZoneName>>,
    who: Bulletin,
    clock: Bulletin,
    /// A fingerprint of the players whom `who` names.
    roster: Option<u64>,
    /// The round, and how far the time of day had been turned forward, when `clock` was read.
    moment: Option<(u64, u64)>,
}

impl Clients {
    pub(crate) fn takes_data(&self, user: UserId) -> bool {
        self.feeds.contains_key(&user)
    }

    pub(crate) fn mark(&mut self, user: UserId, stale: Stale) {
        if self.takes_data(user) {
            let marked = self.stale.entry(user).or_insert(stale);
            *marked = stale.max(*marked);
        }
    }

    /// Has everything sent again.
    pub(crate) fn refresh(&mut self, user: UserId) {
        self.feeds.entry(user).and_modify(Feed::clear);
        self.who.repeat();
        self.mark(user, Stale::Everything);
    }

    pub(crate) fn forget(&mut self, user: UserId) {
        self.feeds.remove(&user);
    }

    /// For a world that has been reloaded.
    pub(crate) fn refresh_all(&mut self) {
        self.cells.clear();
        (self.homes, self.roster, self.moment) = (OnceCell::new(), None, None);
        self.who.repeat();
        self.feeds.values_mut().for_each(Feed::clear);
        self.stale.extend(self.feeds.keys().map(|&user| (user, Stale::Everything)));
    }
}

impl Game {
    /// Takes note of what a playing user's client has said of itself.
    pub fn describe_client(&mut self, user: UserId, client: Client) {
        let Some(actor) = self.world.user(user) else { return };
        if client.screen_reader && !self.is_read_to(actor) {
            self.set_option(actor, "screenreader", Some("on"));
        }
        self.send_preferences(actor);
        if client.takes_data {
            self.clients.feeds.entry(user).or_insert(Feed::new(self.now));
            self.clients.refresh(user);
        } else {
            self.clients.forget(user);
        }
    }

    /// The zone of the first room that spawns a kind of mob.
    pub(crate) fn home_of(&self, mob: MobId) -> &str {
        let homes = self.clients.homes.get_or_init(|| careers::homes(self));
        homes.get(&mob).map_or("elsewhere", |zone| zone)
    }

    pub(crate) fn send_preferences(&mut self, actor: ActorId) {
        pastimes::breach::note_reader(self, actor);
        let preferences = Preferences {
            screen_reader: self.is_read_to(actor),
            colors: self.option(actor, "color").map(|colors| match colors {
                "off" => Colors::None,
                "16" => Colors::Ansi16,
                _ => Colors::Ansi256,
            }),
            ascii: self.option(actor, "charset").map(|charset| charset == "ascii"),
            paging: match self.option(actor, "page") {
                None | Some("off") => Paging::Off,
                Some(rows) => rows.parse().map_or(Paging::Window, Paging::Rows),
            },
        };
        self.output.extend(self.world[actor].user().map(|user| Output::Prefer(user, preferences)));
    }

    /// Tells a mapper that a move which it saw typed has not happened.
    pub(crate) fn report_wrong_way(&mut self, actor: ActorId, way: &str) {
        if let Some(user) = self.world[actor].user().filter(|&it| self.clients.takes_data(it)) {
            let package = Package { name: "Room.WrongDir".into(), json: json!(way).to_string() };
            self.output.push(Output::Data(user, Arc::new(package)));
        }
    }

    /// Adds to the output the packages that have changed.
    pub(crate) fn feed_clients(&mut self) {
        if self.clients.feeds.is_empty() {
            self.clients.roster = None;
            return self.world.forget_touches();
        }
        self.attempt(|game| {
            game.publish_bulletins();
            game.mark_witnesses();
        });
        while let Some((user, stale)) = self.clients.stale.pop_first() {
            let Some((actor, mut feed)) =
                self.world.user(user).zip(self.clients.feeds.remove(&user))
            else {
                continue;
            };
            // A feed that panics is not put back, since it would do so again.
            self.attempt(|game| {
                surroundings::lay_out(game, actor);
                feed.fill(game, actor, stale);
                // It costs little to tell the time to someone who is being written to anyway.
                if stale == Stale::Everything {
                    let time = game.clients.clock.news_for(&mut feed);
                    feed.due.extend(time);
                }
                game.output.extend(feed.due.drain(..).map(|it| Output::Data(user, it)));
                game.clients.feeds.insert(user, feed);
            });
        }
        let Clients { feeds, who, clock, .. } = &mut self.clients;
        for bulletin in [who, clock] {
            bulletin.deliver(self.clock.round, feeds, &mut self.output);
        }
    }

    /// Marks those whose packages a change may have made untrue, though nothing told them of it.
    fn mark_witnesses(&mut self) {
        for witness in self.world.take_witnesses() {
            let side = party::members_or_self(self, witness);
            let present = side.into_iter().filter(|&it| self.world.is_present(it));
            for user in present.filter_map(|it| self.world[it].user()) {
                self.clients.mark(user, Stale::Vitals);
            }
        }
    }

    fn publish_bulletins(&mut self) {
        if self.world.is_touched() || self.clients.roster.is_none() {
            let roster = Some(company::roster(self));
            if mem::replace(&mut self.clients.roster, roster) != roster {
                let who = company::who(self);
                self.clients.who.publish("Game.Who", &who);
            }
        }
        let now = (self.clock.round, self.clock.shift);
        let before = self.clients.moment.replace(now);
        if before != Some(now) {
            let time = surroundings::time(self);
            self.clients.clock.publish("Gametime", &time);
        }
        // Turning the clock can bring darkness anywhere.
        if before.is_some_and(|(_, shift)| shift != self.clock.shift) {
            let users: Vec<_> = self.clients.feeds.keys().copied().collect();
            users.into_iter().for_each(|user| self.clients.mark(user, Stale::Vitals));
        }
    }
}
