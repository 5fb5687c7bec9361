//! What a mob is given when it spawns, and what it must wait for because of an item's `max`.

use chitter_content as content;

use super::{buffs, caps, equipment, loot::Maker};
use crate::{
    Game,
    state::{ActorId, Awaited, Durable, Item, Thing},
};

/// Gives a new mob its items, gear and gold, and marks them as its own.
pub(super) fn outfit(game: &mut Game, template: &content::Mob, durable: &mut Durable) {
    let (mut maker, mut awaited, mut unworn) = (Maker::default(), Vec::new(), Vec::new());
    for (&slot, copy) in &template.equipment {
        let slot = Some(slot).filter(|it| {
            !game.race(template.race).lacks(*it) && game.content.slots.get(*it).is_some()
        });
        match (maker.item(game, copy), slot) {
            (Some(item), Some(slot)) => _ = durable.worn.insert(slot, item),
            (item, _) => unworn.extend(item),
        }
        let withheld = maker.take_withheld().into_iter();
        awaited.extend(
            withheld.map(|item| Awaited { slot: slot.filter(|_| item.id == copy.id), item }),
        );
    }
    durable.pack.extend(template.items.iter().filter_map(|copy| maker.item(game, copy)));
    durable.pack.append(&mut unworn);
    let mut haul = maker.draw(game, &template.loot);
    durable.pack.append(&mut haul.items);
    durable.gold = u64::from(template.gold) + haul.gold;
    awaited.extend(maker.take_withheld().into_iter().map(|item| Awaited { slot: None, item }));
    durable.mark_belongings_as_own();
    durable.await_items(awaited);
}

/// Gives a mob the items that it has been waiting for, as far as the world has room for them now.
pub(crate) fn deliver(game: &mut Game, mob: ActorId) {
    // What a builder's sample got now would not be marked as a sample.
    if game.state[mob].durable.is_sample {
        return;
    }
    let mut at = 0;
    while let Some(Awaited { item, .. }) = game.state[mob].durable.awaited().get(at).cloned() {
        if caps::has_room_for(game, &item) {
            game.state.durable_mut(mob).receive_awaited(at);
            // The slot may have gone while the mob was waiting.
            equipment::refit(game, mob);
            buffs::match_innate(game, mob);
        } else {
            at += 1;
        }
    }
}

/// Decides what a dying mob has to drop. It gets what it was waiting for, if there is room. Its own
/// copies of anything that is over its `max` are destroyed, as when a builder has just set one.
pub(super) fn settle_before_drop(game: &mut Game, mob: ActorId) {
    let all = game.state[mob].durable.items().flat_map(Item::with_contents);
    let capped = all.map(|it| it.id).filter(|&id| caps::max(game, Thing::Item(id)).is_some());
    for id in Vec::from_iter(capped) {
        if caps::surplus(game, Thing::Item(id)) > 0 {
            game.state.durable_mut(mob).destroy_own(id);
        }
    }
    deliver(game, mob);
}
