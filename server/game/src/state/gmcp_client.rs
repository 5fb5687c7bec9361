//! The GMCP packages that one client has been sent, so that only changes are sent to it.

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
pub(crate) struct GmcpClient {
    /// For each package's name, a fingerprint of the last value sent or of what that value was made
    /// from.
    pub(crate) sent: FxHashMap<Cow<'static, str>, u64>,
    pub(crate) due: Vec<Arc<Package>>,
    /// When the client began to take GMCP, in Unix milliseconds.
    pub(crate) began: u64,
}

impl GmcpClient {
    pub(crate) fn new(now: u64) -> Self {
        Self { began: now, ..Self::default() }
    }

    /// Forgets what was sent, so that every package is sent again.
    pub(crate) fn clear(&mut self) {
        self.sent.clear();
    }

    /// Notes a package's fingerprint, and returns whether it differs from the last one of that
    /// name.
    pub(crate) fn note(&mut self, name: Cow<'static, str>, print: u64) -> bool {
        self.sent.insert(name, print) != Some(print)
    }
}
