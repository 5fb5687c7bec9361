//! One seed's run.

use std::collections::{BTreeMap, BTreeSet};

use chitter_game::UserId;
use chitter_gateway::{Client, LinkId};
use chitter_host::Host;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    HEIRLOOMS,
    invariants::{self, Verdict},
    lines::{self, ABSENTEE, Deck, NAMES},
};
use crate::harness::{self, Disk, PASSWORD, SECOND, Server};

/// The ways in which the world is edited, and then put back. Each leaves it without errors.
const EDITS: [Edit; 6] = [
    Edit { file: "rooms/town/5.yaml", swap: ("  north: {roomid: 5}", "  # The annex is shut.") },
    Edit { file: "", swap: ("{mobid: 5, count: 2", "{mobid: 2, count: 2") },
    Edit { file: "", swap: ("box", "tub") },
    Edit { file: "", swap: ("zone: Town", "zone: Burrow") },
    Edit { file: "items/901.yaml", swap: ("Cobbles", "Flagstones") },
    Edit { file: "items/903.yaml", swap: ("Square", "Circus") },
];

#[derive(Debug)]
struct Edit {
    /// One to delete, if any.
    file: &'static str,
    /// What to replace in the start room's file.
    swap: (&'static str, &'static str),
}

/// The commands that are meant to take an item out of the world.
const DESTROYERS: [&str; 5] = ["trash ", "sell ", "alchemy ", "despawn", "character delete "];

pub(super) struct Run {
    server: Server,
    database: rusqlite::Connection,
    random: ChaCha8Rng,
    links: [LinkId; 4],
    deck: Deck,
    /// The edit in force, and what it deleted.
    edited: Option<(&'static Edit, Option<String>)>,
    reloads: usize,
    heirlooms: BTreeMap<i32, String>,
    /// A line since the last check may have destroyed one.
    may_have_destroyed: bool,
    issued: BTreeSet<&'static str>,
    diary: Vec<String>,
}

/// What is left of a run that went well.
pub(super) struct Outcome {
    /// The names of the commands that were reached.
    pub(super) issued: BTreeSet<&'static str>,
    /// How many took effect.
    pub(super) reloads: usize,
    /// All that was done, and its answers.
    pub(super) diary: Vec<String>,
}

impl Run {
    pub(super) fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // The harness seeds the game's own dice with the time.
        let mut server = super::server().restart_after(random.random_range(0..1_000_000));
        let links = NAMES.map(|name| server.create(name));
        let absentee = server.create(ABSENTEE);
        server.run(absentee, "quit");
        for (id, link) in HEIRLOOMS.zip(links.into_iter().cycle()) {
            server.ctl(&format!("spawn item {id}"));
            server.run(link, "get all");
        }
        for name in NAMES {
            server.ctl(&format!("role {name} admin"));
            server.ctl(&format!("skillset {name} all 4"));
        }
        let database = server.database();
        let heirlooms = invariants::heirlooms(&invariants::stored(&database)).unwrap();
        assert_eq!(heirlooms.len(), HEIRLOOMS.len());
        let (deck, edited, reloads, issued, diary) = Default::default();
        let may_have_destroyed = false;
        Self {
            server,
            database,
            random,
            links,
            deck,
            edited,
            reloads,
            heirlooms,
            may_have_destroyed,
            issued,
            diary,
        }
    }

    pub(super) fn play(mut self, steps: usize) -> Outcome {
        for step in 1..=steps {
            match self.random.random_range(0..500) {
                _ if self.server.stopped.is_some() => self = self.restart("starts again"),
                0 => self = self.crash(),
                1 => {
                    self.server.act(Host::yield_links);
                    self = self.restart("restarts");
                }
                2..=6 => self.reload(),
                7..=10 => self.hang_up(),
                11..=80 => {
                    let seconds = *[1, 1, 1, 2, 3, 12].choose(&mut self.random).unwrap();
                    self.diary.push(format!("{seconds} s pass"));
                    self.server.wait(seconds * SECOND);
                }
                _ => self.type_a_line(),
            }
            if let Err(why) = self.check(step % 5 == 0) {
                let latest = self.diary[self.diary.len().saturating_sub(12)..].join("\n");
                panic!("{latest}\nAt step {step}: {why}");
            }
        }
        Outcome { issued: self.issued, reloads: self.reloads, diary: self.diary }
    }

    /// The store is what a crash would leave, so that is where items are counted.
    fn check(&mut self, is_thorough: bool) -> Verdict {
        if self.server.host().game().panics() > 0 {
            return Err("the game panicked".to_owned());
        }
        let is_thorough = is_thorough && self.server.stopped.is_none();
        if is_thorough {
            // Any call has positions and vitals stored first.
            self.server.ctl("who");
        }
        let stored = invariants::stored(&self.database);
        let before = std::mem::replace(&mut self.heirlooms, invariants::heirlooms(&stored)?);
        if !std::mem::take(&mut self.may_have_destroyed) {
            invariants::none_is_lost(&before, &self.heirlooms)?;
        }
        if is_thorough {
            let game = self.server.host().game();
            let live = invariants::live(game);
            invariants::everyone_is_somewhere(&live, |room| game.has_room(room))?;
            invariants::all_is_stored(&live, &stored)?;
        }
        Ok(())
    }

    fn type_a_line(&mut self) {
        let who = self.random.random_range(0..NAMES.len());
        let is_waiting = |it: &harness::Client| !it.ready && !it.closed;
        if is_waiting(self.server.client(self.links[who])) {
            self.server.wait(10 * SECOND);
            let latest =
                self.diary.iter().rfind(|it| it.contains(&format!("{} types", NAMES[who])));
            assert!(!is_waiting(self.server.client(self.links[who])), "no answer to {latest:?}");
            return;
        } else if self.server.client(self.links[who]).closed {
            return self.log_in(who);
        }
        let game = self.server.host().game();
        if self.server.client(self.links[who]).hidden {
            self.send(who, PASSWORD);
        } else if game.is_at_pastime(UserId(who as u32 + 1)) {
            let line = lines::in_pastime(&mut self.random);
            self.send(who, &line);
        } else if self.random.random() {
            let line = lines::everyday(&mut self.random);
            self.send(who, &line);
        } else {
            let (usage, line) = self.deck.deal(&mut self.random);
            let misses = ["is not a command", "too badly hurt", "That takes level"];
            let answer = self.send(who, &line);
            let is_missed = misses.iter().any(|it| answer.contains(it))
                || (usage.is_for_mobs && answer.contains("nobody called"));
            match is_missed {
                true => self.deck.put_back(usage),
                false => _ = self.issued.insert(usage.name),
            }
        }
    }

    fn send(&mut self, who: usize, line: &str) -> String {
        self.may_have_destroyed |= DESTROYERS.iter().any(|it| line.contains(it));
        let before = self.server.read(self.links[who]);
        let answer = self.server.run(self.links[who], line);
        self.diary.push(format!("{before}{} types {line:?}\n{answer}", NAMES[who]));
        answer
    }

    /// Whatever the others have done to them, they come back as an admin with every skill.
    fn log_in(&mut self, who: usize) {
        let name = NAMES[who];
        self.server.begin_ctl(&format!("unban {name}"));
        self.server.begin_ctl(&format!("role {name} admin"));
        self.links[who] = self.server.connect();
        let client = Client { takes_data: who == 0, ..Client::default() };
        self.server.describe(self.links[who], client);
        self.send(who, &format!("connect {name} {PASSWORD}"));
        self.server.begin_ctl(&format!("skillset {name} all 4"));
    }

    fn hang_up(&mut self) {
        let who = self.random.random_range(0..NAMES.len());
        if !self.server.client(self.links[who]).closed {
            self.diary.push(format!("{} hangs up", NAMES[who]));
            self.server.hang_up(self.links[who]);
        }
    }

    /// What players have built meanwhile can make a reload fail. The next start has it then.
    fn reload(&mut self) {
        const START_ROOM: &str = "rooms/town/1.yaml";
        let text = self.server.file(START_ROOM);
        if let Some((&Edit { file, swap: (old, new) }, deleted)) = self.edited.take() {
            self.server.write(START_ROOM, &text.replace(new, old));
            deleted.into_iter().for_each(|deleted| self.server.write(file, &deleted));
        } else {
            let edit @ &Edit { file, swap: (old, new) } = EDITS.choose(&mut self.random).unwrap();
            self.server.write(START_ROOM, &text.replace(old, new));
            let deleted = (!file.is_empty()).then(|| self.server.file(file));
            deleted.iter().for_each(|_| self.server.delete(file));
            self.edited = Some((edit, deleted));
        }
        let call = self.server.begin_ctl("reload");
        let (edit, outcome) = (self.edited.as_ref().map(|it| it.0), self.server.outcome(call));
        self.reloads += usize::from(matches!(outcome, Some(Ok(_))));
        self.diary.push(format!("a reload with {edit:?}: {outcome:?}"));
    }

    /// Kills the host with changes on their way to the disk, which may or may not arrive.
    fn crash(mut self) -> Self {
        self.server.set_disk(Disk::Stalled);
        for who in 0..NAMES.len() {
            let (line, client) =
                (lines::everyday(&mut self.random), self.server.client(self.links[who]));
            if client.ready && !client.closed && !client.hidden {
                self.send(who, &line);
            }
        }
        if self.random.random() {
            self.server.write_unnoticed();
        }
        self.restart("crashes")
    }

    /// Those who were connected are carried over, as by the gateway.
    fn restart(mut self, how: &str) -> Self {
        self.diary.push(format!("the host {how}"));
        let is_connected = self.links.map(|link| !self.server.client(link).closed);
        self.server = self.server.restart_after(self.random.random_range(0..30 * SECOND));
        for (who, is_connected) in is_connected.into_iter().enumerate() {
            match is_connected {
                true => self.links[who] = self.server.reseat(UserId(who as u32 + 1)),
                false => self.log_in(who),
            }
        }
        self
    }
}
