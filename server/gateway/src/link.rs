//! The task that joins one socket to its session and to the host.

use std::time::Duration;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::mpsc::{Permit, Sender},
    time::{self, Instant},
};
use tracing::{debug, info};

use crate::{
    Event, Limits,
    admission::Seat,
    limits::{CLOSE_GRACE, READ_BYTES},
    outbox::Mailbox,
    session::{Ending, Session},
};

/// Serves a connection from its first event to its last.
pub(crate) async fn serve(
    mut stream: TcpStream,
    seat: Seat,
    mailbox: Mailbox,
    events: Sender<Event>,
    limits: Limits,
) {
    let (link, address) = (mailbox.link(), seat.address());
    if events.send(Event::Connected { link, address }).await.is_err() {
        return;
    }
    debug!(%link, %address, "connected");

    let mut session = Session::new(limits, Instant::now().into_std());
    match relay(&mut stream, &mut session, &mailbox, &events).await {
        Ending::NotReading => info!(%link, %address, "dropping a client that stopped reading"),
        ending => debug!(%link, ?ending, "disconnected"),
    }
    drop(mailbox);
    hang_up(stream, session.output()).await;
    drop(seat);
    // A host that is gone needs no telling.
    let _ = events.send(Event::Disconnected { link }).await;
}

/// Moves bytes, lines and replies until the session ends. It waits only in the `select!`, so a
/// stalled client, or a busy host, holds up nothing else.
async fn relay(
    stream: &mut TcpStream,
    session: &mut Session,
    mailbox: &Mailbox,
    events: &Sender<Event>,
) -> Ending {
    let (mut reader, mut writer) = stream.split();
    let mut input = [0; READ_BYTES];
    loop {
        if let Some(ending) = session.ending() {
            return ending;
        }
        let delay = session.line_delay(Instant::now().into_std());
        tokio::select! {
            replies = mailbox.take() => session.reply(replies),
            written = writer.write(session.output()), if !session.output().is_empty() => {
                // Output for a client that has left is dropped, but the lines it sent still run.
                session.consume_output(written.unwrap_or(session.output().len()));
            }
            read = reader.read(&mut input), if session.wants_input() => match read {
                Ok(0) | Err(_) => session.end_input(),
                Ok(bytes) => session.receive(&input[..bytes]),
            },
            turn = turn_after(delay.unwrap_or_default(), events), if delay.is_some() => {
                if let Some(text) = session.take_line(Instant::now().into_std()) {
                    match turn {
                        Some(turn) => turn.send(Event::Line { link: mailbox.link(), text }),
                        None => mailbox.close(),
                    }
                }
            }
        }
    }
}

/// Waits out `delay`, then for room in the host's queue. `None` if the host is gone.
async fn turn_after(delay: Duration, events: &Sender<Event>) -> Option<Permit<'_, Event>> {
    // Even a sleep of no length would last until the timer's next millisecond.
    if !delay.is_zero() {
        time::sleep(delay).await;
    }
    events.reserve().await.ok()
}

/// Sends `last_words` and closes, within [`CLOSE_GRACE`].
///
/// Closing a socket with input unread resets the connection, which can destroy output that the
/// client has yet to read. So input is discarded until the client closes too.
pub(crate) async fn hang_up(mut stream: TcpStream, last_words: &[u8]) {
    let (mut reader, mut writer) = stream.split();
    let mut sent = false;
    let send = async {
        sent = writer.write_all(last_words).await.is_ok() && writer.shutdown().await.is_ok();
    };
    let discard = async { tokio::io::copy(&mut reader, &mut tokio::io::sink()).await };
    let _ = time::timeout(CLOSE_GRACE, async { tokio::join!(send, discard) }).await;
    if !sent {
        // Here a reset is wanted: it frees what the kernel holds for a client that won't read, and
        // keeps output that was cut short from passing for complete.
        let _ = stream.set_zero_linger();
    }
}
