//! What one client has been sent, and so what is news to it.

use std::{
    borrow::Cow,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
};

use chitter_text::Package;
use rustc_hash::FxHashMap;

pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Feed {
    /// A fingerprint of what was last sent under each name, or of what that was made from.
    pub(crate) sent: FxHashMap<Cow<'static, str>, u64>,
    pub(crate) due: Vec<Arc<Package>>,
    /// In Unix milliseconds.
    pub(crate) began: u64,
}

impl Feed {
    pub(crate) fn new(now: u64) -> Self {
        Self { began: now, ..Self::default() }
    }

    /// Makes everything news again.
    pub(crate) fn clear(&mut self) {
        self.sent.clear();
    }

    /// Notes a fingerprint, and says whether it differs from the last of that name.
    pub(crate) fn note(&mut self, name: Cow<'static, str>, print: u64) -> bool {
        self.sent.insert(name, print) != Some(print)
    }
}
