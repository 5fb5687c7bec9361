//! The forms in which an account's password is stored.
//!
//! Ours is an Argon2id hash. An imported account may have another kind, which its first login
//! replaces.

use std::ops::RangeInclusive;

use argon2::{
    Algorithm, Argon2, Params, Version,
    password_hash::{self, PasswordHasher, PasswordVerifier, phc},
};
use chitter_settings::PasswordHash;
use sha2::{Digest, Sha256};

/// How a bcrypt hash begins.
const BCRYPT: &str = "$2";

/// The bcrypt costs that are accepted. Each step doubles the time, and at a higher cost one guess
/// would hold up everyone's logins.
const BCRYPT_COSTS: RangeInclusive<u32> = 4..=14;

/// This prefix marks the Argon2id hash of a SHA-256 digest. A bare digest is too easy to crack to
/// store.
const WRAPPED_SHA256: &str = "$sha256";

/// This prefix marks the hash of a password that an admin has seen, which its owner must replace.
const ONE_TIME: &str = "$once";

/// How a typed password compares with a stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Right,
    /// The password is right, and its hash should be replaced by a stronger one.
    Outdated,
    /// The password is right, but is good only for choosing another.
    OneTime,
    Wrong,
}

/// Makes the hash to store for a password, with a new salt.
pub fn hash(password: &str, strength: PasswordHash) -> Result<String, String> {
    let hash = params(strength).and_then(|params| {
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params).hash_password(password.as_bytes())
    });
    hash.map(|it| it.to_string()).map_err(|error| error.to_string())
}

/// What to store for a password that is good only for choosing another.
pub fn one_time(hash: &str) -> String {
    format!("{ONE_TIME}{hash}")
}

/// Compares a typed password with a stored hash. An error means that the hash is damaged.
pub fn check(password: &str, stored: &str, strength: PasswordHash) -> Result<Check, String> {
    if stored.starts_with(BCRYPT) {
        return match bcrypt::verify(password, stored) {
            Ok(true) => Ok(Check::Outdated),
            Ok(false) => Ok(Check::Wrong),
            Err(_) => Err("its bcrypt hash is malformed".to_owned()),
        };
    }
    let outcome = if let Some(hash) = stored.strip_prefix(ONE_TIME) {
        verify(password, hash).map(|_| Check::OneTime)
    } else if let Some(hash) = stored.strip_prefix(WRAPPED_SHA256) {
        verify(&sha256(password), hash).map(|_| Check::Outdated)
    } else {
        verify(password, stored).and_then(|costs| {
            let is_weaker = costs.m_cost() < params(strength)?.m_cost();
            Ok(if is_weaker { Check::Outdated } else { Check::Right })
        })
    };
    match outcome {
        Err(password_hash::Error::PasswordInvalid) => Ok(Check::Wrong),
        outcome => outcome.map_err(|error| error.to_string()),
    }
}

/// A password as another server kept it. It has neither `Debug` nor `Display`, so it cannot be
/// logged.
#[derive(Clone, Copy)]
pub enum ForeignPassword<'a> {
    Plain(&'a str),
    /// An unsalted digest, in hexadecimal.
    Sha256(&'a str),
    Bcrypt(&'a str),
}

impl<'a> ForeignPassword<'a> {
    /// Recognises a stored password's form by its shape. Returns `None` for one that nobody could
    /// log in with.
    pub fn recognize(written: &'a str) -> Option<Self> {
        // Typed passwords are trimmed, so the stored one must be too.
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

    /// The hash to store for the account, until its first login replaces it with a plain Argon2id
    /// hash.
    pub fn to_stored(self, strength: PasswordHash) -> Result<String, String> {
        Ok(match self {
            Self::Plain(plain) => hash(plain, strength)?,
            Self::Sha256(digest) => {
                WRAPPED_SHA256.to_owned() + &hash(&digest.to_lowercase(), strength)?
            }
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

/// Returns the cost parameters of `stored`, if it is a hash of `password`.
fn verify(password: &str, stored: &str) -> password_hash::Result<Params> {
    let stored = phc::PasswordHash::new(stored)?;
    Argon2::default().verify_password(password.as_bytes(), &stored)?;
    Params::try_from(&stored)
}

/// The digest of a secret, in hexadecimal.
pub fn sha256(secret: &str) -> String {
    Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect()
}
