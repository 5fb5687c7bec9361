//! Handles a password prompt that an earlier host showed. The answer is still to come and is a
//! password, so it must not be taken for a name or a command.

use chitter_game::UserId;
use chitter_protocol::{LinkId, PasswordPrompt, Reply};

use super::{Stage, changing::Step};
use crate::Host;

pub(super) const PROMPT: &str = "Press Enter to go on: ";

impl Host {
    /// The account whose password a link is being asked for at login.
    pub(crate) fn password_wanted_of(&self, link: LinkId) -> Option<UserId> {
        match self.links.get(link)?.stage {
            Stage::Password(user) => Some(user),
            _ => None,
        }
    }

    /// Resumes a link that was at a password prompt before a restart. A login's question is asked
    /// again; after any other, the next line is thrown away.
    pub(crate) fn await_secret(&mut self, link: LinkId, secret: PasswordPrompt) {
        let stage = match (self.links.get(link).map(|it| &it.stage), secret) {
            (Some(Stage::Closing), _) => return self.links.reply(link, Reply::HideInput(false)),
            (Some(&Stage::Playing(user)), _) => Stage::Changing(user, Step::Interrupted),
            (_, PasswordPrompt::Login(id)) if self.accounts.has(UserId(id)) => {
                Stage::Password(UserId(id))
            }
            _ => Stage::Interrupted,
        };
        if !matches!(stage, Stage::Password(_)) {
            self.links.say(link, "The game restarted, so you will have to begin that again.");
        }
        self.links.set_stage(link, stage);
        self.links.ready(link);
    }
}
