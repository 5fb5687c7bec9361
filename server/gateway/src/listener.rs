//! The accept loops.

use std::{
    io::{self, ErrorKind},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use chitter_protocol::Event;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::mpsc::Sender,
    time,
};
use tracing::{debug, error, warn};

use crate::{
    Outbox, Settings, arrival, descriptors::Reserve, gateway::Gateway, keepalive,
    latest_status::Ports, web::Site,
};

const FIRST_BACK_OFF: Duration = Duration::from_millis(10);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(1);

/// Where to accept connections. The two that speak TLS need [`Settings::certificates`].
#[derive(Debug)]
pub struct Listeners {
    pub telnet: TcpListener,
    pub telnet_tls: Option<TcpListener>,
    pub web: Option<TcpListener>,
    pub https: Option<TcpListener>,
    pub metrics: Option<TcpListener>,
}

/// Serves on every listener until `shutdown` completes.
///
/// Then each link is sent what is already in `outbox` for it, and closed. That takes less than two
/// seconds, even if a client isn't reading or nobody is receiving `events`.
pub async fn serve(
    listeners: Listeners,
    settings: Settings,
    events: Sender<Event>,
    outbox: Outbox,
    shutdown: impl Future<Output = ()>,
) {
    let Listeners { telnet, mut telnet_tls, web, mut https, metrics } = listeners;
    let tls = settings.certificates.clone();
    if tls.is_none() && telnet_tls.take().or(https.take()).is_some() {
        error!("not listening for TLS, since there is no certificate");
    }
    let port = |listener: &TcpListener| listener.local_addr().ok().map(|it| it.port());
    let ports = Ports { telnet: port(&telnet), telnet_tls: telnet_tls.as_ref().and_then(port) };
    outbox.latest_status().set_ports(ports);
    let gateway = &Arc::new(Gateway::new(settings, events, outbox));
    let players = |listener, tls: Option<_>| {
        accept(listener, tls.is_none(), move |stream, peer| {
            gateway.spawn(arrival::greet(Arc::clone(gateway), stream, peer, tls.clone()));
        })
    };
    let requests =
        |listener, site: Site| accept(listener, false, move |tcp, peer| site.take(tcp, peer));
    let accepting = async {
        tokio::join!(
            players(Some(telnet), None),
            players(telnet_tls, tls.clone()),
            requests(web, Site::public(gateway, None)),
            requests(https, Site::public(gateway, tls.clone())),
            requests(metrics, Site::metrics(gateway)),
        )
    };
    tokio::select! {
        biased;
        () = shutdown => {}
        _ = accepting => {}
    }
    gateway.stop().await;
}

/// Gives each connection to `take`, which must not wait.
async fn accept(listener: Option<TcpListener>, is_plain: bool, take: impl Fn(TcpStream, IpAddr)) {
    let Some(listener) = listener else { return };
    let mut reserve = Reserve::default();
    loop {
        let (stream, peer) = with_back_off(|| listener.accept()).await;
        let Some(stream) = reserve.admit(stream, is_plain) else { continue };
        // A listener on `[::]` sees IPv4 clients under mapped addresses.
        let peer = peer.ip().to_canonical();
        if let Err(error) = stream.set_nodelay(true).and(keepalive::enable(&stream)) {
            debug!(%peer, %error, "cannot set a socket's options");
        }
        take(stream, peer);
    }
}

/// Accepts a connection, however many tries it takes. No error is fatal: the connected players play
/// on, and descriptors come free as they leave.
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
