//! Works out what to store for every user of a GoMud server.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter, mem,
    path::Path,
};

use chitter_content::{Content, PasswordHash, Rules};
use chitter_game::{Change, Role, UserId};
use chitter_host::{encode, is_login_word};
use chitter_store::{Account, Reader, Write};
use chitter_text::quote;
use rayon::prelude::*;
use serde_json::from_value;
use time::{OffsetDateTime, format_description::well_known::Rfc3339};

use crate::{
    Report, Source,
    character::Converter,
    format::{Character, User},
    password::Credential,
    report::Arrived,
    roster::{Login, Roster},
    unread::read_noting,
};

pub struct Options<'a> {
    /// The world that the players will be in.
    pub content: &'a Content,
    pub rules: &'a Rules,
    pub strength: PasswordHash,
    /// The usernames of those who get a new password, even if they were imported earlier.
    pub new_passwords: &'a [String],
}

#[derive(Debug, thiserror::Error)]
pub enum PlayersError {
    #[error("cannot read the database: {0}")]
    Store(#[from] chitter_store::Error),
    #[error("no GoMud user that can be read has the username {}", quote(.0))]
    NoSuchUser(String),
    #[error("cannot hash a password: {0}")]
    Hashing(String),
}

/// An import that has been worked out. Committing `writes` carries it out.
pub struct Import {
    pub writes: Vec<Write>,
    pub report: Report,
}

/// A user's files, read.
struct Player {
    file: String,
    user: User,
    played: Character,
    alts: Vec<Character>,
    lost: BTreeSet<String>,
}

/// An account to store, once it has a password.
struct Pending {
    account: Account,
    /// `None` asks for a new one.
    password: Option<String>,
}

impl Import {
    /// `stored` is the database, if there is one yet.
    pub fn plan(
        source: &Source,
        stored: Option<&Reader>,
        options: &Options,
    ) -> Result<Self, PlayersError> {
        let mut import = Self { writes: Vec::new(), report: Report::new(source) };
        let players = import.read(source);
        let is_user = |name: &str| players.iter().any(|it| it.is_called(name));
        if let Some(name) = options.new_passwords.iter().find(|&name| !is_user(name)) {
            return Err(PlayersError::NoSuchUser(name.clone()));
        }
        let mut roster = stored.map(Roster::read).transpose()?.unwrap_or_default();
        for Player { user, played, alts, .. } in &players {
            let names = iter::once(played).chain(alts).map(|character| &character.name);
            roster.reserve(user.userid, &user.username, names);
        }
        let pending = players.into_iter().filter_map(|it| import.admit(it, &mut roster, options));
        let pending = pending.collect();
        import.store_accounts(pending, options.strength).map_err(PlayersError::Hashing)?;
        Ok(import)
    }

    fn read(&mut self, source: &Source) -> Vec<Player> {
        let (mut players, mut files) = (Vec::new(), BTreeMap::new());
        for (path, alts) in &source.users {
            let player = Player::read(source, path, alts.as_deref()).and_then(|player| {
                let username = player.user.username.to_lowercase();
                match files.entry(username).or_insert_with(|| player.file.clone()) {
                    first if *first == player.file => Ok(player),
                    first => Err(format!("{first} has the same username")),
                }
            });
            match player {
                Ok(player) => players.push(player),
                Err(cause) => self.report.failed.push((source.name(path), cause)),
            }
        }
        players
    }

    fn admit(&mut self, player: Player, roster: &mut Roster, options: &Options) -> Option<Pending> {
        let wants_new = options.new_passwords.iter().any(|name| player.is_called(name));
        let password = (!wants_new).then(|| player.user.password.clone());
        let name = match roster.login(&player.user.username, player.joined()) {
            Login::Free(name) => name,
            Login::Imported(account) => {
                self.report.earlier.push(account.name.clone());
                return wants_new.then_some(Pending { account, password });
            }
        };
        let file = player.file.clone();
        let account = self.convert(player, name, roster, options);
        let account = account.map_err(|error| self.report.failed.push((file, error.to_string())));
        Some(Pending { account: account.ok()?, password })
    }

    /// Adds a player's records, and gives their account without its password.
    fn convert(
        &mut self,
        mut player: Player,
        name: String,
        roster: &mut Roster,
        options: &Options,
    ) -> serde_json::Result<Account> {
        let (id, created_at) = (roster.id(player.user.userid), player.joined());
        let advice = player.take_names(&name, roster);
        let Player { user, played, alts, lost, .. } = player;
        let mut converter = Converter { content: options.content, rules: options.rules, lost };
        let role = if user.role.eq_ignore_ascii_case("admin") { Role::Admin } else { Role::Player };
        if role == Role::Player && !["", "user"].contains(&user.role.as_str()) {
            let old = quote(&user.role);
            converter.lose(format!("role {old}: they are a player, until `role` changes that"));
        }

        let mut character = converter.character(&played);
        character["estate"]["holdings"] = converter.holdings(&user, &played, &alts);
        let profile = converter.profile(&user, &played, &alts);
        self.writes.extend([
            encode(&Change::Character(UserId(id), from_value(character)?))?,
            encode(&Change::Profile(UserId(id), from_value(profile)?))?,
        ]);
        self.report.arrived.push(Arrived {
            login: name.clone(),
            role,
            character: played.name,
            level: played.level.max(1),
            alts: alts.into_iter().map(|alt| alt.name).collect(),
            advice,
            lost: converter.lost,
        });
        let role = role.name().to_owned();
        Ok(Account { id, name, password_hash: String::new(), role, created_at })
    }

    fn store_accounts(&mut self, all: Vec<Pending>, strength: PasswordHash) -> Result<(), String> {
        let credentials = all.par_iter().map(|pending| match &pending.password {
            Some(written) => Credential::carry(written, strength),
            None => Credential::replace("a new password was asked for", strength),
        });
        let credentials: Vec<_> = credentials.collect::<Result<_, _>>()?;
        for (Pending { account, .. }, credential) in all.into_iter().zip(credentials) {
            let replacement = credential.replacement.map(|it| (account.name.clone(), it));
            self.report.passwords.extend(replacement);
            self.writes.push(Write::Account(Account { password_hash: credential.hash, ..account }));
        }
        Ok(())
    }
}

impl Player {
    /// Broken alts cost the whole user, so that a later import can still bring all of them.
    fn read(source: &Source, path: &Path, alts: Option<&Path>) -> Result<Self, String> {
        let mut lost = BTreeSet::new();
        let mut user: User = read_noting(path, &mut lost)?;
        user.username = user.username.trim().to_owned();
        if user.username.is_empty() {
            return Err("it has no `username`".to_owned());
        }
        let mut played = user.character.take().ok_or("it has no `character`")?;
        let alts = alts.map(|path| {
            read_noting(path, &mut lost).map_err(|cause| format!("{}: {cause}", source.name(path)))
        });
        let mut alts: Vec<Character> = alts.transpose()?.unwrap_or_default();
        for character in iter::once(&mut played).chain(&mut alts) {
            if character.name.trim().is_empty() {
                character.name.clone_from(&user.username);
            }
        }
        Ok(Self { file: source.name(path), user, played, alts, lost })
    }

    fn is_called(&self, username: &str) -> bool {
        self.user.username.to_lowercase() == username.to_lowercase()
    }

    /// In Unix milliseconds.
    fn joined(&self) -> i64 {
        let joined = OffsetDateTime::parse(&self.user.joined, &Rfc3339);
        joined.map_or(0, |it| it.unix_timestamp() * 1000 + i64::from(it.millisecond()))
    }

    /// Claims the characters' names, and gives what the player must be told about names.
    fn take_names(&mut self, login: &str, roster: &mut Roster) -> Vec<String> {
        let unusable = |name: &str| format!("{} is taken here, or cannot be typed", quote(name));
        let mut advice = Vec::new();
        if login != self.user.username {
            advice.push(format!("{}, so they log in as `{login}`", unusable(&self.user.username)));
        } else if is_login_word(login) {
            let line = format!("`connect {login}`");
            advice.push(format!("that word is a command at the first prompt, so they type {line}"));
        }
        for character in iter::once(&mut self.played).chain(&mut self.alts) {
            let name = roster.character(&character.name);
            let old = mem::replace(&mut character.name, name);
            if old != character.name {
                advice.push(format!("{}, so that character is {}", unusable(&old), character.name));
            }
        }
        advice
    }
}
