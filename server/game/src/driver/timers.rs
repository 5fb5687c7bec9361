//! Runs what is on the agenda: timers when they are due, and follow-ups when a step ends.

use super::round;
use crate::{
    Game, commands, minigames,
    script::{WaitOwner, hooks},
    state::{ActorId, FollowUp, Source, Timer},
    systems::{
        buffs, combat, doors, help_calls, mail, mobs, mutators, navigation, quests, reset, rooms,
        servants, spawning,
    },
};

impl Game {
    /// Runs a timer as one step. If that panics, it is tried again later.
    pub(crate) fn run_timer(&mut self, timer: Timer) {
        // A failed round is not retried, because the next one takes its place. A command or a wait
        // is never run late.
        let is_wanted_later = !matches!(
            timer,
            Timer::Round | Timer::Turns(_) | Timer::Command { .. } | Timer::Wait(_)
        );
        let again = is_wanted_later.then(|| timer.clone());
        let has_ended = self.attempt(|game| {
            game.fire(timer);
            game.settle();
        });
        match again {
            Some(timer) if has_ended => self.state.agenda.forget_retries(&timer),
            Some(timer) => self.state.agenda.retry(timer, self.state.now),
            None => {}
        }
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Command { actor, line, source, replies, .. } if self.state.is_present(actor) => {
                self.state.transient_mut(actor).waiting_commands -= 1;
                self.run_queued(actor, &line, source, replies);
            }
            Timer::Wait(number) => self.resume_hook(number),
            Timer::Answer(helper) if self.state.is_present(helper) => {
                help_calls::jump(self, helper)
            }
            Timer::Journey(walker) if self.state.is_present(walker) => {
                navigation::go_on(self, walker)
            }
            Timer::Command { .. } | Timer::Answer(_) | Timer::Journey(_) => {}
            Timer::Notice(room) => mobs::notice_arrivals(self, room),
            Timer::Round => {
                self.schedule_round();
                round::play(self);
            }
            Timer::Turns(group) => round::take_turns(self, *group),
            Timer::Respawn(room) => spawning::respawn_due(self, room),
            Timer::Reset(zone) => reset::run_if_due(self, &zone),
            Timer::LinkDead(user) => self.drop_if_abandoned(user),
            Timer::Absent(user) => servants::stop_awaiting(self, user),
            Timer::Minigame(name) => minigames::tick(self, name),
            Timer::Mutators(place) => mutators::step(self, &place),
            Timer::Fade(room) => rooms::fade(self, room),
            Timer::Doors(room) => doors::reconcile(self, room),
            Timer::AuctionEnd => mail::end_auction(self),
        }
    }

    fn run_queued(&mut self, actor: ActorId, line: &str, source: Source, replies: u8) {
        self.scripts.replies = replies;
        commands::run(self, actor, line, source);
        self.scripts.replies = 0;
    }

    /// Drops what has been queued in this step.
    pub(crate) fn drop_queued_work(&mut self) {
        self.cancel_waits_after(self.commands_before_step());
        for actor in self.state.agenda.abandon_step(self.commands_before_step()) {
            if self.state.has(actor) {
                self.state.transient_mut(actor).waiting_commands -= 1;
            }
        }
    }

    /// Runs every follow-up, and then frees the actors who left. An `ActorId` held across this call
    /// may go stale.
    pub(crate) fn settle(&mut self) {
        self.state.agenda.begin_settling();
        while let Some(work) = self.state.agenda.pop_follow_up() {
            self.follow_up(work);
        }
        // The commands that a runaway script queued for later would start it again, many times
        // over.
        if self.state.agenda.end_settling() || self.scripts.is_exhausted() {
            self.drop_queued_work();
        }
        // This runs for every actor in every round, and clearing a tree takes time even when it is
        // empty.
        if !self.state.agenda.just_reset.is_empty() {
            self.state.agenda.just_reset.clear();
        }
        self.state.track_items(|it| self.scripts.waits.has_any_of(WaitOwner::Item(it)));
        self.scripts.end_step();
        self.quotation = None;
        self.state.sweep();
        self.checkpoint();
    }

    fn follow_up(&mut self, work: FollowUp) {
        match work {
            FollowUp::Command { actor, line, source, replies } => {
                self.run_queued(actor, &line, source, replies)
            }
            FollowUp::Tell(actor, message) => self.tell(actor, message),
            // Nothing says which buffs do harm, so the unharmed get none.
            FollowUp::GiveBuff(actor, _) if self.state.has(actor) && self.is_unharmed(actor) => {}
            FollowUp::GiveBuff(actor, buff) => buffs::give(self, actor, buff),
            FollowUp::TakeBuff(actor, id) => _ = buffs::cancel(self, actor, |it| it.id == id),
            FollowUp::BuffStarted(actor, buff) => buffs::run_start_hooks(self, actor, buff),
            FollowUp::BuffEnded(actor, buff) => self.buff_hook(hooks::buff::onEnd, buff, actor, 0),
            FollowUp::GiveQuest(actor, token) => quests::advance(self, actor, &token),
            FollowUp::EraseQuest(actor, quest) => quests::set(self, actor, quest, None),
            FollowUp::GoalMet(actor, token) => quests::move_on(self, actor, &token),
            FollowUp::ItemFound(actor, item) => self.item_found_hook(actor, &item),
            FollowUp::ItemLost(actor, item) => self.item_lost_hook(actor, &item),
            FollowUp::Spawned(mob) => self.spawn_hook(mob),
            FollowUp::FoeLost(actor) => combat::turn_to_next(self, actor),
            FollowUp::Reset(zone) if self.state.agenda.just_reset.contains(&zone) => {}
            FollowUp::Reset(zone) => reset::run(self, &zone),
        }
    }
}
