//! A gateway on a loopback port, with the test as its host.

use std::{net::SocketAddr, sync::Arc};

use chitter_gateway::{Limits, Listeners, Outbox, Settings};
use chitter_protocol::{Event, LinkId, Reply, ReplySink};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::{mpsc, oneshot},
    task::JoinHandle,
};

pub(crate) const LIMITS: Limits =
    Limits { links: 1000, connections_per_ip: 0, commands_per_second: 0, line_bytes: 4096 };

pub(crate) fn message(text: &str) -> Reply {
    Reply::Text(Arc::new(text.into()))
}

pub(crate) fn settings(limits: Limits) -> Settings {
    Settings {
        limits,
        certificates: None,
        trusted_proxies: Vec::new(),
        origins: Vec::new(),
        game_files: Vec::new(),
    }
}

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
    let address = listener.local_addr().expect("an address");
    (listener, address)
}

pub(crate) struct Host {
    pub(crate) address: SocketAddr,
    pub(crate) web: SocketAddr,
    /// Open only if there are certificates.
    pub(crate) telnet_tls: SocketAddr,
    pub(crate) outbox: Outbox,
    pub(crate) events: mpsc::Receiver<Event>,
    stop: oneshot::Sender<()>,
    gateway: JoinHandle<()>,
}

impl Host {
    pub(crate) async fn start(limits: Limits) -> Self {
        Self::with(settings(limits)).await
    }

    pub(crate) async fn with(settings: Settings) -> Self {
        let ((telnet, address), (pages, web)) = (listen().await, listen().await);
        let (secure, telnet_tls) = listen().await;
        let secure = settings.certificates.is_some().then_some(secure);
        let listeners =
            Listeners { telnet, telnet_tls: secure, web: Some(pages), https: None, metrics: None };
        let (sender, events) = mpsc::channel(1);
        let (stop, stopped) = oneshot::channel();
        let outbox = Outbox::default();
        let shutdown = async { stopped.await.unwrap_or_default() };
        let gateway = tokio::spawn(chitter_gateway::serve(
            listeners,
            settings,
            sender,
            outbox.clone(),
            shutdown,
        ));
        Self { address, web, telnet_tls, outbox, events, stop, gateway }
    }

    /// Connects without expecting to be let in.
    pub(crate) async fn dial(&self) -> Client {
        Client::dial(self.address).await
    }

    /// Connects, reads the opening negotiation, and is ready for a line.
    pub(crate) async fn join(&mut self) -> (Client, LinkId) {
        let mut client = self.dial().await;
        let link = self.expect_connected("127.0.0.1").await;
        client.0.read_exact(&mut [0; 21]).await.expect("seven offers");
        (client, link)
    }

    /// Expects a connection from `from`, and is ready for its first line.
    pub(crate) async fn expect_connected(&mut self, from: &str) -> LinkId {
        let Some(Event::Connected { link, address }) = self.events.recv().await else {
            panic!("expected a connection");
        };
        assert_eq!(address.to_string(), from);
        self.outbox.send(link, vec![Reply::Ready]);
        link
    }

    pub(crate) async fn expect_line(&mut self, link: LinkId, text: &str) {
        let expected = Event::Line { link, text: text.into() };
        assert!(self.events.recv().await == Some(expected), "expected the line {text:?}");
    }

    pub(crate) async fn expect_disconnected(&mut self, link: LinkId) {
        let expected = Event::Disconnected { link };
        assert!(self.events.recv().await == Some(expected), "expected link {link} to end");
    }

    /// Returns when `serve` does. No more events are taken meanwhile.
    pub(crate) async fn shut_down(self) {
        self.stop.send(()).expect("a running gateway");
        self.gateway.await.expect("no panic");
    }
}

pub(crate) struct Client(pub(crate) TcpStream);

impl Client {
    pub(crate) async fn dial(address: SocketAddr) -> Self {
        Self(TcpStream::connect(address).await.expect("a connection"))
    }

    pub(crate) async fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).await.expect("an open connection");
    }

    pub(crate) async fn expect(&mut self, expected: &[u8]) {
        let mut received = vec![0; expected.len()];
        self.0.read_exact(&mut received).await.expect("more output");
        assert_eq!(received.escape_ascii().to_string(), expected.escape_ascii().to_string());
    }

    /// Waits for the gateway to close, however abruptly, having said nothing.
    pub(crate) async fn expect_dropped(mut self) {
        assert_eq!(self.0.read(&mut [0]).await.unwrap_or(0), 0);
    }

    /// All that comes before the gateway closes.
    pub(crate) async fn rest(mut self) -> String {
        let mut rest = String::new();
        self.0.read_to_string(&mut rest).await.expect("a clean close");
        rest
    }
}
