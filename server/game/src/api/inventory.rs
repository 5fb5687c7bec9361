//! Actor methods for its gold, its pack and its gear.

use chitter_content::{ItemId, Slot};

use super::{arguments::NewItem, row::methods, transfer};
use crate::{
    Game,
    script::{Holder, ItemObject},
    state::{ActorId, Found, Item, ItemList},
};

methods!(
    /// The gold that the actor carries.
    fn GetGold(game: &Game, actor: ActorId) -> u64 {
        game.state[actor].durable.gold
    }

    /// The gold that the actor has in the bank.
    fn GetBank(game: &Game, actor: ActorId) -> u64 {
        game.state[actor].durable.bank
    }

    /// Gives gold, or takes it if `amount` is below 0, stopping at none. `banked` likewise.
    #[tags(Party)]
    fn AddGold(game: &mut Game, actor: ActorId, amount: i64, #[optional] banked: i64) {
        let durable = game.state.durable_mut(actor);
        durable.gold = durable.gold.saturating_add_signed(amount);
        durable.bank = durable.bank.saturating_add_signed(banked);
    }

    /// Adds a new item to the pack. A copy of [a bag](bags.md#scripts) is added empty.
    fn GiveItem(game: &mut Game, actor: ActorId, item_or_id: NewItem) {
        transfer::add(game, Holder::Pack(actor), item_or_id);
    }

    /// Destroys one such item in the pack, or this one in a bag. What it held goes to the pack.
    fn TakeItem(game: &mut Game, actor: ActorId, item: ItemObject) {
        transfer::remove(game, Holder::Pack(actor), item);
    }

    /// Saves the changes made to a copy from `GetBackpackItems`, or to a copy of a bag that
    /// the actor wears or sees on the floor.
    fn UpdateItem(game: &mut Game, actor: ActorId, item: ItemObject) {
        game.write_back(actor, item.0);
    }

    /// Whether the actor carries this kind of item or, unless `packOnly`, wears it. It does not
    /// look in bags.
    fn HasItemId(
        game: &Game,
        actor: ActorId,
        item_id: ItemId,
        #[optional] pack_only: bool,
    ) -> bool {
        let durable = &game.state[actor].durable;
        let worn = durable.worn.values().filter(|_| !pack_only);
        durable.pack.iter().chain(worn).any(|item| item.id == item_id && item.is_real())
    }

    /// How many items of this kind the actor carries or wears, counting those inside bags.
    fn CountItems(game: &Game, actor: ActorId, item_id: ItemId) -> usize {
        let all = game.state[actor].durable.items().flat_map(Item::with_contents);
        all.filter(|item| item.id == item_id && item.is_real()).count()
    }

    /// Copies of the items in the pack.
    fn GetBackpackItems(game: &Game, actor: ActorId) -> Vec<Found> {
        game.state.found_from(ItemList::Pack(actor), 0)
    }

    /// A copy of the item in the pack that a player would mean by `name`.
    fn FindInBackpack(game: &Game, actor: ActorId, name: &str) -> Option<Found> {
        let real = game.state[actor].durable.pack.iter().filter(|it| it.is_real());
        let item = game.find_item(name, real)?;
        game.state.found_in(ItemList::Pack(actor), item)
    }

    /// Copies of what it wears and wields.
    fn GetWornItems(game: &Game, actor: ActorId) -> Vec<Found> {
        game.state.found_from(ItemList::Worn(actor), 0)
    }

    /// A copy of what is in a slot, such as `weapon`, or `ring2` for the second of a pair.
    fn GetWornItem(game: &Game, actor: ActorId, slot: &str) -> Option<Found> {
        let item = game.state[actor].durable.worn.get(&Slot::with_id(slot)?)?;
        game.state.found_in(ItemList::Worn(actor), item)
    }

    /// A copy of the worn item that a player would mean by `name`.
    fn FindOnBody(game: &Game, actor: ActorId, name: &str) -> Option<Found> {
        let item = game.find_item(name, game.state[actor].durable.worn.values())?;
        game.state.found_in(ItemList::Worn(actor), item)
    }

    /// The total value of what it wears and wields.
    fn GetGearValue(game: &Game, actor: ActorId) -> u64 {
        game.gear(actor).map(|item| u64::from(item.value)).sum()
    }

    /// Lifts the curses from what it wears. Gives copies of those items.
    fn Uncurse(game: &mut Game, actor: ActorId) -> Vec<Found> {
        let cursed = game.state[actor].durable.worn.iter().filter(|(_, item)| game.is_cursed(item));
        let (slots, mut lifted) = (Vec::from_iter(cursed.map(|(&slot, _)| slot)), Vec::new());
        let worn = game.state.durable_mut(actor).worn.iter_mut().enumerate();
        for (place, (_, item)) in worn.filter(|(_, (slot, _))| slots.contains(slot)) {
            item.changes_mut().cursed = Some(false);
            lifted.push(ItemList::Worn(actor).found((place, item)));
        }
        lifted
    }

    /// How many items its pack holds before it is overloaded.
    fn GetCarryCapacity(game: &Game, actor: ActorId) -> usize {
        game.carry_capacity(actor)
    }

    /// The points that it has for walking. They are all there where walking is free.
    fn GetActionPoints(game: &Game, actor: ActorId) -> u64 {
        game.action_points(actor)
    }

    /// The most action points that it can have.
    fn GetActionPointsMax(game: &Game, actor: ActorId) -> u64 {
        game.max_action_points(actor)
    }
);
