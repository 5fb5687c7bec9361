//! Argon2id hashing. It is slow on purpose, so it is a job for another thread.
//!
//! An imported account may have another kind of hash, which its first login replaces.

use std::ops::RangeInclusive;

use argon2::{
    Algorithm, Argon2, Params, Version,
    password_hash::{self, PasswordHasher, PasswordVerifier, phc},
};
use chitter_content::PasswordHash;
use chitter_gateway::LinkId;
use sha2::{Digest, Sha256};

use crate::{Effect, Host, staff::Reset};

/// How a bcrypt hash begins.
const BCRYPT: &str = "$2";

/// Each step doubles the time, and beyond these one guess would hold up everyone's logins.
const BCRYPT_COSTS: RangeInclusive<u32> = 4..=14;

/// Stands before the Argon2id hash of a SHA-256 digest. A bare digest is too easy to crack to store.
const WRAPPED_SHA256: &str = "$sha256";

/// Stands before the hash of a password that an admin has seen, which its owner must replace.
const ONE_TIME: &str = "$once";

/// What someone typed at a password prompt. It has neither `Debug` nor `Display`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(pub(crate) String);

/// A password to check against a stored hash, or to hash for a new account.
pub struct PasswordJob {
    purpose: Purpose,
    password: Password,
    stored: Option<String>,
    strength: PasswordHash,
}

pub struct PasswordResult {
    purpose: Purpose,
    verdict: Verdict,
}

/// Who is waiting for a verdict.
pub(crate) enum Purpose {
    /// A player's link, whose stage says why.
    Link(LinkId),
    SignIn(LinkId),
    Reset(Reset),
}

pub(crate) enum Verdict {
    /// A new account's hash, or a stronger one for a right password.
    Hashed(String),
    Right,
    /// Right, but it has to be replaced.
    OneTime(Password),
    Wrong,
    Failed(String),
}

impl Host {
    /// Takes the answer to [`Effect::Hash`].
    pub fn password_done(&mut self, PasswordResult { purpose, verdict }: PasswordResult) {
        match purpose {
            _ if self.stopping => return,
            Purpose::Link(link) => self.login_judged(link, verdict),
            Purpose::SignIn(link) => self.sign_in_judged(link, verdict),
            Purpose::Reset(reset) => self.reset_hashed(reset, verdict),
        }
        self.finish_step();
    }

    pub(crate) fn hash(&mut self, purpose: Purpose, password: Password, stored: Option<String>) {
        self.effects.push(Effect::Hash(self.password_job(purpose, password, stored)));
    }

    pub(crate) fn password_job(
        &self,
        purpose: Purpose,
        password: Password,
        stored: Option<String>,
    ) -> PasswordJob {
        PasswordJob { purpose, password, stored, strength: self.config.security.password_hash }
    }
}

/// What to store for a password that is good only for choosing another.
pub(crate) fn one_time(hash: &str) -> String {
    format!("{ONE_TIME}{hash}")
}

impl PasswordJob {
    pub fn run(self) -> PasswordResult {
        let verdict = match self.judge() {
            Ok(verdict) => verdict,
            Err(password_hash::Error::PasswordInvalid) => Verdict::Wrong,
            Err(error) => Verdict::Failed(error.to_string()),
        };
        PasswordResult { purpose: self.purpose, verdict }
    }

    fn judge(&self) -> password_hash::Result<Verdict> {
        let (password, params) = (&self.password.0, params(self.strength)?);
        match self.stored.as_deref() {
            None => {}
            Some(stored) if stored.starts_with(ONE_TIME) => {
                verify(password, &stored[ONE_TIME.len()..])?;
                return Ok(Verdict::OneTime(self.password.clone()));
            }
            Some(stored) if stored.starts_with(BCRYPT) => match bcrypt::verify(password, stored) {
                Ok(true) => {}
                Ok(false) => return Ok(Verdict::Wrong),
                Err(_) => return Ok(Verdict::Failed("its bcrypt hash is malformed".to_owned())),
            },
            Some(stored) => match stored.strip_prefix(WRAPPED_SHA256) {
                Some(wrapping) => _ = verify(&sha256(password), wrapping)?,
                None if verify(password, stored)?.m_cost() < params.m_cost() => {}
                None => return Ok(Verdict::Right),
            },
        }
        hash(password, params).map(Verdict::Hashed)
    }
}

/// A password as another server kept it. It has neither `Debug` nor `Display`.
#[derive(Clone, Copy)]
pub enum ForeignPassword<'a> {
    Plain(&'a str),
    /// Unsalted, in hexadecimal.
    Sha256(&'a str),
    Bcrypt(&'a str),
}

impl<'a> ForeignPassword<'a> {
    /// Tells the forms apart by their shapes. `None` is for one that nobody could log in with.
    pub fn recognize(written: &'a str) -> Option<Self> {
        // Outer spaces are taken off what is typed.
        let written = written.trim();
        if ["$2a$", "$2b$", "$2y$"].iter().any(|mark| written.starts_with(mark)) {
            let cost = written.parse::<bcrypt::HashParts>().ok()?.get_cost();
            BCRYPT_COSTS.contains(&cost).then_some(Self::Bcrypt(written))
        } else if written.len() == 64 && written.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Some(Self::Sha256(written))
        } else {
            (!written.is_empty()).then_some(Self::Plain(written))
        }
    }

    pub fn is(self, password: &str) -> bool {
        match self {
            Self::Plain(plain) => plain == password,
            Self::Sha256(digest) => digest.eq_ignore_ascii_case(&sha256(password)),
            Self::Bcrypt(hash) => bcrypt::verify(password, hash).unwrap_or(false),
        }
    }

    /// What to store for the account, until its first login replaces that with a hash of our own.
    pub fn to_stored(self, strength: PasswordHash) -> Result<String, String> {
        let hashed = |text: &str| {
            params(strength).and_then(|params| hash(text, params)).map_err(|it| it.to_string())
        };
        Ok(match self {
            Self::Plain(plain) => hashed(plain)?,
            Self::Sha256(digest) => WRAPPED_SHA256.to_owned() + &hashed(&digest.to_lowercase())?,
            Self::Bcrypt(hash) => hash.to_owned(),
        })
    }
}

fn params(strength: PasswordHash) -> password_hash::Result<Params> {
    Ok(match strength {
        PasswordHash::Strong => Params::DEFAULT,
        PasswordHash::Fast => Params::new(Params::MIN_M_COST, 1, 1, None)?,
    })
}

fn hash(password: &str, params: Params) -> password_hash::Result<String> {
    let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    Ok(hasher.hash_password(password.as_bytes())?.to_string())
}

/// Gives the costs of `stored`, if it is a hash of `password`.
fn verify(password: &str, stored: &str) -> password_hash::Result<Params> {
    let stored = phc::PasswordHash::new(stored)?;
    Argon2::default().verify_password(password.as_bytes(), &stored)?;
    Params::try_from(&stored)
}

pub(crate) fn sha256(secret: &str) -> String {
    Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(password: &str, stored: Option<&str>, strength: PasswordHash) -> Verdict {
        let (password, stored) = (Password(password.to_owned()), stored.map(str::to_owned));
        PasswordJob { purpose: Purpose::Link(LinkId(1)), password, stored, strength }.run().verdict
    }

    fn hash(verdict: Verdict) -> String {
        let Verdict::Hashed(hash) = verdict else { panic!("no hash") };
        hash
    }

    #[test]
    fn a_fast_hash_is_made_strong_at_the_next_right_login() {
        let fast = hash(judge("open sesame", None, PasswordHash::Fast));
        assert!(matches!(judge("open barley", Some(&fast), PasswordHash::Strong), Verdict::Wrong));
        let strong = hash(judge("open sesame", Some(&fast), PasswordHash::Strong));
        assert!(strong.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{strong}");
        assert!(matches!(judge("open sesame", Some(&strong), PasswordHash::Fast), Verdict::Right));
    }

    #[test]
    fn a_foreign_password_works_and_is_then_hashed_our_way() {
        let digest = sha256("open sesame");
        for written in [&bcrypt::hash("open sesame", 4).unwrap(), &digest, &digest.to_uppercase()] {
            let foreign = ForeignPassword::recognize(written).unwrap();
            assert!(foreign.is("open sesame") && !foreign.is("open barley"));
            let stored = foreign.to_stored(PasswordHash::Fast).unwrap();
            let judge = |typed, stored| judge(typed, Some(stored), PasswordHash::Fast);
            assert!(matches!(judge("open barley", &stored), Verdict::Wrong));
            assert!(matches!(judge(written, &stored), Verdict::Wrong));
            let own = hash(judge("open sesame", &stored));
            assert!(own.starts_with("$argon2id$"), "{own}");
            assert!(matches!(judge("open sesame", &own), Verdict::Right));
        }
    }

    #[test]
    fn a_foreign_password_that_cannot_be_checked_is_not_taken_for_plain_text() {
        let endless = bcrypt::hash("open sesame", 4).unwrap().replacen("$04$", "$31$", 1);
        for written in ["", " ", "$2a$10$cut short", &endless] {
            assert!(ForeignPassword::recognize(written).is_none(), "{written}");
        }
    }

    #[test]
    fn a_damaged_hash_lets_nobody_in() {
        assert!(matches!(judge("", Some(""), PasswordHash::Fast), Verdict::Failed(_)));
    }
}
