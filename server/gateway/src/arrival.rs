//! Turns an accepted telnet connection into a link: finds its real address, gets it a permit and
//! does its TLS handshake.

use std::{io::Write, net::IpAddr, sync::Arc};

use tokio::{net::TcpStream, time::Instant};

use crate::{
    Certificates,
    admission::Refusal,
    gateway::Gateway,
    link::{self, Socket},
    metrics::{Reason, Transport},
    proxy,
    session::{Session, Terminal},
    stream::Stream,
};

pub(crate) async fn greet(
    gateway: Arc<Gateway>,
    mut tcp: TcpStream,
    peer: IpAddr,
    tls: Option<Certificates>,
) {
    // Each early step is boxed, so that the task need not keep room for it while the player plays.
    let address = if gateway.proxies.trusts(peer) {
        match Box::pin(proxy::take_header(&mut tcp)).await {
            Ok(source) => source.unwrap_or(peer),
            Err(proxy::Malformed) => return gateway.note_refusal(peer, Reason::ProxyHeader),
        }
    } else {
        peer
    };
    // The permit comes before the handshake, so that handshakes are within the limits too.
    let permit = match gateway.admit(address) {
        Ok(permit) => permit,
        Err(_) if tls.is_some() && !gateway.may_explain(address) => return,
        Err(refusal) => return Box::pin(refuse(&gateway, tcp, tls, refusal)).await,
    };
    permit.wait_turn().await;
    let transport = if tls.is_some() { Transport::TelnetTls } else { Transport::Telnet };
    let Some(stream) = Box::pin(Stream::open(tcp, tls)).await else {
        return gateway.note_refusal(address, Reason::TlsHandshake);
    };
    let terminal = Terminal::new(gateway.outbox.latest_status().clone(), gateway.limits.line_bytes);
    let session = Box::new(Session::new(terminal, gateway.limits, Instant::now().into_std()));
    link::serve(&gateway, stream, transport, permit, session).await;
}

async fn refuse(gateway: &Gateway, tcp: TcpStream, tls: Option<Certificates>, refusal: Refusal) {
    let line = format!("{refusal}\r\n");
    if let Ok(_lingering) = gateway.lingering.try_acquire() {
        if let Some(stream) = Stream::open(tcp, tls).await {
            stream.hang_up(line.as_bytes()).await;
        }
    } else if tls.is_none() {
        // In a flood, refusals must not use up descriptors: each gets one write that cannot block.
        let _ = tcp.into_std().and_then(|mut tcp| tcp.write(line.as_bytes()));
    }
}
