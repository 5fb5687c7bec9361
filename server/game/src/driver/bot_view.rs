//! What a player can know from their own screen, as data. It is all that a bot is given.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::{DoorState, ItemId, Mob, RoomId, Slot, Visibility};

use crate::{
    Game, MobInstance, UserId,
    systems::{access::moving, exits},
};

/// What a bot can see. Each field is something that `look`, `status`, `inventory`, `quests` or the
/// prompt shows.
#[derive(Clone, Debug, PartialEq)]
pub struct BotView {
    /// The room, or the one that it is a private copy of.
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
    /// The mobs that the player notices in the room, in order of arrival.
    pub mobs: Vec<SeenMob>,
    /// Whether there are items or gold in plain sight.
    pub has_loot: bool,
    /// The hidden exits of this room that the player has found.
    pub found_exits: Vec<String>,
    /// The state of each door in sight, by its exit's name.
    pub doors: BTreeMap<String, DoorState>,
}

/// A mob in the room of a [`BotView`].
#[derive(Clone, Debug, PartialEq)]
pub struct SeenMob {
    pub instance: MobInstance,
    /// Its definition, as its spawn entry amends it.
    pub template: Arc<Mob>,
    pub health: i32,
}

impl BotView {
    pub fn is_fighting(&self) -> bool {
        self.attacking || self.attacked
    }
}

impl Game {
    /// Whether a user has any way out of a fight, however unlikely to work.
    pub fn can_flee(&self, user: UserId) -> bool {
        self.state.user(user).is_some_and(|id| !moving::escapes(self, id).is_empty())
    }

    /// What a user can see, or `None` if the user is not playing.
    pub fn bot_view(&self, user: UserId) -> Option<BotView> {
        let id = self.state.user(user)?;
        let (actor, room) = (&self.state[id], self.state.room(self.state[id].room()));
        let durable = &actor.durable;
        let mobs = room.actors().iter().filter_map(|&other| {
            let mob = self.state[other].mob().filter(|_| self.notices(id, other))?;
            let health = self.state[other].vitals.health;
            Some(SeenMob { instance: mob.instance, template: mob.template.clone(), health })
        });
        let found = exits::listed(self, id).filter(|exit| exit.visibility != Visibility::Open);
        Some(BotView {
            room: self.source(actor.room()),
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
            mobs: mobs.collect(),
            has_loot: room.saved.gold > 0 || room.visible().next().is_some(),
            doors: exits::door_states(self, id),
            found_exits: found.map(|exit| exit.name.clone()).collect(),
        })
    }
}
