//! Fits a player to their role.

use crate::{
    Game, Rights, Role, UserId,
    state::{ActorId, StaffModes, Stale},
    systems::{samples, zone_closing},
};

impl Game {
    /// Takes an account's rights, which apply at once if it is playing.
    pub(super) fn set_rights(&mut self, user: UserId, Rights { role, zones }: Rights) {
        match role == Role::Builder && !zones.is_empty() {
            true => self.state.staff.zones.insert(user, zones),
            false => self.state.staff.zones.remove(&user),
        };
        let Some(actor) = self.state.user(user) else { return };
        if let Some(player) = self.state.transient_mut(actor).player_mut() {
            player.role = role;
        }
        self.fit_to_role(actor);
        self.state.touch(actor);
        self.state.mark_client(actor, Stale::Everything);
        self.settle();
    }

    /// Takes from a player who has arrived, or has a new role, what their role does not allow.
    pub(super) fn fit_to_role(&mut self, actor: ActorId) {
        let account = self.state[actor].durable.account.as_ref();
        if self.role_of(actor) > Role::Player {
            self.state.staff.accounts.extend(self.state[actor].user());
        } else if account.is_some_and(|it| it.staff_modes != StaffModes::default()) {
            self.account_mut(actor).staff_modes = StaffModes::default();
        }
        zone_closing::fit_player(self, actor);
        samples::confiscate(self, actor);
    }
}
