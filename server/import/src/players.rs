//! Works out what to store for every user of a GoMud server.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter, mem,
    path::Path,
};

use chitter_game::{Change, Role, SavedActor, UserId};
use chitter_records::{encode, is_login_word};
use chitter_settings::PasswordHash;
use chitter_store::{Account, Reader, Write};
use chitter_text::quote;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::from_value;

use crate::{
    Import, Options, PlayersError, Source,
    character::Converter,
    format::{Character, User, millis},
    modules::Records,
    password::Credential,
    plan::stored_record,
    report::Arrived,
    roster::{Login, Roster},
    unread::read_noting,
};

/// The contents of one user's files.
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
    pub(crate) fn add_players(
        &mut self,
        source: &Source,
        stored: Option<&Reader>,
        options: &Options,
    ) -> Result<(), PlayersError> {
        let players = self.read(source);
        let is_user = |name: &str| players.iter().any(|it| it.is_called(name));
        if let Some(name) = options.new_passwords.iter().find(|&name| !is_user(name)) {
            return Err(PlayersError::NoSuchUser(name.clone()));
        }
        let mut roster = stored.map(Roster::read).transpose()?.unwrap_or_default();
        for Player { user, played, alts, .. } in &players {
            let names = iter::once(played).chain(alts).map(|character| &character.name);
            roster.reserve(user.userid, &user.username, names);
        }
        let mut pending = Vec::new();
        for player in players {
            let wants_new = options.new_passwords.iter().any(|name| player.is_called(name));
            let password = (!wants_new).then(|| player.user.password.clone());
            let file = player.file.clone();
            let outcome = match roster.login(&player.user.username, millis(&player.user.joined)) {
                Login::Free(name) => (self.convert(source, player, name, &mut roster, options))
                    .map(|account| pending.push(Pending { account, password }))
                    .map_err(|error| error.to_string()),
                Login::Imported(account) => {
                    let outcome = self.top_up(source, &player.user, &account, stored, options);
                    pending.extend(wants_new.then_some(Pending { account, password }));
                    outcome
                }
            };
            self.report.failed.extend(outcome.err().map(|cause| (file, cause)));
        }
        for (_, path) in source.modules.iter().filter(|it| !self.ids.contains_key(&it.0.1)) {
            self.report.left_out.push(format!("{}: its user has no account", source.name(path)));
        }
        self.store_accounts(pending, options.strength).map_err(PlayersError::Hashing)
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

    /// Gives a player who was imported earlier whatever of their storage and mail was not.
    fn top_up(
        &mut self,
        source: &Source,
        user: &User,
        account: &Account,
        stored: Option<&Reader>,
        options: &Options,
    ) -> Result<(), String> {
        self.ids.insert(user.userid, account.id);
        let record = |kind| {
            let record = stored_record(stored, kind, &account.id.to_string())?;
            record.ok_or_else(|| format!("{} has no stored {kind}", account.name))
        };
        let mut records = Records { character: record("character")?, profile: record("profile")? };
        SavedActor::deserialize(&records.character).map_err(|error| error.to_string())?;
        let mut converter = Converter::new(options);
        let (parts, notes) =
            self.add_modules(source, (account.id, user), &mut records, &mut converter);
        if parts.is_empty() {
            self.report.earlier.push(account.name.clone());
            return Ok(());
        }
        self.store(account.id, records, notes).map_err(|error| error.to_string())?;
        self.report.earlier.push(format!(
            "{}, who gains their {}",
            account.name,
            parts.join(" and ")
        ));
        self.report.note(&account.name, converter.lost);
        Ok(())
    }

    fn store(&mut self, id: u32, records: Records, notes: Vec<Write>) -> serde_json::Result<()> {
        self.writes.extend([
            encode(&Change::Character(UserId(id), from_value(records.character)?))?,
            encode(&Change::Profile(UserId(id), from_value(records.profile)?))?,
        ]);
        self.writes.extend(notes);
        Ok(())
    }

    /// Adds a player's records, and gives their account without its password.
    fn convert(
        &mut self,
        source: &Source,
        mut player: Player,
        name: String,
        roster: &mut Roster,
        options: &Options,
    ) -> serde_json::Result<Account> {
        let (id, created_at) = (roster.id(player.user.userid), millis(&player.user.joined));
        let advice = player.take_names(&name, roster);
        let Player { user, played, alts, lost, .. } = player;
        let mut converter = Converter { lost, ..Converter::new(options) };
        let role = if user.role.eq_ignore_ascii_case("admin") { Role::Admin } else { Role::Player };
        if role == Role::Player && !["", "user"].contains(&user.role.to_lowercase().as_str()) {
            let old = quote(&user.role);
            converter.lose(format!("role {old}: they are a player, until `role` changes that"));
        }
        if created_at == 0 && !user.joined.is_empty() {
            converter.lose("`joined`: it is not a moment such as 2026-05-02T09:15:00+01:00");
        }

        let mut character = converter.character(&played);
        character["estate"]["holdings"] = converter.holdings(&user, &played, &alts);
        let mut records = Records { character, profile: converter.profile(&user, &played, &alts) };
        let (_, notes) = self.add_modules(source, (id, &user), &mut records, &mut converter);
        self.store(id, records, notes)?;
        self.ids.insert(user.userid, id);
        self.report.note(&name, converter.lost);
        self.report.arrived.push(Arrived {
            login: name.clone(),
            role,
            character: played.name,
            level: played.level.max(1),
            alts: alts.into_iter().map(|alt| alt.name).collect(),
            advice,
        });
        let role = role.name().to_owned();
        Ok(Account { id, name, password_hash: String::new(), role, zones: Vec::new(), created_at })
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
            let name = roster.character(&character.name, login);
            let old = mem::replace(&mut character.name, name);
            if old != character.name {
                advice.push(format!("{}, so that character is {}", unusable(&old), character.name));
            }
        }
        advice
    }
}
