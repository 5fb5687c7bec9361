//! `chitter serve`: the gateway, which runs the game as a child process.

mod game;
mod listeners;
mod startup;

use std::{
    io::{self, Write},
    net::SocketAddr,
    num::NonZero,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::Context;
use chitter_gateway::{FEWEST_DESCRIPTORS, GameFile, Limits, Outbox, RAISE_LIMIT, Settings};
use chitter_host::Secrets;
use chitter_settings::{Config, PasswordHash};
use chitter_supervisor::{Outcome, Plan};
use tokio::{
    runtime,
    sync::{mpsc, oneshot, watch},
};

use crate::{Games, Status, ctl::Socket, settings::Common};

/// This many connections are allowed beyond `limits.players`, for people logging in.
const SPARE_LINKS: usize = 1000;

/// This many events may wait for the game before connections have to wait too.
const EVENT_QUEUE: usize = 1024;

/// How long a server that is still stopping gets to let go of the data folder.
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// How long the start waits for the `listening` line to be written.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Args {
    /// The folder for the database [default: storage.dir]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where to listen; port 0 picks a free one [default: network.telnet]
    #[arg(long, value_name = "ADDR")]
    telnet: Option<SocketAddr>,
    /// Where to serve the browser client and the admin page [default: network.web]
    #[arg(long, value_name = "ADDR|off", value_parser = web_address)]
    web: Option<WebAddress>,
    /// Seeds the game's dice [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Refuse to start if the world has errors
    #[arg(long)]
    strict: bool,
}

impl Args {
    fn data(&self, config: &Config) -> PathBuf {
        self.data.clone().unwrap_or_else(|| config.storage.dir.clone())
    }
}

/// `None` is `off`.
type WebAddress = Option<SocketAddr>;

fn web_address(typed: &str) -> Result<WebAddress, &'static str> {
    if typed.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    typed.parse().map(Some).or(Err("write an IP address and a port, like 127.0.0.1:8080, or off"))
}

pub(crate) fn run(args: Args, common: Common, games: Games) -> anyhow::Result<Status> {
    crate::log::never_wait()?;
    if let Some(progress_file) = std::env::var_os(game::PROGRESS_FILE) {
        return game::run(&args, common, progress_file.as_ref(), games);
    }
    let web_was_typed = args.web.is_some() || common.sets("network.web");
    let mut config = common.apply()?;
    // `init` writes out every default, so being in the file does not make an address a choice.
    let web_was_chosen = web_was_typed || config.network.web != Config::default().network.web;
    config.network.telnet = args.telnet.unwrap_or(config.network.telnet);
    config.network.web = args.web.unwrap_or(config.network.web);
    let data = args.data(&config);
    if config.security.password_hash == PasswordHash::Fast {
        tracing::warn!(
            "security.password_hash is `fast`: these hashes are easy to crack, so use it only for load tests"
        );
    }
    // Each connection takes a descriptor, and most systems start a process with only 1,024.
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(limit) => anyhow::ensure!(
            limit >= FEWEST_DESCRIPTORS,
            "the limit on open files is {limit}, and the server needs {FEWEST_DESCRIPTORS}; {RAISE_LIMIT}"
        ),
        Err(cause) => tracing::warn!("cannot raise the limit on open files: {cause}"),
    }
    // The game has a core of its own.
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let network = match cores - 1 {
        ..=1 => runtime::Builder::new_current_thread().enable_all().build(),
        spare => {
            runtime::Builder::new_multi_thread().worker_threads(spare.min(8)).enable_all().build()
        }
    }?;
    network.block_on(run_gateway(&config, &data, web_was_chosen, games))
}

async fn run_gateway(
    config: &Config,
    data: &Path,
    web_was_chosen: bool,
    games: Games,
) -> anyhow::Result<Status> {
    let settings = gateway_settings(config, games)?;
    let claim_code = Secrets::new(rand::random()).code();
    let plan = Plan {
        command: Box::new(game::launcher(data)?),
        limits: crate::watchdog::limits(config),
        claim_code: claim_code.clone(),
        scratch: data.to_owned(),
    };
    let (outbox, (events, inbox)) = (Outbox::default(), mpsc::channel(EVENT_QUEUE));
    let ((ready, is_ready), (give_up, given_up)) = (oneshot::channel(), oneshot::channel::<()>());
    let signal = stop_signal()?;
    let shutdown = async {
        tokio::select! {
            () = signal => {}
            _ = given_up => {}
        }
    };
    let game =
        tokio::spawn(chitter_supervisor::supervise(plan, inbox, outbox.clone(), ready, shutdown));
    let Ok(wants_admin) = is_ready.await else { return status_of(game.await?) };

    let open = || {
        let occupancy = chitter_store::occupy(data, LOCK_TIMEOUT)?;
        let listeners = listeners::open(&config.network, web_was_chosen)?;
        let socket = Socket::open(data).inspect_err(|cause| {
            tracing::warn!(
                "`chitter ctl` will not work: cannot make a socket in {data:?}: {cause}"
            );
        });
        announce(&listeners::announcement(&listeners)?, wants_admin.then_some(&claim_code))?;
        anyhow::Ok((occupancy, listeners, socket))
    };
    let (mut occupancy, listeners, socket) = match open() {
        Ok(opened) => opened,
        Err(error) => {
            drop(give_up);
            game.await?;
            return Err(error);
        }
    };
    let (game_runs, game_ended) = watch::channel(());
    let game_stopped = || {
        let mut ended = game_ended.clone();
        async move { _ = ended.changed().await }
    };
    let (calls, answers, stopped) = (events.clone(), outbox.clone(), game_stopped());
    let ctl = tokio::spawn(async move {
        if let Ok(socket) = socket {
            socket.serve(&mut occupancy, calls, answers, stopped).await;
        }
        occupancy
    });
    let gateway =
        tokio::spawn(chitter_gateway::serve(listeners, settings, events, outbox, game_stopped()));

    let outcome = game.await?;
    drop(game_runs);
    // The socket goes before the folder's lock, or it could take the next server's with it.
    drop(ctl.await?);
    gateway.await?;
    if outcome == Outcome::Exited(0) {
        tracing::info!("saved and stopped");
    }
    status_of(outcome)
}

fn status_of(outcome: Outcome) -> anyhow::Result<Status> {
    match outcome {
        Outcome::Exited(0) => Ok(Status::Fine),
        Outcome::Exited(1) => Ok(Status::Failed),
        Outcome::Exited(_) => Ok(Status::WrongUsage),
        Outcome::Failed(why) => anyhow::bail!(why),
    }
}

fn gateway_settings(config: &Config, games: Games) -> anyhow::Result<Settings> {
    Ok(Settings {
        limits: Limits {
            links: config.limits.players + SPARE_LINKS,
            connections_per_ip: config.limits.connections_per_ip,
            commands_per_second: config.limits.commands_per_second,
            line_bytes: config.limits.line_bytes,
        },
        certificates: listeners::certificates(config)?,
        trusted_proxies: config.network.trusted_proxies.clone(),
        origins: config.network.origins.clone(),
        game_files: game_files(games),
    })
}

fn game_files(games: Games) -> Vec<GameFile> {
    let files = games.iter().flat_map(|game| {
        let about = game.about();
        about.web_files.iter().map(|file| GameFile {
            game: about.name,
            name: file.name,
            contents: file.contents,
        })
    });
    files.collect()
}

fn announce(listening: &str, claim_code: Option<&str>) -> anyhow::Result<()> {
    let claim = claim_code.map(|code| format!("claim {code}\n")).unwrap_or_default();
    let (lines, (done, outcome)) = (format!("{listening}\n{claim}"), std::sync::mpsc::channel());
    // Standard output may share a pipe with the log, which may be full and unread.
    thread::Builder::new().spawn(move || done.send(io::stdout().write_all(lines.as_bytes())))?;
    let written = outcome.recv_timeout(OUTPUT_TIMEOUT).unwrap_or(Ok(()));
    written.context("cannot write to standard output")?;
    if claim_code.is_some() {
        tracing::info!(
            "there is no admin yet: connect, make a character, and type the `claim` line"
        );
    }
    Ok(())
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
