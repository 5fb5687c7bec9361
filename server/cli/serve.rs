//! `chitter serve`.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use chitter_content::{Config, PasswordHash};
use chitter_gateway::{Limits, Outbox};
use chitter_host::{Channels, Host, Options};
use chitter_store::Store;
use rand::seq::IndexedRandom;
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Runtime,
    sync::{mpsc, oneshot},
};

use crate::{Status, world};

/// Connections allowed beyond `limits.players`, for people logging in.
const SPARE_LINKS: usize = 1000;

/// Events that may wait for the game before connections have to.
const EVENT_QUEUE: usize = 1024;

/// How long a server that is still stopping gets to let go of the data folder.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Args {
    /// The folder for the database [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where to listen; port 0 picks a free one [default: network.telnet]
    #[arg(long, value_name = "ADDR")]
    telnet: Option<SocketAddr>,
    /// This version has no web listener, so the one value is `off`
    #[arg(long, value_name = "off", value_parser = ["off"], hide_possible_values = true)]
    web: Option<String>,
    /// Seeds the game's dice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Refuse to start if the world has errors
    #[arg(long)]
    strict: bool,
}

pub(crate) fn run(args: Args, config: Config) -> anyhow::Result<Status> {
    let Some((world, workshop)) = world::open(&config, args.strict)? else {
        return Ok(Status::WorldFailed);
    };
    if config.security.password_hash == PasswordHash::Fast {
        tracing::warn!(
            "security.password_hash is `fast`: these hashes are easy to crack, so use it only for load tests"
        );
    }
    let data = args.data.as_ref().unwrap_or(&config.storage.dir);
    let store = Store::open(data, LOCK_PATIENCE)?;
    tracing::info!(?data, rooms = world.content.rooms.len(), "starting");

    let network = Runtime::new()?;
    let address = args.telnet.unwrap_or(config.network.telnet);
    let listener = network.block_on(async { listen(address) }).with_context(|| {
        format!("cannot listen on {address} (--telnet or network.telnet chooses another address)")
    })?;
    let address = listener.local_addr()?;
    let signal = network.block_on(async { stop_signal() })?;

    let limits = Limits {
        links: config.limits.players + SPARE_LINKS,
        connections_per_ip: config.limits.connections_per_ip,
        commands_per_second: config.limits.commands_per_second,
        line_bytes: config.limits.line_bytes,
    };
    let options =
        Options { config, seed: args.seed.unwrap_or_else(rand::random), claim_code: claim_code() };
    let host = Host::new(world, store.reader, options, chitter_host::unix_millis())?;

    let (outbox, (events, inbox)) = (Outbox::default(), mpsc::channel(EVENT_QUEUE));
    let ((stop_host, shutdown), (stop_gateway, host_stopped)) =
        (oneshot::channel(), oneshot::channel::<()>());
    network.spawn(async {
        signal.await;
        stop_host.send(())
    });
    let gateway =
        network.spawn(chitter_gateway::run(listener, limits, events, outbox.clone(), async {
            let _ = host_stopped.await;
        }));
    let claim = host.claim_code().map(|code| format!("claim {code}\n"));
    io::stdout()
        .write_all(
            format!("listening telnet={address}\n{}", claim.as_deref().unwrap_or("")).as_bytes(),
        )
        .context("cannot write to standard output")?;
    if claim.is_some() {
        tracing::info!(
            "there is no admin yet: connect, make a character, and type the `claim` line"
        );
    }

    let outcome = chitter_host::run(
        host,
        store.writer,
        workshop,
        Channels { events: inbox, outbox, shutdown },
    );
    drop(stop_gateway);
    network.block_on(gateway)?;
    outcome?;
    tracing::info!("saved and stopped");
    Ok(Status::Fine)
}

/// A long backlog rides out everyone reconnecting at once.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Starts listening for Ctrl-C and SIGTERM, and gives what waits for either.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Eighty random bits, in characters that are hard to mistake for one another.
fn claim_code() -> String {
    const ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    let mut random = rand::rng();
    (0..16).filter_map(|_| ALPHABET.choose(&mut random)).map(|&byte| char::from(byte)).collect()
}
