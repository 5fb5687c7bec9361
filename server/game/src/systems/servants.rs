//! Keeps servants for their masters through restarts, and through edits that take away a servant's
//! definition, its home or its spawn entry.

use std::{collections::BTreeMap, sync::Arc};

use chitter_content::{self as content, MobId};
use chitter_text::Text;

use super::{charm, spawning};
use crate::{
    Game, SavedActor, UserId,
    state::{ActorId, Charm, Durable, Timer},
};

/// How long after a start the game waits for a servant's master to come back.
const GRACE_MS: u64 = 60_000;

/// A servant's definition. If the definition is gone, the servant keeps its name, race and level,
/// and does nothing by itself.
pub(crate) fn template(game: &Game, id: MobId, saved: &SavedActor) -> Arc<content::Mob> {
    game.content.mobs.shared(&id).cloned().unwrap_or_else(|| {
        Arc::new(content::Mob {
            id,
            name: saved.vitals.name.clone(),
            description: Text::default(),
            race: saved.vitals.race,
            level: saved.durable.level,
            alignment: saved.vitals.alignment,
            hostile: false,
            activity: 1,
            drop_chance: 0,
            max_wander: 0,
            groups: Vec::new(),
            hates: Vec::new(),
            idle_commands: Vec::new(),
            combat_commands: Vec::new(),
            topics: Vec::new(),
            gift_refusal: None,
            script_tag: None,
            buffs: Vec::new(),
            experience_reward: None,
            gold: 0,
            items: Vec::new(),
            equipment: BTreeMap::new(),
            training: BTreeMap::new(),
            skills: BTreeMap::new(),
            shop: Vec::new(),
            angry_commands: Vec::new(),
            quest_flags: Vec::new(),
            quests: Vec::new(),
            elite_chance: 0,
            adjectives: Vec::new(),
            spells: BTreeMap::new(),
            max: None,
            loot: Vec::new(),
            stated: None,
        })
    })
}

/// Whether a mob is a player's hired character, which has its own name, race and alignment in place
/// of its definition's.
pub(crate) fn is_hired_alt(game: &Game, id: MobId, durable: &Durable) -> bool {
    id == game.rules.alt_mob && durable.charm.as_ref().is_some_and(|it| it.until.is_some())
}

/// Frees a servant's spawn entry for another mob. A timed servant then has no home to go back to,
/// so it leaves the world when its time is up.
pub(crate) fn give_up_home(game: &mut Game, mob: ActorId) {
    spawning::detach(game, mob);
    let would_return = |it: &Charm| it.until.is_some() && !it.revert.ends_with(charm::DISMISSAL);
    if let Some(charm) = game.state[mob].durable.charm.clone().filter(would_return) {
        let revert = format!("{};{}", charm.revert, charm::DISMISSAL);
        game.state.set_charm(mob, Some(Charm { revert, ..charm }));
    }
}

/// Sets a deadline for each timed servant's master to come back. It is called at the start, when no
/// master is in the world yet.
pub(crate) fn await_masters(game: &mut Game) {
    let charms = game.state.mobs().filter_map(|mob| game.state[mob].durable.charm.as_ref());
    for master in Vec::from_iter(charms.filter(|it| it.until.is_some()).map(|it| it.master)) {
        game.state.agenda.schedule(game.state.now + GRACE_MS, Timer::Absent(master));
    }
}

/// Gives up on a player who has not come back since the start. Their guide goes, because they will
/// be given another. Their other servants go on waiting, but free their spawn entries.
pub(crate) fn stop_awaiting(game: &mut Game, master: UserId) {
    if game.is_playing(master) {
        return;
    }
    for mob in game.state.charmed(master).to_vec() {
        if game.is_guide(mob) {
            charm::release(game, mob);
        } else if game.state[mob].mob().is_some_and(|it| it.origin.entry.is_some()) {
            give_up_home(game, mob);
        }
    }
}
