//! One seed's run: what happens next, and the checks after it.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use chitter_protocol::LinkId;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    HEIRLOOMS,
    accounts::{self, Accounts},
    bags, caps,
    invariants::{self, OUTCAST, Verdict},
    lines::{ABSENTEE, Deck, NAMES},
    mishaps::{Damage, Mishap},
    players::Performance,
    promises::{Judge, Step, Unheard},
    quests::Progress,
    routines::Routine,
};
use crate::harness::{SECOND, Server};

/// The commands that are meant to take an item out of the world.
const DESTROYERS: [&str; 6] =
    ["trash ", "sell ", "alchemy ", "despawn", "suicide vanish", "character delete "];

/// An imp's order is carried out within this long.
const PINCH_MS: u64 = 3 * SECOND;

pub(super) struct Run {
    pub(super) server: Server,
    pub(super) database: rusqlite::Connection,
    pub(super) random: ChaCha8Rng,
    pub(super) links: [LinkId; NAMES.len()],
    pub(super) deck: Deck,
    /// Those that are to come before any comes again.
    pub(super) routines: Vec<&'static Routine>,
    pub(super) routine: Option<Performance>,
    pub(super) damage: Damage,
    /// What has been done since the last check.
    pub(super) step: Step,
    /// This, and the next, are as of the last check.
    pub(super) accounts: Accounts,
    heirlooms: BTreeMap<i32, String>,
    /// The heirlooms that are inside bags.
    packed: BTreeSet<i32>,
    progress: Progress,
    reader: accounts::Reader,
    /// When each player was last given an order by an imp.
    pinched: BTreeMap<usize, u64>,
    pub(super) unheard: Unheard,
    pub(super) reloads: usize,
    pub(super) issued: BTreeSet<&'static str>,
    pub(super) diary: Vec<String>,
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
        server.ctl(&format!("ban {OUTCAST} for 7 days"));
        let mut run = Self {
            database: server.database(),
            server,
            random,
            links,
            deck: Deck::default(),
            routines: Vec::new(),
            routine: None,
            damage: Damage::default(),
            step: Step::default(),
            accounts: Accounts::new(),
            heirlooms: BTreeMap::new(),
            packed: BTreeSet::new(),
            progress: Progress::default(),
            reader: accounts::Reader::default(),
            pinched: BTreeMap::new(),
            unheard: Unheard::default(),
            reloads: 0,
            issued: BTreeSet::new(),
            diary: Vec::new(),
        };
        for who in 0..NAMES.len() {
            run.appoint(who);
        }
        run.step = Step::default();
        run.check(false).unwrap();
        assert_eq!(run.heirlooms.len(), HEIRLOOMS.len());
        run
    }

    pub(super) fn play(mut self, steps: usize) -> Outcome {
        for step in 1..=steps {
            self.step.away = self.unlinked();
            self = self.take_step();
            if let Err(why) = self.check(step % 5 == 0) {
                let latest = self.diary[self.diary.len().saturating_sub(20)..].join("\n");
                panic!("{latest}\nAt step {step}: {why}");
            }
        }
        Outcome { issued: self.issued, reloads: self.reloads, diary: self.diary }
    }

    fn take_step(mut self) -> Self {
        if self.server.stopped.is_some() {
            return self.start_again();
        } else if let Some(routine) = self.routine.take() {
            return self.perform(routine);
        }
        let mishap = match self.random.random_range(0..1000) {
            0 => Mishap::Crash,
            1 => Mishap::Restart,
            2 => Mishap::ClockAhead,
            3 => Mishap::LostDatabase,
            4 => Mishap::LostWorld,
            5 => Mishap::BrokenEdit,
            6 => Mishap::LostFile,
            7 => Mishap::ClockRight,
            8..=11 => Mishap::SoundEdit,
            12..=19 => Mishap::Repair,
            other => {
                match other {
                    20..=27 => self.hang_up(),
                    28..=47 => self.begin_routine(),
                    48..=167 => {
                        let seconds = *[1, 1, 1, 2, 3, 12].choose(&mut self.random).unwrap();
                        self.wait(seconds);
                    }
                    _ => self.type_a_line(),
                }
                return self;
            }
        };
        self.suffer(mishap)
    }

    pub(super) fn now(&self) -> u64 {
        self.server.host().game().now()
    }

    pub(super) fn wait(&mut self, seconds: u64) {
        self.diary.push(format!("{seconds} s pass"));
        self.step.has_time_passed = true;
        self.server.wait(seconds * SECOND);
    }

    pub(super) fn ctl(&mut self, line: &str) {
        self.diary.push(format!("ctl {line}"));
        self.step.lines.push((None, line.to_owned()));
        self.server.begin_ctl(line);
    }

    /// Puts in the square the marked items that have been destroyed.
    pub(super) fn replace_heirlooms(&mut self) {
        for id in Vec::from_iter(HEIRLOOMS.filter(|id| !self.heirlooms.contains_key(id))) {
            self.ctl(&format!("spawn item {id}"));
        }
    }

    fn unlinked(&self) -> BTreeSet<usize> {
        (0..NAMES.len()).filter(|&who| self.server.client(self.links[who]).closed).collect()
    }

    /// The store is what a crash would leave, so that is what is judged.
    fn check(&mut self, is_thorough: bool) -> Verdict {
        if self.server.host().game().panics() > 0 {
            return Err("the game panicked".to_owned());
        }
        let is_thorough = is_thorough && self.server.stopped.is_none();
        if is_thorough {
            // Any call has positions and vitals stored first.
            self.server.ctl("who");
            let listing = self.server.ctl("item list crown");
            caps::the_game_counts_what_is_stored(&invariants::stored(&self.database), &listing)?;
        }
        invariants::the_ban_is_kept(&self.database)?;
        let stored = invariants::stored(&self.database);
        caps::the_max_is_kept(&stored)?;
        let before = mem::replace(&mut self.heirlooms, invariants::heirlooms(&stored)?);
        let packed = mem::replace(&mut self.packed, bags::packed(&stored)?);
        let is_typed = |word: &&str| self.step.lines.iter().any(|(_, line)| line.contains(word));
        let destroyers = Vec::from_iter(DESTROYERS.into_iter().filter(is_typed));
        if destroyers.is_empty() {
            invariants::none_is_lost(&before, &self.heirlooms)?;
        } else if destroyers.into_iter().all(bags::spares_contents) {
            bags::contents_survive(&packed, &self.heirlooms)?;
        }
        self.progress.only_goes_forward(&stored, &self.step)?;
        let accounts = self.reader.read(&self.database, &stored);
        self.judge(accounts)?;
        if is_thorough {
            let game = self.server.host().game();
            let live = invariants::live(game);
            invariants::no_timer_is_overlong(&stored, game)?;
            invariants::everyone_is_somewhere(&live, |room| game.has_room(room))?;
            invariants::all_is_stored(&live, &stored)?;
        }
        Ok(())
    }

    fn judge(&mut self, after: Accounts) -> Verdict {
        let (before, now) = (mem::replace(&mut self.accounts, after), self.now());
        let (mut step, after) = (mem::take(&mut self.step), &self.accounts);
        step.dropped = &self.unlinked() - &step.away;
        step.heard.extend(self.links.into_iter().map(|it| self.server.read(it)).enumerate());
        let pinched = (0..before.len()).filter(|&who| before[who].pinches != after[who].pinches);
        self.pinched.extend(pinched.map(|who| (who, now)));
        step.excused.extend(self.pinched.keys());
        self.pinched.retain(|_, at| at.abs_diff(now) <= PINCH_MS);
        Judge { step: &step, before: &before, after }.all()?;
        self.unheard.never_arrive(&step, after)
    }
}
