//! What a scenario can check: how it is written, and whether it holds.

use chitter_content::{Content, DoorState, QuestId, QuestToken, RoomId, Skill, ZoneName};
use chitter_game::{CharacterView, RoomView};

use super::{
    amount::{Amount, after},
    mistake::{Mistake, quote},
    names::{self, Counted, Thing},
};
use crate::{PlayError, Session};

pub(super) const SUBJECTS: [&str; 21] = [
    "see", "room", "health", "mana", "gold", "level", "xp", "carrying", "wearing", "buff", "quest",
    "fighting", "exit", "exits", "door", "here", "in room", "in zone", "in bag", "count", "skill",
];

/// The text that stands for any words in a `see:`.
const GAP: &str = "...";

#[derive(Debug)]
pub(super) struct Condition {
    /// The condition as the builder wrote it.
    pub(super) written: String,
    negated: bool,
    claim: Claim,
}

#[derive(Debug)]
enum Claim {
    /// The character has seen these pieces of text, in this order.
    See(Vec<String>),
    Room(RoomId),
    Number(fn(&CharacterView) -> u64, Amount),
    Count(Among, Counted),
    Quest(QuestToken),
    /// The character has not begun this quest.
    NoQuest(QuestId),
    /// The character is at a step of this quest that has a count, which is in this range.
    QuestCount(QuestId, Amount),
    Skill(Skill, Amount),
    Fighting(bool),
    Exit(String),
    /// The room has exactly these exits. The list is sorted.
    Exits(Vec<String>),
    /// The door on this exit is in sight, and in this state.
    Door(String, DoorState),
}

#[derive(Debug)]
enum Among {
    Carried,
    Worn,
    /// What is inside the bags of these kinds that are carried, worn or on the floor.
    Bags(Vec<Thing>),
    Buffs,
    Here,
    Room(RoomId),
    Zone(ZoneName),
}

/// Whether a condition holds, and what was there instead.
pub(super) struct Finding {
    pub(super) holds: bool,
    pub(super) found: String,
}

impl Condition {
    /// Reads `[not] SUBJECT: VALUE`.
    pub(super) fn parse(written: &str, content: &Content) -> Result<Self, Mistake> {
        let positive = after(written, "not");
        let (subject, value) = positive.unwrap_or(written).split_once(':').ok_or_else(|| {
            let help = "put `:` between what is checked and its value, as in `room: 12`";
            Mistake::new("this check has no colon", help)
        })?;
        if value.trim().is_empty() {
            return Err(Mistake::new("nothing follows the colon", "say what is expected"));
        }
        let claim = Claim::parse(&subject.trim().to_lowercase(), value.trim(), content)?;
        Ok(Self { written: written.to_owned(), negated: positive.is_some(), claim })
    }

    /// Tests the condition. `seen` is what the current character has been shown, after
    /// [`comparable`].
    pub(super) fn test(&self, session: &Session, seen: &str) -> Result<Finding, PlayError> {
        let (is_true, found) = self.claim.test(session, seen)?;
        Ok(Finding { holds: is_true != self.negated, found })
    }
}

impl Claim {
    fn parse(subject: &str, value: &str, content: &Content) -> Result<Self, Mistake> {
        let number = |of| Amount::parse(value).map(|amount| Self::Number(of, amount));
        let count = |among, kinds: &[&str]| {
            names::counted(value, kinds, content).map(|counted| Self::Count(among, counted))
        };
        let present = |among| count(among, &["mob", "item"]);
        if let Some(room) = after(subject, "in room") {
            return present(Among::Room(names::room(room, content)?));
        }
        if let Some(zone) = after(subject, "in zone") {
            return present(Among::Zone(names::zone(zone, content)?));
        }
        if let Some(bag) = after(subject, "in bag") {
            return count(Among::Bags(names::bags(bag, content)?), &["item"]);
        }
        if let Some(quest) = after(subject, "count") {
            return Ok(Self::QuestCount(
                names::counted_quest(quest, content)?,
                Amount::parse(value)?,
            ));
        }
        if let Some(skill) = after(subject, "skill") {
            return Ok(Self::Skill(names::skill(skill, content)?, Amount::parse(value)?));
        }
        match subject {
            "see" => pieces(value).map(Self::See),
            "room" => names::room(value, content).map(Self::Room),
            "health" | "hp" => number(|it| it.hp.try_into().unwrap_or(0)),
            "mana" => number(|it| it.mana.try_into().unwrap_or(0)),
            "level" => number(|it| it.level.try_into().unwrap_or(0)),
            "xp" => number(|it| it.xp),
            "gold" => number(|it| it.gold),
            "carrying" => count(Among::Carried, &["item"]),
            "wearing" => count(Among::Worn, &["item"]),
            "buff" => count(Among::Buffs, &["buff"]),
            "here" => present(Among::Here),
            "quest" => match value.strip_suffix(" none") {
                Some(id) => names::quest(id.trim(), content).map(|quest| Self::NoQuest(quest.id)),
                None => names::quest_step(value, content).map(Self::Quest),
            },
            "fighting" => names::yes_or_no(value).map(Self::Fighting),
            "exit" => names::exit(value, content).map(Self::Exit),
            "door" => names::door(value, content).map(|(exit, state)| Self::Door(exit, state)),
            "exits" => {
                let listed = value.split(',').filter(|_| !value.eq_ignore_ascii_case("none"));
                let mut exits =
                    listed.map(|it| names::exit(it, content)).collect::<Result<Vec<_>, _>>()?;
                exits.sort();
                Ok(Self::Exits(exits))
            }
            _ => {
                let message = format!("{} is not something to check", quote(subject));
                let all = format!("choose from: {}", SUBJECTS.join(", "));
                Err(Mistake::unknown(message, subject, SUBJECTS, &all))
            }
        }
    }

    /// Returns whether the claim is true, and a description of what was found.
    fn test(&self, session: &Session, seen: &str) -> Result<(bool, String), PlayError> {
        let state = || session.state();
        Ok(match self {
            Self::See(pieces) => {
                let rest = pieces.iter().try_fold(seen, |rest, it| Some(rest.split_once(it)?.1));
                let was = if rest.is_some() { "was" } else { "was not" };
                (rest.is_some(), format!("it {was} shown since the character's last `>` line"))
            }
            Self::Room(wanted) => {
                let room = state()?.room;
                (room == *wanted, format!("the character is in room {room}"))
            }
            Self::Number(of, amount) => {
                let number = of(&state()?);
                (amount.contains(number), format!("it is {number}"))
            }
            Self::Count(among, Counted { amount, things }) => {
                let count = among.things(session)?.iter().filter(|it| things.contains(it)).count();
                let holds = amount.unwrap_or(Amount::SOME).contains(count as u64);
                (holds, format!("there {} {count}", if count == 1 { "is" } else { "are" }))
            }
            Self::Quest(token) => {
                let quests = state()?.quests;
                (quests.contains(&token.to_string()), listing("the character's quests", &quests))
            }
            Self::NoQuest(id) => {
                let (quests, prefix) = (state()?.quests, format!("{id}-"));
                let is_begun = quests.iter().any(|token| token.starts_with(&prefix));
                (!is_begun, listing("the character's quests", &quests))
            }
            Self::QuestCount(id, amount) => match state()?.quest_counts.get(id) {
                Some(&count) => (amount.contains(count.into()), format!("it is {count}")),
                None => {
                    let quests = listing("their quests", &state()?.quests);
                    (false, format!("the character is not at a step that has a count; {quests}"))
                }
            },
            Self::Skill(skill, amount) => {
                let level = state()?.skills.get(skill).copied().unwrap_or(0);
                (amount.contains(level.try_into().unwrap_or(0)), format!("it is {level}"))
            }
            Self::Fighting(wanted) => {
                let fighting = state()?.fighting;
                let is = if fighting { "is" } else { "is not" };
                (fighting == *wanted, format!("the character {is} fighting"))
            }
            Self::Exit(wanted) => {
                let exits = state()?.exits;
                (exits.contains(wanted), listing("the exits", &exits))
            }
            Self::Door(exit, wanted) => match state()?.doors.get(exit) {
                Some(state) => (state == wanted, format!("it is {}", state.name())),
                None => (false, "the character sees no door there".to_owned()),
            },
            Self::Exits(wanted) => {
                let exits = state()?.exits;
                (exits == *wanted, listing("the exits", &exits))
            }
        })
    }
}

impl Among {
    fn things(&self, session: &Session) -> Result<Vec<Thing>, PlayError> {
        let game = session.game();
        let contents = |RoomView { mobs, items, .. }| {
            let mobs = mobs.into_iter().map(|mob| Thing::Mob(mob.mobid));
            mobs.chain(items.into_iter().map(Thing::Item))
        };
        Ok(match self {
            Self::Carried => session.state()?.items.into_iter().map(Thing::Item).collect(),
            Self::Worn => session.state()?.worn.into_iter().map(Thing::Item).collect(),
            Self::Bags(kinds) => {
                let mut bags = session.state()?.bags;
                bags.retain(|bag| kinds.contains(&Thing::Item(bag.itemid)));
                bags.into_iter().flat_map(|bag| bag.items).map(Thing::Item).collect()
            }
            Self::Buffs => session.state()?.buffs.into_iter().map(Thing::Buff).collect(),
            Self::Here => contents(game.view_room(session.state()?.room)).collect(),
            Self::Room(room) => contents(game.view_room(*room)).collect(),
            Self::Zone(name) => {
                let rooms = game.content().zones.get(name).into_iter().flat_map(|it| &it.rooms);
                rooms.flat_map(|&room| contents(game.view_room(room))).collect()
            }
        })
    }
}

/// Removes from `text` what a builder should not have to match: case, spacing and curly quotes.
pub(super) fn comparable(text: &str) -> String {
    let plain = text.to_lowercase().replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    plain.replace('…', GAP).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn pieces(value: &str) -> Result<Vec<String>, Mistake> {
    let value = comparable(value);
    // Quotes around the whole value are dropped, or a `not see:` would pass whatever was shown.
    let unquoted = value.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(&value);
    let pieces = unquoted.split(GAP).map(str::trim).filter(|piece| !piece.is_empty());
    Some(pieces.map(str::to_owned).collect::<Vec<_>>())
        .filter(|pieces| !pieces.is_empty())
        .ok_or_else(|| Mistake::new("any text at all would match this", "give some of the words"))
}

fn listing(what: &str, names: &[String]) -> String {
    format!("{what} are: {}", if names.is_empty() { "none".to_owned() } else { names.join(", ") })
}
