//! Work that is waiting: for its time, or for the current command or hook to finish.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{BuffId, QuestId, QuestToken, RoomId, ZoneName};
use chitter_text::Text;

use crate::{
    Game, UserId,
    commands::{self, Source},
    pastimes::breach,
    state::{ActorId, Item},
    systems::{
        bearings, buffs, combat, mobs,
        mutators::{self, Place},
        post, quests, reset, retinue, rooms, round, spawning, swarm,
    },
};

/// The most follow-ups that scripts may add from within the follow-ups of one step. Only scripts
/// that keep setting each other off get this far.
const MAX_CHAINED: usize = 500;

/// The most commands that may be waiting for one actor.
const MAX_WAITING_COMMANDS: u32 = 100;

/// How long a timer that has panicked waits to be tried again. The wait doubles each time.
const FIRST_RETRY_MS: u64 = 1000;
const LONGEST_RETRY_MS: u64 = 300_000;

/// Work for a set time. A timer checks that it is still wanted, so none needs cancelling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Command {
        order: u64,
        actor: ActorId,
        line: String,
        source: Source,
    },
    /// A helper called from within range arrives.
    Answer(ActorId),
    /// The mobs in a room react to someone who came in.
    Notice(RoomId),
    Round,
    /// A part of a crowded round.
    Turns(Box<round::Cast>),
    Respawn(RoomId),
    Reset(ZoneName),
    LinkDead(UserId),
    /// A player whose servants outlasted a restart may not have come back.
    Absent(UserId),
    /// Someone at one of the Breach's tables may have run out of time.
    Tables,
    Mutators(Place),
    /// A room's temporary exits and containers may be due to go.
    Fade(RoomId),
    Hammer,
    /// A player who is walking to a landmark takes a step.
    Journey(ActorId),
}

/// Work for as soon as the current command or hook is over.
#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    Command {
        actor: ActorId,
        line: String,
        source: Source,
    },
    Tell(ActorId, Text),
    GiveBuff(ActorId, BuffId),
    TakeBuff(ActorId, BuffId),
    /// A permanent buff has been put in place.
    BuffStarted(ActorId, BuffId),
    BuffEnded(ActorId, BuffId),
    GiveQuest(ActorId, QuestToken),
    EraseQuest(ActorId, QuestId),
    ItemFound(ActorId, Item),
    ItemLost(ActorId, Item),
    /// A fighter's foe has fallen or gone.
    FoeLost(ActorId),
    Reset(ZoneName),
}

#[derive(Default)]
pub(crate) struct Agenda {
    timers: BTreeSet<(u64, Timer)>,
    /// Those that go by the game's clock, which stands still while the server is down.
    by_round: BTreeSet<(u64, Timer)>,
    /// The timers that panicked when they last ran: when each runs again, and after what wait.
    retries: BTreeMap<Timer, (u64, u64)>,
    follow_ups: VecDeque<FollowUp>,
    commands_scheduled: u64,
    /// While follow-ups are running, how many more of them scripts have added.
    chained: Option<usize>,
    /// The zones that have been reset in this step.
    pub(crate) just_reset: BTreeSet<ZoneName>,
    /// No timed reset runs before this.
    pub(crate) next_reset_from: u64,
}

impl Agenda {
    pub(crate) fn schedule(&mut self, at: u64, timer: Timer) {
        self.timers.insert((at, timer));
    }

    pub(crate) fn schedule_round(&mut self, round: u64, timer: Timer) {
        self.by_round.insert((round, timer));
    }

    fn retry(&mut self, timer: Timer, now: u64) {
        let mut wait = FIRST_RETRY_MS;
        if let Some((at, last_wait)) = self.retries.remove(&timer) {
            self.timers.remove(&(at, timer.clone()));
            wait = (last_wait * 2).min(LONGEST_RETRY_MS);
        }
        self.retries.insert(timer.clone(), (now + wait, wait));
        self.schedule(now + wait, timer);
    }

    pub(crate) fn pop_due_in(&mut self, round: u64) -> Option<Timer> {
        self.by_round.first().filter(|(at, _)| *at <= round)?;
        self.by_round.pop_first().map(|(_, timer)| timer)
    }

    pub(crate) fn follow_up(&mut self, work: FollowUp) {
        self.follow_ups.push_back(work);
    }

    pub(crate) fn backlog(&self) -> usize {
        self.follow_ups.len()
    }

    /// Says whether a script may keep what it has added to `backlog`, and takes that back if not.
    /// Refusing at the source, rather than emptying the queue, loses nobody else's work.
    pub(crate) fn admit_since(&mut self, backlog: usize) -> bool {
        let added = self.follow_ups.len().saturating_sub(backlog);
        let Some(chained) = self.chained.as_mut().filter(|_| added > 0) else { return true };
        *chained += added;
        if *chained > MAX_CHAINED {
            self.follow_ups.truncate(backlog);
        }
        *chained <= MAX_CHAINED
    }

    /// Whether follow-ups are running.
    pub(crate) fn is_settling(&self) -> bool {
        self.chained.is_some()
    }

    pub(crate) fn commands_scheduled(&self) -> u64 {
        self.commands_scheduled
    }

    /// Drops the follow-ups, and all but the first `kept` commands that were ever scheduled. Gives
    /// the actor of each of those.
    fn abandon_step(&mut self, kept: u64) -> Vec<ActorId> {
        self.follow_ups.clear();
        self.just_reset.clear();
        self.chained = None;
        let mut actors = Vec::new();
        self.timers.retain(|(_, timer)| match *timer {
            Timer::Command { order, actor, .. } if order > kept => {
                actors.push(actor);
                false
            }
            _ => true,
        });
        actors
    }

    pub(crate) fn next_due(&self) -> Option<u64> {
        self.timers.first().map(|&(at, _)| at)
    }

    pub(crate) fn pop_due(&mut self, now: u64) -> Option<(u64, Timer)> {
        self.next_due().filter(|&at| at <= now).and_then(|_| self.timers.pop_first())
    }
}

impl Game {
    /// Has `actor` run `line` after a wait. A mob's waits add up, and its commands keep their order.
    pub(crate) fn queue_command(
        &mut self,
        actor: ActorId,
        line: &str,
        wait_ms: u64,
        source: Source,
    ) {
        let (now, line) = (self.now, line.to_owned());
        let is_mob = self.world[actor].mob().is_some();
        let author = is_mob.then(|| self.quoted_in(&line)).flatten();
        let mind = self.world.mind_mut(actor);
        let behind_others = is_mob && mind.waiting_commands > 0;
        if wait_ms == 0 && !behind_others {
            return self.agenda.follow_up(FollowUp::Command { actor, line, source });
        }
        if mind.waiting_commands >= MAX_WAITING_COMMANDS {
            return;
        }
        let at = if behind_others { mind.busy_until } else { now }.saturating_add(wait_ms);
        // No wait is shorter than a turn, so commands that queue each other always let time pass.
        let at = at.max(now + self.rules.turn_ms);
        mind.busy_until = at;
        mind.waiting_commands += 1;
        self.agenda.commands_scheduled += 1;
        let order = self.agenda.commands_scheduled;
        let source = author.map_or(source, Source::Quoting);
        self.agenda.schedule(at, Timer::Command { order, actor, line, source });
    }

    /// Whether so many commands are waiting for an actor that more might be dropped.
    pub(crate) fn is_swamped(&self, actor: ActorId) -> bool {
        self.world[actor].mind.waiting_commands >= MAX_WAITING_COMMANDS / 2
    }

    /// Runs a timer as one step. If that panics, it is tried again later.
    pub(crate) fn run_timer(&mut self, timer: Timer) {
        // The next round takes the place of one that failed, and a command is never run late.
        let is_wanted_later =
            !matches!(timer, Timer::Round | Timer::Turns(_) | Timer::Command { .. });
        let again = is_wanted_later.then(|| timer.clone());
        let has_ended = self.attempt(|game| {
            game.fire(timer);
            game.settle();
        });
        match again {
            Some(timer) if has_ended => _ = self.agenda.retries.remove(&timer),
            Some(timer) => self.agenda.retry(timer, self.now),
            None => {}
        }
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Command { actor, line, source, .. } if self.world.is_present(actor) => {
                self.world.mind_mut(actor).waiting_commands -= 1;
                commands::run(self, actor, &line, source);
            }
            Timer::Answer(helper) if self.world.is_present(helper) => swarm::jump(self, helper),
            Timer::Journey(walker) if self.world.is_present(walker) => {
                bearings::go_on(self, walker)
            }
            Timer::Command { .. } | Timer::Answer(_) | Timer::Journey(_) => {}
            Timer::Notice(room) => mobs::notice_arrivals(self, room),
            Timer::Round => {
                self.schedule_round();
                round::play(self);
            }
            Timer::Turns(cast) => round::take_turns(self, *cast),
            Timer::Respawn(room) => spawning::respawn_due(self, room),
            Timer::Reset(zone) => reset::run_if_due(self, &zone),
            Timer::LinkDead(user) => self.drop_if_abandoned(user),
            Timer::Absent(user) => retinue::stop_awaiting(self, user),
            Timer::Tables => breach::tick(self),
            Timer::Mutators(place) => mutators::step(self, &place),
            Timer::Fade(room) => rooms::fade(self, room),
            Timer::Hammer => post::hammer(self),
        }
    }

    /// Drops what has been queued in this step.
    pub(crate) fn drop_queued_work(&mut self) {
        for actor in self.agenda.abandon_step(self.commands_before_step()) {
            if self.world.has(actor) {
                self.world.mind_mut(actor).waiting_commands -= 1;
            }
        }
    }

    /// Runs every follow-up, then frees the actors who left. Ids held across this may go stale.
    pub(crate) fn settle(&mut self) {
        self.agenda.chained = Some(0);
        while let Some(work) = self.agenda.follow_ups.pop_front() {
            self.follow_up(work);
        }
        // What a runaway left for later would start it again, many times over.
        if self.agenda.chained.take() > Some(MAX_CHAINED) || self.scripts.is_exhausted() {
            self.drop_queued_work();
        }
        // This runs for every actor in every round, and emptying a tree costs even when it is empty.
        if !self.agenda.just_reset.is_empty() {
            self.agenda.just_reset.clear();
        }
        self.scripts.end_step();
        self.quotation = None;
        self.world.sweep();
        self.checkpoint();
    }

    fn follow_up(&mut self, work: FollowUp) {
        match work {
            FollowUp::Command { actor, line, source } => commands::run(self, actor, &line, source),
            FollowUp::Tell(actor, message) => self.tell(actor, message),
            FollowUp::GiveBuff(actor, buff) => buffs::give(self, actor, buff),
            FollowUp::TakeBuff(actor, id) => _ = buffs::cancel(self, actor, |it| it.id == id),
            FollowUp::BuffStarted(actor, buff) => buffs::run_start_hooks(self, actor, buff),
            FollowUp::BuffEnded(actor, buff) => self.buff_hook("onEnd", buff, actor, 0),
            FollowUp::GiveQuest(actor, token) => quests::advance(self, actor, &token),
            FollowUp::EraseQuest(actor, quest) => {
                self.world.estate_mut(actor).quests.remove(&quest);
            }
            FollowUp::ItemFound(actor, item) => {
                self.item_hook("onFound", None, actor, &item);
            }
            FollowUp::ItemLost(actor, item) => self.item_lost_hook(actor, item),
            FollowUp::FoeLost(actor) => combat::turn_to_next(self, actor),
            FollowUp::Reset(zone) if self.agenda.just_reset.contains(&zone) => {}
            FollowUp::Reset(zone) => reset::run(self, &zone),
        }
    }
}
