//! What each bot types between two rounds.

use std::ops::ControlFlow::{self, Break, Continue};

use chitter_content::RoomId;
use chitter_game::{BotView, SeenMob};

use super::{
    Ending, Expedition,
    referee::Activity,
    walking::{Walk, Walker},
};
use crate::{
    bot_game::BotIndex,
    cunning::Ploy,
    routes::Way,
    stuck::{Cause, Obstacle, Stuck},
    tactics::{self, REST_UNTIL},
};

/// How often a mob is attacked, with no fight coming of it, before the party gives up on it.
const MOST_VAIN_ATTACKS: u32 = 15;

/// The most rooms that a party runs through in a round.
const RUNNING_PACE: u32 = 4;

/// A turn breaks if it ends the run.
pub(super) type Turn = ControlFlow<Ending>;

impl Expedition<'_> {
    /// Types every bot's commands. A bot goes one room a round, unless it has a reason to run.
    pub(super) fn take_turn(&mut self, views: &[BotView]) -> Turn {
        let leader = &views[0];
        let together = views.iter().all(|view| view.room == leader.room);
        let fighter = views.iter().find(|view| view.is_fighting());
        let quarry = self.tour.quarry(leader);
        let walks_past = self.sim.walks_past();
        if together && (walks_past || fighter.is_none() && !self.is_regrouping) {
            if leader.has_loot {
                self.take_loot();
            }
            if quarry.is_none() {
                self.clear(leader.room)?;
            }
        } else if quarry.is_none() && self.referee.is_bogged_down() {
            self.clear(leader.room)?;
        }
        self.decide_on_regrouping(views, together, fighter.is_some(), quarry.is_some());

        let is_resting = together && views.iter().any(|it| it.resting);
        let activity = match fighter {
            Some(view) => {
                Activity::Fighting(view.room, walks_past || self.tour.quarry(view).is_some())
            }
            None if is_resting && self.recovery.watch(views) => Activity::Healing,
            None => Activity::Other,
        };
        self.referee.count(activity);
        let meeting = self.is_regrouping.then(|| self.meeting_place(views));

        for (bot, view) in views.iter().enumerate() {
            // A bot that is down can only wait for the buff that may revive it.
            if view.health <= 0 || view.is_fighting() && self.fight(bot, view) {
                continue;
            }
            let must_help = views.iter().any(|other| other.room == view.room && other.attacking);
            if must_help && !self.would_flee(view) {
                self.game.type_line(bot, "attack");
            } else if let Some(room) = meeting {
                self.rally(bot, view, room)?;
                if bot == 0 {
                    self.run_past(view.room)?;
                }
            } else if fighter.is_some() && !walks_past {
                self.game.type_line(bot, "attack");
            } else if let Some(mob) = quarry {
                self.attack(bot, view, mob)?;
            } else if bot == 0 && !self.lie_in_wait(view) {
                // The others follow the leader by themselves.
                self.go_on(view)?;
                self.run_past(view.room)?;
                self.hurry(view.room)?;
            }
        }
        Continue(())
    }

    /// Has the leader pick everything up, and put on any better armour unless its kit is fixed.
    pub(super) fn take_loot(&mut self) {
        self.game.type_line(0, "get all");
        let view = self.game.view(0).filter(|_| self.sim.plan.kit.is_none());
        if let Some(line) = view.and_then(|view| self.sim.town.better_armour(&view)) {
            self.game.type_line(0, &line);
        }
    }

    /// Notes that nothing is left to kill here, which may be all that the run had left to do.
    pub(super) fn clear(&mut self, room: RoomId) -> Turn {
        if self.tour.clear(room, &self.game) {
            self.note_headway();
        }
        let is_home = room == self.course.from || !self.course.returns();
        if self.tour.is_done() && is_home { Break(Ending::Won) } else { Continue(()) }
    }

    fn decide_on_regrouping(
        &mut self,
        views: &[BotView],
        together: bool,
        fighting: bool,
        has_quarry: bool,
    ) {
        let was_regrouping = self.is_regrouping;
        let wants_rest = self.takes_care()
            && match was_regrouping {
                true => self.recovery.is_unfinished(views),
                false => {
                    !fighting
                        && self.recovery.is_needed(views)
                        && (has_quarry || !self.tour.is_done() || self.is_way_home_risky(&views[0]))
                }
            };
        self.is_regrouping = wants_rest || !together;
        if self.is_regrouping && !was_regrouping {
            self.rallying = views.iter().map(|_| Walker::default()).collect();
        } else if was_regrouping && !self.is_regrouping {
            self.recovery.finish();
        }
    }

    /// Whether the bots flee and rest. In a single fight, they stand their ground.
    fn takes_care(&self) -> bool {
        self.sim.plan.style.is_careful()
            && self.sim.plan.fight.is_empty()
            && self.sim.ploy.flees_below().is_some()
    }

    fn is_way_home_risky(&self, leader: &BotView) -> bool {
        let is_home = |room| (room == self.course.from).then_some(0);
        let route = self.course.map.route(leader.room, |it| self.ways.price(it), is_home);
        let is_risky =
            |room| self.course.shelters.is_risky(room) || self.recovery.is_occupied(room);
        route.into_iter().flatten().any(|way| way.to != self.course.from && is_risky(way.to))
    }

    /// Whether a bot would rather be out of a fight than in it.
    fn would_flee(&self, view: &BotView) -> bool {
        let is_pointless = self.referee.is_bogged_down() && self.tour.quarry(view).is_none();
        let is_spent = self.sim.ploy.flees_below().is_some_and(|it| tactics::is_below(view, it));
        self.takes_care() && (is_spent || is_pointless)
    }

    /// Plays the round of a bot that is in a fight. Returns whether that is all that it does.
    fn fight(&mut self, bot: BotIndex, view: &BotView) -> bool {
        let has_eaten = match self.sim.ploy {
            Ploy::Feast { .. } => self.feast(bot, view),
            _ => {
                self.sim.plan.style.is_careful()
                    && self.diet.eat_if_hurt(&mut self.game, bot, view, &self.sim.town)
            }
        };
        let fed = has_eaten.then(|| self.game.view(bot)).flatten();
        let view = fed.as_ref().unwrap_or(view);
        if self.would_flee(view) && self.game.can_flee(bot) {
            self.game.type_line(bot, "flee");
        } else if view.attacked && !view.attacking {
            let line = self.ringleader(view).map(|mob| tactics::attack_line(view, mob, false));
            self.game.type_line(bot, line.as_deref().unwrap_or("attack"));
        }
        view.is_fighting()
    }

    /// A hostile mob that calls for help, among others that do not. It is best killed first.
    fn ringleader<'v>(&self, view: &'v BotView) -> Option<&'v SeenMob> {
        let hostile = || view.mobs.iter().filter(|it| it.template.hostile);
        let calls = |mob: &SeenMob| tactics::calls_for_help(&mob.template);
        let caller = hostile().find(|it| calls(it) && self.sim.fights(&it.template));
        caller.filter(|_| !hostile().all(calls))
    }

    fn attack(&mut self, bot: BotIndex, view: &BotView, mob: &SeenMob) -> Turn {
        let failures = self.vain_attacks.get(&mob.instance).copied().unwrap_or(0);
        self.game.type_line(bot, &tactics::attack_line(view, mob, failures > 0));
        if bot > 0 {
            return Continue(());
        }
        self.vain_attacks.insert(mob.instance, failures + 1);
        if failures < MOST_VAIN_ATTACKS || self.tour.spare(mob) {
            return Continue(());
        }
        let cause = Cause::Unassailable(mob.template.name.clone(), Some(self.game.answer()));
        Break(Ending::Stuck(Stuck { room: view.room, cause }))
    }

    /// The room in which the party gathers: the best one to rest in, or else the leader's.
    fn meeting_place(&mut self, views: &[BotView]) -> RoomId {
        let (here, recovery) = (views[0].room, &self.recovery);
        if !self.takes_care() || !recovery.is_unfinished(views) {
            return here;
        }
        let price = |way: &Way<'_>| Some(self.ways.price(way)? + recovery.toll(way.to));
        let Some(route) = self.course.map.route(here, price, |it| recovery.drawback(here, it))
        else {
            if !views.iter().any(BotView::is_fighting) {
                self.recovery.give_up();
            }
            return here;
        };
        route.last().map_or(here, |way| way.to)
    }

    /// Has a bot go to the meeting place, and rest there if it is hurt.
    fn rally(&mut self, bot: BotIndex, view: &BotView, room: RoomId) -> Turn {
        // A bot that has just followed its leader has had its step.
        if bot > 0 && self.game.room(bot) != Some(view.room) {
            return Continue(());
        }
        let walk = self.rallying[bot].step(
            (&mut self.game, &mut self.ways),
            (bot, view),
            |it| self.recovery.toll(it),
            |it| (it == room).then_some(0),
        );
        let is_hurt = self.takes_care() && tactics::is_below(view, REST_UNTIL);
        match walk {
            Walk::Arrived if is_hurt && !view.resting => self.game.type_line(bot, "rest"),
            Walk::NoWay if bot > 0 => {
                let obstacle = self.ways.obstacle(view.room, |it| it == room);
                return Break(Ending::Stuck(Stuck::by(obstacle, view.room)));
            }
            _ => {}
        }
        Continue(())
    }

    /// Has a careful party hurry on from rooms that it has cleared, before mobs that have respawned
    /// there can attack.
    fn run_past(&mut self, mut came_from: RoomId) -> Turn {
        for _ in 1..RUNNING_PACE {
            let is_worth_a_look =
                |room: &RoomId| *room != came_from && self.tour.has_cleared(*room);
            let room = self.game.room(0).filter(is_worth_a_look);
            let room = room.filter(|&it| self.takes_care() && self.course.shelters.is_risky(it));
            let Some(view) = room.and_then(|_| self.game.view(0)) else { break };
            let hostile = || view.mobs.iter().filter(|it| it.template.hostile);
            let has_business = hostile().any(|it| self.tour.is_target(it));
            if hostile().next().is_none() || has_business || view.is_fighting() {
                break;
            }
            self.recovery.look(&view, false, self.game.elapsed_ms());
            came_from = view.room;
            if self.is_regrouping {
                let meeting = self.meeting_place(&self.views());
                self.rally(0, &view, meeting)?;
            } else {
                self.go_on(&view)?;
            }
        }
        Continue(())
    }

    /// Has the leader walk towards the nearest room that is still to do, or else towards home.
    pub(super) fn go_on(&mut self, view: &BotView) -> Turn {
        if self.referee.is_waiting() || self.lure(view) {
            return Continue(());
        }
        let is_wanted = |room| self.tour.is_next(room);
        let (game, ways) = (&mut self.game, &mut self.ways);
        let walk =
            self.onward.step((game, ways), (0, view), |_| 0, |it| is_wanted(it).then_some(0));
        if walk != Walk::NoWay {
            // A mob that has respawned in the room may be what bars the way.
            if self.ways.has_just_been_refused(0, view.room) {
                self.tour.take_on(view);
            }
            return Continue(());
        } else if !self.tour.unfinished.is_empty() {
            self.tour.unfinished.clear();
            return Continue(());
        }
        let stuck = Stuck::by(self.ways.obstacle(view.room, is_wanted), view.room);
        let is_vital = self.tour.is_done() || !self.tour.may_skip_the_rest();
        if self.referee.grants_another_try(&stuck, is_vital) {
            self.ways.hope();
        } else if let Some(room) = self.routed_from.filter(|_| stuck.cause == Cause::Stranded) {
            return Break(Ending::DrivenOff(room));
        } else if is_vital {
            return Break(Ending::Stuck(stuck));
        } else {
            let why = |room| self.ways.obstacle(view.room, |it| it == room);
            self.tour.skip_the_rest(&self.game, |it| why(it).unwrap_or(Obstacle::NoWayThere));
            self.note_headway();
        }
        Continue(())
    }
}
