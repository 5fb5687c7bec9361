//! Work that is waiting: for its time, or for the current command or hook to finish.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use chitter_content::{BuffId, QuestId, QuestToken, RoomId, ZoneName};
use chitter_text::Text;

use super::{ActorId, Item, UserId};

/// The most follow-ups that scripts may add from within the follow-ups of one step. Only scripts
/// that keep setting each other off get this far.
const MAX_CHAINED: usize = 500;

/// How long a timer that has panicked waits before its first retry. The wait doubles each time.
const FIRST_RETRY_MS: u64 = 1000;
const LONGEST_RETRY_MS: u64 = 300_000;

/// Work for a set time. Each timer checks that it is still wanted when it runs, so only those that
/// scripts could pile up are ever cancelled.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Command {
        order: u64,
        actor: ActorId,
        line: String,
        source: Source,
        replies: u8,
    },
    /// A hook's wait of this number is over.
    Wait(u64),
    /// A mob that was called for help from within range arrives.
    Answer(ActorId),
    /// The mobs in a room react to someone who came in.
    Notice(RoomId),
    Round,
    /// Some of the actors in a crowded round take their turns.
    Turns(Box<TurnGroup>),
    Respawn(RoomId),
    Reset(ZoneName),
    LinkDead(UserId),
    /// The wait is over for a player whose servants outlasted a restart.
    Absent(UserId),
    /// The minigame of this name asked for a tick.
    Minigame(&'static str),
    Mutators(Place),
    /// A room's temporary exits and containers may be due to go.
    Fade(RoomId),
    /// Some of the doors that a room stores may be due to return to their first state.
    Doors(RoomId),
    AuctionEnd,
    /// A player who is walking to a landmark takes a step.
    Journey(ActorId),
}

/// Where a line came from. Only a typed line runs with its player's role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Typed,
    Script,
    /// The command that a typed word stands for, after scripts have declined the word itself.
    Implied,
    /// The line came from a script, and repeats this player's words.
    Quoting(UserId),
    /// The line came from a script that asked to skip command hooks, or to hide it from the room.
    Flagged {
        is_unhooked: bool,
        is_secret: bool,
    },
}

/// A room or a zone, either of which can have mutators.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Room(RoomId),
    Zone(ZoneName),
}

/// The actors who take their turns together in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TurnGroup {
    pub(crate) players: Vec<ActorId>,
    pub(crate) mobs: Vec<ActorId>,
}

/// Work for as soon as the current command or hook is over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FollowUp {
    Command {
        actor: ActorId,
        line: String,
        source: Source,
        /// How many hooks that heard speech have led to the command, each answering the last.
        replies: u8,
    },
    Tell(ActorId, Text),
    GiveBuff(ActorId, BuffId),
    TakeBuff(ActorId, BuffId),
    /// A permanent buff has been added, and its start hooks are due.
    BuffStarted(ActorId, BuffId),
    BuffEnded(ActorId, BuffId),
    GiveQuest(ActorId, QuestToken),
    EraseQuest(ActorId, QuestId),
    /// A player has met the goal of this step.
    GoalMet(ActorId, QuestToken),
    ItemFound(ActorId, Item),
    ItemLost(ActorId, Item),
    Spawned(ActorId),
    /// A fighter's foe has fallen or gone.
    FoeLost(ActorId),
    Reset(ZoneName),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Agenda {
    timers: BTreeSet<(u64, Timer)>,
    /// The timers that are due in a round, not at a time. Rounds stand still while the server is
    /// down.
    by_round: BTreeSet<(u64, Timer)>,
    /// The timers that panicked when they last ran: when each runs again, and after what wait.
    retries: BTreeMap<Timer, (u64, u64)>,
    follow_ups: VecDeque<FollowUp>,
    commands_scheduled: u64,
    /// How many follow-ups scripts have added while follow-ups are running. It is `None` at other
    /// times.
    chained: Option<usize>,
    /// The zones that have been reset in this step.
    pub(crate) just_reset: BTreeSet<ZoneName>,
    /// No timed reset runs before this time.
    pub(crate) next_reset_from: u64,
}

impl Agenda {
    pub(crate) fn schedule(&mut self, at: u64, timer: Timer) {
        self.timers.insert((at, timer));
    }

    pub(crate) fn cancel(&mut self, at: u64, timer: Timer) {
        self.timers.remove(&(at, timer));
    }

    /// A number for a command or a wait, which keeps its place among those due at the same time.
    pub(crate) fn next_number(&mut self) -> u64 {
        self.commands_scheduled += 1;
        self.commands_scheduled
    }

    pub(crate) fn schedule_round(&mut self, round: u64, timer: Timer) {
        self.by_round.insert((round, timer));
    }

    /// Schedules a command, to run after any others that are due at the same time.
    pub(crate) fn schedule_command(
        &mut self,
        at: u64,
        actor: ActorId,
        line: String,
        source: Source,
        replies: u8,
    ) {
        let order = self.next_number();
        self.schedule(at, Timer::Command { order, actor, line, source, replies });
    }

    pub(crate) fn forget_retries(&mut self, timer: &Timer) {
        self.retries.remove(timer);
    }

    pub(crate) fn retry(&mut self, timer: Timer, now: u64) {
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

    /// Has a mob run commands, which `;` separates, ahead of its queued ones.
    pub(crate) fn follow_up_commands(&mut self, actor: ActorId, lines: &str) {
        for line in lines.split(';').map(str::to_owned) {
            self.follow_up(FollowUp::Command { actor, line, source: Source::Script, replies: 0 });
        }
    }

    /// Drops the follow-ups that would give an actor a buff, a quest or an item's welcome.
    pub(crate) fn forget_gains(&mut self, actor: ActorId) {
        self.follow_ups.retain(|work| match *work {
            FollowUp::GiveBuff(it, _)
            | FollowUp::GiveQuest(it, _)
            | FollowUp::GoalMet(it, _)
            | FollowUp::ItemFound(it, _) => it != actor,
            _ => true,
        });
    }

    pub(crate) fn backlog(&self) -> usize {
        self.follow_ups.len()
    }

    /// Returns whether a script may keep the follow-ups that it added after the queue had `backlog`
    /// entries, and removes them if not. Refusing only those, rather than emptying the queue, loses
    /// no other work.
    pub(crate) fn admit_since(&mut self, backlog: usize) -> bool {
        let added = self.follow_ups.len().saturating_sub(backlog);
        let Some(chained) = self.chained.as_mut().filter(|_| added > 0) else { return true };
        *chained += added;
        if *chained > MAX_CHAINED {
            self.follow_ups.truncate(backlog);
        }
        *chained <= MAX_CHAINED
    }

    pub(crate) fn begin_settling(&mut self) {
        self.chained = Some(0);
    }

    pub(crate) fn pop_follow_up(&mut self) -> Option<FollowUp> {
        self.follow_ups.pop_front()
    }

    /// Returns whether scripts kept setting each other off until their follow-ups were refused.
    pub(crate) fn end_settling(&mut self) -> bool {
        self.chained.take() > Some(MAX_CHAINED)
    }

    /// Whether follow-ups are running.
    pub(crate) fn is_settling(&self) -> bool {
        self.chained.is_some()
    }

    pub(crate) fn commands_scheduled(&self) -> u64 {
        self.commands_scheduled
    }

    /// Drops the follow-ups, and every scheduled command after the first `kept`. Returns the actor
    /// of each dropped command.
    pub(crate) fn abandon_step(&mut self, kept: u64) -> Vec<ActorId> {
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
