//! Naming, feeding and loading a pet.

use chitter_content::Consumption;
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, Word, form},
    because, refuse, unless,
};
use crate::{
    Game,
    matching::Named,
    proper_name,
    state::{ActorId, Item},
    systems::{belongings, pets},
    words::definite,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "pet",
        &[
            form!("", |game, actor| stroke(game, actor, PetOwner(actor))),
            form!("WHO", stroke).unlisted(),
            form!("name NAME", name_pet),
        ],
        "Strokes your pet, or names it. Some carry things: \"give ITEM to pet\", \"get ITEM from \
         pet\".",
    )
    .for_players()
    .offered_if(|content| !content.pets.is_empty()),
    Command::new(
        "feed",
        &[form!("(pet) ITEM (to) (pet)", feed)],
        "Gives food to your pet. One that ends a day full grows.",
    )
    .irreversible()
    .for_players()
    .offered_if(|content| content.pets.values().any(|pet| pet.abilities.len() > 1)),
];

/// The pets that the actor can name here, each with its owner. The actor's own pet is first.
pub(super) fn at_hand<'a>(
    reader: &Reader<'a>,
) -> impl Iterator<Item = (ActorId, Named<'a>)> + use<'a> {
    let game = reader.game;
    let owners = std::iter::once(reader.actor).chain(game.noticed_by(reader.actor));
    owners.filter_map(move |it| Some((it, Named::Pet(game.pet(it)?))))
}

/// The owner of a pet in the room, found by the pet's name.
struct PetOwner(ActorId);

impl Arg for PetOwner {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let typed = reader.words();
        let found = reader.one(&reader.game.rank(typed, at_hand(reader)), |_| 0)?;
        found
            .map(Self)
            .ok_or_else(|| because(text!["There is no pet called \"", typed, "\" here."]))
    }
}

pub(super) fn describe_pet(game: &Game, viewer: ActorId, owner: ActorId) -> Text {
    let Some((pet, name)) = game.pet(owner).zip(game.pet_as_seen_by(viewer, owner)) else {
        return Text::default();
    };
    if owner != viewer {
        return text![name, ", ", game.the(owner), "'s ", &pet.kind].capitalized();
    }
    let mut view = text![game.pet_name(pet), ", your ", &pet.kind].capitalized();
    if game.content.pets.get(&pet.kind).is_some_and(|it| it.abilities.len() > 1) {
        view.push(text![": level ", pet.level, ", ", pets::appetite(pet)]);
    }
    if !pet.items.is_empty() {
        view.line(text!["It carries: ", game.listed_items(&pet.items)]);
    }
    view
}

fn pet_name(game: &Game, actor: ActorId) -> Result<Text, Refusal> {
    let name = game.pet(actor).map(|pet| definite(game.pet_name(pet)));
    name.ok_or_else(|| because("You have no pet with you."))
}

fn name_pet(game: &mut Game, actor: ActorId, Word(typed): Word) -> Outcome {
    let before = pet_name(game, actor)?;
    unless(game.why_cannot_speak(actor))?;
    let name = proper_name(&typed).map_err(|error| because(error.to_string()))?;
    game.tell(actor, text![before, " now answers to ", &name, "."]);
    game.change_pet(actor, |pet| pet.name = Some(name));
    Ok(())
}

/// Describes something that is done to a pet. A viewer who has shut out the owner does not see the
/// pet's name.
fn narrate_with_pet(
    game: &mut Game,
    actor: ActorId,
    owner: ActorId,
    [verb, verbs]: [&str; 2],
    rest: &Text,
) {
    let line = |game: &Game, viewer, who: Text, verb: &str| {
        let pet = definite(game.pet_as_seen_by(viewer, owner).unwrap_or_default());
        text![who, " ", verb, rest, " ", pet, "."]
    };
    game.tell(actor, line(game, actor, text!["You"], verb));
    for viewer in game.onlookers(actor).collect::<Vec<_>>() {
        game.tell(viewer, line(game, viewer, game.the_as_seen_by(viewer, actor), verbs));
    }
}

fn stroke(game: &mut Game, actor: ActorId, PetOwner(owner): PetOwner) -> Outcome {
    pet_name(game, owner)?;
    narrate_with_pet(game, actor, owner, ["stroke", "strokes"], &Text::default());
    Ok(())
}

fn is_food(game: &Game, item: &Item) -> bool {
    game.spec(item).and_then(|it| it.consumed) == Some(Consumption::Eat) && !game.is_spent(item)
}

/// The index of an item in the pack. Among equal fits, food is preferred.
struct PetFood(usize);

impl Arg for PetFood {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, reader.words());
        pet_name(game, reader.actor)?;
        reader.carried(typed, |item| is_food(game, item)).map(Self)
    }
}

fn feed(game: &mut Game, actor: ActorId, PetFood(place): PetFood) -> Outcome {
    let name = pet_name(game, actor)?;
    let item = &game.state[actor].durable.pack[place];
    let meal = game.the_item(item);
    if !is_food(game, item) || !item.is_real() {
        return refuse(text![name, " will not eat ", meal, "."]);
    } else if game.pet(actor).is_some_and(|pet| pet.food >= pets::FULL) {
        return refuse(text![name, " is full."]);
    }
    belongings::use_up(game, actor, place);
    game.change_pet(actor, |pet| pet.food += 1);
    narrate_with_pet(game, actor, actor, ["feed", "feeds"], &text![" ", meal, " to"]);
    Ok(())
}

pub(super) fn load_pet(game: &mut Game, actor: ActorId, places: &[usize]) -> Outcome {
    let name = pet_name(game, actor)?;
    let capacity = game.pet_ability(actor).map_or(0, |ability| ability.capacity);
    if game.pet(actor).map_or(0, |pet| pet.items.len()) + places.len() > capacity {
        return refuse(text![name, " can carry ", crate::words::count(capacity, "item"), "."]);
    }
    let items = belongings::lose(game, actor, places);
    narrate_with_pet(
        game,
        actor,
        actor,
        ["give", "gives"],
        &text![" ", game.the_items(&items), " to"],
    );
    game.change_pet(actor, |pet| pet.items.extend(items));
    Ok(())
}

pub(super) fn unload_pet(game: &mut Game, actor: ActorId, places: &[usize]) -> Outcome {
    let mut items = Vec::new();
    game.change_pet(actor, |pet| items = belongings::extract(&mut pet.items, places));
    narrate_with_pet(
        game,
        actor,
        actor,
        ["take", "takes"],
        &text![" ", game.the_items(&items), " from"],
    );
    items.into_iter().for_each(|item| belongings::gain(game, actor, item));
    Ok(())
}
