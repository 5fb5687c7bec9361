//! Signing in to the admin page. Its tokens are kept only in memory, so a restart signs everyone out.

use std::{collections::HashMap, net::IpAddr};

use chitter_game::{Role, UserId};
use chitter_protocol::{Answer, LinkId};
use chitter_records::password::sha256;
use chitter_store::Account;
use chitter_text::text;

use super::{
    Staff, Via,
    orders::{BUSY, MOST_WAITING},
};
use crate::{
    Host,
    accounts::role_of,
    login::Guess,
    passwords::{Password, Purpose, Verdict},
    time::HOUR_MS,
};

const LIFETIME_MS: u64 = 12 * HOUR_MS;

/// The most sign-ins for one admin. One more ends their oldest.
const MOST_EACH: usize = 8;

/// The refusal does not say whether the name or the password was wrong.
const WRONG: &str = "That is not an admin's name and password.";

#[derive(Default)]
pub(crate) struct SignIns {
    /// The sign-ins, the oldest first.
    sessions: Vec<Session>,
    /// The calls whose passwords are being hashed, or are waiting their turn.
    attempts: HashMap<LinkId, Attempt>,
}

struct Session {
    token_hash: String,
    user: UserId,
    address: IpAddr,
    expires_at: u64,
}

struct Attempt {
    /// The admin who is signing in, or `None` if the attempt fails whatever the password was.
    admin: Option<UserId>,
    address: IpAddr,
}

impl SignIns {
    pub(super) fn end(&mut self, token: &str) {
        let hash = sha256(token);
        self.sessions.retain(|session| session.token_hash != hash);
    }

    /// Ends the sessions that `matches` picks, and makes the matching attempts fail.
    pub(crate) fn end_where(&mut self, matches: impl Fn(UserId, IpAddr) -> bool) {
        self.sessions.retain(|session| !matches(session.user, session.address));
        for Attempt { admin, address } in self.attempts.values_mut() {
            admin.take_if(|user| matches(*user, *address));
        }
    }

    fn begin(&mut self, session: Session) {
        let is_theirs = |it: &Session| it.user == session.user;
        if self.sessions.iter().filter(|it| is_theirs(it)).count() >= MOST_EACH
            && let Some(oldest) = self.sessions.iter().position(is_theirs)
        {
            self.sessions.remove(oldest);
        }
        self.sessions.push(session);
    }
}

impl Host {
    /// Sends a password to be hashed. It is hashed whatever the name, so that the time taken does
    /// not reveal which names are admins'.
    pub(super) fn sign_in(
        &mut self,
        link: LinkId,
        name: &str,
        password: &str,
        address: IpAddr,
    ) -> Result<(), Answer> {
        if let Some(notice) = self.bans.against(None, Some(address), self.now) {
            return Err(Answer::Denied(notice.to_string()));
        }
        let being_hashed = self.sign_ins.attempts.len().saturating_sub(self.turns.len());
        if being_hashed + self.answers.len() >= MOST_WAITING {
            return Err(Answer::Failed(text![BUSY]));
        }
        let user = self.accounts.named(name.trim());
        // Guesses at names that nobody has are counted together.
        let guess = Guess { link, address, user: user.unwrap_or(UserId::CONSOLE) };
        let admin = user.filter(|&user| role_of(self.accounts.get(user)) == Role::Admin);
        let stored = admin.map(|user| self.accounts.get(user).password_hash.clone());
        let job =
            self.password_job(Purpose::SignIn(link), Password(password.trim().to_owned()), stored);
        self.submit_guess(guess, job).map_err(|why| Answer::Denied(why.to_string()))?;
        self.sign_ins.attempts.insert(link, Attempt { admin, address });
        Ok(())
    }

    /// Drops the password of a player or a caller who has gone, if it is still waiting its turn.
    pub(crate) fn withdraw_guess(&mut self, link: LinkId) {
        if self.turns.withdraw(link) && self.sign_ins.attempts.remove(&link).is_some() {
            self.answers.stage(link, Answer::Denied("That sign-in was given up.".to_owned()));
        }
    }

    pub(crate) fn sign_in_judged(&mut self, link: LinkId, verdict: Verdict) {
        let Some(Attempt { admin, address }) = self.sign_ins.attempts.remove(&link) else { return };
        let outcome = admin.map_or(Err(WRONG.to_owned()), |user| {
            let outcome = self.begin_sign_in(Guess { link, address, user }, verdict);
            let by = self.staff(user, Via::Web, Some(address));
            self.audit(&by, &format!("sign in from {address}"), outcome.clone().err());
            outcome
        });
        if outcome.is_err() {
            self.throttle.guessed_wrong(address, self.now);
        }
        let answer = outcome.map_or_else(Answer::Denied, |token| Answer::SignedIn { token });
        self.answers.stage(link, answer);
    }

    pub(super) fn signed_in(&self, token: &str) -> Result<Staff, Answer> {
        let hash = sha256(token);
        let mut live = self.sign_ins.sessions.iter().filter(|it| self.now < it.expires_at);
        let session = live.find(|session| session.token_hash == hash);
        let session = session.ok_or_else(|| Answer::Denied("Please sign in.".to_owned()))?;
        Ok(self.staff(session.user, Via::Web, Some(session.address)))
    }

    /// Returns a new token for an admin, or the reason for refusing one.
    fn begin_sign_in(&mut self, guess: Guess, verdict: Verdict) -> Result<String, String> {
        let Guess { user, address, .. } = guess;
        match verdict {
            Verdict::Wrong | Verdict::Failed(_) => return Err(WRONG.to_owned()),
            Verdict::OneTime(_) => {
                return Err("Log in to the game first, and choose a new password.".to_owned());
            }
            Verdict::Hashed(password_hash) => {
                self.save_account(Account { password_hash, ..self.accounts.get(user).clone() });
            }
            Verdict::Right => {}
        }
        self.guessed_right(guess);
        if let Some(notice) = self.bans.against(Some(user), Some(address), self.now) {
            return Err(notice.to_string());
        }
        let (token, expires_at) = (self.secrets.token(), self.now + LIFETIME_MS);
        self.sign_ins.begin(Session { token_hash: sha256(&token), user, address, expires_at });
        Ok(token)
    }
}
