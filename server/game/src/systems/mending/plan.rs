//! Says what a restore would double, lose and change.
//!
//! The confirmation's code is made from these words. So they leave out what changes by itself, such
//! as health, or a character who is playing could never be restored.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::ItemId;
use chitter_text::{Text, Tone, text};

use super::{
    facts,
    goods::{self, Held},
    restore::{Earlier, Present},
    subject::Subject,
};
use crate::{
    Game,
    state::{Actor, Durable, Item, Thing},
    systems::caps,
    words::gold,
};

/// How many there are of each item, by its id and its label.
type Tally = BTreeMap<(ItemId, String), usize>;

pub(super) fn describe(game: &mut Game, subject: &Subject, earlier: &Earlier, file: &str) -> Text {
    let Actor { vitals, durable, .. } = &game.state[subject.actor];
    let mut plan = Tone::Heading.paint(text!["Restoring ", &vitals.name, " from ", file]);
    match earlier.present {
        Present::Sound => {}
        Present::Deleted => plan.line("It was deleted, and comes back as another character."),
        Present::Damaged => plan.line(
            "The account's record is damaged, so its other characters, storage and settings come \
             back too. Any of their items or gold may be doubled.",
        ),
    }
    let nothing = Durable::default();
    let now = if earlier.present == Present::Damaged { &nothing } else { durable };
    let [had, has] = [&earlier.durable, now].map(|it| tally(game, it, earlier.has_own_storage));
    let [wealth_then, wealth_now] =
        [&earlier.durable, now].map(|it| it.gold.saturating_add(it.bank));

    let mut doubled = Vec::new();
    for ((id, label), count) in surplus(&had, &has) {
        let copies =
            |tally: &Tally| tally.iter().filter(|it| it.0.0 == id).map(|it| it.1).sum::<usize>();
        let over = over_max(game, id, copies(&had).saturating_sub(copies(&has)));
        doubled.push(text![count, " x ", label, elsewhere(game, subject, earlier, id), over]);
    }
    doubled.extend(wealth_then.checked_sub(wealth_now).filter(|&it| it > 0).map(gold));
    let heading = "Would be doubled, if it was given, sold or dropped and not used up";
    section(&mut plan, heading, doubled);

    let mut lost =
        Vec::from_iter(surplus(&has, &had).map(|((_, label), n)| text![n, " x ", label]));
    lost.extend(wealth_now.checked_sub(wealth_then).filter(|&it| it > 0).map(gold));
    section(&mut plan, "Would be lost", lost);

    let moved = count_each(game, earlier.moved.items.iter().flat_map(Item::with_contents));
    let mut moved = Vec::from_iter(moved.into_iter().map(|((_, label), n)| text![n, " x ", label]));
    moved.extend(Some(earlier.moved.gold).filter(|&it| it > 0).map(gold));
    if !moved.is_empty() {
        section(&mut plan, "Would be carried, though it was elsewhere on the account then", moved);
    }

    section(&mut plan, "Would change", changes(game, subject, earlier));
    plan.line("Health, mana, buffs, kills and timers go back too.");
    if let Some(room) = earlier.room.filter(|_| !subject.is_alt()) {
        plan.line(text!["It is put in room ", room.0, ", ", &game.room(room).title, "."]);
    }
    let storage = if earlier.has_own_storage { "" } else { "storage, other characters, " };
    let kept = "letters, auction, servants, minigames, settings, password, role and bans.";
    plan.line(match earlier.present {
        Present::Damaged => text!["Kept as they are now: letters, password, role and bans."],
        _ => text!["Kept as they are now: ", storage, kept],
    });
    plan
}

fn section(plan: &mut Text, heading: &str, lines: Vec<Text>) {
    plan.line(text![heading, if lines.is_empty() { ": nothing." } else { ":" }]);
    lines.into_iter().for_each(|line| plan.line(text!["  ", line]));
}

fn tally(game: &Game, durable: &Durable, has_own_storage: bool) -> Tally {
    let stored = goods::stored(durable).filter(|_| has_own_storage);
    count_each(game, goods::carried(durable).chain(stored).map(|(_, item)| item))
}

fn count_each<'a>(game: &Game, items: impl Iterator<Item = &'a Item>) -> Tally {
    let mut tally = Tally::new();
    for item in items {
        *tally.entry((item.id, goods::label(game, item).to_string())).or_default() += 1;
    }
    tally
}

/// What `more` has beyond `fewer`.
fn surplus<'a>(
    more: &'a Tally,
    fewer: &'a Tally,
) -> impl Iterator<Item = ((ItemId, String), usize)> + 'a {
    let beyond = |(key, count): (&(ItemId, String), &usize)| {
        (key.clone(), count.saturating_sub(fewer.get(key).copied().unwrap_or(0)))
    };
    more.iter().map(beyond).filter(|&(_, count)| count > 0)
}

/// A warning if `more` copies of an item would take the world over that item's `max`.
fn over_max(game: &mut Game, id: ItemId, more: usize) -> Text {
    let Some(max) = caps::max(game, Thing::Item(id)) else { return Text::default() };
    let total = caps::total(game, Thing::Item(id)) + more;
    if more == 0 || total <= max {
        return Text::default();
    }
    Tone::Alert.paint(text![" - OVER ITS MAX of ", max, ": the world would have ", total])
}

/// Where else the account has a copy of an item.
fn elsewhere(game: &Game, subject: &Subject, earlier: &Earlier, id: ItemId) -> Text {
    let (user, durable) = (subject.user, &game.state[subject.actor].durable);
    let is_it = |(_, item): &Held<'_>| item.id == id;
    let shared = goods::stored(durable).filter(|_| !earlier.has_own_storage);
    let shared = shared.chain(goods::mailed(game, user)).chain(goods::auctioned(game, user));
    let mut places = BTreeSet::from_iter(shared.filter(is_it).map(|it| it.0.to_owned()));
    let servants = game.state.charmed(user).iter().map(|&it| &game.state[it]);
    for (vitals, durable) in subject.others().chain(servants.map(|it| (&it.vitals, &it.durable))) {
        if goods::carried(durable).any(|held| is_it(&held)) {
            places.insert(format!("with {}", vitals.name));
        }
    }
    match places.is_empty() {
        true => Text::default(),
        false => text![" - there is one ", Text::join(places, ", and one ")],
    }
}

fn changes(game: &Game, subject: &Subject, earlier: &Earlier) -> Vec<Text> {
    let Actor { vitals, durable, .. } = &game.state[subject.actor];
    let (now, then) = (&durable.data, &earlier.durable.data);
    let before = facts::progress(game, vitals, durable);
    let after = facts::progress(game, &earlier.vitals, &earlier.durable);
    let mut lines = Vec::from_iter(facts::differences(&before, &after).into_iter().map(Text::from));
    if durable.quests != earlier.durable.quests {
        lines.push(text!["a quest that goes back can pay its rewards again"]);
    }
    let keys = BTreeSet::from_iter(now.keys().chain(then.keys()));
    let keys = Text::join(keys.into_iter().filter(|&key| now.get(key) != then.get(key)), ", ");
    lines.extend((!keys.is_empty()).then(|| text!["scripts' data: ", keys]));
    lines
}
