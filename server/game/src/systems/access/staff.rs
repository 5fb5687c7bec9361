//! Staff who are unseen or unharmed.

use crate::{
    Game, Role,
    state::{ActorId, StaffModes},
};

impl Game {
    /// What the actor has turned on, if its role allows that.
    pub(crate) fn staff_modes(&self, actor: ActorId) -> StaffModes {
        let actor = &self.state[actor];
        let is_staff = actor.player().is_some_and(|player| player.role > Role::Player);
        let account = actor.durable.account.as_ref().filter(|_| is_staff);
        account.map(|it| it.staff_modes).unwrap_or_default()
    }

    pub(crate) fn is_unseen(&self, actor: ActorId) -> bool {
        self.staff_modes(actor).is_unseen
    }

    pub(crate) fn is_unharmed(&self, actor: ActorId) -> bool {
        self.staff_modes(actor).is_unharmed
    }

    /// Whether `other` is unseen, and `seer` is of a lower role and not their servant.
    pub(crate) fn is_unseen_by(&self, seer: ActorId, other: ActorId) -> bool {
        !self.state.staff.accounts.is_empty()
            && self.is_unseen(other)
            && self.role_of(seer) < self.role_of(other)
            && self.master(seer) != Some(other)
    }

    /// The player of this name, if they are in the world for all that `seer` can tell.
    pub(crate) fn player_known_to(&self, seer: ActorId, name: &str) -> Option<ActorId> {
        self.state.player_named(name).filter(|&it| !self.is_unseen_by(seer, it))
    }

    /// How many players the public is told of.
    pub fn seen_player_count(&self) -> usize {
        self.player_count() - self.staff_playing().filter(|&it| self.is_unseen(it)).count()
    }
}
