//! Serves a WebSocket as a link.

use std::{
    io, mem,
    sync::Arc,
    task::{Context, Poll, ready},
};

use axum::{
    Extension,
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code},
    },
    response::Response,
};
use chitter_protocol::Reply;
use chitter_text::Text;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{self, Instant, Interval, MissedTickBehavior};
use tokio_tungstenite::tungstenite::{self, error::CapacityError};

use super::{
    Failure,
    visitor::{Source, Visitor},
};
use crate::{
    gateway::Gateway,
    limits::{
        CLOSE_GRACE, FRAME_SLACK_BYTES, OUTPUT_BYTES, PING_INTERVAL, READ_BYTES, UNANSWERED_PINGS,
    },
    link::{self, Socket},
    metrics::Transport,
    session::{Browser, Session},
};

pub(super) async fn upgrade(
    State(gateway): State<Arc<Gateway>>,
    Extension(visitor): Extension<Visitor>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Failure> {
    // A client with no origin is not a browser, so another site cannot make it connect, and it
    // could use telnet anyway.
    visitor.require(&[Source::Ours, Source::Unstated], &gateway)?;
    let longest = gateway.limits.line_bytes.saturating_add(FRAME_SLACK_BYTES);
    let upgrade = upgrade
        .read_buffer_size(READ_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * OUTPUT_BYTES)
        .max_frame_size(longest)
        .max_message_size(longest);
    Ok(upgrade.on_upgrade(move |socket| async move {
        gateway.spawn(play(Arc::clone(&gateway), Frames::new(socket), visitor));
    }))
}

async fn play(gateway: Arc<Gateway>, frames: Frames, visitor: Visitor) {
    let now = Instant::now().into_std();
    let mut session = Box::new(Session::new(Browser::default(), gateway.limits, now));
    match gateway.admit(visitor.address) {
        Ok(permit) => link::serve(&gateway, frames, Transport::WebSocket, permit, session).await,
        // A page cannot read why an upgrade failed, so it is told afterwards.
        Err(refusal) => {
            if let Ok(_lingering) = gateway.lingering.try_acquire() {
                session.reply([Reply::Text(Text::from(refusal.to_string()).into()), Reply::Close]);
                Box::pin(frames.hang_up(session.final_output())).await;
            }
        }
    }
}

/// Each read is one whole frame, and so is each write.
struct Frames {
    socket: Box<WebSocket>,
    pings: Interval,
    unanswered: u8,
    /// The last frame could not be sent, for want of room.
    is_blocked: bool,
    /// What the client did that ends the link, if it is to be told.
    complaint: Option<Box<CloseFrame>>,
}

impl Frames {
    fn new(socket: WebSocket) -> Self {
        let mut pings = time::interval_at(Instant::now() + PING_INTERVAL, PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { socket: Box::new(socket), pings, unanswered: 0, is_blocked: false, complaint: None }
    }

    fn poll_start(&mut self, cx: &mut Context<'_>, frame: impl FnOnce() -> Message) -> Poll<bool> {
        let open = ready!(self.socket.poll_ready_unpin(cx)).is_ok();
        Poll::Ready(open && self.socket.start_send_unpin(frame()).is_ok())
    }
}

impl Socket for Frames {
    fn poll_receive(&mut self, cx: &mut Context<'_>, take: impl FnOnce(&[u8])) -> Poll<bool> {
        let Poll::Ready(frame) = self.socket.poll_next_unpin(cx) else {
            ready!(self.pings.poll_tick(cx));
            // A ping that cannot be sent counts as unanswered.
            let _ = self.poll_start(cx, || Message::Ping(Default::default()));
            self.unanswered += 1;
            return Poll::Ready(self.unanswered <= UNANSWERED_PINGS);
        };
        self.unanswered = 0;
        match frame {
            Some(Ok(Message::Text(text))) => take(text.as_bytes()),
            Some(Ok(Message::Binary(bytes))) => take(&bytes),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
            Some(Ok(Message::Close(_))) | None => return Poll::Ready(false),
            Some(Err(error)) => {
                self.complaint = too_long(error).map(Box::new);
                return Poll::Ready(false);
            }
        }
        Poll::Ready(true)
    }

    fn poll_send(&mut self, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let started = self.poll_start(cx, || text_frame(bytes));
        // A slow link has no room for pings, but it is alive if it has made room for more.
        if mem::replace(&mut self.is_blocked, started.is_pending()) && started.is_ready() {
            self.unanswered = 0;
        }
        let sent = ready!(started);
        Poll::Ready(if sent { Ok(bytes.len()) } else { Err(io::ErrorKind::BrokenPipe.into()) })
    }

    fn push(&mut self, cx: &mut Context<'_>) {
        let _ = self.socket.poll_flush_unpin(cx);
    }

    async fn hang_up(mut self, final_output: &[u8]) {
        let close = async {
            if !final_output.is_empty() {
                let _ = self.socket.feed(text_frame(final_output)).await;
            }
            if let Some(complaint) = self.complaint {
                let _ = self.socket.feed(Message::Close(Some(*complaint))).await;
            }
            let _ = self.socket.close().await;
            // Closing with input unread would reset the connection.
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = time::timeout(CLOSE_GRACE, close).await;
    }
}

/// The answer to a message that is over the limit, if that is what `error` is.
fn too_long(error: axum::Error) -> Option<CloseFrame> {
    match *error.into_inner().downcast().ok()? {
        tungstenite::Error::Capacity(CapacityError::MessageTooLong { max_size, .. }) => {
            let reason = format!("The limit for a message is {max_size} bytes.").into();
            Some(CloseFrame { code: close_code::SIZE, reason })
        }
        _ => None,
    }
}

fn text_frame(json: &[u8]) -> Message {
    Message::text(String::from_utf8_lossy(json).into_owned())
}
