//! A character as named values, so that any change to it can be reported by comparing two sets.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::QuestId;

use super::{goods, subject::Subject};
use crate::{
    Game,
    state::{Actor, Durable, Opener, Value, Vitals},
};

pub(super) type Facts = BTreeMap<String, String>;

/// What a character has become. None of it changes while its player only stands about.
pub(super) fn progress(game: &Game, vitals: &Vitals, durable: &Durable) -> Facts {
    let numbers = [
        ("race", game.race(vitals.race).name.clone()),
        ("level", durable.level.to_string()),
        ("xp", durable.xp.to_string()),
        ("statpoints", durable.stat_points.to_string()),
        ("trainingpoints", durable.training_points.to_string()),
        ("lives", durable.extra_lives.unwrap_or(game.rules.start_lives).to_string()),
    ];
    let mut facts = Facts::from(numbers.map(|(name, value)| (name.to_owned(), value)));
    for (stat, points) in durable.training.iter().filter(|it| *it.1 != 0) {
        facts.insert(format!("{} training", stat.name()), points.to_string());
    }
    for (skill, level) in durable.skills.iter().filter(|it| *it.1 != 0) {
        facts.insert(format!("skill {}", skill.name()), level.to_string());
    }
    for (&quest, step) in &durable.quests {
        facts.insert(
            format!("quest {quest}"),
            format!("{step}{}", quest_count(game, durable, quest)),
        );
    }
    for (spell, &casts) in &durable.spells {
        facts.insert(format!("spell {spell}"), spell_state(casts).to_owned());
    }
    for (lock, &opener) in &durable.keyring {
        facts.insert(format!("lock {lock}"), opener_name(opener).to_owned());
    }
    facts.extend(durable.pet.as_ref().map(|pet| ("pet".to_owned(), pet.kind.clone())));
    facts
}

/// Everything that a mend or a restore is meant to change.
pub(super) fn all(game: &Game, subject: &Subject) -> Facts {
    /// An entry of the audit log must have room for an old value and a new one.
    const LONGEST_VALUE: usize = 100;
    let Actor { vitals, durable, .. } = &game.state[subject.actor];
    let mut facts = progress(game, vitals, durable);
    let numbers = [
        ("name", vitals.name.clone()),
        ("room", subject.room(game).to_string()),
        ("health", vitals.health.to_string()),
        ("mana", vitals.mana.to_string()),
        ("alignment", vitals.alignment.to_string()),
        ("gold", durable.gold.to_string()),
        ("bank", durable.bank.to_string()),
    ];
    facts.extend(numbers.map(|(name, value)| (name.to_owned(), value)));
    for (key, value) in &durable.data {
        facts.insert(format!("data {key}"), abridged(value, LONGEST_VALUE));
    }
    let mut items = BTreeMap::<String, usize>::new();
    for (place, item) in goods::within_reach(game, subject) {
        *items.entry(format!("{} {place}", goods::label(game, item))).or_default() += 1;
    }
    facts.extend(items.into_iter().map(|(name, count)| (name, count.to_string())));
    facts
}

/// Each fact that differs, as `gold: 5 -> 15`.
pub(super) fn differences(before: &Facts, after: &Facts) -> Vec<String> {
    let names = BTreeSet::from_iter(before.keys().chain(after.keys()));
    let differing = names.into_iter().filter(|&name| before.get(name) != after.get(name));
    let describe = |name: &String| {
        let [old, new] = [before, after].map(|it| it.get(name).map_or("none", String::as_str));
        difference(name, old, new)
    };
    differing.map(describe).collect()
}

pub(super) fn difference(name: &str, old: impl ToString, new: impl ToString) -> String {
    format!("{name}: {} -> {}", old.to_string(), new.to_string())
}

/// A script's value as JSON, cut to `longest` characters.
pub(super) fn abridged(value: &Value, longest: usize) -> String {
    let json = value.to_json();
    match json.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &json[..end]),
        None => json,
    }
}

/// The count of the step that a character is at, as ` 2/5`, if that step has one.
pub(super) fn quest_count(game: &Game, durable: &Durable, quest: QuestId) -> String {
    let count = game.content.quests.get(&quest).and_then(|quest| durable.quest_count(quest));
    count.map(|(done, needed)| format!(" {done}/{needed}")).unwrap_or_default()
}

pub(super) fn spell_state(casts: i32) -> &'static str {
    if casts < 0 { "disabled" } else { "known" }
}

pub(super) fn opener_name(opener: Opener) -> &'static str {
    if opener == Opener::Key { "key" } else { "solved" }
}
