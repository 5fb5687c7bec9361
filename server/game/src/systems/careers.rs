//! What a character's skills and kills add up to.

use std::collections::BTreeMap;

use chitter_content::{Mob, MobId, Skill, Spawned, ZoneName};

use crate::{Game, state::ActorId};

/// The most victims that one character's record lists by name.
const MOST_VICTIMS: usize = 100;

/// The percentage of a profession's training that the actor has had.
pub(crate) fn completion(game: &Game, actor: ActorId, skills: &[Skill]) -> i32 {
    // Level N of a skill costs N points.
    let spent = |level: i32| level * (level + 1) / 2;
    let own: i32 = skills.iter().map(|&skill| spent(game.skill(actor, skill))).sum();
    let all: i32 = skills.iter().map(|&skill| spent(game.content.top_level(skill))).sum();
    own * 100 / all.max(1)
}

/// For each kind of mob, the zone of the first room that spawns it.
fn homes(game: &Game) -> BTreeMap<MobId, ZoneName> {
    let mut homes = BTreeMap::new();
    for room in game.content.rooms.values() {
        for spawn in &room.spawns {
            if let Spawned::Mob(mob) = &spawn.what {
                homes.entry(mob.id).or_insert_with(|| room.zone.clone());
            }
        }
    }
    homes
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
        let homes = self.caches.homes.get_or_init(|| homes(self));
        homes.get(&mob).map_or("elsewhere", |zone| zone)
    }
}
