//! The ids by which scripts hold actors, rooms and items.

use std::rc::Rc;

use chitter_content::{ItemId, RoomId};

use super::{Handle, Receiver, Value};
use crate::{
    Game, MobInstance, UserId,
    state::{ActorId, Item, Kind, Position},
};

/// A script's copy of an item, which it may change and write back.
#[derive(Clone)]
pub(crate) struct ItemCopy {
    /// What it is a copy of, as that now lies in a pack or on a floor.
    pub(crate) original: Item,
    pub(crate) current: Item,
    /// The original has been taken or used up. Writing back would then hit another of its kind.
    pub(crate) is_gone: bool,
    /// The script made the item, so there is no original.
    pub(crate) is_new: bool,
    pub(crate) half_move: Option<HalfMove>,
    /// Where the original was last seen.
    pub(crate) position: Option<Position>,
}

impl ItemCopy {
    /// Whether this copies a bag whose contents are still in it, somewhere in the world.
    pub(crate) fn has_live_contents(&self) -> bool {
        !self.is_new && !self.original.contents.is_empty()
    }

    /// Another item like this copy. It has the same data, but none of the original's waits.
    pub(crate) fn as_new_item(&self) -> Item {
        fn forget_serials(item: &mut Item) {
            item.data.set_serial(None);
            item.contents.iter_mut().for_each(forget_serials);
        }
        let mut item = self.current.clone().unpacked();
        forget_serials(&mut item);
        item
    }

    /// Takes up the real item's data, and its contents if those have changed. An old copy
    /// must not bring back what they were.
    pub(crate) fn catch_up(&mut self, real: &Item) {
        let has_other_contents = self.original.contents != real.contents;
        let has_own_contents = self.original.contents != self.current.contents;
        self.original.contents.clone_from(&real.contents);
        if has_other_contents || !has_own_contents {
            self.current.contents.clone_from(&real.contents);
        }
        self.current.data.rebase(&self.original.data, &real.data);
        self.original.data.clone_from(&real.data);
    }
}

/// Where a script adds or removes items.
#[derive(Clone)]
pub(crate) enum Holder {
    Pack(ActorId),
    /// The pet of this actor.
    Pet(ActorId),
    /// A room's floor, or one of its containers.
    Room(RoomId, Option<String>),
}

/// What a script has done so far towards moving a bag that has contents.
#[derive(Clone)]
pub(crate) enum HalfMove {
    /// It has added this empty copy of the bag.
    Added(Holder, Box<Item>),
    /// It has destroyed the bag, and these contents were left with the holder.
    Removed(Holder, Vec<Item>),
}

/// The copies that outlast a step because a hook is waiting, each with its handle.
pub(super) type KeptCopies = Rc<[(Handle, ItemCopy)]>;

/// The most copies that a waiting hook keeps. A loop of waits would otherwise gather them for ever.
const MOST_KEPT: usize = 100;

/// The copies made during this step.
#[derive(Clone, Default)]
pub(crate) struct ItemCopies {
    /// The serial number of the first.
    first: u32,
    copies: Vec<ItemCopy>,
    /// The copies of a hook that has carried on from a wait in this step, the newest first.
    revived: Vec<(Handle, ItemCopy)>,
}

/// Keeps handles within the integers that JavaScript holds exactly.
const SERIAL_MASK: u32 = (1 << 20) - 1;

impl ItemCopies {
    pub(crate) fn clear(&mut self) {
        self.first = self.first.wrapping_add(self.copies.len() as u32) & SERIAL_MASK;
        self.copies.clear();
        self.revived.clear();
    }

    pub(crate) fn add(&mut self, item: Item) -> Handle {
        self.add_at(item, None)
    }

    pub(crate) fn add_at(&mut self, item: Item, position: Option<Position>) -> Handle {
        self.copies.push(ItemCopy {
            original: item.clone(),
            current: item,
            is_gone: false,
            is_new: false,
            half_move: None,
            position,
        });
        self.handle(self.copies.len() - 1)
    }

    /// A handle holds the copy's serial number and the item's id.
    fn handle(&self, place: usize) -> Handle {
        let serial = self.first.wrapping_add(place as u32) & SERIAL_MASK;
        let id =
            i64::from(serial) << 32 | i64::from(self.copies[place].current.id.0.cast_unsigned());
        Handle { kind: Receiver::Item, id }
    }

    /// The newest copies, and the hook's own item however old that is.
    pub(super) fn keep(&mut self, own: Option<Handle>) -> KeptCopies {
        let own_copy = own.map(|handle| (handle, self.get(handle).clone()));
        let made = (0..self.copies.len()).rev().map(|at| (self.handle(at), &self.copies[at]));
        let all = made.chain(self.revived.iter().map(|(handle, copy)| (*handle, copy)));
        let others = all.filter(|it| Some(it.0) != own).take(MOST_KEPT);
        own_copy.into_iter().chain(others.map(|(handle, copy)| (handle, copy.clone()))).collect()
    }

    pub(super) fn revive(&mut self, copies: &KeptCopies) {
        self.revived = copies.to_vec();
        // Whoever held the first half of a move may have gone since.
        self.revived.iter_mut().for_each(|(_, copy)| copy.half_move = None);
    }

    /// A handle that a script kept from an earlier step stands for a new item of its kind.
    pub(crate) fn get(&mut self, handle: Handle) -> &mut ItemCopy {
        if let Some(place) = self.revived.iter().position(|(kept, _)| *kept == handle) {
            return &mut self.revived[place].1;
        }
        let item = ItemId(handle.id as i32);
        let mut place =
            (((handle.id >> 32) as u32).wrapping_sub(self.first) & SERIAL_MASK) as usize;
        if self.copies.get(place).is_none_or(|copy| copy.current.id != item) {
            place = self.copies.len();
            self.add(Item::new(item));
            self.copies[place].is_new = true;
        }
        &mut self.copies[place]
    }
}

impl Game {
    /// A user's id, or a mob's instance number below zero.
    pub(crate) fn actor_number(&self, actor: ActorId) -> i64 {
        match &self.state[actor].transient.kind {
            Kind::Player(player) => player.user.0.into(),
            Kind::Mob(mob) => -mob.instance.0.cast_signed(),
        }
    }

    pub(crate) fn actor_value(&self, actor: ActorId) -> Value {
        Value::Handle(Handle { kind: Receiver::Actor, id: self.actor_number(actor) })
    }

    pub(crate) fn actor_with_id(&self, id: i64) -> Option<ActorId> {
        match u32::try_from(id) {
            Ok(user) => self.state.user(UserId(user)),
            Err(_) => self.state.instance(MobInstance(id.unsigned_abs())).filter(|_| id < 0),
        }
    }

    pub(crate) fn item_value(&mut self, item: Item) -> Value {
        Value::Handle(self.scripts.items.add(item))
    }
}
