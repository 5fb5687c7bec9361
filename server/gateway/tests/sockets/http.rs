//! What HTTP connections may cost, and what the host is asked.

use chitter_gateway::{GameFile, Limits, Settings};
use chitter_protocol::{AdminCall, Answer, Event, Reply, ReplySink};
use tokio::time;

use crate::harness::{Client, Host, LIMITS, settings};

async fn request(host: &Host, start: &str, more: &str) -> Client {
    let mut client = Client::dial(host.web).await;
    client.send(format!("{start} HTTP/1.1\r\nHost: mud.test\r\n{more}")).await;
    client
}

async fn post(host: &Host, action: &str, body: &str) -> Client {
    let more = format!(
        "Origin: http://mud.test\r\nContent-Type: application/json\r\nConnection: close\r\n\
         Cookie: other=1; chitter_admin=abc\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    request(host, &format!("POST /api/admin/{action}"), &more).await
}

#[tokio::test]
async fn a_pages_requests_take_no_players_seat_but_have_a_limit() {
    let mut host = Host::start(Limits { connections_per_ip: 1, ..LIMITS }).await;
    let mut open = Vec::new();
    for _ in 0..8 {
        let mut client = request(&host, "GET /icon.svg", "\r\n").await;
        client.expect(b"HTTP/1.1 200 OK").await;
        open.push(client);
    }
    Client::dial(host.web).await.expect_dropped().await;
    host.join().await;
}

#[tokio::test]
async fn a_request_that_never_ends_is_dropped() {
    let host = Host::start(LIMITS).await;
    let (silent, slow) = (Client::dial(host.web).await, request(&host, "GET /", "").await);
    time::pause();
    silent.expect_dropped().await;
    slow.expect_dropped().await;
}

#[tokio::test]
async fn requests_past_the_rate_are_answered_in_their_own_time() {
    let host = Host::start(LIMITS).await;
    let start = time::Instant::now();
    let more = "\r\nHEAD /icon.svg HTTP/1.1\r\nHost: mud.test\r\n".repeat(150);
    let mut client = request(&host, "HEAD /icon.svg", &(more + "Connection: close\r\n\r\n")).await;
    client.expect(b"HTTP/1.1 200 OK").await;
    time::pause();
    assert_eq!(client.rest().await.matches("HTTP/1.1 200 OK").count(), 150);
    assert!(start.elapsed().as_secs() >= 2, "{:?}", start.elapsed());
}

#[tokio::test]
async fn headers_past_the_limit_are_refused() {
    let host = Host::start(LIMITS).await;
    let more = format!("Cookie: {}", "x".repeat(33_000));
    request(&host, "GET /", &more).await.expect(b"HTTP/1.1 431").await;
}

#[tokio::test]
async fn an_unsound_body_never_reaches_the_host() {
    let host = Host::start(LIMITS).await;
    for (body, status) in [
        ("{".to_owned(), "400"),
        (format!(r#"{{"line":"{}"}}"#, "x".repeat(5000)), "413"),
        (format!(r#"{{"line":"who"}}{}"#, " ".repeat(33_000)), "413"),
    ] {
        post(&host, "command", &body).await.expect(format!("HTTP/1.1 {status}").as_bytes()).await;
    }
    assert!(host.events.is_empty());
}

#[tokio::test]
async fn one_address_has_only_so_many_passwords_checked_at_once() {
    const CREDENTIALS: &str = r#"{"name":"Root","password":"guess"}"#;
    let mut host = Host::start(LIMITS).await;
    let mut waiting = Vec::new();
    for _ in 0..20 {
        waiting.push(post(&host, "login", CREDENTIALS).await);
        host.events.recv().await.unwrap();
    }
    post(&host, "login", CREDENTIALS).await.expect(b"HTTP/1.1 429").await;
    host.events.close();
    waiting[0].expect(b"HTTP/1.1 503").await;
}

#[tokio::test]
async fn the_answer_to_shutdown_gets_out() {
    let mut host = Host::start(LIMITS).await;
    let client = post(&host, "command", r#"{"line":"shutdown\u001b"}"#).await;
    let Some(Event::Called { link, call }) = host.events.recv().await else { panic!() };
    assert!(call == AdminCall::Command { token: "abc".into(), line: "shutdown".into() });
    host.outbox.send(link, vec![Reply::Answer(Answer::Done("Stopping.".into()))]);
    let ((), response) = tokio::join!(host.shut_down(), client.rest());
    assert!(response.ends_with(r#"{"ok":true,"spans":[{"text":"Stopping."}]}"#), "{response}");
}

#[tokio::test]
async fn a_minigames_files_are_linked_served_and_revalidated_like_the_pages_own() {
    let file = |name| GameFile { game: "coins", name, contents: b"/* Heads. */" };
    let game_files = ["panel.js", "panel.css", "faces.js"].map(file).into();
    let host = Host::with(Settings { game_files, ..settings(LIMITS) }).await;
    let get = async |path: &str, more: &str| {
        let more = format!("{more}Connection: close\r\n\r\n");
        request(&host, &format!("GET {path}"), &more).await.rest().await
    };

    let page = get("/", "").await;
    let at = |path: &str| page.find(&format!("=\"{path}\"")).unwrap();
    // Modules run in the page's order, and a game must add itself before the client starts.
    assert!(at("/games/coins/panel.js") < at("/client/main.js"));
    assert!(at("/games/coins/panel.css") > at("/client/layout.css") && !page.contains("faces"));

    let module = get("/games/coins/faces.js", "").await;
    for part in ["text/javascript", "no-cache", "default-src 'self'", "/* Heads. */"] {
        assert!(module.contains(part), "no {part} in {module}");
    }
    let tag = module.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let again = get("/games/coins/faces.js", &format!("If-None-Match: {tag}\r\n")).await;
    assert!(again.starts_with("HTTP/1.1 304"), "{again}");
    assert!(get("/games/coins/other.js", "").await.starts_with("HTTP/1.1 404"));
}
