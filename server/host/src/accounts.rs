//! Every account, in memory, so that a name is taken the moment that it is claimed.

use std::collections::{BTreeSet, HashMap};

use chitter_game::{Game, Input, Rights, Role, UserId};
use chitter_store::Account;

#[derive(Default)]
pub(crate) struct Accounts {
    by_id: HashMap<UserId, Account>,
    /// Each account's id, by its name in lower case.
    ids: HashMap<String, UserId>,
    /// The builders and the admins.
    staff: BTreeSet<UserId>,
    highest_id: u32,
}

/// An account's role. A role that the store has garbled counts as the lowest.
pub(crate) fn role_of(account: &Account) -> Role {
    Role::from_name(&account.role).unwrap_or(Role::Player)
}

pub(crate) fn rights_of(account: &Account) -> Rights {
    Rights { role: role_of(account), zones: account.zones.clone() }
}

impl Accounts {
    pub(crate) fn new(stored: Vec<Account>) -> Self {
        let mut accounts = Self::default();
        stored.into_iter().for_each(|account| accounts.put(account));
        accounts
    }

    /// Tells a game that has just started the accounts' names, which its characters may not take,
    /// and the zones of its builders.
    pub(crate) fn introduce(&self, game: &mut Game) {
        for (&user, account) in &self.by_id {
            game.apply(Input::Account(user, account.name.clone()));
            if !account.zones.is_empty() {
                game.apply(Input::SetRights(user, rights_of(account)));
            }
        }
    }

    pub(crate) fn named(&self, name: &str) -> Option<UserId> {
        self.ids.get(&name.to_lowercase()).copied()
    }

    /// Looks up an account. Accounts are never removed, so every id from [`Self::named`] is valid.
    pub(crate) fn get(&self, user: UserId) -> &Account {
        &self.by_id[&user]
    }

    pub(crate) fn has(&self, user: UserId) -> bool {
        self.by_id.contains_key(&user)
    }

    /// Every account, in order of id.
    pub(crate) fn users(&self) -> Vec<UserId> {
        let mut users = Vec::from_iter(self.by_id.keys().copied());
        users.sort_unstable();
        users
    }

    pub(crate) fn admins(&self) -> impl Iterator<Item = UserId> {
        self.staff.iter().copied().filter(|&user| role_of(self.get(user)) == Role::Admin)
    }

    /// The accounts of the builders and the admins, the oldest first.
    pub(crate) fn staff(&self) -> impl Iterator<Item = &Account> {
        self.staff.iter().map(|&user| self.get(user))
    }

    /// When the oldest account was made.
    pub(crate) fn first_created(&self) -> Option<u64> {
        self.by_id.values().map(|account| account.created_at.max(0).cast_unsigned()).min()
    }

    /// The account that a free name would get. It is not added yet.
    pub(crate) fn draft(&self, name: &str, password_hash: String, now: u64) -> Account {
        Account {
            id: self.highest_id + 1,
            name: name.to_owned(),
            password_hash,
            role: Role::Player.name().to_owned(),
            zones: Vec::new(),
            created_at: now.cast_signed(),
        }
    }

    pub(crate) fn put(&mut self, account: Account) {
        let user = UserId(account.id);
        self.highest_id = self.highest_id.max(account.id);
        match role_of(&account) {
            Role::Player => self.staff.remove(&user),
            _ => self.staff.insert(user),
        };
        if let Some(old) = self.by_id.get(&user) {
            self.ids.remove(&old.name.to_lowercase());
        }
        self.ids.insert(account.name.to_lowercase(), user);
        self.by_id.insert(user, account);
    }
}
