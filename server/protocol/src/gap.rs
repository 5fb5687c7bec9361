//! What is left out of a link's output while it comes faster than it can be sent.

use chitter_text::{Tone, count, text};

use crate::Reply;

/// Stands for the replies that are left out. Messages are only counted. The latest prompt and the
/// latest of each package are kept, so that a client ends up showing what is true.
#[derive(Default)]
pub struct Gap {
    messages: usize,
    packages: Vec<Reply>,
    prompt: Option<Reply>,
}

impl Gap {
    /// Whether a link can do without this reply. The other replies control the link, and are never
    /// left out.
    pub fn can_take(reply: &Reply) -> bool {
        matches!(reply, Reply::Text(_) | Reply::Data(_) | Reply::Prompt(_) | Reply::PromptAgain)
    }

    pub fn take(&mut self, reply: Reply) {
        match &reply {
            Reply::Data(new) => {
                self.packages.retain(|it| !matches!(it, Reply::Data(old) if old.name == new.name));
                self.packages.push(reply);
            }
            Reply::Prompt(_) => self.prompt = Some(reply),
            Reply::PromptAgain => _ = self.prompt.get_or_insert(reply),
            _ => self.messages += 1,
        }
    }

    /// Returns the replies that stand for all that was left out.
    pub fn close(self) -> Vec<Reply> {
        let mut replies = self.packages;
        if self.messages > 0 {
            let missed = count(self.messages, "message");
            let notice = text!["You missed ", missed, ": more came than could be sent to you."];
            replies.push(Reply::Text(Tone::Alert.paint(notice).into()));
        }
        replies.extend(self.prompt);
        replies
    }
}
