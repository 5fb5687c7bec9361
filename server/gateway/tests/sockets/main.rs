//! The gateway over real sockets.

mod harness;
mod http;
mod proxy;
mod tls;
mod websocket;

use chitter_gateway::Limits;
use chitter_protocol::{Reply, ReplySink};
use harness::{Host, LIMITS, message};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    task::yield_now,
    time,
};

#[tokio::test]
async fn a_login_with_one_wrong_password() {
    let mut host = Host::start(LIMITS).await;
    let (mut client, link) = host.join().await;
    for (password, verdict) in [("wrong", "No."), ("right", "Yes.")] {
        host.outbox.send(link, vec![Reply::HideInput(true), Reply::Prompt("Password: ".into())]);
        client.expect(b"\xff\xfb\x01Password: \xff\xf9").await;
        client.send(format!("{password}\r\n")).await;
        host.expect_line(link, password).await;
        host.outbox.send(link, vec![Reply::HideInput(false), message(verdict), Reply::Ready]);
        client.expect(&[b"\xff\xfc\x01\r\n", verdict.as_bytes(), b"\r\n"].concat()).await;
    }
}

#[tokio::test]
async fn connections_past_a_limit_are_told_why_until_a_place_is_free() {
    for (limits, refusal) in [
        (Limits { links: 2, ..LIMITS }, "The game is full. Please try again in a few minutes.\r\n"),
        (
            Limits { connections_per_ip: 2, ..LIMITS },
            "Too many connections from your address: the limit is 2.\r\n",
        ),
    ] {
        let mut host = Host::start(limits).await;
        let (first, link) = host.join().await;
        let _second = host.join().await;
        let mut third = host.dial().await;
        third.send("connect Ann secret\r\n").await;
        assert_eq!(third.rest().await, refusal);

        drop(first);
        host.expect_disconnected(link).await;
        host.join().await;
    }
}

#[tokio::test]
async fn a_crowd_of_refused_connections_are_all_told() {
    let host = Host::start(Limits { links: 0, ..LIMITS }).await;
    let mut crowd = Vec::new();
    for _ in 0..100 {
        let mut client = host.dial().await;
        client.expect(b"The game is full.").await;
        crowd.push(client);
    }
}

#[tokio::test]
async fn lines_past_the_rate_come_in_their_own_time() {
    let mut host = Host::start(Limits { commands_per_second: 2, ..LIMITS }).await;
    let (mut client, link) = host.join().await;
    time::pause();
    let start = time::Instant::now();
    client.send("n\n".repeat(10)).await;
    for _ in 0..10 {
        host.expect_line(link, "n").await;
        host.outbox.send(link, vec![Reply::Ready]);
    }
    assert_eq!(start.elapsed().as_secs(), 4);
}

#[tokio::test]
async fn a_flood_that_is_not_lines_is_read_at_a_pace() {
    // Each is five seconds' worth, of which the first is free, and is erased before the line.
    for flood in [b"x".repeat(5 * 64 * 1024), b"\xff\xf1".repeat(5 * 256)] {
        let mut host = Host::start(Limits { commands_per_second: 2, ..LIMITS }).await;
        let (mut client, link) = host.join().await;
        time::pause();
        let start = time::Instant::now();
        let sent = [&flood[..], &[0; 1024], b"\xff\xf8look\n"].concat();
        tokio::join!(client.send(sent), host.expect_line(link, "look"));
        assert!(start.elapsed().as_secs() >= 4, "{:?}", start.elapsed());
        time::resume();
    }
}

#[tokio::test]
async fn a_client_that_half_closes_gets_every_answer() {
    let mut host = Host::start(LIMITS).await;
    let (mut client, link) = host.join().await;
    let script: String = (0..2000).map(|number| format!("{number}\r\n")).collect();
    client.send(&script).await;
    client.0.shutdown().await.unwrap();
    for line in script.lines() {
        host.expect_line(link, line).await;
        host.outbox.send(link, vec![message(line), Reply::Ready]);
    }
    host.expect_disconnected(link).await;
    assert_eq!(client.rest().await, script);
}

#[tokio::test]
async fn lines_run_even_when_their_answers_cannot_be_written() {
    let mut host = Host::start(LIMITS).await;
    let (mut client, link) = host.join().await;
    client.send("look\r\n".repeat(20)).await;
    drop(client);
    for _ in 0..20 {
        host.expect_line(link, "look").await;
        host.outbox.send(link, vec![message("A room."), Reply::Ready]);
    }
    host.expect_disconnected(link).await;
}

#[tokio::test]
async fn unread_input_does_not_cost_the_last_output() {
    let mut host = Host::start(LIMITS).await;
    let (mut client, link) = host.join().await;
    client.send("quit\r\n".repeat(5000)).await;
    host.expect_line(link, "quit").await;
    host.outbox.send(link, vec![message("Bye."), Reply::Close]);
    assert_eq!(client.rest().await, "Bye.\r\n");
    host.expect_disconnected(link).await;
}

#[tokio::test]
async fn a_client_that_stops_reading_goes_link_dead_and_slows_nobody() {
    let mut host = Host::start(LIMITS).await;
    let (_stalled, stalled_link) = host.join().await;
    let (mut reader, reader_link) = host.join().await;
    let speech = vec![message(&"x".repeat(78)); 500];
    let heard = format!("{}\r\n", "x".repeat(78)).repeat(500);
    for _ in 0..400 {
        host.outbox.send(stalled_link, speech.clone());
        host.outbox.send(reader_link, speech.clone());
        reader.expect(heard.as_bytes()).await;
    }
    time::pause();
    host.expect_disconnected(stalled_link).await;
    time::resume();
    reader.send("look\r\n").await;
    host.expect_line(reader_link, "look").await;
}

#[tokio::test]
async fn a_reader_outlasts_any_burst() {
    let mut host = Host::start(LIMITS).await;
    let (mut client, link) = host.join().await;
    host.outbox.send(link, vec![message(&"x".repeat(78)); 100_000]);
    client.send("quit\r\n").await;
    let answer = async {
        host.expect_line(link, "quit").await;
        host.outbox.send(link, vec![message("Bye."), Reply::Ready]);
    };
    let read = async {
        let mut seen = Vec::new();
        while !seen.ends_with(b"Bye.\r\n") {
            assert_ne!(client.0.read_buf(&mut seen).await.unwrap(), 0);
        }
    };
    tokio::join!(answer, read);
    assert!(host.events.is_empty());
}

#[tokio::test]
async fn an_address_that_connects_again_and_again_waits_its_turn() {
    let mut host = Host::start(Limits { connections_per_ip: 1, ..LIMITS }).await;
    time::pause();
    let start = time::Instant::now();
    for _ in 0..10 {
        let (client, link) = host.join().await;
        drop(client);
        host.expect_disconnected(link).await;
    }
    assert!(start.elapsed().as_secs() >= 9, "{:?}", start.elapsed());
}

#[tokio::test]
async fn shutdown_sends_what_is_waiting_and_stops_listening() {
    let mut host = Host::start(LIMITS).await;
    let (client, link) = host.join().await;
    let address = host.address;
    host.outbox.send(link, vec![message("Back soon.")]);
    let ((), farewell) = tokio::join!(host.shut_down(), client.rest());
    assert_eq!(farewell, "Back soon.\r\n");
    assert!(TcpStream::connect(address).await.is_err());
}

#[tokio::test]
async fn shutdown_outlasts_neither_a_stalled_client_nor_a_stalled_or_absent_host() {
    for host_is_gone in [false, true] {
        let mut host = Host::start(LIMITS).await;
        let (_stalled, stalled_link) = host.join().await;
        let mut clients = [host.join().await, host.join().await];
        for (client, _) in &mut clients {
            client.send("look\r\n").await;
        }
        for _ in 0..100 {
            host.outbox.send(stalled_link, vec![message(&"x".repeat(78)); 500]);
            yield_now().await;
        }
        for (_, link) in &clients {
            host.outbox.send(*link, vec![message("Back soon.")]);
        }
        if host_is_gone {
            host.events.close();
        }
        time::pause();
        let start = time::Instant::now();
        host.shut_down().await;
        assert!(start.elapsed().as_secs() < 2);
        time::resume();
        for (client, _) in clients {
            assert_eq!(client.rest().await, "Back soon.\r\n");
        }
    }
}
