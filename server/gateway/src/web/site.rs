//! One HTTP listener's connections: how many there may be, and for how long.

use std::{
    net::IpAddr,
    pin::pin,
    sync::{Arc, Mutex},
};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpStream,
    time::{self, Instant},
};

use super::visitor::Visitor;
use crate::{
    Certificates, Limits,
    admission::Admission,
    gateway::Gateway,
    limits::{
        HANDSHAKE_TIME, HTTP_CONNECTIONS, HTTP_CONNECTIONS_PER_LINK, HTTP_LIFETIME, REQUEST_BYTES,
        REQUESTS_PER_SECOND,
    },
    lock,
    metrics::Reason,
    session::RateLimit,
    stream::Stream,
};

pub(crate) struct Site {
    gateway: Arc<Gateway>,
    router: Router,
    tls: Option<Certificates>,
    /// HTTP connections are counted apart from links, so that loading a page takes no player's
    /// place.
    admission: Admission,
}

impl Site {
    pub(crate) fn public(gateway: &Arc<Gateway>, tls: Option<Certificates>) -> Self {
        Self::new(gateway, super::public_routes(), tls)
    }

    pub(crate) fn metrics(gateway: &Arc<Gateway>) -> Self {
        Self::new(gateway, super::metrics_routes(), None)
    }

    fn new(
        gateway: &Arc<Gateway>,
        routes: Router<Arc<Gateway>>,
        tls: Option<Certificates>,
    ) -> Self {
        let router = routes.with_state(Arc::clone(gateway));
        Self { gateway: Arc::clone(gateway), router, tls, admission: Admission::default() }
    }

    /// Serves a connection in a task of its own, or drops it if there are too many.
    pub(crate) fn take(&self, tcp: TcpStream, peer: IpAddr) {
        let gateway = Arc::clone(&self.gateway);
        let links =
            if gateway.proxies.trusts(peer) { 0 } else { gateway.limits.connections_per_ip };
        let connections_per_ip = links.saturating_mul(HTTP_CONNECTIONS_PER_LINK);
        let limits = Limits { links: HTTP_CONNECTIONS, connections_per_ip, ..gateway.limits };
        let Ok(permit) = self.admission.admit(peer, limits) else {
            return gateway.note_refusal(peer, Reason::HttpConnections);
        };
        let (router, tls) = (self.router.clone(), self.tls.clone());
        self.gateway.spawn(async move {
            permit.wait_turn().await;
            let secure = tls.is_some();
            match Stream::open(tcp, tls).await {
                Some(stream) => serve_requests(&gateway, router, stream, peer, secure).await,
                None => gateway.note_refusal(peer, Reason::TlsHandshake),
            }
            drop(permit);
        });
    }
}

/// Answers requests until the connection closes or becomes a WebSocket.
async fn serve_requests(
    gateway: &Gateway,
    router: Router,
    stream: Stream,
    peer: IpAddr,
    secure: bool,
) {
    let router = TowerToHyperService::new(router);
    let rate_limit = Mutex::new(RateLimit::new(REQUESTS_PER_SECOND, Instant::now().into_std()));
    let service = service_fn(|mut request: Request<Incoming>| {
        let visitor = Visitor::new(peer, secure, request.headers(), gateway);
        request.extensions_mut().insert(visitor);
        let (mut rate_limit, now) = (lock(&rate_limit), Instant::now().into_std());
        let (delay, response) = (rate_limit.delay(now), router.call(request));
        rate_limit.spend(1, now);
        async move {
            if !delay.is_zero() {
                time::sleep(delay).await;
            }
            response.await
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HANDSHAKE_TIME)
        .max_buf_size(REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream.0), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = time::timeout(HTTP_LIFETIME, gateway.stopping()) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = time::timeout(HTTP_LIFETIME, connection).await;
}
