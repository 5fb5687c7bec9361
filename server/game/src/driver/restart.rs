//! The state of players that is not stored, but should outlast a restart that they stay connected
//! through.

use std::collections::BTreeMap;

use chitter_minigame::Presence;
use serde::{Deserialize, Serialize};

use crate::{Game, MobInstance, UserId, minigames, state::ActorId, systems::party};

/// Each player's unstored state. One game process writes it and the next reads it, so any field may
/// be missing.
#[derive(Default, Serialize, Deserialize)]
pub struct RestartState(BTreeMap<UserId, PlayerRestartState>);

impl RestartState {
    /// Takes out one player's part, for [`Input::Restore`](crate::Input::Restore).
    pub fn take(&mut self, user: UserId) -> Option<PlayerRestartState> {
        self.0.remove(&user)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerRestartState {
    /// The player's party, its leader first.
    party: Vec<UserId>,
    /// `foe` and `attackers` hold the instance numbers of mobs.
    foe: Option<u64>,
    attackers: Vec<u64>,
    /// The names of the minigames that the player is playing.
    minigames: Vec<String>,
}

impl Game {
    pub fn restart_state(&self) -> RestartState {
        let instance = |id: ActorId| self.state[id].mob().map(|mob| mob.instance.0);
        let kept = |id: ActorId| PlayerRestartState {
            party: (party::members(self, id).into_iter().flatten())
                .filter_map(|member| self.state[member].user())
                .collect(),
            foe: self.foe(id).and_then(instance),
            attackers: self.attackers(id).filter_map(instance).collect(),
            minigames: minigames::presences(self, id)
                .filter(|&(_, presence)| presence >= Presence::Playing)
                .map(|(name, _)| name.to_owned())
                .collect(),
        };
        let all = self.state.players().filter_map(|id| Some((self.state[id].user()?, kept(id))));
        RestartState(all.filter(|(_, kept)| *kept != PlayerRestartState::default()).collect())
    }

    /// Gives a player back their party and fight, as far as the other actors in those are here too.
    pub(super) fn restore_after_restart(&mut self, user: UserId, kept: PlayerRestartState) {
        let Some(actor) = self.state.user(user) else { return };
        let fellows = kept.party.iter().filter_map(|&member| self.state.user(member));
        match fellows.filter(|&it| it != actor).find_map(|it| party::members(self, it)) {
            Some(members) => self.state.parties_mut().join(members[0], actor),
            None if !kept.party.is_empty() => self.state.parties_mut().found(actor),
            None => {}
        }
        if kept.party.first() == Some(&user) {
            self.state.parties_mut().promote(actor);
        }
        let here = |game: &Self, mob| {
            let mob = game.state.instance(MobInstance(mob));
            mob.filter(|&mob| game.state[mob].room() == game.state[actor].room())
        };
        if let Some(foe) = kept.foe.and_then(|foe| here(self, foe)) {
            self.aim(actor, foe);
        }
        for mob in kept.attackers {
            if let Some(mob) = here(self, mob) {
                self.aim(mob, actor);
            }
        }
        for name in kept.minigames {
            minigames::reenter(self, actor, &name);
        }
    }
}
