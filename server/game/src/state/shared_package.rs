//! A GMCP package that is the same for every client, such as who is playing.
//!
//! Each change would cost a message to everyone. So a round allows only so many messages, and in a
//! crowd the clients take turns to be brought up to date.

use std::{collections::VecDeque, sync::Arc};

use chitter_text::Package;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::{GmcpClient, UserId, fingerprint};

/// How many clients may be sent one shared package in a round.
const SENDS_A_ROUND: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SharedPackage {
    /// The latest package, with its fingerprint.
    latest: Option<(u64, Arc<Package>)>,
    /// The users whose turn to be sent the package has not come yet.
    waiting: VecDeque<UserId>,
    /// The package has changed since `waiting` was filled.
    has_changed: bool,
    round: u64,
    sends: usize,
}

impl SharedPackage {
    pub(crate) fn publish(&mut self, name: &'static str, value: &Value) {
        let print = fingerprint(value);
        if self.latest.as_ref().is_none_or(|latest| latest.0 != print) {
            let package = Package { name: name.into(), json: value.to_string() };
            (self.latest, self.has_changed) = (Some((print, Arc::new(package))), true);
        }
    }

    /// Arranges for every client that lacks the latest package to be sent it in its turn.
    pub(crate) fn repeat(&mut self) {
        self.has_changed = true;
    }

    /// Returns the latest package and notes it as sent, unless this client has already had it.
    pub(crate) fn news_for(&self, client: &mut GmcpClient) -> Option<Arc<Package>> {
        let (print, package) = self.latest.as_ref()?;
        client.note(package.name.clone(), *print).then(|| package.clone())
    }

    pub(crate) fn deliver(
        &mut self,
        round: u64,
        by_user: &mut FxHashMap<UserId, GmcpClient>,
        mut send: impl FnMut(UserId, Arc<Package>),
    ) {
        if round != self.round {
            (self.round, self.sends) = (round, 0);
        }
        while self.sends < SENDS_A_ROUND {
            if self.waiting.is_empty() && std::mem::take(&mut self.has_changed) {
                self.waiting.extend(by_user.keys());
                self.waiting.make_contiguous().sort_unstable();
            }
            let Some(user) = self.waiting.pop_front() else { break };
            if let Some(package) = by_user.get_mut(&user).and_then(|client| self.news_for(client)) {
                self.sends += 1;
                send(user, package);
            }
        }
    }
}
