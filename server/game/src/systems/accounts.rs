//! Which account a name stands for. Accounts and characters share one set of names.

use chitter_text::{Text, text};

use crate::{Game, UserId, words::command};

impl Game {
    /// Whether an account or a character has this name.
    pub fn is_name_taken(&self, name: &str) -> bool {
        self.user_named(name).is_some()
    }

    /// Whether `user` may give a character this name. An account's own login name is free for it.
    pub(crate) fn is_name_free_for(&self, user: Option<UserId>, name: &str) -> bool {
        self.state.character_named(name).is_none()
            && self.state.login_named(name).is_none_or(|holder| Some(holder) == user)
            && !self.content.mobs.values().any(|mob| mob.name.eq_ignore_ascii_case(name))
    }

    /// The account, online or not, that a player means by a name. Characters' names are tried
    /// first, because players know each other by those.
    pub fn user_named(&self, name: &str) -> Option<UserId> {
        self.state.character_named(name).or_else(|| self.state.login_named(name))
    }

    /// The account that staff mean by a name, or by `@` and its id. In an older or imported
    /// database, one account's login name may be another account's character. The error then says
    /// what to type for each.
    pub fn account_named(&self, name: &str) -> Result<Option<UserId>, Text> {
        let by_id = name.strip_prefix('@').and_then(|id| id.parse().ok()).map(UserId);
        if by_id.is_some() {
            return Ok(by_id.filter(|&user| self.state.login(user).is_some()));
        }
        match (self.state.login_named(name), self.state.character_named(name)) {
            (Some(account), Some(owner)) if account != owner => {
                let id = |user: UserId| command(text!["@", user.0]);
                let login = self.state.login(owner).unwrap_or_default();
                Err(text![
                    text!["Two players are called \"", name, "\". In place of the name, type "],
                    text![id(account), " for the account of that name, or "],
                    text![id(owner), " for the character, whose account is ", login, "."]
                ])
            }
            (account, owner) => Ok(account.or(owner)),
        }
    }
}
