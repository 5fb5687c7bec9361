//! All that there is around a character, hidden things included, for a search that plays the game.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::{DoorState, ItemId, Mob, MobId, Room, RoomId, Ware};

use crate::{
    Game, MobInstance, UserId, commands,
    state::{ActorId, Item},
    systems::{doors, locks, shop},
};

/// Where a character is, and whether they are in a fight. It is cheap enough to ask in every round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    /// The room, or the one that it is a private copy of.
    pub room: RoomId,
    pub is_attacking: bool,
    pub is_attacked: bool,
}

/// A character's room, and what of the character is not in a [`CharacterView`](super::CharacterView).
#[derive(Clone, Debug)]
pub struct Scene {
    /// The room as it is now, with what scripts and mutators have added.
    pub room: Arc<Room>,
    /// The state of each exit and container that is not open.
    pub shut: BTreeMap<String, DoorState>,
    pub things: Vec<Lying>,
    /// Each heap of gold, with the container that it is in.
    pub heaps: Vec<(Option<String>, u64)>,
    pub mobs: Vec<Figure>,
    pub is_dark: bool,
    pub bank: u64,
    pub stat_points: i32,
    pub spells: Vec<String>,
    pub kills: BTreeMap<MobId, u32>,
}

/// An item in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lying {
    pub item: ItemId,
    pub container: Option<String>,
    /// The level of the search skill that finds it, if it is hidden.
    pub hidden: Option<i32>,
}

/// A live mob.
#[derive(Clone, Debug)]
pub struct Figure {
    pub instance: MobInstance,
    pub template: Arc<Mob>,
    pub name: String,
    /// This and `room` are as in a [`Footing`].
    pub home: RoomId,
    pub room: RoomId,
    pub gold: u64,
    /// What it carries and wears.
    pub items: Vec<ItemId>,
    pub is_servant: bool,
}

/// Something that a merchant has for sale now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForSale {
    pub ware: Ware,
    pub price: u32,
    pub trade: Option<ItemId>,
}

/// The game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub round: u64,
    pub hour: u64,
    pub is_night: bool,
}

impl Game {
    pub fn footing(&self, user: UserId) -> Option<Footing> {
        let id = self.state.user(user)?;
        Some(Footing {
            room: self.source(self.state[id].room()),
            is_attacking: self.foe(id).is_some(),
            is_attacked: self.attackers(id).next().is_some(),
        })
    }

    /// The room that has this id, or else the one that it is a private copy of.
    pub fn original_room(&self, room: RoomId) -> RoomId {
        self.source(room)
    }

    pub fn moment(&self) -> Moment {
        let time = self.time();
        Moment { round: self.state.clock.round, hour: time.hour, is_night: time.is_night }
    }

    pub fn scene(&self, user: UserId) -> Option<Scene> {
        let id = self.state.user(user)?;
        let (room, durable) = (self.here(id), &self.state[id].durable);
        let saved = &self.state.room(room.id).saved;
        let names = room.exits.iter().map(|it| &it.name);
        let names = names.chain(room.containers.iter().map(|it| &it.name));
        let locked = names.filter(|name| locks::is_locked(self, room.id, name));
        let doors = room.exits.iter().filter_map(|exit| {
            let state = doors::state(self, room.id, exit).filter(|&it| it != DoorState::Open)?;
            Some((exit.name.clone(), state))
        });
        let things = saved.floor.iter().map(|it| Lying {
            item: it.item.id,
            container: it.inside.clone(),
            hidden: it.hidden,
        });
        let heaps = saved.container_gold.iter().map(|(name, &gold)| (Some(name.clone()), gold));
        Some(Scene {
            room: room.clone(),
            shut: locked.map(|name| (name.clone(), DoorState::Locked)).chain(doors).collect(),
            things: things.collect(),
            heaps: [(None, saved.gold)].into_iter().chain(heaps).filter(|it| it.1 > 0).collect(),
            mobs: self.state.mobs_at(room.id).filter_map(|it| self.figure(it)).collect(),
            is_dark: self.light(room) == 0,
            bank: durable.bank,
            stat_points: durable.stat_points,
            spells: durable.spells.keys().cloned().collect(),
            kills: durable.kills.clone(),
        })
    }

    /// The mobs whose home is this room, wherever they are.
    pub fn natives(&self, room: RoomId) -> impl Iterator<Item = Figure> {
        self.state.room(room).natives().iter().filter_map(|&it| self.figure(it))
    }

    fn figure(&self, id: ActorId) -> Option<Figure> {
        let actor = &self.state[id];
        let mob = actor.mob().filter(|_| self.state.is_present(id))?;
        Some(Figure {
            instance: mob.instance,
            template: mob.template.clone(),
            name: actor.vitals.name.clone(),
            home: self.source(mob.origin.home),
            room: self.source(actor.room()),
            gold: actor.durable.gold,
            items: actor.durable.items().map(|it| it.id).collect(),
            is_servant: actor.durable.charm.is_some(),
        })
    }

    pub fn for_sale(&self, merchant: MobInstance) -> Vec<ForSale> {
        let offers =
            self.state.instance(merchant).into_iter().flat_map(|it| shop::offers(self, it));
        let stocked = offers.filter(|it| it.quantity() != Some(0));
        stocked.map(|it| ForSale { ware: it.ware, price: it.price, trade: it.trade }).collect()
    }

    /// What a merchant would pay for a new copy of an item.
    pub fn bid(&self, merchant: MobInstance, item: ItemId) -> Option<u64> {
        shop::bid(self, self.state.instance(merchant)?, &Item::new(item)).ok()
    }

    /// Whether the next pin goes up, in the lock that a character is picking.
    pub fn next_pin(&self, user: UserId) -> Option<bool> {
        commands::next_pin(self, self.state.user(user)?)
    }
}
