//! Work that is waiting: for its time, or for the current command or hook to finish.

use std::collections::{BTreeSet, VecDeque};

use chitter_content::{BuffId, QuestId, QuestToken, RoomId, ZoneName};

use crate::{
    Game, UserId,
    commands::{self, Source},
    state::{ActorId, Item},
    systems::{buffs, mobs, quests, reset, round, spawning, swarm},
};

/// The most follow-ups that one command or turn may set off. Only scripts that keep queueing each
/// other's commands get this far.
const MAX_FOLLOW_UPS: usize = 500;

/// The most commands that may be waiting for one actor.
const MAX_WAITING_COMMANDS: u32 = 100;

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
    Respawn(RoomId),
    Reset(ZoneName),
    LinkDead(UserId),
}

/// Work for as soon as the current command or hook is over.
#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    Command { actor: ActorId, line: String, source: Source },
    GiveBuff(ActorId, BuffId),
    BuffEnded(ActorId, BuffId),
    GiveQuest(ActorId, QuestToken),
    EraseQuest(ActorId, QuestId),
    ItemFound(ActorId, Item),
    ItemLost(ActorId, Item),
    Reset(ZoneName),
}

#[derive(Default)]
pub(crate) struct Agenda {
    timers: BTreeSet<(u64, Timer)>,
    follow_ups: VecDeque<FollowUp>,
    commands_scheduled: u64,
}

impl Agenda {
    pub(crate) fn schedule(&mut self, at: u64, timer: Timer) {
        self.timers.insert((at, timer));
    }

    pub(crate) fn follow_up(&mut self, work: FollowUp) {
        self.follow_ups.push_back(work);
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
        let mind = self.world.mind_mut(actor);
        let behind_others = is_mob && mind.waiting_commands > 0;
        if wait_ms == 0 && !behind_others {
            return self.agenda.follow_up(FollowUp::Command { actor, line, source });
        }
        if mind.waiting_commands >= MAX_WAITING_COMMANDS {
            return;
        }
        let at = if behind_others { mind.busy_until } else { now }.saturating_add(wait_ms);
        mind.busy_until = at;
        mind.waiting_commands += 1;
        self.agenda.commands_scheduled += 1;
        let order = self.agenda.commands_scheduled;
        self.agenda.schedule(at, Timer::Command { order, actor, line, source });
    }

    pub(crate) fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Command { actor, line, source, .. } if self.world.is_present(actor) => {
                self.world.mind_mut(actor).waiting_commands -= 1;
                commands::run(self, actor, &line, source);
            }
            Timer::Answer(helper) if self.world.is_present(helper) => swarm::jump(self, helper),
            Timer::Command { .. } | Timer::Answer(_) => {}
            Timer::Notice(room) => mobs::notice_arrivals(self, room),
            Timer::Round => {
                self.schedule_round();
                round::play(self);
            }
            Timer::Respawn(room) => spawning::respawn_due(self, room),
            Timer::Reset(zone) => reset::run_if_due(self, &zone),
            Timer::LinkDead(user) => self.drop_if_abandoned(user),
        }
    }

    /// Runs every follow-up, then frees the actors who left. Ids held across this may go stale.
    pub(crate) fn settle(&mut self) {
        let mut done = 0;
        while let Some(work) = self.agenda.follow_ups.pop_front() {
            done += 1;
            if done > MAX_FOLLOW_UPS {
                self.agenda.follow_ups.clear();
                self.report_endless_chain();
                break;
            }
            self.follow_up(work);
        }
        self.scripts.end_step();
        self.world.sweep();
    }

    fn follow_up(&mut self, work: FollowUp) {
        match work {
            FollowUp::Command { actor, line, source } => commands::run(self, actor, &line, source),
            FollowUp::GiveBuff(actor, buff) => buffs::give(self, actor, buff),
            FollowUp::BuffEnded(actor, buff) => self.buff_hook("onEnd", buff, actor, 0),
            FollowUp::GiveQuest(actor, token) => quests::advance(self, actor, &token),
            FollowUp::EraseQuest(actor, quest) => {
                self.world.estate_mut(actor).quests.remove(&quest);
            }
            FollowUp::ItemFound(actor, item) => {
                self.item_hook("onFound", None, actor, &item);
            }
            FollowUp::ItemLost(actor, item) => self.item_lost_hook(actor, item),
            FollowUp::Reset(zone) => {
                reset::run(self, &zone);
            }
        }
    }
}
