//! An account's role with the zones that it covers, and how `role` changes those.

use std::fmt;

use chitter_content::zone_key;
use chitter_text::{Text, closest, list, text};

use crate::{Game, Role, state::ActorId, words::command};

/// What an account may do, and where.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rights {
    pub role: Role,
    /// The names of the zones that a builder is limited to. An empty list means every zone.
    pub zones: Vec<String>,
}

impl From<Role> for Rights {
    fn from(role: Role) -> Self {
        Self { role, zones: Vec::new() }
    }
}

impl fmt::Display for Rights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.zones.is_empty() {
            true => self.role.fmt(f),
            false => write!(f, "{} of {}", self.role, list(&self.zones, "and")),
        }
    }
}

/// What an admin wants done to an account's rights. Each string names zones, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoleChange {
    Set(Role),
    Limit(String),
    AddZones(String),
    RemoveZones(String),
}

impl Game {
    /// The rights of the account called `name` after a change, or why it cannot be made.
    pub fn changed_rights(
        &self,
        name: &str,
        Rights { role, mut zones }: Rights,
        change: &RoleChange,
    ) -> Result<Rights, Text> {
        let in_world = Vec::from_iter(self.content.zones.keys().map(|it| &**it));
        let find = |typed| {
            zones_named(typed, &in_world).map_err(|unknown| {
                let error = self.content.find_zone(&unknown).err();
                text![error.map(|it| it.to_string()).unwrap_or_default(), "."]
            })
        };
        let limit = || command(text!["role ", name, " builder ZONE"]);
        match change {
            RoleChange::Set(role) => return Ok((*role).into()),
            RoleChange::Limit(typed) => zones = find(typed)?,
            _ if role == Role::Admin || role == Role::Builder && zones.is_empty() => {
                return Err(text![
                    name,
                    " has every zone, so you can't do that. Type ",
                    limit(),
                    "."
                ]);
            }
            _ if role == Role::Player => {
                return Err(text![name, " is not a builder. Type ", limit(), "."]);
            }
            RoleChange::AddZones(typed) => {
                let added = find(typed)?;
                zones.retain(|own| !added.iter().any(|it| zone_key(it) == zone_key(own)));
                zones.extend(added);
            }
            // These names are the builder's own, since the world may have lost one of the zones.
            RoleChange::RemoveZones(typed) => {
                let own = Vec::from_iter(zones.iter().map(String::as_str));
                let removed = zones_named(typed, &own).map_err(|unknown| {
                    let meant = closest(&unknown, own.iter().copied());
                    let advice = meant.map(|it| text![" Did you mean ", it, "?"]);
                    text![name, " has no zone \"", &unknown, "\".", advice.unwrap_or_default()]
                })?;
                zones.retain(|it| !removed.contains(it));
            }
        }
        if zones.is_empty() {
            let demote = command(text!["role ", name, " player"]);
            return Err(text!["That would leave ", name, " no zone. Type ", demote, " for that."]);
        }
        zones.sort();
        zones.dedup();
        Ok(Rights { role: Role::Builder, zones })
    }

    /// The actor's role. A mob has a player's.
    pub(crate) fn role_of(&self, actor: ActorId) -> Role {
        self.state[actor].player().map_or(Role::Player, |player| player.role)
    }

    /// The builders and admins who are in the world.
    pub(crate) fn staff_playing(&self) -> impl Iterator<Item = ActorId> {
        let actors = self.state.staff.accounts.iter().filter_map(|&user| self.state.user(user));
        actors.filter(|&it| self.state.is_present(it) && self.role_of(it) > Role::Player)
    }

    fn zone_limit(&self, actor: ActorId) -> Option<&Vec<String>> {
        self.state.staff.zones.get(&self.state[actor].user()?)
    }

    /// Whether the actor is an admin, or a builder of this zone.
    pub(crate) fn builds_in(&self, actor: ActorId, zone: &str) -> bool {
        covers(self.role_of(actor), self.zone_limit(actor), zone)
    }

    /// Why a builder may not work on this zone, or `None` if they may.
    pub(crate) fn why_cannot_build(&self, actor: ActorId, zone: &str) -> Option<Text> {
        let own = self.zone_limit(actor).filter(|_| !self.builds_in(actor, zone))?;
        Some(text![zone, " is not one of your zones. You build in ", list(own, "and"), "."])
    }
}

/// Whether a role covers a zone. `limit` is `None` for an account with every zone.
pub(crate) fn covers(role: Role, limit: Option<&Vec<String>>, zone: &str) -> bool {
    let is_listed = |own: &Vec<String>| own.iter().any(|it| zone_key(it) == zone_key(zone));
    role > Role::Player && limit.is_none_or(is_listed)
}

/// The zones among `known` that a list names. A name may have spaces in it, so the longest that
/// fits is taken first. The error is the first name that fits none.
fn zones_named(typed: &str, known: &[&str]) -> Result<Vec<String>, String> {
    let keys = Vec::from_iter(known.iter().map(|&name| (zone_key(name), name)));
    let longest = keys.iter().map(|(key, _)| key.split(' ').count()).max().unwrap_or(0);
    let find = |words: &[&str]| {
        let phrase = zone_key(&words.join(" "));
        let bare = phrase.trim_matches([',', '"', ' ']);
        keys.iter().find(|(key, _)| *key == phrase || key == bare).map(|&(_, name)| name)
    };
    let spaced = typed.replace(',', ", ");
    let words = Vec::from_iter(spaced.split_whitespace());
    let (mut rest, mut found) = (&words[..], Vec::new());
    while let Some((&first, others)) = rest.split_first() {
        let mut lengths = (1..=rest.len().min(longest)).rev();
        if let Some((name, length)) = lengths.find_map(|it| Some((find(&rest[..it])?, it))) {
            found.push(name.to_owned());
            rest = &rest[length..];
        } else if first == "," || first.eq_ignore_ascii_case("and") {
            rest = others;
        } else {
            let left = rest.join(" ");
            return Err(left.split(',').next().unwrap_or_default().trim_matches('"').to_owned());
        }
    }
    if found.is_empty() { Err(typed.to_owned()) } else { Ok(found) }
}
