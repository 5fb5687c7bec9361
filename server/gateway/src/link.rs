//! The task that joins one socket to its session and to the host.

use std::{
    future, io,
    task::{Context, Poll},
    time::Duration,
};

use chitter_protocol::Event;
use tokio::{
    sync::mpsc::{Permit, Sender},
    time::{self, Instant},
};
use tracing::{debug, info};

use crate::{
    admission::ConnectionPermit,
    gateway::Gateway,
    metrics::{Meter, Transport},
    outbox::Mailbox,
    read_limit::ReadLimit,
    session::{Ending, Frontend, Session},
};

/// What carries a link's bytes. It is polled, so that an idle link holds no buffer to read into.
pub(crate) trait Socket {
    /// Gives `take` what has arrived. Returns whether more may come.
    fn poll_receive(&mut self, cx: &mut Context<'_>, take: impl FnOnce(&[u8])) -> Poll<bool>;

    /// Accepts the start of `bytes`, and returns its length.
    fn poll_send(&mut self, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>>;

    /// Moves on whatever has been accepted but not yet sent.
    fn push(&mut self, cx: &mut Context<'_>);

    /// Sends `final_output` and closes, within [`CLOSE_GRACE`](crate::limits::CLOSE_GRACE).
    async fn hang_up(self, final_output: &[u8]);
}

/// Serves a connection from its first event to its last.
pub(crate) async fn serve(
    gateway: &Gateway,
    mut socket: impl Socket,
    transport: Transport,
    permit: ConnectionPermit,
    mut session: Box<Session<impl Frontend>>,
) {
    permit.wait_turn().await;
    let (mailbox, events) = (gateway.outbox.open(), &gateway.events);
    let (link, address) = (mailbox.link(), permit.address());
    let meter = gateway.metrics.meter(transport);
    if events.send(Event::Connected { link, address }).await.is_err() {
        return;
    }
    debug!(%link, %address, ?transport, "connected");

    let read_limit = ReadLimit::new(gateway.limits, Instant::now().into_std());
    match transfer(&mut socket, &mut session, read_limit, &mailbox, events, &meter).await {
        Ending::NotReading => info!(%link, %address, "dropping a client that stopped reading"),
        ending => debug!(%link, ?ending, "disconnected"),
    }
    drop(mailbox);
    let final_output = session.final_output();
    meter.sent(final_output.len());
    Box::pin(socket.hang_up(final_output)).await;
    drop((permit, meter));
    // The send fails only if the host is gone, and then it does not matter.
    let _ = events.send(Event::Disconnected { link }).await;
}

/// Moves bytes, events and replies until the session ends. It waits only in the `select!`, so a
/// stalled client, or a busy host, holds up nothing else.
async fn transfer(
    socket: &mut impl Socket,
    session: &mut Session<impl Frontend>,
    mut read_limit: ReadLimit,
    mailbox: &Mailbox,
    events: &Sender<Event>,
    meter: &Meter<'_>,
) -> Ending {
    loop {
        if let Some(ending) = session.ending() {
            return ending;
        }
        let now = Instant::now().into_std();
        let time_left_to_read = session.time_left_to_read(now);
        if time_left_to_read == Some(Duration::ZERO) {
            return Ending::NotReading;
        }
        let (delay, rest) = (session.event_delay(now), read_limit.delay(now));
        let alarm =
            Some(rest).filter(|it| !it.is_zero()).into_iter().chain(time_left_to_read).min();
        let mut read_limit = Some(&mut read_limit).filter(|_| rest.is_zero());
        tokio::select! {
            replies = mailbox.take() => session.reply(replies),
            () = future::poll_fn(|cx| exchange(cx, socket, session, read_limit.as_deref_mut(), meter)) => {}
            // The timer is boxed, because few links ever need one.
            () = async { Box::pin(time::sleep(alarm.unwrap_or_default())).await }, if alarm.is_some() => {}
            turn = turn_after(delay.unwrap_or_default(), events), if delay.is_some() => {
                if let Some(event) = session.take_event(mailbox.link(), Instant::now().into_std()) {
                    match turn {
                        Some(turn) => turn.send(event),
                        None => mailbox.close(),
                    }
                }
            }
        }
    }
}

/// Writes once and, given a read limit, reads once. The result is ready if the write or the read made
/// progress.
fn exchange(
    cx: &mut Context<'_>,
    socket: &mut impl Socket,
    session: &mut Session<impl Frontend>,
    read_limit: Option<&mut ReadLimit>,
    meter: &Meter<'_>,
) -> Poll<()> {
    let mut progress = Poll::Pending;
    if session.output().is_empty() {
        socket.push(cx);
    } else if let Poll::Ready(sent) = socket.poll_send(cx, session.output()) {
        // Output for a client that has left is dropped, but the lines it sent still run.
        let sent = sent.inspect(|&bytes| meter.sent(bytes));
        session.consume_output(sent.unwrap_or(session.output().len()));
        progress = Poll::Ready(());
    }
    if let Some(read_limit) = read_limit.filter(|_| session.wants_input()) {
        let mut pieces = 1;
        let take = |bytes: &[u8]| {
            pieces = ReadLimit::pieces(bytes);
            meter.received(bytes.len());
            session.receive(bytes);
        };
        if let Poll::Ready(open) = socket.poll_receive(cx, take) {
            read_limit.spend(pieces, Instant::now().into_std());
            if !open {
                session.end_input();
            }
            progress = Poll::Ready(());
        }
    }
    progress
}

/// Waits out `delay`, then for room in the host's queue. Returns `None` if the host is gone.
async fn turn_after(delay: Duration, events: &Sender<Event>) -> Option<Permit<'_, Event>> {
    // Even a sleep of no length would last until the timer's next millisecond.
    if !delay.is_zero() {
        time::sleep(delay).await;
    }
    events.reserve().await.ok()
}
