//! Pets: what they do for their owners, and their hunger.

use chitter_content::{self as content, Ability};
use chitter_text::{Text, Tone, text};

use super::buffs;
use crate::{
    Game,
    script::hooks,
    state::{ActorId, Pet},
};

/// A pet with this much food gains a level at the end of the day. A pet with no food loses a level.
pub(crate) const FULL: i32 = 3;

pub(crate) const FOOD_WORDS: [&str; 4] = ["starving", "hungry", "satisfied", "full"];

impl Game {
    /// The actor's pet, unless it has wandered off.
    pub(crate) fn pet(&self, owner: ActorId) -> Option<&Pet> {
        self.state[owner].durable.pet.as_deref().filter(|pet| pet.missing == 0)
    }

    pub(crate) fn pet_ability(&self, owner: ActorId) -> Option<&Ability> {
        let pet = self.pet(owner)?;
        self.content.pets.get(&pet.kind)?.ability_at(pet.level)
    }

    pub(crate) fn pet_name(&self, pet: &Pet) -> Text {
        Tone::MobName.paint(pet.name.as_ref().unwrap_or(&pet.kind))
    }

    /// Changes the actor's pet, if they have one, and updates the buffs that the pet gives them.
    pub(crate) fn change_pet(&mut self, owner: ActorId, change: impl FnOnce(&mut Pet)) {
        if let Some(pet) = &mut self.state.durable_mut(owner).pet {
            change(pet);
            pet.food = pet.food.clamp(0, FULL);
            pet.level = pet.level.clamp(1, content::Pet::MAX_LEVEL);
            buffs::match_innate(self, owner);
        }
    }
}

pub(crate) fn appetite(pet: &Pet) -> &'static str {
    FOOD_WORDS[pet.food.clamp(0, FULL) as usize]
}

/// Gives a player a new pet. What the old one carried goes into their pack.
pub(crate) fn adopt(game: &mut Game, owner: ActorId, kind: &str) {
    let level = game.content.pets.get(kind).map_or(1, |pet| pet.level);
    let pet = Pet { kind: kind.to_owned(), level, food: FULL - 1, ..Pet::default() };
    let durable = game.state.durable_mut(owner);
    let old = durable.pet.replace(Box::new(pet));
    durable.pack.extend(old.into_iter().flat_map(|old| old.items));
    buffs::match_innate(game, owner);
}

/// Runs one round of a player's pet.
pub(crate) fn tick(game: &mut Game, owner: ActorId) {
    let content = game.content.clone();
    let Some(pet) = &game.state[owner].durable.pet else { return };
    let Some(definition) = content.pets.get(&pet.kind) else { return };
    if pet.missing > 0 {
        game.change_pet(owner, |pet| pet.missing -= 1);
        if game.pet(owner).is_some() {
            game.pet_hook(hooks::pet::PetReturn, owner);
        }
        return;
    }
    if definition.abilities.len() > 1
        && game.state.count_pet_round(owner) >= game.rules.rounds_per_day
    {
        end_day(game, owner);
    }
    if definition.act_chance > 0
        && !game.is_fighting(owner)
        && game.state.chance.percent(definition.act_chance)
    {
        game.pet_hook(hooks::pet::PetAct, owner);
    }
}

fn end_day(game: &mut Game, owner: ActorId) {
    game.change_pet(owner, |pet| {
        pet.level += i32::from(pet.food == FULL) - i32::from(pet.food == 0);
        (pet.food, pet.fasted) = (pet.food - 1, 0);
    });
    if let Some(pet) = game.pet(owner) {
        let news = text![game.pet_name(pet), " is level ", pet.level, ", and ", appetite(pet), "."];
        game.tell(owner, news);
    }
}
