//! The search: visits are made in batches, and what each finds decides the next.
//!
//! Every fact that is new is kept with a plan that brings it about. A visit reports what its site
//! wanted, such as the item or the quest step that a script asked for. Whenever a want and a fact
//! match, the site is visited again by a plan that joins the two.

mod agenda;
mod scheduling;
mod waking;
mod widening;

use std::collections::{BTreeMap, BTreeSet};

use chitter_content::ItemId;

use self::agenda::{Agenda, Entry, Priority};
use crate::{
    atlas::Atlas,
    fact::{Fact, Site, Topic},
    knowledge::Knowledge,
    need::Want,
    plan::{Move, Plan},
    play::Play,
    visit::{self, Context, Errand, Job},
    workers::Workers,
};

/// After so many steps with nothing to show, a site is put back, and then given up, unless that
/// leaves a quest unfinished.
const FRUITLESS: u64 = 4_000;
const HOPELESS: u64 = 60_000;
const HOPELESS_FOR_A_QUEST: u64 = 500_000;

/// How often a job that could not be done is tried again, each time after more has been learnt.
const MOST_FAILURES: u8 = 3;

/// How far a search is to go.
pub(crate) struct Scope<'a> {
    pub(crate) effort: u64,
    /// It also goes after what nothing has asked for, so as to list all that can be reached.
    pub(crate) is_thorough: bool,
    /// It may play other characters than the one that it starts with.
    pub(crate) may_start_over: bool,
    /// The search ends as soon as this holds.
    pub(crate) is_done: &'a dyn Fn(&Knowledge) -> bool,
    /// While this holds, the search tries long shots before it gives up.
    pub(crate) is_lacking: &'a dyn Fn(&Knowledge) -> bool,
    /// Of the other sites, only rooms are visited, and only to find the way through them.
    pub(crate) matters: &'a dyn Fn(&Site) -> bool,
    pub(crate) progress: &'a dyn Fn(&Knowledge),
}

/// A site that is to be visited again when its want can be met.
struct Waiter {
    site: Site,
    context: Context,
    want: Want,
    priority: Priority,
}

/// What has been seen of a site.
pub(crate) struct Record {
    first: Context,
    pub(crate) wants: BTreeSet<Want>,
    /// A hash of each path that a command there has taken through the scripts.
    paths: BTreeSet<u64>,
    /// The steps that visits have taken since one brought a fact of substance.
    fruitless: u64,
}

pub(crate) struct Searcher<'a> {
    workers: &'a Workers<'a>,
    may_start_over: bool,
    pub(crate) known: Knowledge,
    agenda: Agenda,
    waiters: BTreeMap<Topic, Vec<Waiter>>,
    pub(crate) sites: BTreeMap<Site, Record>,
    /// The errands that would get each item.
    errands: BTreeMap<ItemId, Vec<Job>>,
    vigils: Vec<Job>,
    /// The jobs that have twice run out of steps. They are given more only for a quest's sake.
    too_long: Vec<Entry>,
    /// The item of each errand by the errand's move, unless that has failed other than for want of
    /// patience.
    sightings: BTreeMap<Move, Option<ItemId>>,
    /// The visit that followed each stored value, which is made again if the value turns out to lead
    /// to a target.
    sequels: BTreeMap<Fact, Job>,
    /// The jobs that could not be done, each with how much was known then.
    failed: Vec<(Entry, usize)>,
    /// A count of what has been learnt that could let a failed job be done.
    learnt: usize,
    /// A plan for each pair of last moves that may be a loop.
    pub(crate) gains: BTreeMap<Vec<Move>, Plan>,
    /// The search ended for want of effort.
    pub(crate) is_cut_short: bool,
}

impl<'a> Searcher<'a> {
    /// Searches with a new, strong character.
    pub(crate) fn from_start(workers: &'a Workers<'a>, scope: &Scope<'_>) -> Self {
        let known = Knowledge::default();
        let roots = workers.map(&[workers.world.level], u64::MAX, |task, &level| {
            Play::trained(task, &known, level).plan
        });
        Self::run(workers, Atlas::new(workers.world.content()), &roots[0], scope)
    }

    /// Searches from the end of a plan.
    pub(crate) fn run(
        workers: &'a Workers<'a>,
        atlas: Atlas,
        root: &Plan,
        scope: &Scope<'_>,
    ) -> Self {
        let mut search = Self {
            workers,
            may_start_over: scope.may_start_over,
            known: Knowledge::new(atlas),
            agenda: Agenda::default(),
            waiters: BTreeMap::new(),
            sites: BTreeMap::new(),
            errands: BTreeMap::new(),
            vigils: Vec::new(),
            too_long: Vec::new(),
            sightings: BTreeMap::new(),
            sequels: BTreeMap::new(),
            failed: Vec::new(),
            learnt: 0,
            gains: BTreeMap::new(),
            is_cut_short: false,
        };
        let job =
            Job { site: Site::Player, context: Context::of(root, []), errand: Errand::Visit(None) };
        search.agenda.add(job, Priority::First, true);

        let end = workers.steps().saturating_add(scope.effort);
        let (mut lowest, mut widenings) = (Priority::Dear, widening::in_order(scope));
        while !(scope.is_done)(&search.known) && !workers.is_stopped() {
            if search.agenda.most_urgent().is_none_or(|it| it >= Priority::Last) {
                search.retry_failures();
            }
            let (known, waiters, sites) = (&search.known, &search.waiters, &search.sites);
            let is_lacking = (scope.is_lacking)(known);
            let batch = search.agenda.batch(lowest, |entry| {
                deserved(entry, sites.get(&entry.job.site), is_lacking)
                    .filter(|_| entry.job.is_for_the_way() || (scope.matters)(&entry.job.site))
                    .filter(|_| is_worth_doing(entry, known, waiters))
            });
            if batch.is_empty() {
                match widenings.next() {
                    Some(widening) => lowest = lowest.max(search.widen(widening, root, scope)),
                    None => break,
                }
                continue;
            } else if workers.steps() >= end {
                search.is_cut_short = true;
                break;
            }
            search.work(batch, end - workers.steps());
            (scope.progress)(&search.known);
        }
        search
    }

    /// Whether an item is sold, dropped or spawned where the search has been, and might yet be had.
    pub(crate) fn has_in_sight(&self, item: ItemId) -> bool {
        self.sightings.values().any(|&it| it == Some(item))
    }

    fn work(&mut self, batch: Vec<Entry>, limit: u64) {
        let known = &self.known;
        let outcomes = self.workers.map(&batch, limit, |task, entry| {
            let (outcome, is_cut) =
                task.within(entry.limit, || (visit::run(task, known, &entry.job), task.is_over()));
            (outcome, task.steps(), is_cut || task.has_given_up())
        });
        let learnt = self.learnt;
        for (entry, (outcome, steps, is_cut)) in batch.into_iter().zip(outcomes) {
            match entry.prolonged().filter(|_| is_cut) {
                Some(longest) if longest.is_longest() => self.too_long.push(longest),
                Some(longer) => self.agenda.retry(longer),
                None => {}
            }
            if let (Errand::Try(made), None) = (&entry.job.errand, &outcome) {
                self.sightings.insert(made.clone(), entry.job.quarry().filter(|_| is_cut));
            }
            match outcome {
                Some(outcome) => self.absorb(&entry, outcome, steps),
                None if !is_cut && entry.failures < MOST_FAILURES => {
                    self.failed.push((Entry { failures: entry.failures + 1, ..entry }, learnt))
                }
                None => {}
            }
        }
    }

    fn retry_failures(&mut self) {
        // A job that keeps failing waits until there is little else to do.
        let most = if self.agenda.most_urgent().is_none_or(|it| it == Priority::Spare) {
            MOST_FAILURES
        } else {
            1
        };
        let is_due =
            |(entry, learnt): &mut (Entry, usize)| *learnt < self.learnt && entry.failures <= most;
        for (entry, _) in Vec::from_iter(self.failed.extract_if(.., is_due)) {
            self.agenda.retry(entry);
        }
    }
}

/// A site that is visited again and again for nothing waits until the others have had their turn.
fn deserved(entry: &Entry, site: Option<&Record>, is_lacking: bool) -> Option<Priority> {
    match site.filter(|_| matches!(entry.job.errand, Errand::Visit(_))).map_or(0, |it| it.fruitless)
    {
        // A new item or step may be just what the site has been waiting for.
        FRUITLESS.. if entry.job.brings_something_lasting() && is_lacking => Some(Priority::Last),
        HOPELESS_FOR_A_QUEST.. => None,
        HOPELESS.. => is_lacking.then_some(Priority::Dear),
        FRUITLESS.. => Some(Priority::Last),
        _ => Some(entry.priority),
    }
}

fn is_worth_doing(
    entry: &Entry,
    known: &Knowledge,
    waiters: &BTreeMap<Topic, Vec<Waiter>>,
) -> bool {
    match (&entry.job.errand, entry.job.quarry()) {
        (Errand::Vigil(vigil), _) => vigil.is_open(known),
        // A second way to an item is worth having if something may need it twice.
        (_, Some(item)) => {
            known.ways(&Fact::Item(item)).len()
                <= usize::from(waiters.contains_key(&Topic::Item(item)))
        }
        _ => true,
    }
}
