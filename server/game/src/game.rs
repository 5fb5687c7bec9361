//! The game as its drivers see it: lines and time in, output and changes out.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use chitter_content::{self as content, Content, MobId, Race, RoomId, Rules};
use chitter_rulebook::Chance;
use chitter_text::markup;
use rustc_hash::FxHashMap;

use crate::{
    Change, Output, Snapshot, Urgency, UserId,
    agenda::{Agenda, Timer},
    clients::{Clients, Stale},
    commands,
    cost::Costs,
    recovery::Recovery,
    repeats,
    script::{ScriptEngine, Scripts},
    state::{ActorId, SavedClock, Undoable, World},
    systems::{access::hearing::Quotation, party::Parties, talk::Backlog},
};

/// A world to play: its definitions, its rules, and an engine that holds its scripts.
pub struct Setup {
    pub content: Rc<Content>,
    pub rules: Rules,
    pub scripts: Rc<dyn ScriptEngine>,
}

/// The world has no room for players to start in.
#[derive(Debug, thiserror::Error)]
#[error("the world has no room to start in")]
pub struct NoRooms;

impl Setup {
    pub(crate) fn verify(&self) -> Result<(), NoRooms> {
        let rooms = [self.rules.start_room, self.rules.death_room];
        rooms.iter().all(|room| self.content.rooms.contains_key(room)).then_some(()).ok_or(NoRooms)
    }
}

pub struct Game {
    pub(crate) content: Rc<Content>,
    pub(crate) rules: Rules,
    pub(crate) scripts: Scripts,
    /// Each mob's definition, shared by the instances whose spawn entry changes nothing in it.
    pub(crate) templates: BTreeMap<MobId, Rc<content::Mob>>,
    /// The rooms that mutators, scripts or portals have added to.
    pub(crate) amended: FxHashMap<RoomId, Arc<content::Room>>,
    /// How often each of a mob's conversations has been held.
    pub(crate) conversations_heard: BTreeMap<(MobId, usize), u32>,
    /// The player whose command the room is not to be told of.
    pub(crate) hushed: Option<ActorId>,
    /// What the player whose command is running has typed with it.
    pub(crate) quotation: Option<Quotation>,
    pub(crate) plain_race: Race,
    pub(crate) world: World,
    pub(crate) parties: Undoable<Parties>,
    pub(crate) clients: Clients,
    pub(crate) costs: Costs,
    pub(crate) broadcasts: Backlog,
    /// Where the console last teleported to.
    pub(crate) console_room: Option<RoomId>,
    pub(crate) agenda: Agenda,
    pub(crate) chance: Chance,
    pub(crate) clock: SavedClock,
    /// Unix milliseconds.
    pub(crate) now: u64,
    pub(crate) output: Vec<Output>,
    pub(crate) recovery: Recovery,
}

impl Game {
    /// Starts a game at `now`, in Unix milliseconds, carrying on from `saved`.
    pub fn new(setup: Setup, saved: Snapshot, seed: u64, now: u64) -> Result<Self, NoRooms> {
        setup.verify()?;
        let mut game = Self {
            scripts: Scripts::new(setup.scripts, &setup.content),
            content: setup.content,
            rules: setup.rules,
            templates: BTreeMap::new(),
            amended: FxHashMap::default(),
            conversations_heard: BTreeMap::new(),
            hushed: None,
            quotation: None,
            plain_race: Race::plain(),
            world: World::default(),
            parties: Undoable::default(),
            clients: Clients::default(),
            costs: Costs::default(),
            broadcasts: Backlog::default(),
            console_room: None,
            agenda: Agenda::default(),
            chance: Chance::new(seed),
            clock: saved.clock,
            now,
            output: Vec::new(),
            recovery: Recovery::default(),
        };
        game.restore(saved);
        game.schedule_round();
        game.catch_up();
        Ok(game)
    }

    /// Runs a line that a player typed, and whatever it queues without a wait.
    pub fn command(&mut self, user: UserId, line: &str) {
        let Some(actor) = self.world.user(user) else { return };
        let round = self.clock.round;
        if let Some(player) = self.world.mind_mut(actor).player_mut() {
            player.last_input_round = round;
        }
        self.clients.mark(user, Stale::Everything);
        let start = self.output.len();
        commands::take_line(self, actor, &markup::shield(line));
        self.settle();
        repeats::sum(&mut self.output, start);
    }

    /// Lets time pass until `now`, running every round and timer on the way.
    pub fn advance(&mut self, now: u64) {
        while !self.advance_briefly(now) {}
    }

    /// As [`Self::advance`], but it stops after a zone's reset or a part of a crowded round, so that
    /// commands can come between. Says whether it reached `now`.
    pub fn advance_briefly(&mut self, now: u64) -> bool {
        while let Some((at, timer)) = self.agenda.pop_due(now) {
            let is_long = matches!(timer, Timer::Reset(_) | Timer::Turns(_));
            self.now = self.now.max(at);
            self.run_timer(timer);
            if is_long && self.next_due().is_some_and(|at| at <= now) {
                return false;
            }
        }
        self.now = self.now.max(now);
        true
    }

    /// Jumps to `now` after a pause, without playing the rounds that were missed.
    pub fn resume_at(&mut self, now: u64) {
        self.now = self.now.max(now);
    }

    /// When [`Self::advance`] next has work to do.
    pub fn next_due(&self) -> Option<u64> {
        self.agenda.next_due()
    }

    /// The time that the game has reached, in Unix milliseconds.
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What has been said to players, and asked of the driver, since the last call.
    pub fn take_output(&mut self) -> Vec<Output> {
        self.feed_clients();
        std::mem::take(&mut self.output)
    }

    /// What has changed since it was last taken. Stored together, the changes are consistent: an
    /// item is in exactly one of the records.
    pub fn take_changes(&mut self, urgency: Urgency) -> Vec<Change> {
        let mut changes = self.world.take_changes(urgency);
        if !changes.is_empty() {
            changes.push(Change::Clock(self.clock));
        }
        changes
    }

    /// Whether [`Urgency::Sweep`] has begun, and has more to give.
    pub fn is_mid_sweep(&self) -> bool {
        self.world.is_mid_sweep()
    }

    pub(crate) fn schedule_round(&mut self) {
        self.agenda.schedule(self.now + self.rules.round_ms, Timer::Round);
    }

    /// Room 0 stands for the start room.
    pub(crate) fn real_room(&self, room: RoomId) -> RoomId {
        if room == RoomId(0) { self.rules.start_room } else { room }
    }

    /// The other rooms that this one's exits lead to.
    pub(crate) fn neighbours(&self, room: RoomId) -> BTreeSet<RoomId> {
        self.room(room).exits.iter().map(|exit| exit.to).filter(|&to| to != room).collect()
    }
}
