//! Comes to a job's site with its needs met, and makes the visit.
//!
//! Meeting a need may take thousands of rounds, and most turn out not to matter. So where it can, a
//! job first only supposes them met. Nothing that it sees then is kept, except what else the site
//! wants: if there was anything new, the needs are met by play and the visit is made again.

use std::collections::BTreeSet;

use chitter_content::ItemId;
use chitter_game::Adjustment;

use super::{Context, Errand, Job, Outcome, Visit};
use crate::{
    fact::{Fact, Site},
    knowledge::Knowledge,
    need::Need,
    plan::{Action, Move, Place},
    play::Play,
    workers::Task,
};

/// Does a job, or gives `None` if its site could not be come to as it asks.
pub(crate) fn run(task: &Task<'_>, known: &Knowledge, job: &Job) -> Option<Outcome> {
    let place = match &job.site {
        Site::Room(room) => Place::Room(*room),
        Site::Mob(kind) => Place::Mob(kind.clone()),
        _ => Place::Anywhere,
    };
    let start = Play::resume(task, known, &job.context.plan);
    let (mut needs, mut unmet) =
        (BTreeSet::clone(&job.context.needs), job.context.supposed.clone());
    needs.retain(|it| unmet.contains(it) || start.meets(it) != Some(false));
    if let Errand::Visit(Some(need)) = &job.errand {
        needs.retain(|it| !it.is_replaced_by(need));
        unmet.retain(|it| !it.is_replaced_by(need));
        needs.insert(need.clone());
        unmet.push(need.clone());
    }
    let visit = |base: &Play<'_>| {
        Visit::make(base, job, place.clone(), Context::of(&base.plan, needs.clone()))
    };
    let Some((last, earlier)) = unmet.split_last() else { return visit(&start.arrive(&place)?) };

    let is_visit = matches!(job.errand, Errand::Visit(_));
    let supposed = is_visit
        .then(|| unmet.iter().try_fold(start.fork(), |play, need| suppose(&play, need)))
        .flatten();
    let dry = supposed.and_then(|play| visit(&play.arrive(&place)?));
    let is_promised = dry.is_some();
    if let Some(Outcome { wants, errands, paths, .. }) = dry.filter(|it| !it.has_news) {
        let context =
            Context { supposed: unmet.clone(), ..Context::of(&start.plan, needs.clone()) };
        return Some(Outcome { wants, errands, paths, ..Outcome::new(context) });
    }

    let mut kept = Vec::from_iter(needs.iter().filter(|it| !unmet.contains(it)));
    let mut play = start;
    for need in earlier {
        let next = play.adding(need, &kept, &place).next()?;
        play = next;
        kept.push(need);
    }
    // The order in which needs are met may matter, so news that was promised is looked for in each.
    let mut outcome = None;
    for base in play.adding(last, &kept, &place) {
        outcome = visit(&base).or(outcome);
        if !is_promised || outcome.as_ref().is_some_and(|it| it.has_news) {
            break;
        }
    }
    outcome
}

/// A play in which a need is met by decree, if it can be.
fn suppose<'a>(play: &Play<'a>, need: &Need) -> Option<Play<'a>> {
    let items = |items: &[ItemId]| {
        Some(items.iter().fold(play.fork(), |play, &item| play.supposing(Adjustment::Item(item))))
    };
    match need {
        _ if play.meets(need) == Some(true) => Some(play.fork()),
        Need::Fact(Fact::Item(item)) => items(&[*item]),
        Need::Items(item, count) => items(&vec![*item; *count]),
        Need::Parts(parts) => items(parts),
        Need::Fact(Fact::Worn(item)) => {
            let line = format!("equip {}", play.world().item_word(*item));
            items(&[*item])?.attempt(&Move::anywhere(Action::Type(line)))
        }
        Need::Fact(Fact::Step(quest, at)) => {
            Some(play.supposing(Adjustment::Quest(*quest, Some(*at))))
        }
        Need::Fact(Fact::Skill(skill, level)) => {
            Some(play.supposing(Adjustment::Skill(*skill, *level)))
        }
        Need::Fact(Fact::Room(room)) => Some(play.supposing(Adjustment::Room(*room))),
        Need::Gold(gold) => Some(play.supposing(Adjustment::Gold(*gold))),
        _ => None,
    }
}
