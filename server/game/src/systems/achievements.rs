//! What a character's skills and kills add up to.

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::{Content, Mob, MobId, Room, RoomId, Skill, Spawned};

use crate::{Game, state::ActorId};

/// The most victims that one character's record lists by name.
const MOST_VICTIMS: usize = 100;

/// The percentage of a profession's training that the actor has had.
pub(crate) fn completion(game: &Game, actor: ActorId, skills: &[Skill]) -> i32 {
    // Later levels count for more, whatever the world charges for them.
    let worth = |level: i32| level * (level + 1) / 2;
    let top = |skill| game.content.top_level(skill);
    let own: i32 = skills.iter().map(|&it| worth(game.skill(actor, it).min(top(it)))).sum();
    let all: i32 = skills.iter().map(|&it| worth(top(it))).sum();
    own * 100 / all.max(1)
}

/// The kinds of mob that a room spawns.
pub(crate) fn spawned_in(room: &Room) -> impl Iterator<Item = MobId> {
    room.spawns.iter().filter_map(|spawn| match &spawn.what {
        Spawned::Mob(mob) => Some(mob.id),
        _ => None,
    })
}

fn homes_in(room: &Room) -> impl Iterator<Item = (MobId, RoomId)> {
    spawned_in(room).map(|mob| (mob, room.id))
}

/// Updates the cache of mobs' homes for these rooms, whose definitions were those in `old` until
/// now.
pub(crate) fn update_homes(game: &mut Game, old: &Content, rooms: &BTreeSet<RoomId>) {
    let Some(homes) = game.caches.homes.get_mut() else { return };
    for id in rooms {
        old.rooms.get(id).into_iter().flat_map(homes_in).for_each(|it| _ = homes.remove(&it));
        homes.extend(game.content.rooms.get(id).into_iter().flat_map(homes_in));
    }
}

/// The actor's kills of mobs, summed by `group`.
pub(crate) fn kills_by<'a>(
    game: &'a Game,
    actor: ActorId,
    group: impl Fn(&'a Mob) -> &'a str,
) -> BTreeMap<&'a str, u64> {
    let mut totals = BTreeMap::new();
    for (id, &kills) in &game.state[actor].durable.kills {
        if let Some(mob) = game.content.mobs.get(id) {
            *totals.entry(group(mob)).or_default() += u64::from(kills);
        }
    }
    totals
}

/// Records in both characters that one player has killed another.
pub(crate) fn count_player_kill(game: &mut Game, victor: ActorId, victim: ActorId) {
    game.state.durable_mut(victim).deaths_by_players += 1;
    let name = game.state[victim].vitals.name.clone();
    let durable = game.state.durable_mut(victor);
    durable.player_kills += 1;
    if durable.victims.len() < MOST_VICTIMS || durable.victims.contains_key(&name) {
        *durable.victims.entry(name).or_default() += 1;
    }
}

impl Game {
    /// The zone of the first room that spawns a kind of mob.
    pub(crate) fn home_of(&self, mob: MobId) -> &str {
        let rooms = &self.content.rooms;
        let all = || BTreeSet::from_iter(rooms.values().flat_map(homes_in)).into();
        let homes = self.caches.homes.get_or_init(all);
        let first = homes.range((mob, RoomId(i32::MIN))..=(mob, RoomId(i32::MAX))).next();
        first.and_then(|(_, room)| rooms.get(room)).map_or("elsewhere", |room| &room.zone)
    }
}
