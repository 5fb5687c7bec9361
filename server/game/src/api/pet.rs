//! Pet methods. A pet's handle is its owner's id.

use chitter_content::{BuffId, ScriptOwner};
use chitter_text::markup;

use super::{
    Fallible,
    arguments::{Modifier, NewItem, Word},
    row::{This, methods},
    transfer,
};
use crate::{
    Game,
    script::{Handle, Holder, ItemObject, PetObject, Receiver, choice, hooks},
    state::{ActorId, Found, ItemList, Pet},
    systems::pets,
};

choice!(pub(super) FoodWord, pets::FOOD_WORDS);

methods!(
    /// The `type` in its file.
    fn Type(game: &Game, pet: PetObject) -> Fallible<String> {
        Ok(pet.get(game)?.kind.clone())
    }

    /// Its name, or else its type, in colour tags.
    fn Name(game: &Game, pet: PetObject) -> Fallible<String> {
        Ok(markup::write(&game.pet_name(pet.get(game)?)))
    }

    /// The same as `Name`.
    fn DisplayName(game: &Game, pet: PetObject) -> Fallible<String> {
        Self::Name(game, pet)
    }

    /// Its name, or else its type, without tags.
    fn NameSimple(game: &Game, pet: PetObject) -> Fallible<String> {
        Ok(game.pet_name(pet.get(game)?).to_string())
    }

    /// Names it. `''` takes its name away.
    fn SetName(game: &mut Game, pet: PetObject, name: &str) {
        let name = Some(name.to_owned()).filter(|name| !name.is_empty());
        game.change_pet(pet.owner, |pet| pet.name = name);
    }

    /// From 1 to 10.
    fn Level(game: &Game, pet: PetObject) -> Fallible<i32> {
        Ok(pet.get(game)?.level)
    }

    /// The word for its `FoodLevel`.
    fn Food(game: &Game, pet: PetObject) -> Fallible<FoodWord> {
        Ok(FoodWord(pets::appetite(pet.get(game)?)))
    }

    /// From 0 to 3.
    fn FoodLevel(game: &Game, pet: PetObject) -> Fallible<i32> {
        Ok(pet.get(game)?.food)
    }

    /// Raises its `FoodLevel` by 1.
    fn Feed(game: &mut Game, pet: PetObject) {
        game.change_pet(pet.owner, |pet| pet.food += 1);
    }

    /// Lowers its `FoodLevel` by 1.
    fn Starve(game: &mut Game, pet: PetObject) {
        game.change_pet(pet.owner, |pet| pet.food -= 1);
    }

    /// Whether it is away, and so does nothing for its owner.
    fn IsMissing(game: &Game, pet: PetObject) -> Fallible<bool> {
        Ok(pet.get(game)?.missing > 0)
    }

    /// Sends it away for some rounds. With 0, one that is away returns in the next round.
    fn GoMissing(game: &mut Game, pet: PetObject, rounds: u64) {
        if game.pet(pet.owner).is_some() {
            if rounds == 0 {
                return;
            }
            game.pet_hook(hooks::pet::PetLeave, pet.owner);
        }
        game.change_pet(pet.owner, |pet| pet.missing = rounds.max(1));
    }

    /// Whether its type has a script.
    fn HasScript(game: &Game, pet: PetObject) -> Fallible<bool> {
        Ok(game.content.scripts.contains_key(&ScriptOwner::Pet(pet.get(game)?.kind.clone())))
    }

    /// How many items it can carry at its level.
    fn GetCapacity(game: &Game, pet: PetObject) -> usize {
        game.pet_ability(pet.owner).map_or(0, |ability| ability.capacity)
    }

    /// The buffs that it gives its owner at its level.
    fn GetBuffIds(game: &Game, pet: PetObject) -> Vec<BuffId> {
        game.pet_ability(pet.owner).into_iter().flat_map(|it| &it.buffs).copied().collect()
    }

    /// What it adds to one of its owner's modifiers at its level.
    fn GetStatMod(game: &Game, pet: PetObject, name: Modifier) -> i32 {
        let name = Word::new(&name);
        game.pet_ability(pet.owner).and_then(|it| it.mods.get(&*name).copied()).unwrap_or(0)
    }

    /// How many items it carries.
    fn ItemCount(game: &Game, pet: PetObject) -> Fallible<usize> {
        Ok(pet.get(game)?.items.len())
    }

    /// Copies of the items that it carries.
    fn GetItems(game: &Game, pet: PetObject) -> Fallible<Vec<Found>> {
        pet.get(game)?;
        Ok(game.state.found_from(ItemList::Pet(pet.owner), 0))
    }

    /// A copy of the carried item that a player would mean by `name`.
    fn FindItem(game: &Game, pet: PetObject, name: &str) -> Fallible<Option<Found>> {
        let item = game.find_item(name, &pet.get(game)?.items);
        Ok(item.and_then(|item| game.state.found_in(ItemList::Pet(pet.owner), item)))
    }

    /// Gives it a new item. Says whether it had room.
    fn StoreItem(game: &mut Game, pet: PetObject, item_or_id: NewItem) -> Fallible<bool> {
        if item_or_id.item.is_none() {
            return Ok(false);
        }
        let has_room = pet.get(game)?.items.len() < Self::GetCapacity(game, pet);
        Ok(has_room && transfer::add(game, Holder::Pet(pet.owner), item_or_id))
    }

    /// Destroys one such item that it carries. Says whether there was one.
    fn RemoveItem(game: &mut Game, pet: PetObject, item: ItemObject) -> Fallible<bool> {
        pet.get(game)?;
        Ok(transfer::remove(game, Holder::Pet(pet.owner), item))
    }
);

impl This for PetObject {
    const RECEIVER: Receiver = Receiver::Pet;

    fn find(game: &Game, handle: Handle) -> Fallible<Self> {
        Ok(Self { owner: ActorId::find(game, handle)? })
    }
}

impl PetObject {
    fn get(self, game: &Game) -> Result<&Pet, &'static str> {
        game.state[self.owner].durable.pet.as_deref().ok_or("that pet is gone")
    }
}
