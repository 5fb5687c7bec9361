//! Carries out one move.

use chitter_content::{RoomId, Stat};
use chitter_game::Figure;

use super::{Play, Snapshot};
use crate::{
    fact::Fact,
    plan::{Action, Line, MOB, Move, Place},
};

/// The most times that a move is repeated for the sake of its aim.
const MOST_REPEATS: usize = 500;
const MOST_WAITS: usize = 150;

/// The points that are left unspent, in case a quest is to spend one.
const POINTS_KEPT: i32 = 2;

/// The shares in which points are spent.
const TRAINING: [(Stat, i32); 4] =
    [(Stat::Speed, 4), (Stat::Vitality, 3), (Stat::Strength, 2), (Stat::Perception, 1)];

impl Play<'_> {
    /// The play after a move, unless the move could not be made.
    pub(crate) fn attempt(&self, made: &Move) -> Option<Self> {
        self.try_move(made).ok()
    }

    /// The play after a move, or after as much of it as could be made.
    pub(crate) fn try_move(&self, made: &Move) -> Result<Self, Option<Box<Self>>> {
        self.carry_on()
            .filter(|()| made.holding.is_none_or(|it| self.count(it) > 0))
            .ok_or(None)?;
        let mut play = match self.price_of(made) {
            Some(price) if self.gold() < price => self.earn(price).ok_or(None)?,
            _ => self.fork(),
        };
        play.subject = made.subject();
        self.task.recorder().trace.take();
        let (steps, before) = (self.task.steps(), play.view().ok_or(None)?);
        let mut room = play.room().ok_or(None)?;
        let is_done = match &made.aim {
            Some(aim) => play.repeat(made, aim, &mut room),
            None => play.make(made, &mut room),
        };
        play.seal(made, room, self.task.steps() - steps, &before);
        // A character who has been struck down has not yet been seen to fall.
        play.is_lost |= play.view().is_none_or(|it| it.hp <= 0);
        match is_done.filter(|()| !play.is_lost) {
            Some(()) => Ok(play),
            None => Err(Some(Box::new(play))),
        }
    }

    /// Goes to the move's place and acts there. `room` is set to where that is.
    pub(super) fn make(&mut self, made: &Move, room: &mut RoomId) -> Option<()> {
        let mob = match &made.place {
            Place::Anywhere => None,
            Place::Room(room) => self.go_to(&[*room].into()).map(|()| None)?,
            Place::Mob(kind) => Some(self.find_mob(std::slice::from_ref(kind))?),
        };
        *room = self.room()?;
        self.act(made, mob.as_ref())
    }

    fn act(&mut self, made: &Move, mob: Option<&Figure>) -> Option<()> {
        match &made.action {
            Action::Arrive | Action::Earn(_) => Some(()),
            Action::Cross(exit) => self.cross(exit),
            Action::Type(line) => match mob {
                Some(mob) => self.type_line(line.replace(MOB, &self.mob_word(mob)?)),
                None => self.type_line(line),
            },
            Action::Take(item) => self.take(*item),
            Action::TakeGold => self.take_gold(),
            Action::Fill(source) => self.fill(made.holding?, *source),
            Action::Put(spot) => self.put(made.holding?, spot),
            Action::Craft(container, item) => self.craft(container, *item),
            Action::Buy(ware) => self.buy(mob?, ware),
            Action::Sell => self.sell(mob?, made.holding?),
            Action::Pay(gold) => {
                self.type_line(format!("give {gold} gold to {}", self.mob_word(mob?)?))
            }
            Action::Kill => self.kill(mob?),
            Action::Hunt(item) => self.hunt(mob?, *item),
            Action::Cull(mobs, count) => self.cull(mobs, *count),
            Action::Wait(rounds) => self.pass(*rounds),
            Action::AwaitHour(hour) => self.await_hour(*hour),
            Action::AwaitMob(mob) => self.await_spawn(*mob),
            Action::AwaitHook(limit) => self.await_hook(*limit),
            Action::Clear(mob) => self.clear(*mob),
            Action::Train => self.train(),
        }
    }

    fn repeat(&mut self, made: &Move, aim: &Fact, room: &mut RoomId) -> Option<()> {
        let before = Snapshot::of(self)?;
        for _ in 0..if matches!(made.action, Action::Wait(_)) { MOST_WAITS } else { MOST_REPEATS } {
            self.make(made, room)?;
            let trace = self.task.recorder().trace.borrow().clone();
            let facts = self.facts_from(&before, &Snapshot::of(self)?, &trace);
            if let Some(fact) = facts.iter().find(|it| it.implies(aim)) {
                self.lines.extend(self.check_for(fact).map(Line::Until));
                return Some(());
            } else if made.action != Action::Kill && !trace.is_random {
                return None;
            }
            self.task.recorder().trace.borrow_mut().is_random = false;
        }
        None
    }

    /// The check that a scenario would make for a fact, if there is one.
    pub(crate) fn check_for(&self, fact: &Fact) -> Option<String> {
        Some(match fact {
            Fact::Step(quest, at) => {
                format!("quest: {quest}-{}", self.world().content().quests[quest].steps[*at].id)
            }
            Fact::Room(room) => format!("room: {room}"),
            Fact::Item(item) => format!("carrying: {}", self.item_in_check(*item)),
            _ => return None,
        })
    }

    fn train(&mut self) -> Option<()> {
        let (mut points, mut shares) = (
            (self.scene()?.stat_points - POINTS_KEPT).max(0),
            TRAINING.iter().map(|it| it.1).sum::<i32>(),
        );
        for (stat, share) in TRAINING {
            let spent = points * share / shares;
            (0..spent).try_for_each(|_| self.type_line(format!("train {}", stat.name())))?;
            (points, shares) = (points - spent, shares - share);
        }
        Some(())
    }
}
