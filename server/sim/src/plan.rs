//! What to simulate, and the names in it.

use chitter_content::{Content, ItemId, MobId, RoomId, Zone};
use chitter_text::{closest, list, printable, quote};

use crate::{SimError, Style, bot_game::NAMES, foes};

/// The gold that a bot has for gear and supplies for each of its levels, unless the plan gives an
/// amount.
const GOLD_PER_LEVEL: u64 = 60;

/// The most of one thing in a kit, and the most mobs in a fight.
const MOST_COPIES: usize = 1000;

/// An error lists no more choices than this.
const MOST_CHOICES: usize = 8;

#[derive(Clone, Debug)]
pub struct Plan {
    pub zone: String,
    /// Each member's level, the leader's first.
    pub party: Vec<i32>,
    pub style: Style,
    /// The room to start from, or `None` for the way in that is nearest the world's start room.
    pub from: Option<RoomId>,
    /// The room to reach, or `None` for every room of the zone.
    pub goal: Option<RoomId>,
    /// The gold that each member has to spend.
    pub gold: Option<u64>,
    /// What each member is given, in place of shopping.
    pub kit: Option<Vec<ItemId>>,
    /// The mobs of one fight, which is played in place of the zone unless there are none.
    pub fight: Vec<MobId>,
    /// A run that lasts this long is lost. With `None`, the time suits the zone's size.
    pub minutes: Option<u32>,
}

impl Plan {
    /// A plan to go through every room of a zone, from its entrance.
    pub fn new(zone: &str, party: &[i32], style: Style) -> Self {
        Self {
            zone: zone.to_owned(),
            party: party.to_vec(),
            style,
            from: None,
            goal: None,
            gold: None,
            kit: None,
            fight: Vec::new(),
            minutes: None,
        }
    }

    /// The gold that one member has to spend.
    pub(crate) fn gold_of(&self, member: usize) -> u64 {
        self.gold.unwrap_or(GOLD_PER_LEVEL * u64::from(self.party[member].unsigned_abs()))
    }

    /// The plan's zone, if the plan fits the world.
    pub(crate) fn check<'a>(&self, content: &'a Content) -> Result<&'a Zone, SimError> {
        let zone = content.find_zone(&self.zone)?;
        let mut rooms = self.from.into_iter().chain(self.goal);
        if let Some(room) = rooms.find(|it| !content.rooms.contains_key(it)) {
            Err(SimError::Room(room))
        } else if let Some(goal) = self.goal.filter(|goal| !zone.rooms.contains(goal)) {
            Err(SimError::Outside(goal))
        } else if !(1..=NAMES.len()).contains(&self.party.len()) {
            Err(SimError::PartySize)
        } else if let Some(id) = self.fight.iter().find(|it| !content.mobs.contains_key(it)) {
            Err(SimError::Name(format!("there is no mob {id}")))
        } else if let Some(id) =
            self.kit.iter().flatten().find(|it| !content.items.contains_key(it))
        {
            Err(SimError::Name(format!("there is no item {id}")))
        } else {
            Ok(zone)
        }
    }
}

/// The items that a builder has listed. Each entry is a name or an id, perhaps with a number as in
/// `bun x5`. The one entry `none` is an empty kit.
pub fn find_kit(content: &Content, entries: &[String]) -> Result<Vec<ItemId>, SimError> {
    let items = Vec::from_iter(content.items.values().map(|it| (it.id.0, it.name.as_str())));
    if matches!(entries, [only] if only.trim().eq_ignore_ascii_case("none")) {
        return Ok(Vec::new());
    }
    Ok(find_all("item", entries, &[&items])?.into_iter().map(ItemId).collect())
}

/// The mobs that a builder has listed, in the same way. A name means the zone's own mob if it can.
pub fn find_mobs(
    content: &Content,
    zone: &str,
    entries: &[String],
) -> Result<Vec<MobId>, SimError> {
    let rooms = content.find_zone(zone)?.rooms.iter().map(|room| &content.rooms[room]);
    let natives = Vec::from_iter(rooms.flat_map(|room| foes::natives(content, room)));
    let own = Vec::from_iter(natives.iter().map(|it| (it.mob.id.0, it.mob.name.as_str())));
    let all = Vec::from_iter(content.mobs.values().map(|it| (it.id.0, it.name.as_str())));
    let found = find_all("mob", entries, &[&own, &all])?;
    if found.len() > MOST_COPIES {
        return Err(SimError::Name(format!("a fight has at most {MOST_COPIES} mobs")));
    }
    Ok(found.into_iter().map(MobId).collect())
}

/// Ids, each with a name.
type Names<'a> = [Named<'a>];
type Named<'a> = (i32, &'a str);

fn find_all(kind: &str, entries: &[String], scopes: &[&Names<'_>]) -> Result<Vec<i32>, SimError> {
    let mut found = Vec::new();
    for entry in entries.iter().map(|it| it.trim()) {
        let is_a_name = scopes.iter().copied().flatten().any(|it| it.1.eq_ignore_ascii_case(entry));
        let counted = entry.rsplit_once(" x").filter(|_| !is_a_name);
        let counted = counted.and_then(|(name, number)| Some((name.trim(), number.parse().ok()?)));
        let (name, number) = counted.unwrap_or((entry, 1));
        if !(1..=MOST_COPIES).contains(&number) {
            let advice = format!("the number in {} must be from 1 to {MOST_COPIES}", quote(entry));
            return Err(SimError::Name(advice));
        }
        found
            .extend(std::iter::repeat_n(find(kind, name, scopes).map_err(SimError::Name)?, number));
    }
    Ok(found)
}

/// The id that is meant: by the id itself, a whole name, or a part of a name, in the first scope
/// that has any.
fn find(kind: &str, typed: &str, scopes: &[&Names<'_>]) -> Result<i32, String> {
    let (id, lower) = (typed.parse::<i32>().ok(), typed.to_lowercase());
    let tests: [&dyn Fn(&Named<'_>) -> bool; 3] =
        [&|it| Some(it.0) == id, &|it| it.1.to_lowercase() == lower, &|it| {
            id.is_none() && !lower.is_empty() && it.1.to_lowercase().contains(&lower)
        }];
    for (test, scope) in tests.iter().flat_map(|test| scopes.iter().map(move |it| (test, it))) {
        let mut fits = Vec::from_iter(scope.iter().filter(|it| test(it)));
        fits.sort();
        fits.dedup_by_key(|it| it.0);
        match fits[..] {
            [] => {}
            [only] => return Ok(only.0),
            _ => {
                let shown = fits.iter().take(MOST_CHOICES);
                let shown = shown.map(|(id, name)| format!("{id} ({})", printable(name)));
                let others = (fits.len() > MOST_CHOICES).then(|| "others".to_owned());
                let choices = list(&Vec::from_iter(shown.chain(others)), "or");
                return Err(format!("{} could be {kind} {choices}; give its id", quote(typed)));
            }
        }
    }
    let close = closest(typed, scopes.iter().copied().flatten().map(|it| it.1));
    let advice = close.map(|name| format!("; did you mean {}?", printable(name)));
    Err(format!("there is no {kind} {}{}", quote(typed), advice.unwrap_or_default()))
}
