//! Hashing a password is slow on purpose, so it is a job for another thread.

use chitter_protocol::LinkId;
use chitter_records::password::{self, Check};
use chitter_settings::PasswordHash;

use crate::{Effect, Host, staff::Reset};

/// What someone typed at a password prompt. It has neither `Debug` nor `Display`, so it cannot be
/// logged.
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
    /// A player's link is waiting, and its stage says why.
    Link(LinkId),
    SignIn(LinkId),
    Reset(Reset),
}

pub(crate) enum Verdict {
    /// A new password's hash, or a stronger hash of a right password.
    Hashed(String),
    Right,
    /// The password is right, but has to be replaced.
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

impl PasswordJob {
    pub fn run(self) -> PasswordResult {
        let verdict = self.judge().unwrap_or_else(Verdict::Failed);
        PasswordResult { purpose: self.purpose, verdict }
    }

    fn judge(&self) -> Result<Verdict, String> {
        let typed = &self.password.0;
        let check = self.stored.as_deref().map(|it| password::check(typed, it, self.strength));
        Ok(match check.transpose()? {
            None | Some(Check::Outdated) => Verdict::Hashed(password::hash(typed, self.strength)?),
            Some(Check::Right) => Verdict::Right,
            Some(Check::OneTime) => Verdict::OneTime(self.password.clone()),
            Some(Check::Wrong) => Verdict::Wrong,
        })
    }
}

#[cfg(test)]
mod tests {
    use chitter_records::password::{ForeignPassword, sha256};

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
