//! Sends passwords to be hashed, and lets players in when the verdicts come back.

use std::net::{IpAddr, Ipv4Addr};

use chitter_game::{Arrival, Cost, Input, Newcomer, Role, UserId};
use chitter_protocol::LinkId;
use chitter_store::Account;
use chitter_text::{Text, Tone, text};

use super::{Application, Guess, Stage};
use crate::{
    Host,
    accounts::role_of,
    passwords::{Password, Purpose, Verdict},
};

impl Host {
    pub(crate) fn login_judged(&mut self, link: LinkId, verdict: Verdict) {
        let mut fallback = Stage::Name;
        let outcome = match (self.links.get(link).map(|link| link.stage.clone()), verdict) {
            (Some(Stage::Changing(user, step)), verdict) => {
                return self.password_judged(link, user, step, verdict);
            }
            (Some(Stage::Replacing(replacement)), Verdict::Hashed(hash)) => {
                self.links.set_stage(link, Stage::Name);
                self.set_password(replacement.user, hash);
                self.admit(link, replacement.user, None)
            }
            (Some(Stage::Registering(application)), Verdict::Hashed(hash)) => {
                self.create(link, application, hash)
            }
            // The player will type the password again without looking, so input must stay hidden.
            (Some(Stage::Checking { user, was_asked: true }), verdict @ Verdict::Wrong) => {
                fallback = Stage::Password(user);
                let advice = " Try again, or press Enter to give another name.";
                self.log_in(link, user, verdict).map_err(|reason| text![reason, advice])
            }
            (Some(Stage::Checking { user, .. }), verdict) => self.log_in(link, user, verdict),
            (Some(Stage::Registering(_) | Stage::Replacing(_)), _) => {
                Err(text!["The server could not hash that password."])
            }
            _ => return,
        };
        if let Err(reason) = outcome {
            self.links.say(link, reason);
            self.links.set_stage(link, fallback);
        }
        self.links.ready(link);
    }

    /// Forgets old guesses, debts and tokens, and closes the links that have sat too long at the
    /// login prompts.
    pub(crate) fn sweep_logins(&mut self) {
        self.throttle.forget_old(self.now);
        self.debts.forget_paid(self.now);
        self.sweep_sessions();
        let patience = self.config.limits.login_seconds * 1000;
        let idle = self.links.all().filter(|(_, link)| {
            self.now >= link.opened_at + patience
                && link.stage.user().is_none()
                && !matches!(link.stage, Stage::Closing)
        });
        for link in idle.map(|(id, _)| id).collect::<Vec<_>>() {
            self.links.say(link, "That took too long. Connect again when you are ready.");
            self.links.close(link);
        }
    }

    pub(super) fn check_password(
        &mut self,
        link: LinkId,
        user: UserId,
        typed: &str,
        was_asked: bool,
    ) -> Result<Stage, Text> {
        let stored = self.accounts.get(user).password_hash.clone();
        let job = self.password_job(Purpose::Link(link), Password(typed.to_owned()), Some(stored));
        self.submit_guess(self.guess(link, user), job)?;
        Ok(Stage::Checking { user, was_asked })
    }

    pub(super) fn guess(&self, link: LinkId, user: UserId) -> Guess {
        Guess { link, address: self.address(link), user }
    }

    pub(super) fn register(
        &mut self,
        link: LinkId,
        application: Application,
        password: Password,
    ) -> Result<Stage, Text> {
        self.may_register(link, &application)?;
        self.hash(Purpose::Link(link), password, None);
        Ok(Stage::Registering(application))
    }

    pub(crate) fn address(&self, link: LinkId) -> IpAddr {
        self.links.get(link).map_or(Ipv4Addr::UNSPECIFIED.into(), |link| link.address)
    }

    fn may_register(&self, link: LinkId, application: &Application) -> Result<(), Text> {
        self.free_name(&application.name)?;
        if !self.throttle.may_register(self.address(link), self.now) {
            return Err(text![
                "Too many new characters have come from your address. Try again in an hour."
            ]);
        }
        self.find_a_place(Role::Player)
    }

    /// Refuses if the game is full. An admin always gets in.
    fn find_a_place(&self, role: Role) -> Result<(), Text> {
        if role == Role::Admin || self.game.player_count() < self.config.limits.players {
            return Ok(());
        }
        Err(text!["The game is full just now. Please try again later."])
    }

    fn create(&mut self, link: LinkId, application: Application, hash: String) -> Result<(), Text> {
        // Someone else may have taken this name, or the last free place, during the hashing.
        self.may_register(link, &application)?;
        self.throttle.registered(self.address(link), self.now);
        let account = self.accounts.draft(&application.name, hash, self.now);
        let user = UserId(account.id);
        tracing::info!(player = account.name, address = %self.address(link), "account created");
        self.save_account(account);
        self.backups.start_schedule(self.now);
        self.seat(link, user);
        let help = Tone::Command.paint("help");
        self.links
            .say(link, text!["Welcome, ", &application.name, "! Type ", help, " at any time.\n"]);
        let Application { name, race, guided } = application;
        let arrival = Arrival::New(Newcomer { name, race, room: None, tutorial: guided });
        let client = self.client(link);
        self.game.apply(Input::Enter { user, role: Role::Player, arrival, client });
        self.begin_session(link, user);
        Ok(())
    }

    fn log_in(&mut self, link: LinkId, user: UserId, verdict: Verdict) -> Result<(), Text> {
        let (account, address) = (self.accounts.get(user).clone(), self.address(link));
        match verdict {
            Verdict::Wrong => {
                tracing::info!(player = account.name, %address, "wrong password");
                self.throttle.guessed_wrong(address, self.now);
                return Err(text!["That is not the password."]);
            }
            Verdict::Failed(cause) => return Err(damaged(&account, &cause)),
            Verdict::OneTime(password) => {
                self.guessed_right(Guess { link, address, user });
                return self
                    .check_bans(link, user)
                    .map(|()| self.begin_replacing(link, user, password));
            }
            Verdict::Hashed(password_hash) => {
                self.save_account(Account { password_hash, ..account })
            }
            Verdict::Right => {}
        }
        self.guessed_right(Guess { link, address, user });
        self.admit(link, user, None)
    }

    /// Lets in someone who has proved who they are, by a password or else by `token`.
    pub(super) fn admit(
        &mut self,
        link: LinkId,
        user: UserId,
        token: Option<&str>,
    ) -> Result<(), Text> {
        self.check_bans(link, user)?;
        // What the player is about to see may include changes that are still on their way to the
        // disk.
        self.must_wait |= self.saver.is_unconfirmed(user);
        let (account, client) = (self.accounts.get(user).clone(), self.client(link));
        let role = role_of(&account);
        if self.game.is_playing(user) {
            self.seat(link, user);
            self.game.apply(Input::Reconnect(user, client));
        } else {
            self.find_a_place(role)?;
            let saved = self
                .saver
                .character(&self.reader, user)
                .map_err(|cause| damaged(&account, &cause))?;
            self.seat(link, user);
            self.links.say(link, text!["Welcome back, ", &account.name, ".\n"]);
            let arrival = Arrival::Returning(Box::new(saved));
            self.game.apply(Input::Enter { user, role, arrival, client });
        }
        tracing::info!(player = account.name, address = %self.address(link), "logged in");
        match token {
            // The old token is kept, because a new one could be lost with the connection and leave
            // the page with none.
            Some(_) => self.send_token(link, token),
            None => self.begin_session(link, user),
        }
        self.mention_trouble(user);
        // A link whose output has to wait is told of a pause when that output is held.
        if !self.must_wait {
            self.explain_pause(link);
        }
        Ok(())
    }

    fn check_bans(&self, link: LinkId, user: UserId) -> Result<(), Text> {
        self.bans.against(Some(user), Some(self.address(link)), self.now).map_or(Ok(()), Err)
    }

    /// Gives a character to a link, and closes the link that had it before.
    pub(crate) fn seat(&mut self, link: LinkId, user: UserId) {
        if let Some(older) = self.links.of(user) {
            let notice = "You have logged in from somewhere else, so this connection is closing.";
            self.dismiss(older, text![notice]);
        }
        self.links.set_stage(link, Stage::Playing(user));
        self.throttle.recognize(self.address(link), user);
        // A new connection inherits the wait that the last one owed.
        self.charge(user, Cost::default());
    }
}

fn damaged(account: &Account, cause: &str) -> Text {
    tracing::error!(player = account.name, "login refused: the stored record is damaged: {cause}");
    text![
        "The saved record of ",
        &account.name,
        " is damaged, so you cannot log in. It has been kept, ",
        "and the name is still yours. Please tell an admin."
    ]
}
