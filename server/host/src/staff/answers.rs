//! Answers to `ctl` and the admin page. Like players' output, each is held until the changes behind
//! it are stored.

use chitter_protocol::{Answer, LinkId, Reply};
use chitter_text::{Text, text};

use crate::{
    Effect,
    saving::{Saver, Ticket},
};

#[derive(Default)]
pub(crate) struct Answers {
    staged: Vec<(LinkId, Answer)>,
    held: Vec<Held>,
}

struct Held {
    link: LinkId,
    answer: Answer,
    ticket: Ticket,
    /// Whether anything besides the command's audit entry is waiting to be stored.
    has_changes: bool,
}

impl Answers {
    pub(super) fn len(&self) -> usize {
        self.held.len()
    }

    pub(super) fn stage(&mut self, link: LinkId, answer: Answer) {
        self.staged.push((link, answer));
    }

    pub(super) fn stage_outcome(&mut self, link: LinkId, worked: bool, said: Text) {
        self.stage(link, if worked { Answer::Done(said) } else { Answer::Failed(said) });
    }

    /// Holds the answers that this step has staged until `ticket` is committed.
    pub(crate) fn hold(&mut self, ticket: Ticket, has_changes: bool) {
        let held = |(link, answer)| Held { link, answer, ticket, has_changes };
        self.held.extend(self.staged.drain(..).map(held));
    }

    /// Sends the answers whose wait is over. While saving fails, answers go at once, because an
    /// admin then most needs to look around, but no change is confirmed.
    pub(crate) fn release(&mut self, saver: &Saver, effects: &mut Vec<Effect>) {
        let is_stored = |held: &Held| held.ticket <= saver.committed();
        for held in self.held.extract_if(.., |it| is_stored(it) || saver.failure().is_some()) {
            let failure = saver.failure().filter(|_| held.has_changes && !is_stored(&held));
            let answer = match (held.answer, failure) {
                (Answer::Done(mut said), Some(cause)) => {
                    said.line(text!["That is not stored, because saving is failing: ", cause, "."]);
                    Answer::Failed(said)
                }
                (answer, _) => answer,
            };
            effects.push(Effect::Send(held.link, vec![Reply::Answer(answer)]));
        }
    }
}
