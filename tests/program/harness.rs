//! Runs the binary in a folder of its own.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufRead, BufReader, Read},
    net::SocketAddr,
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::client::Client;

pub(crate) const PASSWORD: &str = "tr0ub4dor and three";

/// The one that was built with the tests, unless `CHITTER_BINARY` names another.
pub(crate) fn binary() -> PathBuf {
    let named = std::env::var_os("CHITTER_BINARY").map(|it| std::path::absolute(it).unwrap());
    named.unwrap_or_else(|| env!("CARGO_BIN_EXE_chitter").into())
}

pub(crate) struct Folder(TempDir);

/// How a run of the binary ended.
pub(crate) struct Finished {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Finished {
    /// The lines of output that are JSON.
    pub(crate) fn json(&self) -> Vec<Value> {
        let lines = self.out.lines().filter(|line| line.starts_with('{'));
        lines.map(|line| line.parse().unwrap()).collect()
    }
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A folder whose `world` is one room, with an exit that leads nowhere on line 6.
    pub(crate) fn with_broken_world() -> Self {
        let folder = Self::new();
        folder.write_world("exits:\n  north: {roomid: 99}");
        folder
    }

    /// Makes `world` a world of one room, whose file has `more` from its fifth line on.
    pub(crate) fn write_world(&self, more: &str) {
        let room =
            format!("roomid: 1\nzone: Town\ntitle: Lonely Hut\ndescription: Bare.\n{more}\n");
        self.write("world/rooms/town/1.yaml", &room);
        self.write("world/races/1-human.yaml", "raceid: 1\nname: human\n");
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, text: &str) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What a file holds. A socket holds nothing.
    pub(crate) fn read(&self, file: &str) -> String {
        if file.ends_with(".sock") {
            return String::new();
        }
        String::from_utf8_lossy(&fs::read(self.path(file)).unwrap()).into_owned()
    }

    /// The names of what is in a folder within this one.
    pub(crate) fn list(&self, dir: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(dir)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command.args(arguments.split_whitespace()).current_dir(&self.0).stdin(Stdio::null());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs the binary to its end, which must have this exit status.
    #[track_caller]
    pub(crate) fn run(&self, arguments: &str, status: i32) -> Finished {
        self.feed(arguments, "", status)
    }

    #[track_caller]
    pub(crate) fn feed(&self, arguments: &str, input: &str, status: i32) -> Finished {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let output = self.command(arguments).stdin(file.reopen().unwrap()).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(status), "chitter {arguments}\n{out}\n{err}");
        assert!(!out.contains('\x1b') && !err.contains('\x1b'), "colour in a pipe:\n{out}\n{err}");
        Finished { out, err }
    }

    /// Starts a server on a free port, logging to the file `log`. It has no web listener unless
    /// `arguments` has `--web`, and its data folder is `data` unless they have `--data`.
    pub(crate) fn serve(&self, arguments: &str) -> Server {
        self.serve_logging_to(File::create(self.path("log")).unwrap().into(), arguments)
    }

    pub(crate) fn serve_logging_to(&self, log: Stdio, arguments: &str) -> Server {
        self.serve_by(self.command(arguments), log, arguments)
    }

    /// As [`Self::serve`], by way of a link called `chitter` in this folder.
    #[cfg(target_os = "linux")]
    pub(crate) fn serve_by_link(&self, arguments: &str) -> Server {
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_chitter"), self.path("chitter")).unwrap();
        let mut command = Command::new(self.path("chitter"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        self.serve_by(command, File::create(self.path("log")).unwrap().into(), arguments)
    }

    pub(crate) fn serve_by(&self, mut command: Command, log: Stdio, arguments: &str) -> Server {
        command.args(["--telnet", "127.0.0.1:0"]);
        if !arguments.contains("limits.commands_per_second") {
            command.args(["--set", "limits.commands_per_second=0"]);
        }
        if !arguments.contains("--web") {
            command.args(["--web", "off"]);
        }
        let mut process = Process(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let mut out = BufReader::new(process.0.stdout.take().unwrap());
        let line = next_line(&mut out);
        assert!(line.starts_with("listening telnet="), "{line:?}\n{}", self.read("log"));
        let pairs = line.split(' ').filter_map(|pair| pair.split_once('='));
        let listeners: BTreeMap<_, _> =
            pairs.map(|(name, address)| (name.to_owned(), address.parse().unwrap())).collect();
        let data = arguments.split_whitespace().skip_while(|&word| word != "--data").nth(1);
        let data = self.path(data.unwrap_or("data"));
        Server { process, out, address: listeners["telnet"], listeners, line, data }
    }
}

/// A child that does not outlive a failed test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

pub(crate) struct Server {
    process: Process,
    out: BufReader<ChildStdout>,
    /// The telnet listener's.
    pub(crate) address: SocketAddr,
    listeners: BTreeMap<String, SocketAddr>,
    /// The `listening` line.
    pub(crate) line: String,
    pub(crate) data: PathBuf,
}

impl Server {
    /// The address of `web`, `telnet_tls`, `https` or `metrics`.
    #[track_caller]
    pub(crate) fn listener(&self, name: &str) -> SocketAddr {
        *self.listeners.get(name).unwrap_or_else(|| panic!("no {name} in {:?}", self.line))
    }

    pub(crate) fn connect(&self) -> Client {
        Client::new(self.address)
    }

    /// Enters the game by `create` or `connect`.
    #[track_caller]
    pub(crate) fn enter(&self, verb: &str, name: &str) -> Client {
        let mut client = self.connect();
        client.send(&format!("{verb} {name} {PASSWORD}"));
        client.until("Exits:");
        client
    }

    /// Makes a character who types the `claim` line that the server printed.
    #[track_caller]
    pub(crate) fn first_admin(&mut self) -> Client {
        let mut admin = self.enter("create", "Root");
        admin.expect(&self.claim_line(), "Your role is now admin");
        admin
    }

    /// The line that the server printed after `listening`. It can be read once.
    pub(crate) fn claim_line(&mut self) -> String {
        next_line(&mut self.out)
    }

    /// Kills it with no warning, and gives the rest of its standard output.
    pub(crate) fn kill(mut self) -> String {
        drop(self.process);
        let mut rest = String::new();
        self.out.read_to_string(&mut rest).unwrap();
        rest
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        signal(self.process.0.id(), name);
    }

    /// The process id of its child, the game.
    #[cfg(target_os = "linux")]
    pub(crate) fn game(&self) -> u32 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let children =
            threads.filter_map(|it| fs::read_to_string(it.ok()?.path().join("children")).ok());
        children.collect::<String>().trim().parse().unwrap()
    }

    pub(crate) fn exit_status(mut self) -> Option<i32> {
        self.process.0.wait().unwrap().code()
    }
}

#[cfg(unix)]
pub(crate) fn signal(process: u32, name: &str) {
    let kill = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn next_line(out: &mut impl BufRead) -> String {
    out.lines().next().transpose().unwrap().unwrap_or_default()
}

/// A pipe that nobody reads, so that every write to it fails.
pub(crate) fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[track_caller]
pub(crate) fn assert_has(seen: &str, expected: &str) {
    assert!(seen.contains(expected), "expected {expected:?} in:\n{seen}");
}
