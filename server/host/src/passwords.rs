//! Argon2id hashing. It is slow on purpose, so it is a job for another thread.

use argon2::{
    Algorithm, Argon2, Params, Version,
    password_hash::{self, PasswordHasher, PasswordVerifier, phc},
};
use chitter_content::PasswordHash;
use chitter_gateway::LinkId;

/// What someone typed at a password prompt. It has neither `Debug` nor `Display`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(pub(crate) String);

/// A password to check against a stored hash, or to hash for a new account.
pub struct PasswordJob {
    pub(crate) link: LinkId,
    pub(crate) password: Password,
    pub(crate) stored: Option<String>,
    pub(crate) strength: PasswordHash,
}

pub struct PasswordResult {
    pub(crate) link: LinkId,
    pub(crate) verdict: Verdict,
}

pub(crate) enum Verdict {
    /// A new account's hash, or a stronger one for a right password.
    Hashed(String),
    Right,
    Wrong,
    Failed(String),
}

impl PasswordJob {
    pub fn run(self) -> PasswordResult {
        let verdict = match self.judge() {
            Ok(verdict) => verdict,
            Err(password_hash::Error::PasswordInvalid) => Verdict::Wrong,
            Err(error) => Verdict::Failed(error.to_string()),
        };
        PasswordResult { link: self.link, verdict }
    }

    fn judge(&self) -> password_hash::Result<Verdict> {
        let password = self.password.0.as_bytes();
        let params = match self.strength {
            PasswordHash::Strong => Params::DEFAULT,
            PasswordHash::Fast => Params::new(Params::MIN_M_COST, 1, 1, None)?,
        };
        if let Some(stored) = &self.stored {
            let stored = phc::PasswordHash::new(stored)?;
            Argon2::default().verify_password(password, &stored)?;
            if Params::try_from(&stored)?.m_cost() >= params.m_cost() {
                return Ok(Verdict::Right);
            }
        }
        let hash =
            Argon2::new(Algorithm::Argon2id, Version::V0x13, params).hash_password(password)?;
        Ok(Verdict::Hashed(hash.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(password: &str, stored: Option<&str>, strength: PasswordHash) -> Verdict {
        let (password, stored) = (Password(password.to_owned()), stored.map(str::to_owned));
        PasswordJob { link: LinkId(1), password, stored, strength }.run().verdict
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
    fn a_damaged_hash_lets_nobody_in() {
        assert!(matches!(judge("", Some(""), PasswordHash::Fast), Verdict::Failed(_)));
    }
}
