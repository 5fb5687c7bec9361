//! What a regular player knows of a world, beyond its map.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, ItemId, Loaded, Room};
use chitter_explore::Guide;

use crate::{
    SimError,
    foes::Mercy,
    runs::quietly,
    trials::{self, Food},
};

/// It takes time to find, so it is found once and shared by every plan for the world.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) guide: Guide,
    pub(crate) mercy: Mercy,
    /// The items that heal in a fight.
    pub(crate) foods: BTreeMap<ItemId, Food>,
    harmful_mutators: BTreeSet<String>,
}

impl Knowledge {
    pub(crate) fn new(world: &Loaded, guide: Guide) -> Result<Self, SimError> {
        quietly(|| {
            let (foods, harmful_mutators) =
                (trials::foods(world)?, trials::harmful_mutators(world)?);
            Ok(Self { guide, mercy: Mercy::new(world), foods, harmful_mutators })
        })
    }

    /// Whether a room may take health from those who stand in it.
    pub(crate) fn hurts(&self, content: &Content, room: &Room) -> bool {
        let of_zone = content.zones.get(&room.zone).into_iter().flat_map(|zone| &zone.mutators);
        room.mutators.iter().chain(of_zone).any(|id| self.harmful_mutators.contains(id))
    }
}
