//! A browser's link.

use std::time::Duration;

use chitter_gateway::Limits;
use chitter_protocol::{Event, LinkId, ReplySink};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, task::yield_now, time};
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite::Message};

use crate::harness::{Client, Host, LIMITS, message};

struct Page(WebSocketStream<TcpStream>);

impl Page {
    async fn dial(host: &Host) -> Self {
        let Client(tcp) = Client::dial(host.web).await;
        Self(client_async(format!("ws://{}/ws", host.web), tcp).await.expect("an upgrade").0)
    }

    async fn join(host: &mut Host) -> (Self, LinkId) {
        let page = Self::dial(host).await;
        let link = host.expect_connected("127.0.0.1").await;
        let described = host.events.recv().await;
        assert!(matches!(described, Some(Event::Described { client, .. }) if client.is_browser));
        (page, link)
    }

    async fn send(&mut self, text: &str) {
        let frame = Message::text(json!({ "type": "line", "text": text }).to_string());
        self.0.send(frame).await.expect("an open socket");
    }

    async fn frame(&mut self) -> Message {
        self.0.next().await.expect("more").expect("a frame")
    }

    /// Expects these last words, and a clean close.
    async fn expect_farewell(mut self, text: &str) {
        let frame = self.frame().await.into_text().expect("text");
        let expected = json!([{ "type": "text", "spans": [{ "text": text }] }, { "type": "bye" }]);
        assert_eq!(frame.parse::<Value>().expect("JSON"), expected);
        assert!(self.frame().await.is_close());
    }
}

#[tokio::test]
async fn a_page_plays_until_the_shutdown() {
    let mut host = Host::start(LIMITS).await;
    let (mut page, link) = Page::join(&mut host).await;
    page.send("look").await;
    host.expect_line(link, "look").await;
    host.outbox.send(link, vec![message("Back soon."), chitter_protocol::Reply::Close]);
    tokio::join!(host.shut_down(), page.expect_farewell("Back soon."));
}

#[tokio::test]
async fn pages_and_telnet_share_the_seats() {
    let mut host = Host::start(Limits { connections_per_ip: 1, ..LIMITS }).await;
    let _telnet = host.join().await;
    let refusal = "Too many connections from your address: the limit is 1.";
    Page::dial(&host).await.expect_farewell(refusal).await;
}

#[tokio::test]
async fn a_huge_frame_ends_the_link_and_is_told_the_limit() {
    let mut host = Host::start(LIMITS).await;
    let (mut page, link) = Page::join(&mut host).await;
    page.send(&"x".repeat(80_000)).await;
    let Message::Close(Some(close)) = page.frame().await else { panic!("expected a reason") };
    assert_eq!(u16::from(close.code), 1009);
    assert_eq!(close.reason, "The limit for a message is 69632 bytes.");
    host.expect_disconnected(link).await;
}

#[tokio::test]
async fn a_page_is_pinged_and_stays_only_while_it_answers() {
    let mut host = Host::start(LIMITS).await;
    let (mut page, link) = Page::join(&mut host).await;
    for _ in 0..5 {
        time::pause();
        time::advance(Duration::from_secs(26)).await;
        time::resume();
        assert!(page.frame().await.is_ping());
        page.0.flush().await.unwrap();
    }
    time::pause();
    host.expect_disconnected(link).await;
}

#[tokio::test]
async fn a_page_that_stops_reading_goes_link_dead() {
    let mut host = Host::start(LIMITS).await;
    let (_stalled, link) = Page::join(&mut host).await;
    for _ in 0..1000 {
        host.outbox.send(link, vec![message(&"x".repeat(50_000))]);
        yield_now().await;
    }
    tokio::time::pause();
    host.expect_disconnected(link).await;
}
