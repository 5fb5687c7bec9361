//! Actor and Room methods that roll loot tables.

use chitter_content::RoomId;
use chitter_text::quote;

use super::{
    Fallible,
    arguments::{LootId, Word},
    room::check_space,
    row::methods,
    skip,
};
use crate::{
    Game,
    state::{ActorId, Found, ItemList},
    systems::{
        belongings,
        loot::{Haul, Maker},
    },
};

methods!(
    /// Rolls a loot table into the pack and the purse, silently. Gives copies of the items.
    fn GiveLoot(game: &mut Game, actor: ActorId, table: LootId) -> Vec<Found> {
        let Haul { items, gold } = draw(game, &table);
        let held = game.state[actor].durable.pack.len();
        items.into_iter().for_each(|item| belongings::gain(game, actor, item));
        belongings::add_gold(game, actor, gold);
        game.state.found_from(ItemList::Pack(actor), held)
    }

    /// Rolls a loot table onto the floor, silently. Gives copies of the items.
    fn SpawnLoot(game: &mut Game, room: RoomId, table: LootId) -> Fallible<Vec<Found>> {
        check_space(game, room)?;
        let Haul { items, gold } = draw(game, &table);
        let lying = game.state.room(room).saved.floor.len();
        belongings::lay_down(game, room, items);
        belongings::lay_down_gold(game, room, gold);
        Ok(game.state.found_from(ItemList::Floor(room), lying))
    }
);

fn draw(game: &mut Game, table: &str) -> Haul {
    let Word(id) = Word::new(table);
    if !game.content.loot.contains_key(&id) {
        skip(game, format!("there is no loot table {}", quote(&id)));
    }
    Maker::default().draw(game, &[id])
}
