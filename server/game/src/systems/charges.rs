//! Spending an item's charges, on its buffs and its spells.

use chitter_content::{self as content, Consumption, Period, Spell};
use chitter_text::{Text, text};

use super::{
    access::casting::why_cannot_cast,
    magic,
    refusal::{Outcome, because, refuse, unless},
    samples,
};
use crate::{
    Game,
    script::hooks,
    state::{ActorId, Casting, FollowUp, Item, Location},
    words::{command, count},
};

/// The cooldown that lets an actor harm others with an item's spells only once a round.
const HARMFUL_USE: &str = "item magic";

impl Game {
    /// Whether an item has outlasted its charges.
    pub(crate) fn is_spent(&self, item: &Item) -> bool {
        let is_counted = |it: &content::Item| it.is_kept_when_spent || it.spells.is_some();
        item.uses == Some(0) && self.content.items.get(&item.id).is_some_and(is_counted)
    }
}

/// What `look` says of an item's spells and charges.
pub(crate) fn facts(game: &Game, item: &Item, definition: &content::Item) -> Vec<String> {
    let ids = definition.spells.iter().flat_map(|it| &it.ids);
    let names =
        Vec::from_iter(ids.filter_map(|id| game.content.spells.get(id)).map(|it| &*it.name));
    let mut facts =
        Vec::from_iter((!names.is_empty()).then(|| format!("casts {}", names.join(" and "))));
    let left = game.uses_left(item);
    if game.is_spent(item) {
        facts.push("spent".to_owned());
    } else if definition.uses > 1 || left > 1 && !names.is_empty() {
        facts.push(format!("{} left", count(left, unit(definition))));
    }
    facts
}

fn unit(item: &content::Item) -> &'static str {
    let is_wand = item.spells.is_some() && item.consumed == Some(Consumption::Use);
    if is_wand { "charge" } else { "use" }
}

pub(crate) fn verb(way: Consumption) -> (&'static str, &'static str) {
    match way {
        Consumption::Eat => ("eat", "eats"),
        Consumption::Drink => ("drink", "drinks"),
        Consumption::Use => ("use", "uses"),
    }
}

/// Why the actor cannot use an item now, on anyone, or `None` if it can.
pub(crate) fn why_cannot_use(game: &Game, actor: ActorId, place: Location) -> Option<Text> {
    let item = place.item(game);
    let (definition, name) = (game.content.items.get(&item.id)?, game.the_item(item));
    if let Some(why) = samples::why_inert(game, item) {
        Some(why)
    } else if game.is_spent(item) {
        Some(text![name, " is spent."])
    } else if definition.must_be_worn && !matches!(place, Location::Worn(..)) {
        Some(text!["You must ", command("equip"), " ", name, " first."])
    } else {
        definition.spells.as_ref().and_then(|_| why_cannot_cast(game, actor))
    }
}

/// Spends one use of an item that the actor has, gives its buffs, and casts each spell. Nothing is
/// spent if the spells' scripts all decline.
pub(crate) fn spend(
    game: &mut Game,
    actor: ActorId,
    mut place: Location,
    mut casts: Vec<(Spell, Casting)>,
) -> Outcome {
    let (content, item) = (game.content.clone(), place.item(game).clone());
    let Some(definition) = content.items.get(&item.id) else { return Ok(()) };
    if !casts.is_empty() {
        let harms_others = casts.iter().any(|(spell, casting)| {
            spell.is_harmful && casting.targets.iter().any(|&it| it != actor)
        });
        if harms_others && game.cooldown(actor, HARMFUL_USE) > 0 {
            return refuse("You can use only one such charge in a round.");
        }
        casts.retain(|(spell, casting)| {
            game.spell_hook(hooks::spell::onCast, actor, spell, casting) != Some(false)
        });
        if casts.is_empty() || !game.state.is_present(actor) {
            return Ok(());
        }
        // The hooks may have moved or taken the item.
        let same = Location::owned(game, actor).filter(|(_, it)| **it == item).map(|(it, _)| it);
        let found = same.min_by_key(|&it| it != place);
        place = found.ok_or_else(|| because("You no longer have it."))?;
        unless(why_cannot_use(game, actor, place))?;
        if harms_others {
            game.try_cooldown(actor, HARMFUL_USE, Period::Rounds(1));
            game.state.transient_mut(actor).resting = false;
        }
    }

    let (name, left) = (game.the_item(&item), game.uses_left(&item).saturating_sub(1));
    game.narrate(
        actor,
        verb(definition.consumed.unwrap_or(Consumption::Use)),
        text![" ", &name, "."],
    );
    match left {
        0 if !definition.is_kept_when_spent => place.destroy(game),
        _ => place.change(game, |item| item.uses = Some(left)),
    }
    for &buff in &definition.buffs {
        game.state.agenda.follow_up(FollowUp::GiveBuff(actor, buff));
    }
    for (spell, casting) in casts {
        magic::release(game, actor, &spell, casting);
    }
    match left {
        0 if definition.is_kept_when_spent => game.tell(actor, text![name, " is spent."]),
        _ if unit(definition) != "charge" => {}
        0 => game.tell(actor, text![name, " crumbles to dust."]),
        _ => game.tell(actor, text![name, " has ", count(left, "charge"), " left."]),
    }
    Ok(())
}
