//! Tells a client that sent `Char.Login.Credentials` what came of them.

use std::sync::Arc;

use chitter_protocol::Reply;
use chitter_text::Text;

use crate::{session::queue::Queue, telnet::gmcp};

#[derive(Default)]
pub(super) struct Login {
    is_awaited: bool,
    /// The last thing that the host said of the credentials.
    reason: Option<Arc<Text>>,
}

impl Login {
    pub(super) fn await_result(&mut self) {
        self.is_awaited = true;
    }

    /// The `Char.Login.Result` that `reply` calls for, once `queue` has been given that reply.
    pub(super) fn handle(&mut self, reply: &Reply, queue: &Queue) -> Option<Vec<u8>> {
        let failure = match reply {
            _ if !self.is_awaited || !queue.took_login() => return None,
            Reply::Text(text) => {
                self.reason = Some(Arc::clone(text));
                return None;
            }
            // A one-time password is right too, and leads to a question with a hidden answer.
            Reply::Prefer(_) | Reply::HideInput(true) => None,
            Reply::Ready | Reply::Close => Some(self.reason.as_deref().map_or("", Text::as_str)),
            _ => return None,
        };
        let result = gmcp::login_result(failure);
        *self = Self::default();
        Some(result)
    }
}
