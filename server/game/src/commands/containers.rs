//! Putting things in containers, and hiding them.

use chitter_content as content;
use chitter_text::{Text, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Carried, CarriedItems, Goods, Reader, form},
    bags, because, gear, giving,
    items::pay_out,
    refuse,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, FloorItem, Location},
    systems::{
        belongings,
        containers::{self, STASH_DIFFICULTY},
        levelling, locks,
    },
    words::{command, gold, indefinite, tally},
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "put",
        &[
            form!("ITEM (in|into|inside|on) CONTAINER", put)
                .shown_as("ITEM in CONTAINER\nN gold in CONTAINER\nITEM in BAG\nall in BAG"),
            form!("on ITEM", gear::equip).unlisted(),
            form!("ITEM on", gear::equip).unlisted(),
            form!("down ITEM", giving::drop).unlisted(),
            form!("ITEM down", giving::drop).unlisted(),
        ],
        "Puts something in a chest, or in a bag that you carry, wear or see on the ground. \"get \
         ITEM from BAG\" takes it out again. A bag and its contents count as one item of your \
         load, but what is in a bag inside it counts too. Bags go three deep.",
    )
    .aliases(&["place"]),
    Command::new(
        "stash",
        &[form!("ITEM", stash)],
        "Hides an item here. You can \"get ITEM from stash\"; others must search for it.",
    )
    .for_players(),
    Command::new("trash", &[form!("ITEM", trash)], "Destroys an item, for a little experience.")
        .aliases(&["junk"])
        .in_full(),
    Command::new("bury", &[form!("[CORPSE]", bury)], "Clears a corpse away.").in_full(),
];

/// What things are put in.
#[derive(Clone)]
enum Receptacle {
    Container(String),
    Bag(Location),
}

/// The things to put, and where. It takes two slots.
struct ToPut(Goods, Receptacle);

impl Arg for ToPut {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let goods: Goods = reader.read()?;
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        let containers =
            reader.containers().map(|(name, it)| (Receptacle::Container(name.clone()), it));
        let bags = bags::at_hand(reader).map(|(location, it)| (Receptacle::Bag(location), it));
        let fitness = |it: &Receptacle| match (it, &goods) {
            (Receptacle::Bag(location), Goods::Items(places)) => {
                bags::fitness(game, actor, *location, places)
            }
            (Receptacle::Bag(_), Goods::Gold(_)) => 0,
            (Receptacle::Container(_), _) => u8::MAX,
        };
        match reader.one(&game.rank(typed, containers.chain(bags)), fitness)? {
            Some(receptacle) => Ok(Self(goods, receptacle)),
            None => refuse(
                bags::why_no_bag(game, actor, typed)
                    .unwrap_or_else(|| text!["There is no \"", typed, "\" here."]),
            ),
        }
    }
}

fn put(game: &mut Game, actor: ActorId, ToPut(goods, receptacle): ToPut) -> Outcome {
    let goods = match goods {
        Goods::Items(places) => Goods::Items(game.parting_allowed(actor, places)?),
        gold => gold,
    };
    match (receptacle, goods) {
        (Receptacle::Container(name), goods) => put_in_container(game, actor, goods, name),
        (Receptacle::Bag(location), Goods::Items(places)) => {
            bags::put(game, actor, location, &places)
        }
        (Receptacle::Bag(_), Goods::Gold(_)) => refuse("That holds only items, not loose gold."),
    }
}

fn put_in_container(game: &mut Game, actor: ActorId, goods: Goods, name: String) -> Outcome {
    let (room, size) = (game.state[actor].room(), game.rules.container_size);
    let what = match goods {
        Goods::Gold(amount) => {
            locks::open(game, actor, &name)?;
            let coins = pay_out(game, actor, amount)?;
            belongings::leave_gold(game, actor, Some(&name), coins);
            gold(coins)
        }
        Goods::Items(mut places) => {
            // A key that opens the lock leaves the pack, which shifts the indexes of the items
            // after it.
            let is_locked = locks::is_locked(game, room, &name);
            if let Some(key) = locks::key_in_pack(game, actor, &name).filter(|_| is_locked) {
                places.retain(|&at| at != key);
                places.iter_mut().filter(|at| **at > key).for_each(|at| *at -= 1);
            }
            locks::open(game, actor, &name)?;
            if places.is_empty() {
                return Ok(());
            } else if game.state.room(room).within(Some(&name)).count() + places.len() > size {
                return refuse(text!["The ", name, " holds only ", size, " items."]);
            }
            let items = belongings::lose(game, actor, &places);
            let names = game.the_items(&items);
            let inside = items.into_iter().map(|it| containers::inside(&name, it));
            belongings::leave(game, actor, room, inside);
            names
        }
    };
    game.narrate(actor, ("put", "puts"), text![" ", what, " in the ", name, "."]);
    Ok(())
}

/// What a player sees on looking into a container.
pub(super) fn describe(game: &Game, actor: ActorId, container: &content::Container) -> Text {
    let (room, name) = (game.state[actor].room(), &container.name);
    if locks::is_locked(game, room, name) {
        return text!["The ", name, " is locked."];
    }
    let state = game.state.room(room);
    let items = state.within(Some(name)).map(|(_, floor_item)| game.listed_item(&floor_item.item));
    let coins = Some(state.saved.gold_in(Some(name))).filter(|&coins| coins > 0).map(gold);
    let contents = tally(items.chain(coins));
    let mut view =
        text!["In the ", name, ": ", if contents.is_empty() { "nothing".into() } else { contents }];
    for (made, parts) in &container.recipes {
        let parts = tally(parts.iter().map(|&part| game.item_name(part)));
        let how = command(text!["use ", name]);
        view.line(text![
            "With ",
            parts,
            " in it, ",
            how,
            " makes ",
            indefinite(game.item_name(*made)),
            "."
        ]);
    }
    view
}

pub(super) fn craft(game: &mut Game, actor: ActorId, container: &content::Container) -> Outcome {
    locks::open(game, actor, &container.name)?;
    let made = containers::craft(game, actor, container)?;
    let made = made.ok_or_else(|| {
        because(text!["Nothing comes of that. ", describe(game, actor, container)])
    })?;
    let result =
        text![" the ", &container.name, ", and it makes ", indefinite(game.item_name(&made)), "."];
    game.narrate(actor, ("work", "works"), result);
    Ok(())
}

fn stash(game: &mut Game, actor: ActorId, CarriedItems(places): CarriedItems) -> Outcome {
    let places = game.parting_allowed(actor, places)?;
    let items = belongings::lose(game, actor, &places);
    game.tell(actor, text!["You hide ", game.the_items(&items), " here."]);
    let (hidden, stashed_by) = (Some(STASH_DIFFICULTY), game.state[actor].user());
    let floor_item =
        items.into_iter().map(|item| FloorItem { hidden, stashed_by, ..FloorItem::dropped(item) });
    belongings::leave(game, actor, game.state[actor].room(), floor_item);
    Ok(())
}

fn trash(game: &mut Game, actor: ActorId, Carried(place): Carried) -> Outcome {
    let item = &game.state[actor].durable.pack[place];
    if !item.contents.is_empty() {
        return refuse(text!["Empty ", game.the_item(item), " first."]);
    }
    let item = game.spec(item);
    let Some(value) = item.filter(|it| it.quest_token.is_none()).map(|it| it.value) else {
        return refuse("You may yet need that.");
    };
    let items = belongings::destroy(game, actor, &[place]);
    game.narrate(actor, ("destroy", "destroys"), text![" ", game.the_items(&items), "."]);
    // A note costs nothing to write, nor a sample to spawn, so destroying one earns no XP.
    if items.iter().all(|item| item.writing.is_none() && item.is_real()) {
        levelling::grant_xp(game, actor, (value / 10).max(1).into());
    }
    Ok(())
}

/// The index of a corpse in the room. With no words, it is the oldest corpse.
pub(super) struct Corpse(pub(super) usize);

impl Corpse {
    /// Reduces `rat corpse` or `corpse of a rat` to the dead actor's name. A bare `corpse` stays
    /// `corpse`.
    pub(super) fn bearer(typed: &str) -> String {
        let words = typed.split_whitespace().map(str::to_lowercase);
        let words = words.map(|it| it.trim_end_matches("corpse").to_owned());
        let name =
            words.filter(|it| !["", "of"].contains(&it.as_str())).collect::<Vec<_>>().join(" ");
        if name.is_empty() || name.ends_with('.') || name == "the" {
            name + " corpse"
        } else {
            name
        }
    }
}

impl Arg for Corpse {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, typed) = (reader.game, Self::bearer(reader.words()));
        let corpses = game.state.room(game.state[reader.actor].room()).transient.corpses.iter();
        let corpses = corpses.enumerate().filter(|it| it.1.until_round > game.state.clock.round);
        let is_any = typed.ends_with("corpse");
        let named = corpses
            .map(|(at, it)| (at, Named::Plain(if is_any { "corpse" } else { it.of.as_str() })));
        let found = reader.one(&game.rank(&typed, named), |_| 0)?;
        found.map(Self).ok_or_else(|| because("There is no such corpse here."))
    }
}

fn bury(game: &mut Game, actor: ActorId, Corpse(place): Corpse) -> Outcome {
    let corpse = game.state.room_transient_mut(game.state[actor].room()).corpses.remove(place);
    game.narrate(actor, ("bury", "buries"), text![" what is left of ", indefinite(corpse.of), "."]);
    Ok(())
}
