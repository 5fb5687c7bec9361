//! Reads messages from a pipe, which may cut them anywhere.

use std::io;

use chitter_protocol::frame;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt};

const READ_BYTES: usize = 64 * 1024;

/// Bytes that have been read, and not yet decoded.
#[derive(Default)]
pub(crate) struct Inbox {
    bytes: Vec<u8>,
    decoded: usize,
}

impl Inbox {
    /// Reads once, and says whether more may come. Cancelling it loses nothing.
    pub(crate) async fn fill(&mut self, pipe: &mut (impl AsyncRead + Unpin)) -> bool {
        self.bytes.drain(..self.decoded);
        self.decoded = 0;
        self.bytes.reserve(READ_BYTES);
        pipe.read_buf(&mut self.bytes).await.is_ok_and(|bytes| bytes > 0)
    }

    /// Takes the next message, if all of it has come.
    pub(crate) fn take<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let mut rest = &self.bytes[self.decoded..];
        let message = frame::decode(&mut rest);
        self.decoded = self.bytes.len() - rest.len();
        message
    }
}

#[cfg(test)]
mod tests {
    use chitter_protocol::FromHost;

    use super::*;

    #[tokio::test]
    async fn messages_come_whole_however_the_bytes_are_cut() {
        let mut bytes = Vec::new();
        for text in ["one", "", "three"] {
            frame::encode(&FromHost::HandoverState(text.to_owned()), &mut bytes);
        }
        let (mut inbox, mut heard) = (Inbox::default(), Vec::new());
        for byte in bytes {
            assert!(inbox.fill(&mut &[byte][..]).await);
            if let Some(FromHost::HandoverState(text)) = inbox.take().unwrap() {
                heard.push(text);
            }
        }
        assert_eq!(heard, ["one", "", "three"]);
    }
}
