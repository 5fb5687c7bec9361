//! Bans on accounts, addresses and networks.

use std::{collections::BTreeMap, mem, net::IpAddr};

use chitter_game::UserId;
use chitter_store::Ban;
use chitter_text::{Text, text};
use ipnet::IpNet;

use crate::{accounts::Accounts, saving::Saver, time};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Account(UserId),
    Network(IpNet),
}

impl Target {
    /// Parses an address or a network into its canonical form.
    pub(super) fn network(typed: &str) -> Option<Self> {
        let address = typed.parse().map(|it: IpAddr| IpNet::from(it.to_canonical()));
        Some(Self::Network(address.ok().or_else(|| typed.parse().ok())?.trunc()))
    }

    /// The name under which the target is stored and shown.
    pub(super) fn name(self, accounts: &Accounts) -> String {
        match self {
            Self::Account(user) => accounts.get(user).name.clone(),
            Self::Network(it) if it.prefix_len() == it.max_prefix_len() => it.addr().to_string(),
            Self::Network(network) => network.to_string(),
        }
    }

    pub(super) fn covers(self, user: Option<UserId>, address: Option<IpAddr>) -> bool {
        match self {
            Self::Account(banned) => user == Some(banned),
            Self::Network(network) => {
                address.is_some_and(|it| network.contains(&it.to_canonical()))
            }
        }
    }
}

/// The number of bans is limited, because every connection is checked against them all.
pub(super) const MOST_BANS: usize = 2000;

/// Every ban. Expired bans are kept too, because the clock that says they have expired may be
/// wrong.
pub(crate) struct Bans(BTreeMap<Target, Ban>);

impl Bans {
    pub(crate) fn new(stored: Vec<Ban>, accounts: &Accounts) -> Self {
        let keyed = stored.into_iter().filter_map(|ban| {
            let account = || accounts.named(&ban.target).map(Target::Account);
            let target = Target::network(&ban.target).or_else(account);
            if target.is_none() {
                tracing::error!(target = ban.target, "a stored ban names nobody, and is ignored");
            }
            Some((target?, ban))
        });
        Self(keyed.collect())
    }

    /// The notice for someone who is banned, or `None` if no ban covers them.
    pub(crate) fn against(
        &self,
        user: Option<UserId>,
        address: Option<IpAddr>,
        now: u64,
    ) -> Option<Text> {
        let applies = |(target, ban): &(&Target, &Ban)| {
            target.covers(user, address) && !has_expired(ban, now)
        };
        self.0.iter().find(applies).map(|(&target, ban)| notice(target, ban))
    }

    pub(super) fn in_force(&self, now: u64) -> impl Iterator<Item = &Ban> {
        self.0.values().filter(move |ban| !has_expired(ban, now))
    }

    /// Adds a ban. If there are too many, the one with the earliest end is dropped.
    pub(super) fn add(&mut self, target: Target, ban: Ban, saver: &mut Saver) {
        if self.0.len() >= MOST_BANS && !self.0.contains_key(&target) {
            let timed = self.0.iter().filter_map(|(&target, ban)| Some((end(ban)?, target)));
            if let Some((_, oldest)) = timed.min() {
                self.lift(oldest, saver);
            }
        }
        saver.set_ban(&ban.target, Some(ban.clone()));
        self.0.insert(target, ban);
    }

    pub(super) fn lift(&mut self, target: Target, saver: &mut Saver) -> Option<Ban> {
        self.0.remove(&target).inspect(|ban| saver.set_ban(&ban.target, None))
    }

    /// The ban on an account, if one is in force.
    pub(super) fn on_account(&self, user: UserId, now: u64) -> Option<&Ban> {
        self.0.get(&Target::Account(user)).filter(|ban| !has_expired(ban, now))
    }

    /// Keeps an account's ban with it, since a ban is stored under the account's name.
    pub(super) fn follow_renaming(&mut self, user: UserId, name: &str, saver: &mut Saver) {
        let target = Target::Account(user);
        if let Some(ban) = self.lift(target, saver) {
            self.add(target, Ban { target: name.to_owned(), ..ban }, saver);
        }
    }

    /// Corrects bans for a wrong clock. A ban that seems to begin in the future runs for its length
    /// from when that was noticed. It keeps its own dates until then, in case it is the present
    /// clock that is wrong.
    pub(crate) fn follow_clock(&mut self, now: u64, saver: &mut Saver) {
        let at = now.cast_signed();
        for ban in self.0.values_mut().filter(|ban| ban.expires_at.is_some()) {
            let from = (at < ban.created_at).then(|| ban.recounted_from.unwrap_or(at).min(at));
            let was = mem::replace(&mut ban.recounted_from, from);
            if let Some(from) = from.filter(|_| has_expired(ban, now)) {
                (ban.created_at, ban.expires_at, ban.recounted_from) = (from, end(ban), None);
            } else if was == from {
                continue;
            }
            saver.set_ban(&ban.target, Some(ban.clone()));
        }
    }
}

/// When a ban ends, or `None` for a permanent ban.
fn end(ban: &Ban) -> Option<i64> {
    let shift = ban.recounted_from.map_or(0, |from| ban.created_at.saturating_sub(from));
    Some(ban.expires_at?.saturating_sub(shift))
}

fn has_expired(ban: &Ban, now: u64) -> bool {
    end(ban).is_some_and(|at| at <= now.cast_signed())
}

pub(super) fn notice(target: Target, ban: &Ban) -> Text {
    let who = match target {
        Target::Account(_) => "This account",
        Target::Network(_) => "Your address",
    };
    text![who, " is banned", terms(ban)]
}

/// The end of a sentence about a ban: for how long, and why.
pub(super) fn terms(ban: &Ban) -> Text {
    let until = end(ban).map(|at| text![" until ", time::in_words(at)]);
    text![until.unwrap_or_default(), ".", because(&ban.reason)]
}

pub(super) fn because(reason: &str) -> Text {
    if reason.is_empty() { Text::default() } else { text![" Reason: ", reason] }
}
