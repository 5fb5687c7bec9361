//! Puts a trail into words.

use std::collections::BTreeSet;

use chitter_content::{ItemId, MobId, QuestId, RoomId, ScriptOwner};
use chitter_text::{list, quote};

use super::Topic;
use crate::{
    blame::Trail,
    fact::Fact,
    logic::Basis,
    model::{Absent, Model},
};

/// A longer chain loses its middle.
const MOST_NOUNS: usize = 7;
/// A longer list of quests or steps is counted.
const MOST_LISTED: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Wording<'m, 'a>(pub &'m Model<'a>);

/// One of the things that a trail passes.
#[derive(Clone, PartialEq)]
struct Noun {
    sort: Sort,
    words: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Room,
    Lock,
    Item,
    Mob,
    Step(QuestId),
    /// A line of a script.
    Line,
    Other,
}

/// What is wrong with the last thing on a trail.
enum Fault {
    /// Words such as "nothing grants", of which the thing is the object.
    Lacks(String),
    /// Words such as "does not exist", of which it is the subject.
    Is(String),
}

impl<'a> Wording<'_, 'a> {
    pub(super) fn message(self, topic: Topic<'a>, trail: &Trail<'a>) -> String {
        let why = self.why(trail, matches!(topic, Topic::Lock(_)));
        match topic {
            Topic::Lock(open) => format!("no player can open {}: {why}", self.lock(open)),
            Topic::Quest(id) => {
                let verb = if self.0.holds(Fact::Started(id)) { "finish" } else { "start" };
                format!("nobody can {verb} {}: {why}", self.quest(id))
            }
            Topic::Step(id) => format!("players can only skip a part of {}: {why}", self.quest(id)),
            Topic::Key(open) => format!("no player can get the key to {}: {why}", self.lock(open)),
            Topic::Test => format!("this script waits for what never comes: {why}"),
            Topic::Price(item) => format!("nobody can get {} here: {why}", self.item(item)),
        }
    }

    /// The argument as a clause. If the first thing `is_named` already, it is called "it".
    pub(super) fn why(self, trail: &Trail<'a>, is_named: bool) -> String {
        let mut nouns = self.nouns(trail);
        let is_cut = nouns.len() > MOST_NOUNS;
        if is_cut {
            nouns.drain(1..=nouns.len() - MOST_NOUNS);
        }
        if let [earlier @ .., last] = &mut nouns[..]
            && trail.circle.is_some()
            && earlier.contains(last)
        {
            last.words = match last.sort {
                Sort::Lock if earlier.iter().filter(|it| it.sort == Sort::Lock).count() == 1 => {
                    "that same lock".to_owned()
                }
                _ => format!("{} itself", last.words),
            };
        }
        let first = nouns.first().filter(|_| !is_named).map_or("it", |it| &it.words);
        let steps = nouns.windows(2).enumerate().map(|(place, pair)| {
            let verb =
                if is_cut && place == 0 { "needs" } else { relation(pair[0].sort, pair[1].sort) };
            format!("{verb} {}", pair[1].words)
        });
        let chain = Vec::from_iter(steps).join(", which ");
        match (trail.circle.is_none().then(|| self.fault(trail.last())), chain.is_empty()) {
            (None, true) => format!("{first} needs itself"),
            (None, false) => format!("{first} {chain}"),
            (Some(Fault::Lacks(words)), true) => {
                format!("{words} {first}{}", self.other_steps(trail.last()))
            }
            (Some(Fault::Is(words)), true) => format!("{first} {words}"),
            (Some(Fault::Lacks(words) | Fault::Is(words)), false) => {
                format!("{first} {chain}, which {words}")
            }
        }
    }

    fn nouns(self, trail: &Trail<'a>) -> Vec<Noun> {
        let mut nouns = Vec::<Noun>::new();
        for link in &trail.links {
            if let Basis::Call(script, at) = link.basis {
                let words = format!("line {} of {}", at.line, script.path);
                nouns.push(Noun { sort: Sort::Line, words });
            }
            let Some(noun) = self.noun(link.fact) else { continue };
            // Of a run of one quest's steps, the last is the one that fails by itself.
            nouns.pop_if(|it| {
                *it == noun || matches!(it.sort, Sort::Step(_)) && it.sort == noun.sort
            });
            nouns.push(noun);
        }
        nouns
    }

    fn noun(self, fact: Fact<'a>) -> Option<Noun> {
        let other = |words| (Sort::Other, words);
        if let Some(mob) = self.0.mob_of(fact) {
            return Some(Noun { sort: Sort::Mob, words: self.mob(mob) });
        }
        let (sort, words) = match fact {
            Fact::Room(room) => (Sort::Room, self.room(room)),
            Fact::Open(..) | Fact::Lid(_) => (Sort::Lock, self.lock(fact)),
            Fact::Made(item) | Fact::Seen(item) | Fact::Held(item) => (Sort::Item, self.item(item)),
            Fact::At(quest, position) => (Sort::Step(quest), self.token(quest, position)),
            Fact::Started(quest) => (
                Sort::Step(quest),
                self.token(quest, self.0.content.quests[&quest].first_position()),
            ),
            Fact::Finished(quest) => other(format!("quest {quest}")),
            Fact::Counted(quest, it) => other(format!("the count of {}", self.token(quest, it))),
            Fact::Data(key) => other(format!("the data {}", quote(&self.0.data.keys[key]))),
            Fact::Zone(zone) => other(format!("zone {}", quote(zone))),
            Fact::Table(table) => other(format!("loot table {}", quote(table))),
            Fact::Buff(id) => {
                other(named("buff", id, self.0.content.buffs.get(&id).map(|it| &*it.name)))
            }
            Fact::Spell(spell) => other(format!("spell {}", quote(spell))),
            Fact::Mutator(mutator) => other(format!("mutator {}", quote(mutator))),
            Fact::Near(ScriptOwner::Pet(pet)) => other(format!("pet {}", quote(pet))),
            Fact::Absent(it) => other(match &self.0.absent[it] {
                Absent::Item(item) => format!("item {item}"),
                Absent::Other(words) => words.clone(),
            }),
            _ => return None,
        };
        Some(Noun { sort, words })
    }

    fn fault(self, fact: Fact<'a>) -> Fault {
        let (lacks, is) =
            (|it: &str| Fault::Lacks(it.to_owned()), |it: &str| Fault::Is(it.to_owned()));
        match fact {
            Fact::Room(_) | Fact::Floor(_) | Fact::Zone(_) => lacks("no player can reach"),
            Fact::Open(..) | Fact::Lid(_) if self.0.locks[&fact].is_pickable => {
                is("has no key, and no player can get lockpicks")
            }
            Fact::Open(..) | Fact::Lid(_) => is("has no key, and cannot be picked"),
            Fact::Held(item) if self.is_stuck(item) => is("cannot be picked up"),
            Fact::Made(_) | Fact::Seen(_) | Fact::Held(_) => lacks("nothing supplies"),
            Fact::Table(_) => lacks("nothing rolls"),
            Fact::Met(_) | Fact::Near(ScriptOwner::Mob(..)) if self.spawns_otherwise(fact) => {
                is("spawns only with another `scripttag` or other gear")
            }
            Fact::Met(_) | Fact::Mob(_) | Fact::Near(ScriptOwner::Mob(..)) => {
                lacks("nothing spawns")
            }
            Fact::Near(ScriptOwner::Pet(_)) => lacks("no shop sells"),
            Fact::Prey(_) => lacks("nobody can attack"),
            Fact::Buff(_) => lacks("nothing gives"),
            Fact::Spell(_) => lacks("nothing teaches or casts"),
            Fact::Mutator(_) => lacks("nothing starts"),
            Fact::At(..) => lacks("nothing grants"),
            Fact::Started(_) => is("requires a level above the highest"),
            Fact::Finished(_) => is("has no step `end`"),
            Fact::Data(_) => lacks("no script sets"),
            Fact::Counted(..) => lacks("no script raises"),
            Fact::Absent(_) => is("does not exist"),
            _ => is("can never run"),
        }
    }

    pub(super) fn is_stuck(self, item: ItemId) -> bool {
        let definition = self.0.content.items.get(&item);
        self.0.holds(Fact::Made(item)) && definition.is_some_and(|it| it.is_fixed || it.gold > 0)
    }

    /// Whether a mob that is missed in one role has a room in another.
    pub(super) fn spawns_otherwise(self, fact: Fact<'a>) -> bool {
        let mob = self.0.mob_of(fact);
        self.0.roles.iter().any(|it| Some(it.mob.id) == mob && !it.homes.is_empty())
    }

    /// The quest's other steps that nothing grants, if it has been started.
    fn other_steps(self, fact: Fact<'a>) -> String {
        let Fact::At(quest, own) = fact else { return String::new() };
        let others =
            self.0.ungranted(quest).filter(|&it| it != own && self.0.holds(Fact::Started(quest)));
        match Vec::from_iter(others.map(|it| self.token(quest, it))) {
            others if others.is_empty() => String::new(),
            others => format!(", nor {}", shortened(others, "or")),
        }
    }

    pub(super) fn token(self, quest: QuestId, position: usize) -> String {
        let step = self.0.content.quests.get(&quest).and_then(|it| it.steps.get(position));
        format!("{quest}-{}", step.map_or("", |it| &it.id))
    }

    fn quest(self, id: QuestId) -> String {
        named("quest", id, self.0.content.quests.get(&id).map(|it| &*it.name))
    }

    fn room(self, id: RoomId) -> String {
        let title = self.0.content.rooms.get(&id).map(|it| it.title.to_string());
        named("room", id, title.as_deref())
    }

    fn item(self, id: ItemId) -> String {
        named("item", id, self.0.content.items.get(&id).map(|it| &*it.name))
    }

    fn mob(self, id: MobId) -> String {
        named("mob", id, self.0.content.mobs.get(&id).map(|it| &*it.name))
    }

    fn lock(self, open: Fact<'a>) -> String {
        match (open, self.0.locks.get(&open).and_then(|it| it.exit)) {
            (Fact::Open(room, name), Some(exit)) => match &exit.door {
                Some(door) => format!("the {} at room {room}'s {name} exit", door.name),
                None => format!("the lock on room {room}'s {name} exit"),
            },
            (Fact::Open(room, name), None) => format!("the {name} in room {room}"),
            (Fact::Lid(bag), _) => format!("the lid of {}", self.item(bag)),
            _ => String::new(),
        }
    }
}

fn named(kind: &str, id: impl std::fmt::Display, name: Option<&str>) -> String {
    match name.filter(|it| !it.is_empty()) {
        Some(name) => format!("{kind} {id} ({})", chitter_text::clip(name, 60)),
        None => format!("{kind} {id}"),
    }
}

fn relation(from: Sort, to: Sort) -> &'static str {
    match (from, to) {
        (Sort::Room, Sort::Line) => "is entered by",
        (Sort::Lock, Sort::Line) => "is opened by",
        (_, Sort::Line) | (Sort::Item, Sort::Mob | Sort::Step(_)) => "comes from",
        (Sort::Item | Sort::Mob, Sort::Room) => "is in",
        (Sort::Room | Sort::Item, Sort::Lock) => "is behind",
        _ => "needs",
    }
}

fn shortened(mut parts: Vec<String>, conjunction: &str) -> String {
    if parts.len() > MOST_LISTED {
        let rest = parts.drain(MOST_LISTED - 1..).count();
        parts.push(format!("{rest} more"));
    }
    list(&parts, conjunction)
}

/// The end of a message, which names the quests that the same fault spoils.
pub(super) fn losses(quests: &BTreeSet<QuestId>) -> String {
    let ids = shortened(quests.iter().map(ToString::to_string).collect(), "or");
    if quests.is_empty() { String::new() } else { format!("; so nobody can finish quest {ids}") }
}
