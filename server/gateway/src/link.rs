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
    admission::Seat,
    gateway::Gateway,
    intake::Intake,
    metrics::{Meter, Transport},
    outbox::Mailbox,
    session::{Ending, Face, Session},
};

/// What carries a link's bytes. It is polled, so that an idle link holds no buffer to read into.
pub(crate) trait Socket {
    /// Gives `take` what has arrived. Returns whether more may come.
    fn poll_receive(&mut self, cx: &mut Context<'_>, take: impl FnOnce(&[u8])) -> Poll<bool>;

    /// Accepts the start of `bytes`, and returns its length.
    fn poll_send(&mut self, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>>;

    /// Moves on whatever has been accepted but not yet sent.
    fn push(&mut self, cx: &mut Context<'_>);

    /// Sends `last_words` and closes, within [`CLOSE_GRACE`](crate::limits::CLOSE_GRACE).
    async fn hang_up(self, last_words: &[u8]);
}

/// Serves a connection from its first event to its last.
pub(crate) async fn serve(
    gateway: &Gateway,
    mut socket: impl Socket,
    transport: Transport,
    seat: Seat,
    mut session: Box<Session<impl Face>>,
) {
    seat.wait_turn().await;
    let (mailbox, events) = (gateway.outbox.open(), &gateway.events);
    let (link, address) = (mailbox.link(), seat.address());
    let meter = gateway.metrics.meter(transport);
    if events.send(Event::Connected { link, address }).await.is_err() {
        return;
    }
    debug!(%link, %address, ?transport, "connected");

    let intake = Intake::new(gateway.limits, Instant::now().into_std());
    match relay(&mut socket, &mut session, intake, &mailbox, events, &meter).await {
        Ending::NotReading => info!(%link, %address, "dropping a client that stopped reading"),
        ending => debug!(%link, ?ending, "disconnected"),
    }
    drop(mailbox);
    let last_words = session.last_words();
    meter.sent(last_words.len());
    Box::pin(socket.hang_up(last_words)).await;
    drop((seat, meter));
    // A host that is gone needs no telling.
    let _ = events.send(Event::Disconnected { link }).await;
}

/// Moves bytes, events and replies until the session ends. It waits only in the `select!`, so a
/// stalled client, or a busy host, holds up nothing else.
async fn relay(
    socket: &mut impl Socket,
    session: &mut Session<impl Face>,
    mut intake: Intake,
    mailbox: &Mailbox,
    events: &Sender<Event>,
    meter: &Meter<'_>,
) -> Ending {
    loop {
        if let Some(ending) = session.ending() {
            return ending;
        }
        let now = Instant::now().into_std();
        let patience = session.patience(now);
        if patience == Some(Duration::ZERO) {
            return Ending::NotReading;
        }
        let (delay, rest) = (session.event_delay(now), intake.delay(now));
        let alarm = Some(rest).filter(|it| !it.is_zero()).into_iter().chain(patience).min();
        let mut intake = Some(&mut intake).filter(|_| rest.is_zero());
        tokio::select! {
            replies = mailbox.take() => session.reply(replies),
            () = future::poll_fn(|cx| exchange(cx, socket, session, intake.as_deref_mut(), meter)) => {}
            // Boxed, because few links ever need it.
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

/// Writes once and, given an intake, reads once. It is ready if either came to anything.
fn exchange(
    cx: &mut Context<'_>,
    socket: &mut impl Socket,
    session: &mut Session<impl Face>,
    intake: Option<&mut Intake>,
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
    if let Some(intake) = intake.filter(|_| session.wants_input()) {
        let mut pieces = 1;
        let take = |bytes: &[u8]| {
            pieces = Intake::pieces(bytes);
            meter.received(bytes.len());
            session.receive(bytes);
        };
        if let Poll::Ready(open) = socket.poll_receive(cx, take) {
            intake.spend(pieces, Instant::now().into_std());
            if !open {
                session.end_input();
            }
            progress = Poll::Ready(());
        }
    }
    progress
}

/// Waits out `delay`, then for room in the host's queue. `None` if the host is gone.
async fn turn_after(delay: Duration, events: &Sender<Event>) -> Option<Permit<'_, Event>> {
    // Even a sleep of no length would last until the timer's next millisecond.
    if !delay.is_zero() {
        time::sleep(delay).await;
    }
    events.reserve().await.ok()
}
