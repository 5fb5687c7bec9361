//! Eating, drinking and using.

use chitter_content::{self as content, Aim, Consumption, Reach, Spell};
use chitter_text::text;

use super::{
    Command, Outcome, Refusal,
    args::{Arg, Reader, form},
    because, liquids, magic, unless,
};
use crate::{
    Game,
    matching::Named,
    state::{ActorId, Casting, Item, Location},
    systems::{
        access::harming,
        charges::{self, verb},
    },
};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("eat", &[form!("ITEM", carry_out)], "Eats food, even in a fight.").irreversible(),
    Command::new(
        "drink",
        &[form!("(from) ITEM", carry_out), form!("", drink_here).for_players().unlisted()],
        "Drinks a potion or a drink, even in a fight, or takes a sip from a flask or a fountain.",
    )
    .irreversible()
    .aliases(&["quaff"]),
    Command::new(
        "use",
        &[form!("ITEM [on|at WHO]", carry_out)],
        "Uses an item in whatever way it is meant to be used. A wand, a staff or a scroll takes no \
         skill or mana. With no name, a helpful one is for you, and a harmful one for your foe.",
    )
    .irreversible(),
];

/// What `eat`, `drink` or `use` has been asked to do. It takes two slots: a thing, and perhaps
/// whom its spells are for.
enum Use {
    Craft(content::Container),
    Sip(Location),
    Spend(Location, Vec<(Spell, Casting)>),
    /// The item was understood, and cannot be used.
    Refused(Refusal),
}

#[derive(Clone)]
enum Thing {
    Item(Location),
    /// A container that has recipes.
    Workbench(content::Container),
}

/// Whether an item can be consumed in the way that was asked.
fn suits(game: &Game, item: &Item, asked: Consumption) -> bool {
    let Some(item) = game.content.items.get(&item.id) else { return false };
    let way = item.consumed.or(item.vessel.as_ref().map(|_| Consumption::Drink));
    way.is_some_and(|way| way == asked || asked == Consumption::Use)
}

/// What the next slot names, among the pack and whatever else can be used where it is.
fn thing(reader: &mut Reader<'_>, asked: Consumption) -> Result<Thing, Refusal> {
    let (game, actor, typed) = (reader.game, reader.actor, reader.words());
    let works_worn = |item: &Item| {
        let definition = game.content.items.get(&item.id);
        definition.is_some_and(|it| it.must_be_worn || it.spells.is_some() || it.vessel.is_some())
    };
    let owned = Location::owned(game, actor);
    let owned =
        owned.filter(|(place, item)| matches!(place, Location::Pack(..)) || works_worn(item));
    let mut places = Vec::from_iter(owned.map(|(place, _)| place));
    // What is in hand is meant before its like in the pack.
    places.sort_by_key(|place| matches!(place, Location::Pack(..)));
    places.extend(liquids::lying(game, actor).filter(|_| asked != Consumption::Eat));

    let items = places.iter().map(|&place| (place, Named::Item(place.item(game))));
    // A liquid's name means the fountain before the flask, which saves the flask for later.
    let drinks = places.iter().rev().copied().filter(|_| asked == Consumption::Drink);
    let items = items.chain(liquids::by_liquid(game, drinks));
    let workbenches = game.here(actor).containers.iter();
    let workbenches = workbenches.filter(|it| asked == Consumption::Use && !it.recipes.is_empty());
    let things = (workbenches.map(|it| (Thing::Workbench(it.clone()), Named::Plain(&it.name))))
        .chain(items.map(|(place, named)| (Thing::Item(place), named)));
    let merit = |thing: &Thing| match thing {
        Thing::Item(place) if suits(game, place.item(game), asked) => {
            let item = place.item(game);
            let is_empty = game.is_spent(item) || game.level(item).is_some_and(|it| it.sips == 0);
            if is_empty { 1 } else { 2 }
        }
        Thing::Item(_) => 0,
        Thing::Workbench(_) => 2,
    };
    reader.one(&game.rank(typed, things), merit)?.ok_or_else(|| reader.not_carried(typed))
}

impl Arg for Use {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let asked = match reader.command {
            "eat" => Consumption::Eat,
            "drink" => Consumption::Drink,
            _ => Consumption::Use,
        };
        let (game, thing, who) = (reader.game, thing(reader, asked)?, reader.words());
        reader.note_progress();
        let place = match thing {
            Thing::Workbench(container) if who.is_empty() => return Ok(Self::Craft(container)),
            Thing::Workbench(_) => return Err(Refusal::Usage),
            Thing::Item(place) => place,
        };
        let item = place.item(game);
        let name = game.the_item(item);
        let definition = game.content.items.get(&item.id).filter(|_| suits(game, item, asked));
        let Some(definition) = definition else {
            return Ok(Self::Refused(because(text!["You can't ", verb(asked).0, " ", name, "."])));
        };
        unless(charges::why_cannot_use(game, reader.actor, place))?;
        let is_aimed = definition.spells.as_ref().is_some_and(|it| it.aim == Aim::Chosen);
        if !is_aimed && !who.is_empty() && reader.someone(who, |_| 0)? != reader.actor {
            return Ok(Self::Refused(because(text![name, " cannot be aimed at anyone."])));
        }
        match &definition.spells {
            _ if definition.vessel.is_some() => Ok(Self::Sip(place)),
            Some(spells) => Ok(Self::Spend(place, casts(reader, spells, who)?)),
            None => Ok(Self::Spend(place, Vec::new())),
        }
    }
}

/// Each of an item's spells with its targets. If any of them cannot be cast, none is.
fn casts(
    reader: &mut Reader<'_>,
    spells: &content::ItemSpells,
    who: &str,
) -> Result<Vec<(Spell, Casting)>, Refusal> {
    let (game, actor) = (reader.game, reader.actor);
    let level = spells.level.unwrap_or(game.state[actor].durable.level);
    let mut casts = Vec::new();
    for spell in spells.ids.iter().filter_map(|id| game.content.spells.get(id)) {
        let may_harm = spell.is_harmful && spells.aim != Aim::User;
        unless(harming::why_cannot_fight(game, actor).filter(|_| may_harm))?;
        let targets = match spells.aim {
            Aim::User if spell.reach != Reach::Nobody => Ok(vec![actor]),
            Aim::Room if spell.reach != Reach::Nobody => {
                magic::targets(reader, spell, Reach::Room, "")
            }
            _ => magic::targets(reader, spell, spell.reach, who),
        };
        let targets = targets.map_err(|refusal| match refusal {
            Refusal::Usage => because("Whom do you mean to use it on?"),
            other => other,
        })?;
        // A script that expects one target is run for each in turn.
        let groups = match spell.reach {
            Reach::One => targets.into_iter().map(|it| vec![it]).collect(),
            _ => vec![targets],
        };
        casts.extend(groups.into_iter().map(|targets| {
            let (id, words) = (spell.id.clone(), who.to_owned());
            (spell.clone(), Casting { spell: id, targets, words, waits: 0, level })
        }));
    }
    Ok(casts)
}

fn carry_out(game: &mut Game, actor: ActorId, what: Use) -> Outcome {
    match what {
        Use::Craft(container) => super::containers::craft(game, actor, &container),
        Use::Sip(place) => liquids::sip(game, actor, place),
        Use::Spend(place, casts) => charges::spend(game, actor, place, casts),
        Use::Refused(refusal) => Err(refusal),
    }
}

fn drink_here(game: &mut Game, actor: ActorId) -> Outcome {
    let fountain = liquids::fountain(game, actor, |_| true).ok_or(Refusal::Usage)?;
    liquids::sip(game, actor, fountain)
}
