//! Decides whether a GoMud password may be kept, and makes a new one where it may not.

use chitter_records::password::ForeignPassword;
use chitter_settings::PasswordHash;
use rand::seq::IndexedRandom;

/// The password of the admin that every copy of GoMud comes with.
const SHIPPED: &str = "password";

/// What an account is to be stored with.
pub(crate) struct Credential {
    pub(crate) hash: String,
    pub(crate) replacement: Option<Replacement>,
}

/// A new password, and why there is one.
pub(crate) struct Replacement {
    pub(crate) password: String,
    pub(crate) reason: &'static str,
}

impl Credential {
    /// Makes a credential from the `password` in a user's file.
    pub(crate) fn carry(written: &str, strength: PasswordHash) -> Result<Self, String> {
        match ForeignPassword::recognize(written) {
            None => Self::replace("its password is missing or damaged", strength),
            Some(old) if old.is(SHIPPED) => {
                Self::replace("it had GoMud's default password, which everyone knows", strength)
            }
            Some(old) => Ok(Self { hash: old.to_stored(strength)?, replacement: None }),
        }
    }

    /// Makes a new password of eighty random bits, in characters that are hard to mistake for one
    /// another.
    pub(crate) fn replace(reason: &'static str, strength: PasswordHash) -> Result<Self, String> {
        const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
        let mut random = rand::rng();
        let letters = (0..16).filter_map(|_| ALPHABET.choose(&mut random));
        let password: String = letters.map(|&byte| char::from(byte)).collect();
        let hash = ForeignPassword::Plain(&password).to_stored(strength)?;
        Ok(Self { hash, replacement: Some(Replacement { password, reason }) })
    }
}
