//! The questions that change a player's password.

use chitter_game::UserId;
use chitter_protocol::LinkId;
use chitter_store::Account;
use chitter_text::{Text, text};

use super::{Stage, dialogue::new_password, interrupted};
use crate::{
    Host,
    passwords::{Password, Purpose, Verdict},
};

#[derive(Clone)]
pub(crate) enum Step {
    Current,
    Checking,
    New,
    Repeat(Password),
    Hashing,
    /// The question that the player is answering was lost in a restart.
    Interrupted,
}

impl Step {
    pub(super) fn prompt(&self) -> Option<Text> {
        match self {
            Self::Current => Some(text!["Your password now (Enter to keep it): "]),
            Self::New => Some(text!["Choose a new password: "]),
            Self::Repeat(_) => Some(text!["Repeat the password: "]),
            Self::Interrupted => Some(text![interrupted::PROMPT]),
            Self::Checking | Self::Hashing => None,
        }
    }
}

impl Host {
    pub(crate) fn begin_password_change(&mut self, user: UserId) {
        let is_free = |&link: &LinkId| {
            self.links.get(link).is_some_and(|it| matches!(it.stage, Stage::Playing(_)))
        };
        if let Some(link) = self.links.of(user).filter(is_free) {
            self.links.set_stage(link, Stage::Changing(user, Step::Current));
        }
    }

    pub(crate) fn password_line(&mut self, link: LinkId, user: UserId, step: Step, line: &str) {
        let line = line.trim();
        let next = match step {
            Step::Checking | Step::Hashing => return,
            Step::Interrupted => Err(text!["That was not used."]),
            _ if line.is_empty() => Err(text!["Nothing was typed."]),
            Step::Current => self.check_password(link, user, line, true).map(|_| Step::Checking),
            Step::New => new_password(line).map(Step::Repeat),
            Step::Repeat(password) if password.0 == line => {
                self.hash(Purpose::Link(link), password, None);
                Ok(Step::Hashing)
            }
            Step::Repeat(_) => Err(text!["Those two were not the same."]),
        };
        match next {
            Ok(step) => self.move_on(link, user, step),
            Err(reason) => self.keep_password(link, user, reason),
        }
    }

    pub(super) fn password_judged(&mut self, link: LinkId, user: UserId, step: Step, it: Verdict) {
        match (step, it) {
            (Step::Checking, Verdict::Right | Verdict::Hashed(_) | Verdict::OneTime(_)) => {
                self.guessed_right(self.guess(link, user));
                self.move_on(link, user, Step::New);
            }
            (Step::Hashing, Verdict::Hashed(password_hash)) => {
                self.set_password(user, password_hash);
                self.begin_session(link, user);
                self.play_on(link, user, text!["Your password is changed."]);
            }
            (_, Verdict::Wrong) => {
                self.throttle.guessed_wrong(self.address(link), self.now);
                self.keep_password(link, user, text!["That is not the password."]);
            }
            _ => self.keep_password(link, user, text!["The server could not hash that password."]),
        }
    }

    /// Stores a new password, and ends every session and login attempt that used the old one.
    pub(crate) fn set_password(&mut self, user: UserId, password_hash: String) {
        let account = Account { password_hash, ..self.accounts.get(user).clone() };
        tracing::info!(player = account.name, "password changed");
        self.save_account(account);
        self.end_session(user);
        self.sign_ins.end_where(|admin, _| admin == user);
        let overtaken = self.links.all().filter(|(_, link)| link.stage.applicant() == Some(user));
        for link in overtaken.map(|(id, _)| id).collect::<Vec<_>>() {
            self.dismiss(link, text!["That account's password has just been changed."]);
        }
    }

    fn move_on(&mut self, link: LinkId, user: UserId, step: Step) {
        if step.prompt().is_some() {
            self.links.ready(link);
        }
        self.links.set_stage(link, Stage::Changing(user, step));
    }

    fn keep_password(&mut self, link: LinkId, user: UserId, reason: Text) {
        self.play_on(link, user, text![reason, " Your password is unchanged."]);
    }

    fn play_on(&mut self, link: LinkId, user: UserId, message: Text) {
        self.links.set_stage(link, Stage::Playing(user));
        self.links.say(link, message);
        self.links.ready(link);
    }
}
