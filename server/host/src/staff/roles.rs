//! Who is staff: the first admin's claim, and changes of role.

use chitter_game::{Input, Rights, Role, RoleChange, UserId};
use chitter_store::Account;
use chitter_text::{Text, text};

use super::{Staff, Via};
use crate::{
    Host,
    accounts::{rights_of, role_of},
};

impl Host {
    /// Handles a line if it is an attempt to become the first admin. Returns whether it was.
    pub(crate) fn claim(&mut self, user: UserId, line: &str) -> bool {
        let Some(code) = &self.claim_code else { return false };
        let mut words = line.split_whitespace();
        if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("claim")) {
            return false;
        }
        if words.next().is_some_and(|typed| typed.eq_ignore_ascii_case(code)) {
            self.audit(&self.staff_in_game(user), "claim", None);
            self.set_rights(user, Role::Admin.into());
        } else {
            self.links.tell(user, "That is not the code that the server printed when it started.");
        }
        true
    }

    pub(super) fn change_role(
        &mut self,
        by: &Staff,
        name: &str,
        change: &RoleChange,
    ) -> Result<Text, Text> {
        let user = self.account_of(name)?;
        let account = self.accounts.get(user);
        let rights = self.game.changed_rights(&account.name, rights_of(account), change)?;
        if rights.role != Role::Admin && self.is_last_admin(user) {
            return Err(text!["That would leave no admin. Make another one first."]);
        }
        self.set_rights(user, rights.clone());
        Ok(match by.via == Via::Game && by.user == Some(user) {
            true => Text::default(),
            false => {
                text![&self.accounts.get(user).name, "'s role is now ", rights.to_string(), "."]
            }
        })
    }

    /// Describes the rights of the account of this name, or else of all the staff.
    pub(super) fn show_roles(&self, name: Option<&str>) -> Result<Text, Text> {
        let line = |it: &Account| text![&it.name, ": ", rights_of(it).to_string()];
        Ok(match name {
            Some(name) => line(self.accounts.get(self.account_of(name)?)),
            None if self.accounts.staff().next().is_none() => text!["There are no staff."],
            None => Text::join(self.accounts.staff().map(line), "\n"),
        })
    }

    /// Whether `user` is the only admin who is not banned.
    pub(super) fn is_last_admin(&self, user: UserId) -> bool {
        let can_log_in = |&it: &UserId| self.bans.against(Some(it), None, self.now).is_none();
        self.accounts.admins().filter(can_log_in).eq([user])
    }

    fn set_rights(&mut self, user: UserId, rights: Rights) {
        let (role, zones) = (rights.role, rights.zones.clone());
        let was_a_player = role_of(self.accounts.get(user)) == Role::Player;
        let account =
            Account { role: role.name().to_owned(), zones, ..self.accounts.get(user).clone() };
        tracing::info!(player = account.name, role = %rights, "role set");
        self.save_account(account);
        self.game.apply(Input::SetRights(user, rights.clone()));
        match role {
            Role::Admin => self.claim_code = None,
            _ => self.sign_ins.end_where(|admin, _| admin == user),
        }
        self.links.tell(
            user,
            text!["Your role is now ", rights.to_string(), ". Type help to see what you can do."],
        );
        if was_a_player {
            self.mention_trouble(user);
        }
    }
}
