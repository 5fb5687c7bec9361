//! What a player can know from their own screen, as data. It is all that a bot is given.

use std::collections::BTreeMap;

use chitter_content::{DoorState, ItemId, MobId, RoomId, Slot, Visibility};

use crate::{Game, UserId, systems::exits};

/// What a bot can see. Each field is something that `look`, `status`, `inventory`, `quests` or the
/// prompt shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotView {
    pub room: RoomId,
    pub health: i32,
    pub max_health: i32,
    pub level: i32,
    pub xp: u64,
    pub gold: u64,
    pub stat_points: i32,
    pub kills: u32,
    pub pack: Vec<ItemId>,
    pub worn: BTreeMap<Slot, ItemId>,
    pub quests_finished: usize,
    pub attacking: bool,
    pub attacked: bool,
    pub resting: bool,
    /// The mobs in the room, in order of arrival.
    pub mobs: Vec<MobId>,
    /// Whether there are items or gold in plain sight.
    pub has_loot: bool,
    /// The hidden exits of this room that the player has found.
    pub found_exits: Vec<String>,
    /// The state of each door in sight, by its exit's name.
    pub doors: BTreeMap<String, DoorState>,
}

impl BotView {
    pub fn is_fighting(&self) -> bool {
        self.attacking || self.attacked
    }
}

impl Game {
    /// What a user can see, or `None` if the user is not playing.
    pub fn bot_view(&self, user: UserId) -> Option<BotView> {
        let id = self.state.user(user)?;
        let (actor, room) = (&self.state[id], self.state.room(self.state[id].room()));
        let durable = &actor.durable;
        let mobs = room.actors().iter().filter_map(|&other| self.state[other].mob());
        let found = exits::listed(self, id).filter(|exit| exit.visibility != Visibility::Open);
        Some(BotView {
            room: actor.room(),
            health: actor.vitals.health,
            max_health: self.max_health(id),
            level: durable.level,
            xp: durable.xp,
            gold: durable.gold,
            stat_points: durable.stat_points,
            kills: durable.kills.values().sum(),
            pack: durable.pack.iter().map(|item| item.id).collect(),
            worn: durable.worn.iter().map(|(&slot, item)| (slot, item.id)).collect(),
            quests_finished: durable
                .quests
                .keys()
                .filter(|&&id| durable.times_finished(id) > 0)
                .count(),
            attacking: self.foe(id).is_some(),
            attacked: self.attackers(id).next().is_some(),
            resting: actor.transient.resting,
            mobs: mobs.map(|mob| mob.origin.mob).collect(),
            has_loot: room.saved.gold > 0 || room.visible().next().is_some(),
            doors: exits::door_states(self, id),
            found_exits: found.map(|exit| exit.name.clone()).collect(),
        })
    }
}
