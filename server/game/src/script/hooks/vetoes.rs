//! Asking scripts whether a player may take, drop, give, wear or remove items.

use chitter_content::{ScriptOwner, Slot};

use super::{Hook, item, items::ItemArgs, room};
use crate::{
    Game,
    script::ItemObject,
    state::{ActorId, Found, ItemList, Position},
    systems::refusal::{Outcome, Refusal},
};

/// The indexes of the items that scripts allow, which is a refusal if they have vetoed them all.
type Allowed = Result<Vec<usize>, Refusal>;

impl Game {
    /// Asks one of the items' hooks about each of these indexes, whose positions `at` gives.
    pub(crate) fn items_allowed(
        &mut self,
        hook: Hook<'static, ItemArgs>,
        user: ActorId,
        places: Vec<usize>,
        at: impl Fn(usize) -> Position,
    ) -> Allowed {
        if !self.is_any_asked(hook.name, &places, &at) {
            return Ok(places);
        }
        self.allowed(user, places, at, |game, found| game.item_allows(hook, user, found))
    }

    /// Asks about putting down, hiding or putting away the items at these indexes of the pack.
    pub(crate) fn parting_allowed(&mut self, user: ActorId, places: Vec<usize>) -> Allowed {
        self.items_allowed(item::onTryDrop, user, places, |at| ItemList::Pack(user).at(at))
    }

    /// As [`Self::parting_allowed`], and then asks the room on whose floor they would lie.
    pub(crate) fn drop_allowed(&mut self, user: ActorId, places: Vec<usize>) -> Allowed {
        let (places, here) = (self.parting_allowed(user, places)?, self.room_around(user));
        if !self.mentions(&ScriptOwner::Room(here.0), room::onTryDrop.name) {
            return Ok(places);
        }
        let ask = |game: &mut Self, found: &Found| {
            let copy = game.scripts.items.add_at(found.item.clone(), Some(found.position.clone()));
            game.room_hook(room::onTryDrop, here.0, (user, ItemObject(copy), here)) != Some(false)
        };
        self.allowed(user, places, |at| ItemList::Pack(user).at(at), ask)
    }

    pub(crate) fn gift_allowed(&mut self, [user, to]: [ActorId; 2], places: Vec<usize>) -> Allowed {
        let (hook, here) = (item::onTryGive, self.room_around(user));
        if !self.is_any_asked(hook.name, &places, |at| ItemList::Pack(user).at(at)) {
            return Ok(places);
        }
        let ask = |game: &mut Self, found: &Found| {
            !game.mentions(&ScriptOwner::Item(found.item.id), hook.name)
                || game.placed_item_hook(hook, found, |it| (user, it, here, to)) != Some(false)
        };
        let places = self.allowed(user, places, |at| ItemList::Pack(user).at(at), ask)?;
        if self.are_together(user, to) { Ok(places) } else { Err(Refusal::Vetoed) }
    }

    pub(crate) fn removal_allowed(&mut self, user: ActorId, slot: Slot) -> Outcome {
        let place = self.state[user].durable.worn.keys().position(|&it| it == slot);
        let at = |at| ItemList::Worn(user).at(at);
        self.items_allowed(item::onTryRemove, user, Vec::from_iter(place), at).map(drop)
    }

    /// Whether the script of any of the items mentions a hook.
    fn is_any_asked(
        &self,
        hook: &'static str,
        places: &[usize],
        at: impl Fn(usize) -> Position,
    ) -> bool {
        let mut items = places.iter().filter_map(|&place| self.state.item_at(&at(place)));
        self.is_mentioned(hook) && items.any(|it| self.mentions(&ScriptOwner::Item(it.id), hook))
    }

    fn item_allows(&mut self, hook: Hook<'static, ItemArgs>, user: ActorId, found: &Found) -> bool {
        let here = self.room_around(user);
        !self.mentions(&ScriptOwner::Item(found.item.id), hook.name)
            || self.placed_item_hook(hook, found, |item| (user, item, here)) != Some(false)
    }

    /// Asks about each item in turn. Hooks may move or destroy items, so those allowed are found
    /// again afterwards, and any that has left its pack, floor or bag is passed over.
    fn allowed(
        &mut self,
        user: ActorId,
        places: Vec<usize>,
        at: impl Fn(usize) -> Position,
        ask: impl Fn(&mut Self, &Found) -> bool,
    ) -> Allowed {
        if places.is_empty() || self.state[user].player().is_none() {
            return Ok(places);
        }
        let room = self.state[user].room();
        // With serial numbers, the items are found again whatever their hooks do to them.
        let asked = Vec::from_iter(places.into_iter().map(at).filter_map(|position| {
            self.state.identify_item_at(&position)?;
            Some(Found { item: self.state.item_at(&position)?.clone(), position })
        }));
        let allowed = Vec::from_iter(asked.into_iter().filter(|found| ask(self, found)));
        let places = Vec::from_iter(allowed.into_iter().filter_map(|Found { item, position }| {
            let now = self.state.locate(&item, Some(&position))?;
            let is_in_place = now.list == position.list && now.bag() == position.bag();
            is_in_place.then(|| now.within.last().copied().unwrap_or(now.index))
        }));
        let is_free = self.state.is_present(user) && self.state[user].room() == room;
        if is_free && !places.is_empty() { Ok(places) } else { Err(Refusal::Vetoed) }
    }
}
