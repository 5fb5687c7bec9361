//! Staff commands that list what a world defines, and spawn it.

use std::{fmt::Display, str::FromStr};

use chitter_content::{ItemId, MobId, Period, When};
use chitter_text::{Text, Tone, text};

use super::{
    Outcome, Refusal,
    args::{Arg, FreeText, Number, Reader},
    because, refuse, unless,
};
use crate::{
    Game,
    matching::{Fit, Named},
    state::{ActorId, Origin, Thing},
    systems::{belongings, caps, loot, rooms, samples, spawning},
    words::{column, gold, indefinite},
};

const MOST_LISTED: usize = 300;

/// Lists the id and name of each definition whose name contains `part`, and for one that has a `max`,
/// how many there are.
fn list<'a, Id: Display>(
    game: &mut Game,
    actor: ActorId,
    all: impl Iterator<Item = (Id, &'a String, Option<Thing>)>,
    part: Option<FreeText>,
) -> Outcome {
    let part = part.unwrap_or_default().0.trim_matches('*').to_lowercase();
    let found = all.filter(|(_, name, _)| name.to_lowercase().contains(&part)).take(MOST_LISTED);
    let lines = Vec::from_iter(found.map(|(id, name, thing)| {
        let cap = thing.and_then(|thing| {
            let max = caps::max(game, thing)?;
            Some(text![" (", caps::total(game, thing), " of max ", max, ")"])
        });
        text!["  ", column(id.to_string(), 10), name, cap.unwrap_or_default()]
    }));
    game.list(actor, "Found:", lines, "Nothing has such a name.");
    Ok(())
}

pub(super) fn list_items(game: &mut Game, actor: ActorId, part: Option<FreeText>) -> Outcome {
    let content = game.content.clone();
    list(
        game,
        actor,
        content.items.values().map(|it| (it.id, &it.name, Some(Thing::Item(it.id)))),
        part,
    )
}

pub(super) fn list_mobs(game: &mut Game, actor: ActorId, part: Option<FreeText>) -> Outcome {
    let content = game.content.clone();
    list(
        game,
        actor,
        content.mobs.values().map(|it| (it.id, &it.name, Some(Thing::Mob(it.id)))),
        part,
    )
}

pub(super) fn list_spells(game: &mut Game, actor: ActorId, part: Option<FreeText>) -> Outcome {
    let content = game.content.clone();
    list(game, actor, content.spells.values().map(|it| (&it.id, &it.name, None)), part)
}

pub(super) fn list_buffs(game: &mut Game, actor: ActorId, part: Option<FreeText>) -> Outcome {
    let content = game.content.clone();
    list(game, actor, content.buffs.values().map(|it| (it.id, &it.name, None)), part)
}

/// The definition that the next slot names, by its id or else by its name.
fn definition<'a, Id: FromStr + PartialEq + Copy>(
    reader: &mut Reader<'a>,
    kind: &str,
    mut all: impl Iterator<Item = (Id, Named<'a>)>,
) -> Result<Id, Refusal> {
    let typed = reader.words();
    let found = match typed.parse() {
        Ok(id) => all.find(|it| it.0 == id).map(|it| it.0).inspect(|_| reader.note_fit(Fit::Exact)),
        Err(_) => reader.one(&reader.game.rank(typed, all), |_| 0)?,
    };
    found.ok_or_else(|| because(text!["There is no ", kind, " ", typed, "."]))
}

impl Arg for ItemId {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let all = reader.game.content.items.keys().map(|&id| (id, Named::NewItem(id)));
        definition(reader, "item", all)
    }
}

impl Arg for MobId {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Refusal> {
        let all = reader.game.content.mobs.values().map(|it| (it.id, Named::Plain(&it.name)));
        definition(reader, "mob", all)
    }
}

/// Refuses a builder who is outside their zones. Returns whether what they spawn is a sample.
fn check_spawning(game: &Game, actor: ActorId) -> Result<bool, Refusal> {
    unless(game.why_cannot_build(actor, game.state[actor].zone()))?;
    Ok(samples::are_spawned_by(game, actor))
}

fn conjure(game: &mut Game, actor: ActorId, what: Text) -> Outcome {
    game.narrate(actor, ("conjure", "conjures"), text![" ", what, "."]);
    Ok(())
}

pub(super) fn spawn_mob(game: &mut Game, actor: ActorId, mob: MobId) -> Outcome {
    let is_sample = check_spawning(game, actor)?;
    let origin = Origin { mob, home: game.state[actor].room(), entry: None };
    let made = spawning::spawn_mob_at_level(game, origin, None).ok_or(Refusal::Usage)?;
    if is_sample {
        samples::mark_mob(game, made);
        game.tell(
            actor,
            "In an open zone, your mob is a sample: it runs no script, and gives nothing.",
        );
    }
    conjure(game, actor, game.a(made))?;
    warn_of_excess(game, actor, Thing::Mob(mob))
}

pub(super) fn spawn_item(game: &mut Game, actor: ActorId, item: ItemId) -> Outcome {
    let mut made = loot::new_item(game, item);
    if check_spawning(game, actor)? {
        samples::mark_item(&mut made, game.state[actor].zone());
        game.tell(
            actor,
            "In an open zone, your item is a sample: only staff can hold it, only here, and it does nothing.",
        );
    }
    belongings::lay_down(game, game.state[actor].room(), vec![made]);
    conjure(game, actor, indefinite(game.item_name(item)))?;
    warn_of_excess(game, actor, Thing::Item(item))
}

fn warn_of_excess(game: &mut Game, actor: ActorId, thing: Thing) -> Outcome {
    if let Some(warning) = caps::excess(game, thing) {
        game.tell(actor, Tone::Alert.paint(warning));
    }
    Ok(())
}

pub(super) fn spawn_gold(game: &mut Game, actor: ActorId, Number(amount): Number<u32>) -> Outcome {
    if check_spawning(game, actor)? {
        return refuse("A builder can spawn gold only in a closed zone, which it cannot leave.");
    }
    belongings::lay_down_gold(game, game.state[actor].room(), amount.into());
    conjure(game, actor, gold(amount))
}

pub(super) fn spawn_container(game: &mut Game, actor: ActorId, name: FreeText) -> Outcome {
    check_spawning(game, actor)?;
    let (name, hour) = (name.0.to_lowercase(), When::After(Period::RealSeconds(3600)));
    if !rooms::add_container(game, game.state[actor].room(), &name, hour) {
        return refuse(text!["There is something called \"", name, "\" here already."]);
    }
    conjure(game, actor, indefinite(name.into()))
}
