//! The long shots that a search takes when it has nothing likelier to try.

use super::{Priority, Scope, Searcher};
use crate::{
    fact::{Fact, Site, Topic},
    need::{Need, Want},
    plan::{Action, Move, Plan},
    visit::{Context, Errand, Job, Vigil},
};

/// The most visits that are made on the mere chance that something matters.
const MOST_LONG_SHOTS: usize = 1500;

/// How many more days a site that looks at the clock is watched.
const MORE_DAYS: u64 = 7;

/// The most words that are guessed, over all sites.
const MOST_GUESSES: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) enum Widening {
    /// More steps for the jobs that ran out of them.
    Patience,
    Everything,
    Words,
    Days,
    Death,
    /// What nothing has asked for.
    Spares,
}

pub(super) fn in_order(scope: &Scope<'_>) -> impl Iterator<Item = Widening> + use<> {
    use Widening::*;
    let rest = if scope.is_thorough {
        &[Spares, Everything, Patience, Days][..]
    } else {
        &[Patience, Days]
    };
    [Death, Patience, Everything, Words].into_iter().chain(rest.iter().copied())
}

impl Searcher<'_> {
    /// Adds a widening's jobs, and returns the lowest priority among them.
    pub(super) fn widen(&mut self, widening: Widening, root: &Plan, scope: &Scope<'_>) -> Priority {
        match widening {
            Widening::Spares => return Priority::Spare,
            Widening::Death if !scope.is_thorough => {}
            Widening::Death => {
                // A character who is strong enough for every fight would never see where the dead go.
                let dying = Move::anywhere(Action::Type("suicide".to_owned()));
                let job = Job {
                    site: Site::Player,
                    context: Context::of(root, []),
                    errand: Errand::Try(dying),
                };
                self.agenda.add(job, Priority::Dear, false);
            }
            _ if !(scope.is_lacking)(&self.known) => {}
            Widening::Patience => {
                std::mem::take(&mut self.too_long).into_iter().for_each(|it| self.agenda.retry(it))
            }
            Widening::Everything => self.try_everything_everywhere(),
            Widening::Words => self.guess_words(),
            Widening::Days => self.watch_for_longer(),
        }
        Priority::Dear
    }

    /// Each unsolved site, with its first context.
    fn unsolved(&self) -> Vec<(Site, Context)> {
        let is_unsolved = |site: &Site| {
            self.workers
                .world
                .script_id(&site.script())
                .is_some_and(|it| self.known.is_unsolved(it))
        };
        let sites = self.sites.iter().filter(|(site, _)| is_unsolved(site));
        sites.map(|(site, record)| (site.clone(), record.first.clone())).collect()
    }

    fn guess_words(&mut self) {
        let sites = self.unsolved();
        let errand = Errand::Guess(MOST_GUESSES / sites.len().max(1));
        for (site, context) in sites {
            self.agenda.add(Job { site, context, errand: errand.clone() }, Priority::Dear, false);
        }
    }

    /// Brings each thing that can be had to each unsolved site, and takes each unsolved item to each
    /// room, for what a script depends on without asking for it by name.
    fn try_everything_everywhere(&mut self) {
        let sites = self.unsolved();
        let share = MOST_LONG_SHOTS / sites.len().max(1);
        for (site, first) in sites {
            let goes_along = !matches!(site, Site::Room(_) | Site::Mob(_));
            let is_relevant = |topic: &&Topic| match topic {
                Topic::Item(_) | Topic::Worn(_) | Topic::Buff(_) | Topic::Killed(_) => true,
                Topic::Room(_) => goes_along,
                _ => false,
            };
            let facts = self.known.topics().filter(is_relevant).flat_map(|it| self.known.about(it));
            let mut facts = Vec::from_iter(facts.cloned());
            facts.sort_by_key(|it| self.known.ways(it)[0].steps);
            facts.truncate(share);
            let steps = self.sites[&site].wants.iter().filter_map(|want| match want {
                Want::Any(topic @ Topic::Quest(_)) => self.known.about(topic).iter().max(),
                _ => None,
            });
            let at_step =
                |step: &Fact| Context::of(&self.known.ways(step)[0], [Need::Fact(step.clone())]);
            let furthest = steps.filter(|_| !goes_along).map(at_step).next_back();
            for context in [Some(first), furthest].into_iter().flatten() {
                for fact in &facts {
                    self.wait(
                        &site,
                        &context,
                        Want::Exactly(Need::Fact(fact.clone())),
                        Priority::Last,
                    );
                }
            }
        }
    }

    fn watch_for_longer(&mut self) {
        for job in std::mem::take(&mut self.vigils) {
            if let Errand::Vigil(vigil) = &job.errand {
                let errand = Errand::Vigil(Vigil::lasting(vigil, MORE_DAYS));
                self.agenda.add(Job { errand, ..job }, Priority::Dear, false);
            }
        }
    }
}
