//! What the game keeps about builders and admins, and about closed zones. The field names of the
//! stored types are a released format.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
};

use chitter_content::{ItemId, Ware};
use serde::{Deserialize, Serialize};

use super::{Durable, FloorItem, Origin, Roll, Stock, UserId, Vitals};

/// The unstored state of the staff.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Staff {
    /// The accounts that have been staff since the start, so that finding those who are playing
    /// need not go through every player.
    pub(crate) accounts: BTreeSet<UserId>,
    /// The names of the zones of each builder who is limited to some.
    pub(crate) zones: BTreeMap<UserId, Vec<String>>,
    pub(crate) traces: BTreeMap<UserId, Trace>,
    /// For each reader of logs and traces, a round and the number of lines sent in it.
    pub(crate) lines_sent: BTreeMap<UserId, (u64, u32)>,
}

/// Which hooks a builder is shown as they run.
#[derive(Clone, PartialEq)]
pub(crate) struct Trace {
    /// The trace covers the zone that the builder is in, and not only the room.
    pub(crate) is_zone_wide: bool,
    /// How the names of the hooks start, in lower case.
    pub(crate) hook: Option<String>,
}

/// What a builder or admin has turned on. It has no effect without the role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StaffModes {
    pub(crate) is_unseen: bool,
    pub(crate) is_unharmed: bool,
    pub(crate) hides_logs: bool,
}

/// A character as it was on entering a closed zone, and as it will be again on leaving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CharacterSnapshot {
    #[serde(rename = "body")]
    pub(crate) vitals: Vitals,
    #[serde(rename = "estate")]
    pub(crate) durable: Durable,
    /// The instance numbers of the servants that wait outside.
    pub(crate) waiting: Vec<u64>,
}

/// What lay in a room when its zone closed, and will lie there again when the zone opens.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoomSnapshot {
    pub(crate) floor: Vec<FloorItem>,
    pub(crate) gold: u64,
    #[serde(rename = "hoards")]
    pub(crate) container_gold: BTreeMap<String, u64>,
    pub(crate) rolls: Vec<Roll>,
    /// A mob with a higher instance number was made while the zone was closed.
    pub(crate) mobs_spawned: u64,
    pub(crate) merchants: Vec<MerchantSnapshot>,
}

/// The stock that was taken from a merchant when its zone closed, to be given back on opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MerchantSnapshot {
    pub(crate) instance: u64,
    pub(crate) origin: Origin,
    /// What was left of the limited wares in its own `shop`.
    pub(crate) own: Vec<Stock>,
    pub(crate) second_hand: Vec<Stock>,
}

impl MerchantSnapshot {
    /// The items that players had sold to it, each once for every copy.
    pub(crate) fn second_hand_items(&self) -> impl Iterator<Item = ItemId> {
        let lines = self.second_hand.iter().filter_map(|line| match line.ware {
            Ware::Item(id) => Some(iter::repeat_n(id, line.quantity as usize)),
            _ => None,
        });
        lines.flatten()
    }
}
