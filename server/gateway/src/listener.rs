//! The accept loop, and shutdown.

use std::{
    io::{self, ErrorKind, Write},
    pin::pin,
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc::Sender,
    task::JoinSet,
    time,
};
use tracing::{debug, error, warn};

use crate::{
    Event, Limits, Outbox,
    admission::{Admission, Refusal},
    limits::{LINGERING_REFUSALS, SHUTDOWN_GRACE},
    link,
};

const FIRST_BACK_OFF: Duration = Duration::from_millis(10);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(1);

/// Serves telnet on `listener` until `shutdown` completes.
///
/// Then each link is sent what is already in `outbox` for it, and closed. That takes less than two
/// seconds, even if a client isn't reading or nobody is receiving `events`.
pub async fn run(
    listener: TcpListener,
    limits: Limits,
    events: Sender<Event>,
    outbox: Outbox,
    shutdown: impl Future<Output = ()>,
) {
    let mut shutdown = pin!(shutdown);
    let admission = Admission::default();
    let mut links = JoinSet::new();
    let mut refusals = JoinSet::new();
    loop {
        let (stream, peer) = tokio::select! {
            biased;
            () = &mut shutdown => break,
            accepted = with_back_off(|| listener.accept()) => accepted,
        };
        reap(&mut links);
        reap(&mut refusals);
        // A listener on `[::]` sees IPv4 clients under mapped addresses.
        let address = peer.ip().to_canonical();
        match admission.admit(address, limits) {
            Ok(seat) => {
                if let Err(error) = stream.set_nodelay(true) {
                    debug!(%address, %error, "cannot set TCP_NODELAY");
                }
                links.spawn(link::serve(stream, seat, outbox.open(), events.clone(), limits));
            }
            Err(refusal) => {
                debug!(%address, ?refusal, "refused a connection");
                refuse(stream, refusal, &mut refusals);
            }
        }
    }

    drop(listener);
    outbox.close_all();
    let closed = async { while links.join_next().await.is_some() {} };
    if time::timeout(SHUTDOWN_GRACE, closed).await.is_err() {
        links.shutdown().await;
    }
}

/// Accepts a connection, however many tries it takes. No error is fatal: those who are playing
/// play on, and descriptors come free as they leave.
async fn with_back_off<T, F>(mut accept: impl FnMut() -> F) -> T
where
    F: Future<Output = io::Result<T>>,
{
    let mut pause = FIRST_BACK_OFF;
    loop {
        match accept().await {
            Ok(accepted) => return accepted,
            // That client gave up, which says nothing about the next.
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                warn!(%error, "cannot accept connections; trying again in {pause:?}");
                time::sleep(pause).await;
                pause = LONGEST_BACK_OFF.min(pause * 2);
            }
        }
    }
}

fn reap(tasks: &mut JoinSet<()>) {
    while let Some(outcome) = tasks.try_join_next() {
        if outcome.is_err() {
            // The panic's own message is left out, since it could quote a typed line.
            error!("a connection's task panicked");
        }
    }
}

fn refuse(stream: TcpStream, refusal: Refusal, lingering: &mut JoinSet<()>) {
    let line = format!("{refusal}\r\n");
    if lingering.len() < LINGERING_REFUSALS {
        lingering.spawn(async move { link::hang_up(stream, line.as_bytes()).await });
    } else {
        // In a flood, refusals must not use up descriptors: each gets one write that cannot block.
        let _ = stream.into_std().and_then(|mut stream| stream.write(line.as_bytes()));
    }
}

#[cfg(test)]
mod tests {
    use std::future;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn failed_accepts_back_off_and_never_give_up() {
        let start = time::Instant::now();
        let mut tries = Vec::new();
        with_back_off(|| {
            tries.push(start.elapsed().as_millis());
            future::ready(match tries.len() {
                1 => Err(ErrorKind::ConnectionAborted.into()),
                2..=10 => Err(io::Error::other("too many open files")),
                _ => Ok(()),
            })
        })
        .await;
        assert_eq!(tries, [0, 0, 10, 30, 70, 150, 310, 630, 1270, 2270, 3270]);
    }
}
