//! Calling the hooks of items' scripts.

use chitter_content::{ItemId, RoomId, ScriptOwner};

use super::{Hook, HookArgs, item};
use crate::{
    Game,
    script::{Handle, ItemObject, RoomObject},
    state::{ActorId, Found, Item, ItemList, Keeper, Position},
};

/// The arguments that most hooks of an item's script are given.
pub(super) type ItemArgs = (ActorId, ItemObject, RoomObject);

impl Game {
    pub(crate) fn item_is_scripted(&self, item: ItemId) -> bool {
        self.content.scripts.contains_key(&ScriptOwner::Item(item))
    }

    /// Calls a hook for an item that nobody has yet.
    pub(crate) fn item_hook(
        &mut self,
        hook: Hook<ItemArgs>,
        user: ActorId,
        item: &Item,
    ) -> Option<bool> {
        self.held_item_hook(hook, user, (item, None), |args| args)
    }

    pub(crate) fn item_found_hook(&mut self, user: ActorId, found: &Item) {
        let place = found.find_among(self.state.items_in(ItemList::Pack(user)).enumerate());
        let position = ItemList::Pack(user).at(place.unwrap_or_default());
        self.held_item_hook(item::onFound, user, (found, Some(&position)), |args| args);
    }

    /// Follows an item that is leaving a player's pack, if its `onLost` may need to find it.
    pub(crate) fn prepare_lost_hook(&mut self, user: ActorId, lost: &mut Item) {
        let script = ScriptOwner::Item(lost.id);
        let serial = lost.data.serial();
        if serial.is_some()
            || ["await", "SetPermData", "SetTempData"].iter().any(|it| self.mentions(&script, it))
        {
            lost.data.set_serial(Some(self.state.follow_item(serial, Keeper::Actor(user))));
        }
    }

    pub(crate) fn item_lost_hook(&mut self, user: ActorId, lost: &Item) {
        self.call_with_item(item::onLost, user, (lost, None), |args| args);
    }

    /// The item that a buyer gets once its script has had its say, if any.
    pub(crate) fn purchase_hook(&mut self, buyer: ActorId, bought: Item) -> Option<Item> {
        match self.call_with_item(item::onPurchase, buyer, (&bought, None), |args| args) {
            Some((Some(false), _)) => None,
            Some((_, copy)) => Some(self.scripts.items.get(copy).current.clone()),
            None => Some(bought),
        }
    }

    /// Calls `onRound` for the items in sight in a room, and those that its players carry and wear.
    pub(crate) fn round_hooks(&mut self, room: RoomId) {
        let players = self.state.players_at(room);
        let lists = players
            .flat_map(|it| [ItemList::Worn(it), ItemList::Pack(it)])
            .chain([ItemList::Floor(room)]);
        for found in self.items_with_hook(item::onRound.name, lists) {
            let user = match found.position.list.keeper() {
                Keeper::Actor(user) => Some(user),
                Keeper::Room(_) => None,
            };
            self.placed_item_hook(item::onRound, &found, |item| (user, item, RoomObject(room)));
        }
    }

    /// The items in these lists whose scripts may have a hook. Those on a floor are in plain sight.
    pub(super) fn items_with_hook(
        &self,
        hook: &'static str,
        lists: impl IntoIterator<Item = ItemList>,
    ) -> Vec<Found> {
        let mut found = Vec::new();
        for list in lists {
            let is_wanted = |&(index, item): &(usize, &Item)| {
                self.mentions(&ScriptOwner::Item(item.id), hook)
                    && !matches!(list, ItemList::Floor(room)
                        if !self.state.room(room).saved.floor[index].is_in_plain_sight())
            };
            let items = self.state.items_in(list).enumerate();
            found.extend(items.filter(is_wanted).map(|it| list.found(it)));
        }
        found
    }

    /// Calls one of GoMud's hooks, which save what they change only if the item is in the pack.
    pub(super) fn held_item_hook<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        user: ActorId,
        item: (&Item, Option<&Position>),
        args: impl FnOnce(ItemArgs) -> A,
    ) -> Option<bool> {
        let (answer, copy) = self.call_with_item(hook, user, item, args)?;
        self.write_back(user, copy);
        answer
    }

    /// Calls a hook that saves what it changes wherever the item is. An item that an earlier hook
    /// has taken away is passed over.
    pub(super) fn placed_item_hook<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        found: &Found,
        args: impl FnOnce(ItemObject) -> A,
    ) -> Option<bool> {
        let owner = ScriptOwner::Item(found.item.id);
        if !self.defines(&owner, hook.name, None) {
            return None;
        }
        let copy = self.scripts.items.add_at(found.item.clone(), Some(found.position.clone()));
        self.locate_item(copy)?;
        self.renew_item(copy);
        let args = args(ItemObject(copy)).into_values(self);
        let answer = self.try_call(&owner, hook.name, &args)?;
        self.save_item(copy);
        answer
    }

    /// The hook's answer and its copy of the item; `None` if there is no such hook or it failed.
    fn call_with_item<A: HookArgs>(
        &mut self,
        hook: Hook<A>,
        user: ActorId,
        (item, position): (&Item, Option<&Position>),
        args: impl FnOnce(ItemArgs) -> A,
    ) -> Option<(Option<bool>, Handle)> {
        let owner = ScriptOwner::Item(item.id);
        if !self.defines(&owner, hook.name, None) {
            return None;
        }
        let copy = self.scripts.items.add_at(item.clone(), position.cloned());
        // The hook was queued with a clone, and an earlier hook may have changed the item since.
        if item.data.serial().is_some() {
            self.renew_item(copy);
        }
        let args = args((user, ItemObject(copy), self.room_around(user))).into_values(self);
        Some((self.try_call(&owner, hook.name, &args)?, copy))
    }
}
