//! Eating, drinking and using.

use chitter_content::{self as content, Consumption};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    refuse,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, FollowUp, Item},
    systems::belongings,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "eat",
        &[form!("ITEM", |game, actor, it: Food| consume(game, actor, it.0, Consumption::Eat))],
        "Eats food, even in a fight.",
    )
    .irreversible(),
    Command::new(
        "drink",
        &[form!("(from) ITEM", |game, actor, it: Drink| consume(
            game,
            actor,
            it.0,
            Consumption::Drink
        ))],
        "Drinks a potion or a drink, even in a fight.",
    )
    .irreversible()
    .aliases(&["quaff"]),
    Command::new(
        "use",
        &[form!("ITEM", use_any)],
        "Uses an item in whatever way it is meant to be used.",
    )
    .irreversible(),
];

/// How an item is consumed, if that can be done in the way that was asked.
fn way(game: &Game, item: &Item, asked: Consumption) -> Option<Consumption> {
    let way = game.content.items.get(&item.id)?.consumed;
    way.filter(|&way| way == asked || asked == Consumption::Use)
}

fn consumable(reader: &mut Reader<'_>, asked: Consumption) -> Result<usize, Refusal> {
    let (game, typed) = (reader.game, reader.words());
    reader.carried(typed, |item| way(game, item, asked).is_some())
}

/// `Food` and `Drink` each hold the index of an item in the pack.
struct Food(usize);

struct Drink(usize);

impl Arg for Food {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        consumable(reader, Consumption::Eat).map(Self)
    }
}

impl Arg for Drink {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        consumable(reader, Consumption::Drink).map(Self)
    }
}

/// The argument of `use`.
#[derive(Clone)]
enum Usable {
    /// The index of an item in the pack.
    Item(usize),
    /// A container that has recipes.
    Workbench(content::Container),
}

impl Arg for Usable {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let pack = &game.state[actor].durable.pack;
        let workbenches = game.here(actor).containers.iter().filter(|it| !it.recipes.is_empty());
        let workbenches =
            workbenches.map(|it| (Self::Workbench(it.clone()), Named::Plain(&it.name)));
        let items = pack.iter().enumerate().map(|(at, it)| (Self::Item(at), Named::Item(it)));
        let is_apt = |it: &Self| match it {
            Self::Item(at) => way(game, &pack[*at], Consumption::Use).is_some().into(),
            Self::Workbench(_) => 1,
        };
        let found = reader.one(&game.rank(typed, workbenches.chain(items)), is_apt)?;
        found.ok_or_else(|| reader.not_carried(typed))
    }
}

fn use_any(game: &mut Game, actor: ActorId, thing: Usable) -> Outcome {
    match thing {
        Usable::Workbench(container) => super::containers::craft(game, actor, &container),
        Usable::Item(place) => consume(game, actor, place, Consumption::Use),
    }
}

fn verb(way: Consumption) -> (&'static str, &'static str) {
    match way {
        Consumption::Eat => ("eat", "eats"),
        Consumption::Drink => ("drink", "drinks"),
        Consumption::Use => ("use", "uses"),
    }
}

/// Spends one use of an item, and gives its buffs.
fn consume(game: &mut Game, actor: ActorId, place: usize, asked: Consumption) -> Outcome {
    let item = &game.state[actor].durable.pack[place];
    let (name, buffs) = (game.the_item(item), game.spec(item).map(|it| it.buffs.clone()));
    let Some(way) = way(game, item, asked) else {
        return refuse(text!["You can't ", verb(asked).0, " ", name, "."]);
    };
    belongings::use_up(game, actor, place);
    game.narrate(actor, verb(way), text![" ", name, "."]);
    for buff in buffs.unwrap_or_default() {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
    }
    Ok(())
}
