//! The `Char` packages.

use chitter_content::{Consumption, SlotSpec, Stat};
use serde_json::{Map, Value, json};

use super::room::details;
use crate::{
    Game, formulas,
    state::{ActorId, Item, Pet},
    systems::{pets, quests},
};

/// The most carried items that are listed. `Summary` counts them all.
const MOST_ITEMS: usize = 200;

pub(super) fn info(game: &Game, id: ActorId) -> Value {
    let actor = &game.state[id];
    json!({
        "account": actor.vitals.name,
        "name": actor.vitals.name,
        "class": class(game, id),
        "race": game.race_of(id).name,
        "alignment": formulas::alignment_name(actor.vitals.alignment),
        "level": actor.durable.level,
        "role": actor.player().map(|player| player.role.name()),
        "skillpoints": actor.durable.stat_points,
        "trainingpoints": actor.durable.training_points,
    })
}

/// The profession whose skills the player has most of.
pub(super) fn class(game: &Game, actor: ActorId) -> &str {
    let levels = game.content.wording.professions.iter().map(|(name, skills)| {
        (skills.iter().map(|&skill| game.skill(actor, skill)).sum::<i32>(), name.as_str())
    });
    levels.filter(|&(levels, _)| levels > 0).max().map_or("adventurer", |(_, name)| name)
}

pub(super) fn vitals(game: &Game, actor: ActorId) -> Value {
    let vitals = &game.state[actor].vitals;
    json!({
        "hp": vitals.health,
        "hp_max": game.max_health(actor),
        "sp": vitals.mana,
        "sp_max": game.max_mana(actor),
    })
}

pub(super) fn stats(game: &Game, actor: ActorId) -> Value {
    Stat::ALL.iter().map(|&stat| (stat.name(), game.stat(actor, stat))).collect()
}

pub(super) fn worth(game: &Game, actor: ActorId) -> Value {
    let (durable, [xp, tnl]) = (&game.state[actor].durable, game.level_progress(actor));
    json!({
        "gold_carry": durable.gold,
        "gold_bank": durable.bank,
        "skillpoints": durable.stat_points,
        "trainingpoints": durable.training_points,
        "tnl": tnl,
        "xp": xp,
    })
}

pub(super) fn inventory(game: &Game, actor: ActorId) -> Value {
    let durable = &game.state[actor].durable;
    let mut budget = MOST_ITEMS;
    let mut entry = |it: &Item| {
        let mut entry = item(game, it);
        super::bags::amend(game, it, &mut entry, &mut budget);
        entry
    };
    let items: Vec<_> = durable.pack.iter().take(MOST_ITEMS).map(&mut entry).collect();
    let mut in_slot = |SlotSpec { slot, label, .. }: &SlotSpec| {
        let Some(mut gear) = durable.worn.get(slot).map(&mut entry) else {
            return json!({});
        };
        if label != slot.name() {
            gear["label"] = label.as_str().into();
        }
        gear
    };
    let worn: Value = game.content.slots.iter().map(|it| (it.slot.name(), in_slot(it))).collect();
    let summary = json!({ "count": game.load(actor), "max": game.carry_capacity(actor) });
    json!({ "Backpack": { "items": items, "Summary": summary }, "Worn": worn })
}

fn item(game: &Game, item: &Item) -> Value {
    let spec = game.spec(item);
    let is_quest = spec.as_ref().is_some_and(|it| it.quest_token.is_some());
    let consumed = spec.as_ref().and_then(|it| it.consumed).filter(|_| !game.is_spent(item));
    let sips = game.level(item).map(|it| it.sips);
    let uses = spec.as_ref().filter(|it| it.uses > 0).map(|_| game.uses_left(item));
    let verbs = [
        (spec.as_ref().is_some_and(|it| it.is_gear()), "equip"),
        (consumed == Some(Consumption::Eat), "eat"),
        (consumed == Some(Consumption::Drink) || sips.is_some_and(|it| it > 0), "drink"),
        (consumed == Some(Consumption::Use), "use"),
    ];
    json!({
        "id": format!("!{}", item.id),
        "handle": item.handle(),
        "name": game.item_name(item).to_string(),
        "type": spec.as_ref().map_or("", |it| &it.kind),
        "subtype": spec.as_ref().map_or("", |it| &it.subtype),
        "uses": uses.or(sips).filter(|&it| it < u32::MAX).unwrap_or(0),
        "details": details([(game.is_cursed(item), "cursed"), (is_quest, "quest")]),
        "verbs": details(verbs),
    })
}

/// The `Char.Affects` package. Durations are in seconds, and -1 for a permanent buff.
pub(super) fn affects(game: &Game, actor: ActorId) -> Value {
    let round_ms = game.rules.round_ms;
    let seconds = |rounds: u64| json!(rounds.saturating_mul(round_ms) / 1000);
    let mut affects = Map::new();
    for active in &game.state[actor].vitals.buffs {
        let Some(buff) = game.content.buffs.get(&active.id).filter(|it| !it.secret) else {
            continue;
        };
        let between = buff.trigger_rate.rounds(round_ms);
        let left = active.rounds_left(between);
        let whole = left.map(|left| left.max(between.saturating_mul(buff.trigger_count.into())));
        let mods: Value =
            buff.mods.iter().map(|(name, bonus)| (name.to_string(), json!(bonus))).collect();
        let affect = json!({
            "name": buff.name,
            "description": buff.description.to_string(),
            "duration_max": whole.map_or(json!(-1), seconds),
            "duration_cur": left.map_or(json!(-1), seconds),
            "type": if left.is_some() { "timed" } else { "lasting" },
            "affects": mods,
        });
        affects.insert(buff.name.clone(), affect);
    }
    affects.into()
}

pub(super) fn quests(game: &Game, actor: ActorId) -> Value {
    let durable = &game.state[actor].durable;
    let begun = durable.quests.keys().filter_map(|id| game.content.quests.get(id));
    let entries = begun.filter(|quest| !quest.secret).filter_map(|quest| {
        let position = durable.quest_position(quest)?;
        let step = quest.steps.get(position)?;
        let mut entry = json!({
            "name": quest.name,
            "description": step.description.to_string(),
            "hint": step.hint.to_string(),
            "completion": (position + 1) * 100 / quest.steps.len(),
        });
        if let Some((count, needed)) = durable.quest_count(quest) {
            let label = quests::count_label(game, step).to_string();
            entry["progress"] = json!({ "label": label, "count": count, "needed": needed });
        }
        Some(entry)
    });
    entries.collect()
}

pub(super) fn pets(game: &Game, actor: ActorId) -> Value {
    let entry = |pet: &Pet| {
        json!({
            "name": game.pet_name(pet).to_string(),
            "type": pet.kind,
            "level": pet.level,
            "hunger": pets::appetite(pet),
        })
    };
    game.pet(actor).map(entry).into_iter().collect()
}
