//! The clients that take GMCP, and which of them may be out of date.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{GmcpClient, SharedPackage, UserId};

/// What a driver knows of a player's client.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Client {
    pub takes_data: bool,
    /// A screen reader was detected, or the player asked for that mode before logging in.
    pub screen_reader: bool,
}

/// How much of what a client has been sent may be out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stale {
    /// Only what time and other actors can change is stale. That leaves out the minigames' panels.
    Vitals,
    Everything,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clients {
    /// What has been sent to each player whose client takes GMCP.
    pub(crate) by_user: FxHashMap<UserId, GmcpClient>,
    pub(crate) stale: BTreeMap<UserId, Stale>,
    pub(crate) who: SharedPackage,
    pub(crate) clock: SharedPackage,
    /// A fingerprint of the players whom `who` names.
    pub(crate) roster: Option<u64>,
    /// The round, and how far the time of day had been turned forward, when `clock` was read.
    pub(crate) moment: Option<(u64, u64)>,
}

impl Clients {
    pub(crate) fn takes_data(&self, user: UserId) -> bool {
        self.by_user.contains_key(&user)
    }

    pub(crate) fn mark(&mut self, user: UserId, stale: Stale) {
        if self.takes_data(user) {
            let marked = self.stale.entry(user).or_insert(stale);
            *marked = stale.max(*marked);
        }
    }

    /// Arranges for every package to be sent to this user again.
    pub(crate) fn refresh(&mut self, user: UserId) {
        self.by_user.entry(user).and_modify(GmcpClient::clear);
        self.who.repeat();
        self.mark(user, Stale::Everything);
    }

    pub(crate) fn forget(&mut self, user: UserId) {
        self.by_user.remove(&user);
    }
}
