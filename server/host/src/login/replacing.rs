//! The questions that replace a one-time password, before its owner is let in.

use chitter_game::UserId;
use chitter_protocol::LinkId;
use chitter_text::{Text, text};

use super::{Stage, changing::Step, dialogue::new_password};
use crate::{
    Host,
    passwords::{Password, Purpose},
};

#[derive(Clone)]
pub(crate) struct Replacement {
    pub(super) user: UserId,
    /// The one-time password. An admin has seen it, so it cannot be chosen as the new one.
    one_time: Password,
    pub(super) step: Step,
}

impl Host {
    pub(super) fn begin_replacing(&mut self, link: LinkId, user: UserId, one_time: Password) {
        self.links.say(link, "That password was for one use. You need a new one to go on.");
        self.links
            .set_stage(link, Stage::Replacing(Replacement { user, one_time, step: Step::New }));
    }

    pub(super) fn replacing_line(&mut self, link: LinkId, it: Replacement, line: &str) -> Stage {
        let next: Result<Step, Text> = match it.step {
            Step::Repeat(password) if password.0 == line => {
                self.hash(Purpose::Link(link), password, None);
                Ok(Step::Hashing)
            }
            Step::Repeat(_) => Err(text!["Those two were not the same."]),
            _ if it.one_time.0 == line => Err(text!["Choose one that only you know."]),
            _ => new_password(line).map(Step::Repeat),
        };
        let step = next.unwrap_or_else(|reason| {
            self.links.say(link, reason);
            Step::New
        });
        Stage::Replacing(Replacement { step, ..it })
    }
}
