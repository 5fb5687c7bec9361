//! Stands in for the shell and the gateway. It carries out each effect by hand, so that a test can
//! withhold a commit, fail it, or kill the host with one outstanding.

mod callers;
mod minigames;

use std::{
    collections::BTreeMap,
    fs, mem,
    net::IpAddr,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use chitter_content::{ItemId, RoomId, WorldReader};
use chitter_editing::WorldFolder;
use chitter_game::{CharacterView, RoomView, UserId};
use chitter_host::{Archive, Batch, Effect, Host, Options, Secrets};
use chitter_protocol::{Answer, Event, LinkId, Reply, ResumedLink, Status};
use chitter_settings::Config;
use chitter_store::{FILE_NAME, Store, Writer};
use chitter_text::{Package, Preferences};
use serde_json::Value;
use tempfile::TempDir;

pub(crate) use self::callers::sign_in;

pub(crate) const SECOND: u64 = 1000;
pub(crate) const MINUTE: u64 = 60 * SECOND;
pub(crate) const HOUR: u64 = 60 * MINUTE;
pub(crate) const DAY: u64 = 24 * HOUR;

/// The first moment of 2026.
pub(crate) const START: u64 = 1_767_225_600_000;

/// The world's folder, within the data folder.
const WORLD: &str = "world";

pub(crate) const CLAIM_CODE: &str = "OPENSESAME";
pub(crate) const PASSWORD: &str = "correct horse";

pub(crate) const SWORD: ItemId = ItemId(1);
pub(crate) const BUN: ItemId = ItemId(2);
pub(crate) const TAIL: ItemId = ItemId(3);
pub(crate) const ACORN: ItemId = ItemId(4);

pub(crate) const SQUARE: RoomId = RoomId(1);
pub(crate) const DEN: RoomId = RoomId(2);
pub(crate) const GARDEN: RoomId = RoomId(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Disk {
    Working,
    /// A commit stays outstanding until the test finishes it.
    Stalled,
    Full,
}

/// One connection, as its player would know it.
#[derive(Default)]
pub(crate) struct Client {
    unread: String,
    /// Whether the host would take another line.
    pub(crate) ready: bool,
    /// How long after its last line the host wants the next.
    pub(crate) delay: Duration,
    pub(crate) hidden: bool,
    pub(crate) closed: bool,
    pub(crate) data: Vec<Arc<Package>>,
    pub(crate) preferences: Option<Preferences>,
    /// If it is a call.
    pub(crate) answer: Option<Answer>,
}

pub(crate) struct Server {
    host: Host,
    writer: Writer,
    dir: TempDir,
    config: Config,
    world_folder: WorldFolder,
    archive: Archive,
    pub(crate) status: Status,
    now: u64,
    clients: BTreeMap<LinkId, Client>,
    disk: Disk,
    outstanding: Option<Arc<Batch>>,
    /// While this is `Some`, password, editing and archive jobs gather in it.
    withheld: Option<Vec<Effect>>,
    pub(crate) stopped: Option<Result<(), String>>,
}

impl Server {
    pub(crate) fn new() -> Self {
        Self::with(&[])
    }

    /// A first start, with these `KEY=VALUE` settings.
    pub(crate) fn with(settings: &[&str]) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), settings)
    }

    pub(crate) fn in_folder(dir: TempDir, settings: &[&str]) -> Self {
        let settings = ["security.password_hash=fast"].iter().chain(settings);
        let config = Config::load(None, &settings.map(|&it| it.into()).collect::<Vec<_>>());
        let files = include_str!("world.txt").split("=== ").filter_map(|it| it.split_once('\n'));
        files.for_each(|(path, text)| write_file(&dir.path().join(WORLD).join(path), text));
        Self::start(dir, config.unwrap(), START)
    }

    fn start(dir: TempDir, config: Config, now: u64) -> Self {
        let folder = dir.path().join(WORLD);
        let (reader, files) = WorldReader::open(&folder, GAMES).unwrap();
        let loader = chitter_script::loader(files, config.rules.clone(), GAMES);
        let mut world_folder = WorldFolder::new(Some(reader), loader);
        let world = world_folder.world().clone();
        world_folder.consult(chitter_host::stored_records(dir.path().to_owned()));
        let Store { reader, writer } = Store::open(dir.path(), Duration::ZERO).unwrap();
        let archive = Archive::new(dir.path(), &config);
        let options = Options {
            config: config.clone(),
            seed: now,
            start_info: chitter_protocol::StartInfo {
                claim_code: CLAIM_CODE.into(),
                ..Default::default()
            },
            secrets: Secrets::new(std::array::from_fn(|at| now.to_le_bytes()[at % 8])),
            backups: archive.list(),
        };
        let host = Host::new(world, reader, options, now).unwrap();
        let (clients, disk) = (BTreeMap::new(), Disk::Working);
        let (outstanding, withheld, stopped) = (None, None, None);
        let mut server = Self {
            host,
            writer,
            dir,
            config,
            world_folder,
            archive,
            status: Status::default(),
            now,
            clients,
            disk,
            outstanding,
            withheld,
            stopped,
        };
        server.carry_out_effects();
        server
    }

    /// Kills the host where it stands, and starts another after `downtime`.
    pub(crate) fn restart_after(self, downtime: u64) -> Self {
        let now = self.now + downtime;
        self.restart_at(now)
    }

    /// Likewise, with the clock set to any time.
    pub(crate) fn restart_at(self, now: u64) -> Self {
        drop((self.host, self.writer));
        Self::start(self.dir, self.config, now)
    }

    pub(crate) fn restart(self) -> Self {
        self.restart_after(0)
    }

    pub(crate) fn database(&self) -> rusqlite::Connection {
        open_database(self.dir.path())
    }

    pub(crate) fn data(&self) -> &Path {
        self.dir.path()
    }

    /// Where a file or folder of the world is.
    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.dir.path().join(WORLD).join(file)
    }

    pub(crate) fn file(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// Writes a file of the world, with no watcher to see it.
    pub(crate) fn write(&self, file: &str, text: &str) {
        write_file(&self.path(file), text);
    }

    /// Likewise, with `new` in place of `old`.
    #[track_caller]
    pub(crate) fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.file(file);
        assert_has(&text, old);
        self.write(file, &text.replacen(old, new, 1));
    }

    pub(crate) fn delete(&self, file: &str) {
        fs::remove_file(self.path(file)).unwrap();
    }

    /// Does as the watcher does after a change, and lets time pass.
    pub(crate) fn notice(&mut self, then_wait: u64) {
        self.act(Host::files_changed);
        self.wait(then_wait);
    }

    pub(crate) fn set_disk(&mut self, disk: Disk) {
        self.disk = disk;
        self.carry_out_effects();
    }

    /// Writes the outstanding batch, if there is one, but does not tell the host.
    pub(crate) fn write_unnoticed(&mut self) -> bool {
        self.outstanding.take().map(|batch| batch.commit(&mut self.writer).unwrap()).is_some()
    }

    /// Lets one commit through a stalled disk.
    pub(crate) fn finish_commit(&mut self) {
        if self.write_unnoticed() {
            self.act(|host| host.commit_done(Ok(())));
        }
    }

    pub(crate) fn withhold_jobs(&mut self) {
        self.withheld = Some(Vec::new());
    }

    pub(crate) fn jobs_withheld(&self) -> usize {
        self.withheld.as_ref().map_or(0, Vec::len)
    }

    /// Does the withheld editing job now, but tells the host only after `meanwhile`.
    pub(crate) fn finish_work_after(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        let Some([Effect::Work(job)]) = self.withheld.as_deref() else { panic!("not one job") };
        let outcome = self.world_folder.run(job);
        self.withheld = None;
        meanwhile(self);
        self.act(|host| host.work_done(outcome));
    }

    pub(crate) fn finish_jobs(&mut self) {
        self.withheld.take().into_iter().flatten().for_each(|job| self.carry_out(job));
        self.carry_out_effects();
    }

    /// Lets time pass, waking the host only when it asks to be woken.
    pub(crate) fn wait(&mut self, millis: u64) {
        let end = self.now + millis;
        while self.now < end {
            self.now = self.host.next_due().clamp(self.now + 1, end);
            self.act(|_| {});
        }
    }

    /// Lets time pass in one leap, as it does for a suspended machine.
    pub(crate) fn leap(&mut self, millis: u64) {
        self.now += millis;
        self.act(|_| {});
    }

    pub(crate) fn shut_down(&mut self) {
        self.act(Host::shut_down);
    }

    pub(crate) fn connect_from(&mut self, address: &str) -> LinkId {
        let (link, address): (_, IpAddr) = (self.new_link(), address.parse().unwrap());
        self.act(|host| host.event(Event::Connected { link, address }));
        link
    }

    pub(crate) fn connect(&mut self) -> LinkId {
        self.connect_from("192.0.2.1")
    }

    /// Does as the gateway does for a player whom an earlier host had.
    pub(crate) fn reseat(&mut self, user: UserId) -> LinkId {
        let (link, address, client) = (self.new_link(), [192, 0, 2, 1].into(), Default::default());
        let seat = ResumedLink {
            link,
            address,
            client,
            user: Some(user.0),
            was_interrupted: false,
            awaits: None,
        };
        self.act(|host| host.reseat(seat));
        link
    }

    pub(crate) fn describe(&mut self, link: LinkId, client: chitter_protocol::Client) {
        self.act(|host| host.event(Event::Described { link, client }));
    }

    /// Connects as the page does, and types a first line.
    pub(crate) fn browse(&mut self, line: &str) -> LinkId {
        let (link, name) = (self.connect(), Some("browser".to_owned()));
        let page = chitter_protocol::Client {
            name,
            is_browser: true,
            takes_data: true,
            ..Default::default()
        };
        self.describe(link, page);
        self.send(link, line);
        link
    }

    pub(crate) fn hang_up(&mut self, link: LinkId) {
        self.clients.get_mut(&link).unwrap().closed = true;
        self.act(|host| host.event(Event::Disconnected { link }));
    }

    /// Types a line, leaving the answer unread.
    #[track_caller]
    pub(crate) fn send(&mut self, link: LinkId, line: &str) {
        let client = self.clients.get_mut(&link).unwrap();
        assert!(mem::take(&mut client.ready) && !client.closed, "not ready for {line:?}");
        client.delay = Duration::ZERO;
        self.act(|host| host.event(Event::Line { link, text: line.to_owned() }));
    }

    /// What has arrived since it was last read.
    pub(crate) fn read(&mut self, link: LinkId) -> String {
        mem::take(&mut self.clients.get_mut(&link).unwrap().unread)
    }

    /// Types lines, and gives the answer to the last.
    #[track_caller]
    pub(crate) fn run(&mut self, link: LinkId, lines: &str) -> String {
        for line in lines.split('\n') {
            self.read(link);
            self.send(link, line);
        }
        self.read(link)
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, link: LinkId, lines: &str, expected: &str) {
        assert_has(&self.run(link, lines), expected);
    }

    /// Types a line every round until `done`.
    #[track_caller]
    pub(crate) fn repeat(&mut self, link: LinkId, line: &str, done: impl Fn(&Self) -> bool) {
        for _ in 0..100 {
            self.send(link, line);
            self.wait(SECOND);
            if done(self) {
                return;
            }
        }
        panic!("{line:?} never got there:\n{}", self.read(link));
    }

    #[track_caller]
    pub(crate) fn create(&mut self, name: &str) -> LinkId {
        let link = self.connect();
        self.expect(link, &format!("create {name} {PASSWORD}"), "Exits:");
        link
    }

    #[track_caller]
    pub(crate) fn create_admin(&mut self, name: &str) -> LinkId {
        let link = self.create(name);
        self.expect(link, &format!("claim {CLAIM_CODE}"), "Your role is now admin");
        link
    }

    #[track_caller]
    pub(crate) fn log_in(&mut self, name: &str) -> LinkId {
        let link = self.connect();
        self.expect(link, &format!("connect {name} {PASSWORD}"), "Exits:");
        link
    }

    pub(crate) fn client(&self, link: LinkId) -> &Client {
        &self.clients[&link]
    }

    pub(crate) fn host(&self) -> &Host {
        &self.host
    }

    /// The characters who are in the world.
    pub(crate) fn characters(&self) -> Vec<CharacterView> {
        (1..20).filter_map(|id| self.host.game().view_character(UserId(id))).collect()
    }

    #[track_caller]
    pub(crate) fn character(&self, name: &str) -> CharacterView {
        self.characters().into_iter().find(|it| it.name == name).expect("not in the world")
    }

    pub(crate) fn room(&self, room: RoomId) -> RoomView {
        self.host.game().view_room(room)
    }

    fn new_link(&mut self) -> LinkId {
        let link = LinkId(self.clients.len() as u64 + 1);
        self.clients.insert(link, Client::default());
        link
    }

    pub(crate) fn act(&mut self, action: impl FnOnce(&mut Host)) {
        self.host.tick(self.now);
        action(&mut self.host);
        self.carry_out_effects();
    }

    fn carry_out_effects(&mut self) {
        while self.stopped.is_none() {
            let effects = self.host.take_effects();
            if !effects.is_empty() {
                effects.into_iter().for_each(|effect| self.carry_out(effect));
            } else if self.disk == Disk::Working && self.write_unnoticed() {
                self.host.commit_done(Ok(()));
            } else if self.disk == Disk::Full && self.outstanding.take().is_some() {
                self.host.commit_done(Err("no room on the disk".to_owned()));
            } else {
                break;
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match (effect, &mut self.withheld) {
            (job @ (Effect::Hash(_) | Effect::Work(_) | Effect::Archive(_)), Some(withheld)) => {
                withheld.push(job)
            }
            (Effect::Hash(job), _) => self.host.password_done(job.run()),
            (Effect::Work(job), _) => self.host.work_done(self.world_folder.run(&job)),
            (Effect::Archive(chore), _) => self.host.archive_done(self.archive.run(chore)),
            (Effect::Publish(status), _) => self.status = *status,
            (Effect::Commit(batch), _) => {
                assert!(self.outstanding.replace(batch).is_none(), "two commits at once");
            }
            (Effect::Send(link, replies), _) => self.clients.get_mut(&link).unwrap().take(replies),
            (Effect::Restart, _) => self.host.restart_failed("There is no gateway."),
            (Effect::Stop(outcome), _) => self.stopped = Some(outcome),
        }
    }
}

impl Client {
    /// Each value that a GMCP package has had.
    pub(crate) fn received(&self, name: &str) -> Vec<Value> {
        self.data.iter().filter(|it| it.name == name).map(|it| it.json.parse().unwrap()).collect()
    }

    /// The token that a page would now hold. It must have been told something.
    #[track_caller]
    pub(crate) fn token(&self) -> Option<String> {
        self.received("Chitter.Session").pop().unwrap()["token"].as_str().map(str::to_owned)
    }

    fn take(&mut self, replies: Vec<Reply>) {
        for reply in replies {
            match reply {
                _ if self.closed => {}
                Reply::Text(text) => self.unread += &format!("{text}\n"),
                Reply::Prompt(text) => self.unread += &text.to_string(),
                Reply::PromptAgain => unreachable!("only the supervisor sends this"),
                Reply::HideInput(hidden) => self.hidden = hidden,
                Reply::Delay(delay) => self.delay = self.delay.max(delay),
                Reply::Ready => self.ready = true,
                Reply::Close => self.closed = true,
                Reply::Data(package) => self.data.push(package),
                Reply::Prefer(preferences) => self.preferences = Some(preferences),
                Reply::Answer(answer) => {
                    assert!(self.answer.replace(answer).is_none(), "two answers to one call");
                }
            }
        }
    }
}

fn write_file(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

pub(crate) fn open_database(dir: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(dir.join(FILE_NAME)).unwrap()
}

#[track_caller]
pub(crate) fn assert_has(seen: &str, expected: &str) {
    assert!(seen.contains(expected), "expected {expected:?} in:\n{seen}");
}

/// The minigames of the shipped world.
pub(crate) const GAMES: &[chitter_content::Plugin] = &[
    chitter_content::Plugin::of::<chitter_delve::Delve>(),
    chitter_content::Plugin::of::<chitter_breach::Breach>(),
];
