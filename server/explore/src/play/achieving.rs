//! Joins plans, so that what two plays each brought about is so in one.

use chitter_content::{ItemId, QuestId};

use super::Play;
use crate::{
    fact::Fact,
    need::Need,
    plan::{Action, Move, Place, Plan},
};

/// The most places in a plan at which another is tried.
const MOST_CUTS: usize = 6;

/// How to follow a plan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    /// Without the moves that have already been made, but for the last.
    Briefly,
    InFull,
    /// In full, and with each move that depends on the clock made at the hour when it worked.
    OnTime,
}

impl Manner {
    pub(crate) const ALL: [Self; 3] = [Self::Briefly, Self::InFull, Self::OnTime];
}

impl Play<'_> {
    /// Whether a need is met, or `None` if the game does not show that.
    pub(crate) fn meets(&self, need: &Need) -> Option<bool> {
        let view = self.view()?;
        Some(match need {
            Need::Fact(Fact::Step(quest, at)) => self.step_in(*quest) == Some(*at),
            Need::Fact(Fact::Count(quest, at, count)) => {
                self.step_in(*quest) == Some(*at) && view.quest_counts.get(quest) >= Some(count)
            }
            Need::Fact(Fact::Room(room)) => self.room() == Some(*room),
            Need::Fact(Fact::Item(item)) => self.count(*item) > 0,
            Need::Fact(Fact::Worn(item)) => view.worn.contains(item),
            Need::Fact(Fact::Buff(buff)) => view.buffs.contains(buff),
            Need::Fact(Fact::Skill(skill, level)) => view.skills.get(skill) >= Some(level),
            Need::Fact(Fact::Spell(spell)) => self.scene()?.spells.contains(spell),
            Need::Fact(Fact::Stored(key, value)) => self.plan.stored.get(key) == Some(value),
            Need::Items(item, count) => self.count(*item) >= *count,
            Need::Parts(parts) => parts.iter().all(|&part| self.count(part) >= times(parts, part)),
            Need::Finished(quests) => self.ends_of(quests).all(|it| self.meets(&it) == Some(true)),
            Need::Gold(gold) => view.gold >= *gold,
            Need::Level(level) => self.plan.level == *level,
            Need::Fact(_)
            | Need::Placed(..)
            | Need::Kills(..)
            | Need::Cleared(..)
            | Need::Moment(_) => return None,
        })
    }

    /// Makes a plan's moves, passing over any that fails but the last.
    pub(crate) fn follow(&self, plan: &Plan, manner: Manner) -> Option<Self> {
        let mut made = if manner == Manner::Briefly { self.plan.moves() } else { Vec::new() };
        let stages = plan.to_copy();
        let (last, earlier) = stages.split_last()?;
        let make = |play: &Self, stage: &Plan| match stage.hour.filter(|_| manner == Manner::OnTime)
        {
            Some(hour) => play.at_next(hour)?.attempt(&stage.made),
            None => play.attempt(&stage.made),
        };
        let mut play = self.fork();
        for next in earlier {
            match made.iter().position(|it| *it == next.made) {
                Some(at) => _ = made.remove(at),
                None => play = make(&play, next).unwrap_or(play),
            }
        }
        make(&play, last)
    }

    /// The play when an hour next comes round.
    fn at_next(&self, hour: u64) -> Option<Self> {
        self.attempt(&Move::anywhere(match self.game.moment().hour == hour {
            true => Action::Wait(self.game.rules().rounds_per_day.try_into().ok()?),
            false => Action::AwaitHour(hour),
        }))
    }

    /// The play once a need is met, in any known way.
    pub(crate) fn achieve(&self, need: &Need) -> Option<Self> {
        if self.meets(need) == Some(true) {
            return Some(self.fork());
        }
        match need {
            Need::Fact(fact) => self.by_any_way(fact, |it| it.meets(need) != Some(false)),
            Need::Items(item, count) => self.gather(*item, *count),
            Need::Parts(parts) => {
                // One part may be made from another, so each is seen to twice.
                let mut twice = parts.iter().chain(parts);
                twice.try_fold(self.fork(), |play, &part| play.gather(part, times(parts, part)))
            }
            Need::Finished(quests) => {
                self.ends_of(quests).try_fold(self.fork(), |play, end| play.achieve(&end))
            }
            Need::Cleared(room, mob) => {
                self.attempt(&Move::new(Place::Room(*room), Action::Clear(*mob)))
            }
            Need::Placed(item, room, spot) => {
                let place = Move::new(Place::Room(*room), Action::Put(spot.clone())).holding(*item);
                self.gather(*item, 1)?.attempt(&place)
            }
            Need::Kills(mobs, count) => {
                self.attempt(&Move::anywhere(Action::Cull(mobs.clone(), *count)))
            }
            Need::Gold(gold) => self.attempt(&Move::anywhere(Action::Earn(*gold))),
            Need::Level(_) | Need::Moment(_) => None,
        }
    }

    /// Whether a quest has moved on from where a need has it.
    fn is_past(&self, need: &Need) -> bool {
        matches!(need, Need::Fact(Fact::Step(quest, at) | Fact::Count(quest, at, _)) if self.step_in(*quest) > Some(*at))
    }

    fn ends_of(&self, quests: &[QuestId]) -> impl Iterator<Item = Need> {
        let ends = quests.iter().filter_map(|it| Fact::end_of(&self.world().content().quests[it]));
        ends.map(Need::Fact)
    }

    fn by_any_way(&self, fact: &Fact, is_met: impl Fn(&Self) -> bool) -> Option<Self> {
        let (ways, made) = (self.known.ways(fact), self.plan.moves());
        let differs = |(way, manner): &(&Plan, Manner)| match manner {
            Manner::Briefly => true,
            Manner::InFull => way.moves().iter().rev().skip(1).any(|it| made.contains(it)),
            Manner::OnTime => way.to_copy().iter().any(|it| it.hour.is_some()),
        };
        let tries =
            Manner::ALL.into_iter().flat_map(|manner| ways.iter().map(move |it| (it, manner)));
        tries.filter(differs).find_map(|(way, manner)| self.follow(way, manner).filter(&is_met))
    }

    fn gather(&self, item: ItemId, count: usize) -> Option<Self> {
        let mut play = self.fork();
        while play.count(item) < count {
            let had = play.count(item);
            play = play.by_any_way(&Fact::Item(item), |it| it.count(item) > had)?;
        }
        Some(play)
    }

    /// Plays that have made this one's moves, meet a need as well as those in `kept`, and have come
    /// to a place. The need is seen to last, first, and then in between, since a way may lead only
    /// one way and one deed may rule out another.
    pub(crate) fn adding(
        &self,
        need: &Need,
        kept: &[&Need],
        place: &Place,
    ) -> impl Iterator<Item = Self> {
        let stages = self.plan.essentials();
        let way = match need {
            Need::Fact(fact) => self.known.ways(fact).first().map(|it| (fact, it)),
            _ => None,
        };
        // A long plan is better taken as it is, since a thread may have its game at hand.
        let is_dearer = way.is_some_and(|(fact, way)| fact.lasts() && way.steps > self.plan.steps);
        let mut cuts = match (need, stages.len()) {
            (Need::Level(_), _) | (_, 0) => vec![0],
            (_, all) if is_dearer => vec![0, all],
            (_, all) => vec![all, 0],
        };
        cuts.extend((1..stages.len()).rev().take(if cuts.len() > 1 { MOST_CUTS } else { 0 }));
        cuts.into_iter().filter_map(move |cut| {
            let mut play = match (need, way) {
                (Need::Level(level), _) => Self::trained(self.task, self.known, *level),
                (_, Some((_, way)))
                    if cut == 0 && [way.level, self.world().level].contains(&self.plan.level) =>
                {
                    self.at(way)
                }
                _ if cut == 0 => self.at(self.plan.root()).achieve(need)?,
                _ => self.at(stages[cut - 1]).achieve(need)?,
            };
            let mut made = if cut == 0 { play.plan.moves() } else { Vec::new() };
            for stage in &stages[cut..] {
                match made.iter().position(|it| *it == stage.made) {
                    Some(at) => _ = made.remove(at),
                    None => play = play.attempt(&stage.made)?,
                }
            }
            for need in kept.iter().chain([&need]) {
                if play.meets(need) == Some(false) && !play.is_past(need) {
                    play = play.achieve(need)?;
                }
            }
            play.arrive(place)
        })
    }

    /// The play once it has come to a place, by a move that other plays need not copy.
    pub(crate) fn arrive(self, place: &Place) -> Option<Self> {
        if self.is_at(place) {
            return Some(self);
        }
        Some(self.attempt(&Move::new(place.clone(), Action::Arrive))?.walked_from(&self))
    }
}

fn times(parts: &[ItemId], part: ItemId) -> usize {
    parts.iter().filter(|&&it| it == part).count()
}
