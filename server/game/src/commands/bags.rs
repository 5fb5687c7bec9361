//! Naming a bag, looking into it, and putting things in it.

use chitter_text::{Text, text};

use super::{
    Outcome, Refusal,
    args::{Arg, Reader},
    because,
    looking::need_light,
    refuse,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, Closable, Item, Location},
    systems::{
        bags::{looks, reach},
        closables,
    },
};

/// The bags that the actor can reach into, for a ranking.
pub(super) fn at_hand<'a>(
    reader: &Reader<'a>,
) -> impl Iterator<Item = (Location, Named<'a>)> + use<'a> {
    reach::bags(reader.game, reader.actor).map(|(location, bag)| (location, Named::Item(bag)))
}

/// Why `typed` names no bag, if it names an item that is none or a bag that is inside another.
pub(super) fn why_no_bag(game: &Game, actor: ActorId, typed: &str) -> Option<Text> {
    where_packed(game, actor, typed).or_else(|| {
        let item = game.find_item(typed, Location::at_hand(game, actor).map(|it| it.1))?;
        // In a world without bags, nobody expects an item to hold things.
        let has_bags = game.content.items.values().any(|it| it.bag.is_some());
        has_bags.then(|| text![game.the_item(item), " does not hold things."])
    })
}

/// Says which bag within reach holds what `typed` names, if an open one does.
pub(super) fn where_packed(game: &Game, actor: ActorId, typed: &str) -> Option<Text> {
    let bags = Location::at_hand(game, actor).map(|it| it.1);
    bags.filter(|bag| !bag.contents.is_empty() && game.is_open(bag)).find_map(|bag| {
        let item = game.the_item(game.find_item(typed, &bag.contents)?);
        Some(text![item, " is in ", game.the_item(bag), ". Get it from there first."])
    })
}

/// The bag at a location, which must be open.
pub(super) fn opened(game: &Game, actor: ActorId, location: Location) -> Result<&Item, Refusal> {
    // A hook may have moved the bag since it was named.
    let (_, bag) =
        Location::at_hand(game, actor).find(|it| it.0 == location).ok_or(Refusal::Usage)?;
    if game.is_open(bag) {
        return Ok(bag);
    }
    let lid = closables::inspect(game, actor, &Closable::Bag(location, bag.handle()))?;
    refuse(closables::why_shut(game, actor, &lid))
}

/// Puts in a bag as many of the items at these indexes of the pack as will go.
pub(super) fn put(
    game: &mut Game,
    actor: ActorId,
    location: Location,
    places: &[usize],
) -> Outcome {
    let (mut bag, pack) = (opened(game, actor, location)?.clone(), &game.state[actor].durable.pack);
    let (mut fitting, mut first_refusal) = (Vec::new(), None);
    for &at in places.iter().filter(|&&at| Location::Pack(actor, at) != location) {
        match game.why_no_room(&bag, &pack[at]) {
            Some(why) => first_refusal = first_refusal.or(Some(why)),
            None => {
                bag.contents.push(pack[at].clone());
                fitting.push(at);
            }
        }
    }
    let name = game.the_item(&bag);
    if fitting.is_empty() {
        return refuse(first_refusal.unwrap_or_else(|| text![name, " can't go inside itself."]));
    }
    let what = game.the_items(fitting.iter().map(|&at| &pack[at]));
    reach::put_in(game, actor, location, &fitting);
    game.narrate(actor, ("put", "puts"), text![" ", what, " in ", name, "."]);
    first_refusal.into_iter().for_each(|why| game.tell(actor, why));
    Ok(())
}

/// How good a bag is to put these items in, for choosing among bags of one name.
pub(super) fn fitness(game: &Game, actor: ActorId, location: Location, places: &[usize]) -> u8 {
    let (bag, pack) = (location.item(game), &game.state[actor].durable.pack);
    let mut others = places.iter().filter(|&&at| Location::Pack(actor, at) != location).peekable();
    let is_other = others.peek().is_some();
    let has_room = others.any(|&at| game.why_no_room(bag, &pack[at]).is_none());
    u8::from(is_other) + u8::from(has_room) + u8::from(has_room && game.is_open(bag))
}

/// What is to be seen inside a bag.
pub(super) struct Inside(Text);

impl Arg for Inside {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let (game, actor, typed) = (reader.game, reader.actor, reader.words());
        need_light(game, actor)?;
        let location = reader.one(&game.rank(typed, at_hand(reader)), |_| 0)?;
        let bag = location.map(|location| location.item(game)).ok_or_else(|| {
            where_packed(game, actor, typed).map_or_else(|| reader.give_way(), because)
        })?;
        Ok(Self(looks::inside(game, bag)))
    }
}

pub(super) fn look_in(game: &mut Game, actor: ActorId, Inside(view): Inside) -> Outcome {
    game.tell(actor, view);
    Ok(())
}
