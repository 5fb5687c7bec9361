//! Drinking from, filling and emptying flasks and fountains.

use chitter_content::Content;
use chitter_text::{Text, Tone, text};

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    because, refuse, unless,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, Location},
    systems::{
        effects,
        liquids::{self, Level},
        samples,
    },
    words::command,
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new(
        "fill",
        &[form!("(up) ITEM [from|at|with|in SOURCE]", fill)],
        "Fills a flask from a fountain or from another flask. Different liquids do not mix.",
    )
    .aliases(&["refill"])
    .offered_if(has_vessels)
    .only_when(|game, _, _| has_vessels(&game.content)),
    Command::new(
        "pour",
        &[
            form!("(out) ITEM (out)", pour_out),
            form!("ITEM into|in|to VESSEL", |game, actor, from: Own, to: AtHand| {
                transfer(game, actor, from.0, to.0)
            }),
        ],
        "Empties a flask on the ground, or pours as much as will fit into another.",
    )
    .aliases(&["empty"])
    .irreversible()
    .offered_if(has_vessels)
    .only_when(|game, _, _| has_vessels(&game.content)),
];

/// A world without vessels keeps these words for its own scripts and exits.
pub(super) fn has_vessels(content: &Content) -> bool {
    content.items.values().any(|item| item.vessel.is_some())
}

/// The vessels among some items, each under the name of its liquid.
pub(super) fn by_liquid<'a>(
    game: &'a Game,
    places: impl Iterator<Item = Location>,
) -> impl Iterator<Item = (Location, Named<'a>)> {
    places.filter_map(|place| {
        Some((place, Named::Plain(&game.level(place.item(game))?.liquid?.name)))
    })
}

/// The vessels that lie in the actor's room.
pub(super) fn lying(game: &Game, actor: ActorId) -> impl Iterator<Item = Location> {
    let floor = Location::lying(game, game.state[actor].room());
    floor.filter(|(_, item)| game.level(item).is_some()).map(|(place, _)| place)
}

/// The fullest vessel on the floor that has anything in it and `suits`.
pub(super) fn fountain(
    game: &Game,
    actor: ActorId,
    suits: impl Fn(Level) -> bool,
) -> Option<Location> {
    let levels =
        lying(game, actor).filter_map(|place| Some((place, game.level(place.item(game))?)));
    let wet = levels.filter(|(_, level)| level.sips > 0);
    wet.min_by_key(|&(_, it)| (!suits(it), std::cmp::Reverse(it.sips))).map(|(place, _)| place)
}

/// The item that the next slot names among `places`, by its own name or its liquid's.
fn read(
    reader: &mut Reader<'_>,
    places: Vec<Location>,
    is_apt: fn(Level) -> bool,
) -> Result<Location, Refusal> {
    let (game, typed) = (reader.game, reader.words());
    let items = places.iter().map(|&place| (place, Named::Item(place.item(game))));
    let ranking = game.rank(typed, items.chain(by_liquid(game, places.iter().copied())));
    let merit =
        |place: &Location| game.level(place.item(game)).map_or(0, |it| 1 + u8::from(is_apt(it)));
    match reader.one(&ranking, merit)? {
        None if places.iter().any(|it| matches!(it, Location::Floor(..))) => {
            refuse(text!["You don't see \"", typed, "\" here."])
        }
        None => Err(reader.not_carried(typed)),
        Some(found) => Ok(found),
    }
}

fn owned(reader: &Reader<'_>) -> Vec<Location> {
    Location::owned(reader.game, reader.actor).map(|(place, _)| place).collect()
}

/// An item that is carried or worn. For `fill` it is likeliest to have space, and otherwise a liquid.
struct Own(Location);

impl Arg for Own {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let is_apt: fn(Level) -> bool =
            if reader.command == "fill" { |it| it.space() > 0 } else { |it| it.sips > 0 };
        read(reader, owned(reader), is_apt).map(Self)
    }
}

/// The other item of the two, which may also lie on the floor.
struct AtHand(Location);

impl Arg for AtHand {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let is_apt: fn(Level) -> bool =
            if reader.command == "fill" { |it| it.sips > 0 } else { |it| it.space() > 0 };
        let floor = Location::lying(reader.game, reader.game.state[reader.actor].room());
        let places = floor.map(|(place, _)| place).chain(owned(reader)).collect();
        read(reader, places, is_apt).map(Self)
    }
}

fn level(game: &Game, place: Location) -> Result<(Level<'_>, Text), Refusal> {
    let name = game.the_item(place.item(game));
    let level = game.level(place.item(game));
    Ok((level.ok_or_else(|| because(text![&name, " does not hold liquids."]))?, name))
}

fn is_empty(name: Text) -> Refusal {
    because(text![name, " is empty."])
}

/// Drinks one sip.
pub(super) fn sip(game: &mut Game, actor: ActorId, place: Location) -> Outcome {
    let (level, name) = level(game, place)?;
    unless(samples::why_inert(game, place.item(game)))?;
    let liquid = level.liquid.ok_or_else(|| is_empty(name.clone()))?.clone();
    let (source, left) = (level.source, level.sips - 1);
    liquids::set(game, place, source, left);
    game.narrate(actor, ("drink", "drinks"), text![" ", &liquid.name, " from ", &name, "."]);
    liquid.message.iter().for_each(|message| game.tell(actor, message));
    let amounts = effects::change_vitals(game, actor, &liquid.effects, 0);
    let news = [
        amounts.damage.map(|it| Tone::Damage.paint(text!["It hurts you for ", it, "."])),
        amounts
            .healing
            .filter(|&it| it > 0)
            .map(|it| Tone::Healing.paint(text!["It heals you for ", it, "."])),
        amounts.mana.filter(|&it| it > 0).map(|it| text!["It gives you ", it, " mana."]),
        (left == 0).then(|| text![name, " is now empty."]),
    ];
    news.into_iter().flatten().for_each(|line| game.tell(actor, line));
    effects::change_buffs(game, actor, &liquid.effects);
    effects::fall_if_spent(game, actor, amounts);
    Ok(())
}

fn fill(game: &mut Game, actor: ActorId, Own(to): Own, from: Option<AtHand>) -> Outcome {
    let held = level(game, to)?.0.liquid;
    let mixes = |it: Level| held.zip(it.liquid).is_none_or(|(held, it)| held.mixes_with(it));
    let from = from.map(|it| it.0).or_else(|| fountain(game, actor, mixes));
    transfer(
        game,
        actor,
        from.ok_or_else(|| because("There is nothing here to fill it from."))?,
        to,
    )
}

fn transfer(game: &mut Game, actor: ActorId, from: Location, to: Location) -> Outcome {
    unless(samples::why_inert(game, from.item(game)))?;
    let ((source, source_name), (target, target_name)) = (level(game, from)?, level(game, to)?);
    let liquid = source.liquid.ok_or_else(|| is_empty(source_name.clone()))?;
    if from == to {
        return refuse("That takes two vessels. If they have one name, call the second 2.NAME.");
    } else if let Some(other) = target.liquid.filter(|it| !it.mixes_with(liquid)) {
        let advice = text![" You could ", command("pour"), " it out."];
        let is_own = !matches!(to, Location::Floor(..)) && !target.is_endless();
        let advice = Some(advice).filter(|_| is_own).unwrap_or_default();
        return refuse(text![
            target_name,
            " holds ",
            &other.name,
            ", which would not mix.",
            advice
        ]);
    } else if target.space() == 0 {
        return refuse(text![target_name, " is full."]);
    }
    let sips = source.sips.min(target.space());
    let (kind, left, held) = (source.source, source.sips - sips, target.sips + sips);
    let (verb, rest) = match from {
        Location::Floor(..) => {
            let rest = text![" ", target_name, " with ", &liquid.name, " from ", &source_name, "."];
            (("fill", "fills"), rest)
        }
        _ => {
            let rest = text![" ", &liquid.name, " from ", &source_name, " into ", target_name, "."];
            (("pour", "pours"), rest)
        }
    };
    liquids::set(game, from, kind, left);
    liquids::set(game, to, kind, held);
    game.narrate(actor, verb, rest);
    if left == 0 {
        game.tell(actor, text![source_name, " is now empty."]);
    }
    Ok(())
}

fn pour_out(game: &mut Game, actor: ActorId, Own(place): Own) -> Outcome {
    let (level, name) = level(game, place)?;
    let liquid = level.liquid.ok_or_else(|| is_empty(name.clone()))?;
    if level.is_endless() {
        return refuse(text![name, " never runs dry."]);
    }
    let (source, rest) = (level.source, text![" the ", &liquid.name, " out of ", name, "."]);
    liquids::set(game, place, source, 0);
    game.narrate(actor, ("pour", "pours"), rest);
    Ok(())
}
