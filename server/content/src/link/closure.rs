//! How a door or a lid shuts, and what unlocks it.

use super::linker::Linker;
use crate::{BuffId, Closure, DoorState, ItemId, format};

const DEFAULT_PINS: i32 = 6;

/// A closure as it is written. What one side of a door leaves out, the other side may give.
#[derive(Clone, Default, PartialEq)]
pub(super) struct ClosureDraft {
    pub state: Option<DoorState>,
    pub key: Option<ItemId>,
    pub pins: Option<i32>,
    pub is_pickproof: Option<bool>,
    pub traps: Vec<BuffId>,
}

impl ClosureDraft {
    /// Fills in the defaults. `usual` is the state of a thing that names none.
    pub(super) fn finish(self, usual: DoorState) -> Closure {
        Closure {
            state: self.state.unwrap_or(usual),
            key: self.key,
            pins: (self.is_pickproof != Some(true)).then_some(self.pins.unwrap_or(DEFAULT_PINS)),
            traps: self.traps,
        }
    }
}

impl Linker<'_> {
    pub(super) fn closure(&self, file: format::Closure) -> ClosureDraft {
        if file.pickproof.or(false) {
            let help = "remove it, or remove `pickproof`";
            self.doubt(file.difficulty, "`difficulty` does nothing on a pickproof lock", help);
            self.doubt(file.trapbuffids, "`trapbuffids` does nothing on a pickproof lock", help);
        }
        let state = file.state.get().map(|state| match state {
            format::DoorState::Open => DoorState::Open,
            format::DoorState::Closed => DoorState::Closed,
            format::DoorState::Locked => DoorState::Locked,
        });
        ClosureDraft {
            state,
            key: self.optional_id(file.key),
            pins: file.difficulty.number(),
            is_pickproof: file.pickproof.get().copied(),
            traps: self.ids(file.trapbuffids),
        }
    }
}
