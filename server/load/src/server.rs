//! The servers under test, each a process of its own.

use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, ensure};
use tempfile::TempDir;

use crate::{baseline::Traffic, world::World};

/// This config lifts the limits that would stop bots from one address, and lets bots survive their
/// fights.
const CONFIG: &str = "\
network: {telnet: '127.0.0.1:0', web: off}
limits: {connections_per_ip: 0, new_accounts_per_ip_per_hour: 0}
world: {dir: world}
progression: {health_base: 1000}
";

pub(crate) const FAST_HASHING: &str = "security: {password_hash: fast}\n";

/// A folder with a world and a config, which is removed when this is dropped.
pub(crate) struct Site {
    binary: PathBuf,
    folder: TempDir,
}

impl Site {
    pub(crate) fn new(binary: &Path, world: World) -> anyhow::Result<Self> {
        ensure!(binary.is_file(), "there is no {}: build it, or give --server", binary.display());
        let site = Self { binary: binary.to_owned(), folder: tempfile::tempdir()? };
        world.write(&site.world())?;
        site.configure(FAST_HASHING)?;
        Ok(site)
    }

    pub(crate) fn world(&self) -> PathBuf {
        self.folder.path().join("world")
    }

    pub(crate) fn configure(&self, more: &str) -> io::Result<()> {
        fs::write(self.folder.path().join("config.yaml"), format!("{CONFIG}{more}"))
    }

    pub(crate) fn serve(&self) -> anyhow::Result<Server> {
        let log = File::create(self.log_file())?;
        Server::start(self.command(&["serve", "--seed", "1"]).stderr(log))
            .with_context(|| self.log())
    }

    /// Runs a subcommand to its end.
    pub(crate) fn run(&self, args: &[&str]) -> anyhow::Result<()> {
        let output = self.command(args).output()?;
        let said = [output.stdout, output.stderr].concat();
        ensure!(output.status.success(), "{args:?} failed: {}", String::from_utf8_lossy(&said));
        Ok(())
    }

    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.log_file()).unwrap_or_default()
    }

    fn log_file(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(args).current_dir(self.folder.path());
        command
    }
}

/// A running server, whose process is killed when this is dropped.
pub(crate) struct Server {
    child: Child,
    pub(crate) address: SocketAddr,
}

impl Server {
    pub(crate) fn baseline(traffic: Traffic) -> anyhow::Result<Self> {
        let figures = [traffic.messages, traffic.bytes].map(|it| it.to_string());
        Self::start(Command::new(env::current_exe()?).arg("baseline").args(figures))
    }

    pub(crate) fn pid(&self) -> u32 {
        self.child.id()
    }

    fn start(command: &mut Command) -> anyhow::Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let address = line.trim().strip_prefix("listening telnet=").and_then(|it| it.parse().ok());
        Ok(Self { child, address: address.context("the server did not start")? })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Killing and waiting can fail only if the process is already gone.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
