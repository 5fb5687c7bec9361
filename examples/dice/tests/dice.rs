//! The example's own binary, used as a builder and a player would use it.
#![allow(clippy::unwrap_used)]

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use chitter::serde_json::{self, Value};

const WORLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/world");

/// Telnet's `IAC DO GMCP`.
const TAKE_GMCP: [u8; 3] = [255, 253, 201];

fn program(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice"));
    command.current_dir(folder).args(args);
    command
}

fn json_of(folder: &Path, args: &[&str]) -> Value {
    let output = program(folder, args).args(["--format", "json"]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

/// A server with one player's link to it. Dropping it kills the server.
struct Server {
    process: Child,
    link: BufReader<TcpStream>,
}

impl Server {
    fn start(folder: &Path) -> Self {
        let args =
            ["serve", "--world", WORLD, "--telnet", "127.0.0.1:0", "--web", "off", "--seed", "1"];
        let mut process =
            program(folder, &args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let mut link =
            TcpStream::connect(line.trim().trim_start_matches("listening telnet=")).unwrap();
        link.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        link.write_all(&TAKE_GMCP).unwrap();
        Self { process, link: BufReader::new(link) }
    }

    /// Types a line, and returns the panel that it brings.
    fn panel_after(&mut self, line: &str) -> Value {
        write!(self.link.get_mut(), "{line}\r\n").unwrap();
        let mut bytes = Read::by_ref(&mut self.link).bytes().map(Result::unwrap);
        let mut seen = Vec::new();
        while !seen.ends_with(br#"Chitter.Dice {"active":true"#) {
            seen.push(bytes.next().unwrap());
        }
        let rest = Vec::from_iter(bytes.take_while(|&byte| byte != 255));
        serde_json::from_slice(&[br#"{"active":true"#, &rest[..]].concat()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
        // The game's own process shares the log, which ends once that has gone too.
        io::copy(self.process.stderr.as_mut().unwrap(), &mut io::sink()).unwrap();
    }
}

#[test]
fn a_game_has_a_panel_and_survives_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(folder.path());
    let start = server.panel_after("create Ann correct-horse\r\ndice");
    assert_eq!(start["lines"][0], "Pot 0, banked 0/50.");
    assert_eq!(start["buttons"][0]["command"], "roll");
    server.panel_after("roll");
    let last = server.panel_after("hold");
    assert_ne!(last, start);
    drop(server);

    let mut server = Server::start(folder.path());
    assert_eq!(server.panel_after("connect Ann correct-horse\r\ndice"), last);
}

#[test]
fn a_game_with_a_win_rate_can_be_tuned() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["tune", "dice", "--world", WORLD, "--win", "20-30", "--keep", "sides"];
    let report = json_of(folder.path(), &args);
    assert_eq!(report["edits"][0]["key"], "goal", "{report}");
    assert!((0.2..=0.3).contains(&report["after"].as_f64().unwrap()), "{report}");
}

#[test]
fn holding_at_twenty_beats_holding_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let mean_turns = |hold_at| {
        let args =
            ["sim", "dice", "--world", WORLD, "--runs", "500", "--seed", "1", "--hold-at", hold_at];
        json_of(folder.path(), &args)["mean_turns"].as_f64().unwrap()
    };
    // One roll a turn banks 20/6 on average, so 50 takes a little over 15 turns.
    assert!((15.0..16.5).contains(&mean_turns("1")));
    assert!(mean_turns("20") < 8.0);
}

#[test]
fn check_finds_a_mistake_in_the_games_file() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("rooms/inn/1.yaml", include_str!("../world/rooms/inn/1.yaml")),
        ("dice/table.yaml", "sides: 6\nroom: 7\ngoal: 50\n"),
    ] {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let found = &json_of(folder.path(), &["check", "--world", "."])["diagnostics"][0];
    assert_eq!((&found["file"], &found["line"]), (&"dice/table.yaml".into(), &2.into()));
    assert_eq!(found["code"], "missing-room");
    assert_eq!(
        json_of(folder.path(), &["check", "--world", WORLD])["diagnostics"],
        Value::Array(vec![])
    );
}

#[test]
fn init_tells_an_editor_of_the_games_file() {
    let folder = tempfile::tempdir().unwrap();
    assert!(program(folder.path(), &["init", "."]).output().unwrap().status.success());
    let settings = fs::read(folder.path().join(".vscode/settings.json")).unwrap();
    let settings: Value = serde_json::from_slice(&settings).unwrap();
    let schema = "./.chitter/schemas/dice-table.json";
    assert_eq!(settings["yaml.schemas"][schema], "dice/table{,/**/*}.{yaml,yml}");
    assert!(folder.path().join(schema).is_file());
}
