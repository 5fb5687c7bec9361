//! One stored value of a game.

use std::{
    any::Any,
    fmt,
    sync::{Arc, OnceLock},
};

use serde::{Serialize, de::DeserializeOwned};

/// A type that can be a game's record. Any plain `serde` struct is one.
pub trait Storable: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Storable for T {}

/// A record's JSON, which the server stores without knowing its type. A clone shares it.
#[derive(Clone)]
pub struct Record(Arc<Contents>);

struct Contents {
    json: String,
    /// The JSON is decoded on first use. `None` means that it could not be.
    value: OnceLock<Option<Box<dyn Any + Send + Sync>>>,
}

impl Record {
    pub fn from_json(json: String) -> Self {
        Self(Arc::new(Contents { json, value: OnceLock::new() }))
    }

    pub fn json(&self) -> &str {
        &self.0.json
    }

    pub(crate) fn encode<T: Storable>(value: T) -> serde_json::Result<Self> {
        let json = serde_json::to_string(&value)?;
        Ok(Self(Arc::new(Contents { json, value: OnceLock::from(Some(Box::new(value) as _)) })))
    }

    /// The value, which is kept for the next call. `key` is for the log.
    pub(crate) fn value<T: Storable>(&self, key: &str) -> Option<&T> {
        let decode = || self.decode::<T>(key).map(|value| Box::new(value) as _);
        self.0.value.get_or_init(decode).as_ref()?.downcast_ref()
    }

    /// A copy of the value. A damaged record is logged whole, in case play overwrites it.
    pub(crate) fn decode<T: Storable>(&self, key: &str) -> Option<T> {
        let state = self.json();
        serde_json::from_str(state)
            .inspect_err(|why| tracing::error!(?key, ?state, "a game's record is damaged: {why}"))
            .ok()
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.json() == other.json()
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.json())
    }
}
