//! Pet methods. A pet's handle is its owner's id.

use chitter_text::markup;

use super::{
    Method,
    Param::{Any, Int, Str},
    Reply, method, reply,
};
use crate::{
    Game,
    state::{ActorId, Pet},
    systems::pets,
};

pub(super) const METHODS: &[Method<ActorId>] = &[
    method("Type", &[], |game, owner, _| reply(pet(game, owner)?.kind.as_str())),
    method("Name", &[], display_name),
    method("DisplayName", &[], display_name),
    method("NameSimple", &[], |game, owner, _| reply(game.pet_name(pet(game, owner)?).to_string())),
    method("SetName", &[Str], |game, owner, args| {
        reply(game.change_pet(owner, |pet| {
            pet.name = Some(args.str(0).to_owned()).filter(|it| !it.is_empty())
        }))
    }),
    method("Level", &[], |game, owner, _| reply(pet(game, owner)?.level)),
    method("Food", &[], |game, owner, _| reply(pets::appetite(pet(game, owner)?))),
    method("FoodLevel", &[], |game, owner, _| reply(pet(game, owner)?.food)),
    method("Feed", &[], |game, owner, _| reply(game.change_pet(owner, |pet| pet.food += 1))),
    method("Starve", &[], |game, owner, _| reply(game.change_pet(owner, |pet| pet.food -= 1))),
    method("IsMissing", &[], |game, owner, _| reply(pet(game, owner)?.missing > 0)),
    method("GoMissing", &[Int], |game, owner, args| {
        match (game.pet(owner).is_some(), args.amount(0)) {
            (true, 1..) => drop(game.pet_hook("PetLeave", owner, Vec::new())),
            (true, 0) => return reply(()),
            (false, _) => {}
        }
        reply(game.change_pet(owner, |pet| pet.missing = args.amount(0).max(1)))
    }),
    method("HasScript", &[], |game, owner, _| {
        let script = chitter_content::ScriptOwner::Pet(pet(game, owner)?.kind.clone());
        reply(game.content.scripts.contains_key(&script))
    }),
    method("GetCapacity", &[], |game, owner, _| reply(capacity(game, owner))),
    method("GetBuffIds", &[], |game, owner, _| {
        Ok(game.pet_ability(owner).into_iter().flat_map(|it| &it.buffs).map(|id| id.0).collect())
    }),
    method("GetStatMod", &[Str], |game, owner, args| {
        reply(
            game.pet_ability(owner).and_then(|it| it.mods.get(&args.word(0)).copied()).unwrap_or(0),
        )
    }),
    method("ItemCount", &[], |game, owner, _| reply(pet(game, owner)?.items.len())),
    method("GetItems", &[], |game, owner, _| {
        let items = pet(game, owner)?.items.clone();
        Ok(game.item_values(items))
    }),
    method("FindItem", &[Str], |game, owner, args| {
        let items = pet(game, owner)?.items.clone();
        super::progress::find(game, items, args)
    }),
    method("StoreItem", &[Any], |game, owner, args| {
        let Some(item) = args.new_item(game, 0)? else { return reply(false) };
        let has_room = pet(game, owner)?.items.len() < capacity(game, owner);
        game.change_pet(owner, |pet| pet.items.extend(has_room.then_some(item)));
        reply(has_room)
    }),
    method("RemoveItem", &[Any], |game, owner, args| {
        let item = game.scripts.items.get(args.item(0)?).original.clone();
        let place = pet(game, owner)?.items.iter().position(|held| *held == item);
        game.change_pet(owner, |pet| drop(place.map(|place| pet.items.remove(place))));
        reply(place.is_some())
    }),
];

fn pet(game: &Game, owner: ActorId) -> Result<&Pet, &'static str> {
    game.state[owner].durable.pet.as_deref().ok_or("that pet is gone")
}

fn capacity(game: &Game, owner: ActorId) -> usize {
    game.pet_ability(owner).map_or(0, |ability| ability.capacity)
}

fn display_name(game: &mut Game, owner: ActorId, _: super::Args<'_>) -> Reply {
    reply(markup::write(&game.pet_name(pet(game, owner)?)))
}
