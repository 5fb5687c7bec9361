//! Finding, changing or destroying an item where it is, without moving it first.

use chitter_content::RoomId;

use super::{belongings, buffs, spawning};
use crate::{
    Game,
    state::{ActorId, Item, ItemList, Keeper, Location, Position},
};

impl Location {
    /// What an actor carries, and then what it wears.
    pub(crate) fn owned(game: &Game, actor: ActorId) -> impl Iterator<Item = (Self, &Item)> {
        let durable = &game.state[actor].durable;
        let pack = durable.pack.iter().enumerate().map(move |(at, it)| (Self::Pack(actor, at), it));
        pack.chain(durable.worn.iter().map(move |(&slot, it)| (Self::Worn(actor, slot), it)))
    }

    /// What lies in plain sight in a room.
    pub(crate) fn lying(game: &Game, room: RoomId) -> impl Iterator<Item = (Self, &Item)> {
        game.state.room(room).visible().map(move |(at, it)| (Self::Floor(room, at), &it.item))
    }

    /// What an actor carries, wears or sees on the floor, in the order in which `2.sack` counts it.
    pub(crate) fn at_hand(game: &Game, actor: ActorId) -> impl Iterator<Item = (Self, &Item)> {
        Self::owned(game, actor).chain(Self::lying(game, game.state[actor].room()))
    }

    pub(crate) fn item(self, game: &Game) -> &Item {
        match self {
            Self::Pack(actor, at) => &game.state[actor].durable.pack[at],
            Self::Worn(actor, slot) => &game.state[actor].durable.worn[&slot],
            Self::Floor(room, at) => &game.state.room(room).saved.floor[at].item,
        }
    }

    pub(crate) fn position(self, game: &Game) -> Position {
        match self {
            Self::Pack(actor, at) => ItemList::Pack(actor).at(at),
            Self::Worn(actor, slot) => {
                ItemList::Worn(actor).at(game.state[actor].durable.worn.range(..slot).count())
            }
            Self::Floor(room, at) => ItemList::Floor(room).at(at),
        }
    }

    pub(crate) fn change(self, game: &mut Game, change: impl FnOnce(&mut Item)) {
        let position = self.position(game);
        if let Some(item) = game.state.item_mut(&position) {
            change(item);
        }
    }

    pub(crate) fn destroy(self, game: &mut Game) {
        game.destroy_item_at(&self.position(game));
    }
}

impl Game {
    /// Destroys an item, wherever it is. What it held stays with its keeper.
    pub(crate) fn destroy_item_at(&mut self, position: &Position) {
        let container = match position.list {
            ItemList::Floor(room) => {
                self.state.room(room).saved.floor[position.index].inside.clone()
            }
            _ => None,
        };
        let Some(mut item) = self.take_item(position) else { return };
        match position.list.keeper() {
            Keeper::Actor(actor) => belongings::tip_out(self, actor, &mut item),
            Keeper::Room(room) => {
                for item in item.take_contents() {
                    belongings::lay(self, room, container.clone(), item);
                }
            }
        }
    }

    /// Starts the wait for a refill, if the position is that of a spawned bag or of something in one.
    pub(crate) fn note_disturbed_bag(&mut self, position: &Position) {
        if let ItemList::Floor(room) = position.list
            && let Some(entry) = self.state.room(room).saved.floor[position.index].entry
        {
            spawning::start_respawn(self, room, entry);
        }
    }

    /// Takes an item out of the world, with its contents.
    pub(crate) fn take_item(&mut self, position: &Position) -> Option<Item> {
        let index = position.index;
        match (position.bag().zip(position.within.last()), position.list) {
            (Some((bag, &place)), _) => {
                self.note_disturbed_bag(&bag);
                Some(self.state.item_mut(&bag)?.contents.remove(place))
            }
            (None, ItemList::Pack(actor)) => belongings::lose(self, actor, &[index]).pop(),
            (None, ItemList::Floor(room)) => belongings::pick_up(self, room, &[index]).pop(),
            (None, ItemList::Pet(owner)) => {
                Some(self.state.durable_mut(owner).pet.as_mut()?.items.remove(index))
            }
            (None, ItemList::Worn(actor)) => {
                let slot = *self.state[actor].durable.worn.keys().nth(index)?;
                let item = self.state.durable_mut(actor).worn.remove(&slot);
                buffs::match_innate(self, actor);
                item
            }
        }
    }
}
