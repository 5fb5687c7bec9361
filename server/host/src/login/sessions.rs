//! The tokens with which a browser logs in again. An account has at most one token, which belongs
//! to its latest login, so a tab that was left open can never take the character back by itself.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chitter_game::UserId;
use chitter_protocol::{LinkId, Reply};
use chitter_records::password::sha256;
use chitter_store::Session;
use chitter_text::{Package, Text, text};
use serde_json::json;

use super::Stage;
use crate::{Host, accounts::Accounts, time::DAY_MS};

/// How long a token lasts once it is no longer in use.
const LIFETIME_MS: u64 = 7 * DAY_MS;

/// How often the life of a token that is in use is extended.
const RENEWAL_MS: u64 = DAY_MS;

/// The most expired tokens that one sweep removes, as after a long stop. The rest are still refused
/// meanwhile.
const MOST_ENDED_AT_ONCE: usize = 64;

#[derive(Default)]
pub(crate) struct Sessions {
    by_user: BTreeMap<UserId, Session>,
    /// When each token expires, the soonest first.
    expiries: BTreeSet<(i64, UserId)>,
}

impl Sessions {
    pub(crate) fn new(stored: Vec<Session>, accounts: &Accounts) -> Self {
        let mut sessions = Self::default();
        let owned = stored.into_iter().filter(|it| accounts.has(UserId(it.account)));
        owned.for_each(|session| sessions.insert(session));
        sessions
    }

    fn insert(&mut self, session: Session) {
        let user = UserId(session.account);
        self.remove(user);
        self.expiries.insert((session.expires_at, user));
        self.by_user.insert(user, session);
    }

    /// Removes an account's token, and returns whether it had one.
    fn remove(&mut self, user: UserId) -> bool {
        self.by_user.remove(&user).is_some_and(|it| self.expiries.remove(&(it.expires_at, user)))
    }

    /// The account that a valid token belongs to. A token is its account's id, a dash and a secret.
    fn owner(&self, token: &str, now: u64) -> Option<UserId> {
        let user = UserId(token.split_once('-')?.0.parse().ok()?);
        let session = self.by_user.get(&user).filter(|it| now.cast_signed() < it.expires_at)?;
        (session.token_hash == sha256(token)).then_some(user)
    }
}

impl Host {
    /// Handles `resume TOKEN` at the first prompt.
    pub(super) fn resume(&mut self, link: LinkId, token: &str) -> Result<Stage, Text> {
        let user = self.sessions.owner(token, self.now);
        let user = user.ok_or_else(|| text!["That session has ended. Please log in again."]);
        let outcome = user.and_then(|user| self.admit(link, user, Some(token)).map(|()| user));
        if outcome.is_err() {
            self.send_token(link, None);
        }
        outcome.map(Stage::Playing)
    }

    /// Ends the account's session, and starts a new one if the link is a browser's.
    pub(super) fn begin_session(&mut self, link: LinkId, user: UserId) {
        self.end_session(user);
        if self.links.get(link).is_some_and(|link| link.client.is_browser) {
            let token = format!("{}-{}", user.0, self.secrets.token());
            self.keep_session(user, sha256(&token));
            self.await_session();
            self.send_token(link, Some(&token));
        }
    }

    pub(crate) fn end_session(&mut self, user: UserId) {
        if self.sessions.remove(user) {
            self.saver.set_session(user, None);
            self.await_session();
        }
    }

    /// Closes a link, and tells a browser not to log in again by itself.
    pub(crate) fn dismiss(&mut self, link: LinkId, notice: Text) {
        self.links.say(link, notice);
        self.send_token(link, None);
        self.links.close(link);
    }

    /// Sends a token, or its end, to a browser or to a link that has not yet said whether it is
    /// one.
    pub(crate) fn send_token(&mut self, link: LinkId, token: Option<&str>) {
        if self.links.get(link).is_some_and(|it| it.client.is_browser || !it.client.takes_data) {
            let json = json!({ "token": token }).to_string();
            let package = Package { name: "Chitter.Session".into(), json };
            self.links.reply(link, Reply::Data(Arc::new(package)));
        }
    }

    /// Shortens the tokens that a fast clock has dated beyond their lifetime. It is called at the
    /// start.
    pub(crate) fn shorten_sessions(&mut self) {
        let latest = (self.now + LIFETIME_MS).cast_signed();
        let too_long = self.sessions.by_user.values().filter(|it| it.expires_at > latest);
        for session in Vec::from_iter(too_long.cloned()) {
            self.keep_session(UserId(session.account), session.token_hash);
        }
    }

    pub(super) fn sweep_sessions(&mut self) {
        let now = self.now.cast_signed();
        let stale = now.saturating_add_unsigned(LIFETIME_MS - RENEWAL_MS);
        let linked = self.links.all().filter_map(|(_, link)| link.stage.user());
        let in_use = linked.filter_map(|user| self.sessions.by_user.get(&user));
        for session in Vec::from_iter(in_use.filter(|it| it.expires_at <= stale).cloned()) {
            self.keep_session(UserId(session.account), session.token_hash);
        }
        let expired = self.sessions.expiries.iter().take_while(|&&(at, _)| at <= now);
        for (_, user) in Vec::from_iter(expired.take(MOST_ENDED_AT_ONCE).copied()) {
            self.end_session(user);
        }
    }

    fn keep_session(&mut self, user: UserId, token_hash: String) {
        let expires_at = (self.now + LIFETIME_MS).cast_signed();
        let session = Session { account: user.0, token_hash, expires_at };
        self.saver.set_session(user, Some(session.clone()));
        self.sessions.insert(session);
    }

    /// Makes output wait for a session's change to be stored, unless saving is failing. An admin
    /// must still be able to log in then, to see why.
    fn await_session(&mut self) {
        self.must_wait |= self.saver.failure().is_none();
    }
}
