//! Searches again after an item has been lost, for any other way to finish a quest.

use chitter_content::{ItemId, Quest};

use crate::{
    fact::{Fact, Site},
    knowledge::Knowledge,
    plan::{Action, Move, Plan, Role},
    play::Play,
    search::{Scope, Searcher},
    workers::Workers,
};

/// A wait longer than this is not played, and so no dead end is claimed.
const LONGEST_WAIT: u64 = 50_000;

/// In a world of more rooms than this, the search keeps to what has to do with the quest.
const SMALL_WORLD: usize = 100;

pub(super) struct Doubt<'a> {
    pub(super) workers: &'a Workers<'a>,
    pub(super) known: &'a Knowledge,
    pub(super) quest: &'a Quest,
    /// A plan that finishes the quest with the item.
    pub(super) finishing: &'a Plan,
    pub(super) item: ItemId,
    /// The count of steps at which all such searches must end.
    pub(super) end: u64,
    pub(super) progress: &'a dyn Fn(&Knowledge),
}

impl Doubt<'_> {
    /// Whether the quest cannot be finished after a plan, nor after waiting for every zone to reset.
    pub(super) fn is_final(&self, plan: &Plan) -> bool {
        self.fails_from(plan) && self.after_resets(plan).is_some_and(|it| self.fails_from(&it))
    }

    fn after_resets(&self, plan: &Plan) -> Option<Plan> {
        let (world, known) = (&self.workers.world, self.known);
        let (zones, rules) = (world.content().zones.values(), &world.played.rules);
        let resets = zones.filter_map(|it| Some(it.reset?.rounds(rules.round_ms)));
        let rounds = Some(resets.fold(rules.rounds_per_day, u64::max) + 1);
        let rounds = rounds.filter(|&it| it <= LONGEST_WAIT)?.try_into().ok()?;
        let wait = Move::anywhere(Action::Wait(rounds));
        let mut later = self.workers.map(&[plan], u64::MAX, |task, plan| {
            Some(Play::resume(task, known, plan).attempt(&wait)?.plan)
        });
        later.pop()?
    }

    /// A search that is cut short proves nothing.
    fn fails_from(&self, plan: &Plan) -> bool {
        let Self { workers, known, .. } = *self;
        let Some(finished) = Fact::end_of(self.quest) else { return false };
        let is_small = workers.world.content().rooms.len() <= SMALL_WORLD;
        let scope = Scope {
            effort: self.end.saturating_sub(workers.steps()) / 2,
            is_thorough: false,
            may_start_over: false,
            is_done: &|known| known.has(&finished),
            is_lacking: &|_| is_small,
            matters: &|site| is_small || self.concerns(site, plan),
            progress: &|_| (self.progress)(known),
        };
        let search =
            Searcher::run(workers, known.atlas.clone(), &plan.with_role(Role::Root), &scope);
        !search.known.has(&finished)
            && !search.is_cut_short
            && !search.has_in_sight(self.item)
            && !workers.is_stopped()
    }

    /// Whether a site has had a part in the quest, or in getting or losing the item, or its script names either.
    fn concerns(&self, site: &Site, losing: &Plan) -> bool {
        let ways = self.known.ways(&Fact::Item(self.item)).iter().chain([self.finishing, losing]);
        let has_part = |stage: &Plan| {
            stage.made.place.is_of(site)
                || stage.made.holding.is_some_and(|it| *site == Site::Item(it))
        };
        ways.flat_map(Plan::to_copy).any(has_part)
            || self.workers.world.script(&site.script()).is_some_and(|script| {
                script.items.contains(&self.item) || script.names_quest(self.quest.id)
            })
    }
}
