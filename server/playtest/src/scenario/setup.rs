//! The settings at the top of a scenario: its seeds and its character.

use std::ops::RangeInclusive;

use chitter_content::{Content, ItemId, RoomId};
use chitter_game::{MAX_LEVEL, Role, proper_name};

use super::{
    amount::Amount,
    mistake::{Mistake, quote},
    names::{self, Thing},
};
use crate::Start;

pub(super) const KEYS: [&str; 9] =
    ["seed", "seeds", "name", "level", "room", "items", "gold", "admin", "ignore errors in"];

const MOST_SEEDS: u64 = 100_000;
const MOST_COPIES: u64 = 100;

#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) seeds: RangeInclusive<u64>,
    pub(super) name: String,
    pub(super) level: i32,
    pub(super) room: Option<RoomId>,
    pub(super) items: Vec<ItemId>,
    pub(super) gold: Option<u64>,
    pub(super) role: Role,
    /// The scripts whose errors do not fail the scenario.
    pub(super) faulty_scripts: Vec<String>,
}

impl Default for Setup {
    fn default() -> Self {
        let Start { name, room, level, role, .. } = Start::default();
        Self {
            seeds: 1..=1,
            name,
            level,
            room,
            items: Vec::new(),
            gold: None,
            role,
            faulty_scripts: Vec::new(),
        }
    }
}

impl Setup {
    /// Applies one setting. `key` is one of [`KEYS`].
    pub(super) fn set(&mut self, key: &str, value: &str, content: &Content) -> Result<(), Mistake> {
        let bad = |help: &str| Mistake::new(format!("`{key}` cannot be {}", quote(value)), help);
        match key {
            "name" => self.name = proper_name(value).map_err(|why| bad(&why.to_string()))?,
            "level" => {
                let level = value.parse().ok().filter(|it| (1..=MAX_LEVEL).contains(it));
                self.level = level.ok_or_else(|| bad(&format!("give 1 to {MAX_LEVEL}")))?;
            }
            "room" => self.room = Some(names::room(value, content)?),
            "items" => self.items = items(value, content)?,
            "gold" => self.gold = Some(value.parse().map_err(|_| bad("give a whole number"))?),
            "ignore errors in" => {
                self.faulty_scripts =
                    value.split(',').map(|it| it.trim().replace('\\', "/")).collect();
                let is_script = |path: &String| content.scripts.values().any(|it| it.path == *path);
                if !self.faulty_scripts.iter().all(is_script) {
                    return Err(bad("give scripts' paths within the world, as `check` shows them"));
                }
            }
            "admin" => {
                self.role = if names::yes_or_no(value)? { Role::Admin } else { Role::Player };
            }
            _ => match Amount::split(value)? {
                Some((Amount { least, most }, "")) if most - least < MOST_SEEDS => {
                    self.seeds = least..=most;
                }
                _ => {
                    let help = format!("give a number, or a range of up to {MOST_SEEDS}: `1-20`");
                    return Err(bad(&help));
                }
            },
        }
        Ok(())
    }
}

fn items(list: &str, content: &Content) -> Result<Vec<ItemId>, Mistake> {
    let mut items = Vec::new();
    for entry in list.split(',').map(str::trim).filter(|it| !it.eq_ignore_ascii_case("none")) {
        let counted = names::counted(entry, &["item"], content)?;
        let [Thing::Item(item)] = counted.things[..] else {
            let message = format!("more than one item is called {}", quote(entry));
            return Err(Mistake::new(message, "give its id, as in `item 12`"));
        };
        let copies = counted.amount.unwrap_or(Amount::exactly(1));
        if copies.least != copies.most || copies.most > MOST_COPIES {
            let message = format!("a character cannot start with {}", quote(entry));
            return Err(Mistake::new(message, format!("give one number, up to {MOST_COPIES}")));
        }
        items.extend((0..copies.most).map(|_| item));
    }
    Ok(items)
}
