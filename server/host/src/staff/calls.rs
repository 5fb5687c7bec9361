//! Calls from `chitter ctl` and the admin page. Each gets exactly one answer.

use chitter_game::{Applied, Input, Output, Urgency, UserId};
use chitter_protocol::{AdminCall, Answer, LinkId, Reply};
use chitter_text::{Text, text};

use super::{
    Staff, Via,
    orders::{BUSY, MOST_WAITING, Order},
};
use crate::{Effect, Host, host::BUG};

/// The name that the audit log gives to whoever runs `chitter ctl`.
const CONSOLE: &str = "console";

impl Host {
    pub(crate) fn called(&mut self, link: LinkId, call: AdminCall) {
        if let Err(answer) | Ok(Some(answer)) = self.take_call(link, call) {
            self.effects.push(Effect::Send(link, vec![Reply::Answer(answer)]));
        }
    }

    /// Handles a call, and returns its answer unless that has to wait.
    fn take_call(&mut self, link: LinkId, call: AdminCall) -> Result<Option<Answer>, Answer> {
        if self.stopping {
            return Err(Answer::Failed(text!["The server is shutting down."]));
        }
        match call {
            AdminCall::SignIn { name, password, address } => {
                self.sign_in(link, &name, &password, address)?;
            }
            AdminCall::SignOut { token } => {
                self.sign_ins.end(&token);
                return Ok(Some(Answer::Done(Text::default())));
            }
            AdminCall::Overview { token } => {
                let admin = self.signed_in(&token)?;
                return Ok(Some(Answer::Overview(self.overview(&admin.name).to_string())));
            }
            AdminCall::Command { token, line } => {
                self.console(link, self.signed_in(&token)?, line)?
            }
            AdminCall::Control { line } => {
                let by = Staff { name: CONSOLE.into(), via: Via::Ctl, user: None, address: None };
                self.console(link, by, line)?;
            }
        }
        Ok(None)
    }

    /// Runs a command for someone who has no character in the game.
    fn console(&mut self, link: LinkId, by: Staff, line: String) -> Result<(), Answer> {
        self.vet(&line).map_err(Answer::Failed)?;
        // Even a change of position is stored before it is confirmed. Taking all changes first
        // means that those found afterwards are this command's.
        self.saver.add(self.game.take_changes(Urgency::All));
        let mut said = Text::default();
        let (mut staff_line, mut request) = (None, None);
        let applied = self.game.apply(Input::Console { by: by.name.clone(), line: line.clone() });
        let accepted = applied == Applied::Done;
        if applied == Applied::Undone {
            said.line(BUG);
            staff_line = Some(line);
        }
        for output in self.game.take_output() {
            match output {
                Output::Text(UserId::CONSOLE, words) => said.line(&*words),
                Output::Request(UserId::CONSOLE, asked) => request = Some(asked),
                Output::Staff(act) if act.user == UserId::CONSOLE => staff_line = Some(act.line),
                other => self.take_up(other),
            }
        }
        let changes = self.game.take_changes(Urgency::All);
        self.must_wait |= !changes.is_empty();
        self.saver.add_urgent(changes);
        match staff_line {
            Some(line) => {
                self.take_order(Order { by, link: Some(link), line, said }, !accepted, request)
            }
            // Commands such as `who` are not audited. Nor is a line that is no command, since it
            // may be a password.
            None => self.answers.stage_outcome(link, accepted, said),
        }
        Ok(())
    }

    /// Applies to a call's line the limits that the gateway puts on a player's lines.
    fn vet(&self, line: &str) -> Result<(), Text> {
        let longest = self.config.limits.line_bytes;
        if self.orders.len() + self.answers.len() >= MOST_WAITING {
            Err(text![BUSY])
        } else if line.trim().is_empty() {
            Err(text!["Give a command, such as \"zone list\"."])
        } else if line.len() > longest {
            Err(text!["A command may be at most ", longest, " bytes long."])
        } else if line.contains(char::is_control) {
            Err(text!["A command is one line, with no control characters."])
        } else {
            Ok(())
        }
    }
}
