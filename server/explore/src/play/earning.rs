//! Comes by gold, in whichever known way has lately paid best for its trouble.

use super::{Manner, Play};
use crate::{
    fact::Fact,
    plan::{Action, Move, Place, Plan, Role, Stage},
};

/// The most steps that one spell of earning is expected to take, and the most ways that it considers.
const MOST_STEPS: f64 = 2_000_000.0;
const MOST_SOURCES: usize = 60;

/// The steps that one go at any source is given.
const STEPS_PER_GO: u64 = 15_000;

/// Each try counts as this many steps more than it took, so that a trifle nearby does not win.
const OVERHEAD: f64 = 200.0;

struct Source<'a> {
    plan: &'a Plan,
    /// The sale that follows the plan.
    sale: Option<Move>,
    /// The gold that it is expected to bring for each step.
    rate: f64,
    has_paid: bool,
}

impl Play<'_> {
    /// The play once the character has this much gold. The moves that earn it are incidental.
    pub(super) fn earn(&self, gold: u64) -> Option<Self> {
        if self.is_thrifty {
            return None;
        }
        let (mut sources, mut play) = (self.sources(), Self { is_thrifty: true, ..self.fork() });
        let mut spent = Vec::new();
        while play.gold() < gold {
            if sources.is_empty() && !spent.is_empty() {
                // What has paid before may pay again tomorrow.
                let day = self.game.rules().rounds_per_day.try_into().ok()?;
                play = play.attempt(&Move::anywhere(Action::Wait(day)))?;
                sources.extend(spent.drain(..).map(|it| Source { has_paid: false, ..it }));
            }
            sources.sort_by(|a, b| a.rate.total_cmp(&b.rate));
            let (source, steps) = (sources.pop()?, self.task.steps());
            // A sum that the best source would take too long to bring is not worth starting on.
            if source.has_paid && (gold - play.gold()) as f64 / source.rate > MOST_STEPS {
                self.task.give_up();
                return None;
            }
            let limit = (2 * source.plan.steps).max(STEPS_PER_GO);
            let go = || {
                [Manner::Briefly, Manner::InFull]
                    .into_iter()
                    .find_map(|it| play.draw_on(&source, it))
            };
            if let Some(richer) = self.task.within(limit, go) {
                let rate = rate(richer.gold() - play.gold(), self.task.steps() - steps);
                sources.push(Source { rate, has_paid: true, ..source });
                play = richer;
            } else if source.has_paid {
                spent.push(source);
            }
        }
        let is_earlier = |it: &&Plan| std::ptr::eq::<Stage>(&***it, &*self.plan);
        let added = Vec::from_iter(play.plan.back().take_while(|it| !is_earlier(it)));
        let plan = added.into_iter().rev().fold(self.plan.clone(), |parent, stage| {
            Stage { parent: Some(parent), role: Role::Incidental, ..Stage::clone(stage) }.into()
        });
        Some(Self { plan, is_thrifty: false, ..play })
    }

    fn sources(&self) -> Vec<Source<'_>> {
        let expected = |gold, plan: &Plan| rate(gold, plan.steps - plan.root().steps);
        let incomes = self.known.incomes.values();
        let incomes = incomes.map(|(plan, gold)| Source {
            plan,
            sale: None,
            rate: expected(*gold, plan),
            has_paid: false,
        });
        let sales = self.known.bids.iter().flat_map(|(&item, (bid, merchant))| {
            self.known.ways(&Fact::Item(item)).iter().filter_map(move |plan| {
                let profit = bid.checked_sub(self.price_of(&plan.made).unwrap_or(0))?;
                let sale = Move::new(Place::Mob(merchant.clone()), Action::Sell).holding(item);
                Some(Source {
                    plan,
                    sale: Some(sale),
                    rate: expected(profit, plan),
                    has_paid: false,
                })
            })
        });
        let mut sources = Vec::from_iter(incomes.chain(sales));
        sources.sort_by(|a, b| b.rate.total_cmp(&a.rate));
        sources.truncate(MOST_SOURCES);
        sources
    }

    /// The play after one go at a source, if that leaves it richer and with all that it carried.
    fn draw_on(&self, source: &Source<'_>, manner: Manner) -> Option<Self> {
        let mut play = self.follow(source.plan, manner)?;
        if let Some(sale) = &source.sale {
            play = play.attempt(sale)?;
        }
        if !play.scene()?.heaps.is_empty() {
            let gather = Move::new(Place::Room(play.room()?), Action::TakeGold);
            play = play.attempt(&gather).unwrap_or(play);
        }
        let has_all = self.view()?.items.iter().all(|&item| play.count(item) >= self.count(item));
        (has_all && play.gold() > self.gold()).then_some(play)
    }
}

fn rate(gold: u64, steps: u64) -> f64 {
    gold as f64 / (steps as f64 + OVERHEAD)
}
