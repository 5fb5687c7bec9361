//! Matches what sites want with the facts that are known.

use super::{Searcher, Waiter, agenda::Priority};
use crate::{
    fact::{Fact, Site, Topic},
    need::{Need, Want},
    plan::Plan,
    visit::{Context, Errand, Job},
};

impl Searcher<'_> {
    /// Visits the site that a new fact opens, and each that has been waiting for it.
    pub(super) fn announce(&mut self, fact: &Fact, plan: &Plan, origin: &Site, priority: Priority) {
        let Some(topic) = fact.topic() else { return };
        self.learnt += usize::from(!matches!(fact, Fact::Stored(..)));
        let world = &self.workers.world;
        let own = [Need::Fact(fact.clone())];
        let opened = match fact {
            Fact::Room(room) => Some((Site::Room(*room), &[][..])),
            Fact::Met(kind, _) if self.known.homes(kind).count() == 1 => {
                Some((Site::Mob(kind.clone()), &[][..]))
            }
            Fact::Changed(room, _) | Fact::Appeared(room, _) => Some((Site::Room(*room), &own[..])),
            Fact::Item(item) => Some((Site::Item(*item), &own[..])),
            Fact::Buff(buff) => Some((Site::Buff(*buff), &own[..]))
                .filter(|it| world.script(&it.0.script()).is_some()),
            Fact::Spell(spell) => Some((Site::Spell(spell.clone()), &own[..])),
            _ => None,
        };
        if let Some((site, needs)) = opened {
            let context = Context::of(plan, needs.iter().cloned());
            self.agenda.add(Job { site, context, errand: Errand::Visit(None) }, priority, true);
        }
        let waiters = self.waiters.remove(&topic).unwrap_or_default();
        // The site that stored a value is visited again in any case.
        let is_own_value = |it: &&Waiter| it.site == *origin && matches!(fact, Fact::Stored(..));
        for waiter in waiters.iter().filter(|it| !is_own_value(it)) {
            self.wake(waiter, Some(fact));
        }
        if !waiters.is_empty() {
            self.waiters.insert(topic, waiters);
        }
    }

    pub(super) fn wait(&mut self, site: &Site, context: &Context, want: Want, priority: Priority) {
        let topics = want.topics();
        let waiter = || Waiter {
            site: site.clone(),
            context: context.clone(),
            want: want.clone(),
            priority,
        };
        if topics.is_empty() {
            self.wake(&waiter(), None);
        }
        for topic in topics {
            for fact in self.known.about(&topic).to_vec() {
                let is_own_value = matches!(fact, Fact::Stored(..))
                    && self.known.ways(&fact)[0].made.place.is_of(site);
                if !is_own_value {
                    self.wake(&waiter(), Some(&fact));
                }
            }
            if let Topic::Item(item) = topic {
                for job in self.errands.remove(&item).unwrap_or_default() {
                    self.agenda.add(job, Priority::Last, false);
                }
            }
            self.waiters.entry(topic).or_default().push(waiter());
        }
    }

    fn wake(&mut self, waiter: &Waiter, fact: Option<&Fact>) {
        let need = match (&waiter.want, fact) {
            (Want::Any(_), Some(fact)) => Need::Fact(fact.clone()),
            (Want::Exactly(Need::Level(_)), _) if !self.may_start_over => return,
            (Want::Exactly(need), _) if self.can_meet(need) => need.clone(),
            _ => return,
        };
        if waiter.context.needs.iter().any(|held| held.rules_out(&need)) {
            return;
        }
        let priority = match &need {
            Need::Fact(fact) => self.priority_of(fact).max(waiter.priority),
            Need::Level(_) => Priority::Last,
            _ => waiter.priority,
        };
        let job = Job {
            site: waiter.site.clone(),
            context: waiter.context.clone(),
            errand: Errand::Visit(Some(need)),
        };
        self.agenda.add(job, priority, false);
    }

    fn can_meet(&self, need: &Need) -> bool {
        let content = self.workers.world.content();
        match need {
            Need::Fact(fact) => self.known.has(fact),
            Need::Parts(parts) => parts.iter().all(|&it| self.known.has(&Fact::Item(it))),
            Need::Finished(quests) => quests
                .iter()
                .all(|it| Fact::end_of(&content.quests[it]).is_some_and(|it| self.known.has(&it))),
            _ => true,
        }
    }
}
